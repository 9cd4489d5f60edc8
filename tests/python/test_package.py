import csv
import io
import json
import os
import pickle
import signal
import threading

import numpy as np
import pytest

import infinity

HOSTED = """
match: {mode: endless}
characters: {gunner: {actions: {fire: {kind: hitscan, damage: 40, cooldown: 0.5}}}}
teams:
  red: {members: [{character: gunner, name: 아이언맨, at: [0, 0, 0], control: host}]}
  blue: {members: [{character: dummy, name: post, at: [1000, 0, 0]}]}
"""


def test_a_match_equals_the_command_lines(command_line):
    expected = json.loads(command_line("run", "showdown", "--seed", "7", "--json"))
    result = infinity.run(infinity.load("showdown"), seed=7)
    assert (result.hash, result.winner, result.ticks) == (
        expected["hash"],
        expected["winner"],
        expected["ticks"],
    )
    assert result.combatants["at"].tolist() == [entry["at"] for entry in expected["combatants"]]


def test_stepping_gives_the_command_lines_events(command_line):
    match = infinity.Match(infinity.load("duel"))
    events = []
    while not match.over:
        events += match.step(50)
    assert events == [json.loads(line) for line in command_line("run", "duel", "--events", "-").splitlines()]
    assert np.array_equal(match.positions(), match.result().combatants["at"])


def test_a_player_shoots_and_the_roster_changes():
    match = infinity.Match(infinity.parse(HOSTED))
    match.set_intent("아이언맨", aim=(1000, 0, -60), press="fire")
    assert [event["amount"] for event in match.step() if event["event"] == "damage"] == [40]
    match.remove("post")
    match.add("other", "grunt", "blue", (0, 900, 0))
    match.step()
    assert match.result().combatants["name"].tolist() == ["other", "아이언맨"]
    assert match.result().reason is None


def test_a_snapshot_rolls_back():
    match = infinity.Match(infinity.load("duel"))
    match.step(200)
    snapshot = match.save()
    ending = match.run()
    match.restore(snapshot)
    assert match.ticks == 200
    assert match.run() == ending
    with pytest.raises(ValueError, match="scenario"):
        infinity.Match(infinity.load("cover")).restore(snapshot)


def test_a_batch_equals_the_command_lines(command_line):
    result = infinity.batch(
        infinity.load("duel", {"characters.weaver.health": 250}), 40, seed=5, swap_sides=True
    )
    words = [
        "batch",
        "duel",
        "--set",
        "characters.weaver.health=250",
        "--matches",
        "40",
        "--seed",
        "5",
        "--swap-sides",
    ]
    assert result.to_json() == command_line(*words, "--json")
    assert result.to_csv() == command_line(*words, "--out", "-")

    rows = list(csv.DictReader(io.StringIO(result.to_csv())))
    for name, read in [
        ("seed", int),
        ("ticks", int),
        ("winner", str),
        ("reason", str),
        ("hash", lambda h: int(h, 16)),
    ]:
        assert result.matches[name].tolist() == [read(row[name]) for row in rows]
    assert result.matches["swapped"].tolist() == [False, True] * 20
    for figure in result.combatants.dtype.names:
        expected = [[float(row[f"{name}.{figure}"]) for name in result.names] for row in rows]
        assert result.combatants[figure].tolist() == expected


def test_a_sweep_equals_the_command_lines(command_line):
    vary = {
        "characters.weaver.health": np.array([100, 300, 900]),
        "characters.weaver.move_speed": ["2m/s", "6m/s"],
    }
    result = infinity.sweep(infinity.load("duel"), vary, 10)
    flags = [
        "--vary",
        "characters.weaver.health=100,300,900",
        "--vary",
        "characters.weaver.move_speed=2m/s,6m/s",
    ]
    points = json.loads(command_line("sweep", "duel", *flags, "--matches", "10", "--json"))["points"]
    assert [batch.hash for batch in result.batches] == [point["hash"] for point in points]
    assert result.win_rate("red")[2, 0].tolist() == list(points[4]["win_rate"]["red"].values())


