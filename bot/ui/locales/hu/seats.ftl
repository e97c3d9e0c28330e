### Model-translated from English; not checked by a native speaker.

notice-somebody = Valaki
notice-majority = A többség
notice-handed_over = 🤖 { $by } átadott egy helyet. Mostantól egy gép játszik { $whom } helyett. A hely visszavehető, de ezt a lépést a gép teszi meg, ha addig nem történik meg.
notice-missed_twice = 🤖 Egymás után kétszer járt le az idő. Mostantól egy gép játszik { $whom } helyett. A hely visszavehető.
notice-moved_on = ⏩ { $by } a továbblépés mellett döntött, ezért egy gép pótolja a hiányzó válaszokat.
notice-replaced = 🪑 { $by } átvette a helyet, amelyet { $whom } otthagyott.
notice-voted_in = 🪑 A többség döntése alapján { $whom } helyét { $taker } kapta meg.
notice-request_lapsed = 🪑 { $whom }: a kért hely már nem szabad.
notice-removed = 🚪 { $by } eltávolította a váróból: { $whom }.
notice-host_asked = 👋 { $whom }: { $by } azt kérdezi, itt vagy-e még házigazdaként. Ha nincs válasz, bármelyik játékos átveheti: { $when }.
notice-host_here = 🏰 { $by } itt van, és továbbra is ő a házigazda.
notice-host_taken = 🏰 Mostantól { $by } a házigazda, mert { $whom } nem válaszolt.
notice-host_given = 🏰 { $by } döntése alapján mostantól { $whom } a házigazda.
notice-host_left = 🏰 { $by } már nincs a váróban, ezért mostantól { $whom } a házigazda.
notice-host_passed = 🏰 A házigazda már nem játszik, ezért mostantól { $whom } a házigazda.
notice-set_up = 🛠️ { $by } moderátorként módosítja a váró beállításait.
notice-started = 🛠️ { $by } moderátorként elindította a játékot.
notice-pace = ⏱️ { $by } átállította a tempót: **{ $pace }**.
notice-paused = ⏸️ { $by } megállította az órát.
notice-resumed = ▶️ { $by } újraindította az órát.
notice-extended = ⏰ { $by } időt adott hozzá: { $time }.
notice-pings_on = 🔔 { $by } bekapcsolta az említéseket.
notice-pings_off = 🔕 { $by } kikapcsolta az említéseket.

closed-ended_by_host = { $name } házigazdaként befejezte.
closed-ended_by_moderator = { $name } moderátorként befejezte.

settings-host = Legyen más a házigazda
settings-readmit = Eltávolított játékos visszaengedése
button-ask-host = Itt van még a házigazda?
button-take-hosting = Én leszek a házigazda
button-stay = Itt vagyok, maradok házigazda
host-absent = Ha a házigazda elcsendesedett, szólj neki. Ha nem válaszol, átveheted a helyét.
done-host-asked = Szóltam a házigazdának. Ha nem válaszol, nyomd meg az **Én leszek a házigazda** gombot ekkor: { $when }.
done-host-taken = Mostantól te vagy a házigazda.
done-host-given = Új házigazdája van az asztalnak.
done-stay = Továbbra is te vagy a házigazda.

leave-ends = Ha kilépsz, a játék itt véget ér, és senkinek sem számít. Mégis kilépsz?
leave-plays-out = Te vagy az utolsó ember a játékban. Ha kilépsz, ezt a pontozott játékot gépek fejezik be, és az eredmény mindenkinek számít. Mégis kilépsz?

refusal-rated_game_forgotten = Ebből a pontozott játékból valaki töröltette magát, ezért nem tudom, ki játszott benne. Idő előtt csak a játékosok többsége fejezheti be.
refusal-rated_game = Ez pontozott játék, ezért csak akkor ér véget idő előtt, ha a többség a félbehagyására szavaz, vagy ha olyan moderátor fejezi be, aki nem játszott benne.
refusal-removed = Eltávolítottak ebből a váróból. A házigazda a **Beállítások** alatt engedhet vissza.
refusal-cannot_host = Házigazda csak olyan ember lehet, aki ennél az asztalnál játszik.
refusal-hosting_already = Már te vagy a házigazda.
refusal-host_has_time = Már szóltam a házigazdának. Ha nem válaszol, ekkor veheted át: { $when }.
refusal-request_gone = Ez a helykérés már nem él.
refusal-too_many_changes = Minden változásról szólok az asztalnak, és most épp sok volt belőlük. Ekkor próbáld újra: { $when }.

## Who made a move

name-by-computer = { $name } _(helyette a gép)_
name-by-deadline = { $name } _(lejárt az ideje)_
name-either = { $one } vagy { $other }
name-then = { $one }, majd { $other }
name-earlier = { $name } (korábban: { $number }. hely)
name-erased = Korábbi játékos ({ $number })
