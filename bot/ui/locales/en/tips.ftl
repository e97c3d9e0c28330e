### Tips in a person’s first games. Each must hold whatever else is in play.

tip-on-role =
    💡 **Tip**: { $tip }
    -# `/avalon prefs` turns tips off.
tip-on-form = 💡 { $tip }
tip-on-receipt =
    💡 { $tip }
    -# **My role** has a tip for your character.

## On forms and receipts, the same for everybody. An attribute is a move; `fifth` is the vote on a fifth proposal.

tip-move = Not sure what this move does? **Help** explains all that is in play.
    .propose =
        { $quest ->
            [1] Nothing is proven yet, so most Leaders pick themselves. Say why you chose the others.
           *[other] Build on a team that succeeded, and be ready to explain anybody from one that failed.
        }
    .vote =
        { $quest ->
            [1] Rejecting is normal: it only passes the lead on. { $votes ->
                [4] But a fifth proposal rides without a vote.
               *[other] But if a fifth proposal is rejected, Evil wins.
            }
            [2] All votes are shown by name. Ask why somebody approves a team that they are not on.
           *[other] Look back at who approved the teams that failed: the **Record** has every vote.
        }
    .fifth = If this team is rejected, Evil wins. So Good approves a fifth proposal, whoever is on it.
    .card = The table learns which cards were played, not by whom. A success does not prove that a team is Good.
    .assassinate =
        { $key ->
            [merlin] Hear your allies first. Who was right too often, and too early?
           *[other] Hear your allies first, and go through the **Record** together. You have one guess.
        }

## Beside the role: `tip-SIDE[-CHARACTER[-RULESET]]`. The closest one for the open move wins, then the closest of all.
## Each character’s key is a variable, which says whether they may be in play.

tip-good = Watch who proposes and approves the teams that fail, and say what you think. Silence helps Evil.
    .propose = Pick yourself, since you know that you are Good, and then those whom you trust most.
    .vote = Reject a team that you doubt. The larger a team without you, the likelier it holds Evil.
    .fifth = Approve, whoever is on the team. If it is rejected, you lose at once.
    .card =
        { $choices ->
            [1] You have only one card to play. If the quest fails, look hard at the rest of the team.
           *[other] Your side needs this quest to succeed. Read what your cards do before you play a special one.
        }
    .assassinate = Keep quiet, and keep a straight face. Anything you say now helps Evil.
tip-evil = Talk and vote as a Good player would. Get onto teams, and don’t defend your allies too eagerly.
    .propose = One Evil member is usually enough. Fill the team with players whom the table trusts.
    .vote = Your vote is shown by name, so have a reason ready that a Good player might give.
    .fifth = If this team is rejected, you win. But Good will approve it, and a Reject gives you away.
    .card =
        { $choices ->
            [1] You have only one card to play. Think now about what you will say when the result is shown.
           *[other] A failed quest casts doubt on its whole team. On a small one, or beside an ally, Success can buy you trust.
        }
    .assassinate =
        { $key ->
            [merlin] Think back: who kept Evil off the teams without a good reason? Tell your side.
           *[other] Think back over who played what and who trusted whom, and tell your side.
        }
tip-good-servant =
    { $merlin ->
        [yes] You know nothing, so you can speak freely. Sound sure of yourself: Evil may take you for somebody who knows.
       *[no] { tip-good }
    }
tip-good-merlin = Nudge, don’t announce. If you are right too often, Evil will know where to put the dagger.
    .propose = Pick a clean team if you can explain it by what everybody has seen.
    .vote = Perfect votes give you away. Early on, approve a bad team now and then.
    .card = Play Success. If the quest fails, don’t be the first to name the culprit.
tip-good-percival = Watch how those whom you see vote before you trust one. Then be bold, so that Evil takes you for Merlin.
    .vote = Once you think you know who Merlin is, vote his way, and do the arguing for him.
tip-good-cleric = Keep what you learned until it matters. Anybody can claim to be the Cleric, so expect doubt.
tip-good-troublemaker = A loyalty check shows you as Evil. Whoever says so may be honest, so don’t assume that they are Evil.
tip-good-good_sorcerer = Magic ruins a sound quest. Play it only when you are fairly sure that the quest would fail.
tip-evil-assassin = Listen all game for who knows too much. If Good wins three quests, that can still win it for you.
tip-evil-morgana =
    { $percival ->
        [yes] Percival may take you for Merlin. Act as though you knew who is Evil, and were hiding it.
       *[no] { tip-evil }
    }
tip-evil-mordred =
    { $merlin ->
        [yes] Merlin cannot see you, so you are Evil’s best bet for a place on a team. Earn trust early.
       *[no] { tip-evil }
    }
tip-evil-oberon = Your allies don’t know you. Work out who they are from the votes, or you may both fail the same quest.
tip-evil-oberon-extended = You see your allies, but most don’t see you. Beside one on a quest, expect them to fail it.
tip-evil-lunatic = You must fail every quest that you are on. Large teams hide that best.
tip-evil-brute = You can fail only the first three quests, so get onto a team early.
tip-evil-revealer = The second failed quest unmasks you. Until then, don’t be seen to side with your allies.
tip-evil-evil_sorcerer = Magic turns a result over. Beside an ally who plays Fail, it would save the quest.
