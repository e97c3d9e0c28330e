### Model-translated from English; not checked by a native speaker.

prompt-propose =
    ### { $quest }. küldetés: { $count } fős csapat kell
    👑 { $asked }, válaszd ki a csapatot! Magadat is beveheted.
    .if-no_fifth_vote =
        { $proposal ->
            [5] **A csapatod szavazás nélkül indul.**
           *[other] {""}
        }
    .confirm = { $quest }. küldetés: ezt a csapatot javaslod: **{ $picks }**?
    .receipt = A javaslatod: { $picks }.
prompt-vote =
    ### Szavazás, { $quest }. küldetés: { $team }{ $key ->
        [charge] {"\u000A"}Roham! { $asked } szavaz először, méghozzá nyíltan.
       *[other] {""}
    }
    .confirm = ⚠️ Ez az ötödik javaslat: ha elutasítjátok, **a Gonoszok megnyerik a játékot**. Mégis elutasítod?
    .receipt = A szavazatod: **{ $picks }**
prompt-card =
    ### { $quest }. küldetés: úton a csapat
    Csapattagok, játsszátok ki titokban a kártyátokat!
    .receipt = A kártyád: { $picks }
prompt-assassinate =
    ### 🗡️ A merénylet
    Gonoszok, tanácskozzatok! Jók, maradjatok csendben!
    { $asked }, nálad a tőr. A győzelemhez találd el a célpontot: **{ $about }**.
    .confirm = A tipped: **{ $picks }** mint { $about }? Ezzel véget ér a játék.
    .receipt = A tipped: { $picks }.
    .consequence = A beküldéssel véget ér a játék.
prompt-aim =
    ### 🗡️ A merénylet
    Gonoszok, tanácskozzatok! Jók, maradjatok csendben!
    { $asked }, nálad a tőr: először mondd meg, kire vadászol.
    .confirm = Ez legyen a célpont: **{ $picks }**? Utána már nem gondolhatod meg magad.
    .form = Válassz célpontot
    .messengers = A Jó Hírnökök
    .lovers = A Szerelmesek
prompt-recruit =
    ### 🗡️ Beszervezés
    Gonoszok, tanácskozzatok! Jók, maradjatok csendben!
    { $asked }, nálad a tőr: találd ki, ki a **Megbízhatatlan Szolga**. Ha eltalálod, átáll a Gonoszokhoz, és átveszi a tőrt.
    .confirm = Szerinted **{ $picks }** a Megbízhatatlan Szolga?
prompt-lady =
    ### 🌊 { $key ->
        [lady_of_the_sea] A Tenger Hölgye
       *[other] A Tó Hölgye
    }
    { $asked }, válassz valakit, akinél még nem járt a Hölgy! Titokban megtudod, melyik oldalon áll{ $key ->
        [lady_of_the_sea] , és ha Gonosz, a karakterét is
       *[other] {""}
    }, a Hölgy pedig hozzá kerül.
    .confirm = Megvizsgálod **{ $picks }** hűségét?
prompt-ref =
    ### 🌧️ Az Eső Bírája
    { $asked }, válassz valakit, akinél még nem járt a Bíró! Titokban megtudod, melyik oldalon áll, a Bíró pedig hozzá kerül.
    .confirm = Megvizsgálod **{ $picks }** hűségét?
prompt-give_excalibur =
    ### ⚔️ Excalibur
    { $asked }, a csapatod: { $team }. Add az Excaliburt egy csapattagnak, de ne magadnak! A hordozója megfordíthatja egy csapattársa kártyáját.
    .confirm = **{ $picks }** kapja az Excaliburt?
prompt-use_excalibur =
    ### ⚔️ Excalibur
    { $asked }, megfordíthatod egy csapattársad kártyáját. { $kinds ->
        [one] Ebből Kudarc lesz
       *[other] Ezekből Kudarc lesz
    }: { $successes }. Minden másból Siker. Csak te látod, mi volt eredetileg.
    .confirm = Megfordítod **{ $picks }** kártyáját?
prompt-watch =
    ### 👁️ Megfigyelés
    { $asked }, helyezz megfigyelés alá egy csapattagot! A megfigyelt Zsivány ezen a küldetésen nem játszhat Zsiványkártyát.
    .confirm = **{ $picks }** kerüljön megfigyelés alá?
