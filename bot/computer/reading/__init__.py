"""What can be worked out from a view: who is who, and why one thinks so."""
