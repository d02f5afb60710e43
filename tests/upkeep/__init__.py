"""Removing closed trees from the database."""
