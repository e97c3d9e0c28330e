"""Names, preferences and erasure."""
