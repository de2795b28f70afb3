"""Maps and curves, drawn with Matplotlib. Each draws on `ax`, or else on the current axes, and returns them."""

from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from ._values import Reals
from .archives import CellArchive, CVTArchive, GridArchive
from .racing import RacingScheduler
from .schedulers import Scheduler

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_CELLS_DRAWN = 10**7
_CVT_PIXELS = 600  # a side


def grid_archive_heatmap(
    archive: GridArchive,
    ax: "Axes | None" = None,
    *,
    field: str = "objective",
    transpose_measures: bool = False,
    aspect: Literal["auto", "equal"] | float = "auto",
    cbar: object = True,
    cbar_kwargs: dict[str, Any] | None = None,
    **style: Any,
) -> "Axes":
    """Colour each cell of one or two measures by a field of its best elite.

    `cbar` is false for no colour bar, or the axes beside which it stands. `style` goes to `pcolormesh`, and may
    have `cmap`, `vmin` and `vmax`.
    """
    if archive.cells > _MOST_CELLS_DRAWN:
        raise ValueError(f"a map has at most {_MOST_CELLS_DRAWN} cells, but this has {archive.cells}")
    mesh = _heatmap(archive, archive.boundaries, _axes(ax), field, transpose_measures, style)
    return _frame(mesh, aspect, cbar, {"label": field} | (cbar_kwargs or {}))


def cvt_archive_heatmap(
    archive: CVTArchive,
    ax: "Axes | None" = None,
    *,
    field: str = "objective",
    transpose_measures: bool = False,
    aspect: Literal["auto", "equal"] | float = "auto",
    cbar: object = True,
    cbar_kwargs: dict[str, Any] | None = None,
    **style: Any,
) -> "Axes":
    """The same for a CVT. Each pixel has the colour of the cell that it lies in."""
    edges = [np.linspace(*ends, _CVT_PIXELS + 1) for ends in zip(archive.lower_bounds, archive.upper_bounds)]
    mesh = _heatmap(archive, edges, _axes(ax), field, transpose_measures, {"rasterized": True} | style)
    return _frame(mesh, aspect, cbar, {"label": field} | (cbar_kwargs or {}))


def history_plot(
    scheduler: Scheduler | RacingScheduler, ax: "Axes | None" = None, *, field: str = "qd_score", **style: Any
) -> "Axes":
    """Plot the "qd_score", "coverage" or "num_elites" against the evaluations. `style` goes to `plot`."""
    history = scheduler.history
    if field not in history:
        raise ValueError(f"unknown field {field!r}; there are {', '.join(history)}")
    ax = _axes(ax)
    ax.plot(history["evaluations"], history[field], **style)
    ax.set(xlabel="evaluations", ylabel=field)
    return ax


def _axes(ax: "Axes | None") -> "Axes":
    if ax is not None:
        return ax
    import matplotlib.pyplot

    return matplotlib.pyplot.gca()


def _frame(mesh: Any, aspect: object, cbar: object, cbar_style: dict[str, Any]) -> "Axes":
    ax: "Axes" = mesh.axes
    ax.set(aspect=aspect)
    if cbar:
        mesh.figure.colorbar(mesh, **{"ax": cbar if isinstance(cbar, type(ax)) else ax} | cbar_style)
    return ax


def _heatmap(archive: CellArchive, edges: list[Reals], ax: "Axes", field: str, transposes: bool, style: Any) -> Any:
    if archive.measure_dim > 2:
        raise ValueError(f"a map has one or two measures, but this archive has {archive.measure_dim}")
    data = archive.data([field, "index"])
    values, cells = data[field], data["index"]
    values = values[:, 0] if field == "objective" and values.ndim > 1 else values
    if values.ndim > 1:
        raise ValueError(f"a colour shows one number, but {field} has several")
    colours = np.full(archive.cells, np.nan)
    filled, firsts = np.unique(cells, return_index=True)  # the first of a front is its best
    colours[filled] = values[firsts]

    centres = np.stack(np.meshgrid(*((own[1:] + own[:-1]) / 2 for own in edges)), -1)
    picture = colours[archive.index_of(centres.reshape(-1, len(edges)))].reshape(-1, len(edges[0]) - 1)
    sides = [(own, f"measure {axis}") for axis, own in enumerate(edges)] + [(np.array([0.0, 1.0]), "")]
    (x, x_label), (y, y_label) = sides[1::-1] if transposes else sides[:2]

    ax.set(xlabel=x_label, ylabel=y_label)
    return ax.pcolormesh(x, y, picture.T if transposes else picture, **{"cmap": "magma"} | style)