prompt-trap =
    ### 🪤 A csapda
    { $asked }, válaszd ki egy csapattag kártyáját! Titokban megnézed, és nem fog számítani.
    .confirm = Csapdába ejted **{ $picks }** kártyáját?
prompt-next_plot =
    ### 📜 Cselkártyák
    { $asked }, melyik kártyát osztod ki most?
    { $explained }
prompt-give_plot =
    ### 📜 { $about }
    { $asked }, add ezt a kártyát egy másik játékosnak!
    { $explained }
    .confirm = **{ $picks }** kapja ezt a kártyát ({ $about })?
prompt-check_neighbour =
    ### 📜 Te vagy az?
    { $asked }, válaszd ki az egyik szomszédodat! Titokban megtudod, melyik oldalon áll.
    .confirm = Megvizsgálod **{ $picks }** hűségét?
prompt-show_to =
    ### 📜 Mutasd igazi arcod
    { $asked }, válassz egy játékost! Titokban megtudja, melyik oldalon állsz.
    .confirm = Felfeded az oldaladat **{ $picks }** előtt?
prompt-restore_from =
    ### 📜 Szerezd vissza becsületed
    { $asked }, válaszd ki, kitől veszel el egy cselkártyát!
    .confirm = Elveszed **{ $picks }** egyik kártyáját?
prompt-restore_card =
    ### 📜 Szerezd vissza becsületed
    { $asked }, melyik kártyáját veszed el?
    { $explained }
prompt-lead_to_victory =
    ### 📜 Vezess győzelemre
    { $asked }, a kártyáddal most te lehetsz a vezető { $leader } helyett, vagy passzolhatsz, és megtarthatod.
    .play = Átveszem a vezetést
prompt-king_returns =
    ### 📜 A király visszatér
    { $asked }, a kártyáddal megvétózhatod a csapatot ({ $team }), vagy passzolhatsz, és megtarthatod. { $proposal ->
        [5] A vétó lenne az ötödik elutasítás: **a Gonoszok nyernének.**
       *[other] A vétó elutasításnak számít.
    }
    .play = Megvétózom
    .confirm = Megvétózod ezt a csapatot?
prompt-we_found_you =
    ### 📜 Megtaláltunk
    { $asked }, a kártyáddal előírhatod, hogy egy csapattag felfedve játsszon, vagy passzolhatsz, és megtarthatod.
    .confirm = **{ $picks }** játsszon felfedve?
prompt-ambush =
    ### 📜 Rajtaütés
    { $asked }, a kártyáddal titokban megnézhetsz egy kijátszott kártyát, vagy passzolhatsz, és megtarthatod.
    .confirm = Megnézed **{ $picks }** kártyáját?
prompt-betray =
    ### 🐍 Árulás?
    A 4. küldetés mindjárt sikerül. { $asked }:
    .if-oberon-and-agravaine = Oberon vagy Agravaine
    .if-oberon-and-not-agravaine = Oberon
    .if-not-oberon = Agravaine
    .always = most felfedheti magát, és elbuktathatja. Mindenki másnak passzolnia kell.
    .play = Árulás
prompt-redeem =
    ### 🌅 Megváltás
    Három küldetés elbukott, de **Artúr** az asztalnál ül. Beszéljétek meg! Utána előléphet, és megnevezheti az összes Gonoszt ({ $count } fő), vagy passzolhat. Ha pontosan eltalálja, a Jók megmenekülnek, de a tőr még hátravan.
    .confirm = Előlépsz Artúrként, és őket nevezed Gonosznak: **{ $picks }**?
    .confirm-pass = Csendben maradsz? A Gonoszok azonnal nyernek.

explained = -# **{ $word }** · { $short }
covert-checker = a Pap
pick-players =
    { $count ->
        [one] Válassz valakit
       *[other] Válassz { $count } játékost
    }
answers-in = Beérkezett: { $count }/{ $total }
receipt = A választásod: { $picks }
receipt-may-change = -# Amíg nem válaszolt mindenki, még módosíthatod.

event-proposed =
    {"**"}{ $quest }. küldetés · javaslat: { $proposal }/5**
    👑 { $actor } csapatot választott.
event-voted =
    { $actor } javaslata: { $team } – **{ $words } { $for }–{ $against }**
    ✅ { $ayes }
    ❌ { $nays }
