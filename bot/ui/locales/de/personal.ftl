### Model-translated from English; not checked by a native speaker.

prefs-title = ### Deine Einstellungen
prefs-pick = Was soll ich dir per DM schicken?
prefs-dms = ✉️ **DMs**
prefs-language = 🌐 **Sprache**, privat
prefs-tips-on = 💡 **Tipps**: in deinen ersten { $games } Spielen
prefs-tips-off = 💡 **Tipps**: aus
button-tips-on = Tipps einschalten
button-tips-off = Tipps ausschalten
button-defaults = Zurücksetzen
server-title =
    ### Servereinstellungen
    Die Sprache gilt für öffentliche Nachrichten; private richten sich nach dem eigenen Discord oder nach `/avalon prefs`. Das Tempo gilt für neue Tische.
server-language = Sprache
button-forget = Meine Daten löschen
forget-question = Deine ID, deinen Namen, deine Statistik, Wertungen, Vermutungen und Einstellungen auf allen Servern löschen? Du gibst jeden Platz auf, den du hast. Die Spiele der anderen bleiben erhalten, mit einem leeren Platz, wo du saßt. Wurdest du aus einer Lobby entfernt oder von einem Mod von einer Rangliste genommen, gilt das weiter. Das Löschen kannst du nicht rückgängig machen.
forget-done = Deine Daten sind gelöscht. Nachrichten, die schon auf Discord stehen, bleiben, wie sie sind.
