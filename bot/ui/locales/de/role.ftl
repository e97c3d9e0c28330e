### Model-translated from English; not checked by a native speaker.

role-title = ## Du bist: { $character }
role-side = Deine Seite: { $side }
role-side-changed = Deine Seite: { $side } (anfangs { $dealt })
role-knows = **Was du weißt**
role-knows-nothing = Nichts, was die anderen nicht auch wissen.
role-holds = **Was du hast**
role-token =
    { $count ->
        [one] - **{ $name }** · { $short }
       *[other] - **{ $name }** ×{ $count } · { $short }
    }
role-uses = - **{ $name }** · Noch { $left } von { $uses }.
role-dagger = - **Der Dolch** · Am Ende benennst du { $targets }.
role-goal = **Dein Ziel**
role-fail-custom = -# Um doppelte Fehlschläge zu vermeiden, überlässt ein Böser Computer den Fehlschlag dem Bösen Teammitglied, das vom Anführer an gezählt zuerst kommt.
role-never-show = -# 🤫 Sag, was du willst, aber zeig diese Nachricht niemandem und leite sie nie weiter.

goal-good = Lass drei Quests gelingen.
    .if-dagger = Danach müsst ihr den Dolch der Bösen überstehen.
    .if-good_rogue = Gewinnt der Gute Schurke allein, verlierst du.
goal-evil =
    .if-not-no_fifth_vote = Lass drei Quests scheitern oder sorge dafür, dass fünf Teams in Folge abgelehnt werden.
    .if-no_fifth_vote = Lass drei Quests scheitern.
    .if-dagger = Gelingen drei Quests, bleibt den Bösen noch der Dolch.
    .if-evil_rogue = Gewinnt der Böse Schurke allein, verlierst du.
goal-good-last = Die Quests sind vorbei. Gut gewinnt, wenn der Dolch danebengeht, also schweig.
goal-evil-last = Die Quests sind vorbei. Böse gewinnt nur, wenn der Dolch { $targets } trifft.
goal-good_rogue = Gewinne allein: Spiel Schurken-Erfolg bei der dritten gelungenen Quest und bei irgendeiner früheren. Jeder andere Sieg der Guten ist nur ein Teilsieg.
goal-evil_rogue = Gewinne allein: Spiel Schurken-Fehlschlag bei der dritten gescheiterten Quest und bei irgendeiner früheren. Jeder andere Sieg der Bösen ist nur ein Teilsieg.
