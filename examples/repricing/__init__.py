"""Repricing a catalogue, one child for each category."""
