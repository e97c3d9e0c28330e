### Too many for one table, and too few: game nights, the call list and planned games.

lobby-title-crowd = ## 🏰 Avalon · { $count } players
lobby-waiting = ⏳ **At a single table, these would wait**: { $names }
lobby-waits = You are in. If the host starts a single table, you are number { $place } on the waiting list.
done-voice = They are pinged, and a rated game waits for their tap.
refusal-waiting_list_full = There are { $most } people here, which is my limit.

## Several tables

button-tables = Play at two tables
button-start-tables =
    { $count ->
        [one] Start the table
       *[other] Start { $count } tables
    }
button-one-table = One table here; the rest wait
button-not-new = Mix by rating
button-not-rating = Mix with new people
button-again = Again
night-offer = ### Ready to play: { $count }
night-unready = ⏳ Left out of a rated game, unless they tap **Join**: { $names }
night-size = Other tables
night-tables =
    { $count ->
        [one] 1 table of { $size }
       *[other] { $count } tables of { $size }
    }
night-sit-out =
    { $count ->
        [0] Nobody sits out.
        [one] One sits out, and goes first next time.
       *[other] { $count } sit out, and go first next time.
    }
night-mix-new = -# People are mixed so that they meet new people. Each table gets a thread.
night-mix-rating = -# People of like rating sit together. Each table gets a thread.
night-thread = Avalon: table { $number }
night-own-table = Your table is in { $channel }.
night-title = ## 🏰 Game night
night-score = { $channel } { $track } · { $state }
night-players = { $count } players
night-next =
    { $count ->
        [0] For the next round, press **Join** here, or **Again** when your game ends.
       *[other] 👥 **In for the next round ({ $count })**: { $names }
    }
night-host = -# { $name } starts the next round.
night-no-host = -# Whoever is first starts it.
night-joined = You are in for the next round, which starts from { $channel }.
notice-at_table = 🪑 { $whom }: this is your table.
refusal-too_few_for_a_table = A table takes { $size }, and the number who are ready is { $count }.
refusal-game_night = This lobby sends its people to tables in threads. Press **Start** there.
refusal-cannot_make_threads = Each table needs a thread, and I lack these permissions: **{ $permissions }**. Ask a server admin to grant them in this channel.
refusal-no_threads_here = I can make the tables’ threads only in a text channel, or beside one of its public threads. Use `/avalon new` in a text channel, or start one table here.

## The call list

button-call = Call players
button-calls = Call me for games
button-call-tonight = Call me tonight
button-call-always = Call me any day
button-call-never = Stop calling me
calls-never = 🔕 You are not on this server’s call list.
calls-tonight = 📣 You are on this server’s call list until { $when }.
calls-always = 📣 You are on this server’s call list, until you say otherwise.
calls-about = -# A lobby that is nearly full enough can ping those on it, each at most once in { $hours } hours.
notice-called =
    📣 { $whom }: { $by } needs { $missing ->
        [one] one more player
       *[other] { $missing } more players
    } for Avalon.
done-call = Called: { $count }.
refusal-not_short = Only a lobby that lacks { $most } players or fewer can call.
refusal-nobody_to_call = Nobody on the call list is free, can see this channel, and has not been called lately. People join the list with `/avalon call`.

## Planned games

button-unplan = Open no lobby
permission-manage_events = Manage Events
plan-how = To plan a game, create an event under the server’s **Events**. Then pick it with `/avalon plan event:` in the channel where you will play.
plan-made = 📅 When **{ $name }** begins, on { $when }, I open a lobby here and ping those who are Interested. You can move or cancel the event in Discord.
plan-repeats = -# It repeats, and so does the lobby. Discord does not tell me if only one of its dates is moved or cancelled.
done-unplan = No lobby will open for that event.
notice-planned = 📅 { $whom }: the planned game begins now.
    .to-nobody = 📅 The planned game begins now.
notice-planned-running = 📅 { $whom }: it is time for the planned game, and a game is running here already.
    .to-nobody = 📅 It is time for the planned game, and a game is running here already.
refusal-unknown_event = This server has no such event to come. Pick one from the list as you type.
refusal-event_has_begun = That event has begun. Open its lobby with `/avalon new`.
refusal-no_event_now = Discord did not tell me about that event, so nothing has changed. Please try again.
refusal-cannot_see_event = I lack this permission in that event’s voice channel: **{ $permissions }**.
refusal-not_your_event = Only its owner can do that, or somebody with this permission: **{ $permissions }**.
refusal-too_many_plans = This server has { $most } planned games, which is my limit.
notice-idle_lobby = 💤 { $whom }: this lobby has been idle. Unless somebody keeps it open, it closes on { $when }.
    .to-nobody = 💤 This lobby has been idle. Unless somebody keeps it open, it closes on { $when }.
refusal-not_the_organiser = Only whoever began this game night, or somebody with Manage Messages, can do that.
