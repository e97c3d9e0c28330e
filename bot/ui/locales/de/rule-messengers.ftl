### Model-translated from English; not checked by a native speaker.

messages-rule = Zwei Böse Botschaften fügen bei Quest 5 einen Fehlschlag hinzu, drei Gute Botschaften entfernen einen.
goal-good-also-messengers = { messages-rule }
goal-evil-also-messengers = { messages-rule }
help-steps-also-messengers-and-table = { messages-rule }
under-prompt-also-token_good_message-or-token_evil_message-or-messengers-and-quest_5 = -# 📯 Botschaften: Gut { $good_message }, Böse { $evil_message }. { messages-rule }
goal-good_rogue-also-messengers = { messages-rule }
goal-evil_rogue-also-messengers = { messages-rule }
