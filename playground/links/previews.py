"""What a chat shows under a link."""

import html

import nh3
from django.template.defaultfilters import pluralize
from django.utils.text import Truncator

from playground.core.markdown import render_markdown
from simulator.scenario import Scenario

LONGEST = 200


def describe(scenario: Scenario) -> str:
    words = html.unescape(nh3.clean(render_markdown(scenario.description), tags=set())).split()
    if words:
        return Truncator(" ".join(words)).chars(LONGEST)
    nodes = len(scenario.nodes)
    cluster = f"a cluster of {nodes} node{pluralize(nodes)}" if nodes else "this cluster"
    return f"Watch the Kubernetes {scenario.kubernetes} scheduler decide in {cluster}, one rule at a time."
