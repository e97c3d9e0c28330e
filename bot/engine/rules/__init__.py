"""One file for each character family or module."""
