### Model-translated from English; not checked by a native speaker.

word-hitberon = Hitberon
about-hitberon = Hitberon Gonosz, és senkit sem lát. Az egymást ismerő Gonoszok látják őt, és tudják, hogy ő Hitberon.
    .if-merlin = Merlin Gonosznak látja.
    .short = Nem ismeri a Gonoszokat, de ők ismerik őt.
event-sees_hitberon = **{ $seats }** Hitberon, és nem ismer téged.
tip-evil-hitberon = A társaid ismernek, de te nem ismered őket. Figyeld, ki vesz be a csapatokba.

word-wraith = Lidérc
about-wraith = A Lidérc Gonosz, senkit sem lát, és rejtve marad a többi Gonosz elől.
    .if-merlin = Merlin sem látja.
    .if-loyalty = A hűségpróba Gonosznak mutatja.
    .short = Senkit sem lát, és őt sem látja senki.
tip-evil-wraith = Senki sem lát, még a társaid sem. Szerezz bizalmat, és találd ki a szavazatokból, kik ők.

word-sire_of_the_sea = A Tenger Ura
word-had_sire = Már járt nála az Úr
about-sire_of_the_sea = Amíg a játék nem dőlt el, a 2., 3. és 4. küldetés után az, akinél a Tenger Ura van, választ valakit, akinél még nem járt. A választott játékos titokban megtudja, hogy aki választotta, Jó vagy Gonosz, és megkapja a Tenger Urát. A vizsgáló bármit mondhat arról, amit látott.
    .if-troublemaker = { about-loyalty.if-troublemaker }
    .if-trickster = { about-loyalty.if-trickster }
    .short = A 2., 3. és 4. küldetés után a birtokosa megmutatja valakinek, melyik oldalon áll.
prompt-sire =
    ### ⛵ A Tenger Ura
    { $asked }, válassz valakit, akinél még nem járt a Tenger Ura! Ő titokban megtudja, **te** melyik oldalon állsz, a Tenger Ura pedig hozzá kerül.
    .confirm = Megtudhatja **{ $picks }**, melyik oldalon állsz?
event-sire_placed = ⛵ **{ $actor }** kapja a Tenger Urát, és a 2. küldetés után megmutatja egy játékosnak, melyik oldalon áll.
event-sire_passed = ⛵ A Tenger Urát { $actor } után **{ $seats }** kapja.
