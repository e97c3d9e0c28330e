### The lobby and its settings.

button-join = Join
button-leave = Leave
button-settings = Settings
button-start = Start
button-add = Add computer
button-drop = Remove computer
button-fill = Fill with computers and start
lobby-title = ## 🏰 Avalon · { $count } of { $most } seats
lobby-needs =
    { $missing ->
        [0] Ready. The host starts the game.
        [one] One more player is needed. Press **Join**.
       *[other] { $missing } more players are needed. Press **Join**.
    }
lobby-seat = { $number }. { $name }
lobby-host = { $number }. { $name } · host
lobby-invited = { $users }: another game? Press **Join**.
lobby-plan = **{ $preset }** for { $players } players
lobby-closed = **This lobby is closed.**
lobby-opened = Your lobby is open. Press **Start** once everyone has joined.
lobby-joined = You have a seat. Your role will come by DM.
lobby-left = You left the lobby.
lobby-started = The characters are dealt.
computer-added = { $name } takes a seat.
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
