### Model-translated from English; not checked by a native speaker.

role-title = ## A szereped: { $character }
role-side = Az oldalad: { $side }
role-knows = **Amit tudsz**
role-knows-nothing = Semmi olyat, amit a többiek ne tudnának.
role-goal-good =
    {"**"}A célod**
    { $dagger ->
        [yes] Vigyetek sikerre három küldetést, majd éljétek túl a Gonoszok tőrét.
       *[no] Vigyetek sikerre három küldetést.
    }
role-goal-evil =
    {"**"}A célod**
    { $dagger ->
        [yes] Buktass el három küldetést, vagy érd el, hogy egymás után öt csapatot elutasítsanak. Ha a Jók megnyernek három küldetést, még ott a tőr.
       *[no] Buktass el három küldetést, vagy érd el, hogy egymás után öt csapatot elutasítsanak.
    }
role-fail-custom = -# A dupla Kudarc elkerülésére a Gonosz gép arra a Gonosz csapattagra hagyja a Kudarcot, aki a vezetőtől sorban számolva a legközelebb ül.
role-never-show = -# 🤫 Mondj, amit csak akarsz, de ezt az üzenetet soha ne mutasd meg és ne küldd tovább.
