#include "paper/answering.h"

#include "paper/paper_text.h"
#include "rules/shapes.h"

namespace seabattle {

void Answering::reset() {
    m_sinking.reset();
    m_outliner.cancel();
}

void Answering::answer(const Event& event) {
    // A second answer so soon is meant for the next shot, or for none.
    if (m_outliner.busy())
        return;
    const auto* shot = shotOf(event);
    if (shot == nullptr || shot->result != Result::Sunk ||
        m_game.rules().report != Report::Outline) {
        send(event);
        return;
    }
    m_outliner.run(
        [rules = m_game.rules(), seen = m_game.view.eventsOn(shot->board),
         sunk = *shot](const std::stop_token&) { return possibleOutlines(rules, seen, sunk); },
        [this, sunk = *shot](const std::vector<Cells>& outlines) { sink(sunk, outlines); });
}

void Answering::missAll() {
    const Decision asked = m_game.decision.value();
    Move move{asked.player, MoveKind::Answer};
    for (const Cell cell : asked.called)
        move.answer.emplace_back(Shot{asked.player, cell});
    if (!m_outliner.busy())
        m_commands.play(move);
}

void Answering::sink(Shot shot, const std::vector<Cells>& outlines) {
    const Rules& rules = m_game.rules();
    if (outlines.size() < 2) {
        shot.outline = outlines.empty() ? Cells{shot.cell} : outlines.front();
    } else if (m_sinking && isShape(m_sinking->outline, rules.shapes)) {
        shot.outline = inReadingOrder(m_sinking->outline);
    } else {
        shot.outline = {shot.cell};
        m_sinking = m_sinking.value_or(shot);
        m_wounds = (openHits(m_game.deduced[shot.board].evidence) | CellSet({shot.cell}))
                       .joinedTo(shot.cell, rules.shapes);
        Q_EMIT outlineChanged();
        Q_EMIT warned(
            m_game.terms().calledAloud
                ? tr("Which hits were that ship? Ask your friend, click its other cells, then choose “Sunk” again.")
                : tr("Which hits were that ship? Click its other cells on your board, then answer “Sunk” again."));
        return;
    }
    send(shot);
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
    const Decision asked = m_game.decision.value();
    const Tally& tally = m_game.deduced[asked.player].evidence.tally;
    if ((tally.fired | tally.disclosedShips | tally.disclosedMines).contains(cell))
        Q_EMIT warned(tr("Choose a cell that has no shot and no flag on it."));
    else
        m_commands.play({asked.player, MoveKind::Disclose, {cell}});
}

void Answering::send(const Event& answer) {
    m_commands.play({boardOf(answer), MoveKind::Answer, {}, {answer}});
}

void Answering::explainRefusal(const Objection& objection) {
    QString sentence = m_game.terms().calledAloud
                           ? tr("That answer cannot be true. Ask your friend to look again.")
                           : PaperText::of(objection, m_game.rules(), m_labels);
    if (m_game.takeBack != TakeBack::Nothing)
        sentence += ' ' + tr("If an earlier answer was a mistake, click it under Moves.");
    Q_EMIT warned(sentence);
}

} // namespace seabattle