event-sent_unvoted = 🔨 Négy csapatot elutasítottatok, ezért ez **szavazás nélkül indul**: { $seats }.
event-rode_out = 🐎 Útra kelt: { $seats }.
event-cards_shown = 🎴 { $words }
event-counted_as_fail = 🎴 A { $words } Kudarcnak számít.
event-too_few_fails = ⚖️ Egy Kudarc kevés: ezt a küldetést csak kettő buktatja el.
event-settled =
    { $key ->
        [success] 🏆 **{ $quest }. küldetés: sikerült.**
       *[fail] 💀 **{ $quest }. küldetés: elbukott.**
    }
event-struck = 🗡️ { $actor } tippje: **{ $seats }** mint { $words }.
event-checked = 🔍 { $actor } látta, melyik oldalon áll **{ $seats }**. Elmondhatja az igazat, de hazudhat is.
event-checked_covertly = 🔍 A Pap, bárki legyen is, látta, melyik oldalon áll **{ $seats }**.
event-revealer_shown = 🎭 Két küldetés elbukott, így a Lelepleződőről lehull a lepel: **{ $actor }** Gonosz.
event-recruited = 🗡️ { $actor } eltalálta: **{ $seats }** a Megbízhatatlan Szolga, átáll a Gonoszokhoz, és átveszi a tőrt.
event-not_recruited = 🗡️ { $actor } tévedett: nem **{ $seats }** a Megbízhatatlan Szolga.
event-allegiance_laid_out = 🔄 Az 1–5. küldetés Átálláskártyái: { $words }.
event-allegiance =
    { $key ->
        [switch] 🔄 Átálláskártya ({ $quest }. küldetés): **Csere**. A Lancelotok oldalt cserélnek.
       *[no_change] 🔄 Átálláskártya ({ $quest }. küldetés): Nincs változás. A Lancelotok maradnak az oldalukon.
    }
event-watched = 👁️ { $actor } döntésére **{ $seats }** megfigyelés alá került: ezen a küldetésen nem játszhat Zsiványkártyát.
event-magic_turned = ✨ A Mágia megfordítja az eredményt.
event-magic_cancelled = ✨ A két Mágia kioltja egymást.
event-backup =
    { $key ->
        [good] 📯 A Jó Üzenetek erősítést hoznak: eggyel kevesebb a Kudarc.
       *[evil] 📯 A Gonosz Üzenetek erősítést hoznak: eggyel több a Kudarc.
    }
event-backup_unused =
    { $key ->
        [good] 📯 A Jók erősítése nem lép közbe: eggyel kevesebb Kudarc nem segítene rajtuk.
       *[evil] 📯 A Gonoszok erősítése nem lép közbe: eggyel több Kudarc nem segítene rajtuk.
    }
event-backups_cancelled = 📯 Mindkét oldal elég Üzenetet küldött, így a két erősítés kioltja egymást.
event-lady_placed = 🌊 **{ $actor }** kapja a Tó Hölgyét, és a 2. küldetés után megvizsgálja egy játékos hűségét.
event-lady_passed = 🌊 A Tó Hölgyét { $actor } után **{ $seats }** kapja.
event-sea_placed = 🌊 **{ $actor }** kapja a Tenger Hölgyét, és a 2. küldetés után megvizsgál egy játékost.
event-sea_passed = 🌊 A Tenger Hölgyét { $actor } után **{ $seats }** kapja.
event-ref_placed = 🌧️ **{ $actor }** kapja az Eső Bíráját, és ha egy küldetés elbukik, megvizsgálja egy játékos hűségét.
event-ref_passed = 🌧️ Az Eső Bíráját { $actor } után **{ $seats }** kapja.
event-excalibur_given = ⚔️ { $actor } átadta az Excaliburt. A hordozója: **{ $seats }**.
event-excalibur_used = ⚔️ { $actor } az Excaliburral megfordította **{ $seats }** kártyáját.
event-trapped = 🪤 { $actor } megnézte és félretette **{ $seats }** kártyáját.
event-plots_drawn = 📜 { $actor } ezeket a cselkártyákat osztja ki: { $words }
event-plot_given = 📜 { $actor } döntésére **{ $seats }** kapja ezt: **{ $words }**.
event-plot_taken = 📜 { $actor } elvette { $seats } kártyáját: **{ $words }**.
event-nothing_to_restore = 📜 Senkinél sincs cselkártya, amelyet { $actor } elvehetne.
event-lead_seized = 👑 **{ $actor }** kijátszotta a Vezess győzelemre kártyát, és { $seats } helyett ő vezet.
event-voted_openly = 📜 Roham! { $actor } nyíltan szavaz: **{ $words }**.
event-overturned = 📜 { $actor } kijátszotta A király visszatér kártyát: **megvétózta a csapatot**, ami elutasításnak számít.
event-found = 📜 { $actor } kijátszotta a Megtaláltunk kártyát: **{ $seats }** csak felfedve játszhat.
event-played_face_up = 📜 { $actor } felfedve játszott: **{ $words }**.
event-ambushed = 📜 { $actor } kijátszotta a Rajtaütést, és megnézte **{ $seats }** kártyáját.
event-reversed = 🔃 A Fordulat megfordítja az eredményt.
event-reversal_idle = 🔃 Ezen a küldetésen a Fordulat Kudarc nélkül hatástalan.
event-betrayed = 🐍 **{ $actor }** nem más, mint **{ $words }**, és elárulja a küldetést.
event-arthur_silent = 🌅 Artúr csendben maradt.
event-redeemed = 🌅 **{ $actor }** előlépett Artúrként, és őket nevezte meg: { $seats }. **Telitalálat:** a Jók megmenekültek.
event-not_redeemed = 🌅 **{ $actor }** előlépett Artúrként, és őket nevezte meg: { $seats }. Tévedett.

