"""The game among real desktop programs: Orca, a speech server, CUPS and the portal.

Usage: test_desktop.py PROGRAM [TEST...]. It needs a display and a session bus; see ./run desktop.
"""

import json
import re
import socket
import subprocess
import sys
import time
import unittest
from pathlib import Path

from desk import Desk, new_desk, wait_for

PROGRAM = sys.argv.pop(1)
QUIET = 'taught="classic "\n{}\n[sound]\nmuted=true\n'

# A printer that takes PDF on A4 alone, with no custom sizes.
DRIVER = """*PPD-Adobe: "4.3"
*FormatVersion: "4.3"
*FileVersion: "1"
*LanguageVersion: English
*LanguageEncoding: ISOLatin1
*PCFileName: "plain.ppd"
*Manufacturer: "Test"
*Product: "(Plain)"
*ModelName: "Plain"
*ShortNickName: "Plain"
*NickName: "Plain"
*PSVersion: "(3010) 0"
*cupsFilter2: "application/vnd.cups-pdf application/pdf 0 -"
*OpenUI *PageSize: PickOne
*DefaultPageSize: A4
*PageSize A4: "<</PageSize[595 842]>>setpagedevice"
*CloseUI: *PageSize
*DefaultImageableArea: A4
*ImageableArea A4: "14 14 581 828"
*DefaultPaperDimension: A4
*PaperDimension A4: "595 842"
"""

# The one setting of the desktop portal that the game reads: dark at first, light on a signal.
PORTAL = """
import signal
from gi.repository import Gio, GLib
NAME, PATH = "org.freedesktop.portal.Settings", "/org/freedesktop/portal/desktop"
node = Gio.DBusNodeInfo.new_for_xml(
    f'<node><interface name="{NAME}"><method name="Read"><arg type="s"/><arg type="s"/>'
    '<arg type="v" direction="out"/></method></interface></node>')
bus = Gio.bus_get_sync(Gio.BusType.SESSION)
dark = GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1))])
light = GLib.Variant("(ssv)", ["org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 0)])
bus.register_object(PATH, node.interfaces[0], lambda *call: call[-1].return_value(dark))
GLib.unix_signal_add(
    0, signal.SIGUSR1, lambda: bus.emit_signal(None, PATH, NAME, "SettingChanged", light))
Gio.bus_own_name_on_connection(
    bus, "org.freedesktop.portal.Desktop", 0, lambda *_: open(READY, "w").close())
GLib.MainLoop().run()
"""


def output_of(desk: Desk, *command: str) -> str:
    return subprocess.run(
        command, env=desk.environment, capture_output=True, encoding="utf-8", check=False
    ).stdout


