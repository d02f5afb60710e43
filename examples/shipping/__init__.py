"""An order, from its review to its shipments, declared as a graph."""
