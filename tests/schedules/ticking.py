"""The definitions of the worker processes that are killed."""

import ramet
from tests.schedules.flows import report

ticking = ramet.Schedule("ticking", report, every=0.1, overlap="allow", catch_up=None)
