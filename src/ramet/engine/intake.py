"""Bringing work in from the database: claims, loading and mail."""

import json
from collections import defaultdict
from collections.abc import Sequence

import msgspec

from ramet.core.machine import Machine
from ramet.core.stored import messages as msg
from ramet.core.stored.actions import WITHDRAW, Task
from ramet.core.stored.events import RunCreated, ValueShared
from ramet.core.stored.routes import ANY_WORKER
from ramet.engine.attempts import Attempt
from ramet.engine.desk import Desk
from ramet.engine.residents import IncomingMessage, Resident
from ramet.store import claims, histories
from ramet.store.claims import Appetite, ClaimedTask
from ramet.store.driver import Transaction
from ramet.store.records import InboxRow, Loaded
from ramet.store.schema import POISON, SUSPECT

# Graphs whose shared values a worker remembers, for tasks that it takes from the database.
_SHARED_CACHE = 32
# The most instances that a look at the inbox leaves out.
_MAX_BUSY = 100


class Intake:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        # The lease may own work that we do not know of: from joining, or a claim's lost reply.
        self._unsure = True
        self._backlog = False
        self._shared: dict[tuple[str, int], dict[str, str]] = {}

    def claim(self, now: float) -> None:
        desk = self._desk
        store, worker = desk.store, desk.lease.id
        if self._unsure:
            known = {(each.task.key, each.task.serial) for each in desk.attempts.all()}
            self._accept(*store.write(claims.owned, worker, known), now)
            self._unsure = False
        if desk.visiting is not None:
            found = store.read(claims.survey_tree, desk.visiting)
        else:
            found = store.read(claims.survey, worker, now, desk.misfits)
        self._backlog = len(found.keys) >= claims.BACKLOG
        desk.shared, desk.next_due = found.shared, found.next_due
        desk.tasks_wait = any(route != ANY_WORKER for _, route in found.queued)
        desk.work_waits = bool(found.due or found.queued or found.keys or found.suspects)
        for key, serial, level in found.revocations:
            if attempt := desk.attempts.find(key, serial):
                desk.attempts.revoke(attempt, level)
        appetite = self._appetite()
        if not desk.draining and found.offers_work(appetite):
            self._unsure = True
            self._accept(*store.write(claims.claim, worker, now, found, appetite), now)
            self._unsure = False

    def _appetite(self) -> Appetite:
        desk = self._desk
        busy = len(desk.residents.ready) + len(desk.unloaded)
        # Idle instances make room when they must, so only busy ones count. Under a backlog a
        # few are still taken, so that a small workflow never waits for a big one to finish.
        size = desk.tuning.claim_size
        room = min(desk.max_instances - busy, size if busy < 4 * size else size // 10)
        on_trial = desk.attempts.suspects or any(r.crashes >= SUSPECT for r in desk.residents.ready)
        slots = desk.attempts.free
        return Appetite(max(room, int(busy <= 1)), slots > 0 and busy < size, slots, not on_trial)

    def _accept(self, keys: Sequence[str], tasks: Sequence[ClaimedTask], now: float) -> None:
        desk = self._desk
        desk.unloaded.update(dict.fromkeys(k for k in keys if k not in desk.residents.by_key))
        for task, revoked, suspect, queued_at in tasks:
            if desk.attempts.find(task.key, task.serial) is None:
                if task.shared_until and not revoked:
                    task.shared = self._shared_values(task)
                attempt = Attempt(task, desk.lease, queued_at, stored=True)
                desk.attempts.add(attempt)
                desk.attempts.enqueue([attempt])
                if revoked:
                    desk.attempts.revoke(attempt, WITHDRAW)
                elif suspect:
                    desk.attempts.suspects[attempt] = now

    def _shared_values(self, task: Task) -> dict[str, str]:
        place = task.key, task.shared_until
        if place not in self._shared:
            if len(self._shared) >= _SHARED_CACHE:
                del self._shared[next(iter(self._shared))]
            self._shared[place] = self._desk.store.read(_read_shared, *place)
        return self._shared[place]

    def load(self, now: float) -> None:
        desk = self._desk
        keys = [key for key, _ in zip(desk.unloaded, range(desk.tuning.claim_size), strict=False)]
        try:
            loaded, rest = desk.store.read(histories.load_page, keys)
            keys = keys[: len(keys) - len(rest)]
        except msgspec.DecodeError:
            loaded = [each for key in keys for each in self._load_alone(key)]
        for key in keys:
            del desk.unloaded[key]
        for each in loaded:
            if each.summary.owner == desk.lease.id:
                desk.residents.add(self._resident(each, now))

    def _load_alone(self, key: str) -> list[Loaded]:
        try:
            return self._desk.store.read(histories.load, [key])
        except msgspec.DecodeError as error:
            self._desk.quarantine[key] = f"its history cannot be read: {error}"
            return []

    def _resident(self, loaded: Loaded, now: float) -> Resident:
        desk, summary = self._desk, loaded.summary
        poisoned = loaded.crashes >= POISON
        machine = Machine(loaded.start, _no_code if poisoned else desk.catalogue)
        if summary.published:
            machine.published = json.loads(summary.published)
        if summary.route != ANY_WORKER:
            machine.expect_replay(summary.run, json.loads(summary.patches or "[]"))
        for chunk in loaded.chunks:
            machine.feed(*chunk)
        resident = Resident(machine, summary, now)
        resident.crashes, resident.has_parked = loaded.crashes, loaded.has_parked
        resident.reading, resident.page_end = True, loaded.page_end
        resident.known_attempts = {*loaded.attempts, *desk.attempts.by_key.get(resident.key, ())}
        return resident

    def fetch_mail(self) -> tuple[list[Resident], bool]:
        """Hand out the inbox. Returns who got mail, and whether there is more."""
        desk = self._desk
        residents = desk.residents
        busy = [r.key for r in residents.ready if _is_far_behind(r)][:_MAX_BUSY]
        letters, more = desk.store.read(claims.mail, desk.lease.id, busy, backlog=self._backlog)
        for key in busy:
            residents.by_key[key].deaf |= residents.by_key[key].reading
        if not more:
            desk.behind.intersection_update(busy)
        by_target: dict[str, list[InboxRow]] = defaultdict(list)
        for letter in letters:
            by_target[letter.target].append(letter)
        addressed = []
        for key, stack in by_target.items():
            desk.behind.add(key)
            rows = [
                IncomingMessage(each.message, each.at, each.id) for each in stack if each.message
            ]
            if len(rows) < len(stack):
                self._quarantine(key, "a message for it cannot be read")
            elif resident := residents.by_key.get(key):
                # What people have asked for goes first, in their order, so that a cancel that
                # was accepted is seen before the result that would complete the instance.
                rows.sort(key=lambda mail: not mail.is_emergency)
                resident.mail.extendleft(m for m in reversed(rows) if isinstance(m.message, _FIRST))
                resident.mail.extend(m for m in rows if not isinstance(m.message, _FIRST))
                residents.wake(resident)
                addressed.append(resident)
        return addressed, more or bool(busy)

    def _quarantine(self, key: str, reason: str) -> None:
        desk = self._desk
        desk.quarantine[key] = reason
        desk.unloaded.pop(key, None)
        if resident := desk.residents.by_key.get(key):
            desk.attempts.undelivered += [mail.attempt for mail in resident.mail if mail.attempt]
            desk.residents.remove([resident])


_FIRST = msg.Control | msg.Signalled


def _is_far_behind(resident: Resident) -> bool:
    if resident.reading:
        return resident.machine.instance.seq > 1
    return not resident.machine.attentive


def _no_code(queue: str, name: str, version: int) -> None:
    return None


def _read_shared(tx: Transaction, key: str, until: int) -> dict[str, str]:
    values: dict[str, str] = {}
    for chunk in histories.whole(tx, key):
        for seq, event in enumerate(chunk.events, chunk.seq):
            if isinstance(event, RunCreated):
                values = {}
            elif isinstance(event, ValueShared):
                values[event.name] = event.payload
            if seq >= until:
                return values
    return values
