"""Opening, closing, and never losing anything."""
import os
import resource
import subprocess

import tap
from driver import WindowTest, xdotool

PAIR = """{"gridwalk": 1, "puzzle": "bfs",
    "towers": [{"name": "1"}, {"name": "2"}], "wires": [["1", "2"]]}"""
# GTK leaks in its file chooser.
LEAKY = {"ASAN_OPTIONS": "detect_leaks=0"}


class Files(WindowTest):
    def test_work_comes_back_after_a_kill(self):
        path = self.write("pair.gridwalk", PAIR)
        window = self.open(path)
        window.expect_title("pair.gridwalk")
        window.click((60, 120))
        window.expect_label("1 node is not connected")
        window.wait(lambda: list(self.folder.glob("state/**/*.ini")), "the autosave")
        window.kill()

        window = self.open()
        window.expect_title("• pair.gridwalk")
        window.expect_label("1 node is not connected")
        window.keys("ctrl+s")
        window.expect_title("pair.gridwalk")
        window.keys("ctrl+q")
        self.expect_exit(window)
        self.assertIn('"name": "3"', path.read_text())
        self.assertEqual(list(self.folder.glob("state/gridwalk/drafts/*")), [])

    def test_notices_a_change_on_disk_and_lists_recent_files(self):
        path = self.write("pair.gridwalk", PAIR)
        window = self.open(path)
        window.expect_title("pair.gridwalk")
        window.click((60, 120))
        window.expect_title("• pair.gridwalk")
        window.keys("ctrl+s")
        window.expect_title("pair.gridwalk")
        path.write_text(PAIR.replace("bfs", "cut"))
        window.press("Reload")
        window.expect_answer("Cut 1–2")
        window.keys("ctrl+n")
        window.press("Recent Files")
        window.answer_dialog("pair.gridwalk", "menu item")
        window.expect_title("pair.gridwalk")

    def test_asks_before_overwriting_a_change_from_outside(self):
        path = self.write("pair.gridwalk", PAIR)
        window = self.open(path)
        window.expect_title("pair.gridwalk")
        window.click((60, 120))
        path.write_text(PAIR + "\n")
        window.keys("ctrl+s")
        window.expect_label("Overwrite the File?")
        self.assertEqual(path.read_text(), PAIR + "\n")
        window.answer_dialog("Overwrite")
        window.wait(lambda: '"name": "3"' in path.read_text(), "the saved file")

    def test_quitting_asks_about_a_deleted_file_in_any_tab(self):
        path = self.write("pair.gridwalk", PAIR)
        window = self.open(path)
        window.expect_title("pair.gridwalk")
        window.keys("ctrl+n")
        window.expect_title("Untitled")
        path.unlink()
        window.keys("ctrl+q")
        window.expect_label("is gone")
        window.answer_dialog("Save")
        self.expect_exit(window)
        self.assertEqual(self.solve(path), "1 2")

    def test_quitting_saves_each_tab_and_steers_round_a_conflict(self):
        window = self.open(self.write("a.gridwalk", PAIR), **LEAKY)
        window.expect_title("a.gridwalk")
        window.click((60, 120))
        window.keys("ctrl+n")
        window.expect_title("Untitled")
        window.click((60, 120))
        window.expect_title("• Untitled")
        changed = self.write("a.gridwalk", PAIR + "\n")
        window.keys("ctrl+q")
        window.answer_dialog("Save")
        window.answer_dialog("Save _As… Save As…")
        window.choose_file("Save As", "b.gridwalk")
        window.expect_label("“Untitled” has changes")
        window.answer_dialog("Save")
        window.choose_file("Save As", "c.gridwalk")
        self.expect_exit(window)
        self.assertEqual(changed.read_text(), PAIR + "\n")
        self.assertIn('"name": "3"', (self.folder / "b.gridwalk").read_text())
        self.assertIn('"name": "1"', (self.folder / "c.gridwalk").read_text())

    def test_tells_of_damage_beside_what_opens(self):
        (self.folder / "state/gridwalk/drafts").mkdir(parents=True)
        self.write("state/gridwalk/drafts/bad.gridwalk", PAIR[:30])
        self.write("state/gridwalk/drafts/good.gridwalk", PAIR)
        window = self.open(self.write("bad.txt", "3 4\n1111\n1l01\n1111\n"))
        window.expect_title("• Untitled")
        window.expect_label("bad.gridwalk.unreadable")
        window.expect_label("Line 3, column 2")

    def test_a_generated_puzzle_keeps_its_tab(self):
        self.write("pair.gridwalk", PAIR)
        window = self.open()
        window.keys("ctrl+g")
        window.answer_dialog("Generate")
        window.expect_title("Random Tree 1")
        window.focus()
        window.keys("ctrl+o")
        window.choose_file("Open", "pair.gridwalk")
        window.expect_title("pair.gridwalk")
        window.focus()
        window.keys("ctrl+w")
        window.expect_title("Random Tree 1")

    def test_a_full_disk_harms_nothing(self):
        path = self.write("pair.gridwalk", PAIR)
        window = self.open(path)
        window.expect_title("pair.gridwalk")
        resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (64, 64))
        window.choose_question("DFS")
        window.keys("ctrl+s")
        window.expect_label("Cannot write the file")
        window.expect_title("• pair.gridwalk")
        self.assertEqual(path.read_text(), PAIR)

    def test_bad_input_leaves_the_document_alone(self):
        self.write("bad.txt", "3 4\n1111\n1l01\n1111\n")
        window = self.open()
        window.keys("ctrl+o")
        window.choose_file("Open", "bad.txt")
        window.expect_label("Line 3, column 2")
        window.expect_label("1l01")
        window.expect_answer("Least difference: 3")

    def test_asks_before_losing_changes(self):
        window = self.open("--new", "network")
        window.click((200, 200))
        window.keys("ctrl+q")
        window.answer_dialog("Cancel")
        window.expect_title("• Untitled")
        window.focus()
        window.keys("ctrl+w")
        window.answer_dialog("Discard")
        self.expect_exit(window)

    def test_saves_on_the_way_out(self):
        path = self.write("pair.gridwalk", PAIR)
        window = self.open(path)
        window.expect_answer("1 2")
        window.choose_question("Best cut")
        window.keys("ctrl+q")
        window.answer_dialog("Save")
        self.expect_exit(window)
        self.assertEqual(self.solve(path), "0")

    def test_save_never_writes_over_another_format(self):
        path = self.write("wires.txt", "3\n1 2\n2 3\n")
        window = self.open(path)
        window.expect_label("3 towers and 2 wires")
        window.click((60, 80))
        window.keys("ctrl+s")
        window.choose_file("Save As", "wires")
        window.expect_title("wires.gridwalk")
        self.assertEqual(path.read_text(), "3\n1 2\n2 3\n")

    def test_reloading_another_tools_file_is_no_change(self):
        path = self.write("wires.txt", "3\n1 2\n2 3\n")
        window = self.open(path)
        window.expect_title("wires.txt")
        path.write_text("4\n1 2\n2 3\n3 4\n")
        window.press("Reload")
        window.expect_answer("Least difference: 0")
        window.expect_title("wires.txt")

    def test_save_as_spares_the_file_of_another_tab(self):
        path = self.write("pair.gridwalk", PAIR)
        window = self.open(path)
        window.expect_title("pair.gridwalk")
        window.keys("ctrl+shift+n", "ctrl+shift+s")
        window.choose_file("Save As", "pair")
        window.answer_dialog("Replace")
        window.expect_label("open in another tab")
        self.assertEqual(path.read_text(), PAIR)

    def open_large(self):
        subprocess.run([os.environ["GRIDWALK_CLI"], "generate", "tree", "--size", "150000",
                        "-o", self.folder / "large.gridwalk"], check=True)
        window = self.open("large.gridwalk")
        window.expect_title("large.gridwalk")
        window.choose_question("BFS")
        window.expect_title("• large.gridwalk")
        return window

    def test_quitting_waits_for_a_save(self):
        window = self.open_large()
        xdotool("key", "--delay", 0, "ctrl+s", "ctrl+q")
        self.expect_exit(window)
        self.assertIn('"bfs"', (self.folder / "large.gridwalk").read_text())

    def test_closing_a_tab_waits_for_its_save(self):
        window = self.open_large()
        window.keys("ctrl+n")
        window.expect_title("Untitled")
        window.keys("ctrl+Tab")
        window.expect_title("• large.gridwalk")
        xdotool("key", "--delay", 0, "ctrl+s", "ctrl+w")
        window.expect_title("Untitled")
        self.assertIn('"bfs"', (self.folder / "large.gridwalk").read_text())

    def test_a_large_maze_is_solved_on_a_worker(self):
        window = self.open(self.write("large.txt", ("1" * 1500 + "\n") * 1500))
        window.expect_answer("2,999 cells")


tap.main()
