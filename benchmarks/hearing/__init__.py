"""How well typed talk is heard: statements about a player's side, in real games."""
