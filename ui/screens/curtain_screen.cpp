#include "screens/curtain_screen.h"

#include <QVBoxLayout>

namespace seabattle {

CurtainScreen::CurtainScreen(QWidget* parent)
    : Page(parent),
      m_news(plainLabel(this, 22, theme::redPen, true)),
      m_headline(plainLabel(this, 34, theme::ink, true)),
      m_reason(plainLabel(this, 20)),
      m_lift(new Button("lift", this, Button::Kind::Primary)),
      m_back(new Button("decline", this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(60, 20, 60, 20);
    column->setSpacing(18);
    column->addStretch(2);
    for (QLabel* label : {m_news, m_headline, m_reason}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addSpacing(14);
    m_lift->setFont(theme::font(19));
    m_lift->setMinimumSize(280, 54);
    column->addWidget(m_lift, 0, Qt::AlignHCenter);
    column->addWidget(m_back, 0, Qt::AlignHCenter);
    column->addStretch(3);
    setFocusProxy(m_lift);
    connect(m_lift, &Button::clicked, this, &CurtainScreen::lifted);
    connect(m_back, &Button::clicked, this, &CurtainScreen::declined);
}

void CurtainScreen::askFor(const QString& name, const QString& reason, const QString& news,
                           bool canGoBack) {
    m_lift->ignoreKeysBriefly();
    m_news->setText(news);
    m_headline->setText(tr("Only %1 may look now.").arg(name));
    m_reason->setText(reason);
    m_lift->setPlainText(tr("I am %1. Show me").arg(name));
    m_back->setText(tr("Back"));
    m_back->setVisible(canGoBack);
}

void CurtainScreen::askForBoth() {
    m_lift->ignoreKeysBriefly();
    m_news->clear();
    m_headline->setText(tr("Both of you may look."));
    m_reason->setText(tr("The fleets are hidden."));
    m_lift->setText(tr("To battle!"));
    m_back->hide();
}

} // namespace seabattle
