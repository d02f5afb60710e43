"""Ramet's benchmarks. Run `python -m benchmarks --help` from the repository's root."""
