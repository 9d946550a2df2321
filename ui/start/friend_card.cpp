#include "start/friend_card.h"

#include "meeting/chat_dialog.h"
#include "text/link_text.h"
#include "text/names.h"
#include "theme/faces.h"

namespace seabattle {

FriendCard::FriendCard(const QString& name, QWidget* parent)
    : RowCard(name, parent),
      m_state(new Caption(qPrintable(name + "State"), this, 18, true, Qt::AlignLeft)),
      m_detail(new Caption(qPrintable(name + "Detail"), this, 14, false, Qt::AlignLeft)),
      m_play(new Button(qPrintable(name + "Play"), this, Button::Kind::Primary)),
      m_again(new Button(qPrintable(name + "Again"), this)) {
    standInList(theme::zoomed(100));
    // The whole card is that button.
    for (QWidget* part : std::array<QWidget*, 3>{m_state, m_detail, m_play})
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_play->setFocusPolicy(Qt::NoFocus);
    connect(m_again, &Button::clicked, this, &FriendCard::rematchWanted);
}

QString FriendCard::stateOf(const UnfinishedGame& game) {
    using enum FarAwayGame::Stage;
    const FarAwayGame& now = *game.farAway;
    const int them = opponentOf(game.seats.left());
    const QString name = Names::asSubject(game.seats, them);
    if (now.putAway)
        return tr("Put away");
    if (now.unsent && !now.callsPlayer())
        return tr("Not sent yet");
    switch (now.stage) {
    case Inviting: return tr("Nobody has joined yet");
    case YourMove: return tr("Your move");
    case Waiting:
    case OfferedAgain: return LinkText::sent(name);
    case AskedAgain:
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 wants to play again!").arg(name);
    case Over: break;
    }
    if (!now.winner)
        return tr("Nobody won");
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    return now.winner == them ? tr("%1 wins this time").arg(name) : tr("You won!");
}

QString FriendCard::detailOf(const UnfinishedGame& game, const Choices& choices) {
    using enum FarAwayGame::Stage;
    if (!game.farAway)
        return LinkText::when(game.saved);
    const FarAwayGame& now = *game.farAway;
    const QDateTime time = game.lastMoved();
    if (const auto& line = now.unread; line && ChatDialog::isShown(*line, choices)) {
        const QString words = line->phrase ? LinkText::of(*line->phrase) : line->text;
        const QString beginning = shortened(words, 24);
        return "● " + beginning + (beginning.size() < words.size() ? "… · " : " · ") +
               LinkText::when(time);
    }
    if (now.stage == Over && now.fair)
        return tr("Checked: both played fair");
    return now.callsPlayer() || now.stage == Over ? LinkText::when(time)
                                                  : LinkText::waitingSince(time);
}

void FriendCard::showGame(const UnfinishedGame& game, const Choices& choices) {
    m_path = game.path;
    const int you = game.seats.left();
    QString about = Names::ofGame(game.rules->rules, game.rules->name);
    if (game.farAway && game.farAway->score != std::array{0, 0})
        //: %1 is the number of your wins, and %2 of your friend's.
        about += '\n' + tr("Score %1 : %2")
                            .arg(game.farAway->score[you])
                            .arg(game.farAway->score[opponentOf(you)]);
    setWords(Names::ofPlayer(game.seats, opponentOf(you)), about);
    setPicture(portraitOf(faceOf(game.seats, opponentOf(you)), Mood::Calm));
    setLit(game.callsPlayer());
    const QString nearby = game.mover == you ? tr("Your move") : tr("Waiting for your friend");
    m_state->setText(game.farAway ? stateOf(game) : nearby,
                     game.callsPlayer() ? theme::Role::RedPen : theme::Role::Ink);
    m_detail->setText(detailOf(game, choices), theme::Role::Pencil);
    setAccessibleName(
        QStringList{Names::ofPlayer(game.seats, opponentOf(you)), m_state->text(), m_detail->text()}
            .join(' '));
    if (game.farAway && game.farAway->stage == FarAwayGame::Stage::Over)
        //: A button that opens a game which has ended.
        m_play->setText(tr("Look"));
    else
        //: A button that starts the game.
        m_play->setText(tr("Play"));
    m_play->setVisible(game.callsPlayer());
    m_again->setText(tr("Play again"));
    m_again->setAccessibleDescription(accessibleName());
    m_again->setVisible(game.isOnlyAFriend());
    m_play->setAccessibleDescription(accessibleName());
    arrange();
}

QSize FriendCard::roomForWords() const {
    return RowCard::roomForWords() - QSize(width() * 55 / 100, 0);
}

void FriendCard::arrange() {
    int right = width() - 14;
    for (Button* button : {m_play, m_again}) {
        theme::sizeText(*button, width() < theme::zoomed(700) ? 13 : 17);
        const QSize size = button->sizeHint().expandedTo({width() / 7, height() / 2});
        button->setGeometry(
            {QPoint(width() - 14 - size.width(), (height() - size.height()) / 2), size});
        right = button->isHidden() ? right : button->x() - 4;
    }
    const int left = width() * 44 / 100;
    m_state->setGeometry(left, 8, right - left, height() / 2 - 4);
    m_detail->setGeometry(left, height() / 2 + 4, right - left, height() / 2 - 18);
    update();
}

} // namespace seabattle