def test_a_sweeps_points_keep_their_matches_when_the_roster_changes():
    duel = infinity.load("duel")
    rosters = [["weaver"], ["weaver", "mystic"]]
    result = infinity.sweep(duel, {"teams.blue.members": rosters}, 4, seed=3, swap_sides=True)
    for roster, point in zip(rosters, result.batches, strict=True):
        alone = infinity.batch(
            duel.with_overrides({"teams.blue.members": roster}), 4, seed=3, swap_sides=True
        )
        assert point.to_csv() == alone.to_csv()
        assert point.combatants.shape == (4, 1 + len(roster))
    with pytest.raises(infinity.ScenarioError, match="did you mean 'health'"):
        infinity.sweep(duel, {"characters.weaver.helth": [1]})


def test_a_matrix_equals_the_command_lines(command_line):
    result = infinity.matrix(infinity.load("duel"), ["weaver", "mystic", "dummy"], 4)
    words = ["matrix", "duel", "--characters", "weaver,mystic,dummy", "--matches", "4"]
    assert result.to_json() == command_line(*words, "--json")
    assert str(result) == command_line(*words)
    assert list(result.ranking)[-1] == "dummy"
    assert result.scores["weaver", "mystic"].value + result.scores["mystic", "weaver"].value == 1
    with pytest.raises(ValueError, match="did you mean 'weaver'"):
        infinity.matrix(infinity.load("duel"), ["weever", "mystic"])


def test_a_matrix_of_teams_has_a_nash_mix():
    result = infinity.matrix(
        infinity.load("duel", {"teams.blue.members": ["dummy"]}), teams=["red", "blue"], matches=2
    )
    assert result.nash == {"red": 1, "blue": 0}


def test_a_tuning_equals_the_command_lines(command_line, tmp_path):
    (tmp_path / "roster.csv").write_text("name,health\na,50\nb,100\n")
    path, out, table = tmp_path / "roster.yaml", tmp_path / "out.yaml", tmp_path / "out.csv"
    path.write_text(
        "tables: [{file: roster.csv, extends: weaver}]\nteams: {red: {members: [a]}, blue: {members: [b]}}"
    )
    result = infinity.tune(infinity.load(path), ["a", "b"], {"characters.*.health": ("50%", "200%")}, 400)
    flags = ["--characters", "a,b", "--vary", "characters.*.health=50%:200%", "--matches", "400"]
    assert result.to_json() == command_line("tune", path, *flags, "--out", out, "--table", table, "--json")
    assert (result.to_yaml(tmp_path), result.to_table()) == (out.read_text(), table.read_bytes())
    assert result.before["b", "a"].value > 0.55


def test_a_balance_equals_the_command_lines(command_line):
    path = "characters.weaver.health"
    result = infinity.balance(infinity.load("duel"), path, 50, 900, 10, team="blue", target=0.4)
    flags = ["--vary", f"{path}=50:900", "--team", "blue", "--target", "0.4", "--matches", "10"]
    assert result.to_json() == command_line("balance", "duel", *flags, "--json")
    assert 50 <= result.low <= result.value <= result.high <= 900


def test_a_pickled_scenario_plays_the_same():
    scenario = infinity.load("cover")
    assert infinity.run(pickle.loads(pickle.dumps(scenario))).hash == infinity.run(scenario).hash


def test_another_thread_runs_during_a_batch_and_ctrl_c_stops_it():
    # A shell starts a background job with SIGINT ignored, and Python then sets no handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread needs the GIL to send the signal, and the batch would otherwise take hours.
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        infinity.batch(infinity.load("showdown"), 10**7)


def test_bad_input_is_named():
    with pytest.raises(infinity.ScenarioError, match=r"scenario\.yaml:1:22: unknown stat 'helth'"):
        infinity.parse("characters: {grunt: {helth: 1}}\nteams: {red: {members: [grunt]}}")
    duel = infinity.load("duel")
    for message, call in [
        ("even", lambda: infinity.batch(duel, 3, swap_sides=True)),
        ("seed", lambda: infinity.run(duel, seed=-1)),
        ("collision", lambda: infinity.run(duel, collision="havok")),
        ("at least one value", lambda: infinity.sweep(duel, {"tick_rate": []})),
        ("unknown combatant 'ghost'", lambda: infinity.Match(duel).remove("ghost")),
        ("unknown action 'fly'", lambda: infinity.Match(duel).set_intent("red1", press="fly")),
    ]:
        with pytest.raises(ValueError, match=message):
            call()
