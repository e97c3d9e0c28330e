### Model-translated from English; not checked by a native speaker.

lobby-opened-again = Die Lobby ist offen, mit denselben Einstellungen. Der Host kann starten.
notice-seated = 🪑 { $whom }: Ein Platz ist frei geworden und gehört dir. Mit **Verlassen** gibst du ihn ab.

button-voice = Meinen Sprachkanal dazuholen
notice-from_voice = 🎙️ { $whom }: { $by } lädt aus dem Sprachkanal an diesen Tisch ein. Wer nicht mitspielt, drückt **Verlassen**.
refusal-not_in_voice = Tritt zuerst einem Sprachkanal auf diesem Server bei.
refusal-nobody_to_seat = Aus deinem Sprachkanal kann ich sonst niemanden dazuholen. Ich übergehe alle, die gegangen sind, entfernt wurden, den Tisch gewechselt haben, im Timeout sind oder diesen Kanal nicht sehen.

notice-split = ✂️ { $by } hat den Tisch aufgeteilt. Jetzt am zweiten Tisch in { $thread }: { $whom }.
permission-create_public_threads = Öffentliche Threads erstellen
refusal-no_thread_made = Discord hat den Thread nicht erstellt, also bleibt alles, wie es war. Bitte versuch es noch mal.

button-guess = Raten, wer wer ist
guess-title = Deine Vermutung
guess-text = Du rätst einmal und kannst es nicht ändern. Niemand sieht deine Vermutung, bis sie am Ende ausgewertet wird.
guess-target = Wer ist { $character }?
guess-evil = Welche { $count } sind Böse?
guess-sealed = 🔮 Deine Vermutung ist bis zum Ende versiegelt.
guess-own = -# { $what }: { $seats }
guess-hit = { $character } ✅
guess-miss = { $character } ❌
guess-right = Böse { $count } von { $of }
ending-guess = -# 🔮 **{ $name }** hat bei Quest { $quest } geraten: { $score }
refusal-guess_seen_a_seat = Wer in diesem Spiel einen Platz gehabt haben könnte, kann nicht raten.
refusal-guessed_already = Deine Vermutung ist schon versiegelt.
refusal-guess_too_late = Die Quests sind vorbei, zum Raten ist es zu spät.
refusal-too_many_guesses = Dieses Spiel hat { $most } Vermutungen, mehr geht nicht.
refusal-guess_on_both_sides = Du hast dieselbe Person in beiden Antworten genannt. Nichts ist versiegelt, also rate noch mal.

button-post = Im Kanal posten
posted-by = -# Gepostet von { $name }
done-posted = Gepostet.
refusal-not_posted = Discord hat den Post nicht angenommen. Bitte versuch es noch mal.
refusal-cannot_post_here = Dafür muss ich hier posten, und mir fehlen diese Berechtigungen: **{ $permissions }**.
refusal-may_not_post = Das postet eine Nachricht, und du darfst in diesem Kanal keine senden.
refusal-too_many_posts = Du hast mich gerade mehrmals posten lassen. Warte eine halbe Minute.
refusal-wider_audience = Ein Rückblick lässt sich nur dort posten, wo das Spiel stattfand.

recap-heading = ### Der Abend vom { $when }
recap-title = Der Abend
recap-sum =
    { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    } · Gut { $good } · Böse { $evil }
recap-games = Spiele
recap-players = Spieler
recap-honours = Ehrungen
recap-wins = Siege: { $wins } von { $games }
recap-computers = Computer
honour-liar = Beste Lügen: { $names }
    .for = Quests als Böse im Team: { $count }
honour-unfound = Merlin unerkannt: { $names }
    .for = Dolche überlebt: { $count }
honour-dagger = Schärfster Dolch: { $names }
    .for = Treffer: { $count }
honour-judge = Bestes Gespür: { $names }
    .for = Als Gut richtig gestimmt: { $count }%
refusal-nothing_to_recap = In den letzten sieben Tagen wurde hier kein Spiel zu Ende gespielt.

dm-reminder = { $channel } · Quest { $quest } · Erinnerung: Du bist am Zug.
dm-reminder_all = { $channel } · Quest { $quest } · Erinnerung: Der Tisch wartet noch auf eine Antwort.
games-title = ### Deine Tische
games-none = Du sitzt an keinem Tisch. Öffne einen mit `/avalon new` auf einem Server.
games-move = 🔔 **Du bist am Zug** in { $channel } · Quest { $quest }
games-secret = 🔔 **Ein geheimer Zug**, vielleicht deiner, in { $channel } · Quest { $quest }
games-taken-over = 🤖 Ein Computer spielt für dich in { $channel } · Quest { $quest }
games-waiting = ⏳ Warten auf andere in { $channel } · Quest { $quest }
games-lobby = 🏰 Eine Lobby in { $channel }
games-more = -# Nicht angezeigt: { $count }
games-place = ⏳ Nummer { $place } auf der Warteliste in { $channel }
