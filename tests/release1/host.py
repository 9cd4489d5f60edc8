"""A Python program written against release 1."""

import csv
import io
import json
import pickle
from pathlib import Path

import numpy as np
from distributed import Client

import infinity
import infinity.distributed

RANGE = Path(__file__).with_name("range.yaml")


def error_of(kind, call, *arguments):
    try:
        call(*arguments)
    except kind as error:
        return str(error)
    raise AssertionError(f"{call} raised no {kind}")


def check_loading():
    assert infinity.__version__.count(".") == 2 and infinity.simulation_version >= 1
    assert issubclass(infinity.ScenarioError, ValueError)
    assert "scenario.yaml:2:12: " in error_of(infinity.ScenarioError, infinity.parse, "name: a\ntick_rate: x")
    scenario = infinity.load(RANGE, {"seed": 9})
    assert isinstance(scenario, infinity.Scenario)
    assert (scenario.name, scenario.seed, scenario.tick_rate) == ("range", 9, 20)
    assert scenario.with_overrides({"tick_rate": np.int64(30)}).tick_rate == 30
    parsed = infinity.parse(RANGE.read_text(), {"seed": "9"}, path="range.yaml")
    assert infinity.run(pickle.loads(pickle.dumps(parsed))).hash == infinity.run(scenario).hash


def check_shooting(collision):
    match = infinity.Match(infinity.load(RANGE), collision=collision)
    events = []
    while not match.over:
        match.set_intent("hero", aim=(500, 0, -60), press="gun")
        events += match.step()
    assert [event["amount"] for event in events if event["event"] == "damage"] == [40, 40, 40]
    assert [(event["by"], event["who"]) for event in events if event["event"] == "kill"] == [("hero", "post")]
    result = match.result()
    assert isinstance(result, infinity.MatchResult)
    assert (result.scenario, result.seed, result.winner, result.reason) == ("range", 5, "red", "elimination")
    assert result.ticks == match.ticks == round(result.time * 20) and len(result.hash) == 16
    hero, post = result.combatants
    assert (hero["name"], hero["team"], hero["character"], hero["health"]) == ("hero", "red", "gunner", 200)
    assert (hero["shots"], hero["hits"], hero["kills"], hero["damage_dealt"]) == (3, 3, 1, 120)
    assert post["deaths"] == 1 and sum(post["time_in_state"].values()) > 0


def check_inputs():
    match = infinity.Match(infinity.load(RANGE))
    match.add("extra", "post", "blue", (-900, 0, 0), yaw=45)
    for _ in range(40):
        match.set_intent("hero", move=(0, 1), yaw=90, aim=(0, 1, 0), press=[])
        match.step()
    extra, hero, post = match.positions()
    assert np.allclose([extra[0], post[0]], [-900, 500]) and hero[1] > 400
    assert "nobody" in error_of(ValueError, match.remove, "nobody")
    match.remove("extra")
    match.step(2)
    assert match.positions().shape == (2, 3) and match.ticks == 42
    assert match.run()[-1]["event"] == "end" and match.result().winner is None


def check_snapshots(duel):
    match = infinity.Match(duel, seed=7, swapped=True, events=False)
    assert match.step(30) == []
    resumed = infinity.Match(infinity.load("duel"))
    resumed.restore(match.save())
    resumed.run()
    assert resumed.result().hash == infinity.run(duel, seed=7, swapped=True).hash


def check_batch(duel):
    batch = infinity.batch(duel, 4, seed=3, swap_sides=True, precision=None, collision="native", threads=2)
    assert isinstance(batch, infinity.BatchResult)
    singles = [infinity.run(duel, seed=seed, swapped=swapped) for seed in (3, 4) for swapped in (False, True)]
    for row, combatants, single in zip(batch.matches, batch.combatants, singles, strict=True):
        assert (row["seed"], row["ticks"], row["reason"]) == (single.seed, single.ticks, single.reason)
        assert row["winner"] == (single.winner or "") and int(row["hash"]) == int(single.hash, 16)
        assert batch.names == tuple(single.combatants["name"])
        for field in ("kills", "deaths", "shots", "hits", "damage_dealt", "damage_taken"):
            assert np.array_equal(combatants[field], single.combatants[field])
    assert list(batch.matches["swapped"]) == [False, True, False, True]
    assert sum(batch.wins.values()) + batch.draws == 4
    value, low, high = rate = batch.win_rate["red"]
    assert isinstance(rate, infinity.Rate) and low <= value == rate.value == batch.wins["red"] / 4 <= high
    assert json.loads(batch.to_json()) == batch.summary and batch.summary["hash"] == batch.hash
    assert [row["seed"] for row in csv.DictReader(io.StringIO(batch.to_csv()))] == ["3", "3", "4", "4"]


def check_sweep(duel):
    vary = {"characters.weaver.health": range(100, 301, 200), "characters.weaver.aim_error": [1, 3, 6]}
    sweep = infinity.sweep(duel, vary, 2, seed=3, swap_sides=True, threads=1)
    assert isinstance(sweep, infinity.SweepResult)
    assert sweep.axes == {path: list(values) for path, values in vary.items()}
    assert sweep.win_rate("red").shape == (2, 3, 3)
    point = duel.with_overrides(dict(zip(vary, (100, 3), strict=True)))
    assert sweep.batches[1].to_csv() == infinity.batch(point, 2, seed=3, swap_sides=True).to_csv()
    assert tuple(sweep.win_rate("red")[0, 1]) == sweep.batches[1].win_rate["red"]


def check_distributed(duel):
    vary = {"characters.weaver.health": [100, 300]}
    with Client(
        n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as client:
        batch = infinity.distributed.batch(client, duel, 4, seeds_per_task=3)
        sweep = infinity.distributed.sweep(client, duel, vary, 2)
    assert batch.to_csv() == infinity.batch(duel, 4).to_csv()
    assert [it.hash for it in sweep.batches] == [it.hash for it in infinity.sweep(duel, vary, 2).batches]


def main():
    check_loading()
    check_shooting("native")
    check_shooting("bullet")
    check_inputs()
    for check in (check_snapshots, check_batch, check_sweep, check_distributed):
        check(infinity.load("duel"))
    print("the program written against release 1 passed")


if __name__ == "__main__":
    main()
