import copy
import doctest
import gc
import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import warkeep
from warkeep import Content, EventKind, Game, Refusal, Seat, UnitFlag, code

COMPUTERS = {0: "normal", 1: "insane"}
TABLES = "players units corpses items destructables abilities buffs wares research jobs events starts tiles cells"


def of_type(player, name):
    units = player.units()
    return units[units["type"] == code(name)]


def everything(view):
    return [getattr(view, table)().tobytes() for table in TABLES.split()], view.status(), view.messages()


def test_the_example_in_the_docstring():
    assert doctest.testmod(warkeep) == (0, 8)


def test_a_worker_builds_and_the_player_hears_of_it(game):
    me = game.player(0)
    hall, worker = of_type(me, "khal")[0], of_type(me, "kwrk")[0]
    assert me.order(worker, "kfrm", point=hall) is Refusal.BAD_SITE
    assert me.order(worker, "kfrm", point=(hall["x"] + 400, hall["y"])) is None
    cap = me.status().food_cap
    game.step(seconds=60)
    events = me.events()
    assert events[events["kind"] == EventKind.BUILT]["type"].tolist() == [code("kfrm")]
    assert me.status().food_cap > cap
    assert not (game.player(1).events()["owner"] == 0).any()


def test_a_queue_is_listed_and_a_job_cancelled_by_its_place(game):
    me = game.player(0)
    hall = of_type(me, "khal")
    assert [me.order(hall, "kwrk") for _ in range(3)] == [None] * 3
    game.step(seconds=7)
    assert me.jobs()[["place", "progress"]].tolist() == [(1, 0.5), (2, 0), (3, 0)]
    assert len(game.player(1).jobs()) == len(game.referee.jobs()) - 3
    assert me.order(hall, "cancel", queue_place=1) is None
    assert me.jobs()["progress"].tolist() == [0, 0]


def test_fog_hides_the_enemy_from_a_player_but_not_from_the_referee(game):
    me, foe = game.player(0), game.player(1)
    assert not (me.units()["owner"] == 1).any()
    assert (game.referee.units()["owner"] == 1).sum() == 7
    assert me.players()["gold"].tolist() == [450, 0]
    refusal = me.order(of_type(me, "Kcpt"), "attack", target=of_type(foe, "Gqun")[0])
    assert f"{refusal}" == "You cannot see that target."
    mines = me.units()[me.units()["flags"] & UnitFlag.GOLD_MINE != 0]
    assert sorted(mines["gold"]) == [0, 0, 0, 9000]
    assert me.cells().shape == tuple(4 * side for side in me.tiles().shape)


def test_a_table_is_a_view_that_nothing_changes_or_frees():
    game = Game("wardens-yard")
    units = game.player(0).units()
    column, before = units["life"], units.tobytes()
    assert not units.flags.owndata
    game.step(seconds=20)
    assert game.player(0).units().tobytes() != before
    game.close()
    del game
    gc.collect()
    Game("two-fords").step(seconds=5)
    assert units.tobytes() == before
    del units
    assert column.tolist() == [400, 400, 280, 280] * 2


