"""A picture from above, which needs no display and no art."""

import numpy as np
import numpy.typing as npt

from warkeep import CELL_SIZE, TILE_SIZE, Cell, Fog, UnitFlag, View

Picture = npt.NDArray[np.uint8]

_WANTED_SIDE = 640
_GRASS, _BLIGHT, _WATER, _OBSTACLE = (96, 132, 72), (92, 78, 96), (58, 96, 150), (36, 62, 40)
_UNIT_COLOURS = (
    (UnitFlag.GOLD_MINE, (240, 200, 60)),
    (UnitFlag.OWN, (70, 140, 255)),
    (UnitFlag.ALLY, (80, 220, 200)),
    (UnitFlag.NEUTRAL, (200, 190, 170)),
    (UnitFlag.ENEMY, (235, 70, 60)),
)
_LIFE, _WOUND = (90, 240, 90), (20, 20, 20)


def _enlarge(grid: npt.NDArray[np.generic], times: int) -> npt.NDArray[np.generic]:
    return grid.repeat(times, 0).repeat(times, 1)


def _draw_land(view: View) -> Picture:
    """A pixel for each pathing cell, from the south."""
    cells, tiles = view.cells(), view.tiles()
    colours = np.full((*cells.shape, 3), _GRASS, np.float32)
    for holds, colour in (
        (cells & Cell.BLIGHT != 0, _BLIGHT),
        (cells & Cell.NO_WALK != 0, _OBSTACLE),
        (cells & Cell.NO_FLOAT == 0, _WATER),
    ):
        colours[holds] = colour
    light = (0.85 + 0.075 * tiles["cliff_level"]) * np.select(
        [tiles["fog"] == Fog.VISIBLE, tiles["fog"] == Fog.FOGGED], [1, 0.55]
    )
    colours *= _enlarge(light, TILE_SIZE // CELL_SIZE).astype(np.float32)[..., None]
    return colours.clip(0, 255).astype(np.uint8)


def _draw_unit(picture: Picture, unit: np.void, x: int, y: int, radius: int) -> None:
    flags = int(unit["flags"])
    colour = next((colour for flag, colour in _UNIT_COLOURS if flags & flag), _UNIT_COLOURS[-1][1])
    bottom, left = max(y - radius, 0), max(x - radius, 0)
    patch = picture[bottom : y + radius + 1, left : x + radius + 1]
    rows, columns = np.ogrid[bottom : bottom + patch.shape[0], left : left + patch.shape[1]]
    reach = 2 * radius if flags & UnitFlag.BUILDING else radius
    patch[(rows - y) ** 2 + (columns - x) ** 2 <= reach**2] = np.array(colour) * (
        0.6 if flags & UnitFlag.REMEMBERED else 1
    )
    if unit["life"] < unit["max_life"]:
        bar = picture[y + radius + 2 : y + radius + 3 + radius // 4, left : x + radius + 1]
        bar[:] = _WOUND
        bar[:, : int(np.ceil(bar.shape[1] * unit["life"] / unit["max_life"]))] = _LIFE


def draw(view: View) -> Picture:
    land = _draw_land(view)
    stride = max(1, max(land.shape) // _WANTED_SIDE)
    zoom = max(1, _WANTED_SIDE // max(land.shape))
    picture = _enlarge(land[::stride, ::stride], zoom).astype(np.uint8)
    info, scale = view.game.content.map, zoom / stride / CELL_SIZE
    for unit in view.units():
        if not unit["flags"] & UnitFlag.HIDDEN:
            x, y = int((unit["x"] - info.left) * scale), int((unit["y"] - info.bottom) * scale)
            _draw_unit(picture, unit, max(x, 0), max(y, 0), max(2, min(int(unit["radius"] * scale), _WANTED_SIDE)))
    return np.ascontiguousarray(picture[::-1])
