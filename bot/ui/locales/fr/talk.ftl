### Model-translated from English; not checked by a native speaker.

button-say = Dire…
say-title =
    ### Dis-le à la table
    -# Vrai ou faux. Tout le monde le voit, et les IA en tiennent compte. Tu peux aussi me mentionner et l’écrire.
say-team = Je veux ces joueurs, { $count } au plus…
say-ask = Interroger une IA…
say-ask-title = ### Interroge { $name }
say-ask-pick = Choisis une question
say-option =
    .trust = Je me fie à { $name }
    .good = { $name } sert le Bien, c’est sûr
    .own-good = Je sers le Bien
    .suspect = Je soupçonne { $name }
    .evil = { $name } sert le Mal, c’est sûr
    .own-evil = Je sers le Mal
    .ask_trust = À qui te fies-tu ?
    .ask_suspect = Qui soupçonnes-tu ?
    .ask_about = Ton avis sur { $name } ?
    .ask_character = Qui es-tu ?
    .ask_vote = Pourquoi ce vote ?
    .ask_team = Quelle équipe prendrais-tu ?
button-say-team = Je suis pour cette équipe
button-say-against = Je suis contre
say-good = Ce joueur sert le Bien…
say-evil = Ce joueur sert le Mal…
say-character = Je suis…
say-card = À la quête { $quest }, j’ai joué…
say-done =
    { $statement }
    -# La table a bien entendu.

button-tell = Le dire à la table
button-unsay = Mal compris ? Retire-le
typed-confirm = Personne ne l’a encore entendu. Je le dis à tout le monde dans { $channel } ?
typed-taken-back = ↩️ { $name } a retiré ses propos.
typed-undone = C’est retiré. Les IA n’en tiennent plus compte.
opening-type = -# 💬 Pour parler aux IA, mentionne-moi et écris, ou utilise **Dire…**.
lobby-hears-chat = -# 👂 Pendant la partie, je lis tout ce que les joueurs écrivent ici, pour que les IA l’entendent. Je ne garde rien du texte.
server-hears-mentions = À une table, je n’entends que les messages qui me mentionnent.
server-hears-all = À une table, j’entends tout ce que ses joueurs écrivent. Chaque lobby le signale.
button-hear-all = Écouter tout le chat de table
button-hear-mentions = N’écouter que les mentions
status-computer-waits = ⏳ { $name } décide { $when }, ou dès que chaque personne a utilisé **Suggérer**.

event-said = 💬 { $statement }
    .voiced = 💬 { $actor } : *« { $line } »*
reported =
    .good = { $actor } range { $seats } dans le camp du **Bien**.
    .evil = { $actor } range { $seats } dans le camp du **Mal**.
    .own-good = { $actor } dit servir le **Bien**.
    .own-evil = { $actor } dit servir le **Mal**.
    .trust = { $actor } **se fie** à { $seats }.
    .suspect = { $actor } **soupçonne** { $seats }.
    .unsure = { $actor } hésite sur { $seats }.
    .character = { $actor } dit être **{ $word }**.
    .card = { $actor } dit avoir joué **{ $word }** à la quête { $quest }.
    .team = { $actor } demande **{ $seats }** dans l’équipe.
    .approve = { $actor } est **pour** cette équipe : { $seats }.
    .against = { $actor } est **contre** l’idée d’envoyer { $seats }.
    .defend = { $actor } nie l’accusation portée par { $seats }.
    .explain = { $actor } assume son vote.
    .take_back = { $actor } retire une déclaration.
    .ask_trust = { $actor } demande à { $seats } : à qui te fies-tu ?
    .ask_suspect = { $actor } demande à { $seats } : qui soupçonnes-tu ?
    .ask_about = { $actor } demande à { $seats } : ton avis sur { $about } ?
    .ask_character = { $actor } demande à { $seats } : qui es-tu ?
    .ask_vote = { $actor } demande à { $seats } : pourquoi ce vote ?
    .ask_team = { $actor } demande à { $seats } : quelle équipe prendrais-tu ?
of-earlier-vote = Pour le vote sur { $seats } :
voted-yes = J’ai voté pour.
voted-no = J’ai voté contre.
myself = moi-même
me = moi

refusal-bad_statement = « { $text } » ne peut pas se dire à cette table.
refusal-nothing_to_say = Il n’y a pour l’instant ni quête, ni vote, ni équipe dont tu puisses dire ça.
refusal-too_many_statements = Tu as fait tes { $most } déclarations pour cette quête. Dis le reste dans le chat.
refusal-not_understood = Je n’ai pas compris. Essaie « je soupçonne { $name } », « prends { $name } et moi » ou « à qui fais-tu confiance ? ».
refusal-no_text = Discord m’a caché le texte de ce message. Mentionne-moi, l’appli, et non le rôle qui porte mon nom.
refusal-typed_too_long = C’est trop long pour moi. Ne dépasse pas { $most } caractères.
refusal-nothing_to_hear = Je n’écoute que pendant une partie. `/avalon new` en ouvre une, et `/avalon help` explique le jeu.
refusal-not_your_words = Seule la personne qui l’a dit peut le retirer.
refusal-too_late_to_take_back = La partie a avancé, donc ça reste dit. Tu peux dire autre chose maintenant.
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

