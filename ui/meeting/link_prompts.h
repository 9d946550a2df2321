#pragma once

#include "meeting/waiting_dialog.h"
#include "session/game_host.h"

#include <QPointer>

namespace seabattle {

/// A question from the other PC, with the asker's face. Closing it says no. No key says yes unless
/// the player has moved to that button, since it may open while they type.
class FriendsQuestion : public GameDialog {
    Q_OBJECT

public:
    FriendsQuestion(const QString& face, const QString& question, const QString& detail,
                    const QString& yes, const QString& checkNumber, QWidget* parent);

    /// Closes it with no answer.
    void withdraw();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// Opens and closes the dialogs that the state of the link calls for.
class LinkPrompts : public QObject {
    Q_OBJECT

public:
    LinkPrompts(GameHost& host, QWidget& window);

    /// Forgets the last game.
    void reset();
    /// The game must have a link.
    void follow(const Perspective& game);
    void showWaiting(const Perspective& game);

private:
    /// Opens the question that is due, unless the player is typing.
    void askWhenFree();
    void askAboutKnock(const Knock& knock);
    void askAboutRematch(const Perspective& game);
    void ask(FriendsQuestion* question, void (LinkCommands::*answer)(bool));

    GameHost& m_host;

    QWidget& m_window;
    LinkStatus m_last;
    QPointer<WaitingDialog> m_waiting;
    QPointer<FriendsQuestion> m_question;
    QTimer m_later;
};

} // namespace seabattle
