#include "battle/battle_bar.h"

#include "text/names.h"

namespace seabattle {

BattleBar::BattleBar(const Perspective& game, BattleInput& input, QWidget* page)
    : m_game(game),
      m_input(input),
      m_actions(new ActionBar(game.terms().help, page)),
      m_weapons(new WeaponBar(game.rules(), page)),
      m_fire(new FireControl(page)) {}

bool BattleBar::needsButton() const {
    return m_game.over() || m_game.peeking || m_game.must(Must::Relocate) ||
           !m_game.failure.isEmpty() || contains(m_game.actions, Action::StopWaiting);
}

void BattleBar::show(const Labels& labels) {
    if (contains(m_game.actions, Action::Inspect) && contains(m_game.actions, Action::InspectOther))
        m_actions->setSheetOwners(
            {Names::ofPlayer(m_game.seats, 0), Names::ofPlayer(m_game.seats, 1)});
    m_actions->offer(m_game.actions);

    m_fire->setVisible(!needsButton() && !m_game.must(Must::Answer) && m_game.hunted != 0);
    m_fire->setLabels(labels);
    const int shooter =
        m_game.must(Must::Fire) ? m_game.decision->player : m_game.seats.you().value_or(0);
    m_weapons->setVisible(m_game.rules().hasWeapons() && !m_fire->isHidden() &&
                          (m_game.must(Must::Fire) || !m_game.decision));
    m_weapons->showStock(m_game.deduced[opponentOf(shooter)].evidence.tally.weaponsLeft,
                         m_input.weapons().weapon(), m_game.must(Must::Fire));
    if (const auto& held = m_input.weapons().held())
        m_fire->expectWeapon(held->weapon);
    else if (m_game.decision && m_game.decision->discloses())
        m_fire->expectDisclosure();
    else if (m_game.must(Must::Fire) && m_game.rules().firesSalvos())
        m_fire->expectSalvo(countOf(m_input.aiming().picks()), m_input.aiming().picksNeeded());
    else if (m_game.must(Must::Fire) && !m_input.aiming().picks().empty())
        m_fire->expectConfirmation(m_input.aiming().picks().front());
    else
        m_fire->expectShot(m_game.must(Must::Fire));
}

void BattleBar::place(QRect whole, QRect right, QWidget* buttons) {
    if (!m_weapons->isHidden())
        right.setLeft(
            std::max(right.right() - theme::zoomed(500), whole.center().x() - theme::zoomed(40)));
    if (buttons != nullptr) {
        const int wide =
            buttons->sizeHint().width() +
            theme::zoomed(buttons->parentWidget()->height() >= theme::zoomed(700) ? 130 : 30);
        buttons->setGeometry({whole.topLeft(), QSize(wide, whole.height())});
        whole.setLeft(buttons->geometry().right() + 12);
        right.setLeft(std::max(right.left(),
                               whole.left() + (m_game.actions.empty() ? 0 : theme::zoomed(190))));
    }
    const bool alone = m_fire->isHidden() && !m_game.must(Must::Answer);
    // For two people, the controls stand under the board that is fired at.
    if (!m_game.seats.you() && m_input.activeBoard() == m_game.seats.left() && !alone &&
        buttons == nullptr) {
        right.moveLeft(whole.left());
        whole.setLeft(right.right() + 8);
    } else if (!alone) {
        whole.setRight(right.left() - 8);
    }
    placeWeapons(right);
    m_fire->setGeometry(right);
    m_actions->setGeometry(whole);
    m_actions->setCentred(alone);
}

void BattleBar::placeWeapons(QRect& room) {
    if (m_weapons->isHidden())
        return;
    m_weapons->setGeometry(room);
    m_weapons->raise();
    if (m_fire->isBlank())
        return;
    m_weapons->resize(m_weapons->leastWidth(), room.height());
    room.setLeft(m_weapons->geometry().right() + 6);
}

} // namespace seabattle
