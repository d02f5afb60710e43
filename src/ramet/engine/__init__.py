"""The tick: advancing instances and committing them. It is synchronous, and starts no thread."""
