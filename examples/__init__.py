"""Programs that show Ramet at work."""
