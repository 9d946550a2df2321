#include "record/game_record.h"

#include "record/play_json.h"
#include "record/rules_json.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace seabattle {

QString shortened(const QString& text, int characters) {
    // One character can carry any number of accents.
    constexpr qsizetype longestCharacter = 16;
    const QString whole = text.simplified().left(characters * longestCharacter);
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, whole);
    for (int count = 0; count < characters && finder.position() < whole.size(); ++count)
        finder.toNextBoundary();
    return whole.left(finder.position());
}

QString printable(QString text) {
    static const QRegularExpression controls(R"([\p{Cc}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    return text.replace(controls, " ");
}

GameRecord readPlay(const Field& field) {
    GameRecord record{.rules = readRules(field["rules"]), .first = field["first"].number(0, 1)};
    const std::vector<Field> fleets = field["fleets"].list();
    if (fleets.size() > 2)
        field["fleets"].refuse();
    for (int player = 0; player < countOf(fleets); ++player) {
        record.onPaper[player] = fleets[player].value().isNull();
        record.fleets.push_back(record.onPaper[player] ? Fleet{} : readFleet(fleets[player]));
    }
    for (const Field& move : field["moves"].list())
        record.moves.push_back(readMove(move, record.rules));
    return record;
}

Game setUp(const GameRecord& record) {
    Game game(record.rules, record.first);
    if (record.isHunt())
        game.makeHunt();
    for (int player = 0; player < countOf(record.fleets); ++player) {
        if (record.onPaper[player])
            game.placeOnPaper();
        else if (const auto error = game.place(record.fleets[player]))
            throw Refusal::of(*error, player);
    }
    return game;
}

Game replay(const GameRecord& record) {
    Game game = setUp(record);
    for (int index = 0; index < countOf(record.moves); ++index) {
        const auto error = game.apply(record.moves[index]);
        if (error == MoveError::BadShape && record.moves[index].kind == MoveKind::Torpedo)
            throw Refusal::ofBentTorpedo(index);
        if (error)
            throw Refusal::of(*error, index);
    }
    if (const auto& foul = record.foul) {
        const bool unopened = foul->kind == Foul::Kind::SealNotOpened;
        if (record.fleets.size() < 2 || (unopened && !game.outcome()))
            Field({}, "foul").refuse();
        if (!unopened)
            game.overrule({.winner = opponentOf(foul->player), .forfeited = true});
        else if (game.outcome()->victor() == foul->player)
            game.overrule({.forfeited = true, .drawn = true});
    }
    for (int player = 0; player < 2; ++player) {
        if (record.inspected[player] && !game.inspect(player, *record.inspected[player]))
            Field({}, "inspected").refuse();
    }
    if (record.forgiven && !game.forgive(0) && !game.forgive(1))
        Field({}, "forgiven").refuse();
    return game;
}

PlayerId playerIn(const std::array<Seat, 2>& seats, int player) {
    const Seat& seat = seats[player];
    if (!seat.isPersonHere() || !seat.id.isEmpty())
        return seat.isPersonHere() && seat.id.isPlayer() ? seat.id : PlayerId();
    // Of two people, the second is someone else even with the first one's name, or with none.
    const QString name = shortened(seat.name, longestName);
    const bool second =
        player == 1 && seats[0].isPersonHere() &&
        (name.isEmpty() ||
         PlayerId::ofName(name) == PlayerId::ofName(shortened(seats[0].name, longestName)));
    return PlayerId::ofName(second ? name + " 2" : name);
}

} // namespace seabattle
