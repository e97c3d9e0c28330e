"""Opening, joining, settings, rematches and the waiting list."""
