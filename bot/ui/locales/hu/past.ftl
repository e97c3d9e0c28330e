### Model-translated from English; not checked by a native speaker.

button-earlier = ◀ Korábbi
button-later = Későbbi ▶
record-title =
    { $pages ->
        [one] ## Napló
       *[other] ## Napló · { $page }/{ $pages }. oldal
    }
record-quest = ### { $quest }. küldetés
record-proposed = 👑 { $leader } javaslata: { $team }.
record-empty = Még egy csapatról sem volt szavazás.
export-ready = A játék naplófájlként.
ending-took-over = -# { $name } fejezte be azon a helyen, ahol { $first } kezdett.
ending-waiting = A következő játékra vár: { $names }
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
ending-seat = { $name } · { $character }
