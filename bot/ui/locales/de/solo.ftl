### Model-translated from English; not checked by a native speaker.

opening-solo =
    ## 🏰 Das Spiel beginnt
    Plätze: { $order }
    -# 💬 Schreib den Computern, etwa „Wen verdächtigst du?“.
solo-greeting = Gleich beginnt hier dein Avalon-Spiel.
solo-here = Das Spiel hat begonnen.
solo-in-dms = Das Spiel hat in deinen DMs begonnen.
solo-place = deinen DMs
solo-your-move = 👉 **Du bist am Zug.**
solo-replace = Du hast noch ein Solospiel laufen. Beenden und das neue starten?
solo-plays-on = Dieses Spiel setzt mitten in einem anderen ein. Alles davor steht im **Protokoll**.
solo-dealt-again = Alles, was du damals nicht wissen konntest, wurde neu verteilt.
solo-same-deal = Keine andere Verteilung passt zu dem, was du gesehen hattest, also behalten alle ihre Rolle.
button-play-again = Noch mal spielen
button-start-anew = Beenden und starten
button-give-up = Beenden
button-hint = Tipp
refusal-dms_closed = Ich kann dir keine DMs senden. Tippe auf den Namen dieses Servers, öffne die **Privatsphäreeinstellungen** und schalte **Direktnachrichten** ein. Falls du mich blockiert hast, heb das auf. Versuch es dann noch mal.
refusal-no_dm_now = Discord ließ mich dir gerade nicht schreiben. Versuch es in einer Minute noch mal.
refusal-unknown_wish = Diese Seite oder diesen Charakter kenne ich nicht. Wähle aus der Liste.
refusal-not_in_preset = { $words } gibt es in dieser Vorlage bei { $players } Spielern nicht. Wähle eine andere Vorlage oder einen anderen Charakter.

button-coach = Coach fragen
button-playon = Ab hier weiterspielen
coach-title = ## 🎓 Dein Coach
coach-mistakes =
    { $count ->
        [0] Du hast keinen klaren Fehler gemacht. Für mich zählt, was du damals wissen konntest.
       *[other] Für mich zählt, was du damals wissen konntest, nicht, wie es ausging.
    }
coach-nothing = Du hast keinen klaren Fehler gemacht, und keiner deiner Züge stach heraus.
coach-mistake = **⚠️ Quest { $quest }, Vorschlag { $proposal }** · etwa { $points } Punkte deiner Siegchance
coach-good = **⭐ Gut gespielt: Quest { $quest }, Vorschlag { $proposal }**
coach-knew = -# Aus deiner Sicht am ehesten Böse: { $suspects }
coach-knew-nothing = -# Aus deiner Sicht fiel niemand als Böse auf.
coach-did = Du: { $move }
coach-expert = Ein Profi: { $move }
coach-hint = 🎓 Ein Profi: { $move }
coach-chance = -# Deine Siegchance liegt bei etwa { $share }.
coach-move = **{ $picks }**
    .propose = **{ $picks }** vorschlagen
    .vote = **{ $picks }** stimmen (Team: { $team })
    .card = **{ $picks }** spielen
    .assassinate = **{ $picks }** benennen
coach-why =
    .fifth = Wird der fünfte Vorschlag abgelehnt, ist das Spiel sofort verloren.
    .too_few = Ohne dich gibt es zu wenige Gute, als dass dieses Team sicher sein könnte.
    .known_evil = Du konntest sicher sein, dass { $seats } Böse war.
    .risky = Mit { $seats } war dieses Team zu { $share } sauber.
    .sound = Dieses Team war zu { $share } sauber.
    .safer = Es war nur zu { $share } sauber, aber Warten versprach nichts Besseres.
    .hide = Wenn du nur nach dem handelst, was alle sehen, bleibst du dem Dolch verborgen.
    .wins = Das nützt den Bösen. Dieses Team war zu { $share } sauber.
    .blend = So würden Gute spielen, und Böse brauchen das Vertrauen des Tisches.
    .only = Eine andere Karte darfst du nicht spielen.
    .partner = Den Fehlschlag kannst du { $seats } überlassen. Einer zu viel würde euch verraten.
    .decides = Ein Fehlschlag bringt Böse eine Quest weiter, und die Chance kommt vielleicht nicht wieder.
    .cover = Ein Erfolg jetzt schafft Vertrauen für eine spätere Quest.
    .likeliest = { $seats } war mit { $share } am wahrscheinlichsten.
    .close = Kein einzelner Grund gibt den Ausschlag.
refusal-did_not_play = Der Coach ist nur für die da, die mitgespielt haben.
refusal-rules_have_changed = Die Regeln haben sich seit diesem Spiel geändert, daher kann ich es nicht noch mal durchgehen.
debrief-lies = ### Lügen
debrief-other-claims = ### Andere Aussagen
debrief-in-quest = (Quest { $quest })
debrief-aim = 🤖 Für den Dolch war { $name } mit { $share } am wahrscheinlichsten.
debrief-aim-other = 🤖 Für den Dolch lag { $name } bei { $share }, also nicht vorn. Er hört auch auf Empfehlungen seiner Verbündeten, und ein lockerer Computer riskiert mal was.

settings-room = Wo ihr spielt
settings-players = ### Spieler
settings-more = ### Weitere Einstellungen
button-page-characters = Charaktere
button-page-players = Spieler
button-page-more = Mehr
room-online = Online
    .short = Alle spielen am eigenen Bildschirm.
room-hands = Vor Ort, mit Handzeichen
    .short = Ein Raum, keine Pings, keine Uhr. Irgendwer trägt die Stimmen ein.
    .line = 🪑 **Vor Ort**, Abstimmung per Handzeichen. Tretet in eurer Sitzreihenfolge bei.
room-ballots = Vor Ort, Abstimmung am Handy
    .short = Ein Raum, keine Pings, keine Uhr. Die Stimmen bleiben geheim, bis alle da sind.
    .line = 🪑 **Vor Ort**, Abstimmung am Handy. Tretet in eurer Sitzreihenfolge bei.
lobby-order = 🪑 Im Uhrzeigersinn: { $names }
lobby-started-in-person = Die Rollen sind verteilt. Schirm dein Handy ab und drück **Rolle**.
button-reseat = Reihenfolge ändern
reseat-text = Die Führung wandert im Uhrzeigersinn, also sollte die Reihenfolge euren Plätzen entsprechen.
reseat-moved = Diese Person
reseat-after = sitzt direkt nach
refusal-two_players = Wähle zwei verschiedene Personen, die am Tisch sitzen.
look-everybody = 📱 **Alle:** Schirmt euer Handy ab und drückt **Rolle**.
look-some = 📱 **{ $seats }:** Unter **Rolle** gibt es Neues.
waiting-for = -# Noch nicht abgestimmt: { $seats }
button-hands = Abstimmung eintragen
button-correct = Abstimmung korrigieren
hands-text = Die Abstimmung über { $team }.
hands-who = Wer war dagegen?
    .note = Wähle niemanden, wenn alle dafür waren.
hands-entered = Eingetragen. Dagegen: { $seats }.
hands-ends = Dagegen: { $seats }. Das kann die fünfte Ablehnung sein, und dann **gewinnt Böse sofort**. Stimmt das so?
refusal-too_late_to_correct = Das Spiel ist schon weiter, oder seitdem wurde ein Geheimnis gezeigt. Die Abstimmung bleibt also gültig.
coach-scope = -# Ich beurteile Vorschläge, Stimmen, Erfolg gegen Fehlschlag und die Suche nach Merlin.
