### Model-translated from English; not checked by a native speaker.

prompt-propose =
    ### Quête { $quest } : il faut { $count } joueurs
    👑 { $asked }, choisis l’équipe. Tu peux en faire partie.
    .if-no_fifth_vote =
        { $proposal ->
            [5] **Ton équipe part sans vote.**
           *[other] {""}
        }
    .confirm = Proposer **{ $picks }** pour la quête { $quest } ?
    .receipt = Tu as proposé { $picks }.
prompt-vote =
    ### Vote, quête { $quest } : { $team }{ $key ->
        [charge] {"\u000A"}Chargez ! À voter en premier, à découvert : { $asked }.
       *[other] {""}
    }
    .confirm = ⚠️ C’est la cinquième proposition : si elle est rejetée, **le Mal gagne la partie**. Voter Contre quand même ?
    .receipt = Ton vote : **{ $picks }**
prompt-card =
    ### La quête { $quest } est en cours
    Chaque membre de l’équipe joue sa carte en secret.
    .receipt = Ta carte : { $picks }
prompt-assassinate =
    ### 🗡️ L’assassinat
    Le Mal se concerte. Le Bien se tait.
    { $asked }, tu tiens la dague : désigne **{ $about }** pour gagner.
    .confirm = Désigner **{ $picks }** comme { $about } ? Cela termine la partie.
    .receipt = Tu as désigné { $picks }.
    .consequence = Envoyer termine la partie.
prompt-aim =
    ### 🗡️ L’assassinat
    Le Mal se concerte. Le Bien se tait.
    { $asked }, tu tiens la dague : annonce d’abord ta cible.
    .confirm = Viser **{ $picks }** ? Tu ne pourras plus changer d’avis.
    .form = Choisir une cible
    .messengers = Les Messagers du Bien
    .lovers = Les Amants
prompt-recruit =
    ### 🗡️ Le recrutement
    Le Mal se concerte. Le Bien se tait.
    { $asked }, tu tiens la dague : trouve le **Serviteur douteux**. Si tu vois juste, il passe au Mal et prend la dague.
    .confirm = Désigner **{ $picks }** comme le Serviteur douteux ?
prompt-lady =
    ### 🌊 { $key ->
        [lady_of_the_sea] La Dame de la Mer
       *[other] La Dame du Lac
    }
    { $asked }, choisis un joueur qui ne l’a jamais eue. Tu apprends son camp en secret{ $key ->
        [lady_of_the_sea] , et son personnage s’il sert le Mal
       *[other] {""}
    }, puis il reçoit la Dame.
    .confirm = Tester **{ $picks }** ?
prompt-ref =
    ### 🌧️ L’Arbitre de la Pluie
    { $asked }, choisis un joueur qui ne l’a jamais eu. Tu apprends son camp en secret, puis il reçoit l’Arbitre.
    .confirm = Tester **{ $picks }** ?
prompt-give_excalibur =
    ### ⚔️ Excalibur
    { $asked }, ton équipe : { $team }. Confie Excalibur à un membre autre que toi. Il pourra inverser la carte d’un coéquipier.
    .confirm = Confier Excalibur à **{ $picks }** ?
prompt-use_excalibur =
    ### ⚔️ Excalibur
    { $asked }, tu peux inverser la carte d’un coéquipier. { $successes } { $kinds ->
        [one] devient
       *[other] deviennent
    } Échec, et toute autre carte devient Succès. Personne d’autre que toi ne voit ce qu’elle était.
    .confirm = Inverser la carte jouée par **{ $picks }** ?
prompt-watch =
    ### 👁️ Surveillance
    { $asked }, mets un membre sous surveillance. Un Rebelle surveillé ne peut pas jouer de carte rebelle à cette quête.
    .confirm = Mettre **{ $picks }** sous surveillance ?
prompt-trap =
    ### 🪤 Le piège
    { $asked }, choisis la carte d’un membre. Tu la vois en secret, et elle ne compte pas.
    .confirm = Piéger la carte jouée par **{ $picks }** ?
