### Model-translated from English; not checked by a native speaker.

refusal-no_token = Nincs Discord-token. Másold a .env.example fájlt pontosan .env néven ebbe a mappába: { $folder }, és add meg a DISCORD_TOKEN értékét ott vagy a környezetben. A docs/hosting.md leírja, hol szerezhetsz tokent. Kipróbálás token nélkül: make demo
refusal-bad_token = A Discord elutasította a DISCORD_TOKEN értékét. Másolj újat a Developer Portalról (az alkalmazásod, Bot, Reset Token) a .env fájlba.
refusal-no_network = A Discord nem érhető el ({ $cause }). Ellenőrizd a gép hálózatát és tűzfalát, majd indítsd újra a botot. A botnak közvetlen kapcsolat kell.
refusal-rate_limited = A Discord túl sok kérés miatt várakoztatja ezt a botot vagy a gép címét. Várj egy órát, majd indítsd újra.
refusal-env_line = A .env { $line }. sora nem olvasható, így { $name } elveszne. Írd egy sorba NÉV=érték alakban, és zárd be az idézőjelet.
refusal-env_encoding = A .env nem UTF-8 szöveg. Mentsd el újra UTF-8 kódolással.
refusal-env_unreadable = A .env nem olvasható: { $cause }.
refusal-bad_setting = { $name } értéke érvénytelen: { $cause }. Lásd: .env.example.
refusal-bad_database_url = Az adatbázis címe nem értelmezhető. Írd ilyen formában (a DATABASE_URL-ben is): sqlite:///avalon.db vagy postgresql://user:password@host/avalon.
refusal-unusable_database = Az adatbázis nem használható itt: { $where } ({ $cause }). Tedd írhatóvá a mappájával együtt, vagy állítsd a DATABASE_URL értékét másik helyre.
refusal-newer_database = Az adatbázist a bot újabb verziója vagy egy másik program írta, ezért érintetlen maradt. Frissítsd a botot, vagy állíts vissza egy biztonsági mentést.
refusal-broken_references = Az adatbázis egyes sorai sehová sem mutatnak, ezért változatlan maradt. Állíts vissza egy biztonsági mentést.
refusal-unusable_server = Az adatbázis nem használható itt: { $where } ({ $cause }). Ellenőrizd, hogy fut-e a kiszolgáló, létezik-e az adatbázis, jó-e a felhasználónév és a jelszó, és hozhat-e létre táblákat.
refusal-damaged_database = Ez a fájl sérült, vagy nem adatbázis: { $where } ({ $cause }). Ellenőrizd a nevét, vagy állíts vissza egy biztonsági mentést.
refusal-not_utf8_database = Ez a PostgreSQL-adatbázis nem tud minden játékosnevet tárolni. Hozz létre egyet UTF8 kódolással.
refusal-unescaped_password = Az adatbázis címében több @ is van. A jelszóban írd így: %40.
refusal-unknown_url_option = Töröld az adatbázis címéből: { $text }. A bot illesztőprogramja nem ismeri.
refusal-not_a_file = Ez mappa, vagy URL-nek látszik. Adj meg egy fájlt, például: backup.db.
refusal-misspelt_setting = A .env fájlban ez áll: { $text }, de nincs ilyen beállítás. Erre gondoltál: { $name }?
refusal-other_application = Ebben az adatbázisban egy másik Discord-alkalmazás ({ $known }) nyitott asztalai vannak. Használd annak a tokenjét, vagy másik DATABASE_URL-t. A végleges átállást a docs/hosting.md írja le.
refusal-no_postgres = A PostgreSQL-hez kiegészítő csomag kell. Futtasd a projekt mappájában: .venv/bin/pip install -c constraints.txt -e ".[postgres]"
refusal-database_in_use = Ezen az adatbázison már fut egy bot: { $where }. Előbb állítsd le. Több folyamat csak PostgreSQL-en osztozhat.
refusal-shard_in_use = Ezen az adatbázison már fut egy bot e shardok egyikével vagy más SHARD_COUNT értékkel: { $where }. Előbb állítsd le, vagy adj minden folyamatnak saját SHARD_IDS értéket.
refusal-read_only_database = A bot nem írhatja az adatbázisát. Tedd ezek mindegyikét írhatóvá a botot futtató felhasználónak: { $paths }
refusal-stray_log = { $where } hiányzik, de a legutóbbi lépései még megvannak itt: { $log }. Tedd vissza az adatbázist. Ha üressel kezdenél, töröld ezt a fájlt.
refusal-database_gone = Ezt a fájlt törölték, áthelyezték vagy kicserélték: { $where }. Amíg nincs a helyén, egy lépés sem számít. Az eddigi játékok másolata: { $copy }. Tedd vissza a fájlt, vagy állítsd le a botot, és állítsd vissza a másolatot (docs/hosting.md, Backups).
refusal-database_gone_uncopied = Ezt a fájlt törölték, áthelyezték vagy kicserélték: { $where }. Amíg nincs a helyén, egy lépés sem számít. Másolatot nem sikerült menteni. Tedd vissza a fájlt, vagy állítsd le a botot, és állíts vissza egy biztonsági mentést (docs/hosting.md, Backups).
refusal-damaged_while_running = { $where } sérült ({ $cause }), ezért több lépés nem számít. Állítsd le a botot, és állíts vissza egy biztonsági mentést (docs/hosting.md, Backups).
refusal-old_database = Ez az adatbázis régebbi verzióból való: { $where }. Indítsd el egyszer a botot, hogy frissítse, állítsd le, majd próbáld újra.
refusal-unknown_server = Ilyen azonosítójú szerverről nincs tárolt adat: { $id }.
refusal-unknown_user = Ilyen azonosítójú személyről nincs tárolt adat: { $id }.
refusal-no_database = Itt nincs a botnak adatbázisa: { $where }. Ellenőrizd a címet és az aktuális mappát.
refusal-target_not_empty = Ez az adatbázis nem üres, ezért nem történt másolás: { $where }. Adj meg egy újat.
refusal-file_exists = Ez már létezik, és változatlan maradt: { $where }. Adj meg egy új fájlt.
refusal-bad_shards = A SHARD_IDS mellé SHARD_COUNT is kell, és annál kisebb számokat sorol fel 0-tól, például SHARD_COUNT=4 és SHARD_IDS=0,1.
refusal-shards_need_postgres = A SHARD_IDS más folyamatokra hagy shardokat, azok pedig nem osztozhatnak SQLite-fájlon. Állítsd a DATABASE_URL értékét PostgreSQL-re, vagy hagyd el a SHARD_IDS beállítást.
refusal-shards_refused = A Discord elutasította a shardok számát. A SHARD_COUNT legyen 2500 szerverenként legalább egy.
refusal-monitor_port = A /healthz és a /metrics nem szolgálható ki ({ $cause }). Módosítsd a MONITOR_PORT vagy a MONITOR_HOST értékét.
refusal-interactions_endpoint = A Discord egy webcímre küldi az alkalmazás kattintásait, nem a botnak. Töröld az Interactions Endpoint URL mezőt a Developer Portalon.
refusal-no_demo = A demóhoz kiegészítő csomag kell. Futtasd a projekt mappájában: .venv/bin/pip install -c constraints.txt -e ".[demo]"
refusal-port_taken = A demó nem indítható el ({ $cause }). Próbálj másik --port értéket.

