"""A worker: which work it takes, what it survives, and how it stops."""
