### Ratings, seasons, and what moderators do to them. A form's title and its questions hold 45 characters.

lobby-rated = 🏅 **Rated**: the whole server can see the result
lobby-unrated = 🎈 **Unrated**: no ratings change
lobby-unrated-computers = 🎈 **Unrated**, because computers play
button-unrated = Make it unrated
button-rated = Make it rated
ending-ratings = -# 🏅 { $changes }
ending-rating = { $name } **{ $rating }** ({ $change })

leaderboard-title = ## Leaderboard · { $season }
leaderboard-line = { $place }. **{ $name }** · { $score } · won { $wins } of { $games }
leaderboard-none = No rated game on this server yet.
leaderboard-nobody-listed = Nobody is listed, which takes { $games } rated games in the season.
leaderboard-note = -# Ratings start at 1000 in each season, and you are listed after { $games } rated games.
leaderboard-own = Your rating is **{ $rating }**.
leaderboard-own-new =
    { $count ->
        [one] One more rated game, and you are listed.
       *[other] { $count } more rated games, and you are listed.
    }
leaderboard-own-unlisted = A moderator took you off the leaderboard.

## Seasons

button-league = Manage
button-csv = Export CSV
button-start-season = Start a season
button-name-season = Name the season
button-end-season = End the season
league-title = ### The league
league-between = No season is running. The next rated game begins one, which can be named later.
league-running = **{ $season }** is running. To start another, end it first.
season-numbered = Season { $number }
season-pick = Another season
season-final = -# Final standings, of { $when }
season-name = The season’s name
season-start-text = Everybody starts the season at 1000. All-time stats stay as they are.
season-rename-text = Its ratings stay as they are.
season-end-question = End **{ $season }**? Its standings are posted here and kept. This cannot be undone.
season-started = 🏅 { $by } started a new season: **{ $season }**. Everybody begins at 1000.
season-ended = 🏁 { $by } ended **{ $season }**.
done-season-started = The season has begun.
done-season-ended = The season is over. **Manage**, under `/avalon leaderboard`, starts the next.
refusal-seasons_manage_server = Only somebody with Manage Server can start, name or end a season.
refusal-season_is_running = A season is running already. You can name it or end it under **Manage**.
refusal-season_is_final = That season has ended.

## Moderators

button-void = Void this game
button-restore = Undo the void
league-unlist = Take somebody off the list
league-relist = Put somebody back on it
league-how-to-void = -# To void a game, open its debrief: from its ending, or from `/avalon history`.
record-void = -# 🚫 A moderator voided this game, so it counts for nobody.
history-void = { $result } (void)
told-void = 🚫 { $by }, a moderator, voided the game that ended on { $when }. It no longer counts for ratings or stats.
told-restored = ↩️ { $by }, a moderator, undid the void of the game that ended on { $when }. It counts again.
told-unlisted = 🚫 { $by }, a moderator, took **{ $name }** off the leaderboard.
told-relisted = ↩️ { $by }, a moderator, put **{ $name }** back on the leaderboard.
done-void = The game is void. Its debrief can undo that.
done-restored = The game counts again.
done-unlisted = They are off the leaderboard. **Manage** can put them back.
done-relisted = They are back on the leaderboard.
done-untold = That is done, but I could not post about it. Please tell the channel yourself.
refusal-moderator_only = Only a moderator, with Manage Messages, can do that.
refusal-nothing_to_void = Only a game that was played to its end can be voided.
refusal-done_already = Somebody has done that already.
button-unlist = Take off the leaderboard
button-relist = Put back on the leaderboard
button-unlist-me = Leave the leaderboard
button-list-me = List me again
leaderboard-own-left = You have left the leaderboard. Ended seasons keep your place, without your name.
void-unseen = The rated game that ended on { $when }. Its channel is gone or hidden from you, so there is no debrief.
done-told-later = That is done. Discord has not taken my post about it yet, so I will keep trying.
season-file = The season’s standings, for a spreadsheet. If the first file opens as one column, take the one with semicolons.
leaderboard-own-place = You are in place { $place }.
season-end-unlisted = ⚠️ Nobody has played { $games } rated games in it, so its standings will list nobody.
button-export-games = Export all games
button-older-games = Export older games
games-file = Games in this file: { $count }. It has the rated games, and the others whose channels you can see.
