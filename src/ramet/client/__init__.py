"""Starting, watching and steering instances from outside a workflow."""
