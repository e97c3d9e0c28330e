### Model-translated from English; not checked by a native speaker.

tip-on-role =
    💡 **Tipp**: { $tip }
    -# Kikapcsolás: `/avalon prefs`.
tip-on-form = 💡 { $tip }
tip-on-receipt =
    💡 { $tip }
    -# A karakterednek szóló tipp a **Szerepem** gombnál vár.

tip-move = Nem tudod, mire jó ez a lépés? A **Súgó** mindent elmagyaráz, ami játékban van.
    .propose =
        { $quest ->
            [1] Még senki sem bizonyított, ezért a legtöbb vezető beveszi magát. Mondd el, miért a többieket választottad.
           *[other] Építs egy sikeres csapatra, és indokold meg, ha elbukott küldetésről viszel valakit.
        }
    .vote =
        { $quest ->
            [1] Elutasítani nem szégyen: csak továbbmegy a vezetés. { $votes ->
                [4] De az ötödik javaslat szavazás nélkül indul.
               *[other] De ha az ötödik javaslat is elbukik, a Gonoszok nyernek.
            }
            [2] Minden szavazat névvel látszik. Kérdezd meg, miért támogat valaki olyan csapatot, amelyben nincs benne.
           *[other] Nézd vissza, kik támogatták az elbukott csapatokat: a **Napló** minden szavazatot őriz.
        }
    .fifth = Ha ezt a csapatot elutasítjátok, a Gonoszok nyernek. Az ötödik javaslatot ezért a Jók mindig jóváhagyják.
    .card = Az asztal csak a kártyákat látja, azt nem, hogy ki játszotta őket. A siker nem bizonyítja, hogy a csapat Jó.
    .assassinate =
        { $key ->
            [merlin] Előbb hallgasd meg a társaidat. Kinek volt túl gyakran és túl korán igaza?
           *[other] Előbb hallgasd meg a társaidat, és nézzétek át együtt a **Naplót**. Egyszer találgathatsz.
        }

tip-good = Figyeld, ki javasolja és támogatja az elbukó csapatokat, és mondd ki, amit gondolsz. A hallgatás a Gonoszokat segíti.
    .propose = Vedd be magad, hiszen magadról tudod, hogy Jó vagy, aztán azokat, akikben a legjobban bízol.
    .vote = Ha kételkedsz a csapatban, utasítsd el. Minél nagyobb egy csapat nélküled, annál valószínűbb, hogy van benne Gonosz.
    .fifth = Hagyd jóvá, bárki van a csapatban. Ha elutasítják, azonnal veszítesz.
    .card =
        { $choices ->
            [1] Csak egyféle kártyát játszhatsz. Ha a küldetés elbukik, a csapat többi tagja közt keresd a tettest.
           *[other] A te oldaladnak siker kell. Mielőtt különleges kártyát játszol, olvasd el, mit csinál.
        }
    .assassinate = Maradj csendben, és ne áruljon el az arcod. Most minden szavad a Gonoszokat segíti.
tip-evil = Beszélj és szavazz úgy, mint egy Jó. Kerülj be a csapatokba, és ne védd túl buzgón a társaidat.
    .propose = Általában elég egy Gonosz a csapatba. A többi helyre olyanokat válassz, akikben az asztal megbízik.
    .vote = A szavazatod névvel látszik, ezért legyen rá olyan indokod, amilyet egy Jó is mondana.
    .fifth = Ha ezt a csapatot elutasítják, nyertél. De a Jók jóvá fogják hagyni, az elutasítás pedig leleplez.
    .card =
        { $choices ->
            [1] Csak egyféle kártyát játszhatsz. Már most találd ki, mit mondasz majd az eredményre.
           *[other] A bukás az egész csapatot gyanúba keveri. Kis csapatban vagy egy társad mellett a Siker bizalmat hozhat.
        }
    .assassinate =
        { $key ->
            [merlin] Gondolj vissza: ki tartotta távol a Gonoszokat a csapatoktól jó indok nélkül? Mondd el a társaidnak.
           *[other] Gondold végig, ki mit játszhatott, és ki kiben bízott, aztán mondd el a társaidnak.
        }
tip-good-servant =
    { $merlin ->
        [yes] Semmit sem tudsz, ezért szabadon beszélhetsz. Légy magabiztos: a Gonoszok azt hihetik, hogy tudsz valamit.
       *[no] { tip-good }
    }
tip-good-merlin = Terelj, de ne jelents ki semmit. Ha túl gyakran van igazad, a Gonoszok tudni fogják, kire sújtson a tőr.
    .propose = Akkor válassz tiszta csapatot, ha meg tudod indokolni azzal, amit mindenki látott.
    .vote = A hibátlan szavazatok elárulnak. Az elején néha hagyj jóvá egy rossz csapatot is.
    .card = Játssz Sikert. Ha a küldetés elbukik, ne te nevezd meg elsőként a tettest.
tip-good-percival = Figyeld, hogyan szavaznak, akiket látsz, mielőtt megbízol bennük. Aztán légy merész, hogy téged higgyenek Merlinnek.
    .vote = Ha már sejted, ki Merlin, szavazz úgy, mint ő, és érvelj helyette.
tip-good-cleric = Tartogasd, amit megtudtál, amíg fontos nem lesz. Bárki mondhatja magát Papnak, ezért számíts kételyre.
tip-good-troublemaker = A hűségpróba Gonosznak mutat. Aki ezt mondja rólad, őszinte is lehet, ezért ne tartsd rögtön Gonosznak.
tip-good-good_sorcerer = A Mágia a tiszta küldetést elbuktatja. Csak akkor játszd ki, ha szinte biztos vagy a bukásban.
tip-evil-assassin = Figyeld végig, ki tud túl sokat. Ha a Jók három küldetést nyernek, ezzel még mindig győzhetsz.
tip-evil-morgana =
    { $percival ->
        [yes] Percival Merlinnek hihet. Tégy úgy, mintha tudnád, kik a Gonoszok, csak titkolnád.
       *[no] { tip-evil }
    }
tip-evil-mordred =
    { $merlin ->
        [yes] Merlin nem lát téged, így a Gonoszok közül te juthatsz be a legkönnyebben a csapatba. Szerezz korán bizalmat.
       *[no] { tip-evil }
    }
tip-evil-oberon = A társaid nem ismernek. Találd ki a szavazatokból, kik ők, különben ketten is Kudarcot játszhattok egy küldetésen.
tip-evil-oberon-extended = Látod a társaidat, de a legtöbbjük nem lát téged. Ha egyikükkel mész küldetésre, számíts rá, hogy elbuktatja.
tip-evil-lunatic = Minden küldetéseden Kudarcot kell játszanod. Ez nagy csapatban marad a legkönnyebben rejtve.
tip-evil-brute = Csak az első három küldetést buktathatod el, ezért kerülj be korán egy csapatba.
tip-evil-revealer = A második elbukott küldetés leleplez. Addig se lássák rajtad, hogy a társaiddal tartasz.
tip-evil-evil_sorcerer = A Mágia megfordítja az eredményt. Ha egy társad Kudarcot játszik, megmentenéd vele a küldetést.
