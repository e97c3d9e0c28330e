### Preferences, a server's settings, and erasure.

prefs-title =
    ### Your DMs
    Now: **{ $dms }**
prefs-pick = What should I send you by DM?
dms-default = Secret moves too, and every move in a slow game
dms-role = My role only
    .short = Whatever you learn later is under My role.
dms-secret = Secret moves too
    .short = Your role, what you learn, and prompts such as quest cards.
dms-all = Every move
    .short = Proposals and votes as well.
server-title =
    ### Server settings
    The language is for public messages; private ones follow each player’s own Discord language where I have it. The pace is for new tables.
server-language = Language
button-forget = Erase me
forget-question = Erase your id, name, stats, ratings and preferences, on every server? You give up any seat that you hold. Other people’s games stay whole, with a blank seat where you sat. This cannot be undone.
forget-done = You are erased. Messages already posted on Discord stay as they are.
