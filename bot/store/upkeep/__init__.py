"""The database as a host looks after it: its file, its backups, and who may use it."""
