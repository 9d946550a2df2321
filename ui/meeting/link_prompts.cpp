#include "meeting/link_prompts.h"

#include "meeting/check_pictures.h"
#include "text/link_text.h"
#include "widgets/dialogs.h"

#include <QApplication>
#include <QKeyEvent>

namespace seabattle {

FriendsQuestion::FriendsQuestion(const QString& face, const QString& question,
                                 const QString& detail, const QString& yes,
                                 const QString& checkNumber, QWidget* parent)
    : GameDialog(tr("A friend at another PC"), parent) {
    addHeading(portraitOf(face, Mood::Glad), question)->setObjectName("question");
    addText(detail, 14, theme::Role::Pencil)->setObjectName("detail");
    if (!checkNumber.isEmpty())
        column().addWidget(checkPictures(checkNumber, this), 0, Qt::AlignHCenter);
    column().addStretch(1);
    addCommand("yes", yes, [this] { accept(); }, Button::Kind::Primary);
    setAccessibleDescription(question + ' ' + detail + ' ' + checkNumber);
    setFocusPolicy(Qt::ClickFocus);
    setFocus();
    openAt({600, 200}, tr("Not now"));
}

void FriendsQuestion::withdraw() {
    hide();
    deleteLater();
}

void FriendsQuestion::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        GameDialog::keyPressEvent(event);
}

LinkPrompts::LinkPrompts(GameHost& host, QWidget& window)
    : QObject(&window), m_host(host), m_window(window) {
    m_later.setSingleShot(true);
    connect(&m_later, &QTimer::timeout, this, &LinkPrompts::askWhenFree);
}

void LinkPrompts::reset() {
    m_last = {};
    m_later.stop();
    if (m_waiting)
        m_waiting->reject();
    if (m_question)
        m_question->withdraw();
}

void LinkPrompts::follow(const Perspective& game) {
    const LinkStatus now = *game.link;
    const LinkStatus before = std::exchange(m_last, now);
    const bool waits = now.awaitsMeeting();
    if (m_waiting && (!waits || now.knock || now.invitation != before.invitation))
        std::exchange(m_waiting, nullptr)->reject();
    if (waits && (now.presence != before.presence || now.invitation != before.invitation))
        showWaiting(game);
    if (m_waiting)
        m_waiting->showTrouble(now.trouble);
    if (now.isRefused() && !before.isRefused())
        Dialogs::complain(&m_window, tr("You cannot join this game."), now.trouble->advice());

    const bool asked = now.rematch == RematchOffer::Asked;
    if (now.knock == before.knock && asked == (before.rematch == RematchOffer::Asked))
        return;
    if (m_question)
        std::exchange(m_question, nullptr)->withdraw();
    askWhenFree();
}

void LinkPrompts::askWhenFree() {
    m_later.stop();
    const auto* box = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (!m_last.knock && m_last.rematch != RematchOffer::Asked)
        return;
    if (box != nullptr && box->isVisible() && !box->isReadOnly())
        m_later.start(std::chrono::milliseconds(300));
    else if (m_last.knock)
        askAboutKnock(*m_last.knock);
    else
        askAboutRematch(*m_host.perspective());
}

void LinkPrompts::showWaiting(const Perspective& game) {
    if (!m_waiting || !m_waiting->isVisible())
        m_waiting = new WaitingDialog(game, &m_window);
}

void LinkPrompts::askAboutKnock(const Knock& knock) {
    const Seating seats({Seat(), knock.guest});
    ask(new FriendsQuestion(
            faceOf(seats, 1),
            //: %1 is a player's name, as the subject. In Armenian it has its article.
            tr("%1 wants to join your game.").arg(Names::asSubject(seats, 1)),
            tr("If this is really your friend, their screen shows these four pictures."),
            tr("Let in"), knock.checkNumber, &m_window),
        &LinkCommands::admit);
}

void LinkPrompts::askAboutRematch(const Perspective& game) {
    ask(new FriendsQuestion(
            faceOf(game.seats, opponentOf(game.seats.left())),
            //: %1 is a player's name, as the subject. In Armenian it has its article.
            tr("%1 wants to play again!")
                .arg(Names::asSubject(game.seats, opponentOf(game.seats.left()))),
            Names::ofGame(game.rules(), game.title), tr("Play again"), {}, &m_window),
        &LinkCommands::wishRematch);
}

void LinkPrompts::ask(FriendsQuestion* question, void (LinkCommands::*answer)(bool)) {
    m_question = question;
    QApplication::alert(&m_window);
    connect(question, &QDialog::finished, this, [this, answer](int result) {
        m_question = nullptr;
        if (LinkCommands* link = m_host.link())
            (link->*answer)(result == QDialog::Accepted);
    });
}

} // namespace seabattle
