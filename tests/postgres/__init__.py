"""What is particular to PostgreSQL. The behaviour tests run on it too."""
