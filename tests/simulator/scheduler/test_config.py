import pytest

from simulator.scheduler.config import load_config
from simulator.scheduler.tuning import with_weights
from simulator.validators import KeyFaultError
from tests.simulator.scheduler.trials import REQUIRED, profile, trial

DEFAULT_WEIGHTS = {
    "TaintToleration": 3,
    "NodeAffinity": 2,
    "NodeResourcesFit": 1,
    "PodTopologySpread": 2,
    "InterPodAffinity": 2,
    "NodeResourcesBalancedAllocation": 1,
    "ImageLocality": 1,
}


def default_profile(config):
    return load_config(config, "1.34")["default-scheduler"]


def named(*names, **weights):
    return [{"name": name} for name in names] + [{"name": name, "weight": weight} for name, weight in weights.items()]


WEIGHTS = {
    "the defaults": ({}, DEFAULT_WEIGHTS),
    "a new weight": ({"score": {"enabled": named(ImageLocality=5)}}, DEFAULT_WEIGHTS | {"ImageLocality": 5}),
    "named without a weight is 1": (
        {"multiPoint": {"enabled": named("TaintToleration")}},
        DEFAULT_WEIGHTS | {"TaintToleration": 1},
    ),
    "all off but one": ({"score": {"disabled": named("*"), "enabled": named(NodeAffinity=4)}}, {"NodeAffinity": 4}),
}


@pytest.mark.parametrize(("plugins", "weights"), WEIGHTS.values(), ids=WEIGHTS)
def test_weights(plugins, weights):
    assert default_profile(profile(plugins)).weights == weights


def test_a_filter_that_is_named_again_runs_first():
    assert default_profile(profile({"filter": {"enabled": named("NodePorts")}})).filters[0] == "NodePorts"


def test_a_null_field_is_absent():
    term = {"matchExpressions": [{"key": "disk", "operator": "Exists", "values": None}]}
    config = profile(NodeAffinity={"addedAffinity": {REQUIRED: {"nodeSelectorTerms": [term]}}}, NodePorts=None)

    assert trial({"n1": {}, "n2": {"labels": {"disk": "ssd"}}}, config=config).feasible == ("n2",)


def fit(**strategy):
    return profile(NodeResourcesFit={"scoringStrategy": strategy})


ERRORS = {
    "scheduler.profile is not a known key. Did you mean profiles?": {"profile": []},
    "scheduler.profiles must be a list": {"profiles": {}},
    "scheduler.percentageOfNodesToScore must be a whole number from 0 to 100": {"percentageOfNodesToScore": 101},
    "scheduler.extenders: Podium does not simulate extenders": {"extenders": [{"urlPrefix": "x"}]},
    "profiles[1] needs the key schedulerName": {"profiles": [{"schedulerName": "a"}, {}]},
    'profiles[1].schedulerName: "a" is already': {"profiles": [{"schedulerName": "a"}] * 2},
    'score.enabled[0].name: "NodeAfinity" is not known. Did you mean "NodeAffinity"?': profile(
        {"score": {"enabled": named("NodeAfinity")}}
    ),
    "score.enabled[0].name: NodePorts is not a score plugin": profile({"score": {"enabled": named("NodePorts")}}),
    "enabled[0].weight must be a whole number": profile({"score": {"enabled": named(NodeAffinity=True)}}),
    "plugins: Podium does not simulate a scheduler without DefaultBinder": profile({"bind": {"disabled": named("*")}}),
    "plugins.preFilter: NodePorts cannot run at filter": profile({"preFilter": {"disabled": named("NodePorts")}}),
    "scoringStrategy.type must be one of LeastAllocated, MostAllocated, RequestedToCapacityRatio, not Packed": fit(
        type="Packed"
    ),
    "requestedToCapacityRatio.shape: needs at least one point": fit(type="RequestedToCapacityRatio"),
    "args.hardPodAffinityWeight must be a whole number from 0 to 100": profile(
        InterPodAffinity={"hardPodAffinityWeight": -1}
    ),
    "args.defaultingType: must be List": profile(PodTopologySpread={"defaultConstraints": [{}]}),
    "matchExpressions[0].values: must be given": profile(
        NodeAffinity={
            "addedAffinity": {REQUIRED: {"nodeSelectorTerms": [{"matchExpressions": [{"key": "a", "operator": "In"}]}]}}
        }
    ),
}


@pytest.mark.parametrize(("message", "config"), ERRORS.items(), ids=ERRORS)
def test_an_error_names_its_field(message, config):
    with pytest.raises(KeyFaultError) as error:
        load_config(config, "1.37")

    assert message in str(error.value)


def test_tuning_changes_only_what_it_is_given():
    config = profile({"score": {"enabled": named(NodeAffinity=7)}})

    tuned = default_profile(
        with_weights(config, "default-scheduler", {"ImageLocality": 0, "TaintToleration": 9}, "MostAllocated")
    )

    assert {"ImageLocality": 0} | tuned.weights == DEFAULT_WEIGHTS | {
        "NodeAffinity": 7,
        "TaintToleration": 9,
        "ImageLocality": 0,
    }
    assert (tuned.strategy, default_profile(config).strategy) == ("MostAllocated", "LeastAllocated")
