"""kubectl completion."""

from simulator.kubectl.command_line.command import Command
from simulator.messages import Message

COMPLETION = Command(
    "completion",
    "Nothing to set up: Tab already completes.",
    lambda call: call.say(Message("# Podium's terminal already completes verbs, flags, kinds, names and files.")),
    usage="SHELL",
)
