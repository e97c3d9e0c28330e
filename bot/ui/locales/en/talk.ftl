### Table talk, and the Debrief's review.

button-say = Say…
say-title =
    ### Tell the table
    -# True or not. Everybody sees it, and computers weigh it. You can also mention me and type it.
say-team = Take these, up to { $count }…
say-ask = Ask a computer…
say-ask-title = ### Ask { $name }
say-ask-pick = Pick a question
say-option =
    .trust = I trust { $name }
    .good = { $name } is Good, for sure
    .own-good = I am Good
    .suspect = I suspect { $name }
    .evil = { $name } is Evil, for sure
    .own-evil = I am Evil
    .ask_trust = Whom do you trust?
    .ask_suspect = Whom do you suspect?
    .ask_about = What do you think of { $name }?
    .ask_character = Who are you?
    .ask_vote = Why that vote?
    .ask_team = Which team would you take?
button-say-team = I am for this team
button-say-against = I am against it
say-good = This player is Good…
say-evil = This player is Evil…
say-character = I am…
say-card = On quest { $quest } I played…
say-done =
    { $statement }
    -# The table has heard you.

button-tell = Tell the table
button-unsay = Misheard? Take it back
typed-confirm = Nobody has heard this yet. Shall I tell everybody in { $channel }?
typed-taken-back = ↩️ { $name } took that back.
typed-undone = Taken back. Computers no longer count it.
opening-type = -# 💬 To talk to the computers, mention me and type, or use **Say…**.
lobby-hears-chat = -# 👂 I read all that players type here during the game, for the computers to hear. I keep none of the text.
server-hears-mentions = At a table I hear only messages that mention me.
server-hears-all = At a table I hear all that its players type. Each lobby says so.
button-hear-all = Hear all table chat
button-hear-mentions = Hear only mentions
status-computer-waits = ⏳ { $name } decides { $when }, or once every person has used **Suggest**.

event-said = 💬 { $statement }
    .voiced = 💬 { $actor }: *“{ $line }”*
reported =
    .good = { $actor } says that { $seats } is **Good**.
    .evil = { $actor } says that { $seats } is **Evil**.
    .own-good = { $actor } claims to be **Good**.
    .own-evil = { $actor } claims to be **Evil**.
    .trust = { $actor } **trusts** { $seats }.
    .suspect = { $actor } **suspects** { $seats }.
    .unsure = { $actor } is unsure of { $seats }.
    .character = { $actor } claims to be **{ $word }**.
    .card = { $actor } claims to have played **{ $word }** on quest { $quest }.
    .team = { $actor } asks for **{ $seats }** on the team.
    .approve = { $actor } is **for** the team of { $seats }.
    .against = { $actor } is **against** sending { $seats }.
    .defend = { $actor } denies the charge of { $seats }.
    .explain = { $actor } stands by their vote.
    .take_back = { $actor } takes back a statement.
    .ask_trust = { $actor } asks { $seats }: whom do you trust?
    .ask_suspect = { $actor } asks { $seats }: whom do you suspect?
    .ask_about = { $actor } asks { $seats }: what do you think of { $about }?
    .ask_character = { $actor } asks { $seats }: who are you?
    .ask_vote = { $actor } asks { $seats }: why that vote?
    .ask_team = { $actor } asks { $seats }: what team would you take?
of-earlier-vote = As for the vote on { $seats }:
voted-yes = I voted yes.
voted-no = I voted no.
myself = myself
# In a list after "with", "without" or "picked"
me = me

refusal-bad_statement = “{ $text }” is not something that can be said at this table.
refusal-nothing_to_say = There is no such quest, vote or team to speak of just now.
refusal-too_many_statements = You have made your { $most } statements for this quest. Say the rest in the chat.
refusal-not_understood = I did not follow that. Try “I suspect { $name }”, “take me and { $name }” or “whom do you trust?”.
refusal-no_text = Discord kept that message’s text from me. Mention me, the app, and not the role with my name.
refusal-typed_too_long = That is too long for me. Keep it to { $most } characters.
refusal-nothing_to_hear = I hear talk only during a game. `/avalon new` opens one, and `/avalon help` explains it.
refusal-not_your_words = Only whoever said it can take it back.
refusal-too_late_to_take_back = The game has moved on, so that stands. You can say otherwise now.
refusal-ask_in_chat = Only computers answer here. Ask a person in the chat.
refusal-may_not_speak = You are timed out on that server, or no longer in it, so I cannot pass that on. You can still make your moves.
refusal-speak_in_channel = I could not check that with the server. Use **Say…** at the table.

settings-level = How computers play
level-expert = Computers: expert
    .short = They play to win.
level-casual = Computers: casual
    .short = They play as people do.

debrief-said =
    { $verdict ->
        [true] ✅ { $statement }
        [lie] 🤥 { $statement } **A lie.**
        [guess] 🎲 { $statement } A wrong guess.
        [mistake] 🙈 { $statement } An honest mistake.
       *[none] 💬 { $statement }
    }
debrief-review = The computer’s review
    .short = Review
