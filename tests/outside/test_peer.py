"""Plays the program against a peer that knows only the docs, first fairly and then not.

Usage: test_peer.py SEABATTLE_CLI [unittest's arguments]
"""

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

sys.dont_write_bytecode = True  # Keeps the source tree clean.
from peer import GUEST, HOST, MAGIC, PATIENCE, Json, Peer, Referee, line, salted  # noqa: E402

PROGRAM = ""
P = TypeVar("P", bound=Peer)

# With no extra shot, the host fires at nearly every cell before a Loser could win.
SMALL = {"width": 5, "height": 5, "ships": [3, 2], "extraShot": False}
DUTCHMAN = {**SMALL, "ships": [3], "shapes": "free", "relocation": True}
FLEET = {"ships": [["A1", "B1", "C1"], ["A3", "B3"]]}
OTHER_FLEET = {"ships": [["C5", "D5", "E5"], ["E2", "E3"]]}


class Loser(Peer):
    """Fires at the water first, so that the game lasts until its lie is told."""

    host_fleet: Json  # From the host's saved game.
    lied: int | None = None  # The turn of the first lie.

    def turn(self) -> int:
        """The latest turn. Each `fire` is one, and so is each `disclose`."""
        return sum("fire" in move or "disclose" in move for move in self.moves) - 1

    def cells(self) -> list[str]:
        return [f"{chr(65 + x)}{y + 1}"
                for y in range(self.rules["height"]) for x in range(self.rules["width"])]

    def rank(self, cell: str) -> bool:
        return any(cell in ship for ship in self.host_fleet["ships"])

    def fire(self, count: int) -> Json:
        left = sorted(set(self.cells()) - self.fired(HOST))
        return {"player": GUEST, "fire": sorted(left, key=self.rank)[:count]}


class Winner(Loser):
    def rank(self, cell: str) -> bool:
        return not super().rank(cell)


class Resigner(Loser):
    def fire(self, count: int) -> Json:
        return {"stop": len(self.moves)} if self.turn() >= 3 else super().fire(count)


class FalseAccuser(Loser):
    def fire(self, count: int) -> Json:
        if not self.seen(HOST):
            return super().fire(count)
        return {"stop": len(self.moves), "impossible": 0 if self.first() == GUEST else 1}


class TwoFaced(Loser):
    """Seals one fleet and answers for another, so that no answer is impossible."""

    def place(self) -> Json:
        return FLEET

    def answer(self, shots: list[str]) -> list[Json]:
        self.fleet = FLEET
        truth = super().answer(shots)
        self.fleet = OTHER_FLEET
        told = super().answer(shots)
        if told != truth and self.lied is None:
            self.lied = self.turn()
        return told


class Backdater(TwoFaced):
    """Resigns as of a time before its lie."""

    def fire(self, count: int) -> Json:
        return super().fire(count) if self.lied is None else {"stop": 0}


class FalseDiscloser(Loser):
    """Hits the mine, discloses water where a ship could be, and resigns."""

    def act(self, due: Json) -> None:
        super().act(due)
        if self.lied is not None:  # At once, for a true answer might contradict the lie.
            self.say({"stop": len(self.moves) + 1})

    def fire(self, count: int) -> Json:
        return {"player": GUEST, "fire": self.host_fleet["mines"]}

    def disclose(self, must: str) -> str:
        self.lied = self.turn() + 1
        odds = [chance for row in self.ask("odds", seen=self.seen(GUEST))["odds"] for chance in row]
        taken = self.fired(GUEST).union(*self.fleet["ships"])
        return next(cell for cell, chance in zip(self.cells(), odds)
                    if chance and cell not in taken)


class Ghost(Loser):
    """Answers only `miss`, and falls silent once no fleet fits that."""

    def answer(self, shots: list[str]) -> list[Json]:
        return [{"board": GUEST, "shot": shots[0], "result": "miss"}]

    def act(self, due: Json) -> None:
        if self.lied is None:
            reply = self.referee.ask("odds", rules=self.rules, seen=self.seen(GUEST))
            if "error" in reply:
                self.lied = self.turn()
            else:
                super().act(due)

    def say(self, entry: Json) -> None:
        if "open" not in entry:
            super().say(entry)


