"""What goes wrong at the start gets one clear error, and no password is ever shown."""

import logging
import subprocess
import sys
import traceback
from urllib.parse import quote

import pytest

import ramet
from tests.postgres.flows import sql, tree, worker_for
from tests.support.postgres import free_port
from tests.support.world import World

PASSWORD = "hunter2 +@/?#%&='\"\\é"


@pytest.fixture(scope="module")
def guarded(server):
    """The address of a database whose owner, `app`, must give a password."""
    sql(server.url, f"CREATE ROLE app LOGIN PASSWORD $${PASSWORD}$$")
    sql(server.url, "CREATE DATABASE shop OWNER app")
    server.require_password("app")
    server.restart("fast")
    return f"127.0.0.1:{server.port}/shop"


@pytest.fixture(autouse=True)
def no_password_is_logged(caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "psycopg")
    yield
    assert not any("hunter" in record.getMessage() for record in caplog.get_records("call"))


async def refusal(db, entrance="client"):
    """The message of the one error that `db` gets. It carries no other, and no password."""
    with pytest.raises(ramet.Error) as raised:
        if entrance == "sync client":
            list(ramet.SyncClient(db).list())
        async with worker_for(World(), db) if entrance == "worker" else ramet.Client(db):
            pass
    error = raised.value
    assert (error.__cause__, error.__context__) == (None, None)
    assert "hunter" not in repr(error) + "".join(traceback.format_exception(error))
    assert "\n" not in str(error)
    return str(error)


every_entrance = pytest.mark.parametrize("entrance", ["client", "sync client", "worker"])


@every_entrance
async def test_a_wrong_password_is_said_to_be_wrong(guarded, entrance):
    message = await refusal(f"postgresql://app:hunter3@{guarded}", entrance)
    assert message.startswith(f"cannot connect to postgresql://{guarded}: ")
    assert 'password authentication failed for user "app"' in message


@every_entrance
async def test_a_server_that_is_not_there_is_named(entrance):
    address = f"127.0.0.1:{free_port()}/shop"
    message = await refusal(f"postgresql://app:hunter2@{address}", entrance)
    assert message.startswith(f"cannot connect to postgresql://{address}: ")
    assert "refused" in message


@pytest.mark.parametrize(
    "form",
    [
        "app:x@hunter2@{address}",
        "app:x/hunter2@{address}",
        "app:12/hunter2@{address}",
        "app:hunter2?x@{address}",
        "app:12?hunter2@{address}",
        "app:hunter2%@{address}",
        "app:hunter2%zz@{address}",
        "app:hunter2%00@{address}",
        "app:hunter2%ff@{address}",
        "app:hunter2\udcff@{address}",
        "app:hunter2@[::1/shop",
        "app:hunter2/shop",
        "{address}?password=x&hunter2",
        "{address}?password=x&hunter2=y",
        "{address}?password=hunter2=",
    ],
    ids=ascii,
)
async def test_a_url_that_could_be_misread_is_refused_without_being_repeated(form):
    address = f"127.0.0.1:{free_port()}/shop"
    assert "URL is not valid" in await refusal("postgresql://" + form.format(address=address))


@pytest.mark.parametrize("schema", ["", "1st", "pg_mine", "a-b", 'a"b', "a" * 64, "a%0A"])
async def test_a_schema_name_that_would_need_quoting_is_refused(schema):
    db = f"postgresql://app:hunter2@127.0.0.1:{free_port()}/shop?schema={schema}"
    assert "letters, digits and _" in await refusal(db)


@pytest.mark.parametrize("place", ["login", "option", "environment"])
async def test_an_odd_password_works_and_is_in_no_repr(guarded, monkeypatch, place):
    if place == "environment":
        monkeypatch.setenv("PGPASSWORD", PASSWORD)
    db = {
        "login": f"postgresql://app:{quote(PASSWORD, safe='+')}@{guarded}?schema=Mixed_Case",
        "option": f"postgres://{guarded}?user=app&password={quote(PASSWORD, safe='+@')}",
        "environment": f"postgresql://app@{guarded}",
    }[place]
    async with worker_for(World(), db) as worker:
        handle = await worker.client.start(tree, "t")
        shown = [worker, worker.client, handle, await handle.wait(), ramet.SyncClient(db)]
    assert (shown[3].state, "hunter" in repr(shown)) == ("completed", False)


async def test_a_role_without_rights_is_told_so_and_can_use_a_schema_made_for_it(server, guarded):
    db = f"postgresql://app:{quote(PASSWORD, safe='')}@127.0.0.1:{server.port}/postgres?schema=lent"
    assert "permission denied" in await refusal(db)
    sql(server.url, "CREATE SCHEMA lent AUTHORIZATION app")
    async with worker_for(World(), db) as worker:
        assert len(await worker.client.run(tree, "t")) == 3


async def test_a_schema_with_other_tables_is_refused_and_left_as_it_was(url, schema):
    sql(url, f"CREATE SCHEMA {schema}; CREATE TABLE orders (id int)")
    assert "holds other tables, such as 'orders'" in await refusal(url)
    assert sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = %s", schema) == [
        ("orders",)
    ]


async def test_a_database_that_cannot_hold_all_text_is_refused(server):
    sql(server.url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    db = f"postgresql://postgres@127.0.0.1:{server.port}/latin"
    assert "has the encoding LATIN1, and Ramet needs UTF8" in await refusal(db)


def test_without_psycopg_the_error_says_what_to_install():
    program = f"""
import sys
sys.modules["psycopg"] = None
import ramet
try:
    list(ramet.SyncClient("postgresql://127.0.0.1:{free_port()}/shop").list())
except ramet.Error as error:
    print(error)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "`postgres` extra" in printed
    assert "pip install 'psycopg[binary]'" in printed
