### What the Messengers change in other texts.

messages-rule = Two Evil Messages add a Fail to quest 5, and three Good Messages remove one.
goal-good-also-messengers = { messages-rule }
goal-evil-also-messengers = { messages-rule }
help-steps-also-messengers-and-table = { messages-rule }
under-prompt-also-token_good_message-or-token_evil_message-or-messengers-and-quest_5 = -# 📯 Messages: Good { $good_message }, Evil { $evil_message }. { messages-rule }
goal-good_rogue-also-messengers = { messages-rule }
goal-evil_rogue-also-messengers = { messages-rule }
