### Model-translated from English; not checked by a native speaker.

prefs-title =
    ### A privát üzeneteid
    Most: **{ $dms }**
prefs-pick = Mit küldjek neked privát üzenetben?
dms-default = A titkos lépéseket is, lassú játékban pedig mindet
dms-role = Csak a szerepemet
    .short = Amit később megtudsz, azt a Szerepem gombnál találod.
dms-secret = A titkos lépéseket is
    .short = A szerepedet, amit megtudsz, és az olyan kérdéseket, mint a küldetéskártya.
dms-all = Minden lépést
    .short = A javaslatokat és a szavazásokat is.
server-title =
    ### Szerverbeállítások
    A nyelv a nyilvános üzenetekre vonatkozik; a privátak a játékos saját Discord-nyelvét követik, ha beszélem. A tempó az új asztalokra érvényes.
server-language = Nyelv
button-forget = Adataim törlése
forget-question = Törlöd az azonosítódat, a nevedet, a statisztikáidat, a pontszámaidat és a beállításaidat minden szerveren? Minden helyedről lemondasz. A többiek játékai megmaradnak, a te helyed üres lesz bennük. Ez nem vonható vissza.
forget-done = Töröltem az adataidat. A Discordra már kiküldött üzenetek változatlanok maradnak.
