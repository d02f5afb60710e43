"""The start of a child that Ramet itself asks for: an undo workflow, or one for deferred calls."""

from ramet.core.state.calls import ActivityCall, DeferredChild, UndoChild
from ramet.core.state.folding.changes import add_call
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev


def add_own_child(instance: InstanceState, event: ev.ChildInitiated) -> None:
    seq, own = instance.seq, instance.all_own_children()
    own.counts[event.step] = event.index + 1
    kind = UndoChild if event.undoes else DeferredChild
    child = kind(event.id, event.parent_close, event, seq=seq, read_from=instance.checkpoint_seq)
    child.inherited_memo = instance.memo
    if isinstance(child, UndoChild):
        child.undoes = event.undoes
        if isinstance(undone := instance.calls.get(event.undoes), ActivityCall):
            undone.serial, undone.undo_child = 0, seq
    else:
        own.is_creating = True
        for call in filter(None, map(instance.calls.get, event.deferred)):
            instance.forget(call)
    instance.size += event.arguments.size()
    add_call(instance, child)
    instance.outbox.reconcile_later([seq])


def note_created(instance: InstanceState, child: DeferredChild) -> None:
    """The next child for deferred calls needs this one's key, in order to wait for it."""
    own = instance.all_own_children()
    own.last, own.is_creating = ev.ChildName(child.id, child.key), False
    if others := instance.index.deferred_here - {child.seq}:
        instance.outbox.reconcile_later([min(others)])
