### Model-translated from English; not checked by a native speaker.

button-house = Hausregeln
button-to-settings = ◀ Einstellungen
house-title = ### Hausregeln
house-pick = Eine Regel ändern
cast-house-rule = 🏠 **Hausregel**: { $rule }
length-discussed = **Auf Zeit**: für Vorschlag, Abstimmung oder Attentat
length-other = **Auf Zeit**: für jeden anderen Zug
length-slow = **Langsam**: für jeden Zug

button-setups = Gespeicherte Setups
button-save-setup = Setup speichern
setups-title = ### Gespeicherte Setups
setups-about = -# Wähle eins bei den Vorlagen unter „Einstellungen“ oder mit `/avalon new setup:`. Soll es sich je nach Spielerzahl unterscheiden, speichere unter demselben Namen andere Charaktere ab einer anderen Spielerzahl.
setups-delete = Ein Setup löschen
setup-line = **{ $name }** · { $sizes }
setup-sizes = Gespeichert für { $sizes } Spieler
setup-name = Name
setup-from = Ab wie vielen Spielern?
    .note = Diese Charaktere gelten ab dieser Spielerzahl, bis zur nächsten unter diesem Namen.
setup-saved = ✅ Gespeichert als **{ $name }**. Diese Lobby spielt jetzt damit.
setup-deleted = Gelöscht. Eine Lobby, die damit spielt, behält ihre Kopie.
refusal-blank_name = Ein Name braucht mindestens ein sichtbares Zeichen.
refusal-unknown_setup = Auf diesem Server gibt es kein Setup mit diesem Namen. Ein Host kann eins unter **Einstellungen** speichern.
refusal-preset_and_setup = Gib eine Vorlage oder ein gespeichertes Setup an, nicht beides.
refusal-not_your_setup = Ändern kann dieses Setup nur, wer es zuerst gespeichert hat oder die Berechtigung „Nachrichten verwalten“ hat.
refusal-too_many_setups = Dieser Server hat { $most } Setups, mehr geht nicht. Lösch zuerst eins.

setup-overwrite = Auf diesem Server gibt es **{ $name }** schon. Für alle durch die Einstellungen dieser Lobby ersetzen?
setup-kept = -# Die Charaktere für { $sizes } Personen bleiben erhalten.
setup-delete = **{ $name }** für alle auf diesem Server löschen? Das kannst du nicht rückgängig machen.
button-overwrite = Ersetzen
button-delete = Löschen
setup-save-text = Das speichert für alle auf diesem Server sämtliche Einstellungen der Lobby, mit ihren jetzigen Charakteren.