prompt-next_plot =
    ### 📜 Cartes Complot
    { $asked }, quelle carte donnes-tu maintenant ?
    { $explained }
prompt-give_plot =
    ### 📜 { $about }
    { $asked }, donne cette carte à un autre joueur.
    { $explained }
    .confirm = Donner « { $about } » à **{ $picks }** ?
prompt-check_neighbour =
    ### 📜 Est-ce toi ?
    { $asked }, choisis un de tes voisins. Tu apprends son camp en secret.
    .confirm = Tester **{ $picks }** ?
prompt-show_to =
    ### 📜 Montre ton vrai visage
    { $asked }, choisis un joueur. Il apprend ton camp en secret.
    .confirm = Montrer ton camp à **{ $picks }** ?
prompt-restore_from =
    ### 📜 Lave ton honneur
    { $asked }, choisis à qui prendre une carte Complot.
    .confirm = Prendre une carte à **{ $picks }** ?
prompt-restore_card =
    ### 📜 Lave ton honneur
    { $asked }, laquelle de ses cartes prends-tu ?
    { $explained }
prompt-lead_to_victory =
    ### 📜 Vers la victoire
    { $asked }, tu peux utiliser ta carte pour remplacer { $leader } comme Chef, ou passer et la garder.
    .play = Devenir Chef
prompt-king_returns =
    ### 📜 Le Retour du roi
    { $asked }, tu peux utiliser ta carte pour renverser l’équipe ({ $team }), ou passer et la garder. { $proposal ->
        [5] Ce serait le cinquième rejet : **le Mal gagnerait.**
       *[other] Cela compte comme un rejet.
    }
    .play = Renverser l’équipe
    .confirm = Renverser cette équipe ?
prompt-we_found_you =
    ### 📜 On te tient
    { $asked }, tu peux utiliser ta carte pour faire jouer un membre face visible, ou passer et la garder.
    .confirm = Faire jouer **{ $picks }** face visible ?
prompt-ambush =
    ### 📜 Embuscade
    { $asked }, tu peux utiliser ta carte pour regarder en secret une carte jouée, ou passer et la garder.
    .confirm = Regarder la carte jouée par **{ $picks }** ?
prompt-betray =
    ### 🐍 Trahison ?
    La quête 4 est sur le point de réussir. { $asked } :
    .if-oberon-and-agravaine = Obéron ou Agravain
    .if-oberon-and-not-agravaine = Obéron
    .if-not-oberon = Agravain
    .always = peut maintenant se dévoiler et la faire échouer. Tous les autres doivent passer.
    .play = Trahir
prompt-redeem =
    ### 🌅 Rédemption
    Trois quêtes ont échoué, mais **Arthur** est à cette table. Place à la discussion. Il peut ensuite se dévoiler et désigner les { $count } joueurs du Mal, ou passer. S’il ne fait aucune erreur, le Bien est sauvé, mais doit encore affronter la dague.
    .confirm = Te dévoiler comme Arthur, et désigner **{ $picks }** comme joueurs du Mal ?
    .confirm-pass = Garder le silence ? Le Mal gagne aussitôt.

explained = -# **{ $word }** · { $short }
covert-checker = le Clerc
pick-players =
    { $count ->
        [one] Choisir un joueur
       *[other] Choisir { $count } joueurs
    }
answers-in = Réponses : { $count } sur { $total }
receipt = Ton choix : { $picks }
receipt-may-change = -# Tu peux changer d’avis tant que tout le monde n’a pas répondu.

event-proposed =
    {"**"}Quête { $quest } · proposition { $proposal } sur 5**
    👑 { $actor } a choisi une équipe.
event-voted =
    { $actor } a proposé { $team } : **équipe { $words } { $for }–{ $against }**
    ✅ { $ayes }
    ❌ { $nays }
event-sent_unvoted = 🔨 Quatre équipes ont été rejetées, donc celle-ci **part sans vote** : { $seats }.
event-rode_out = 🐎 { $seats } ont pris la route.
event-cards_shown = 🎴 { $words }
event-counted_as_fail = 🎴 { $words } compte comme un Échec.
event-too_few_fails = ⚖️ Un Échec ne suffit pas : il en faut deux à cette quête.
event-settled =
    { $key ->
        [success] 🏆 **La quête { $quest } a réussi.**
       *[fail] 💀 **La quête { $quest } a échoué.**
    }
