"""Plays a whole game as a screen reader would: from outside, through AT-SPI alone.

Usage: screen_reader.py PROGRAM. It needs a display and a session bus; see ./run atspi.
"""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyatspi
from gi.repository import GLib

CELL = re.compile(r"[A-J]\d+, ")
RESULT = re.compile(r"You: ([A-J]\d+) — (miss|hit|sunk)")


def wait_for(what: str, find: Callable[[], Any]) -> Any:
    """Lets events arrive until `find` gives something."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        # A page may go while it is being searched.
        with contextlib.suppress(GLib.Error):
            if found := find():
                return found
        time.sleep(0.01)
    sys.exit(f"Never found: {what}")


def showing(root: Any, role: Any, name: str) -> Any:
    """The first thing in sight with this role and name. Tables are not searched inside."""
    if root.getRole() == role and root.name == name:
        return root if root.getState().contains(pyatspi.STATE_SHOWING) else None
    if "Table" in root.get_interfaces():
        return None
    return next(filter(None, (showing(child, role, name) for child in root if child)), None)


def press(thing: Any) -> None:
    thing.queryAction().doAction(0)


def cells_of(board: Any) -> list[Any]:
    table = board.queryTable()
    assert (table.nRows, table.nColumns) == (10, 10)
    assert (table.getRowDescription(6), table.getColumnDescription(1)) == ("7", "B")
    return [table.getAccessibleAt(row, column) for row in range(10) for column in range(10)]


def play(announced: list[str]) -> None:
    desktop = pyatspi.Registry.getDesktop(0)
    game = wait_for("the game", lambda: next(filter(None, desktop), None))
    for name in ("Play", "Fill in and go"):
        press(wait_for(name, lambda: showing(game, pyatspi.ROLE_PUSH_BUTTON, name)))
    own, enemy = (
        cells_of(wait_for(name, lambda: showing(game, pyatspi.ROLE_PANEL, name)))
        for name in ("Your fleet", "Cadet’s fleet")
    )
    assert sum("ship of" in cell.name for cell in own) == 20

    def latest() -> str:
        return announced[-1] if announced else ""

    def ended() -> bool:
        return any("win" in text for text in announced)

    shots = 0
    while wait_for("a call to fire", lambda: ended() or "Fire" in latest()) and not ended():
        assert not any(re.search("(?<!sunk )ship of", cell.name) for cell in enemy), "a leak"
        target = next(cell for cell in enemy if cell.name.endswith("blank"))
        name = target.name.split(",")[0]
        press(target)
        shots += 1
        told = wait_for(
            f"the result at {name}",
            lambda: next((text for text in announced if f"You: {name} " in text), None),
        )
        result = RESULT.search(told)
        assert result and CELL.match(target.name)
        wait_for(f"{result[2]} in the cell's name", lambda: result[2] in target.name)
    print(f"Played {shots} shots and heard {len(announced)} announcements. The last: {latest()}")


def main() -> None:
    announced: list[str] = []

    def hear(event: Any) -> None:
        if event.type == "object:announcement":
            announced.append(event.any_data)
        elif event.detail1:
            # A page that has come and gone can no longer be asked what it was.
            with contextlib.suppress(GLib.Error):
                if event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
                    announced.append(event.source.name)

    pyatspi.Registry.registerEventListener(
        hear, "object:state-changed:showing", "object:announcement"
    )
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home, "seabattle", "settings.ini")
        settings.parent.mkdir()
        settings.write_text(
            "language=en\npace=instant\n[start]\nopponent=cadet\n[sound]\nmuted=true\n"
        )
        folders = {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "QT_QPA_PLATFORM": "xcb"}
        with subprocess.Popen(sys.argv[1], env=os.environ | folders) as game:
            try:
                play(announced)
            finally:
                game.kill()


if __name__ == "__main__":
    main()
