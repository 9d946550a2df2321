#include "widgets/caption.h"

#include "theme/page_art.h"
#include "widgets/fitting.h"
#include <QAccessibleWidget>
#include <QStackedWidget>

namespace seabattle {
namespace {

constexpr int smallestPixels = 11;

QAccessibleInterface* accessibleText(const QString& /*className*/, QObject* object) {
    if (auto* caption = qobject_cast<Caption*>(object))
        return new QAccessibleWidget(caption, QAccessible::StaticText);
    // As a "layered pane", it would be named at every turn of the page.
    if (auto* pages = qobject_cast<QStackedWidget*>(object))
        return new QAccessibleWidget(pages, QAccessible::Client);
    auto* voice = qobject_cast<QWidget*>(object);
    return voice != nullptr && voice->objectName() == "announcement"
               ? new QAccessibleWidget(voice, QAccessible::Notification)
               : nullptr;
}

} // namespace

Caption::Caption(const char* name, QWidget* parent, int largestPixels, bool bold,
                 Qt::Alignment alignment)
    : QWidget(parent), m_largestPixels(largestPixels), m_bold(bold), m_alignment(alignment) {
    QAccessible::installFactory(accessibleText);
    setObjectName(name);
}

void Caption::setText(const QString& text, theme::Role colour) {
    m_text = text;
    m_colour = colour;
    setAccessibleName(text);
    m_drawn.discard();
    update();
}

void Caption::setAlignment(Qt::Alignment alignment) {
    m_alignment = alignment;
    m_drawn.discard();
    update();
}

void Caption::setHighlight(theme::Role colour, int alpha) {
    m_highlightAlpha = alpha;
    m_highlight = colour;
    m_drawn.discard();
    update();
}

void Caption::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!m_text.isEmpty())
        m_drawn.paint(painter, *this, Qt::transparent, [this](QPainter& artist) { draw(artist); });
}

QRect Caption::room() const {
    const int padding = m_alignment == Qt::AlignHCenter && m_bold ? 26 : 6;
    return rect().adjusted(padding, 0, -padding, 0);
}

bool Caption::fits() const {
    QFont font = theme::textFont(m_largestPixels, m_bold);
    return shrinkToFit(font, m_text, room().size(), smallestPixels);
}

void Caption::draw(QPainter& painter) const {
    const int flags = m_alignment.toInt() | Qt::AlignVCenter | Qt::TextWordWrap;
    QFont font = theme::textFont(m_largestPixels, m_bold);
    shrinkToFit(font, m_text, room().size(), smallestPixels);
    painter.setFont(font);
    const int padding = room().left();
    drawHighlight(painter,
                  painter.boundingRect(room(), flags, m_text).adjusted(-padding, -3, padding, 5) &
                      rect(),
                  theme::withAlpha(theme::colourOf(m_highlight), m_highlightAlpha));
    painter.setPen(theme::colourOf(m_colour));
    painter.drawText(room(), flags, m_text);
}

} // namespace seabattle
