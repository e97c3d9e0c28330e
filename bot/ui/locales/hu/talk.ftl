button-say = Mondom…
say-title =
    ### Szólj az asztalhoz
    -# Akár igaz, akár nem. Mindenki látja, és a gépek is mérlegelik. Le is írhatod, ha megemlítesz.
say-team = Ők menjenek, legfeljebb { $count } fő…
say-ask = Kérdezek egy gépet…
say-ask-title = ### Kérdezz tőle: { $name }
say-ask-pick = Válassz kérdést
say-option =
    .trust = Szerintem { $name } megbízható
    .good = { $name } biztosan Jó
    .own-good = Jó vagyok
    .suspect = { $name } gyanús nekem
    .evil = { $name } biztosan Gonosz
    .own-evil = Gonosz vagyok
    .ask_trust = Kiben bízol?
    .ask_suspect = Kire gyanakszol?
    .ask_about = Mit gondolsz róla: { $name }?
    .ask_character = Ki vagy?
    .ask_vote = Miért így szavaztál?
    .ask_team = Kiket vinnél?
button-say-team = Támogatom a csapatot
button-say-against = Ellenzem
say-good = Ez a játékos Jó…
say-evil = Ez a játékos Gonosz…
say-character = A karakterem…
say-card = { $quest }. küldetés: a lapom…
say-done =
    { $statement }
    -# Az asztal hallotta.

button-tell = Elmondom az asztalnak
button-unsay = Félreértettem? Vond vissza
typed-confirm = Ezt még senki sem hallotta. Elmondjam mindenkinek itt: { $channel }?
typed-taken-back = ↩️ { $name } ezt visszavonta.
typed-undone = Visszavonva. A gépek már nem veszik figyelembe.
opening-type = -# 💬 Ha a gépekhez szólnál, említs meg az üzenetedben, vagy használd a **Mondom…** gombot.
lobby-hears-chat = -# 👂 Játék közben mindent elolvasok, amit a játékosok ide írnak, hogy a gépek is hallják. A szövegből semmit sem őrzök meg.
server-hears-mentions = Az asztalnál csak azokat az üzeneteket hallom, amelyek megemlítenek.
server-hears-all = Az asztalnál mindent hallok, amit a játékosai írnak. Ezt minden váró jelzi.
button-hear-all = Minden asztali üzenet
button-hear-mentions = Csak az említések
status-computer-waits = ⏳ { $name } { $when } dönt, vagy amint minden ember használta a **Tipp** gombot.

event-said = 💬 { $statement }
    .voiced = 💬 { $actor }: *„{ $line }”*
reported =
    .good = { $actor } azt állítja, hogy { $seats } **Jó**.
    .evil = { $actor } azt állítja, hogy { $seats } **Gonosz**.
    .own-good = { $actor } **Jónak** vallja magát.
    .own-evil = { $actor } **Gonosznak** vallja magát.
    .trust = { $actor } szerint { $seats } **megbízható**.
    .suspect = { $actor } szerint { $seats } **gyanús**.
    .unsure = { $actor } számára { $seats } még kérdéses.
    .character = { $actor } azt állítja, hogy ő **{ $word }**.
    .card = { $actor } azt állítja, hogy ezt játszotta ki: **{ $word }** ({ $quest }. küldetés).
    .team = { $actor } azt kéri, hogy **{ $seats }** legyen a csapatban.
    .approve = { $actor } **támogatja** ezt a csapatot: { $seats }.
    .against = { $actor } **ellenzi**, hogy { $seats } menjen.
    .defend = { $actor } visszautasítja { $seats } vádját.
    .explain = { $actor } kiáll a szavazata mellett.
    .take_back = { $actor } visszavonja egy kijelentését.
    .ask_trust = { $actor } kérdezi: { $seats }, kiben bízol?
    .ask_suspect = { $actor } kérdezi: { $seats }, kire gyanakszol?
    .ask_about = { $actor } kérdezi: { $seats }, szerinted { $about } melyik oldalon áll?
    .ask_character = { $actor } kérdezi: { $seats }, ki vagy?
    .ask_vote = { $actor } kérdezi: { $seats }, miért így szavaztál?
    .ask_team = { $actor } kérdezi: { $seats }, te kiket vinnél?
of-earlier-vote = Ami { $seats } csapatát illeti:
voted-yes = Igennel szavaztam.
voted-no = Nemmel szavaztam.
myself = jómagam
me = én

refusal-bad_statement = Ennél az asztalnál ilyet nem lehet mondani: „{ $text }”.
refusal-nothing_to_say = Most nincs olyan küldetés, szavazás vagy csapat, amelyről szó lehetne.
refusal-too_many_statements = Ebben a küldetésben elfogytak a megszólalásaid (legfeljebb { $most } lehet). A többit írd meg a csevegésben.
refusal-not_understood = Ezt nem értettem. Próbáld így: „{ $name } gyanús”, „menni szeretnék” vagy „kiben bízol?”.
refusal-no_text = A Discord nem adta át az üzenet szövegét. Engem, az alkalmazást említs meg, ne a nevemet viselő rangot.
refusal-typed_too_long = Ez nekem túl hosszú. Legfeljebb { $most } karakter legyen.
refusal-nothing_to_hear = Csak játék közben figyelek. Az `/avalon new` nyit egyet, az `/avalon help` elmagyarázza.
refusal-not_your_words = Csak az vonhatja vissza, aki mondta.
refusal-too_late_to_take_back = A játék továbbment, így ez már marad. Most mondhatsz mást.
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

