#include "storage/game_files.h"

#include "record/files.h"
#include "record/saved_game.h"
#include "storage/autosaves.h"

#include "voyage/judging.h"
#include <QDir>

namespace seabattle {

GameFiles::GameFiles(QString autosavePath, std::optional<FleetMemory> memory)
    : m_autosavePath(std::move(autosavePath)), m_memory(std::move(memory)) {}

void GameFiles::keepIn(const History& history, const QString& id) {
    m_history = history;
    m_historyId = id;
}

std::vector<Fleet> GameFiles::recallFleets(const GameRecord& record) {
    try {
        if (m_memory && GameTerms::of(record).studied)
            return m_memory->recallFor(record);
    } catch (const Refusal&) {
        m_memory.reset(); // The start screen says that they are damaged.
    }
    return {};
}

GameFiles::Problems GameFiles::store(const GameRecord& record, bool over) {
    const auto autosave = [&] {
        QDir().mkpath(QFileInfo(m_autosavePath).absolutePath());
        SavedGame::save(record, m_autosavePath);
        if (m_played)
            Autosaves::markLatest(m_autosavePath);
    };
    const auto noteSight = [&] {
        if (m_seen)
            m_seen->note(record, over, playerIn(record.seats, record.lonePerson()));
    };
    if (over) {
        const QString saving = problemOf([&] {
            noteSight();
            noteDeed(record);
            // The autosave goes only once the history has the game, and the other PC has its end.
            keepFinished(record);
            if (record.linkIsOpen() || record.keepsFriend())
                autosave();
            else
                Files::remove(m_autosavePath);
        });
        return {saving, problemOf([&] { noteFleet(record); })};
    }
    return {problemOf([&] {
        autosave();
        noteSight();
        if (m_history && !m_historyId.isEmpty())
            m_history->remove(std::exchange(m_historyId, {})); // The end was taken back.
    })};
}

void GameFiles::keepFinished(const GameRecord& record) {
    // Every copy of a game between two PCs catches up, and so ends in the same way.
    if (m_history && m_historyId.isEmpty() && GameTerms::of(record).overLink &&
        std::ranges::any_of(m_history->readAll().entries,
                            [ended = HistoryEntry::of({}, record)](const HistoryEntry& entry) {
                                return entry.isSamePlayAs(ended);
                            }))
        m_history.reset();
    if (m_history)
        m_historyId = m_history->keep(withoutLink(record), m_historyId);
}

void GameFiles::noteDeed(const GameRecord& record) const {
    if (!m_logbook || !record.errand || record.practice)
        return;
    const Judgement judgement =
        judge(*record.errand, replay(record).view({}), record.seats[1].level.value());
    if (!record.isDaily())
        m_logbook->note(record.errand->mission, judgement.stars);
    else if (judgement.stars.any())
        m_logbook->note(record.errand->day, judgement.moves);
}

void GameFiles::noteFleet(const GameRecord& record) const {
    const int person = record.lonePerson();
    const PlayerId player = playerIn(record.seats, person);
    if (!m_memory || !GameTerms::of(record).studied || record.fleets.size() < 2 || player.isEmpty())
        return;
    const Fleet fleet = record.inspected[person].value_or(record.fleets[person]);
    if (!checkFleet(record.rules, fleet))
        m_memory->note(player, record.seats[person].name, record.placingSeed, fleet);
}

} // namespace seabattle
