import json
import pickle
import re
import runpy
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata

import gymnasium
import numpy as np
import pytest

import sapper

ROWS = ["01..", "02..", "01.."]


def test_the_readme_runs(root, capsys):
    examples = re.findall(r"```python\n(.*?)```", (root / "src/python/README.md").read_text(), re.DOTALL)
    for example in examples:
        exec(example, {})
    assert re.fullmatch(r"exact .*\n99 \w+\nwon .*\n(won|lost)\n", capsys.readouterr().out, re.DOTALL)


def test_a_program_that_follows_the_readme_of_release_c814b70_runs(root):
    assert runpy.run_path(str(root / "tests/fixtures/release-c814b70/package.py"))["game"].over


def test_scan_reads_what_the_environment_draws():
    env = gymnasium.make("sapper:Sapper-v0", level="intermediate", render_mode="rgb_array")
    env.reset(seed=3)
    shown = env.step(8 * 16 + 8)[0]
    assert (shown < 9).sum() > 20
    assert sapper.scan(env.render())["rows"] == ["".join("012345678."[tile] for tile in row) for row in shown]


def test_the_wheel_is_of_this_version_and_serves_later_pythons(root):
    assert f"VERSION {metadata.version('sapper-minesweeper')} " in (root / "CMakeLists.txt").read_text()
    assert "Tag: cp311-abi3-" in metadata.distribution("sapper-minesweeper").read_text("WHEEL")


@pytest.mark.parametrize("rows", [ROWS, ["1.", ".."], ["3.", "1."]])
def test_odds_are_the_programs(program, rows):
    odds = sapper.analyze(rows, mines=2)
    native = program("analyze --json -", {"mines": 2, "rows": rows})
    assert odds.status == native["status"]
    expected = np.array(native["probabilities"], float).reshape(len(rows), -1)
    np.testing.assert_array_equal(odds.probabilities, expected)
    for name in ("safe", "mined", "conflict"):
        assert getattr(odds, name).tolist() == native[name]


def test_a_part_with_no_count_is_answered_as_the_program_does(program):
    odds = sapper.analyze(ROWS, cut=["right"])
    native = program("analyze --json -", {"rows": ROWS, "cut": ["right"]})
    assert (odds.estimated, odds.safe.tolist(), odds.mined.tolist()) == (
        True,
        native["safe"],
        native["mined"],
    )


def test_every_spelling_of_a_position_is_the_same():
    plain = sapper.position(ROWS, 2)
    assert plain.rows == ROWS
    for spelt in ("\r\n".join(ROWS), [row.replace(".", "H") for row in ROWS], np.array(ROWS), plain.tiles):
        assert sapper.position(spelt, np.int64(2)) == plain
    assert sapper.position(np.asfortranarray(plain.tiles, np.int64), 2) == plain
    assert sapper.read_position(b"4x3x2\n01HH\n02HH\n01HH\n") == plain


@pytest.mark.parametrize(
    ("code", "call"),
    [
        ("bad-position-row", lambda: sapper.analyze(["01..", "01.", "01..", "01.."], 2)),
        ("bad-field", lambda: sapper.analyze(ROWS, -1)),
        ("bad-field", lambda: sapper.analyze(np.array([[265, 1]]), 1)),
        ("bad-field", lambda: sapper.generate(level="legend")),
        ("bad-field", lambda: sapper.generate(level="expert", board="9x9/10")),
        ("bad-field", lambda: sapper.Game().open(30, 0)),
        ("bad-field", lambda: sapper.Game(layout=[[0, 2]])),
        ("bad-field", lambda: sapper.Game(layout=[[0, 1], [0]])),
        ("bad-field", lambda: sapper.Game(layout=[])),
        ("bad-field", lambda: sapper.Game(layout=["*."], no_guess=True)),
        ("bad-mine-count", lambda: sapper.Game(layout=["**"])),
        ("bad-field", lambda: sapper.analyze_batch(np.full((2, 3), 9), 1)),
        ("bad-field", lambda: sapper.analyze_batch(np.full((2, 3, 3), 9), [1, 2, 3])),
        ("bad-field", lambda: sapper.analyze_batch(np.full((2, 3, 3), 9), 2**32)),
        ("bad-field", lambda: sapper.analyze_batch([["1."], ["1.", ".."]], 1)),
        ("bad-board", lambda: sapper.generate(board="big")),
        ("bad-seed", lambda: sapper.generate(seed=-1)),
        ("bad-first-cell", lambda: sapper.generate(first=(30, 0))),
        ("no-guess-start", lambda: sapper.generate(no_guess=True, start="any")),
        ("truncated-file", lambda: sapper.read_replay(b"\0\1\2")),
        ("unknown-call", lambda: sapper.call("explode")),
    ],
)
def test_a_refusal_has_its_code(code, call):
    with pytest.raises(sapper.SapperError) as caught:
        call()
    assert pickle.loads(pickle.dumps(caught.value)).code == code
    assert str(caught.value).endswith(".")


