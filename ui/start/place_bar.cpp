#include "start/place_bar.h"

#include "menus/settings_menus.h"
#include "theme/art.h"
#include "theme/theme.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>

namespace seabattle {

namespace {

void drawTitleArt(QPainter& painter, const QRectF& room) {
    QRectF box({}, QSizeF(360, 110).scaled(room.size(), Qt::KeepAspectRatio));
    box.moveCenter(room.center());
    if (box.width() > 90)
        drawArt(painter, theme::design().titleArt, box);
}

} // namespace

PlaceBar::PlaceBar(SeatedPlayers& players, QWidget* parent)
    : QWidget(parent),
      m_preferences(players.preferences()),
      m_title(new Caption("gameTitle", this, 32, true, Qt::AlignLeft)),
      m_places{new Button("battle", this, Button::Kind::Choice),
               new Button("voyage", this, Button::Kind::Choice),
               new Button("puzzles", this, Button::Kind::Choice),
               new Button("friends", this, Button::Kind::Choice),
               new Button("trophies", this, Button::Kind::Choice)},
      m_player(new PlayerChip(0, players, this)),
      m_language(new Button("language", this)) {
    m_title->setHighlight(theme::Role::Highlighter, 165);
    m_language->setIcon(iconOfArt("globe"));
    m_language->setLink();

    auto* row = new QHBoxLayout(this);
    row->addWidget(m_title);
    row->addWidget(new Picture({0, 0}, drawTitleArt, this), 1);
    for (int index = 0; index < countOf(m_places); ++index) {
        Button* button = m_places[index];
        button->setFlat(true);
        button->setIcon(
            iconOfArt(std::array{"sight", "compass", "puzzle", "envelope", "cup"}[index]));

        row->addWidget(button);
        connect(button, &Button::clicked, this,
                [this, index] { Q_EMIT placeWanted(static_cast<Place>(index)); });
    }
    row->addSpacing(12);
    row->addWidget(m_player);
    row->addWidget(m_language);
    connect(m_language, &Button::clicked, this, &PlaceBar::chooseLanguage);
    retranslate();
}

void PlaceBar::showPlace(Place place) {
    for (int index = 0; index < countOf(m_places); ++index)
        m_places[index]->setChecked(index == static_cast<int>(place));
}

void PlaceBar::showFriendsWaiting(int count) {
    if (std::exchange(m_friendsWaiting, count) == count)
        return;
    QPixmap icon = iconOfArt("envelope").pixmap(64);
    if (count > 0) {
        QPainter painter(&icon);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::redPen);
        painter.drawEllipse(34, 0, 30, 30);
    }
    m_places[static_cast<int>(Place::Friends)]->setIcon(icon);
    retranslate();
}

void PlaceBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

void PlaceBar::retranslate() {
    m_title->setText(tr("Sea Battle"));
    const std::array names{
        //: The page where a game is chosen. It must differ from the button "Play".
        tr("Battle"), tr("Voyage"), tr("Puzzles"),
        //: %1 is the number of friends who wait for the player.
        m_friendsWaiting > 0 ? tr("Friends (%1)").arg(m_friendsWaiting) : tr("Friends"),
        tr("Trophies")};
    for (int index = 0; index < countOf(m_places); ++index)
        m_places[index]->setText(' ' + names[index]); // Qt sets an icon too close.
    m_player->retranslate();
    m_language->setText(m_preferences.choices().languageInUse().ownName);
    m_language->setToolTip(tr("Language"));
    fitTitle();
}

void PlaceBar::fitTitle() {
    const int side = std::max(10, (width() - theme::zoomed(1290)) / 2);
    layout()->setContentsMargins(side, 3, side, 5);
    const int wanted = QFontMetrics(theme::textFont(32, true)).horizontalAdvance(m_title->text());
    m_title->setFixedWidth(std::min(wanted + 16, width() / 5));
    const auto spareWith = [&](int pixels, int icon) {
        int spare = width() - 2 * side - theme::zoomed(190) - m_language->sizeHint().width() - 70;
        for (Button* button : m_places) {
            button->ensurePolished();
            theme::sizeText(*button, pixels);
            button->setIconSize({icon, icon});
            spare -= button->sizeHint().width();
        }
        return spare;
    };
    // Where room is short, the title gives way first, and then the pictures.
    int spare = spareWith(width() < theme::zoomed(1300) ? 16 : 18, height() * 4 / 9);
    m_title->setVisible(spare >= m_title->width());
    spare -= m_title->isHidden() ? 0 : m_title->width();
    if (spare < 0)
        spare = spareWith(15, 0);
    for (Button* button : m_places)
        button->setMinimumWidth(button->sizeHint().width() +
                                std::clamp(spare / 8, 0, theme::zoomed(24)));
}

void PlaceBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::card);
    painter.fillRect(0, height() - 2, width(), 2, theme::ruling);
}

void PlaceBar::chooseLanguage() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    SettingsMenus::fillLanguages(*menu, m_preferences);
    menu->popup(m_language->mapToGlobal(m_language->rect().bottomLeft()));
}

} // namespace seabattle
