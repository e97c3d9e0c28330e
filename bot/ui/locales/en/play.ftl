### Prompts and events. `$key` is the raw word, for choosing a wording; `$words` and `$about` are translated.

## What the table is asked

prompt-propose =
    ### Quest { $quest } needs { $count } players
    👑 { $asked }, pick the team. You may include yourself.
    .if-no_fifth_vote =
        { $proposal ->
            [5] **Your team rides without a vote.**
           *[other] {""}
        }
    .confirm = Propose **{ $picks }** for quest { $quest }?
    .receipt = You proposed { $picks }.
prompt-vote =
    ### Vote on quest { $quest }: { $team }{ $key ->
        [charge] {"\u000A"}Charge! { $asked } must vote first, and openly.
       *[other] {""}
    }
    .confirm = ⚠️ This is the fifth proposal: if it is rejected, **Evil wins the game**. Reject it anyway?
    .receipt = Your vote: **{ $picks }**
prompt-card =
    ### Quest { $quest } is under way
    You who ride: play your cards in secret.
    .receipt = Your card: { $picks }
prompt-assassinate =
    ### 🗡️ The assassination
    Evil, confer now. Good, keep quiet.
    { $asked } holds the dagger: name **{ $about }** to win the game.
    .confirm = Name **{ $picks }** as { $about }? This ends the game.
    .receipt = You named { $picks }.
    .consequence = Submitting ends the game.
prompt-aim =
    ### 🗡️ The assassination
    Evil, confer now. Good, keep quiet.
    { $asked } holds the dagger: first say whom you hunt.
    .confirm = Aim at **{ $picks }**? You cannot change your mind afterwards.
    .form = Pick a target
    .messengers = The Good Messengers
    .lovers = The Lovers
prompt-recruit =
    ### 🗡️ Recruitment
    Evil, confer now. Good, keep quiet.
    { $asked } holds the dagger: guess the **Untrustworthy Servant**. If you are right, they join Evil and take the dagger.
    .confirm = Name **{ $picks }** as the Untrustworthy Servant?
prompt-lady =
    ### 🌊 { $key ->
        [lady_of_the_sea] The Lady of the Sea
       *[other] The Lady of the Lake
    }
    { $asked }, pick a player who has never held her. You learn their loyalty in secret{ $key ->
        [lady_of_the_sea] , with their character if they are Evil
       *[other] {""}
    }, and she passes to them.
    .confirm = Check the loyalty of **{ $picks }**?
prompt-ref =
    ### 🌧️ The Ref of the Rain
    { $asked }, pick a player who has never held the Ref. You learn their loyalty in secret, and it passes to them.
    .confirm = Check the loyalty of **{ $picks }**?
prompt-give_excalibur =
    ### ⚔️ Excalibur
    { $asked }, your team is { $team }. Give Excalibur to a member other than yourself. Its bearer may turn over a teammate’s card.
    .confirm = Give Excalibur to **{ $picks }**?
prompt-use_excalibur =
    ### ⚔️ Excalibur
    { $asked }, you may turn over a teammate’s card. { $successes } { $kinds ->
        [one] becomes
       *[other] become
    } Fail, and any other card becomes Success. You alone see what it was.
    .confirm = Turn over the card of **{ $picks }**?
prompt-watch =
    ### 👁️ The Watch
    { $asked }, put one member under watch. A Rogue under watch cannot play a Rogue card on this quest.
    .confirm = Put **{ $picks }** under watch?
prompt-trap =
    ### 🪤 The trap
    { $asked }, pick one member’s card. You see it in secret, and it does not count.
    .confirm = Trap the card of **{ $picks }**?
prompt-next_plot =
    ### 📜 Plot cards
    { $asked }, which card do you hand out next?
    { $explained }
prompt-give_plot =
    ### 📜 { $about }
    { $asked }, give this card to another player.
    { $explained }
    .confirm = Give { $about } to **{ $picks }**?
prompt-check_neighbour =
    ### 📜 Are You the One?
    { $asked }, pick one of your neighbours. You learn their loyalty in secret.
    .confirm = Check the loyalty of **{ $picks }**?
prompt-show_to =
    ### 📜 Show Your True Nature
    { $asked }, pick a player. They learn your loyalty in secret.
    .confirm = Show your loyalty to **{ $picks }**?
prompt-restore_from =
    ### 📜 Restore Your Honor
    { $asked }, pick a player to take a plot card from.
    .confirm = Take a card from **{ $picks }**?
prompt-restore_card =
    ### 📜 Restore Your Honor
    { $asked }, which of their cards do you take?
    { $explained }
prompt-lead_to_victory =
    ### 📜 Lead to Victory
    { $asked }, you may use your card to take the lead from { $leader } now, or pass and keep it.
    .play = Seize the lead
