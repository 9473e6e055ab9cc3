"""The actions of a whole game, worked out from the tech tree, and the order that each one means now."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from warkeep import Aim, Content, Making, Player, Table, TypeKind, UnitFlag, code_text, order_id
from warkeep.envs._siting import Point, Surveyor, distances, places

GRID = 8
_ATTACK, _MOVE, _HARVEST, _REVIVE, _UNLOAD = map(order_id, ("attack", "move", "harvest", "revive", "unload"))
_GATHERING = [order_id(name) for name in ("harvest", "resumeharvesting", "returnresources")]
_VERBS = {
    Making.TRAINS: "train",
    Making.BUILDS: "build",
    Making.RESEARCHES: "research",
    Making.UPGRADES_TO: "upgrade",
    Making.LEARNS: "learn",
}
_KINDS = {"research": TypeKind.UPGRADE, "learn": TypeKind.ABILITY, "cast": TypeKind.ABILITY}
_SPELL_REACH, _TARGETS_TRIED, _TOWN_OF_MINE = 900, 4, 1300


class Play(NamedTuple):
    verb: str
    number: int = 0  # a type's code, or a square of the grid
    makers: frozenset[int] = frozenset()

    @property
    def name(self) -> str:
        if self.verb == "attack":
            return f"attack {self.number % GRID},{self.number // GRID}"
        return f"{self.verb} {code_text(self.number)}".strip()


class Order(NamedTuple):
    units: int | list[int]
    number: int
    target: int | None = None
    point: Point | None = None


def index_types(content: Content) -> dict[tuple[int, int], np.void]:
    return {(int(row["kind"]), int(row["code"])): row for row in content.types}


def list_plays(content: Content, first_types: set[int]) -> list[Play]:
    """With one for each thing that units of those types can come to make, learn or cast."""
    types, recipes = index_types(content), content.recipes.tolist()
    known: set[int] = set()
    makers: dict[tuple[str, int], set[int]] = {}
    while fresh := (first_types | {code for verb, code in makers if verb not in _KINDS}) - known:
        known |= fresh
        for maker, how, product in (recipe for recipe in recipes if recipe[0] in fresh):
            verbs = [_VERBS[how]] if how in _VERBS else []
            spell = types.get((TypeKind.ABILITY, product))
            if how in (Making.LEARNS, Making.HAS_ABILITY) and spell is not None and spell["cooldown"] > 0:
                verbs.append("cast")
            for verb in verbs:
                if (_KINDS.get(verb, TypeKind.UNIT), product) in types:
                    makers.setdefault((verb, product), set()).add(maker)
    fixed = [Play(verb) for verb in ("wait", "mine", "lumber", "recall", "revive", "retreat", "engage")]
    made = [Play(verb, code, frozenset(makers[verb, code])) for verb, code in sorted(makers)]
    return fixed + made + [Play("attack", square) for square in range(GRID * GRID)]


def _having(units: Table, flags: UnitFlag, without: int = 0) -> Table:
    chosen: Table = units[units["flags"] & int(flags | without) == int(flags)]
    return chosen


def _nearest_first(table: Table, place: complex) -> Table:
    return table[np.argsort(np.abs(places(table) - place), kind="stable")]


class Commander:
    """Turns plays into orders that the game would take."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._types = index_types(player.game.content)
        me = player.players()[player.players()["slot"] == player.slot][0]
        self._home = complex(me["start_x"], me["start_y"])
        self.surveyor = Surveyor(player, self._home)

    def look(self, units: Table, seconds: float) -> None:
        self._units, self._seconds = units, seconds
        own = _having(units, UnitFlag.OWN, without=UnitFlag.HIDDEN)
        # The least busy first.
        self._own = own[np.lexsort((own["job_count"], own["flags"] & UnitFlag.IDLE == 0))]
        self._gathers = np.isin(self._own["order"], _GATHERING)
        self._is_free = self._gathers | (self._own["flags"] & UnitFlag.IDLE != 0)
        is_fighter = (self._own["speed"] > 0) & (self._own["flags"] & (UnitFlag.WORKER | UnitFlag.BUILDING) == 0)
        self._army = self._own[is_fighter & ~self._gathers]
        self._army_ids: list[int] = self._army["id"].tolist()
        self._can_march = False
        self._abilities = self._player.abilities()
        self._own_types: list[int] = self._own["type"].tolist()

    def _makers(self, play: Play) -> Table:
        is_maker = np.array([kind in play.makers for kind in self._own_types], np.bool_)
        return self._own[is_maker & self._is_free if play.verb == "build" else is_maker]

    def _gatherers(self, source: np.void, leaving: Table) -> Iterator[Order]:
        """One of each type: the idle, and then those who work at one of `leaving`."""
        is_idle = self._own["flags"] & UnitFlag.IDLE != 0
        able = self._own[(is_idle | np.isin(self._own["target"], leaving["id"])) & (self._own["speed"] > 0)]
        for first in np.sort(np.unique(able["type"], return_index=True)[1]):
            yield Order(int(able["id"][first]), _HARVEST, int(source["id"]))

    def _gathering(self, play: Play) -> Iterator[Order]:
        halls = places(_having(self._own, UnitFlag.HALL, without=UnitFlag.UNFINISHED))
        mines = _having(self._units, UnitFlag.GOLD_MINE, without=UnitFlag.ENEMY | UnitFlag.UNFINISHED)
        mines = mines[distances(places(mines), halls) < _TOWN_OF_MINE]
        trees = self._player.destructables()
        trees = trees[trees["is_tree"] != 0]
        if play.verb == "lumber":
            sources, leaving = _nearest_first(trees, self._home)[:1], mines
        else:
            crews = [np.count_nonzero(self._own["target"] == mine) for mine in mines["id"]]
            sources, leaving = mines[np.argsort(crews, kind="stable")], trees
        for source in sources:
            yield from self._gatherers(source, leaving)

    def _building(self, play: Play) -> Iterator[Order]:
        builders = self._makers(play)
        if not len(builders):
            return
        # An order to build is a code of four characters, and other orders are smaller numbers.
        bound = self._own[self._own["order"] >= 1 << 24]
        claimed = np.asarray(bound["order_x"] + 1j * bound["order_y"], np.complex128)
        builder, kind = int(builders["id"][0]), self._types[TypeKind.UNIT, play.number]
        if site := self.surveyor.find(builder, kind, self._units, claimed, self._seconds):
            yield Order(builder, play.number, point=site)

    def _casting(self, play: Play) -> Iterator[Order]:
        ready = self._abilities[(self._abilities["type"] == play.number) & (self._abilities["refusal"] == 0)]
        for spell in ready[ready["order"] != 0]:
            caster, order = int(spell["unit"]), int(spell["order"])
            if not spell["aims"]:
                yield Order(caster, order)
                continue
            place = places(self._units[self._units["id"] == caster])[0]
            near = self._units[np.abs(places(self._units) - place) < _SPELL_REACH]
            foes = _nearest_first(_having(near, UnitFlag.ENEMY, without=UnitFlag.REMEMBERED), place)
            friends = _having(near, UnitFlag.OWN, without=UnitFlag.BUILDING | UnitFlag.HIDDEN)
            friends = friends[np.argsort(friends["life"] / friends["max_life"], kind="stable")]
            if spell["aims"] & Aim.TARGET:
                for target in (*foes["id"][:_TARGETS_TRIED].tolist(), *friends["id"][:1].tolist()):
                    yield Order(caster, order, target)
            elif len(foes):
                yield Order(caster, order, point=(float(foes["x"][0]), float(foes["y"][0])))

    def _marching(self, play: Play) -> Iterator[Order]:
        if not self._army_ids:
            return
        if play.verb == "retreat":
            yield Order(self._army_ids, _MOVE, point=(self._home.real, self._home.imag))
        elif play.verb == "engage":
            foes = _having(self._units, UnitFlag.ENEMY, without=UnitFlag.NEUTRAL | UnitFlag.INVULNERABLE)
            for foe in _nearest_first(foes, places(self._army).mean())[:1]:
                yield Order(self._army_ids, _ATTACK, point=(float(foe["x"]), float(foe["y"])))
        else:
            info = self._player.game.content.map
            x = info.left + (play.number % GRID + 0.5) / GRID * (info.right - info.left)
            y = info.bottom + (play.number // GRID + 0.5) / GRID * (info.top - info.bottom)
            yield Order(self._army_ids, _ATTACK, point=(x, y))

    def _candidates(self, play: Play) -> Iterator[Order]:
        if play.verb in ("mine", "lumber"):
            yield from self._gathering(play)
        elif play.verb in ("retreat", "engage", "attack"):
            yield from self._marching(play)
        elif play.verb == "recall":
            # Some races' workers stay inside their mine.
            for worker in _having(self._units, UnitFlag.OWN | UnitFlag.WORKER | UnitFlag.HIDDEN)["id"].tolist():
                for mine in _having(self._own, UnitFlag.GOLD_MINE)["id"].tolist():
                    yield Order(mine, _UNLOAD, worker)
        elif play.verb == "revive":
            for hero in _having(self._player.corpses(), UnitFlag.OWN | UnitFlag.HERO)["id"].tolist():
                for building in _having(self._own, UnitFlag.BUILDING)["id"].tolist():
                    yield Order(building, _REVIVE, hero)
        elif play.verb != "cast" and play.makers.isdisjoint(self._own_types):
            return
        elif play.verb == "build":
            yield from self._building(play)
        elif play.verb == "cast":
            yield from self._casting(play)
        else:
            yield from (Order(maker, play.number) for maker in self._makers(play)["id"].tolist())

    def find_order(self, play: Play) -> Order | None:
        """The first that the game would take."""
        for order in self._candidates(play):
            # An army that can attack one place can attack any.
            if play.verb == "attack" and self._can_march:
                return order
            if not self._player.check(order.units, order.number, target=order.target, point=order.point):
                self._can_march |= play.verb == "attack"
                return order
        return None
