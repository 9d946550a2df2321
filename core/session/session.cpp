#include "session/session.h"

#include "record/saved_game.h"

#include "engine/paper_answers.h"
#include "engine/summary.h"
#include <QDir>
#include <QFileInfo>

using namespace std::chrono_literals;

namespace seabattle {
namespace {

constexpr auto longestSweepPause = 110ms;

} // namespace

Session::Session(GameRecord record, QString autosavePath, std::optional<FleetMemory> memory)
    : m_record(std::move(record)),
      m_game(replay(m_record)),
      m_openedFinished(over()),
      m_autosavePath(std::move(autosavePath)),
      m_memory(hotSeat() ? std::nullopt : std::move(memory)) {
    recallFleets();
    connect(&m_computer, &ComputerSeat::placed, this, &Session::acceptFleet);
    connect(&m_computer, &ComputerSeat::moved, this, &Session::acceptMove);
    m_nextStep.setSingleShot(true);
    connect(&m_nextStep, &QTimer::timeout, this, [this] {
        if (personsDecision())
            continueSweep();
        else
            askNext();
    });
    m_nextStep.start(0ms);
}

std::array<int, 2> Session::score() const {
    std::array<int, 2> score = m_record.score;
    if (over())
        ++score[m_game.outcome()->winner];
    return score;
}

PlayerView Session::view() const {
    if (hotSeat())
        return m_game.view({});
    return m_game.view(lonePerson());
}

PlayerView Session::privateView(int player) const {
    return seats()[player].level ? view() : m_game.view(player);
}

std::optional<Decision> Session::personsDecision() const {
    const auto decision = m_game.pending();
    return decision && !seats()[decision->player].level ? decision : std::nullopt;
}

Draft Session::draft() const {
    return m_record.draft.value_or(Draft{emptyLayout(rules())});
}

void Session::setDraft(const Draft& draft) {
    m_record.draft = draft;
    autosave();
}

void Session::setGuess(int board, Cell cell, std::optional<Guess> guess) {
    if (guess)
        m_record.guesses[board][cell] = *guess;
    else
        m_record.guesses[board].erase(cell);
    autosave();
    Q_EMIT changed();
}

bool Session::place(const Fleet& fleet) {
    const auto decision = personsDecision();
    return decision && decision->must == Must::Place && acceptFleet(fleet);
}

bool Session::play(const Move& move) {
    if (seats()[move.player].level || contradictsEarlierAnswers(move))
        return false;
    if (move.kind != MoveKind::Answer)
        m_sweeps[move.player].clear();
    return acceptMove(move);
}

bool Session::contradictsEarlierAnswers(const Move& move) const {
    if (!onPaper(move.player) || (move.kind != MoveKind::Answer && move.kind != MoveKind::Disclose))
        return false;
    Game trial = m_game;
    if (trial.apply(move))
        return true;
    Events seen = trial.view({}).eventsOn(move.player);
    const Event latest = seen.back();
    seen.pop_back();
    return objectionTo(rules(), seen, latest).has_value();
}

bool Session::acceptFleet(const Fleet& fleet) {
    if (m_game.place(fleet))
        return false;
    m_record.fleets.push_back(fleet);
    m_record.draft.reset();
    takePaperFleets(m_record);
    m_game = replay(m_record);
    afterDecision();
    return true;
}

bool Session::acceptMove(const Move& move) {
    if (m_game.apply(move))
        return false;
    m_record.moves.push_back(move);
    if (over() || m_game.pending()->must != Must::Answer) {
        const bool fired = move.kind == MoveKind::Fire || move.kind == MoveKind::Answer;
        const auto* shot =
            fired ? std::get_if<Shot>(&m_game.turns().back().events.front()) : nullptr;
        if (shot == nullptr || shot->result != Result::Miss)
            m_sweeps = {};
    }
    afterDecision();
    return true;
}

bool Session::inspect(int player, const Fleet& fleet) {
    if (!m_game.inspect(player, fleet))
        return false;
    m_record.inspected[player] = fleet;
    afterDecision();
    return true;
}

std::optional<int> Session::latestWordFromPaper() const {
    for (int index = countOf(m_record.moves) - 1; index >= 0; --index) {
        const Move& move = m_record.moves[index];
        const bool word = onPaper(move.player) &&
                          (move.kind == MoveKind::Answer || move.kind == MoveKind::Disclose);
        // A person's shot at a sheet tells nothing until it is answered.
        if (word || (move.kind == MoveKind::Fire && !seats()[move.player].level &&
                     onPaper(opponentOf(move.player))))
            return index;
    }
    return {};
}

Session::TakeBack Session::canTakeBack() const {
    const auto latest = latestWordFromPaper();
    // After the end, only the answer that ended the game, and only until a sheet is shown.
    if (!latest || m_openedFinished || m_record.inspected[0] || m_record.inspected[1] ||
        (over() && *latest + 1 < countOf(m_record.moves)))
        return TakeBack::Nothing;
    const bool shotsToo = std::any_of(
        m_record.moves.begin() + *latest + 1, m_record.moves.end(), [this](const Move& move) {
            return move.kind == MoveKind::Fire && !seats()[move.player].level;
        });
    return shotsToo ? TakeBack::ShotsToo : TakeBack::AnswerOnly;
}

void Session::takeBack() {
    if (canTakeBack() == TakeBack::Nothing)
        return;
    const int enemy = opponentOf(lonePerson());
    const bool ended = over();
    const Events told = view().eventsOn(enemy);
    m_record.moves.resize(*latestWordFromPaper());
    m_game = replay(m_record);
    // The person keeps what a shot, a disclosure or the end of the game has shown them.
    if (!hotSeat() && (ended || view().eventsOn(enemy) != told))
        m_record.assisted = true;
    m_sweeps = {};
    afterDecision();
}

QStringList Session::seals() const {
    QStringList hashes;
    for (const Envelope& envelope : envelopesOf(m_record))
        hashes << envelope.hash();
    return hashes;
}

std::vector<Envelope> Session::openedEnvelopes() const {
    return over() ? envelopesOf(m_record) : std::vector<Envelope>();
}

void Session::afterDecision() {
    stop();
    autosave();
    if (over())
        rememberFleet();
    askNext();
    Q_EMIT changed();
}

void Session::askNext() {
    const auto decision = m_game.pending();
    if (!decision)
        return;
    const bool sweeping = !m_sweeps[0].empty() || !m_sweeps[1].empty();
    const auto pause = sweeping ? std::min(m_pause, longestSweepPause) : m_pause;
    const int player = decision->player;
    if (const auto level = seats()[player].level) {
        const bool placing = decision->must == Must::Place;
        const bool unseen = placing || decision->must == Must::Relocate;
        m_computer.ask({m_game.view(player), *level,
                        placing ? m_record.placingSeed : m_record.aimingSeed, m_past},
                       unseen ? 0ms : pause);
    } else if (decision->must == Must::Fire && !m_sweeps[player].empty()) {
        m_nextStep.start(pause);
    }
}

void Session::sweep(const Cells& cells) {
    if (const auto decision = personsDecision()) {
        m_sweeps[decision->player] = cells;
        continueSweep();
    }
}

void Session::continueSweep() {
    const int player = m_game.pending()->player;
    Cells& queue = m_sweeps[player];
    while (!queue.empty()) {
        const Cell cell = queue.front();
        queue.erase(queue.begin());
        if (acceptMove({player, MoveKind::Fire, {cell}}))
            return;
    }
}

void Session::stopSweeps() {
    m_sweeps = {};
    Q_EMIT changed();
}

GameRecord Session::rematch() const {
    GameRecord next = newRecord(rules(), seats(), opponentOf(m_record.first));
    next.score = score();
    next.title = title();
    next.onPaper = m_record.onPaper;
    takePaperFleets(next);
    return next;
}

void Session::keepIn(const History& history, const QString& id) {
    // A finished game from a file is in the history already, or is someone else's.
    if (m_openedFinished && id.isEmpty())
        return;
    m_history = history;
    m_historyId = id;
}

void Session::markAssisted() {
    if (over() || std::exchange(m_record.assisted, true))
        return;
    autosave();
    Q_EMIT changed();
}

PlayerView Session::viewBefore(int turn) const {
    const Game then = replay(recordBefore(m_record, turn));
    if (!over())
        return then.view(view().player);
    PlayerView open = then.openView();
    open.player = view().player;
    for (const int player : {0, 1}) {
        if (const auto& sheet = m_record.inspected[player])
            open.waters[player] = Inspection(rules(), player, *sheet, open.eventsOn(player)).waters;
    }
    return open;
}

std::optional<GameRecord> Session::practiceFrom(int turn) const {
    // From an unfinished game, it would be a way to see the hidden fleet.
    if (!over() || turn >= countOf(m_game.turns()))
        return {};
    return seabattle::practiceFrom(m_record, turn);
}

std::optional<Challenge> Session::challengeToSet() const {
    const int computer = opponentOf(lonePerson());
    if (!over() || hotSeat() || m_record.fleets.size() < 2)
        return {};
    const PlayerView end = view();
    const bool sank = Evidence(rules(), end.eventsOn(computer)).tally.defeated() &&
                      !m_record.assisted && !m_record.practice;
    return Challenge{rules(), m_record.fleets[computer], *seats()[computer].level,
                     m_record.first != computer, sank ? summarise(end, lonePerson()).shots : 0};
}

std::optional<int> Session::challengersShots() const {
    try {
        return m_record.challenge.isEmpty()
                   ? std::nullopt
                   : std::optional(Challenge::read(m_record.challenge).shots);
    } catch (const Refusal&) {
        return {};
    }
}

void Session::saveAs(const QString& path) {
    SavedGame::save(m_record, path);
    m_unsaved = false;
}

void Session::stop() {
    m_computer.cancel();
    m_nextStep.stop();
}

void Session::recallFleets() {
    try {
        if (m_memory)
            m_past = m_memory->recall(seats()[lonePerson()].name, m_record.placingSeed);
    } catch (const Refusal&) {
        m_memory.reset(); // The start screen says that it is damaged.
    }
}

void Session::rememberFleet() {
    try {
        const int person = lonePerson();
        if (!m_memory || m_record.fleets.size() < 2 || m_record.practice)
            return;
        const Fleet fleet = m_record.inspected[person].value_or(m_record.fleets[person]);
        if (!checkFleet(rules(), fleet))
            m_memory->remember(seats()[person].name, m_record.placingSeed, fleet);
    } catch (const Refusal& refusal) {
        Q_EMIT notRemembered(refusal.message);
    }
}

void Session::autosave() {
    QString problem;
    m_unsaved = !over() || m_history;
    try {
        if (over()) {
            // The autosave goes only once the history has the game.
            if (m_history)
                m_historyId = m_history->keep(m_record, m_historyId);
            QFile::remove(m_autosavePath);
            m_unsaved = false;
        } else {
            QDir().mkpath(QFileInfo(m_autosavePath).absolutePath());
            saveAs(m_autosavePath);
            if (m_history && !m_historyId.isEmpty())
                m_history->remove(std::exchange(m_historyId, {})); // The end was taken back.
        }
    } catch (const Refusal& refusal) {
        problem = refusal.message;
    }
    if (std::exchange(m_autosaveProblem, problem) != problem)
        Q_EMIT autosaveProblemChanged();
}

} // namespace seabattle
