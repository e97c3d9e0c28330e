### The lobby, private screens, commands and buttons.

button-join = Join
button-leave = Leave
button-settings = Settings
button-start = Start
button-add = Add computer
button-drop = Remove computer
button-fill = Fill with computers and start
button-suggest = Suggest
button-role = My role
button-record = Record
button-help = Help
button-confirm = Confirm
button-cancel = Cancel
button-rematch = Rematch
button-end = End the game
button-table = Go to the table
button-say-good = Say Good
button-say-evil = Say Evil
button-earlier = ◀ Earlier
button-later = Later ▶

## The lobby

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

## In private

role-title = ## You are: { $character }
role-side = Your side: { $side }
role-knows = **What you know**
role-knows-nothing = Nothing that the others don’t.
role-goal-good =
    {"**"}Your goal**
    { $dagger ->
        [yes] Make three quests succeed, then survive Evil’s dagger.
       *[no] Make three quests succeed.
    }
role-goal-evil =
    {"**"}Your goal**
    { $dagger ->
        [yes] Make three quests fail, or get five teams in a row rejected. If Good wins three quests, Evil still has the dagger.
       *[no] Make three quests fail, or get five teams in a row rejected.
    }
role-fail-custom = -# To avoid double Fails, an Evil computer leaves the Fail to whichever Evil member sits nearest the Leader, counting on from the Leader.
role-never-show = -# 🤫 Say what you like, but never show or forward this message.

record-title =
    { $pages ->
        [one] ## Record
       *[other] ## Record · page { $page } of { $pages }
    }
record-quest = ### Quest { $quest }
record-proposed = 👑 { $leader } proposed { $team }.
record-empty = No team has been voted on yet.

cancelled = Cancelled. Nothing has changed.
end-question = End this table for everyone? Any characters are revealed, and the game counts for nobody.
end-done = Ended. The channel is free.

help =
    ## How to play Avalon
    Five to ten players are secretly **Good** or **Evil**. Evil is outnumbered, but knows its own.
    ### Each quest
    1. The **Leader** proposes a team.
    2. Everyone **votes**. Without a majority, the next player leads.
    3. The team plays **cards** in secret. Good must play Success; Evil may play Fail. One Fail fails the quest (quest 4 takes two at seven or more players).
    ### Winning
    🗡️ **Evil**: three failed quests, or five rejected teams in a row.
    🛡️ **Good**: three successful quests. But **Merlin**, who sees Evil, must stay hidden: if the **Assassin** then names him, Evil wins.
    ### At the table
    Talk, accuse and bluff freely, but never show your role. On the quest track, numbers are team sizes, 🏆 is a success and 💀 a failure.
    `/avalon new` opens a lobby · `/avalon role` shows your role · `/avalon status` brings the table down · `/avalon rules` explains any character

claim-offer = Tell the table about { $name }, if you like. You may lie.
claim-made = You told the table that { $name } is **{ $side }**.
suggest-sent = Noted. If the dagger’s holder knows you as Evil, it has reached them.
suggest-line = 💭 { $by } suggests **{ $seats }**.
suggest-none = -# No suggestion has reached you yet. They show in your DM, and under Suggest.
export-ready = The game as a record file.

help-in-play = ## In play at this table
help-possible =
    ## Possible at this table
    Which of these characters were dealt is secret.
help-everything =
    ## The rules
    Pick a character, card or module to have it explained.
help-topic =
    ### { $name }
    { $about }
help-pick = Explain…
help-group-good = Good characters
help-group-evil = Evil characters
help-group-rules = Modules and options
help-group-cards = Cards and tokens
help-group-extended = The extended ruleset
help-cards = 🎴 **Cards and tokens**: { $words }
topic-extended = { $name } (extended)
word-basics = How to play
about-basics = { help }
    .short = The whole game on one screen.

## Slash commands (100 characters each)

command-avalon = Play The Resistance: Avalon
command-new = Open a lobby in this channel
    .preset = Which characters to play with
command-role = See your secret role, in private
command-status = Bring the table to the bottom of the channel
command-end = End this channel’s game without a result
command-rules = Explain a character, card or module
    .topic = What to explain
command-claim = Tell the table, computers included, that a player is Good or Evil
    .player = Whom it is about
    .side = What you say they are
command-export = Get this channel’s last finished game as a record file
command-help = Learn the game on one screen
