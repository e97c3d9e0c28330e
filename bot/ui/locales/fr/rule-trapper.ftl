### Model-translated from English; not checked by a native speaker.

prompt-card-also-trapper = { $leader } verra une carte, et l’écartera.
