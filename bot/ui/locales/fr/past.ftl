### Model-translated from English; not checked by a native speaker.

button-older = ◀ Plus anciennes
button-newer = Plus récentes ▶
button-page-before = ◀ { $title }
button-page-after = { $title } ▶
record-title = ## Journal
record-part = ## Journal · { $quests }
record-quests =
    { $count ->
        [one] Quête { $first }
       *[other] Quêtes { $first }–{ $last }
    }
record-result =
    {"**"}{ $result }**
    -# 🎉 { $seats }
record-closed = La partie s’est terminée sans résultat.
record-vote = 👑 { $vote }
seat-played-by = -# 🪑 Une même place : { $players }.
seat-computer = une IA
seat-counts-for-first = Dans les stats, le résultat compte pour { $first }.
seat-counts-for-nobody = Dans les stats, le résultat ne compte pour personne.
record-quest = ### Quête { $quest }
record-proposed = 👑 { $leader } a proposé { $team }.
record-empty = Aucune équipe n’a encore fait l’objet d’un vote.
export-ready = Le fichier de la partie.
ending-waiting = En attente de la prochaine partie : { $names }
button-debrief = Débrief
button-export = Exporter
debrief-quests = Ce qui s’est vraiment passé
    .short = Quêtes
debrief-claims = Qui a dit vrai
    .short = Paroles
debrief-knowledge = Ce que chacun savait
    .short = Secrets
debrief-continued = { $title } ({ $number })
debrief-cards = ### Qui a joué quoi
debrief-none = Aucune carte n’a été jouée.
debrief-quest =
    { $result ->
        [success] 🏆 **La quête { $quest } a réussi**
        [fail] 💀 **La quête { $quest } a échoué**
       *[open] ⏳ **La quête { $quest } est restée inachevée**
    }
debrief-card =
    { $key ->
        [success] > { $card } : { $names }
       *[other] > **{ $card }** : { $names }
    }
debrief-end = ### Le dénouement
debrief-was = > { $name } était **{ $character }**.
debrief-suspicion = -# Le graphique est l’analyse, par l’IA, de ce qu’un spectateur pouvait voir.
debrief-seat =
    { $side ->
        [good] 🛡️ **{ $name }** · { $character }
       *[evil] 🗡️ **{ $name }** · { $character }
    }
debrief-told-nothing = Rien sur les autres.
stats-title = ## Stats · { $name }
stats-none = Aucune partie terminée sur ce serveur pour l’instant.
stats-all = **Toutes les parties**
stats-line =
    { $label } : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } sur { $games } ({ $share })
stats-partial = Victoires partielles : { $count }
stats-dagger = 🎯 Cibles touchées avec la dague : { $count } sur { $of }
stats-survived = 🧙 Dagues évitées en jouant Merlin : { $count } sur { $of }
stats-people = ### Entre humains
stats-computers = ### Avec des IA
history-title = ## Parties passées
history-none = Il n’y a ici aucune partie terminée que tu puisses voir.
history-pick = Ouvrir le débrief d’une partie
history-line =
    { $number }. **{ $result }** · { $when } · { $channel }
    -# { $players }
history-three_successes = Le Bien a remporté trois quêtes
history-assassin_missed = Le Bien a gagné : dague évitée
history-assassin_hit = Le Mal a gagné avec la dague
history-three_fails = Le Mal a remporté trois quêtes
history-five_rejections = Le Mal a gagné par cinq rejets
history-good_rogue = Le Rebelle du Bien a gagné
history-evil_rogue = Le Rebelle du Mal a gagné
ending-three_successes =
    ## 🛡️ Le Bien gagne
    Trois quêtes ont réussi.
ending-assassin_missed =
    ## 🛡️ Le Bien gagne
    La dague a manqué sa cible.
ending-three_fails =
    ## 🗡️ Le Mal gagne
    Trois quêtes ont échoué.
ending-five_rejections =
    ## 🗡️ Le Mal gagne
    Cinq équipes de suite ont été rejetées.
ending-assassin_hit =
    ## 🗡️ Le Mal gagne
    La dague a touché sa cible.
ending-good_rogue =
    ## 🦊 Le Rebelle du Bien gagne seul
    Un Succès rebelle a marqué la troisième quête réussie et une quête précédente.
ending-evil_rogue =
    ## 🦊 Le Rebelle du Mal gagne seul
    Un Échec rebelle a marqué la troisième quête ratée et une quête précédente.
ending-closed = ## Sans résultat : cette partie ne compte pour personne
ending-winners =
    { $count ->
        [one] 🎉 Vainqueur : **{ $seats }**
       *[other] 🎉 Vainqueurs : **{ $seats }**
    }
ending-partial = Victoire partielle : { $seats }
ending-side = -# { $side } : { $seats }
ending-seat = { $name } · { $character }

debrief-changes = ### Qui a changé de camp
debrief-changed = 🔄 Quête { $quest } : { $name } a rejoint le **{ $side }**.
record-outcome = 🗳️ L’équipe est **{ $outcome } { $ayes }–{ $nays }**
