### Model-translated from English; not checked by a native speaker.

messages-rule = Dos Mensajes del Mal añaden un Fracaso a la misión 5, y tres Mensajes del Bien quitan uno.
goal-good-also-messengers = { messages-rule }
goal-evil-also-messengers = { messages-rule }
help-steps-also-messengers-and-table = { messages-rule }
under-prompt-also-token_good_message-or-token_evil_message-or-messengers-and-quest_5 = -# 📯 Mensajes: Bien { $good_message }, Mal { $evil_message }. { messages-rule }
goal-good_rogue-also-messengers = { messages-rule }
goal-evil_rogue-also-messengers = { messages-rule }
