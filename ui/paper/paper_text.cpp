#include "paper/paper_text.h"

#include "text/names.h"

namespace seabattle {

QString PaperText::of(const Objection& objection, const Rules& rules, const Labels& labels) {
    using enum Objection::Reason;
    const QString cell = labels.name(objection.cell);
    switch (objection.reason) {
        //: %1 is a cell, such as B7.
    case Disclosed:
        return tr("That cannot be: you showed something else at %1.").arg(cell);
        //: %1 is a cell, such as B7.
    case TooClose: return tr("That cannot be: it would touch what you have at %1.").arg(cell);
    case MustSink:
        //: %1 is a cell, such as B7.
        return tr("That cannot be: %1 would be the last cell of that ship, so it would sink.")
            .arg(cell);
    case NotSunkYet:
        //: %1 is a cell, such as B7.
        return tr("That cannot be: the ship at %1 still has a cell that is not hit.").arg(cell);
    case Stranded:
        //: %1 is a cell, such as B7.
        return tr("That cannot be: no ship of yours would fit at %1.").arg(cell);
    case NoRoom:
        //: %1 is a kind of ship, such as "cruiser".
        return tr("That cannot be: no place would be left for this ship: %1.")
            .arg(Names::ofPiece(rules, objection.ship));
    case Sonar:
        //: %1 is a cell, such as B7.
        return tr("That cannot be: it does not fit with your answer to the sonar at %1.").arg(cell);
    case BadEcho:
        //: %1 is a cell, such as B7.
        return tr("That cannot be: count the steps from %1 again.").arg(cell);
    case NoLayout: break;
    }
    return tr("That cannot be: this answer does not fit with your earlier ones.");
}

QString PaperText::of(const PieceFault& fault, const Rules& rules, const Labels& labels) {
    using enum PieceFault::Kind;
    const QString name = Names::ofPiece(rules, fault.piece);
    const QString cell = fault.cells.empty() ? QString() : labels.name(fault.cells.front());
    switch (fault.kind) {
    //: %1 is a cell, such as B7.
    case Extra: return tr("What is drawn at %1 is one too many.").arg(cell);
    //: %1 is a cell, such as B7. %2 is a kind of ship, such as "cruiser".
    case TooLong: return tr("The ship at %1 is too long (%2).").arg(cell, name);
    //: %1 is a cell, such as B7. %2 is a kind of ship, such as "cruiser".
    case TooShort: return tr("The ship at %1 is too short (%2).").arg(cell, name);
    //: %1 is a cell, such as B7.
    case Misshapen: return tr("The ship at %1 has a shape that the rules forbid.").arg(cell);
    case Missing: break;
    }
    //: %1 is a kind of ship, such as "cruiser".
    return tr("Missing: %1.").arg(name);
}

QStringList PaperText::of(const Inspection& inspection, const Rules& rules, const Labels& labels) {
    constexpr int mostNamed = 3;
    if (inspection.passed())
        return {tr("The sheet follows the rules, and every answer was true.")};
    QStringList sentences;
    for (const PieceFault& fault : pieceFaultsOf(rules, inspection.waters.layout()))
        sentences << of(fault, rules, labels);
    sentences.removeDuplicates();
    if (sentences.size() > mostNamed)
        sentences = sentences.first(mostNamed) << "…";
    if (!inspection.touching.empty())
        sentences << tr("The ships or mines in red frames touch. That is against the rules.");
    if (inspection.fleetError && sentences.isEmpty())
        sentences << tr("This is not the fleet that the rules ask for.");
    if (!inspection.falseAnswers.empty())
        sentences << tr("%n answer(s) did not match the sheet.", nullptr,
                        countOf(inspection.falseAnswers));
    return sentences;
}

QString PaperText::of(const FalseAnswer& answer, const Narrator& narrator, const Labels& labels) {
    if (!answer.truth)
        return tr("shown with a flag, but the sheet has no such thing there");
    const QString given = narrator.resultOf(answer.given);
    const QString truth = narrator.resultOf(*answer.truth);
    if (given != truth)
        //: %1 and %2 are results of a shot, such as "miss".
        return tr("answered “%1”, but the sheet says “%2”").arg(given, truth);
    const Cells& outline = shotOf(*answer.truth)->outline;
    //: %1 and %2 are cells, such as B7.
    return tr("sunk, but on the sheet that ship lies from %1 to %2")
        .arg(labels.name(outline.front()), labels.name(outline.back()));
}

QString PaperText::ofConcession(const Perspective& game) {
    if (!game.over() || !game.view.outcome->resigned)
        return {};
    const QString loser = Names::asSubject(game.seats, opponentOf(game.view.outcome->winner));
    switch (game.finished->concession) {
    case Concession::DemandedCheck:
        //: %1 is a name, as the subject.
        return tr("%1 demanded a check, and loses if the fleet is in order.").arg(loser);
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    case Concession::Looked: return tr("%1 loses for looking at the other sheet.").arg(loser);
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    case Concession::SkippedMove: return tr("%1 loses for skipping a move.").arg(loser);
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    case Concession::WrongGrid: return tr("%1 loses for drawing a wrong grid.").arg(loser);
    case Concession::GaveUp: break;
    }
    return {};
}

QString PaperText::verdict(const Perspective& game, const Labels& labels) {
    QStringList sentences{ofConcession(game)};
    for (const int player : {0, 1}) {
        if (const auto& inspection = game.view.inspections[player])
            sentences << Names::ofFleet(game.seats, player) + " —"
                      << of(*inspection, game.rules(), labels);
    }
    if (game.over() && game.finished->forgiven)
        sentences << tr("The mistake is forgiven.");
    return sentences.join(' ').trimmed();
}

std::vector<LogLine> PaperText::findings(const PlayerView& view, const Narrator& narrator,
                                         const Labels& labels) {
    std::vector<LogLine> lines;
    std::array<int, 2> told{};
    for (LogLine line : narrator.log()) {
        const auto& inspection = view.inspections[line.board];
        if (line.cells.empty() || !inspection)
            continue;
        const auto found =
            std::ranges::find(inspection->falseAnswers, told[line.board]++, &FalseAnswer::index);
        if (found == inspection->falseAnswers.end())
            continue;
        //: %1 is the number of a move. %2 is a cell. %3 says what was wrong.
        line.what =
            tr("Move %1, %2: %3")
                .arg(QString::number(line.turn + 1), line.where, of(*found, narrator, labels));
        line.wide = true;
        lines.push_back(line);
    }
    return lines;
}

} // namespace seabattle
