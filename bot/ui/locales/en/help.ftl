### Help, and the rules on request.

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
