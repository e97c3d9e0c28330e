### Model-translated from English; not checked by a native speaker.

tip-evil-card-with-twice_success-or-twice_fail = Eine Seite hat zwei Quests, also kann diese das Spiel entscheiden. Es ist zu spät, Vertrauen aufzubauen.
tip-evil-brute-with-quest_4-or-quest_5 = Du kannst keine Quest mehr scheitern lassen. Hilf deinen Verbündeten ins Team.
tip-evil-revealer-with-twice_fail = Der Tisch weiß, dass du Böse bist. Wen du jetzt unterstützt, den machst du verdächtig.
