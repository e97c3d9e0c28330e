"""Brings Discord up to date with the stored tables. Recovery is the same code as everyday delivery."""
