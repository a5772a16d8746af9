import pytest

from simulator.kube.durations import parse_duration
from simulator.kubectl.command_line.flags import Flag, FlagError, parse_flags

FLAGS = (
    Flag("output", "", short="o"),
    Flag("all", "", "bool", "A"),
    Flag("watch", "", "bool", "w"),
    Flag("replicas", "", "int"),
    Flag("columns", "", "list", "L"),
    Flag("env", "", "many"),
    Flag("dry-run", "", bare="unchanged"),
)
SPELLINGS = {
    "a long flag with a space": ("--output yaml a", ["a"], {"output": "yaml"}),
    "a long flag with a sign": ("a --output=x=y", ["a"], {"output": "x=y"}),
    "a letter joined to its value": ("-owide", [], {"output": "wide"}),
    "a letter with a sign": ("-o=wide", [], {"output": "wide"}),
    "letters together": ("-Awo name", [], {"all": True, "watch": True, "output": "name"}),
    "a switch turned off": ("--all=false -w=0", [], {"all": False, "watch": False}),
    "a switch takes no next word": ("--all false", ["false"], {"all": True}),
    "the last value wins": ("-o a -o b", [], {"output": "b"}),
    "a list splits and gathers": ("-L a,b -Lc", [], {"columns": ["a", "b", "c"]}),
    "a repeated flag keeps its commas": ("--env a=1,2 --env b=3", [], {"env": ["a=1,2", "b=3"]}),
    "a value may start with a dash": ("--replicas -1", [], {"replicas": -1}),
    "an optional value needs the sign": ("--dry-run client", ["client"], {"dry-run": "unchanged"}),
    "an underscore reads as a dash": ("--dry_run=server", [], {"dry-run": "server"}),
    "two dashes end the flags": ("a -- -o b", ["a", "-o", "b"], {}),
}
SLIPS = {
    "--nope": "unknown flag: --nope",
    "-Azo": "unknown shorthand flag: 'z' in -zo",
    "--output": "flag needs an argument: --output",
    "---all": "bad flag syntax: ---all",
    "--all=yes": 'invalid argument "yes" for "-A, --all" flag: strconv.ParseBool: parsing "yes": invalid syntax',
}


@pytest.mark.parametrize(("line", "args", "values"), SPELLINGS.values(), ids=SPELLINGS)
def test_spelling(line, args, values):
    parsed = parse_flags(line.split(), FLAGS)

    assert (parsed.args, parsed.values) == (args, values)


@pytest.mark.parametrize(("word", "message"), SLIPS.items())
def test_slip(word, message):
    with pytest.raises(FlagError) as caught:
        parse_flags([word], FLAGS)

    assert caught.value.message == message


@pytest.mark.parametrize(("text", "seconds"), [("0", 0), ("1h2m3s", 3723), ("1.5m", 90), ("-1s", -1), ("500ms", 0.5)])
def test_duration(text, seconds):
    assert parse_duration(text) == seconds
