"""Tries the Windows programs from outside, under Wine, and beside the Linux ones.

Run by ./run windows test, which first builds all that is named here.
"""

import array
import json
import os
import socket
import subprocess
import tempfile
import time
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
DATA = ROOT / "tests/data"
WINE = ROOT / "packaging/windows/wine"
LINUX = [BUILD / "release/bin/seabattle-cli"]
WINDOWS = [WINE, BUILD / "windows/bin/seabattle-cli.exe"]
PRESETS = ["classic", "milton-bradley", "salvo", "mines", "flying-dutchman"]
LEVELS = ["cabin-boy", "cadet", "mate", "captain", "admiral"]
STYLES = ["uniform", "edge", "perelman", "spread", "people"]
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\SeaBattle"


def output(*command: object, given: bytes = b"", **environment: str) -> bytes:
    return subprocess.run([str(word) for word in command], input=given, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, env=os.environ | environment,
                          timeout=180).stdout


def newest(pattern: str) -> Path:
    return max(BUILD.glob(pattern), key=lambda path: path.stat().st_mtime)


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="Ծով и море ")))

    def start(self, *command: object, **environment: str) -> subprocess.Popen[bytes]:
        process = self.enterContext(subprocess.Popen(
            [str(word) for word in command], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            env=os.environ | environment))
        self.addCleanup(process.kill)
        return process

    def wait_until(self, done: Callable[[], object]) -> None:
        deadline = time.monotonic() + 60
        while not done():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)


class SameReplies(Case):
    def assert_same(self, *arguments: object, given: bytes = b"") -> bytes:
        expected = output(*LINUX, *arguments, given=given)
        self.assertTrue(expected)
        found = output(*WINDOWS, *arguments, given=given)
        for one, other in zip(found.splitlines(True), expected.splitlines(True), strict=True):
            self.assertEqual(one, other)
        return found

    def assert_served_alike(self, requests: list[object]) -> bytes:
        lines = "".join(json.dumps(request, ensure_ascii=False) + "\n" for request in requests)
        return self.assert_same("serve", given=lines.encode())

    def test_the_referee_and_exact_odds(self) -> None:
        for name in ("referee.jsonl", "odds.jsonl"):
            lines = (DATA / name).read_text().splitlines()
            self.assert_served_alike([json.loads(line)["request"] for line in lines])

    def test_placing_aiming_and_estimates(self) -> None:
        requests: list[object] = []
        for rules in ({"preset": preset, "size": size} for preset in PRESETS for size in (10, 15)):
            asked = {"rules": rules, "seed": 7, "seen": [], "count": 1}
            requests += [asked | {"ask": "place", "level": level} for level in LEVELS + STYLES]
            requests += [asked | {"ask": "aim", "level": level} for level in LEVELS]
            requests.append(asked | {"ask": "odds"})
        self.assertNotIn(b"error", self.assert_served_alike(requests))

    def test_bad_lines(self) -> None:
        # Windows would take the character 26 for the end of the input.
        self.assert_same("serve", given='{"ask":"Ծով"}\r\n\x1a\n{"ask":"rules"}'.encode())

    def test_matches(self) -> None:
        for preset in PRESETS:
            self.assert_same("match", "admiral", "captain", "--preset", preset, "--games", "6")

    def test_a_game_under_an_armenian_name(self) -> None:
        file = self.folder / "խաղ.seabattle"
        file.write_bytes((DATA / "faults/hot-seat-dutchman.seabattle").read_bytes())
        self.assert_same("replay", file)
        self.assert_same("review", file, "--json")


