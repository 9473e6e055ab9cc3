"""The numbers in the tables. include/warkeep.h says more of each."""

from enum import IntEnum, IntFlag

from warkeep._library import library


class Refusal(IntEnum):
    """Why a command was not taken. `str` gives a sentence."""

    UNKNOWN_ORDER = 1
    NOT_YOURS = 2
    DEAD = 3
    BUSY = 4
    QUEUE_FULL = 5
    CANNOT_MOVE = 6
    BAD_TARGET = 7
    TARGET_UNSEEN = 8
    OUT_OF_RANGE = 9
    NO_GOLD = 10
    NO_LUMBER = 11
    NO_FOOD = 12
    REQUIREMENT = 13
    LIMIT = 14
    BAD_SITE = 15
    NEEDS_BLIGHT = 16
    NEEDS_WATER = 17
    NEEDS_MINE = 18
    TOO_NEAR_MINE = 19
    WRONG_MINE = 20
    NOTHING_CARRIED = 21
    NO_DROP_OFF = 22
    UNDAMAGED = 23
    NOTHING_TO_CANCEL = 24
    INVENTORY_FULL = 25
    UNDROPPABLE = 26
    OUT_OF_STOCK = 27
    NO_PATRON = 28
    COOLDOWN = 29
    NOT_NEEDED = 30
    NO_SKILL_POINT = 31
    NO_ROOM = 32
    NO_MANA = 33
    SILENCED = 34
    IMMUNE = 35
    ETHEREAL = 36
    NO_CORPSE = 37
    TOO_POWERFUL = 38
    BAD_PLACE = 39
    NO_DESTINATION = 40

    @classmethod
    def _missing_(cls, value: object) -> "Refusal | None":
        """A newer library may have more."""
        if not isinstance(value, int) or not 0 < value < 2**31 or not library.warkeep_refusal_text(value):
            return None
        member = int.__new__(cls, value)
        member._name_, member._value_ = f"REFUSAL_{value}", value
        return member

    def __str__(self) -> str:
        sentence: bytes = library.warkeep_refusal_text(self)
        return sentence.decode()

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)


class UnitFlag(IntFlag):
    """The bits of a unit's `flags`."""

    OWN = 1 << 0
    ALLY = 1 << 1
    ENEMY = 1 << 2
    NEUTRAL = 1 << 3
    CONTROLLED = 1 << 4
    REMEMBERED = 1 << 5
    HERO = 1 << 6
    BUILDING = 1 << 7
    WORKER = 1 << 8
    HALL = 1 << 9
    GOLD_MINE = 1 << 10
    FLYING = 1 << 11
    UNFINISHED = 1 << 12
    INVISIBLE = 1 << 13
    INVULNERABLE = 1 << 14
    STUNNED = 1 << 15
    ATTACKING = 1 << 16
    MOVING = 1 << 17
    SUMMONED = 1 << 18
    ILLUSION = 1 << 19
    IDLE = 1 << 20
    HIDDEN = 1 << 21


class EventKind(IntEnum):
    APPEARED = 1
    DIED = 2
    ATTACKED = 3
    DAMAGED = 4
    CAST = 5
    BUILT = 6
    UPGRADED = 7
    LEVELLED = 8
    REVIVED = 9
    CHANGED_OWNER = 10
    PICKED_UP = 11
    DROPPED = 12
    USED_ITEM = 13
    TRAINED = 14
    RESEARCHED = 15
    LEARNED = 16


class Outcome(IntEnum):
    UNDECIDED = 0
    VICTORY = 1
    DEFEAT = 2
    TIE = 3
    NEUTRAL = 4


class Race(IntEnum):
    UNKNOWN = 0
    HUMAN = 1
    ORC = 2
    UNDEAD = 3
    NIGHT_ELF = 4


class Fog(IntEnum):
    UNEXPLORED = 0
    FOGGED = 1
    VISIBLE = 2


class Cell(IntFlag):
    """The bits of a pathing cell."""

    UNEXPLORED = 0x01
    NO_WALK = 0x02
    NO_FLY = 0x04
    NO_BUILD = 0x08
    BLIGHT = 0x20
    NO_FLOAT = 0x40


class Aim(IntFlag):
    """The bits of an ability's `aims`."""

    POINT = 1
    TARGET = 2


class TypeKind(IntEnum):
    UNIT = 1
    ITEM = 2
    DESTRUCTABLE = 3
    ABILITY = 4
    BUFF = 5
    UPGRADE = 6


class Making(IntEnum):
    """A recipe's `how`."""

    TRAINS = 1
    BUILDS = 2
    RESEARCHES = 3
    UPGRADES_TO = 4
    LEARNS = 5
    SELLS = 6
    HAS_ABILITY = 7
