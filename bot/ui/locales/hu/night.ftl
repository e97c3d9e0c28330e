### Model-translated from English; not checked by a native speaker.

language-name = Magyar (gépi fordítás)

pace-relaxed = Kényelmes
    .short = Nincs határidő. Beszédes társaságoknak.
pace-timed = Időre
    .short = Négy perc a javaslatra, a szavazásra és a merényletre; kettő minden másra.
pace-slow = Lassú
    .short = Lépésenként egy nap, és minden lépés privát üzenetben.
settings-pace = Tempó
lobby-pace = ⏱️ **Tempó**: { $pace }
status-deadline = ⏰ Az idő lejár: { $when }
status-paused = ⏸️ **Szünet.** Folytatás a Több menüben.
dm-summary = **A legutóbbi lépésed óta**

more-title = -# Házigazda: { $host } · Tempó: { $pace }
button-more = Több
button-nudge = Késők megbökése
button-hand-over = Gép vegye át: { $name }
button-move-on = Gép pótolja a lépéseket
button-pause = Szünet
button-resume = Folytatás
button-extend = Még két perc
button-abandon = Félbehagyásra szavazok
button-play-on = Mégse hagyjuk félbe
button-quit = Kilépek a játékból
button-back = Visszaülök a helyemre
button-take = Átveszem ezt a helyet
button-take-named = Hely átvétele: { $name }
button-agree = Egyetértek
button-next = Kérek helyet legközelebb
button-not-next = Mégsem kérek helyet
button-pings-off = Említések kikapcsolása
button-pings-on = Említések bekapcsolása
button-keep = Maradjon nyitva

done-nudge = Megböktem. Ha nem jön válasz, a Több menüben hamarosan beugrathatsz egy gépet.
done-pause = Az óra megállt.
done-resume = Az óra újra jár.
done-extend = Hozzáadtam két percet.
done-pace = Az új tempó: { $pace }.
done-pings-on = Ennél az asztalnál be vannak kapcsolva az említések.
done-pings-off = Ennél az asztalnál ki vannak kapcsolva az említések.
done-vote = Beszámítottam a szavazatodat. A még játszó emberek több mint fele kell hozzá.
done-move-on = Beugrik egy gép.
done-leave = Egy gép ül a helyeden. A Több menüben visszaveheted, hacsak egy néző meg nem előz.
done-back = Újra tiéd a hely. A **Napló** megmutatja, miről maradtál le.
done-asks = Elkérted a helyet. Ha a játékosok többsége egyetért, a szerepedet privát üzenetben és a **Szerepem** gombnál találod majd.
done-take = Tiéd a hely. Itt van minden, amit ez a szerep tud; az eddigi játékot a **Napló** mutatja.
done-abandon = Beszámítottam a szavazatodat, és senki sem tudja meg, kié. A játékban lévő emberek több mint fele kell hozzá, még ebben a küldetésben.
done-play-on = Visszavontad a félbehagyásra adott szavazatodat.
done-next = Amikor itt megnyílik a következő váró, leültetlek, és szólok neked.
done-not-next = Már nem vársz helyre.
done-keep = Az asztal nyitva marad.

