"""The base of the `gite` commands."""

import json
from argparse import ArgumentTypeError
from datetime import date
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.core.serializers.json import DjangoJSONEncoder
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from gite.core import disk
from gite.core.errors import Refusal
from gite.core.formats import YEARS
from gite.core.models import Site


def has_site() -> bool:
    return Site._meta.db_table in connection.introspection.table_names() and Site.objects.exists()


def is_behind() -> bool:
    """Whether this release has migrations that the database has not had."""
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def require_site() -> None:
    if not has_site():
        raise Refusal(f"There is no site in {settings.DATA_DIR}. Run `gite init` or `gite demo` first.")


def require_current_tables() -> None:
    if is_behind():
        raise Refusal("The database is older than this release. Run `gite migrate`, which backs it up first.")


def is_demo() -> bool:
    return Site.objects.filter(is_demo=True).exists()


def iso_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2027-07-10") from None
    if day.year not in YEARS:
        raise ArgumentTypeError(f"{text!r} is too far off; check the year")
    return day


def _explain(error: DatabaseError | OSError) -> str:
    if disk.is_full():
        return f"The disk of {settings.DATA_DIR} is full. Free some space, then try again."
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    return f"The database cannot be used: {' '.join(str(error).split())}"


class Command(BaseCommand):
    """A refusal, a bad argument or an unreadable file is one line on standard error, with exit status 1."""

    needs_site = True
    needs_current_tables = True
    requires_system_checks = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.called_from_command_line = False  # It then raises CommandError instead of exiting with 2.
        return parser

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            if self.needs_site:
                require_site()
                if self.needs_current_tables:
                    require_current_tables()
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(" ".join(str(refusal).split())) from refusal
        except (DatabaseError, OSError) as error:
            raise CommandError(_explain(error)) from error

    def write_json(self, value: object) -> None:
        """One line of JSON, with amounts as strings and dates in ISO."""
        self.stdout.write(json.dumps(value, cls=DjangoJSONEncoder))
