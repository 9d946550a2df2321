#include "ending/errand_panel.h"

#include "text/voyage_text.h"
#include "theme/theme.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QVBoxLayout>

namespace seabattle {

namespace {

bool isFailedMission(const Perspective& game) {
    return game.over() && game.mayRematch() && !passes(*game.errand, game.view);
}

} // namespace

ErrandPanel::ErrandPanel(QWidget* parent)
    : QWidget(parent),
      m_brief(plainLabel(this, 15, theme::Role::Text)),
      m_goals(new GoalList(this)),
      m_progress(plainLabel(this, 16, theme::Role::RedPen, true)),
      m_buttons(new QWidget(parent)),
      m_main(new Button("goOn", m_buttons, Button::Kind::Primary)),
      m_other(new Button("otherWay", m_buttons)) {
    m_progress->setObjectName("progress");
    m_progress->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    for (QWidget* part : std::initializer_list<QWidget*>{m_brief, m_goals, m_progress})
        column->addWidget(part);
    auto* foot = new QVBoxLayout(m_buttons);
    foot->setContentsMargins(0, 0, 0, 4);
    foot->setSpacing(3);
    foot->addWidget(m_main);
    foot->addWidget(m_other);
    theme::sizeText(*m_main, 21);
    m_other->setQuiet();
    theme::sizeText(*m_other, 14);
    hide();
    m_buttons->hide();

    connect(m_main, &Button::clicked, this, [this] {
        if (isFailedMission(m_game))
            Q_EMIT againWanted();
        else
            Q_EMIT leaveWanted();
    });
    connect(m_other, &Button::clicked, this, [this] {
        if (m_game.errand->day.isValid() && m_judgement) {
            QGuiApplication::clipboard()->setText(
                VoyageText::resultOf(*m_game.errand, m_game.view, m_judgement->stars));
            m_other->setText(tr("Copied"));
        } else if (m_game.over() && m_game.mayRematch() && !isFailedMission(m_game)) {
            Q_EMIT againWanted();
        } else {
            Q_EMIT leaveWanted();
        }
    });
}

void ErrandPanel::setLow(bool low) {
    if (std::exchange(m_low, low) != low && m_game.errand)
        showState();
}

void ErrandPanel::showGame(const Perspective& game) {
    if (!game.errand)
        return;
    const bool ends = game.over() && !m_game.over();
    m_game = game;
    if (ends) {
        m_main->ignoreKeysBriefly();
        m_judge.run([errand = *game.errand, view = game.view, level = game.seats.level(1).value()](
                        const std::stop_token& stop) { return judge(errand, view, level, stop); },
                    [this](const Judgement& judgement) {
                        m_judgement = judgement;
                        showState();
                        Q_EMIT judged(tr("%n star(s) out of three.", nullptr,
                                         static_cast<int>(judgement.stars.count())));
                    });
    }
    m_buttons->show();
    showState();
}

QString ErrandPanel::progress() const {
    if (m_judgement && m_judgement->lasts)
        //: %1 and %2 are numbers of shots.
        return tr("Shots this time: %1. On average, in many searches: %2.")
            .arg(m_judgement->moves)
            .arg(*m_judgement->lasts);
    if (!m_game.hunted)
        return passes(*m_game.errand, m_game.view) && m_game.view.outcome->victor() != 0
                   ? tr("You still have a star, so you can sail on.")
                   : QString();
    //: %1 is a number.
    return tr("Moves: %1").arg(movesOf(opponentOf(*m_game.hunted), *m_game.errand, m_game.view));
}

void ErrandPanel::showState() {
    const Mission* mission = m_game.mission();
    const bool over = m_game.over();
    const bool failed = isFailedMission(m_game);
    m_brief->setText(mission != nullptr
                         ? VoyageText::briefOf(*mission)
                         : tr("Everyone hunts the same fleet today. Only your first try counts."));
    m_brief->setVisible(!over && (!m_low || m_game.hunted) && !m_game.practice &&
                        !m_game.rules().firesSalvos());
    // The cards of a salvo need the room until the end.
    m_goals->setVisible(over || !m_game.rules().firesSalvos());
    m_goals->showGoals(m_game.errand->goals,
                       mission != nullptr ? mission->kind : Mission::Kind::Hunt,
                       m_judgement.value_or(Judgement()).stars);
    m_progress->setText(progress());
    m_progress->setVisible(!m_progress->text().isEmpty() && (m_game.hunted || !m_low));
    const QString leave = mission != nullptr ? tr("To the map") : tr("Home");
    m_main->setVisible(over);
    m_buttons->setFocusProxy(m_main);
    if (mission == nullptr) {
        m_main->setText(leave);
        m_other->setText(over ? tr("Copy my result") : leave);
        m_other->setVisible(!over ||
                            (m_judgement && m_game.errand->day.isValid() && !m_game.practice));
    } else {
        m_main->setText(failed ? tr("Try again") : tr("Sail on"));
        m_other->setText(over && !failed ? tr("Try again") : leave);
        m_other->setVisible(over || !m_game.rules().firesSalvos());
    }
}

} // namespace seabattle
