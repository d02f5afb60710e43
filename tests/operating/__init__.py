"""What a client can see of an instance and do to it."""
