### The command line.

refusal-no_token = No Discord token. Copy .env.example to a file named exactly .env in { $folder }, and set DISCORD_TOKEN there or in the environment. docs/hosting.md shows where to get one. To try the bot without one: make demo
refusal-bad_token = Discord rejected DISCORD_TOKEN. Copy a new one from the Developer Portal (your application, Bot, Reset Token) into .env.
refusal-no_network = Could not reach Discord ({ $cause }). Check this machine’s network, proxy and firewall, then start again.
refusal-env_encoding = .env is not UTF-8 text. Save it again with the encoding UTF-8.
refusal-env_unreadable = Could not read .env: { $cause }.
refusal-bad_setting = { $name } is not valid: { $cause }. See .env.example.
refusal-bad_database_url = DATABASE_URL is not understood. Write it like sqlite:///avalon.db, or leave it out.
refusal-unusable_database = Could not use the database at { $where } ({ $cause }). Make it and its folder writable, or set DATABASE_URL to another place.
refusal-newer_database = The database was written by a newer version of the bot, and was left untouched. Upgrade the bot, or restore a backup.
refusal-broken_references = The database has rows that point nowhere, so it was left as it is. Restore a backup.
refusal-no_demo = The demo needs its extra. In the project’s folder, run: pip install ".[demo]"
refusal-port_taken = Could not serve the demo ({ $cause }). Try another --port.

demo-ready =
    The demo is at { $url }
    Press Start to play with four computers. Ctrl+C stops it.

## Game records

refusal-unreadable_file = Could not read the file: { $cause }.
refusal-empty_file = The file holds no record.
refusal-not_utf8 = The record is not UTF-8 text. Save it again with the encoding UTF-8.
refusal-record_too_long = The record is longer than { $most } characters.
refusal-record_too_deep = The record is nested too deeply.
refusal-too_many_moves = The record has more than { $most } moves.
refusal-unreadable_record = Not a game record: { $text }.
refusal-unknown_format = The record’s format is { $text }; this version reads format { $known }.
refusal-garbled_move = A move is a list of a seat number, a move’s name, and picks that are seat numbers or words.
refusal-unknown_ruleset = There is no ruleset “{ $text }”.
refusal-unknown_character = The ruleset { $ruleset } has no character “{ $text }”.
refusal-unknown_option = The ruleset { $ruleset } has no option “{ $text }”.
refusal-table_size = Avalon takes 5 to 10 players, not { $count }.
refusal-bad_leader = The first Leader must be a seat from 0 to { $last }.
refusal-bad_dagger = The dagger must be with a seat that starts Evil and stays so.
refusal-no_dagger = No dagger is in play with these characters, so “dagger” must be null.
refusal-bad_deck = “{ $deck }” must list { $count } cards that its deck can give.

replay-title = Game { $number }
replay-error = Error: { $message }
replay-illegal = Move { $move } is illegal: { $message }
replay-waiting = The game is waiting for { $seats }: { $move }.

## Computer players

analyse-evil = Likeliest Evil set: { $seats }
analyse-merlin = With the dagger, it would name: { $seat }
fit-reading = Reading
fit-fitting = Fitting
fit-done = Fitted on { $games } games ({ $skipped } skipped), and wrote { $where }.
simulate-playing = Playing
simulate-result = Result
simulate-games = Games
simulate-share = Share, with 95% margin
simulate-good = Good wins
simulate-evil = Evil wins
refusal-nothing_to_fit = No game to learn from. It takes games with at least one quest, and no Big Box or extended rules.
refusal-unwritable_file = Could not write { $where }: { $cause }.
refusal-unknown_preset = There is no preset “{ $text }”. There are: { $known }.
refusal-preset_takes_nothing = The preset { $text } picks its own characters and options.
