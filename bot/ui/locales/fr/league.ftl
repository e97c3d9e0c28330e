### Model-translated from English; not checked by a native speaker.

lobby-rated = 🏅 **Partie classée** : tout le serveur voit le résultat
lobby-unrated = 🎈 **Partie amicale** : les cotes ne bougent pas
lobby-unrated-computers = 🎈 **Partie amicale**, car des IA jouent
button-unrated = Passer en amicale
button-rated = Passer en classée
ending-ratings = -# 🏅 { $changes }
ending-rating = { $name } **{ $rating }** ({ $change })

leaderboard-title = ## Classement · { $season }
leaderboard-line =
    { $place }. **{ $name }** · { $score } · { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } sur { $games }
leaderboard-none = Aucune partie classée sur ce serveur pour l’instant.
leaderboard-nobody-listed = Personne n’y figure : il faut { $games } parties classées dans la saison.
leaderboard-note = -# Les cotes repartent de 1000 à chaque saison, et tu figures au classement après { $games } parties classées.
leaderboard-own = Ta cote est de **{ $rating }**.
leaderboard-own-new =
    { $count ->
        [one] Encore une partie classée, et tu y figures.
       *[other] Encore { $count } parties classées, et tu y figures.
    }
leaderboard-own-unlisted = La modération a retiré ton nom du classement.

button-league = Gérer
button-csv = Export CSV
button-start-season = Lancer une saison
button-name-season = Nommer la saison
button-end-season = Clore la saison
league-title = ### La ligue
league-between = Aucune saison n’est en cours. La prochaine partie classée en lancera une, qu’on pourra nommer ensuite.
league-running = Saison en cours : **{ $season }**. Il faut la clore pour en lancer une autre.
season-numbered = Saison { $number }
season-pick = Une autre saison
season-final = -# Classement final, au { $when }
season-name = Nom de la saison
season-start-text = Tout le monde commence la saison à 1000. Les stats globales ne changent pas.
season-rename-text = Ses cotes ne changent pas.
season-end-question = Clore **{ $season }** ? Son classement sera publié ici et conservé. C’est définitif.
season-started = 🏅 { $by } a lancé une nouvelle saison : **{ $season }**. Tout le monde repart de 1000.
season-ended = 🏁 { $by } a clos la saison : **{ $season }**.
done-season-started = La saison a commencé.
done-season-ended = La saison est close. **Gérer**, sous `/avalon leaderboard`, permet de lancer la suivante.
refusal-seasons_manage_server = Il faut la permission Gérer le serveur pour lancer, nommer ou clore une saison.
refusal-season_is_running = Une saison est déjà en cours. Tu peux la nommer ou la clore dans **Gérer**.
refusal-season_is_final = Cette saison est close.

button-void = Invalider la partie
button-restore = Rétablir la partie
league-unlist = Retirer quelqu’un du classement
league-relist = Y remettre quelqu’un
league-how-to-void = -# Pour invalider une partie, ouvre son débrief : depuis son message de fin, ou avec `/avalon history`.
record-void = -# 🚫 La modération a invalidé cette partie : elle ne compte pour personne.
history-void = { $result } (partie invalidée)
told-void = 🚫 { $by } (modération) a invalidé la partie terminée le { $when }. Elle ne compte plus pour les cotes ni les stats.
told-restored = ↩️ { $by } (modération) a rétabli la partie terminée le { $when }. Elle compte de nouveau.
told-unlisted = 🚫 { $by } (modération) a retiré **{ $name }** du classement.
told-relisted = ↩️ { $by } (modération) a remis **{ $name }** au classement.
done-void = La partie est invalidée. Son débrief permet de la rétablir.
done-restored = La partie compte de nouveau.
done-unlisted = Cette personne n’est plus au classement. **Gérer** permet de l’y remettre.
done-relisted = Cette personne est de retour au classement.
done-untold = C’est fait, mais je n’ai pas pu l’annoncer. Préviens le salon toi-même.
refusal-moderator_only = C’est réservé à la modération, avec la permission Gérer les messages.
refusal-nothing_to_void = Seule une partie jouée jusqu’au bout peut être invalidée.
refusal-done_already = Quelqu’un l’a déjà fait.
button-unlist = Retirer du classement
button-relist = Remettre au classement
button-unlist-me = Quitter le classement
button-list-me = Revenir au classement
leaderboard-own-left = Tu as quitté le classement. Les saisons closes gardent ton rang, sans ton nom.
void-unseen = La partie classée terminée le { $when }. Son salon a disparu ou t’est masqué, donc il n’y a pas de débrief.
done-told-later = C’est fait. Discord n’a pas encore accepté mon annonce, donc je continue d’essayer.

season-file = Le classement de la saison, pour un tableur. Si le premier fichier s’ouvre en une seule colonne, prends celui à points-virgules.
leaderboard-own-place = Tu es au rang { $place }.
season-end-unlisted = ⚠️ Personne n’y a joué { $games } parties classées, donc son classement sera vide.
button-export-games = Exporter toutes les parties
button-older-games = Exporter les plus anciennes
games-file = Parties dans ce fichier : { $count }. Il contient les parties classées, et les autres si tu peux voir leur salon.
