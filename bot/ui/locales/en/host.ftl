### The command line.

refusal-no_token = No Discord token. Copy .env.example to a file named exactly .env in { $folder }, and set DISCORD_TOKEN there or in the environment. docs/hosting.md shows where to get one. To try the bot without one: make demo
refusal-bad_token = Discord rejected DISCORD_TOKEN. Copy a new one from the Developer Portal (your application, Bot, Reset Token) into .env.
refusal-no_network = Could not reach Discord ({ $cause }). Check this machine’s network and firewall, then start again. The bot needs a direct connection.
refusal-rate_limited = Discord is holding off this bot or this machine’s address, after too many requests. Wait an hour, then start again.
refusal-env_line = Line { $line } of .env cannot be read, so { $name } would be lost. Write it as NAME=value on one line, and close any quote.
refusal-env_encoding = .env is not UTF-8 text. Save it again with the encoding UTF-8.
refusal-env_unreadable = Could not read .env: { $cause }.
refusal-bad_setting = { $name } is not valid: { $cause }. See .env.example.
refusal-bad_database_url = The database’s URL is not understood. Write it, as in DATABASE_URL, like sqlite:///avalon.db or postgresql://user:password@host/avalon.
refusal-unusable_database = Could not use the database at { $where } ({ $cause }). Make it and its folder writable, or set DATABASE_URL to another place.
refusal-newer_database = The database was written by a newer version of the bot or by another program, and was left untouched. Upgrade the bot, or restore a backup.
refusal-broken_references = The database has rows that point nowhere, so it was left as it is. Restore a backup.
refusal-unusable_server = Could not use the database at { $where } ({ $cause }). Check that the server is running, that this database exists, and that the user and password are right and may create tables.
refusal-damaged_database = The file { $where } is damaged, or no database ({ $cause }). Check its name, or restore a backup.
refusal-not_utf8_database = This PostgreSQL database cannot hold every player’s name. Create one with the encoding UTF8.
refusal-unescaped_password = The database’s URL has more than one @. In a password, write %40 for it.
refusal-unknown_url_option = Remove { $text } from the database’s URL. The bot’s driver does not know it.
refusal-not_a_file = That names a folder or looks like a URL. Name a file, such as backup.db.
refusal-misspelt_setting = { $text } is no setting. Did you mean { $name }? If it is another program’s, set { $name } as well.
refusal-other_application = This database has live tables of another Discord application ({ $known }). Use that application’s token, or another DATABASE_URL. To move over for good, see docs/hosting.md.
refusal-no_postgres = PostgreSQL needs its extra. In the project’s folder, run: .venv/bin/pip install -c constraints.txt -e ".[postgres]"
refusal-database_in_use = A bot is already running on { $where }. Stop it first. Only PostgreSQL can be shared by several processes.
refusal-shard_in_use = A bot is already running on { $where }, with one of these shards or with another SHARD_COUNT. Stop it first, or give each process SHARD_IDS of its own.
refusal-read_only_database = The bot may not write to its database. Make each of these writable for the user that runs it: { $paths }
refusal-stray_log = { $where } is missing, but its latest moves are still in { $log }. Put the database back, or restore a backup with avalon restore. To start with an empty one, delete that file.
refusal-database_gone = { $where } was removed, moved or replaced, so no move counts until it is back. Move the file back, or stop the bot and run avalon restore (docs/hosting.md, Backups).
refusal-damaged_while_running = { $where } is damaged ({ $cause }), so no move counts any more. Stop the bot and restore a backup (docs/hosting.md, Backups).
refusal-old_database = The database at { $where } is from an older version. Start the bot once to upgrade it, stop it, and try again.
refusal-unknown_server = Nothing is stored in { $where } about a server with the id { $id }. avalon servers lists them.
refusal-unknown_user = Nothing is stored in { $where } about a person with the id { $id }.
refusal-no_database = There is no database of this bot at { $where }. Check the address, and the folder that you are in.
refusal-target_not_empty = The database at { $where } is not empty, so nothing was copied. Name a new one.
refusal-file_exists = { $where } exists already, and was left as it is. Name a new file.
refusal-bad_shards = SHARD_IDS needs SHARD_COUNT, and lists numbers from 0 to one below it, such as SHARD_COUNT=4 with SHARD_IDS=0,1.
refusal-shards_need_postgres = SHARD_IDS leaves shards to other processes, which cannot share a SQLite file. Set DATABASE_URL to PostgreSQL, or leave SHARD_IDS out.
refusal-shards_refused = Discord refused this number of shards. Set SHARD_COUNT to at least one for every 2,500 servers.
refusal-monitor_port = Could not serve /healthz and /metrics ({ $cause }). Change MONITOR_PORT or MONITOR_HOST.
refusal-interactions_endpoint = Discord sends this application’s clicks to a web address, not to the bot. Clear Interactions Endpoint URL in the Developer Portal.
refusal-no_demo = The demo needs its extra. In the project’s folder, run: .venv/bin/pip install -c constraints.txt -e ".[demo]"
refusal-port_taken = Could not serve the demo ({ $cause }). Try another --port.

