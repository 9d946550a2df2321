#include "widgets/speech_card.h"

#include <QPainter>

namespace seabattle {

SpeechCard::SpeechCard(const char* buttonName, Picture::Draw face, QWidget* parent)
    : QWidget(parent),
      m_face(std::move(face)),
      m_title(new Caption("speechTitle", this, 18, true, Qt::AlignLeft)),
      m_text(new Caption("speech", this, 17, false, Qt::AlignLeft)),
      m_button(new Button(buttonName, this)) {
    theme::sizeText(*m_button, 15);
    m_button->setRepeatable();
}

void SpeechCard::say(const QString& title, const QString& text, const QString& answer) {
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    m_text->setText(text, theme::Role::Text);
    m_text->setVisible(!text.isEmpty());
    m_button->setText(answer);
    m_button->setVisible(!answer.isEmpty());
    arrange();
}

int SpeechCard::faceSide() const {
    return std::min({height() - 12, width() / 5, theme::zoomed(84)});
}

void SpeechCard::arrange() {
    QRect room = rect().adjusted(faceSide() + 12, 6, -10, -6);
    if (!m_button->isHidden()) {
        const int high = theme::zoomed(height() > theme::zoomed(170) ? 40 : 32);
        m_button->setGeometry(room.left(), room.bottom() - high - 2,
                              std::min(m_button->sizeHint().width() + 30, room.width()), high);
        room.setBottom(m_button->y() - 2);
    }
    if (!m_title->isHidden()) {
        m_title->setGeometry(room.left(), room.top(), room.width(),
                             m_text->isHidden()
                                 ? room.height()
                                 : std::min(theme::zoomed(48), room.height() * 3 / 10));
        room.setTop(m_title->geometry().bottom() + 1);
    }
    m_text->setGeometry(room);
    update();
}

void SpeechCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::ink, 2));
    painter.setBrush(theme::wash);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 12, 12);
    m_face(painter, QRect(8, std::min(10, (height() - faceSide()) / 2), faceSide(), faceSide()));
}

} // namespace seabattle
