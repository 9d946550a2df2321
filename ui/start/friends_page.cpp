#include "start/friends_page.h"

#include "meeting/broker_dialog.h"
#include "meeting/join_dialog.h"
#include "meeting/voice_dialog.h"
#include "start/unfinished_card.h"
#include "text/names.h"
#include "theme/art.h"
#include "theme/theme.h"

#include <QGridLayout>

namespace seabattle {

FriendsPage::FriendsPage(GameHost& host, Preferences& preferences, QWidget* parent)
    : Page(parent),
      m_host(host),
      m_preferences(preferences),
      m_gamesTitle(plainLabel(this, 19, theme::Role::Ink, true)),
      m_list(scrolling(new QWidget, this)),
      m_newTitle(plainLabel(this, 19, theme::Role::Ink, true)),
      m_rules(new Button("friendsRules", this)),
      m_joinTitle(plainLabel(this, 19, theme::Role::Ink, true)) {
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->viewport()->setAutoFillBackground(false);
    m_rules->setLink();
    connect(m_rules, &Button::clicked, this, &FriendsPage::rulesWanted);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_newTitle, 1);
    heading->addWidget(m_rules);
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_gamesTitle, 0, 0);
    grid->addWidget(m_list, 1, 0);
    grid->addLayout(heading, 0, 1);
    grid->addLayout(buildNewGame(), 1, 1);
    grid->addWidget(m_joinTitle, 2, 0, 1, 2);
    grid->addLayout(buildJoining(), 3, 0, 1, 2);
    grid->setRowStretch(1, 13);
    grid->setRowStretch(3, 4);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(20);
    setFocusProxy(m_far);
    FriendsPage::retranslate();
}

RowCard* FriendsPage::addWay(const char* name, const char* art, const std::function<void()>& take) {
    auto* card = new RowCard(name, this);
    card->setPicture([art](QPainter& painter, const QRectF& box) { drawArt(painter, art, box); });
    connect(card, &Card::clicked, this, take);
    return card;
}

QLayout* FriendsPage::buildNewGame() {
    m_far =
        addWay("inviteFar", "globe", [this] { new BrokerDialog(m_host, m_preferences, window()); });
    m_nearby = addWay("inviteNearby", "house", [this] {
        const Choices& choices = m_preferences.choices();
        m_host.invite(choices.setup.ruleSet(), choices.ownSeat(), {});
    });
    m_voice =
        addWay("byVoice", "speech", [this] { new VoiceDialog(m_host, m_preferences, window()); });
    auto* column = new QVBoxLayout;
    for (RowCard* card : {m_far, m_nearby, m_voice})
        column->addWidget(card, 1);
    return column;
}

QLayout* FriendsPage::buildJoining() {
    m_paste = addWay("joinFar", "envelope",
                     [this] { new JoinDialog(false, m_host, m_preferences, window()); });
    m_find = addWay("joinNearby", "monitor",
                    [this] { new JoinDialog(true, m_host, m_preferences, window()); });
    m_challenge = addWay("friendsChallenge", "sight", [this] { Q_EMIT challengeWanted(); });
    auto* row = new QHBoxLayout;
    for (RowCard* card : {m_paste, m_find, m_challenge})
        row->addWidget(card, 1);
    return row;
}

void FriendsPage::retranslate() {
    m_gamesTitle->setText(tr("Your games"));
    m_newTitle->setText(tr("A new game"));
    const RuleSet set = m_preferences.choices().setup.ruleSet();
    m_rules->setPlainText(m_rules->fontMetrics().elidedText(Names::ofGame(set.rules, set.name),
                                                            Qt::ElideMiddle, theme::zoomed(280)) +
                          u'…');
    m_rules->setToolTip(tr("Choose a game"));
    m_far->setWords(tr("Invite someone far away"),
                    tr("Send them a link. You need not play at the same time."));
    m_nearby->setWords(tr("Invite someone nearby"), tr("In one home or classroom."));
    m_voice->setWords(
        tr("Play by voice"),
        tr("Call out your shots, even by phone. Your friend needs only a sheet of paper."));
    m_joinTitle->setText(tr("Has a friend invited you?"));
    m_paste->setWords(tr("Paste their link"), tr("From a friend far away."));
    m_find->setWords(tr("Find their game"), tr("In one home or classroom."));
    m_challenge->setWords(tr("Type their code"), tr("Sink the fleet that they played against."));
    showGames();
}

void FriendsPage::showGames() {
    auto* rows = new QWidget;
    auto* column = new QVBoxLayout(rows);
    column->setContentsMargins({});
    for (const UnfinishedGame& game : m_games) {
        auto* card = new UnfinishedCard("friendsGame" + QString::number(column->count()), rows);
        card->showGame(game);
        card->standInList(theme::zoomed(92));
        connect(card, &Card::clicked, this, [this, card] { m_host.resume(card->path()); });
        column->addWidget(card);
    }
    if (m_games.empty()) {
        QLabel* none = plainLabel(rows, 16, theme::Role::Pencil);
        none->setText(tr("When you begin a game with a friend, it waits for you here."));
        column->addWidget(none);
    }
    column->addStretch(1);
    m_list->setWidget(rows);
    rows->setAutoFillBackground(false);
}

void FriendsPage::showEvent(QShowEvent* /*event*/) {
    retranslate();
    m_host.listUnfinished(*this, [this](const std::vector<UnfinishedGame>& games) {
        m_games = games;
        std::erase_if(m_games, [](const UnfinishedGame& game) {
            return !game.seats.linked() && !game.seats.byVoice();
        });
        showGames();
    });
}

void FriendsPage::resizeEvent(QResizeEvent* /*event*/) {
    const int end = 8 + std::max(0, height() - theme::zoomed(520)) / 5;
    layout()->setContentsMargins(sideMargin(), end / 2, sideMargin(), end * 3 / 2);
    for (QBoxLayout* cards : findChildren<QBoxLayout*>())
        cards->setSpacing(end / 4);
}

} // namespace seabattle
