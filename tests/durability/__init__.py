"""Instances outlive workers, processes and releases of their code."""