notice-reminder = ⏰ { $whom }: ideje lépni. Az idő lejár: { $when }.
notice-reminder_all = ⏰ { $whom }: aki még nem válaszolt, annak lejár az ideje: { $when }.
notice-nudge = 👋 { $whom }: az asztal várja a választ.
notice-nudge_all = 👋 { $whom }: az asztal még vár valakinek a válaszára.
notice-timeout = ⏰ Lejárt az idő, ezért { $whom } helyett most egy gép lépett.
notice-timeout_all = ⏰ Lejárt az idő, ezért egy gép pótolta a hiányzó válaszokat.
notice-move_on = 🗳️ Játsszon egy gép { $whom } helyett? Többség kell hozzá.
notice-move_on_all = 🗳️ Pótolja egy gép a hiányzó válaszokat? Többség kell hozzá.
notice-covered = 🤖 Mostantól egy gép játszik { $whom } helyett. A hely bármikor visszavehető.
notice-left = 🚪 { $whom } kilépett a játékból. A helyén gép játszik, de egy néző átveheti.
notice-back = 👋 { $whom } visszatért.
notice-asks = 🗳️ { $by } szeretné átvenni { $whom } helyét. Többség kell hozzá.
notice-taken = 🪑 { $whom } átvett egy helyet.
notice-abandon = 🏳️ Valaki a játék félbehagyására szavazott. A szavazás névtelen, és többség kell hozzá.
notice-idle_lobby = 💤 { $whom }: ebben a váróban rég nem történt semmi, egy óra múlva bezár.
notice-idle_game = 💤 { $whom }: ebben a játékban rég nem történt semmi, egy nap múlva lezárul.

closed-ended = A házigazda vagy egy moderátor befejezte.
closed-empty = Mindenki elment.
closed-channel_gone = A csatornája megszűnt.
closed-abandoned = A játékosok többsége megszavazta a félbehagyását.
closed-deserted = Nem maradt ember az asztalnál.
closed-idle = Túl sokáig nem történt semmi.
closed-bot_removed = A botot eltávolították a szerverről.
ending-took-over = -# { $name } fejezte be azon a helyen, ahol { $first } kezdett.
ending-waiting = A következő játékra vár: { $names }

refusal-seat_is_taken_over = Egy gép játszik a helyeden. Előbb vedd vissza a **Több** menüben.
refusal-seat_is_yours = Ez a hely már a tiéd.
refusal-seat_not_free = Ezt a helyet nem veheted át. Foglalt, vagy ebben a játékban már láthattad egy másik hely titkait.
refusal-seats_closed = A játék egyik résztvevője töröltette magát, így nem tudom, ki látta a helyét. A nézők más helyet nem vehetnek át.
refusal-asked_already = Már kértél helyet.
refusal-no_clock = Ennek a lépésnek nincs határideje.
refusal-extended_already = Ehhez a lépéshez már adtál időt.
refusal-nobody_late = Az asztal nem vár senki másra.
refusal-too_soon = Csak lassan! Ekkor próbáld újra: { $when }.
refusal-not_late = Az asztal erre már nem vár.
refusal-nudge_first = Előbb bökd meg, és hagyj neki egy kis időt a válaszra.
refusal-still_running = Az a játék még tart.
refusal-not_your_game = Abban a játékban nem vettél részt, és a csatornáját sem látod.
refusal-manage_server_only = A szerver beállításait csak az módosíthatja, akinek van Szerver kezelése jogosultsága.

picture-two-fails = 2 Kudarc
picture-rejected = Elutasítások
picture-team = Csapattag
picture-leader = Vezető
picture-suspicion = Ki mennyire tűnt Gonosznak, küldetésenként
picture-board = A tábla: { $quest }. küldetés. { $leader } vezet. Sikerek: { $successes }, bukások: { $fails }, elutasított csapatok: { $rejections }. A többit az üzenet írja le.
picture-record = Táblázat minden javaslatról: vezető, csapat, szavazatok és eredmény. Ugyanez szövegesen a Naplóban olvasható.
picture-chart = Ki mennyire tűnt Gonosznak a játék során. A végén: { $ends }.

button-debrief = Kibeszélő
button-export = Exportálás
debrief-title =
    ## Ami valójában történt
    -# { $page }/{ $pages }. oldal
debrief-cards = ### Ki mit játszott
debrief-none = Senki sem játszott ki kártyát.
debrief-quest = **{ $quest }. küldetés**: { $cards }
debrief-card =
    { $key ->
        [success] { $name } { $card }
       *[other] { $name } **{ $card }**
    }
