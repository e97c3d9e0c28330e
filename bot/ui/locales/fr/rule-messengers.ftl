### Model-translated from English; not checked by a native speaker.

messages-rule = Deux Messages du Mal ajoutent un Échec à la quête 5, et trois Messages du Bien en retirent un.
goal-good-also-messengers = { messages-rule }
goal-evil-also-messengers = { messages-rule }
help-steps-also-messengers-and-table = { messages-rule }
under-prompt-also-token_good_message-or-token_evil_message-or-messengers-and-quest_5 = -# 📯 Messages : Bien { $good_message }, Mal { $evil_message }. { messages-rule }
goal-good_rogue-also-messengers = { messages-rule }
goal-evil_rogue-also-messengers = { messages-rule }
