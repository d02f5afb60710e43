"""Arguments and results: how they are stored and read back, and their limits."""
