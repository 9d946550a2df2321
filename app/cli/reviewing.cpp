#include "cli/reviewing.h"

#include "engine/arena/arena.h"
#include "engine/coach/fleet_rating.h"
#include "engine/players/computer.h"
#include "record/labels.h"
#include "record/play_json.h"
#include <QElapsedTimer>

namespace seabattle {

namespace {

constexpr std::array gradeWords{"forced", "best", "good", "doubtful", "mistake", "blunder"};

constexpr std::array tipWords{"left-wounded", "wrong-side", "too-close", "no-room",
                              "cramped",      "placement",  "unheeded"};

QJsonValue tipToJson(const std::optional<Tip>& tip) {
    if (!tip)
        return {};
    QJsonObject json{{"kind", wordFor(tip->kind, tipWords)}, {"shots", tip->shots}};
    json["turns"] = toJson(tip->turns);
    if (!tip->turns.empty())
        json["cell"] = toJson(tip->cell);
    return json;
}

QString proofOf(const Emptiness& proof) {
    switch (proof.reason) {
    case Emptiness::Reason::KnownMine: return "a mine was disclosed there";
    case Emptiness::Reason::TooClose:
        return "a ship there would touch the piece at " + latinName(proof.other);
    case Emptiness::Reason::Quiet:
        return "the sonar at " + latinName(proof.other) + " heard nothing so near";
    case Emptiness::Reason::NoRoom: return "no ship afloat fits through it";
    case Emptiness::Reason::NoLayout: break;
    }
    return "no layout that agrees with the reports has a ship there";
}

QString lineOf(const Review& review, const ReviewedShot& shot) {
    const QString chance = (shot.exact ? "" : "~") + QString::number(100 * shot.chance, 'f', 1);
    const bool graded = shot.believable || shot.grade != Grade::Forced;
    QString line = QString("%1  player %2  %3 %4  %5")
                       .arg(shot.turn + 1, 4)
                       .arg(opponentOf(shot.board))
                       .arg(latinName(shot.cell), -3)
                       .arg(shot.weapon       ? wordFor(*shot.weapon, weaponWords)
                            : shot.believable ? chance + '%'
                                              : "?",
                            7)
                       .arg(graded ? wordFor(shot.grade, gradeWords) : "cannot tell");
    const Cells& captains = review.turns[shot.turn].captains;
    if (shot.grade == Grade::Blunder)
        line += ": " + proofOf(shot.proof);
    else if (shot.grade >= Grade::Doubtful && captains.size() == 1)
        line += ": Captain would fire at " + latinName(captains.front());
    return line + '\n';
}

QJsonObject meanToJson(const std::vector<double>& values) {
    const Mean mean(values);
    return {
        {"count", countOf(values)}, {"mean", mean.value}, {"standardError", mean.standardError}};
}

} // namespace

Review reviewOf(const GameRecord& record, OddsEffort effort) {
    const std::vector<Turn> turns = replay(record).turns();
    Review review = reviewOf(record.rules, turns, effort);
    for (int player = 0; player < countOf(record.fleets); ++player) {
        auto& tip = review.debriefs[player].tip;
        tip = withPlacement(tip, record.rules, turns, player, record.fleets[player],
                            {record.seats[opponentOf(player)].level});
    }
    return review;
}

QJsonObject reviewAsJson(const Review& review) {
    QJsonArray shots;
    for (const ReviewedShot& shot : review.shots) {
        QJsonObject entry{
            {"turn", shot.turn},         {"board", shot.board},
            {"shot", toJson(shot.cell)}, {"chance", shot.chance},
            {"exact", shot.exact},       {"grade", wordFor(shot.grade, gradeWords)},
            {"worth", shot.worth},       {"captain", toJson(review.turns[shot.turn].captains)}};
        if (!shot.believable)
            entry["believable"] = false;
        if (shot.dying)
            entry["dying"] = true;
        if (shot.carried)
            entry["carried"] = true;
        if (shot.weapon)
            entry["weapon"] = wordFor(*shot.weapon, weaponWords);
        if (shot.grade == Grade::Blunder)
            entry["proof"] = proofOf(shot.proof);
        shots.append(entry);
    }
    QJsonArray players;
    const ReviewedTurn last = review.turns.empty() ? ReviewedTurn{} : review.turns.back();
    for (const int player : {0, 1}) {
        QJsonArray costliest;
        for (const ReviewedShot& shot : review.costliest({player}))
            costliest.append(shot.turn);
        const Debrief& debrief = review.debriefs[player];
        players.append(QJsonObject{
            {"hits", last.hits[player]},
            {"expectedHits", last.expectedHits[player]},
            {"luck", review.luck(player)},
            {"skill", review.skill[player] ? QJsonValue(*review.skill[player]) : QJsonValue()},
            {"costliest", costliest},
            {"stars", debrief.stars ? QJsonValue(*debrief.stars) : QJsonValue()},
            {"tip", tipToJson(debrief.tip)}});
    }
    return {{"shots", shots}, {"players", players}};
}

QString reviewAsText(const Review& review) {
    if (review.turns.empty())
        return "No shot has been fired.\n";
    QString text = "Move  Shooter   Cell Chance  Grade\n";
    for (const ReviewedShot& shot : review.shots)
        text += lineOf(review, shot);
    for (const int player : {0, 1}) {
        text += QString::asprintf("\nPlayer %d: %d hits, %.1f expected, luck %+.1f", player,
                                  review.turns.back().hits[player],
                                  review.turns.back().expectedHits[player], review.luck(player));
        text += review.skill[player]
                    ? QString::asprintf(", skill %.0f of 100\n", *review.skill[player])
                    : "\n";
        const Debrief& debrief = review.debriefs[player];
        if (debrief.stars)
            text += QString::asprintf("Stars: %d of 3\n", *debrief.stars);
        if (debrief.tip)
            text += QString("Tip: %1, which cost about %2 shots\n")
                        .arg(wordFor(debrief.tip->kind, tipWords))
                        .arg(debrief.tip->shots, 0, 'f', 1);
        for (const ReviewedShot& shot : review.costliest({player}))
            text += lineOf(review, shot);
    }
    return text;
}

QJsonObject calibrateReviews(const Rules& rules, int games, std::uint64_t seed, OddsEffort effort) {
    constexpr int levels = 3;
    std::array<std::vector<double>, levels> skills;
    std::vector<double> lucks;
    std::vector<double> seconds;
    /// By the chance to the nearest tenth: the chances, and whether each shot hit.
    std::map<int, std::array<std::vector<double>, 2>> bands;
    for (int number = 0; number < games; ++number) {
        const std::array playing{number % levels, (number + 1) % levels};
        const Game game =
            playedGame(rules, {static_cast<Level>(playing[0]), static_cast<Level>(playing[1])},
                       number % 2, Random(seed, number).next());
        QElapsedTimer clock;
        clock.start();
        const Review review = reviewOf(rules, game.turns(), effort);
        seconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        const PlayerView end = game.view({});
        for (const int player : {0, 1}) {
            lucks.push_back(review.luck(player));
            skills[playing[player]].push_back(review.skill[player].value_or(100));
        }
        for (const ReviewedShot& shot : review.shots) {
            if (!shot.believable || shot.weapon)
                continue;
            const auto holdsShip = [&](const Piece& piece) {
                return (piece.kind == PieceKind::Ship || piece.kind == PieceKind::Submarine) &&
                       contains(piece.cells, shot.cell);
            };
            const bool hit = rules.relocation
                                 ? hitsIn(end.turns[shot.turn].events.front()) > 0
                                 : std::ranges::any_of(end.waters[shot.board]->layout(), holdsShip);
            auto& band = bands[qRound(10 * shot.chance)];
            band[0].push_back(shot.chance);
            band[1].push_back(hit ? 1 : 0);
        }
    }
    QJsonObject figures{{"games", games},
                        {"luck", meanToJson(lucks)},
                        {"seconds", meanToJson(seconds)},
                        {"longestSeconds", std::ranges::max(seconds)}};
    for (int level = 0; level < std::min(levels, games + 1); ++level)
        figures[levelWords[level]] = meanToJson(skills[level]);
    QJsonArray rows;
    for (const auto& [tenths, band] : bands)
        rows.append(QJsonObject{{"chance", Mean(band[0]).value}, {"hit", meanToJson(band[1])}});
    figures["bands"] = rows;
    return figures;
}

} // namespace seabattle
