### Model-translated from English; not checked by a native speaker.

prompt-card-also-token_excalibur = Az Excaliburral { $excalibur } megnézhet és megfordíthat egyet.
