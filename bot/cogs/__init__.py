"""Slash commands and clicks. They find out who wants what, and leave the rest to the layers below."""
