"""A simulated Discord on real loopback sockets, for the tests and benchmarks of the real process."""
