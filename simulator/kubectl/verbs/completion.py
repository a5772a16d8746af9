"""kubectl completion."""

from simulator.kubectl.command import Command

COMPLETION = Command(
    "completion",
    "Nothing to set up: Tab already completes.",
    lambda call: call.say("# Podium's terminal already completes verbs, flags, kinds, names and files."),
    usage="SHELL",
)
