"""A guest for Sea Battle over TCP, written from docs/link-protocol.md alone.

Usage: peer.py SEABATTLE_CLI INVITATION. The program only serves as the referee.
The peer is honest. To misbehave, override the methods that are marked as hooks.
"""

import contextlib
import functools
import hashlib
import json
import os
import socket
import subprocess
import sys
from typing import Any
from urllib.parse import urlsplit

from nacl.public import Box
from nacl.secret import SecretBox
from nacl.signing import SigningKey, VerifyKey

Json = dict[str, Any]
HOST, GUEST = 0, 1
MAGIC = b"SeaBattle\x01"
PATIENCE = 30  # Seconds; only a fault makes anything wait this long.


def digest(message: bytes, key: bytes = b"") -> bytes:
    return hashlib.blake2b(message, key=key, digest_size=32).digest()


def seal(side: int, secret: Json) -> str:
    return digest(f"{side}{secret['text']}".encode(), bytes.fromhex(secret["salt"])).hex()


def salted(text: str) -> Json:
    return {"text": text, "salt": os.urandom(32).hex()}


def line(value: Json) -> bytes:
    return json.dumps(value).encode() + b"\n"


@functools.lru_cache(maxsize=4)
def parse(log: bytes) -> list[Json]:
    return [json.loads(text) for text in log.splitlines()]


def in_order(cells: list[str]) -> list[str]:
    return sorted(cells, key=lambda cell: (int(cell[1:]), cell[0]))


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)


