### Model-translated from English; not checked by a native speaker.

role-title = ## Tu es : { $character }
role-side = Ton camp : { $side }
role-side-changed = Ton camp : { $side } (au départ : { $dealt })
role-knows = **Ce que tu sais**
role-knows-nothing = Rien de plus que les autres.
role-holds = **Ce que tu as en main**
role-token =
    { $count ->
        [one] - **{ $name }** · { $short }
       *[other] - **{ $name }** ×{ $count } · { $short }
    }
role-uses = - **{ $name }** · Il t’en reste { $left } sur { $uses }.
role-dagger = - **La dague** · À la fin, à toi de désigner { $targets }.
role-goal = **Ton objectif**
role-fail-custom = -# Pour éviter les doubles Échecs, une IA du Mal laisse l’Échec au premier membre de l’équipe qui sert le Mal, dans l’ordre des places à partir du Chef.
role-never-show = -# 🤫 Dis ce que tu veux, mais ne montre et ne transfère jamais ce message.

goal-good = Fais réussir trois quêtes.
    .if-dagger = Il faudra ensuite échapper à la dague du Mal.
    .if-good_rogue = Si le Rebelle du Bien gagne seul, tu perds.
goal-evil =
    .if-not-no_fifth_vote = Fais échouer trois quêtes, ou fais rejeter cinq équipes de suite.
    .if-no_fifth_vote = Fais échouer trois quêtes.
    .if-dagger = Si le Bien remporte trois quêtes, il reste la dague au Mal.
    .if-evil_rogue = Si le Rebelle du Mal gagne seul, tu perds.
goal-good-last = Les quêtes sont terminées. Le Bien gagne si la dague manque sa cible, alors ne dis rien.
goal-evil-last = Les quêtes sont terminées. Le Mal ne gagne que si la dague désigne { $targets }.
goal-good_rogue = Gagne en solo : joue Succès rebelle sur la troisième quête réussie, et sur n’importe quelle quête précédente. Toute autre victoire du Bien n’est qu’une victoire partielle.
goal-evil_rogue = Gagne en solo : joue Échec rebelle sur la troisième quête ratée, et sur n’importe quelle quête précédente. Toute autre victoire du Mal n’est qu’une victoire partielle.
