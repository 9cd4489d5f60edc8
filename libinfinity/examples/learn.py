"""Learns to beat a grunt with a weaker grunt, by the cross-entropy method on a linear policy."""

import numpy as np
from numpy.typing import NDArray

import infinity
from infinity.env import VectorEnv

Weights = NDArray[np.float64]

# Half the health and the same strike, so trading blows loses.
SCENARIO = infinity.parse("""
match: {time_limit: 30s}
teams:
  learner: {spawn: {at: [-4m, 0], radius: 2m}, members: [{character: grunt, name: pupil, health: 50}]}
  monster: {spawn: {at: [4m, 0], radius: 2m}, members: [grunt]}
""")
POLICIES, MATCHES_EACH, ELITE = 128, 4, 16
FEATURES = [
    "alive",
    "action0.ready",
    "action0.running",
    "enemy0.distance",
    "enemy0.facing",
    "enemy0.winding_up",
]
MOVES, PRESSES = 9, 2


def play(policies: Weights, seed: int) -> tuple[Weights, Weights]:
    """One match for each policy. It returns their rewards, and 1 for each win."""
    env = VectorEnv(
        SCENARIO, "pupil", len(policies), reward="damage_dealt - damage_taken + 100 * win.learner"
    )
    columns = [env.features.index(name) for name in FEATURES]
    observations, _ = env.reset(seed=seed)
    total, won = np.zeros(len(policies)), np.zeros(len(policies))
    playing = np.ones(len(policies), bool)
    actions = np.zeros((len(policies), 3), int)
    while playing.any():
        scores = np.einsum("mf,mfc->mc", observations[:, columns], policies)
        actions[:, 0] = scores[:, :MOVES].argmax(axis=1)
        actions[:, 2] = scores[:, MOVES:].argmax(axis=1)
        observations, rewards, terminated, truncated, info = env.step(actions)
        total += rewards * playing
        won += (info["winner"] == "learner") & playing
        playing &= ~(terminated | truncated)
    return total, won


def untrained() -> Weights:
    return np.zeros((len(FEATURES), MOVES + PRESSES))


def train(rounds: int = 25) -> Weights:
    random = np.random.default_rng(1)
    mean, spread = untrained(), untrained() + 1
    for number in range(rounds):
        policies = random.normal(mean, spread, (POLICIES, *mean.shape))
        rewards, _ = play(policies.repeat(MATCHES_EACH, axis=0), seed=1000 * number)
        best = policies[np.argsort(rewards.reshape(POLICIES, -1).mean(axis=1))[-ELITE:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.05
    return mean


def win_rate(policy: Weights) -> float:
    """On seeds that the training never saw."""
    return float(play(policy[np.newaxis].repeat(500, axis=0), seed=10**6)[1].mean())


if __name__ == "__main__":
    print(f"The pupil wins {win_rate(train()):.0%} of 500 fresh matches.")
