### Model-translated from English; not checked by a native speaker.

role-title = ## A szereped: { $character }
role-side = Az oldalad: { $side }
role-side-changed = Az oldalad: { $side } (kezdetben { $dealt } voltál)
role-knows = **Amit tudsz**
role-knows-nothing = Semmi olyat, amit a többiek ne tudnának.
role-holds = **Ami nálad van**
role-token =
    { $count ->
        [one] - **{ $name }** · { $short }
       *[other] - **{ $name }** ×{ $count } · { $short }
    }
role-uses = - **{ $name }** · Maradt: { $left }/{ $uses }.
role-dagger = - **A tőr** · A végén te nevezed meg a célpontot ({ $targets }).
role-goal = **A célod**
role-fail-custom = -# A dupla Kudarc elkerülésére a Gonosz gép arra a Gonosz csapattagra hagyja a Kudarcot, aki a vezetőtől sorban számolva a legközelebb ül.
role-never-show = -# 🤫 Mondj, amit csak akarsz, de ezt az üzenetet soha ne mutasd meg és ne küldd tovább.

goal-good = Vigyetek sikerre három küldetést.
    .if-dagger = Utána éljétek túl a Gonoszok tőrét.
    .if-good_rogue = Ha a Jó Zsivány egyedül nyer, veszítesz.
goal-evil =
    .if-not-no_fifth_vote = Buktass el három küldetést, vagy érd el, hogy egymás után öt csapatot elutasítsanak.
    .if-no_fifth_vote = Buktass el három küldetést.
    .if-dagger = Ha a Jók megnyernek három küldetést, még ott a tőr.
    .if-evil_rogue = Ha a Gonosz Zsivány egyedül nyer, veszítesz.
goal-good-last = A küldetéseknek vége. A Jók nyernek, ha a tőr célt téveszt, úgyhogy maradj csendben.
goal-evil-last = A küldetéseknek vége. A Gonoszok csak akkor nyernek, ha a tőr talál. A célpont: { $targets }.
goal-good_rogue = Nyerj egyedül: játssz Zsiványsikert a Jók harmadik sikerénél és bármelyik korábbi küldetésen is. A Jók minden más győzelme csak részleges győzelem.
goal-evil_rogue = Nyerj egyedül: játssz Zsiványkudarcot a harmadik bukásnál és bármelyik korábbi küldetésen is. A Gonoszok minden más győzelme csak részleges győzelem.
