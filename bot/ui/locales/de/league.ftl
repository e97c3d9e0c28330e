### Model-translated from English; not checked by a native speaker.

lobby-rated = 🏅 **Gewertet**: Der ganze Server sieht das Ergebnis
lobby-unrated = 🎈 **Ungewertet**: Keine Wertung ändert sich
lobby-unrated-computers = 🎈 **Ungewertet**, weil Computer mitspielen
button-unrated = Ungewertet spielen
button-rated = Gewertet spielen
ending-ratings = -# 🏅 { $changes }
ending-rating = { $name } **{ $rating }** ({ $change })

leaderboard-title = ## Rangliste · { $season }
leaderboard-line = { $place }. **{ $name }** · { $score } · Siege: { $wins } von { $games }
leaderboard-none = Auf diesem Server gab es noch kein gewertetes Spiel.
leaderboard-nobody-listed = Niemand steht auf der Liste. Dafür braucht es { $games } gewertete Spiele in der Saison.
leaderboard-note = -# Die Wertung beginnt jede Saison bei 1000. Nach { $games } gewerteten Spielen stehst du auf der Liste.
leaderboard-own = Deine Wertung: **{ $rating }**.
leaderboard-own-new =
    { $count ->
        [one] Noch ein gewertetes Spiel, dann stehst du auf der Liste.
       *[other] Noch { $count } gewertete Spiele, dann stehst du auf der Liste.
    }
leaderboard-own-unlisted = Ein Mod hat dich von der Rangliste genommen.

button-league = Verwalten
button-csv = CSV-Export
button-start-season = Saison starten
button-name-season = Saison benennen
button-end-season = Saison beenden
league-title = ### Die Liga
league-between = Gerade läuft keine Saison. Das nächste gewertete Spiel startet eine; benennen kannst du sie später.
league-running = **{ $season }** läuft. Beende diese Saison, bevor du eine neue startest.
season-numbered = Saison { $number }
season-pick = Andere Saison
season-final = -# Endstand vom { $when }
season-name = Name der Saison
season-start-text = Alle beginnen die Saison bei 1000. Die Gesamtstatistik bleibt, wie sie ist.
season-rename-text = Ihre Wertungen bleiben, wie sie sind.
season-end-question = **{ $season }** beenden? Der Endstand wird hier gepostet und aufbewahrt. Das kannst du nicht rückgängig machen.
season-started = 🏅 { $by } hat eine neue Saison gestartet: **{ $season }**. Alle beginnen bei 1000.
season-ended = 🏁 { $by } hat **{ $season }** beendet.
done-season-started = Die Saison hat begonnen.
done-season-ended = Die Saison ist vorbei. Die nächste startest du mit **Verwalten** unter `/avalon leaderboard`.
refusal-seasons_manage_server = Eine Saison starten, benennen oder beenden kann nur, wer die Berechtigung „Server verwalten“ hat.
refusal-season_is_running = Es läuft schon eine Saison. Unter **Verwalten** kannst du sie benennen oder beenden.
refusal-season_is_final = Diese Saison ist beendet.

button-void = Spiel annullieren
button-restore = Annullierung aufheben
league-unlist = Jemanden von der Liste nehmen
league-relist = Jemanden wieder aufnehmen
league-how-to-void = -# Um ein Spiel zu annullieren, öffne seinen Rückblick: am Spielende oder über `/avalon history`.
record-void = -# 🚫 Ein Mod hat dieses Spiel annulliert, es zählt für niemanden.
history-void = { $result } (annulliert)
told-void = 🚫 { $by } (Mod) hat das Spiel annulliert, das am { $when } endete. Es zählt nicht mehr für Wertung und Statistik.
told-restored = ↩️ { $by } (Mod) hat die Annullierung des Spiels aufgehoben, das am { $when } endete. Es zählt wieder.
told-unlisted = 🚫 { $by } (Mod) hat **{ $name }** von der Rangliste genommen.
told-relisted = ↩️ { $by } (Mod) hat **{ $name }** wieder in die Rangliste aufgenommen.
done-void = Das Spiel ist annulliert. In seinem Rückblick kannst du das aufheben.
done-restored = Das Spiel zählt wieder.
done-unlisted = Die Person steht nicht mehr auf der Rangliste. Unter **Verwalten** kannst du sie wieder aufnehmen.
done-relisted = Die Person steht wieder auf der Rangliste.
done-untold = Erledigt, aber ich konnte nichts dazu posten. Bitte sag selbst im Kanal Bescheid.
refusal-moderator_only = Das kann nur ein Mod mit der Berechtigung „Nachrichten verwalten“.
refusal-nothing_to_void = Nur ein zu Ende gespieltes Spiel lässt sich annullieren.
refusal-done_already = Das hat schon jemand erledigt.
button-unlist = Von der Rangliste nehmen
button-relist = Wieder in die Rangliste
button-unlist-me = Rangliste verlassen
button-list-me = Wieder eintragen
leaderboard-own-left = Du hast die Rangliste verlassen. In beendeten Saisons bleibt dein Rang erhalten, ohne deinen Namen.
void-unseen = Das gewertete Spiel, das am { $when } endete. Sein Kanal ist gelöscht oder für dich nicht sichtbar, deshalb gibt es keinen Rückblick.
done-told-later = Erledigt. Discord hat meinen Post dazu noch nicht angenommen, also versuche ich es weiter.

season-file = Der Stand der Saison als Tabelle. Öffnet sich die erste Datei in nur einer Spalte, nimm die mit Semikolons.
leaderboard-own-place = Du bist auf Rang { $place }.
season-end-unlisted = ⚠️ Niemand hat darin { $games } gewertete Spiele gespielt, also bleibt der Endstand leer.
button-export-games = Alle Spiele exportieren
button-older-games = Ältere Spiele exportieren
games-file = Spiele in dieser Datei: { $count }. Sie enthält die gewerteten Spiele und von den übrigen die, deren Kanäle du sehen kannst.
