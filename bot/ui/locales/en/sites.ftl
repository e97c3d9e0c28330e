### Hitberon, the Wraith and the Sire of the Sea.

word-hitberon = Hitberon
about-hitberon = Hitberon is Evil, and sees nobody. The Evil players who know each other see him, and know that he is Hitberon.
    .if-merlin = Merlin sees him as Evil.
    .short = Does not know Evil, but is known to them.
event-sees_hitberon = **{ $seats }** is Hitberon, and does not know you.
tip-evil-hitberon = Your allies know you, but you don’t know them. Watch who puts you on teams.

word-wraith = Wraith
about-wraith = The Wraith is Evil, sees nobody, and is hidden from the other Evil players.
    .if-merlin = Merlin does not see them either.
    .if-loyalty = A loyalty check shows them as Evil.
    .short = Sees nobody, and is hidden from everybody.
tip-evil-wraith = Nobody sees you, not even your allies. Earn trust, and work out from the votes who they are.

word-sire_of_the_sea = Sire of the Sea
word-had_sire = Had the Sire before
about-sire_of_the_sea = After quests 2, 3 and 4, while the game is undecided, the Sire’s holder picks a player who has never held him. That player secretly learns whether the holder is Good or Evil, and takes him. The checker may say anything about what they saw.
    .if-troublemaker = { about-loyalty.if-troublemaker }
    .if-trickster = { about-loyalty.if-trickster }
    .short = After quests 2, 3 and 4, his holder shows their loyalty to a player.
prompt-sire =
    ### ⛵ The Sire of the Sea
    { $asked }, pick a player who has never held him. They learn **your** loyalty in secret, and he passes to them.
    .confirm = Show your loyalty to **{ $picks }**?
event-sire_placed = ⛵ **{ $actor }** holds the Sire of the Sea, and shows their loyalty to a player after quest 2.
event-sire_passed = ⛵ The Sire of the Sea passes from { $actor } to **{ $seats }**.
