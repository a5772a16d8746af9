"""Answers one request of a client. A write is stored as a step before its answer is returned."""

from dataclasses import replace

from django.http import HttpRequest

from playground.core.throttle import throttle
from playground.engine import ask, compute
from playground.kubeapi.clock import follow_wall_clock, is_clock_stopped
from playground.kubeapi.edge import Edge
from playground.kubeapi.resource_versions import DISCARDED, inward
from playground.kubeapi.visits import Answer
from playground.scenarios.models import Workspace
from playground.scenarios.workspaces import append_steps, check_step_count, retry_if_overtaken
from simulator.api.errors import ApiError
from simulator.api.protocol import Request, Response
from simulator.messages import Message
from simulator.rest import calls
from simulator.rest.bodies import MAX_BODY_BYTES
from simulator.rest.replies import EXPIRED, HttpResponse, bookmark, encode, last_words, next_part
from simulator.scenario import Step
from simulator.simulation import Simulation

LARGE_BODY = 100_000
CLOCK_STOPPED = Message(
    "Podium has stopped this cluster's clock, because nothing was changed for a long time. Any change starts it again."
)


def exchange(request: HttpRequest, workspace: Workspace, http: calls.HttpRequest) -> Answer:
    is_costly = LARGE_BODY < len(http.body) <= MAX_BODY_BYTES  # a larger one is refused unread
    call = compute(call_or_refusal, http, heavy=True) if is_costly else call_or_refusal(http)
    if isinstance(call, HttpResponse):
        return Answer(call)
    if step := call.step:
        throttle(request, "step")
        return retry_if_overtaken(lambda: write(workspace, step))
    follow_wall_clock(workspace)
    if call.is_stream:
        return ask(workspace.scenario, first_part, call.request, Edge.of(workspace))
    return ask(workspace.scenario, read, call.request, Edge.of(workspace))


def call_or_refusal(http: calls.HttpRequest) -> calls.Call | HttpResponse:
    try:
        return calls.read_call(http)
    except ApiError as error:
        return encode(error.response())


def write(workspace: Workspace, step: Step) -> Answer:
    """A refused write changes nothing and is not kept, or a drain's retries would fill the history."""
    workspace.refresh_from_db()
    check_step_count(workspace.step_count + 1)
    follow_wall_clock(workspace)
    edge = Edge.of(workspace)
    if step.request and "body" in step.request:
        step = replace(step, request={**step.request, "body": edge.inward_body(step.request["body"])})
    answer = ask(workspace.scenario.then(step), last_response, edge)
    if answer.status_code < 400:
        append_steps(workspace, [step], is_from_client=True)
    return answer


def last_response(simulation: Simulation, edge: Edge) -> Answer:
    """With what Podium assumed in that step, since a user of helm may not be looking at the page."""
    last = simulation.timeline[-1]
    assert last.response
    return Answer(encode(edge.outward(last.response)._replace(notices=(*last.response.notices, *last.notices))))


def response_to(simulation: Simulation, request: Request, edge: Edge) -> Response:
    response = edge.outward(simulation.answer(edge.inward_request(request)), has_timestamps=request.options.timestamps)
    notices = (*response.notices, CLOCK_STOPPED) if is_clock_stopped(simulation) else response.notices
    return response._replace(notices=notices)


def read(simulation: Simulation, request: Request, edge: Edge) -> Answer:
    return Answer(encode(response_to(simulation, request, edge)))


def first_part(simulation: Simulation, request: Request, edge: Edge) -> Answer:
    """As in the real server, an expired watch is accepted and then sent an error."""
    if not request.options.initial_events and inward(request.options.resource_version, edge.base) == DISCARDED:
        return Answer(HttpResponse(200, [("Content-Type", "application/json")], last_words(request, EXPIRED)))
    response = response_to(simulation, request, edge)
    if response.code >= 400 and response.code != 410:
        return Answer(encode(response))
    return part_of(request, response)


def later_part(simulation: Simulation, request: Request, edge: Edge) -> Answer:
    return part_of(request, response_to(simulation, request, edge))


def part_of(request: Request, response: Response) -> Answer:
    head = encode(response._replace(body={} if request.verb == "watch" else ""))
    part, rest = next_part(request, response)
    return Answer(HttpResponse(200, head.headers, part), rest, bookmark(rest, response) if rest else b"")
