### Model-translated from English; not checked by a native speaker.

tip-evil-card-with-twice_success-or-twice_fail = Az egyik oldalnak már két küldetése van, így ez eldöntheti a játékot. Bizalmat szerezni már késő.
tip-evil-brute-with-quest_4-or-quest_5 = Több küldetést nem buktathatsz el. Segítsd be egy társadat a csapatba.
tip-evil-revealer-with-twice_fail = Az asztal tudja, hogy Gonosz vagy, így akit most támogatsz, azt gyanúba kevered.
