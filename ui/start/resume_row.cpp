#include "start/resume_row.h"

#include "text/names.h"
#include "theme/theme.h"
#include "widgets/dialogs.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace seabattle {

ResumeRow::ResumeRow(const GameHost& host, QWidget* parent)
    : QWidget(parent),
      m_host(host),
      m_unfold(new Button("otherSaves", this, Button::Kind::Choice)),
      m_games(new QComboBox(this)),
      m_resume(new Button("resume", this)),
      m_discard(new Button("discard", this)) {
    m_unfold->setIcon(QIcon(":/art/arrow.png"));
    m_games->setObjectName("unfinished");
    m_games->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    m_discard->setLink();
    row->addStretch(1);
    row->addWidget(m_games, 4);
    QWidget* before = m_games;
    for (Button* button : {m_discard, m_resume, m_unfold}) {
        row->addWidget(button);
        setTabOrder(std::exchange(before, button), button);
    }
    connect(m_unfold, &Button::toggled, this, &ResumeRow::showChoice);
    connect(m_games, &QComboBox::activated, this, &ResumeRow::showChoice);

    hide();
    connect(m_resume, &Button::clicked, this,
            [this] { Q_EMIT resumeWanted(m_entries[m_games->currentIndex()].path); });
    connect(m_discard, &Button::clicked, this, &ResumeRow::discard);
}

void ResumeRow::reload() {
    m_host.listUnfinished(*this, [this](const std::vector<UnfinishedGame>& games) {
        m_entries = games;
        m_games->clear();
        setVisible(!m_entries.empty());
        retranslate();
        Q_EMIT reloaded();
    });
}

void ResumeRow::retranslate() {
    m_games->setAccessibleName(tr("Unfinished game"));
    m_unfold->setAccessibleName(m_games->accessibleName());
    m_unfold->setToolTip(m_games->accessibleName());
    m_discard->setText(tr("Delete"));
    const int chosen = std::max(0, m_games->currentIndex());
    m_games->clear();
    for (const UnfinishedGame& entry : m_entries)
        m_games->addItem(describe(entry) +
                         (m_entries.size() > 1
                              ? " · " + QLocale().toString(entry.saved, QLocale::ShortFormat)
                              : QString()));
    m_games->setCurrentIndex(chosen);
    showChoice();
}

void ResumeRow::showChoice() {
    const bool unfolded = m_unfold->isChecked();
    m_games->setVisible(unfolded);
    m_discard->setVisible(unfolded);
    const int chosen = m_games->currentIndex();
    //: A button. %1 names a game and its players.
    const QString named = tr("Continue: %1");
    m_resume->setPlainText(unfolded || chosen < 0 ? tr("Continue")
                                                  : named.arg(fontMetrics().elidedText(
                                                        describe(m_entries[chosen]), Qt::ElideRight,
                                                        theme::zoomed(520))));
}

QString ResumeRow::describe(const UnfinishedGame& game) const {
    if (!game.rules)
        return tr("A game that cannot be read");
    return Names::ofGame(game.rules->rules, game.rules->name) + " · " +
           Names::ofPlayer(game.seats, 0) + " – " + Names::ofPlayer(game.seats, 1);
}

void ResumeRow::discard() {
    const QString path = m_entries[m_games->currentIndex()].path;
    Dialogs::confirm(this, tr("Delete this unfinished game forever?"), tr("Delete"), [this, path] {
        GameHost::discard(path, *this, [this](const QString& problem) {
            if (!problem.isEmpty())
                Dialogs::complain(this, tr("The game could not be deleted."), problem);
            reload();
        });
    });
}

} // namespace seabattle