review-turns = ### What most changed who looked Evil
review-turn =
    { $result ->
        [success] 🏆 **Quest { $quest } succeeded** with { $team }.
        [fail] 💀 **Quest { $quest } failed** with { $team }.
       *[rejected] 🗳️ **Quest { $quest }, proposal { $proposal }** did not ride: { $team }.
    }
    > { $name } went from { $before } to **{ $after }**.
review-targets = ### Who looked like Merlin
review-target = **{ $share }** · { $name } · { $character }
review-hidden =
    -# No single move gave Merlin away.
review-tell =
    🧙 **What gave Merlin away most**, from { $before } to { $after }:
    > { $move }
review-move =
    { $act ->
        [led] Proposing { $team } for quest { $quest }.
        [approved] Approving { $team } for quest { $quest }.
        [unvoted] Quest { $quest }, on which { $team } rode without a vote.
       *[rejected] Rejecting { $team } for quest { $quest }.
    }

## What any computer says, and the reasons that it gives, each in several wordings

line-would-take =
    .a = I would take { $seats }.
    .b = My team would be { $seats }.
    .c = I would send { $seats }.
    .d = Why not { $seats }?
    .e = My choice is { $seats }.
line-would-not-take =
    .a = I would no longer take { $seats }.
    .b = Not { $seats } after all.
line-own-team =
    .a = Here is my team.
    .b = This is the team that I want.
    .c = I stand by this team.
line-changed =
    .a = I have changed my mind.
    .b = I take back what I said.
    .c = I see it differently now.
line-own-good =
    .a = I am Good, and I will say no more than that.
    .b = On Arthur’s side. The rest I keep to myself.
    .c = One of the Good. More would only help the dagger.
line-unsure =
    .a = I cannot tell about { $name } yet.
    .b = { $name } could be either, for all that I have seen.
line-character =
    .a = I am { $word }.
    .b = You had better know it: I am { $word }.
line-contest =
    .a = That is false, { $name }. I am { $word }.
    .b = Do not believe { $name }: I am { $word }.
fact-feeling =
    .a = It is only a feeling so far.
    .b = That is a guess, no more.
    .c = I have no proof.
fact-fail-with =
    .a = Quest { $quest } failed with { $seats } aboard.
    .b = Somebody failed quest { $quest }, and it had { $seats }.
    .c = Remember quest { $quest }: it had { $seats }, and it failed.
fact-fail-without =
    .a = Quest { $quest } failed without { $seats }.
    .b = When quest { $quest } failed, it was without { $seats }.
fact-success-with =
    .a = Quest { $quest } went well with { $seats } aboard.
    .b = Quest { $quest } had { $seats }, and it succeeded.
    .c = Nothing went wrong with { $seats } on quest { $quest }.
fact-success-without =
    .a = Quest { $quest } went well without { $seats }.
    .b = We won quest { $quest } without { $seats }.
fact-own-fail-with =
    .a = I did not ride alone on quest { $quest }.
fact-own-fail-without =
    .a = Quest { $quest } failed without me.
    .b = Whoever failed quest { $quest }, it was not I.
fact-own-success-with =
    .a = I was on quest { $quest }, and it succeeded.
    .b = Quest { $quest } went well with me aboard.
fact-own-success-without =
    .a = Look at how quest { $quest } went.
fact-picked =
    .a = { $seats } picked { $team } for quest { $quest }.
    .b = For quest { $quest }, { $seats } chose { $team }.
fact-own-picked =
    .a = I picked { $team } for quest { $quest }.
fact-approved =
    .a = { $seats } voted for sending { $team } on quest { $quest }.
    .b = On quest { $quest }, { $seats } said yes to { $team }.
fact-rejected =
    .a = { $seats } voted against sending { $team } on quest { $quest }.
    .b = On quest { $quest }, { $seats } said no to { $team }.
fact-own-approved =
    .a = See how I voted on quest { $quest }: yes to { $team }.
fact-own-rejected =
    .a = See how I voted on quest { $quest }: no to { $team }.
fact-vote =
    .a = The vote on { $team } told me more.
    .b = I have seen the vote on { $team } since.
fact-fifth =
    .a = It is the fifth proposal, and a No would lose the game.
    .b = We cannot reject a fifth team.
fact-contradiction =
    .a = First { $name } said { $first }, and now { $now }.
    .b = { $first } or { $now }, { $name }? You have said both.
fact-heard =
    .a = I go by this: { $statement }
    .b = You heard it too: { $statement }

fact-no-doubt =
    .a = I voted no, though I was on it: I doubted the company.
    .b = I was on it, but unsure of the rest, so I said no.
fact-no-left-out =
    .a = I voted no: I was not on it, and I can vouch only for myself.
    .b = It left me out, so I rejected it.
    .c = I said no. A team without me is a greater risk.
fact-yes-fifth =
    .a = I voted yes: it was the fifth proposal.
    .b = It was the last proposal, so I approved.
fact-yes-own =
    .a = I voted yes: it was my own team.
    .b = I picked it, so I approved it.
fact-yes-aboard =
    .a = I voted yes: I was on it, and I know where I stand.
    .b = It had me on it, so I approved.
    .c = I said yes. With me aboard, one seat was safe.
fact-yes-chance =
    .a = I voted yes, to see what they would do.
    .b = I approved: we learn little from talk alone.
    .c = I said yes. The next team might have been worse.