check-passed = OK    { $part }: { $found }
check-failed = FAIL  { $part }: { $remedy }
check-settings = Settings
    .found = valid. Shards in this process: { $ids } (of { $count }).
    .port = MONITOR_PORT is in use, which is right only if the bot is running.
    .readable = Other users of this machine can read .env, and so the token. Run: chmod 600 .env
check-database = Database
    .no-backup = { $where } has no backup from the past two days. The running bot makes one daily, and logs why if it cannot.
    .new = { $where } is new, and will be set up at the first start.
    .old = { $where } will be upgraded at the next start.
    .ready = { $where } is up to date and writable.
check-token = Token
    .found = it belongs to { $name }. Invite link: { $link }
    .public = (Anybody can invite it. To keep it private, turn off Public Bot in the Developer Portal.)
    .without-bot = The Add App button of its profile adds the commands without the bot. In the Developer Portal, under Installation, add the scope bot to Guild Install, or set Install Link to None.
check-channel = Channel
backup-done = Backed up { $known } to { $where }. It holds the roles of running games, so keep it private.
copy-done = Copied to { $where }, from { $known }. Games and lobbies: { $count }. Point DATABASE_URL at it, and start the bot.
erase-server = In { $where }, server { $id } has games and lobbies: { $tables } (still open: { $live }), and ratings: { $ratings }. Erase them and its settings for good?
erase-user = In { $where }, erase the id, name, ratings and preferences of { $id } on every server for good, and give up their seats?
erase-done = Erased from { $where } and its daily backups. Copies that you made, and messages on Discord, stay as they are.
restart-waiting = The last run ended in a failure. Seconds until this one starts: { $seconds }.
sync-refused = Discord refused the slash commands, so they stay as they were until the next start. Running games go on. Please report this: { $cause }
health-off = MONITOR_PORT is not set, so there is nothing to ask.

demo-ready =
    The demo is at { $url }
    Press Start, and fill the table with computers. Ctrl+C stops it.
    Type /avalon for the commands. For Hungarian, pick it in /avalon settings (the table) and /avalon prefs (your answers).

## avalon check --channel

trial-message = This is a test by `avalon check`. It deletes this message in a moment.
trial-versions = Avalon { $bot }, discord.py { $library }, Python { $python }
trial-head =
    .step = Assumption
    .outcome = Result
    .detail = Detail
