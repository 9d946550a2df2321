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
                &UnfinishedRow::reload);
    });
    hide();
}

void UnfinishedRow::reload() {
    m_host.listUnfinished(*this, [this](const std::vector<UnfinishedGame>& games) {
        m_games = games;
        retranslate();
        setVisible(!games.empty());
        Q_EMIT reloaded();
    });
}

void UnfinishedRow::retranslate() {
    for (int index = 0; index < countOf(m_cards); ++index) {
        m_cards[index]->setVisible(index < countOf(m_games));
        if (index < countOf(m_games))
            m_cards[index]->showGame(m_games[index]);
    }
    //: Opens the list of unfinished games. %1 is their number. Keep it short.
    m_all->setText(tr("All unfinished (%1)").arg(m_games.size()));
}

} // namespace seabattle
