"""One tick: giving each instance that has news its turn, until the batch is full."""

from typing import get_args

from msgspec import DecodeError
from msgspec.structs import replace

from ramet.core.errors import DatabaseError
from ramet.core.machine import Machine
from ramet.core.state import reconciling
from ramet.core.state.reuse import IdOwner, refusal
from ramet.core.stored import messages as msg
from ramet.core.stored.actions import Find, Revoke, Send, Spawn, Task
from ramet.core.stored.routes import workflow_route
from ramet.engine.attempts import Attempt
from ramet.engine.desk import Desk
from ramet.engine.residents import IncomingMessage, Resident
from ramet.store import histories, instances
from ramet.store.batch import Batch
from ramet.store.records import OutgoingMessage, TaskRow, pending

# Past this many open children, a parent's next ones wait for a worker that has slots free.
_WIDE = 16
# The effort that is set aside for a new child to begin. That saves its row an update.
_FIRST_TURN = 3
_CONTROL = frozenset(get_args(msg.Control))


class Broken(Exception):
    """Advancing an instance has raised, as only a damaged history or a bug of ours can cause."""

    def __init__(self, key: str) -> None:
        self.key = key


class Tick:
    """`ahead_of` makes it a head start: that tick's batch is still being written."""

    def __init__(self, desk: Desk, batch: Batch, ahead_of: "Tick | None" = None) -> None:
        self.desk = desk
        self.now = batch.at
        self.batch = batch
        # Instances that have had a turn. They are ahead of the database until the commit.
        self.touched: dict[str, Resident] = {}
        # Instances that were handed mail which cannot stay in memory past the commit.
        self.addressed: dict[str, Resident] = {}
        # What becomes of attempts once the batch is in.
        self.fresh: list[Attempt] = []
        self.finished: list[Attempt] = []
        self.stored: list[Attempt] = []
        # Attempts that it has recalled, each with the level that it had before.
        self.revoked: list[tuple[Attempt, int]] = []
        # If work waits in the database, the next tick looks for it even if this one writes nothing.
        self.owes_a_look = self._is_head_start = ahead_of is not None
        # Attempts that will have a slot, and are not in the queue yet.
        self._slots_promised = len(ahead_of.fresh) if ahead_of else 0
        # What cut its turns short.
        self.fault: DatabaseError | Broken | None = None
        self._effort = desk.tuning.batch_effort
        self._unbegun: dict[str, Resident] = {}
        self._new_ids: set[str] = set()
        self._local = desk.tuning.local_delivery and desk.narrow_to is None

    def play(self) -> None:
        try:
            self._deliver_outcomes()
            if not self.desk.draining:
                self._advance()
        except (DatabaseError, Broken) as error:
            self.fault = error

    def _advance(self) -> None:
        desk = self.desk
        ready = desk.residents.ready
        self._look_up()
        while self._effort > _FIRST_TURN * len(self._unbegun):
            if desk.narrow_to and len(self.touched) >= desk.narrow_to:
                break
            if resident := ready.take():
                resident.queued = False
                self._turn(resident)
            elif not self._look_up():
                return
        self._begin_children()
        if self._local:
            # A local message that is not read now costs a row, so its readers get one more turn.
            self._effort = desk.tuning.batch_effort
            for resident in list(self.addressed.values()):
                if resident.mail and resident.mail[-1].row is None and self._effort > 0:
                    self._turn(resident, min(2 * len(resident.mail), self._effort), mail_only=True)

    def _begin_children(self) -> None:
        children, residents = list(self._unbegun.values()), self.desk.residents
        residents.ready.discard(children)
        for child in children:
            child.queued = False
            if self._effort > 0:
                self._turn(child)
            else:
                residents.wake(child)

    def _deliver_outcomes(self) -> None:
        attempts, residents = self.desk.attempts, self.desk.residents
        undelivered, attempts.undelivered = attempts.undelivered, []
        for attempt in undelivered:
            assert attempt.outcome is not None
            mail = IncomingMessage(attempt.outcome, self.now, None, attempt)
            resident = residents.by_key.get(attempt.task.key)
            if resident is not None and self.desk.tuning.local_delivery:
                resident.mail.append(mail)
                residents.wake(resident)
            else:
                self.put_back(attempt.task.key, mail)

    def put_back(self, key: str, mail: IncomingMessage, *, park: bool = False) -> None:
        """Leave mail in the inbox, or write it there."""
        if mail.row is None:
            self.batch.posts.append(OutgoingMessage(key, mail.message, mail.at, parked=park))
        elif park:
            self.batch.parked.append(mail.row)
        if mail.attempt is not None:
            self.batch.tasks.append(TaskRow(mail.attempt.task, finished=True))
            self.finished.append(mail.attempt)
        self.desk.behind.add(key)

    # One instance's turn.

    def _turn(self, resident: Resident, effort: int = 0, *, mail_only: bool = False) -> None:
        self.touched[resident.key] = resident
        self._unbegun.pop(resident.key, None)
        effort = effort or min(self._effort, self.desk.tuning.turn_effort)
        if resident.reading and not self._read(resident, effort):
            self._effort -= effort
            return
        instance = resident.machine.instance
        instance.at = max(instance.at, self.now)
        try:
            left = self._run(resident, effort, mail_only)
            resident.machine.finish_turn()
            if instance.actions:
                self._act(resident)
        except Exception as error:
            raise Broken(resident.key) from error
        self._effort -= max(effort - left, 1)
        resident.active_at = self.now
        if left <= 0 or resident.mail or mail_only:
            self.desk.residents.wake(resident)
        else:
            resident.idle = not (resident.lookups or resident.deaf or resident.queued)

    def _read(self, resident: Resident, effort: int) -> bool:
        """Go on with a stored history. Returns whether the instance is now live."""
        machine, instance = resident.machine, resident.machine.instance
        try:
            done = machine.read(effort)
            if done and instance.seq < resident.page_end:
                machine.go_live(resident.known_attempts)
                resident.reading, resident.known_attempts = False, ()
                resident.whole, resident.left_changes = instance.has_closed, instance.left_changes
                return True
        except Exception as error:
            raise Broken(resident.key) from error
        self.desk.residents.wake(resident)
        if done:
            try:
                page, resident.page_end = self.desk.store.read(
                    histories.next_page, resident.key, instance.seq
                )
            except DecodeError as error:
                raise Broken(resident.key) from error
            for chunk in page:
                machine.feed(*chunk)
        return False

    def _run(self, resident: Resident, effort: int, mail_only: bool) -> int:
        machine, mail = resident.machine, resident.mail
        instance = machine.instance
        while mail and mail[0].is_emergency:
            self._read_mail(resident, mail.popleft(), control=True)
        while effort > 0:
            effort = machine.work(effort, mail_waits=mail_only or bool(mail))
            if instance.actions and self._act(resident):
                continue
            if effort <= 0:
                break
            if machine.stop_at_limit():
                effort -= 1
            elif resident.has_parked and not machine.paused:
                resident.has_parked, resident.deaf = False, True
                self.batch.unparked.append(resident.key)
            elif mail:
                # A timer that was due before a message was sent fires first, however late we are.
                first = mail[0]
                control = type(first.message) in _CONTROL
                if control or resident.deaf or not machine.ring(first.at):
                    self._read_mail(resident, mail.popleft(), control)
                effort -= 1
            elif resident.deaf:
                break
            elif (machine.runner is None and machine.begin()) or machine.ring(instance.at):
                effort -= 1
            else:
                break
        return effort

    def _read_mail(self, resident: Resident, mail: IncomingMessage, control: bool) -> None:
        machine, message, batch = resident.machine, mail.message, self.batch
        if mail.row is not None:
            batch.seen.add(mail.row)
        if not control and machine.paused:
            resident.has_parked = True
            self.put_back(resident.key, mail, park=True)
        elif self._must_wait(resident, message) if control else resident.deaf:
            self.put_back(resident.key, mail)
        else:
            machine.receive(message)
            if mail.row is not None:
                batch.consumed.append(mail.row)
            if mail.attempt is not None:
                self.finished.append(mail.attempt)
            if isinstance(message, msg.Outcome) and (mail.attempt is None or mail.attempt.stored):
                batch.recorded_tasks.append((resident.key, message.serial))

    def _must_wait(self, resident: Resident, message: msg.Message) -> bool:
        """Whether a control message has to be left for the instance's next owner."""
        instance = resident.machine.instance
        if isinstance(message, msg.Cancel):
            # The code must get its chance to clean up, unless no worker can run it.
            wait = self.desk.visiting is not None and instance.going_on
        else:
            forgetful = instance.run_seq > 0 and not resident.whole
            wait = isinstance(message, msg.Unwind) and message.force and forgetful
        resident.leaving |= wait
        return wait

    # What the ledger asks for.

    def _act(self, resident: Resident) -> bool:
        """Returns whether that has added to the instance's history."""
        instance, desk = resident.machine.instance, self.desk
        seq = instance.seq
        actions, instance.actions = instance.actions, []
        for action in actions:
            if type(action) is Task:
                attempt = Attempt(action, desk.lease, self.now)
                desk.attempts.add(attempt)
                self.fresh.append(attempt)
            elif type(action) is Send:
                self._post(resident, action)
            elif type(action) is Revoke:
                self._revoke(resident.key, action)
            elif isinstance(action, Spawn) and self._is_surely_free(action):
                self._create(resident, action.call, action.start)
            elif isinstance(action, Spawn | Find):
                resident.lookups.append(action)
                desk.residents.asking[resident.key] = resident
        return instance.seq != seq

    def _post(self, sender: Resident, post: Send) -> None:
        desk = self.desk
        target = desk.residents.by_key.get(post.key)
        if (
            target is None
            or not self._local
            or post.key in desk.behind
            or type(post.message) is msg.Signalled
        ):
            desk.behind.add(post.key)
            self.batch.posts.append(
                OutgoingMessage(
                    post.key,
                    post.message,
                    self.now,
                    sender.key,
                    post.bounce,
                    post.only_if_listening,
                )
            )
        else:
            target.mail.append(IncomingMessage(post.message, self.now))
            self.addressed[post.key] = target
            desk.residents.wake(target)

    def _revoke(self, key: str, revoke: Revoke) -> None:
        attempt = self.desk.attempts.find(key, revoke.serial)
        if attempt is None or attempt.stored:
            self.batch.revocations.append((key, revoke.serial, revoke.level))
        if attempt is not None:
            self.revoked.append((attempt, attempt.revoke))
            self.desk.attempts.revoke(attempt, revoke.level)
            self._deliver_outcomes()

    # Ids.

    def _is_surely_free(self, spawn: Spawn) -> bool:
        """A generated id is almost never taken, and the commit finds out if it is."""
        id = spawn.start.id
        doubtful = (
            spawn.named or spawn.start.retried or id in self.desk.taken or id in self._new_ids
        )
        return not doubtful

    def _create(self, parent: Resident, call: int, start: msg.Start) -> None:
        desk = self.desk
        self._new_ids.add(start.id)
        route = workflow_route(start.queue, start.workflow, start.version)
        crowded = len(desk.residents.by_key) >= desk.max_instances or (
            route in desk.shared
            and len(self.fresh) + len(desk.residents.ready)
            >= desk.attempts.free - self._slots_promised
        )
        if self._local and route in desk.subscriptions and not crowded:
            child = Resident(Machine(start, desk.catalogue), None, self.now)
            desk.residents.add(child)
            self.touched[child.key] = self._unbegun[child.key] = child
        else:
            overflow = crowded and len(parent.machine.instance.open) >= _WIDE
            self.batch.created.append((start, pending(start), int(overflow)))
        reconciling.child_started(parent.machine.instance, call, start)

    def _look_up(self) -> bool:
        """Answer the requests that need an id or a key looked up. Returns whether any was."""
        desk = self.desk
        if self._is_head_start or not desk.residents.asking:
            return False
        asking = list(desk.residents.asking.values())[: desk.narrow_to]
        requests = [request for resident in asking for request in resident.lookups]
        ids = {r.start.id if isinstance(r, Spawn) else r.id for r in requests}
        keys = {r.key for r in requests if isinstance(r, Find) and r.key}
        by_id = desk.store.read(instances.id_owners, sorted(ids))
        by_key = desk.store.read(instances.id_owners_by_key, sorted(keys))
        # The database knows nothing of this tick, so what it has touched is looked up in the next.
        stale, answered = set(self.touched), False
        for resident in asking:
            instance = resident.machine.instance
            while resident.lookups:
                request = resident.lookups[0]
                id = request.start.id if isinstance(request, Spawn) else request.id
                holder = (
                    by_key.get(request.key)
                    if isinstance(request, Find) and request.key
                    else by_id.get(id)
                )
                if id in self._new_ids or (holder is not None and holder.key in stale):
                    break
                instance.at = max(instance.at, self.now)
                self.touched[resident.key] = resident
                self._answer(resident, resident.lookups.popleft(), holder)
                self._act(resident)
                desk.residents.wake(resident)
                self._effort -= 1
                answered = True
            if not resident.lookups:
                del desk.residents.asking[resident.key]
        return answered

    def _answer(self, resident: Resident, request: Spawn | Find, holder: IdOwner | None) -> None:
        instance = resident.machine.instance
        if isinstance(request, Find):
            key, listening = (holder.key, bool(holder.listening)) if holder else (None, False)
            reconciling.instance_found(instance, request.call, key, listening)
            return
        self.desk.taken.discard(request.start.id)
        if holder is None:
            self._create(resident, request.call, request.start)
        elif reason := refusal(request.start, holder):
            reconciling.child_refused(instance, request.call, reason)
        else:
            self.batch.retired.append(holder.key)
            self._create(resident, request.call, replace(request.start, run=holder.run + 1))
