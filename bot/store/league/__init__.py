"""Stats, ratings, seasons and voids."""
