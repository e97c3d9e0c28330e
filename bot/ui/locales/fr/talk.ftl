### Model-translated from English; not checked by a native speaker.

button-say = Dire…
say-title =
    ### Dis-le à la table
    -# Vrai ou faux. Tout le monde le voit, et les IA en tiennent compte.
say-good = Ce joueur sert le Bien…
say-evil = Ce joueur sert le Mal…
say-character = Je suis…
say-card = À la quête { $quest }, j’ai joué…
say-team = Je veux cette équipe de { $count }…
say-ask_trust = Demander à 🤖 : à qui te fies-tu ?
say-ask_vote = Demander à 🤖 : pourquoi ce vote ?
say-ask_team = Demander à 🤖 : quelle équipe ?
say-done =
    { $statement }
    -# La table a bien entendu.

event-said = 💬 { $actor } : *« { $line } »*
    .character = 💬 { $actor } dit être **{ $word }**.
    .card = 💬 { $actor } dit avoir joué **{ $word }** à la quête { $quest }.
    .team = 💬 { $actor } demande cette équipe : **{ $seats }**.
    .ask_trust = 💬 { $actor } demande à { $seats } : à qui te fies-tu ?
    .ask_vote = 💬 { $actor } demande à { $seats } : pourquoi ce vote ?
    .ask_team = 💬 { $actor } demande à { $seats } : quelle équipe prendrais-tu ?
reason = 💬 *« { $line } »*
of-last-vote = Pour la proposition précédente :
of-earlier-vote = Pour notre dernier vote :
would-take = Je prendrais { $seats }.
myself = moi-même

refusal-bad_statement = « { $text } » ne peut pas se dire à cette table.
refusal-nothing_to_say = Il n’y a pour l’instant ni quête, ni vote, ni équipe dont tu puisses dire ça.
refusal-too_many_statements = Tu as fait tes { $most } déclarations pour cette quête. Dis le reste dans le chat.
refusal-ask_in_chat = Ici, seules les IA répondent. Pour une personne, demande dans le chat.
refusal-may_not_speak = Tu es sous le coup d’une exclusion temporaire sur ce serveur, ou tu n’y es plus : je ne peux donc pas transmettre ça. Tu peux toujours jouer.
refusal-speak_in_channel = Je n’ai pas pu vérifier auprès du serveur. Utilise **Dire…** à la table.

settings-level = Niveau des IA
level-expert = IA : expertes
    .short = Elles jouent pour gagner.
level-casual = IA : décontractées
    .short = Elles jouent comme des humains.

debrief-said =
    { $verdict ->
        [true] ✅ { $statement }
        [lie] 🤥 { $statement } **Un mensonge.**
        [guess] 🎲 { $statement } Une fausse intuition.
        [mistake] 🙈 { $statement } Une erreur de bonne foi.
       *[none] 💬 { $statement }
    }
debrief-review = L’analyse de l’IA
    .short = Analyse
review-turns = ### Ce qui a le plus fait bouger les soupçons
review-turn =
    { $result ->
        [success] 🏆 **La quête { $quest } a réussi** avec { $team }.
        [fail] 💀 **La quête { $quest } a échoué** avec { $team }.
       *[rejected] 🗳️ **Quête { $quest }, proposition { $proposal }**, non retenue : { $team }.
    }
    > Soupçons sur { $name } : de { $before } à **{ $after }**.
review-targets = ### Qui ressemblait à Merlin
review-target = **{ $share }** · { $name } · { $character }
review-hidden =
    -# Aucun coup n’a suffi à démasquer Merlin.
review-tell =
    🧙 **Ce qui a le plus exposé Merlin**, de { $before } à { $after } :
    > { $move }
review-move =
    { $act ->
        [led] Avoir proposé { $team } pour la quête { $quest }.
        [approved] Avoir voté pour { $team } à la quête { $quest }.
        [unvoted] La quête { $quest }, où { $team } ont pris la route sans vote.
       *[rejected] Avoir voté contre { $team } à la quête { $quest }.
    }

fact-failed-twice =
    .a = { $name } a participé à plus d’une quête ratée.
    .b = Avec { $name }, les quêtes ratées s’accumulent.
    .c = Plus d’une quête a échoué, et { $name } en était.
fact-led-failed =
    .a = { $name } a formé l’équipe de la quête { $quest } en s’y incluant, et elle a échoué.
    .b = À la quête { $quest }, { $name } avait sa propre équipe, et elle a échoué.
    .c = { $name } a mené la quête { $quest } à sa perte.
fact-rode-failed =
    .a = { $name } était de la quête { $quest }, et elle a échoué.
    .b = La quête { $quest } a échoué avec { $name } dans l’équipe.
    .c = Quelqu’un a saboté la quête { $quest }, et { $name } y était.
