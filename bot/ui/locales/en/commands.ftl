### Slash commands (100 characters each).

command-avalon = Play The Resistance: Avalon
command-new = Open a lobby in this channel
    .preset = Which characters to play with
command-role = See your secret role, in private
command-status = Bring the table to the bottom of the channel
command-end = End this channel’s game without a result
command-rules = Explain a character, card or module
    .topic = What to explain
command-claim = Tell the table, computers included, that a player is Good or Evil
    .player = Whom it is about
    .side = What you say they are
command-export = Get this channel’s last finished game as a record file
command-help = Learn the game on one screen
command-pace = How much time each move gets
command-stats = Games and wins on this server
    .player = Whose stats; your own by default
command-leaderboard = This server’s best players
command-history = Past games, with their debriefs
command-prefs = Choose your DMs, your language and tips
    .dms = What I send you by DM
    .language = The language of your private answers and DMs
    .tips = Whether you get tips in your first games
command-settings = Set this server’s language and default pace (needs Manage Server)
    .language = The language of public messages
command-forget = Erase your id and name from this bot
