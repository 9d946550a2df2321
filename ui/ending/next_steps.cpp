#include "ending/next_steps.h"

#include "text/names.h"
#include "theme/faces.h"

#include <QVBoxLayout>

namespace seabattle {

namespace {

std::optional<Level> levelBeside(Level level, int step) {
    const auto index = std::ranges::find(levelsByStrength, level) - levelsByStrength.begin() + step;
    return index >= 0 && index < countOf(levelsByStrength) ? std::optional(levelsByStrength[index])
                                                           : std::nullopt;
}

} // namespace

NextSteps::NextSteps(QWidget* parent)
    : QWidget(parent),
      m_again(new Button("rematch", this, Button::Kind::Primary)),
      m_other(new Button("otherOpponent", this)) {
    theme::sizeText(*m_again, 21);
    m_other->setQuiet();
    theme::sizeText(*m_other, 14);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 4);
    column->addWidget(m_again);
    column->addWidget(m_other);
    setFocusProxy(m_again);
    hide();
    connect(m_again, &Button::clicked, this, &NextSteps::rematchWanted);
    connect(m_other, &Button::clicked, this, [this] { Q_EMIT opponentWanted(*m_level); });
}

void NextSteps::showGame(const Perspective& game) {
    if (isHidden())
        m_again->ignoreKeysBriefly();
    setVisible(game.over() && !game.errand);
    if (isHidden())
        return;
    const auto you = game.seats.you();
    const bool won = game.view.outcome->victor() == you;
    m_level = game.terms().help && !game.view.outcome->drawn
                  ? levelBeside(*game.seats.level(opponentOf(*you)), won ? 1 : -1)
                  : std::nullopt;
    const bool offered = game.link && game.link->rematch == RematchOffer::Offered;
    //: On a button, once the player has asked a friend to play again.
    m_again->setText(offered ? tr("Asked…") : tr("Play again"));
    m_again->setVisible(game.mayRematch());
    m_other->setVisible(m_level.has_value());
    if (m_level) {
        //: A button. %1 is an opponent, such as Captain.
        m_other->setText(
            (won ? tr("Harder: %1")
                 : /*: A button. %1 is an opponent, such as Captain. */ tr("Easier: %1"))
                .arg(Names::of(*m_level)));
        m_other->setIcon(iconOfFace(faceOf(*m_level)));
        m_other->setIconSize(QSize(32, 28) * theme::zoom());
    }
}

} // namespace seabattle
