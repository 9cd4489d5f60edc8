import runpy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import infinity
from infinity.env import Env, VectorEnv

RANGE = """
match: {time_limit: 2s}
arena: {floor: [40m, 40m], boxes: [{center: [0, 6m, 150], size: [4m, 1m, 3m]}]}
characters:
  gunner:
    pools: {mana: {max: 80, start: 20}}
    actions: {gun: {kind: hitscan, damage: 40, cooldown: 0.5, magazine: 4, cost: {mana: 1}}}
teams:
  red:
    members:
      - {character: gunner, name: ann, at: [0, 0, 0], yaw: 0}
      - {character: dummy, name: bob, at: [-3m, 0, 0]}
  blue:
    members:
      - {character: dummy, name: near, at: [4m, 3m, 0]}
      - {character: dummy, name: hidden, at: [0, 9m, 0]}
"""
STAND, SHOOT = [0, 0, 0], [0, 0, 1]


def named(env, observation):
    return dict(zip(env.features, observation.tolist(), strict=True))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("agents", ["red1", ["red1", "blue1"]])
def test_it_passes_gymnasiums_checker(agents):
    check_env(Env(infinity.load("duel"), agents, rays=4), skip_render_check=True)


def test_an_observation_is_the_geometry_in_metres():
    env = Env(infinity.parse(RANGE), "ann", rays=4, observe=["mana_fraction"])
    seen = named(env, env.reset()[0])
    expected = {
        "alive": 1,
        "cos_yaw": 1,
        "action0.ready": 1,
        "action0.ammo": 1,
        "enemy0.forward": 4,
        "enemy0.side": 3,
        "enemy0.distance": 5,
        "enemy0.visible": 1,
        "enemy1.side": 9,
        "enemy1.visible": 0,
        "ally0.forward": -3,
        "ray1": 5.5,
        "mana_fraction": 0.25,
    }
    assert {name: seen[name] for name in expected} == pytest.approx(expected, abs=1e-5)


def test_with_perception_an_enemy_that_was_never_sensed_is_not_observed():
    env = Env(infinity.parse(RANGE, {"characters.gunner.perception": {"memory": 5}}), "ann", frame_skip=12)
    env.reset()
    seen = named(env, env.step(STAND)[0])
    assert (seen["enemy0.present"], seen["enemy1.present"], seen["enemy1.side"]) == (1, 0, 0)


def test_a_press_is_aimed_rewarded_and_masked_until_it_is_ready():
    env = Env(infinity.parse(RANGE), "ann", frame_skip=10)
    env.reset()
    steps = [env.step(SHOOT) for _ in range(4)]
    assert [reward for _, reward, *_ in steps] == [40, 0, 0, 40]
    assert [bool(info["action_mask"][-1]) for *_, info in steps] == [False, False, True, False]
    assert env.result().ticks == 40


def test_moves_are_relative_to_the_target():
    env = Env(infinity.parse(RANGE), "ann", frame_skip=20)
    for move, direction in ((1, (0.8, 0.6)), (5, (-0.8, -0.6))):
        env.reset()
        seen = named(env, env.step([move, 0, 0])[0])
        at = np.array([seen["x"], seen["y"]])
        np.testing.assert_allclose(at / np.linalg.norm(at), direction, atol=1e-4)


def test_a_win_terminates_and_the_time_limit_truncates():
    scenario = infinity.parse(RANGE, {"teams.blue.members.1.at": "[9m, 0, 0]", "characters.dummy.health": 40})
    env = Env(scenario, "ann", reward="100 * win.red", frame_skip=120)
    env.reset()
    assert env.step(STAND)[1:4] == (0, False, True)
    with pytest.raises(ValueError, match="call reset"):
        env.step(STAND)
    env = Env(scenario, "ann", reward="100 * win.red", frame_skip=20)
    env.reset()
    env.step(SHOOT)
    *_, reward, terminated, truncated, info = env.step(SHOOT)
    assert (reward, terminated, truncated, info["winner"]) == (100, True, False, "red")


def test_each_match_of_a_vector_is_that_of_its_seed_also_after_it_starts_anew():
    scenario = infinity.load("duel", {"match.time_limit": 1})
    many = gymnasium.wrappers.vector.RecordEpisodeStatistics(VectorEnv(scenario, "red1", 3, frame_skip=30))
    many.action_space.seed(0)
    actions = [many.action_space.sample() for _ in range(5)]
    played = [many.reset(seed=10)[0]] + [many.step(action)[0] for action in actions]
    one = Env(scenario, "red1", frame_skip=30)
    for first, seed in ((0, 11), (3, 14)):
        alone = [one.reset(seed=seed)[0]] + [one.step(action[1])[0] for action in actions[first : first + 2]]
        np.testing.assert_array_equal(alone, [each[1] for each in played[first : first + 3]])
    assert list(many.length_queue) == [2] * 6


@pytest.mark.parametrize(
    ("agents", "keywords", "message"),
    [
        ("anne", {}, "did you mean 'ann'"),
        (["ann", "ann"], {}, "twice"),
        ([], {}, "at least one"),
        ("ann", {"frame_skip": 0}, "frame_skip must be from 1"),
        ("ann", {"reward": "damage_delt"}, "column 1"),
    ],
)
def test_bad_options_are_named(agents, keywords, message):
    with pytest.raises(ValueError, match=message):
        Env(infinity.parse(RANGE), agents, **keywords)


def test_bad_actions_are_refused_before_any_is_taken():
    env = Env(infinity.parse(RANGE), "ann")
    with pytest.raises(ValueError, match="call reset"):
        env.step(STAND)
    env.reset()
    for action, message in (
        ([9, 0, 0], "a move is from 0 to 8"),
        ([0, 0, -1], "a press"),
        ([0.5, 0, 0], "whole"),
    ):
        with pytest.raises(ValueError, match=message):
            env.step(action)
    assert env.result().ticks == 0


def test_the_example_learns_to_beat_the_grunt():
    example = runpy.run_path(str(Path(__file__).parents[2] / "libinfinity/examples/learn.py"))
    assert example["win_rate"](example["untrained"]()) < 0.2
    assert example["win_rate"](example["train"]()) > 0.9
