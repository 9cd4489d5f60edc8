import json

import numpy as np
import pytest

import infinity

METRICS = ["time", "sum(red, damage_dealt)"]


def test_a_batch_has_each_matchs_value_and_the_commands_mean(command_line):
    batch = infinity.batch(infinity.load("duel"), 40, metrics=METRICS)
    np.testing.assert_allclose(batch.metric_values["time"], batch.matches["ticks"] / 60)
    dealt = batch.combatants["damage_dealt"][:, batch.names.index("red1")]
    np.testing.assert_array_equal(batch.metric_values[METRICS[1]], dealt)
    assert batch.metrics[METRICS[1]].value == pytest.approx(dealt.mean())
    flags = [word for metric in METRICS for word in ("--metric", metric)]
    assert batch.summary == json.loads(command_line("batch", "duel", "--matches", "40", "--json", *flags))
    assert infinity.batch(infinity.load("duel"), 2).metric_values == {}


def test_a_sweep_and_a_balance_measure_one():
    duel = infinity.load("duel", {"teams.blue.members": ["dummy"], "teams.red.members": ["dummy"]})
    sweep = infinity.sweep(duel, {"match.time_limit": [1, 3]}, 2, metrics="time")
    assert sweep.metric("time")[:, 0].tolist() == [1, 3]
    found = infinity.balance(duel, "match.time_limit", 1, 9, 4, metric="time", target=4)
    assert (found.value, found.mean.value) == pytest.approx((4, 4), abs=0.1)
    with pytest.raises(ValueError, match="either team or metric"):
        infinity.balance(duel, "match.time_limit", 1, 9)
    with pytest.raises(ValueError, match="column 1"):
        infinity.batch(duel, 2, metrics="tyme")
