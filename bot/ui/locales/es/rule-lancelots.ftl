### Model-translated from English; not checked by a native speaker.

event-sees_evil-with-sides_swapped = En el reparto viste en el bando del Mal a { $seats }. Desde entonces, los Lancelots cambiaron de bando.
event-sees_merlin-with-sides_swapped = En el reparto viste en el bando del Mal a { $seats }. Desde entonces, los Lancelots cambiaron de bando.
event-sees_evil_lancelot-with-sides_swapped = **{ $seats }** empezó como Lancelot del Mal y ahora es del **Bien**.
