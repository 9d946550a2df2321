#include "start/friends_page.h"

#include "meeting/join_dialog.h"
#include "meeting/relay_dialogs.h"
#include "meeting/voice_dialog.h"
#include "record/policy.h"
#include "start/player_dialog.h"
#include "text/names.h"
#include "theme/theme.h"
#include "widgets/dialogs.h"

#include <QGridLayout>

namespace seabattle {

FriendsPage::FriendsPage(GameHost& host, Preferences& preferences, QWidget* parent)
    : Page(parent),
      m_host(host),
      m_preferences(preferences),
      m_gamesTitle(plainLabel(this, 19, theme::Role::Ink, true)),
      m_list(scrolling(new QWidget, this)),
      m_noGames(plainLabel(m_list->widget(), 16, theme::Role::Pencil)),
      m_newTitle(plainLabel(this, 19, theme::Role::Ink, true)),
      m_rules(new Button("friendsRules", this)),
      m_options(new Button("relayOptions", this)),
      m_advice(new TurnsAdvice(preferences, this)),
      m_joinTitle(plainLabel(this, 19, theme::Role::Ink, true)) {
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->widget()->setAutoFillBackground(false);
    auto* games = new QVBoxLayout(m_list->widget());
    games->setContentsMargins({});
    games->addWidget(m_noGames);
    games->addStretch(1);
    m_rules->setLink();
    m_options->setLink();
    connect(m_rules, &Button::clicked, this, &FriendsPage::rulesWanted);
    connect(m_options, &Button::clicked, this,
            [this] { new RelayOptions(m_preferences, window()); });
    connect(m_advice, &TurnsAdvice::salvoChosen, this, &FriendsPage::retranslate);

    const auto heading = [](QLabel* title, Button* link) {
        auto* row = new QHBoxLayout;
        row->addWidget(title, 1);
        row->addWidget(link);
        return row;
    };
    auto* grid = new QGridLayout(this);
    grid->addLayout(heading(m_gamesTitle, m_options), 0, 0);
    grid->addWidget(m_list, 1, 0);
    grid->addLayout(heading(m_newTitle, m_rules), 0, 1);
    grid->addLayout(buildNewGame(), 1, 1);
    grid->addWidget(m_joinTitle, 2, 0, 1, 2);
    grid->addLayout(buildJoining(), 3, 0, 1, 2);
    grid->setRowStretch(1, 20);
    grid->setRowStretch(3, 4);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    for (QWidget* widget : std::array<QWidget*, 4>{m_far, m_paste, m_options, m_advice})
        widget->setVisible(isAllowed(Freedom::FarAway));
    grid->setHorizontalSpacing(20);
    setFocusProxy(isAllowed(Freedom::FarAway) ? m_far : m_nearby);
    FriendsPage::retranslate();
}

RowCard* FriendsPage::addWay(const char* name, const char* art, const std::function<void()>& take) {
    auto* card = new RowCard(name, this);
    card->setPicture(artOf(art));
    connect(card, &Card::clicked, this, take);
    return card;
}

QLayout* FriendsPage::buildNewGame() {
    m_far = addWay("inviteFar", "envelope", [this] { withName([this] { inviteFarAway(); }); });
    m_nearby = addWay("inviteNearby", "house", [this] {
        withName([this] {
            const Choices& choices = m_preferences.choices();
            m_host.invite(choices.setup.ruleSet(), choices.ownSeat(), {});
        });
    });
    m_voice =
        addWay("byVoice", "speech", [this] { new VoiceDialog(m_host, m_preferences, window()); });
    auto* column = new QVBoxLayout;
    for (RowCard* card : {m_far, m_nearby, m_voice})
        column->addWidget(card, 1);
    column->insertWidget(1, m_advice);
    return column;
}

QLayout* FriendsPage::buildJoining() {
    m_paste = addWay("joinFar", "globe", [this] { proposeInvitation({}); });
    m_find = addWay("joinNearby", "monitor", [this] {
        withName([this] { new JoinDialog(true, m_host, m_preferences, window()); });
    });
    m_challenge = addWay("friendsChallenge", "sight", [this] { Q_EMIT challengeWanted(); });
    auto* row = new QHBoxLayout;
    for (RowCard* card : {m_paste, m_find, m_challenge})
        row->addWidget(card, 1);
    return row;
}

void FriendsPage::withName(const std::function<void()>& next) {
    if (!m_preferences.choices().ownSeat().name.isEmpty())
        next();
    else
        connect(new PlayerDialog(0, m_preferences, m_host.household(), window()),
                &QDialog::accepted, this, next);
}

void FriendsPage::proposeInvitation(const QString& invitation) {
    withName([this, invitation] {
        (new JoinDialog(false, m_host, m_preferences, window()))->propose(invitation);
    });
}

void FriendsPage::inviteFarAway() {
    const auto relays =
        Attempt<std::vector<Endpoint>>::of([this] { return relaysInUse(m_preferences.choices()); });
    if (!relays.value) {
        Dialogs::complain(window(), tr("Your own relay’s address is wrong. Mend it under Options."),
                          relays.problem);
        return;
    }
    const auto invite = [this, venue = Venue::atRelays(*relays.value)] {
        m_preferences.change([](Choices& choices) { choices.relaysExplained = true; });
        const Choices& choices = m_preferences.choices();
        m_host.invite(choices.setup.ruleSet(), choices.ownSeat(), venue);
    };
    if (m_preferences.choices().relaysExplained)
        invite();
    else
        connect(new RelayNotice(*relays.value, window()), &QDialog::accepted, this, invite);
}

void FriendsPage::openAndAskAgain(const QString& path) {
    auto* request = new QObject(this);
    connect(&m_host, &GameHost::notOpened, request, &QObject::deleteLater);
    connect(&m_host, &GameHost::began, request, [this, request] {
        m_host.disconnect(request);
        request->deleteLater();
        m_host.rematch();
    });
    m_host.resume(path);
}

void FriendsPage::retranslate() {
    m_options->setText(tr("Options…"));
    m_noGames->setText(tr("When you begin a game with a friend, it waits for you here."));
    m_advice->refresh();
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
    m_voice->setWords(tr("Play by voice"), tr("Even by phone. Your friend needs only paper."));
    m_joinTitle->setText(tr("Has a friend invited you?"));
    m_paste->setWords(tr("Paste their link"), tr("From a friend far away."));
    m_find->setWords(tr("Find their game"), tr("In one home or classroom."));
    m_challenge->setWords(tr("Type their code"), tr("Sink the fleet that they played against."));
    showCards();
}

void FriendsPage::showGames(const std::vector<UnfinishedGame>& games) {
    m_games = games;
    std::erase_if(m_games, [](const UnfinishedGame& game) {
        return (!game.seats.linked() && !game.seats.byVoice()) ||

               (game.isOnlyAFriend() && !game.farAway->lasting);
    });
    std::ranges::stable_sort(m_games, {}, [](const UnfinishedGame& game) {
        return std::tuple(!game.callsPlayer(), game.farAway && game.farAway->putAway,
                          game.isOnlyAFriend());
    });
    showCards();
}

void FriendsPage::showCards() {
    // Cards are kept, so that news takes neither the keyboard nor a click away.
    while (m_cards.size() < m_games.size()) {
        auto* card =
            new FriendCard("friendsGame" + QString::number(m_cards.size()), m_list->widget());
        static_cast<QBoxLayout*>(m_list->widget()->layout())->insertWidget(countOf(m_cards), card);
        m_cards.push_back(card);
        connect(card, &Card::clicked, this, [this, card] { m_host.resume(card->path()); });
        connect(card, &FriendCard::rematchWanted, this,
                [this, card] { openAndAskAgain(card->path()); });
    }
    for (int index = 0; index < countOf(m_cards); ++index) {
        m_cards[index]->setVisible(index < countOf(m_games));
        if (index < countOf(m_games))
            m_cards[index]->showGame(m_games[index], m_preferences.choices());
    }
    m_noGames->setVisible(m_games.empty());
}

void FriendsPage::showEvent(QShowEvent* /*event*/) {
    retranslate();
}

void FriendsPage::resizeEvent(QResizeEvent* /*event*/) {
    const int end = 8 + std::max(0, height() - theme::zoomed(520)) / 5;
    layout()->setContentsMargins(sideMargin(), end / 2, sideMargin(), end * 3 / 2);
    for (QBoxLayout* cards : findChildren<QBoxLayout*>())
        cards->setSpacing(end / 4);
}

} // namespace seabattle
