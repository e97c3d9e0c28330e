### Model-translated from English; not checked by a native speaker.

refusal-game_over = A játék véget ért.
refusal-not_your_turn = Ez a lépés nem a tiéd.
refusal-wrong_move = A várt lépés „{ $expected }”, nem pedig „{ $text }”.
refusal-pick_count =
    { $count ->
        [one] Pontosan egyet válassz.
       *[other] Válassz pontosan { $count } különbözőt.
    }
refusal-not_for_you = Ezt most nem választhatod: mindenki ugyanazokat a lehetőségeket látja, hogy senki se lepleződjön le. A **Szerepem** gomb megmutatja, mit tehet a karaktered.
refusal-not_offered = Nincs ilyen lehetőség: „{ $text }”.
refusal-bad_claim = Az állításhoz egy másik játékos kell, és az, hogy Jó vagy Gonosz.

refusal-barred =
    🚫 { $reason }
    -# Ez nem számított, válassz újra. Mindenki ugyanazokat a lehetőségeket látja, hogy senki se lepleződjön le.
why = Ezt most nem választhatod. A **Szerepem** gomb megmutatja, mit tehet a karaktered.
why-yourself = Magadat nem választhatod.
why-not_own = Ez nem a te kártyád: { $pick }. Aki kijátszhatja: { $owners }.
why-side =
    { $count ->
        [one] { $side } vagy, ezért ezt kell játszanod: { $legal }.
       *[other] { $side } vagy, ezért csak ezek közül választhatsz: { $legal }.
    }
why-character =
    { $count ->
        [one] A karakterednek minden küldetésen ezt kell játszania: { $legal }.
       *[other] A karaktered csak ezek közül választhat: { $legal }.
    }
why-spent = Ez a kártyád elfogyott: { $pick }.
why-watched = Megfigyelés alatt vagy, ezért ezen a küldetésen nem játszhatod ki ezt: { $pick }.
why-brute = Te vagy a Vadember, ezért a 4. és az 5. küldetésen Sikert kell játszanod.
why-lancelot = Most te vagy a Gonosz oldalon álló Lancelot, ezért Kudarcot kell játszanod.
why-side_shows = { $side } vagy, ezért ezt kell mutatnod: { $legal }.
why-character_shows = A karakterednek minden hűségpróbán ezt kell mutatnia: { $legal }.
why-cannot_betray = A karaktered nem árulhatja el a küldetést, ezért passzolnod kell.

refusal-too_many = { $side }: { $players } játékosnál { $seats } hely van, de { $count } karakter.
refusal-twice = { $words } csak egyszer szerepelhet egy játékban.
refusal-wrong_table = { $words }: { $players } játékosnál nem osztható ki.
refusal-needs = { $words } nem játszható { $needed } nélkül.
refusal-assassin_without_target = A Bérgyilkosnak célpont kell: Merlin, a Hírnökök vagy a Szerelmesek.
refusal-plain_minion = { $without } nélkül { $words } csak egyszerű Csatlós.
refusal-percival_unopposed = Öt játékosnál Percival nagyon megerősíti a Jókat. Vedd be Morganát vagy Mordredet.
refusal-only_one = { $words } nem szerepelhet ugyanabban a játékban.
refusal-nobody_to_see = { $words } csak akkor osztható ki, ha van kit látnia.
refusal-no_target = A bővített szabályokhoz Merlin vagy a Szerelmesek kellenek.
refusal-best_without_merlin = { $words }: Merlin nélküli játékokhoz készült.
refusal-nothing_checks = { $words } csak akkor számít, ha van hűségpróba. Vedd be a Tó Hölgyét, az Eső Bíráját, a Papot vagy hét játékostól a cselkártyákat.
refusal-small_table = Legalább { $players } játékossal az igazi: { $words }.

refusal-no_table = Ebben a csatornában nincs játék. Nyiss egyet: `/avalon new`.
refusal-channel_taken = Ebben a csatornában már van asztal. A `/avalon status` lehozza; második játékhoz használj gondolatmenetet vagy másik csatornát.
refusal-unknown_table = Nem találok ilyen játékot. Nyiss újat: `/avalon new`.
refusal-unreadable_table = Nem tudom beolvasni a játék mentett állapotát. Akinek van Üzenetek kezelése jogosultsága, felszabadíthatja a csatornát: `/avalon end`.
refusal-table_over = Az az asztal már bezárt. Nyiss újat: `/avalon new`.
refusal-already_started = Az a játék már elkezdődött.
refusal-not_started = A játék még nem kezdődött el, így senkinek sincs szerepe.
refusal-host_only = Ezt csak a házigazda teheti meg, vagy akinek van Üzenetek kezelése jogosultsága.
refusal-already_seated = Már van helyed.
refusal-table_full = Az asztal megtelt: legfeljebb tízen játszhatnak.
refusal-no_computer = Ennél az asztalnál nincs gép.
refusal-which_player = Nem tudom, melyik játékosra gondolsz. Gépelés közben válassz a listából.
refusal-not_in_lobby = Ebben a váróban nincs helyed.
refusal-too_few =
    { $missing ->
        [one] Az Avalonhoz öt játékos kell: szálljon be még valaki, vagy üljön a helyre egy gép.
       *[other] Az Avalonhoz öt játékos kell: szálljon be még { $missing } fő, vagy üljenek a helyekre gépek.
    }
refusal-spectator = Ebben a játékban nem veszel részt, de nézőként szívesen látunk.
refusal-prompt_closed = Az a lépés már lezárult, így a kattintásod nem számított. A `/avalon status` megmutatja, hol tart a játék.
refusal-may_not_end = A játékot csak a házigazda fejezheti be, vagy akinek van Üzenetek kezelése jogosultsága.
refusal-not_a_server = Játszani olyan szerver csatornájában lehet, amelyhez hozzáadtak engem.
refusal-unknown_control = Ezt a vezérlőt nem ismerem. A `/avalon status` megmutatja az asztal mostani állását.
refusal-claimed_already = Ezt már mondtad.
refusal-too_many_claims = Ebben a küldetésben elfogytak az állításaid (legfeljebb { $most } lehet). A többit írd meg a csevegésben.
refusal-nothing_to_export = Ebben a csatornában még egy játékot sem játszottak végig.
refusal-too_fast = Ez túl sok kattintás és parancs egyszerre, így ez **nem számított**. Várj néhány másodpercet.
refusal-too_many_tables = Ezen a szerveren már { $most } asztal nyitva van, és ez a határ. Előbb fejezzetek be vagy zárjatok le egyet.
refusal-too_many_lobbies = Már { $most } el nem indított asztal házigazdája vagy, és ez a határ. Előbb indíts el vagy hagyj el egyet.
refusal-restarting = Éppen újraindulok, így ez nem számított. Próbáld újra egy pillanat múlva; a játék nem veszett el.
refusal-not_saved = Ezt nem tudtam menteni, így **nem számított**. Kérlek, próbáld újra.
refusal-internal = Valami hiba történt nálam. A `/avalon status` megmutatja, hol tart a játék; kérlek, próbáld újra.
refusal-no_database_now = Az adatbázisom most nem működik, így semmi sem változott. A játékok nem vesztek el. Ha ez így marad, szólj az üzemeltetőmnek.
slow-answer = ⏳ Ez túl sokáig tart, és még nincs megerősítve. A válaszom később érkezik.
