#include "widgets/game_dialog.h"

#include "widgets/finger_scrolling.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QTimer>

namespace seabattle {

GameDialog::GameDialog(const QString& title, QWidget* parent)
    : QDialog(parent),
      m_column(new QVBoxLayout),
      m_left(new QHBoxLayout),
      m_right(new QHBoxLayout) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QHBoxLayout;
    buttons->addLayout(m_left);
    buttons->addStretch(1);
    buttons->addLayout(m_right);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(16, 14, 16, 12);
    whole->addLayout(m_column, 1);
    whole->addLayout(buttons);
}

Button* GameDialog::addCommand(const char* name, const QString& text,
                               const std::function<void()>& command, Button::Kind kind) {
    Button* button = commandButton(name, text, this, command, kind);
    (kind == Button::Kind::Primary ? m_right : m_left)->addWidget(button);
    return button;
}

void GameDialog::addCopying(const char* name, const QString& text, const QString& contents,
                            Button::Kind kind) {
    Button* button =
        addCommand(name, text, [contents] { QApplication::clipboard()->setText(contents); }, kind);
    connect(button, &Button::clicked, button, [button, text] {
        button->setMinimumWidth(button->width());
        button->setText(tr("Copied"));
        QTimer::singleShot(1500, button, [button, text] { button->setText(text); });
    });
}

void GameDialog::addFold(const std::function<void()>& unfold) {
    Button* button = addCommand("details", tr("Details"), unfold);
    connect(button, &Button::clicked, this, [this, button] {
        button->hide();
        resize(width(), std::max(height(),
                                 std::min(theme::zoomed(540), parentWidget()->window()->height())));
    });
}

QLabel* GameDialog::addText(const QString& text, int pixels, theme::Role colour, bool bold) {
    QLabel* label = plainLabel(this, pixels, colour, bold);
    label->setText(text);
    m_column->addWidget(label);
    return label;
}

QLabel* GameDialog::addHeading(const Picture::Draw& draw, const QString& text, theme::Role colour) {
    QLabel* label = plainLabel(this, 21, colour, true);
    label->setText(text);
    auto* picture = new Picture({64, 64}, draw, this);
    picture->setFixedSize(picture->sizeHint());
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(picture);
    row->addWidget(label, 1);
    m_column->addLayout(row);
    return label;
}

void GameDialog::openAt(QSize wanted, const QString& closeText) {
    m_right->addWidget(commandButton("close", closeText.isEmpty() ? tr("Close") : closeText, this,
                                     [this] { reject(); }));
    for (QAbstractItemView* list : findChildren<QAbstractItemView*>())
        scrollByFinger(*list);
    resize((wanted * std::max(1.0, theme::zoom())).boundedTo(parentWidget()->window()->size()));
    open();
}

} // namespace seabattle
