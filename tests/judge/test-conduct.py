"""Programs that misbehave, and what is left of them afterwards."""
import os
import signal
import sys

import tap
from checking import CheckTest

SMALLEST = "2\n1 2\n"

# Each process of this program leaves a file named by its id.
FORKING = """
import os, time
child = os.fork()
open("{folder}/%d.pid" % os.getpid(), "w").close()
if child == 0 or {waits}:
    time.sleep(600)
"""


class Conduct(CheckTest):
    def expect(self, source, verdict, **how):
        result = self.check("cut", "a.py", source, **how)
        self.assertEqual((result["verdict"], result["input"]), (verdict, SMALLEST))
        return result

    def test_a_loop_without_end(self):
        self.expect("while True: pass", "timeout", seconds=0.5)

    def test_a_flood(self):
        self.assertLess(len(self.expect("while True: print('x' * 9999)", "crash")["got"]), 3000)

    def test_hunger_for_memory(self):
        self.assertIn("MemoryError", self.expect("bytearray(3 << 30)", "crash")["errors"])

    def test_nothing_words_and_bytes(self):
        self.assertEqual(self.expect("pass", "wrong-answer")["got"], "")
        self.assertEqual(self.expect("print('답은  <0>')", "wrong-answer")["got"], "답은 <0>")
        self.expect("import os; os.write(1, b'0\\0\\xff')", "wrong-answer")

    def test_children_end_with_the_program(self):
        self.expect(FORKING.format(folder=self.folder, waits=False), "wrong-answer")
        self.expect(FORKING.format(folder=self.folder, waits=True), "timeout", seconds=0.3)
        self.expect_all_ended()

    def test_an_interrupt_ends_them_all(self):
        (self.folder / "a.py").write_text(FORKING.format(folder=self.folder, waits=True))
        process = self.start("cut", "--time-limit", 500, "--", sys.executable, "a.py")
        self.wait_until(lambda: len(list(self.folder.glob("*.pid"))) >= 2)
        process.send_signal(signal.SIGINT)
        process.communicate()
        self.assertEqual(process.returncode, 2)
        self.expect_all_ended()
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    def test_being_killed_ends_them_all_and_the_folder_goes_next_time(self):
        (self.folder / "a.py").write_text(FORKING.format(folder=self.folder, waits=True))
        process = self.start("cut", "--time-limit", 500, "--", sys.executable, "a.py")
        self.wait_until(lambda: len(list(self.folder.glob("*.pid"))) >= 2)
        self.start("cut", "--", "true").communicate()
        self.assertEqual(len(list((self.folder / "tmp").iterdir())), 1)
        process.kill()
        process.communicate()
        self.expect_all_ended()
        self.expect("pass", "wrong-answer")

    def test_a_host_ends_with_the_check(self):
        (self.folder / "a.py").write_text(FORKING.format(folder=self.folder, waits=True))
        for ending in signal.SIGINT, signal.SIGKILL:
            process = self.start("cut", "--time-limit", 500, "a.py")
            self.wait_until(lambda: len(list(self.folder.glob("*.pid"))) >= 2)
            process.send_signal(ending)
            process.communicate()
            self.expect_all_ended()
            for path in self.folder.glob("*.pid"):
                path.unlink()

    def test_a_loop_without_end_in_a_host(self):
        self.expect("while True: pass", "timeout", seconds=1)

    def test_waiting_costs_no_time(self):
        self.expect("import time; time.sleep(1)", "wrong-answer", seconds=0.5)

    def test_each_run_has_a_folder_of_its_own(self):
        result = self.check("cut", "a.py", "import os; os.mkdir('mine'); print(0)")
        self.assertEqual((result["verdict"], result["errors"]), ("wrong-answer", ""))

    def test_no_shell_sees_a_command(self):
        output, _ = self.start("cut", "--", "echo", "$HOME; touch x").communicate()
        self.assertIn('"got":"$HOME; touch x"', output)

    def test_it_runs_in_a_folder_of_its_own(self):
        self.expect("open('litter', 'w')", "wrong-answer")
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.py", "tmp"])

    def test_a_python_that_is_only_a_stand_in_is_passed_over(self):
        (self.folder / "python3").write_text("#!/bin/sh\nexit 9\n")
        (self.folder / "python3").chmod(0o755)
        message = self.check("cut", "a.py", "1", PATH=str(self.folder))
        self.assertIn(str(self.folder / "python3"), message)
        self.assertIn("apt install python3", message)
        (self.folder / "py").symlink_to(sys.executable)
        self.assertEqual(self.check("cut", "a.py", "print(-7)", PATH=str(self.folder))["got"], "-7")

    def test_what_cannot_run_is_refused(self):
        self.assertIn("javac", self.check("cut", "a.java", "class A {}", PATH="/nowhere"))
        self.assertIn(".py", self.check("cut", "a.rb", "puts 0"))
        process = self.start("cut", "--", "./absent")
        self.assertIn("absent", process.communicate()[1])
        self.assertEqual(process.returncode, 2)


tap.main()
