### The ending, the Record, the debrief, stats and history.

button-earlier = ◀ Earlier
button-later = Later ▶
record-title =
    { $pages ->
        [one] ## Record
       *[other] ## Record · page { $page } of { $pages }
    }
record-quest = ### Quest { $quest }
record-proposed = 👑 { $leader } proposed { $team }.
record-empty = No team has been voted on yet.
export-ready = The game as a record file.
ending-took-over = -# { $name } finished in the seat where { $first } began.
ending-waiting = Waiting for the next game: { $names }
button-debrief = Debrief
button-export = Export
debrief-title =
    ## What really happened
    -# Page { $page } of { $pages }
debrief-cards = ### Who played what
debrief-none = No card was played.
debrief-quest = **Quest { $quest }**: { $cards }
debrief-card =
    { $key ->
        [success] { $name } { $card }
       *[other] { $name } **{ $card }**
    }
debrief-claims = ### Claims
debrief-claim =
    { $actor } called { $seats } { $words }: { $verdict ->
        [true] true
        [lie] 🤥 **a lie**
       *[mistake] an honest mistake
    }
debrief-suspicion = -# The chart is the computer’s reading of what a spectator could see.
debrief-knowledge = ### What each player was told
debrief-seat = **{ $name }** · { $character }
stats-title = ## Stats for { $name }
stats-none = No finished game on this server yet.
stats-all = **All games**
stats-line = { $label }: won { $wins } of { $games } ({ $share })
stats-partial = Partial victories: { $count }
stats-dagger = 🎯 Hits with the dagger: { $count } of { $of }
stats-survived = 🧙 Survived the dagger as Merlin: { $count } of { $of }
stats-characters = ### By character
leaderboard-title = ## Leaderboard
leaderboard-line = { $place }. **{ $name }** · { $score } · games: { $games }
leaderboard-none = No rated game on this server yet.
leaderboard-note = -# A game is rated if every seat began with a person. Ratings start at 0, and are cautious until you have played a few.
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
ending-seat = { $name } · { $character }
