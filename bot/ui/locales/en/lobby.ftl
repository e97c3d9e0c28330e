### The lobby and its settings.

button-join = Join
button-leave = Leave
button-settings = Settings
button-start = Start
button-add = Add computer
button-drop = Remove computer
button-how-to-play = How to play
button-fill = Fill with computers and start
lobby-title = ## 🏰 Avalon · { $count } of { $most } seats
lobby-needs =
    { $missing ->
        [0] ✅ Ready for the host to start.
        [one] One more player is needed. Press **Join**.
       *[other] { $missing } more players are needed. Press **Join**.
    }
lobby-people = 👥 { $names }
lobby-computers = 🤖 { $names }
lobby-host = { $name } (host)
lobby-invited = { $users }: another game? Press **Join**.
lobby-plan = **{ $preset }** for { $players } players
lobby-closed = **This lobby is closed.**
lobby-opened = Your lobby is open. Press **Start** once everyone has joined.
lobby-joined = You have a seat.
lobby-left = You left the lobby.
lobby-started = -# The characters are dealt.
knight-sir = Sir { $name }
knight-dame = Dame { $name }
computer-added = A computer takes a seat.
computer-removed = A computer has left the table.
cast = { $side }: { $characters }
cast-possible = { $side }, { $seats } of: { $characters }
cast-options = 📜 **With**: { $options }
opening =
    ## 🏰 The game begins
    Your role is in your DMs, and under **My role**.
    Seats: { $order }
settings-title = ### Settings
settings-preset = Start from a preset
settings-good = Good characters
settings-evil = Evil characters
settings-options = Modules and options
settings-remove = Remove a player
lobby-pace = ⏱️ **Pace**: { $pace }
lobby-dagger = 🔪 **Dagger**: { $character }
lobby-drawn = -# 🎲 Drawn at random, and anew for each head count.
lobby-drawn-anew = -# 🎲 Drawn anew for this head count.
lobby-redrawn = 🎲 { $preset } has drawn anew for { $players } players.
settings-none = no modules
settings-joins-unasked = -# The { $character } always takes a spare Evil seat while the dagger is in play.

## A mix that cannot start. `mend-KEY` follows `refusal-KEY`, and may be left out.

lobby-cannot-start = ⛔ **This mix cannot start.**
lobby-short-too =
    { $missing ->
        [one] • One more player is needed to make five.
       *[other] • { $missing } more players are needed to make five.
    }
lobby-fits = As it is, it needs { $players } players.
lobby-mend = -# The host can change it in Settings.
mend-too_many = Drop { $extra }.
mend-needs = Add what is missing, or drop { $words }.
mend-only_one = Drop one.
mend-assassin_without_target = Add a target, or drop him.
settings-remembered = -# This channel’s next lobbies start with the same settings.
