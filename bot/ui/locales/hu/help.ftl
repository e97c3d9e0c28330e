### Model-translated from English; not checked by a native speaker.

help-title = ## Így játsszuk az Avalont
help-title-table = ### Így játszunk ennél az asztalnál
help-sides = Titokban mindenki **Jó** vagy **Gonosz**. A Gonoszok kevesebben vannak,
    .if-not-hidden_evil-or-not-table = de ismerik egymást.
    .if-hidden_evil-and-table = és nem biztos, hogy mind ismerik egymást.
    .if-extended = Titok, mely karakterek vannak játékban.
help-steps =
    1. A **vezető** csapatot javasol a küldetésre.
    2. Mindenki **szavaz**. Ha nincs többség, a következő játékos vezet.
    3. A csapat titokban **kártyát** játszik. Kudarca csak a Gonoszoknak van, és egy is elég a bukáshoz.
    .if-from_7 = A 4. küldetéshez kettő kell.
    .if-not-table = Hét játékostól a 4. küldetéshez kettő kell.
    .if-magic-and-table = A Mágia megfordítja az eredményt.
    .if-reversal = A Fordulat megfordíthatja az eredményt.
help-evil-wins =
    .if-not-no_fifth_vote = 🗡️ **A Gonoszok nyernek**, ha három küldetés elbukik, vagy egymás után öt csapatot elutasítanak.
    .if-no_fifth_vote = 🗡️ **A Gonoszok nyernek**, ha három küldetés elbukik. Négy elutasított csapat után az ötödik szavazás nélkül indul.
    .if-redemption = Artúr jóvátehet három korai bukást.
help-good-wins = 🛡️ **A Jók nyernek**, ha három küldetés sikerül.
    .if-dagger-and-table = De a Gonoszoknak ekkor még van egy tippjük, a tőr: ha talál, mégis ők nyernek. A célpont: { $targets }.
    .if-not-table = De **Merlinnek**, aki látja a Gonoszokat, rejtve kell maradnia: ha a tőr ekkor rátalál, mégis a Gonoszok nyernek.
    .if-merlin-and-table = Merlin látja a Gonoszokat, de ezt titkolnia kell.
    .if-rogues-and-table = Egy Zsivány elorozhatja az oldala győzelmét.
help-talk = 💬 Blöffölj bátran, de a szerepedet ne mutasd meg.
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
help-member = - **{ $name }** · { $short }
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
about-voting = Minden csapatról mindenki titokban szavaz, és amíg nincs meg minden szavazat, meggondolhatja magát. Utána név szerint látszik, ki hogyan szavazott. A jóváhagyáshoz a szavazatok több mint fele kell, a döntetlen tehát elutasítás.
    .if-not-no_fifth_vote = Ilyenkor a következő játékos vezet, és öt egymás utáni elutasítással a Gonoszok nyernek.
    .if-no_fifth_vote = Ilyenkor a következő játékos vezet, és négy egymás utáni elutasítás után a következő csapat szavazás nélkül indul.
    .if-charge-and-table = Akinél a Roham! van, elsőként és nyíltan szavaz.
    .if-king_returns-and-table = A király visszatér kártya megvétózhat egy jóváhagyott csapatot.
    .short = A szavazatok több mint fele kell; a döntetlen elutasítás.
topic-hammer = Az ötödik javaslat
about-hammer = Egy küldetés ötödik javaslatát kalapácsnak is hívják.
    .if-not-no_fifth_vote = Ugyanúgy szavazunk róla, mint a többiről, de ha elutasítják, a Gonoszok azonnal nyernek. A Jók ezért jóváhagyják, és előre megnézik, kire esne. A számolás minden küldetésnél újraindul.
    .if-no_fifth_vote = Ennél az asztalnál nem szavazunk róla: a vezető csapata azonnal indul. Mielőtt elutasítasz egy csapatot, nézd meg, kire esne. A számolás minden küldetésnél újraindul.
    .if-king_returns-and-table-and-not-no_fifth_vote = A király visszatér kártya elutasításnak számít, és lehet az ötödik is.
    .if-king_returns-and-no_fifth_vote = A király visszatér kártya elutasításnak számít, de az ötödik csapatot nem vétózhatja meg.
    .short = A kalapács: ha elutasítják, a Gonoszok nyernek.
    .short-if-no_fifth_vote = A kalapács: a csapata szavazás nélkül indul.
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
topic-strategy = Stratégia
about-strategy = **Jóként** a szavazatokat is figyeld, ne csak a kártyákat: ki hagyott jóvá egy elbukott csapatot úgy, hogy nem volt benne?
    .if-not-no_fifth_vote = A gyanús csapatot utasítsd el, de az ötödiket soha. **Gonoszként** szavazz és beszélj úgy, ahogy egy Jó tenné, és kerüld a dupla Kudarcot ott, ahol egy is elég.
    .if-no_fifth_vote = A gyanús csapatot utasítsd el, hacsak az ötödik vezető nem még gyanúsabb. **Gonoszként** szavazz és beszélj úgy, ahogy egy Jó tenné, és kerüld a dupla Kudarcot ott, ahol egy is elég.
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
also-no_fifth_vote = háziszabály, házi szabály, kényszercsapat
also-quests = küldetés, kártyák, két kudarc
also-claims = állítás, mondom, beszéd, blöff, hazugság, vád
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

help-unknown = Nem ismerek „{ $typed }” nevű karaktert, kártyát vagy szabályt.
help-did-you-mean = Ezek valamelyikére gondoltál?
topic-board = A tábla jelei
also-board = jelmagyarázat, kép, tábla, szimbólumok, ikonok
about-board =
    Minden sor egy játékos, minden oszlop egy küldetés. A széles oszlop a mostani küldetés, benne minden javaslatnak saját helye van.
    - A karikába írt szám a küldetés csapatának létszáma.
    - A kupa sikert, a piros koponya bukást jelent. Az alatta lévő szám a Kudarcok száma. Az arany nyíl azt jelzi, hogy egy szabály megfordította az eredményt.
    - A pajzs a csapattagokat, a korona a vezetőt jelöli. A halvány koronák a következő vezetőket mutatják, a kalapács pedig azt, akié az ötödik javaslat lenne.
    - A pipa jóváhagyó, az iksz elutasító szavazat.
    - A kerek jelvény egy jelölő. A nevét a legalsó sorban találod.
    .short = Jelmagyarázat a képhez.
help-commands = -# `/avalon new`: várót nyit · `/avalon solo`: játék gépek ellen, privát üzenetben · `/avalon rules`: bármelyik szót elmagyarázza
help-commands-table = -# `/avalon rules`: bármelyik szót elmagyarázza.
about-claims = Bárki bármikor bármit mondhat, akár igaz, akár nem, de a szerepét senki sem mutathatja meg. A **Mondom…** gombbal naplóba kerül, amit mondasz: ki melyik oldalon áll, ki vagy, mit játszottál ki, mit gondolsz egy csapatról, vagy mit kérdezel egy géptől. Ugyanez történik, ha leírod, és megemlítesz benne. A gépek mérlegelik, ami a naplóban áll, és válaszolnak. Küldetésenként 5 játékost mondhatsz Jónak vagy Gonosznak, és 10 egyebet mondhatsz.
    .short = Elmondod az asztalnak, mit gondolsz, és ez a naplóba kerül.
