#pragma once

#include "theme/colours.h"

#include <QWidget>
#include <optional>
#include <vector>

namespace seabattle {

/// Lines over a common run of steps, with a legend.
class LineChart : public QWidget {
    Q_OBJECT

public:
    struct Line {
        QString name;
        std::vector<double> values;
        theme::Role colour = theme::Role::Ink;
        Qt::PenStyle style = Qt::SolidLine; ///< With no pen, it is drawn as dots.
    };

    explicit LineChart(QWidget* parent);

    void setLines(std::vector<Line> lines, double least, double most);
    const std::vector<Line>& lines() const { return m_lines; }
    /// A step that stands out, such as where a race turned.
    void setLandmark(std::optional<int> step);
    void setCursorStep(std::optional<int> step);

    QSize minimumSizeHint() const override { return {160, 84}; }

Q_SIGNALS:
    void stepClicked(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    QRectF plot() const { return QRectF(rect()).adjusted(26, 20, -6, -7); }
    int lastStep() const;
    QPointF pointOf(int step, double value) const;
    void drawLegend(QPainter& painter) const;

    std::vector<Line> m_lines;
    double m_least = 0;
    double m_most = 1;
    std::optional<int> m_landmark;
    std::optional<int> m_cursor;
};

} // namespace seabattle
