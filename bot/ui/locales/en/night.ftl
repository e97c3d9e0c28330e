### Pace, More, and notices.

## Pace

minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
hours = { $count } hours
settings-pace = Pace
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
button-extend = Add { $time }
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
done-extend = Time added: { $time }.
done-pace = The pace is now: { $pace }.
done-pings-on = Pings are on at this table.
done-pings-off = Pings are off at this table.
done-vote = Your vote is counted. It takes more than half of those who began the game and have not left it.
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

closed-ended = The host or a moderator ended it.
closed-empty = Everybody left.
closed-channel_gone = Its channel is gone.
closed-abandoned = A majority of the players voted to abandon it.
closed-deserted = No person was left at the table.
closed-idle = It was idle for too long.
closed-bot_removed = The bot was removed from its server.

refusal-seat_is_taken_over = A computer is playing your seat. Take it back under **More** first.
refusal-seat_is_yours = The seat is yours already.
refusal-seat_not_free = You can’t take that seat. It is in use, or you may have seen another seat’s secrets in this game.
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
notice-reminder = ⏰ { $whom }: your move. Deadline: { $when }.
notice-reminder_all = ⏰ { $whom }: is your answer still missing? Deadline: { $when }.
notice-idle_game = 💤 { $whom }: this game has been idle. Unless somebody keeps it open, it closes on { $when }.
