import copy
import pickle
from itertools import combinations

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sapper

NAME = "sapper:Sapper-v0"


@pytest.mark.parametrize(
    "options",
    [
        {"level": "beginner"},
        {"board": "7x4/5", "guesses": "fair", "with_odds": True, "with_best_action": True},
    ],
)
def test_gymnasium_finds_no_fault(options):
    check_env(gymnasium.make(NAME, **options).unwrapped)


def test_a_seed_plays_the_programs_board_and_rewards_add_up():
    env = gymnasium.make(NAME, level="beginner", rewards=sapper.Rewards(win=10, progress=2, wasted=-3))
    safe = np.flatnonzero(~sapper.generate(level="beginner", seed=5, first=(0, 0)).layout)
    _, info = env.reset(seed=5)
    total = 0
    for action in safe:
        if info["action_mask"][action]:
            _, reward, terminated, _, info = env.step(action)
            total += reward
            if not terminated:
                assert env.step(action)[1] == -3
    assert (terminated, info["won"], total) == (True, True, pytest.approx(12))
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_wasted_moves_end_in_truncation():
    env = gymnasium.make(NAME, max_moves=3)
    env.reset(seed=1)
    assert [env.step(0)[2:4] for _ in range(3)] == [(False, False), (False, False), (False, True)]


@pytest.mark.parametrize("kind", [{}, {"guesses": "forgiving"}, {"no_guess": True}])
def test_the_batch_plays_as_single_environments_do(kind):
    options = {"num_envs": 18, "level": "beginner", "with_odds": True, "max_moves": 6, **kind}
    batch = gymnasium.make_vec(NAME, **options)
    singles = gymnasium.make_vec(NAME, vectorization_mode="sync", **options)
    np.testing.assert_equal(batch.reset(seed=9), singles.reset(seed=9))
    ended = 0
    for _ in range(20):
        actions = batch.random_actions()
        result = batch.step(actions)
        np.testing.assert_equal(result, singles.step(actions))
        assert result[0] in batch.observation_space
        ended += (result[2] | result[3]).sum()
    assert ended > 36


@pytest.mark.parametrize(
    ("count", "options"),
    [(3100, {}), (200, {"with_odds": True}), (7, {"no_guess": True, "with_best_action": True})],
)
def test_threads_change_no_result(count, options):
    alone, shared, on_all_cores = (
        gymnasium.make_vec(NAME, count, level="beginner", threads=threads, **options)
        for threads in (1, 3, None)
    )
    for envs in alone, shared, on_all_cores:
        envs.reset(seed=4)
    for step in range(6):
        if step == 3:
            shared, on_all_cores = copy.deepcopy(shared), pickle.loads(pickle.dumps(on_all_cores))
        actions = alone.random_actions()
        expected = alone.step(actions)
        np.testing.assert_equal(shared.step(actions), expected)
        np.testing.assert_equal(on_all_cores.step(actions), expected)
    with pytest.raises(sapper.SapperError, match="threads"):
        gymnasium.make_vec(NAME, 2, threads=0)


def test_the_targets_are_the_solvers_and_the_strategys():
    env = gymnasium.make(NAME, level="intermediate", with_odds=True, with_best_action=True)
    _, info = env.reset(seed=2)
    assert not info["odds"].any()
    for _ in range(20):
        tiles, _, terminated, _, info = env.step(info["best_action"])
        if terminated:
            break
        exact = sapper.analyze(tiles, 40).probabilities
        np.testing.assert_allclose(info["odds"], np.nan_to_num(exact), rtol=1e-6)
        column, row = sapper.choose_move(tiles, 40)["open"][0]
        assert info["best_action"] == row * 16 + column
    assert (tiles < 9).sum() > 20


@pytest.mark.parametrize("kind", [{"level": "intermediate"}, {"board": "7x5/8", "start": "any"}])
def test_odds_do_not_depend_on_when_they_were_last_asked_for(kind):
    envs = gymnasium.make_vec(NAME, 12, **kind)
    envs.reset(seed=5)
    random = np.random.default_rng(5)
    for _ in range(120):
        anywhere = random.integers(envs.single_action_space.n, size=12)
        tiles = envs.step(np.where(random.random(12) < 0.3, anywhere, envs.best_actions()))[0]
        if random.random() < 0.7:
            seen = np.minimum(tiles, 9)
            exact = np.nan_to_num(sapper.analyze_batch(seen, envs.mines).probabilities).astype(np.float32)
            if "start" not in kind:
                exact[(seen == 9).all(axis=(1, 2))] = 0
            np.testing.assert_equal(envs.odds(), exact)


def test_the_arrays_of_a_step_belong_to_the_caller():
    keeping, spoiling = (gymnasium.make_vec(NAME, 8, level="beginner", with_odds=True) for _ in range(2))
    keeping.reset(seed=1)
    spoiling.reset(seed=1)
    kept, copies = [], []
    for _ in range(12):
        actions = keeping.random_actions()
        kept.append(keeping.step(actions))
        *arrays, info = result = spoiling.step(actions)
        copies.append(copy.deepcopy(result))
        for array in [*arrays, *info.values()]:
            array.fill(0)
    np.testing.assert_equal(kept, copies)


