#include "battle/coach_bar.h"

#include "text/coach_text.h"
#include <QBoxLayout>
#include <QShortcut>

namespace seabattle {

CoachBar::CoachBar(Rules rules, QWidget* parent)
    : QWidget(parent),
      m_rules(std::move(rules)),
      m_opener(new Button("helpMe", parent, Button::Kind::Choice)),
      m_status(plainLabel(this, 12, theme::Role::Pencil)) {
    m_opener->setQuiet();
    connect(m_opener, &Button::toggled, this, &CoachBar::setVisible);
    m_status->setObjectName("coachStatus");
    m_hint = addButton("hint", Qt::Key_F5, false);
    m_odds = addButton("odds", Qt::Key_F6, true);
    m_empty = addButton("empty", Qt::Key_F7, true);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (Button* button : {m_hint, m_odds, m_empty})
        row->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(m_status);
}

Button* CoachBar::addButton(const char* name, Qt::Key key, bool toggles) {
    auto* button = new Button(name, this);
    button->setQuiet();
    button->setCheckable(toggles);
    button->setToolTip(QKeySequence(key).toString(QKeySequence::NativeText));
    // The key works while the bar is closed, too.
    connect(new QShortcut(key, m_opener), &QShortcut::activated, this, [this, button] {
        m_opener->setChecked(true);
        button->click();
    });
    connect(button, &Button::clicked, this, [this, toggles] {
        m_hintWanted = m_hintWanted || !toggles;
        Q_EMIT used();
        work();
        Q_EMIT changed();
    });
    return button;
}

void CoachBar::offer(bool offered) {
    m_opener->setText(tr("Help me"));
    m_opener->setVisible(offered);
    setVisible(offered && m_opener->isChecked());
}

void CoachBar::follow(const Events& seen, int shots, const Labels& labels, bool assisted) {
    m_labels = labels;
    m_assisted = assisted;
    m_hint->setText(tr("Hint"));
    //: Each cell's chance of a hit.
    m_odds->setText(tr("Chances"));
    m_empty->setText(tr("Empty cells"));
    m_hint->setEnabled(shots > 0);
    if (seen != m_seen || shots != m_shots) {
        if (std::exchange(m_seen, seen) != seen) {
            m_findings = {};
            m_worker.cancel();
        }
        m_shots = shots;
        m_findings.hint.reset();
        m_hintWanted = false;
    }
    work();
}

void CoachBar::work() {
    const bool needsOdds = (m_odds->isChecked() || m_empty->isChecked()) && !m_findings.odds;
    if (!m_worker.busy() && !m_findings.impossible &&
        (needsOdds || (m_hintWanted && !m_findings.hint))) {
        m_worker.run(
            [rules = m_rules, seen = m_seen, known = m_findings.odds,
             shots = m_hintWanted ? m_shots : 0](const std::stop_token& stop) {
                Findings found{known ? known : oddsOf(rules, seen, OddsEffort::Usual, stop)};
                found.impossible = !found.odds;
                if (shots > 0 && found.odds)
                    found.hint = hintFor(rules, seen, shots, *found.odds);
                return found;
            },
            [this](const Findings& found) {
                m_findings = found;
                work();
                Q_EMIT changed();
                // In a salvo, the cursor would hide one of the green frames.
                if (found.hint && found.hint->weapon)
                    Q_EMIT weaponHinted(*found.hint->weapon, found.hint->cells);
                else if (found.hint && found.hint->cells.size() == 1)
                    Q_EMIT hinted(found.hint->cells.front());
            });
    }
    showStatus();
}

void CoachBar::showStatus() {
    QStringList status;
    if (m_worker.busy())
        status << tr("Working out the chances…");
    else if (m_findings.impossible)
        status << tr("These answers cannot all be true, so there is no hint.");
    else if (m_odds->isChecked() && m_findings.odds)
        status << CoachText::kindOf(*m_findings.odds);
    status << (m_assisted ? tr("You had help, so this game earns no medal.")
                          : tr("A game with help earns no medal."));
    m_status->setText(status.join('\n'));
}

void CoachBar::draw(BoardPicture& picture, const DeducedBoard& deduced) const {
    if (m_findings.odds && m_odds->isChecked())
        addOdds(picture, deduced, *m_findings.odds);
    if (m_findings.odds && m_empty->isChecked())
        addProvedEmpty(picture, deduced, *m_findings.odds);
    if (m_findings.hint) {
        picture.marks[Mark::Choice] = CellSet(m_findings.hint->cells);
        picture.lit |= m_findings.hint->lit;
        picture.slants = m_findings.hint->lines;
    }
}

QString CoachBar::advice() const {
    return m_findings.hint ? CoachText::of(*m_findings.hint, *m_findings.odds, m_labels)
                           : QString();
}

} // namespace seabattle
