"""Help, topics and tips."""