class Listener:
    """A player who has Orca's words and nothing else."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.said: list[str] = []
        self._read = 0
        desk.write(
            "orca/orca-customizations.py",
            "from orca import debug\ndebug.debugLevel = debug.LEVEL_INFO\n"
            f"debug.debugFile = open('{desk.home}/orca.log', 'w', buffering=1)\n",
        )
        desk.start("orca")
        self.after([], "Screen reader on")

    def after(self, keys: list[str], expected: str) -> str:
        """All that is said after these keys, up to a pause that follows the expected words."""
        start = len(self.said)

        def heard() -> str:
            log = self.desk.read("orca.log")
            end = log.rfind("\n") + 1
            self.said += re.findall(r"SPEECH OUTPUT: '(.*?)'\s*(?:voice=|\{)", log[self._read:end])
            self._read = end
            return "|".join(self.said[start:])

        if keys:
            self.desk.press(*keys)
        wait_for(f"{expected} after {keys}", lambda: re.search(expected, heard()))
        time.sleep(0.1)
        return heard()


class TestDesktop(unittest.TestCase):
    def setUp(self) -> None:
        self.desk = self.enterContext(new_desk())

    def test_a_whole_game_is_played_by_orcas_speech_alone(self) -> None:
        self.desk.start_speech()
        player = Listener(self.desk)
        self.desk.start_game(PROGRAM, QUIET.format("language=en\npace=quick"))
        player.after([], "Play push button")
        player.after(["Return"], "Place your fleet")
        player.after(["Tab"], "battleship")
        player.after(["Right"], "cruiser")
        player.after(["Return"], "A1, it fits here")
        player.after(["Return", "ctrl+Return"], "Your turn")
        heard = player.after(["Up"], "A1, ")
        news = ""
        # Along the first row, back along the second, and so on.
        for step in range(100):
            cell = re.findall(r"([A-J]\d+), (\w+)", heard)
            self.assertEqual(len(cell), 1, heard)
            if cell[0][1] == "blank":
                news = player.after(["Return"], r"Your turn|Fire again|\bwins?\b")
                # The shading spreads round a wreck a moment after it has sunk.
                told = re.findall(f"(You:|No ship can be at) {cell[0][0]}\\b", news)
                self.assertEqual(len(told), 1, news)
            if re.search(r"\bwins?\b", news):
                break
            key = "Down" if step % 10 == 9 else ("Right", "Left")[step // 10 % 2]
            heard = player.after([key], r"[A-J]\d+, ")
        self.assertRegex(news, r"\bwins?\b")
        self.assertNotIn("AttributeError", self.desk.read("orca.log"))
        self.assertNotIn("layered pane", player.said)

    def test_shots_are_called_in_each_language_that_has_a_voice(self) -> None:
        self.desk.start_speech()
        game = {
            "format": "seabattle", "version": 1, "rules": {"ships": [1]}, "first": 0,
            "players": [{"name": ""}, {"name": ""}], "fleets": [None, None],
            "moves": [{"player": 0, "fire": ["J9"]},
                      {"player": 1, "answer": [{"shot": "J9", "result": "miss"}]}],
        }
        path = self.desk.write("game.seabattle", json.dumps(game))
        for voice, words in (("en-US", "B, 1."), ("ru", "бэ, 1."), ("hy", "բեն, 1.")):
            language = voice[:2]
            with self.subTest(language):
                settings = f"language={language}\n[sound]\nmuted=true\ncallsAloud=true\n"
                program = self.desk.start_game(PROGRAM, settings, str(path))
                start = len(self.desk.read("speech-dispatcher.log"))

                def log() -> str:
                    return self.desk.read("speech-dispatcher.log")[start:]

                wait_for(f"a voice for {language}", lambda: f"LANGUAGE {voice}" in log())
                self.desk.press("Right", "Right", "Return")
                wait_for(words, lambda: words in log())
                if language == "en":
                    # The only ship sinks. This is said once the server has reported the call's end.
                    time.sleep(0.5)
                    self.desk.press("3", "2")
                    wait_for("the ending", lambda: "wins" in log())
                program.kill()
                program.wait()
                time.sleep(0.5)

    def start_cups(self) -> Path:
        """A server on loopback with one printer. Returns the file that it prints to."""
        home = self.desk.home
        with socket.create_server(("127.0.0.1", 0)) as probe:
            place = f"127.0.0.1:{probe.getsockname()[1]}"
        home.chmod(0o755)
        (home / "cups").mkdir()
        folders = ("ServerRoot", "RequestRoot", "CacheDir", "StateDir")
        files = "".join(f"{name} {home}/cups\n" for name in folders)
        files += f"Printcap {home}/cups/printcap\n"
        logs = "".join(f"{name}Log {home}/cups/log\n" for name in ("Error", "Access", "Page"))
        files_conf = self.desk.write("cups/files.conf", f"{files}{logs}FileDevice Yes\n")
        server_conf = self.desk.write(
            "cups/cupsd.conf",
            f"Listen {place}\nBrowsing Off\nDefaultAuthType None\n"
            "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n",
        )
        self.desk.environment["CUPS_SERVER"] = place
        self.desk.start("/usr/sbin/cupsd", "-f", "-c", str(server_conf), "-s", str(files_conf))
        wait_for("CUPS", lambda: "is running" in output_of(self.desk, "lpstat", "-r"))
        paper = home / "printed.pdf"
        driver = self.desk.write("plain.ppd", DRIVER)
        output_of(
            self.desk, "/usr/sbin/lpadmin", "-p", "plain", "-v", f"file://{paper}",
            "-P", str(driver), "-E",
        )
        return paper

    def windows(self, game: "subprocess.Popen[bytes]") -> int:
        found = ("xdotool", "search", "--all", "--onlyvisible", "--pid", str(game.pid), "--name")
        return len(output_of(self.desk, *found, ".").split())

    def test_a_wide_sheet_is_printed_whole_and_a_refusal_is_told(self) -> None:
        paper = self.start_cups()
        # An instance, which is a printer with saved options. Root's are kept with the server's.
        for folder in (".cups", "cups"):
            self.desk.write(f"{folder}/lpoptions", "Dest plain/tray job-priority=70\n")
        self.desk.environment["CUPS_SERVERROOT"] = f"{self.desk.home}/cups"
        settings = "language=en\n[sizes]\nclassic=20\n[print]\nprinter=plain/tray\n"
        game = self.desk.start_game(PROGRAM, settings)

        def print_sheets() -> None:
            self.desk.press("ctrl+p")
            wait_for("the dialog", lambda: self.windows(game) == 2)
            time.sleep(0.5)
            self.desk.press("Return")

        print_sheets()
        words = wait_for("the print", lambda: output_of(self.desk, "pdftotext", str(paper), "-"))
        # Two sheets, each with two grids that go up to column T and row 20.
        self.assertEqual(words.split().count("T"), 4)
        self.assertRegex(output_of(self.desk, "pdfinfo", str(paper)), r"595\S* x 84\d")
        self.assertIn("printer=plain/tray", self.desk.read("seabattle/settings.ini"))
        time.sleep(0.5)
        self.assertEqual(self.windows(game), 2, "It says where the sheets went.")
        self.desk.press("Return")
        wait_for("the message to close", lambda: self.windows(game) == 1)
        output_of(self.desk, "/usr/sbin/cupsreject", "plain")
        print_sheets()
        wait_for("the complaint", lambda: self.windows(game) == 3)

    def test_the_window_follows_the_desktops_dark_preference(self) -> None:
        ready = self.desk.home / "portal"
        portal = self.desk.start(sys.executable, "-c", f"READY = '{ready}'\n{PORTAL}")
        wait_for("the portal", ready.exists)
        self.desk.start_game(PROGRAM, "language=en\n")
        window = output_of(self.desk, "xdotool", "getactivewindow").strip()

        def lightness() -> float:
            command = ("import", "-window", window, "-format", "%[fx:mean]", "info:")
            return float(output_of(self.desk, *command))

        wait_for("a dark window", lambda: 0.05 < lightness() < 0.4)
        subprocess.run(["kill", "-USR1", str(portal.pid)], check=True)
        wait_for("a light window", lambda: lightness() > 0.7)


if __name__ == "__main__":
    unittest.main()
