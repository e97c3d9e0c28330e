### The game's own words. `about-` explains one, and its `.short` fits a menu (100 characters).

and = and
nobody = nobody
seat = Seat { $number }

word-good = Good
word-evil = Evil
word-approve = Approve
word-reject = Reject
word-approved = approved
word-rejected = rejected
word-pass = Pass
side-good = 🛡️ **Good**
side-evil = 🗡️ **Evil**

preset-standard = Standard
    .short = Merlin, Percival, Morgana and the Assassin.
preset-beginner = Beginner
    .short = Merlin and the Assassin. Best for a first game.
preset-no_merlin = No Merlin
    .short = Only Servants and Minions, and no assassination.
preset-custom = Custom

## Quest cards

word-success = Success
word-fail = Fail

## Characters

word-servant = Servant
about-servant = A loyal Servant of Arthur has no special knowledge, and must find Evil by watching the teams, the votes and the cards.
    .short = Plain Good. Knows nothing.
word-merlin = Merlin
about-merlin = Merlin sees who is Evil, but not their characters. He must guide Good without being noticed: if the dagger finds him at the end, Evil wins.
    .short = Sees Evil, and must stay hidden from the dagger.
word-percival = Percival
about-percival = Percival sees Merlin and Morgana, and cannot tell them apart. He helps Good by following the right one, and by drawing the dagger away from Merlin.
    .short = Sees Merlin and Morgana, but not which is which.
word-minion = Minion
about-minion = A Minion of Mordred knows the other Evil players, and may play Success or Fail.
    .short = Plain Evil. Knows the other Evil players.
word-assassin = Assassin
about-assassin = The Assassin knows the other Evil players and holds the dagger: after three successful quests, naming the right target wins the game for Evil.
    .short = Holds the dagger. Joins unasked when there is a target and a spare Evil seat.
word-morgana = Morgana
about-morgana = Morgana knows the other Evil players, and looks like Merlin to Percival.
    .short = Looks like Merlin to Percival.
word-mordred = Mordred
about-mordred = Mordred knows the other Evil players, and Merlin does not see him.
    .short = Hidden from Merlin.
word-oberon = Oberon
about-oberon = Oberon is Evil on his own: he does not know the other Evil players, and they do not know him. Merlin sees him.
    .short = Neither knows Evil nor is known to them.
