"""Trees of workflows on PostgreSQL, while workers and the server keep failing."""
