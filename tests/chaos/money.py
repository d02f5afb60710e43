"""Move money through `transaction` while workers are killed and frozen, and check each balance."""

import asyncio
import contextlib
import itertools
import logging
import random
import re
import tempfile
import time
from collections import Counter
from pathlib import Path

import ramet
from tests.chaos import transfers
from tests.chaos.serving_money import MoneyWorker
from tests.support.postgres import Postgres
from tests.support.waiting import until
from tests.transactions.bank import Bank

# The accounts are in a database of the same kind as Ramet's.
CASES = {
    "postgres:sync": "psycopg",
    "postgres:async": "asyncpg",
    "postgres:django": "django-psycopg",
    "sqlite:sync": "sqlite",
    "sqlite:async": "aiosqlite",
    "sqlite:django": "django-sqlite",
}
FAULTS, FAULTS_WHEN_SHORT = 52, 4
WORKERS = 3
LEASE = 1
SLOTS = 6
OPEN_TREES = 4
# A freeze lasts long enough for the others to repeat, and even undo, what the worker was doing.
FREEZE = (1.5 * LEASE, 3 * LEASE)
STANDSTILL = 120


def main(cases, seed, *, short):
    faults, failed = FAULTS_WHEN_SHORT if short else FAULTS, False
    # The client would warn of each moment at which no worker is up.
    logging.getLogger("ramet").setLevel(logging.ERROR)
    with Postgres({"fsync": "off"}) as server:
        for case in cases or CASES:
            print(f"\n{case}, on {WORKERS} workers with a lease of {LEASE} s, seed {seed}")
            with tempfile.TemporaryDirectory(prefix="ramet-chaos-") as folder:
                run = Run(case, server, Path(folder), random.Random(seed))
                checks = asyncio.run(run.play(faults))
            for claim, breaches in checks.items():
                print(f"FAILED  {claim}" if breaches else f"ok      {claim}", flush=True)
                for breach in breaches[:5]:
                    print(f"          {breach}")
            failed |= any(checks.values())
    return int(failed)


class Run:
    def __init__(self, case, server, folder, random):
        on_postgres = case.startswith("postgres")
        self._db = server.create_database() if on_postgres else str(folder / "ramet.db")
        place = self._db if on_postgres else str(folder / "bank.db")
        self._bank = Bank(CASES[case], place)
        self._workers = [
            MoneyWorker(self._db, CASES[case], place, folder, lease=LEASE, max_activities=SLOTS)
            for _ in range(WORKERS)
        ]
        self._folder = folder
        self._random = random
        self._numbers = itertools.count()
        self._endings = {}
        self._done = Counter()
        self._over = False

    async def play(self, faults):
        began = time.monotonic()
        self._bank.open_accounts(transfers.ACCOUNTS)
        async with ramet.Client(self._db) as client:
            with contextlib.ExitStack() as stack:
                for worker in self._workers:
                    stack.enter_context(worker)
                async with asyncio.TaskGroup() as group:
                    for _ in range(OPEN_TREES):
                        group.create_task(self._run_trees(client))
                    await self._inflict(faults)
                    self._over = True
                died = [f"process {each.pid}" for each in self._workers if not each.alive]
        await self._bank.close()
        begun = Counter(key for path in self._folder.glob("attempts-*") for key in _keys(path))
        print(
            f"In {time.monotonic() - began:.0f} s: {self._done['kill']} kills and "
            f"{self._done['freeze']} freezes, {self._done['in an attempt']} of them in an attempt. "
            f"{begun.total():,} attempts and checks under {len(begun):,} keys; "
            f"{self._bank.states().count('tombstone')} tombstones."
        )
        return self._judge(died)

    async def _run_trees(self, client):
        while not self._over:
            number = next(self._numbers)
            handle = await client.start(transfers.payments, self._bank.library, number)
            status = await handle.wait(STANDSTILL)
            self._endings[number] = status.state, status.compensation, status.stranded

    async def _inflict(self, faults):
        plan = ["kill", "freeze"] * (faults // 2)
        self._random.shuffle(plan)
        for position, fault in enumerate(plan, 1):
            # Each fault meets a system that is at work again.
            closed = len(self._endings)
            await until(lambda closed=closed: len(self._endings) > closed, STANDSTILL)
            busy = await until(lambda: [w for w in self._workers if w.in_attempt], STANDSTILL)
            worker = self._random.choice(busy)
            worker.freeze()
            self._done.update([fault, *["in an attempt"] * worker.in_attempt])
            if fault == "kill":
                worker.kill()
                worker.start()
                await asyncio.sleep(LEASE)
            else:
                await asyncio.sleep(self._random.uniform(*FREEZE))
                worker.thaw()
            if position % 10 == 0:
                print(f"{position}/{faults} after {len(self._endings):,} trees", flush=True)

    def _judge(self, died):
        due = Counter()
        failing = [number for number in self._endings if transfers.fails(number)]
        sound = self._endings.keys() - failing
        for number in sound:
            for source, target, cents in transfers.transfers_of(number):
                due[source] -= cents
                due[target] += cents
        accounts = self._bank.sql("SELECT id, cents, updates FROM accounts")
        updates, results = sum(row[2] for row in accounts), self._bank.states().count("done")
        lines = (self._folder / "log").read_text().splitlines()
        return {
            f"{len(sound):,} trees completed, {len(failing):,} rolled back": [
                f"{number}: {ending}"
                for number, ending in self._endings.items()
                if ending
                != (("failed", "completed", []) if number in failing else ("completed", "none", []))
            ],
            f"all {len(accounts)} balances are exact": [
                f"account {id} has {cents}, and should have {due[id]}"
                for id, cents, _ in accounts
                if cents != due[id]
            ],
            f"{updates:,} UPDATEs were committed, one for each result": (
                [f"there are {results:,} results"] if updates != results else []
            ),
            "no worker died by itself or logged an error": [
                *died,
                *(x for x in lines if " ERROR " in x and not re.search(r"tree \d+ fails$", x)),
            ],
        }


def _keys(path):
    return re.findall(r"begin (\w+)", path.read_text())
