"""A small prepared class. `web` fits only on `big`; `twin` ties between the two small nodes; `huge` stays Pending."""

import json

SECRET = "tell-nobody"
HOSTILE = '<img src=x onerror="alert(1)">'


def pod(name, cpu, **spec):
    container = {"name": name, "image": "nginx", "resources": {"requests": {"cpu": cpu}}}
    return json.dumps(
        {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": {"containers": [container], **spec}}
    )


DEMO = {
    "title": "A demo",
    "description": "Where does **web** go?",
    "nodes": [{"name": "big", "cpu": 4}, {"name": "small-1", "cpu": 1}, {"name": "small-2", "cpu": 1}],
    "files": {"web.yaml": pod("web", 4), "twin.yaml": pod("twin", "500m"), "huge.yaml": pod("huge", 9)},
    "steps": [
        {
            "run": "kubectl apply -f web.yaml && kubectl get pods -o wide | tee where",
            "caption": "One pod",
            "notes": SECRET,
        },
        {"run": "kubectl apply -f twin.yaml # upcoming", "notes": "Now a tie"},
        "kubectl apply -f huge.yaml",
    ],
}


def upload(client, scenario=DEMO):
    """The API's answer."""
    response = client.post("/api/scenarios", json.dumps(scenario), content_type="application/yaml")
    assert response.status_code == 201, response.content
    return response.json()
