"""The billing example's 200 customers through a typo and an outage, with every part a process."""

import collections
import contextlib
import json
import os
import sqlite3
import subprocess
import sys
from subprocess import DEVNULL, PIPE

import pytest

import ramet
from tests.support.processes import ROOT
from tests.support.waiting import until

SOURCE = (ROOT / "examples/billing/flows.py").read_text()
GATEWAY = "examples.billing.gateway_server"
# 66 customers pay 900, 67 pay 1,900 and 67 pay 4,900, less a fifth for 6, 7 and 7 of them.
CENTS = 515_000 - 10_600


class Site:
    """One folder of data, one database, and the processes that use them."""

    def __init__(self, folder, db, stack):
        self.folder, self._stack = folder, stack
        paths = os.pathsep.join(map(str, (ROOT / "src", ROOT)))
        settings = {"BILLING_FOLDER": str(folder), "RAMET_DB": db, "PYTHONPATH": paths}
        self._options = {"cwd": ROOT, "env": {**os.environ, **settings}, "text": True}

    def spawn(self, *words, stderr=None):
        command = [sys.executable, "-m", *words]
        process = subprocess.Popen(command, stdout=PIPE, stderr=stderr, **self._options)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def run(self, *words, code=0):
        command = [sys.executable, "-m", *words]
        done = subprocess.run(command, stdin=DEVNULL, capture_output=True, **self._options)
        assert done.returncode == code, done.stderr
        return done

    def deploy(self, name, source):
        """Two workers that run this code."""
        path = self.folder / f"{name}.py"
        path.write_text(source)
        return [self.spawn("ramet", "worker", str(path), stderr=DEVNULL) for _ in range(2)]

    def totals(self):
        return json.loads(self.run(GATEWAY, "totals").stdout)

    def check_all_are_billed_once(self):
        assert self.totals() == {"charges": 200, "refunds": 0, "cents": CENTS}
        with contextlib.closing(sqlite3.connect(self.folder / "app.db")) as app:
            kinds = [text.split()[0] for (text,) in app.execute("SELECT text FROM ledger")]
            assert app.execute("SELECT * FROM customers WHERE owed_cents <> 0").fetchall() == []
        assert collections.Counter(kinds) == {"invoice": 200, "discount": 20, "payment": 200}


@contextlib.contextmanager
def opened(folder, db):
    with contextlib.ExitStack() as stack:
        site = Site(folder, db, stack)
        assert "running" in site.spawn(GATEWAY, "serve").stdout.readline()
        yield site


@pytest.fixture
def site(tmp_path, store_db):
    with opened(tmp_path, store_db) as site:
        yield site


async def held(handle, *, holds, completed):
    """The groups of holds, once the run has got that far."""

    async def settled():
        groups = await handle.hold_groups()
        done = (await handle.count_tree()).get("completed", 0)
        return (sum(group.count for group in groups), done) == (holds, completed) and groups

    return await until(settled, 90)


@pytest.mark.slow
async def test_a_typo_holds_20_of_200_and_the_fixed_code_finishes_the_run(site, store_db):
    broken = site.deploy("broken", SOURCE.replace("discount_percent //", "discount_precent //"))
    site.run("ramet", "start", "billing_run", "2030-01", "--id", "january")
    async with ramet.Client(store_db) as client:
        [group] = await held(client.get("january"), holds=20, completed=180)
        assert group.cause.startswith("bill_customer: AttributeError at broken.py:")
        assert (site.totals()["charges"], site.totals()["refunds"]) == (180, 0)
        for worker in broken:
            worker.terminate()
        assert [worker.wait(60) for worker in broken] == [0, 0]
        site.deploy("fixed", SOURCE)
        assert await client.get("january").result(90) == {"paid_cents": CENTS, "declined": []}
    site.check_all_are_billed_once()


@pytest.mark.slow
async def test_an_outage_holds_the_charges_and_one_retry_finishes_the_run(site, store_db):
    site.run(GATEWAY, "down")
    site.deploy("flows", SOURCE)
    site.run("ramet", "start", "billing_run", "2030-01", "--id", "january")
    async with ramet.Client(store_db) as client:
        [group] = await held(client.get("january"), holds=50, completed=0)
        assert "the gateway answered 503" in group.example.failure.message
        site.run(GATEWAY, "up")
        assert "Retried 50 holds" in site.run("ramet", "retry", "january").stderr
        assert await client.get("january").result(90) == {"paid_cents": CENTS, "declined": []}
    site.check_all_are_billed_once()


@pytest.mark.slow
def test_the_readmes_typo_is_held_by_ramet_run_and_the_same_command_finishes(tmp_path):
    flows = tmp_path / "flows.py"
    command = "ramet", "run", f"{flows}:billing_run", "2030-02", "--id", "february"
    with opened(tmp_path, str(tmp_path / "ramet.db")) as site:
        flows.write_text(SOURCE.replace("discount_percent //", "discount_precent //"))
        assert "20 holds in 20 instances" in site.run(*command, code=1).stderr
        flows.write_text(f"{SOURCE}\n")
        assert json.loads(site.run(*command).stdout) == {"paid_cents": CENTS, "declined": []}
        site.check_all_are_billed_once()
