### Model-translated from English; not checked by a native speaker.

event-sees_evil-with-sides_swapped = Az osztáskor Gonosznak láttad: { $seats }. A Lancelotok azóta oldalt cseréltek.
event-sees_merlin-with-sides_swapped = Az osztáskor Gonosznak láttad: { $seats }. A Lancelotok azóta oldalt cseréltek.
event-sees_evil_lancelot-with-sides_swapped = **{ $seats }** Gonosz Lancelotként kezdett, és most **Jó**.
