### Model-translated from English; not checked by a native speaker.

prompt-card-also-token_excalibur = Con Excalibur, { $excalibur } puede ver una carta e invertirla.