def test_the_values_are_those_of_evaluate():
    env = gymnasium.make(NAME, board="5x4/5", with_values=True).unwrapped
    env.reset(seed=3)
    *_, terminated, _, info = env.step(0)
    assert not terminated
    expected = np.nan_to_num(sapper.values(env.position()))
    assert expected.any()
    np.testing.assert_allclose(info["values"], expected, rtol=1e-6)


def test_under_a_cap_no_figure_is_given_that_the_cap_makes_false():
    """The reference counts the layouts of 4x4/4 that keep the cap of 2 and agree with the observation."""
    layouts = np.array([np.isin(range(16), mines) for mines in combinations(range(16), 4)]).reshape(-1, 4, 4)
    padded = np.pad(layouts, ((0, 0), (1, 1), (1, 1))).astype(int)
    numbers = sum(padded[:, row : row + 4, column : column + 4] for row in range(3) for column in range(3))
    allowed = (layouts | (numbers <= 2)).all(axis=(1, 2))
    envs = gymnasium.make_vec(NAME, num_envs=40, board="4x4/4", max_number=2, with_odds=True)
    envs.reset(seed=0)
    observations, _, ended, _, info = envs.step(envs.random_actions())
    assert np.isnan(info["odds"]).any()
    for tiles, odds in zip(observations[~ended], info["odds"][~ended], strict=True):
        agree = allowed & ((tiles > 8) | ((numbers == tiles) & ~layouts)).all(axis=(1, 2))
        given = ~np.isnan(odds)
        np.testing.assert_allclose(odds[given], layouts[agree].mean(axis=0)[given], atol=1e-6)
    assert {position.max_number for position in envs.positions()} == {2}
    assert sapper.Game(max_number=5).position.max_number == 5
    assert envs.action_masks()[np.arange(40), envs.best_actions()][~ended].all()


@pytest.mark.parametrize(("guesses", "some_lost"), [("classic", True), ("fair", False)])
def test_the_strong_player_never_loses_a_fair_game(guesses, some_lost):
    envs = gymnasium.make_vec(NAME, num_envs=16, board="6x6/9", guesses=guesses)
    envs.reset(seed=0)
    won = []
    for _ in range(40):
        _, _, terminated, _, info = envs.step(envs.best_actions())
        won.extend(info["won"][terminated])
    assert any(won)
    assert (not all(won)) == some_lost


@pytest.mark.parametrize("kind", [{}, {"no_guess": True}])
@pytest.mark.parametrize("last", [[81], [-1], [0.5], []])
def test_a_bad_action_is_refused_before_any_game_moves(kind, last):
    envs = gymnasium.make_vec(NAME, num_envs=20, level="beginner", **kind)
    envs.reset(seed=0)
    with pytest.raises(sapper.SapperError) as caught:
        envs.step([0] * 19 + last)
    assert caught.value.code == "bad-action"
    assert envs.action_masks().all()


def test_a_copy_plays_on_by_itself():
    env = gymnasium.make(NAME, start="opening").unwrapped
    env.reset(seed=4)
    env.step(0)
    twin = copy.deepcopy(env)
    action = env.best_action()
    result = twin.step(action)
    assert env.action_masks()[action]
    np.testing.assert_equal(env.step(action), result)


@pytest.mark.parametrize("kind", [{}, {"guesses": "forgiving"}, {"no_guess": True}])
def test_a_pickled_environment_plays_on_alike_into_later_games(kind):
    def play(envs, steps):
        return [envs.step(envs.random_actions()) for _ in range(steps)]

    envs = gymnasium.make_vec(NAME, num_envs=6, level="beginner", max_moves=4, **kind)
    envs.reset(seed=3)
    for steps in (0, 2, 3):
        play(envs, steps)
        twin = pickle.loads(pickle.dumps(envs))
        np.testing.assert_equal(play(twin, 10), play(envs, 10))


def test_a_single_environment_is_pickled_with_its_wrappers():
    env = gymnasium.make(NAME, start="opening")
    env.reset(seed=4)
    env.step(0)
    twin = pickle.loads(pickle.dumps(env))
    np.testing.assert_equal(twin.step(200), env.step(200))


@pytest.mark.parametrize("mode", ["vector_entry_point", "sync", "async"])
def test_info_has_the_same_types_in_every_vector_mode(mode):
    envs = gymnasium.make_vec(NAME, 2, mode, level="beginner", with_odds=True, with_best_action=True)
    infos = envs.reset(seed=1)[1], envs.step([0, 0])[4]
    envs.close()
    expected = {"won": bool, "best_action": np.int64, "action_mask": np.int8, "odds": np.float32}
    for info in infos:
        assert {name: info[name].dtype for name in expected} == expected


def test_only_the_masked_games_are_reset():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(NAME, num_envs=2))
    envs.reset(seed=1)
    envs.step([0, 0])
    _, info = envs.unwrapped.reset(seed=[None, 77], options={"reset_mask": np.array([False, True])})
    assert info["action_mask"].all(axis=1).tolist() == [False, True]
    assert envs.unwrapped.board_seeds().tolist() == [1, 77]


def test_rendering_shows_the_board():
    text, picture = (gymnasium.make(NAME, board="3x2/0", render_mode=mode) for mode in ("ansi", "rgb_array"))
    text.reset()
    assert text.render() == "...\n...\n"
    picture.reset()
    covered = picture.render()
    picture.step(0)
    assert covered.shape == (32, 48, 3)
    assert (picture.render() != covered).any()