fact-doubt =
    .a = Je n’ai pas encore de preuve.
    .b = Ce n’est encore qu’une impression.
fact-rode-well =
    .a = { $name } était de la quête { $quest }, et elle a réussi.
    .b = La quête { $quest } s’est bien passée avec { $name }.
    .c = { $name } a aidé à réussir la quête { $quest }.
fact-opposed-failed =
    .a = { $name } a voté contre l’équipe qui a raté la quête { $quest }.
    .b = { $name } a dit non à l’équipe de la quête { $quest }, et elle a échoué.
fact-clean =
    .a = { $name } n’a participé à aucune quête ratée.
    .b = Aucune quête n’a échoué avec { $name }.
fact-faith =
    .a = J’ai peu d’indices.
    .b = C’est une supposition, rien de plus.
    .c = Je ne peux pas le prouver.
fact-own-company =
    .a = Il n’y avait pas que moi à la quête { $quest } : regarde plutôt { $seats }.
    .b = À la quête { $quest }, il y avait aussi { $seats }.
    .c = Interroge donc { $seats } sur la quête { $quest }.
fact-own-rode-well =
    .a = J’étais de la quête { $quest }, et elle a réussi.
    .b = La quête { $quest } s’est bien passée avec moi.
fact-own-opposed-failed =
    .a = J’ai voté contre l’équipe qui a raté la quête { $quest }.
    .b = J’ai dit non à l’équipe de la quête { $quest }, et elle a échoué.
fact-own-clean =
    .a = Je n’ai participé à aucune quête ratée.
    .b = Aucune quête n’a échoué avec moi.
fact-own-faith =
    .a = Envoie-moi en quête, tu verras.
    .b = Juge-moi sur mes actes.
fact-no-tainted =
    .a = J’ai voté contre : la quête { $quest } a échoué avec { $seats }.
    .b = J’ai dit non. La quête { $quest } a échoué, et il y avait { $seats }.
    .c = Après la quête { $quest }, pas question de renvoyer { $seats } en mission.
fact-no-doubt =
    .a = J’en étais, mais j’ai voté contre : je doutais des autres.
    .b = J’étais dans l’équipe, mais je me méfiais du reste, alors j’ai dit non.
fact-no-left-out =
    .a = J’ai voté contre : je n’en étais pas, et je ne réponds que de moi.
    .b = L’équipe se faisait sans moi, alors j’ai voté contre.
    .c = J’ai dit non. Une équipe sans moi, c’est plus risqué.
fact-yes-fifth =
    .a = J’ai voté pour : c’était la cinquième proposition.
    .b = C’était la dernière proposition, alors j’ai approuvé.
fact-yes-own =
    .a = J’ai voté pour : c’était mon équipe.
    .b = J’ai choisi cette équipe, alors je l’ai approuvée.
fact-yes-aboard =
    .a = J’ai voté pour : j’en étais, et je connais mon camp.
    .b = J’étais dans l’équipe, alors j’ai approuvé.
    .c = J’ai dit oui. Avec moi, une place au moins était sûre.
fact-yes-clean =
    .a = J’ai voté pour : aucun membre n’avait de quête ratée à son actif.
    .b = Aucune quête ratée à leur reprocher, alors j’ai approuvé.
fact-yes-chance =
    .a = J’ai voté pour, histoire de voir l’équipe à l’œuvre.
    .b = J’ai approuvé : on apprend peu en ne faisant que parler.
    .c = J’ai dit oui. L’équipe suivante aurait pu être pire.
fact-team-first =
    .a = Aucune quête ne nous a encore rien appris.
    .b = Il faut bien commencer quelque part.
    .c = Une quête nous en apprendra plus que des discours.
    .d = Personne n’a encore fait ses preuves.
fact-team-kept =
    .a = La quête { $quest } a réussi, alors je garde son équipe.
    .b = L’équipe de la quête { $quest } a fait ses preuves, elle reste.
    .c = Je m’appuie sur la quête { $quest }, qui a réussi.
fact-team-clean =
    .a = Personne dans cette équipe n’a raté de quête.
    .b = Aucune quête ratée à leur reprocher.
    .c = J’évite quiconque a participé à une quête ratée.
fact-team-without =
    .a = La quête { $quest } a échoué, alors cette fois, c’est sans { $seats }.
    .b = Après la quête { $quest }, je laisse { $seats } de côté.
    .c = Pas de place pour { $seats }, après la quête { $quest }.
fact-team-hunch =
    .a = C’est ce que je vois de mieux.
    .b = Je ne garantis pas cette équipe, mais je la tenterais.
    .c = Je suis d’avis de tenter le coup.
