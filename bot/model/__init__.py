"""A table and its parts, as plain data. Only `table` holds a game, and so its secrets."""
