### Solo games, the coach, and tables in one room.

opening-solo =
    ## 🏰 The game begins
    Seats: { $order }
    -# 💬 Type to the computers, such as “whom do you suspect?”.
solo-greeting = Your game of Avalon is about to begin here.
solo-here = The game has begun.
solo-in-dms = The game has begun in your DMs.
solo-place = your DMs
solo-your-move = 👉 **Your move.**
solo-replace = You have a solo game running. End it, and start the new one?
solo-plays-on = This game plays on from a moment of another. **Record** has all that came before.
solo-dealt-again = All that you could not know then has been dealt again.
solo-same-deal = No other deal fits what you had seen, so everybody is who they were.
button-play-again = Play again
button-start-anew = End it and start
button-give-up = End
button-hint = Hint
refusal-dms_closed = I cannot send you DMs. Tap this server’s name, open **Privacy Settings**, and turn on **Direct Messages**. Unblock me if you have blocked me. Then try again.
refusal-no_dm_now = Discord would not let me write to you just now. Try again in a minute.
refusal-unknown_wish = I do not know that side or character. Pick one from the list.
refusal-not_in_preset = That preset has no { $words } for { $players } players. Pick another preset, or another character.

button-coach = Coach me
button-playon = Play on from here
coach-title = ## 🎓 Your coach
coach-mistakes =
    { $count ->
        [0] You made no clear mistake. I go by what you could know at the time.
       *[other] I go by what you could know at the time, not by how it turned out.
    }
coach-nothing = You made no clear mistake, and no one move of yours stood out.
coach-mistake = **⚠️ Quest { $quest }, proposal { $proposal }** · about { $points } points of your chance to win
coach-good = **⭐ Well played: quest { $quest }, proposal { $proposal }**
coach-knew = -# Likeliest Evil, from your seat: { $suspects }
coach-knew-nothing = -# From your seat, nobody stood out as Evil.
coach-did = You: { $move }
coach-expert = An expert: { $move }
coach-hint = 🎓 An expert: { $move }
coach-chance = -# Your chance to win is about { $share }.
coach-move = **{ $picks }**
    .propose = propose **{ $picks }**
    .vote = **{ $picks }** the team of { $team }
    .card = play **{ $picks }**
    .assassinate = name **{ $picks }**
coach-why =
    .fifth = Rejecting a fifth proposal loses the game at once.
    .too_few = Without you, there are too few Good players to make that team safe.
    .known_evil = You could be sure that { $seats } was Evil.
    .risky = With { $seats } aboard, that team’s chance to be safe was { $share }.
    .sound = That team’s chance to be safe was { $share }.
    .safer = Its chance to be safe was only { $share }, but waiting promised no better.
    .hide = Acting only on what others can see keeps you hidden from the dagger.
    .wins = It serves Evil. That team’s chance to be safe was { $share }.
    .blend = It is what a Good player would do, and Evil needs the table’s trust.
    .only = It is the only card that you may play.
    .partner = { $seats } can fail it alone, and a spare Fail would show you both.
    .decides = A Fail brings Evil a quest nearer, and such a chance may not come again.
    .cover = A Success now buys trust for a later quest.
    .likeliest = { $seats } was the likeliest, at { $share }.
    .close = No one fact decides it.
refusal-did_not_play = The coach is for those who played in this game.
refusal-rules_have_changed = The rules have changed since that game, so I cannot go through it again.
debrief-lies = ### Lies
debrief-other-claims = ### Other claims
debrief-in-quest = (quest { $quest })
debrief-aim = 🤖 To the dagger, { $name } was the likeliest, at { $share }.
debrief-aim-other = 🤖 To the dagger, { $name } stood at { $share }: not the likeliest. It also heeds its allies’ suggestions, and a casual computer takes chances.

settings-room = Where you play
settings-players = ### Players
settings-more = ### More settings
button-page-characters = Characters
button-page-players = Players
button-page-more = More
room-online = Online
    .short = Everybody plays from their own screen.
room-hands = In person, voting by hand
    .short = One room, no pings and no clock. Anybody enters the votes.
    .line = 🪑 **In person**, voting by hand. Join in the order in which you sit.
room-ballots = In person, voting on phones
    .short = One room, no pings and no clock. Votes are secret until all are in.
    .line = 🪑 **In person**, voting on phones. Join in the order in which you sit.
lobby-order = 🪑 Clockwise: { $names }
lobby-started-in-person = The roles are dealt. Shield your phone, and press **My role**.
button-reseat = Change the order
reseat-text = The lead passes clockwise, so the order should be that of your seats.
reseat-moved = This player
reseat-after = sits next after
refusal-two_players = Pick two different players who are at the table.
look-everybody = 📱 **Everybody:** shield your phone, and press **My role**.
look-some = 📱 **{ $seats }:** there is news under **My role**.
waiting-for = -# Yet to vote: { $seats }
button-hands = Enter the vote
button-correct = Correct the vote
hands-text = The vote on { $team }.
hands-who = Who rejected?
    .note = Tick nobody if all approved.
hands-entered = Entered. Rejected by: { $seats }.
hands-ends = With { $seats } rejecting, this can be the fifth rejection, and then **Evil wins at once**. Is that right?
refusal-too_late_to_correct = The game has moved on, or a secret has been shown since, so that vote stands.
coach-scope = -# I judge proposals, votes, Success against Fail, and naming Merlin.
