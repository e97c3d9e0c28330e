### Tips that stop being true as a game goes on.

tip-evil-card-with-twice_success-or-twice_fail = A side has two quests, so this one may decide the game. It is too late to buy trust.
tip-evil-brute-with-quest_4-or-quest_5 = You can fail no more quests. Help an ally onto the team.
tip-evil-revealer-with-twice_fail = The table knows that you are Evil, so your word now counts against whomever you back.
