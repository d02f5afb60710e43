"""Limits, priorities and heartbeats in the simulation: who gets them, and the checks."""
