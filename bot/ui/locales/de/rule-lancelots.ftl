### Model-translated from English; not checked by a native speaker.

event-sees_evil-with-sides_swapped = Zu Beginn hast du als Böse gesehen: { $seats }. Seitdem haben die Lancelots die Seiten getauscht.
event-sees_merlin-with-sides_swapped = Zu Beginn hast du als Böse gesehen: { $seats }. Seitdem haben die Lancelots die Seiten getauscht.
event-sees_evil_lancelot-with-sides_swapped = **{ $seats }** hat als Böser Lancelot begonnen und ist jetzt **Gut**.
