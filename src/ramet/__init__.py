"""Durable workflows that compose as trees, and roll back as trees."""

from ramet.authoring.activities import Activity, activity
from ramet.authoring.concurrency import as_completed, map, wait
from ramet.authoring.context import (
    ActivityInfo,
    Parent,
    WorkflowInfo,
    current_activity,
    current_workflow,
    logger,
    now,
    patched,
    random,
    resource,
    uuid,
)
from ramet.authoring.handles import ChildHandle, InstanceHandle
from ramet.authoring.messaging import Query, Signal
from ramet.authoring.scopes import keep, saga
from ramet.authoring.workflows import Workflow, by_name, instance, workflow
from ramet.client.blocking import SyncClient, SyncHandle
from ramet.client.client import Client
from ramet.client.handle import Handle
from ramet.client.history import Event
from ramet.client.status import Node, Status, StepStatus, Stranded
from ramet.core.errors import (
    ActivityError,
    AlreadyStarted,
    ChildError,
    DatabaseError,
    DefinitionError,
    Error,
    InstanceActive,
    InstanceClosed,
    LimitExceeded,
    NotFound,
    PayloadError,
    PermanentError,
    UsageError,
    WorkflowError,
)
from ramet.core.failures import Failure
from ramet.core.policies import Retention, Retry
from ramet.worker.worker import Worker

__all__ = [
    "Activity",
    "ActivityError",
    "ActivityInfo",
    "AlreadyStarted",
    "ChildError",
    "ChildHandle",
    "Client",
    "DatabaseError",
    "DefinitionError",
    "Error",
    "Event",
    "Failure",
    "Handle",
    "InstanceActive",
    "InstanceClosed",
    "InstanceHandle",
    "LimitExceeded",
    "Node",
    "NotFound",
    "Parent",
    "PayloadError",
    "PermanentError",
    "Query",
    "Retention",
    "Retry",
    "Signal",
    "Status",
    "StepStatus",
    "Stranded",
    "SyncClient",
    "SyncHandle",
    "UsageError",
    "Worker",
    "Workflow",
    "WorkflowError",
    "WorkflowInfo",
    "activity",
    "as_completed",
    "by_name",
    "current_activity",
    "current_workflow",
    "instance",
    "keep",
    "logger",
    "map",
    "now",
    "patched",
    "random",
    "resource",
    "saga",
    "uuid",
    "wait",
    "workflow",
]
