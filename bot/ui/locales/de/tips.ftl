### Model-translated from English; not checked by a native speaker.

tip-on-role =
    💡 **Tipp**: { $tip }
    -# Mit `/avalon prefs` schaltest du Tipps aus.
tip-on-form = 💡 { $tip }
tip-on-receipt =
    💡 { $tip }
    -# Unter **Rolle** steht ein Tipp für deinen Charakter.

tip-move = Unsicher, was dieser Zug bewirkt? **Hilfe** erklärt alles, was im Spiel ist.
    .propose =
        { $quest ->
            [1] Noch ist nichts bewiesen, daher nehmen die meisten Anführer sich selbst mit. Sag, warum du die anderen gewählt hast.
           *[other] Bau auf einem erfolgreichen Team auf, und hab für alle aus einem gescheiterten einen Grund parat.
        }
    .vote =
        { $quest ->
            [1] Ablehnen ist normal: Es gibt nur die Führung weiter. { $votes ->
                [4] Aber der fünfte Vorschlag gilt ohne Abstimmung.
               *[other] Aber wird der fünfte Vorschlag abgelehnt, gewinnt Böse.
            }
            [2] Alle Stimmen werden mit Namen gezeigt. Frag nach, wenn jemand für ein Team stimmt, ohne dabei zu sein.
           *[other] Schau nach, wer für die gescheiterten Teams war: Im **Protokoll** steht jede Stimme.
        }
    .fifth = Wird dieses Team abgelehnt, gewinnt Böse. Die Guten stimmen also für den fünften Vorschlag, egal, wer dabei ist.
    .card = Der Tisch erfährt, welche Karten gespielt wurden, nicht von wem. Eine gelungene Quest beweist nicht, dass ihr Team Gut ist.
    .assassinate =
        { $key ->
            [merlin] Hör erst deine Verbündeten an. Wer hatte zu oft und zu früh recht?
           *[other] Hör erst deine Verbündeten an, und geht zusammen das **Protokoll** durch. Du hast einen Versuch.
        }

tip-good = Achte darauf, wer gescheiterte Teams vorgeschlagen und unterstützt hat, und sag, was du denkst. Schweigen hilft den Bösen.
    .propose = Nimm dich selbst mit, denn du weißt, dass du Gut bist, und dann die, denen du am meisten vertraust.
    .vote = Lehne ein Team ab, an dem du zweifelst. Je größer ein Team ohne dich, desto eher ist jemand darin Böse.
    .fifth = Stimm dafür, egal, wer im Team ist. Wird es abgelehnt, verlierst du sofort.
    .card =
        { $choices ->
            [1] Du kannst nur eine Karte spielen. Scheitert die Quest, sieh dir den Rest des Teams genau an.
           *[other] Deine Seite braucht diese Quest. Lies nach, was deine Karten bewirken, bevor du eine besondere spielst.
        }
    .assassinate = Schweig und verzieh keine Miene. Alles, was du jetzt sagst, hilft den Bösen.
tip-evil = Rede und stimme ab wie die Guten. Komm in Teams, und verteidige deine Verbündeten nicht zu eifrig.
    .propose = Ein Böses Mitglied reicht meist. Füll das Team mit Leuten, denen der Tisch vertraut.
    .vote = Deine Stimme wird mit Namen gezeigt. Halte also einen Grund bereit, den auch die Guten nennen könnten.
    .fifth = Wird dieses Team abgelehnt, gewinnst du. Aber die Guten werden dafür stimmen, und ein „Dagegen“ verrät dich.
    .card =
        { $choices ->
            [1] Du kannst nur eine Karte spielen. Überleg dir schon jetzt, was du zum Ergebnis sagst.
           *[other] Scheitert die Quest, ist das ganze Team verdächtig. In kleinen Teams oder neben Verbündeten kann Erfolg dir Vertrauen bringen.
        }
    .assassinate =
        { $key ->
            [merlin] Denk zurück: Wer hat die Bösen ohne guten Grund aus den Teams gehalten? Sag es deiner Seite.
           *[other] Denk zurück, wer was gespielt und wer wem vertraut hat, und sag es deiner Seite.
        }
tip-good-servant =
    { $merlin ->
        [yes] Du weißt nichts, kannst also frei reden. Tritt sicher auf: Vielleicht glauben die Bösen dann, du wüsstest Bescheid.
       *[no] { tip-good }
    }
tip-good-merlin = Deute an, statt zu verkünden. Hast du zu oft recht, wissen die Bösen, wohin der Dolch gehört.
    .propose = Wähle ein sauberes Team, wenn du es mit dem begründen kannst, was alle gesehen haben.
    .vote = Wer immer richtig abstimmt, fällt auf. Stimm anfangs ab und zu für ein schlechtes Team.
    .card = Spiel Erfolg. Scheitert die Quest, lass erst andere sagen, wer schuld ist.
tip-good-percival = Schau erst, wie die abstimmen, die du siehst, bevor du jemandem traust. Sei dann mutig, damit die Bösen dich für Merlin halten.
    .vote = Sobald du zu wissen glaubst, wer Merlin ist, stimm ab wie er und übernimm für ihn das Reden.
tip-good-cleric = Behalte dein Wissen für dich, bis es zählt. Alle können sich als Kleriker ausgeben, also rechne mit Zweifeln.
tip-good-troublemaker = Wird deine Gesinnung geprüft, erscheinst du als Böse. Wer das sagt, ist vielleicht ehrlich und muss nicht selbst Böse sein.
tip-good-good_sorcerer = Magie verdirbt eine gelungene Quest. Spiel sie nur, wenn du ziemlich sicher bist, dass die Quest scheitern würde.
tip-evil-assassin = Achte das ganze Spiel darauf, wer zu viel weiß. Gelingen drei Quests, kann dir das noch den Sieg bringen.
tip-evil-morgana =
    { $percival ->
        [yes] Parzival könnte dich für Merlin halten. Tu so, als wüsstest du, wer Böse ist, und würdest es verbergen.
       *[no] { tip-evil }
    }
tip-evil-mordred =
    { $merlin ->
        [yes] Merlin sieht dich nicht, also hast du von den Bösen die beste Chance auf ein Team. Gewinne früh Vertrauen.
       *[no] { tip-evil }
    }
tip-evil-oberon = Deine Verbündeten kennen dich nicht. Erkenne sie an ihren Stimmen, sonst spielt ihr womöglich bei derselben Quest Fehlschlag.
tip-evil-oberon-extended = Du siehst deine Verbündeten, aber die meisten dich nicht. Ist einer mit im Team, rechne mit seinem Fehlschlag.
tip-evil-lunatic = Du musst bei jeder Quest Fehlschlag spielen. In großen Teams fällt das am wenigsten auf.
tip-evil-brute = Du kannst nur die ersten drei Quests scheitern lassen, also komm früh in ein Team.
tip-evil-revealer = Die zweite gescheiterte Quest enttarnt dich. Halte bis dahin nicht sichtbar zu deinen Verbündeten.
tip-evil-evil_sorcerer = Magie dreht ein Ergebnis um. Spielt ein Verbündeter Fehlschlag, würde sie die Quest retten.
