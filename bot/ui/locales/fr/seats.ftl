### Model-translated from English; not checked by a native speaker.

notice-somebody = Quelqu’un
notice-majority = La majorité
notice-handed_over = 🤖 { $by } a confié une place à une IA. Elle joue désormais pour { $whom }, y compris ce coup faute de réponse. On peut reprendre sa place.
notice-missed_twice = 🤖 Deux délais dépassés de suite. Une IA joue désormais pour { $whom }. On peut reprendre sa place.
notice-moved_on = ⏩ { $by } a choisi d’avancer : une IA donne les réponses manquantes.
notice-replaced = 🪑 { $by } a repris la place laissée par { $whom }.
notice-voted_in = 🪑 La majorité a décidé : { $taker } remplace { $whom }.
notice-request_lapsed = 🪑 { $whom } : la place demandée n’est plus libre.
notice-removed = 🚪 { $by } a retiré { $whom } de ce lobby.
notice-host_asked = 👋 { $whom } : { $by } demande si tu es toujours là. Sans réponse, n’importe quel joueur pourra devenir l’hôte { $when }.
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

refusal-rated_game_forgotten = Quelqu’un de cette partie classée a fait effacer ses données : je ne sais donc plus qui y a joué. Seule la majorité de ses joueurs peut l’arrêter avant la fin.
refusal-rated_game = Cette partie est classée : elle ne s’arrête avant la fin que si la majorité vote l’abandon, ou sur décision d’un membre de la modération qui n’y a pas joué.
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
