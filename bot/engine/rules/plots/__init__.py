"""The plot cards: handing them out, those that act at once, and those that are held."""
