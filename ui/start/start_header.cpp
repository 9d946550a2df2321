#include "start/start_header.h"

#include "menus/settings_menus.h"
#include "start/player_dialog.h"
#include "theme/art.h"
#include "widgets/picture.h"

#include <QGridLayout>
#include <QMenu>

namespace seabattle {

namespace {

void drawTitleShip(QPainter& painter, const QRectF& room) {
    const QSizeF size = QSizeF(360, 110).scaled(room.size(), Qt::KeepAspectRatio);
    if (size.width() > 110)
        drawArt(painter, "title-ship", {{0, room.height() - size.height()}, size});
}

} // namespace

StartHeader::StartHeader(Preferences& preferences, Household household, QWidget* parent)
    : QWidget(parent),
      m_preferences(preferences),
      m_household(std::move(household)),
      m_title(new Caption("gameTitle", this, 46, true, Qt::AlignLeft)),
      m_players{new PlayerChip(0, this), new PlayerChip(1, this)},
      m_language(new Button("language", this)),
      m_learn(new Button("learn", this)),
      m_shelf(new Button("history", this)),
      m_challenge(new Button("challenge", this)) {
    m_title->setHighlight(theme::Role::Highlighter, 165);
    m_language->setIcon(iconOfArt("globe"));
    m_shelf->setIcon(iconOfArt("cup"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_title);
    row->addWidget(new Picture({0, 0}, drawTitleShip, this), 1);
    for (const int seat : {0, 1}) {
        row->addWidget(m_players[seat], 0, Qt::AlignVCenter);
        connect(m_players[seat], &Card::clicked, this, [this, seat] {
            connect(new PlayerDialog(seat, m_preferences, m_household, this), &QDialog::accepted,
                    this, &StartHeader::reloadTrophies);
        });
    }
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    grid->setAlignment(Qt::AlignVCenter);
    for (Button* button : {m_language, m_learn, m_shelf, m_challenge}) {
        button->setQuiet();
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    }
    row->addLayout(grid);

    connect(m_language, &Button::clicked, this, &StartHeader::chooseLanguage);
    connect(m_learn, &Button::clicked, this, &StartHeader::learnWanted);
    connect(m_shelf, &Button::clicked, this, &StartHeader::historyWanted);
    connect(m_challenge, &Button::clicked, this, &StartHeader::challengeWanted);
    connect(&preferences, &Preferences::setupChanged, this, [this] {
        if (m_preferences.choices().setup.players != m_playersRead)
            reloadTrophies();
        showPlayers();
    });
}

void StartHeader::retranslate() {
    m_title->setText(tr("Sea Battle"));
    m_language->setText(m_preferences.choices().languageInUse().ownName);
    m_language->setToolTip(tr("Language"));
    m_learn->setText(tr("How to play"));
    m_shelf->setText(tr("Trophies"));
    //: A noun: a fleet for a friend to sink.
    m_challenge->setText(tr("Challenge"));
    showPlayers();
    resizeEvent(nullptr);
}

void StartHeader::resizeEvent(QResizeEvent* /*event*/) {
    const int wanted = QFontMetrics(theme::textFont(46, true)).horizontalAdvance(m_title->text());
    m_title->setFixedWidth(std::min(wanted + 20, width() / 4));
}

void StartHeader::chooseLanguage() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    SettingsMenus::fillLanguages(*menu, m_preferences);
    menu->popup(m_language->mapToGlobal(m_language->rect().bottomLeft()));
}

void StartHeader::showPlayers() {
    const Choices& choices = m_preferences.choices();
    const Seating seats(choices.setup.seats());
    for (const int seat : {0, 1}) {
        const Trophies& won = m_trophies[seat];
        PlayerChip* chip = m_players[seat];
        chip->setVisible(seats.isPerson(seat));
        chip->setText(Names::ofPlayer(seats, seat));
        chip->setAccessibleDescription(seats.name(seat).isEmpty() && won.wins == 0
                                           ? tr("Choose a name and a face")
                                           : tr("%n win(s)", nullptr, won.wins) + " · " +
                                                 tr("%n medal(s)", nullptr, countOf(won.medals)));
        chip->setFace(faceOf(seats, seat));
    }
}

void StartHeader::reloadTrophies() {
    m_playersRead = m_preferences.choices().setup.players;
    std::vector<Profile> named = m_preferences.choices().listedPlayers;
    std::ranges::copy_if(m_playersRead, std::back_inserter(named),
                         [](const Profile& player) { return !player.name.isEmpty(); });
    m_reader.run(
        [household = m_household, named, seated = m_playersRead](const std::stop_token& stop) {
            const Ledger ledger = household.ledger(named, stop);
            const auto wonBy = [&](const Profile& player) {
                return trophiesOf(gamesOf(ledger.entries, {.id = player.id}));
            };
            return std::pair(ledger.roster, std::array{wonBy(seated[0]), wonBy(seated[1])});
        },
        [this](const std::pair<Roster, std::array<Trophies, 2>>& read) {
            m_trophies = read.second;
            m_preferences.change([&](Choices& choices) { choices.setup.follow(read.first); });
            showPlayers();
            Q_EMIT trophiesChanged();
        });
}

} // namespace seabattle
