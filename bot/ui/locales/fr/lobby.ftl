### Model-translated from English; not checked by a native speaker.

button-join = Rejoindre
button-leave = Quitter
button-settings = Réglages
button-start = Lancer
button-add = Ajouter une IA
button-drop = Retirer une IA
button-how-to-play = Comment jouer
button-fill = Compléter avec des IA et lancer
lobby-title = ## 🏰 Avalon · { $count }/{ $most } places
lobby-needs =
    { $missing ->
        [0] ✅ L’hôte peut lancer la partie.
        [one] Il manque un joueur. Appuie sur **Rejoindre**.
       *[other] Il manque { $missing } joueurs. Appuie sur **Rejoindre**.
    }
lobby-people = 👥 { $names }
lobby-computers = 🤖 { $names }
lobby-host = { $name } (hôte)
lobby-invited = { $users } : on en refait une ? Un appui sur **Rejoindre** suffit.
lobby-plan = **{ $preset }** pour { $players } joueurs
lobby-closed = **Ce lobby est fermé.**
lobby-opened = Ton lobby est ouvert. Appuie sur **Lancer** quand tout le monde est là.
lobby-joined = Tu as une place.
lobby-left = Tu as quitté le lobby.
lobby-started = -# Les personnages sont distribués.
knight-sir = Sire { $name }
knight-dame = Dame { $name }
computer-added = Une IA prend place.
computer-removed = Une IA a quitté la table.
cast = { $side } : { $characters }
cast-possible = { $side }, { $seats } parmi : { $characters }
cast-options = 📜 **Avec** : { $options }
opening =
    ## 🏰 La partie commence
    Ton rôle est dans tes MP, et dans **Mon rôle**.
    Places : { $order }
settings-title = ### Réglages
settings-preset = Partir d’une formule
settings-good = Personnages du Bien
settings-evil = Personnages du Mal
settings-options = Modules et options
settings-remove = Retirer un joueur
lobby-pace = ⏱️ **Rythme** : { $pace }
lobby-dagger = 🔪 **Dague** : { $character }
lobby-drawn = -# 🎲 Tirage au sort, refait pour chaque nombre de joueurs.
lobby-drawn-anew = -# 🎲 Nouveau tirage pour ce nombre de joueurs.
lobby-redrawn = 🎲 { $preset } : nouveau tirage pour { $players } joueurs.
settings-none = aucun module
settings-joins-unasked = -# { $character } : ce personnage prend d’office une place libre du Mal tant que la dague est en jeu.

lobby-cannot-start = ⛔ **Impossible de lancer cette composition.**
lobby-short-too =
    { $missing ->
        [one] • Il manque un joueur pour être cinq.
       *[other] • Il manque { $missing } joueurs pour être cinq.
    }
lobby-fits = Telle quelle, elle demande { $players } joueurs.
lobby-mend = -# L’hôte peut la modifier dans Réglages.
mend-too_many = Retires-en { $extra }.
mend-needs = Ajoute ce qui manque, ou retire : { $words }.
mend-only_one = Il faut choisir.
mend-assassin_without_target = Ajoute une cible, ou retire-le.

settings-remembered = -# Les prochains lobbys de ce salon s’ouvriront avec les mêmes réglages.
