#pragma once

#include "theme/layer.h"
#include "theme/theme.h"

#include <QWidget>
#include <array>

namespace seabattle {

/// Plain text that shrinks and wraps to fit its box, on an optional swipe of highlighter.
class Caption : public QWidget {
    Q_OBJECT

public:
    Caption(const char* name, QWidget* parent, int largestPixels, bool bold,
            Qt::Alignment alignment = Qt::AlignHCenter);

    void setText(const QString& text, theme::Role colour = theme::Role::Ink);
    const QString& text() const { return m_text; }
    void setAlignment(Qt::Alignment alignment);
    /// With an `alpha` of 0 there is none.
    void setHighlight(theme::Role colour, int alpha);
    /// False if even the smallest print is cut.
    bool fits() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void draw(QPainter& painter) const;
    QRect room() const;

    Layer m_drawn;
    int m_largestPixels;
    bool m_bold;
    Qt::Alignment m_alignment;
    QString m_text;
    theme::Role m_colour = theme::Role::Ink;
    theme::Role m_highlight = theme::Role::Highlighter;
    int m_highlightAlpha = 0;
};

} // namespace seabattle