event-sees_evil =
    { $count ->
        [0] Nem látsz másik Gonoszt.
       *[other] Rajtad kívül Gonosz: **{ $seats }**.
    }
event-sees_merlin =
    { $count ->
        [0] Egy Gonoszt sem látsz: mind rejtve vannak előled.
       *[other] Gonosznak látod: **{ $seats }**.
    }
event-sees_percival = Merlinnek látod: **{ $seats }**.
event-sees_lancelot = A másik Lancelot: **{ $seats }**.
event-sees_evil_lancelot = **{ $seats }** Gonosz Lancelotként kezd, nem ismer téged, és oldalt válthat.
event-sees_junior = Az Ifjabb Hírnök: **{ $seats }**.
event-sees_dagger = A tőrt ő kapta: **{ $seats }**.
event-sees_lover = A Szerelmesed: **{ $seats }**.
event-sees_guinevere = Artúrnak vagy Gonosz Lancelotnak látod: **{ $seats }**.
event-sees_character = **{ $seats }** karaktere: { $words }.
event-knows_good = A többi Jó karakter: **{ $words }**.
event-knows_targets = A tőr lehetséges célpontjai: **{ $words }**.
event-saw_loyalty = { $quest }. küldetés: { $seats } ezt mutatta neked: **{ $words }**.
event-saw_loyalty_covertly = Az első vezető, { $seats }, ezt mutatta neked: **{ $words }**.
event-sea_showed = A Tenger Hölgye szerint { $seats }: **{ $words }**.
event-saw_card = { $quest }. küldetés: { $seats } kártyája **{ $words }** volt.
event-changed_side = { $quest }. küldetés: oldalt váltottál, mostantól **{ $words }** vagy.
event-holds_dagger = Nálad van a tőr.
event-played = { $quest }. küldetés: a kártyád { $words } volt.
event-no_news = Neked nincs újdonság. Mindenki kapott üzenetet, hogy egy telefon se árulhasson el titkot.

two-fails = (2 Kudarc)
status-rejections = -# Elutasított csapatok: { $count }/{ $votes }
status-leaders = -# { $leader } vezet{ $left ->
        [0] {""}
       *[other] ; utána { $following } (ötödik)
    }
status-next-leader = -# A következő vezető: { $next }
status-team = -# A csapat: { $team }
status-token = { $token }: { $holders }
status-quest-tokens = { $quest }. küldetés: { $tokens }
status-allegiance = Átálláskártyák küldetésenként: { $cards }
status-to-give = Még kiosztásra vár: { $tokens }
status-fifth =
    { $votes ->
        [4] -# ⚠️ **5. javaslat: erről nincs szavazás.**
       *[other] -# ⚠️ **5. javaslat: ha bukik, a Gonosz nyer.**
    }

prompt-show_loyalty =
    ### 🔍 Hűségpróba
    { $asked }, { $checker } megvizsgál téged, és csak ő látja, melyik oldal gombját nyomod meg.
    .if-trickster = Csak a Szélhámos hazudhat.
    .if-troublemaker = A Bajkeverőnek a Gonoszt kell megnyomnia.
    .receipt = Ezt mutattad: { $picks }
