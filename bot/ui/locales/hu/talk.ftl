button-say = Mondom…
say-title =
    ### Szólj az asztalhoz
    -# Akár igaz, akár nem. Mindenki látja, és a gépek is mérlegelik.
say-good = Ez a játékos Jó…
say-evil = Ez a játékos Gonosz…
say-character = A karakterem…
say-card = { $quest }. küldetés: a lapom…
say-team = Ez a { $count } játékos menjen…
say-ask_trust = 🤖 Kiben bízol?
say-ask_vote = 🤖 Miért így szavaztál?
say-ask_team = 🤖 Kiket vinnél?
say-done =
    { $statement }
    -# Az asztal hallotta.

event-said = 💬 { $actor }: *„{ $line }”*
    .character = 💬 { $actor } azt állítja, hogy ő **{ $word }**.
    .card = 💬 { $actor } azt állítja, hogy ezt játszotta ki: **{ $word }** ({ $quest }. küldetés).
    .team = 💬 { $actor } ezt a csapatot kéri: **{ $seats }**.
    .ask_trust = 💬 { $actor } kérdezi: { $seats }, kiben bízol?
    .ask_vote = 💬 { $actor } kérdezi: { $seats }, miért így szavaztál?
    .ask_team = 💬 { $actor } kérdezi: { $seats }, te kiket vinnél?
reason = 💬 *„{ $line }”*
of-last-vote = Ami az előző csapatot illeti:
of-earlier-vote = Ami a legutóbbi szavazást illeti:
would-take = Ez lenne a csapatom: { $seats }.
myself = jómagam

refusal-bad_statement = Ennél az asztalnál ilyet nem lehet mondani: „{ $text }”.
refusal-nothing_to_say = Most nincs olyan küldetés, szavazás vagy csapat, amelyről szó lehetne.
refusal-too_many_statements = Ebben a küldetésben elfogytak a megszólalásaid (legfeljebb { $most } lehet). A többit írd meg a csevegésben.
refusal-ask_in_chat = Itt csak a gépek válaszolnak. Embert a csevegésben kérdezz.
refusal-may_not_speak = Azon a szerveren le vagy némítva, vagy már nem vagy tagja, ezért ezt nem adhatom át. Lépni továbbra is tudsz.
refusal-speak_in_channel = Ezt most nem tudtam egyeztetni a szerverrel. Használd a **Mondom…** gombot az asztalnál.

settings-level = Hogyan játsszanak a gépek
level-expert = Gépek: profi
    .short = Győzni akarnak.
level-casual = Gépek: laza
    .short = Úgy játszanak, mint az emberek.

debrief-said =
    { $verdict ->
        [true] ✅ { $statement }
        [lie] 🤥 { $statement } **Hazugság.**
        [guess] 🎲 { $statement } Téves tipp.
        [mistake] 🙈 { $statement } Jóhiszemű tévedés.
       *[none] 💬 { $statement }
    }
debrief-review = A gép értékelése
    .short = Értékelés
review-turns = ### Mi változtatott a legtöbbet a gyanún
review-turn =
    { $result ->
        [success] 🏆 **{ $quest }. küldetés: sikerült.** A csapat: { $team }.
        [fail] 💀 **{ $quest }. küldetés: elbukott.** A csapat: { $team }.
       *[rejected] 🗳️ **{ $quest }. küldetés, { $proposal }. javaslat: nem indult el.** A csapat: { $team }.
    }
    > { $name } gyanússága: { $before } → **{ $after }**.
review-targets = ### Ki tűnt Merlinnek
review-target = **{ $share }** · { $name } · { $character }
review-hidden =
    -# Merlint egyetlen lépése sem árulta el.
review-tell =
    🧙 **Ez árulta el leginkább Merlint** ({ $before } → { $after }):
    > { $move }
review-move =
    { $act ->
        [led] Ezt a csapatot javasolta: { $team } ({ $quest }. küldetés).
        [approved] Megszavazta ezt a csapatot: { $team } ({ $quest }. küldetés).
        [unvoted] Ez a csapat szavazás nélkül indult: { $team } ({ $quest }. küldetés).
       *[rejected] Leszavazta ezt a csapatot: { $team } ({ $quest }. küldetés).
    }

fact-failed-twice =
    .a = { $name } több elbukott küldetésen is ott volt.
    .b = Sorra buknak a küldetések, ha { $name } is megy.
    .c = Több küldetés is elbukott, és { $name } ott volt.
fact-led-failed =
    .a = { $name } állította össze a csapatot, ment is, és elbukott ({ $quest }. küldetés).
    .b = { $name } saját csapata bukott el ({ $quest }. küldetés).
    .c = { $name } kudarcba vezette a csapatát ({ $quest }. küldetés).
fact-rode-failed =
    .a = { $name } ott volt, amikor elbuktunk ({ $quest }. küldetés).
    .b = Elbuktunk, és { $name } is a csapatban volt ({ $quest }. küldetés).
    .c = Valaki elbuktatott minket, és { $name } ott járt ({ $quest }. küldetés).
