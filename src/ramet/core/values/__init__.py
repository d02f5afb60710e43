"""Users' values as JSON payloads, and back."""