def test_a_misspelt_option_is_not_ignored():
    with pytest.raises(TypeError, match="noguess"):
        sapper.generate(noguess=True)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ({}, ""),
        ({"level": "expert", "no_guess": True}, "--no-guess"),
        ({"level": "beginner", "stalls": 1}, "--level beginner --no-guess --stalls 1"),
        (
            {"board": "7x5/9", "start": "opening", "first": (0, 4)},
            "--board 7x5/9 --start opening --first 0,4",
        ),
    ],
)
def test_a_seed_deals_the_programs_board(program, kind, options):
    board = sapper.generate(seed=2**64 - 1, **kind)
    native = program(f"generate --json --seed {2**64 - 1} {options}")
    assert board.layout.tolist() == [[cell == "*" for cell in row] for row in native["layout"]]
    assert (board.bbbv, board.grade) == (native["bbbv"], native.get("grade"))


def test_hints_and_moves_are_the_programs(program):
    assert sapper.hint(ROWS, 2) == program("hint --json -", {"mines": 2, "rows": ROWS})
    guess = {"mines": 1, "rows": ["01.", "01."]}
    move = sapper.choose_move(guess["rows"], 1)
    assert (move["open"], move["risk"]) == (program("bot", guess)["open"], 0.5)


def test_the_chance_to_win_is_the_published_one():
    rows = [".....", ".1...", ".3...", "....."]
    evaluation = sapper.evaluate(rows, 5, cells=np.array([[4, 3]]))
    assert (evaluation["exact"], evaluation["win"]) == (True, 285 / 360)
    assert evaluation["moves"][0]["cell"] == [2, 0]
    assert [4, 3] in [move["cell"] for move in evaluation["moves"]]
    values = sapper.values(rows, 5, depth=1)
    assert values[0, 2] == np.nanmax(values) == 285 / 360
    assert np.isnan(values).sum() == 2
    assert sapper.explain_odds(rows, 5, cell=(2, 0))["cells"]


def test_a_puzzle_is_the_programs(program):
    puzzle = sapper.puzzle(seed=4, difficulty=2)
    native = program("puzzle --json --seed 4 --difficulty 2")
    safe = [list(cell) for cell in puzzle.safe]
    assert safe == native["safe"] == sapper.analyze(puzzle.position).safe.tolist()
    assert (puzzle.pattern, puzzle.rating) == (native["pattern"], native["rating"])
    assert puzzle.steps[-1]["safe"][0] in safe


@pytest.mark.parametrize("options", [{}, {"max_number": 3}, {"steps": 50}])
def test_a_batch_has_the_odds_of_each_position(options):
    cap = options.get("max_number")
    envs = gymnasium.make_vec("sapper:Sapper-v0", num_envs=70, board="9x7/10", max_number=cap)
    envs.reset(seed=1)
    for _ in range(3):
        tiles = envs.step(envs.random_actions())[0]
    steps = {"steps": options.get("steps", 10**9)}
    batch = sapper.analyze_batch(tiles, 10, max_number=cap, **steps)
    assert batch.safe.any()
    for index, position in enumerate(envs.positions()):
        odds = sapper.analyze(position, **steps)
        assert batch.status[index] == odds.status
        np.testing.assert_array_equal(batch.probabilities[index], odds.probabilities)
        assert np.argwhere(batch.safe[index])[:, ::-1].tolist() == odds.safe.tolist()
        assert np.argwhere(batch.mined[index])[:, ::-1].tolist() == odds.mined.tolist()
    np.testing.assert_equal(sapper.analyze_batch(envs.positions(), **steps), batch)


def test_a_batch_takes_a_count_for_each_position():
    tiles = np.stack([sapper.position(ROWS, 2).tiles] * 2)
    assert sapper.analyze_batch(tiles, [2, 9]).status.tolist() == ["exact", "impossible"]