fact-doubt =
    .a = Bizonyítékom még nincs.
    .b = Egyelőre csak megérzés.
fact-rode-well =
    .a = { $name } ott volt, amikor sikerrel jártunk ({ $quest }. küldetés).
    .b = Jól ment, amikor { $name } is a csapatban volt ({ $quest }. küldetés).
    .c = { $name } sikerrel tért haza ({ $quest }. küldetés).
fact-opposed-failed =
    .a = { $name } leszavazta a csapatot, amely aztán elbukott ({ $quest }. küldetés).
    .b = { $name } nemet mondott, és a csapat el is bukott ({ $quest }. küldetés).
fact-clean =
    .a = { $name } nem járt elbukott küldetésen.
    .b = Nem bukott el küldetés úgy, hogy { $name } ott lett volna.
fact-faith =
    .a = Kevés a kapaszkodóm.
    .b = Ez csak tipp.
    .c = Bizonyítani nem tudom.
fact-own-company =
    .a = Nem egyedül mentem: ott volt { $seats } is ({ $quest }. küldetés).
    .b = A csapatban volt { $seats } is ({ $quest }. küldetés).
    .c = Feleljen { $seats } is ({ $quest }. küldetés).
fact-own-rode-well =
    .a = Ott voltam, amikor sikerrel jártunk ({ $quest }. küldetés).
    .b = Velem jól ment a dolog ({ $quest }. küldetés).
fact-own-opposed-failed =
    .a = Leszavaztam a csapatot, amely aztán elbukott ({ $quest }. küldetés).
    .b = Én nemet mondtam, és a csapat el is bukott ({ $quest }. küldetés).
fact-own-clean =
    .a = Nem jártam elbukott küldetésen.
    .b = Velem még nem bukott el küldetés.
fact-own-faith =
    .a = Küldjetek el, és meglátjátok.
    .b = A játékom alapján ítélj.
fact-no-tainted =
    .a = Nemmel szavaztam: { $seats } már járt elbukott küldetésen ({ $quest }. küldetés).
    .b = Leszavaztam, mert { $seats } ott volt, amikor elbuktunk ({ $quest }. küldetés).
    .c = Nem akartam, hogy { $seats } újra menjen ({ $quest }. küldetés).
fact-no-doubt =
    .a = Benne voltam, mégis nemmel szavaztam: nem tetszett a társaság.
    .b = Benne voltam, de a többiben nem bíztam, ezért nemet mondtam.
fact-no-left-out =
    .a = Nemmel szavaztam: nem voltam benne, és csak magamért felelhetek.
    .b = Kihagytak, ezért leszavaztam.
    .c = Nemet mondtam. Nélkülem nagyobb a kockázat.
fact-yes-fifth =
    .a = Igennel szavaztam: ez volt az ötödik javaslat.
    .b = Ez volt az utolsó javaslat, ezért megszavaztam.
fact-yes-own =
    .a = Igennel szavaztam: az én csapatom volt.
    .b = Én választottam, hát megszavaztam.
fact-yes-aboard =
    .a = Igennel szavaztam: benne voltam, és magamban biztos vagyok.
    .b = Benne voltam, ezért megszavaztam.
    .c = Igent mondtam. Velem egy hely biztos volt.
fact-yes-clean =
    .a = Igennel szavaztam: egyikük sem járt elbukott küldetésen.
    .b = Nem szólt ellenük elbukott küldetés, ezért megszavaztam.
fact-yes-chance =
    .a = Igennel szavaztam, hogy lássam, mit tesznek.
    .b = Megszavaztam: a beszédből keveset tudunk meg.
    .c = Igent mondtam. A következő csapat rosszabb is lehetett volna.
fact-team-first =
    .a = Még egy küldetés sem árult el semmit.
    .b = Valahol el kell kezdeni.
    .c = Egy küldetés többet mond minden szónál.
    .d = Még senkinek sincs múltja.
fact-team-kept =
    .a = Maradnak, akik sikerrel jártak ({ $quest }. küldetés).
    .b = Ők jól helytálltak, hát maradnak ({ $quest }. küldetés).
    .c = A sikeres csapatra építek ({ $quest }. küldetés).
fact-team-clean =
    .a = Egyikük sem járt elbukott küldetésen.
    .b = Ellenük nem szól elbukott küldetés.
    .c = Kihagyok mindenkit, aki elbukott küldetésen járt.
fact-team-without =
    .a = Elbuktunk ({ $quest }. küldetés), ezért most { $seats } nélkül próbáljuk.
    .b = A kudarc után ({ $quest }. küldetés) { $seats } kimarad.
    .c = Most { $seats } nélkül megyünk, a kudarc miatt ({ $quest }. küldetés).
fact-team-hunch =
    .a = Ez a legjobb tippem.
    .b = Bizonyítani nem tudom, de ezt kipróbálnám.
    .c = Ezt a kockázatot vállalnám.
