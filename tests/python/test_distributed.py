import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster, WorkerPlugin

import infinity
import infinity.distributed


@pytest.fixture(scope="module")
def client():
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        ) as cluster,
        Client(cluster) as connected,
    ):
        yield connected


def assert_same(ours, theirs):
    assert ours.to_json() == theirs.to_json()
    assert ours.to_csv() == theirs.to_csv()
    assert ours.matches.tobytes() == theirs.matches.tobytes()


def test_the_level_travels_to_workers_that_have_no_files(client, tmp_path):
    level = tmp_path / "floor.obj"
    level.write_text("v -20 0 -20\nv 20 1 -20\nv 20 1 20\nv -20 0 20\nf 4 3 2 1\n")
    text = "arena: {level: {file: floor.obj}}\nteams: {red: {members: [ironclad]}, blue: {members: [weaver]}}"
    scenario = infinity.parse(text, path=str(tmp_path / "duel.yaml"))
    level.unlink()
    spread = infinity.distributed.batch(client, scenario, 22, swap_sides=True, seeds_per_task=4)
    assert_same(spread, infinity.batch(scenario, 22, swap_sides=True))


def test_a_precision_stops_at_the_same_match(client):
    duel = infinity.load("duel", {"characters.weaver.health": 100})
    spread = infinity.distributed.batch(client, duel, 5000, precision=0.04, seeds_per_task=33)
    assert len(spread.matches) < 5000
    assert_same(spread, infinity.batch(duel, 5000, precision=0.04))


def test_a_sweep_equals_the_local_one(client):
    duel, vary = infinity.load("duel"), {"characters.weaver.health": [200, 400]}
    spread = infinity.distributed.sweep(client, duel, vary, 20, seeds_per_task=6)
    for ours, theirs in zip(spread.batches, infinity.sweep(duel, vary, 20).batches, strict=True):
        assert_same(ours, theirs)


@pytest.mark.parametrize(
    ("study", "options"),
    [
        ("matrix", {"characters": ["ironclad", "weaver", "grunt"], "matches": 600, "precision": 0.08}),
        ("matrix", {"teams": ["red", "blue"], "matches": 20}),
        ("ttk", {"characters": ["weaver", "dummy"], "ranges": ["5m", "20m"], "matches": 10}),
        (
            "tune",
            {
                "characters": ["weaver", "mystic"],
                "vary": {"characters.*.health": ("50%", "200%")},
                "matches": 400,
            },
        ),
    ],
)
def test_a_study_of_many_batches_equals_the_local_one(client, study, options):
    duel = infinity.load("duel", {"characters.weaver.health": 100, "tick_rate": 20})
    spread = getattr(infinity.distributed, study)(client, duel, **options)
    assert spread.to_json() == getattr(infinity, study)(duel, **options).to_json()


def test_a_bad_variant_is_a_scenario_error(client):
    with pytest.raises(infinity.ScenarioError, match="did you mean 'health'"):
        infinity.distributed.tune(
            client, infinity.load("duel"), ["weaver", "mystic"], {"characters.*.helth": (1, 2)}
        )


def test_more_tasks_are_submitted_once_the_cluster_grows(monkeypatch):
    # The worker is in this process, and its tasks wait here, so the first is still awaited when it joins.
    may_play = threading.Event()
    monkeypatch.setattr(infinity.distributed, "_check_version", lambda _: may_play.wait(60))

    def wait_until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def submitted():
        return sum(str(key).startswith(("play", "_play")) for key in list(cluster.scheduler.tasks))

    duel = infinity.load("duel")
    options = {"protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": False}
    with (
        ThreadPoolExecutor() as threads,
        LocalCluster(n_workers=0, threads_per_worker=16, **options) as cluster,
        Client(cluster) as growing,
    ):
        spread = threads.submit(infinity.distributed.batch, growing, duel, 100, seeds_per_task=1)
        wait_until(lambda: submitted() == 16)
        cluster.scale(1)
        wait_until(lambda: submitted() == 64)
        may_play.set()
        assert_same(spread.result(), infinity.batch(duel, 100))


def test_a_worker_that_is_killed_midway_changes_nothing(client, tmp_path):
    mark = tmp_path / "killed"

    class DieOnce(WorkerPlugin):
        """The first worker to begin its fourth task kills itself."""

        begun = 0

        def transition(self, key, start, finish, **_):
            self.begun += finish == "executing"
            if self.begun == 4 and not mark.exists():
                mark.touch()
                os.kill(os.getpid(), signal.SIGKILL)

    client.register_plugin(DieOnce(), name="die-once")
    duel = infinity.load("duel")
    spread = infinity.distributed.batch(client, duel, 200, seeds_per_task=10)
    assert mark.exists()
    assert_same(spread, infinity.batch(duel, 200))
