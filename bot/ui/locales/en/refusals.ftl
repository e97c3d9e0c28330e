### Why something was not done.

## Moves

refusal-game_over = The game is over.
refusal-not_your_turn = This move is not yours to make.
refusal-wrong_move = The game is waiting for the move “{ $expected }”, not “{ $text }”.
refusal-pick_count =
    { $count ->
        [one] Pick exactly one.
       *[other] Pick exactly { $count }, all different.
    }
refusal-not_for_you = You may not choose that now: everyone sees the same choices, so that they give nobody away. **My role** says what your character can do.
refusal-not_offered = “{ $text }” is not one of the choices.
refusal-bad_claim = A claim names one other player, and Good or Evil.

## A pick that everybody is offered, and this player may not make

refusal-barred =
    🚫 { $reason }
    -# That did not count, so choose again. Everyone sees the same choices, so that they give nobody away.
why = You may not choose that now. **My role** says what your character can do.
why-yourself = You cannot pick yourself.
why-not_own = { $pick } is not your card: it belongs to { $owners }.
why-side =
    { $count ->
        [one] You are { $side }, so you must play { $legal }.
       *[other] You are { $side }, so you may play only { $legal }.
    }
why-character =
    { $count ->
        [one] Your character must play { $legal } on every quest.
       *[other] Your character may play only { $legal }.
    }
why-spent = You have no { $pick } left to play.
why-watched = You are under watch, so you cannot play { $pick } on this quest.
why-brute = You are the Brute, so you must play Success on quests 4 and 5.
why-lancelot = You are the Lancelot who is Evil now, so you must play Fail.
why-side_shows = You are { $side }, so you must show { $legal }.
why-character_shows = Your character must show { $legal } at every check.
why-cannot_betray = Your character cannot betray a quest, so you must pass.

## Set-ups

refusal-too_many = { $side } has { $seats } seats at { $players } players, but { $count } characters.
refusal-twice = { $words } can be in a game only once.
refusal-wrong_table = { $words } is not dealt at { $players } players.
refusal-needs = { $words } cannot be played without { $needed }.
refusal-assassin_without_target = The Assassin needs somebody to hunt: Merlin, the Messengers or the Lovers.
refusal-plain_minion = Without { $without }, { $words } is a plain Minion.
refusal-percival_unopposed = At five players, Percival makes Good strong. Add Morgana or Mordred.
refusal-only_one = { $words } cannot both be in a game.
refusal-nobody_to_see = { $words } is dealt only with somebody to see.
refusal-no_target = The extended ruleset needs Merlin or the Lovers.
refusal-best_without_merlin = { $words }: made for games without Merlin.
refusal-nothing_checks = { $words } matters only when loyalty is checked. Add the Lady of the Lake, the Ref of the Rain, the Cleric, or from seven players plot cards.
refusal-small_table = Best with { $players } or more players: { $words }.

## Tables

refusal-no_table = There is no game in this channel. Open one with `/avalon new`.
refusal-channel_taken = This channel already has a table. `/avalon status` brings it down; for a second game, use a thread or another channel.
refusal-unknown_table = I have no record of that game. Open a new one with `/avalon new`.
refusal-unreadable_table = I can’t read this game’s saved state. Somebody with Manage Messages can free the channel with `/avalon end`.
refusal-table_over = That table is over. Open a new one with `/avalon new`.
refusal-already_started = That game has already started.
refusal-not_started = The game has not started yet, so nobody has a role.
refusal-host_only = Only the host, or somebody with Manage Messages, can do that.
refusal-already_seated = You already have a seat.
refusal-table_full = The table is full: ten is the most that can play.
refusal-no_computer = There is no computer at this table.
refusal-which_player = I can’t tell which player you mean. Pick one from the list as you type.
refusal-not_in_lobby = You have no seat in this lobby.
refusal-too_few =
    { $missing ->
        [one] Avalon takes five players: one more must join, or a computer can fill the seat.
       *[other] Avalon takes five players: { $missing } more must join, or computers can fill the seats.
    }
refusal-spectator = You are not playing in this game, but you are welcome to watch.
refusal-prompt_closed = That move is over, so your click did not count. `/avalon status` shows where the game is now.
refusal-may_not_end = Only the host, or somebody with Manage Messages, can end the game.
refusal-not_a_server = Games are played in a channel of a server that has added me.
refusal-unknown_control = That control is out of date. Use the buttons on the table’s latest message; `/avalon status` brings it down.
refusal-claimed_already = You have said that already.
refusal-too_many_claims = You have made your { $most } claims for this quest. Say the rest in the chat.
refusal-nothing_to_export = No game has been played to its end in this channel yet.
refusal-too_fast = That is too many clicks and commands at once, so this one **did not count**. Wait a few seconds.
refusal-too_many_tables = This server has { $most } tables open, which is my limit. Finish or end one first.
refusal-too_many_lobbies = You are hosting { $most } lobbies, which is my limit. Start or leave one first.
refusal-restarting = I’m restarting, so that did not count. Try again in a moment; the game is safe.
refusal-not_saved = I couldn’t save that, so it **did not count**. Please try again.
refusal-internal = Something went wrong on my side. `/avalon status` shows where the game stands; please try again.
refusal-no_database_now = My database is not working just now, so nothing has changed. Games are safe. If this lasts, tell whoever hosts me.
slow-answer = ⏳ This is taking too long, and is not confirmed yet. My answer will follow.
