#include "record/saved_game.h"

#include "record/files.h"
#include "record/play_json.h"
#include "record/rules_json.h"

namespace seabattle {
namespace {

constexpr std::array guessWords{"ship", "water"};
constexpr std::array whereWords{"here", "by-voice", "another-pc"};
constexpr std::array concessionWords{"gave-up", "demanded-check", "looked", "skipped-move",
                                     "wrong-grid"};
constexpr std::array foulWords{"illegal-fleet", "false-answer", "impossible-answer",
                               "illegal-move",  "broken-seal",  "seal-not-opened"};

QJsonObject seatToJson(const Seat& seat) {
    if (seat.level)
        return {{"level", wordFor(*seat.level, levelWords)}};
    QJsonObject json{{"name", seat.name}};
    if (seat.where != Whereabouts::Here)
        json["where"] = wordFor(seat.where, whereWords);
    if (!seat.face.isEmpty())
        json["face"] = seat.face;
    if (!seat.id.isEmpty())
        json["id"] = seat.id.text();
    return json;
}

Seat readSeat(const Field& field) {
    if (field["level"].present())
        return {.level = field["level"].word<Level>(levelWords)};
    return {.name = field["name"].optionalText(),
            .where = field["where"].present() ? field["where"].word<Whereabouts>(whereWords)
                                              : Whereabouts::Here,
            .face = field["face"].optionalText(),
            .id = PlayerId::read(field["id"])};
}

/// A person must sit at this PC, and whoever is not here must hold their own fleet.
bool seatsMakeSense(const GameRecord& record) {
    return std::ranges::any_of(std::array{0, 1}, [&](int person) {
        const int other = opponentOf(person);
        const Seat& seat = record.seats[other];
        if (!record.seats[person].isPersonHere())
            return false;
        if (!record.link.isEmpty())
            return seat.where == Whereabouts::AtAnotherPc && record.link["side"] == person;
        if (seat.where == Whereabouts::ByVoice)
            return record.onPaper[other] || other >= countOf(record.fleets);
        return !seat.level || !record.onPaper[other];
    });
}

bool errandMakesSense(const GameRecord& record) {
    const Rules& rules = record.rules;
    if (!record.errand)
        return true;
    if (!record.seats[1].level || record.onPaper[0] || record.givenMoves() > countOf(record.moves))
        return false;
    return record.isHunt() ? rules.mines + rules.submarines == 0 && !rules.lastTurn &&
                                 !rules.relocation && !rules.firesSalvos()
                           : !record.isDaily() && record.givenMoves() == 0;
}

Foul readFoul(const Field& field) {
    Foul foul{field["player"].number(0, 1), field["kind"].word<Foul::Kind>(foulWords)};
    if (field["turn"].present())
        foul.turn = field["turn"].number(0, 1'000'000);
    return foul;
}

QJsonObject draftToJson(const Draft& draft) {
    QJsonArray pieces;
    for (const Piece& piece : draft.layout)
        pieces.append(toJson(piece.cells));
    return {{"pieces", pieces}, {"sketch", toJson(draft.sketch)}};
}

Draft readDraft(const Field& field, const Rules& rules) {
    Draft draft{emptyLayout(rules), field["sketch"].cells()};
    const std::vector<Field> pieces = field["pieces"].list();
    if (pieces.size() != draft.layout.size())
        field["pieces"].refuse();
    for (int i = 0; i < countOf(pieces); ++i)
        draft.layout[i].cells = pieces[i].cells();
    if (checkLayout(rules, draft.layout))
        field["pieces"].refuse();
    if (countOf(draft.sketch) >= limits::maxDecks ||
        !std::ranges::all_of(draft.sketch, [&](Cell cell) { return rules.onBoard(cell); }))
        field["sketch"].refuse();
    return draft;
}

QJsonObject guessesToJson(const Guesses& guesses) {
    std::array<Cells, guessWords.size()> cells;
    for (const auto& [cell, guess] : guesses)
        cells[static_cast<int>(guess)].push_back(cell);
    return {{guessWords[0], toJson(cells[0])}, {guessWords[1], toJson(cells[1])}};
}

Guesses readGuesses(const Field& field, const Rules& rules) {
    Guesses guesses;
    for (const Guess guess : {Guess::Ship, Guess::Water}) {
        for (const Field& item : field[guessWords[static_cast<int>(guess)]].optionalList()) {
            if (!rules.onBoard(item.cell()))
                item.refuse();
            guesses[item.cell()] = guess;
        }
    }
    return guesses;
}

QJsonArray fleetsToJson(const GameRecord& record) {
    QJsonArray fleets;
    for (int player = 0; player < countOf(record.fleets); ++player)
        fleets.append(record.onPaper[player] ? QJsonValue() : toJson(record.fleets[player]));
    return fleets;
}

QJsonValue sheetToJson(const std::optional<Fleet>& fleet) {
    return fleet ? toJson(*fleet) : QJsonValue();
}

std::optional<Fleet> readSheet(const Field& field) {
    return field.value().isNull() ? std::nullopt : std::optional(readFleet(field));
}

QJsonArray peeksToJson(const std::vector<Peek>& peeks) {
    QJsonArray list;
    for (const Peek& peek : peeks)
        list.append(QJsonObject{{"player", peek.player}, {"turn", peek.turn}});
    return list;
}

constexpr std::array flags{std::pair{"assisted", &GameRecord::assisted},
                           std::pair{"practice", &GameRecord::practice},
                           std::pair{"forgiven", &GameRecord::forgiven}};
constexpr std::array texts{std::pair{"title", &GameRecord::title},
                           std::pair{"challenge", &GameRecord::challenge}};

/// Reads a list with an item for each player, if it is there.
template <typename Item, typename Reader>
void readPair(const Field& field, std::array<Item, 2>& pair, Reader read) {
    if (!field.present())
        return;
    const std::vector<Field> items = field.list();
    if (items.size() != 2)
        field.refuse();
    pair = {read(items[0]), read(items[1])};
}

} // namespace

QJsonObject toJson(const Foul& foul) {
    QJsonObject json{{"player", foul.player}, {"kind", wordFor(foul.kind, foulWords)}};
    if (foul.turn)
        json["turn"] = *foul.turn;
    return json;
}

QByteArray SavedGame::write(const GameRecord& record) {
    QJsonObject json{
        {"format", "seabattle"},
        {"version", version},
        {"rules", toJson(record.rules)},
        {"first", record.first},
        {"fleets", fleetsToJson(record)},
        {"moves", toJson(record.moves)},
        {"players", QJsonArray{seatToJson(record.seats[0]), seatToJson(record.seats[1])}},
        {"seeds", QJsonObject{{"placing", static_cast<qint64>(record.placingSeed)},
                              {"aiming", static_cast<qint64>(record.aimingSeed)}}},
        {"score", QJsonArray{record.score[0], record.score[1]}},
        {"guesses", QJsonArray{guessesToJson(record.guesses[0]), guessesToJson(record.guesses[1])}},
    };
    if (record.draft)
        json["draft"] = draftToJson(*record.draft);
    if (record.inspected[0] || record.inspected[1])
        json["inspected"] =
            QJsonArray{sheetToJson(record.inspected[0]), sheetToJson(record.inspected[1])};
    if (!record.lastTry.empty())
        json["lastTry"] = toJson(record.lastTry);
    if (!record.peeks.empty())
        json["peeks"] = peeksToJson(record.peeks);
    if (record.letters)
        json["letters"] = wordFor(*record.letters, alphabetWords);
    if (record.concession != Concession::GaveUp)
        json["concession"] = wordFor(record.concession, concessionWords);
    if (record.foul)
        json["foul"] = toJson(*record.foul);
    if (record.errand)
        json["errand"] = toJson(*record.errand);
    if (!record.link.isEmpty())
        json["link"] = record.link;
    if (!record.salt.isEmpty())
        json["salt"] = QString::fromLatin1(record.salt.toHex());
    for (const auto& [key, flag] : flags) {
        if (record.*flag)
            json[key] = true;
    }
    for (const auto& [key, text] : texts) {
        if (!(record.*text).isEmpty())
            json[key] = record.*text;
    }
    return toLine(json);
}

GameRecord SavedGame::read(const QByteArray& text) {
    const Field root = Field::parse(text);
    if (root["format"].value() != "seabattle")
        throw Refusal::badFile(tr("This is not a saved Sea Battle game."));
    if (const int found = root["version"].number(); found > version)
        //: %1 and %2 are version numbers.
        throw Refusal::badFile(
            tr("The game was saved in format version %1 by a newer Sea Battle. This one reads up to version %2.")
                .arg(found)
                .arg(version));
    root["version"].number(1, version);

    GameRecord record = readPlay(root);
    readPair(root["players"], record.seats, readSeat);
    if (root["link"].present())
        record.link = root["link"].object();
    if (root["concession"].present())
        record.concession = root["concession"].word<Concession>(concessionWords);
    if (root["foul"].present())
        record.foul = readFoul(root["foul"]);
    if (!seatsMakeSense(record))
        root["players"].refuse();
    if (root["errand"].present())
        record.errand = Errand::read(root["errand"]);
    if (!errandMakesSense(record))
        root["errand"].refuse();
    readPair(root["inspected"], record.inspected, readSheet);
    record.salt = QByteArray::fromHex(root["salt"].optionalText().toLatin1());
    for (const auto& [key, flag] : flags)
        record.*flag = root[key].optionalFlag();
    for (const auto& [key, words] : texts)
        record.*words = root[key].optionalText();
    readPair(root["score"], record.score,
             [](const Field& won) { return won.number(0, 1'000'000); });
    readPair(root["guesses"], record.guesses,
             [&](const Field& board) { return readGuesses(board, record.rules); });
    if (root["seeds"].present()) {
        record.placingSeed = root["seeds"]["placing"].seed();
        record.aimingSeed = root["seeds"]["aiming"].seed();
    }
    for (const Field& move : root["lastTry"].optionalList())
        record.lastTry.push_back(readMove(move, record.rules));
    for (const Field& peek : root["peeks"].optionalList())
        record.peeks.push_back({peek["player"].number(0, 1), peek["turn"].number(0, 1'000'000)});
    if (root["letters"].present())
        record.letters = root["letters"].word<Alphabet>(alphabetWords);
    // A friend who is not here holds their own fleet, even before it is listed.
    for (int player = countOf(record.fleets); player < 2; ++player)
        record.onPaper[player] = record.seats[player].where != Whereabouts::Here;
    if (root["draft"].present())
        record.draft = readDraft(root["draft"], record.rules);
    return record;
}

void SavedGame::save(const GameRecord& record, const QString& path) {
    Files::write(path, write(record));
}

GameRecord SavedGame::load(const QString& path) {
    return read(Files::read(path));
}

} // namespace seabattle
