"""A QD search of your own function: the straightest pose of a robot arm for each point that it can reach."""

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray

from troupe import qd

JOINTS = 12


def evaluate(angles: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each row: how evenly the arm bends, and where its hand is."""
    headings = angles.cumsum(axis=1)
    hands = np.column_stack([np.cos(headings).mean(axis=1), np.sin(headings).mean(axis=1)])
    return -angles.std(axis=1), hands


archive = qd.GridArchive(solution_dim=JOINTS, dims=[50, 50], ranges=[(-1, 1), (-1, 1)], qd_score_offset=-np.pi)
emitters = [
    qd.EvolutionStrategyEmitter(archive, x0=np.zeros(JOINTS), sigma0=0.2, batch_size=30, seed=seed) for seed in range(5)
]
scheduler = qd.Scheduler(archive, emitters)
for _ in range(500):
    solutions = scheduler.ask()
    scheduler.tell(*evaluate(solutions))

print(f"{len(archive)} elites")
scheduler.save("arm.npz")  # qd.load("arm.npz") goes on from here
figure, (left, right) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
qd.grid_archive_heatmap(archive, left)
qd.history_plot(scheduler, right)
figure.savefig("arm.png")
