import json

import numpy as np
import pytest

import infinity

WEAK = {"characters.weaver.health": 9}


def test_test_and_diagnose_equal_the_command_lines(command_line):
    duel = infinity.load("duel")
    tested = infinity.test(duel, 3)
    assert str(tested) == command_line("test", "duel", "--matches", "3")
    assert tested.to_junit() == command_line("test", "duel", "--matches", "3", "--junit", "-")
    diagnosis = infinity.diagnose(duel, 3, fail_on="none")
    words = "diagnose", "duel", "--matches", "3", "--fail-on", "none", "--json"
    assert diagnosis.to_json() == command_line(*words)
    assert len(infinity.diagnose(duel, 3, fail_on=["all"]).faults) > len(diagnosis.faults) == 0


def test_a_failed_expectation_has_its_seed():
    result = infinity.test(infinity.load("duel", {"expect": [{"never": {"event": "kill"}}]}), 2, seed=5)
    assert (result.passed, result.failed, result.failures[0]["seed"]) == (0, 1, 5)
    with pytest.raises(ValueError, match="nothing to test"):
        infinity.test(infinity.load("duel", {"expect": []}))


def test_why_equals_the_command_line(command_line):
    duel = infinity.load("duel")
    words = "why", "duel", "--who", "red1"
    assert str(infinity.why(duel, "red1", at=1.5)) == command_line(*words, "--tick", "90")
    assert str(infinity.why(duel, "red1", over=(2, None))) == command_line(*words, "--over", "2:")
    with pytest.raises(ValueError, match="unknown combatant"):
        infinity.why(duel, "nobody", tick=0)
    with pytest.raises(ValueError, match="say when"):
        infinity.why(duel, "red1")


def test_diff_names_the_first_difference():
    duel = infinity.load("duel")
    assert infinity.diff(duel, duel, 2).same
    changed = infinity.diff(duel, duel.with_overrides(WEAK), 2)
    assert (changed.first_difference["field"], changed.first_difference["b"]) == ("health", "9")
    assert "--set characters.weaver.health=9" in changed.to_markdown()


def test_probe_finds_the_floor_and_a_straight_route():
    level = infinity.parse("teams: {a: {members: [dummy]}}")
    hit, route = infinity.probe(level, rays=[[(0, 0, 500), (0, 0, -500)]], paths=[[(0, 0, 0), (300, 400, 0)]])
    assert (hit["distance"], hit["normal"]) == (500, [0, 0, 1])
    assert route["length"] == pytest.approx(500, abs=1)
    with pytest.raises(ValueError, match="shape"):
        infinity.probe(level, rays=[(0, 0, 0), (1, 1, 1)])


def test_a_recording_is_read_replayed_and_explained(command_line, tmp_path):
    file = tmp_path / "duel.rec"
    log = command_line("run", "duel", "--record", file, "--events", "-")
    recording = infinity.Recording(file)
    duel = infinity.load("duel")
    played = infinity.run(duel)
    assert recording.result.hash == played.hash
    assert recording.events() == [json.loads(line) for line in log.splitlines()]
    assert recording.positions().shape == (played.ticks + 1, len(recording.names), 3)
    np.testing.assert_allclose(recording.positions()[-1], played.combatants["at"], atol=0.051)
    assert infinity.replay(recording).summary["verified"]
    assert infinity.diff(recording, recording).same
    assert infinity.why(recording, "red1", tick=9).summary == infinity.why(duel, "red1", tick=9).summary
    with pytest.raises(ValueError, match="cannot read"):
        infinity.Recording(tmp_path / "absent.rec")
