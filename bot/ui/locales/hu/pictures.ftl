### Model-translated from English; not checked by a native speaker.

picture-title =
    { $stage ->
        [between] { $quest }. küldetés után
        [decided] Utolsó esély
       *[other] { $quest }. küldetés
    }
picture-subtitle =
    { $stage ->
        [proposing] Elutasítva: { $rejections }/{ $votes }
        [riding] A csapat úton van
       *[other] Jók: { $successes }, Gonoszok: { $failures }
    }
picture-task =
    { $fails ->
        [1] { $size } fős csapat
       *[other] { $size } fő · { $fails } Kudarc kell
    }
picture-leader = Vezető
picture-team = Csapat
picture-fifth =
    { $votes ->
        [4] 5. javaslat (nincs szavazás)
       *[other] Ötödik javaslat
    }
picture-unvoted = Szavazás nélkül
picture-fails = Kudarckártyák
picture-rode = Útra kelt
picture-proposed = Jelölt
picture-rejected = Elutasított csapat
picture-undecided = Nem dőlt el
picture-result =
    { $result ->
        [success] Sikeres küldetés
       *[fail] Elbukott küldetés
    }
picture-computer = Gép
picture-numbers = 2.3: a 2. küldetés 3. javaslata
picture-suspicion = Ki mennyire tűnt Gonosznak, küldetésenként
picture-you = A karaktered
picture-side =
    { $side ->
        [good] A Jók oldalán
       *[evil] A Gonoszok oldalán
    }
picture-won =
    { $side ->
        [good] A Jók nyertek
       *[evil] A Gonoszok nyertek
    }
picture-won-alone = { $name } egyedül győzött
picture-good-players = Jók
picture-evil-players = Gonoszok
picture-no-result = Nincs eredmény

## Alt text

picture-alt-ahead = Hátralévő küldetések ({ $quest }–5.): { $tasks }.
picture-alt-ridden =
    { $quest }. küldetés: { $result ->
        [success] sikerült
       *[fail] elbukott
    }, { $fails } Kudarc. Csapat: { $team }.
picture-alt-token =
    { $quest ->
        [0] { $token }: kiosztásra vár.
       *[other] { $token }: { $quest }. küldetés.
    }
picture-alt-vote = { $number }. javaslat, vezető: { $leader }. Csapat: { $team }. Jóváhagyta: { $ayes }.
picture-alt-unvoted = { $number }. javaslat, vezető: { $leader }. Csapat: { $team }. Szavazás nélkül indul.
picture-record = Táblázat minden javaslatról: vezető, csapat, szavazatok és eredmény. Ugyanez szövegesen a Naplóban olvasható.
picture-chart = Ki mennyire tűnt Gonosznak a játék során. A végén: { $ends }.

picture-turned = Megfordított eredmény
picture-switched = Oldalt váltott
picture-new-player = Innen új játékos
