### Model-translated from English; not checked by a native speaker.

minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
settings-pace = Rythme
status-deadline = ⏰ Fin du délai { $when }
status-paused = ⏸️ **En pause.** Pour reprendre, ouvre Plus.
dm-summary = **Depuis ton dernier coup**

more-title = -# Hôte : { $host } · Rythme : { $pace }
button-more = Plus
button-nudge = Relancer les retardataires
button-hand-over = Confier à une IA : { $name }
button-move-on = Laisser une IA jouer les coups manquants
button-pause = Pause
button-resume = Reprendre
button-extend = Ajouter { $time }
button-abandon = Voter l’abandon
button-play-on = Retirer mon vote d’abandon
button-quit = Quitter la partie
button-back = Reprendre ma place
button-take = Prendre cette place
button-take-named = Prendre la place : { $name }
button-agree = Accepter
button-next = Me réserver la prochaine partie
button-not-next = Renoncer à la prochaine partie
button-pings-off = Couper les mentions
button-pings-on = Activer les mentions
button-keep = Ne pas fermer

done-nudge = Relance envoyée. Sans réponse, le menu Plus proposera bientôt de faire jouer une IA.
done-pause = L’horloge est arrêtée.
done-resume = L’horloge tourne de nouveau.
done-extend = Temps ajouté : { $time }.
done-pace = Nouveau rythme : { $pace }.
done-pings-on = Les mentions sont activées à cette table.
done-pings-off = Les mentions sont coupées à cette table.
done-vote = Ton vote est compté. Il faut plus de la moitié des personnes qui ont commencé la partie et ne l’ont pas quittée.
done-move-on = Une IA prend le relais.
done-leave = Une IA a ta place. Tu peux la reprendre dans le menu Plus, sauf si un spectateur la prend avant.
done-back = Tu as retrouvé ta place. Le **Journal** montre ce que tu as manqué.
done-asks = Tu as demandé la place. Si la majorité des joueurs accepte, ton rôle sera dans tes MP et dans **Mon rôle**.
done-take = La place est à toi. Voici tous ses secrets ; le **Journal** retrace la partie.
done-abandon = Ton vote est compté, et reste anonyme. Il faut plus de la moitié des personnes de la partie, avant la fin de cette quête.
done-play-on = Ton vote d’abandon est retiré.
done-next = Tu auras une place et une mention à l’ouverture du prochain lobby ici.
done-not-next = Tu n’attends plus de place.
done-keep = La table reste ouverte.

notice-nudge = 👋 La table attend { $whom }.
notice-nudge_all = 👋 { $whom } : la table attend encore la réponse de quelqu’un.
notice-timeout = ⏰ Temps écoulé : une IA a joué ce coup pour { $whom }.
notice-timeout_all = ⏰ Temps écoulé : une IA a donné les réponses manquantes.
notice-move_on = 🗳️ Une IA doit-elle remplacer { $whom } ? Il faut une majorité.
notice-move_on_all = 🗳️ Une IA doit-elle donner les réponses manquantes ? Il faut une majorité.
notice-covered = 🤖 Une IA joue désormais pour { $whom }. On peut reprendre sa place à tout moment.
notice-left = 🚪 { $whom } a quitté la partie. Une IA tient sa place, qu’un spectateur peut prendre.
notice-back = 👋 { $whom } est de retour.
notice-asks = 🗳️ { $by } demande à remplacer { $whom }. Il faut une majorité.
notice-taken = 🪑 { $whom } a repris une place.
notice-abandon = 🏳️ Quelqu’un a voté l’abandon de cette partie. Le vote est anonyme, et il faut une majorité.

closed-ended = L’hôte ou la modération y a mis fin.
closed-empty = Tout le monde est parti.
closed-channel_gone = Son salon a disparu.
closed-abandoned = La majorité des joueurs a voté l’abandon.
closed-deserted = Il ne restait aucun humain à la table.
closed-idle = La table est restée inactive trop longtemps.
closed-bot_removed = Le bot a été retiré du serveur.

refusal-seat_is_taken_over = Une IA tient ta place. Reprends-la d’abord dans **Plus**.
refusal-seat_is_yours = Cette place est déjà la tienne.
refusal-seat_not_free = Tu ne peux pas prendre cette place. Elle est occupée, ou tu as pu voir les secrets d’une autre place dans cette partie.
refusal-asked_already = Tu as déjà demandé une place.
refusal-no_clock = Ce coup n’a pas de délai.
refusal-extended_already = Tu as déjà ajouté du temps à ce coup.
refusal-nobody_late = La table n’attend personne d’autre.
refusal-too_soon = Pas si vite. Réessaie { $when }.
refusal-not_late = La table n’attend plus ce coup.
refusal-nudge_first = Envoie d’abord une relance, et laisse un peu de temps pour répondre.
refusal-still_running = Cette partie est encore en cours.
refusal-not_your_game = Tu n’as pas joué dans cette partie, et tu ne vois pas son salon.
refusal-manage_server_only = Il faut la permission Gérer le serveur pour changer les réglages du serveur.

notice-reminder = ⏰ { $whom } : c’est le moment de jouer. Fin du délai : { $when }.
notice-reminder_all = ⏰ { $whom } : ta réponse manque-t-elle encore ? Fin du délai : { $when }.
notice-idle_game = 💤 { $whom } : cette partie est inactive. Si personne ne la garde ouverte, elle fermera le { $when }.
