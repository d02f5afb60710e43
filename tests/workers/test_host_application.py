"""A worker inside an application leaves the rest of the process as it found it."""

import gc
import os
import subprocess
import sys
import textwrap
import threading

import pytest

import ramet
from tests.support.waiting import until

FLOWS = """
import asyncio, gc, multiprocessing, os, signal, sys, ramet

hooks = []
add_hook = sys.addaudithook
sys.addaudithook = lambda hook: (hooks.append(hook), add_hook(hook))

@ramet.workflow
async def host() -> list[int]:
    return [len(hooks), gc.get_threshold()[0]]

def signal_state():
    return [
        signal.getsignal(signal.SIGTERM) == signal.SIG_DFL,
        signal.getsignal(signal.SIGINT) in (signal.default_int_handler, signal.SIG_IGN),
        signal.set_wakeup_fd(-1) == -1,
        not signal.pthread_sigmask(signal.SIG_BLOCK, []),
    ]

@ramet.activity
def use_pools() -> list[bool]:
    fork = multiprocessing.get_context("fork")
    with fork.Pool(3) as pool:
        state = pool.apply(signal_state)
    if all(state):
        # This SIGTERM can come before the child has run any Python.
        child = fork.Process(target=signal.pause)
        child.start()
        child.terminate()
        child.join()
    return [*state, not signal.pthread_sigmask(signal.SIG_BLOCK, [])]

@ramet.workflow
async def forks() -> bool:
    return all(await use_pools())
"""


@pytest.fixture
def python(tmp_path):
    """Runs Python beside the module `flows`, and gives what it printed, without white space."""
    (tmp_path / "flows.py").write_text(FLOWS)

    def run(*arguments):
        command = [sys.executable, *map(textwrap.dedent, arguments)]
        env = {**os.environ, "RAMET_DB": "ramet.db"}
        options = {"cwd": tmp_path, "env": env, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, **options, start_new_session=True) as process:
            try:
                output, _ = process.communicate(timeout=30)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, 9)
                raise
        assert process.returncode == 0
        return "".join(output.split())

    return run


def test_only_env_installs_the_audit_hook_and_nothing_changes_the_threshold(python):
    script = """
        import asyncio, gc, flows, ramet
        from ramet.testing import Env, replay

        async def main():
            async with ramet.Worker(":memory:", [flows]) as worker:
                handle = await worker.client.start(flows.host)
                print(await handle.result())
                await replay([flows], await handle.history())
            async with Env([flows]) as env:
                print(len(flows.hooks))

        gc.set_threshold(900)
        asyncio.run(main())
    """
    assert python("-c", script) == "[0,900]1"


@pytest.mark.slow
def test_ramet_run_owns_its_process(python):
    assert python("-m", "ramet", "run", "flows.py:host") == "[1,100000]"


def test_a_replay_leaves_no_generator_hooks_on_the_applications_threads(python):
    script = """
        import asyncio, concurrent.futures, sys, flows
        from ramet.testing import Env

        async def main():
            one_thread = concurrent.futures.ThreadPoolExecutor(1)
            asyncio.get_running_loop().set_default_executor(one_thread)
            async with Env([flows]) as env:
                await env.client.run(flows.host)
            print(tuple(await asyncio.to_thread(sys.get_asyncgen_hooks)))

        asyncio.run(main())
    """
    assert python("-c", script) == "(None,None)"


@pytest.mark.slow
def test_a_process_pool_works_under_ramet_run(python):
    assert python("-m", "ramet", "run", "flows.py:forks") == "true"


@pytest.mark.slow
def test_ramet_worker_tunes_the_collector_has_no_audit_hook_and_can_fork(python):
    script = """
        import subprocess, sys, ramet

        with subprocess.Popen([sys.executable, "-m", "ramet", "worker", "flows.py"]) as worker:
            with ramet.SyncClient("ramet.db") as client:
                print(client.run(ramet.by_name("host")), client.run(ramet.by_name("forks")))
            worker.terminate()
    """
    assert python("-c", script) == "[0,100000]True"


def test_a_process_pool_works_under_serve_and_the_worker_still_gets_its_signals(python):
    script = """
        import asyncio, os, signal, flows, ramet

        async def main():
            asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, print)
            async with ramet.Worker("ramet.db", [flows]) as worker:
                serving = asyncio.create_task(worker.serve())
                print(await worker.client.run(flows.forks), serving.done())
                os.kill(os.getpid(), signal.SIGTERM)
                await serving
            print(signal.getsignal(signal.SIGTERM) == signal.SIG_DFL)

        asyncio.run(main())
    """
    assert python("-c", script) == "TrueFalseTrue"


async def test_a_worker_that_has_closed_leaves_no_thread_or_file_open(sqlite_db):
    @ramet.activity
    def plain() -> None:
        pass

    @ramet.workflow
    async def flow() -> None:
        await plain()

    gc.collect()
    threads, files = set(threading.enumerate()), set(os.listdir("/proc/self/fd"))
    async with ramet.Worker(sqlite_db, [flow, plain]) as worker:
        await worker.client.run(flow)
    new = set(threading.enumerate()) - threads
    await until(lambda: not [each for each in new if "ramet" in each.name and each.is_alive()])
    assert len(os.listdir("/proc/self/fd")) <= len(files)
