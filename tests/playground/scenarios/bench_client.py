"""Drives the workbench's routes as its script does."""

import json

from django.test import Client

HOME = "example-prefer-ssd"


class Tab:
    def __init__(self, client=None, ref=HOME, revision=0):
        self.client, self.ref, self.revision = client or Client(), ref, revision

    def post(self, action, **fields):
        return self.client.post(f"/bench/{self.ref}/do/{action}", {"revision": self.revision, **fields})

    def do(self, action, **fields):
        response = self.post(action, **fields)
        assert response.status_code == 200, response.text
        state = response.json()
        self.ref, self.revision = state["ref"], state["revision"]
        return state

    def type(self, text, **fields):
        return self.do("type", typed=text, **fields)

    def run(self, *steps):
        return self.do("steps", steps=json.dumps(steps))

    def get(self, path, **query):
        return self.client.get(f"/bench/{self.ref}/{path}", query)

    @property
    def id(self):
        return self.ref.removeprefix("workspace-")
