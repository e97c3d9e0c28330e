### Model-translated from English; not checked by a native speaker.

word-hitberon = Hitberon
about-hitberon = Hitberon sert le Mal, et ne voit personne. Les membres du Mal qui se connaissent le voient, et savent que c’est Hitberon.
    .if-merlin = Merlin le voit dans le camp du Mal.
    .short = Ne connaît pas son camp, le Mal, qui pourtant le connaît.
event-sees_hitberon = **{ $seats }** est Hitberon, et ne te connaît pas.
tip-evil-hitberon = Ton camp te connaît, mais tu ne sais pas qui en fait partie. Observe qui te met dans les équipes.

word-wraith = Spectre
about-wraith = Le Spectre sert le Mal, ne voit personne, et reste invisible pour les autres membres du Mal.
    .if-merlin = Merlin ne le voit pas non plus.
    .if-loyalty = À un test de loyauté, il montre le Mal.
    .short = Ne voit personne, et personne ne le voit.
tip-evil-wraith = Personne ne te voit, pas même ton camp. Gagne la confiance de la table, et repère ton camp à ses votes.

word-sire_of_the_sea = Sire de la Mer
word-had_sire = A déjà eu le Sire
about-sire_of_the_sea = Après les quêtes 2, 3 et 4, tant que rien n’est décidé, qui a le Sire choisit une personne qui ne l’a jamais eu. Celle-ci apprend en secret si la personne qui l’a choisie sert le Bien ou le Mal, puis reçoit le Sire. Elle peut raconter ce qu’elle veut sur ce qu’elle a vu.
    .if-troublemaker = { about-loyalty.if-troublemaker }
    .if-trickster = { about-loyalty.if-trickster }
    .short = Après les quêtes 2, 3 et 4, la personne qui a le Sire montre son camp à une autre.
prompt-sire =
    ### ⛵ Le Sire de la Mer
    { $asked }, choisis une personne qui ne l’a jamais eu. Elle apprend **ton** camp en secret, puis reçoit le Sire.
    .confirm = Montrer ton camp à **{ $picks }** ?
event-sire_placed = ⛵ **{ $actor }** a le Sire de la Mer, et montrera son camp à quelqu’un après la quête 2.
event-sire_passed = ⛵ { $actor } passe le Sire de la Mer à **{ $seats }**.
