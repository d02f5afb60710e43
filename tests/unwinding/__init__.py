"""Rolling back: what is undone, in which order, and what is left stranded."""
