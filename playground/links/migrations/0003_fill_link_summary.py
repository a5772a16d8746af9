import json
from typing import Any

from django.db import migrations

LONGEST_COMMAND = 120


def command_of(step: Any) -> str:
    if isinstance(step, str):
        return step
    if "write" in step:
        return f"# save {step['write']}"
    return f"# node {step['node']['name']}" if "node" in step else str(step["run"])


def fill(apps: Any, schema_editor: Any) -> None:
    links = apps.get_model("links", "Link").objects
    for link_id in list(links.values_list("id", flat=True)):  # one at a time, since a link may be large
        packed = links.values_list("packed", flat=True).get(id=link_id)
        if steps := json.loads(packed[packed.index("{") :]).get("steps"):
            line = command_of(steps[-1]).partition("\n")[0][:LONGEST_COMMAND]
            links.filter(id=link_id).update(step_count=len(steps), last_command="".join(filter(str.isprintable, line)))


class Migration(migrations.Migration):
    dependencies = [("links", "0002_link_summary")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
