#pragma once

#include "theme/layer.h"
#include "theme/theme.h"

#include <QTimer>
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
    /// With an `alpha` of 0 there is none.
    void setAlignment(Qt::Alignment alignment);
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

/// The top of a page: what to do now, and under it what just happened or what went wrong.
/// Screen readers are told whenever it changes.
class Banner : public QWidget {
    Q_OBJECT

public:
    static int usualHeight() { return theme::zoomed(44) + std::max(32, theme::zoomed(32)); }

    explicit Banner(QWidget* parent);

    /// A call to act is highlighted; a wait is not.
    void setHeadline(const QString& text, bool callToAct = true);
    void setNews(const QString& text);
    void setWarning(const QString& text);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void announce();

    Caption* m_headline;
    Caption* m_news;
    /// What screen readers read out. They take turns, since a reader may look at one a little late.
    std::array<QWidget*, 4> m_voices{};
    QStringList m_told; ///< The sentences that they have last been told of.
    QTimer m_announcer;
};

} // namespace seabattle
