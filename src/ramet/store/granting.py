"""Giving places to the work that waits for them. Any worker does it, one transaction at a time.

It looks only at the lines that have a check. A waiter stands in one line at a time: if that has
room and another of its limits has none, it moves to the other's line. So the waiters of a full key
are never read on behalf of another key, and nothing holds one place while it waits for a second.

It waits for no row. One that a worker's commit has locked is left for the next time.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ramet.core.stored.keys import tree_end, tree_root
from ramet.core.stored.limits import LimitUse
from ramet.core.stored.messages import PlaceGranted
from ramet.store import granting_sql as sql
from ramet.store import inbox, limits, places
from ramet.store.driver import Row, Transaction
from ramet.store.lines import Holder, Line, LineId
from ramet.store.places import Waiter, decode_limits
from ramet.store.records import encode
from ramet.store.schema import WAITING

# These bound one transaction: the checks that it takes, and the waiters that it reads of a line.
_MOST_CHECKS = 500
_PAGE = 500
# A check is made this much after a start has aged, so that rounding cannot make it too early.
_AFTER = 1e-4
_END_OF_TIME = 1e300


def grant(tx: Transaction) -> bool:
    """Act on the checks that are due. Returns whether any work can be claimed as a result."""
    limits.lock(tx)
    [(now,)] = tx.query(sql.NOW)
    checked = list(dict.fromkeys(tx.query(sql.DUE_CHECKS, now, _MOST_CHECKS)))
    # Before anything is read: a change that we then do not see still has its check.
    tx.defer_each(sql.DELETE_CHECKS, [(*id, _END_OF_TIME) for id in checked])
    return bool(checked) and _Granting(tx, now).run(checked)


def end_delays(tx: Transaction, now: float) -> bool:
    return bool(tx.execute(sql.END_DELAYS, now))


def read_lines(tx: Transaction, now: float, in_force: dict[LineId, LimitUse]) -> dict[LineId, Line]:
    lines = {id: Line(limit) for id, limit in in_force.items()}
    holders: dict[LineId, list[Holder]] = defaultdict(list)
    for name, key, *holder in tx.query_each(sql.PLACES, list(lines)):
        holders[name, key].append(Holder(*holder))
    windows = [(*id, now - limit.per) for id, limit in in_force.items()]
    for name, key, starts, oldest, newest, pause in tx.query_each(sql.RATES, windows):
        line = lines[name, key]
        line.starts, line.oldest, line.newest = starts, oldest, newest
        line.paused_until = pause if pause is not None and pause > now else None
        line.add_holders(holders[name, key])
    return lines


class _Granting:
    def __init__(self, tx: Transaction, now: float) -> None:
        self._tx = tx
        self._now = now
        self._settings: dict[str, limits.Setting] = {}
        self._lines: dict[LineId, Line] = {}
        # Lines that need another look at once.
        self._again: dict[LineId, None] = {}
        # By line, a waiter that has moved on from it, and that others there are sure to be like.
        self._moved: dict[LineId, Waiter] = {}
        self._new_places: list[Row] = []
        self._new_starts: list[Row] = []
        self._has_results = False

    def run(self, checked: Sequence[LineId]) -> bool:
        tx = self._tx
        heads = self._waiters(tx.query_each(sql.FIRST_WAITERS, checked, 1))
        self._read(checked, [waiter for _, waiter in heads])
        waited_in = [id for id, _ in heads]
        self._serve_in_order(waited_in)
        self._serve_borrowers(waited_in)
        lines = self._lines
        known = [id for id in checked if id in lines]
        tx.defer_each(
            sql.DELETE_OLD_STARTS, [(*id, self._now - lines[id].limit.per) for id in known]
        )
        tx.defer_each(sql.DELETE_OLD_PAUSES, [(*id, self._now) for id in checked])
        times = ((id, line.next_check()) for id, line in lines.items() if id not in self._again)
        later = [(*id, at + _AFTER) for id, at in times if at is not None]
        tx.defer_each(places.ADD_CHECKS, [*((*id, 0.0) for id in self._again), *later])
        return self._has_results

    def _serve_in_order(self, ids: Sequence[LineId]) -> None:
        lines, tx = self._lines, self._tx
        by_size: dict[int, list[LineId]] = defaultdict(list)
        for id in ids:
            if size := int(min(lines[id].room, _PAGE)):
                by_size[size].append(id)
        rows = [r for n, some in by_size.items() for r in tx.query_each(sql.FIRST_WAITERS, some, n)]
        read = self._serve(rows)
        unfinished = [id for n, some in by_size.items() for id in some if read[id] == n]
        unfinished = [id for id in unfinished if lines[id].room]
        self._again.update((id, None) for id in unfinished if id not in self._moved)
        # As many have moved on as could start here. The rest with the same limits stay, or a long
        # line would go back and forth: each of those that moved checks this one when it leaves.
        alike = [(*id, encode(self._moved[id].limits)) for id in unfinished if id in self._moved]
        read = self._serve(tx.query_each(sql.FIRST_OTHERS, alike, _PAGE))
        self._again.update((id, None) for id, n in read.items() if n == _PAGE and lines[id].room)

    def _serve_borrowers(self, ids: Sequence[LineId]) -> None:
        trees = [
            (*id, tree_root(key), key, tree_end(key))
            for id in ids
            if self._lines[id].starts_left
            for key in self._lines[id].lenders
        ]
        rows = self._tx.query_each(sql.FIRST_BORROWERS, trees, 1)
        # Each of them leaves its line, and the next may find a lender that is still free.
        self._again.update((id, None) for id in self._serve(rows) if self._lines[id].lenders)

    def _serve(self, rows: Sequence[Row]) -> dict[LineId, int]:
        """Grant or move each waiter, best first. Returns how many there were in each line."""
        tx, waiters = self._tx, self._waiters(rows)
        self._read([], [waiter for _, waiter in waiters])
        work = [(waiter.key, waiter.serial) for _, waiter in waiters]
        locks = {row[:2]: row[2:] for row in tx.query_each(sql.LOCK_WAITERS, work)}
        granted: list[Waiter] = []
        dropped: list[Waiter] = []
        moves: list[Row] = []
        read: dict[LineId, int] = defaultdict(int)
        for id, waiter in waiters:
            read[id] += 1
            is_ours, has_task, standing, is_served = locks[waiter.key, waiter.serial]
            ids = [(use.name, use.key) for use in waiter.limits]
            full = [each for each in ids if not self._lines[each].admits(waiter.key)]
            if not is_ours or (has_task and standing is None):
                self._again[id] = None
            elif not waiter.is_instance and (standing != WAITING or not is_served):
                # It was revoked, or would keep its place from work that can run.
                dropped.append(waiter)
                self._again.update(dict.fromkeys(ids))
            elif not full:
                granted.append(waiter)
                self._again.update((each, None) for each in ids if each != id)
                self._take_places(waiter, ids)
            elif id not in full:
                moves.append((waiter.key, waiter.serial, *full[0]))
                # Under an instance's place, waiters differ in whether they can borrow it.
                if not self._lines[full[0]].has_instances:
                    self._moved.setdefault(id, waiter)
        self._write(granted, dropped, moves)
        return read

    def _take_places(self, waiter: Waiter, ids: Iterable[LineId]) -> None:
        for id in ids:
            line, work = self._lines[id], (waiter.key, waiter.serial, *id)
            holder = line.take(waiter.key, waiter.serial, waiter.is_instance)
            self._new_places.append((*work, holder.place, holder.depth, int(waiter.is_instance)))
            if line.limit.rate is not None:
                self._new_starts.append(work)

    def _write(self, granted: list[Waiter], dropped: list[Waiter], moves: list[Row]) -> None:
        tx = self._tx
        tx.defer_each(sql.DELETE_WAITERS, [each[:2] for each in granted + dropped])
        tx.defer_each(sql.MOVE_WAITERS, moves)
        tx.defer_each(sql.ADD_PLACES, self._new_places)
        tx.defer_each(sql.ADD_STARTS, self._new_starts)
        tx.defer_each(sql.PLACE_TASKS, [each[:2] for each in granted if not each.is_instance])
        tx.defer_each(sql.RETURN_TASKS, [each[:2] for each in dropped])
        messages = [(each.key, PlaceGranted(each.serial)) for each in granted if each.is_instance]
        inbox.post_all(tx, messages, self._now)
        self._new_places, self._new_starts = [], []
        self._has_results |= bool(granted or dropped)

    def _read(self, ids: Sequence[LineId], waiters: Sequence[Waiter]) -> None:
        """Know how these lines stand, and all those of these waiters."""
        uses = [use for waiter in waiters for use in waiter.limits]
        wanted = dict.fromkeys([*ids, *((use.name, use.key) for use in uses)])
        new = [id for id in wanted if id not in self._lines]
        if names := sorted({name for name, _ in new} - self._settings.keys()):
            self._learn_settings(names, {use.name: use for use in uses})
        in_force = {id: self._settings[id[0]].in_force for id in new if id[0] in self._settings}
        self._lines.update(read_lines(self._tx, self._now, in_force))

    def _learn_settings(self, names: Sequence[str], used: dict[str, LimitUse]) -> None:
        self._settings.update(limits.settings(self._tx, names))
        changed = []
        for name in names:
            known, use = self._settings.get(name), used.get(name)
            if use is None or (known and known.is_declared):
                continue
            use = LimitUse(name, "", use.concurrency, use.rate, use.per)
            if known is None or known.declared != use:
                changed.append(use)
                self._settings[name] = (known or limits.Setting(use))._replace(declared=use)
        limits.remember(self._tx, changed)

    @staticmethod
    def _waiters(rows: Iterable[Row]) -> list[tuple[LineId, Waiter]]:
        """Each once, with its line, in the order in which they are served."""
        found = {
            (-urgency, since, key, serial): (
                (name, limit_key),
                Waiter(key, serial, bool(is_instance), urgency, since, decode_limits(stored)),
            )
            for name, limit_key, key, serial, is_instance, urgency, since, stored in rows
        }
        return [found[order] for order in sorted(found)]
