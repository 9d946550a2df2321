#pragma once

#include "theme/layer.h"
#include "theme/theme.h"

#include <QWidget>

namespace seabattle {

/// Plain text that shrinks and wraps to fit its box, on an optional swipe of highlighter.
class Caption : public QWidget {
    Q_OBJECT

public:
    Caption(const char* name, QWidget* parent, int largestPixels, bool bold,
            Qt::Alignment alignment = Qt::AlignHCenter);

    void setText(const QString& text, const QColor& colour = theme::ink);
    const QString& text() const { return m_text; }
    void setHighlight(const QColor& colour);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void draw(QPainter& painter) const;

    Layer m_drawn;
    int m_largestPixels;
    bool m_bold;
    Qt::Alignment m_alignment;
    QString m_text;
    QColor m_colour;
    QColor m_highlight = Qt::transparent;
};

/// The top of a page: what to do now, and under it what just happened or what went wrong.
class Banner : public QWidget {
    Q_OBJECT

public:
    static constexpr int usualHeight = 76;

    explicit Banner(QWidget* parent);

    /// A call to act is highlighted; a wait is not.
    void setHeadline(const QString& text, bool callToAct = true);
    void setNews(const QString& text) { m_news->setText(text, theme::pencil.darker(130)); }
    void setWarning(const QString& text) { m_news->setText(text, theme::redPen); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Caption* m_headline;
    Caption* m_news;
};

} // namespace seabattle
