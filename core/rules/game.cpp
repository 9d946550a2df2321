#include "rules/game.h"

#include "rules/shapes.h"

#include "rules/answers.h"
#include <stdexcept>
#include <utility>

namespace seabattle {
namespace {

bool answers(const Move& move, const Decision& decision) {
    if (move.player != decision.player)
        return false;
    switch (move.kind) {
    case MoveKind::Fire:
    case MoveKind::Sonar:
    case MoveKind::Bomb:
    case MoveKind::Torpedo: return decision.must == Must::Fire;
    case MoveKind::Disclose: return decision.discloses();
    case MoveKind::Relocate: return decision.must == Must::Relocate;
    case MoveKind::Answer: return decision.must == Must::Answer;
    case MoveKind::Resign: break;
    }
    return false;
}

} // namespace

Game::Game(Rules rules, int first)
    : m_rules(std::move(rules)),
      m_tallies{Tally(m_rules), Tally(m_rules)},
      m_first(first),
      m_shooter(first) {}

std::optional<Decision> Game::pending() const {
    if (m_outcome)
        return {};
    if (m_waters.size() < 2)
        return Decision{countOf(m_waters), Must::Place};
    if (m_call || m_interruption)
        return m_call ? m_call : m_interruption;
    const int unfired = m_rules.area() - m_tallies[opponentOf(m_shooter)].fired.size();
    const int shots = inLastTurn() ? m_lastSalvo : m_tallies[m_shooter].firepower(m_rules);
    return Decision{m_shooter, Must::Fire, std::min(shots, unfired)};
}

std::optional<FleetError> Game::place(const Fleet& fleet) {
    if (m_waters.size() == 2)
        throw std::logic_error("both fleets are already placed");
    if (const auto error = checkFleet(m_rules, fleet))
        return error;
    m_waters.emplace_back(Waters(countOf(m_waters), fleet));
    return {};
}

void Game::placeOnPaper() {
    if (m_waters.size() == 2)
        throw std::logic_error("both fleets are already placed");
    m_waters.emplace_back();
}

bool Game::mayDisclose(const Decision& decision, Cell cell) const {
    if (const auto& waters = m_waters[decision.player])
        return contains(waters->disclosable(decision.must == Must::DiscloseMine), cell);
    const Tally& tally = m_tallies[decision.player];
    return !(tally.fired | tally.disclosedShips | tally.disclosedMines).contains(cell);
}

std::optional<MoveError> Game::checkWeapon(const Move& move, Weapon weapon) const {
    if (countOf(move.cells) != (weapon == Weapon::Torpedo ? 2 : 1))
        return MoveError::WrongCount;
    if (weapon == Weapon::Torpedo && !areEndsOfLine(m_rules, move.cells[0], move.cells[1]))
        return MoveError::BadShape;
    const int board = opponentOf(move.player);
    if (weapon != Weapon::Sonar &&
        pathOf(m_rules, {board, weapon, move.cells}, m_tallies[board].fired).empty())
        return MoveError::AlreadyFired;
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
    if (move.kind == MoveKind::Answer) {
        if (!isWellFormedAnswer(m_rules, m_tallies[move.player], *decision, move.answer))
            return MoveError::BadAnswer;
        return {};
    }
    const auto weapon = weaponOf(move.kind);
    if (weapon && m_tallies[opponentOf(move.player)].weaponsLeft[*weapon] == 0)
        return MoveError::NoWeapon;
    if (!std::ranges::all_of(move.cells, [&](Cell cell) { return m_rules.onBoard(cell); }))
        return MoveError::OffBoard;
    if (weapon)
        return checkWeapon(move, *weapon);
    if (move.kind == MoveKind::Relocate && move.cells.empty())
        return {};
    if (countOf(move.cells) != (decision->discloses() ? 1 : decision->count))
        return MoveError::WrongCount;
    if (decision->discloses()) {
        if (!mayDisclose(*decision, move.cells.front()))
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
    case MoveKind::Fire:
    case MoveKind::Sonar:
    case MoveKind::Bomb:
    case MoveKind::Torpedo: attack(move); break;
    case MoveKind::Answer:
        for (const Event& event : move.answer)
            takeAnswer(event);
        break;
    case MoveKind::Disclose: {
        const Disclosure told{move.player, move.cells.front(),
                              interruption->must == Must::DiscloseMine};
        if (auto& waters = m_waters[move.player])
            waters->disclose(told.cell, told.mine);
        m_turns.push_back({move.player});
        announce(told);
        passTurn();
        break;
    }
    case MoveKind::Relocate: m_waters[move.player]->relocate(move.cells); break;
    case MoveKind::Resign: m_outcome = Outcome{opponentOf(move.player), true}; break;
    }
    answerFromWaters();
    m_outcomeAsPlayed = m_outcome;
    return {};
}

void Game::attack(const Move& move) {
    const int board = opponentOf(move.player);
    const auto weapon = weaponOf(move.kind);
    m_call =
        Decision{.player = board, .must = Must::Answer, .called = move.cells, .weapon = weapon};
    m_weaponUsed = weapon.has_value();
    m_turnTold = weapon && weapon != Weapon::Sonar;
    if (m_rules.lastTurn && move.player == m_first)
        m_lastSalvo = m_tallies[board].firepower(m_rules);
    if (m_turnTold) {
        const Launch launch{board, *weapon, move.cells};
        m_call->called = pathOf(m_rules, launch, m_tallies[board].fired);
        m_turns.push_back({move.player});
        announce(launch);
    }
}

void Game::answerFromWaters() {
    while (!m_outcome && m_call && m_waters[m_call->player]) {
        Waters& waters = *m_waters[m_call->player];
        if (m_call->weapon == Weapon::Sonar) {
            takeAnswer(waters.answerSonar(m_call->called.front()));
        } else if (m_rules.report == Report::Summary) {
            takeAnswer(waters.answerSalvo(m_call->called));
        } else {
            Shot shot = waters.answer(m_rules, m_call->called.front());
            shot.dying = m_call->dying;
            takeAnswer(shot);
        }
    }
}

void Game::takeAnswer(const Event& event) {
    if (!std::exchange(m_turnTold, true))
        m_turns.push_back({m_shooter});
    announce(event);
    const auto* shot = shotOf(event);
    m_call->called.erase(m_call->called.begin());
    if (shot != nullptr && m_call->weapon && stopsAfter(*m_call->weapon, shot->result))
        m_call->called.clear();
    const bool lastTurnBegins = inLastTurn() && m_shooter == m_first;
    if (m_outcome || (shot != nullptr && !m_call->called.empty() && !lastTurnBegins))
        return;
    m_call.reset();
    // Whatever may follow a shot is refused together with salvos, and stops a weapon. So only the
    // last shot matters.
    if (shot != nullptr && !lastTurnBegins)
        followShot(*shot);
    else
        passTurn();
}

void Game::followShot(const Shot& shot) {
    const int other = opponentOf(shot.board);
    const bool extraShot = m_rules.extraShot && !m_weaponUsed;
    if (shot.result == Result::Submarine && !m_tallies[other].fired.contains(shot.cell)) {
        m_call =
            Decision{.player = other, .must = Must::Answer, .called = {shot.cell}, .dying = true};
    } else if (shot.dying) {
        // The turn goes on as after the sinking that began this.
        if (!extraShot)
            passTurn();
    } else if (shot.result == Result::Minesweeper) {
        demandDisclosure(true);
    } else if (shot.result == Result::Mine && m_rules.minePenalty == MinePenalty::Disclose) {
        demandDisclosure(false);
    } else {
        if (shot.result == Result::Mine)
            ++m_turnsToSkip[m_shooter];
        if (letsShipFlee(m_rules, shot) && m_waters[shot.board])
            m_interruption = {shot.board, Must::Relocate, m_tallies[shot.board].decksAfloat};
        if (!shot.scored() || !extraShot)
            passTurn();
    }
}

void Game::announce(const Event& event) {
    const int board = boardOf(event);
    m_turns.back().events.push_back(event);
    m_tallies[board].record(m_rules, event);
    if (m_tallies[board].defeated() && (!m_rules.lastTurn || board == m_first))
        m_outcome = inLastTurn() ? Outcome{.drawn = true} : Outcome{opponentOf(board)};
}

void Game::demandDisclosure(bool mine) {
    if (m_tallies[m_shooter].canDisclose(mine))
        m_interruption = Decision{m_shooter, mine ? Must::DiscloseMine : Must::DiscloseShip};
    else
        passTurn();
}

void Game::passTurn() {
    if (m_hunt)
        return;
    if (inLastTurn() && m_shooter != m_first)
        m_outcome = Outcome{m_first};
    m_shooter = opponentOf(m_shooter);
    while (!m_outcome && m_turnsToSkip[m_shooter] > 0) {
        --m_turnsToSkip[m_shooter];
        m_turns.back().skipped.push_back(m_shooter);
        m_shooter = opponentOf(m_shooter);
    }
}

bool Game::inspect(int player, const Fleet& fleet) {
    const PlayerView told = view({});
    if (!m_outcome || !told.onPaper[player] || m_rules.relocation ||
        !canBeInspected(m_rules, fleet))
        return false;
    m_inspections[player].emplace(m_rules, player, fleet, told.eventsOn(player));
    const auto failed = [this](int owner) {
        return m_inspections[owner] && !m_inspections[owner]->passed();
    };
    if (failed(0) && failed(1))
        m_outcome = Outcome{.forfeited = true, .drawn = true};
    else if (failed(0) || failed(1))
        m_outcome = Outcome{.winner = failed(0) ? 1 : 0, .forfeited = true};
    else
        m_outcome = m_outcomeAsPlayed;
    return true;
}

bool Game::forgive(int player) {
    const auto& sheet = m_inspections[player];
    if (!sheet || sheet->fleetError || !m_outcome->forfeited ||
        m_outcome->victor() != opponentOf(player))
        return false;
    m_outcome = m_outcomeAsPlayed;
    return true;
}

PlayerView Game::view(std::optional<int> player) const {
    PlayerView view{m_rules, player, {}, m_turns, pending(), m_outcome, {}, m_inspections};
    for (int owner = 0; owner < countOf(m_waters); ++owner) {
        view.onPaper[owner] = !m_waters[owner];
        if (m_inspections[owner])
            view.waters[owner] = m_inspections[owner]->waters;
        else if (owner == player || m_outcome)
            view.waters[owner] = m_waters[owner];
    }
    return view;
}

PlayerView Game::openView() const {
    PlayerView open = view({});
    std::ranges::copy(m_waters, open.waters.begin());
    return open;
}

} // namespace seabattle
