### Model-translated from English; not checked by a native speaker.

lobby-title-crowd = ## 🏰 Avalon · { $count } játékos
lobby-waiting = ⏳ **Egyetlen asztal esetén várólistára kerül**: { $names }
lobby-waits = Beszálltál. Ha a házigazda csak egy asztalt indít, { $place }. leszel a várólistán.
done-voice = Szóltam nekik. A pontozott játék megvárja, hogy megnyomják a gombot.
refusal-waiting_list_full = Itt már { $most } ember van, ennél több nem lehet.

button-tables = Játék két asztalnál
button-start-tables =
    { $count ->
        [one] Asztal indítása
       *[other] { $count } asztal indítása
    }
button-one-table = Egy asztal itt, a többiek várnak
button-not-new = Beosztás pontszám szerint
button-not-rating = Beosztás új társakkal
button-again = Még egyet
night-offer = ### Játékra kész: { $count }
night-unready = ⏳ Kimarad a pontozott játékból, ha nem nyomja meg a **Beszállok** gombot: { $names }
night-size = Más felosztás
night-tables = { $count } db { $size } fős asztal
night-sit-out =
    { $count ->
        [0] Senki sem marad ki.
        [one] Egy játékos kimarad, és legközelebb elsőbbséget kap.
       *[other] { $count } játékos kimarad, és legközelebb elsőbbséget kap.
    }
night-mix-new = -# Úgy osztalak be titeket, hogy új emberekkel találkozzatok. Minden asztal saját gondolatmenetet kap.
night-mix-rating = -# A hasonló pontszámúak ülnek együtt. Minden asztal saját gondolatmenetet kap.
night-thread = Avalon: { $number }. asztal
night-own-table = Itt az asztalod: { $channel }.
night-title = ## 🏰 Játékest
night-score = { $channel } { $track } · { $state }
night-players = { $count } játékos
night-next =
    { $count ->
        [0] A következő fordulóhoz nyomd meg itt a **Beszállok** gombot, vagy a játékod végén a **Még egyet** gombot!
       *[other] 👥 **A következő fordulóban játszik ({ $count })**: { $names }
    }
night-host = -# A következő fordulót { $name } indítja.
night-no-host = -# Az indítja, aki elsőként száll be.
night-joined = Benne vagy a következő fordulóban, amely innen indul: { $channel }.
notice-at_table = 🪑 { $whom }: ez a ti asztalotok.
refusal-too_few_for_a_table = Egy asztalhoz { $size } játékos kell, és most { $count } áll készen.
refusal-game_night = Ez a váró gondolatmenetekben nyíló asztalokhoz küldi a játékosait. Ott nyomd meg az **Indítás** gombot!
refusal-cannot_make_threads = Minden asztalhoz kell egy gondolatmenet, de hiányoznak ezek a jogosultságaim: **{ $permissions }**. Kérd meg a szerver egyik adminját, hogy adja meg őket ebben a csatornában.
refusal-no_threads_here = Az asztalok gondolatmeneteit csak szöveges csatornában vagy annak egyik nyilvános gondolatmenete mellett tudom létrehozni. Használd az `/avalon new` parancsot egy szöveges csatornában, vagy indíts itt egyetlen asztalt.

button-call = Játékosok hívása
button-calls = Hívj, ha játék van
button-call-tonight = Hívj ma este
button-call-always = Hívj bármelyik nap
button-call-never = Ne hívj többet
calls-never = 🔕 Nem vagy rajta a szerver hívólistáján.
calls-tonight = 📣 Rajta vagy a szerver hívólistáján, eddig: { $when }.
calls-always = 📣 Rajta vagy a szerver hívólistáján, amíg le nem iratkozol.
calls-about = -# Az a váró, amelyből már csak kevesen hiányoznak, szólhat a listán lévőknek, mindenkinek legfeljebb { $hours } óránként egyszer.
notice-called = 📣 { $whom }: { $by } még { $missing } játékost keres az Avalonhoz.
done-call = { $count } játékost hívtam.
refusal-not_short = Csak az a váró hívhat, amelyből legfeljebb { $most } játékos hiányzik.
refusal-nobody_to_call = A hívólistán nincs olyan, aki ráér, látja ezt a csatornát, és mostanában nem kapott hívást. A listára az `/avalon call` paranccsal lehet feliratkozni.

button-unplan = Ne nyíljon váró
permission-manage_events = Események kezelése
plan-how = Játék tervezéséhez hozz létre egy eseményt a szerver **Események** menüjében. Utána válaszd ki az `/avalon plan event:` paranccsal abban a csatornában, ahol játszani fogtok.
plan-made = 📅 **{ $name }** kezdete: { $when }. Ekkor várót nyitok itt, és szólok azoknak, akiket érdekel. Az eseményt a Discordban áthelyezheted vagy lemondhatod.
plan-repeats = -# Az esemény ismétlődik, és vele a váró is. A Discord nem jelzi nekem, ha csak az egyik alkalmat helyezik át vagy mondják le.
done-unplan = Ehhez az eseményhez nem nyílik váró.
notice-planned = 📅 { $whom }: most kezdődik a tervezett játék.
    .to-nobody = 📅 Most kezdődik a tervezett játék.
notice-planned-running = 📅 { $whom }: eljött a tervezett játék ideje, de itt már zajlik egy játék.
    .to-nobody = 📅 Eljött a tervezett játék ideje, de itt már zajlik egy játék.
refusal-unknown_event = Ezen a szerveren nincs ilyen közelgő esemény. Gépelés közben válassz egyet a listából.
refusal-event_has_begun = Ez az esemény már elkezdődött. Az `/avalon new` paranccsal nyithatsz hozzá várót.
refusal-no_event_now = A Discord nem küldte el az esemény adatait, így semmi sem változott. Próbáld újra!
refusal-cannot_see_event = Az esemény hangcsatornájában hiányzik ez a jogosultságom: **{ $permissions }**.
refusal-not_your_event = Ezt csak a gazdája teheti meg, vagy akinek megvan ez a jogosultsága: **{ $permissions }**.
refusal-too_many_plans = Ezen a szerveren már { $most } tervezett játék van, ennél több nem lehet.
notice-idle_lobby = 💤 { $whom }: ebben a váróban rég nem történt semmi. Ha senki sem tartja nyitva, ekkor bezár: { $when }.
    .to-nobody = 💤 Ebben a váróban rég nem történt semmi. Ha senki sem tartja nyitva, ekkor bezár: { $when }.
refusal-not_the_organiser = Ezt csak az teheti meg, aki a játékestet elindította, vagy akinek van Üzenetek kezelése joga.
