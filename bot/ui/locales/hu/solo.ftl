### Model-translated from English; not checked by a native speaker.

opening-solo =
    ## 🏰 Kezdődik a játék
    Ülésrend: { $order }
    -# 💬 Írj a gépeknek, például: „kire gyanakszol?”.
solo-greeting = Mindjárt kezdődik itt az Avalon-játékod.
solo-here = A játék elkezdődött.
solo-in-dms = A játék elkezdődött a privát üzeneteid között.
solo-place = privát üzenetek
solo-your-move = 👉 **Te jössz.**
solo-replace = Már fut egy szólójátékod. Befejezed, és elindítod az újat?
solo-plays-on = Ez a játék egy korábbi játék állásából indul. Az előzményeket a **Napló** gombnál találod.
solo-dealt-again = Mindent újraosztottam, amit akkor nem tudhattál.
solo-same-deal = Más leosztás nem illik ahhoz, amit láttál, így mindenki az maradt, aki volt.
button-play-again = Új játék
button-start-anew = Befejezés és indítás
button-give-up = Befejezés
button-hint = Tanács
refusal-dms_closed = Nem tudok privát üzenetet küldeni neked. Koppints a szerver nevére, nyisd meg az **Adatvédelmi beállítások** menüt, és kapcsold be a **Közvetlen üzenetek** opciót. Ha letiltottál, oldd fel a tiltást. Utána próbáld újra.
refusal-no_dm_now = A Discord most nem engedte, hogy írjak neked. Próbáld újra egy perc múlva.
refusal-unknown_wish = Ilyen oldalt vagy karaktert nem ismerek. Válassz a listából.
refusal-not_in_preset = Ebben a sablonban { $players } játékosnál nincs { $words }. Válassz másik sablont vagy másik karaktert.

button-coach = Kérdezem az edzőt
button-playon = Folytatás innen
coach-title = ## 🎓 Az edződ
coach-mistakes =
    { $count ->
        [0] Nem volt egyértelmű hibád. Azt nézem, amit akkor tudhattál.
       *[other] Azt nézem, amit akkor tudhattál, nem azt, hogy mi lett a vége.
    }
coach-nothing = Nem volt egyértelmű hibád, és kiugró lépésed sem.
coach-mistake = **⚠️ { $quest }. küldetés, { $proposal }. javaslat** · kb. { $points } pont a nyerési esélyedből
coach-good = **⭐ Szép lépés: { $quest }. küldetés, { $proposal }. javaslat**
coach-knew = -# A te szemszögedből a leggyanúsabb: { $suspects }
coach-knew-nothing = -# A te szemszögedből senki sem volt feltűnően gyanús.
coach-did = Te: { $move }
coach-expert = Egy profi: { $move }
coach-hint = 🎓 Egy profi: { $move }
coach-chance = -# A nyerési esélyed kb. { $share }.
coach-move = **{ $picks }**
    .propose = **{ $picks }** a csapatba
    .vote = **{ $picks }** (a csapat: { $team })
    .card = **{ $picks }** kijátszása
    .assassinate = **{ $picks }** megnevezése
coach-why =
    .fifth = Az ötödik javaslat elutasítása azonnali vereség.
    .too_few = Nélküled túl kevés a Jó játékos ahhoz, hogy ez a csapat biztonságos legyen.
    .known_evil = Biztosan tudhattad, hogy { $seats } Gonosz.
    .risky = { $seats } is benne volt, így a csapat { $share } eséllyel volt tiszta.
    .sound = Ez a csapat { $share } eséllyel volt tiszta.
    .safer = Csak { $share } eséllyel volt tiszta, de a várakozás sem ígért jobbat.
    .hide = Ha csak arra építesz, amit mások is látnak, rejtve maradsz a tőr elől.
    .wins = Ez a Gonoszoknak kedvez. Ez a csapat { $share } eséllyel volt tiszta.
    .blend = Egy Jó is ezt tenné, a Gonoszoknak pedig kell az asztal bizalma.
    .only = Más kártyát nem játszhatsz ki.
    .partner = { $seats } nélküled is elbuktathatja, egy fölös Kudarc pedig lebuktatna titeket.
    .decides = A Kudarc egy küldetéssel közelebb viszi a Gonoszokat a győzelemhez, és talán nem lesz több ilyen alkalom.
    .cover = Egy mostani Sikerrel bizalmat szerzel egy későbbi küldetésre.
    .likeliest = { $seats } volt a legvalószínűbb, { $share } eséllyel.
    .close = Nincs egyetlen döntő érv.
refusal-did_not_play = Az edző azoknak segít, akik részt vettek ebben a játékban.
refusal-rules_have_changed = A játék óta változtak a szabályok, ezért nem tudom újra végigvenni.
debrief-lies = ### Hazugságok
debrief-other-claims = ### Egyéb állítások
debrief-in-quest = ({ $quest }. küldetés)
debrief-aim = 🤖 A tőr szemében { $name } volt a legvalószínűbb, { $share } eséllyel.
debrief-aim-other = 🤖 A tőr szemében { $name } esélye { $share } volt: nem a legnagyobb. A szövetségesei tippjeire is hallgat, a laza gép pedig kockáztat is.

settings-room = Hol játszotok
settings-players = ### Játékosok
settings-more = ### További beállítások
button-page-characters = Karakterek
button-page-players = Játékosok
button-page-more = Egyebek
room-online = Online
    .short = Mindenki a saját képernyőjén játszik.
room-hands = Élőben, kézfeltartással
    .short = Egy szobában, említések és óra nélkül. A szavazatokat bárki beírhatja.
    .line = 🪑 **Élőben**, kézfeltartással szavaztok. Abban a sorrendben szálljatok be, ahogy ültök.
room-ballots = Élőben, telefonos szavazással
    .short = Egy szobában, említések és óra nélkül. A szavazatok titkosak, amíg mind be nem érkezik.
    .line = 🪑 **Élőben**, telefonon szavaztok. Abban a sorrendben szálljatok be, ahogy ültök.
lobby-order = 🪑 Az óramutató járása szerint: { $names }
lobby-started-in-person = Kiosztottam a szerepeket. Takard el a telefonod, és nyomd meg a **Szerepem** gombot!
button-reseat = Sorrend módosítása
reseat-text = A vezetés az óramutató járása szerint halad, ezért a sorrend kövesse az ülésrendet.
reseat-moved = Ez a játékos
reseat-after = közvetlenül ez után a játékos után ül
refusal-two_players = Válassz két különböző játékost az asztaltól.
look-everybody = 📱 **Mindenki:** takarjátok el a telefont, és nyomjátok meg a **Szerepem** gombot!
look-some = 📱 **{ $seats }:** újdonság vár a **Szerepem** gombnál.
waiting-for = -# Még nem szavazott: { $seats }
button-hands = Szavazás beírása
button-correct = Szavazás javítása
hands-text = Szavazás erről a csapatról: { $team }.
hands-who = Ki utasította el?
    .note = Ha mindenki jóváhagyta, ne jelölj be senkit.
hands-entered = Beírtam. Elutasította: { $seats }.
hands-ends = Elutasította: { $seats }. Ez lehet az ötödik elutasítás, és akkor **a Gonoszok azonnal nyernek**. Biztosan így volt?
refusal-too_late_to_correct = A játék már továbbment, vagy azóta kiderült egy titok, így a szavazás érvényben marad.
coach-scope = -# A javaslatokat, a szavazatokat, a Siker és Kudarc közti választást és Merlin megnevezését értékelem.
