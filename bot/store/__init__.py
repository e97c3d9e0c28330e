"""The database: tables of players, their moves, and how far Discord has been told of them."""
