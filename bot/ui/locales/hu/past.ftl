### Model-translated from English; not checked by a native speaker.

button-older = ◀ Régebbi játékok
button-newer = Újabb játékok ▶
button-page-before = ◀ { $title }
button-page-after = { $title } ▶
record-title = ## Napló
record-part = ## Napló · { $quests }
record-quests =
    { $count ->
        [one] { $first }. küldetés
       *[other] { $first }–{ $last }. küldetés
    }
record-result =
    {"**"}{ $result }**
    -# 🎉 { $seats }
record-closed = A játék eredmény nélkül ért véget.
record-vote = 👑 { $vote }
seat-played-by = -# 🪑 Egy helyen játszott: { $players }.
seat-computer = egy gép
seat-counts-for-first = Az eredmény { $first } statisztikájába kerül.
seat-counts-for-nobody = Az eredmény senki statisztikájába sem kerül be.
record-quest = ### { $quest }. küldetés
record-proposed = 👑 { $leader } javaslata: { $team }.
record-empty = Még egy csapatról sem volt szavazás.
export-ready = A játék naplófájlként.
ending-waiting = A következő játékra vár: { $names }
button-debrief = Kibeszélő
button-export = Exportálás
debrief-quests = Ami valójában történt
    .short = Küldetések
debrief-claims = Ki mondott igazat
    .short = Állítások
debrief-knowledge = Ki mit tudott meg
    .short = Titkok
debrief-continued = { $title } ({ $number })
debrief-cards = ### Ki mit játszott
debrief-none = Senki sem játszott ki kártyát.
debrief-quest =
    { $result ->
        [success] 🏆 **{ $quest }. küldetés: sikerült**
        [fail] 💀 **{ $quest }. küldetés: elbukott**
       *[open] ⏳ **{ $quest }. küldetés: félbemaradt**
    }
debrief-card =
    { $key ->
        [success] > { $card }: { $names }
       *[other] > **{ $card }**: { $names }
    }
debrief-end = ### Így ért véget
debrief-was = > { $name } valójában **{ $character }** volt.
debrief-suspicion = -# A grafikon a gép értékelése az alapján, amit egy néző is láthatott.
debrief-seat =
    { $side ->
        [good] 🛡️ **{ $name }** · { $character }
       *[evil] 🗡️ **{ $name }** · { $character }
    }
debrief-told-nothing = A többiekről semmit.
stats-title = ## { $name } statisztikái
stats-none = Ezen a szerveren még nincs befejezett játék.
stats-all = **Összes játék**
stats-line = { $label }: { $games } játékból { $wins } győzelem ({ $share })
stats-partial = Részleges győzelmek: { $count }
stats-dagger = 🎯 Találatok a tőrrel: { $count }/{ $of }
stats-survived = 🧙 Merlinként túlélte a tőrt: { $count }/{ $of }
stats-people = ### Emberek között
stats-computers = ### Gépekkel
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
ending-three_successes =
    ## 🛡️ A Jók nyertek
    Három küldetés sikerült.
ending-assassin_missed =
    ## 🛡️ A Jók nyertek
    A tőr célt tévesztett.
ending-three_fails =
    ## 🗡️ A Gonoszok nyertek
    Három küldetés elbukott.
ending-five_rejections =
    ## 🗡️ A Gonoszok nyertek
    Egymás után öt csapatot utasítottatok el.
ending-assassin_hit =
    ## 🗡️ A Gonoszok nyertek
    A tőr célba talált.
ending-good_rogue =
    ## 🦊 A Jó Zsivány egyedül nyert
    Zsiványsiker jelölte a Jók harmadik sikerét és egy korábbi küldetést.
ending-evil_rogue =
    ## 🦊 A Gonosz Zsivány egyedül nyert
    Zsiványkudarc jelölte a harmadik bukást és egy korábbi küldetést.
ending-closed = ## Nincs eredmény: ez a játék senkinek sem számít
ending-winners =
    { $count ->
        [one] 🎉 Győztes: **{ $seats }**
       *[other] 🎉 Győztesek: **{ $seats }**
    }
ending-partial = Részleges győzelem: { $seats }
ending-side = -# { $side }: { $seats }
ending-seat = { $name } · { $character }

debrief-changes = ### Ki váltott oldalt
debrief-changed = 🔄 { $quest }. küldetés: { $name } **{ $side }** lett.
record-outcome = 🗳️ A csapat: **{ $outcome } { $ayes }–{ $nays }**