class Babbler(Ghost):
    """Answers for a cell that was not fired at."""

    def act(self, due: Json) -> None:
        if due["must"] == "answer":
            self.lied = self.turn()
            due = {**due, "shots": ["A1" if due["shots"] != ["A1"] else "A2"]}
        Loser.act(self, due)


class Copycat(Loser):
    """Two equal coins would always let the host fire first."""

    def say(self, entry: Json) -> None:
        for field in entry.keys() & {"lot", "coin"}:
            if not self.find(HOST, field):
                return
            entry[field] = self.find(HOST, field)[0]
        super().say(entry)


class Repeater(Loser):
    def fire(self, count: int) -> Json:
        if not self.seen(HOST):
            return super().fire(count)
        self.lied = self.turn() + 1
        return {"player": GUEST, "fire": sorted(self.fired(HOST))}


class EarlyOpener(Loser):
    def fire(self, count: int) -> Json:
        self.lied = self.turn() + 1
        return {"open": self.secrets}


class FlightHider(Loser):
    """Leaves its flights out when it opens."""

    def flee(self) -> list[str]:
        if self.lied is None:
            self.lied = self.turn()
        return super().flee()

    def opened(self) -> list[Json]:
        return self.secrets[:1]

    def say(self, entry: Json) -> None:
        super().say({"open": self.opened()} if "open" in entry else entry)


class FlightForger(FlightHider):
    """Opens its first flight with another salt."""

    def opened(self) -> list[Json]:
        fleet, flight, *rest = self.secrets
        return [fleet, salted(flight["text"]), *rest]


class BadPilot(Loser):
    """Seals a flight onto the cell that was just hit, but answers as if it had stayed."""

    def flee(self) -> list[str]:
        if self.lied is not None:
            return []
        self.lied, self.before = self.turn(), self.fleet
        hit = self.seen(GUEST)[-1]["shot"]
        return [hit, ("B" if hit[0] == "A" else chr(ord(hit[0]) - 1)) + hit[1:]]

    def answer(self, shots: list[str]) -> list[Json]:
        if self.lied is not None:
            self.fleet = self.before
        return super().answer(shots)


class Shy(Winner):
    def say(self, entry: Json) -> None:
        if not entry.keys() & {"open", "done"}:
            super().say(entry)


def tamperer(field: str, change: Callable[[Any], Any]) -> type[Loser]:
    """A peer that changes this field of its entries."""
    class Tamperer(Loser):
        def say(self, entry: Json) -> None:
            super().say({**entry, field: change(entry[field])} if field in entry else entry)
    return Tamperer


