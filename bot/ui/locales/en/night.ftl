### Pace, seats changing hands, pictures, the debrief and past games.

language-name = English

## Pace

pace-relaxed = Relaxed
    .short = No deadlines. For groups who talk.
pace-timed = Timed
    .short = Four minutes to propose, vote or assassinate; two for the rest.
pace-slow = Slow
    .short = A day for each move, and every move by DM.
settings-pace = Pace
lobby-pace = ⏱️ **Pace**: { $pace }
status-deadline = ⏰ Time runs out { $when }
status-paused = ⏸️ **Paused.** Resume under More.
dm-summary = **Since you last acted**

## More (buttons hold 80 characters, and a name takes up to 38 of them)

more-title = -# Host: { $host } · Pace: { $pace }
button-more = More
button-nudge = Nudge who is late
button-hand-over = Hand to a computer: { $name }
button-move-on = Let a computer make the missing moves
button-pause = Pause
button-resume = Resume
button-extend = Add two minutes
button-abandon = Vote to abandon
button-play-on = Withdraw my vote to abandon
button-quit = Leave the game
button-back = Take my seat back
button-take = Take this seat
button-take-named = Take the seat: { $name }
button-agree = Agree
button-next = Save me a seat in the next game
button-not-next = Give up my seat in the next game
button-pings-off = Turn pings off
button-pings-on = Turn pings on
button-keep = Keep it open

done-nudge = Nudged. If no answer comes, More will soon offer to let a computer step in.
done-pause = The clock is stopped.
done-resume = The clock is running again.
done-extend = Two minutes added.
done-pace = The pace is now: { $pace }.
done-pings-on = Pings are on at this table.
done-pings-off = Pings are off at this table.
done-vote = Your vote is counted. It takes more than half of the people still playing.
done-move-on = A computer steps in.
done-leave = A computer has your seat. You can take it back under More, unless a spectator takes it first.
done-back = The seat is yours again. **Record** shows what you missed.
done-asks = You have asked for the seat. If most of the players agree, your role will be in your DMs and under **My role**.
done-take = The seat is yours. Here is all that it knows; **Record** has the game so far.
done-abandon = Your vote is counted, and nobody is told whose it is. It takes more than half of the people in the game, within this quest.
done-play-on = Your vote to abandon is withdrawn.
done-next = You will be seated and pinged when the next lobby opens here.
done-not-next = You are no longer waiting for a seat.
done-keep = The table stays open.

## Notices

notice-reminder = ⏰ { $whom }: your move. Time runs out { $when }.
notice-reminder_all = ⏰ { $whom }: if your answer is still missing, time runs out { $when }.
notice-nudge = 👋 { $whom }: the table is waiting for you.
notice-nudge_all = 👋 { $whom }: the table is still waiting for somebody’s answer.
notice-timeout = ⏰ Time ran out, so a computer made this move for { $whom }.
notice-timeout_all = ⏰ Time ran out, so a computer gave whatever answer was missing.
notice-move_on = 🗳️ Shall a computer take over for { $whom }? It takes a majority.
notice-move_on_all = 🗳️ Shall a computer give the missing answers? It takes a majority.
notice-covered = 🤖 A computer now plays for { $whom }, who can take the seat back at any time.
notice-left = 🚪 { $whom } left the game. A computer plays the seat, and a spectator may take it.
notice-back = 👋 { $whom } is back.
notice-asks = 🗳️ { $by } asks for the seat of { $whom }. It takes a majority.
notice-taken = 🪑 { $whom } has taken over a seat.
notice-abandon = 🏳️ Somebody has voted to abandon this game. The vote is anonymous, and takes a majority.
notice-idle_lobby = 💤 { $whom }: this lobby has been idle, and closes in an hour.
notice-idle_game = 💤 { $whom }: this game has been idle, and closes in a day.

closed-ended = The host or a moderator ended it.
closed-empty = Everybody left.
closed-channel_gone = Its channel is gone.
closed-abandoned = A majority of the players voted to abandon it.
closed-deserted = No person was left at the table.
closed-idle = It was idle for too long.
closed-bot_removed = The bot was removed from its server.
ending-took-over = -# { $name } finished in the seat where { $first } began.
ending-waiting = Waiting for the next game: { $names }

refusal-seat_is_taken_over = A computer is playing your seat. Take it back under **More** first.
refusal-seat_is_yours = The seat is yours already.
refusal-seat_not_free = You can’t take that seat. It is in use, or you may have seen another seat’s secrets in this game.
refusal-seats_closed = Somebody from this game had themselves erased, so I can’t tell who has seen their seat. Spectators can take no other.
refusal-asked_already = You have asked for a seat already.
refusal-no_clock = This move has no deadline.
refusal-extended_already = You have added time to this move already.
refusal-nobody_late = The table is not waiting for anybody else.
refusal-too_soon = Not so fast. Try again { $when }.
refusal-not_late = The table is no longer waiting for that.
refusal-nudge_first = Nudge them first, and give them a little time to answer.
refusal-still_running = That game is still running.
refusal-not_your_game = You did not play in that game, and can’t see its channel.
refusal-manage_server_only = Only somebody with Manage Server can change the server’s settings.

## Pictures. The first five are drawn, so keep them short; the last three are alt texts.

picture-two-fails = 2 Fails
picture-rejected = Rejected teams
picture-team = On the team
picture-leader = Leader
picture-suspicion = How Evil each player looked, by quest
picture-board = The board on quest { $quest }. { $leader } leads. Successes: { $successes }, failures: { $fails }, rejected teams: { $rejections }. The message has the rest in words.
picture-record = A grid of every proposal, with its Leader, team, votes and result. The Record has the same in words.
picture-chart = How Evil each player looked through the game. At the end: { $ends }.

## The debrief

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

## Past games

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

## Preferences

prefs-title =
    ### Your DMs
    Now: **{ $dms }**
prefs-pick = What should I send you by DM?
dms-default = Secret moves too, and every move in a slow game
dms-role = My role only
    .short = Whatever you learn later is under My role.
dms-secret = Secret moves too
    .short = Your role, what you learn, and prompts such as quest cards.
dms-all = Every move
    .short = Proposals and votes as well.
server-title =
    ### Server settings
    The language is for public messages; private ones follow each player’s own Discord language where I have it. The pace is for new tables.
server-language = Language
button-forget = Erase me
forget-question = Erase your id, name, stats, ratings and preferences, on every server? You give up any seat that you hold. Other people’s games stay whole, with a blank seat where you sat. This cannot be undone.
forget-done = You are erased. Messages already posted on Discord stay as they are.

## Slash commands (100 characters each)

command-pace = How much time each move gets
command-stats = Games and wins on this server
    .player = Whose stats; your own by default
command-leaderboard = This server’s best players
command-history = Past games, with their debriefs
command-prefs = Choose what I send you by DM
    .dms = What to send
command-settings = Set this server’s language and default pace (needs Manage Server)
    .language = The language of public messages
command-forget = Erase your id and name from this bot