prompt-king_returns =
    ### 📜 The King Returns
    { $asked }, you may use your card to overturn the team of { $team }, or pass and keep it. { $proposal ->
        [5] That would be the fifth rejection: **Evil would win.**
       *[other] That counts as a rejection.
    }
    .play = Overturn the team
    .confirm = Overturn this team?
prompt-we_found_you =
    ### 📜 We Found You
    { $asked }, you may use your card to make one member play face up, or pass and keep it.
    .confirm = Make **{ $picks }** play face up?
prompt-ambush =
    ### 📜 Ambush
    { $asked }, you may use your card to look at one played card in secret, or pass and keep it.
    .confirm = Look at the card of **{ $picks }**?
prompt-betray =
    ### 🐍 Betrayal?
    Quest 4 is about to succeed. { $asked }:
    .if-oberon-and-agravaine = Oberon or Agravaine
    .if-oberon-and-not-agravaine = Oberon
    .if-not-oberon = Agravaine
    .always = may now step forward and make it fail. Everyone else must pass.
    .play = Betray
prompt-redeem =
    ### 🌅 Redemption
    Three quests have failed, but **Arthur** is at this table. Talk it over. He may then step forward and name all { $count } Evil players, or pass. If he is exactly right, Good is saved, and still faces the dagger.
    .confirm = Step forward as Arthur, and name **{ $picks }** as Evil?
    .confirm-pass = Stay silent? Evil wins at once.

explained = -# **{ $word }** · { $short }
covert-checker = the Cleric
pick-players =
    { $count ->
        [one] Pick a player
       *[other] Pick { $count } players
    }
answers-in = { $count } of { $total } in
receipt = You chose: { $picks }
receipt-may-change = -# You can change it until everyone has answered.

## What the table sees

event-proposed =
    {"**"}Quest { $quest } · proposal { $proposal } of 5**
    👑 { $actor } picked a team.
event-voted =
    { $actor } proposed { $team }: **{ $words } { $for }–{ $against }**
    ✅ { $ayes }
    ❌ { $nays }
event-sent_unvoted = 🔨 Four teams were rejected, so this one **rides without a vote**: { $seats }.
event-rode_out = 🐎 { $seats } rode out.
event-cards_shown = 🎴 { $words }
event-counted_as_fail = 🎴 { $words } counts as a Fail.
event-too_few_fails = ⚖️ One Fail is too few: this quest takes two.
event-settled =
    { $key ->
        [success] 🏆 **Quest { $quest } succeeded.**
       *[fail] 💀 **Quest { $quest } failed.**
    }
event-struck = 🗡️ { $actor } named **{ $seats }** as { $words }.
event-checked = 🔍 { $actor } has seen the loyalty of **{ $seats }**, and may tell the truth about it or not.
event-checked_covertly = 🔍 The Cleric, whoever that is, has seen the loyalty of **{ $seats }**.
event-revealer_shown = 🎭 Two quests have failed, so the Revealer is unmasked: **{ $actor }** is Evil.
event-recruited = 🗡️ { $actor } guessed right: **{ $seats }** is the Untrustworthy Servant, joins Evil and takes the dagger.
event-not_recruited = 🗡️ { $actor } guessed wrong: **{ $seats }** is not the Untrustworthy Servant.
event-allegiance_laid_out = 🔄 The Allegiance cards for quests 1 to 5: { $words }.
event-allegiance =
    { $key ->
        [switch] 🔄 Allegiance for quest { $quest }: **Switch**. The Lancelots swap sides.
       *[no_change] 🔄 Allegiance for quest { $quest }: No Change. The Lancelots keep their sides.
    }
event-watched = 👁️ { $actor } put **{ $seats }** under watch: no Rogue card from them on this quest.
event-magic_turned = ✨ Magic turns the result over.
event-magic_cancelled = ✨ The two Magic cards cancel out.
event-backup =
    { $key ->
        [good] 📯 The Good Messages bring backup: one Fail is removed.
       *[evil] 📯 The Evil Messages bring backup: one Fail is added.
    }
event-backup_unused =
    { $key ->
        [good] 📯 Good’s backup is not used: one Fail fewer would not help Good.
       *[evil] 📯 Evil’s backup is not used: one Fail more would not help Evil.
    }
