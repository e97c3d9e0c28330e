### Model-translated from English; not checked by a native speaker.

dm-role =
    { $channel } · Quête { $quest } · Ton rôle pour Avalon est arrivé.
    -# Avant de lire la suite, vérifie que personne ne voit ton écran, dans la pièce ou en stream. Tu peux le relire à tout moment avec Mon rôle.
dm-news =
    { $channel } · Quête { $quest } · Des nouvelles de la table.
    -# Avant de lire la suite, vérifie que personne ne voit ton écran, dans la pièce ou en stream. Tout ce que tu apprends reste dans Mon rôle.
dm-prompt = { $channel } · Quête { $quest } · À toi de jouer. Réponds ici ou à la table.
dm-moves-made-for-you =
    ⏱️ Entre-temps, une IA a joué { $count ->
        [one] un de tes coups
       *[other] { $count } de tes coups
    }.
dm-closed = -# { $channel } · Quête { $quest } · Ce coup est terminé.
unreachable = 📪 { $seats } : mes MP ne passent pas. Les secrets sont dans **Mon rôle** ; tout le reste se fait depuis ce salon.
stray-copy = -# Cette copie n’est plus à jour. La partie continue plus bas.
reposted = La table est en bas du salon.
channel-behind = ⚠️ Discord refuse mes messages dans le salon pour le moment. La partie est sauvegardée, et je continue d’essayer. Si ça dure, vérifie mes permissions, et que le fil n’est pas verrouillé.
suggest-pick = Selon toi, { $holder } doit désigner qui ? Tout le monde a ce formulaire, mais seul passe l’avis des joueurs du Mal que connaît le porteur de la dague.
permission-view_channel = Voir le salon
permission-send_messages = Envoyer des messages
permission-send_messages_in_threads = Envoyer des messages dans les fils
permission-connect = Se connecter
refusal-missing_permissions = Je ne peux pas mener de partie ici sans ces permissions : **{ $permissions }**. Demande à un admin du serveur de me les accorder dans ce salon.

alert-move = 🔔 À jouer dans { $channel } : { $seats }
alert-secret-move = 🔔 Un coup secret dans { $channel }, pour quelqu’un parmi { $seats }
alert-computers = ⏳ On attend { $seats }
form-consequence = Envoyer joue le coup, sans retour possible.
suggest-consequence = Ce n’est qu’une suggestion. Tu peux en envoyer une autre.
reposted-already = Je viens de déplacer la table, ou quelqu’un y choisit des joueurs.
reposted-link = Elle est [ici]({ $link }).
uploads-refused = Discord ne me laisse pas envoyer de fichier ici. Demande à un admin du serveur de vérifier ma permission Joindre des fichiers, et si les envois sont limités sur ce serveur.
refusal-cannot_post = Je ne peux pas écrire dans ce fil, donc aucun lobby n’a été ouvert. S’il est privé, ajoute-moi en me mentionnant ici. S’il est verrouillé, déverrouille-le. Puis réessaie.
closed-cannot_post = Le bot ne pouvait pas écrire dans son fil.

plain-lobby = ⚠️ Je ne peux pas afficher ce lobby, mais ses boutons fonctionnent.
plain-prompt = ⚠️ Je ne peux pas décrire ce coup de la quête { $quest }, mais ses boutons fonctionnent. Le **Journal** retrace la partie.
plain-result = -# ⚠️ Je ne peux pas afficher ce passage de la partie ici. Essaie **Journal**.
plain-ending = ⚠️ La partie est terminée, mais je ne peux pas afficher sa fin. Essaie **Débrief**.
dm-plain = { $channel } · Quête { $quest } · J’ai quelque chose pour toi que je ne peux pas afficher ici. Appuie sur Mon rôle, ou va à la table.
roles-late = 📬 Discord ralentit mes MP, donc certains rôles arrivent en retard. Appuie sur **Mon rôle** pour voir le tien tout de suite.
refusal-not_invited = Ce serveur a mes commandes, mais je n’en suis pas membre, donc je ne peux rien y publier. Quelqu’un qui a la permission Gérer le serveur peut [m’ajouter](<{ $link }>).
