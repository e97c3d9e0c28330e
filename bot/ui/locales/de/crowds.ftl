### Model-translated from English; not checked by a native speaker.

lobby-title-crowd = ## 🏰 Avalon · { $count } Personen
lobby-waiting = ⏳ **Bei nur einem Tisch müssten warten**: { $names }
lobby-waits = Du bist dabei. Startet der Host nur einen Tisch, bist du Nummer { $place } auf der Warteliste.
done-voice = Sie sind angepingt. Ein gewertetes Spiel wartet, bis sie bestätigen.
refusal-waiting_list_full = Hier sind schon { $most } Leute, mehr geht nicht.

button-tables = An zwei Tischen spielen
button-start-tables =
    { $count ->
        [one] Tisch starten
       *[other] { $count } Tische starten
    }
button-one-table = Ein Tisch hier, der Rest wartet
button-not-new = Nach Wertung mischen
button-not-rating = Mit neuen Leuten mischen
button-again = Noch mal
night-offer = ### Spielbereit: { $count }
night-unready = ⏳ Ohne Klick auf **Mitspielen** nicht im gewerteten Spiel: { $names }
night-size = Andere Aufteilung
night-tables =
    { $count ->
        [one] 1 Tisch mit { $size }
       *[other] { $count } Tische mit je { $size }
    }
night-sit-out =
    { $count ->
        [0] Niemand setzt aus.
        [one] Eine Person setzt aus und hat nächstes Mal Vorrang.
       *[other] { $count } setzen aus und haben nächstes Mal Vorrang.
    }
night-mix-new = -# Ich mische so, dass alle neue Leute treffen. Jeder Tisch bekommt einen Thread.
night-mix-rating = -# Leute mit ähnlicher Wertung sitzen zusammen. Jeder Tisch bekommt einen Thread.
night-thread = Avalon: Tisch { $number }
night-own-table = Dein Tisch ist in { $channel }.
night-title = ## 🏰 Spieleabend
night-score = { $channel } { $track } · { $state }
night-players = { $count } Personen
night-next =
    { $count ->
        [0] Drück für die nächste Runde hier **Mitspielen**, oder **Noch mal**, wenn dein Spiel endet.
       *[other] 👥 **In der nächsten Runde dabei ({ $count })**: { $names }
    }
night-host = -# { $name } startet die nächste Runde.
night-no-host = -# Wer zuerst dabei ist, startet sie.
night-joined = Du bist in der nächsten Runde dabei. Sie startet in { $channel }.
notice-at_table = 🪑 { $whom }: Das ist euer Tisch.
refusal-too_few_for_a_table = Ein Tisch braucht { $size } Leute. Bisher bereit: { $count }.
refusal-game_night = Diese Lobby verteilt ihre Leute auf Tische in Threads. Drück dort **Start**.
refusal-cannot_make_threads = Jeder Tisch braucht einen Thread, und mir fehlen diese Berechtigungen: **{ $permissions }**. Bitte einen Server-Admin, sie mir in diesem Kanal zu geben.
refusal-no_threads_here = Die Threads für die Tische kann ich nur in einem Textkanal oder neben einem seiner öffentlichen Threads erstellen. Nutze `/avalon new` in einem Textkanal oder starte hier einen einzelnen Tisch.

button-call = Leute rufen
button-calls = Ruf mich zu Spielen
button-call-tonight = Ruf mich heute Abend
button-call-always = Ruf mich jederzeit
button-call-never = Ruf mich nicht mehr
calls-never = 🔕 Du stehst nicht auf der Rufliste dieses Servers.
calls-tonight = 📣 Du stehst bis { $when } auf der Rufliste dieses Servers.
calls-always = 📣 Du stehst auf der Rufliste dieses Servers, bis du dich abmeldest.
calls-about = -# Eine Lobby, der nur wenige fehlen, kann die Leute auf der Liste anpingen, jede Person höchstens einmal in { $hours } Stunden.
notice-called =
    📣 { $whom }: { $by } braucht für Avalon { $missing ->
        [one] noch eine Person
       *[other] noch { $missing } Leute
    }.
done-call = Gerufen: { $count }.
refusal-not_short = Rufen kann nur eine Lobby, der höchstens { $most } Leute fehlen.
refusal-nobody_to_call = Auf der Rufliste steht niemand, der frei ist, diesen Kanal sieht und nicht erst kürzlich gerufen wurde. Auf die Liste kommt man mit `/avalon call`.

button-unplan = Keine Lobby öffnen
permission-manage_events = Events verwalten
plan-how = Um ein Spiel zu planen, erstelle auf dem Server unter **Events** ein Event. Wähle es dann mit `/avalon plan event:` in dem Kanal, in dem ihr spielen wollt.
plan-made = 📅 Wenn **{ $name }** beginnt, am { $when }, öffne ich hier eine Lobby und pinge alle an, die „Interessiert“ sind. Du kannst das Event in Discord verschieben oder absagen.
plan-repeats = -# Es wiederholt sich, und die Lobby auch. Wird nur ein einzelner Termin verschoben oder abgesagt, sagt Discord mir das nicht.
done-unplan = Für dieses Event öffne ich keine Lobby.
notice-planned = 📅 { $whom }: Das geplante Spiel beginnt jetzt.
    .to-nobody = 📅 Das geplante Spiel beginnt jetzt.
notice-planned-running = 📅 { $whom }: Es ist Zeit für das geplante Spiel, aber hier läuft schon eins.
    .to-nobody = 📅 Es ist Zeit für das geplante Spiel, aber hier läuft schon eins.
refusal-unknown_event = Auf diesem Server steht kein solches Event an. Wähle beim Tippen eins aus der Liste.
refusal-event_has_begun = Dieses Event hat schon begonnen. Öffne seine Lobby mit `/avalon new`.
refusal-no_event_now = Discord hat mir zu diesem Event nichts geliefert, also bleibt alles, wie es war. Bitte versuch es noch mal.
refusal-cannot_see_event = Im Sprachkanal dieses Events fehlt mir diese Berechtigung: **{ $permissions }**.
refusal-not_your_event = Das kann nur, wem es gehört oder wer diese Berechtigung hat: **{ $permissions }**.
refusal-too_many_plans = Dieser Server hat { $most } geplante Spiele, mehr geht nicht.
notice-idle_lobby = 💤 { $whom }: In dieser Lobby tut sich nichts. Wenn niemand sie offen hält, schließt sie am { $when }.
    .to-nobody = 💤 In dieser Lobby tut sich nichts. Wenn niemand sie offen hält, schließt sie am { $when }.
refusal-not_the_organiser = Das kann nur, wer diesen Spieleabend begonnen hat, oder wer Nachrichten verwalten darf.
