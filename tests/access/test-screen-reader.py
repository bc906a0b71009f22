#!/usr/bin/env python3
"""Uses the window by keys alone, and checks what it tells a screen reader through AT-SPI.

Usage: test-screen-reader.py PROGRAM, on a display and a session bus of its own.
"""

import re
import sys
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
from desktop import App, wait_for  # noqa: E402

PROGRAM = Path(sys.argv.pop(1)).resolve()
SCENARIO = """<scenario format="1" title="A city and a road">
  <use tileset="base"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
  </position>
  <play>
    <turn tile="base/E"><place at="0,-1" rotate="180"/></turn>
    <turn tile="base/U"><place at="1,0"/><deploy on="road:E"/></turn>
    <expect player="blue" score="9"/>
  </play>
</scenario>
"""
FILES = {
    "game.xml": SCENARIO,
    "mimeapps.list": "[Default Applications]\ntext/html=browser.desktop\n",
    "applications/browser.desktop": "[Desktop Entry]\nType=Application\nName=Browser\nExec=ln -s %f opened\n",
}


def is_named(control):
    """GTK 4.8 gives a widget's type for want of a name, and may let a mnemonic's underline through."""
    return bool(control.name.strip()) and not re.match(r"(Gtk|Adw|Tm)[A-Z]|_", control.name)


def locate(control):
    path = []
    while control:
        path.append(control.name if path else control.role)
        control = control.parent
    return " in ".join(filter(None, path))


class ScreenReader(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.app = App(PROGRAM, "game.xml", files=FILES)
        self.addCleanup(self.app.close)
        self.app.take_keyboard("A city and a road")

    def assert_named(self, expected):
        """Waits for the newest window to show a control with this name, and checks all the others."""

        def controls():
            found = self.app.controls(self.app.windows()[-1])
            return found if any(expected in control.name for control in found) else None

        found = wait_for(controls, f"a control named “{expected}”")
        with self.subTest(beside=expected):
            self.assertEqual([locate(self.app.trace(control)) for control in found if not is_named(control)], [])

    def check_dialog(self, keys, title, expected):
        self.app.press(*keys)
        self.app.take_keyboard(title)
        self.assert_named(expected)
        self.app.press("Escape")
        wait_for(lambda: len(self.app.windows()) == 1, "the dialog to close")
        self.app.take_keyboard("^(?!$)" if False else self.app.windows()[0].name)

    def test_boards(self):
        app = self.app
        app.press("ctrl+Right")
        app.hear("Cell 1,0: empty.")
        app.press("ctrl+Left")
        app.hear("Cell 0,0: tile D. North: City. East: Road. South: Field. West: Road.")
        app.press("i")
        app.hear("Open city of 1 tile. Nobody holds it.")

        app.press("Next", "Right")
        self.assertIn("Turn 1 · Ana", app.hear("Cell 0,-1: tile E. North: Field. East: Field. South: City."))
        app.press("Next", "Right", "Right")
        self.assertIn("Turn 2 · Ben", app.hear("Follower (Ben): Road."))
        self.assertIn("thief", app.description())

        app.press("alt+2", "ctrl+b", "Up")
        app.hear("Cell 0,-1: empty.")
        app.press("Down")
        app.hear("Cell 0,0: tile D.")

        app.press("ctrl+n")
        app.tab_to("Tile A.", "group")
        app.press("n", "c")
        app.tab_to("North: City.", "group")
        app.press("Left", "Right")
        app.hear("Selected: City (city:N).")

    def test_names(self):
        app = self.app
        self.assert_named("Next Step")
        self.check_dialog(["F1"], "Rule Reference", "Search the rules")
        for keys, control in (["Next", "q"], "Ask for"), (["n"], "Note on This Step"):
            app.press(*keys)
            self.assert_named(control)
            app.press("Escape")
        self.check_dialog(["ctrl+question"], "Keyboard Shortcuts", "Next step: Right arrow")
        app.press("Home", "m")
        self.assert_named("Draw a Tile")
        self.check_dialog(["h"], "Manual Step", "Caption")
        app.press("alt+Home")
        self.assert_named("Start: The base game")
        app.tab_to("Find Puzzles", "button")
        self.check_dialog(["Return"], "Find Puzzles", "Theme")
        for keys, expected in [("alt+2", "Paste"), ("alt+4", "Base game"), ("ctrl+n", "North edge"),
                               ("ctrl+i", "Start tile")]:
            app.press(keys)
            self.assert_named(expected)
        self.check_dialog(["ctrl+p"], "Print Tiles", "Paper")

    def test_manual(self):
        self.app.press("shift+F1")
        opened = self.app.home / "opened"
        wait_for(opened.is_symlink, "the browser")
        self.assertIn("<title>Tilemoot</title>", opened.read_text(encoding="utf-8"))


unittest.main()