@pytest.mark.parametrize("duplicate", [Game.clone, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_duplicate_knows_the_same_and_goes_its_own_way(fords, duplicate):
    game = Game(fords, players=COMPUTERS)
    game.step(seconds=200)
    other = duplicate(game)
    assert other.content is fords
    assert everything(other.player(0)) == everything(game.player(0))
    before = game.hash()
    other.step(seconds=60)
    assert game.hash() == before
    game.step(seconds=60)
    assert game.hash() == other.hash() != before


def test_a_pickle_opens_in_another_process_and_folder(scripted, tmp_path, monkeypatch):
    scripted("call IssuePointOrder(CreateUnit(Player(0), 'kswd', 0, 0, 0), \"move\", 2000, 0)")
    monkeypatch.chdir(tmp_path)
    game = Game(Content(script="script.j"))
    program = "import pickle, sys; p = pickle.load(sys.stdin.buffer); p.game.step(99); print(p.game.hash())"
    sent = pickle.dumps(game.player(0))
    ran = subprocess.run([sys.executable, "-c", program], input=sent, capture_output=True, cwd="/", check=True)
    game.step(99)
    assert ran.stdout.decode().strip() == game.hash()


def test_a_pickle_outlives_a_change_to_the_content_that_it_names(game):
    unpickle, (save, _) = game.__reduce__()
    assert unpickle(save, Content("golem-hill")).hash() == game.hash()


def test_a_save_finds_its_content_and_a_wrong_one_is_named(game, tmp_path):
    path = tmp_path / "a.wks"
    game.step(seconds=10)
    game.save(path)
    assert Game.load(path).hash() == game.hash()
    with pytest.raises(warkeep.InputError, match=r"a\.wks: .*other content"):
        Game.load(path, Content("golem-hill"))
    path.write_bytes(path.read_bytes()[:-50])
    with pytest.raises(warkeep.InputError, match=r"a\.wks: truncated"):
        Game.load(path)
    with pytest.raises(warkeep.InputError, match=r"b\.wks: No such file"):
        Game.load(tmp_path / "b.wks")
    shutil.rmtree(tmp_path)
    with pytest.raises(FileNotFoundError, match=r"a\.wks'"):
        game.save(path)


def test_seats_are_taken(fords):
    game = Game(fords, players={0: Seat("user", "undead", team=3, name="Edda"), 1: "easy:human"})
    rows = game.referee.players()[["is_user", "race", "team", "name"]].tolist()
    assert rows == [(1, warkeep.Race.UNDEAD, 3, b"Edda"), (0, warkeep.Race.HUMAN, 2, b"East")]


def test_dialogs_chat_and_script_errors(scripted):
    content = scripted(
        "local dialog d = DialogCreate()\nlocal trigger t = CreateTrigger()\n"
        'call TriggerRegisterPlayerChatEvent(t, Player(0), "", false)\ncall TriggerAddAction(t, function Echo)\n'
        'call DialogSetMessage(d, "Go?")\ncall DialogAddButton(d, "Sí", 0)\ncall DialogDisplay(Player(0), d, true)',
        "function Echo takes nothing returns nothing\n"
        "call DisplayTextToPlayer(Player(0), 0, 0, GetEventPlayerChatString())\n"
        "call I2S(1 / GetPlayerId(Player(0)))\nendfunction",
    )
    me = Game(content).player(0)
    assert me.dialog() == warkeep.Dialog(message="Go?", buttons=("Sí",))
    assert (me.click(1), me.click(0), me.dialog()) == (Refusal.BAD_TARGET, None, None)
    me.chat("héllo")
    me.game.step(seconds=30)
    assert me.messages() == ["héllo"]
    assert "script.j:3" in me.game.script_errors()[0]
    with pytest.raises(warkeep.ScriptError, match=r"script\.j:3:.*Nothing"):
        scripted("call Nothing()")


WRONG_CALLS = [
    (ValueError, "steps must be from 0", lambda me, _: me.game.step(-1)),
    (ValueError, "steps must be from 0", lambda me, _: me.game.step(2**32 + 1)),
    (TypeError, "whole number", lambda me, _: me.game.step(0.25)),
    (ValueError, "seconds", lambda me, _: me.game.step(seconds=float("nan"))),
    (ValueError, "less than a step", lambda me, _: me.game.step(seconds=0.001)),
    (ValueError, "not both", lambda me, _: me.game.step(1, seconds=1)),
    (ValueError, "player 5 is not in this game", lambda me, _: me.game.player(5)),
    (ValueError, "slot", lambda me, _: me.game.player(-1)),
    (ValueError, "neither an order", lambda me, unit: me.order(unit, "dance")),
    (ValueError, "neither an order", lambda me, unit: me.order(unit, "zzzz")),
    (TypeError, "an order", lambda me, unit: me.order(unit, None)),
    (TypeError, "unit's id", lambda me, _: me.order("kwrk", "stop")),
    (TypeError, "unit's id", lambda me, _: me.order(np.ones(2), "stop")),
    (TypeError, "unit's id", lambda me, _: me.order(me.starts(), "stop")),
    (ValueError, "unit's id", lambda me, _: me.order([-1], "stop")),
    (TypeError, "a point is", lambda me, unit: me.order(unit, "move", point=(1, 2, 3))),
    (ValueError, "x must be", lambda me, unit: me.order(unit, "move", point=(1e300, 0))),
    (ValueError, "not both", lambda me, unit: me.order(unit, "move", point=(0, 0), target=unit)),
    (ValueError, "has none", lambda me, unit: me.order(unit, "attack", target=0)),
    (ValueError, "null character", lambda me, _: me.chat("a\0b")),
    (ValueError, "ends in .wks", lambda me, _: me.game.save("map.w3x")),
    (ValueError, "who plays must be one of", lambda me, _: Game(me.game.content, players={0: "hard"})),
    (TypeError, "players must map", lambda me, _: Game(me.game.content, players=["user"])),
    (ValueError, "seed", lambda me, _: Game(me.game.content, seed=-1)),
    (TypeError, "content", lambda me, _: Game(None)),
    (warkeep.InputError, "nowhere", lambda me, _: Game("nowhere")),
    (warkeep.InputError, "the save", lambda me, _: Game.from_bytes(b"nonsense")),
    (ValueError, "name a map", lambda me, _: Content()),
]


@pytest.mark.parametrize(("kind", "words", "call"), WRONG_CALLS)
def test_a_wrong_call_raises_and_leaves_the_game_as_it_was(game, capfd, kind, words, call):
    me, twin = game.player(0), game.clone()
    with pytest.raises(kind, match=words):
        call(me, of_type(me, "Kcpt")[0])
    assert game.step(40) == twin.step(40) == 40
    assert game.hash() == twin.hash()
    assert capfd.readouterr() == ("", "")


def test_a_closed_game_says_so(game):
    me = game.player(0)
    with game:
        game.step()
    for call in (me.units, game.step, game.clone, game.hash, lambda: me.order(1, "stop"), lambda: pickle.dumps(game)):
        with pytest.raises(ValueError, match="closed"):
            call()
    game.close()


def test_games_on_threads_end_as_they_do_alone(fords):
    def play(seed):
        game = Game(fords, seed=seed, players=COMPUTERS)
        game.step(seconds=90)
        return game.hash()

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(play, range(4)))
    assert together == list(map(play, range(4)))
    assert len(set(together)) == 4


def test_threads_may_share_one_game_and_close_it(game):
    me = game.player(0)

    def use(_):
        try:
            while True:
                game.step(5), me.units(), game.clone()
        except ValueError as error:
            return str(error)

    with ThreadPoolExecutor(3) as pool:
        endings = pool.map(use, range(3))
        while game.steps < 200:
            time.sleep(0.001)
        game.close()
        assert set(endings) == {"the game is closed"}


def test_stepping_releases_the_gil(fords):
    game, has_run = Game(fords, players=COMPUTERS), []
    may_run = threading.Lock()
    may_run.acquire()
    other = threading.Thread(target=lambda: has_run.append(may_run.acquire()))
    interval = sys.getswitchinterval()
    # From here on the other thread runs only if this one lets go by itself.
    sys.setswitchinterval(1000)
    try:
        other.start()
        may_run.release()
        while not has_run and game.step(200):
            pass
        assert has_run
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_ctrl_c_ends_a_long_step_and_leaves_the_game_usable(scripted):
    game = Game(scripted(""))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            game.step(2**31 - 1)
    finally:
        signal.signal(signal.SIGINT, before)
    assert game.step(3) == 3


def test_a_retail_mission(retail):
    game = Game(Content(r"Maps\Campaign\Human01.w3m", data=retail))
    me = game.player(game.referee.status().local_player)
    game.step(seconds=10)
    me.skip_cinematic()
    game.step(seconds=10)
    hero = of_type(me, "Hart")[0]
    assert me.order(hero, "move", point=(hero["x"], hero["y"] + 300)) is None
    other = pickle.loads(pickle.dumps(game))
    assert game.step(seconds=5) == other.step(seconds=5)
    assert game.hash() == other.hash()
    assert of_type(me, "Hart")[0]["y"] > hero["y"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_text_reads_the_same_however_the_map_was_saved(tmp_path, encoding):
    words = "Café “Noël” €"
    (tmp_path / "map.txt").write_text(f"[Map]\nName={words}\nSize=32,32\n[Players]\n0=A\n", encoding=encoding)
    (tmp_path / "war3map.j").write_text(
        "function config takes nothing returns nothing\n"
        "call SetPlayerController(Player(0), MAP_CONTROL_USER)\nendfunction\n"
        f'function main takes nothing returns nothing\ncall DisplayTextToPlayer(Player(0), 0, 0, "{words}")\n'
        "endfunction\n",
        encoding=encoding,
    )
    content = warkeep.Content(tmp_path)
    assert content.map.name == words
    assert Game(content).player(0).messages() == [words]
