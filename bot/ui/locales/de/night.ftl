### Model-translated from English; not checked by a native speaker.

minutes =
    { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
hours =
    { $count ->
        [one] 1 Stunde
       *[other] { $count } Stunden
    }
settings-pace = Tempo
status-deadline = ⏰ Die Frist endet { $when }
status-paused = ⏸️ **Pausiert.** Fortsetzen unter „Mehr“.
dm-summary = **Seit deinem letzten Zug**

more-title = -# Host: { $host } · Tempo: { $pace }
button-more = Mehr
button-nudge = Trödler anstupsen
button-hand-over = An Computer übergeben: { $name }
button-move-on = Fehlende Züge per Computer machen
button-pause = Pause
button-resume = Fortsetzen
button-extend = { $time } mehr
button-abandon = Für Abbruch stimmen
button-play-on = Stimme für Abbruch zurückziehen
button-quit = Spiel verlassen
button-back = Meinen Platz zurückholen
button-take = Platz übernehmen
button-take-named = Platz übernehmen: { $name }
button-agree = Zustimmen
button-next = Platz im nächsten Spiel reservieren
button-not-next = Platz im nächsten Spiel freigeben
button-pings-off = Pings ausschalten
button-pings-on = Pings einschalten
button-keep = Offen lassen

done-nudge = Angestupst. Kommt keine Antwort, kannst du unter „Mehr“ bald einen Computer einspringen lassen.
done-pause = Die Uhr ist angehalten.
done-resume = Die Uhr läuft wieder.
done-extend = Verlängert um { $time }.
done-pace = Das Tempo ist jetzt: { $pace }.
done-pings-on = Pings sind an diesem Tisch an.
done-pings-off = Pings sind an diesem Tisch aus.
done-vote = Deine Stimme zählt. Es braucht mehr als die Hälfte derer, die das Spiel begonnen und nicht verlassen haben.
done-move-on = Ein Computer springt ein.
done-leave = Ein Computer hat deinen Platz. Unter „Mehr“ kannst du ihn zurückholen, wenn ihn vorher kein Zuschauer übernimmt.
done-back = Der Platz gehört wieder dir. Was du verpasst hast, steht im **Protokoll**.
done-asks = Du hast um den Platz gebeten. Stimmt die Mehrheit zu, steht deine Rolle in deinen DMs und unter **Rolle**.
done-take = Der Platz gehört dir. Hier ist alles, was man dort weiß; das bisherige Spiel steht im **Protokoll**.
done-abandon = Deine Stimme zählt und bleibt anonym. Es braucht mehr als die Hälfte der Leute im Spiel, noch während dieser Quest.
done-play-on = Deine Stimme für den Abbruch ist zurückgezogen.
done-next = Du bekommst einen Platz und einen Ping, wenn hier die nächste Lobby öffnet.
done-not-next = Du wartest nicht mehr auf einen Platz.
done-keep = Der Tisch bleibt offen.

notice-nudge = 👋 Der Tisch wartet auf { $whom }.
notice-nudge_all = 👋 { $whom }: Der Tisch wartet noch auf eine Antwort.
notice-timeout = ⏰ Die Frist ist abgelaufen, also hat ein Computer diesen Zug für { $whom } gemacht.
notice-timeout_all = ⏰ Die Frist ist abgelaufen, also hat ein Computer ergänzt, was an Antworten fehlte.
notice-move_on = 🗳️ Soll ein Computer für { $whom } übernehmen? Dafür braucht es eine Mehrheit.
notice-move_on_all = 🗳️ Soll ein Computer die fehlenden Antworten geben? Dafür braucht es eine Mehrheit.
notice-covered = 🤖 Ein Computer spielt jetzt für { $whom }. Der Platz lässt sich jederzeit zurückholen.
notice-left = 🚪 { $whom } hat das Spiel verlassen. Ein Computer spielt weiter, und ein Zuschauer darf den Platz übernehmen.
notice-back = 👋 { $whom } ist zurück.
notice-asks = 🗳️ { $by } bittet um den Platz von { $whom }. Dafür braucht es eine Mehrheit.
notice-taken = 🪑 { $whom } hat einen Platz übernommen.
notice-abandon = 🏳️ Jemand hat für den Abbruch dieses Spiels gestimmt. Die Abstimmung ist anonym und braucht eine Mehrheit.

closed-ended = Vom Host oder einem Mod beendet.
closed-empty = Alle sind gegangen.
closed-channel_gone = Den Kanal gibt es nicht mehr.
closed-abandoned = Die Mehrheit hat für den Abbruch gestimmt.
closed-deserted = Es saß kein Mensch mehr am Tisch.
closed-idle = Es hat sich zu lange nichts getan.
closed-bot_removed = Der Bot wurde vom Server entfernt.

refusal-seat_is_taken_over = Ein Computer spielt auf deinem Platz. Hol ihn dir zuerst unter **Mehr** zurück.
refusal-seat_is_yours = Der Platz gehört schon dir.
refusal-seat_not_free = Diesen Platz kannst du nicht übernehmen. Er ist besetzt, oder du könntest in diesem Spiel die Geheimnisse eines anderen Platzes gesehen haben.
refusal-asked_already = Du hast schon um einen Platz gebeten.
refusal-no_clock = Dieser Zug hat keine Frist.
refusal-extended_already = Du hast diesen Zug schon verlängert.
refusal-nobody_late = Der Tisch wartet auf niemanden sonst.
refusal-too_soon = Nicht so schnell. Versuch es { $when } noch mal.
refusal-not_late = Darauf wartet der Tisch nicht mehr.
refusal-nudge_first = Erst anstupsen, dann etwas Zeit zum Antworten lassen.
refusal-still_running = Dieses Spiel läuft noch.
refusal-not_your_game = Du hast bei diesem Spiel nicht mitgespielt und kannst seinen Kanal nicht sehen.
refusal-manage_server_only = Die Servereinstellungen kann nur ändern, wer die Berechtigung „Server verwalten“ hat.

notice-reminder = ⏰ Am Zug: { $whom }. Frist: { $when }.
notice-reminder_all = ⏰ { $whom }: Fehlt deine Antwort noch? Frist: { $when }.
notice-idle_game = 💤 { $whom }: In diesem Spiel tut sich nichts. Wenn niemand es offen hält, endet es am { $when }.
