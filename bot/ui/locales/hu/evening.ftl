### Model-translated from English; not checked by a native speaker.

lobby-opened-again = Megnyílt a váró ugyanazokkal a beállításokkal. A házigazda indíthat.
notice-seated = 🪑 { $whom }: felszabadult egy hely, és a tiéd lett. A **Kiszállok** gombbal lemondhatsz róla.

button-voice = Hangcsatornám leültetése
notice-from_voice = 🎙️ { $whom }: { $by } meghív ehhez az asztalhoz a hangcsatornából. Ha nem játszol, nyomd meg a **Kiszállok** gombot!
refusal-not_in_voice = Előbb lépj be egy hangcsatornába ezen a szerveren.
refusal-nobody_to_seat = A hangcsatornádból nincs kit leültetni. Kihagyom azt, aki kiszállt, akit eltávolítottak, aki másik asztalhoz ült, aki fel van függesztve, vagy aki nem látja ezt a csatornát.

notice-split = ✂️ { $by } kettéosztotta az asztalt. A második asztalnál ({ $thread }) ül: { $whom }.
permission-create_public_threads = Nyilvános gondolatmenetek létrehozása
refusal-no_thread_made = A Discord nem hozta létre a gondolatmenetet, így semmi sem változott. Próbáld újra!

button-guess = Megjósolom, ki kicsoda
guess-title = A jóslatod
guess-text = Egy jóslatod van, és nem módosíthatod. A játék végi pontozásig senki sem látja.
guess-target = Ki { $character }?
guess-evil = Melyik { $count } játékos Gonosz?
guess-sealed = 🔮 A jóslatod a játék végéig titokban marad.
guess-own = -# { $what }: { $seats }
guess-hit = { $character } ✅
guess-miss = { $character } ❌
guess-right = Gonoszok: { $count }/{ $of }
ending-guess = -# 🔮 **{ $name }** jóslata ({ $quest }. küldetés): { $score }
refusal-guess_seen_a_seat = Nem jósolhat az, akinek lehetett helye ebben a játékban.
refusal-guessed_already = Már leadtad a jóslatodat.
refusal-guess_too_late = A küldetések véget értek, jósolni már késő.
refusal-too_many_guesses = Ehhez a játékhoz már { $most } jóslat érkezett, ennél többet nem fogadok el.
refusal-guess_on_both_sides = Ugyanazt a játékost mindkét válaszban megnevezted. Nem rögzítettem semmit, jósolj újra!

button-post = Küldés a csatornába
posted-by = -# Beküldte: { $name }
done-posted = Elküldtem.
refusal-not_posted = A Discord nem fogadta el az üzenetet. Próbáld újra!
refusal-cannot_post_here = Ehhez írnom kell ide, de hiányoznak ezek a jogosultságaim: **{ $permissions }**.
refusal-may_not_post = Ez üzenetet küldene, te pedig nem írhatsz ebbe a csatornába.
refusal-too_many_posts = Az imént már több üzenetet is küldettél velem. Várj fél percet!
refusal-wider_audience = A kibeszélő csak oda küldhető be, ahol a játék zajlott.

recap-heading = ### Az este: { $when }
recap-title = Az este
recap-sum = { $count } játék · Jók { $good } · Gonoszok { $evil }
recap-games = Játékok
recap-players = Játékosok
recap-honours = Elismerések
recap-wins = { $wins }/{ $games } győzelem
recap-computers = gépek
honour-liar = Legjobb hazudozó: { $names }
    .for = Küldetések Gonoszként: { $count }
honour-unfound = Rejtve maradt Merlin: { $names }
    .for = Túlélt merényletek: { $count }
honour-dagger = Legélesebb tőr: { $names }
    .for = Találatok: { $count }
honour-judge = Legjobb emberismerő: { $names }
    .for = Helyes szavazatok Jóként: { $count }%
refusal-nothing_to_recap = Itt az elmúlt héten egy játékot sem játszottak végig.

dm-reminder = { $channel } · { $quest }. küldetés · Emlékeztető: te jössz.
dm-reminder_all = { $channel } · { $quest }. küldetés · Emlékeztető: az asztal még válaszra vár.
games-title = ### Az asztalaid
games-none = Egy asztalnál sem ülsz. Egy szerveren az `/avalon new` paranccsal nyithatsz egyet.
games-move = 🔔 **Te jössz**: { $channel } · { $quest }. küldetés
games-secret = 🔔 **Titkos lépés**, talán a tiéd: { $channel } · { $quest }. küldetés
games-taken-over = 🤖 Gép játszik helyetted: { $channel } · { $quest }. küldetés
games-waiting = ⏳ Másokra vársz: { $channel } · { $quest }. küldetés
games-lobby = 🏰 Váró: { $channel }
games-more = -# Nem fért ki: { $count }
games-place = ⏳ { $place }. vagy a várólistán: { $channel }
