### Model-translated from English; not checked by a native speaker.

button-older = ◀ Ältere Spiele
button-newer = Neuere Spiele ▶
button-page-before = ◀ { $title }
button-page-after = { $title } ▶
record-title = ## Protokoll
record-part = ## Protokoll · { $quests }
record-quests =
    { $count ->
        [one] Quest { $first }
       *[other] Quests { $first }–{ $last }
    }
record-result =
    {"**"}{ $result }**
    -# 🎉 { $seats }
record-closed = Das Spiel endete ohne Ergebnis.
record-vote = 👑 { $vote }
seat-played-by = -# 🪑 Ein Platz: { $players }.
seat-computer = ein Computer
seat-counts-for-first = Das Ergebnis zählt für die Statistik von { $first }.
seat-counts-for-nobody = Das Ergebnis zählt für keine Statistik.
record-quest = ### Quest { $quest }
record-proposed = 👑 { $leader } schlägt { $team } vor.
record-empty = Es wurde noch über kein Team abgestimmt.
export-ready = Das Spiel als Protokolldatei.
ending-waiting = Warteliste fürs nächste Spiel: { $names }
button-debrief = Rückblick
button-export = Export
debrief-quests = Was wirklich geschah
    .short = Quests
debrief-claims = Wer die Wahrheit sagte
    .short = Aussagen
debrief-knowledge = Wer was erfahren hat
    .short = Geheimnisse
debrief-continued = { $title } ({ $number })
debrief-cards = ### Wer was gespielt hat
debrief-none = Es wurde keine Karte gespielt.
debrief-quest =
    { $result ->
        [success] 🏆 **Quest { $quest } gelungen**
        [fail] 💀 **Quest { $quest } gescheitert**
       *[open] ⏳ **Quest { $quest } nicht beendet**
    }
debrief-card =
    { $key ->
        [success] > { $card }: { $names }
       *[other] > **{ $card }**: { $names }
    }
debrief-end = ### Wie es ausging
debrief-was = > { $name } war **{ $character }**.
debrief-suspicion = -# Das Diagramm zeigt, wie der Computer deutet, was Zuschauer sehen konnten.
debrief-seat =
    { $side ->
        [good] 🛡️ **{ $name }** · { $character }
       *[evil] 🗡️ **{ $name }** · { $character }
    }
debrief-told-nothing = Nichts über die anderen.
stats-title = ## Statistik von { $name }
stats-none = Noch kein beendetes Spiel auf diesem Server.
stats-all = **Alle Spiele**
stats-line = { $label }: { $wins } von { $games } gewonnen ({ $share })
stats-partial = Teilsiege: { $count }
stats-dagger = 🎯 Treffer mit dem Dolch: { $count } von { $of }
stats-survived = 🧙 Als Merlin den Dolch überlebt: { $count } von { $of }
stats-people = ### Unter Menschen
stats-computers = ### Mit Computern
history-title = ## Frühere Spiele
history-none = Hier gibt es kein beendetes Spiel, das du sehen kannst.
history-pick = Rückblick eines Spiels öffnen
history-line =
    { $number }. **{ $result }** · { $when } · { $channel }
    -# { $players }
history-three_successes = Gut gewann drei Quests
history-assassin_missed = Gut gewann: Dolch daneben
history-assassin_hit = Böse gewann mit dem Dolch
history-three_fails = Böse gewann drei Quests
history-five_rejections = Böse gewann: 5 Ablehnungen
history-good_rogue = Der Gute Schurke gewann
history-evil_rogue = Der Böse Schurke gewann
ending-three_successes =
    ## 🛡️ Gut gewinnt
    Drei Quests sind gelungen.
ending-assassin_missed =
    ## 🛡️ Gut gewinnt
    Der Dolch ging daneben.
ending-three_fails =
    ## 🗡️ Böse gewinnt
    Drei Quests sind gescheitert.
ending-five_rejections =
    ## 🗡️ Böse gewinnt
    Fünf Teams in Folge wurden abgelehnt.
ending-assassin_hit =
    ## 🗡️ Böse gewinnt
    Der Dolch hat getroffen.
ending-good_rogue =
    ## 🦊 Der Gute Schurke gewinnt allein
    Ein Schurken-Erfolg markiert die dritte gelungene und eine frühere Quest.
ending-evil_rogue =
    ## 🦊 Der Böse Schurke gewinnt allein
    Ein Schurken-Fehlschlag markiert die dritte gescheiterte und eine frühere Quest.
ending-closed = ## Kein Ergebnis: Dieses Spiel zählt für niemanden
ending-winners =
    { $count ->
        [one] 🎉 Gewonnen hat: **{ $seats }**
       *[other] 🎉 Gewonnen haben: **{ $seats }**
    }
ending-partial = Teilsieg: { $seats }
ending-side = -# { $side }: { $seats }
ending-seat = { $name } · { $character }

debrief-changes = ### Wer die Seite gewechselt hat
debrief-changed = 🔄 Quest { $quest }: { $name } wurde **{ $side }**.
record-outcome = 🗳️ Das Team ist **{ $ayes }:{ $nays } { $outcome }**
