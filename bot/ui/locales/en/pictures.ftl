### Pictures. What is drawn must be short.

picture-title =
    { $stage ->
        [between] After quest { $quest }
        [decided] Last chance
       *[other] Quest { $quest }
    }
picture-subtitle =
    { $stage ->
        [proposing] Rejected: { $rejections } of { $votes }
        [riding] The team rides
       *[other] Good { $successes }, Evil { $failures }
    }
picture-task =
    { $fails ->
        [1] Team of { $size }
       *[other] Team of { $size } · { $fails } Fails
    }
picture-leader = Leader
picture-team = Team
picture-fifth =
    { $votes ->
        [4] Fifth proposal (no vote)
       *[other] Fifth proposal
    }
picture-unvoted = No vote
picture-fails = Fail cards
picture-rode = Rode
picture-proposed = Proposed
picture-rejected = Team rejected
picture-undecided = Undecided
picture-result =
    { $result ->
        [success] Quest succeeded
       *[fail] Quest failed
    }
picture-computer = Computer
picture-numbers = 2.3 is quest 2, proposal 3
picture-suspicion = How Evil each player looked, by quest
picture-you = Your character
picture-side =
    { $side ->
        [good] On the side of Good
       *[evil] On the side of Evil
    }
picture-won =
    { $side ->
        [good] Good wins
       *[evil] Evil wins
    }
picture-won-alone = { $name } wins alone
picture-good-players = Good
picture-evil-players = Evil
picture-no-result = No result

## Alt text

picture-alt-ahead = From quest { $quest } on: { $tasks }.
picture-alt-ridden =
    Quest { $quest } { $result ->
        [success] succeeded
       *[fail] failed
    } with { $fails ->
        [one] 1 Fail
       *[other] { $fails } Fails
    }: { $team }.
picture-alt-token =
    { $quest ->
        [0] { $token }: to be given.
       *[other] { $token }: on quest { $quest }.
    }
picture-alt-vote = Proposal { $number }, by { $leader }: { $team }. Approved by { $ayes }.
picture-alt-unvoted = Proposal { $number }, by { $leader }: { $team }. It rides without a vote.
picture-record = A grid of every proposal, with its Leader, team, votes and result. The Record has the same in words.
picture-chart = How Evil each player looked through the game. At the end: { $ends }.
picture-turned = Result turned over
picture-switched = Changed sides
picture-new-player = A new player from here
