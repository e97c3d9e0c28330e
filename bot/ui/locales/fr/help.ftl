### Model-translated from English; not checked by a native speaker.

help-title = ## Comment jouer à Avalon
help-title-table = ### Comment jouer à cette table
help-sides = Chacun sert en secret le **Bien** ou le **Mal**. Les joueurs du Mal sont moins nombreux,
    .if-not-hidden_evil-or-not-table = mais se connaissent.
    .if-hidden_evil-and-table = et ne se connaissent pas forcément tous.
    .if-extended = On ignore quels personnages sont en jeu.
help-steps =
    1. Le **Chef** propose une équipe pour une quête.
    2. Tout le monde **vote**. Sans majorité, le joueur suivant devient Chef.
    3. L’équipe joue ses **cartes** en secret. Un Échec, réservé au Mal, suffit à faire échouer la quête.
    .if-from_7 = Il en faut deux à la quête 4.
    .if-not-table = Dès sept joueurs, il en faut deux à la quête 4.
    .if-magic-and-table = La Magie inverse un résultat.
    .if-reversal = Un Revirement peut inverser un résultat.
help-evil-wins =
    .if-not-no_fifth_vote = 🗡️ **Le Mal gagne** avec trois quêtes ratées, ou cinq équipes rejetées de suite.
    .if-no_fifth_vote = 🗡️ **Le Mal gagne** avec trois quêtes ratées. Après quatre équipes rejetées, la cinquième part sans vote.
    .if-redemption = Arthur peut racheter une défaite précoce.
help-good-wins = 🛡️ **Le Bien gagne** avec trois quêtes réussies.
    .if-dagger-and-table = Mais le Mal a alors un essai, la dague, et gagne s’il désigne { $targets }.
    .if-not-table = Mais **Merlin**, qui voit le Mal, doit rester caché : si la dague le désigne ensuite, le Mal gagne malgré tout.
    .if-merlin-and-table = Merlin voit le Mal, mais ne doit pas se faire repérer.
    .if-rogues-and-table = Un Rebelle peut garder pour lui seul la victoire de son camp.
help-talk = 💬 Bluffe à volonté, mais ne montre jamais ton rôle.
button-back-to-help = Retour à Comment jouer
button-all-rules = Toutes les règles

help-everything =
    ## Les règles
    Choisis un personnage, une carte ou une règle à expliquer.
help-topic = ### { $name }
help-card = 🎴 **{ $name }** : { $about }
help-option = 📜 **{ $name }** : { $about }
help-goal = 🎯 { $goal }
help-owners = -# Carte jouée par : { $words }
help-member = - **{ $name }** · { $short }
help-not-in-play = -# Pas en jeu à cette table.
help-version-avalon = **Dans les règles classiques**
help-version-extended = **Dans les règles étendues**
help-group-characters = Personnages…
help-group-play = Règles et stratégie…
help-group-good = Personnages du Bien…
help-group-evil = Personnages du Mal…
help-group-rules = Règles, modules et options…
help-group-cards = Cartes et jetons…
help-group-extended = Les règles étendues…

topic-basics = Comment jouer
about-basics =
    .short = Tout le jeu en un écran.
topic-teams = Le Chef et l’équipe
about-teams = Le Chef propose une équipe de la taille qu’exige la quête, avec ou sans lui. Le premier Chef est tiré au sort, et le joueur suivant lui succède après chaque rejet et chaque quête.
    .if-lead_to_victory-and-table = Vers la victoire permet de devenir Chef hors de son tour.
    .if-trapper-and-table = Le Piégeur ajoute un membre à chaque équipe.
    .short = Qui propose l’équipe, et comment on change de Chef.
topic-voting = Le vote
about-voting = Chacun vote en secret sur chaque équipe, et peut changer d’avis tant que tous n’ont pas voté. Les votes sont ensuite affichés avec les noms. Il faut plus de la moitié de Pour : une égalité vaut rejet.
    .if-not-no_fifth_vote = Après un rejet, le joueur suivant devient Chef, et cinq rejets de suite donnent la victoire au Mal.
    .if-no_fifth_vote = Après un rejet, le joueur suivant devient Chef, et après quatre de suite, l’équipe suivante part sans vote.
    .if-charge-and-table = Qui détient Chargez ! vote en premier et à découvert.
    .if-king_returns-and-table = Le Retour du roi peut renverser une équipe approuvée.
    .short = Il faut plus de la moitié de Pour ; une égalité vaut rejet.
topic-hammer = La cinquième proposition
about-hammer = La cinquième proposition d’une quête s’appelle le marteau.
    .if-not-no_fifth_vote = On la vote comme les autres, mais si elle est rejetée, le Mal gagne aussitôt. Le Bien l’approuve donc, et regarde à l’avance qui en serait le Chef. Le compte repart de zéro à chaque quête.
    .if-no_fifth_vote = À cette table, on ne la vote pas : l’équipe du Chef part aussitôt. Avant de rejeter une équipe, regarde donc qui serait ce Chef. Le compte repart de zéro à chaque quête.
    .if-king_returns-and-table-and-not-no_fifth_vote = Le Retour du roi compte comme un rejet, qui peut être le cinquième.
    .if-king_returns-and-no_fifth_vote = Le Retour du roi compte comme un rejet, mais ne peut pas renverser la cinquième équipe.
    .short = Le marteau : si elle est rejetée, le Mal gagne.
    .short-if-no_fifth_vote = Le marteau : son équipe part sans vote.
