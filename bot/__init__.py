"""A Discord bot that moderates The Resistance: Avalon."""
