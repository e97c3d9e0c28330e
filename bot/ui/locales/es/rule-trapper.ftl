### Model-translated from English; not checked by a native speaker.

prompt-card-also-trapper = { $leader } verá una carta y la apartará.