event-struck = 🗡️ { $actor } a désigné **{ $seats }** comme { $words }.
event-checked = 🔍 { $actor } a testé **{ $seats }** et vu son camp, et peut dire la vérité ou non.
event-checked_covertly = 🔍 Le Clerc, qui reste anonyme, a testé **{ $seats }** et vu son camp.
event-revealer_shown = 🎭 Deux quêtes ont échoué, le Révélateur est donc démasqué : **{ $actor }** sert le Mal.
event-recruited = 🗡️ { $actor } a vu juste : **{ $seats }** est le Serviteur douteux, passe au Mal et prend la dague.
event-not_recruited = 🗡️ { $actor } a fait erreur : **{ $seats }** n’est pas le Serviteur douteux.
event-allegiance_laid_out = 🔄 Les cartes Allégeance des quêtes 1 à 5 : { $words }.
event-allegiance =
    { $key ->
        [switch] 🔄 Allégeance de la quête { $quest } : **Échange**. Les Lancelots changent de camp.
       *[no_change] 🔄 Allégeance de la quête { $quest } : Statu quo. Les Lancelots gardent leur camp.
    }
event-watched = 👁️ { $actor } a mis **{ $seats }** sous surveillance : pas de carte rebelle de sa part à cette quête.
event-magic_turned = ✨ La Magie inverse le résultat.
event-magic_cancelled = ✨ Les deux cartes Magie s’annulent.
event-backup =
    { $key ->
        [good] 📯 Les Messages du Bien amènent des renforts : un Échec est retiré.
       *[evil] 📯 Les Messages du Mal amènent des renforts : un Échec est ajouté.
    }
event-backup_unused =
    { $key ->
        [good] 📯 Les renforts du Bien ne servent pas : un Échec de moins ne l’aiderait pas.
       *[evil] 📯 Les renforts du Mal ne servent pas : un Échec de plus ne l’aiderait pas.
    }
event-backups_cancelled = 📯 Les deux camps ont envoyé assez de Messages : leurs renforts s’annulent.
event-lady_placed = 🌊 **{ $actor }** a la Dame du Lac, et testera la loyauté d’un joueur après la quête 2.
event-lady_passed = 🌊 { $actor } passe la Dame du Lac à **{ $seats }**.
event-sea_placed = 🌊 **{ $actor }** a la Dame de la Mer, et testera un joueur après la quête 2.
event-sea_passed = 🌊 { $actor } passe la Dame de la Mer à **{ $seats }**.
event-ref_placed = 🌧️ **{ $actor }** a l’Arbitre de la Pluie, et testera la loyauté d’un joueur quand une quête échouera.
event-ref_passed = 🌧️ { $actor } passe l’Arbitre de la Pluie à **{ $seats }**.
event-excalibur_given = ⚔️ { $actor } a confié Excalibur à **{ $seats }**.
event-excalibur_used = ⚔️ Avec Excalibur, { $actor } a inversé la carte jouée par **{ $seats }**.
event-trapped = 🪤 { $actor } a vu et écarté la carte jouée par **{ $seats }**.
event-plots_drawn = 📜 { $actor } a des cartes Complot à distribuer : { $words }
event-plot_given = 📜 { $actor } a donné **{ $words }** à **{ $seats }**.
event-plot_taken = 📜 { $actor } a pris **{ $words }** à { $seats }.
event-nothing_to_restore = 📜 { $actor } ne prend rien : personne d’autre n’a de carte Complot.
event-lead_seized = 👑 **{ $actor }** a joué « Vers la victoire », et remplace { $seats } comme Chef.
event-voted_openly = 📜 Chargez ! { $actor } vote à découvert : **{ $words }**.
event-overturned = 📜 { $actor } a joué « Le Retour du roi » : **l’équipe est renversée**, ce qui compte comme un rejet.
event-found = 📜 { $actor } a joué « On te tient » : **{ $seats }** doit jouer face visible.
event-played_face_up = 📜 { $actor } a joué **{ $words }** face visible.
event-ambushed = 📜 { $actor } a utilisé « Embuscade », et vu la carte jouée par **{ $seats }**.
event-reversed = 🔃 Le Revirement inverse le résultat.
event-reversal_idle = 🔃 Sans Échec, le Revirement ne fait rien à cette quête.
event-betrayed = 🐍 **{ $actor }** est **{ $words }**, et trahit la quête.
event-arthur_silent = 🌅 Arthur a gardé le silence.
event-redeemed = 🌅 **{ $actor }** se dévoile comme Arthur et désigne { $seats }. **Aucune erreur :** le Bien est sauvé.
event-not_redeemed = 🌅 **{ $actor }** se dévoile comme Arthur et désigne { $seats }. C’est faux.

