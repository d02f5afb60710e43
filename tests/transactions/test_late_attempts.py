"""A worker freezes in a transaction, another takes over, and the first wakes up."""

import contextlib

import pytest

import ramet
from ramet.engine import tuning
from tests.support.processes import WorkerProcess
from tests.support.waiting import status_where, until
from tests.transactions import bank as flows
from tests.transactions.bank import deposit

# Each test starts a process, so the usual run has one library.
libraries = pytest.mark.parametrize(
    "way",
    [
        "psycopg",
        *(
            pytest.param(way, marks=pytest.mark.slow)
            for way in ("asyncpg", "django-psycopg", "sqlite", "aiosqlite", "django-sqlite")
        ),
    ],
)


@pytest.fixture
def frozen(bank, way, sqlite_db, tmp_path, monkeypatch):
    """Freezes a worker at a point of a deposit. Gives its handle, and a function that wakes it."""
    monkeypatch.setattr(tuning, "DEFAULT", tuning.Tuning(blocked_retries=(0.5, 0.5)))

    @contextlib.asynccontextmanager
    async def freeze(point, *, before_takeover=None, middleware=(), on_error="unwind", **options):
        env = {"BANK_WAY": way, "BANK_PLACE": bank.place, "BANK_FOLDER": str(tmp_path)}
        env["BANK_FREEZE"] = point

        async def wake():
            first.thaw()
            await until((tmp_path / "ended").exists)

        async with ramet.Client(sqlite_db) as client:
            handle = await client.start(deposit.options(on_error=on_error), bank.library, **options)
            with WorkerProcess(sqlite_db, "tests.transactions.freezing", env=env, lease=1) as first:
                await until((tmp_path / "frozen").exists, 60)
                if before_takeover:
                    await before_takeover(handle)
                async with ramet.Worker(
                    sqlite_db, [flows], resources=bank.resources, middleware=middleware
                ):
                    try:
                        yield handle, wake
                    finally:
                        first.kill()

    return freeze


def may_be_cut(bank):
    """A worker that wakes without its lease cancels its async attempts, which then roll back."""
    return bank.library == "async"


def cancel(handle):
    return handle.cancel()


@pytest.mark.slow
@libraries
async def test_of_two_attempts_at_once_the_loser_gets_the_stored_result(bank, frozen):
    bank.during = lambda handle: "the second worker's"
    begun = []

    def note(info):
        begun.append(info)
        return contextlib.nullcontext()

    async with frozen("inside", middleware=[note]) as (handle, wake):
        await until(lambda: begun)
        await wake()
        winner = await handle.result(), bank.runs
    assert winner == ("done", 0) or (may_be_cut(bank) and winner == ("the second worker's", 1))
    assert bank.account() == (100, 1)


@pytest.mark.slow
@libraries
async def test_a_late_attempt_of_a_call_that_has_been_undone_changes_nothing(bank, frozen):
    async with frozen("before", then="fail") as (handle, wake):
        assert (await handle.wait()).compensation == "completed"
        await wake()
    assert bank.account() == (0, 2)


@pytest.mark.slow
@libraries
async def test_a_late_attempt_of_a_call_that_was_cancelled_changes_nothing(bank, frozen):
    async with frozen("before", before_takeover=cancel) as (handle, wake):
        status = await handle.wait()
        await wake()
    assert (status.state, status.compensation) == ("cancelled", "none")
    assert (bank.account(), bank.states()) == ((0, 0), ["tombstone"])


@pytest.mark.slow
@libraries
async def test_a_cancel_is_blocked_while_the_frozen_worker_may_commit_and_then_undoes(bank, frozen):
    async with frozen("inside", before_takeover=cancel) as (handle, wake):
        await status_where(handle, lambda status: "cannot tell whether" in (status.blocked or ""))
        await wake()
        status = await handle.wait()
    assert status.state == "cancelled"
    ending = status.compensation, bank.account()
    assert ending == ("completed", (0, 2)) or (may_be_cut(bank) and ending == ("none", (0, 0)))


@pytest.mark.slow
@libraries
async def test_terminate_strands_a_blocked_call_and_undo_finds_out(bank, frozen):
    async with frozen("inside", before_takeover=cancel) as (handle, wake):
        await status_where(handle, lambda status: "cannot tell whether" in (status.blocked or ""))
        await handle.terminate()
        assert [each.activity for each in (await handle.wait()).stranded] == [bank.add.name]
        await wake()
        status = await handle.undo()
    assert status.stranded == []
    assert bank.account() == (0, 2) or (may_be_cut(bank) and bank.account() == (0, 0))


@pytest.mark.slow
@libraries
async def test_an_attempt_older_than_what_was_pruned_cannot_commit(bank, frozen, monkeypatch):
    for name, seconds in {"FIRST_PASS": 0.1, "INTERVAL": 0.1, "KEPT_FOR": 0}.items():
        monkeypatch.setattr(f"ramet.worker.pruning.{name}", seconds)
    async with frozen("before", then="fail") as (handle, wake):
        await handle.wait()
        await until(lambda: not bank.states())
        await wake()
    assert bank.account() == (0, 2)


@pytest.mark.slow
@libraries
@pytest.mark.parametrize("answer", ["resolve", "retry"])
async def test_a_late_attempt_cannot_double_a_held_call(bank, frozen, answer):
    bank.during = lambda handle: 1 / 0
    async with frozen("before", on_error="hold") as (handle, wake):
        [hold] = (await status_where(handle, lambda status: status.holds)).holds
        await wake()
        assert bank.account() == (0, 0)
        if answer == "resolve":
            bank.sql("UPDATE accounts SET cents = 100, updates = 1")
            await handle.resolve(hold.call, "done")
        else:
            bank.during = lambda handle: None
            await handle.retry()
        assert (await handle.result(), bank.account()) == ("done", (100, 1))
        await handle.undo()
    assert bank.account() == (0, 2)
