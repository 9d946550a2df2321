#include "record/fleet_prose.h"

#include "record/unicode_pattern.h"
#include <QRegularExpression>
#include <QSet>

namespace seabattle::detail {

namespace {

/// A row of a grid repeats its signs, and the letters along a board are all capitals or all spaced.
bool hasWord(const QString& line) {
    static const auto letters = detail::unicodePattern(R"(\p{L}{3,})");
    static const auto run = detail::unicodePattern(R"((.)\1\1)");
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
    static const auto lineEnd = detail::unicodePattern("\r\n?|\n");
    static const auto fence = detail::unicodePattern(R"(^\W*```)");
    static const auto cell = detail::unicodePattern(R"((?<!\p{L})\p{L}[\p{Pd}\h]?\d)");
    static const auto prose = detail::unicodePattern(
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
    static const auto ends =
        detail::unicodePattern(R"(^(\W*\p{L}\p{Pd}?\d+)[\h,;]+(\p{L}\p{Pd}?\d+\W*?)$)");
    return QString(text).replace(ends, R"(\1-\2)");
}

} // namespace seabattle::detail
