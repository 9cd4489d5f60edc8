import pytest

import infinity


def test_ttk_equals_the_command_lines(command_line):
    result = infinity.ttk(infinity.load("duel"), "weaver", [500, "10m"], 3, targets=["dummy"], seed=4)
    words = [
        "ttk",
        "duel",
        "--characters",
        "weaver",
        "--targets",
        "dummy",
        "--ranges",
        "5m,10m",
        "--matches",
        "3",
        "--seed",
        "4",
    ]
    assert result.to_json() == command_line(*words, "--json")
    assert result.to_csv() == command_line(*words, "--csv", "-")
    assert [row["range"] for row in result.rows] == [500, 1000]


def test_a_misspelt_character_is_refused():
    with pytest.raises(ValueError, match="did you mean 'weaver'"):
        infinity.ttk(infinity.load("duel"), ["waver"])
