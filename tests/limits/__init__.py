"""Limits, priorities and long activities."""
