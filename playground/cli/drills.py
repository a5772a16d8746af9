"""`podium drill`. `podium grade` grades the file that it prints."""

from __future__ import annotations

from dataclasses import replace
from textwrap import indent

from playground.cli.output import refuse
from simulator.exercises.drills.diagnosis import diagnose
from simulator.exercises.drills.drill import LEVELS, Drill, drill_named, new_drill
from simulator.exercises.drills.scenarios import drill_scenario
from simulator.exercises.exercise import read_exercise
from simulator.limits import COMMAND_LINE
from simulator.messages import Message
from simulator.scenario import Step
from simulator.scenario_file import dump_scenario
from simulator.simulation import Simulation


def print_drill(which: str, *, diagnosis: bool) -> int:
    if which in LEVELS and diagnosis:
        return refuse(Message("--diagnosis needs a drill's id, which is in the first line of its file."))
    if not (drill := new_drill(which) if which in LEVELS else drill_named(which)):
        return refuse(Message('"{text}" is not easy, medium, hard or the id of a drill.', text=which))
    print(diagnosis_text(drill) if diagnosis else file_text(drill), end="")
    return 0


def file_text(drill: Drill) -> str:
    """It ends with its steps, so that a learner can append more."""
    scenario = drill_scenario(drill)
    first = Step(run=f"kubectl get pods -n {drill.values['ns']}")
    start = replace(scenario, exercise=None, description=read_exercise(scenario.exercise).task, steps=(first,))
    usage = Message("Add steps at the end, and run `podium simulate FILE`. Then: podium grade {id} FILE", id=drill.id)
    return f"# {usage}\n{dump_scenario(start)}"


def diagnosis_text(drill: Drill) -> str:
    parts = []
    for fault, clues, repair in diagnose(Simulation(drill_scenario(drill), COMMAND_LINE), drill):
        lines = [*(f"$ {clue.command}\n{clue.output}" for clue in clues), *(f"$ {line}" for line in repair)]
        parts.append("\n".join([fault.title, fault.cause, *(indent(line, "    ") for line in lines), ""]))
    return "\n".join(parts)
