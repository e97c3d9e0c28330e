### Model-translated from English; not checked by a native speaker.

notice-somebody = Quelqu’un
notice-majority = La majorité
notice-handed_over = 🤖 { $by } a confié une place à une IA. Elle joue désormais pour { $whom }, y compris ce coup faute de réponse. On peut reprendre sa place.
notice-missed_twice = 🤖 Deux délais dépassés de suite. Une IA joue désormais pour { $whom }. On peut reprendre sa place.
notice-moved_on = ⏩ { $by } a choisi d’avancer : une IA donne les réponses manquantes.
notice-replaced = 🪑 { $by } a repris la place laissée par { $whom }.
notice-voted_in = 🪑 La majorité a décidé : { $by } remplace { $owner }. { $taker } : ton rôle est dans **Mon rôle**. { $whom } n’a pas repris sa place.
notice-request_lapsed = 🪑 { $whom } : la place demandée n’est plus libre.
notice-removed = 🚪 { $by } a retiré { $whom } de ce lobby.
notice-host_here = 🏰 { $by } est là, et reste l’hôte.
notice-host_taken = 🏰 { $by } devient l’hôte, car { $whom } n’a pas répondu.
notice-host_given = 🏰 { $by } a choisi { $whom } comme hôte.
notice-host_left = 🏰 { $by } n’est plus dans le lobby, donc { $whom } devient l’hôte.
notice-host_passed = 🏰 L’hôte ne joue plus, donc { $whom } prend le relais.
notice-set_up = 🛠️ { $by } (modération) modifie la config de ce lobby.
notice-started = 🛠️ { $by } (modération) a lancé la partie.
notice-pace = ⏱️ { $by } a réglé le rythme : **{ $pace }**.
notice-paused = ⏸️ { $by } a mis l’horloge en pause.
notice-resumed = ▶️ { $by } a remis l’horloge en marche.
notice-extended = ⏰ { $by } a ajouté { $time }.
notice-pings_on = 🔔 { $by } a activé les mentions.
notice-pings_off = 🔕 { $by } a coupé les mentions.

closed-ended_by_host = { $name } (hôte) y a mis fin.
closed-ended_by_moderator = { $name } (modération) y a mis fin.

settings-host = Choisir un autre hôte
settings-readmit = Réadmettre un joueur retiré
button-ask-host = Appeler l’hôte
button-take-hosting = Devenir l’hôte
button-stay = Je reste l’hôte
host-absent = Si l’hôte ne donne plus signe de vie, lance un appel. Sans réponse, tu pourras prendre le relais.
done-host-asked = L’appel est lancé. Sans réponse, appuie sur **Devenir l’hôte** { $when }.
done-host-taken = Tu es maintenant l’hôte de ce lobby.
done-host-given = La table a changé d’hôte.
done-stay = Tu restes l’hôte.

leave-ends = Si tu pars, la partie s’arrête et ne compte pour personne. Quitter quand même ?
leave-plays-out = Tu es la dernière personne en jeu. Si tu pars, des IA finissent cette partie classée, et son résultat compte pour tout le monde. Quitter quand même ?

refusal-rated_game = Cette partie est classée : elle ne s’arrête sans résultat que si { $votes } de ses joueurs votent l’abandon, ou sur décision d’un membre de la modération qui n’y a pas joué.
refusal-removed = On a retiré ton nom de ce lobby. Son hôte peut te réadmettre dans **Réglages**.
refusal-cannot_host = Seule une personne qui joue à cette table peut en être l’hôte.
refusal-hosting_already = Tu es déjà l’hôte.
refusal-host_has_time = L’hôte a déjà reçu un appel. Sans réponse, tu pourras prendre le relais { $when }.
refusal-request_gone = Cette demande de place ne tient plus.
refusal-too_many_changes = Chaque changement est annoncé à la table, et il vient d’y en avoir plusieurs. Réessaie { $when }.

