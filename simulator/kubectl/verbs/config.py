"""kubectl config."""

from __future__ import annotations

from simulator.kube.spelling import did_you_mean
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command, unsimulated_commands
from simulator.kubectl.command_line.flags import NO_HEADERS, PRINTING, Flag, ignored
from simulator.kubectl.errors import KubectlError, podium_error
from simulator.kubectl.printers.printing import output_format, print_formatted
from simulator.limits import LimitError
from simulator.messages import Caveat, Message
from simulator.shell.kubeconfig import CLUSTER, USER, Context, Kubeconfig
from simulator.shell.tabwriter import table

MAX_CONTEXTS = 100


def config_of(call: Call) -> Kubeconfig:
    return call.invocation.session.kubeconfig


def config_path(call: Call) -> str:
    return call.invocation.session.login.kubeconfig_path


def save(call: Call, contexts: dict[str, Context] | None = None, current: str | None = None) -> None:
    old = config_of(call)
    if len(contexts or ()) > MAX_CONTEXTS:
        raise LimitError(Message("Podium's limit is {most} contexts.", most=MAX_CONTEXTS))
    call.invocation.session.kubeconfig = Kubeconfig(
        old.contexts if contexts is None else contexts, old.current if current is None else current
    )


def arguments(call: Call, *counts: int) -> list[str]:
    if len(call.args) not in counts:
        raise KubectlError(
            f"Unexpected args: [{' '.join(call.args)}]", hint=Message("See {command} --help.", command=call.path)
        )
    return call.args


def view(call: Call) -> None:
    config = config_of(call)
    if call.on("minify"):
        name = call.text("context") or config.current
        if name not in config.contexts:
            raise KubectlError(
                f"cannot locate context {name}" if name else "current-context must exist in order to minify"
            )
        config = Kubeconfig({name: config.contexts[name]}, name)
    if output_format(call) == "name":
        call.say("config/<unknown>")
    elif output_format(call):
        print_formatted(call, config.manifest())
    else:
        call.write(str(config))


def current_context(call: Call) -> None:
    if not config_of(call).current:
        raise KubectlError("current-context is not set")
    call.say(config_of(call).current)


def get_contexts(call: Call) -> None:
    config, output = config_of(call), call.text("output")
    if output not in ("", "name"):
        raise KubectlError(f"--output {output} is not available in {call.path}; resetting to default output format")
    for name in call.args:
        if name not in config.contexts:
            call.fail(KubectlError(f"context {name} not found"))
    rows = [
        ("*" * (name == config.current), name, context.cluster, context.user, context.namespace)
        for name, context in sorted(config.contexts.items())
        if name in call.args or not call.args
    ]
    titles = [] if call.on("no-headers") else [("CURRENT", "NAME", "CLUSTER", "AUTHINFO", "NAMESPACE")]
    call.write(table([row[1:2] for row in rows] if output else [*titles, *rows]))


def use_context(call: Call) -> None:
    (name,), contexts = arguments(call, 1), config_of(call).contexts
    if name not in contexts:
        hint = did_you_mean(name, contexts) or Message(
            "kubectl config get-contexts lists them. Podium has one cluster."
        )
        raise KubectlError(f'no context exists with the name: "{name}"', hint=hint)
    save(call, current=name)
    call.say(f'Switched to context "{name}".')


def set_context(call: Call) -> None:
    config, names = config_of(call), arguments(call, 0, 1)
    if names and call.on("current"):
        raise KubectlError("you cannot specify both a context name and --current")
    if not names and not call.on("current"):
        raise KubectlError("you must specify a non-empty context name or --current")
    if not (name := names[0] if names else config.current):
        raise KubectlError("no current context is set")
    if call.text("cluster") not in ("", CLUSTER) or call.text("user") not in ("", USER):
        raise podium_error(
            Caveat("Podium does not simulate other clusters or users."),
            Message("Write --cluster={cluster} --user={user}.", cluster=CLUSTER, user=USER),
        )
    changes = {field: call.text(field) for field in Context._fields if call.given(field)}
    save(call, {**config.contexts, name: config.contexts.get(name, Context())._replace(**changes)})
    call.say(f'Context "{name}" {"modified" if name in config.contexts else "created"}.')


def rename_context(call: Call) -> None:
    (old, new), config = arguments(call, 2), config_of(call)
    if old not in config.contexts:
        raise KubectlError(f'cannot rename the context "{old}", it\'s not in {config_path(call)}')
    if new in config.contexts:
        raise KubectlError(
            f'cannot rename the context "{old}", the context "{new}" already exists in {config_path(call)}'
        )
    contexts = {new if name == old else name: context for name, context in config.contexts.items()}
    save(call, contexts, new if config.current == old else None)
    call.say(f'Context "{old}" renamed to "{new}".')


def delete_context(call: Call) -> None:
    (name,), config = arguments(call, 1), config_of(call)
    if name not in config.contexts:
        raise KubectlError(f"cannot delete context {name}, not in {config_path(call)}")
    if name == config.current:
        call.warn(
            'warning: this removed your active context, use "kubectl config use-context" to select a different one'
        )
    save(call, {other: context for other, context in config.contexts.items() if other != name})
    call.say(f"deleted context {name} from {config_path(call)}")


CONFIG = Command(
    "config",
    "Show and change the contexts, and with them the current namespace.",
    subcommands=(
        Command(
            "view",
            "Print the kubeconfig.",
            view,
            flags=(Flag("minify", "Only the current context.", "bool"), *PRINTING, *ignored("raw", "flatten", "merge")),
        ),
        Command("current-context", "Print the current context's name.", current_context),
        Command(
            "get-contexts",
            "List the contexts.",
            get_contexts,
            usage="[NAME]",
            flags=(Flag("output", "name prints only the names.", short="o", choices=("name",)), NO_HEADERS),
        ),
        Command("use-context", "Switch to a context.", use_context, usage="NAME", aliases=("use",)),
        Command(
            "set-context",
            "Make or change a context.",
            set_context,
            usage="NAME | --current",
            flags=(
                Flag("current", "Change the current context.", "bool"),
                *(Flag(field, f"The context's {field}.") for field in Context._fields),
            ),
            examples=("config set-context --current --namespace=shop",),
        ),
        Command("rename-context", "Rename a context.", rename_context, usage="OLD NEW"),
        Command("delete-context", "Remove a context.", delete_context, usage="NAME"),
        Command("get-clusters", "List the clusters.", lambda call: call.say(f"NAME\n{CLUSTER}")),
        Command("get-users", "List the users.", lambda call: call.say(f"NAME\n{USER}")),
        *unsimulated_commands("set-cluster", "set-credentials", "delete-cluster", "delete-user", "set", "unset"),
    ),
)
