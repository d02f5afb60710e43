"""The state machine of one instance. Nothing here does I/O, reads a clock or starts a thread."""
