### Model-translated from English; not checked by a native speaker.

event-sees_evil-with-sides_swapped = À la distribution, tu as vu dans le camp du Mal : { $seats }. Depuis, les Lancelot ont échangé leurs camps.
event-sees_merlin-with-sides_swapped = À la distribution, tu as vu dans le camp du Mal : { $seats }. Depuis, les Lancelot ont échangé leurs camps.
event-sees_evil_lancelot-with-sides_swapped = **{ $seats }** a commencé comme Mauvais Lancelot, et sert maintenant le **Bien**.
