"""What workflow and activity code touches."""
