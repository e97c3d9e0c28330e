### Model-translated from English; not checked by a native speaker.

prompt-card-also-token_excalibur = Mit Excalibur darf { $excalibur } eine davon ansehen und umwandeln.
help-steps-also-excalibur-and-table = Excalibur kann eine Karte umwandeln; ein Fehlschlag kann also der Erfolg eines Guten gewesen sein.
