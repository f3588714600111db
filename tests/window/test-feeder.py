"""The question of supply, and the table of loads."""
import tap
from driver import WindowTest, xdotool

TABLE = "from,to,load (kW),state\n" + "".join(
    f"{tower - 1},{tower},10,{'open' if tower == 21 else 'closed'}\n" for tower in range(2, 31))


class Feeder(WindowTest):
    def test_edits_loads_and_restores_power(self):
        window = self.open(self.write("feeder.csv", TABLE))
        window.choose_question("Power supply")
        window.expect_answer("The load lost is 100 kW.")
        window.expect_label("21, 22, 23, 24, 25, …")
        window.activate("edit-loads", None)
        dialog = window.wait(lambda: xdotool("search", "--onlyvisible", "--name", "^Loads$"), "it")
        window.wait(lambda: xdotool("windowactivate", dialog, "getactivewindow") == dialog, "focus")
        window.keys("ctrl+End", "Up", "1", "comma", "2", "Return")
        window.expect_label("The comma in “1,2” is unclear.")
        window.keys("0", "0", "Return", "5", "Tab")
        window.expect_label("In all: 1,475 kW")
        window.keys("ctrl+z")
        window.expect_label("In all: 1,480 kW")
        window.keys("ctrl+f", "2", "1", "Return", "7", "Escape", "Down", "0", "Return", "Escape")
        window.expect_answer("The load lost is 1,280 kW.")
        window.focus()
        window.press("20–21", "label")
        window.keys("s")
        window.expect_answer("Every tower has power.")
        window.keys("ctrl+z")
        window.expect_answer("Without power: 10 towers")
        window.keys("ctrl+f", "2", "5", "Return", "Escape", "Right", "shift+F10")
        window.answer_dialog("Make This the Source", "menu item")
        window.expect_answer("Without power: 20 towers")


tap.main()
