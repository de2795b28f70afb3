"""Quality-diversity search on NumPy arrays, with the names of pyribs.

An archive keeps the best solution of each cell, emitters propose solutions, and a scheduler passes batches between
them and you:

    for _ in range(iterations):
        solutions = scheduler.ask()
        scheduler.tell(*evaluate(solutions))

The objective is maximised. With a seed for every part, a search repeats exactly.
"""

from .archives import Archive, ArchiveStats, CVTArchive, DNSArchive, GridArchive
from .checkpoints import load
from .emitters import Emitter, EvolutionStrategyEmitter, GaussianEmitter, IsoLineEmitter
from .racing import RacingScheduler
from .schedulers import BanditScheduler, Scheduler
from .visualize import cvt_archive_heatmap, grid_archive_heatmap, history_plot

__all__ = [
    "Archive",
    "ArchiveStats",
    "BanditScheduler",
    "CVTArchive",
    "DNSArchive",
    "Emitter",
    "EvolutionStrategyEmitter",
    "GaussianEmitter",
    "GridArchive",
    "IsoLineEmitter",
    "RacingScheduler",
    "Scheduler",
    "cvt_archive_heatmap",
    "grid_archive_heatmap",
    "history_plot",
    "load",
]
