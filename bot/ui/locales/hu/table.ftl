### Model-translated from English; not checked by a native speaker.

button-join = Beszállok
button-leave = Kiszállok
button-settings = Beállítások
button-start = Indítás
button-add = Gép hozzáadása
button-drop = Gép eltávolítása
button-fill = Indítás gépekkel
button-suggest = Tipp
button-role = Szerepem
button-record = Napló
button-help = Súgó
button-confirm = Megerősítés
button-cancel = Mégse
button-rematch = Visszavágó
button-end = Játék befejezése
button-table = Ugrás az asztalhoz
button-say-good = Azt mondom: Jó
button-say-evil = Azt mondom: Gonosz
button-earlier = ◀ Korábbi
button-later = Későbbi ▶

lobby-title = ## 🏰 Avalon · { $count }/{ $most } hely
lobby-needs =
    { $missing ->
        [0] Minden kész. A játékot a házigazda indítja.
        [one] Még egy játékos kell. Nyomd meg a **Beszállok** gombot!
       *[other] Még { $missing } játékos kell. Nyomd meg a **Beszállok** gombot!
    }
lobby-seat = { $number }. { $name }
lobby-host = { $number }. { $name } · házigazda
lobby-invited = { $users }: még egy játék? Vár a **Beszállok** gomb!
lobby-plan = **{ $preset }**, { $players } játékosra
lobby-closed = **Ez a váró bezárt.**
lobby-opened = Megnyílt a váród. Ha mindenki beszállt, nyomd meg az **Indítás** gombot!
lobby-joined = Van helyed. A szerepedet privát üzenetben kapod meg.
lobby-left = Kiszálltál a váróból.
lobby-started = Kiosztottam a karaktereket.
computer-added = { $name } helyet foglal.
computer-removed = Egy gép felállt az asztaltól.
cast = { $side }: { $characters }
cast-possible = { $side }, { $seats } ezek közül: { $characters }
cast-options = 📜 **Extrák**: { $options }
opening =
    ## 🏰 Kezdődik a játék
    A szerepedet a privát üzeneteid között és a **Szerepem** gombnál találod.
    Ülésrend: { $order }

settings-title = ### Beállítások
settings-preset = Indulj ki egy sablonból
settings-good = Jó karakterek
settings-evil = Gonosz karakterek
settings-options = Modulok és opciók
settings-remove = Játékos eltávolítása

role-title = ## A szereped: { $character }
role-side = Az oldalad: { $side }
role-knows = **Amit tudsz**
role-knows-nothing = Semmi olyat, amit a többiek ne tudnának.
role-goal-good =
    {"**"}A célod**
    { $dagger ->
        [yes] Vigyetek sikerre három küldetést, majd éljétek túl a Gonoszok tőrét.
       *[no] Vigyetek sikerre három küldetést.
    }
role-goal-evil =
    {"**"}A célod**
    { $dagger ->
        [yes] Buktass el három küldetést, vagy érd el, hogy egymás után öt csapatot elutasítsanak. Ha a Jók megnyernek három küldetést, még ott a tőr.
       *[no] Buktass el három küldetést, vagy érd el, hogy egymás után öt csapatot elutasítsanak.
    }
role-fail-custom = -# A dupla Kudarc elkerülésére a Gonosz gép arra a Gonosz csapattagra hagyja a Kudarcot, aki a vezetőtől sorban számolva a legközelebb ül.
role-never-show = -# 🤫 Mondj, amit csak akarsz, de ezt az üzenetet soha ne mutasd meg és ne küldd tovább.

record-title =
    { $pages ->
        [one] ## Napló
       *[other] ## Napló · { $page }/{ $pages }. oldal
    }
record-quest = ### { $quest }. küldetés
record-proposed = 👑 { $leader } javaslata: { $team }.
record-empty = Még egy csapatról sem volt szavazás.

cancelled = Megszakítva. Semmi sem változott.
end-question = Mindenki számára bezárod ezt az asztalt? A kiosztott karakterek kiderülnek, és a játék senkinek sem számít.
end-done = Vége. A csatorna szabad.

help =
    ## Így játsszuk az Avalont
    Öt–tíz játékos mindegyike titokban **Jó** vagy **Gonosz**. A Gonoszok kevesebben vannak, de ismerik egymást.
    ### Minden küldetés
    1. A **vezető** csapatot javasol.
    2. Mindenki **szavaz**. Ha nincs többség, a következő játékos vezet.
    3. A csapat titokban **kártyát** játszik. A Jóknak Sikert kell játszaniuk; a Gonoszok Kudarcot is játszhatnak. Egy Kudarc elbuktatja a küldetést (hét játékostól a 4. küldetéshez kettő kell).
    ### Győzelem
    🗡️ **Gonosz**: három elbukott küldetés, vagy egymás után öt elutasított csapat.
    🛡️ **Jó**: három sikeres küldetés. De **Merlinnek**, aki látja a Gonoszokat, rejtve kell maradnia: ha a **Bérgyilkos** ekkor megnevezi, a Gonoszok nyernek.
    ### Az asztalnál
    Beszélj, vádolj és blöffölj bátran, de a szerepedet soha ne mutasd meg. A küldetéssávon a számok a csapatlétszámok, a 🏆 siker, a 💀 bukás.
    `/avalon new`: várót nyit · `/avalon role`: megmutatja a szereped · `/avalon status`: lehozza az asztalt · `/avalon rules`: bármelyik karaktert elmagyarázza

claim-offer = Ha szeretnéd, mondd el az asztalnak, melyik oldalon áll { $name }. Hazudhatsz is.
claim-made = Azt mondtad az asztalnak, hogy { $name } **{ $side }**.
suggest-sent = Feljegyeztem. Ha a tőr birtokosa Gonoszként ismer téged, megkapta.
suggest-line = 💭 { $by } tippje: **{ $seats }**.
suggest-none = -# Még nem kaptál tippet. Privát üzenetben és a Tipp gombnál jelennek meg.
export-ready = A játék naplófájlként.

help-in-play = ## Játékban ennél az asztalnál
help-possible =
    ## Előfordulhat ennél az asztalnál
    Titok, hogy e karakterek közül melyek vannak játékban.
help-everything =
    ## A szabályok
    Válassz egy karaktert, kártyát vagy modult, és elmagyarázom.
help-topic =
    ### { $name }
    { $about }
help-pick = Magyarázd el…
help-group-good = Jó karakterek
help-group-evil = Gonosz karakterek
help-group-rules = Modulok és opciók
help-group-cards = Kártyák és jelölők
help-group-extended = Bővített szabályok
help-cards = 🎴 **Kártyák és jelölők**: { $words }
topic-extended = { $name } (bővített)
word-basics = A játék menete
about-basics = { help }
    .short = Az egész játék egy képernyőn.

command-avalon = Játssz: The Resistance: Avalon
command-new = Nyiss várót ebben a csatornában
    .preset = Milyen karakterekkel játsszatok
command-role = Nézd meg a titkos szerepedet; csak te látod
command-status = Hozd le az asztalt a csatorna aljára
command-end = Fejezd be a csatorna játékát eredmény nélkül
command-rules = Egy karakter, kártya vagy modul magyarázata
    .topic = Mit magyarázzak el
command-claim = Mondd el az asztalnak (a gépeknek is), hogy egy játékos Jó vagy Gonosz
    .player = Kiről van szó
    .side = Mit állítasz róla
command-export = Töltsd le a csatorna legutóbbi befejezett játékát naplófájlként
command-help = Tanuld meg a játékot egyetlen képernyőről
