### Model-translated from English; not checked by a native speaker.

prompt-card-also-token_excalibur = Avec Excalibur, { $excalibur } peut voir une carte et l’inverser.
help-steps-also-excalibur-and-table = Excalibur peut inverser une carte : un Échec peut donc venir du Succès d’un joueur du Bien.
