"""The package and the library's exports against include/warkeep.h, as a C compiler reads it."""

import ctypes
import re
import subprocess
import tomllib
from pathlib import Path

import pytest

import warkeep
from warkeep import _library, _tables

ROOT = Path(__file__).parents[2]
HEADER = (ROOT / "include/warkeep.h").read_text()
ROWS = {
    "Status": _tables.STATUS,
    "Player": _tables.PLAYERS,
    "Unit": _tables.UNITS,
    "Item": _tables.ITEMS,
    "Destructable": _tables.DESTRUCTABLES,
    "Ability": _tables.ABILITIES,
    "Buff": _tables.BUFFS,
    "Ware": _tables.WARES,
    "Research": _tables.RESEARCH,
    "Job": _tables.JOBS,
    "Event": _tables.EVENTS,
    "Point": _tables.STARTS,
    "Tile": _tables.TILES,
    "Map": _tables.MAP,
    "Type": _tables.TYPES,
    "Recipe": _tables.RECIPES,
}
C_TYPES = {"u8": "uint64_t", "i8": "int64_t", "u4": "uint32_t", "i4": "int32_t", "f4": "float", "u1": "uint8_t"}
PREFIXES = {
    warkeep.Refusal: "REFUSAL_",
    warkeep.UnitFlag: "UNIT_",
    warkeep.EventKind: "EVENT_",
    warkeep.Cell: "CELL_",
    warkeep.TypeKind: "TYPE_",
    warkeep.Aim: "AT_",
    warkeep.Outcome: "",
    warkeep.Race: "",
    warkeep.Fog: "",
    warkeep.Making: "",
}
RENAMED = {"NEUTRAL": "NEUTRAL_OUTCOME", "UNKNOWN": "NO_RACE"}


def assert_in_c(claims):
    source = "#include <warkeep.h>\n" + "".join(f'_Static_assert({claim}, "{claim}");\n' for claim in claims)
    command = ["cc", "-fsyntax-only", "-I", ROOT / "include", "-x", "c", "-"]
    ran = subprocess.run(command, input=source, text=True, capture_output=True)
    assert ran.returncode == 0, ran.stderr


def test_rows_have_the_layout_of_their_structs():
    claims = [f"WARKEEP_TABLE_{name} == {t.number}" for name, t in vars(_tables).items() if type(t) is _tables.Layout]
    for name, (_, row) in ROWS.items():
        claims.append(f"sizeof(Warkeep{name}) == {row.itemsize}")
        for field, (kind, offset) in row.fields.items():
            claims.append(f"offsetof(Warkeep{name}, {field}) == {offset}")
            claims.append(f"_Generic(((Warkeep{name} *)0)->{field}, {C_TYPES.get(kind.str[1:], 'char *')}: 1)")
    assert_in_c(claims)


@pytest.mark.parametrize("name", ["Error", "ContentOptions", "Seat", "GameOptions", "Order", "Input"])
def test_arguments_have_the_layout_of_their_structs(name):
    struct = getattr(_library, name)
    offsets = [f"offsetof(Warkeep{name}, {field}) == {getattr(struct, field).offset}" for field, _ in struct._fields_]
    assert_in_c([f"sizeof(Warkeep{name}) == {ctypes.sizeof(struct)}", *offsets])


def test_enums_have_the_headers_numbers_and_miss_none():
    names = {
        f"WARKEEP_{prefix + name if prefix else RENAMED.get(name, name)}": int(member)
        for kind, prefix in PREFIXES.items()
        for name, member in kind.__members__.items()
    }
    assert_in_c(f"{name} == {number}" for name, number in names.items())
    assert set(re.findall(r"\bWARKEEP_(?:REFUSAL|UNIT|EVENT|TYPE)_[A-Z_]+", HEADER)) <= set(names)


def test_the_library_exports_the_headers_functions_and_links_no_client():
    maps = Path("/proc/self/maps").read_text()
    library = re.search(r"/.*/libwarkeep\.so.*", maps)[0]
    symbols = subprocess.check_output(["nm", "-D", "--defined-only", library], text=True)
    declared = re.findall(r"^WARKEEP_API .*?(warkeep_\w+)\(", HEADER, re.MULTILINE)
    exported = [line.split()[-1] for line in symbols.splitlines() if " A WARKEEP_" not in line]
    assert sorted(exported) == sorted(f"{name}@@WARKEEP_1" for name in declared)
    assert not re.search("SDL|GL|epoxy|enet", subprocess.check_output(["ldd", library], text=True))


@pytest.mark.parametrize("language", [["c", "-std=c99"], ["c++", "-std=c++11"]])
def test_the_header_stands_alone(language):
    command = ["cc", "-fsyntax-only", "-Wall", "-Wextra", "-Wpadded", "-pedantic", "-Werror", "-x", *language, "-"]
    assert subprocess.run(command, input=HEADER, text=True).returncode == 0


def test_the_package_has_the_librarys_version():
    assert tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"] == warkeep.__version__