def test_a_game_is_played_saved_and_read_again(tmp_path):
    board = sapper.generate(level="beginner", seed=3, first=(0, 0))
    game = sapper.Game(level="beginner", seed=3)
    game.open(0, 0)
    mine_row, mine_column = np.argwhere(board.layout)[0]
    game.flag(mine_column, mine_row)
    assert (game.mines_left, game.tiles[mine_row, mine_column]) == (9, sapper.Tile.FLAG)
    for row, column in np.argwhere(~board.layout):
        game.open(column, row)
    assert game.phase == "won"

    file = tmp_path / "扫雷.evf"
    file.write_bytes(game.replay().to_bytes("evf"))
    replay = sapper.read_replay(file)
    assert (replay.facts["format"], replay.facts["result"], replay.facts["bbbv"]) == (
        "evf",
        "won",
        board.bbbv,
    )
    np.testing.assert_array_equal(replay.layout, board.layout)
    assert replay.review()["moves"][0]["cell"] == [0, 0]
    assert (replay.review()["left_out"], replay.review(grade=False)["left_out"]) == ([], ["chances"])


def test_a_large_replay_is_dealt_again_from_its_seed():
    game = sapper.Game(board="300x300/20000", seed=1)
    game.open(150, 150)
    replay = game.replay()
    assert "layout" not in json.loads(replay.to_bytes())
    np.testing.assert_array_equal(replay.layout, sapper.generate(board="300x300/20000", seed=1).layout)


def test_a_game_obeys_its_guess_rule():
    game = sapper.Game(level="intermediate", start="opening", guesses="strict", seed=1)
    game.open(8, 8)
    odds = sapper.analyze(game.position)
    assert len(odds.safe) > 0
    layout = game.replay().layout
    row, column = np.argwhere((odds.probabilities > 0) & ~layout)[0]
    game.open(column, row)
    assert game.phase == "lost"


def test_a_refused_first_click_leaves_the_game_ready():
    game = sapper.Game(board="4x4/12", start="opening", seed=1)
    with pytest.raises(sapper.SapperError, match="At most 7"):
        game.open(1, 1)
    game.open(0, 0)
    assert game.phase == "won"


@pytest.mark.parametrize("kind", [{}, {"no_guess": True}, {"guesses": "fair"}])
@pytest.mark.parametrize("moves", [0, 2])
def test_a_pickled_game_plays_on_alike(kind, moves):
    def play(game, moves):
        for _ in range(moves):
            for cell in sapper.choose_move(game.position, effort="fast")["open"][: 0 if game.over else 9]:
                game.open(*cell)
        return game.phase, game.mines_left, game.tiles.tolist()

    game = sapper.Game(board="12x12/30", seed=5, **kind)
    game.flag(11, 5)
    play(game, moves)
    twin = pickle.loads(pickle.dumps(game))
    assert play(twin, 0) == play(game, 0)
    assert play(twin, 6) == play(game, 6)
    np.testing.assert_array_equal(twin.replay().layout, game.replay().layout)


@pytest.mark.parametrize(
    "layout", [["*..", "..."], "*..\r\n...\r\n", [[1, 0, 0], [0, 0, 0]], np.eye(3, 2, -2, bool)[::-1].T]
)
def test_a_game_is_played_on_a_given_layout(layout):
    game = sapper.Game(layout=layout)
    game.open(2, 1)
    assert str(game) == ".10\n.10"
    assert game.replay().facts["header"]["aids"]["retry"]
    unlucky = sapper.Game(layout=layout)
    unlucky.open(0, 0)
    assert unlucky.phase == "lost"


def test_a_dealt_board_is_a_layout():
    board = sapper.generate(level="beginner", seed=2)
    game = sapper.Game(layout=board, guesses="strict")
    game.open(*board.first)
    np.testing.assert_array_equal(game.replay().layout, board.layout)


def test_notebooks_get_a_picture():
    assert sapper.position(ROWS, 2)._repr_html_().count("<span") == 12
    assert ">100<" in sapper.analyze(ROWS, 2)._repr_html_()
    assert sapper.generate(level="beginner")._repr_html_().count("*") == 10
    assert sapper.Game(level="huge-1000")._repr_html_() is None


def test_threads_get_their_own_answers():
    def deal(seed):
        return sapper.generate(seed=seed, no_guess=True).bbbv

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(deal, range(16))) == list(map(deal, range(16)))


def test_ctrl_c_ends_a_long_call():
    # The second thread can only speak while the first has let go of the GIL. The lattice takes seconds.
    # A shell's background job inherits an ignored SIGINT, so the script sets the usual handler.
    script = """
import signal, threading, numpy, sapper
signal.signal(signal.SIGINT, signal.default_int_handler)
tiles = numpy.full((41, 41), 9)
tiles[1::2, 1::2] = 3
def speak():
    while threading.active_count() < 3: pass
    print("working", flush=True)
threading.Thread(target=speak, daemon=True).start()
sapper.analyze(tiles, 630, steps=2**62)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as python:
        assert python.stdout.readline() == "working\n"
        python.send_signal(signal.SIGINT)
        assert python.communicate()[1].endswith("KeyboardInterrupt\n")
