### Model-translated from English; not checked by a native speaker.

refusal-game_over = La partie est terminée.
refusal-not_your_turn = Ce n’est pas à toi de jouer ce coup.
refusal-wrong_move = La partie attend le coup « { $expected } », pas « { $text } ».
refusal-pick_count =
    { $count ->
        [one] Fais un seul choix.
       *[other] Fais exactement { $count } choix, tous différents.
    }
refusal-not_for_you = Tu ne peux pas choisir ça maintenant : tout le monde voit les mêmes choix, pour ne dévoiler personne. **Mon rôle** dit ce que ton personnage peut faire.
refusal-not_offered = « { $text } » ne fait pas partie des choix.
refusal-bad_claim = Cette déclaration demande un autre joueur, et un camp : Bien ou Mal.

refusal-barred =
    🚫 { $reason }
    -# Ça n’a pas compté, choisis de nouveau. Tout le monde voit les mêmes choix, pour ne dévoiler personne.
why = Tu ne peux pas choisir ça maintenant. **Mon rôle** dit ce que ton personnage peut faire.
why-yourself = Tu ne peux pas te choisir toi-même.
why-not_own = La carte { $pick } n’est pas à toi. Qui peut la jouer : { $owners }.
why-side =
    { $count ->
        [one] Tu sers le { $side }, donc tu dois jouer { $legal }.
       *[other] Tu sers le { $side }, donc tu peux seulement jouer { $legal }.
    }
why-character =
    { $count ->
        [one] Ton personnage doit jouer { $legal } à chaque quête.
       *[other] Ton personnage peut seulement jouer { $legal }.
    }
why-spent = Tu n’as plus de carte { $pick } à jouer.
why-watched = Tu es sous surveillance, donc tu ne peux pas jouer { $pick } à cette quête.
why-brute = Tu es la Brute, donc tu dois jouer Succès aux quêtes 4 et 5.
why-lancelot = Tu es le Lancelot qui sert le Mal en ce moment, donc tu dois jouer Échec.
why-side_shows = Tu sers le { $side }, donc tu dois montrer le { $legal }.
why-character_shows = Ton personnage doit montrer le { $legal } à chaque test.
why-cannot_betray = Ton personnage ne peut pas trahir une quête, donc tu dois passer.

refusal-too_many = À { $players } joueurs, le { $side } a { $seats } places, mais { $count } personnages.
refusal-twice = { $words } : un seul exemplaire par partie.
refusal-wrong_table = { $words } : ne se joue pas à { $players } joueurs.
refusal-needs = { $words } : impossible à jouer sans { $needed }.
refusal-assassin_without_target = Il faut une cible à l’Assassin : Merlin, les Messagers ou les Amants.
refusal-plain_minion = Sans { $without }, { $words } n’est qu’un simple Sbire.
refusal-percival_unopposed = À cinq joueurs, Perceval avantage beaucoup le Bien. Ajoute Morgane ou Mordred.
refusal-only_one = { $words } : pas les deux dans une même partie.
refusal-nobody_to_see = { $words } ne se joue qu’avec quelqu’un à voir.
refusal-no_target = Les règles étendues demandent Merlin ou les Amants.
refusal-best_without_merlin = { $words } : plutôt pour les parties sans Merlin.
refusal-nothing_checks = { $words } : sans effet si rien ne teste la loyauté. Ajoute la Dame du Lac, l’Arbitre de la Pluie, le Clerc ou, dès sept joueurs, les cartes Complot.
refusal-small_table = Mieux à { $players } joueurs ou plus : { $words }.

refusal-no_table = Il n’y a pas de partie dans ce salon. Ouvres-en une avec `/avalon new`.
refusal-channel_taken = Ce salon a déjà une table. `/avalon status` la ramène en bas ; pour une deuxième partie, utilise un fil ou un autre salon.
refusal-unknown_table = Je n’ai aucune trace de cette partie. Ouvres-en une nouvelle avec `/avalon new`.
refusal-unreadable_table = Je n’arrive pas à lire la sauvegarde de cette partie. Quelqu’un qui a la permission Gérer les messages peut libérer le salon avec `/avalon end`.
refusal-table_over = Cette table est fermée. Ouvres-en une nouvelle avec `/avalon new`.
refusal-already_started = Cette partie a déjà commencé.
refusal-not_started = La partie n’a pas encore commencé, donc personne n’a de rôle.
refusal-host_only = Pour ça, il faut être l’hôte ou avoir la permission Gérer les messages.
refusal-already_seated = Tu as déjà une place.
refusal-table_full = La table est pleine : on joue à dix au maximum.
refusal-no_computer = Il n’y a pas d’IA à cette table.
refusal-which_player = Je ne sais pas de quel joueur tu parles. Choisis-le dans la liste qui s’affiche quand tu tapes.
refusal-not_in_lobby = Tu n’as pas de place dans ce lobby.
refusal-too_few =
    { $missing ->
        [one] Avalon se joue au moins à cinq : il manque un joueur, mais une IA peut prendre la place.
       *[other] Avalon se joue au moins à cinq : il manque { $missing } joueurs, mais des IA peuvent prendre les places.
    }
refusal-spectator = Tu ne joues pas dans cette partie, mais tu peux la regarder.
refusal-prompt_closed = Ce coup est terminé, ton clic n’a donc pas compté. `/avalon status` montre où en est la partie.
refusal-may_not_end = Pour arrêter la partie, il faut être l’hôte ou avoir la permission Gérer les messages.
refusal-not_a_server = Les parties se jouent dans un salon d’un serveur qui m’a ajouté.
refusal-unknown_control = Je ne connais pas ce bouton ou ce menu. `/avalon status` montre la table telle qu’elle est.
refusal-claimed_already = Tu l’as déjà dit.
refusal-too_many_claims = Tu as déjà donné { $most } fois le camp d’un joueur à cette quête. Dis le reste dans le chat.
refusal-nothing_to_export = Aucune partie n’a encore été jouée jusqu’au bout dans ce salon.
refusal-too_fast = Trop de clics et de commandes à la fois : cette action **n’a pas compté**. Attends quelques secondes.
refusal-too_many_tables = Ce serveur a déjà { $most } tables ouvertes, c’est ma limite. Il faut d’abord en finir ou en arrêter une.
refusal-too_many_lobbies = Tu es déjà l’hôte de { $most } lobbys, c’est ma limite. Il faut d’abord en lancer ou en quitter un.
refusal-restarting = Je redémarre, ça n’a donc pas compté. Réessaie dans un instant ; la partie est sauvegardée.
refusal-not_saved = Je n’ai pas pu sauvegarder, donc ça **n’a pas compté**. Réessaie.
refusal-internal = Un problème est survenu de mon côté. `/avalon status` montre où en est la partie ; réessaie.
refusal-no_database_now = Ma base de données ne fonctionne pas pour le moment, donc rien n’a changé. Les parties sont sauvegardées. Si ça dure, préviens la personne qui m’héberge.
slow-answer = ⏳ Ça prend trop de temps, et ce n’est pas encore confirmé. Ma réponse suivra.
