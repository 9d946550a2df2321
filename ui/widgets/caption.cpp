#include "widgets/caption.h"

#include "theme/paper.h"

namespace seabattle {
namespace {

constexpr int smallestPixels = 11;

} // namespace

Caption::Caption(const char* name, QWidget* parent, int largestPixels, bool bold,
                 Qt::Alignment alignment)
    : QWidget(parent), m_largestPixels(largestPixels), m_bold(bold), m_alignment(alignment) {
    setObjectName(name);
}

void Caption::setText(const QString& text, const QColor& colour) {
    m_text = text;
    m_colour = colour;
    setAccessibleName(text);
    m_drawn.discard();
    update();
}

void Caption::setHighlight(const QColor& colour) {
    m_highlight = colour;
    m_drawn.discard();
    update();
}

void Caption::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!m_text.isEmpty())
        m_drawn.paint(painter, *this, Qt::transparent, [this](QPainter& artist) { draw(artist); });
}

void Caption::draw(QPainter& painter) const {
    const int padding = m_alignment == Qt::AlignHCenter && m_bold ? 26 : 6;
    const QRect room = rect().adjusted(padding, 0, -padding, 0);
    const int flags = m_alignment.toInt() | Qt::AlignVCenter | Qt::TextWordWrap;
    QRect used;
    for (int pixels = m_largestPixels; pixels >= smallestPixels; --pixels) {
        painter.setFont(theme::font(pixels, m_bold));
        used = painter.boundingRect(room, flags, m_text);
        if (used.width() <= room.width() && used.height() <= room.height())
            break;
    }
    drawHighlight(painter, used.adjusted(-padding, -3, padding, 5) & rect(), m_highlight);
    painter.setPen(m_colour);
    painter.drawText(room, flags, m_text);
}

Banner::Banner(QWidget* parent)
    : QWidget(parent),
      m_headline(new Caption("headline", this, 26, true)),
      m_news(new Caption("news", this, 16, false)) {
    m_news->setHighlight(theme::withAlpha(theme::paper, 225));
}

void Banner::setHeadline(const QString& text, bool callToAct) {
    m_headline->setText(text, callToAct ? theme::ink : theme::pencil);
    m_headline->setHighlight(callToAct ? theme::withAlpha(theme::highlighter, 165)
                                       : theme::withAlpha(theme::ruling, 130));
}

void Banner::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int headlineHeight = 44;
    m_headline->setGeometry(0, 0, width(), headlineHeight);
    m_news->setGeometry(0, headlineHeight, width(), height() - headlineHeight);
}

} // namespace seabattle
