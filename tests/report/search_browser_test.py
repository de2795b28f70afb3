"""The pages of doubtful elites, many features, Pareto fronts and comparisons, in Chromium. See browser_test.py."""

import html
import json
import unittest

from browser import PageTest
from searches import KNOWN, KNOWN_WORKER, SEARCHES

MARKUP = "<img src=x>"


class SearchPages(PageTest):
    def setUp(self):
        super().setUp()
        self.write("worker.py", KNOWN_WORKER)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, path):
        self.browser.set_window_size(1400, 1000)
        self.browser.get((self.folder / path).as_uri())

    def search(self, changes):
        self.troupe("run", self.write("my.json", json.dumps(KNOWN | changes)), "--out", "out")
        self.open("out/report.html")
        return json.loads(self.read("out/archive.json"))

    def choose_last_dot(self):
        dot = self.until(lambda: self.all(".spot"))[-1]
        name = dot.get_attribute("textContent").split(":")[0]
        self.browser.execute_script("arguments[0].dispatchEvent(new MouseEvent('click'))", dot)
        self.assertEqual(self.one(".elite-name h2").text, name)

    def test_the_map_marks_the_doubtful_and_the_curve_shows_how_many_hold(self):
        fine = [{"name": name, "min": 0, "max": 1, "bins": 10} for name in ("across", "up")]
        archive = self.search(SEARCHES["line"] | {"features": fine})
        marks = [cell for cell in self.until(lambda: self.all("[role=option] text")) if cell.text == "?"]
        self.assertEqual(len(marks), sum(elite["confidence"] < 0.7 for elite in archive["elites"]))
        self.assertIn(str(round(archive["expected"])), self.one("header").text)
        self.assertIn("expected to hold", self.one(".progress svg").get_attribute("aria-label"))
        self.assertEqual(self.all(".scatter"), [])

    def test_it_works_in_a_notebooks_frame(self):
        self.search(SEARCHES["cvt"] | {"features": [*KNOWN["features"], {"name": "gain", "min": 2, "max": 3}]})
        page = html.escape(self.read("out/report.html").decode())
        self.open(self.write("notebook.html", f'<iframe sandbox="allow-scripts" width=1300 srcdoc="{page}"></iframe>'))
        self.browser.switch_to.frame(self.one("iframe"))
        self.browser.execute_script("window.faults = []; addEventListener('error', (e) => faults.push(e.message))")
        self.choose_last_dot()
        self.assertEqual(self.browser.execute_script("return faults"), [])

    def test_three_features_are_shown_pair_by_pair(self):
        third = {"name": "gain", "min": 2, "max": 3}
        archive = self.search(SEARCHES["cvt"] | {"features": [*KNOWN["features"], third]})
        self.until(lambda: len(self.all(".spot")) == 3 * len(archive["elites"]))
        self.choose_last_dot()
        self.assertEqual(len(self.all(".chosen")), 3)

    def test_a_pareto_front_is_shown_for_the_chosen_cell(self):
        elites = self.search(SEARCHES["mome"])["elites"]
        cell = max(elites, key=lambda elite: elite["fitness"])["cell"]
        self.until(lambda: len(self.all(".spot")) == sum(elite["cell"] == cell for elite in elites))
        self.choose_last_dot()

    def test_a_comparison_has_a_band_for_each_config_and_its_labels_are_text(self):
        self.troupe("run", self.config(), "--seeds", "1..2", "--out", "one")
        self.troupe("run", self.config(), "--seeds", "1..2", "--out", "other", "--set", "games=2")
        archive = self.folder / "other/seed-2/archive.json"
        archive.write_text(archive.read_text().replace('"game":"zelda"', f'"game":"{MARKUP}"'))
        self.troupe("compare", "one", "other", "--games", 1, "--out", "pages")
        self.open("pages/comparison.html")
        self.until(lambda: len(self.all(".band")) == 2 * 3)
        self.assertIn(MARKUP, self.one("table").text)
        self.assertEqual(self.all("img"), [])
        self.assertEqual(len(self.all("[aria-label='Rank tests'] tbody tr")), 3)


if __name__ == "__main__":
    unittest.main()
