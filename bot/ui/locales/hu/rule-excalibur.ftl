### Model-translated from English; not checked by a native speaker.

prompt-card-also-token_excalibur = Az Excaliburral { $excalibur } megnézhet és megfordíthat egyet.
help-steps-also-excalibur-and-table = Az Excalibur megfordíthat egy kártyát, így a Kudarc egy Jó játékos Sikeréből is lehet.