trial-passed = OK
trial-failed = FAIL
trial-skipped = skipped
trial-permissions = The bot has its permissions
trial-post = A post has text and buttons
trial-silent = A silent post keeps its mention
trial-nonce = A repeated nonce posts once
trial-mention = An edit keeps a mention
trial-upload = A picture can be posted
trial-picture = An edit keeps a picture by its id
trial-components = A post can be edited into Components V2
trial-dm = A DM reaches the application’s owner
trial-delete = The test’s messages are deleted
trial-code-10003 = Check the id: it is under Copy Channel ID, in Discord’s Developer Mode.
trial-code-50001 = Invite the bot to that server and let it view the channel. In a private thread, mention it first.
trial-code-50013 = Give the bot the permissions that its invite link asks for, in this channel too.
trial-code-50007 = The owner must share a server with the bot, and allow DMs from its members.
trial-code-50278 = { trial-code-50007 }
trial-code-400001 = Discord has limited uploads on this server. Games go on in text.
trial-code-other = Try again, and report it if it stays.
refusal-trial_channel = No game can be played there. Name a text or voice channel, a thread or a forum post.
refusal-trial_permissions = Give the bot these permissions in the channel: { $names }.
refusal-trial_differs = Discord took the call, but its answer is not what the bot relies on. Please report this table.
refusal-trial_left = Delete these messages yourself: { $messages }.

## Game records

refusal-unreadable_file = Could not read the file: { $cause }.
refusal-empty_file = The file holds no record.
refusal-not_utf8 = The record is not UTF-8 text. Save it again with the encoding UTF-8.
refusal-record_too_long = The record is longer than { $most } characters.
refusal-record_too_deep = The record is nested more than { $most } levels deep.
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
refusal-record_array = This is a JSON array, and a record is an object. Put one record on each line of a .jsonl file, as jq -c '.[]' does.
refusal-two_slashes = A SQLite URL takes three slashes before a relative path, and four before an absolute one. Write sqlite:///{ $text }
refusal-three_slashes = There is no database at { $where }, but there is one at { $known }. An absolute path takes four slashes: sqlite:///{ $known }
refusal-no_folder = The database’s folder { $where } does not exist. Check DATABASE_URL, where an absolute path takes four slashes, or make the folder.
refusal-league_elsewhere = There are no games at { $where }, but this bot last ran on { $known }. Set DATABASE_URL to that. To begin with an empty database, run: avalon new-database
refusal-league_lost_with_backup = There are no games at { $where }, though there have been. Put the database back, or run: avalon restore "{ $copy }"
    To begin with an empty one, run: avalon new-database
refusal-league_lost = There are no games at { $where }, though there have been. Put the database back, or restore a backup with: avalon restore FILE
    To begin with an empty one, run: avalon new-database
refusal-left_behind = { $where } is an old copy: the bot has since run on { $known }. Set DATABASE_URL to that, or use `avalon restore` to go back.
refusal-unreadable_last_run = Could not read { $where } ({ $cause }). It tells the bot when its database is lost or set back. Make it readable, or delete it.
refusal-restore_itself = { $where } is the database itself. Name a backup.
refusal-has_games = The database at { $where } has games, and was left as it is. Set DATABASE_URL to a new place first.
refusal-code_grant = With Requires OAuth2 Code Grant on, the invite link does not add the bot. Turn it off in the Developer Portal, under Bot.
check-warned = WARN  { $part }: { $remedy }
restore-done = Restored { $copy } as { $where }. Start the bot. Games that were running go on unrated.
restore-aside = The old database is set aside as { $where }.
new-database-done = { $where } is a new, empty database. Start the bot.
erase-missed = It did not reach { $where }. Delete that once you no longer need it.
erase-waiting = Waiting for another program to finish reading the database.
servers-database = Database: { $where }
servers-backup = Last backup: { $where }, of { $when }. Kept: { $count }.
servers-no-backup = Last backup: none yet.
servers-backups-off = Last backup: the bot makes none with these settings. Run avalon backup yourself.
servers-head =
    .guild_id = Server
    .finished = Finished games
    .live = Open tables
    .opened_at = Latest table
refusal-no_certificate = The database’s URL has { $name }={ $where }, and there is no such file.
refusal-no_message_content = MESSAGE_CONTENT is on, but Discord has not granted it. In the Developer Portal, under Bot, turn on Message Content Intent, or turn the setting off.
refusal-no_fit_extra = `avalon fit` needs the extra “fit”. Install it with: pip install -e '.[fit]'
refusal-bad_chat = `chat` must be a list of at most 5,000 [moves made so far, seat, text], with seats and counts that this record has.
