### An evening: rematches, the waiting list, two tables, guesses, posts, the recap and one's own games.

lobby-opened-again = The lobby is open, with the same settings. Its host can start.
notice-seated = 🪑 { $whom }: a seat came free, and it is yours. **Leave** gives it up.

## Voice

button-voice = Seat my voice channel
notice-from_voice = 🎙️ { $whom }: { $by } invites you to this table, from the voice channel. Press **Leave** if you are not playing.
refusal-not_in_voice = Join a voice channel on this server first.
refusal-nobody_to_seat = Nobody else in your voice channel can be seated. I pass over those who left, were removed, moved to another table, are timed out or can’t see this channel.

## Two tables

notice-split = ✂️ { $by } split the table. Now at the second table, in { $thread }: { $whom }.
permission-create_public_threads = Create Public Threads
refusal-no_thread_made = Discord did not make the thread, so nothing has changed. Please try again.

## Guesses (a form's title and its questions hold 45 characters)

button-guess = Guess who is who
guess-title = Your guess
guess-text = You get one guess, and can’t change it. Nobody sees it until the ending scores it.
guess-target = Who is { $character }?
guess-evil = Which { $count } are Evil?
guess-sealed = 🔮 Your guess is sealed until the ending.
guess-own = -# { $what }: { $seats }
guess-hit = { $character } ✅
guess-miss = { $character } ❌
guess-right = Evil { $count } of { $of }
ending-guess = -# 🔮 **{ $name }** guessed at quest { $quest }: { $score }
refusal-guess_seen_a_seat = Nobody who may have had a seat in this game can guess.
refusal-guessed_already = Your guess is sealed already.
refusal-guess_too_late = The quests are over, so it is too late to guess.
refusal-too_many_guesses = This game has { $most } guesses, which is my limit.
refusal-guess_on_both_sides = You named one player in both answers. Nothing is sealed, so guess again.

## Post to channel

button-post = Post to channel
posted-by = -# Posted by { $name }
done-posted = Posted.
refusal-not_posted = Discord did not take the post. Please try again.
refusal-cannot_post_here = I must post here for that, and I lack these permissions: **{ $permissions }**.
refusal-may_not_post = That posts a message, and you may not send messages in this channel.
refusal-too_many_posts = You have had me post several times just now. Wait half a minute.
refusal-wider_audience = A debrief can be posted only where its game was played.

## The recap. All but its heading are in a picture, so they take no markup or emoji.

recap-heading = ### The evening of { $when }
recap-title = The evening
recap-sum =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    } · Good { $good } · Evil { $evil }
recap-games = Games
recap-players = Players
recap-honours = Honours
recap-wins = won { $wins } of { $games }
recap-computers = computers
honour-liar = Best liar: { $names }
    .for = Quests ridden on while Evil: { $count }
honour-unfound = Merlin unfound: { $names }
    .for = Daggers survived: { $count }
honour-dagger = Sharpest dagger: { $names }
    .for = Hits: { $count }
honour-judge = Best judge: { $names }
    .for = Right votes while Good: { $count }%
refusal-nothing_to_recap = No game has been played to its end here in the past week.

## Games over days

dm-reminder = { $channel } · Quest { $quest } · Reminder: it is your move.
dm-reminder_all = { $channel } · Quest { $quest } · Reminder: the table is still waiting for an answer.
games-title = ### Your tables
games-none = You have no seat at any table. Open one with `/avalon new` in a server.
games-move = 🔔 **Your move** in { $channel } · Quest { $quest }
games-secret = 🔔 **A secret move**, perhaps yours, in { $channel } · Quest { $quest }
games-taken-over = 🤖 A computer plays for you in { $channel } · Quest { $quest }
games-waiting = ⏳ Waiting for others in { $channel } · Quest { $quest }
games-lobby = 🏰 A lobby in { $channel }
games-more = -# Not shown: { $count }
games-place = ⏳ Number { $place } on the waiting list in { $channel }
