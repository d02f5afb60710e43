"""Holds and rewinds in the simulation: code with bugs, an operator for them, and the checks."""
