from dataclasses import replace

import pytest

from simulator.explain.narration.happenings import happenings_of
from simulator.limits import WEB
from tests.builders import manifest, run
from tests.simulator.cluster_views import output

NINE_O_CLOCK = 29454300  # in minutes since 1970


def ticking(command="true", limits=WEB, version=2, **spec):
    container = {"name": "main", "image": "busybox:1.36", "command": ["sh", "-c", command]}
    template = {
        "spec": {"backoffLimit": 0, "template": {"spec": {"restartPolicy": "Never", "containers": [container]}}}
    }
    cron_job = manifest("CronJob", "tick", spec={"schedule": "* * * * *", "jobTemplate": template, **spec})
    return run(version=version, objects=[cron_job], limits=limits)


def minutes_of_jobs(simulation):
    names = (job["metadata"]["name"] for job in simulation.api.store.all("Job"))
    return [int(name.removeprefix("tick-")) - NINE_O_CLOCK for name in names]


AFTER_FIVE_MINUTES = {
    # rule: (command, spec, the minutes of the Jobs that are left)
    "three successes are kept": ("true", {}, [3, 4, 5]),
    "one failure is kept": ("false", {}, [5]),
    "none may be kept": ("true", {"successfulJobsHistoryLimit": 0}, []),
    "Allow lets them overlap": ("sleep 3600", {}, [1, 2, 3, 4, 5]),
    "Forbid waits": ("sleep 3600", {"concurrencyPolicy": "Forbid"}, [1]),
    "Forbid starts the latest that it missed": ("sleep 150", {"concurrencyPolicy": "Forbid"}, [1, 3]),
    "unless that is too late": ("sleep 150", {"concurrencyPolicy": "Forbid", "startingDeadlineSeconds": 10}, [1, 4]),
    "Replace deletes the running one": ("sleep 3600", {"concurrencyPolicy": "Replace"}, [5]),
    "a suspended one starts none": ("true", {"suspend": True}, []),
    "a time zone moves the hour": ("true", {"schedule": "2 18 * * *", "timeZone": "Asia/Tokyo"}, [2]),
}


@pytest.mark.parametrize(("command", "spec", "minutes"), AFTER_FIVE_MINUTES.values(), ids=AFTER_FIVE_MINUTES)
def test_jobs_after_five_minutes(command, spec, minutes):
    simulation = ticking(command, **spec)
    simulation.run("sleep 320")

    assert minutes_of_jobs(simulation) == minutes


def test_resuming_after_a_long_pause_starts_one_job_and_warns():
    simulation = ticking(suspend=True)
    simulation.run("sleep 300d")
    simulation.run("""kubectl patch cronjob tick -p '{"spec":{"suspend":false}}'""")

    assert minutes_of_jobs(simulation) == [300 * 24 * 60]
    assert "too many missed start times" in output(simulation, "kubectl describe cronjob tick")


def test_describe_names_the_running_job():
    simulation = ticking("sleep 3600")
    simulation.run("sleep 70")

    lines = [" ".join(line.split()) for line in output(simulation, "kubectl describe cronjob tick").splitlines()]
    assert "Last Schedule Time: Thu, 01 Jan 2026 09:01:00 +0000" in lines
    assert "Active Jobs: tick-29454301" in lines


def test_too_many_runs_are_refused_and_the_cluster_goes_on():
    simulation = ticking(limits=replace(WEB, cron_runs=5))

    assert "limit is 5 runs of CronJobs in one step" in output(simulation, "sleep 364d")
    simulation.run("sleep 250")
    assert minutes_of_jobs(simulation) == [2, 3, 4]


def test_version_1_starts_no_job():
    simulation = ticking(version=1)
    simulation.run("sleep 320")

    assert minutes_of_jobs(simulation) == []


def test_the_story_tells_the_run_and_its_end():
    simulation = ticking()
    simulation.run("sleep 70")

    assert [item.summary.one for item in happenings_of(simulation, 1) if item.subject.kind != "Pod"] == [
        "CronJob `tick` is due, and starts Job `tick-29454301`.",
        "Job `tick-29454301` is complete: 1 pod succeeded.",
    ]
