"""Workflows that are declared as steps. They run on the same engine as those written in code."""

from ramet.graph.graph import Graph
from ramet.graph.steps import Child, ForEach, Loop, Parallel, Step, WaitForEvent
from ramet.graph.task import Task

__all__ = ["Child", "ForEach", "Graph", "Loop", "Parallel", "Step", "Task", "WaitForEvent"]
