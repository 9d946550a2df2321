#include "game/curtain_screen.h"

#include "text/names.h"
#include "text/narrator.h"

#include <QVBoxLayout>

namespace seabattle {

CurtainScreen::CurtainScreen(GameCommands& commands, const Preferences& preferences,
                             QWidget* parent)
    : Page(parent),
      m_preferences(preferences),
      m_lift(new Button("lift", this, Button::Kind::Primary)),
      m_how(plainLabel(this, 15, theme::Role::Pencil)),
      m_news(plainLabel(this, 22, theme::Role::RedPen, true)),
      m_headline(plainLabel(this, 34, theme::Role::Ink, true)),
      m_reason(plainLabel(this, 20)),
      m_back(new Button("decline", this)) {
    theme::sizeText(*m_lift, 19);
    m_lift->setMinimumWidth(280);

    giveKey(*m_lift, Qt::Key_F12);
    giveKey(*m_back, Qt::Key_Escape);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(60, 8, 60, 20);
    column->setSpacing(12);
    column->addWidget(m_lift, 0, Qt::AlignHCenter);
    for (QLabel* label : {m_how, m_news, m_headline, m_reason}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->insertStretch(2, 1);
    column->addWidget(m_back, 0, Qt::AlignHCenter);
    column->addStretch(3);
    connect(m_lift, &Button::clicked, this, [&commands] { commands.liftCurtain(); });
    connect(m_back, &Button::clicked, this, [&commands] { commands.hideSecrets(); });
    connect(&preferences, &Preferences::boardLookChanged, this, &CurtainScreen::retranslate);
}

void CurtainScreen::showCurtain(const Perspective& game) {
    m_game = game;
    const bool secret = game.curtain->opensFor.has_value();
    setFocusProxy(secret ? nullptr : m_lift);
    m_lift->setFocusPolicy(secret ? Qt::NoFocus : Qt::TabFocus);
    m_back->setVisible(game.curtain->forPeek);
    retranslate();
    if (isVisible())
        setFocus();
}

QString CurtainScreen::reason() const {
    switch (m_game.view.pending->must) {
    case Must::Place: return tr("It is time to place the fleet.");
    case Must::DiscloseShip:
        return tr("You hit a mine, so you must show one cell of one of your ships.");
    case Must::DiscloseMine:
        return tr("You hit a minesweeper, so you must show one of your mines.");
    case Must::Relocate: return tr("The ship that was hit may now stay or flee.");
    case Must::Fire:
    case Must::Answer: break;
    }
    return tr("The fleet is about to be shown.");
}

void CurtainScreen::retranslate() {
    if (!m_game.curtain)
        return;
    const auto player = m_game.curtain->opensFor;
    const QString name = Names::asSubject(m_game.seats, player.value_or(0));
    const Labels labels = m_preferences.labelsFor(m_game.rules());
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    m_lift->setPlainText(player ? tr("I am %1. Show me").arg(name) : tr("To battle!"));
    m_how->setText(player ? tr("When nobody else is looking, click this button or press F12.")
                          : QString());
    m_news->setText(player && !m_game.curtain->forPeek
                        ? Narrator(m_game.view, m_game.seats, labels).lastAccount()
                        : QString());
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    m_headline->setText(player ? tr("Only %1 may look now.").arg(name)
                               : tr("Both of you may look."));
    m_reason->setText(player ? reason() : tr("The fleets are hidden."));
    //: A button that goes to the page before.
    m_back->setText(tr("Back"));
    setAccessibleName(QStringList{m_headline->text(), m_reason->text(), m_how->text()}.join(' '));
}

} // namespace seabattle
