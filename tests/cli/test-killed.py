"""A save that is killed leaves the old file or the new one. The window saves by the same code."""
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import tap


class Killed(unittest.TestCase):
    def test_at_any_moment_of_writing(self):
        with tempfile.TemporaryDirectory() as name:
            folder, saved = Path(name), Path(name) / "a.gridwalk"
            command = [os.environ["GRIDWALK_CLI"], "generate", "maze", "--shape", "open",
                       "--size", "3000", "-o", saved]
            subprocess.run(command, check=True)
            new, n_interrupted = saved.read_bytes(), 0
            for delay in [0] * 4 + [2 ** step / 4000 for step in range(9)]:
                saved.write_bytes(b"old")
                process = subprocess.Popen(command)
                # The clock starts with the first trace of writing.
                while (process.poll() is None and len(os.listdir(folder)) == 1
                       and saved.stat().st_size == 3):
                    pass
                time.sleep(delay)
                process.kill()
                process.wait()
                self.assertTrue(saved.read_bytes() in (b"old", new), delay)
                for stray in set(folder.iterdir()) - {saved}:
                    stray.unlink()
                    n_interrupted += 1
            self.assertGreater(n_interrupted, 0)


tap.main()
