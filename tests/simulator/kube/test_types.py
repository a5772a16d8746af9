from scripts.write_types import TARGET, source


def test_the_types_follow_the_schema():
    assert TARGET.read_text(encoding="utf-8") == source()
