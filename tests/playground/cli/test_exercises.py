import json

import pytest

from playground.cli.commands import main
from playground.cli.exercises import listing, print_exercises, print_grade, print_review
from simulator.exercises.catalog import exercise_data

NAME = "label-and-select"


@pytest.fixture
def grade_file(tmp_path, capsys):
    def run(name=NAME, **changes):
        path = tmp_path / "attempt.yaml"
        path.write_text(json.dumps(listing(NAME)["scenario"] | changes))
        return print_grade(name, path), "".join(capsys.readouterr())

    return run


def test_the_listing_has_the_contracts_keys(capsys):
    assert print_exercises(as_json=True) == 0

    for entry in json.loads(capsys.readouterr().out):
        assert list(entry) == ["id", "title", "topic", "scenario", "solutions", "mistakes"]
        assert not entry["scenario"].keys() & {"steps", "seed", "exercise"}


def test_only_full_marks_exit_with_zero(grade_file):
    solved, printed = grade_file(steps=listing(NAME)["solutions"][0], seed=7)

    assert (solved, printed.count("PASS"), printed.splitlines()[-1]) == (0, 6, "4 of 4 points")
    assert grade_file(steps=listing(NAME)["mistakes"][1])[0] == 1
    assert grade_file()[1].splitlines()[-1] == "0 of 4 points"


def test_the_variant_decides_the_start(grade_file):
    steps = exercise_data(NAME, 3)["exercise"]["solutions"][0]["steps"]

    assert [grade_file(steps=steps, variant=variant)[0] for variant in (3, 0)] == [0, 1]


def test_the_files_own_cluster_and_checks_are_ignored(grade_file):
    easy = {"task": "Nothing.", "checks": [{"title": "Easy", "of": "pod/x", "absent": True}]}
    solution = listing(NAME)["solutions"][0]

    assert grade_file(exercise=easy)[0] == 1
    assert grade_file(nodes=[], objects=[], steps=solution)[0] == 0


def test_bad_input_is_named(grade_file, tmp_path, capsys):
    assert grade_file("nonesuch") == (2, 'error: there is no exercise "nonesuch". `podium exercises` lists them.\n')
    assert "stpes" in grade_file(stpes=[])[1]
    assert print_grade(NAME, tmp_path / "missing.yaml") == 2
    assert "No such file" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("changes", "status", "printed"),
    [
        ({}, 0, "0 problems. Mutants tried: "),
        ({"rules": [{"title": "Gone", "of": "pod/x", "running": 1}]}, 1, "error: The rule “Gone” is broken"),
        ({"checks": [{"title": "Runs", "of": "deploy/checkout", "running": 2}]}, 1, "warning: Solution 1 keeps full"),
        ({"checks": 3}, 2, "exercise.checks must be a list"),
    ],
)
def test_a_file_is_reviewed(tmp_path, capsys, changes, status, printed):
    data, path = exercise_data(NAME), tmp_path / "exercise.yaml"
    exercise = data["exercise"] | {"mistakes": [], "solutions": data["exercise"]["solutions"][:1]} | changes
    path.write_text(json.dumps(data | {"exercise": exercise}))

    assert main(["exercises", "--review", str(path)]) == status
    assert printed in "".join(capsys.readouterr())


def test_a_file_with_nothing_to_review_is_refused(tmp_path, capsys):
    (tmp_path / "plain.yaml").write_text("nodes: [{name: a}]")

    assert [print_review(tmp_path / name) for name in ("plain.yaml", "missing.yaml")] == [2, 2]
    assert "no exercise with checks" in capsys.readouterr().err
