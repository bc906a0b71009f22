"""Runs the window as a screen reader meets it: keys go in through X, and all that comes out is AT-SPI's.

It needs a display and a session bus of its own.
"""

import os
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

from gi.repository import Gio, GLib

PATIENCE = 60
ACCESSIBLE = "org.a11y.atspi.Accessible"
REGISTRY = "org.a11y.atspi.Registry"
ROOT = "/org/a11y/atspi/accessible/root"
FOCUSABLE = 1 << 11
CONTAINERS = {31, 49, 98}  # The roles of lists, scroll panes and list boxes
WINDOW_COORDINATES = 1
MAX_TAB_STOPS = 80


def wait_for(condition, awaited):
    """Returns the first true value of the condition."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if value := condition():
            return value
        time.sleep(0.02)
    raise AssertionError(f"Waited in vain for {awaited}")


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], check=True, capture_output=True, text=True, timeout=PATIENCE).stdout


def ask(bus, name, questions):
    """Sends every (path, interface, method, arguments) at once. A widget that has gone answers None."""
    answers = {}

    def note(_, result, index):
        try:
            answers[index] = (*bus.call_finish(result).unpack(), None)[0]
        except GLib.Error:
            answers[index] = None

    for index, question in enumerate(questions):
        bus.call(name, *question, None, Gio.DBusCallFlags.NONE, PATIENCE * 1000, None, note, index)
    while len(answers) < len(questions):
        GLib.MainContext.default().iteration(True)
    return [answers[index] for index in range(len(questions))]


def connect():
    [address] = ask(Gio.bus_get_sync(Gio.BusType.SESSION), "org.a11y.Bus",
                    [("/org/a11y/bus", "org.a11y.Bus", "GetAddress", None)])
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    bus = Gio.DBusConnection.new_for_address_sync(address, flags)
    ask(bus, REGISTRY, [("/org/a11y/atspi/registry", REGISTRY, "RegisterEvent", GLib.Variant("(s)", ["object"]))])
    return bus


@dataclass
class Node:
    path: str
    parent: "Node" = None
    role: str = ""
    name: str = ""
    children: list = field(default_factory=list)

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()


class App:
    """`files` maps paths in its private home folder to their texts."""

    def __init__(self, program, *arguments, files=None, **environment):
        self._folder = tempfile.TemporaryDirectory(prefix="tilemoot-test-")
        self.home = Path(self._folder.name)
        files = {"gtk-4.0/settings.ini": "[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n", **(files or {})}
        for name, text in files.items():
            (self.home / name).parent.mkdir(exist_ok=True)
            (self.home / name).write_text(text, encoding="utf-8")
        folders = {f"XDG_{kind}_HOME": str(self.home) for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
        settings = {"GDK_BACKEND": "x11", "GDK_DEBUG": "gl-disable", "GSK_RENDERER": "cairo", "GIO_USE_VFS": "local",
                    "GSETTINGS_BACKEND": "memory", "GTK_A11Y": "atspi", "ADW_DISABLE_PORTAL": "1"}
        self._bus = connect()
        self._heard = []
        self._focus = None
        self._bus.signal_subscribe(None, "org.a11y.atspi.Event.Object", None, None, None, 0, self._on_event)
        self._process = subprocess.Popen([program, *arguments], cwd=self.home,
                                         env={**os.environ, **folders, **settings, **environment})
        self._name = wait_for(self._find_bus_name, "the application")

    def _find_bus_name(self):
        assert self._process.poll() is None, "The program has ended"
        for name, _ in ask(self._bus, REGISTRY, [(ROOT, ACCESSIBLE, "GetChildren", None)])[0] or []:
            question = ("/", "org.freedesktop.DBus", "GetConnectionUnixProcessID", GLib.Variant("(s)", [name]))
            if ask(self._bus, "org.freedesktop.DBus", [question]) == [self._process.pid]:
                return name
        return None

    def _on_event(self, _bus, _sender, path, _interface, signal, parameters):
        detail, is_set, _, value, *_ = parameters.unpack()
        if (signal, detail) == ("StateChanged", "focused") and is_set:
            self._focus = path
        elif (signal, detail) == ("PropertyChange", "accessible-name") and path == self._focus:
            self._heard.append(value)

    def close(self):
        status = self._process.poll()
        self._process.terminate()
        self._process.wait()
        self._bus.close_sync()
        self._folder.cleanup()
        assert status is None, f"The program ended with {status}"

    def _ask_each(self, nodes, method):
        return ask(self._bus, self._name, [(node.path, ACCESSIBLE, method, None) for node in nodes])

    def _get_each(self, nodes, name):
        arguments = GLib.Variant("(ss)", [ACCESSIBLE, name])
        return ask(self._bus, self._name,
                   [(node.path, "org.freedesktop.DBus.Properties", "Get", arguments) for node in nodes])

    def _describe(self, nodes):
        answers = zip(self._get_each(nodes, "Name"), self._ask_each(nodes, "GetRoleName"))
        for node, (name, role) in zip(nodes, answers):
            node.name, node.role = name or "", role or ""
        return nodes

    def _add_children(self, nodes):
        for node, children in zip(nodes, self._ask_each(nodes, "GetChildren")):
            node.children = [Node(path, node) for _, path in children or []]
        return [child for node in nodes for child in node.children]

    def windows(self):
        return self._describe(self._add_children([Node(ROOT)]))

    def controls(self, window):
        """All under the window that can take the focus, and has been on screen."""
        question = ("org.a11y.atspi.Component", "GetExtents", GLib.Variant("(u)", [WINDOW_COORDINATES]))
        nodes, level = [], [window]
        while level := self._add_children(level):
            extents = ask(self._bus, self._name, [(node.path, *question) for node in level])
            level = [node for node, box in zip(level, extents) if not box or box[2] > 0]
            nodes += level
        states = self._ask_each(nodes, "GetState")
        nodes = self._describe([node for node, state in zip(nodes, states) if state and state[0] & FOCUSABLE])
        # Containers pass the focus on to what they hold; and what a button holds is only its face.
        roles = self._ask_each(nodes, "GetRole")
        faces = {part.path for node in nodes if node.role == "button" for part in node.walk() if part is not node}
        return [node for node, role in zip(nodes, roles) if role not in CONTAINERS and node.path not in faces]

    def trace(self, node):
        """Fills in the names of what holds the node."""
        holder = node
        while holder := holder.parent:
            self._describe([holder])
        return node

    def focus(self):
        """The widget that last said that it has the focus."""
        return self._describe([Node(wait_for(lambda: self._focus, "the focus"))])[0]

    def description(self):
        return self._get_each([self.focus()], "Description")[0]

    def take_keyboard(self, title):
        """No window manager hands it over."""
        search = ("search", "--sync", "--all", "--onlyvisible", "--pid", str(self._process.pid), "--name", title)
        xdotool("windowfocus", "--sync", xdotool(*search).split()[-1])

    def press(self, *keys):
        self._heard.clear()
        xdotool("key", *keys)

    def tab_to(self, words, role):
        for _ in range(MAX_TAB_STOPS):
            before = self.focus()
            if words in before.name and before.role == role:
                return
            self.press("Tab")
            wait_for(lambda: self._focus != before.path, f"Tab to leave “{before.name}”")
        raise AssertionError(f"Tab does not reach “{words}”")

    def hear(self, words):
        """Waits until the focused widget announces a new name with these words, and returns it."""
        try:
            return wait_for(lambda: next((name for name in self._heard if words in name), None), f"“{words}”")
        except AssertionError as error:
            raise AssertionError(f"{error}; heard {self._heard}") from None
