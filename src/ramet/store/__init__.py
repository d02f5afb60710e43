"""The database: one set of SQL, and a small driver each for SQLite and PostgreSQL."""
