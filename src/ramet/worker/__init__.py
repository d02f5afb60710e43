"""The worker: an engine on threads of its own, and the running of attempts."""
