import pytest

from simulator.limits import WEB
from simulator.messages import Message, translate
from simulator.scenario import ScenarioError, Step
from simulator.shell.outcome import EditRequest
from simulator.shell.splitting import is_complete
from tests.builders import placements, pod, run
from tests.simulator.cluster_views import printed


@pytest.fixture(scope="module")
def start():
    return run(files={"web.yaml": pod(), "notes/a.txt": "a\n"}, objects=[pod("db")])


@pytest.fixture
def simulation(start):
    return start.fork()


SAID = {
    # what was typed: (line, all that is printed)
    "the exam's variables": ("echo $do $now", "--dry-run=client -o yaml --force --grace-period 0\n"),
    "a habit": ("source <(kubectl completion bash); complete -F __start_kubectl k; source ~/.bashrc", ""),
    "the simulated clock": ("sleep 1m 30; date; date +%F", "Thu Jan  1 09:01:30 UTC 2026\n2026-01-01\n"),
    "a timeout": ("timeout 5 sleep 60; echo $?; date +%T", "124\n09:00:05\n"),
    "the kubeconfig": ("grep current ~/.kube/config", "current-context: kubernetes-admin@kubernetes\n"),
    "what a word means": (
        "type k cd; which kubectl",
        "k is aliased to `kubectl'\ncd is a shell builtin\n/usr/bin/kubectl\n",
    ),
    "a long listing": ("ls -l notes", "total 4\n-rw-r--r-- 1 user user 2 Jan  1 09:00 a.txt\n"),
    "columns": ("printf 'a b\\nccc d\\n' | column -t", "a    b\nccc  d\n"),
    "history": ("history", "    1  history\n"),
    "a typo": ("kubctl get pods", "bash: kubctl: command not found\nDid you mean kubectl?\n"),
    "a verb alone": ("get pods", "bash: get: command not found\nDid you mean kubectl get?\n"),
    "spaces around =": ("x = 1", "bash: x: command not found\nTo set a variable, leave out the spaces: x=VALUE.\n"),
    "help stays out of a pipe": ("kubctl 2>&1 | wc -l", "1\n"),
    "a real program": ("kustomize build", "Podium does not simulate kustomize. Type help to see what it has.\n"),
    "a real option": ("grep --null a web.yaml", "grep: Podium does not simulate the option --null.\n"),
    "a real format": ("printf %q a", "bash: printf: Podium does not simulate printf's %q.\n"),
    "a real option of basename": ("basename -s .x a.x", "basename: Podium does not simulate the option -s.\n"),
    "unsetting an item": ("a=(1 2); unset 'a[0]'", "bash: unset: Podium does not simulate arrays with gaps.\n"),
    "declaring an array": (
        "local a=(1)",
        "bash: Podium does not simulate declaring an array. Write NAME=(...) alone.\n",
    ),
    "Windows line ends": ("cat <<EOF\r\na\r\nEOF\r\n", "a\n"),
    "curly quotes that are meant": ("echo '“a” – b'", "“a” – b\n"),
    "exit at home": ("exit", "This is your own machine, so there is nothing to log out of.\n"),
}


@pytest.mark.parametrize(("line", "expected"), SAID.values(), ids=SAID)
def test_prints(simulation, line, expected):
    assert printed(simulation, line) == expected


class Bracketed:
    def gettext(self, message):
        return f"[{message}]"


TRANSLATED = {
    # whose words: (line, all that is printed, with each of Podium's own messages in brackets)
    "a hint after bash's error": ("kubctl", "bash: kubctl: command not found\n[Did you mean kubectl?]\n"),
    "a caveat after a command's name": ("grep --null a", "grep: [Podium does not simulate the option --null.]\n"),
    "a caveat of the language": ("a[3]=x", "bash: [Podium does not simulate arrays with gaps.]\n"),
    "a caveat with advice": ("kustomize", "[Podium does not simulate kustomize. [Type help to see what it has.]]\n"),
    "a pasted prompt": (
        "$ ls",
        "bash: $: command not found\n[The line starts with a pasted prompt. Leave out the $.]\n",
    ),
    "a tool's own error": ("cat none", "cat: none: No such file or directory\n"),
    "what went through a pipe": (
        "kustomize 2>&1 | cat",
        "Podium does not simulate kustomize. Type help to see what it has.\n",
    ),
}


