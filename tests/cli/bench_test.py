"""troupe bench"""

import unittest

from harness import ORCHARD, CommandTest

# Every optimisation keeps it. Only a deliberate change to how games are played may alter it.
SIGNATURE = "0250a10be71f378d"


class Bench(CommandTest):
    def test_signature_on_any_engine_and_threads(self):
        for engine, threads in ("compiled", 1), ("compiled", 2), ("interpreted", 2):
            with self.subTest(engine=engine, threads=threads):
                self.assertEqual(self.answer("bench", "--engine", engine, "--threads", threads)["hash"], SIGNATURE)

    def test_json_has_a_row_for_each_game(self):
        short = ["bench", "--games", 1, "--iterations", 5]
        answer = self.answer(*short)
        self.assertEqual([row["game"] for row in answer["games"]], ["butterflies", "digdug", "sheriff", "zelda"])
        for row in answer["games"]:
            self.assertEqual(row["level"], "0")
            self.assertGreater(row["steps"], row["iterations"])
            self.assertAlmostEqual(row["iterations_per_second"] * row["cpu_seconds"], row["iterations"], places=3)
            self.assertRegex(row["hash"], "^[0-9a-f]{16}$")
        self.assertTrue(self.troupe(*short).stdout.endswith(f"hash {answer['hash']}\n"))

    def test_hash_tells_different_play_apart(self):
        own = ["bench", *ORCHARD, "--engine", "interpreted"]
        changes = [], ["--games", 19], ["--iterations", 29], ["--weights", "explorer=1"]
        self.assertEqual(len({self.answer(*own, *change)["hash"] for change in changes}), len(changes))


if __name__ == "__main__":
    unittest.main()
