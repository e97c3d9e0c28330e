"""The rules of the extended ruleset, whose cast is secret."""
