#include "fuzz/parsers.h"

#include "cli/protocol.h"
#include "engine/deduction/deduced_board.h"
#include "engine/players/computer.h"
#include "link/link.h"
#include "record/challenge.h"
#include "record/envelope.h"
#include "record/fleet_text.h"
#include "record/labels.h"
#include "record/puzzle_text.h"
#include "record/rule_set.h"
#include "record/saved_game.h"
#include "storage/history_entry.h"
#include "storage/logbook.h"
#include "storage/puzzle_store.h"
#include <QFile>
#include <QTemporaryDir>

namespace seabattle::testing {
namespace {

void require(bool holds, const char* what) {
    if (!holds)
        qFatal("%s", what);
}

/// What `read` returns, or nothing if it refuses.
template <typename Read>
auto unlessRefused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Refusal& refusal) {
        require(!refusal.code.isEmpty() && !refusal.message.isEmpty(), "a refusal gave no reason");
        return {};
    }
}

void feedGame(const QByteArray& input) {
    const auto record = unlessRefused([&] { return SavedGame::read(input); });
    const auto game = record ? unlessRefused([&] { return replay(*record); }) : std::nullopt;
    if (!game)
        return;
    const GameRecord again = SavedGame::read(SavedGame::write(*record));
    if (!record->link.isEmpty())
        problemOf([&] { return Link(*record).status(); });
    require(replay(again).view(0) == game->view(0), "a game changed when it was saved");
    // What the window goes on to do with it.
    for (const int board : {0, 1})
        require(DeducedBoard(record->rules, game->view({}).eventsOn(board)).wrecks.size() <=
                    record->rules.ships.size(),
                "more wrecks than ships");
    require(envelopesOf(again).size() == envelopesOf(*record).size(), "an envelope was lost");
    if (game->outcome())
        require(HistoryEntry::read(HistoryEntry::of("id", *record).write()).has_value(),
                "the history cannot read its own line");
}

void feedRules(const QByteArray& input) {
    if (const auto set = unlessRefused([&] { return RuleSet::read(input); }))
        require(RuleSet::read(set->write()) == *set, "rules changed when they were saved");
}

void feedRequest(const QByteArray& input) {
    require(!answerRequest(input).isEmpty(), "a request got no reply");
}

/// A label word, a line end, and what is typed.
void feedCell(const QByteArray& input) {
    const QString word = asLabelWord(QString::fromUtf8(input).section('\n', 0, 0));
    const QString typed = QString::fromUtf8(input).section('\n', -1);
    if (const auto cell = parseLatinCell(typed))
        require(parseLatinCell(latinName(*cell)) == cell, "a cell changed when it was written");
    const Rules rules{.width = 4 + static_cast<int>(input.size() % 23), .height = 12};
    for (int alphabet = 0; alphabet <= static_cast<int>(Alphabet::Mongolian); ++alphabet) {
        const Labels labels(rules, static_cast<Alphabet>(alphabet),
                            checkLabelWord(word) ? QString() : word);
        for (const Cell cell : labels.read(typed).meanings)
            require(rules.onBoard(cell) && contains(labels.read(labels.name(cell)).meanings, cell),
                    "a typed cell was misread");
    }
}

void feedFleet(const QByteArray& input) {
    const Rules odd{.width = 6,
                    .height = 5,
                    .ships = {3, 2},
                    .shapes = Shapes::Free,
                    .touching = Touching::Any,
                    .mines = 1};
    for (const Rules& rules : {Rules(), odd}) {
        const Labels labels(rules, Alphabet::Latin);
        if (const auto layout =
                unlessRefused([&] { return FleetText::read(input, rules, labels); }))
            require(!checkLayout(rules, *layout) &&
                        FleetText::read(FleetText::write(*layout, labels), rules, labels) ==
                            *layout,
                    "a pasted fleet was illegal, or changed when it was copied");
    }
}

void feedCode(const QByteArray& input) {
    // A random change never passes the check, so the input also stands for what comes before it.
    for (const QString& code :
         {QString::fromUtf8(input), Challenge::withCheck(QString::fromUtf8(input))}) {
        if (const auto challenge = unlessRefused([&] { return Challenge::read(code); }))
            require(Challenge::read(challenge->code()) == *challenge, "a challenge changed");
    }
}

