"""The compared workloads, written once for each engine."""
