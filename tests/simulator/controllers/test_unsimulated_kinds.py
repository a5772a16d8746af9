import pytest

from tests.builders import run

LINES = {
    "CronJobs": "kubectl create cronjob tidy --image=busybox --schedule='* * * * *'",
    "autoscaling": "kubectl create deployment web --image=nginx; kubectl autoscale deployment web --max=3",
    "containers that exit": "kubectl create job once --image=busybox",
}


@pytest.mark.parametrize("what", LINES)
def test_what_is_not_run_says_so(what):
    assert f"Podium does not simulate {what}" in " ".join(run(LINES[what]).timeline[-1].notices)
