"""Files of game records, and what the command line does with them."""
