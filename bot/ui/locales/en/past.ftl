### The ending, the Record, the debrief, stats and history.

button-older = ◀ Older games
button-newer = Newer games ▶
button-page-before = ◀ { $title }
button-page-after = { $title } ▶
record-title = ## Record
record-part = ## Record · { $quests }
record-quests =
    { $count ->
        [one] Quest { $first }
       *[other] Quests { $first }–{ $last }
    }
record-result =
    {"**"}{ $result }**
    -# 🎉 { $seats }
record-closed = The game ended without a result.
record-vote = 👑 { $vote }
seat-played-by = -# 🪑 One seat: { $players }.
seat-computer = a computer
seat-counts-for-first = The result goes to the stats of { $first }.
seat-counts-for-nobody = The result goes to nobody’s stats.
record-quest = ### Quest { $quest }
record-proposed = 👑 { $leader } proposed { $team }.
record-empty = No team has been voted on yet.
export-ready = The game as a record file.
ending-waiting = Waiting for the next game: { $names }
button-debrief = Debrief
button-export = Export
debrief-quests = What really happened
    .short = Quests
debrief-claims = Who told the truth
    .short = Talk
debrief-knowledge = What each player was told
    .short = Secrets
debrief-continued = { $title } ({ $number })
debrief-cards = ### Who played what
debrief-none = No card was played.
debrief-quest =
    { $result ->
        [success] 🏆 **Quest { $quest } succeeded**
        [fail] 💀 **Quest { $quest } failed**
       *[open] ⏳ **Quest { $quest } was not finished**
    }
debrief-card =
    { $key ->
        [success] > { $card }: { $names }
       *[other] > **{ $card }**: { $names }
    }
debrief-end = ### How it ended
debrief-was = > { $name } was **{ $character }**.
debrief-suspicion = -# The chart is the computer’s reading of what a spectator could see.
debrief-seat =
    { $side ->
        [good] 🛡️ **{ $name }** · { $character }
       *[evil] 🗡️ **{ $name }** · { $character }
    }
debrief-told-nothing = Nothing about the others.
stats-title = ## Stats for { $name }
stats-none = No finished game on this server yet.
stats-all = **All games**
stats-line = { $label }: won { $wins } of { $games } ({ $share })
stats-partial = Partial victories: { $count }
stats-dagger = 🎯 Hits with the dagger: { $count } of { $of }
stats-survived = 🧙 Survived the dagger as Merlin: { $count } of { $of }
stats-people = ### Among people
stats-computers = ### With computers
history-title = ## Past games
history-none = There is no finished game here that you can see.
history-pick = Open a game’s debrief
history-line =
    { $number }. **{ $result }** · { $when } · { $channel }
    -# { $players }
history-three_successes = Good won three quests
history-assassin_missed = Good won: the dagger missed
history-assassin_hit = Evil won with the dagger
history-three_fails = Evil won three quests
history-five_rejections = Evil won by five rejections
history-good_rogue = The Good Rogue won
history-evil_rogue = The Evil Rogue won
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
ending-good_rogue =
    ## 🦊 The Good Rogue wins alone
    Rogue Success marked Good’s third success and an earlier quest.
ending-evil_rogue =
    ## 🦊 The Evil Rogue wins alone
    Rogue Fail marked the third failure and an earlier quest.
ending-closed = ## No result: this game counts for nobody
ending-winners =
    { $count ->
        [one] 🎉 Winner: **{ $seats }**
       *[other] 🎉 Winners: **{ $seats }**
    }
ending-partial = Partial victory: { $seats }
ending-side = -# { $side }: { $seats }
ending-seat = { $name } · { $character }
debrief-changes = ### Who changed sides
debrief-changed = 🔄 Quest { $quest }: { $name } became **{ $side }**.
record-outcome = 🗳️ The team is **{ $outcome } { $ayes }–{ $nays }**
