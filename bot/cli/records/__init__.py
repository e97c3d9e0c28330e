"""Reading game records."""
