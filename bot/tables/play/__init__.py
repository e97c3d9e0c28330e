"""Roles, prompts, talk and the ending."""
