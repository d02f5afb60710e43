"""Creates the table of transactions' results, unless a worker already has."""

from typing import Any

from django.db import migrations

from ramet.django.transactions import create_results_table


def _create(apps: Any, schema_editor: Any) -> None:
    create_results_table(schema_editor.connection)


class Migration(migrations.Migration):
    initial = True
    # MySQL cannot create a table in a transaction.
    atomic = False
    # Going back leaves the table, since open calls may need its rows.
    operations = (migrations.RunPython(_create, migrations.RunPython.noop),)
