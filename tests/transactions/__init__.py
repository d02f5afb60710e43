"""Activities that take effect exactly once in an application's database."""
