### Changes of seat, host, pace and clock, and who made them.

notice-somebody = Somebody
notice-majority = A majority
notice-handed_over = 🤖 { $by } handed a seat over. A computer now plays for { $whom }, who can take the seat back, and it makes this move if they don’t.
notice-missed_twice = 🤖 Two deadlines in a row were missed. A computer now plays for { $whom }, who can take the seat back.
notice-moved_on = ⏩ { $by } chose to move on, so a computer gives whatever answer is missing.
notice-replaced = 🪑 { $by } has taken over the seat that { $whom } left.
notice-voted_in = 🪑 A majority gave { $owner }’s seat to { $by }. { $taker }: your role is under **My role**. { $whom } stayed away.
notice-request_lapsed = 🪑 { $whom }: the seat that you asked for is no longer free.
notice-removed = 🚪 { $by } removed { $whom } from this lobby.
notice-host_here = 🏰 { $by } is here, and still hosts.
notice-host_taken = 🏰 { $by } hosts now, because { $whom } did not answer.
notice-host_given = 🏰 { $by } made { $whom } the host.
notice-host_left = 🏰 { $by } is out of the lobby, so { $whom } hosts now.
notice-host_passed = 🏰 The host is no longer playing, so { $whom } hosts now.
notice-set_up = 🛠️ { $by }, a moderator, is changing this lobby’s set-up.
notice-started = 🛠️ { $by }, a moderator, started the game.
notice-pace = ⏱️ { $by } set the pace: **{ $pace }**.
notice-paused = ⏸️ { $by } paused the clock.
notice-resumed = ▶️ { $by } started the clock again.
notice-extended = ⏰ { $by } added { $time }.
notice-pings_on = 🔔 { $by } turned pings on.
notice-pings_off = 🔕 { $by } turned pings off.

closed-ended_by_host = { $name }, the host, ended it.
closed-ended_by_moderator = { $name }, a moderator, ended it.

settings-host = Make somebody else the host
settings-readmit = Let a removed player back in
button-ask-host = Ask if the host is there
button-take-hosting = Take over as host
button-stay = I’m still hosting
host-absent = If the host has gone quiet, ask for them. If no answer comes, you can take over.
done-host-asked = The host is asked. If no answer comes, press **Take over as host** { $when }.
done-host-taken = You host this lobby now.
done-host-given = Hosting is handed on.
done-stay = You are still the host.

leave-ends = If you leave, the game ends here and counts for nobody. Leave anyway?
leave-plays-out = You are the last person playing. If you leave, computers finish this rated game, and its result counts for everyone. Leave anyway?

refusal-rated_game = This game is rated. It ends without a result only if { $votes } of its players vote to abandon it, or if a moderator who has not played in it ends it.
refusal-removed = You were removed from this lobby. Its host can let you back in under **Settings**.
refusal-cannot_host = Only a person who is playing at this table can host it.
refusal-hosting_already = You are the host already.
refusal-host_has_time = The host has been asked. Without an answer, you can take over { $when }.
refusal-request_gone = That request for a seat no longer stands.
refusal-too_many_changes = Every change is told to the table, and there have been several just now. Try again { $when }.

## Who made a move

name-by-computer = { $name } _(by computer)_
name-by-deadline = { $name } _(timed out)_
name-either = { $one } or { $other }
name-then = { $one }, then { $other }
name-earlier = { $name } (earlier in seat { $number })
name-erased = Earlier player ({ $number })
lobby-unready = Waiting for those with ⏳ to press **Join**.
start-unready = A rated game takes only those who have lately asked for it. It is waiting for one tap from { $names }.
button-start-without = Start without them
button-ready = I’m in
notice-unready = 👋 { $whom }: { $by } wants to start. This game is rated, so it waits for your tap.
lobby-not-checked = Discord did not tell me about some of the players, so they have no seat. They can press **Join**.
refusal-not_checked = Discord did not tell me who may sit here, so nothing has changed. Please try again.
refusal-may_not_sit = A seat takes a member of this server who can see the channel, and is not timed out.
refusal-erased = You had yourself erased just then, so that did not count.
refusal-seated_elsewhere = You have a seat in { $channel }. Leave that table first.
refusal-under_way = That is under way already.
refusal-own_case = No moderator decides a case of their own. Ask another.
refusal-stays_slow = A rated game keeps the slow pace, since its players may be asleep. Only a moderator who has not played in it can change that.
refusal-owner_not_told = That seat is kept for its owner, whom I have not reached by DM. A computer plays it meanwhile.
refusal-owner_has_time = That seat is kept for its owner. If they stay away, you can ask for it { $when }.
refusal-needs_a_majority = That takes a majority of those who began this game, and you have no vote among them.
refusal-decided = The quests are over, so this rated game gets its result.
refusal-played_out = Computers are finishing this game, and its result counts.
end-question-decided = The quests are over, so this rated game gets its result. Let a computer make the last moves?
dm-handed-over = { $channel } · Quest { $quest } · A computer has taken over your seat.
handed-over-time = Its result still counts for you. If you stay away for { $time }, the other players can vote to give the seat to somebody else, who then sees your role.
notice-taken_back = 🪑 { $by } began in that seat, and has taken it back from { $whom }.
notice-played_out = 🤖 { $why } The game is rated, so computers finish it, and its result counts.
played-out-abandoned = All who were still playing voted to abandon, but they are too few.
notice-abandon-rated = 🏳️ Somebody has voted to abandon this rated game. The vote is anonymous, and takes { $votes } of those who began it.
done-abandon-rated = Your vote is counted, and nobody is told whose it is. It takes { $votes } of those who began, within this quest. If all who still play vote and are fewer, computers finish the game and it counts.
closed-abandoned-rated = More players than either side has voted to abandon it.
refusal-paused = The game is paused. Any player can resume it under **More**.
notice-set_back = ⏪ This game was restored from a backup, so it goes on from an earlier moment. Its roles may be known by now, so it is **not rated**. The host can end it with `/avalon end`.
notice-idle_game-rated = 💤 { $whom }: this game has been idle. It is rated, so unless somebody keeps it open, computers finish it on { $when }.
notice-host_asked = 👋 { $whom }: { $by } asks whether you are still hosting. Without an answer, any player can take over from { $when }.
