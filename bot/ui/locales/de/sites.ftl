### Model-translated from English; not checked by a native speaker.

word-hitberon = Hitberon
about-hitberon = Hitberon ist Böse und sieht niemanden. Die Bösen, die einander kennen, sehen ihn und wissen, dass er Hitberon ist.
    .if-merlin = Merlin sieht ihn als Böse.
    .short = Kennt die Bösen nicht, aber sie kennen ihn.
event-sees_hitberon = **{ $seats }** ist Hitberon und kennt dich nicht.
tip-evil-hitberon = Deine Verbündeten kennen dich, aber du sie nicht. Achte darauf, wer dich in Teams holt.

word-wraith = Phantom
about-wraith = Das Phantom ist Böse, sieht niemanden und bleibt den anderen Bösen verborgen.
    .if-merlin = Auch Merlin sieht es nicht.
    .if-loyalty = Eine Gesinnungsprüfung zeigt es als Böse.
    .short = Sieht niemanden und bleibt allen verborgen.
tip-evil-wraith = Niemand sieht dich, nicht mal deine Verbündeten. Gewinne Vertrauen und erkenne sie an ihren Stimmen.

word-sire_of_the_sea = Herr vom Meer
word-had_sire = Hatte den Herrn
about-sire_of_the_sea = Nach Quest 2, 3 und 4, solange das Spiel offen ist: Wer den Herrn vom Meer hat, wählt eine Person, die ihn noch nie hatte. Diese erfährt heimlich, ob die wählende Person Gut oder Böse ist, und bekommt ihn. Wer geprüft hat, darf darüber alles behaupten.
    .if-troublemaker = { about-loyalty.if-troublemaker }
    .if-trickster = { about-loyalty.if-trickster }
    .short = Wer ihn hat, zeigt nach Quest 2, 3 und 4 jemandem die eigene Gesinnung.
prompt-sire =
    ### ⛵ Der Herr vom Meer
    { $asked }, wähle eine Person, die ihn noch nie hatte. Sie erfährt heimlich **deine** Gesinnung und bekommt ihn.
    .confirm = **{ $picks }** deine Gesinnung zeigen?
event-sire_placed = ⛵ **{ $actor }** hat den Herrn vom Meer und zeigt nach Quest 2 jemandem die eigene Gesinnung.
event-sire_passed = ⛵ Der Herr vom Meer geht von { $actor } an **{ $seats }**.
