"""Shows what a process in a container prints, and lets the user type into its shell."""

from __future__ import annotations

from collections.abc import Callable

from simulator.api.protocol import Stream
from simulator.messages import Caveat, Message
from simulator.shell.commands.time import Deadline
from simulator.shell.host import Host
from simulator.shell.invocation import Invocation, Shell
from simulator.shell.session import Attachment
from simulator.shell.streams import NO_TYPING, Keyboard, Streams

PATIENCE_SECONDS = 15 * 60
INTERRUPTED = 130


def wait_while(host: Host, is_busy: Callable[[], bool], is_over: Callable[[], bool]) -> None:
    """Under `timeout` it waits as a real command would. Otherwise it waits only for what can end."""
    if isinstance(host, Deadline):
        host.wait(host.end - host.clock.now + 1, is_over)
    else:
        host.wait(PATIENCE_SECONDS, lambda: is_over() or not is_busy())


def show(stream: Stream, streams: Streams) -> None:
    for name, text in stream.read():
        (streams.stdout if name == "stdout" else streams.stderr).write(text)


def follow(host: Host, stream: Stream, streams: Streams) -> None:
    """Until it ends or awaits input, or Podium gives up."""

    def is_over() -> bool:
        show(stream, streams)
        state = stream.state()
        return state.status is not None or state.awaits_input

    wait_while(host, lambda: stream.state().may_end, is_over)


def say_stopped(streams: Streams) -> None:
    if streams.stderr.is_screen:
        streams.stderr.write_line(
            Caveat("Podium stopped this command, which would go on running. Start it with timeout 30 to watch longer.")
        )


def converse(call: Invocation, stream: Stream, *, sends_input: bool, afterwards: tuple[str, ...] = ()) -> int | None:
    """Its exit status. None if it is a shell, which stays open for the lines that follow and then runs `afterwards`."""
    is_typed = sends_input and isinstance(call.stdin, Keyboard)
    try:
        if sends_input and not is_typed:
            call.host.wait(PATIENCE_SECONDS, lambda: not stream.state().may_end)
            stream.write(call.stdin.read(), is_last=True)
        follow(call.host, stream, call.streams)
        state = stream.state()
        if is_typed and state.prompt is not None:
            call.session.attached = Attachment(stream.id, state.prompt, afterwards)
            return None
        if state.awaits_input:
            call.hint(NO_TYPING)
        elif state.status is None:
            say_stopped(call.streams)
        return INTERRUPTED if state.status is None else state.status
    finally:
        if not call.session.attached or call.session.attached.process != stream.id:
            stream.close()


def type_into(shell: Shell, attached: Attachment, line: str, streams: Streams) -> int:
    stream = shell.host.runtime.streaming.stream(attached.process)
    if was_open := stream.state().status is None:
        stream.write(line)
        follow(shell.host, stream, streams)
    if stream.state().status is None and stream.state().prompt is None:
        say_stopped(streams)
        stream.interrupt()
    state = stream.state()
    if state.prompt is not None:
        shell.session.attached = attached._replace(prompt=state.prompt)
        return state.last_status
    stream.close()
    shell.session.attached = None
    if state.status and not attached.afterwards:
        streams.stderr.write(f"command terminated with exit code {state.status}\n")
    if not was_open:
        streams.stderr.write_line(Message("The container has ended, so you are back on your own machine."))
    if attached.afterwards:
        shell.call(Invocation(attached.afterwards[0], attached.afterwards[1:], *streams, shell))
    return state.status or 0