class Referee:
    """A running `seabattle-cli serve`."""

    def __init__(self, program: str) -> None:
        self.process = subprocess.Popen(
            [program, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def ask(self, ask: str, **fields: Any) -> Json:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(line({"ask": ask, **fields}))
        self.process.stdin.flush()
        reply: Json = json.loads(self.process.stdout.readline())
        return reply

    def close(self) -> None:
        self.process.communicate()


class Link:
    """Keeps the two logs, and carries them in letters."""

    def __init__(self, invitation: str) -> None:
        url = urlsplit(invitation)
        code = bytes.fromhex(url.path[1:])
        self.address, self.ticket = (url.hostname, url.port or 0), code[:16]
        require(code[16:] == digest(b"check", self.ticket)[:2], "mistyped invitation")
        self.room = digest(b"room", self.ticket)[:16].hex()
        self.outer = SecretBox(digest(b"key", self.ticket))
        self.key = SigningKey.generate()
        self.logs = [b"", b""]
        self.host_signature = ""
        self.connect()

    def connect(self) -> None:
        self.socket = socket.create_connection(self.address, PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.run, self.number, self.echo = os.urandom(16).hex(), 0, ""
        self.heard = -1
        while (packet := self.receive())[0] != b"O":
            require(packet[0] == b"N", "the host did not greet with an offer")
        plain = self.outer.decrypt(packet[1])
        require(digest(b"ticket", plain[:32])[:16] == self.ticket, "not the inviting host")
        self.host_key = VerifyKey(plain[:32])
        self.host_key.verify(b"offer\n" + plain[96:], plain[32:96])
        self.offer: Json = json.loads(plain[96:])
        self.inner = Box(self.key.to_curve25519_private_key(),
                         self.host_key.to_curve25519_public_key())

    def read(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            if not (more := self.socket.recv(size - len(data))):
                raise ConnectionError("the host closed the connection")
            data += more
        return data

    def receive(self) -> tuple[bytes, bytes]:
        size = int.from_bytes(self.read(4), "big")
        require(size <= 1 << 20, "packet over the limit")
        packet = self.read(size)
        require(packet.startswith(MAGIC), "another protocol or version")
        return packet[10:11], packet[11:]

    def send(self, packet: bytes) -> None:
        self.socket.sendall(len(packet).to_bytes(4, "big") + packet)

    def signed(self, side: int, log: bytes) -> bytes:
        return f"log {self.room} 0 {side}\n".encode() + log

    def sign(self, side: int, log: bytes) -> str:
        return self.key.sign(self.signed(side, log)).signature.hex()

    def letter(self, logs: list[bytes] | None = None, host_signature: str = "",
               **fields: Any) -> bytes:
        """Makes a full letter's packet. The arguments stand in for the true values."""
        logs = logs or self.logs
        signatures = [host_signature or self.host_signature, self.sign(GUEST, logs[GUEST])]
        self.number += 1
        head = {"side": GUEST, "round": 0, "run": self.run, "number": self.number,
                "echo": self.echo, "digest": digest(b"\n".join(logs)).hex(),
                "name": "Peer", "face": "",
                "logs": [{"bytes": len(log), "signature": signature}
                         for log, signature in zip(logs, signatures)], **fields}
        sender = self.key.verify_key if head["side"] == GUEST else self.host_key
        inner = self.inner.encrypt(line(head) + b"".join(logs))
        return MAGIC + b"L" + self.outer.encrypt(bytes(sender) + inner)

    def post(self) -> None:
        # A host that is done may have left, with its last letters still to be read.
        with contextlib.suppress(ConnectionError):
            self.send(self.letter())

    def listen(self) -> Json:
        """Waits for the host's next letter, takes its log, and returns its first line."""
        while True:
            kind, body = self.receive()
            if kind != b"L":
                continue
            plain = self.outer.decrypt(body)
            require(plain[:32] == bytes(self.host_key), "a letter from a stranger")
            first, _, rest = self.inner.decrypt(plain[32:]).partition(b"\n")
            head: Json = json.loads(first)
            if head["run"] != self.echo or head["number"] > self.heard:
                break
        self.echo, self.heard = head["run"], head["number"]
        if "logs" in head:
            about = head["logs"][HOST]
            log = rest[:about["bytes"]]
            if not self.logs[HOST].startswith(log):
                require(log.startswith(self.logs[HOST]), "the host rewrote its log")
                self.host_key.verify(self.signed(HOST, log), bytes.fromhex(about["signature"]))
                self.logs[HOST], self.host_signature = log, about["signature"]
        return head

    def entries(self, side: int) -> list[Json]:
        return parse(self.logs[side])

    def find(self, side: int, field: str) -> list[Any]:
        return [entry[field] for entry in self.entries(side) if field in entry]


class Peer(Link):
    """Plays one round. It knows the pieces of the presets, so no submarines."""

    def __init__(self, invitation: str, referee: Referee) -> None:
        super().__init__(invitation)
        self.referee, self.rules = referee, self.offer["rules"]
        self.fleet = self.place()
        self.secrets = [salted(json.dumps(self.fleet))]
        self.lot = salted("lot")
        self.moves: list[Json] = []  # Both players' moves and flights, in the order of play.
        self.state: Json = {}  # The referee's reply to them.
        self.verified = False

    def ask(self, ask: str, **fields: Any) -> Json:
        reply = self.referee.ask(ask, rules=self.rules, **fields)
        require("error" not in reply, f"the referee refuses: {reply}")
        return reply

    def seen(self, board: int) -> list[Json]:
        return [event for event in self.state["events"] if event["board"] == board]

    def fired(self, board: int) -> set[str]:
        return {cell for event in self.seen(board)
                for cell in event.get("salvo", [event.get("shot")]) if cell}

    def say(self, entry: Json) -> None:
        """Hook: every entry passes here on its way into the log."""
        self.logs[GUEST] += line(entry)

    def place(self) -> Json:
        """Hook: the fleet to seal."""
        return dict(self.ask("place", level="uniform", seed=os.getpid())["fleet"])

    def fire(self, count: int) -> Json:
        """Hook: the entry for a turn to fire."""
        reply = self.ask("aim", level="cadet", seed=1, seen=self.seen(HOST), count=count)
        return {"player": GUEST, "fire": reply["fire"]}

    def answer(self, shots: list[str]) -> list[Json]:
        """Hook: the events for a whole salvo under `summary`, or else for the next shot."""
        ships, report = self.fleet["ships"], self.rules["report"]
        shots = shots if report == "summary" else shots[:1]
        fired = self.fired(GUEST) | set(shots)
        hits = [n for n, ship in enumerate(ships) for cell in shots if cell in ship]
        sunk = sorted({n for n in hits if fired.issuperset(ships[n])})
        if report == "summary":
            return [{"board": GUEST, "salvo": in_order(shots), "hits": hits, "sunk": sunk}]
        event = {"board": GUEST, "shot": shots[0],
                 "result": "sunk" if sunk else "hit" if hits else "miss"}
        for piece in ("mine", "minesweeper"):
            if shots[0] in self.fleet.get(piece + "s", []):
                event["result"] = piece
        if hits and report == "named" or sunk and report == "sunk-named":
            event["ship"] = hits[0]
        if sunk and report == "outline":
            event["cells"] = shots if self.rules["relocation"] else in_order(ships[sunk[0]])
        return [event]

    def disclose(self, must: str) -> str:
        """Hook: the cell to disclose."""
        cells = self.fleet["mines"] if must == "disclose-mine" else sum(self.fleet["ships"], [])
        known = self.fired(GUEST) | {event.get("disclosed") for event in self.seen(GUEST)}
        return str(next(cell for cell in cells if cell not in known))

    def flee(self) -> list[str]:
        """Hook: the Dutchman's new cells, or none to stay. It takes the first free row."""
        fired = self.fired(GUEST)
        decks = len(set(self.fleet["ships"][0]) - fired)
        rows = ([f"{chr(65 + x)}{y + 1}" for x in range(decks)]
                for y in range(self.rules["height"]) if decks <= self.rules["width"])
        return next((row for row in rows if fired.isdisjoint(row)), [])

    def act(self, due: Json) -> None:
        if due["must"] == "fire":
            self.say(self.fire(due["count"]))
        elif due["must"] == "answer":
            self.say({"player": GUEST, "answer": self.answer(due["shots"])})
        elif due["must"] == "relocate":
            if cells := self.flee():
                self.fleet = {"ships": [cells]}
            self.secrets.append(salted(json.dumps({"relocate": cells})))
            self.say({"flight": seal(GUEST, self.secrets[-1])})
        else:
            self.say({"player": GUEST, "disclose": self.disclose(due["must"])})

    def first(self) -> int:
        host, guest = (bytes.fromhex(self.find(side, "coin")[0]) for side in (HOST, GUEST))
        return (host[0] ^ guest[0]) & 1

    def due(self) -> Json | None:
        """Who must do what. The referee of paper fleets never asks for a flight."""
        self.state = self.referee.ask(
            "referee", rules=self.rules, first=self.first(), fleets=[None, None],
            moves=[move for move in self.moves if "flight" not in move])
        last = self.moves[-1].get("answer") if self.moves else None
        if self.rules["relocation"] and last and last[-1].get("result") == "hit":
            return {"player": last[-1]["board"], "must": "relocate"}
        return self.state.get("next")

    def advance(self) -> None:
        """Says all that can be said before the host's next letter."""
        if not self.logs[GUEST]:
            self.say({"fleet": seal(GUEST, self.secrets[0]), "lot": seal(GUEST, self.lot)})
        if self.logs[HOST] and not self.find(GUEST, "coin"):
            self.say({"coin": self.lot["salt"]})
        if len(self.entries(HOST)) < 2:
            return
        while self.find(HOST, "coin") and (due := self.due()):
            side = due["player"]
            index = 2 + sum(move["player"] == side for move in self.moves)
            if side == GUEST and index == len(self.entries(GUEST)) and not self.over():
                self.act(due)
            entry = (self.entries(side)[index:] or [{}])[0]
            if not entry.keys() & {"fire", "answer", "disclose", "flight"}:
                if not self.over():
                    return
                break
            self.moves.append({**entry, "player": side})
        if not self.find(GUEST, "open"):
            self.say({"open": self.secrets})
        if self.find(HOST, "open") and not self.find(GUEST, "done"):
            self.verified = self.check()
            self.say({"done": True})

    def over(self) -> bool:
        return any(self.find(side, field) for side in (HOST, GUEST) for field in ("stop", "open"))

    def check(self) -> bool:
        """Whether the host's seals hold, and its fleet gives the answers that it gave."""
        secrets = [*self.find(HOST, "open")[0],
                   *({"text": "lot", "salt": coin} for coin in self.find(HOST, "coin"))]
        seals = [each for field in ("fleet", "flight", "lot") for each in self.find(HOST, field)]
        if [seal(HOST, secret) for secret in secrets] != seals or "events" not in self.state:
            return False
        fleet, *flights = (json.loads(secret["text"]) for secret in secrets[:-1])
        moves = []
        for move in self.moves:
            if "flight" in move and move["player"] == HOST:
                moves.append({"player": HOST, **flights.pop(0)})
            elif "flight" not in move and ("answer" not in move or move["player"] == GUEST):
                moves.append(move)
        truth = self.referee.ask(
            "referee", rules=self.rules, first=self.first(), fleets=[fleet, None], moves=moves)
        told: list[Json] = self.state["events"]
        return "events" in truth and truth["events"][:len(told)] == told

    def exchange(self) -> None:
        """Reads one letter, and replies if there is cause. The host's pulse drives our own."""
        run, said = self.echo, self.logs[GUEST]
        head = self.listen()
        self.advance()
        if (self.logs[GUEST] != said or head["run"] != run or head["echo"] != self.run
                or "logs" not in head or head["digest"] != digest(b"\n".join(self.logs)).hex()):
            self.post()

    def play(self) -> None:
        """Plays until both logs are done."""
        self.advance()
        self.post()
        while not (self.find(HOST, "done") and self.find(GUEST, "done")):
            self.exchange()
        self.post()


if __name__ == "__main__":
    with contextlib.closing(Referee(sys.argv[1])) as server:
        peer = Peer(sys.argv[2], server)
        peer.play()
    print(json.dumps({"verified": peer.verified}))
    sys.exit(0 if peer.verified else 3)
