"""The tick rate of 256 duels in `infinity.env`, as a share of a plain batch's, on one core."""

import time
from statistics import median

import numpy as np

import infinity
from infinity.env import VectorEnv

DUEL = infinity.load("duel")


def batch_rate() -> float:
    start = time.perf_counter()
    ticks = infinity.batch(DUEL, 1000, threads=1).matches["ticks"].sum()
    return float(ticks / (time.perf_counter() - start))


def env_rate(frame_skip: int) -> float:
    """The agent walks at random and holds its gun, so that shots fly as they do in the batch."""
    env = VectorEnv(DUEL, "red1", 256, frame_skip=frame_skip)
    actions = np.random.default_rng(0).integers([0, 0, 2], [9, 1, 3], (2400 // frame_skip, 256, 3))
    env.reset(seed=1)
    ends = []
    start = time.perf_counter()
    for action in actions:
        ends.append(env.step(action)[2:4])
    seconds = time.perf_counter() - start
    # A match's last step may be short, and the one that starts it anew runs no tick.
    return (len(actions) * 256 - 2 * int(np.sum(ends))) * frame_skip / seconds


for skip in (1, 4):
    shares = [env_rate(skip) / batch_rate() for _ in range(7)]
    print(f"frame_skip {skip}: {median(shares):.2f} of a batch ({min(shares):.2f} to {max(shares):.2f})")
