### Help, and the rules on request. An `.if-` sentence is added where its condition holds.

## How to play

help-title = ## How to play Avalon
help-title-table = ### How to play this table
help-sides = Everyone is secretly **Good** or **Evil**. Evil is outnumbered,
    .if-not-hidden_evil-or-not-table = but knows its own.
    .if-hidden_evil-and-table = and its players may not all know each other.
    .if-extended = Which characters were dealt is secret.
help-steps =
    1. The **Leader** proposes a team for a quest.
    2. Everyone **votes**. Without a majority, the next player leads.
    3. The team plays **cards** in secret. One Fail, which only Evil has, fails the quest.
    .if-from_7 = Quest 4 takes two.
    .if-not-table = At seven or more players, quest 4 takes two.
    .if-magic-and-table = Magic turns a result over.
    .if-reversal = Reversal can turn a result over.
help-evil-wins =
    .if-not-no_fifth_vote = 🗡️ **Evil wins** with three failed quests, or five rejected teams in a row.
    .if-no_fifth_vote = 🗡️ **Evil wins** with three failed quests. After four rejected teams, the fifth rides without a vote.
    .if-redemption = Arthur can undo three early failures.
help-good-wins = 🛡️ **Good wins** with three successful quests.
    .if-dagger-and-table = But Evil then has one guess, the dagger, and wins if it names { $targets }.
    .if-not-table = But **Merlin**, who sees Evil, must stay hidden: if Evil’s dagger then names him, Evil wins after all.
    .if-merlin-and-table = Merlin sees Evil, and must hide it.
    .if-rogues-and-table = A Rogue can take their side’s win for themselves alone.
help-talk = 💬 Bluff freely, but never show your role.
button-back-to-help = Back to How to play
button-all-rules = All rules

## Topics

help-everything =
    ## The rules
    Pick a character, card or rule to have it explained.
help-topic = ### { $name }
help-card = 🎴 **{ $name }**: { $about }
help-option = 📜 **{ $name }**: { $about }
help-goal = 🎯 { $goal }
help-owners = -# Played by: { $words }
help-member = - **{ $name }** · { $short }
help-not-in-play = -# Not in play at this table.
help-version-avalon = **In the usual rules**
help-version-extended = **In the extended ruleset**
help-group-characters = Characters…
help-group-play = Rules and strategy…
help-group-good = Good characters…
help-group-evil = Evil characters…
help-group-rules = Rules, modules and options…
help-group-cards = Cards and tokens…
help-group-extended = The extended ruleset…

topic-basics = How to play
about-basics =
    .short = The whole game on one screen.
topic-teams = The Leader and the team
about-teams = The Leader proposes a team of the size that the quest takes, with or without themself. The first Leader is random, and the lead moves one seat on after each rejection and each quest.
    .if-lead_to_victory-and-table = Lead to Victory seizes it out of turn.
    .if-trapper-and-table = The Trapper makes every team one larger.
    .short = Who proposes a team, and how the lead moves on.
topic-voting = Voting
about-voting = Everyone votes on each team in secret, and may change their vote until all are in. The votes are then shown by name. More than half must approve, so a tie rejects.
    .if-not-no_fifth_vote = After a rejection the next player leads, and five in a row win the game for Evil.
    .if-no_fifth_vote = After a rejection the next player leads, and after four in a row the next team rides without a vote.
    .if-charge-and-table = Whoever holds Charge! votes first and openly.
    .if-king_returns-and-table = The King Returns can overturn an approved team.
    .short = More than half must approve; a tie rejects.
topic-hammer = The fifth proposal
about-hammer = A quest’s fifth proposal is called the hammer.
    .if-not-no_fifth_vote = It is voted on like any other, but if it is rejected, Evil wins at once. So Good approves it, and looks ahead to who would lead it. The count starts again with each quest.
    .if-no_fifth_vote = At this table it is not voted on: the Leader’s team rides at once. So look ahead to who would lead it before you reject a team. The count starts again with each quest.
    .if-king_returns-and-table-and-not-no_fifth_vote = The King Returns counts as a rejection, and can be the fifth.
    .if-king_returns-and-no_fifth_vote = The King Returns counts as a rejection, but cannot overturn the fifth team.
    .short = The hammer: if it is rejected, Evil wins.
    .short-if-no_fifth_vote = The hammer: its team rides without a vote.
