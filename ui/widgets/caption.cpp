#include "widgets/caption.h"

#include "theme/page_art.h"
#include "widgets/fitting.h"
#include <QAccessibleWidget>
#include <QShortcut>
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

Banner::Banner(QWidget* parent)
    : QWidget(parent),
      m_headline(new Caption("headline", this, 26, true)),
      m_news(new Caption("news", this, 16, false)) {
    for (QWidget*& voice : m_voices) {
        voice = new QWidget(this);
        voice->setObjectName("announcement");
        voice->resize(1, 1);
    }
    m_news->setHighlight(theme::Role::Page, 225);
    // Both lines are usually set together, and are told once.
    m_announcer.setSingleShot(true);
    connect(&m_announcer, &QTimer::timeout, this, &Banner::announce);
    connect(new QShortcut(Qt::CTRL | Qt::Key_F7, this), &QShortcut::activated, this, [this] {
        m_told.clear();
        announce();
    });
}

void Banner::setNews(const QString& text) {
    m_news->setText(text, theme::Role::Text);
    m_announcer.start();
}

void Banner::setWarning(const QString& text) {
    m_news->setText(text, theme::Role::RedPen);
    m_told.clear(); // The same mistake again deserves the same warning.
    m_announcer.start();
}

void Banner::announce() {
    if (!isVisible())
        return;
    // The news keeps a player's own result in sight for a while, but it is said only once.
    QStringList sentences = m_news->text().split("    ", Qt::SkipEmptyParts) << m_headline->text();
    const QStringList before = std::exchange(m_told, sentences);
    if (sentences == before)
        return;
    sentences.removeIf([&](const QString& sentence) {
        return sentence != m_headline->text() && before.contains(sentence);
    });
    const QString message = sentences.join(' ').simplified();
    std::ranges::rotate(m_voices, m_voices.begin() + 1);
    m_voices.front()->setAccessibleName(message);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(m_voices.front(), message);
#else
    // Screen readers read out a notification as it comes into sight.
    QAccessibleEvent event(m_voices.front(), QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

void Banner::setHeadline(const QString& text, bool callToAct) {
    m_announcer.start();
    m_headline->setText(text, callToAct ? theme::Role::Ink : theme::Role::Pencil);
    m_headline->setHighlight(callToAct ? theme::Role::Highlighter : theme::Role::Ruling,
                             callToAct ? 165 : 130);
}

void Banner::changeEvent(QEvent* event) {
    if (event->type() != QEvent::LanguageChange)
        return;
    for (QWidget* voice : m_voices)
        voice->setAccessibleName({});
}

void Banner::resizeEvent(QResizeEvent* /*event*/) {
    const int headlineHeight = theme::zoomed(44);
    m_headline->setGeometry(0, 0, width(), headlineHeight);
    m_news->setGeometry(0, headlineHeight, width(), height() - headlineHeight);
}

} // namespace seabattle
