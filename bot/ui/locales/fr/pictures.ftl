### Model-translated from English; not checked by a native speaker.

picture-title =
    { $stage ->
        [between] Après la quête { $quest }
        [decided] Ultime chance
       *[other] Quête { $quest }
    }
picture-subtitle =
    { $stage ->
        [proposing] Rejets : { $rejections } sur { $votes }
        [riding] Équipe en route
       *[other] Bien { $successes }, Mal { $failures }
    }
picture-task =
    { $fails ->
        [1] Équipe de { $size }
       *[other] Équipe de { $size } · { $fails } Échecs
    }
picture-leader = Chef
picture-team = Équipe
picture-fifth =
    { $votes ->
        [4] 5e proposition (sans vote)
       *[other] 5e proposition
    }
picture-unvoted = Sans vote
picture-fails = Échecs
picture-rode = En quête
picture-proposed = Proposé
picture-rejected = Équipe rejetée
picture-undecided = En suspens
picture-result =
    { $result ->
        [success] Quête réussie
       *[fail] Quête ratée
    }
picture-computer = IA
picture-numbers = 2.3 = quête 2, proposition 3
picture-suspicion = Soupçons sur chaque joueur, par quête
picture-you = Ton personnage
picture-side =
    { $side ->
        [good] Dans le camp du Bien
       *[evil] Dans le camp du Mal
    }
picture-won =
    { $side ->
        [good] Le Bien gagne
       *[evil] Le Mal gagne
    }
picture-won-alone = { $name } gagne en solo
picture-good-players = Bien
picture-evil-players = Mal
picture-no-result = Sans résultat

picture-alt-ahead = À partir de la quête { $quest } : { $tasks }.
picture-alt-ridden =
    Quête { $quest } { $result ->
        [success] réussie
       *[fail] ratée
    } { $fails ->
        [0] sans Échec
        [one] avec { $fails } Échec
       *[other] avec { $fails } Échecs
    } : { $team }.
picture-alt-token =
    { $quest ->
        [0] { $token } : à donner.
       *[other] { $token } : sur la quête { $quest }.
    }
picture-alt-vote = Proposition { $number }, par { $leader } : { $team }. Pour : { $ayes }.
picture-alt-unvoted = Proposition { $number }, par { $leader } : { $team }. L’équipe part sans vote.
picture-record = Une grille de toutes les propositions, avec Chef, équipe, votes et résultat. Le Journal dit la même chose en toutes lettres.
picture-chart = Les soupçons sur chaque joueur au fil de la partie. À la fin : { $ends }.

picture-turned = Résultat inversé
picture-switched = A changé de camp
picture-new-player = Place reprise ici
