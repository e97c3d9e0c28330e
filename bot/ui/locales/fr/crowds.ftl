### Model-translated from English; not checked by a native speaker.

lobby-title-crowd = ## 🏰 Avalon · { $count } personnes
lobby-waiting = ⏳ **En attente s’il n’y a qu’une table** : { $names }
lobby-waits = C’est noté. Si l’hôte lance une seule table, tu es numéro { $place } sur la liste d’attente.
done-voice = Les mentions sont envoyées. Une partie classée attend leur confirmation.
refusal-waiting_list_full = Il y a déjà { $most } personnes ici, c’est ma limite.

button-tables = Jouer à deux tables
button-start-tables =
    { $count ->
        [one] Lancer la table
       *[other] Lancer { $count } tables
    }
button-one-table = Une table ici, le reste attend
button-not-new = Répartir par cote
button-not-rating = Varier les rencontres
button-again = Encore
night-offer = ### Personnes prêtes à jouer : { $count }
night-unready = ⏳ Sans un appui sur **Rejoindre**, hors de la partie classée : { $names }
night-size = Autre répartition
night-tables =
    { $count ->
        [one] { $count } table de { $size }
       *[other] { $count } tables de { $size }
    }
night-sit-out =
    { $count ->
        [0] Tout le monde joue.
        [one] Une personne attend, et sera prioritaire la prochaine fois.
       *[other] { $count } personnes attendent, et seront prioritaires la prochaine fois.
    }
night-mix-new = -# Les tables sont mélangées pour faire de nouvelles rencontres. Chacune a son fil.
night-mix-rating = -# Les personnes de cote proche jouent ensemble. Chaque table a son fil.
night-thread = Avalon : table { $number }
night-own-table = Ta table est dans { $channel }.
night-title = ## 🏰 Soirée jeux
night-score = { $channel } { $track } · { $state }
night-players = { $count } personnes
night-next =
    { $count ->
        [0] Pour la prochaine manche, appuie sur **Rejoindre** ici, ou sur **Encore** à la fin de ta partie.
       *[other] 👥 **Pour la prochaine manche ({ $count })** : { $names }
    }
night-host = -# { $name } lance la prochaine manche.
night-no-host = -# La première personne arrivée la lance.
night-joined = Tu participes à la prochaine manche, qui sera lancée depuis { $channel }.
notice-at_table = 🪑 { $whom } : voici votre table.
refusal-too_few_for_a_table = Il faut { $size } personnes pour une table. Personnes prêtes : { $count }.
refusal-game_night = Ce lobby répartit son monde entre des tables, dans des fils. Appuie sur **Lancer** là-bas.
refusal-cannot_make_threads = Il faut un fil par table, et il me manque ces permissions : **{ $permissions }**. Demande à l’administration du serveur de me les accorder dans ce salon.
refusal-no_threads_here = Je ne peux créer les fils des tables que dans un salon textuel, ou à côté d’un de ses fils publics. Utilise `/avalon new` dans un salon textuel, ou lance une seule table ici.

button-call = Appeler du monde
button-calls = M’appeler pour jouer
button-call-tonight = M’appeler ce soir
button-call-always = M’appeler n’importe quand
button-call-never = Ne plus m’appeler
calls-never = 🔕 Tu n’es pas sur la liste d’appel de ce serveur.
calls-tonight = 📣 Tu es sur la liste d’appel de ce serveur jusqu’à { $when }.
calls-always = 📣 Tu es sur la liste d’appel de ce serveur, jusqu’à nouvel ordre.
calls-about = -# Un lobby où il manque peu de monde peut mentionner les personnes de la liste, chacune au plus une fois toutes les { $hours } heures.
notice-called =
    📣 { $whom } : { $by } cherche { $missing ->
        [one] encore une personne
       *[other] encore { $missing } personnes
    } pour Avalon.
done-call = Personnes appelées : { $count }.
refusal-not_short = Seul un lobby où il manque au plus { $most } personnes peut lancer un appel.
refusal-nobody_to_call = Il n’y a personne sur la liste d’appel qui soit libre, voie ce salon et n’ait pas reçu d’appel récemment. On s’y inscrit avec `/avalon call`.

button-unplan = Ne pas ouvrir de lobby
permission-manage_events = Gérer les événements
plan-how = Pour programmer une partie, crée un événement dans **Événements**, sur le serveur. Choisis-le ensuite avec `/avalon plan event:` dans le salon où vous jouerez.
plan-made = 📅 Au début de **{ $name }**, le { $when }, j’ouvre un lobby ici et je mentionne les personnes intéressées. Tu peux déplacer ou annuler l’événement dans Discord.
plan-repeats = -# Il se répète, et le lobby aussi. Discord ne me prévient pas si une seule de ses dates est déplacée ou annulée.
done-unplan = Aucun lobby ne s’ouvrira pour cet événement.
notice-planned = 📅 { $whom } : la partie programmée commence maintenant.
    .to-nobody = 📅 La partie programmée commence maintenant.
notice-planned-running = 📅 { $whom } : c’est l’heure de la partie programmée, mais une partie est déjà en cours ici.
    .to-nobody = 📅 C’est l’heure de la partie programmée, mais une partie est déjà en cours ici.
refusal-unknown_event = Ce serveur n’a aucun événement à venir de ce nom. Choisis-en un dans la liste pendant la saisie.
refusal-event_has_begun = Cet événement a déjà commencé. Ouvre son lobby avec `/avalon new`.
refusal-no_event_now = Discord ne m’a rien transmis sur cet événement, donc rien n’a changé. Réessaie.
refusal-cannot_see_event = Il me manque cette permission dans le salon vocal de cet événement : **{ $permissions }**.
refusal-not_your_event = Pour ça, il faut en être propriétaire ou avoir cette permission : **{ $permissions }**.
refusal-too_many_plans = Ce serveur a déjà { $most } parties programmées, c’est ma limite.
notice-idle_lobby = 💤 { $whom } : ce lobby est inactif. Si personne ne le garde ouvert, il fermera le { $when }.
    .to-nobody = 💤 Ce lobby est inactif. Si personne ne le garde ouvert, il fermera le { $when }.
refusal-not_the_organiser = Seule la personne qui a lancé cette soirée, ou quelqu’un qui peut gérer les messages, peut faire cela.
