from django.test import Client

from playground.scenarios.models import Workspace


def test_only_my_own_scenarios_are_listed(owner):
    assert f"/w/{owner.id}" in owner.client.get("/scenarios").text
    assert f"/w/{owner.id}" not in Client().get("/scenarios").text


def test_rename_changes_the_title_alone(owner):
    before = Workspace.objects.get().scenario

    owner.client.post(f"/w/{owner.id}/rename", {"title": "Für später"})

    after = Workspace.objects.get().scenario
    assert (after.title, after.description, after.steps) == ("Für später", before.description, before.steps)


def test_a_branch_ends_at_its_step_and_leaves_the_original(owner):
    response = owner.client.post(f"/bench/{owner.ref}/copy", {"step": 1})

    branch = Workspace.objects.exclude(id=owner.id).get()
    assert (response.url, branch.title) == (branch.get_absolute_url(), "Pods that prefer SSDs (from step 1)")
    assert (branch.step_count, Workspace.objects.get(id=owner.id).step_count) == (1, 2)


def test_delete(owner):
    owner.client.post(f"/w/{owner.id}/delete")

    assert owner.client.get(f"/w/{owner.id}").status_code == 404


def test_a_title_cannot_shape_the_download_header(owner):
    owner.do("title", title='a"; filename="b.exe')

    assert owner.get("download")["Content-Disposition"] == 'attachment; filename="a-filenamebexe.yaml"'


def test_a_title_of_spaces_is_refused_on_the_list(owner):
    response = owner.client.post(f"/w/{owner.id}/rename", {"title": "  "})

    assert response.status_code == 400
    assert response.context["refusal"] == "Title: It needs more than spaces."
    assert len(response.context["workspaces"]) == 1


def test_deleting_twice_with_one_key_ends_on_the_list(owner):
    answers = [owner.client.post(f"/w/{owner.id}/delete", {"change_key": "a"}) for _ in range(2)]

    assert [answer.status_code for answer in answers] == [302, 302]
