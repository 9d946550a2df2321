#include "widgets/banner.h"

#include <QEvent>
#include <QRegularExpression>
#include <QShortcut>

namespace seabattle {

Banner::Banner(QWidget* parent)
    : QWidget(parent),
      m_headline(new Caption("headline", this, 26, true)),
      m_news(new Caption("news", this, 16, false)) {
    // Both lines are usually set together, and are told once.
    m_announcer.setSingleShot(true);
    connect(&m_announcer, &QTimer::timeout, this, &Banner::announce);
    connect(new QShortcut(Qt::CTRL | Qt::Key_F7, this), &QShortcut::activated, this, [this] {
        m_told.clear();
        announce();
    });
}

void Banner::setHeadline(const QString& text, bool callToAct, const QString& spoken) {
    m_spokenHeadline = spoken.isEmpty() ? text : spoken;
    m_headline->setText(text, callToAct ? theme::Role::Ink : theme::Role::Pencil);
    m_headline->setHighlight(callToAct ? theme::Role::Highlighter : theme::Role::Ruling,
                             callToAct ? 165 : 130);
    m_announcer.start();
}

void Banner::setNews(const QString& text, bool loud) {
    m_items = text.split(newsBreak, Qt::SkipEmptyParts);
    m_newsColour = theme::Role::Text;
    m_news->setHighlight(loud ? theme::Role::Wash : theme::Role::Page, 225);
    showNews();
    m_announcer.start();
}

void Banner::setWarning(const QString& text) {
    setNews(text);
    m_newsColour = theme::Role::RedPen;
    showNews();
    m_told.clear(); // The same mistake again deserves the same warning.
}

void Banner::tell(const QString& text) {
    m_asides << text;
    m_announcer.start();
}

void Banner::showNews() {
    QStringList shown = m_items;
    m_news->setText(shown.join(newsBreak), m_newsColour);
    while (shown.size() > 1 && !m_news->fits()) {
        shown.removeFirst();
        m_news->setText(shown.join(newsBreak), m_newsColour);
    }
}

void Banner::announce() {
    QStringList fresh = std::exchange(m_asides, {});
    if (!isVisible())
        return;
    // The news keeps a player's own result in sight for a while, but it is said only once.
    const QStringList before = std::exchange(m_told, m_items + QStringList{m_spokenHeadline});
    if (m_told != before) {
        std::ranges::copy_if(m_items, std::back_inserter(fresh),
                             [&](const QString& item) { return !before.contains(item); });
        fresh << m_spokenHeadline;
    }
    if (fresh.isEmpty())
        return;
    // A voice would read the hyphen in a cell's name as a minus.
    static const QRegularExpression hyphen(R"((?<=\p{Lu})-(?=[0-9]))");
    m_voice.say(fresh.join(' ').replace(hyphen, " ").simplified());
}

void Banner::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        m_voice.forget();
}

void Banner::resizeEvent(QResizeEvent* /*event*/) {
    const int headlineHeight = theme::zoomed(44);
    m_headline->setGeometry(0, 0, width(), headlineHeight);
    m_news->setGeometry(0, headlineHeight, width(), height() - headlineHeight);
    showNews();
}

} // namespace seabattle
