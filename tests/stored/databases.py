"""Restores a release's database, and starts a server that migrates it. Read a fixture with `zless`."""

import gzip
import json
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import psycopg

from benchmarks.clients import Visitor
from benchmarks.servers import Podium, shared_servers
from tests.programs import required

RELEASES = {
    folder: json.loads(gzip.decompress((folder / "index.json.gz").read_bytes()))
    for folder in sorted(Path(__file__).parent.glob("release-*"))
}
MINUTES_LEFT = 30


class Migrated(NamedTuple):
    owner: Visitor  # who made it all
    rows_before: dict
    rows_after: dict


def returning(url, headers):
    visitor = Visitor(url)
    visitor.headers = headers
    return visitor


@contextmanager
def restored_sqlite(folder, data):
    """Gives a connection, the tables' names, and the server's DATABASE_URL."""
    path = data / "podium.sqlite3"
    path.write_bytes(gzip.decompress((folder / "podium.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'")
        yield database, [name for (name,) in tables], ""


@contextmanager
def restored_postgresql(folder, data):
    psql, _ = required("psql"), required("redis-server")
    with shared_servers() as (postgres, _), psycopg.connect(postgres.url, autocommit=True) as database:
        dump = gzip.decompress((folder / "podium.sql.gz").read_bytes())
        subprocess.run(
            [psql, "--no-psqlrc", "--set=ON_ERROR_STOP=1", postgres.url],
            input=dump,
            stdout=subprocess.DEVNULL,
            check=True,
        )
        tables = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        yield database, [name for (name,) in tables], postgres.url


def rows_of(database, table):
    cursor = database.execute(f"SELECT * FROM {table} ORDER BY 1")
    return [{column[0]: value for column, value in zip(cursor.description, row, strict=True)} for row in cursor]


@contextmanager
def migrated(folder, data):
    """Its exam is still under way, whatever the date."""
    restored = restored_postgresql if "postgresql" in folder.name else restored_sqlite
    with restored(folder, data) as (database, tables, url):
        database.execute(f"UPDATE study_exam SET ends = '{datetime.now(UTC) + timedelta(minutes=MINUTES_LEFT)}'")
        tables.remove("django_migrations")
        before = {table: rows_of(database, table) for table in tables}
        with Podium(data, DATABASE_URL=url) as server:
            after = {table: rows_of(database, table) for table in tables}
            yield Migrated(returning(server.url, RELEASES[folder]["headers"]), before, after)
