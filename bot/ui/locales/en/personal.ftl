### Preferences, a server's settings, and erasure.

prefs-title = ### Your preferences
prefs-pick = What should I send you by DM?
prefs-dms = ✉️ **DMs**
prefs-language = 🌐 **Language**, in private
prefs-tips-on = 💡 **Tips**: in your first { $games } games
prefs-tips-off = 💡 **Tips**: off
button-tips-on = Turn tips on
button-tips-off = Turn tips off
button-defaults = Back to defaults
server-title =
    ### Server settings
    The language is for public messages; private ones follow each player’s own Discord, or their `/avalon prefs`. The pace is for new tables.
server-language = Language
button-forget = Erase me
forget-question = Erase your id, name, stats, ratings, guesses and preferences, on every server? You give up any seat that you hold. Other people’s games stay whole, with a blank seat where you sat. A removal, or a moderator’s taking you off a leaderboard, still holds. This cannot be undone.
forget-done = You are erased. Messages already posted on Discord stay as they are.