check-passed = OK    { $part }: { $found }
check-failed = HIBA  { $part }: { $remedy }
check-settings = Beállítások
    .found = érvényesek. A folyamat shardjai: { $ids } (összesen { $count }).
    .port = A MONITOR_PORT foglalt; ez csak akkor van rendben, ha a bot éppen fut.
check-database = Adatbázis
    .new = { $where } új, az első indításkor jön létre.
    .old = { $where } a következő indításkor frissül.
    .ready = { $where } naprakész és írható.
check-token = Token
    .found = a gazdája { $name }. Meghívó: { $link }
    .public = (Bárki meghívhatja. Ha privát botot szeretnél, kapcsold ki a Public Bot beállítást a Developer Portalon.)
backup-done = Elkészült: { $where }. Benne vannak a futó játékok szerepei, ezért ne add ki.
copy-done = Átmásolva ide: { $where }. Játékasztalok: { $count }. Állítsd rá a DATABASE_URL értékét, és indítsd el a botot.
erase-server = A(z) { $id } szerver játékasztalai: { $tables } (még nyitva: { $live }), pontszámai: { $ratings }. Végleg törlöd őket a beállításaival együtt?
erase-user = Végleg törlöd { $id } azonosítóját, nevét, pontszámait és beállításait minden szerveren, és lemondasz a helyeiről?
erase-done = Törölve. A biztonsági mentések, a .bak fájlok és a Discordon lévő üzenetek változatlanok maradnak.
restart-waiting = Az előző futás hibával ért véget. Másodpercek az indulásig: { $seconds }.
sync-refused = A Discord elutasította a perjeles parancsokat, így azok a következő indításig a régiek maradnak. A futó játékok folytatódnak. Kérlek, jelentsd ezt: { $cause }
health-off = A MONITOR_PORT nincs beállítva, így nincs mit lekérdezni.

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
