#include "start/unfinished_row.h"

#include "start/unfinished_dialog.h"

#include <QHBoxLayout>

namespace seabattle {

UnfinishedRow::UnfinishedRow(GameHost& host, QWidget* parent)
    : QWidget(parent),
      m_host(host),
      m_cards{new UnfinishedCard("resume", this), new UnfinishedCard("resumeEarlier", this)},
      m_all(new Button("allUnfinished", this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (UnfinishedCard* card : m_cards) {
        QSizePolicy policy = card->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        card->setSizePolicy(policy);
        row->addWidget(card, 1);
        connect(card, &Card::clicked, this, [this, card] { m_host.resume(card->path()); });
    }
    m_all->setLink();
    row->addWidget(m_all);
    connect(m_all, &Button::clicked, this, [this] {
        connect(new UnfinishedDialog(m_host, parentWidget()), &QDialog::rejected, this,
                &UnfinishedRow::reloadWanted);
    });
    hide();
}

void UnfinishedRow::showGames(const std::vector<UnfinishedGame>& games) {
    m_games = games;
    std::erase_if(m_games, [](const UnfinishedGame& game) { return game.isOnlyAFriend(); });
    std::ranges::stable_partition(m_games, [](const UnfinishedGame& game) {
        return !game.farAway || !game.farAway->putAway;
    });
    // A friend who waits comes right after the game that was played last.
    if (!m_games.empty())
        std::stable_partition(m_games.begin() + 1, m_games.end(),
                              std::mem_fn(&UnfinishedGame::callsPlayer));
    retranslate();
    setVisible(!m_games.empty());
    Q_EMIT reloaded();
}

void UnfinishedRow::retranslate() {
    for (int index = 0; index < countOf(m_cards); ++index) {
        const bool shown = index < countOf(m_games) &&
                           !(m_games[index].farAway && m_games[index].farAway->putAway);
        m_cards[index]->setVisible(shown);
        if (shown)
            m_cards[index]->showGame(m_games[index]);
    }
    //: Opens the list of unfinished games. %1 is their number. Keep it short.
    m_all->setText(tr("All unfinished (%1)").arg(m_games.size()));
}

} // namespace seabattle
