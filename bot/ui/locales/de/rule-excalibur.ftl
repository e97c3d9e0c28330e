### Model-translated from English; not checked by a native speaker.

prompt-card-also-token_excalibur = Mit Excalibur darf { $excalibur } eine davon ansehen und umwandeln.
