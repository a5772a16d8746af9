import pytest

from simulator.explain.failing.diagnosis import why_failing
from simulator.explain.fixes.cures import find_cures
from simulator.explain.fixes.search import find_fixes
from simulator.explain.narration.frames import Frame
from simulator.explain.narration.story import tell
from simulator.explain.pending.diagnosis import waiting, why_pending
from simulator.explain.pending.workloads import pods_wanted
from simulator.kube.objects import Key, with_field
from tests.broken_workloads import BROKEN, DISK, ON_DISK, app, box, init, job, scenario, service, web
from tests.builders import manifest, pod_key, run
from tests.simulator.cluster_views import failing
from tests.simulator.explain.narration.test_story import headlines


def simulated(data):
    return run(*data["steps"], **{key: value for key, value in data.items() if key != "steps"})


@pytest.mark.parametrize("broken", BROKEN.values(), ids=BROKEN)
def test_the_cause_its_proof_and_its_fix(broken):
    simulation = simulated(broken.scenario)

    subject = failing(simulation)[0]
    diagnosis, fixes = why_failing(simulation, subject), find_cures(simulation, subject)

    ailment, excerpt, log, command = diagnosis.evidence[0]
    assert broken.cause in " ".join((diagnosis.headline, *diagnosis.notes))
    assert diagnosis.status == (broken.status or diagnosis.status)
    assert (ailment.stopped_at.name if ailment.stopped_at else "") == broken.stopped_at
    assert broken.proof in f"{excerpt}\n{log}\n{ailment.message}"
    revealed = simulation.fork().run(command).outcome
    assert revealed.exit == 0
    assert (log or "") in revealed.text("stdout")
    assert (fixes[0].title if fixes else "") == broken.fix
    for fix in fixes:
        mended = simulation.fork()
        for step in (*fix.steps, "sleep 1000"):
            mended.run(step)
        assert failing(mended) == [], fix.title


WELL = {
    "running": scenario(web(), service({"app": "web"})),
    "a server on a port of its own choice": scenario(box("httpd -f -p 8080"), service({"app": "web"}, 8080)),
    "an unknown image behind a Service": scenario(web("shop/api"), service({"app": "web"}, 8080)),
    "a stand-in for a server": scenario(box("sleep 9999"), service({"app": "web"})),
    "completed": scenario(box("true", {"restartPolicy": "Never"})),
    "initialised": scenario(app(spec=init("sleep 5"))),
    "given a new image in place": scenario(app(), steps=["k set image pod/app main=nginx:1.26", "sleep 40"]),
    "a Job that has completed": scenario(job("true")),
    "of version 1": {**scenario(app("nginx:1.277"), service({"app": "none"})), "version": 1},
}


@pytest.mark.parametrize("data", WELL.values(), ids=WELL)
def test_nothing_is_said_to_be_wrong_with_what_is_well(data):
    simulation = simulated(data)

    assert failing(simulation) == []
    assert tell(simulation, Frame(len(data["steps"]))).beat.rest.unwell == ()


def test_a_pod_that_only_needs_time_is_starting():
    probe = {"tcpSocket": {"port": 80}, "initialDelaySeconds": 20}
    simulation = simulated(scenario(app(readinessProbe=probe), steps=["sleep 30"]))

    assert headlines(simulation, 1)[-1].endswith("`app` is still starting.")
    assert headlines(simulation, 2) == ["`app` becomes ready."]


def test_a_closed_port_is_told_only_in_the_steps_that_have_it():
    simulation = simulated(scenario(web(), service({"app": "web"}, 8080), steps=["kubectl delete service shop"]))

    assert headlines(simulation, 1)[-1].endswith("The Service `shop` refuses connections.")
    assert "refuses" not in headlines(simulation, 2)[-1]


def test_a_service_without_endpoints_is_told_among_many_that_work():
    working = [with_field(service({"app": "web"}), ("metadata", "name"), f"api-{number}") for number in range(40)]
    simulation = simulated(scenario(web(), *working, service({"app": "wbe"})))

    assert headlines(simulation, 1)[-1].endswith("The Service `shop` has no endpoints.")


def test_a_job_that_pauses_after_a_crash_is_explained_by_its_pod():
    simulation = simulated(scenario(with_field(job("exit 3"), ("spec", "backoffLimit"), 6)))

    assert waiting(simulation) == []
    assert "the code 3" in why_failing(simulation, failing(simulation)[0]).headline


def test_a_job_that_pauses_after_its_pod_was_deleted_says_so():
    patient = with_field(job("sleep 1d"), ("spec", "backoffLimit"), 6)
    simulation = simulated(scenario(patient, steps=["kubectl delete pods --all --force"]))

    assert "pauses before it makes the next" in why_pending(simulation, *waiting(simulation)).causes[0]


def test_each_crash_is_told_and_the_last_frame_says_what_is_wrong():
    simulation = simulated(scenario(box("sleep 5; exit 3"), steps=["sleep 15"]))

    assert headlines(simulation, 2) == [
        "The container `main` exits with code 3 in the pod `app`.",
        "After 1 restart, the container `main` exits with code 3 in the pod `app`. "
        "`app` is not running: CrashLoopBackOff.",
    ]


def test_a_pod_that_finishes_in_the_step_that_places_it_is_said_to():
    simulation = simulated(scenario(box("true", {"restartPolicy": "Never"}), steps=[]))

    assert headlines(simulation, 1)[-1].endswith("`app` has completed.")


def test_a_deleted_pod_is_not_said_to_fail():
    simulation = simulated(scenario(box("sleep 9999"), steps=["k delete pod app"]))

    assert [text.partition(" from ")[0] for text in headlines(simulation, 2)] == ["`app` is deleted"]