class Game(unittest.TestCase):
    def setUp(self) -> None:
        # The host's pulse keeps a stuck game from ever timing out on the socket.
        signal.signal(signal.SIGALRM, lambda *_: self.fail("the game is stuck"))
        signal.alarm(2 * PATIENCE)
        self.addCleanup(signal.alarm, 0)
        self.referee = self.enterContext(contextlib.closing(Referee(PROGRAM)))

    def start(self, kind: type[P], rules: Json) -> P:
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory()), "game.seabattle")
        self.host = self.enterContext(subprocess.Popen(
            [PROGRAM, "host", "--listen", "127.0.0.1:0", "--level", "mate",
             "--rules", json.dumps(rules), "--save", str(self.file)],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        self.addCleanup(self.host.kill)
        assert self.host.stdout
        self.invitation = self.host.stdout.readline().strip()
        peer = self.join(kind)
        peer.post()
        while not peer.logs[HOST]:
            peer.listen()
        if isinstance(peer, Loser):
            peer.host_fleet = self.saved_up_to(peer.logs[HOST])["fleets"][HOST]
        return peer

    def join(self, kind: type[P]) -> P:
        peer = kind(self.invitation, self.referee)
        self.addCleanup(lambda: peer.socket.close())
        return peer

    def saved(self) -> Json:
        return dict(json.loads(self.file.read_text(encoding="utf-8")))

    def saved_up_to(self, host_log: bytes, guest_log: bytes = b"") -> Json:
        """Waits for these logs to be in the file: the host may send a move before it saves it."""
        while True:
            game = self.saved()
            if (game["link"]["hostLog"].encode().startswith(host_log)
                    and game["link"]["guestLog"].encode().startswith(guest_log)):
                return game
            time.sleep(0.01)

    def replay(self) -> Json:
        return dict(json.loads(subprocess.check_output([PROGRAM, "replay", str(self.file)])))

    def ends(self, status: int, result: Json) -> None:
        assert self.host.stdout
        self.assertEqual(json.loads(self.host.stdout.readline()), {"you": HOST, **result})
        self.assertEqual(self.host.wait(), status)
        self.assertEqual(self.saved().get("foul"), result.get("foul"))
        self.assertEqual(self.replay()["winner"], result["winner"])

    def fair(self, peer: Peer, winner: int | None = None) -> None:
        peer.play()
        self.ends(0, {"verified": True,
                      "winner": peer.state["winner"] if winner is None else winner})
        self.assertTrue(peer.verified, "the peer finds fault with the host")
        self.assertEqual(self.replay()["events"], peer.state["events"])

    def caught(self, peer: Loser, kind: str) -> None:
        peer.play()
        foul: Json = {"player": GUEST, "kind": kind}
        if peer.lied is not None:
            foul["turn"] = peer.lied
        self.ends(3, {"verified": False, "winner": HOST, "foul": foul})


class Honest(Game):
    def preset(self, name: str) -> None:
        self.fair(self.start(Peer, {"preset": name, "size": 10}))

    def test_classic(self) -> None:
        self.preset("classic")

    def test_milton_bradley(self) -> None:
        self.preset("milton-bradley")

    def test_salvo(self) -> None:
        self.preset("salvo")

    def test_mines(self) -> None:
        self.preset("mines")

    def test_flying_dutchman(self) -> None:
        self.preset("flying-dutchman")

    def test_resigning(self) -> None:
        self.fair(self.start(Resigner, SMALL), HOST)
        self.assertEqual(self.saved()["moves"][-1], {"player": GUEST, "resign": True})


class Lies(Game):
    def sealing(self, ships: list[list[str]]) -> Loser:
        """The peer answers for a legal fleet, so that only the opened one gives it away."""
        peer = self.start(Loser, SMALL)
        peer.secrets = [salted(json.dumps({"ships": ships}))]
        return peer

    def test_touching_ships(self) -> None:
        self.caught(self.sealing([["A1", "B1", "C1"], ["A2", "B2"]]), "illegal-fleet")

    def test_missing_ship(self) -> None:
        self.caught(self.sealing([["A1", "B1", "C1"]]), "illegal-fleet")

    def test_false_answer(self) -> None:
        self.caught(self.start(TwoFaced, SMALL), "false-answer")

    def test_false_answer_and_a_backdated_resignation(self) -> None:
        self.caught(self.start(Backdater, SMALL), "false-answer")

    def test_false_summary(self) -> None:
        rules = {**SMALL, "shots": 2, "report": "summary"}
        self.caught(self.start(TwoFaced, rules), "false-answer")

    def test_false_disclosure(self) -> None:
        self.caught(self.start(FalseDiscloser, {**SMALL, "mines": 1}), "false-answer")

    def test_answer_that_no_fleet_fits(self) -> None:
        peer = self.start(Ghost, SMALL)
        self.caught(peer, "impossible-answer")
        self.assertEqual(peer.find(HOST, "impossible"), [peer.lied])
        self.assertNotIn("winner", peer.state)
        self.assertNotIn('"open"', self.saved()["link"]["guestLog"])

    def test_answer_of_the_wrong_form(self) -> None:
        self.caught(self.start(Babbler, SMALL), "impossible-answer")

    def test_broken_fleet_seal(self) -> None:
        liar = tamperer("open", lambda secrets: [salted(secrets[0]["text"])])
        self.caught(self.start(liar, SMALL), "broken-seal")

    def test_broken_flight_seal(self) -> None:
        self.caught(self.start(FlightForger, DUTCHMAN), "broken-seal")

    def test_missing_fleet_seal(self) -> None:
        self.caught(self.start(tamperer("open", lambda _: []), SMALL), "broken-seal")

    def test_missing_flight_seal(self) -> None:
        self.caught(self.start(FlightHider, DUTCHMAN), "broken-seal")

    def test_wrong_coin(self) -> None:
        liar = tamperer("coin", lambda _: os.urandom(32).hex())
        self.caught(self.start(liar, SMALL), "broken-seal")

    def test_copied_lot(self) -> None:
        peer = self.start(Copycat, SMALL)
        self.caught(peer, "broken-seal")
        self.assertEqual(peer.find(GUEST, "coin"), peer.find(HOST, "coin"))

    def test_illegal_flight(self) -> None:
        self.caught(self.start(BadPilot, DUTCHMAN), "illegal-move")

    def test_second_shot_at_a_cell(self) -> None:
        self.caught(self.start(Repeater, SMALL), "illegal-move")

    def test_opening_before_the_end(self) -> None:
        self.caught(self.start(EarlyOpener, SMALL), "illegal-move")

    def test_false_accusation(self) -> None:
        peer = self.start(FalseAccuser, SMALL)
        self.fair(peer, HOST)
        self.assertTrue(peer.find(GUEST, "impossible"))
        self.assertEqual(self.saved()["moves"][-1], {"player": GUEST, "resign": True})

    def test_no_win_without_opening(self) -> None:
        # The host wins if it fires first and is lucky; the game is then played again.
        while True:
            peer = self.start(Shy, {**SMALL, "ships": [1]})
            peer.advance()
            peer.post()
            while not peer.find(HOST, "open"):
                peer.exchange()
            if peer.state["winner"] == GUEST:
                break
        self.assertEqual(self.saved().get("foul"), {"player": GUEST, "kind": "seal-not-opened"})
        self.assertIsNone(self.replay().get("winner"))


class Waiter(Loser):
    """Holds back its second shot, so that the host has nothing to do."""

    holding, waiting = True, False

    def act(self, due: Json) -> None:
        self.waiting = self.holding and due["must"] == "fire" and bool(self.seen(HOST))
        if not self.waiting:
            super().act(due)


class Abuse(Game):
    """Where it can, a bad packet carries a resignation, which would show if it were taken."""

    def setUp(self) -> None:
        super().setUp()
        self.peer = peer = self.start(Waiter, SMALL)
        peer.advance()
        peer.post()
        while not peer.waiting:
            peer.exchange()
        self.assertTrue(self.still_heard())
        self.before = self.saved_up_to(peer.logs[HOST], peer.logs[GUEST])
        self.stop = line({"stop": len(peer.moves)})
        self.resigned = [peer.logs[HOST], peer.logs[GUEST] + self.stop]

    def still_heard(self, *packets: bytes) -> bool:
        """Sends these, then a new run. Its echo, or the end of the line, shows they were read."""
        peer = self.peer
        peer.run = os.urandom(16).hex()
        try:
            for packet in (*packets, peer.letter()):
                peer.send(packet)
            while peer.listen()["echo"] != peer.run:
                pass
        except ConnectionError:
            return False
        return True

    def unharmed(self) -> None:
        self.assertIsNone(self.host.poll())
        self.assertEqual(self.saved(), self.before)
        self.peer.socket.close()
        self.peer.connect()
        self.assertEqual(self.peer.offer["guest"], bytes(self.peer.key.verify_key).hex())
        self.peer.holding = False
        self.fair(self.peer)

    def refused(self, *packets: bytes) -> None:
        self.assertFalse(self.still_heard(*packets), "the connection stays open")
        self.unharmed()

    def test_taking_a_move_back(self) -> None:
        host, guest = self.peer.logs
        shot, other = (line({"player": GUEST, "fire": cells})
                       for cells in (self.peer.find(GUEST, "fire")[0], self.peer.fire(1)["fire"]))
        # An older copy of a saved game could send this in good faith, so the line stays open.
        self.assertTrue(
            self.still_heard(self.peer.letter([host, guest.replace(shot, other) + self.stop])))
        self.unharmed()

    def ignored_in_the_hosts_name(self, guest_log: bytes, **fields: Any) -> None:
        """Both sides have the key of the box, so the guest can write as the host."""
        self.assertTrue(self.still_heard(
            self.peer.letter([self.peer.logs[HOST], guest_log], side=HOST, **fields)))
        self.unharmed()

    def test_changing_a_shot_in_the_hosts_name(self) -> None:
        shot, other = (line({"player": GUEST, "fire": cells})
                       for cells in (self.peer.find(GUEST, "fire")[0], self.peer.fire(1)["fire"]))
        self.ignored_in_the_hosts_name(self.peer.logs[GUEST].replace(shot, other))

    def test_swapping_the_seal_in_the_hosts_name(self) -> None:
        sealed = self.peer.find(GUEST, "fleet")[0].encode()
        self.ignored_in_the_hosts_name(self.peer.logs[GUEST].replace(sealed, b"0" * 64))

    def test_chatting_in_the_hosts_name(self) -> None:
        self.ignored_in_the_hosts_name(
            self.peer.logs[GUEST], chat=[{"player": HOST, "id": 1 << 52, "text": "I cheat"}])

    def test_forged_signature(self) -> None:
        forged = self.peer.logs[HOST] + self.stop
        self.refused(
            self.peer.letter([forged, self.peer.logs[GUEST]], self.peer.sign(HOST, forged)))

    def test_signature_of_a_shorter_log(self) -> None:
        self.refused(self.peer.letter([self.peer.logs[HOST] + self.stop, self.peer.logs[GUEST]]))

    def malformed(self, entry: bytes) -> None:
        self.refused(self.peer.letter([self.peer.logs[HOST], self.peer.logs[GUEST] + entry]))

    def test_entry_that_is_not_json(self) -> None:
        self.malformed(b'{"stop":\n')

    def test_entry_of_the_wrong_type(self) -> None:
        self.malformed(line({"player": GUEST, "fire": 7}))

    def test_packet_over_the_limit(self) -> None:
        # The length alone must do. A host that waited for the rest would go on sending letters.
        self.peer.socket.sendall(((1 << 20) + 1).to_bytes(4, "big"))
        with self.assertRaises(ConnectionError):
            for _ in range(3):
                self.peer.listen()
        self.unharmed()

    def test_repeated_letter(self) -> None:
        letter = self.peer.letter()
        self.peer.number -= 1
        self.assertTrue(self.still_heard(letter, letter, self.peer.letter(self.resigned)))
        self.unharmed()

    def test_flood(self) -> None:
        self.refused(*(self.peer.letter() for _ in range(1000)))

    def test_another_version(self) -> None:
        self.refused(b"SeaBattle\x02" + self.peer.letter(self.resigned)[len(MAGIC):])

    def test_third_key(self) -> None:
        stranger = self.join(Peer)
        self.assertEqual(stranger.offer["guest"], bytes(self.peer.key.verify_key).hex())
        stranger.host_signature = self.peer.host_signature
        # On the guest's own connection, the next echo shows that the host has read it.
        self.assertTrue(self.still_heard(stranger.letter(self.resigned)))
        self.unharmed()


if __name__ == "__main__":
    PROGRAM = sys.argv.pop(1)
    os.environ["SEABATTLE_LOOPBACK"] = "1"
    unittest.main()
