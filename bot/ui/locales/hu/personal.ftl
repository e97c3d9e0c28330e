### Model-translated from English; not checked by a native speaker.

prefs-title = ### A beállításaid
prefs-pick = Mit küldjek neked privát üzenetben?
prefs-dms = ✉️ **Privát üzenetek**
prefs-language = 🌐 **Nyelv**, csak neked
prefs-tips-on = 💡 **Tippek**: az első { $games } játékban
prefs-tips-off = 💡 **Tippek**: kikapcsolva
button-tips-on = Tippek be
button-tips-off = Tippek ki
button-defaults = Alaphelyzet
server-title =
    ### Szerverbeállítások
    A nyelv a nyilvános üzenetekre vonatkozik; a privátak a játékos saját Discord-nyelvét vagy `/avalon prefs` beállítását követik. A tempó az új asztalokra érvényes.
server-language = Nyelv
button-forget = Adataim törlése
forget-question = Törlöd az azonosítódat, a nevedet, a statisztikáidat, a pontszámaidat, a jóslataidat és a beállításaidat minden szerveren? Minden helyedről lemondasz. A többiek játékai megmaradnak, a te helyed üres lesz bennük. Ha eltávolítottak egy váróból, vagy egy moderátor levett egy ranglistáról, az érvényben marad. A törlés nem vonható vissza.
forget-done = Töröltem az adataidat. A Discordra már kiküldött üzenetek változatlanok maradnak.
