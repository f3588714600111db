"""What the installer leaves, and what uninstalling does."""
import os
import subprocess
import unittest
from pathlib import Path

import tap
from installing import DRIVE, install, run_setup, spell_for_windows

FOLDER = Path(os.environ["GRIDWALK_FOLDER"])


def has_key(key):
    return subprocess.run(["wine", "reg", "query", f"HKCU\\Software\\{key}"],
                          capture_output=True).returncode == 0


def list_traces():
    return [any(DRIVE.glob("users/*/**/Programs/Gridwalk.lnk")), has_key("Classes\\.gridwalk"),
            has_key("Microsoft\\Windows\\CurrentVersion\\Uninstall\\Gridwalk")]


class Installer(unittest.TestCase):
    def test_every_library_has_its_licence(self):
        sources = (FOLDER / "licences/sources.txt").read_text().splitlines()[1:]
        self.assertGreater(len(sources), 20)
        for line in sources:
            self.assertTrue(any((FOLDER / "licences" / line.split()[0]).iterdir()), line)

    def test_an_upgrade_and_uninstalling_leave_the_users_work(self):
        self.addCleanup(install, FOLDER)
        work = FOLDER / "bin/숙제.gridwalk"
        work.write_text("mine")
        self.assertEqual(install(FOLDER), 0)
        self.assertEqual(list_traces(), [True] * 3)
        self.assertEqual(run_setup(FOLDER / "uninstall.exe", f"_?={spell_for_windows(FOLDER)}"), 0)
        self.assertEqual(list_traces(), [False] * 3)
        # Told to wait in that way, the uninstaller cannot remove itself.
        self.assertEqual(set(FOLDER.rglob("*")), {work, work.parent, FOLDER / "uninstall.exe"})


tap.main()
