### What one player is told of their role.

role-title = ## You are: { $character }
role-side = Your side: { $side }
role-knows = **What you know**
role-knows-nothing = Nothing that the others don’t.
role-goal-good =
    {"**"}Your goal**
    { $dagger ->
        [yes] Make three quests succeed, then survive Evil’s dagger.
       *[no] Make three quests succeed.
    }
role-goal-evil =
    {"**"}Your goal**
    { $dagger ->
        [yes] Make three quests fail, or get five teams in a row rejected. If Good wins three quests, Evil still has the dagger.
       *[no] Make three quests fail, or get five teams in a row rejected.
    }
role-fail-custom = -# To avoid double Fails, an Evil computer leaves the Fail to whichever Evil member sits nearest the Leader, counting on from the Leader.
role-never-show = -# 🤫 Say what you like, but never show or forward this message.
