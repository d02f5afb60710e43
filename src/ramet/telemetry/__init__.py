"""Logs, traces and metrics, from both workers and clients."""
