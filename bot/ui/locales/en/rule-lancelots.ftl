### What a Switch changes in other texts.

event-sees_evil-with-sides_swapped = At the deal, you saw as Evil: { $seats }. The Lancelots have swapped sides since.
event-sees_merlin-with-sides_swapped = At the deal, you saw as Evil: { $seats }. The Lancelots have swapped sides since.
event-sees_evil_lancelot-with-sides_swapped = **{ $seats }** started as Evil Lancelot, and is **Good** now.