void feedPuzzle(const QByteArray& input) {
    if (const auto saved = unlessRefused([&] { return SavedPuzzle::read(input); }))
        require(SavedPuzzle::read(saved->write()) == *saved, "a puzzle changed when it was saved");
    const QString typed = QString::fromUtf8(input);
    unlessRefused([&] { return PuzzleText::readCounts(typed); });
    if (const auto puzzle =
            unlessRefused([&] { return PuzzleText::readCode(Challenge::withCheck(typed)); }))
        require(PuzzleText::readCode(PuzzleText::codeOf(*puzzle)) == *puzzle,
                "a puzzle's code changed");
}

/// A line of the history's index, or a deed of the voyage.
void feedStored(const QByteArray& input) {
    if (const auto entry = HistoryEntry::read(input))
        require(HistoryEntry::read(entry->write()).has_value(),
                "the history cannot read its own line");
    static const QTemporaryDir folder;
    QFile deed(folder.filePath("deed.json"));
    require(deed.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
                deed.write(input) == input.size(),
            "a deed could not be written");
    require(Logbook(folder.path()).read().starCount() <= 3,
            "one deed gave more than a mission's stars");
}

/// Chance never gets past a lock, so the input also stands for what is inside one.
void feedPacket(const QByteArray& input) {
    static const crypto::Identity host(QByteArray(crypto::keySize, 'h'));
    static const Invitation invitation{.ticket = Invitation::ticketFor(host.publicKey())};
    const Packet signedOffer{
        .body = crypto::lock(host.publicKey() + host.sign("offer\n" + input) + input,
                             invitation.key())};
    unlessRefused([&] { return Offer::read(signedOffer, invitation); });
    unlessRefused([&] { return HostNotice::read({.body = input}); });
    require(!unlessRefused([&] { return Parcel::read(Packet::read(input), invitation); }),
            "a forged packet was taken");
    if (const auto found =
            unlessRefused([&] { return Invitation::read(QString::fromUtf8(input)); });
        found && !found->ticket.isEmpty())
        require(Invitation::read(found->text()) == *found, "an invitation changed");
    if (const auto letter = unlessRefused([&] { return Letter::read(input); }))
        require(Letter::read(letter->write()).logs == letter->logs, "a letter's logs changed");
}

/// A digit that chooses the rules, and a guest's log after its coin, against a host that plays on.
void feedLog(const QByteArray& input) {
    static const std::array<Rules, 4> games{
        {{.width = 4, .height = 4, .ships = {2}, .mines = 1, .submarines = 1},
         {.width = 4,
          .height = 4,
          .ships = {2},
          .shots = 2,
          .extraShot = false,
          .report = Report::Summary},
         {.width = 4, .height = 4, .ships = {2}, .relocation = true},
         {.width = 4, .height = 4, .ships = {2}, .sonars = 1, .bombs = 1, .torpedoes = 1}}};
    GameRecord record{.rules = games[input.left(1).toInt() % games.size()]};
    Fleet fleet{{{{0, 0}, {0, 1}}}, Cells(record.rules.mines, {3, 3})};
    fleet.submarines.assign(record.rules.submarines, {2, 0});
    SealedGame host(record.rules, 0, 0, crypto::Identity(QByteArray(crypto::keySize, 'h')));
    SealedGame guest(record.rules, 1, 0, crypto::Identity(QByteArray(crypto::keySize, 'g')));
    host.place(fleet);
    guest.place(fleet);
    guest.take({host.logs()[0].text(), guest.logs()[1].text()});
    QByteArray log = guest.logs()[1].text();
    for (const QByteArray& line : input.split('\n')) {
        if (!problemOf([&] { host.take({host.logs()[0].text(), log}); }).isEmpty())
            return;
        host.writeInto(record);
        const Game game = replay(SavedGame::read(SavedGame::write(record)));
        require(!record.foul || record.foul->player == 1, "the honest player was accused");
        if (const auto next = game.pending();
            next && next->player == 0 && host.hold() == Hold::Nothing)
            host.play(decide(game.view(0), Level::CabinBoy, 1));
        if (line.size() > 1)
            log += line + '\n';
    }
}

} // namespace

const std::array<Parser, 10> parsers{{{"game", feedGame},
                                      {"rules", feedRules},
                                      {"request", feedRequest},
                                      {"cell", feedCell},
                                      {"fleet", feedFleet},
                                      {"code", feedCode},
                                      {"puzzle", feedPuzzle},
                                      {"stored", feedStored},
                                      {"packet", feedPacket},
                                      {"log", feedLog}}};

} // namespace seabattle::testing
