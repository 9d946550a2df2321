#include "storage/history.h"

#include "engine/coach/debrief.h"
#include "record/files.h"
#include "record/saved_game.h"
#include "storage/file_store.h"
#include <QDir>
#include <QDirIterator>
#include <QLockFile>

namespace seabattle {

namespace {

constexpr auto gameSuffix = ".seabattle";
constexpr auto indexName = "/index-1.tsv";

} // namespace

QString History::pathOf(const QString& id) const {
    return m_folder + '/' + id + gameSuffix;
}

QString History::keep(const GameRecord& record, QString id) const {
    if (id.isEmpty())
        id = uniqueFileName();
    QDir().mkpath(m_folder);
    SavedGame::save(record, pathOf(id));
    note(HistoryEntry::of(id, record));
    return id;
}

void History::remove(const QString& id) const {
    FileStore::remove(pathOf(id));
}

void History::note(const HistoryEntry& entry) const {
    // On Windows, two copies that append at once would write over each other. The leading line end
    // closes a line that a crash left half written. If it fails, the game's file still has it all.
    QLockFile lock(m_folder + indexName + ".lock");
    lock.tryLock(2000);
    QFile file(m_folder + indexName);
    if (file.open(QIODevice::Append | QIODevice::Unbuffered))
        file.write('\n' + entry.write());
}

QStringList History::ids() const {
    QStringList found;
    for (QDirIterator files(m_folder); files.hasNext();) {
        files.next();
        if (const QString name = files.fileName(); name.endsWith(gameSuffix))
            found << name.chopped(static_cast<qsizetype>(std::string_view(gameSuffix).size()));
    }
    found.sort();
    return found;
}

History::Contents History::read() const {
    // The last whole line about a game is the one that counts.
    QHash<QString, HistoryEntry> indexed;
    if (QFile file(m_folder + indexName); file.open(QIODevice::ReadOnly)) {
        const QByteArrayList lines = file.readAll().split('\n');
        indexed.reserve(lines.size());
        std::for_each(lines.rbegin(), lines.rend(), [&](const QByteArray& line) {
            if (indexed.contains(line.left(line.indexOf('\t'))))
                return;
            if (auto entry = HistoryEntry::read(line))
                indexed.emplace(entry->id, std::move(*entry));
        });
    }
    Contents contents;
    contents.entries.reserve(indexed.size());
    for (const QString& id : ids()) {
        if (const auto found = indexed.find(id); found != indexed.end())
            contents.entries.push_back(std::move(*found));
        else
            contents.unindexed << id;
    }
    return contents;
}

History::Contents History::readAll(const std::stop_token& stop) const {
    Contents contents = read();
    const auto indexed = contents.unindexed.removeIf([&](const QString& id) {
        return !stop.stop_requested() &&
               problemOf([&] { contents.entries.push_back(index(id, false)); }).isEmpty();
    });
    if (indexed > 0)
        std::ranges::sort(contents.entries, {}, &HistoryEntry::id);
    return contents;
}

void History::compact() const {
    QLockFile lock(m_folder + indexName + ".lock");
    lock.tryLock(2000);
    QByteArrayList lines;
    for (const HistoryEntry& entry : read().entries)
        lines << entry.write();
    if (QFile::exists(m_folder + indexName))
        Files::write(m_folder + indexName, lines.join('\n'));
}

GameRecord History::open(const QString& id) const {
    GameRecord record = SavedGame::load(pathOf(id));
    if (!replay(record).outcome())
        throw Refusal::badFile(Files::tr("The game is not finished."));
    return record;
}

HistoryEntry History::index(const QString& id, bool rate, const std::stop_token& stop) const {
    const GameRecord record = open(id);
    HistoryEntry entry = HistoryEntry::of(id, record);
    entry.rated = entry.aimRated = rate;
    for (const int player : {0, 1}) {
        if (!rate || record.seats[player].level)
            continue;
        const Debrief debrief = debriefOf(record.rules, replay(record).turns(), player, stop);
        if (debrief.skill)
            entry.sides[player].skill = qRound(*debrief.skill);
        if (debrief.aim)
            entry.sides[player].aim = qRound(100 * *debrief.aim);
    }
    // It may have been erased meanwhile, and its names must not come back.
    if (QFile::exists(pathOf(id)))
        note(entry);
    return entry;
}

void History::erase(const Progress& goOn) const {
    const QStringList games = ids();
    for (int done = 0; done < countOf(games); ++done) {
        if (goOn && !goOn(done, countOf(games)))
            return;
        remove(games[done]);
    }
    FileStore::remove(m_folder + indexName);
}

} // namespace seabattle
