"""--raw: one request to a path of the API, with the reply printed as it comes."""

from __future__ import annotations

from simulator.kubectl.call import Call
from simulator.kubectl.command_line.flags import Flag
from simulator.kubectl.errors import KubectlError
from simulator.messages import Caveat

RAW = Flag("raw", "Send the request to this path of the API, and print the reply.")


def send_raw(call: Call, method: str) -> None:
    from simulator.rest.calls import HttpRequest, read_call
    from simulator.rest.replies import encode, next_part

    path, files = call.text("raw"), call.many("filename")
    if not path.startswith("/"):
        raise call.usage_error(f'--raw must be a valid URL path: parse "{path}": invalid URI for request')
    if call.args:
        raise KubectlError("arguments may not be passed when --raw is specified")
    if call.text("output"):
        raise call.usage_error("--raw and --output are mutually exclusive")
    if len(files) > 1 or (method in ("POST", "PUT") and not files):
        raise call.usage_error("--raw can only use a single local file or stdin")
    body = "".join(map(call.read, files)).encode(errors="replace")
    call.budget.spend(len(body))
    asked = read_call(HttpRequest(method, path, {"user-agent": "kubectl"}, body))
    response = call.client.send(asked.request)
    call.accept(response)
    content = next_part(asked.request, response)[0] if asked.is_stream else encode(response).body
    call.write(content.decode(errors="replace"))
    if asked.is_stream:
        call.invocation.hint(Caveat("Podium ended the stream: with --raw it shows only what is there now."))
