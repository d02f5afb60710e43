"""The commands that concern a whole database: `replay`, `migrate` and `ui`."""

import importlib
from contextlib import closing
from typing import Annotated

from typer import Option

from ramet.cli import modules
from ramet.cli.exits import BadInput, Exit
from ramet.cli.options import DEFAULT_DB, Db, Json, Modules
from ramet.cli.terminal import plain, plural, say, show, show_json
from ramet.store.database import Store
from ramet.store.schema import FORMAT


async def replay(names: Modules, as_json: Json = False, db: Db = DEFAULT_DB) -> Exit:
    """Check that today's code fits every open instance.

    Run it before a deploy. It runs no activity and changes nothing. Exits 1 if any instance would
    be blocked.
    """
    loaded = modules.load_all(names)
    results = await importlib.import_module("ramet.testing").replay_database(loaded, db)
    misfits = [result for result in results if result.problem]
    if as_json:
        fields = ("id", "workflow", "version", "problem")
        show_json([{name: getattr(result, name) for name in fields} for result in results])
    else:
        for each in misfits:
            show(plain(f"{each.id} ({each.workflow}, version {each.version}): {each.problem}"))
    say(f"Replayed {plural(len(results), 'open instance')}; {len(misfits):,} did not fit the code.")
    return Exit.UNSUCCESSFUL if misfits else Exit.OK


def migrate(db: Db = DEFAULT_DB) -> None:
    """Create the database, or bring it to this release's format.

    Workers do this as they start, so it is needed only where they lack the right to.
    """
    with closing(Store.open(db)) as store:
        say(f"{store.driver.name} is ready, in format {FORMAT}.")


def ui(
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Any address but loopback needs a token.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="The port.")] = 8000,
    token: Annotated[
        str | None,
        Option(envvar="RAMET_UI_TOKEN", metavar="SECRET", help="What a visitor must present."),
    ] = None,
    read_only: Annotated[bool, Option("--read-only", help="Allow no changes.")] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Serve the web console."""
    try:
        importlib.import_module("ramet.web").serve(
            db, host=host, port=port, token=token, read_only=read_only
        )
    except ModuleNotFoundError as error:
        if error.name not in ("jinja2", "starlette", "uvicorn"):
            raise
        raise BadInput(
            f"the web console needs {error.name}. Install Ramet with its `ui` extra, or run "
            "`pip install jinja2 starlette uvicorn`."
        ) from None
