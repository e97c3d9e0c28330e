### Model-translated from English; not checked by a native speaker.

help-title = ## Így játsszuk az Avalont
help-title-table = ## Így játszunk ennél az asztalnál
help-sides = Titokban mindenki **Jó** vagy **Gonosz**. A Gonoszok kevesebben vannak,
    .if-not-hidden_evil-or-not-table = de ismerik egymást.
    .if-hidden_evil-and-table = és nem biztos, hogy mind ismerik egymást.
    .if-extended = Titok, mely karakterek vannak játékban.
help-steps =
    {"**"}Minden küldetés**
    1. A **vezető** csapatot javasol.
    2. Mindenki **szavaz**. Ha nincs többség, a következő játékos vezet.
    3. A csapat titokban **kártyát** játszik. Kudarcot csak a Gonoszok játszhatnak, és egy is elbuktatja a küldetést.
    .if-from_7 = A 4. küldetéshez kettő kell.
    .if-not-table = Hét játékostól a 4. küldetéshez kettő kell.
    .if-magic-and-table = A Mágia megfordítja az eredményt.
    .if-reversal = A Fordulat megfordíthatja az eredményt.
help-evil-wins = 🗡️ **A Gonoszok nyernek**, ha három küldetés elbukik, vagy egymás után öt csapatot elutasítanak.
    .if-redemption = Artúr jóvátehet három korai bukást.
help-good-wins = 🛡️ **A Jók nyernek**, ha három küldetés sikerül.
    .if-dagger-and-table = De a Gonoszoknak ekkor még van egy tippjük, a tőr: ha talál, mégis ők nyernek. A célpont: { $targets }.
    .if-not-table = De **Merlinnek**, aki látja a Gonoszokat, rejtve kell maradnia: ha a tőr ekkor rátalál, mégis a Gonoszok nyernek.
    .if-rogues-and-table = Egy Zsivány elorozhatja az oldala győzelmét.
help-talk = 💬 Beszélj, vádolj és blöffölj bátran, de a szerepedet soha ne mutasd meg.
help-commands = -# `/avalon new`: várót nyit · `/avalon role`: megmutatja a szereped · `/avalon claim`: naplózza, hogy Jónak vagy Gonosznak mondasz valakit · `/avalon rules`: bármelyik szót elmagyarázza
help-commands-table = -# `/avalon claim`: naplózza, hogy Jónak vagy Gonosznak mondasz valakit · `/avalon role`: megmutatja a szereped · `/avalon status`: lehozza az asztalt · `/avalon rules`: bármelyik szót elmagyarázza
button-back-to-help = Vissza a játék menetéhez
button-all-rules = Minden szabály

help-everything =
    ## A szabályok
    Válassz egy karaktert, kártyát vagy szabályt, és elmagyarázom.
help-topic = ### { $name }
help-card = 🎴 **{ $name }**: { $about }
help-option = 📜 **{ $name }**: { $about }
help-goal = 🎯 { $goal }
help-owners = -# Aki kijátszhatja: { $words }
help-member = - **{ $name }**: { $short }
help-not-in-play = -# Ennél az asztalnál nincs játékban.
help-version-avalon = **A szokásos szabályokban**
help-version-extended = **A bővített szabályokban**
help-group-characters = Karakterek…
help-group-play = Szabályok és stratégia…
help-group-good = Jó karakterek…
help-group-evil = Gonosz karakterek…
help-group-rules = Szabályok, modulok és opciók…
help-group-cards = Kártyák és jelölők…
help-group-extended = Bővített szabályok…

topic-basics = A játék menete
about-basics =
    .short = Az egész játék egy képernyőn.
topic-teams = A vezető és a csapat
about-teams = A vezető akkora csapatot javasol, amekkora a küldetéshez kell, és magát is beleveheti. Az első vezetőt sorsoljuk, a vezetés pedig minden elutasítás és minden küldetés után egy hellyel továbblép.
    .if-lead_to_victory-and-table = A Vezess győzelemre kártyával soron kívül átvehető.
    .if-trapper-and-table = A Csapdaállító miatt minden csapat egy fővel nagyobb.
    .short = Ki javasol csapatot, és hogyan halad tovább a vezetés.
