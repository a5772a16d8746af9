import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.kube.quantity import QuantityError, amount_of, exact_text, parse_quantity, readable_text

SPELLINGS = {
    "0.5": "500m",
    "1.5Gi": "1536Mi",
    "1024Mi": "1Gi",
    "1000": "1k",
    "2000m": "2",
    "129e6": "129e6",
    "0.5Ki": "512",
    "0.0000000001": "1n",
    "-1.5": "-1500m",
    "0Gi": "0",
    "7931588Ki": "7931588Ki",
}


@pytest.mark.parametrize(("typed", "stored"), SPELLINGS.items())
def test_the_stored_spelling(typed, stored):
    assert str(parse_quantity(typed)) == stored


@pytest.mark.parametrize(
    ("typed", "words"),
    [("1GB", "regular expression"), ("", "regular expression"), ("1K", "suffix"), ("1e999999999", "Podium's limit")],
)
def test_refusals(typed, words):
    with pytest.raises(QuantityError, match=words):
        parse_quantity(typed)


@pytest.mark.parametrize("start", ["", "0."])
def test_a_million_digits_with_a_wrong_suffix_are_refused(start):
    with pytest.raises(QuantityError, match="regular expression"):
        parse_quantity(start + "9" * 1_000_000 + "x")


def test_amounts_round_up():
    assert (amount_of("cpu", "0.0001"), amount_of("memory", "512m")) == (1, 1)


def test_amounts_for_people():
    texts = [readable_text(*pair) for pair in (("cpu", 500), ("cpu", 3500), ("memory", 7931588 * 1024), ("pods", 3))]

    assert texts == ["500m", "3.5", "7.56Gi", "3"]


@settings(derandomize=True, max_examples=200)
@given(st.sampled_from(["cpu", "memory", "example.com/gpu"]), st.integers(0, 2**60))
def test_exact_text_loses_nothing(resource, amount):
    assert amount_of(resource, exact_text(resource, amount)) == amount


@settings(derandomize=True, max_examples=300)
@given(st.text("0123456789.+-eEinumkKMGTP ", max_size=12))
def test_any_text_is_refused_or_keeps_its_value(text):
    try:
        quantity = parse_quantity(text)
    except QuantityError:
        return
    assert parse_quantity(str(quantity)).amount == quantity.amount