name-by-computer = { $name } _(par une IA)_
name-by-deadline = { $name } _(temps écoulé)_
name-either = { $one } ou { $other }
name-then = { $one }, puis { $other }
name-earlier = { $name } (avant, place { $number })
name-erased = Ancien joueur ({ $number })
lobby-unready = Les ⏳ doivent encore appuyer sur **Rejoindre**.
start-unready = Une partie classée ne prend que les personnes qui l’ont demandé récemment. Il reste à confirmer pour { $names }.
button-start-without = Lancer sans eux
button-ready = Je joue
notice-unready = 👋 { $whom } : { $by } veut lancer la partie. Elle est classée, donc un appui pour confirmer est nécessaire.
lobby-not-checked = Discord ne m’a pas renseigné sur certains joueurs, qui n’ont donc pas de place. Ils peuvent appuyer sur **Rejoindre**.
refusal-not_checked = Discord ne m’a pas dit qui peut prendre place ici, donc rien n’a changé. Réessaie.
refusal-may_not_sit = Pour avoir une place, il faut être membre de ce serveur, voir le salon et ne pas être sous exclusion temporaire.
refusal-erased = Tu viens de faire effacer tes données, donc ça n’a pas compté.
refusal-seated_elsewhere = Tu as une place dans { $channel }. Quitte d’abord cette table-là.
refusal-under_way = C’est déjà en cours.
refusal-own_case = Aucun membre de la modération ne tranche son propre cas. Demande à un autre.
refusal-stays_slow = Une partie classée garde le rythme Lent, car ses joueurs dorment peut-être. Seul un membre de la modération qui n’y a pas joué peut changer cela.
refusal-owner_not_told = Cette place est gardée pour son titulaire, que je n’ai pas pu joindre en MP. Une IA la tient en attendant.
refusal-owner_has_time = Cette place est gardée pour son titulaire. Si son absence se prolonge, tu pourras la demander { $when }.
refusal-needs_a_majority = Il faut la majorité des personnes qui ont commencé cette partie, et tu n’as pas de voix parmi elles.
refusal-decided = Les quêtes sont terminées, donc cette partie classée aura son résultat.
refusal-played_out = Des IA finissent cette partie, et son résultat compte.
end-question-decided = Les quêtes sont terminées, donc cette partie classée aura son résultat. Laisser une IA jouer les derniers coups ?
dm-handed-over = { $channel } · Quête { $quest } · Une IA a pris ta place.
handed-over-time = Le résultat compte toujours pour toi. Si ton absence dure { $time }, les autres joueurs peuvent voter pour donner ta place à quelqu’un d’autre, qui verra alors ton rôle.
notice-taken_back = 🪑 { $by } avait commencé à cette place, et l’a reprise à { $whom }.
notice-played_out = 🤖 { $why } La partie est classée : des IA la finissent, et son résultat compte.
played-out-abandoned = Toutes les personnes encore en jeu ont voté l’abandon, mais elles sont trop peu nombreuses.
notice-abandon-rated = 🏳️ Quelqu’un a voté l’abandon de cette partie classée. Le vote est anonyme, et il faut { $votes } des personnes qui l’ont commencée.
done-abandon-rated = Ton vote est compté, et reste anonyme. Il faut { $votes } des personnes qui ont commencé la partie, avant la fin de cette quête. Si toutes celles encore en jeu votent sans atteindre ce nombre, des IA finissent la partie, et elle compte.
closed-abandoned-rated = L’abandon a été voté par plus de joueurs que n’en compte chaque camp.
refusal-paused = La partie est en pause. N’importe quel joueur peut la reprendre dans **Plus**.
notice-set_back = ⏪ Cette partie a été restaurée depuis une sauvegarde, et reprend donc à un moment antérieur. Ses rôles sont peut-être déjà connus, donc elle n’est **pas classée**. L’hôte peut y mettre fin avec `/avalon end`.

notice-idle_game-rated = 💤 { $whom } : cette partie est inactive. Elle est classée, donc si personne ne la garde ouverte, des IA la finiront le { $when }.
notice-host_asked = 👋 { $whom } : { $by } demande si tu es toujours l’hôte. Sans réponse, n’importe qui à la table pourra prendre le relais. Fin du délai : { $when }.
