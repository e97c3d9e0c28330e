### Model-translated from English; not checked by a native speaker.

button-house = Règles maison
button-to-settings = ◀ Réglages
house-title = ### Règles maison
house-pick = Changer une règle
cast-house-rule = 🏠 **Règle maison** : { $rule }
length-discussed = **Chrono** : pour proposer, voter ou assassiner
length-other = **Chrono** : pour tout autre coup
length-slow = **Lent** : pour chaque coup

button-setups = Configs
button-save-setup = Enregistrer la config
setups-title = ### Configs enregistrées
setups-about = -# Choisis-en une parmi les formules dans Réglages, ou avec `/avalon new setup:`. Pour qu’elle varie selon le nombre de joueurs, enregistre d’autres personnages sous le même nom, à partir d’un autre nombre.
setups-delete = Supprimer une config
setup-line = **{ $name }** · { $sizes }
setup-sizes = Enregistrée pour { $sizes } joueurs
setup-name = Nom
setup-from = À partir de combien de joueurs ?
    .note = Ces personnages servent dès ce nombre de joueurs, jusqu’au suivant enregistré sous ce nom.
setup-saved = ✅ Config enregistrée sous le nom **{ $name }**. Ce lobby l’utilise désormais.
setup-deleted = Config supprimée. Un lobby qui l’utilise garde sa copie.
refusal-blank_name = Un nom doit contenir au moins un caractère visible.
refusal-unknown_setup = Ce serveur n’a aucune config de ce nom. Un hôte peut en enregistrer une dans **Réglages**.
refusal-preset_and_setup = Indique une formule ou une config enregistrée, pas les deux.
refusal-not_your_setup = Pour modifier cette config, il faut l’avoir créée ou avoir la permission Gérer les messages.
refusal-too_many_setups = Ce serveur a déjà { $most } configs, c’est ma limite. Supprimes-en une d’abord.

setup-overwrite = Ce serveur a déjà la config **{ $name }**. La remplacer par les réglages de ce lobby, pour tout le monde ?
setup-kept = -# Ses personnages pour { $sizes } personnes sont conservés.
setup-delete = Supprimer **{ $name }** pour tout le serveur ? C’est définitif.
button-overwrite = Remplacer
button-delete = Supprimer
setup-save-text = Enregistre, pour tout le serveur, tous les réglages du lobby, avec ses personnages actuels.
