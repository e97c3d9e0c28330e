"""Clocks, hand-overs, motions, hosts and spectators."""
