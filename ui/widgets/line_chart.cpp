#include "widgets/line_chart.h"

#include "rules/cell.h"
#include "theme/theme.h"
#include <QMouseEvent>
#include <QPainter>

namespace seabattle {

LineChart::LineChart(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LineChart::setLines(std::vector<Line> lines, double least, double most) {
    m_lines = std::move(lines);
    m_least = least;
    m_most = std::max(most, least + 1);
    update();
}

void LineChart::setLandmark(std::optional<int> step) {
    m_landmark = step;
    update();
}

void LineChart::setCursorStep(std::optional<int> step) {
    m_cursor = step;
    update();
}

int LineChart::lastStep() const {
    return m_lines.empty() ? 1 : std::max(1, static_cast<int>(m_lines.front().values.size()) - 1);
}

QPointF LineChart::pointOf(int step, double value) const {
    const QRectF box = plot();
    return {box.left() + box.width() * step / lastStep(),
            box.bottom() - box.height() * (value - m_least) / (m_most - m_least)};
}

void LineChart::drawLegend(QPainter& painter) const {
    const int room = width() / std::max(1, countOf(m_lines));
    int x = 0;
    for (const Line& line : m_lines) {

        painter.setPen(QPen(theme::colourOf(line.colour), line.style == Qt::NoPen ? 5 : 2,
                            line.style == Qt::NoPen ? Qt::SolidLine : line.style, Qt::RoundCap));
        painter.drawLine(x + (line.style == Qt::NoPen ? 17 : 2), 8, x + 18, 8);
        painter.drawText(QRect(x + 24, 0, room, 16), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(line.name, Qt::ElideRight, room - 26));
        x += room;
    }
}

void LineChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(12));
    painter.fillRect(plot(), theme::card);
    for (const double value : {m_least, std::round((m_least + m_most) / 2), m_most}) {
        const QPointF left = pointOf(0, value);
        painter.setPen(theme::ruling);
        painter.drawLine(left, pointOf(lastStep(), value));
        painter.setPen(theme::pencil);
        painter.drawText(QRectF(0, left.y() - 8, 23, 16), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(value));
    }
    const auto drawUpright = [&](std::optional<int> step, const QPen& pen) {
        painter.setPen(pen);
        if (step)
            painter.drawLine(pointOf(*step, m_least), pointOf(*step, m_most));
    };
    drawUpright(m_landmark,
                QPen(theme::withAlpha(theme::highlighter, 200), 8, Qt::SolidLine, Qt::FlatCap));
    drawUpright(m_cursor, QPen(theme::pencil, 1.5));
    for (const Line& line : m_lines) {
        QPolygonF points;
        for (const double value : line.values)
            points << pointOf(static_cast<int>(points.size()), value);
        if (line.style == Qt::NoPen) {
            painter.setPen(QPen(theme::colourOf(line.colour), 5, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoints(points);
        } else {
            painter.setPen(
                QPen(theme::colourOf(line.colour), 2.2, line.style, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(points);
        }
    }
    drawLegend(painter);
}

void LineChart::mousePressEvent(QMouseEvent* event) {
    Q_EMIT stepClicked(
        std::clamp(qRound((event->position().x() - plot().left()) / plot().width() * lastStep()), 0,
                   lastStep()));
}

} // namespace seabattle