topic-voting = Szavazás
about-voting = Minden csapatról mindenki titokban szavaz, és amíg nincs meg minden szavazat, meggondolhatja magát. Utána név szerint látszik, ki hogyan szavazott. A jóváhagyáshoz a szavazatok több mint fele kell, a döntetlen tehát elutasítás. Ilyenkor a következő játékos vezet, és öt egymás utáni elutasítással a Gonoszok nyernek.
    .if-charge-and-table = Akinél a Roham! van, elsőként és nyíltan szavaz.
    .if-king_returns-and-table = A király visszatér kártya megvétózhat egy jóváhagyott csapatot.
    .short = A szavazatok több mint fele kell; a döntetlen elutasítás.
topic-hammer = Az ötödik javaslat
about-hammer = Egy küldetés ötödik javaslatát kalapácsnak is hívják. Ugyanúgy szavazunk róla, mint a többiről, de ha elutasítják, a Gonoszok azonnal nyernek. A Jók ezért jóváhagyják, és előre megnézik, kire esne. A számolás minden küldetésnél újraindul.
    .if-king_returns-and-table = A király visszatér kártya elutasításnak számít, és lehet az ötödik is.
    .short = A kalapács: ha elutasítják, a Gonoszok nyernek.
topic-quests = Küldetések
about-quests = Legfeljebb öt küldetés van. A jóváhagyott csapat minden tagja titokban kijátszik egy kártyát, és az asztal megtudja, melyik fajtából hány számított. Egy Kudarc elbuktatja a küldetést.
    .if-from_7 = A 4. küldetéshez kettő kell.
    .if-not-table = Hét játékostól a 4. küldetéshez kettő kell.
    .if-magic-and-table = Egy Mágia ezután megfordítja az eredményt.
    .if-reversal = A Fordulat ezután megfordíthatja az eredményt.
    .if-messengers-and-table = Az Üzenetek az 5. küldetésen hozzáadhatnak vagy elvehetnek egy Kudarcot.
    .if-betrayal = Az Árulás elbuktathatja a sikeres 4. küldetést.
    .short = Hogyan döntik el a kártyák a küldetést.
topic-claims = Állítások
about-claims = Bárki bármikor bármit mondhat, akár igaz, akár nem, de a szerepét senki sem mutathatja meg. A `/avalon claim` naplózza, hogy Jónak vagy Gonosznak mondasz valakit. Ezt látja az asztal, és a gépek is mérlegelik, amelyek a csevegést nem olvassák.
    .short = Így kerül a naplóba, hogy Jónak vagy Gonosznak mondasz valakit.
topic-strategy = Stratégia
about-strategy = **Jóként** a szavazatokat is figyeld, ne csak a kártyákat: ki hagyott jóvá egy elbukott csapatot úgy, hogy nem volt benne? A gyanús csapatot utasítsd el, de az ötödiket soha. **Gonoszként** szavazz és beszélj úgy, ahogy egy Jó tenné, és kerüld a dupla Kudarcot ott, ahol egy is elég.
    .if-merlin = **Merlin** finoman tereljen, mert elárulja, ha túl sokszor van igaza. A többi Jó magabiztos fellépéssel magára vonhatja a tőrt.
    .if-dagger = A Gonoszok végig figyeljék, ki tud túl sokat.
    .short = Néhány első ötlet mindkét oldalnak.
topic-big_box = Big Box
about-big_box = A Big Box az Avalon sok új karaktert és modult hozó kiadása. Az ilyen nevű összeállítás ezekből ad egyet-hármat egy klasszikus alaphoz, a létszámhoz illően. A házigazda egyenként is kiválaszthatja őket a Beállításokban.
    .short = További karakterek és modulok, és az ezekből válogató összeállítás.

also-basics = szabályok, súgó, győzelem, cél, kezdő, jó, gonosz, oldalak
also-teams = vezető, csapat, javaslat, korona, csapatlétszám
also-voting = szavazat, szavaz, jóváhagyás, elutasítás, döntetlen, többség
also-hammer = kalapács, ötödik javaslat, ötödik, 5. javaslat, öt elutasítás
also-quests = küldetés, kártyák, két kudarc
also-claims = állítás, blöff, hazugság, vád
also-strategy = tippek, taktika, tanács
also-extended = bővített, titkos osztás
also-lancelots = lancelot
also-messengers = hírnök, üzenet, üzenetek, erősítés
also-lovers = szerelmes
also-sorcerers = varázsló
also-rogues = zsivány, részleges győzelem
also-plots = csel, cselkártya
also-dagger = tőr, merénylet
also-loyalty = vizsgálat, hűség
also-servant = hű szolga
also-minion = Mordred csatlósa, kém
also-untrustworthy_servant = beszervezés
also-allegiance = csere, nincs változás
also-trapper = csapda
also-excalibur = kard
