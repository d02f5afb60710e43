"""`ramet schedules`."""

from pathlib import Path

import ramet
from tests.schedules.flows import report


def test_it_lists_and_steers_schedules(cli):
    with ramet.SyncClient("ramet.db") as client:
        client.schedule(ramet.Schedule("nightly", report, cron="@daily", timezone="Europe/Berlin"))
    id = cli("schedules", "trigger", "nightly").out.strip()
    assert cli("schedules", "pause", "nightly").code == 0
    listed = cli("schedules")
    for words in ("nightly", "report", "@daily (Europe/Berlin)", "paused", "blocked"):
        assert words in listed.out
    assert f"{id}: no running worker has" in listed.err

    assert cli("schedules", "resume", "nightly", "--json").json["next_tick"]
    done = cli("schedules", "backfill", "nightly", "--from", "2020-01-01", "--to", "2020-01-03")
    assert "3 ticks" in done.err
    [status] = cli("schedules", "--json").json
    assert (status["backfill_tick"], status["catch_up"]) == ("2019-12-31T23:00:00+00:00", 3600)

    for mistake in (["pause"], ["backfill", "nightly"], ["backfill", "nightly", "--from", "then"]):
        assert cli("schedules", *mistake).code == 2
    assert [cli("schedules", "delete", "nightly").code for _ in range(2)] == [0, 3]


def test_running_one_workflow_does_not_declare_the_schedules_of_its_module(cli):
    Path("jobs.py").write_text(
        "import ramet\n@ramet.workflow\nasync def job() -> int:\n    return 1\n"
        "daily = ramet.Schedule('daily', job, cron='@daily')\n"
    )
    assert cli("run", "jobs.py:job").json == 1
    assert cli("schedules", "--json").json == []
