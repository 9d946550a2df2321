#include "record/fleet_prose.h"

#include <QRegularExpression>
#include <QSet>

namespace seabattle::detail {

namespace {

QRegularExpression prosePattern(const char* text) {
    return QRegularExpression(text, QRegularExpression::UseUnicodePropertiesOption |
                                        QRegularExpression::MultilineOption);
}

/// A row of a grid repeats its signs, and the letters along a board are all capitals or all spaced.
bool hasWord(const QString& line) {
    static const auto letters = prosePattern(R"(\p{L}{3,})");
    static const auto run = prosePattern(R"((.)\1\1)");
    const auto matches = letters.globalMatch(line);
    for (const auto& match : matches) {
        const QString word = match.captured();
        const bool alone = word == line.trimmed() && word.isUpper();
        if (!alone && !word.contains(run) && QSet(word.begin(), word.end()).size() > 2)
            return true;
    }
    return false;
}

} // namespace

QString withoutProse(const QString& text) {
    static const auto lineEnd = prosePattern("\r\n?|\n");
    static const auto fence = prosePattern(R"(^\W*```)");
    static const auto cell = prosePattern(R"((?<!\p{L})\p{L}[\p{Pd}\h]?\d)");
    static const auto prose = prosePattern(
        R"(^[^:]*\p{L}{3}[^:]*:|\((?:[^()\p{L}]|\p{L}{2,})*\)|(?:(?<![\p{L}\d])\d+\p{Pd})?\p{L}{2,}(?!\d))");
    QStringList lines;
    for (QString line : text.split(lineEnd)) {
        if (line.contains(fence) || (hasWord(line) && !line.contains(cell)))
            continue;
        lines << (line.contains(cell) ? line.replace(prose, " ") : line);
    }
    return lines.join('\n');
}

QString withEndsJoined(const QString& text) {
    static const auto ends = prosePattern(R"(^(\W*\p{L}\p{Pd}?\d+)[\h,;]+(\p{L}\p{Pd}?\d+\W*?)$)");
    return QString(text).replace(ends, R"(\1-\2)");
}

} // namespace seabattle::detail
