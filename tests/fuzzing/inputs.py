"""Seeded inputs: texts from a grammar, and damage to texts, bytes, manifests and protobuf messages."""

import json
import re
from functools import cache
from pathlib import Path

import yaml

from simulator.devices.cel import functions as cel
from simulator.kube.schema import reference_to, resolve
from simulator.runtime.programs.software import software_with
from simulator.shell.commands.dispatch import modules_by_command
from simulator.shell.jq import functions as jq
from tests.conformance.generate_manifests import Writer, copied

DEEPEST = 5  # of a grammar's free choices
LONGEST = 300_000
ODD_TOKENS = [*":-#&*!|<>'\"{}[](),?%@\\\t\r\n \ufeff\0é²\ud800", "9" * 30, "-1", "$(", "${", "<<", "---\n", "!!int "]
ODD_SCALARS = [None, True, 0, -1, 3, 1.5, 2**31 - 1, 2**40, 2**63, -(2**63), 1e308, "", "x", "50%", "1Gi", "a/b", "é\n"]
ODD_TIMES = ["0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z", "1969-12-31T23:59:59-23:59", "2026-02-30T00:00:00Z"]
ODD_TEXTS = ["\0", "\ud800", "²", "{x}", "9" * 5000, "[" * 5000, "-1", "9e99", "null", "{}", "[1]", *ODD_TIMES]
ODD_VALUES = [*ODD_SCALARS, *ODD_TEXTS, [], [None], ["x"], [{}], [[]], {}, {"x": "y"}, {"": None}]


@cache
def grammar():
    written = yaml.safe_load(Path(__file__).with_name("grammars.yaml").read_text(encoding="utf-8"))
    rules = {name: re.split(r"\s¦\s|\n", text.strip()) for name, text in written.items()}
    commands = {*modules_by_command(), *software_with("", False, False).commands}
    rules["any command"] = sorted(f"'{name}'" if " " in name else name for name in commands)
    rules["jq call"] = [f"{name}({'; '.join(['«filter»'] * count)})".removesuffix("()") for name, count in jq.FUNCTIONS]
    rules["cel call"] = [
        ("dyn(«term»)" if name[0] == "." else "") + f"{name}({', '.join(['dyn(«term»)'] * count)})"
        for name, overloads in cel.FUNCTIONS.items()
        if re.fullmatch(r"\.?[a-zA-Z]+", name)
        for count in sorted({len(overload.parameters) - (name[0] == ".") for overload in overloads})
    ]
    return rules


