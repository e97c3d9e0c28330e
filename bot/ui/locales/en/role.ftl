### What one player is told of their role.

role-title = ## You are: { $character }
role-side = Your side: { $side }
role-side-changed = Your side: { $side } (you started { $dealt })
role-knows = **What you know**
role-knows-nothing = Nothing that the others don’t.
role-holds = **What you hold**
role-token =
    { $count ->
        [one] - **{ $name }** · { $short }
       *[other] - **{ $name }** ×{ $count } · { $short }
    }
role-uses = - **{ $name }** · { $left } of { $uses } left.
role-dagger = - **The dagger** · At the end, you name { $targets }.
role-goal = **Your goal**
role-fail-custom = -# To avoid double Fails, an Evil computer leaves the Fail to whichever Evil member sits nearest the Leader, counting on from the Leader.
role-never-show = -# 🤫 Say what you like, but never show or forward this message.

## Goals: a side’s, the same once only the dagger is left, and a character’s own

goal-good = Make three quests succeed.
    .if-dagger = Then survive Evil’s dagger.
    .if-good_rogue = If the Good Rogue wins alone, you lose.
goal-evil =
    .if-not-no_fifth_vote = Make three quests fail, or get five teams in a row rejected.
    .if-no_fifth_vote = Make three quests fail.
    .if-dagger = If Good wins three quests, Evil still has the dagger.
    .if-evil_rogue = If the Evil Rogue wins alone, you lose.
goal-good-last = The quests are over. Good wins if the dagger misses, so keep quiet.
goal-evil-last = The quests are over. Evil wins only if the dagger names { $targets }.
goal-good_rogue = Win alone: play Rogue Success on Good’s third success, and on any earlier quest. Any other win for Good is only a partial victory.
goal-evil_rogue = Win alone: play Rogue Fail on the third failure, and on any earlier quest. Any other win for Evil is only a partial victory.
