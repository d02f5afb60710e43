"""Starting workflows on time."""
