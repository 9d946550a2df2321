#include "board/nameplate.h"

#include <QPainterPath>

namespace seabattle {

Nameplate::Nameplate(int owner, QWidget* parent)
    : QWidget(parent),
      m_title(new Caption("title", this, 20, true, Qt::AlignLeft)),
      m_ships(new Caption(qPrintable("shipsLeft" + QString::number(owner)), this, 15, false,
                          Qt::AlignLeft)),
      m_remark(new Caption("remark", this, 15, false)) {
    m_remark->hide();
}

void Nameplate::showOwner(const QString& face, Mood mood, const QString& title, theme::Role colour,
                          int shipsLeft, bool lastShip) {
    m_face = face;
    m_mood = mood;
    m_title->setText(title, colour);
    if (lastShip)
        m_ships->setText(tr("Last ship!"), theme::Role::RedPen);
    else
        m_ships->setText(shipsLeft == 0 ? tr("No ships left")
                                        : tr("%n ship(s) left", nullptr, shipsLeft),
                         theme::Role::Pencil);
    arrange();
}

void Nameplate::setRemark(const QString& remark) {
    m_remark->setText(remark, theme::Role::Ink);
    arrange();
}

void Nameplate::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

QRectF Nameplate::faceBox() const {
    const double side = isUpright() ? theme::zoomed(88) : height();
    return isUpright() ? QRectF((width() - side) / 2, theme::zoomed(90), side, side)
                       : QRectF(0, 0, side, side);
}

void Nameplate::arrange() {
    for (Caption* caption : {m_title, m_ships})
        caption->setAlignment(isUpright() ? Qt::AlignCenter : Qt::AlignLeft);
    if (isUpright()) {
        const QRect face = faceBox().toRect();
        m_remark->setGeometry(1, 1, width() - 2, face.top() - 12);
        m_title->setGeometry(0, face.bottom(), width(), theme::zoomed(32));
        m_ships->setGeometry(QRect(m_title->geometry().bottomLeft(), rect().bottomRight()));
        m_ships->setVisible(m_ships->fits());
    } else {
        arrangeInRow();
    }
    // A remark is only for fun, so it gives way where there is no room.
    m_remark->setVisible(!m_remark->text().isEmpty() && m_remark->width() > 70 && m_remark->fits());
    m_drawn.discard();
    update();
}

void Nameplate::arrangeInRow() {
    const bool tall = height() > lowHeight();
    const int left = height() + 2;
    const auto widthOf = [](const Caption* caption, const QFont& font) {
        return QFontMetrics(font).horizontalAdvance(caption->text()) + 16;
    };
    const int wanted = std::max(widthOf(m_title, theme::textFont(20, true)),
                                tall ? widthOf(m_ships, theme::textFont(15)) : 0);
    const int words = std::min(wanted, width() - left);
    const int top = tall ? height() / 6 : 0;
    m_title->setGeometry(left, top, words, lowHeight());
    m_ships->setGeometry(left, top + lowHeight(), words, height() / 3);
    m_ships->setVisible(tall);
    m_remark->setGeometry(left + words + 12, top + 2, width() - left - words - 16,
                          height() - 2 * top - 4);
}

void Nameplate::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_drawn.paint(painter, *this, Qt::transparent, [this](QPainter& artist) { draw(artist); });
}

void Nameplate::draw(QPainter& painter) const {
    drawFace(painter, m_face, m_mood, faceBox());
    if (m_remark->isHidden())
        return;
    const QRectF box = m_remark->geometry();
    QPainterPath bubble;
    bubble.addRoundedRect(box, 10, 10);
    QPainterPath tip;
    const QPointF middle = box.center();
    tip.addPolygon(isUpright() ? QPolygonF({{middle.x() - 6, box.bottom() - 2},
                                            {middle.x() + 2, box.bottom() + 10},
                                            {middle.x() + 6, box.bottom() - 2}})
                               : QPolygonF({{box.left() + 2, middle.y() - 6},
                                            {box.left() - 10, middle.y() + 2},
                                            {box.left() + 2, middle.y() + 6}}));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::ink, 1.5));
    painter.setBrush(theme::card);
    painter.drawPath(bubble | tip);
}

} // namespace seabattle
