### Model-translated from English; not checked by a native speaker.

messages-rule = Két Gonosz Üzenet hozzáad egy Kudarcot az 5. küldetéshez, három Jó Üzenet pedig elvesz egyet.
goal-good-also-messengers = { messages-rule }
goal-evil-also-messengers = { messages-rule }
help-steps-also-messengers-and-table = { messages-rule }
under-prompt-also-token_good_message-or-token_evil_message-or-messengers-and-quest_5 = -# 📯 Üzenetek: Jó { $good_message }, Gonosz { $evil_message }. { messages-rule }
goal-good_rogue-also-messengers = { messages-rule }
goal-evil_rogue-also-messengers = { messages-rule }
