"""The first release's class, put into the other states that it could be stored in, and then migrated."""

import asyncio
import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.clients import hear
from benchmarks.servers import Podium
from tests.stored.databases import RELEASES, returning

FOLDER = Path(__file__).parent / "release-1"
LATER_IN_THE_CLASS = """
UPDATE classroom_poll SET closed = 1;
UPDATE classroom_vote SET choice = 'worker-3' WHERE id = 1;
UPDATE classroom_room SET position = '1.1.7', exercise = '', exercise_round = 2;
UPDATE study_attempt SET "group" = 'room:' || (SELECT workspace_id FROM classroom_room) || ':1' WHERE id = '{attempt}';
"""


def test_a_revealed_poll_gets_its_verdicts_and_an_exercise_that_was_taken_back_its_results(tmp_path):
    stored, path = RELEASES[FOLDER], tmp_path / "podium.sqlite3"
    code = stored["class"]["code"]
    path.write_bytes(gzip.decompress((FOLDER / "podium.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(path)) as database:
        database.executescript(LATER_IN_THE_CLASS.format(attempt=stored["progress"]["attempt"]))

    async def is_right(student):
        async with student.connect(code) as socket:
            while "votes" not in (message := await hear(socket)):
                pass
        return message["votes"][0]["verdict"]["isRight"]

    with Podium(tmp_path) as server:
        presenter = returning(server.url, stored["headers"])
        students = [returning(server.url, vote["headers"]) for vote in stored["class"]["votes"]]
        results = presenter.request(f"/r/{code}/results").decode()

        assert [asyncio.run(is_right(student)) for student in students] == [True, False, False]
        assert "1 of 3 got it." in results
        assert "1 started, 1 finished." in results
        assert presenter.drive(code, "skip") == presenter.drive(code, "forward")  # its one step is not played again
