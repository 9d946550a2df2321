#include "screens/game_screen.h"

#include "engine/paper_answers.h"
#include "paper/sheet_entry.h"
#include "session/drawer.h"
#include "text/names.h"
#include "text/narrator.h"

namespace seabattle {

GameScreen::GameScreen(std::unique_ptr<Session> session, Preferences& preferences, QWidget* parent,
                       QString layoutFolder)
    : QStackedWidget(parent),
      m_session(session.release()),
      m_preferences(preferences),
      m_layoutFolder(std::move(layoutFolder)),
      m_battle(new BattleScreen(*m_session, preferences, this)),
      m_curtain(new CurtainScreen(this)),
      m_bothLooking(m_session->onPaper(0) && m_session->onPaper(1)) {
    m_session->setParent(this);
    addWidget(m_curtain);
    addWidget(m_battle);

    connect(m_session, &Session::changed, this, [this] {
        closePlacing();
        showPage();
    });
    connect(&preferences, &Preferences::changed, this, &GameScreen::showPage);
    connect(m_curtain, &CurtainScreen::lifted, this, [this] {
        m_admitted = playerNeedingPrivacy();
        m_bothLooking = !m_admitted;
        showPage();
    });
    const auto peek = [this](std::optional<int> player) {
        m_peeking = player;
        showPage();
    };
    connect(m_curtain, &CurtainScreen::declined, this, [peek] { peek({}); });
    connect(m_battle, &BattleScreen::peekWanted, this, peek);
    connect(m_battle, &BattleScreen::redrawWanted, this, &GameScreen::openRedraw);
    connect(m_battle, &BattleScreen::inspectionWanted, this, &GameScreen::openInspection);
    connect(m_battle, &BattleScreen::reviewWanted, this, &GameScreen::openReview);
    connect(m_battle, &BattleScreen::challengeWanted, this, &GameScreen::challengeWanted);
    connect(m_battle, &BattleScreen::rematchWanted, this, &GameScreen::rematchWanted);
    connect(m_battle, &BattleScreen::newGameWanted, this, &GameScreen::newGameWanted);
    connect(m_battle, &BattleScreen::rulesWanted, this, &GameScreen::rulesWanted);
    showPage();
}

std::optional<int> GameScreen::playerNeedingPrivacy() const {
    const auto decision = m_session->personsDecision();
    if (!m_session->hotSeat() || !decision || m_session->onPaper(decision->player))
        return {};
    return decision->must == Must::Fire ? m_peeking : decision->player;
}

void GameScreen::showPage() {
    m_session->setPause(m_preferences.pause());
    if (m_review != nullptr)
        return;
    const auto needed = playerNeedingPrivacy();
    if (m_session->hotSeat() && !m_session->over() &&
        (needed ? needed != m_admitted : !m_bothLooking)) {
        drawCurtain(needed);
        return;
    }
    const auto decision = m_session->personsDecision();
    if (decision && decision->must == Must::Place && m_placing == nullptr)
        openPlacing(decision->player);
    if (m_placing == nullptr)
        m_battle->showView(needed ? m_session->privateView(*needed) : m_session->view());
    turnTo(m_placing != nullptr ? static_cast<QWidget*>(m_placing) : m_battle);
}

void GameScreen::turnTo(QWidget* page) {
    setFocusProxy(page);
    if (currentWidget() != page) {
        setCurrentWidget(page);
        page->setFocus();
    }
}

void GameScreen::drawCurtain(std::optional<int> player) {
    m_admitted.reset();
    const PlayerView view = m_session->view();
    m_battle->showView(view);
    turnTo(m_curtain);
    if (!player) {
        m_curtain->askForBoth();
        return;
    }
    QString reason;
    switch (view.pending->must) {
    case Must::Place: reason = tr("It is time to place the fleet."); break;
    case Must::Answer:
    case Must::Fire: reason = tr("The fleet is about to be shown."); break;
    case Must::DiscloseShip:
        reason = tr("Hitting a mine means disclosing one of your decks.");
        break;
    case Must::DiscloseMine:
        reason = tr("Hitting a minesweeper means disclosing one of your mines.");
        break;
    case Must::Relocate: reason = tr("The ship that was hit may now stay or flee."); break;
    }
    const Labels labels = m_preferences.labelsFor(view.rules);
    m_curtain->askFor(Names::ofPlayer(m_session->seats(), *player), reason,
                      m_peeking ? QString()
                                : Narrator(view, m_session->seats(), labels).lastAccount(),
                      m_peeking.has_value());
}

void GameScreen::openPlacing(int player) {
    const auto headline = [this, player] {
        return m_session->hotSeat()
                   ? tr("%1, place your fleet.").arg(Names::ofPlayer(m_session->seats(), player))
                   : tr("Place your fleet.");
    };
    PlacingScreen::Task task{.rules = m_session->rules(),
                             .draft = m_session->draft(),
                             .headline = headline,
                             .title = m_session->title()};
    // Two people with one name, or none, must not see each other's layouts.
    const QString name = m_session->seats()[player].name.simplified();
    const bool second = m_session->hotSeat() && player == 1 &&
                        fileNameFor(name) == fileNameFor(m_session->seats()[0].name);
    if (!m_layoutFolder.isEmpty())
        task.favourites.emplace(m_layoutFolder, second ? name + " 2" : name);
    m_placing = new PlacingScreen(task, m_preferences, this);
    connect(m_placing, &PlacingScreen::draftChanged, m_session, &Session::setDraft);
    connect(m_placing, &PlacingScreen::finished, m_session, &Session::place);
    addWidget(m_placing);
}

void GameScreen::openRedraw() {
    const Decision decision = m_session->personsDecision().value();
    const PlayerView view = m_session->privateView(decision.player);
    const Chart chart(view.rules, view.eventsOn(decision.player));
    Rules rest = view.rules;
    rest.ships = {decision.count};
    BoardPicture shots = pictureOf(view, decision.player, chart, false);
    shots.figures.front().look = Look::Faint;
    openAside(
        {rest, {emptyLayout(rest)}, [] { return tr("Draw your ship in its new place."); }, shots});
    connect(m_placing, &PlacingScreen::finished, this, [this, decision](const Fleet& fleet) {
        m_session->play({decision.player, MoveKind::Relocate, fleet.ships.front()});
    });
}

void GameScreen::openInspection(int player) {
    const PlayerView view = m_session->view();
    openAside(sheetEntry(view, player, [this, player] {
        return m_session->hotSeat() ? tr("%1, copy in your fleet from the sheet.")
                                          .arg(Names::ofPlayer(m_session->seats(), player))
                                    : tr("Copy in the fleet from the sheet.");
    }));
    connect(m_placing, &PlacingScreen::finished, this, [this, view, player](const Fleet& fleet) {
        m_session->inspect(player,
                           numberedAsAnswered(Evidence(view.rules, view.eventsOn(player)), fleet));
    });
}

void GameScreen::openAside(PlacingScreen::Task task) {
    m_placing = new PlacingScreen(std::move(task), m_preferences, this);
    connect(m_placing, &PlacingScreen::cancelled, this, [this] {
        closePlacing();
        showPage();
    });
    addWidget(m_placing);
    showPage();
}

void GameScreen::openReview() {
    if (m_review != nullptr)
        return;
    m_session->markAssisted();
    closePlacing();
    // Whoever comes back from the review may not be who was behind the curtain.
    m_admitted.reset();
    m_peeking.reset();
    m_battle->showView(m_session->view());
    m_review = new ReviewScreen(*m_session, m_preferences, this);
    connect(m_review, &ReviewScreen::closeWanted, this, &GameScreen::closeReview);
    connect(m_review, &ReviewScreen::retryWanted, this, [this](int turn) {
        if (const auto record = m_session->practiceFrom(turn))
            Q_EMIT practiceWanted(*record);
    });
    addWidget(m_review);
    turnTo(m_review);
}

void GameScreen::closeReview() {
    ReviewScreen* closing = std::exchange(m_review, nullptr);
    showPage();
    removeWidget(closing);
    closing->deleteLater();
}

void GameScreen::closePlacing() {
    if (PlacingScreen* closing = std::exchange(m_placing, nullptr)) {
        turnTo(m_curtain);
        removeWidget(closing);
        closing->deleteLater();
    }
}

} // namespace seabattle
