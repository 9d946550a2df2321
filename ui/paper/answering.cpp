#include "paper/answering.h"

#include "paper/paper_text.h"
#include "rules/shapes.h"

namespace seabattle {

void Answering::answer(const Event& event) {
    const auto* shot = std::get_if<Shot>(&event);
    if (shot != nullptr && shot->result == Result::Sunk &&
        m_session.rules().report == Report::Outline)
        sink(*shot);
    else
        send({boardOf(event), MoveKind::Answer, {}, {event}}, event);
}

void Answering::sink(Shot shot) {
    const Rules& rules = m_session.rules();
    const Events seen = seenOn(shot.board);
    const std::vector<Cells> outlines = possibleOutlines(rules, seen, shot);
    if (outlines.size() < 2) {
        shot.outline = outlines.empty() ? Cells{shot.cell} : outlines.front();
    } else if (m_sinking && isShape(m_sinking->outline, rules.shapes)) {
        shot.outline = inReadingOrder(m_sinking->outline);
    } else {
        shot.outline = {shot.cell};
        m_sinking = m_sinking.value_or(shot);
        m_wounds = (openHits(Evidence(rules, seen)) | CellSet({shot.cell}))
                       .joinedTo(shot.cell, rules.shapes);
        Q_EMIT outlineChanged();
        Q_EMIT warned(tr(
            "Which hits were that ship? Click its other decks on your board, then answer “Sunk” again."));
        return;
    }
    send({shot.board, MoveKind::Answer, {}, {shot}}, shot);
}

void Answering::toggleDeck(Cell cell) {
    Cells& decks = m_sinking->outline;
    if (cell != m_sinking->cell && m_wounds.contains(cell) && std::erase(decks, cell) == 0 &&
        countOf(decks) < limits::maxDecks)
        decks.push_back(cell);
    Q_EMIT outlineChanged();
}

void Answering::drawOutline(BoardPicture& picture) const {
    picture.marks[Mark::Choice] = m_wounds - CellSet(m_sinking->outline);
    picture.marks[Mark::Deck] = CellSet(m_sinking->outline);
}

void Answering::disclose(Cell cell) {
    const Decision asked = m_session.personsDecision().value();
    const Tally tally = Evidence(m_session.rules(), seenOn(asked.player)).tally;
    if ((tally.fired | tally.disclosedShips | tally.disclosedMines).contains(cell))
        Q_EMIT warned(tr("Choose a cell that was neither fired at nor disclosed."));
    else
        send({asked.player, MoveKind::Disclose, {cell}},
             Disclosure{asked.player, cell, asked.must == Must::DiscloseMine});
}

void Answering::send(const Move& move, const Event& event) {
    if (m_session.play(move))
        return;
    const Rules& rules = m_session.rules();
    const Objection objection =
        objectionTo(rules, seenOn(move.player), event).value_or(Objection{});
    QString sentence = PaperText::of(objection, rules, m_labels);
    if (m_session.canTakeBack() != Session::TakeBack::Nothing)
        sentence += ' ' + tr("If an earlier answer was a slip, take it back.");
    Q_EMIT warned(sentence);
}

} // namespace seabattle
