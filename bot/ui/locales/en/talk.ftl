### Table talk, and the Debrief's review.

button-say = Say…
say-title =
    ### Tell the table
    -# True or not. Everybody sees it, and computers weigh it.
say-good = This player is Good…
say-evil = This player is Evil…
say-character = I am…
say-card = On quest { $quest } I played…
say-team = Take this team of { $count }…
say-ask_trust = Ask 🤖: whom do you trust?
say-ask_vote = Ask 🤖: why that vote?
say-ask_team = Ask 🤖: which team?
say-done =
    { $statement }
    -# The table has heard you.

event-said = 💬 { $actor }: *“{ $line }”*
    .character = 💬 { $actor } claims to be **{ $word }**.
    .card = 💬 { $actor } claims to have played **{ $word }** on quest { $quest }.
    .team = 💬 { $actor } asks for this team: **{ $seats }**.
    .ask_trust = 💬 { $actor } asks { $seats }: whom do you trust?
    .ask_vote = 💬 { $actor } asks { $seats }: why that vote?
    .ask_team = 💬 { $actor } asks { $seats }: what team would you take?
reason = 💬 *“{ $line }”*
of-last-vote = As for the team before this one:
of-earlier-vote = As for the last team that we voted on:
would-take = I would take { $seats }.
myself = myself

refusal-bad_statement = “{ $text }” is not something that can be said at this table.
refusal-nothing_to_say = There is no such quest, vote or team to speak of just now.
refusal-too_many_statements = You have made your { $most } statements for this quest. Say the rest in the chat.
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

## The facts that a computer cites, each in several wordings

fact-failed-twice =
    .a = { $name } has been on more than one failed quest.
    .b = Quests keep failing with { $name } aboard.
    .c = More than one quest failed, and { $name } was there.
fact-led-failed =
    .a = { $name } picked the team of quest { $quest }, rode, and it failed.
    .b = Quest { $quest } was { $name }’s own team, and it failed.
    .c = { $name } led quest { $quest } to its failure.
fact-rode-failed =
    .a = { $name } was on quest { $quest }, and it failed.
    .b = Quest { $quest } failed with { $name } aboard.
    .c = Somebody failed quest { $quest }, and { $name } was there.
fact-doubt =
    .a = I have no proof yet.
    .b = It is only a feeling so far.
fact-rode-well =
    .a = { $name } was on quest { $quest }, and it succeeded.
    .b = Quest { $quest } went well with { $name } aboard.
    .c = { $name } helped to bring quest { $quest } home.
fact-opposed-failed =
    .a = { $name } voted against the team that failed quest { $quest }.
    .b = { $name } said no to the team of quest { $quest }, and it failed.
fact-clean =
    .a = { $name } has been on no failed quest.
    .b = No quest has failed with { $name } aboard.
fact-faith =
    .a = I have little to go on.
    .b = That is a guess, no more.
    .c = I cannot prove it.
fact-own-company =
    .a = I did not ride alone on quest { $quest }: look at { $seats }.
    .b = Quest { $quest } had { $seats } on it too.
    .c = Ask { $seats } about quest { $quest }.
fact-own-rode-well =
    .a = I was on quest { $quest }, and it succeeded.
    .b = Quest { $quest } went well with me aboard.
fact-own-opposed-failed =
    .a = I voted against the team that failed quest { $quest }.
    .b = I said no to the team of quest { $quest }, and it failed.
fact-own-clean =
    .a = I have been on no failed quest.
    .b = No quest has failed with me aboard.
fact-own-faith =
    .a = Send me on a quest and see.
    .b = Judge me by how I play.
fact-no-tainted =
    .a = I voted no: quest { $quest } failed with { $seats } aboard.
    .b = I rejected it. Quest { $quest } failed, and it had { $seats }.
    .c = After quest { $quest }, I would not send { $seats } again.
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
fact-yes-clean =
    .a = I voted yes: none of them had been on a failed quest.
    .b = No failed quest stood against them, so I approved.
fact-yes-chance =
    .a = I voted yes, to see what they would do.
    .b = I approved: we learn little from talk alone.
    .c = I said yes. The next team might have been worse.
fact-team-first =
    .a = No quest has told us anything yet.
    .b = We have to start somewhere.
    .c = One quest will teach us more than talk.
    .d = Nobody has a record yet.
fact-team-kept =
    .a = Quest { $quest } succeeded, so I keep its riders.
    .b = The riders of quest { $quest } did well, and they stay.
    .c = I build on quest { $quest }, which succeeded.
fact-team-clean =
    .a = Nobody here has been on a failed quest.
    .b = No failed quest stands against these.
    .c = I keep clear of everybody who rode on a failed quest.
fact-team-without =
    .a = Quest { $quest } failed, so this time without { $seats }.
    .b = After quest { $quest }, I leave out { $seats }.
    .c = No place for { $seats }, after quest { $quest }.
fact-team-hunch =
    .a = This is my best guess.
    .b = I cannot prove this team, but I would try it.
    .c = This is the risk that I would take.
