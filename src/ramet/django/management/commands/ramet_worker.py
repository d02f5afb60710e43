"""`manage.py ramet_worker`: `ramet worker`, with Django set up and its connections looked after."""

import os
import sys
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connections
from django.utils.module_loading import module_has_submodule

from ramet.cli import main
from ramet.django.connections import cleanup

# The worker is given this module among the others, and so takes this as its first middleware.
activity_middleware = [cleanup]


class Command(BaseCommand):
    help = (
        "Serve the `workflows` module of each installed app, from the database in "
        "settings.RAMET_DB. It takes the options of `ramet worker`, and more modules."
    )

    def create_parser(self, *args: Any, **kwargs: Any) -> Any:
        parser = super().create_parser(*args, **kwargs)
        parse_known = parser.parse_known_args

        def parse_args(words: Any = None, namespace: Any = None) -> Any:
            """What Django does not know is left for `ramet worker`."""
            options, unknown = parse_known(words, namespace)
            options.words = unknown
            return options

        parser.parse_args = parse_args
        return parser

    def handle(self, *args: Any, **options: Any) -> None:
        found = [
            f"{app.name}.workflows"
            for app in apps.get_app_configs()
            if module_has_submodule(app.module, "workflows")
        ]
        words = options["words"]
        if not found and not words:
            raise CommandError("no installed app has a module `workflows`. Name yours.")
        db = getattr(settings, "RAMET_DB", None)
        # Of two `--db` the last counts.
        from_settings = [] if db is None else ["--db", os.fspath(db)]
        connections.close_all()
        if code := main(["worker", __name__, *found, *from_settings, *words]):
            sys.exit(code)
