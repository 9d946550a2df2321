#include "rules/game.h"

#include "rules/shapes.h"

#include <stdexcept>
#include <utility>

namespace seabattle {
namespace {

bool answers(const Move& move, const Decision& decision) {
    if (move.player != decision.player)
        return false;
    switch (move.kind) {
    case MoveKind::Fire: return decision.must == Must::Fire;
    case MoveKind::Disclose: return decision.discloses();
    case MoveKind::Relocate: return decision.must == Must::Relocate;
    case MoveKind::Resign: break;
    }
    return false;
}

} // namespace

Game::Game(Rules rules, int first)
    : m_rules(std::move(rules)), m_tallies{Tally(m_rules), Tally(m_rules)}, m_shooter(first) {}

std::optional<Decision> Game::pending() const {
    if (m_outcome)
        return {};
    if (m_waters.size() < 2)
        return Decision{countOf(m_waters), Must::Place};
    if (m_interruption)
        return m_interruption;
    const int unfired = m_rules.area() - m_tallies[opponentOf(m_shooter)].fired.size();
    return Decision{m_shooter, Must::Fire,
                    std::min(m_tallies[m_shooter].firepower(m_rules), unfired)};
}

std::optional<FleetError> Game::place(const Fleet& fleet) {
    if (m_waters.size() == 2)
        throw std::logic_error("both fleets are already placed");
    if (const auto error = checkFleet(m_rules, fleet))
        return error;
    m_waters.emplace_back(countOf(m_waters), fleet);
    return {};
}

std::optional<MoveError> Game::check(const Move& move) const {
    const auto decision = pending();
    if (!decision)
        return MoveError::GameOver;
    if (move.kind == MoveKind::Resign && (move.player == 0 || move.player == 1))
        return {};
    if (!answers(move, *decision))
        return MoveError::OutOfTurn;
    if (!std::ranges::all_of(move.cells, [&](Cell cell) { return m_rules.onBoard(cell); }))
        return MoveError::OffBoard;
    if (move.kind == MoveKind::Relocate && move.cells.empty())
        return {};
    if (countOf(move.cells) != (decision->discloses() ? 1 : decision->count))
        return MoveError::WrongCount;
    if (decision->discloses()) {
        const Cells choices =
            m_waters[move.player].disclosable(decision->must == Must::DiscloseMine);
        if (!contains(choices, move.cells.front()))
            return MoveError::BadDisclosure;
        return {};
    }
    const bool firing = move.kind == MoveKind::Fire;
    const CellSet cells(move.cells);
    const CellSet& fired = m_tallies[firing ? opponentOf(move.player) : move.player].fired;
    if (!(cells & fired).empty() || (firing && cells.size() != countOf(move.cells)))
        return MoveError::AlreadyFired;
    if (!firing && !isShape(move.cells, m_rules.shapes))
        return MoveError::BadShape;
    return {};
}

std::optional<MoveError> Game::apply(const Move& move) {
    if (const auto error = check(move))
        return error;
    const auto interruption = std::exchange(m_interruption, std::nullopt);
    switch (move.kind) {
    case MoveKind::Fire: fire(move); break;
    case MoveKind::Disclose:
        m_turns.push_back({move.player});
        announce(m_waters[move.player].disclose(move.cells.front(),
                                                interruption->must == Must::DiscloseMine));
        passTurn();
        break;
    case MoveKind::Relocate: m_waters[move.player].relocate(move.cells); break;
    case MoveKind::Resign: m_outcome = Outcome{opponentOf(move.player), true}; break;
    }
    return {};
}

void Game::fire(const Move& move) {
    m_turns.push_back({move.player});
    Waters& target = m_waters[opponentOf(move.player)];
    if (m_rules.report == Report::Summary) {
        announce(target.answerSalvo(move.cells));
        passTurn();
        return;
    }
    Shot shot;
    for (const Cell cell : move.cells) {
        shot = target.answer(m_rules, cell);
        announce(shot);
        if (m_outcome)
            return;
    }
    // Whatever may follow a shot is refused together with salvos, so only a lone shot matters.
    followShot(shot);
}

void Game::followShot(const Shot& shot) {
    if (shot.result == Result::Minesweeper) {
        demandDisclosure(true);
    } else if (shot.result == Result::Mine && m_rules.minePenalty == MinePenalty::Disclose) {
        demandDisclosure(false);
    } else {
        if (shot.result == Result::Mine)
            ++m_turnsToSkip[m_shooter];
        if (shot.result == Result::Hit && m_rules.relocation)
            m_interruption = {shot.board, Must::Relocate, m_tallies[shot.board].decksAfloat};
        fireDyingShots(shot);
        if (!shot.scored() || !m_rules.extraShot)
            passTurn();
    }
}

void Game::fireDyingShots(Shot shot) {
    while (shot.result == Result::Submarine && !m_outcome) {
        const int board = opponentOf(shot.board);
        if (m_tallies[board].fired.contains(shot.cell))
            return;
        shot = m_waters[board].answer(m_rules, shot.cell);
        shot.dying = true;
        announce(shot);
    }
}

void Game::announce(const Event& event) {
    const int board = boardOf(event);
    m_turns.back().events.push_back(event);
    m_tallies[board].record(m_rules, event);
    if (m_tallies[board].defeated())
        m_outcome = Outcome{opponentOf(board)};
}

void Game::demandDisclosure(bool mine) {
    if (m_tallies[m_shooter].canDisclose(mine))
        m_interruption = Decision{m_shooter, mine ? Must::DiscloseMine : Must::DiscloseShip};
    else
        passTurn();
}

void Game::passTurn() {
    m_shooter = opponentOf(m_shooter);
    while (!m_outcome && m_turnsToSkip[m_shooter] > 0) {
        --m_turnsToSkip[m_shooter];
        m_turns.back().skipped.push_back(m_shooter);
        m_shooter = opponentOf(m_shooter);
    }
}

PlayerView Game::view(std::optional<int> player) const {
    PlayerView view{m_rules, player, {}, m_turns, pending(), m_outcome};
    for (int owner = 0; owner < countOf(m_waters); ++owner) {
        if (owner == player || m_outcome)
            view.waters[owner] = m_waters[owner];
    }
    return view;
}

} // namespace seabattle
