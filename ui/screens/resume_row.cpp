#include "screens/resume_row.h"

#include "dialogs/dialogs.h"
#include "text/names.h"

#include <QComboBox>

#include "session/drawer.h"
#include <QHBoxLayout>

namespace seabattle {

ResumeRow::ResumeRow(const Autosaves& autosaves, QWidget* parent)
    : QWidget(parent),
      m_autosaves(autosaves),
      m_label(plainLabel(this, 15, theme::ink, true)),
      m_games(new QComboBox(this)),
      m_resume(new Button("resume", this, Button::Kind::Primary)),
      m_discard(new Button("discard", this)) {
    m_label->setWordWrap(false);
    m_games->setObjectName("unfinished");
    m_games->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_games->setMinimumHeight(34);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_label);
    row->addWidget(m_games, 1);
    row->addWidget(m_resume);
    row->addWidget(m_discard);
    setFocusProxy(m_resume);
    connect(m_resume, &Button::clicked, this,
            [this] { Q_EMIT resumeWanted(m_entries[m_games->currentIndex()].path); });
    connect(m_discard, &Button::clicked, this, &ResumeRow::discard);
}

void ResumeRow::reload() {
    m_entries = m_autosaves.latest();
    m_games->clear();
    setVisible(!m_entries.empty());
    retranslate();
}

void ResumeRow::retranslate() {
    m_label->setText(tr("Unfinished game"));
    m_games->setAccessibleName(m_label->text());
    m_resume->setText(tr("Continue"));
    m_discard->setText(tr("Discard"));
    const int chosen = std::max(0, m_games->currentIndex());
    m_games->clear();
    for (const Autosaves::Entry& entry : m_entries)
        m_games->addItem(describe(entry) + " · " +
                         QLocale().toString(entry.saved, QLocale::ShortFormat));
    m_games->setCurrentIndex(chosen);
}

QString ResumeRow::describe(const Autosaves::Entry& entry) const {
    if (!entry.record)
        return tr("A game that cannot be read");
    const GameRecord& record = *entry.record;
    return Names::ofGame(record.rules, record.title) + " · " + Names::ofPlayer(record.seats, 0) +
           " – " + Names::ofPlayer(record.seats, 1);
}

void ResumeRow::discard() {
    const QString path = m_entries[m_games->currentIndex()].path;
    Dialogs::confirm(
        this, tr("Discard this unfinished game for good?"), tr("Discard"), [this, path] {
            try {
                const auto claim = Autosaves::claim(path);
                Drawer::remove(path);
            } catch (const Refusal& refusal) {
                Dialogs::complain(this, tr("The game could not be discarded."), refusal.message);
            }
            reload();
        });
}

} // namespace seabattle