topic-quests = Quêtes
about-quests = Il y a jusqu’à cinq quêtes. Chaque membre d’une équipe approuvée joue une carte en secret, et la table apprend combien de chaque type ont compté. Un seul Échec fait échouer la quête.
    .if-from_7 = Il en faut deux à la quête 4.
    .if-not-table = Dès sept joueurs, il en faut deux à la quête 4.
    .if-magic-and-table = Une Magie inverse ensuite le résultat.
    .if-reversal = Un Revirement peut ensuite inverser le résultat.
    .if-messengers-and-table = Les Messages peuvent ajouter ou retirer un Échec à la quête 5.
    .if-betrayal = Une Trahison peut faire échouer une quête 4 réussie.
    .short = Comment les cartes décident d’une quête.
topic-claims = Déclarations
topic-strategy = Stratégie
about-strategy = **Côté Bien**, observe les votes autant que les cartes : qui a approuvé, sans en être, une équipe qui a échoué ?
    .if-not-no_fifth_vote = Rejette les équipes dont tu doutes, mais jamais la cinquième. **Côté Mal**, vote et parle comme un joueur du Bien, et évite deux Échecs là où un seul suffit.
    .if-no_fifth_vote = Rejette les équipes dont tu doutes, sauf si tu doutes encore plus du cinquième Chef. **Côté Mal**, vote et parle comme un joueur du Bien, et évite deux Échecs là où un seul suffit.
    .if-merlin = **Merlin** doit guider en douceur, car avoir trop souvent raison le démasque. Le reste du Bien peut attirer la dague en affichant de l’assurance.
    .if-dagger = Le Mal doit guetter, toute la partie, qui semble en savoir trop.
    .short = Quelques idées de départ pour chaque camp.
topic-big_box = Big Box
about-big_box = La Big Box est l’édition d’Avalon qui compte bien plus de personnages et de modules. Sa formule en ajoute un à trois à une base classique, selon le nombre de joueurs. L’hôte peut aussi les choisir un par un dans Réglages.
    .short = Plus de personnages et de modules, et la formule qui les mélange.

also-basics = règles, aide, gagner, victoire, but, objectif, débutant, bien, mal, gentils, méchants, camps
also-teams = chef, équipe, proposition, proposer, couronne, taille d’équipe
also-voting = vote, votes, voter, pour, contre, approuver, rejeter, rejet, égalité, majorité
also-hammer = marteau, cinquième proposition, cinquième, 5e proposition, cinq rejets, piste de vote
also-no_fifth_vote = règle maison, règles maison, équipe imposée
also-quests = quête, mission, cartes, deux échecs, quête 4
also-claims = déclaration, dire, parler, bluff, mentir, accuser
also-strategy = astuces, tactique, conseils
also-extended = THavalon, distribution secrète
also-lancelots = lancelot
also-messengers = messager, message, messages, renforts
also-lovers = amant, amoureux
also-sorcerers = sorcier
also-rogues = rebelle, victoire partielle
also-plots = complot, carte complot, intrigue
also-dagger = dague, assassinat, assassiner, poignard
also-loyalty = test, loyauté
also-servant = loyal serviteur, loyal serviteur d’Arthur
also-minion = sbire de Mordred, serviteur de Mordred, espion
also-untrustworthy_servant = recrutement, recruter
also-allegiance = allégeance, échange, statu quo
also-trapper = piège
also-excalibur = épée

help-unknown = Je ne connais ni personnage, ni carte, ni règle du nom de « { $typed } ».
help-did-you-mean = Tu cherchais peut-être ceci ?
topic-board = Lire le plateau
also-board = légende, image, symboles, icônes
about-board =
    Chaque ligne est une personne, et chaque colonne une quête. La colonne large est la quête en cours, avec une case par proposition.
    - Un nombre dans un anneau est la taille de l’équipe d’une quête.
    - Un trophée marque une quête réussie, et un crâne rouge une quête ratée. Le chiffre en dessous compte les Échecs. Une flèche dorée signifie qu’une règle a inversé le résultat.
    - Un bouclier marque un membre d’une équipe, et une couronne son Chef. Les couronnes pâles montrent qui dirigera ensuite, et le marteau qui ferait la cinquième proposition.
    - Une coche est un vote pour, et une croix un vote contre.
    - Un badge rond est un jeton. La ligne du bas donne son nom.
    .short = La légende des symboles de l’image.
help-commands = -# `/avalon new` ouvre un lobby · `/avalon solo` te fait jouer contre des IA en MP · `/avalon rules` explique chaque mot
help-commands-table = -# `/avalon rules` explique chaque mot.
about-claims = Tout le monde peut tout dire à tout moment, vrai ou faux, mais personne ne doit montrer son rôle. **Dire…** l’inscrit au Journal : le camp de quelqu’un, qui tu es, ce que tu as joué, ton avis sur une équipe, ou une question pour une IA. Tu peux aussi l’écrire en me mentionnant. Les IA tiennent compte de ce qui est au Journal, et répondent. À chaque quête, tu peux donner le camp de 5 personnes, et dire 10 autres choses.
    .short = Dire officiellement à la table ce que tu penses.
