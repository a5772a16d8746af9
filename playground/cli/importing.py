"""What `podium import` prints."""

from __future__ import annotations

from pathlib import Path

from playground.cli.files import in_file
from playground.cli.inputs import dump_of, sources_in
from playground.cli.output import activity, one_line, show_error
from simulator.importing.layout import lay_out
from simulator.importing.renaming import with_names_replaced
from simulator.limits import COMMAND_LINE
from simulator.messages import Message
from simulator.scenario import ScenarioError
from simulator.scenario_file import dump_scenario
from simulator.simulation import Simulation


def print_import(paths: list[Path], *, replace_names: bool) -> int:
    try:
        dump = dump_of(sources_in(paths))
        dump, legend = with_names_replaced(dump) if replace_names else (dump, [])
        scenario, notes = lay_out(dump)
        with activity(Message("Starting the cluster...")):
            Simulation(scenario, COMMAND_LINE)  # refuses a cluster that cannot start
            text = dump_scenario(scenario)
    except ScenarioError as error:
        show_error(in_file(paths[0], str(error)) if len(paths) == 1 else str(error))
        return 1
    print(text, end="")
    renamed = [
        Message("{kind} {real} is now {new}.", kind=real.kind, real=str(real), new=str(new)) for real, new in legend
    ]
    show_error("\n".join(map(one_line, (*renamed, *notes))))
    return 0
