// The history as a table for a spreadsheet, with a copy of each game.

#include "storage/history.h"

#include "record/files.h"
#include "record/play_json.h"
#include <QDir>
#include <QLocale>

namespace seabattle {

namespace {

/// A spreadsheet must not take a player's name for a formula.
QString csvField(QString text) {
    if (!text.isEmpty() && QStringView(u"=+-@").contains(text.front()))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QStringList csvFields(const HistoryEntry& entry) {
    const auto number = [](int value) { return QString::number(value); };
    QStringList fields{entry.finished().toString("yyyy-MM-dd HH:mm"), entry.rules,
                       csvField(entry.title), number(entry.width), number(entry.height)};
    for (const HistoryEntry::Side& side : entry.sides)
        fields << csvField(side.name) << (side.level ? wordFor(*side.level, levelWords) : QString())
               << number(side.shots) << (side.skill ? number(*side.skill) : QString());
    fields << (entry.drawn ? QString() : number(entry.winner + 1)) << number(entry.assisted ? 1 : 0)
           << number(entry.practice ? 1 : 0) << csvField(entry.id + ".seabattle");
    return fields;
}

QByteArray csvOf(const std::vector<HistoryEntry>& entries) {
    // Where the comma is the decimal sign, spreadsheets expect semicolons between the columns.
    const QChar separator = QLocale::system().decimalPoint() == "," ? u';' : u',';
    QStringList rows{
        QString(
            "finished,rules,title,width,height,name 1,level 1,shots 1,skill 1,name 2,level 2,shots 2,skill 2,winner,assisted,practice,file")
            .replace(',', separator)};
    for (const HistoryEntry& entry : entries)
        rows << csvFields(entry).join(separator);
    // Without the byte-order mark, they take UTF-8 for the system's old code page.
    return "\xef\xbb\xbf" + (rows.join("\r\n") + "\r\n").toUtf8();
}

} // namespace

void History::exportTo(const QString& path, const Progress& goOn) const {
    auto [entries, unrated] = read();
    for (const HistoryEntry& entry : entries) {
        if (!entry.rated)
            unrated << entry.id;
    }
    std::erase_if(entries, [](const HistoryEntry& entry) { return !entry.rated; });
    const QStringList games = ids();
    auto stopped = [&goOn, done = 0, all = countOf(unrated) + countOf(games)]() mutable {
        return goOn && !goOn(done++, all);
    };
    for (const QString& id : unrated) {
        if (stopped())
            return;
        try {
            entries.push_back(index(id, true));
        } catch (const Refusal&) {
            continue; // A damaged game has no row, and its file is still copied.
        }
    }
    std::ranges::sort(entries, {}, &HistoryEntry::id);
    Files::write(path, csvOf(entries));
    const QFileInfo info(path);
    const QString folder = info.dir().filePath(info.completeBaseName() + "-games");
    QDir().mkpath(folder);
    std::optional<Refusal> failure;
    for (const QString& id : games) {
        if (stopped())
            return;
        try {
            // A plain copy is far quicker than an atomic write, which can say what went wrong.
            if (const QString copy = History(folder).pathOf(id); !QFile::copy(pathOf(id), copy))
                Files::write(copy, Files::read(pathOf(id)));
        } catch (const Refusal& refusal) {
            failure = refusal;
        }
    }
    if (failure)
        throw Refusal(*failure);
}

} // namespace seabattle
