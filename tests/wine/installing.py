"""Installs Gridwalk under Wine, silently. Importing this only offers the means."""
import os
import subprocess
from pathlib import Path

DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"


def spell_for_windows(path):
    return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


def run_setup(program, *options):
    """The last option must not be quoted, which Wine would do if it had a space."""
    words = " ".join(options).split()
    return subprocess.run(["wine", program, "/S", *words], timeout=300).returncode


def install(folder):
    return run_setup(os.environ["GRIDWALK_SETUP"], f"/D={spell_for_windows(folder)}")


if __name__ == "__main__":
    raise SystemExit(install(Path(os.environ["GRIDWALK_FOLDER"])))
