#include "meeting/chat_dialog.h"

#include "record/policy.h"
#include "text/link_text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPlainTextEdit>

namespace seabattle {

ChatDialog::ChatDialog(GameHost& host, Preferences& preferences, QWidget* parent)
    : GameDialog(tr("Chat"), parent),
      m_host(host),
      m_preferences(preferences),
      m_lines(new QPlainTextEdit(this)),
      m_read(host.perspective()->link->chatRead) {
    m_lines->setObjectName("chatLines");
    m_lines->setAccessibleName(windowTitle());
    m_lines->setReadOnly(true);
    m_lines->setTabChangesFocus(true);
    m_lines->setContextMenuPolicy(Qt::NoContextMenu);
    column().addWidget(m_lines, 1);
    auto* phrases = new QGridLayout;
    for (int index = 0; index < countOf(phraseWords); ++index) {
        const auto phrase = static_cast<Phrase>(index);
        phrases->addWidget(commandButton(phraseWords[index], LinkText::of(phrase), this,
                                         [this, phrase] {
                                             say(phrase, {});
                                             accept();
                                         }),
                           index / 3, index % 3);
    }
    column().addLayout(phrases);
    auto* typed = new QLineEdit(this);
    typed->setObjectName("chatText");
    typed->setPlaceholderText(tr("or type a message"));
    typed->setAccessibleName(typed->placeholderText());
    limitLength(*typed, ChatLine::longest);
    column().addWidget(typed);
    auto* mute = new QCheckBox(tr("Hide my friend’s messages"), this);
    mute->setObjectName("muteChat");
    mute->setChecked(preferences.choices().chatMuted);
    column().addWidget(mute, 0, Qt::AlignLeft);
    connect(mute, &QCheckBox::toggled, this, [this, &preferences](bool muted) {
        preferences.change([muted](Choices& choices) { choices.chatMuted = muted; });
        showLines();
    });
    Button* send = addCommand(
        "send", tr("Send"),
        [this, typed] {
            say({}, typed->text());
            typed->clear();
        },
        Button::Kind::Primary);
    for (QWidget* widget : std::array<QWidget*, 2>{typed, send})
        widget->setVisible(isAllowed(Freedom::TypedChat));
    typed->setFocus();
    openAt({620, 450});
    showLines();
}

bool ChatDialog::isShown(const ChatLine& friends, const Choices& choices) {
    return !choices.chatMuted && (friends.phrase || isAllowed(Freedom::TypedChat));
}

void ChatDialog::done(int result) {
    if (LinkCommands* link = m_host.link())
        link->markChatRead();
    GameDialog::done(result);
}

void ChatDialog::say(std::optional<Phrase> phrase, const QString& text) {
    if (LinkCommands* link = m_host.link())
        link->say(phrase, text);
}

void ChatDialog::showLines() {
    const Perspective& game = *m_host.perspective();
    QStringList lines;
    for (const ChatLine& line : game.link->chat) {
        if (game.seats.isPerson(line.player))
            lines << LinkText::of(line, game.seats);
        else if (isShown(line, m_preferences.choices()))
            lines << (line.id > m_read ? "● " : "") + LinkText::of(line, game.seats);
    }
    if (const QString text = lines.join('\n'); text != m_lines->toPlainText()) {
        m_lines->setPlainText(text);
        m_lines->moveCursor(QTextCursor::End);
    }
}

} // namespace seabattle
