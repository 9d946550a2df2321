#include "meeting/join_dialog.h"

#include "meeting/offer_dialog.h"
#include "text/link_text.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>

namespace seabattle {

JoinDialog::JoinDialog(bool nearby, GameHost& host, const Preferences& preferences, QWidget* parent)
    : GameDialog(tr("Join a friend"), parent),
      m_host(host),
      m_preferences(preferences),
      m_typed(new QLineEdit(this)) {
    host.listUnfinished(*this, [this](const std::vector<UnfinishedGame>& games) {
        m_unfinished = games;
        if (m_list != nullptr)
            lookForOwnGames();
    });
    const QString heading = nearby ? tr("Whose game do you want to join?")
                                   : tr("Join with the link that your friend sent.");
    addHeading(artOf(nearby ? "house" : "globe"), heading);
    if (nearby) {
        addList();
        m_list->setAccessibleName(heading);
        m_typed->setPlaceholderText(tr("or type the address from your friend’s screen"));
    } else {
        addText(LinkText::aboutRelays(), 14, theme::Role::Pencil);
        addCommand("paste", tr("Paste"),
                   [this] { m_typed->setText(QApplication::clipboard()->text().simplified()); });
    }
    m_typed->setObjectName("invitation");
    m_typed->setAccessibleName(nearby ? m_typed->placeholderText() : heading);
    column().addWidget(m_typed);
    m_progress = addText({}, 14);
    m_progress->setObjectName("progress");
    column().addStretch(nearby ? 0 : 1);
    //: A button: come into a friend's game.
    addCommand("join", tr("Join"), [this] { joinChosen(); }, Button::Kind::Primary);
    if (nearby)
        showGames();
    (nearby ? static_cast<QWidget*>(m_list) : m_typed)->setFocus();
    openAt({720, nearby ? 440 : 320});
}

void JoinDialog::addList() {
    m_list = new QListWidget(this);
    m_list->setObjectName("nearbyGames");
    m_list->setIconSize(QSize(40, 40) * theme::zoom());
    theme::sizeText(*m_list, 19);
    column().addWidget(m_list, 1);
    setTabOrder(m_list, m_typed);
    m_finders.push_back(new HostFinder);
    m_finders.back()->setParent(this);
    connect(m_finders.back(), &HostFinder::changed, this, &JoinDialog::showGames);
    connect(m_list, &QListWidget::itemClicked, m_typed, &QLineEdit::clear);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &JoinDialog::joinChosen);
}

void JoinDialog::lookForOwnGames() {
    for (const UnfinishedGame& game : m_unfinished) {
        if (!game.joinedBy || game.farAway)
            continue;
        auto* finder = *m_finders.insert(m_finders.begin(), new HostFinder(game.room));
        finder->setParent(this);
        connect(finder, &HostFinder::changed, this, &JoinDialog::showGames);
    }
}

void JoinDialog::showGames() {
    // The choice stays on its game while others come and go.
    const QString chosen = m_list->currentRow() >= 0 ? m_games[m_list->currentRow()].room : "";
    m_games.clear();
    for (const HostFinder* finder : m_finders) {
        for (const NearbyGame& game : finder->games()) {
            if (std::ranges::count(m_games, game.room, &NearbyGame::room) == 0)
                m_games.push_back(game);
        }
    }
    m_list->clear();
    for (NearbyGame& game : m_games) {
        const auto own = std::ranges::find(m_unfinished, game.room, &UnfinishedGame::room);
        const bool goesOn = own != m_unfinished.end() && own->joinedBy;
        const Seating seats = goesOn ? own->seats : Seating({game.host, Seat()});
        QStringList words{Names::ofPlayer(seats, 0)};
        if (const auto& rules = goesOn ? own->rules : game.rules)
            words << Names::ofGame(rules->rules, rules->name);
        if (goesOn) {
            game.invitation.ticket = own->joinedBy->ticket;
            words << tr("your unfinished game");
        } else if (std::ranges::count(m_games, game.host.name,
                                      [](const NearbyGame& any) { return any.host.name; }) > 1) {
            // The host's screen shows its address, which tells namesakes apart.
            words << game.invitation.place.host;
        }
        new QListWidgetItem(iconOfFace(faceOf(seats, 0)), words.join(" · "), m_list);
        if (m_list->count() == 1 || game.room == chosen)
            m_list->setCurrentRow(m_list->count() - 1);
    }
    if (!m_fetcher)
        showProgress(
            m_games.empty()
                ? tr("Looking for games… Your friend must choose “Invite someone nearby”. If no game comes, check that you are in the same network and that no firewall is in the way.")
                : QString(),
            theme::Role::Pencil);
}

void JoinDialog::joinChosen() {
    if (m_typed->text().trimmed().isEmpty()) {
        if (m_list != nullptr && m_list->currentRow() >= 0)
            fetch(m_games[m_list->currentRow()].invitation);
        else
            m_typed->setFocus();
        return;
    }
    const auto typed =
        Attempt<Invitation>::of([this] { return Invitation::read(m_typed->text()); });
    if (typed.value) {
        fetch(*typed.value);
        return;
    }
    delete m_fetcher;
    showProgress(m_list != nullptr || m_typed->text().contains('/')
                     ? typed.problem
                     : tr("That is not an invitation. Copy the whole of your friend’s message."),
                 theme::Role::RedPen);
}

void JoinDialog::fetch(const Invitation& invitation) {
    // People paste yesterday's invitation again, and mean the game that it began.
    for (const UnfinishedGame& game : m_unfinished) {
        if (!invitation.ticket.isEmpty() && game.room == invitation.room()) {
            accept();
            m_host.rejoin(game.path, invitation);
            return;
        }
    }
    delete m_fetcher;
    m_fetcher = new OfferFetcher(invitation);
    m_fetcher->setParent(this);
    // An address names no game until its host answers.
    connect(m_fetcher, &OfferFetcher::taken, this, [this, invitation](const QString& room) {
        if (const auto own = std::ranges::find(m_unfinished, room, &UnfinishedGame::room);
            own != m_unfinished.end()) {
            accept();
            m_host.rejoin(own->path, invitation);
        }
    });
    connect(m_fetcher, &OfferFetcher::troubled, this,
            [this](Trouble trouble) { showProgress(trouble.advice(), theme::Role::RedPen); });
    connect(m_fetcher, &OfferFetcher::offered, this,
            [this](const Invitation& whole, const Offer& offer) {
                if (!isVisible())
                    return;
                accept();
                new OfferDialog(whole, offer, m_host, m_preferences, parentWidget());
            });
    showProgress(tr("Connecting…"), theme::Role::Pencil);
    m_fetcher->start();
}

void JoinDialog::showProgress(const QString& text, theme::Role colour) {
    theme::colourText(*m_progress, colour);
    m_progress->setText(text);
}

} // namespace seabattle