event-sees_evil =
    { $count ->
        [0] Tu ne vois aucun autre joueur du Mal.
       *[other] Avec toi dans le camp du Mal : **{ $seats }**.
    }
event-sees_merlin =
    { $count ->
        [0] Tu ne vois aucun joueur du Mal : tous sont invisibles pour toi.
       *[other] Tu vois dans le camp du Mal : **{ $seats }**.
    }
event-sees_percival = Tu vois sous les traits de Merlin : **{ $seats }**.
event-sees_lancelot = L’autre Lancelot est **{ $seats }**.
event-sees_evil_lancelot = **{ $seats }** commence comme Mauvais Lancelot, ne te connaît pas, et peut changer de camp.
event-sees_junior = Le Messager cadet est **{ $seats }**.
event-sees_dagger = **{ $seats }** a reçu la dague.
event-sees_lover = Ton grand amour est **{ $seats }**.
event-sees_guinevere = Tu vois comme Arthur ou Mauvais Lancelot : **{ $seats }**.
event-sees_character = **{ $seats }** est { $words }.
event-knows_good = Les autres personnages du Bien : **{ $words }**.
event-knows_targets = La dague peut trouver : **{ $words }**.
event-saw_loyalty = Quête { $quest } : { $seats } t’a montré le camp du **{ $words }**.
event-saw_loyalty_covertly = Le premier Chef, { $seats }, t’a montré le camp du **{ $words }**.
event-sea_showed = La Dame de la Mer te révèle, pour { $seats } : **{ $words }**.
event-saw_card = Quête { $quest } : { $seats } avait pour carte **{ $words }**.
event-changed_side = Quête { $quest } : tu as changé de camp, et tu sers désormais le **{ $words }**.
event-holds_dagger = Tu tiens la dague.
event-played = Tu as joué { $words } à la quête { $quest }.
event-no_news = Rien de neuf pour toi. Tout le monde a reçu un message, pour qu’aucun téléphone ne révèle un secret.

two-fails = (2 Échecs)
status-rejections = -# Équipes rejetées : { $count } sur { $votes }
status-leaders = -# Chef : { $leader }{ $left ->
        [0] {""}
       *[other] , puis { $following } (5e)
    }
status-next-leader = -# Prochain Chef : { $next }
status-team = -# Dans l’équipe : { $team }
status-token = { $token } : { $holders }
status-quest-tokens = Quête { $quest } : { $tokens }
status-allegiance = Allégeance, par quête : { $cards }
status-to-give = Reste à distribuer : { $tokens }
status-fifth =
    { $votes ->
        [4] -# ⚠️ **5e proposition : l’équipe part sans vote.**
       *[other] -# ⚠️ **5e équipe : rejetée, le Mal gagne.**
    }

prompt-show_loyalty =
    ### 🔍 Test de loyauté
    { $asked }, { $checker } te teste, et sera la seule personne à voir le camp sur lequel tu appuies.
    .if-trickster = Seul le Filou peut mentir.
    .if-troublemaker = Le Trublion doit appuyer sur Mal.
    .receipt = Tu as montré : { $picks }
