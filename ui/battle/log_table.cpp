#include "battle/log_table.h"

#include "theme/theme.h"

#include <QHeaderView>

namespace seabattle {
namespace {

constexpr int rowPadding = 7;
constexpr int textPadding = 8;

} // namespace

LogTable::LogTable(QWidget* parent) : LitTable("log", parent) {
    setColumnCount(3);
    setShowGrid(false);
    horizontalHeader()->hide();
    connect(this, &LitTable::rowPointed, this, [this](int row) {
        const LogLine line = row >= 0 && row < countOf(m_lines) ? m_lines[row] : LogLine{};
        Q_EMIT lit(line.board, CellSet(line.cells));
    });
}

void LogTable::showLines(const std::vector<LogLine>& lines, const QStringList& names) {
    const bool renamed = std::exchange(m_names, names) != names;
    if (!renamed && lines == m_lines)
        return;
    const auto kept = renamed ? 0 : std::ranges::mismatch(lines, m_lines).in1 - lines.begin();
    m_lines = lines;
    const QSignalBlocker quiet(this);
    clearSelection();
    setRowCount(countOf(lines));
    for (int row = static_cast<int>(kept); row < countOf(lines); ++row)
        fitRow(row);
    if (kept == 0)
        fitAll();
    scrollToBottom();
}

void LogTable::fitRow(int row) {
    const LogLine& line = m_lines[row];
    const QColor colour = line.loud || line.wide ? theme::redPen : theme::pencil;
    // A word too long for its column, as a starship's name may be, takes the whole width too.
    const bool wide = line.wide || widthOf(line.what.split(' ')) > columnWidth(2);
    const QString text = wide && !line.wide
                             ? m_names[line.player] + "  " + line.where + "  " + line.what
                             : line.what;
    if (columnSpan(row, 0) != (wide ? 3 : 1))
        setSpan(row, 0, 1, wide ? 3 : 1);
    put(row, 0, wide ? text : m_names[line.player], wide ? colour : theme::pencil);
    put(row, 1, line.where, theme::ink, true);
    put(row, 2, line.what, colour);
    const QRect room(0, 0, (wide ? viewport()->width() : columnWidth(2)) - textPadding, 0);
    setRowHeight(row,
                 fontMetrics().boundingRect(room, Qt::TextWordWrap, text).height() + rowPadding);
}

int LogTable::widthOf(const QStringList& texts) const {
    int widest = 0;
    for (const QString& text : texts)
        widest = std::max(widest, fontMetrics().horizontalAdvance(text));
    return widest + textPadding;
}

void LogTable::fitAll() {
    // The print shrinks until the language's longest words fit; a very long name is cut.
    const QStringList words = Narrator::longestResults().join(' ').split(' ');
    for (int pixels = 14; pixels >= 11; --pixels) {
        setFont(theme::font(pixels));
        setColumnWidth(0, std::min(widthOf(m_names), width() * 36 / 100));
        setColumnWidth(1, 3 * pixels);
        setColumnWidth(2, viewport()->width() - columnWidth(0) - columnWidth(1));
        if (widthOf(words) <= columnWidth(2))
            break;
    }
    for (int row = 0; row < countOf(m_lines); ++row)
        fitRow(row);
}

void LogTable::changeEvent(QEvent* event) {
    LitTable::changeEvent(event);
    // A new theme brings back an older font, once the style has settled.
    if (event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(this, &LogTable::fitAll, Qt::QueuedConnection);
}

void LogTable::resizeEvent(QResizeEvent* event) {
    LitTable::resizeEvent(event);
    fitAll();
}

} // namespace seabattle
