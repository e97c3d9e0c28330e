### Model-translated from English; not checked by a native speaker.

button-suggest = Empfehlen
button-role = Rolle
button-record = Protokoll
button-help = Hilfe
button-confirm = Bestätigen
button-cancel = Abbrechen
button-rematch = Revanche
button-end = Spiel beenden
button-table = Zum Tisch
button-say-good = „Gut“ sagen
button-say-evil = „Böse“ sagen

cancelled = Abgebrochen. Nichts hat sich geändert.
end-question = Diesen Tisch für alle schließen? Verteilte Charaktere werden aufgedeckt, und das Spiel zählt für niemanden.
end-done = Beendet.

claim-offer = Sag dem Tisch etwas über { $name }, wenn du magst. Du darfst lügen.
claim-made = Du hast dem Tisch gesagt, dass { $name } **{ $side }** ist.
suggest-sent = Notiert. Wenn die Person mit dem Dolch dich als Böse kennt, ist es bei ihr angekommen.
suggest-line = 💭 { $by } empfiehlt **{ $seats }**.
suggest-none = -# Noch hat dich keine Empfehlung erreicht. Sie erscheinen in deiner DM und unter „Empfehlen“.
