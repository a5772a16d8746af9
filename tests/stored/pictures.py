"""Reads what the stage shows at each frame. When the stage's markup changes, this file follows, and no fixture does."""

import json
from html.parser import HTMLParser
from itertools import count
from typing import NamedTuple

VOID_TAGS = {"br", "hr", "img", "input", "wbr"}


class Element(NamedTuple):
    attributes: dict
    children: list

    def walk(self, beat=None):
        """Itself and all inside it, or only what is shown at a beat."""
        if beat is None or str(beat) in self.attributes.get("data-beats", str(beat)).split():
            yield self
            for child in self.children:
                if isinstance(child, Element):
                    yield from child.walk(beat)

    def of_class(self, name, beat=None):
        return [element for element in self.walk(beat) if name in element.attributes.get("class", "").split()]

    @property
    def text(self):
        return "".join(child.text if isinstance(child, Element) else child for child in self.children)


class Tree(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = Element({}, [])
        self.open = [self.root]
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        element = Element(dict(attributes), [])
        self.open[-1].children.append(element)
        if tag not in VOID_TAGS:
            self.open.append(element)

    def handle_endtag(self, tag):
        if tag not in VOID_TAGS:
            self.open.pop()

    def handle_data(self, text):
        self.open[-1].children.append(text)


class Stage:
    """The moment that a page or a fragment opens at."""

    def __init__(self, html):
        self.element = Tree(html.decode()).root.of_class("moment")[0]
        self.script = json.loads(self.element.attributes["data-script"])

    def picture(self, beat=None):
        beat = self.script["opening"] if beat is None else beat
        shown = list(self.element.walk(beat))
        nodes = [item for item in shown if "data-node" in item.attributes and "data-states" in item.attributes]
        return {
            "phase": self.script["cues"][beat]["phase"],
            "headline": self.element.of_class("headline", beat)[0].text,
            "pod": next((item.attributes["data-pod"] for item in shown if "data-subject" in item.attributes), None),
            "verdicts": {node.attributes["data-node"]: node.attributes["data-states"].split()[beat] for node in nodes},
            "pods": {node.attributes["data-node"]: pods for node in nodes if (pods := pods_in(node, beat))},
        }


def pods_in(node, beat):
    return sorted(item.attributes["data-pod"] for item in node.walk(beat) if "data-pod" in item.attributes)


def placements_of(steps):
    return [{f"{pod['namespace']}/{pod['name']}": pod["node"] for pod in step["pods"]} for step in steps]


def stage_at(visitor, ref, frame):
    return Stage(visitor.request(f"/stage/{ref}/moment?frame={frame}"))


def every_picture(visitor, ref, steps):
    """By frame. Asks for moments until one ends at rest."""
    pictures = {}
    for step in range(steps + 1):
        for number in count():
            stage = stage_at(visitor, ref, f"{step}.{number}.0")
            for beat in range(len(stage.script["cues"])):
                pictures[f"{step}.{stage.script['index']}.{beat}"] = stage.picture(beat)
            if stage.script["cues"][-1]["phase"] == "rest":
                break
        pictures[str(step)] = stage_at(visitor, ref, step).picture()
    return pictures