@pytest.mark.parametrize(("line", "expected"), TRANSLATED.values(), ids=TRANSLATED)
def test_only_podiums_own_words_are_translated(simulation, line, expected):
    pieces = simulation.run(line).outcome.printed

    assert "".join(translate(piece.text, Bracketed()) for piece in pieces) == expected


def test_help_is_made_of_messages(simulation):
    texts = [piece.text for piece in simulation.run("help").outcome.printed if piece.text.strip()]

    assert all(isinstance(text, Message) for text in texts)
    assert texts[-1].splitlines()[-1] == "Tab completes verbs, flags, kinds, names and files."


def test_help_lists_only_the_shortcuts_that_are_set(simulation):
    text = printed(simulation, "unset now; help")

    assert "verbs.\n            $do is --dry-run=client -o yaml\nFiles " in text


def test_with_hints_off_only_caveats_are_shown(simulation):
    simulation.run("export PODIUM_HINTS=off")

    assert printed(simulation, "kubctl") == "bash: kubctl: command not found\n"
    assert printed(simulation, "watch -t true").startswith("Podium's watch runs once")


CAUSES = {
    "a prompt": ("$ kubectl get pods", "pasted prompt"),
    "curly quotes": ("k get pods -l “app=db”", "curly quotes"),
    "curly quotes that cause no error": ("k get pod db -o jsonpath=‘{.kind}’", "curly quotes"),
    "a long dash": ("k get pods –o wide", "long dash"),
    "a non-breaking space": ("k\u00a0get pods", "non-breaking"),
    "a zero-width space": ("k get\u200b pods", "invisible"),
    "a full-width colon": ("k taint node node01 a=b：NoSchedule", "full-width"),
    "a space after a backslash": ("k get pods \\ \n-A", "no space follows"),
    "a placeholder": ("k delete pod <pod-name>", "a real name"),
    "the drop-in of older releases": ("ssh node01 cat /etc/systemd/system/kubelet.service.d/a", "systemctl cat"),
    "typing into cat": ("cat > f", "does not simulate typing"),
    "an alias in watch": ("watch k get pods", "k is an alias"),
    "watch": ("watch -n1 kubectl get pods", "runs once"),
    "a node's folder at home": ("cd /etc/kubernetes/manifests", "ssh NODE"),
}


@pytest.mark.parametrize(("line", "cause"), CAUSES.values(), ids=CAUSES)
def test_the_last_line_names_the_cause(simulation, line, cause):
    assert cause in simulation.run(line).outcome.text("stderr").splitlines()[-1]


def test_state_lasts_from_step_to_step_but_not_across_forks(simulation):
    simulation.run("x=1; alias g='k get'; f() { echo f; }; cd notes; false")
    twin = simulation.fork()
    twin.run("x=2; unalias g; unset f; rm a.txt; cd; k config set-context --current --namespace=other")

    assert printed(simulation, "echo $? $x; f; ls; g po -o name") == "1 1\nf\na.txt\npod/db\n"
    assert (simulation.terminal.prompt, twin.terminal.prompt) == ("user@podium:~/notes$ ", "user@podium:~$ ")


def test_each_step_keeps_its_own_files(simulation):
    simulation.run("mkdir empty; echo 1 > /opt/answer; echo b > notes/a.txt; rm web.yaml")

    assert simulation.timeline[1].files == {"notes/a.txt": "b\n", "/opt/answer": "1\n"}
    assert simulation.timeline[0].files["notes/a.txt"] == "a\n"


def test_the_cluster_settles_between_the_commands_of_a_line(simulation):
    assert printed(simulation, "k apply -f web.yaml && k get pod web -o jsonpath={.status.phase}").endswith("Running")


def test_clear(simulation):
    assert simulation.run("clear").outcome.clears_screen


EDITS = {
    "a file": ("vi notes/a.txt", EditRequest("notes/a.txt", "a\n", "notes/a.txt")),
    "a new file elsewhere": ("cd /tmp; nano b", EditRequest("/tmp/b", "", "/tmp/b", "nano")),
    "a file just made": ("echo x > b && vim b", EditRequest("b", "x\n", "b", "vim")),
    "a node's file": ("ssh node01\nvi b", EditRequest("node01:/root/b", "", "node01:/root/b")),
    "a file behind ssh": ("ssh node01 sudo vi /etc/b", EditRequest("node01:/etc/b", "", None)),
    "a line that goes on has no path": ("vi notes/a.txt; echo later", EditRequest("notes/a.txt", "a\n", None)),
}


