### Prompts and events. `$key` is the raw word, for choosing a wording; `$words` and `$about` are translated.

## What the table is asked

prompt-propose =
    ### Quest { $quest } · team of { $count } · proposal { $proposal } of 5
    👑 { $asked }, pick the team. You may include yourself.
    .confirm = Propose **{ $picks }** for quest { $quest }?
    .receipt = You proposed { $picks }.
prompt-vote =
    ### Vote on quest { $quest }
    { $leader } proposes **{ $team }**.
    .receipt = Your vote: **{ $picks }**
prompt-card =
    ### Quest { $quest } is under way
    { $asked }: play your cards in secret.
    .receipt = Your card: { $picks }
prompt-assassinate =
    ### 🗡️ The assassination
    Evil, confer now. Good, keep quiet.
    { $asked } holds the dagger: name **{ $about }** to win the game.
    .confirm = Name **{ $picks }** as { $about }? This ends the game.
    .receipt = You named { $picks }.

pick-players =
    { $count ->
        [one] Pick a player
       *[other] Pick { $count } players
    }
waiting-for = Waiting for { $seats }
answers-in = { $count } of { $total } in
receipt = You chose: { $picks }
receipt-may-change = -# You can change it until everyone has answered.

## What the table sees

event-proposed =
    {"**"}Quest { $quest } · proposal { $proposal } of 5**
    👑 { $actor } picked a team.
event-voted =
    { $actor } proposed { $team }: **{ $words } { $for }–{ $against }**
    ✅ { $ayes }
    ❌ { $nays }
event-rode_out = 🐎 { $seats } rode out.
event-cards_shown = 🎴 { $words }
event-settled =
    { $key ->
        [success] 🏆 **Quest { $quest } succeeded.**
       *[fail] 💀 **Quest { $quest } failed.**
    }
event-struck = 🗡️ { $actor } named **{ $seats }** as { $words }.
event-claimed = 💬 { $actor } says that { $seats } is **{ $words }**.

## What one player learns

event-sees_evil =
    { $count ->
        [0] You see no other Evil player.
       *[other] Evil with you: **{ $seats }**.
    }
event-sees_merlin =
    { $count ->
        [0] You see no Evil player: all are hidden from you.
       *[other] You see as Evil: **{ $seats }**.
    }
event-sees_percival = You see as Merlin: **{ $seats }**.
event-holds_dagger = You hold the dagger.
event-played = You played { $words } on quest { $quest }.
event-no_news = Nothing new for you. Everyone got a message, so that no phone gives a secret away.

## The state of play

two-fails = (2 Fails)
status-rejections = -# Rejected teams: { $count } of 5
status-leaders = -# { $leader } leads; then { $following } (fifth)
status-next-leader = -# { $leader } leads; { $next } leads next
status-fifth = ⚠️ **Fifth proposal: if it is rejected, Evil wins.**

## The ending

ending-three_successes =
    ## 🛡️ Good wins
    Three quests succeeded.
ending-assassin_missed =
    ## 🛡️ Good wins
    The dagger missed.
ending-three_fails =
    ## 🗡️ Evil wins
    Three quests failed.
ending-five_rejections =
    ## 🗡️ Evil wins
    Five teams in a row were rejected.
ending-assassin_hit =
    ## 🗡️ Evil wins
    The dagger found its mark.
ending-closed = ## No result: this game counts for nobody
ending-winners =
    { $count ->
        [one] 🎉 Winner: **{ $seats }**
       *[other] 🎉 Winners: **{ $seats }**
    }
ending-partial = Partial victory: { $seats }
ending-seat = { $name } · { $character }
closed-ended = The host or a moderator ended it.
closed-empty = Everybody left.
closed-channel_gone = Its channel is gone.
