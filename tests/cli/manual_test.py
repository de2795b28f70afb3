"""The manual's links lead somewhere, and it agrees with --help about the commands and their options."""

import re
import unittest

from harness import ROOT, CommandTest

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "results/README.md", *sorted(ROOT.glob("docs/*.md"))]
OPTION = r"(?<![\w-])--[a-z][a-z-]*"


def prose(text):
    return re.sub(r"^ *```.*?^ *```", "", text, flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """As GitHub makes them, for headings that differ."""
    headings = re.findall(r"^#+ (.*)", prose(page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page.read_text()))
    return [link for link in re.findall(r'(?:\]\(|src=")([^)"]+)', text) if "://" not in link]


def usage(command):
    """The first indented lines under the command's heading in commands.md."""
    text = (ROOT / "docs/commands.md").read_text()
    heading = "#" * (len(command) + 1) + " " + command[-1]
    found = re.search(rf"^{heading}\n\n((?:    .*\n)+)", text, re.MULTILINE)
    return found[1] if found else ""


class Manual(CommandTest):
    def helps(self, *command):
        """Each command that has no commands of its own, with its --help."""
        text = self.troupe(*command, "--help").stdout
        names = re.findall(r"^  ([a-z]+)", text.partition("\nCommands:\n")[2], re.MULTILINE)
        return [each for name in names for each in self.helps(*command, name)] or [(command, text)]

    def test_links_resolve(self):
        found = [(page, link) for page in PAGES for link in links(page)]
        self.assertGreater(len(found), 100)
        for page, link in found:
            with self.subTest(page=page.name, link=link):
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                self.assertTrue(target.exists())
                if anchor:
                    self.assertIn(anchor, anchors(target))

    def test_the_readme_leads_to_every_page(self):
        linked = {ROOT / link.partition("#")[0] for link in links(ROOT / "README.md")}
        self.assertEqual(set(ROOT.glob("docs/*.md")) - linked, set())

    def test_each_usage_has_the_options_of_its_help(self):
        helps = self.helps()
        self.assertIn(("study", "teams"), dict(helps))
        for command, text in helps:
            with self.subTest(command):
                self.assertIn(" ".join(["troupe", *command]), usage(command))
                offered = set(re.findall(rf"^  ({OPTION})", text, re.MULTILINE)) - {"--json"}
                self.assertEqual(set(re.findall(OPTION, usage(command))), offered)


if __name__ == "__main__":
    unittest.main()