line-would-take =
    .a = Mon équipe : { $seats }.
    .b = Mon équipe, ce serait { $seats }.
    .c = Ma proposition : { $seats }.
    .d = Pourquoi pas { $seats } ?
    .e = Mon choix : { $seats }.
line-would-not-take =
    .a = Je ne veux plus de cette équipe : { $seats }.
    .b = Finalement, pas { $seats }.
line-own-team =
    .a = Voici mon équipe.
    .b = C’est l’équipe que je veux.
    .c = J’assume cette équipe.
line-changed =
    .a = J’ai changé d’avis.
    .b = Je retire ce que j’ai dit.
    .c = Je vois les choses autrement.
line-own-good =
    .a = Je sers le Bien, et je n’en dirai pas plus.
    .b = Du côté d’Arthur. Le reste, je le garde pour moi.
    .c = Dans le camp du Bien. En dire plus aiderait la dague.
line-unsure =
    .a = Je ne peux pas encore me prononcer sur { $name }.
    .b = Pour ce que j’en ai vu, { $name } peut être d’un camp comme de l’autre.
line-character =
    .a = Je suis { $word }.
    .b = Autant que vous le sachiez : je suis { $word }.
line-contest =
    .a = C’est faux, { $name }. { $word }, c’est moi.
    .b = Ne croyez pas { $name } : { $word }, c’est moi.
fact-feeling =
    .a = Ce n’est qu’une impression pour l’instant.
    .b = C’est une intuition, rien de plus.
    .c = Je n’ai pas de preuve.
fact-fail-with =
    .a = La quête { $quest } a échoué avec { $seats }.
    .b = Quelqu’un a fait échouer la quête { $quest }, qui comptait { $seats }.
    .c = Rappelez-vous la quête { $quest } : il y avait { $seats }, et elle a échoué.
fact-fail-without =
    .a = La quête { $quest } a échoué sans { $seats }.
    .b = Quand la quête { $quest } a échoué, c’était sans { $seats }.
fact-success-with =
    .a = La quête { $quest } s’est bien passée avec { $seats }.
    .b = La quête { $quest } comptait { $seats }, et elle a réussi.
    .c = Aucun souci avec { $seats } à la quête { $quest }.
fact-success-without =
    .a = La quête { $quest } s’est bien passée sans { $seats }.
    .b = Nous avons gagné la quête { $quest } sans { $seats }.
fact-own-fail-with =
    .a = Il n’y avait pas que moi à la quête { $quest }.
fact-own-fail-without =
    .a = La quête { $quest } a échoué sans moi.
    .b = Quelqu’un a fait échouer la quête { $quest }, mais pas moi.
fact-own-success-with =
    .a = J’étais de la quête { $quest }, et elle a réussi.
    .b = La quête { $quest } s’est bien passée avec moi.
fact-own-success-without =
    .a = Regardez comment s’est passée la quête { $quest }.
fact-picked =
    .a = { $seats } a choisi cette équipe pour la quête { $quest } : { $team }.
    .b = Pour la quête { $quest }, { $seats } a fait ce choix : { $team }.
fact-own-picked =
    .a = J’ai choisi cette équipe pour la quête { $quest } : { $team }.
fact-approved =
    .a = { $seats } a voté pour cette équipe à la quête { $quest } : { $team }.
    .b = À la quête { $quest }, { $seats } a dit oui à cette équipe : { $team }.
fact-rejected =
    .a = { $seats } a voté contre cette équipe à la quête { $quest } : { $team }.
    .b = À la quête { $quest }, { $seats } a dit non à cette équipe : { $team }.
fact-own-approved =
    .a = Voyez mon vote à la quête { $quest } : oui à l’équipe avec { $team }.
fact-own-rejected =
    .a = Voyez mon vote à la quête { $quest } : non à l’équipe avec { $team }.
fact-vote =
    .a = Le vote sur l’équipe avec { $team } m’en a appris plus.
    .b = Depuis, j’ai vu le vote sur cette équipe : { $team }.
fact-fifth =
    .a = C’est la cinquième proposition, et un non ferait perdre la partie.
    .b = On ne peut pas rejeter une cinquième équipe.
fact-contradiction =
    .a = { $name } a d’abord dit { $first }, et maintenant { $now }.
    .b = { $first } ou { $now }, { $name } ? Tu as dit les deux.
fact-heard =
    .a = Je me fonde sur ceci : { $statement }
    .b = Vous l’avez entendu aussi : { $statement }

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
fact-yes-chance =
    .a = J’ai voté pour, histoire de voir l’équipe à l’œuvre.
    .b = J’ai approuvé : on apprend peu en ne faisant que parler.
    .c = J’ai dit oui. L’équipe suivante aurait pu être pire.
