"""The code that is timed.

A trial is a function that takes a database and sizes, checks its own result and returns figures.
The runner gives each call a process of its own.
"""
