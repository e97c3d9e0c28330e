### Model-translated from English; not checked by a native speaker.

picture-title =
    { $stage ->
        [between] Nach Quest { $quest }
        [decided] Letzte Chance
       *[other] Quest { $quest }
    }
picture-subtitle =
    { $stage ->
        [proposing] Abgelehnt: { $rejections } von { $votes }
        [riding] Team unterwegs
       *[other] Gut { $successes }, Böse { $failures }
    }
picture-task =
    { $fails ->
        [1] { $size }er-Team
       *[other] { $size }er-Team · { $fails } Fehlschläge
    }
picture-leader = Anführer
picture-team = Team
picture-fifth =
    { $votes ->
        [4] 5. Vorschlag (gilt sofort)
       *[other] 5. Vorschlag
    }
picture-unvoted = Ohne Abstimmung
picture-fails = Fehlschläge
picture-rode = Dabei
picture-proposed = Vorgeschlagen
picture-rejected = Abgelehnt
picture-undecided = Offen
picture-result =
    { $result ->
        [success] Gelungen
       *[fail] Gescheitert
    }
picture-computer = Computer
picture-numbers = 2.3 ist Quest 2, Vorschlag 3
picture-suspicion = Wer verdächtig wirkte, je Quest
picture-you = Dein Charakter
picture-side =
    { $side ->
        [good] Auf der Seite der Guten
       *[evil] Auf der Seite der Bösen
    }
picture-won =
    { $side ->
        [good] Gut gewinnt
       *[evil] Böse gewinnt
    }
picture-won-alone = { $name } siegt allein
picture-good-players = Gut
picture-evil-players = Böse
picture-no-result = Kein Ergebnis

picture-alt-ahead = Ab Quest { $quest }: { $tasks }.
picture-alt-ridden =
    Quest { $quest } { $result ->
        [success] gelungen
       *[fail] gescheitert
    }, mit { $fails ->
        [one] 1 Fehlschlag
       *[other] { $fails } Fehlschlägen
    }: { $team }.
picture-alt-token =
    { $quest ->
        [0] { $token }: noch zu verteilen.
       *[other] { $token }: auf Quest { $quest }.
    }
picture-alt-vote = Vorschlag { $number } von { $leader }: { $team }. Dafür: { $ayes }.
picture-alt-unvoted = Vorschlag { $number } von { $leader }: { $team }. Das Team zieht ohne Abstimmung los.
picture-record = Eine Tabelle aller Vorschläge mit Anführer, Team, Stimmen und Ergebnis. Im Protokoll steht dasselbe in Worten.
picture-chart = Wie verdächtig alle im Lauf des Spiels wirkten. Am Ende: { $ends }.

picture-turned = Ergebnis umgekehrt
picture-switched = Seite gewechselt
picture-new-player = Ab hier neu besetzt
