"""vi, vim and nano, which all open the page's editor."""

from __future__ import annotations

import posixpath

from simulator.messages import Message
from simulator.shell.commands.input_files import hint_at_nodes
from simulator.shell.invocation import CommandError, CommandFunction, EditorOpened, Invocation
from simulator.shell.outcome import EditRequest
from simulator.shell.session import OWN_HOME


def edit(call: Invocation) -> int:
    paths = [word for word in call.args if not word.startswith(("-", "+"))]
    if not paths:
        raise CommandError(
            Message("Podium's editor needs a file's name, as in {editor} pod.yaml.", editor=call.program)
        )
    files, node = call.files, call.session.login.node
    path = files.absolute(paths[0])
    if not files.is_dir(posixpath.dirname(path)):
        call.complain(f"{posixpath.dirname(paths[0])}: No such file or directory")
        hint_at_nodes(call, path)
        return 1
    text = files.read(paths[0]) if files.exists(path) else ""
    name = f"{node}:{path}" if node else path.removeprefix(f"{OWN_HOME}/")
    if call.shell.is_last_command and call.shell.saved is None:
        raise EditorOpened(EditRequest(name, text, name, call.program))
    files.write(path, call.edit(EditRequest(name, text, editor=call.program)))
    return 0


COMMANDS: dict[str, CommandFunction] = dict.fromkeys(("vi", "vim", "nano"), edit)
