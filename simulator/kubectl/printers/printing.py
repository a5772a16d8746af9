"""The -o formats that every verb shares."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from simulator.kube.go_format import go_text, quoted, to_json
from simulator.kube.objects import Manifest, as_served
from simulator.kube.spelling import did_you_mean
from simulator.kubectl.call import Call
from simulator.kubectl.errors import KubectlError
from simulator.manifests.writing import to_yaml
from simulator.messages import Message

if TYPE_CHECKING:
    from simulator.kubectl.printers import jsonpath

GO_TEMPLATES = ("go-template", "go-template-file", "template", "templatefile")
JSONPATHS = ("jsonpath", "jsonpath-as-json", "jsonpath-file")
FORMATS = ("json", "name", "yaml", *GO_TEMPLATES, *JSONPATHS)
DRY_RUN_ENDINGS = {"": "", "client": " (dry run)", "server": " (server dry run)"}


def output_format(call: Call) -> str:
    written = call.text("output")
    if written.lower() in ("json", "yaml", "name"):
        return written.lower()
    return written.partition("=")[0] or ("go-template" if call.text("template") else "")


def output_template(call: Call) -> str:
    """What follows the format's name, or the text of the file that it names."""
    text = call.text("output").partition("=")[2] or call.text("template")
    return call.read(text) if text and output_format(call).endswith("file") else text


def check_output(call: Call, more_formats: Iterable[str] = ()) -> None:
    allowed = sorted({*FORMATS, *more_formats})
    name = output_format(call)
    if name and name not in allowed:
        raise KubectlError(
            f'unable to match a printer suitable for the output format "{call.text("output")}", '
            f"allowed formats are: {','.join(allowed)}",
            hint=did_you_mean(name, allowed),
        )
    if name in (*JSONPATHS, *GO_TEMPLATES) and not output_template(call):
        raise KubectlError(
            "template format specified but no template given", hint=Message("Join it on: -o {name}='...'.", name=name)
        )
    if name in JSONPATHS:
        parsed_jsonpath(call, output_template(call))


def parsed_jsonpath(call: Call, template: str) -> jsonpath.JsonPathPrinter:
    from simulator.kubectl.printers import jsonpath

    try:
        return jsonpath.parse(template, call.invocation.meter)
    except jsonpath.JsonPathError as error:
        raise KubectlError(f"error parsing jsonpath {template}, {error}") from error


def as_list(items: list[Manifest]) -> Manifest:
    return {"apiVersion": "v1", "items": items, "kind": "List", "metadata": {"resourceVersion": ""}}


def qualified_name(manifest: Manifest) -> str:
    """Such as deployment.apps/web."""
    group = manifest["apiVersion"].rpartition("/")[0]
    return f"{manifest['kind'].lower()}{'.' * bool(group)}{group}/{manifest['metadata'].get('name') or '<unknown>'}"


def print_formatted(call: Call, value: Manifest) -> None:
    name, value = output_format(call), as_served(value)
    if name == "name":
        call.write("".join(f"{qualified_name(item)}\n" for item in value.get("items", [value])))
    elif name in JSONPATHS:
        print_jsonpath(call, value)
    elif name in GO_TEMPLATES:
        from simulator.kubectl.printers.go_template import render_go_template  # only here, to keep start-up short

        call.write(render_go_template(output_template(call), value, call.invocation.meter))
    else:
        text = to_json(value) if name == "json" else "---\n" * bool(call.printed_objects) + to_yaml(value)
        call.budget.spend(len(text) // (20 if name == "json" else 2))
        call.write(text)
    call.printed_objects += 1


def print_jsonpath(call: Call, value: Manifest) -> None:
    from simulator.kubectl.printers import jsonpath

    text = output_template(call)
    template = parsed_jsonpath(call, text)
    is_strict = call.given("allow-missing-template-keys") and not call.on("allow-missing-template-keys")
    try:
        if output_format(call) == "jsonpath-as-json":
            call.write("".join(to_json(results) for results in template.find(value, allow_missing=not is_strict)))
        else:
            call.write(template.render(value, allow_missing=not is_strict))
    except jsonpath.JsonPathError as error:
        raise KubectlError(
            f"error executing jsonpath {quoted(text)}: Error executing template: {error}. "
            f"Printing more information for debugging the template:\n\ttemplate was:\n\t\t{text}\n"
            f"\tobject given to jsonpath engine was:\n\t\t{go_text(value)[:200]}"
        ) from error


def announce(call: Call, manifest: Manifest, operation: str, *, tells_dry_run: bool = True) -> None:
    """Say what was done to an object, or print the object if -o asks for it."""
    if output_format(call):
        print_formatted(call, manifest)
    else:
        call.say(f"{qualified_name(manifest)} {operation}{DRY_RUN_ENDINGS[call.dry_run] * tells_dry_run}")
