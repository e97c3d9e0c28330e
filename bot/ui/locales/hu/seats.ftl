### Model-translated from English; not checked by a native speaker.

notice-somebody = Valaki
notice-majority = A többség
notice-handed_over = 🤖 { $by } átadott egy helyet. Mostantól egy gép játszik { $whom } helyett. A hely visszavehető, de ezt a lépést a gép teszi meg, ha addig nem történik meg.
notice-missed_twice = 🤖 Egymás után kétszer járt le az idő. Mostantól egy gép játszik { $whom } helyett. A hely visszavehető.
notice-moved_on = ⏩ { $by } a továbblépés mellett döntött, ezért egy gép pótolja a hiányzó válaszokat.
notice-replaced = 🪑 { $by } átvette a helyet, amelyet { $whom } otthagyott.
notice-voted_in = 🪑 A többség döntése alapján { $owner } helyét { $by } kapta meg. { $taker }: a szerepedet a **Szerepem** gombnál találod. { $whom } nem tért vissza.
notice-request_lapsed = 🪑 { $whom }: a kért hely már nem szabad.
notice-removed = 🚪 { $by } eltávolította a váróból: { $whom }.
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

refusal-rated_game = Ez pontozott játék. Csak akkor ér véget eredmény nélkül, ha { $votes } játékosa a félbehagyására szavaz, vagy ha olyan moderátor fejezi be, aki nem játszott benne.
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
lobby-unready = Akinél ⏳ van, nyomja meg a **Beszállok** gombot.
start-unready = Pontozott játékba csak az kerül be, aki nemrég jelentkezett. Még egy gombnyomás kell tőlük: { $names }.
button-start-without = Indítás nélkülük
button-ready = Benne vagyok
notice-unready = 👋 { $whom }: { $by } indítani szeretne. Ez pontozott játék, ezért megvárja a megerősítésedet.
lobby-not-checked = Néhány játékosról nem kaptam adatot a Discordtól, ezért nincs helyük. Megnyomhatják a **Beszállok** gombot.
refusal-not_checked = A Discord nem mondta meg, ki ülhet ide, így semmi sem változott. Próbáld újra!
refusal-may_not_sit = Csak az ülhet le, aki tagja ennek a szervernek, látja a csatornát, és nincs felfüggesztve.
refusal-erased = Épp akkor töröltetted az adataidat, ezért ez nem számított.
refusal-seated_elsewhere = Már van helyed itt: { $channel }. Előbb állj fel attól az asztaltól.
refusal-under_way = Ez már folyamatban van.
refusal-own_case = Saját ügyében egy moderátor sem dönthet. Kérj meg egy másikat.
refusal-stays_slow = A pontozott játék lassú tempóban marad, mert lehet, hogy a játékosai alszanak. Ezen csak olyan moderátor változtathat, aki nem játszott benne.
refusal-owner_not_told = Ezt a helyet fenntartom a gazdájának, akit nem értem el privát üzenetben. Addig egy gép játszik helyette.
refusal-owner_has_time = Ezt a helyet fenntartom a gazdájának. Ha nem tér vissza, ekkor kérheted el: { $when }.
refusal-needs_a_majority = Ehhez azok többsége kell, akik elkezdték ezt a játékot, és neked nincs köztük szavazatod.
refusal-decided = A küldetések véget értek, ezért ez a pontozott játék eredménnyel zárul.
refusal-played_out = Ezt a játékot gépek fejezik be, és az eredménye számít.
end-question-decided = A küldetések véget értek, ezért ez a pontozott játék eredménnyel zárul. Megtegye egy gép az utolsó lépéseket?
dm-handed-over = { $channel } · { $quest }. küldetés · Egy gép átvette a helyedet.
handed-over-time = Az eredmény továbbra is számít neked. Ha { $time } alatt nem térsz vissza, a többiek szavazással másnak adhatják a helyedet, aki így látni fogja a szerepedet.
notice-taken_back = 🪑 { $by } ezen a helyen kezdett, és visszavette tőle: { $whom }.
notice-played_out = 🤖 { $why } A játék pontozott, ezért gépek játsszák végig, és az eredménye számít.
played-out-abandoned = Mindenki a félbehagyásra szavazott, aki még játszott, de túl kevesen vannak.
notice-abandon-rated = 🏳️ Valaki ennek a pontozott játéknak a félbehagyására szavazott. A szavazás névtelen, és { $votes } szavazat kell azoktól, akik elkezdték a játékot.
done-abandon-rated = Beszámítottam a szavazatodat, és senki sem tudja meg, kié. { $votes } szavazat kell azoktól, akik elkezdték a játékot, még ebben a küldetésben. Ha mindenki megszavazza, aki még játszik, de ennél kevesebben vannak, gépek fejezik be a játékot, és az eredmény számít.
closed-abandoned-rated = Többen szavaztak a félbehagyására, mint ahányan bármelyik oldalon vannak.
refusal-paused = A játék szünetel. Bármelyik játékos folytathatja a **Több** menüben.
notice-set_back = ⏪ Ezt a játékot biztonsági mentésből állították vissza, ezért egy korábbi ponttól folytatódik. A szerepek azóta kiderülhettek, ezért **nem pontozott**. A házigazda véget vethet neki: `/avalon end`.

notice-idle_game-rated = 💤 { $whom }: ebben a játékban rég nem történt semmi. Pontozott, ezért ha senki sem tartja nyitva, gépek fejezik be, ekkor: { $when }.
notice-host_asked = 👋 { $whom }: { $by } azt kérdezi, itt vagy-e még házigazdaként. Ha nincs válasz, bármelyik játékos átveheti, ekkortól: { $when }.