debrief-claims = ### Állítások
debrief-claim =
    { $actor } szerint { $seats } { $words }: { $verdict ->
        [true] igaz
        [lie] 🤥 **hazugság**
       *[mistake] jóhiszemű tévedés
    }
debrief-suspicion = -# A grafikon a gép értékelése az alapján, amit egy néző is láthatott.
debrief-knowledge = ### Ki mit tudott meg
debrief-seat = **{ $name }** · { $character }

stats-title = ## { $name } statisztikái
stats-none = Ezen a szerveren még nincs befejezett játék.
stats-all = **Összes játék**
stats-line = { $label }: { $games } játékból { $wins } győzelem ({ $share })
stats-partial = Részleges győzelmek: { $count }
stats-dagger = 🎯 Találatok a tőrrel: { $count }/{ $of }
stats-survived = 🧙 Merlinként túlélte a tőrt: { $count }/{ $of }
stats-characters = ### Karakterenként
leaderboard-title = ## Ranglista
leaderboard-line = { $place }. **{ $name }** · { $score } · { $games } játék
leaderboard-none = Ezen a szerveren még nincs rangsorolt játék.
leaderboard-note = -# Egy játék akkor rangsorolt, ha az elején minden helyen ember ült. A pontszám 0-ról indul, és az első néhány játékig óvatos becslés.
history-title = ## Korábbi játékok
history-none = Nincs itt olyan befejezett játék, amelyet láthatnál.
history-pick = Nyisd meg egy játék kibeszélőjét
history-line =
    { $number }. **{ $result }** · { $when } · { $channel }
    -# { $players }
history-three_successes = A Jók megnyertek három küldetést
history-assassin_missed = A Jók nyertek: a tőr célt tévesztett
history-assassin_hit = A Gonoszok nyertek a tőrrel
history-three_fails = A Gonoszok megnyertek három küldetést
history-five_rejections = A Gonoszok nyertek öt elutasítással
history-good_rogue = A Jó Zsivány nyert
history-evil_rogue = A Gonosz Zsivány nyert

prefs-title =
    ### A privát üzeneteid
    Most: **{ $dms }**
prefs-pick = Mit küldjek neked privát üzenetben?
dms-default = A titkos lépéseket is, lassú játékban pedig mindet
dms-role = Csak a szerepemet
    .short = Amit később megtudsz, azt a Szerepem gombnál találod.
dms-secret = A titkos lépéseket is
    .short = A szerepedet, amit megtudsz, és az olyan kérdéseket, mint a küldetéskártya.
dms-all = Minden lépést
    .short = A javaslatokat és a szavazásokat is.
server-title =
    ### Szerverbeállítások
    A nyelv a nyilvános üzenetekre vonatkozik; a privátak a játékos saját Discord-nyelvét követik, ha beszélem. A tempó az új asztalokra érvényes.
server-language = Nyelv
button-forget = Adataim törlése
forget-question = Törlöd az azonosítódat, a nevedet, a statisztikáidat, a pontszámaidat és a beállításaidat minden szerveren? Minden helyedről lemondasz. A többiek játékai megmaradnak, a te helyed üres lesz bennük. Ez nem vonható vissza.
forget-done = Töröltem az adataidat. A Discordra már kiküldött üzenetek változatlanok maradnak.

command-pace = Mennyi idő jut egy-egy lépésre
command-stats = Játékok és győzelmek ezen a szerveren
    .player = Kinek a statisztikái; alapból a sajátjaid
command-leaderboard = A szerver legjobb játékosai
command-history = Korábbi játékok a kibeszélőikkel
command-prefs = Válaszd ki, mit küldjek neked privát üzenetben
    .dms = Mit küldjek
command-settings = Állítsd be a szerver nyelvét és alaptempóját (Szerver kezelése jogosultság kell)
    .language = A nyilvános üzenetek nyelve
command-forget = Töröld az azonosítódat és a nevedet ebből a botból