topic-quests = Quests
about-quests = There are up to five quests. Each member of an approved team plays one card in secret, and the table learns how many of each kind counted. One Fail fails the quest.
    .if-from_7 = Quest 4 takes two.
    .if-not-table = At seven or more players, quest 4 takes two.
    .if-magic-and-table = One Magic then turns the result over.
    .if-reversal = Reversal can then turn the result over.
    .if-messengers-and-table = Messages can add or remove a Fail on quest 5.
    .if-betrayal = A Betrayal can fail a successful quest 4.
    .short = How the cards decide a quest.
topic-claims = Claims
topic-strategy = Strategy
about-strategy = **As Good**, watch the votes as well as the cards: who approved a team that failed, without being on it?
    .if-not-no_fifth_vote = Reject teams that you doubt, but never the fifth. **As Evil**, vote and talk as a Good player would, and avoid two Fails where one is enough.
    .if-no_fifth_vote = Reject teams that you doubt, unless you doubt the fifth Leader more. **As Evil**, vote and talk as a Good player would, and avoid two Fails where one is enough.
    .if-merlin = **Merlin** should steer gently, since being right too often gives him away. The rest of Good can draw the dagger by sounding sure.
    .if-dagger = Evil should note all game who seems to know too much.
    .short = A few first ideas for each side.
topic-big_box = Big Box
about-big_box = The Big Box is the edition of Avalon with many more characters and modules. Its preset adds one to three of them to a classic base, in a mix that suits the head count. A host can also pick them one by one under Settings.
    .short = More characters and modules, and the preset that mixes them.

## Other words by which /avalon rules finds a topic

also-basics = rules, help, winning, win, goal, overview, beginner, good, evil, sides
also-teams = leader, team, proposal, propose, crown, team size
also-voting = vote, votes, approve, reject, rejection, tie, majority
also-hammer = fifth proposal, fifth, 5th proposal, five rejections, vote track
also-no_fifth_vote = house rule, house rules, forced team
also-quests = quest, mission, cards, two fails, quest 4
also-claims = claim, say, talk, bluff, lying, accuse
also-strategy = tips, tactics, advice
also-extended = THavalon, secret cast
also-lancelots = lancelot
also-messengers = messenger, message, messages, backup
also-lovers = lover
also-sorcerers = sorcerer
also-rogues = rogue, partial victory
also-plots = plot, plot card
also-dagger = assassination, assassinate
also-loyalty = check
also-servant = loyal servant, loyal servant of Arthur
also-minion = minion of Mordred, spy
also-untrustworthy_servant = recruitment, recruit
also-allegiance = switch, no change
also-trapper = trap
also-excalibur = sword
help-unknown = I know no character, card or rule called “{ $typed }”.
help-did-you-mean = Did you mean one of these?
topic-board = Reading the board
also-board = key, legend, picture, symbols, icons
about-board =
    Each row is a player, and each column a quest. The wide column is this quest, with a place for each proposal.
    - A number in a ring is the size of a quest’s team.
    - A trophy is a success, and a red skull a failure. The figure below counts the Fails. A gold arrow means that a rule turned the result over.
    - A shield marks a member of a team, and a crown its Leader. Faint crowns show who leads next, and the gavel who would lead fifth.
    - A tick is a vote to approve, and a cross a vote to reject.
    - A round badge is a token. The line at the foot names it.
    .short = A key to the picture’s marks.
help-commands = -# `/avalon new` opens a lobby · `/avalon solo` plays computers in your DMs · `/avalon rules` explains any word
help-commands-table = -# `/avalon rules` explains any word.
about-claims = Anyone may say anything at any time, true or not, but nobody may show their role. **Say…** puts it on record: a player’s side, who you are, what you played, what you think of a team, or a question for a computer. So does typing it with a mention of me. Computers weigh what is on record, and answer. In each quest you can call 5 players Good or Evil, and say 10 other things.
    .short = Telling the table what you think, on record.