@pytest.mark.parametrize(("line", "request_"), EDITS.values(), ids=EDITS)
def test_opens_the_editor(simulation, line, request_):
    outcome = simulation.run(line).outcome

    assert (outcome.edit, outcome.printed) == (request_, ())


def test_a_line_goes_on_with_what_was_saved(simulation):
    text = simulation.terminal.files["web.yaml"].replace('"web"', '"api"')

    simulation.run(Step(run="vi new.yaml && k apply -f new.yaml", saved=text))

    assert "api" in placements(simulation)


def test_saving_goes_where_the_name_says_wherever_the_user_is(simulation):
    simulation.run("ssh node01; cd /tmp")
    for path in ("home.txt", "/tmp/here", "node02:/tmp/there"):
        simulation.run(Step(write=path, text=f"{path}\n"))

    assert printed(simulation, "cat here; ssh node02 cat /tmp/there") == "/tmp/here\nnode02:/tmp/there\n"
    assert simulation.terminal.files["home.txt"] == "home.txt\n"


def test_a_file_that_cannot_be_saved(simulation):
    outcome = simulation.run(Step(write="notes", text="")).outcome

    assert (outcome.exit, outcome.text("stderr")) == (1, "error: cannot save notes: Is a directory\n")
    with pytest.raises(ScenarioError, match="a/b: Not a directory"):
        run(files={"a": "", "a/b": ""})


OPEN = (
    "echo 'a",
    'echo "a',
    "echo $(ls",
    "echo `ls",
    "ls |",
    "ls &&",
    "ls \\",
    "cat <<EOF",
    "cat <<EOF\na",
    "if true",
    "{ ls",
)
CLOSED = ("", "ls", "cat <<EOF\na\nEOF", "for i in 1; do ls; done", "ls; fi", "ls >", "# it's")


@pytest.mark.parametrize("text", OPEN + CLOSED)
def test_is_complete(text):
    assert is_complete(text, WEB) == (text in CLOSED)


COMPLETIONS = {
    "a command": ("kube", 0, ["kubectl"]),
    "a verb behind an alias": ("k unc", 2, ["uncordon"]),
    "a name": ("k get pod ", 10, ["db"]),
    "a file for a flag": ("k apply -f w", 11, ["web.yaml"]),
    "a file after =": ("k apply --filename=w", 8, ["--filename=web.yaml"]),
    "a file after a redirect": ("k get pods >w", 12, ["web.yaml"]),
    "after a pipe": ("ls | gr", 5, ["grep"]),
    "in a substitution": ("echo $(k cordon node", 16, ["node01", "node02"]),
    "inside a folder": ("cat ~/notes/", 4, ["~/notes/a.txt"]),
    "only folders for cd": ("cd ", 3, ["notes/"]),
    "a node": ("ssh n", 4, ["node01", "node02"]),
    "a service": ("sudo systemctl restart k", 23, ["kubelet"]),
    "a node's file behind ssh": ("ssh node01 cat /var/lib/kubelet/c", 15, ["/var/lib/kubelet/config.yaml"]),
    "a variable": ("k run a $d", 8, ["$do"]),
    "a field to explain": ("k explain pod.spec.tol", 10, ["pod.spec.tolerations"]),
    "nothing": ("cat none/", 4, []),
}


@pytest.mark.parametrize(("line", "position", "choices"), COMPLETIONS.values(), ids=COMPLETIONS)
def test_complete(start, line, position, choices):
    spent = start.api.budget.spent

    assert start.terminal.complete(line) == (position, tuple(choices))
    assert start.api.budget.spent == spent


def test_recalls_the_line_before(simulation):
    simulation.run("cat notes/a.txt")

    assert printed(simulation, "sudo !!") == "sudo cat notes/a.txt\na\n"
    assert printed(simulation, "echo !$ '!!'") == "echo notes/a.txt '!!'\nnotes/a.txt !!\n"