def test_a_pod_on_a_silent_node_is_not_said_to_run():
    steps = ["ssh node01 systemctl stop kubelet", "sleep 60", "k get pods"]
    simulation = simulated(scenario(app(spec={"nodeName": "node01"}), steps=steps))

    assert headlines(simulation, 4) == ["This step changes no object in the cluster. node01 is NotReady."]


def test_a_service_points_to_the_pod_that_is_not_ready():
    simulation = simulated(scenario(app("nginx:1.277"), service({"app": "web"})))

    [evidence] = why_failing(simulation, Key("Service", "default", "shop")).evidence

    assert evidence.ailment.see_also == pod_key("app")


def test_a_fix_for_a_pending_pod_does_not_promise_that_it_runs():
    simulation = simulated(scenario(app("nginx:1.277", {"nodeSelector": {"disk": "ssd"}})))

    assert "not ready" in find_fixes(simulation, *waiting(simulation))[0].outcome


SHORT = {
    "a pod": box("true", {"restartPolicy": "Never", "nodeSelector": {"disk": "ssd"}}),
    "a Job": with_field(job("true"), ("spec", "template", "spec", "nodeSelector"), {"disk": "ssd"}),
    "a refused Job": with_field(job("true"), ("spec", "template", "spec", "serviceAccountName"), "ci"),
}


@pytest.mark.parametrize("workload", SHORT.values(), ids=SHORT)
def test_what_would_complete_at_once_gets_a_fix_while_it_waits(workload):
    simulation = simulated(scenario(workload))

    assert find_fixes(simulation, *waiting(simulation))[0].outcome.startswith("The pod then runs on node0")


PROVISIONERS = {
    "kubernetes.io/no-provisoner": "Kubernetes has none of that name",
    "ebs.csi.aws.con": "Did you mean ebs.csi.aws.com?",
}


@pytest.mark.parametrize("mode", ["Immediate", "WaitForFirstConsumer"])
@pytest.mark.parametrize(("provisioner", "words"), PROVISIONERS.items())
def test_a_pod_whose_claim_waits_for_a_misspelt_provisioner_is_told_so(provisioner, words, mode):
    storage_class = manifest("StorageClass", "disk", provisioner=provisioner, volumeBindingMode=mode)
    nodes = [{"name": "controlplane", "role": "control-plane"}, {"name": "node01"}]
    simulation = simulated(scenario(storage_class, DISK[1], app(spec=ON_DISK), cluster="kubeadm", nodes=nodes))

    assert words in " ".join(why_pending(simulation, pod_key("app")).causes)


ENFORCING = "k label ns default pod-security.kubernetes.io/enforce=restricted"
REFUSED = {
    "a missing account": (
        'k patch deploy web -p \'{"spec":{"template":{"spec":{"serviceAccountName":"ci"}}}}\'',
        "create the ServiceAccount ci",
    ),
    "Pod Security": (f"{ENFORCING}; k scale deploy web --replicas=3", "restrict its containers' privileges"),
}


@pytest.mark.parametrize(("step", "title"), REFUSED.values(), ids=REFUSED)
def test_a_workload_whose_pods_are_refused_gets_a_fix(step, title):
    simulation = simulated(scenario(web("busybox:1.36", command=["sleep", "9999"]), steps=[step]))

    assert find_fixes(simulation, *waiting(simulation))[0].title == title


def test_the_command_for_a_refused_workload_shows_the_refusal():
    simulation = simulated(scenario(web(spec={"serviceAccountName": "ci"})))

    command = why_pending(simulation, *waiting(simulation)).causes[-1].split("`")[1]

    assert 'serviceaccount "ci" not found' in simulation.run(command).outcome.text("stdout")


def test_a_rollout_whose_new_pod_only_needs_time_has_not_stalled_and_needs_no_fix():
    slow = web(readinessProbe={"httpGet": {"port": 80}, "initialDelaySeconds": 30})
    simulation = simulated(scenario(slow, steps=["sleep 60", "k set image deploy/web main=nginx:1.28"]))

    [subject] = failing(simulation)

    assert why_failing(simulation, subject).notes == ()
    assert find_cures(simulation, subject) == []


def test_a_new_image_is_not_told_as_an_exit():
    simulation = simulated(scenario(app(), steps=["k set image pod/app main=nginx:1.28"]))

    assert headlines(simulation, 2) == ["The container `main` of `app` restarts with its new image."]


@pytest.mark.parametrize("spec", [{}, {"nodeName": "node01"}])
def test_a_node_without_its_runtime_is_mended_by_starting_that(spec):
    steps = ["ssh node01 systemctl stop containerd", "k apply -f app"]
    simulation = run(*steps, version=2, nodes=["node01"], files={"app": app(spec=spec)})

    assert find_fixes(simulation, pod_key("app"))[0].title == "start containerd on node01"


def test_a_job_with_another_manager_says_who_has_it():
    simulation = simulated(scenario(job("true", managedBy="example.com/queue"), steps=[]))

    assert "`example.com/queue`" in why_pending(simulation, waiting(simulation)[0]).causes[0]


def test_a_work_queue_lacks_no_pod_after_its_first_success():
    workers = job("trap 'exit 0' TERM; while true; do sleep 1; done", parallelism=3, podReplacementPolicy="Failed")
    simulation = simulated(scenario(workers, steps=["k delete $(k get pods -o name | head -1)"]))
    started = simulation.api.get(Key("Job", "default", "batch"))

    assert started["status"]["succeeded"] == 1
    assert pods_wanted(started) == 0
