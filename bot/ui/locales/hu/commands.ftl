### Model-translated from English; not checked by a native speaker.

command-avalon = Játssz: The Resistance: Avalon
command-new = Nyiss várót ebben a csatornában
    .preset = Milyen karakterekkel játsszatok
command-role = Nézd meg a titkos szerepedet; csak te látod
command-status = Hozd le az asztalt a csatorna aljára
command-end = Fejezd be a csatorna játékát eredmény nélkül
command-rules = Egy karakter, kártya vagy modul magyarázata
    .topic = Mit magyarázzak el
command-claim = Mondd el az asztalnak (a gépeknek is), hogy egy játékos Jó vagy Gonosz
    .player = Kiről van szó
    .side = Mit állítasz róla
command-export = Töltsd le a csatorna legutóbbi befejezett játékát naplófájlként
command-help = Tanuld meg a játékot egyetlen képernyőről
command-pace = Mennyi idő jut egy-egy lépésre
command-stats = Játékok és győzelmek ezen a szerveren
    .player = Kinek a statisztikái; alapból a sajátjaid
command-leaderboard = A szerver legjobb játékosai
command-history = Korábbi játékok a kibeszélőikkel
command-prefs = Állítsd be a privát üzeneteidet, a nyelvedet és a tippeket
    .dms = Mit küldjek privát üzenetben
    .language = A privát válaszok és üzenetek nyelve
    .tips = Kapj-e tippeket az első játékaidban
command-settings = Állítsd be a szerver nyelvét és alaptempóját (Szerver kezelése jogosultság kell)
    .language = A nyilvános üzenetek nyelve
command-forget = Töröld az azonosítódat és a nevedet ebből a botból
