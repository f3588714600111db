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


def list_commands(text):
    """Those of shell blocks, and the whole ones that tables give."""
    for block in re.findall(r"```sh\n(.*?)```", text, re.S):
        yield from (line for line in block.splitlines() if re.search(r"gridwalk-cli \w", line))
    for command in re.findall(r"`((?:export FILE|worksheet) -[^`]*)`", text):
        yield "gridwalk-cli " + command.replace("FILE", "data/examples/nine-towers.gridwalk")


class Manual(unittest.TestCase):
    def test_commands(self):
        commands = {command for page in PAGES for command in list_commands(page.read_text())}
        self.assertGreater(len(commands), 10)
        with tempfile.TemporaryDirectory() as name:
            folder, programs = Path(name), Path(os.environ["GRIDWALK_CLI"]).parent
            (folder / "data").symlink_to(ROOT / "data")
            (folder / "build").symlink_to(programs)
            shutil.copy(ROOT / "tests/judge/programs/maze.py", folder / "solution.py")
            for command in sorted(commands):
                done = subprocess.run(
                    ["bash", "-o", "pipefail", "-c", command], cwd=folder, capture_output=True,
                    text=True, env={**os.environ, "PATH": f"{programs}:/usr/bin:/bin"})
                self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}{done.stderr}")

    def test_links(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")


tap.main()