class Inputs(Writer):
    def text(self, rule):
        """Most follow the grammar. Some are garbled, and some nest or repeat one of their parts very often."""
        spans = []
        text = self._expanded(rule, 0, 0, spans)
        return self.choice([text] * 5 + [self.garbled(text)] * 2 + [self._swollen(text, spans)])

    def _expanded(self, rule, depth, start, spans):
        choices, text = grammar()[rule][: None if depth < DEEPEST else 3], ""
        for position, piece in enumerate(re.split("[«»]", self.choice(choices).replace("⏎", "\n"))):
            text += self._expanded(piece, depth + 1, start + len(text), spans) if position % 2 else piece
        spans.append((rule, start, start + len(text)))
        return text

    def _swollen(self, text, spans):
        """Where a rule holds itself, what stands around the inner one can be repeated and still follow the grammar."""
        rule, start, end = self.choice(spans)
        inner = [(a, b) for name, a, b in spans if name == rule and start <= a and b <= end and b - a < end - start]
        first, last = self.choice(inner or [(end, end)])
        times = min(self.choice([30, 45, 95, 400, 5000, LONGEST]), LONGEST // (end - start - last + first))
        return text[:start] + text[start:first] * times + text[first:last] + text[last:end] * times + text[end:]

    def garbled(self, text):
        """With a few of its tokens dropped, or swapped for others."""
        tokens = re.findall(r"\w+|\W", text)
        for _ in range(self.randint(1, 3)):
            start = self.randint(0, len(tokens))
            tokens[start : start + self.randint(0, 2)] = self.choices(
                self.choice([tokens or ODD_TOKENS, ODD_TOKENS]), k=self.randint(0, 2)
            )
        return "".join(tokens)

    def garbled_bytes(self, content):
        start = self.randint(0, len(content))
        return content[:start] + self.randbytes(self.randint(0, 2)) + content[start + self.choice([0, 1, 1, 9999]) :]

    def typed(self, schema, depth=0):
        """A value of the right type, which reaches the rules behind decoding."""
        schema = resolve(schema)
        if names := sorted(schema.get("properties", ())):
            chosen = self.sample(names, min(len(names), self.randint(0, 3))) if depth < 4 else []
            chosen += self.choice([[], schema.get("required", [])])
            return {name: self.typed(schema["properties"][name], depth + 1) for name in chosen}
        if "items" in schema:
            return [self.typed(schema["items"], depth + 1)]
        by_type = {
            "integer": [0, -1, 1, 5, 2**31 - 1, 2**62],
            "boolean": [True, False],
            "object": [{}, {"cpu": "1"}],
            "date-time": ["2025-01-01T00:00:00Z", *ODD_TIMES],
        }
        texts = ["", "x", "1", "Always", "True", self.choice(ODD_TEXTS), *schema.get("enum", ())]
        return self.choice(by_type.get(schema.get("format")) or by_type.get(schema.get("type"), texts))

    def damaged(self, value):
        """One field removed, added, repeated, nested, garbled or given an odd value."""
        root = copied(value)
        places = [(root, resolve(reference_to(str(root.get("apiVersion")), str(root.get("kind"))) or {}))]
        for holder, schema in places:
            for key, item in enumerate(holder) if isinstance(holder, list) else holder.items():
                if isinstance(item, dict | list):
                    places.append((item, resolve(schema.get("items") or schema.get("properties", {}).get(key, {}))))
        holder, schema = self.choice(places)
        keys = list(range(len(holder)) if isinstance(holder, list) else holder)
        if isinstance(holder, dict) and "properties" in schema and self.random() < 0.5:
            name = self.choice(sorted(schema["properties"]))
            holder[name] = self.typed(schema["properties"][name])
        elif keys and self.random() < 0.3:
            del holder[self.choice(keys)]
        elif keys:
            key = self.choice(keys)
            holder[key] = self._changed(holder[key])
        return root

    def _changed(self, value):
        text, draw = json.dumps(value), self.random()
        if draw < 0.03 and text.count("[") + text.count("{") < 50:
            levels = self.choice([45, 90, 150])
            return json.loads('{"x":' * levels + text + "}" * levels)
        if draw < 0.3 and isinstance(value, list):
            numbers = range(min(self.choice([2, 2, 5000]), LONGEST // len(text)))
            mark = self.choice(['"name": "', '"key": "', "no name"])
            return [item for number in numbers for item in json.loads(text.replace(mark, f"{mark}n{number}"))]
        if draw < 0.5 and isinstance(value, str):
            return self.choice([self.garbled(value), self.choice(ODD_TEXTS)])
        return copied(self.choice(ODD_VALUES))

    def fill(self, message, depth=0):
        """Sets a few fields of a protobuf message, or of those within it."""
        fields = [*message.DESCRIPTOR.fields, *(field for field, _ in message.ListFields() if field.message_type)]
        for field in self.sample(fields, min(len(fields), self.randint(1, 3))) if depth < 7 else ():
            held = getattr(message, field.name)
            if field.message_type and field.message_type.GetOptions().map_entry:
                entry = held.GetEntryClass()()
                self.fill(entry, depth + 1)
                if entry.DESCRIPTOR.fields[1].message_type:
                    held[entry.key].CopyFrom(entry.value)
                else:
                    held[entry.key] = entry.value
            elif field.message_type:
                self.fill((held[0] if held else held.add()) if field.is_repeated else held, depth + 1)
            elif field.is_repeated:
                held.append(self._scalar(field))
            else:
                setattr(message, field.name, self._scalar(field))

    def _scalar(self, field):
        text = self.choice(["", "x", "1", *ODD_TEXTS]).encode(errors="replace")
        by_type = {
            field.TYPE_STRING: [text.decode()],
            field.TYPE_BYTES: [text, b"\xff", b"NaN"],
            field.TYPE_BOOL: [True, False],
            field.TYPE_DOUBLE: [0.0, 1.5, float("inf")],
            field.TYPE_INT64: [0, 1, -1, 2**37, 2**63 - 1, -(2**63)],
        }
        return self.choice(by_type.get(field.type, [0, 1, -1, 2**31 - 1]))
