### Model-translated from English; not checked by a native speaker.

refusal-no_token = Nincs Discord-token. Másold a .env.example fájlt pontosan .env néven ebbe a mappába: { $folder }, és add meg a DISCORD_TOKEN értékét ott vagy a környezetben. A docs/hosting.md leírja, hol szerezhetsz tokent. Kipróbálás token nélkül: make demo
refusal-bad_token = A Discord elutasította a DISCORD_TOKEN értékét. Másolj újat a Developer Portalról (az alkalmazásod, Bot, Reset Token) a .env fájlba.
refusal-no_network = A Discord nem érhető el ({ $cause }). Ellenőrizd a gép hálózatát, proxyját és tűzfalát, majd indítsd újra a botot.
refusal-env_encoding = A .env nem UTF-8 szöveg. Mentsd el újra UTF-8 kódolással.
refusal-env_unreadable = A .env nem olvasható: { $cause }.
refusal-bad_setting = { $name } értéke érvénytelen: { $cause }. Lásd: .env.example.
refusal-bad_database_url = A DATABASE_URL nem értelmezhető. Írd ilyen formában: sqlite:///avalon.db, vagy hagyd el.
refusal-unusable_database = Az adatbázis nem használható itt: { $where } ({ $cause }). Tedd írhatóvá a mappájával együtt, vagy állítsd a DATABASE_URL értékét másik helyre.
refusal-newer_database = Az adatbázist a bot újabb verziója írta, ezért érintetlen maradt. Frissítsd a botot, vagy állíts vissza egy biztonsági mentést.
refusal-broken_references = Az adatbázis egyes sorai sehová sem mutatnak, ezért változatlan maradt. Állíts vissza egy biztonsági mentést.
refusal-no_demo = A demóhoz kiegészítő csomag kell. Futtasd a projekt mappájában: pip install ".[demo]"
refusal-port_taken = A demó nem indítható el ({ $cause }). Próbálj másik --port értéket.

demo-ready =
    A demó itt érhető el: { $url }
    Nyomd meg az Indítás gombot, és játssz négy géppel. Leállítás: Ctrl+C.

refusal-unreadable_file = A fájl nem olvasható: { $cause }.
refusal-empty_file = A fájlban nincs napló.
refusal-not_utf8 = A napló nem UTF-8 szöveg. Mentsd el újra UTF-8 kódolással.
refusal-record_too_long = A napló hosszabb, mint { $most } karakter.
refusal-record_too_deep = A napló túl mélyen egymásba ágyazott.
refusal-too_many_moves = A naplóban több mint { $most } lépés van.
refusal-unreadable_record = Ez nem játéknapló: { $text }.
refusal-unknown_format = A napló formátuma: { $text }; ez a verzió ezt olvassa: { $known }.
refusal-garbled_move = Egy lépés egy lista: a hely száma, a lépés neve, majd a választások (helyek számai vagy szavak).
refusal-unknown_ruleset = Nincs „{ $text }” nevű szabálykészlet.
refusal-unknown_character = Ebben a szabálykészletben ({ $ruleset }) nincs „{ $text }” nevű karakter.
refusal-unknown_option = Ebben a szabálykészletben ({ $ruleset }) nincs „{ $text }” nevű opció.
refusal-table_size = Az Avalonhoz 5–10 játékos kell, nem { $count }.
refusal-bad_leader = Az első vezető helyének száma 0 és { $last } között lehet.
refusal-bad_dagger = A tőrnek olyan helyen kell lennie, amely Gonoszként kezd, és az is marad.
refusal-no_dagger = Ezekkel a karakterekkel nincs tőr a játékban, ezért a „dagger” értéke csak null lehet.
refusal-bad_deck = „{ $deck }”: { $count } olyan kártyát kell felsorolnia, amely kihúzható a paklijából.

replay-title = { $number }. játék
replay-error = Hiba: { $message }
replay-illegal = { $move }. lépés: szabálytalan. { $message }
replay-waiting = A játék { $seats } lépésére vár: { $move }.

analyse-evil = A legvalószínűbb Gonoszok: { $seats }
analyse-merlin = A tőrrel őt nevezné meg: { $seat }
fit-reading = Beolvasás
fit-fitting = Illesztés
fit-done = Az illesztés { $games } játék alapján elkészült ({ $skipped } kimaradt). Mentve ide: { $where }.
simulate-playing = Játék folyamatban
simulate-result = Eredmény
simulate-games = Játékok
simulate-share = Arány, 95%-os hibahatárral
simulate-good = A Jók nyernek
simulate-evil = A Gonoszok nyernek
refusal-nothing_to_fit = Nincs miből tanulni. Olyan játékok kellenek, amelyekben volt legalább egy küldetés, Big Box és bővített szabályok nélkül.
refusal-unwritable_file = Nem sikerült írni ide: { $where } ({ $cause }).
refusal-unknown_preset = Nincs „{ $text }” nevű sablon. Ezek közül választhatsz: { $known }.
refusal-preset_takes_nothing = Ez a sablon ({ $text }) maga választja ki a karaktereit és az opcióit.
