### Changes of seat, host, pace and clock, and who made them.

notice-somebody = Somebody
notice-majority = A majority
notice-handed_over = 🤖 { $by } handed a seat over. A computer now plays for { $whom }, who can take the seat back, and it makes this move if they don’t.
notice-missed_twice = 🤖 Two deadlines in a row were missed. A computer now plays for { $whom }, who can take the seat back.
notice-moved_on = ⏩ { $by } chose to move on, so a computer gives whatever answer is missing.
notice-replaced = 🪑 { $by } has taken over the seat that { $whom } left.
notice-voted_in = 🪑 A majority gave the seat of { $whom } to { $taker }.
notice-request_lapsed = 🪑 { $whom }: the seat that you asked for is no longer free.
notice-removed = 🚪 { $by } removed { $whom } from this lobby.
notice-host_asked = 👋 { $whom }: { $by } asks whether you are still hosting. Without an answer, any player can take over { $when }.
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

refusal-rated_game_forgotten = Somebody from this rated game had themselves erased, so I can’t tell who has played in it. Only a majority of its players can end it early.
refusal-rated_game = This game is rated, so it ends early only if a majority votes to abandon it, or if a moderator who has not played in it ends it.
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