line-would-take =
    .a = Ez lenne a csapatom: { $seats }.
    .b = Az én csapatom: { $seats }.
    .c = Ezt a csapatot küldeném: { $seats }.
    .d = Mit szóltok ehhez: { $seats }?
    .e = A választásom: { $seats }.
line-would-not-take =
    .a = Ezt a csapatot már nem küldeném: { $seats }.
    .b = Mégse ez legyen: { $seats }.
line-own-team =
    .a = Íme a csapatom.
    .b = Ezt a csapatot akarom.
    .c = Kiállok e csapat mellett.
line-changed =
    .a = Meggondoltam magam.
    .b = Visszavonom, amit mondtam.
    .c = Most már másképp látom.
line-own-good =
    .a = Jó vagyok, ennél többet nem mondok.
    .b = Artúr oldalán állok. A többit megtartom magamnak.
    .c = A Jók egyike. Ha többet mondok, csak a tőrnek segítek.
line-unsure =
    .a = { $name } nekem még kérdéses.
    .b = Az eddigiek alapján { $name } bármelyik oldalon állhat.
line-character =
    .a = { $word } vagyok.
    .b = Jobb, ha tudjátok: { $word } vagyok.
line-contest =
    .a = Ez nem igaz, { $name }. { $word } én vagyok.
    .b = { $name } nem mond igazat: { $word } én vagyok.
fact-feeling =
    .a = Egyelőre csak megérzés.
    .b = Ez csak tipp, semmi több.
    .c = Bizonyítékom nincs.
fact-fail-with =
    .a = { $quest }. küldetés: elbukott, és { $seats } ott volt.
    .b = { $quest }. küldetés: valaki elbuktatta, és { $seats } benne volt.
    .c = Ne feledjétek: { $seats } ott volt, amikor elbuktunk ({ $quest }. küldetés).
fact-fail-without =
    .a = { $quest }. küldetés: { $seats } nélkül bukott el.
    .b = { $seats } nem volt ott, amikor elbuktunk ({ $quest }. küldetés).
fact-success-with =
    .a = { $quest }. küldetés: jól ment, és { $seats } ott volt.
    .b = { $quest }. küldetés: { $seats } benne volt, és sikerült.
    .c = Nem volt baj, amikor { $seats } ment ({ $quest }. küldetés).
fact-success-without =
    .a = { $quest }. küldetés: { $seats } nélkül jól ment.
    .b = { $seats } nélkül nyertünk ({ $quest }. küldetés).
fact-own-fail-with =
    .a = { $quest }. küldetés: nem egyedül mentem.
fact-own-fail-without =
    .a = { $quest }. küldetés: nélkülem bukott el.
    .b = { $quest }. küldetés: bárki buktatta el, nem én voltam.
fact-own-success-with =
    .a = { $quest }. küldetés: ott voltam, és sikerült.
    .b = { $quest }. küldetés: velem jól ment.
fact-own-success-without =
    .a = Nézzétek meg, hogy alakult ez: { $quest }. küldetés.
fact-picked =
    .a = { $seats } ezt a csapatot választotta: { $team } ({ $quest }. küldetés).
    .b = { $seats } így választott: { $team } ({ $quest }. küldetés).
fact-own-picked =
    .a = Ezt a csapatot választottam: { $team } ({ $quest }. küldetés).
fact-approved =
    .a = { $seats } megszavazta ezt a csapatot: { $team } ({ $quest }. küldetés).
    .b = { $seats } igent mondott erre: { $team } ({ $quest }. küldetés).
fact-rejected =
    .a = { $seats } leszavazta ezt a csapatot: { $team } ({ $quest }. küldetés).
    .b = { $seats } nemet mondott erre: { $team } ({ $quest }. küldetés).
fact-own-approved =
    .a = Nézzétek, erre igent mondtam: { $team } ({ $quest }. küldetés).
fact-own-rejected =
    .a = Nézzétek, erre nemet mondtam: { $team } ({ $quest }. küldetés).
fact-vote =
    .a = Sokat elárult a szavazás erről a csapatról: { $team }.
    .b = Azóta láttam a szavazást erről a csapatról: { $team }.
fact-fifth =
    .a = Ez az ötödik javaslat, egy nemmel elveszítenénk a játékot.
    .b = Az ötödik csapatot nem szavazhatjuk le.
fact-contradiction =
    .a = { $name } először ezt mondta: { $first }, most pedig ezt: { $now }.
    .b = { $first } vagy { $now }, { $name }? Mindkettőt mondtad.
fact-heard =
    .a = Ebből indulok ki: { $statement }
    .b = Ti is hallottátok: { $statement }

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
fact-yes-chance =
    .a = Igennel szavaztam, hogy lássam, mit tesznek.
    .b = Megszavaztam: a beszédből keveset tudunk meg.
    .c = Igent mondtam. A következő csapat rosszabb is lehetett volna.
