### Model-translated from English; not checked by a native speaker.

prompt-card-also-trapper = { $leader } sieht eine davon und legt sie beiseite.
