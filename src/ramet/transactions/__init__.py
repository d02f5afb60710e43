"""What `ramet.sqlalchemy` and `ramet.django` share: activities that take effect exactly once."""
