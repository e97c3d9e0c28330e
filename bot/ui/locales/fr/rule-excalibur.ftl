### Model-translated from English; not checked by a native speaker.

prompt-card-also-token_excalibur = Avec Excalibur, { $excalibur } peut voir une carte et l’inverser.
