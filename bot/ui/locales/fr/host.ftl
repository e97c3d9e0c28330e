### Model-translated from English; not checked by a native speaker.

trial-message = Ceci est un test lancé par `avalon check`. Ce message sera supprimé dans un instant.