class AgainstLinux(Case):
    def play(self, host: list[Path], guest: list[Path], *place: str) -> None:
        files = [self.folder / f"{side}{len(host)}.seabattle" for side in ("տեր", "հյուր")]
        first = self.start(*host, "host", *place, "--preset", "mines", "--level", "mate",
                           "--save", files[0])
        assert first.stdout
        invitation = first.stdout.readline().decode().strip()
        second = self.start(*guest, "join", invitation, "--level", "captain", "--save", files[1])
        self.assertEqual([first.wait(300), second.wait(300)], [0, 0])
        self.assertIn(b"winner", output(*LINUX, "replay", files[0]))
        self.assertEqual(*(output(*LINUX, "replay", file) for file in files))

    def test_directly(self) -> None:
        self.play(WINDOWS, LINUX, "--listen", "127.0.0.1:0")
        self.play(LINUX, WINDOWS, "--listen", "127.0.0.1:0")

    def test_through_a_broker(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        settings = self.folder / "broker.conf"
        settings.write_text(f"listener {port} 127.0.0.1\nallow_anonymous true\n")
        self.start("/usr/sbin/mosquitto", "-c", settings)
        self.play(WINDOWS, LINUX, "--broker", f"127.0.0.1:{port}")
        self.play(LINUX, WINDOWS, "--broker", f"127.0.0.1:{port}")


class Sound(Case):
    def loudest(self, volume: float) -> int:
        with tempfile.TemporaryDirectory() as home:
            place = {"HOME": home, "XDG_RUNTIME_DIR": home, "PULSE_SERVER": f"unix:{home}/socket",
                     "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
            server = self.start(
                "pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L",
                f"module-native-protocol-unix auth-anonymous=1 socket={home}/socket", **place)
            self.wait_until(lambda: output("pactl", "list", "short", "sinks", **place))
            recording = self.folder / "sound"
            recorder = self.start("parec", "--raw", "--latency-msec=20", "-d", "null.monitor",
                                  recording, **place)
            output(WINE, BUILD / "windows/bin/play_sounds.exe", volume, **place)
            for process in (recorder, server):
                process.terminate()
                process.wait()
        return max(array.array("h", recording.read_bytes()))

    def test_it_is_heard_at_the_volume_given(self) -> None:
        full = self.loudest(1)
        self.assertGreater(full, 5000)
        self.assertAlmostEqual(self.loudest(0.5) / full, 0.5, delta=0.05)


class Packages(Case):
    def assert_runs_from(self, folder: Path) -> None:
        self.assertEqual(output(WINE, folder / "seabattle-cli.exe", "--version"),
                         output(*LINUX, "--version"))
        for language, font in (("hy", "NotoSansArmenian"), ("mn", "NotoSans")):
            sheets = self.folder / "թերթ.pdf"
            output(WINE, folder / "seabattle.exe", "--print-sheets", sheets, "--language", language)
            self.assertIn(font.encode(), sheets.read_bytes())
            sheets.unlink()
        for name in ("qt6-base", "libsdl2", "libsodium", "mosquitto", "fonts-noto-core",
                     "texts/LGPL-3"):
            self.assertTrue((folder / f"licences/{name}.txt").is_file(), name)
        self.assertEqual((folder / "licences/scripts/libraries").read_bytes(),
                         (ROOT / "packaging/windows/libraries").read_bytes())

    def test_the_zip_runs_from_any_folder(self) -> None:
        with zipfile.ZipFile(newest("seabattle-*-windows.zip")) as archive:
            archive.extractall(self.folder)
        self.assert_runs_from(next(self.folder.iterdir()))

    def test_installing_upgrading_and_uninstalling(self) -> None:
        output(WINE, "cmd", "/c", "exit")
        user = next(path.parent for path in BUILD.glob("wine/drive_c/users/*/AppData"))
        installed = user / "AppData/Local/Programs/Sea Battle"
        game = user / "AppData/Roaming/seabattle/history/kept.seabattle"
        settings = user / "AppData/Local/seabattle/settings.ini"
        settings.unlink(missing_ok=True)
        own = installed / "my own.seabattle"

        def registered(key: str) -> bytes:
            return output(WINE, "reg", "query", key, "/s")

        def shortcuts() -> list[Path]:
            return [link for folder in ("Desktop", "AppData/Roaming/Microsoft")
                    for link in (user / folder).rglob("Sea Battle.lnk")]

        output(WINE, newest("seabattle-*-setup.exe"), "/S")
        self.assertIn("language=en", settings.read_text())
        kept = "[General]\nlanguage=hy\nversion=1\n"
        for file in (game, own, settings):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(kept)
            self.addCleanup(file.unlink)
        (installed / "seabattle.exe").write_text("an older version")
        output(WINE, newest("seabattle-*-setup.exe"), "/S")
        self.assert_runs_from(installed)
        self.assertEqual({link.parent.name for link in shortcuts()}, {"Desktop", "Programs"})
        self.assertIn(b"SeaBattle.Game", registered(r"HKCU\Software\Classes\.seabattle"))
        self.assertIn(b'seabattle.exe" "%1"', registered(r"HKCU\Software\Classes\SeaBattle.Game"))
        self.assertIn(b"uninstall.exe", registered(ENTRY))
        schemes = [rf"HKCU\Software\Classes\{name}" for name in ("seabattle", "seabattle+mqtt")]
        for scheme in schemes:
            self.assertIn(b"URL Protocol", registered(scheme))
            self.assertIn(b'seabattle.exe" -- "%1"', registered(scheme))

        output(WINE, installed / "uninstall.exe", "/S")
        self.wait_until(lambda: b"uninstall.exe" not in registered(ENTRY))
        self.assertEqual(list(installed.iterdir()), [own])
        self.assertEqual(shortcuts(), [])
        self.assertNotIn(b"SeaBattle.Game", registered(r"HKCU\Software\Classes\.seabattle"))
        for scheme in schemes:
            self.assertNotIn(b"URL Protocol", registered(scheme))
        self.assertEqual({game.read_text(), settings.read_text()}, {kept})


if __name__ == "__main__":
    unittest.main()
