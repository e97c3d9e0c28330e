### Model-translated from English; not checked by a native speaker.

lobby-opened-again = Le lobby est ouvert, avec les mêmes réglages. Son hôte peut lancer la partie.
notice-seated = 🪑 Une place s’est libérée pour { $whom }. **Quitter** permet d’y renoncer.

button-voice = Inscrire mon vocal
notice-from_voice = 🎙️ Depuis le salon vocal, { $by } invite à cette table : { $whom }. **Quitter** permet de se retirer.
refusal-not_in_voice = Rejoins d’abord un salon vocal de ce serveur.
refusal-nobody_to_seat = Je ne peux inscrire personne d’autre de ton salon vocal. J’ignore les personnes parties ou retirées du lobby, passées à une autre table, exclues temporairement ou qui ne voient pas ce salon.

notice-split = ✂️ { $by } a divisé la table. À la deuxième table, dans { $thread } : { $whom }.
permission-create_public_threads = Créer des fils publics
refusal-no_thread_made = Discord n’a pas créé le fil, donc rien n’a changé. Réessaie.

button-guess = Deviner qui est qui
guess-title = Ton pronostic
guess-text = Tu as un seul pronostic, et il est définitif. Personne ne le voit avant la fin, où il sera noté.
guess-target = Qui est { $character } ?
guess-evil = Qui sont les { $count } joueurs du Mal ?
guess-sealed = 🔮 Ton pronostic est scellé jusqu’à la fin.
guess-own = -# { $what } : { $seats }
guess-hit = { $character } ✅
guess-miss = { $character } ❌
guess-right = Mal { $count } sur { $of }
ending-guess = -# 🔮 **{ $name }**, pronostic à la quête { $quest } : { $score }
refusal-guess_seen_a_seat = Pas de pronostic pour qui a pu avoir une place dans cette partie.
refusal-guessed_already = Ton pronostic est déjà scellé.
refusal-guess_too_late = Les quêtes sont terminées : trop tard pour un pronostic.
refusal-too_many_guesses = Cette partie a déjà { $most } pronostics, c’est ma limite.
refusal-guess_on_both_sides = Tu as mis le même joueur dans les deux réponses. Rien n’est scellé, recommence.

button-post = Publier ici
posted-by = -# Publié par { $name }
done-posted = C’est publié.
refusal-not_posted = Discord a refusé la publication. Réessaie.
refusal-cannot_post_here = Pour ça, je dois écrire ici, et il me manque ces permissions : **{ $permissions }**.
refusal-may_not_post = Ça publie un message, et tu n’as pas le droit d’en envoyer dans ce salon.
refusal-too_many_posts = Tu viens de me faire publier plusieurs fois. Attends trente secondes.
refusal-wider_audience = Un débrief ne peut être publié que là où sa partie s’est jouée.

recap-heading = ### La soirée du { $when }
recap-title = La soirée
recap-sum =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } · Bien { $good } · Mal { $evil }
recap-games = Parties
recap-players = Joueurs
recap-honours = Palmarès
recap-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } sur { $games }
recap-computers = IA
honour-liar = As du bluff : { $names }
    .for = Quêtes faites pour le Mal : { $count }
honour-unfound = Merlin introuvable : { $names }
    .for = Dagues évitées : { $count }
honour-dagger = Fine lame : { $names }
    .for = Cibles touchées : { $count }
honour-judge = Meilleur flair : { $names }
    .for = Votes justes côté Bien : { $count } %
refusal-nothing_to_recap = Aucune partie n’a été jouée jusqu’au bout ici depuis une semaine.

dm-reminder = { $channel } · Quête { $quest } · Rappel : à toi de jouer.
dm-reminder_all = { $channel } · Quête { $quest } · Rappel : la table attend toujours une réponse.
games-title = ### Tes tables
games-none = Tu n’as de place à aucune table. Ouvres-en une avec `/avalon new` sur un serveur.
games-move = 🔔 **À toi de jouer** dans { $channel } · Quête { $quest }
games-secret = 🔔 **Un coup secret**, peut-être le tien, dans { $channel } · Quête { $quest }
games-taken-over = 🤖 Une IA joue pour toi dans { $channel } · Quête { $quest }
games-waiting = ⏳ On attend les autres dans { $channel } · Quête { $quest }
games-lobby = 🏰 Un lobby dans { $channel }
games-more = -# Non affichées : { $count }
games-place = ⏳ Numéro { $place } sur la liste d’attente dans { $channel }
