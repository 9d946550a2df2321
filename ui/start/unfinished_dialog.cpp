#include "start/unfinished_dialog.h"

#include "record/policy.h"
#include "start/unfinished_card.h"
#include "theme/theme.h"
#include "widgets/dialogs.h"

#include <QGridLayout>

namespace seabattle {

UnfinishedDialog::UnfinishedDialog(GameHost& host, QWidget* parent)
    : GameDialog(tr("Unfinished games"), parent),
      m_host(host),
      m_list(scrolling(new QWidget, this)) {
    m_list->setFocusPolicy(Qt::NoFocus);
    column().addWidget(m_list, 1);
    reload();
    openAt({720, 460});
}

void UnfinishedDialog::reload() {
    m_host.listUnfinished(*this, [this](std::vector<UnfinishedGame> games) {
        std::erase_if(games, [](const UnfinishedGame& game) { return game.isOnlyAFriend(); });
        games.empty() ? reject() : showGames(games);
    });
}

void UnfinishedDialog::showGames(const std::vector<UnfinishedGame>& games) {
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins({});
    for (int row = 0; row < countOf(games); ++row) {
        const QString number = QString::number(row);
        const QString path = games[row].path;
        auto* card = new UnfinishedCard("unfinished" + number, rows);
        card->showGame(games[row]);
        card->standInList(theme::zoomed(68));
        connect(card, &Card::clicked, this, [this, path] {
            accept();
            m_host.resume(path);
        });
        Button* remove = commandButton(qPrintable("discard" + number), tr("Delete"), rows,
                                       [this, path] { discard(path); });
        remove->setLink();
        remove->setVisible(isAllowed(Freedom::Erasing));
        remove->setAccessibleDescription(card->accessibleDescription());
        grid->addWidget(card, row, 0);
        grid->addWidget(remove, row, 1);
    }
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(countOf(games), 1);
    m_list->setWidget(rows);
    rows->findChild<Card*>()->setFocus();
}

void UnfinishedDialog::discard(const QString& path) {
    Dialogs::confirm(this, tr("Delete this unfinished game forever?"), tr("Delete"), [this, path] {
        m_host.remove(path, *this, [this](const QString& problem) {
            if (problem.isEmpty())
                reload();
            else
                Dialogs::complain(this, tr("The game could not be deleted."), problem);
        });
    });
}

} // namespace seabattle
