#include "guide/intro_card.h"

#include "board/board_page.h"
#include "theme/theme.h"
#include "widgets/picture.h"

#include <QEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace seabattle {

bool IntroCard::hasPlayed(const Perspective& game) {
    if (game.over() || !game.view.turns.empty())
        return true;
    if (game.drawing)
        return false;
    const Decision& next = *game.view.pending;
    return next.must != Must::Place || (next.player == 1 && game.seats.isPerson(0));
}

IntroCard* IntroCard::offer(const Perspective& game, Preferences& preferences, QWidget* screen) {
    if (hasPlayed(game) || game.hunted)
        return nullptr;
    Lessons lessons;
    const auto add = [&](Topic topic, const QString& word) {
        QStringList unseen;
        for (const int player : {0, 1}) {
            const QString entry = word + ' ' + game.seats.id(player).text();
            if (!game.seats.id(player).isEmpty() && !preferences.choices().taught.contains(entry))
                unseen << entry;
        }
        if (!unseen.isEmpty())
            lessons.emplace_back(topic, unseen);
    };
    if (const Preset* preset = presetOf(game.rules()))
        add(Guide::topicOf(game.rules()), preset->id.c_str());
    if (game.rules().hasWeapons())
        add(Topic::Weapons, "weapons");
    return lessons.empty() ? nullptr : new IntroCard(lessons, preferences, screen);
}

IntroCard::IntroCard(Lessons lessons, Preferences& preferences, QWidget* screen)
    : QWidget(screen),
      m_lessons(std::move(lessons)),
      m_preferences(preferences),
      m_veil(new Picture(
          {},
          [](QPainter& painter, const QRectF& box) {
              painter.fillRect(box, theme::withAlpha(theme::page, 185));
          },
          screen)),
      m_title(plainLabel(this, 26, theme::Role::Ink, true)),
      m_page(new PageView(this)),
      m_close(new Button("gotIt", this, Button::Kind::Primary)) {
    setObjectName("intro");
    setAttribute(Qt::WA_NoMousePropagation);
    m_veil->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_veil->show();
    m_title->setObjectName("introTitle");
    m_title->setAlignment(Qt::AlignCenter);
    theme::sizeText(*m_close, 19);
    m_close->setMinimumWidth(180);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 10, 18, 12);
    column->addWidget(m_title);
    column->addWidget(m_page, 1);
    column->addWidget(m_close, 0, Qt::AlignHCenter);
    giveKey(*m_close, Qt::Key_Escape);
    connect(m_close, &Button::clicked, this, &IntroCard::goOn);
    screen->installEventFilter(this);
    retranslate();
    arrange();
    show();
}

void IntroCard::comeForward() {
    if (isHidden())
        return;
    m_veil->raise();
    raise();
    m_close->setFocus();
}

void IntroCard::noteSeen() {
    m_preferences.change([this](Choices& choices) { choices.taught << m_lessons.front().second; });
}

void IntroCard::goOn() {
    if (m_lessons.size() == 1) {
        dismiss();
        return;
    }
    noteSeen();
    m_lessons.erase(m_lessons.begin());
    retranslate();
}

void IntroCard::dismiss() {
    if (isHidden())
        return;
    hide();
    delete std::exchange(m_veil, nullptr);
    parentWidget()->setFocus();
    noteSeen();
    deleteLater();
}

void IntroCard::retranslate() {
    m_title->setText(Guide::titleOf(m_lessons.front().first));
    m_page->showPage(m_lessons.front().first, m_preferences.choices());
    m_close->setText(tr("Got it!"));
    m_close->setAccessibleDescription(m_page->accessibleDescription());
}

void IntroCard::arrange() {
    // Clear of the curtain's button above, and of the margin's buttons on the right.
    const QSize screen = parentWidget()->size();
    const int top = theme::zoomed(60);
    const QRect room(12, top, screen.width() - BoardPage::marginWidthIn(screen.width()) - 24,
                     screen.height() - top - 10);
    QRect card({}, room.size().boundedTo(QSize(840, 440) * theme::zoom()));
    card.moveCenter(room.center());
    setGeometry(card);
    m_veil->setGeometry({{}, screen});
}

bool IntroCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && m_veil != nullptr)
        arrange();
    else if (event->type() == QEvent::Show)
        QMetaObject::invokeMethod(this, &IntroCard::comeForward, Qt::QueuedConnection);
    return false;
}

void IntroCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
}

void IntroCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::ink, 3));
    painter.setBrush(theme::page);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 16, 16);
}

} // namespace seabattle
