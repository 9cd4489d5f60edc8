import copy
import gc
import json
import pickle
import weakref

import numpy as np
import pytest

import infinity

CORRIDOR = """
match: {mode: endless}
arena: {floor: [40m, 6m], boxes: [{name: door, center: [10m, 0, 150], size: [50, 6m, 300]}]}
characters:
  mage:
    actions: {bolt: {kind: projectile, damage: 130, speed: 600, radius: 0}}
teams:
  blue: {members: [{character: dummy, name: post, health: 100, at: [100, 0, 0]}]}
  red: {members: [{character: mage, name: player, at: [0, 0, 0], yaw: 0, control: host}]}
"""

BRAINS = """
match: {mode: endless}
effects: {stun: {tags: stunned}}
brains:
  caster:
    any:
      - {to: dazed, when: tag.stunned}
      - {to: alert, when: heard}
      - {to: dry, when: mana < 10}
      - {to: fight, when: has_target and target_visible}
    states: {blind: {}, fight: {do: [face, {press: zap}]}, dazed: {}, dry: {}, alert: {}}
characters:
  mage:
    brain: caster
    perception: {hearing: 20m}
    pools: {mana: {max: 50}}
    actions: {zap: {kind: hitscan, damage: 1, magazine: 9}}
teams:
  red: {members: [{character: mage, name: mage}]}
  blue: {members: [{character: dummy, name: post}]}
"""


def test_a_shot_is_seen_lands_and_is_retracted():
    match = infinity.Match(infinity.parse(CORRIDOR), impacts=True, rollback_ticks=10)
    player = infinity.handle_of("player")
    before = match.save()
    match.set_intents([player], press=1)
    match.step()
    door, shot = match.objects()
    assert (door["kind"], door["name"], list(door["size"])) == ("box", "door", [50, 600, 300])
    assert (shot["kind"], shot["owner"], shot["position"][0]) == ("shot", player, pytest.approx(10))
    assert list(match.presses()["action"]) == list(match.actions(player)["name"]) == ["bolt"]
    (impact,) = [event for event in match.step(9) if event["event"] == "impact"]
    assert impact["target"] == "post" and impact["normal"][0] < 0
    assert match.combatants()[["handle", "overkill", "kills", "alive"]][0].item() == (player, 30, 1, True)
    match.roll_back(before)
    assert impact | {"retracted": True} in match.step(10)


def test_a_door_opens_and_a_match_is_reloaded_and_reset():
    scenario = infinity.parse(CORRIDOR)
    match = infinity.Match(scenario)
    ends = (0, 0, 10), np.array([1500, 0, 10])
    assert match.trace(*ends) == infinity.TraceHit((975, 0, 10), (-1, 0, 0), 975, "door")
    assert match.route("mage", *ends).shape == (0, 3)
    match.set_solid("door", False)
    match.damage("player", 50)
    match.step()
    match.reload(scenario.with_overrides({"characters.mage.health": 8}))
    assert match.combatants()["health"][0] == 4
    assert match.route("mage", *ends)[-1, 0] == 1500
    with pytest.raises(ValueError, match="tick rate"):
        match.reload(scenario.with_overrides({"tick_rate": 30}))
    match.reset(seed=9)
    assert (match.ticks, match.result().seed, match.trace(*ends).box) == (0, 9, "door")


def test_only_the_brains_run():
    walls = [(0.5, (-1, 0, 0))]
    match = infinity.Match(infinity.parse(BRAINS), trace=lambda start, end: walls[0] if walls else None)
    who = match.combatants()["handle"]
    match.report(who, position=[(0, 0, 0), (500, 100, 0)], health=[70, 80])

    def next_state():
        match.step(30)
        return match.combatants()["state"][0]

    assert next_state() == "blind"
    walls.clear()
    assert next_state() == "fight"
    assert match.decisions()["yaw"][0] == pytest.approx(np.degrees(np.arctan2(100, 500)))
    assert match.presses()["target"][0] == who[1]
    match.report(who[0], position=(0, 0, 0), health=70, ammo=[4], pools=[9])
    assert (next_state(), match.actions("mage")["ammo"][0]) == ("dry", 4)
    match.report_noise((100, 0, 0))
    assert "alert" in [event.get("to") for event in match.step(2)]
    match.report_pool("mage", "mana", 20)
    match.report_tag("mage", "stunned")
    assert next_state() == "dazed"
    assert match.kit("mage")[["kind", "name", "amount"]].tolist() == [
        ("pool", "mana", 20),
        ("tag", "stunned", 1),
    ]
    with pytest.raises(ValueError, match="position needs 3"):
        match.report(who, position=[1, 2], health=1)
    with pytest.raises(ValueError, match="who must be whole"):
        match.report(["mage"], position=(0, 0, 0), health=1)


def test_a_callback_that_fails_raises_from_the_step():
    scenario = infinity.parse(
        BRAINS,
        {"characters.mage.perception": None, "brains.caster.any": "[{to: fight, when: target_visible}]"},
    )
    with pytest.raises(ZeroDivisionError):
        infinity.Match(scenario, trace=lambda start, end: 1 / 0).step(30)
    with pytest.raises(TypeError, match="a trace must return"):
        infinity.Match(scenario, trace=lambda start, end: "wall").step(30)

    class Host:
        def __init__(self):
            self.match = infinity.Match(scenario, trace=lambda start, end: self.match.ticks)

    host = Host()
    with pytest.raises(ValueError, match="cannot use the match"):
        host.match.step(30)
    gone = weakref.ref(host)
    del host
    gc.collect()
    assert gone() is None


def test_a_fork_and_a_pickle_play_on_alike_and_apart():
    match = infinity.Match(infinity.load("showdown"), seed=3, swapped=True)
    match.step(100)
    copies = [match.fork(), copy.copy(match), copy.deepcopy(match), pickle.loads(pickle.dumps(match))]
    events = match.step(200)
    assert events
    for other in copies:
        assert other.ticks == 100
        assert other.step(200) == events
        assert other.result().hash == match.result().hash


def test_queued_inputs_are_forked_and_refuse_a_pickle():
    match = infinity.Match(infinity.parse(CORRIDOR))
    match.damage("post", 30)
    with pytest.raises(ValueError, match="step it first"):
        pickle.dumps(match)
    fork = match.fork()
    fork.step()
    assert list(fork.combatants()["health"]) == [100, 70]
    assert pickle.loads(pickle.dumps(fork)).combatants()["health"][1] == 70


def test_a_fork_asks_the_host_after_its_parent_is_gone():
    asked = []
    fork = infinity.Match(infinity.parse(BRAINS), trace=lambda start, end: asked.append(end)).fork()
    gc.collect()
    fork.step()
    assert asked and fork.combatants()["state"][0] == "fight"


def test_a_game_is_recorded_and_explained_without_it(command_line, tmp_path):
    match = infinity.Match(infinity.parse(BRAINS), trace=lambda start, end: None)
    match.start_recording()
    match.step(5)
    match.report_tag("mage", "stunned")
    match.step(5)
    file = tmp_path / "game.rec"
    file.write_bytes(match.recording())
    recording = infinity.Recording(file)
    assert infinity.replay(recording).summary["verified"]
    assert [infinity.why(recording, "mage", tick=tick).summary["state"] for tick in (4, 5)] == [
        "fight",
        "dazed",
    ]
    assert infinity.diagnose(recording).summary == json.loads(command_line("diagnose", file, "--json"))
