"""Any game as a Gymnasium environment."""

import copy
import json
import os
import pickle
import subprocess
import sys
import unittest
from pathlib import Path

import numpy as np
from harness import DATA, ROOT
from support import ArrayTest, PackageTest, require, run_manual

import troupe

require("gymnasium")

import gymnasium  # noqa: E402
from gymnasium.utils.env_checker import check_env  # noqa: E402

ORCHARD = (DATA / "orchard.txt", DATA / "orchard_level.txt")
CRATES = (ROOT / "examples/python_game/game.json", 0)
BUILT_IN = [(game, level) for game, levels in troupe.builtin_games().items() for level in range(levels)]


def play(env, seed, most=3000):
    """What random actions give, up to the end of the episode."""
    steps = []
    for action in np.random.default_rng(seed).integers(len(env.actions), size=most):
        steps.append(env.step(action))
        if steps[-1][2] or steps[-1][3]:
            break
    return steps


class Single(PackageTest, ArrayTest):
    def test_gymnasiums_own_check_passes(self):
        self.assertGreater(len(BUILT_IN), 10)
        for game, level in [*BUILT_IN, ORCHARD, CRATES]:
            with self.subTest(game=game, level=level):
                check_env(troupe.gym.make(game, level, render_mode="rgb_array"))

    def test_an_episode_is_the_replay_of_its_actions(self):
        for seed, (game, level) in enumerate([*BUILT_IN, ORCHARD, CRATES]):
            with self.subTest(game=game, level=level):
                env = troupe.gym.make(game, level)
                env.reset(seed=2**40 + seed)
                first, _ = env.reset(seed=seed) if seed % 2 else env.reset()
                steps = play(env, seed)
                log = self.write("log", env.action_log())
                trace = self.troupe("replay", "--game", game, "--level", level, "--actions", log, "--trace")
                self.assertNotIn("warning", trace.stderr)
                ticks = [json.loads(line) for line in trace.stdout.splitlines()]

                self.assertEqual([step[1] for step in steps], list(np.diff([tick["score"] for tick in ticks])))
                self.assertEqual([step[4]["won"] for step in steps], [tick["outcome"] == "win" for tick in ticks[1:]])
                self.assertEqual([step[2] or step[3] for step in steps], [t["outcome"] != "running" for t in ticks[1:]])
                self.assert_planes(env, [first] + [step[0] for step in steps], ticks)

    def assert_planes(self, env, observations, ticks):
        _, height, width = env.observation_space.shape
        farthest = max(x for places in ticks[0]["sprites"].values() for x, _ in places)
        side = farthest // (width - 1)  # each level has a wall in its last column
        planes = np.zeros_like(observations[0])
        for observation, tick in zip(observations, ticks, strict=True):
            for name, places in tick["sprites"].items():
                plane = planes[env.sprites.index(name)]
                plane[:] = 0
                for column, row in (np.array(places, int).reshape(-1, 2) + side // 2) // side:
                    if 0 <= column < width and 0 <= row < height:
                        plane[row, column] = 1
            self.assertTrue(np.array_equal(observation, planes), tick["tick"])

    def test_a_seed_is_the_logs_and_the_actions_are_those_of_the_avatar(self):
        env = troupe.gym.make("butterflies", 0)
        self.assertEqual(env.actions, ["ACTION_" + name for name in ("NIL", "UP", "LEFT", "DOWN", "RIGHT")])
        env.reset(seed=42)
        env.step(3)
        self.assertEqual(env.action_log().split(), ["42", "0", "0.0", "0", "ACTION_DOWN"])

    def test_only_troupes_limit_truncates(self):
        rules = "BasicGame\n SpriteSet\n  avatar > MovingAvatar\n"
        rules += " InteractionSet\n  avatar EOS > stepBack\n TerminationSet\n"
        for ending, ticks, flags in [
            ("Timeout limit=9 win=False", 10, (True, False)),
            ("SpriteCounter stype=avatar limit=0 win=False", 2001, (False, True)),
        ]:
            env = troupe.gym.make(self.write("game.txt", f"{rules}  {ending}\n"), self.write("level.txt", "Aw\nww\n"))
            env.reset(seed=0)
            steps = play(env, 0)
            self.assertEqual((len(steps), steps[-1][2:4]), (ticks, flags))
            self.assertRaises(gymnasium.error.ResetNeeded, env.step, 0)

    def test_a_restored_state_has_the_same_future(self):
        for game, level, engine in [
            ("digdug", 0, "auto"),
            ("digdug", 0, "interpreted"),
            ("starhunt", 0, "auto"),
            (*CRATES, "auto"),
        ]:
            with self.subTest(game=game, engine=engine):
                env = troupe.gym.make(game, level, engine=engine)
                env.reset(seed=5)
                env.reset()
                seen = play(env, 1, most=6)[-1][0]
                state, twins = env.clone(), [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
                future = (play(env, 2, 200), env.action_log(), env.reset(), play(env, 3, 20))
                other = troupe.gym.make(game, level)
                del env
                for each in other, other, *twins:
                    if each is other:
                        self.assert_same(each.restore(state), seen)
                    self.assert_same((play(each, 2, 200), each.action_log(), each.reset(), play(each, 3, 20)), future)
        self.assertRaisesRegex(ValueError, "another game or level", troupe.gym.make("zelda", 1).restore, state)

    def test_a_picture_shows_what_moves(self):
        env = troupe.gym.make("zelda", 0, render_mode="rgb_array")
        planes, _ = env.reset(seed=1)
        before = env.render()
        changed = (env.step(4)[0] != planes).any(axis=0)
        self.assertEqual(before.shape, (9 * 16, 24 * 16, 3))
        self.assertTrue(changed.any())
        self.assert_same((env.render() != before).reshape(9, 16, 24, 16, 3).any(axis=(1, 3, 4)), changed)

    def test_bad_use_is_refused(self):
        env = troupe.gym.make("zelda", 0)
        self.assertRaises(gymnasium.error.ResetNeeded, env.step, 0)
        env.reset()
        for action, fault in [
            (6, ValueError),
            (-1, ValueError),
            (2**70, ValueError),
            (1.5, TypeError),
            ([1], TypeError),
        ]:
            self.assertRaises(fault, env.step, action)
        self.assertEqual(len(env.action_log().splitlines()), 1)
        self.assertRaisesRegex(troupe.InputError, "zelda", troupe.gym.make, "zeldaa", 0)
        self.assertRaises(ValueError, troupe.gym.make, "zelda", 0, render_mode="human")


class Vector(PackageTest, ArrayTest):
    def test_it_equals_gymnasiums_vector_of_single_environments_on_any_threads(self):
        count = 200  # enough work for several threads
        actions = np.random.default_rng(0).integers(6, size=(300, count))
        theirs = gymnasium.make_vec(troupe.gym.ID, count, "sync", game="zelda", level=0)
        ours = [gymnasium.make_vec(troupe.gym.ID, count, game="zelda", threads=threads) for threads in (1, 3)]
        ended = 0
        for call in [
            lambda envs: envs.reset(seed=9),
            *(lambda envs, a=a: envs.step(a) for a in actions),
            lambda envs: envs.reset(),
        ]:
            expected = call(theirs)
            ended += len(expected) == 5 and expected[2].sum()
            for envs in ours:
                self.assert_same(call(envs), expected)
        self.assertGreater(ended, 10)
        self.assertIsInstance(ours[0], troupe.gym.VectorEnv)
        self.assertEqual(ours[1].action_log(-1), theirs.envs[-1].unwrapped.action_log())

    def test_levels_take_turns_and_states_are_restored(self):
        walled = DATA / "orchard_walled.txt"
        envs = troupe.gym.make_vec(ORCHARD[0], [ORCHARD[1], walled], 3, render_mode="rgb_array")
        planes, _ = envs.reset(seed=0)
        self.assert_same(planes[1], troupe.gym.make(ORCHARD[0], walled).reset()[0])
        self.assert_same(planes[2], troupe.gym.make(*ORCHARD).reset()[0])
        state = envs.clone()
        future = [envs.step([4, 3, 4]) for _ in range(20)]
        self.assert_same(envs.restore(state), planes)
        self.assert_same([envs.step([4, 3, 4]) for _ in range(20)], future)
        self.assertEqual(len(envs.render()), 3)
        envs.restore(pickle.loads(pickle.dumps(state)))
        envs.step([4, 3, 4])
        for twin in copy.deepcopy(envs), pickle.loads(pickle.dumps(envs)):
            self.assert_same([twin.step([4, 3, 4]) for _ in range(19)], future[1:])
        self.assert_same(envs.reset(seed=np.arange(3, dtype=np.int32))[0], planes)

    def test_bad_use_steps_none(self):
        envs = troupe.gym.make_vec("zelda", 0, 2)
        self.assertRaises(gymnasium.error.ResetNeeded, envs.step, [0, 0])
        self.assertRaises(ValueError, envs.reset, seed=[-1, 2])
        envs.reset()
        for actions in [0], [0, 6], [0.0, 1.0], [[0, 1]]:
            self.assertRaises(ValueError, envs.step, actions)
        self.assertEqual(len(envs.action_log(0).splitlines()), 1)
        small = self.write("small.txt", "wAkD\nwwww\n")
        self.assertRaisesRegex(troupe.InputError, "of one size", troupe.gym.make_vec, "zelda", [0, small], 2)


class Outside(PackageTest):
    def game(self, oddity):
        file = json.loads(CRATES[0].read_text()) | {"levels": [{"text": "wwwwww\nwA.cow\nw.x..w\nwwwwww\n"}]}
        Path("game").mkdir()
        command = [sys.executable, "-B", str(DATA / "odd_crates.py"), oddity]
        return self.write("game/game.json", json.dumps(file | {"command": command}))

    def test_closing_or_dropping_it_ends_its_processes(self):
        def children():
            return [
                child for task in Path("/proc/self/task").iterdir() for child in (task / "children").read_text().split()
            ]

        game = self.game("Plain")
        for make in troupe.gym.make, lambda game: troupe.gym.make_vec(game, 0, 3):
            env = make(game)
            env.reset()
            self.assertTrue(children())
            env.close()
            self.assertEqual(children(), [])
            env.reset()
            del env
            self.assertEqual(children(), [])

    def test_a_crash_is_told_of_and_mended_from_any_folder(self):
        env = troupe.gym.make(self.game("Crashing"))
        env.reset(seed=0)
        os.chdir("game")
        with self.assertWarns(troupe.TroupeWarning):
            for _ in range(15_000):  # two processes take turns, and one ends at its step 7,000
                if any(env.step(0)[2:4]):
                    env.reset()

    def test_a_pickle_refuses_a_level_that_has_changed(self):
        level = self.write("level.txt", ORCHARD[1].read_text())
        env = troupe.gym.make(ORCHARD[0], level)
        env.reset()
        self.write(level, (DATA / "orchard_walled.txt").read_text())
        self.assertRaisesRegex(troupe.InputError, "has changed", pickle.loads, pickle.dumps(env))


class Example(PackageTest):
    def test_the_policy_wins_far_sooner_than_chance(self):
        lines = subprocess.check_output([sys.executable, "-B", ROOT / "examples/python/policy.py"], text=True)
        ticks = {name: float(ticks) for name, _, ticks, _ in map(str.split, lines.splitlines()[1:])}
        self.assertLess(4 * ticks["learner"], ticks["guesser"])

    def test_the_manuals_code_runs(self):
        names = run_manual(lambda extract: "gym" in extract or "testers" in extract)
        self.assertEqual(names["result"].team[-1].name, "mine")


if __name__ == "__main__":
    unittest.main()
