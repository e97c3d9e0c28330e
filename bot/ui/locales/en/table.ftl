### A game's buttons and short answers.

button-suggest = Suggest
button-role = My role
button-record = Record
button-help = Help
button-confirm = Confirm
button-cancel = Cancel
button-rematch = Rematch
button-end = End the game
button-table = Go to the table
button-say-good = Say Good
button-say-evil = Say Evil

## In private

cancelled = Cancelled. Nothing has changed.
end-question = End this table for everyone? Any characters are revealed, and the game counts for nobody.
end-done = Ended.

claim-offer = Tell the table about { $name }, if you like. You may lie.
claim-made = You told the table that { $name } is **{ $side }**.
suggest-sent = Noted. If the dagger’s holder knows you as Evil, it has reached them.
suggest-line = 💭 { $by } suggests **{ $seats }**.
suggest-none = -# No suggestion has reached you yet. They show in your DM, and under Suggest.
