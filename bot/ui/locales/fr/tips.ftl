### Model-translated from English; not checked by a native speaker.

tip-on-role =
    💡 **Astuce** : { $tip }
    -# `/avalon prefs` permet de couper les astuces.
tip-on-form = 💡 { $tip }
tip-on-receipt =
    💡 { $tip }
    -# **Mon rôle** a une astuce pour ton personnage.

tip-move = Un doute sur ce coup ? **Aide** explique tout ce qui est en jeu.
    .propose =
        { $quest ->
            [1] Rien n’est encore prouvé, donc la plupart des Chefs se choisissent. Explique tes autres choix.
           *[other] Pars d’une équipe qui a réussi, et prépare-toi à justifier tout membre d’une équipe qui a échoué.
        }
    .vote =
        { $quest ->
            [1] Rejeter est normal : on change juste de Chef. { $votes ->
                [4] Mais la cinquième équipe part sans vote.
               *[other] Mais si la cinquième proposition est rejetée, le Mal gagne.
            }
            [2] Les votes sont affichés avec les noms. Si quelqu’un approuve une équipe sans en être, demande pourquoi.
           *[other] Regarde qui a approuvé les équipes qui ont échoué : tous les votes sont dans le **Journal**.
        }
    .fifth = Si cette équipe est rejetée, le Mal gagne. Le Bien approuve donc la cinquième proposition, quelle qu’elle soit.
    .card = La table apprend quelles cartes ont été jouées, pas par qui. Une quête réussie n’innocente pas son équipe.
    .assassinate =
        { $key ->
            [merlin] Écoute d’abord tes alliés. Qui a eu raison trop souvent, et trop tôt ?
           *[other] Écoute d’abord tes alliés, et relis le **Journal** avec eux. Tu n’as qu’un essai.
        }

tip-good = Observe qui propose et approuve les équipes qui échouent, et donne ton avis. Le silence aide le Mal.
    .propose = Choisis-toi, puisque tu sais que tu sers le Bien, puis les joueurs à qui tu te fies le plus.
    .vote = Rejette une équipe dont tu doutes. Plus une équipe sans toi est grande, plus le Mal risque d’y être.
    .fifth = Vote Pour, quelle que soit l’équipe. Si elle est rejetée, tu perds aussitôt.
    .card =
        { $choices ->
            [1] Tu n’as qu’une carte à jouer. Si la quête échoue, regarde de près le reste de l’équipe.
           *[other] Ton camp a besoin que cette quête réussisse. Lis bien l’effet d’une carte spéciale avant de la jouer.
        }
    .assassinate = Ne dis rien, et reste impassible. Tout ce que tu dis maintenant aide le Mal.
tip-evil = Parle et vote comme un joueur du Bien. Entre dans les équipes, et ne défends pas trop tes alliés.
    .propose = Un seul membre du Mal suffit en général. Complète avec des joueurs à qui la table se fie.
    .vote = Ton vote est affiché avec ton nom : prépare une raison qu’un joueur du Bien pourrait donner.
    .fifth = Si cette équipe est rejetée, tu gagnes. Mais le Bien va l’approuver, et voter Contre te démasque.
    .card =
        { $choices ->
            [1] Tu n’as qu’une carte à jouer. Réfléchis déjà à ce que tu diras devant le résultat.
           *[other] Une quête ratée rend toute l’équipe suspecte. En petite équipe, ou avec un allié, un Succès peut inspirer confiance.
        }
    .assassinate =
        { $key ->
            [merlin] Repense à la partie : qui a écarté le Mal des équipes sans bonne raison ? Dis-le à ton camp.
           *[other] Repense à qui a joué quoi et à qui s’est fié à qui, et dis-le à ton camp.
        }
tip-good-servant =
    { $merlin ->
        [yes] Tu ne sais rien, donc tu peux parler librement. Aie de l’assurance : le Mal te prendra peut-être pour quelqu’un qui sait.
       *[no] { tip-good }
    }
tip-good-merlin = Suggère, n’affirme pas. Si tu as trop souvent raison, le Mal saura où planter la dague.
    .propose = Choisis une équipe saine si tu peux la justifier par ce que tout le monde a vu.
    .vote = Des votes parfaits te démasquent. Au début, approuve parfois une mauvaise équipe.
    .card = Joue Succès. Si la quête échoue, laisse quelqu’un d’autre accuser le coupable en premier.
tip-good-percival = Observe les votes de ceux que tu vois avant de te fier à l’un d’eux. Puis ose, pour que le Mal te prenne pour Merlin.
    .vote = Quand tu penses savoir qui est Merlin, vote comme lui, et argumente à sa place.
tip-good-cleric = Garde ce que tu sais pour le bon moment. N’importe qui peut se dire Clerc, alors attends-toi à des doutes.
tip-good-troublemaker = Un test de loyauté te montre dans le camp du Mal. Qui le dit est peut-être sincère : n’en fais pas d’office un ennemi.
tip-good-good_sorcerer = La Magie ruine une quête gagnée. Ne la joue que si tu as de bonnes raisons de croire que la quête va échouer.
tip-evil-assassin = Guette toute la partie qui en sait trop. Si le Bien remporte trois quêtes, ça peut encore te faire gagner.
tip-evil-morgana =
    { $percival ->
        [yes] Perceval peut te prendre pour Merlin. Fais comme si tu savais qui sert le Mal, et que tu le cachais.
       *[no] { tip-evil }
    }
tip-evil-mordred =
    { $merlin ->
        [yes] Merlin ne te voit pas : tu es la meilleure chance du Mal d’entrer dans une équipe. Gagne vite la confiance.
       *[no] { tip-evil }
    }
tip-evil-oberon = Tes alliés ne te connaissent pas. Repère-les à leurs votes, sinon deux Échecs risquent de tomber sur la même quête.
tip-evil-oberon-extended = Tu vois tes alliés, mais la plupart ne te voient pas. En quête avec l’un d’eux, attends-toi à son Échec.
tip-evil-lunatic = Tu dois jouer Échec à chacune de tes quêtes. Ça se voit moins dans les grandes équipes.
tip-evil-brute = Tu ne peux faire échouer que les trois premières quêtes, alors entre vite dans une équipe.
tip-evil-revealer = La deuxième quête ratée te démasque. D’ici là, ne soutiens pas tes alliés ouvertement.
tip-evil-evil_sorcerer = La Magie inverse un résultat. À côté d’un allié qui joue Échec, elle sauverait la quête.
