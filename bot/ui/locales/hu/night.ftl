### Model-translated from English; not checked by a native speaker.

minutes = { $count } perc
hours = { $count } óra
settings-pace = Tempó
status-deadline = ⏰ Az idő lejár: { $when }
status-paused = ⏸️ **Szünet.** Folytatás a Több menüben.
dm-summary = **A legutóbbi lépésed óta**

more-title = -# Házigazda: { $host } · Tempó: { $pace }
button-more = Több
button-nudge = Késők megbökése
button-hand-over = Gép vegye át: { $name }
button-move-on = Gép pótolja a lépéseket
button-pause = Szünet
button-resume = Folytatás
button-extend = Még { $time }
button-abandon = Félbehagyásra szavazok
button-play-on = Mégse hagyjuk félbe
button-quit = Kilépek a játékból
button-back = Visszaülök a helyemre
button-take = Átveszem ezt a helyet
button-take-named = Hely átvétele: { $name }
button-agree = Egyetértek
button-next = Kérek helyet legközelebb
button-not-next = Mégsem kérek helyet
button-pings-off = Említések kikapcsolása
button-pings-on = Említések bekapcsolása
button-keep = Maradjon nyitva

done-nudge = Megböktem. Ha nem jön válasz, a Több menüben hamarosan beugrathatsz egy gépet.
done-pause = Az óra megállt.
done-resume = Az óra újra jár.
done-extend = Hozzáadott idő: { $time }.
done-pace = Az új tempó: { $pace }.
done-pings-on = Ennél az asztalnál be vannak kapcsolva az említések.
done-pings-off = Ennél az asztalnál ki vannak kapcsolva az említések.
done-vote = Beszámítottam a szavazatodat. Azoknak több mint a fele kell hozzá, akik elkezdték a játékot, és nem léptek ki belőle.
done-move-on = Beugrik egy gép.
done-leave = Egy gép ül a helyeden. A Több menüben visszaveheted, hacsak egy néző meg nem előz.
done-back = Újra tiéd a hely. A **Napló** megmutatja, miről maradtál le.
done-asks = Elkérted a helyet. Ha a játékosok többsége egyetért, a szerepedet privát üzenetben és a **Szerepem** gombnál találod majd.
done-take = Tiéd a hely. Itt van minden, amit ez a szerep tud; az eddigi játékot a **Napló** mutatja.
done-abandon = Beszámítottam a szavazatodat, és senki sem tudja meg, kié. A játékban lévő emberek több mint fele kell hozzá, még ebben a küldetésben.
done-play-on = Visszavontad a félbehagyásra adott szavazatodat.
done-next = Amikor itt megnyílik a következő váró, leültetlek, és szólok neked.
done-not-next = Már nem vársz helyre.
done-keep = Az asztal nyitva marad.

notice-nudge = 👋 { $whom }: az asztal várja a választ.
notice-nudge_all = 👋 { $whom }: az asztal még vár valakinek a válaszára.
notice-timeout = ⏰ Lejárt az idő, ezért { $whom } helyett most egy gép lépett.
notice-timeout_all = ⏰ Lejárt az idő, ezért egy gép pótolta a hiányzó válaszokat.
notice-move_on = 🗳️ Játsszon egy gép { $whom } helyett? Többség kell hozzá.
notice-move_on_all = 🗳️ Pótolja egy gép a hiányzó válaszokat? Többség kell hozzá.
notice-covered = 🤖 Mostantól egy gép játszik { $whom } helyett. A hely bármikor visszavehető.
notice-left = 🚪 { $whom } kilépett a játékból. A helyén gép játszik, de egy néző átveheti.
notice-back = 👋 { $whom } visszatért.
notice-asks = 🗳️ { $by } szeretné átvenni { $whom } helyét. Többség kell hozzá.
notice-taken = 🪑 { $whom } átvett egy helyet.
notice-abandon = 🏳️ Valaki a játék félbehagyására szavazott. A szavazás névtelen, és többség kell hozzá.

closed-ended = A házigazda vagy egy moderátor befejezte.
closed-empty = Mindenki elment.
closed-channel_gone = A csatornája megszűnt.
closed-abandoned = A játékosok többsége megszavazta a félbehagyását.
closed-deserted = Nem maradt ember az asztalnál.
closed-idle = Túl sokáig nem történt semmi.
closed-bot_removed = A botot eltávolították a szerverről.

refusal-seat_is_taken_over = Egy gép játszik a helyeden. Előbb vedd vissza a **Több** menüben.
refusal-seat_is_yours = Ez a hely már a tiéd.
refusal-seat_not_free = Ezt a helyet nem veheted át. Foglalt, vagy ebben a játékban már láthattad egy másik hely titkait.
refusal-asked_already = Már kértél helyet.
refusal-no_clock = Ennek a lépésnek nincs határideje.
refusal-extended_already = Ehhez a lépéshez már adtál időt.
refusal-nobody_late = Az asztal nem vár senki másra.
refusal-too_soon = Csak lassan! Ekkor próbáld újra: { $when }.
refusal-not_late = Az asztal erre már nem vár.
refusal-nudge_first = Előbb bökd meg, és hagyj neki egy kis időt a válaszra.
refusal-still_running = Az a játék még tart.
refusal-not_your_game = Abban a játékban nem vettél részt, és a csatornáját sem látod.
refusal-manage_server_only = A szerver beállításait csak az módosíthatja, akinek van Szerver kezelése jogosultsága.

notice-reminder = ⏰ { $whom }: ideje lépni. Határidő: { $when }.
notice-reminder_all = ⏰ { $whom }: hiányzik még a válaszod? Határidő: { $when }.
notice-idle_game = 💤 { $whom }: ebben a játékban rég nem történt semmi. Ha senki sem tartja nyitva, ekkor lezárul: { $when }.
