#include "meeting/chat_bubble.h"

#include "widgets/controls.h"

#include <QHBoxLayout>

namespace seabattle {

namespace {

constexpr int bubbleFace = 44;

} // namespace

ChatBubble::ChatBubble(QWidget* window)
    : QWidget(window), m_words(plainLabel(this, 16, theme::Role::Ink, true)) {
    m_words->setObjectName("said");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QHBoxLayout(this))->addWidget(m_words);
    m_shown.setSingleShot(true);
    connect(&m_shown, &QTimer::timeout, this, [this] {
        if (isVisible() && isActiveWindow())
            Q_EMIT faded();
        hide();
    });
    hide();
}

void ChatBubble::say(const QString& face, const QString& words, QPoint corner) {
    using theme::zoomed;
    m_face = face;
    theme::sizeText(*m_words, words.size() < 60 ? 16 : 13, true);
    m_words->setText(words);
    layout()->setContentsMargins(zoomed(bubbleFace) + 14, 8, 10, 8);
    const int wide = zoomed(272);
    const int high = std::clamp(heightForWidth(wide), zoomed(bubbleFace) + 16, zoomed(220));
    setGeometry(corner.x() - wide, corner.y(), wide, high);
    show();
    raise();
    update();
    m_shown.start(5000 + 60 * static_cast<int>(words.size()));
}

void ChatBubble::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::ink, 2));
    painter.setBrush(theme::wash);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 12, 12);
    const int side = theme::zoomed(bubbleFace);
    drawFace(painter, m_face, Mood::Glad, QRectF(8, 8, side, side));
}

} // namespace seabattle
