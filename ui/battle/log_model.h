#pragma once

#include "text/narrator.h"
#include "theme/colours.h"

#include <QAbstractTableModel>

namespace seabattle {

/// The lines of the log, in three columns: who, where, and what came of it.
class LogModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int turnGap = 7;

    /// Lines that stay as they were keep their rows.
    void setLines(const std::vector<LogLine>& lines, const QStringList& names);
    /// By player.
    void setColours(std::array<theme::Role, 2> colours) { m_colours = colours; }
    const LogLine& line(int row) const { return m_lines[row]; }
    const QStringList& names() const { return m_names; }
    /// The rows for which `needsRoom` holds are told whole in the first column.
    void setNeedsRoom(std::function<bool(const QString&)> needsRoom) {
        m_needsRoom = std::move(needsRoom);
    }
    bool isWide(int row) const { return line(row).wide || m_needsRoom(line(row).what); }

    /// Whether a row is the first of all that its player did in a row.
    bool beginsTurn(int row) const { return row == 0 || line(row - 1).player != line(row).player; }

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return countOf(m_lines); }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 3; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<LogLine> m_lines;
    QStringList m_names;
    std::array<theme::Role, 2> m_colours{};
    std::function<bool(const QString&)> m_needsRoom;
};

} // namespace seabattle
