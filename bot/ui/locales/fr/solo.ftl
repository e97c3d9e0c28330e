### Model-translated from English; not checked by a native speaker.

opening-solo =
    ## 🏰 La partie commence
    Places : { $order }
    -# 💬 Écris aux IA, par exemple « qui soupçonnes-tu ? ».
solo-greeting = Ta partie d’Avalon va commencer ici.
solo-here = La partie a commencé.
solo-in-dms = La partie a commencé dans tes MP.
solo-place = tes MP
solo-your-move = 👉 **À toi de jouer.**
solo-replace = Tu as une partie solo en cours. L’arrêter et lancer la nouvelle ?
solo-plays-on = Cette partie reprend à un moment d’une autre. Tout ce qui précède est dans le **Journal**.
solo-dealt-again = Tout ce que tu ne pouvais pas savoir alors a été redistribué.
solo-same-deal = Aucune autre donne ne colle avec ce que tu avais vu, donc chacun garde son rôle.
button-play-again = Rejouer
button-start-anew = L’arrêter et lancer
button-give-up = Arrêter
button-hint = Conseil
refusal-dms_closed = Je ne peux pas t’envoyer de MP. Appuie sur le nom de ce serveur, ouvre **Paramètres de confidentialité** et active **Messages privés**. Si tu m’as bloqué, débloque-moi. Puis réessaie.
refusal-no_dm_now = Discord ne m’a pas laissé t’écrire à l’instant. Réessaie dans une minute.
refusal-unknown_wish = Je ne connais pas ce camp ou ce personnage. Choisis dans la liste.
refusal-not_in_preset = À { $players } joueurs, cette formule n’inclut pas : { $words }. Choisis une autre formule, ou un autre personnage.

button-coach = Coache-moi
button-playon = Reprendre d’ici
coach-title = ## 🎓 Ton coach
coach-mistakes =
    { $count ->
        [0] Tu n’as fait aucune erreur nette. Je juge sur ce que tu pouvais savoir sur le moment.
       *[other] Je juge sur ce que tu pouvais savoir sur le moment, pas sur le résultat.
    }
coach-nothing = Tu n’as fait aucune erreur nette, et aucun de tes coups ne sort du lot.
coach-mistake = **⚠️ Quête { $quest }, proposition { $proposal }** · environ { $points } points de tes chances de gagner
coach-good = **⭐ Bien joué : quête { $quest }, proposition { $proposal }**
coach-knew = -# Les plus suspects, vu de ta place : { $suspects }
coach-knew-nothing = -# Vu de ta place, personne n’était plus suspect que les autres.
coach-did = Toi : { $move }
coach-expert = Un expert : { $move }
coach-hint = 🎓 Un expert : { $move }
coach-chance = -# Tu as environ { $share } de chances de gagner.
coach-move = **{ $picks }**
    .propose = proposer **{ $picks }**
    .vote = voter **{ $picks }** (équipe : { $team })
    .card = jouer **{ $picks }**
    .assassinate = désigner **{ $picks }**
coach-why =
    .fifth = Rejeter la cinquième proposition fait aussitôt perdre la partie.
    .too_few = Sans toi, il reste trop peu de joueurs du Bien pour que cette équipe soit sûre.
    .known_evil = Tu pouvais en avoir la certitude : { $seats } servait le Mal.
    .risky = Avec { $seats }, cette équipe avait { $share } de chances d’être sûre.
    .sound = Cette équipe avait { $share } de chances d’être sûre.
    .safer = Elle n’avait que { $share } de chances d’être sûre, mais attendre ne promettait pas mieux.
    .hide = N’agir que sur ce que les autres voient te cache de la dague.
    .wins = Cela sert le Mal. Cette équipe avait { $share } de chances d’être sûre.
    .blend = C’est ce que ferait un joueur du Bien, et le Mal a besoin de la confiance de la table.
    .only = C’est la seule carte que tu puisses jouer.
    .partner = Tu peux laisser l’Échec à { $seats } : un Échec de trop vous trahirait.
    .decides = Un Échec rapporte une quête au Mal, et l’occasion ne reviendra peut-être pas.
    .cover = Un Succès maintenant inspire confiance pour une prochaine quête.
    .likeliest = { $seats } était la cible la plus probable, à { $share }.
    .close = Aucun fait ne tranche à lui seul.
refusal-did_not_play = Le coach est réservé à ceux qui ont joué cette partie.
refusal-rules_have_changed = Les règles ont changé depuis cette partie, je ne peux donc pas la revoir.
debrief-lies = ### Mensonges
debrief-other-claims = ### Autres déclarations
debrief-in-quest = (quête { $quest })
debrief-aim = 🤖 Pour la dague, { $name } était la cible la plus probable, à { $share }.
debrief-aim-other = 🤖 Pour la dague, { $name } était à { $share } : pas la cible la plus probable. Elle écoute aussi les suggestions de ses alliés, et une IA décontractée prend des risques.

settings-room = Où vous jouez
settings-players = ### Joueurs
settings-more = ### Autres réglages
button-page-characters = Personnages
button-page-players = Joueurs
button-page-more = Plus
room-online = En ligne
    .short = Chacun joue sur son écran.
room-hands = Sur place, vote à main levée
    .short = Une même pièce, sans mentions ni chrono. N’importe qui saisit les votes.
    .line = 🪑 **Sur place**, vote à main levée. Rejoignez dans l’ordre de vos places.
room-ballots = Sur place, vote sur téléphone
    .short = Une même pièce, sans mentions ni chrono. Les votes restent secrets jusqu’au dernier.
    .line = 🪑 **Sur place**, vote sur téléphone. Rejoignez dans l’ordre de vos places.
lobby-order = 🪑 Sens horaire : { $names }
lobby-started-in-person = Les rôles sont distribués. Cache ton écran et appuie sur **Mon rôle**.
button-reseat = Changer l’ordre
reseat-text = Le Chef change dans le sens horaire : l’ordre doit donc être celui de vos places.
reseat-moved = Ce joueur
reseat-after = se place juste après
refusal-two_players = Choisis deux joueurs différents, présents à la table.
look-everybody = 📱 **Tout le monde :** cachez votre écran et appuyez sur **Mon rôle**.
look-some = 📱 **{ $seats } :** il y a du nouveau dans **Mon rôle**.
waiting-for = -# Votes attendus : { $seats }
button-hands = Saisir le vote
button-correct = Corriger le vote
hands-text = Le vote sur { $team }.
hands-who = Qui a voté Contre ?
    .note = Ne coche personne si tout le monde a voté Pour.
hands-entered = C’est noté. Contre : { $seats }.
hands-ends = Contre : { $seats }. Ce peut être le cinquième rejet, et alors **le Mal gagne aussitôt**. C’est bien ça ?
refusal-too_late_to_correct = La partie a avancé, ou un secret a été montré depuis : ce vote reste donc acquis.
coach-scope = -# Je juge les propositions, les votes, Succès contre Échec, et le choix de Merlin.
