#include "meeting/link_bar.h"

#include "text/link_text.h"
#include "theme/art.h"
#include "widgets/dialogs.h"

#include <QApplication>
#include <QMenuBar>

namespace seabattle {

LinkBar::LinkBar(GameHost& host, Preferences& preferences, QMenuBar& menu)
    : QWidget(&menu),
      m_host(host),
      m_preferences(preferences),
      m_menu(menu),
      m_prompts(new LinkPrompts(host, *window())),
      m_state(new Caption("linkState", this, 15, true, Qt::AlignRight)),
      m_more(new Button("linkDetails", this)),
      m_end(new Button("endWithFriend", this)),
      m_chat(new Button("chat", this)),
      m_bubble(new ChatBubble(window())) {
    m_chat->setIcon(iconOfArt("speech"));
    giveKey(*m_chat, Qt::SHIFT | Qt::Key_F11);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 1, 4, 1);
    row->addWidget(m_state, 1);
    for (Button* button : {m_more, m_end, m_chat}) {
        button->setQuiet();
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        row->addWidget(button);
    }
    connect(m_more, &Button::clicked, this, &LinkBar::explain);
    connect(m_end, &Button::clicked, this, &LinkBar::askAboutEnding);
    connect(m_chat, &Button::clicked, this, [this] {
        m_bubble->hide();
        m_chatDialog = new ChatDialog(m_host, m_preferences, window());
    });
    // The bubble has room for one line, so any others are still unread.
    connect(m_bubble, &ChatBubble::faded, this, [this] {
        if (m_host.link() != nullptr && unreadIn(*m_host.perspective()) == 1)
            m_host.link()->markChatRead();
    });
    menu.installEventFilter(this);
    hide();
}

void LinkBar::begin() {
    m_prompts->reset();
    m_bubble->hide();
    if (m_chatDialog)
        std::exchange(m_chatDialog, nullptr)->deleteLater();
    m_wasAsked = true;
    m_wasHere = false;
    m_lastHeard = -1;
    const Perspective* game = m_host.perspective();
    setVisible(game != nullptr && game->link);
    if (isHidden())
        return;
    m_lastHeard = game->link->chatRead;
    follow();
}

void LinkBar::follow() {
    if (isHidden())
        return;
    const Perspective& game = *m_host.perspective();
    showState(game);
    showChat(game);
    announcePresence(game);
    // A friend may take long, and the player may be in another window by then.
    if (!std::exchange(m_wasAsked, game.decision.has_value()) && game.decision)
        QApplication::alert(window());
    m_prompts->follow(game);
}

void LinkBar::showState(const Perspective& game) {
    const LinkStatus& link = *game.link;
    const bool waits = link.awaitsMeeting();
    const bool troubled = link.trouble || (link.presence == Presence::Lost && !link.farAway);
    const bool here = link.presence == Presence::Here;
    m_state->setText(LinkText::state(game), here       ? theme::Role::GreenPen
                                            : troubled ? theme::Role::RedPen
                                                       : theme::Role::Text);
    m_more->setText(troubled ? tr("What to try") : tr("Invitation"));
    m_more->setVisible(waits || (troubled && !link.isRefused()));
    //: A button that puts a game away or ends it. Keep it short.
    m_end->setText(tr("End…"));
    m_end->setVisible(link.farAway && !here && !link.isRefused() && (!game.over() || link.lasting));
    const int unread = unreadIn(game);
    //: %1 is the number of unread messages.
    m_chat->setText(unread > 0 ? tr("Chat (%1)").arg(unread) : tr("Chat"));
    m_chat->setVisible(!waits && !link.isRefused());
    arrange();
}

int LinkBar::unreadIn(const Perspective& game) const {
    return static_cast<int>(std::ranges::count_if(game.link->chat, [&](const ChatLine& line) {
        return line.id > game.link->chatRead && !game.seats.isPerson(line.player) &&
               ChatDialog::isShown(line, m_preferences.choices());
    }));
}

void LinkBar::showChat(const Perspective& game) {
    if (m_chatDialog)
        m_chatDialog->showLines();
    QStringList heard;
    for (const ChatLine& line : game.link->chat) {
        if (game.seats.isPerson(line.player) || line.id <= m_lastHeard)
            continue;
        m_lastHeard = line.id;
        if (ChatDialog::isShown(line, m_preferences.choices()))
            heard << LinkText::of(line, game.seats);
    }
    if (heard.isEmpty())
        return;
    m_voice.say(heard.join(' '));
    if (!m_chatDialog || !m_chatDialog->isVisible())
        m_bubble->say(faceOf(game.seats, opponentOf(game.seats.left())), heard.back(),
                      m_menu.geometry().bottomRight() + QPoint(-4, 4));
}

void LinkBar::announcePresence(const Perspective& game) {
    const bool here = game.link->presence == Presence::Here;
    if (std::exchange(m_wasHere, here) == here)
        return;
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    const QString came = tr("%1 is here.");
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    const QString went = tr("%1 is not here now.");
    m_voice.say(
        (here ? came : went).arg(Names::asSubject(game.seats, opponentOf(game.seats.left()))));
}

void LinkBar::askAboutEnding() {
    const auto onThisGame =
        [this, asked = m_host.commands()](const std::function<void(GameHost&)>& command) {
            return [this, asked, command] {
                if (m_host.commands() == asked)
                    command(m_host);
            };
        };
    if (m_host.perspective()->over()) {
        Dialogs::confirm(
            window(),
            tr("Take this friend off your list? To play again, you will need a new link."),
            tr("Take off the list"), onThisGame(&GameHost::abandon));
        return;
    }
    Dialogs::ask(
        window(),
        tr("Is your friend not coming back? Put the game away, and no moves are collected until you open it again. Or end it forever: nobody wins here, but your friend would see that you gave up."),
        {{"putAway", tr("Put it away"), onThisGame(&GameHost::putAway)},
         {"abandon", tr("End the game"), onThisGame(&GameHost::abandon)}});
}

void LinkBar::explain() {
    const Perspective& game = *m_host.perspective();
    if (game.link->awaitsMeeting())
        m_prompts->showWaiting(game);
    else
        Dialogs::complain(window(), LinkText::state(game),
                          game.link->trouble.value_or(Trouble()).advice());
}

void LinkBar::arrange() {
    const int left = m_menu.actionGeometry(m_menu.actions().back()).right() + 8;
    setGeometry(left, 0, m_menu.width() - left, m_menu.height());
}

bool LinkBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The menus' titles are translated after this event, and their widths decide the room here.
    if (event->type() == QEvent::LanguageChange)
        m_voice.forget();
    if (event->type() == QEvent::Resize || event->type() == QEvent::LanguageChange)
        QMetaObject::invokeMethod(this, &LinkBar::follow, Qt::QueuedConnection);
    return false;
}

} // namespace seabattle