event-backups_cancelled = 📯 Both sides have sent enough Messages, so their backups cancel out.
event-lady_placed = 🌊 **{ $actor }** holds the Lady of the Lake, and checks a player’s loyalty after quest 2.
event-lady_passed = 🌊 The Lady of the Lake passes from { $actor } to **{ $seats }**.
event-sea_placed = 🌊 **{ $actor }** holds the Lady of the Sea, and checks a player after quest 2.
event-sea_passed = 🌊 The Lady of the Sea passes from { $actor } to **{ $seats }**.
event-ref_placed = 🌧️ **{ $actor }** holds the Ref of the Rain, and checks a player’s loyalty when a quest fails.
event-ref_passed = 🌧️ The Ref of the Rain passes from { $actor } to **{ $seats }**.
event-excalibur_given = ⚔️ { $actor } gave Excalibur to **{ $seats }**.
event-excalibur_used = ⚔️ { $actor } used Excalibur to turn over the card of **{ $seats }**.
event-trapped = 🪤 { $actor } saw the card of **{ $seats }** and set it aside.
event-plots_drawn = 📜 Plot cards for { $actor } to hand out: { $words }
event-plot_given = 📜 { $actor } gave **{ $words }** to **{ $seats }**.
event-plot_taken = 📜 { $actor } took **{ $words }** from { $seats }.
event-nothing_to_restore = 📜 Nobody holds a plot card for { $actor } to take.
event-lead_seized = 👑 **{ $actor }** played Lead to Victory, and took the lead from { $seats }.
event-voted_openly = 📜 Charge! { $actor } votes openly: **{ $words }**.
event-overturned = 📜 { $actor } played The King Returns: **the team is overturned**, which counts as a rejection.
event-found = 📜 { $actor } played We Found You: **{ $seats }** must play face up.
event-played_face_up = 📜 { $actor } played **{ $words }** face up.
event-ambushed = 📜 { $actor } played Ambush, and saw the card of **{ $seats }**.
event-reversed = 🔃 Reversal turns the result over.
event-reversal_idle = 🔃 Reversal does nothing on this quest without a Fail.
event-betrayed = 🐍 **{ $actor }** is **{ $words }**, and betrays the quest.
event-arthur_silent = 🌅 Arthur stayed silent.
event-redeemed = 🌅 **{ $actor }** stepped forward as Arthur and named { $seats }. **Exactly right:** Good is redeemed.
event-not_redeemed = 🌅 **{ $actor }** stepped forward as Arthur and named { $seats }. That is wrong.

## What one player learns

event-sees_evil =
    { $count ->
        [0] You see no other Evil player.
       *[other] Evil with you: **{ $seats }**.
    }
event-sees_merlin =
    { $count ->
        [0] You see no Evil player: all are hidden from you.
       *[other] You see as Evil: **{ $seats }**.
    }
event-sees_percival = You see as Merlin: **{ $seats }**.
event-sees_lancelot = The other Lancelot is **{ $seats }**.
event-sees_evil_lancelot = **{ $seats }** starts as Evil Lancelot, does not know you, and may change sides.
event-sees_junior = The Junior Messenger is **{ $seats }**.
event-sees_dagger = **{ $seats }** was dealt the dagger.
event-sees_lover = Your Lover is **{ $seats }**.
event-sees_guinevere = You see as Arthur or Evil Lancelot: **{ $seats }**.
event-sees_character = **{ $seats }** is { $words }.
event-knows_good = The other Good characters: **{ $words }**.
event-knows_targets = The dagger can find: **{ $words }**.
event-saw_loyalty = Quest { $quest }: { $seats } showed you **{ $words }**.
event-saw_loyalty_covertly = The first Leader, { $seats }, showed you **{ $words }**.
event-sea_showed = The Lady of the Sea shows { $seats } as: **{ $words }**.
event-saw_card = Quest { $quest }: the card of { $seats } was **{ $words }**.
event-changed_side = Quest { $quest }: you changed sides, and are now **{ $words }**.
event-holds_dagger = You hold the dagger.
event-played = You played { $words } on quest { $quest }.
event-no_news = Nothing new for you. Everyone got a message, so that no phone gives a secret away.

## The state of play

two-fails = (2 Fails)
status-rejections = -# Rejected teams: { $count } of { $votes }
status-leaders = -# { $leader } leads{ $left ->
        [0] {""}
       *[other] ; then { $following } (fifth)
    }
status-next-leader = -# { $next } leads next
status-team = -# On the team: { $team }
status-token = { $token }: { $holders }
status-quest-tokens = Quest { $quest }: { $tokens }
status-allegiance = Allegiance, by quest: { $cards }
status-to-give = Still to hand out: { $tokens }
status-fifth =
    { $votes ->
        [4] -# ⚠️ **Fifth proposal: it goes without a vote.**
       *[other] -# ⚠️ **Fifth proposal: if rejected, Evil wins.**
    }
prompt-show_loyalty =
    ### 🔍 Loyalty check
    { $asked }, { $checker } is checking you, and alone will see the side that you press.
    .if-trickster = Only the Trickster may lie.
    .if-troublemaker = The Troublemaker must press Evil.
    .receipt = You showed: { $picks }
