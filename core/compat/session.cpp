#include "compat/session.h"

#include "record/saved_game.h"
#include "session/finished_games.h"

namespace seabattle {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature was released.
Session::Session(GameRecord record, QString autosavePath, std::optional<FleetMemory> memory)
    : m_files(std::move(autosavePath), std::move(memory)),
      m_session(record, playersFor(record, m_files.recallFleets(record))) {
    m_session.trustPaper();
    connect(&m_session, &GameSession::happened, this, &Session::follow);
    // The caller may yet set the pause.
    m_start.setSingleShot(true);
    connect(&m_start, &QTimer::timeout, &m_session, &GameSession::resume);
    m_start.start(0);
}

void Session::follow(const GameEvents& events) {
    m_sweeps = {m_session.player(0).plannedShots(), m_session.player(1).plannedShots()};
    if (changesRecord(events)) {
        const GameFiles::Problems problems = m_files.store(record(), over());
        m_unsaved = !problems.saving.isEmpty();
        if (std::exchange(m_autosaveProblem, problems.saving) != problems.saving)
            Q_EMIT autosaveProblemChanged();
        if (!problems.noting.isEmpty())
            Q_EMIT notRemembered(problems.noting);
    }
    if (!anyOf<DraftChanged, ReplyRefused>(events))
        Q_EMIT changed();
}

std::array<int, 2> Session::score() const {
    return scoreAfter(record(), m_session.game().outcome());
}

PlayerView Session::view() const {
    return m_session.game().view(m_session.seats().you());
}

PlayerView Session::privateView(int player) const {
    return m_session.seats().isPerson(player) ? m_session.game().view(player) : view();
}

std::optional<Decision> Session::personsDecision() const {
    const auto decision = m_session.game().pending();
    return decision && m_session.seats().isPerson(decision->player) ? decision : std::nullopt;
}

PersonPlayer* Session::personAsked() {
    const auto decision = personsDecision();
    if (!decision)
        return nullptr;
    m_session.resume();
    return m_session.person(decision->player);
}

Draft Session::draft() const {
    return record().draft.value_or(Draft{emptyLayout(rules())});
}

bool Session::place(const Fleet& fleet) {
    const auto placed = record().fleets.size();
    if (PersonPlayer* person = personAsked())
        person->submit(fleet);
    return record().fleets.size() > placed;
}

bool Session::play(const Move& move) {
    Game after = m_session.game();
    if (!m_session.seats().isPerson(move.player) || after.apply(move) ||
        (isWordFromPaper(m_session.seats(), move) && objectionToLatest(after, move.player)))
        return false;
    if (move.kind == MoveKind::Resign)
        m_session.resign(move.player);
    else
        personAsked()->submit(move);
    return true;
}

void Session::sweep(const Cells& cells) {
    if (PersonPlayer* person = personAsked())
        person->sweep(cells);
}

QStringList Session::seals() const {
    QStringList hashes;
    for (const Envelope& envelope : envelopesOf(record()))
        hashes << envelope.hash();
    return hashes;
}

std::vector<Envelope> Session::openedEnvelopes() const {
    return over() ? envelopesOf(record()) : std::vector<Envelope>();
}

PlayerView Session::viewBefore(int turn) const {
    const auto you = m_session.seats().you();
    return over() ? openViewBefore(record(), turn, you)
                  : replay(recordBefore(record(), turn)).view(you);
}

std::optional<GameRecord> Session::practiceFrom(int turn) const {
    if (!over() || turn >= countOf(m_session.game().turns()))
        return {};
    return seabattle::practiceFrom(record(), turn);
}

std::optional<Challenge> Session::challengeToSet() const {
    return over() ? challengeFrom(record()) : std::nullopt;
}

std::optional<int> Session::challengersShots() const {
    return challengersShotsIn(record());
}

void Session::keepIn(const History& history, const QString& id) {
    if (!m_session.openedFinished() || !id.isEmpty())
        m_files.keepIn(history, id);
}

GameRecord Session::rematch() const {
    return rematchOf(record());
}

void Session::saveAs(const QString& path) {
    SavedGame::save(record(), path);
    m_unsaved = false;
}

void Session::stop() {
    m_start.stop();
    m_session.stop();
}

} // namespace seabattle
