"""Computer players. Each is handed its seat's view and nothing else."""
