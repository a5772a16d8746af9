"""A runaway line is refused by a limit that has a name, and leaves the terminal as it was."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from simulator.limits import WEB
from simulator.shell import meter
from simulator.shell.splitting import is_complete
from tests.builders import run

WORK = "units of the shell's work"
LOOP = "units of work in a loop that may never end"
NESTING = "a nesting of 100"
BIG = "printf %9999999s > big; "

CASES = {
    # what runs away: (line, the limit that stops it)
    "a file that doubles itself": ("echo x > f; while true; do cat f f > g; mv g f; done", "20 MB for a file"),
    "a file appended to itself": ("echo x > f; for i in {1..40}; do cat f >> f; done", "20 MB for a file"),
    "a variable that doubles itself": ("x=x; for i in {1..40}; do x=$x$x; done", "20 MB for a word"),
    "many large variables": ("printf -v a %9999999s; b=$a; c=$a", "20 MB for all variables"),
    "many long names": ("printf -v a %09999999d; alias $a=1; declare x$a=1", "20 MB for all variables"),
    "a long function": ("f() { : " + "x" * 200_000 + "; }", WORK),
    "many escapes in an argument": ("printf %b '" + "\\n" * 40_000 + "'", WORK),
    "a step's output": (BIG + "cat big big big", "20 MB for a step's output"),
    "all files together": (BIG + "for i in {1..9}; do cp big $i; done", "50 MB for all files"),
    "too many files": ("touch f{1..1001}", "1,000 files"),
    "a wide printf": ("printf %999999999999s x", "20 MB"),
    "an endless loop": ("while :; do :; done", "units of"),
    "an endless loop of kubectl": ("while true; do k get nodes -o yaml; done >/dev/null", LOOP),
    "a long loop of kubectl": ("for i in {1..999}; do k get nodes -o yaml; done >/dev/null", "a loop of kubectl"),
    "kubectl for each of many words": ("seq 999 | xargs -I{} kubectl run p{} --image=a", "a loop of kubectl"),
    "kubectl with many names": ("k cordon n{1..999}", WORK),
    "an endless wait": ("until false; do sleep 1; done", "units of"),
    "nested loops": ("for a in {1..999}; do for b in {1..999}; do :; done; done", WORK),
    "a function that calls itself": ("f() { f | f & }; f", NESTING),
    "a substitution that calls itself": ("f() { echo $(f); }; f", NESTING),
    "a script that sources itself": ("echo '. ./s' > s; . ./s", NESTING),
    "a variable that evaluates itself": ("x='eval $x'; eval $x", NESTING),
    "a sum that names itself": ("x=x; echo $((x))", NESTING),
    "nested substitutions": ("echo " + "$(echo " * 101 + ")" * 101, NESTING),
    "nested files of commands": ("cat " + "<(cat " * 999 + ")" * 999, NESTING),
    "nested subshells": ("( " * 101 + "true" + " )" * 101, NESTING),
    "nested braces": ("echo " + "{a," * 101 + "}" * 101, NESTING),
    "nested logins": ("ssh node01\n" * 101, NESTING),
    "nested folders": ("mkdir -p " + "a/" * 101, NESTING),
    "aliases that multiply": (
        "alias a='b;b;b;b;b;b;b;b' "
        + " ".join(f"{x}='{';'.join(y * 8)}'" for x, y in zip("bcdefgh", "cdefghi", strict=True))
        + "\na",
        WORK,
    ),
    "a long sleep": ("sleep 1e12", "365 days"),
    "an endless sleep": ("sleep infinity", "365 days"),
    "columns that one wide cell pads": ("{ printf '%099999d y\\n'; seq 999; } | column -t", WORK),
    "a huge range": ("echo {1..999999999999}", WORK),
    "ranges that multiply": ("echo {a..z}{a..z}{a..z}{a..z}{a..z}{a..z}", WORK),
    "a huge seq": ("seq 1e18", WORK),
    "an endless awk": ("awk 'BEGIN { while (1) n++ }'", WORK),
    "an awk text that doubles": ("awk 'BEGIN { s = 1; while (1) s = s s }'", "Podium's limit"),
    "a huge awk field": ("echo a | awk '{ $999999999 = 1 }'", WORK),
    "an endless sed": ("echo a | sed ':a;ba'", WORK),
    "a sed line that doubles": ("echo a | sed ':a;h;G;ba'", "20 MB for a line"),
    "a large pattern on a long line": ("printf %99999s | grep -E '( | ){900}x'", WORK),
    "a pattern for each of many lines": ("printf %999999s | tr ' ' '\\n' > f; grep -f f f", WORK),
    "JSONPath that multiplies": ('k get nodes -o jsonpath="{' + "..['*','*','*','*']" * 9 + '}"', WORK),
}


@pytest.fixture(scope="module")
def start():
    return run("echo kept > mine")


@pytest.mark.parametrize(("line", "limit"), CASES.values(), ids=CASES)
def test_a_runaway_line_is_refused_and_undone(start, line, limit, monkeypatch):
    if "units of" in limit or "loop" in limit:
        monkeypatch.setattr(meter, "MAX_SHELL_WORK", 30_000)  # the same refusal, sooner
    simulation = start.fork()

    result = simulation.run(line)

    assert result.refused
    assert limit in result.outcome.text("stderr")
    assert simulation.run("ls; cat mine; hostname").outcome.text("stdout") == "mine\nkept\npodium\n"


def test_nesting_is_refused_in_threads_at_once_and_pythons_limit_is_put_back(start):
    before = sys.getrecursionlimit()
    lines = [line for line, limit in CASES.values() if limit == NESTING] * 3
    simulations = [start.fork() for _ in lines]

    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda simulation, line: simulation.run(line), simulations, lines))

    assert all(NESTING in result.outcome.text("stderr") for result in results)
    assert sys.getrecursionlimit() == before


def test_a_line_that_is_nested_too_deeply_needs_no_more_lines():
    assert is_complete("echo " + "$(echo " * 101, WEB)


def test_importing_the_simulator_leaves_pythons_limit_alone_and_does_not_load_kubectl():
    program = (
        "import sys; before = sys.getrecursionlimit(); import simulator.simulation; "
        "print(sys.getrecursionlimit() - before, 'simulator.kubectl.main' in sys.modules)"
    )

    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "0 False\n"


ALLOWED = {
    "a pattern that would backtrack for ever": ("printf %050d | tr 0 a | grep -cE '(a+)+b'", "0\n"),
    "a glob that would backtrack for ever": (f"case {'a' * 50} in {'*a' * 20}b) ;; *) echo no;; esac", "no\n"),
    "a loop of 10,000 rounds": ("for i in {1..10000}; do n=$i; done; echo $n", "10000\n"),
    "a loop that makes 200 pods": ("for i in {1..200}; do k run p$i --image=a; done | wc -l", "200\n"),
    "100,000 lines": ("seq 100000 | grep -c 7", "40951\n"),
    "a nesting of 90": ("echo " + "$(echo " * 90 + "deep" + ")" * 90, "deep\n"),
    "many options and operands": ("rm $(seq -s ' -f ' 20000); echo $?", "0\n"),
    "a huge power": ("echo $((2 ** 99999999999))", "0\n"),
}


@pytest.mark.parametrize(("line", "printed"), ALLOWED.values(), ids=ALLOWED)
def test_a_large_but_bounded_line_runs(start, line, printed):
    assert start.fork().run(line).outcome.text("stdout") == printed
