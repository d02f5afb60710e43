"""Child workflows: their ids, their fan-outs, and how they end."""
