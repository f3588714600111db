"""The commands in the READMEs and the manual run, and their links lead somewhere."""
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
# Programs that only a reader would have.
NOT_AT_HAND = r"accepted\.py|solution\.cpp"


def find_exercise():
    """The first whole one that the manual shows."""
    blocks = re.findall(r"```\w*\n(.*?)```", (ROOT / "docs/exercises.md").read_text(), re.S)
    return next(block for block in blocks if re.search("^title:.*^example:", block, re.M | re.S))


def list_commands(text):
    """Those of shell blocks, and the whole ones that tables give."""
    for block in re.findall(r"```sh\n(.*?)```", text, re.S):
        yield from (line for line in block.splitlines() if re.search(r"gridwalk-cli \w", line))
    for command in re.findall(r"`((?:export FILE|worksheet) -[^`]*)`", text):
        yield "gridwalk-cli " + command.replace("FILE", "data/examples/nine-towers.gridwalk")


class Manual(unittest.TestCase):
    @tap.posix_only
    def test_commands(self):
        commands = {command for page in PAGES for command in list_commands(page.read_text())}
        self.assertGreater(len(commands), 10)
        with tempfile.TemporaryDirectory() as name:
            folder, programs = Path(name), Path(os.environ["GRIDWALK_CLI"]).parent
            (folder / "data").symlink_to(ROOT / "data")
            (folder / "build").symlink_to(programs)
            for program in "solution.py", "main.py":
                shutil.copy(ROOT / "tests/judge/programs/maze.py", folder / program)
            (folder / "input.txt").write_text("2 3\n110\n011\n")
            (folder / "paintings.exercise").write_text(find_exercise())
            shutil.copy(ROOT / "data/exercises/boj-2178.exercise", folder / "mine.exercise")
            for command in sorted(commands):
                if re.search(NOT_AT_HAND, command):
                    continue
                # The largest inputs are for the judge's own tests; here they only take time.
                command = command.replace("cli check ", "cli check --max-size 12 ")
                done = subprocess.run(
                    ["bash", "-o", "pipefail", "-c", command], cwd=folder, capture_output=True,
                    text=True, env={**os.environ, "PATH": f"{programs}:/usr/bin:/bin"})
                # The program knows no rules, so under them a fault is found.
                self.assertEqual(done.returncode, 1 if "--rules" in command else 0,
                                 f"{command}\n{done.stdout}{done.stderr}")

    def test_links(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")


tap.main()
