#include "widgets/row_card.h"

#include "theme/theme.h"

#include <QPainter>

namespace seabattle {

RowCard::RowCard(const QString& name, QWidget* parent) : Card(name, 2, parent) {
    setCheckable(false);
}

void RowCard::setPicture(Picture::Draw picture) {
    m_picture = std::move(picture);
    update();
}

void RowCard::setWords(const QString& title, const QString& about) {
    setText(QString(title).replace('&', "&&"));
    setAccessibleDescription(about);
    update();
}

void RowCard::standInList(int height) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(height);
}

int RowCard::pictureSide() const {
    if (isSquare())
        return std::min(width(), height()) - 14;
    return std::min({height() - 12, width() / 4, theme::zoomed(76)});
}

QSize RowCard::roomForWords() const {
    if (isSquare())
        return {QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}; // None are drawn, so none are cut.
    return {width() - pictureSide() * 5 / 4 - 18, height() - 6};
}

void RowCard::draw(QPainter& painter) const {
    const int side = pictureSide();
    if (isSquare()) {
        m_picture(painter, QRect((width() - side) / 2, (height() - side) / 2, side, side));
        return;
    }
    if (m_picture)
        m_picture(painter, QRect(6 + side / 8, (height() - side) / 2, side, side));
    drawWords(painter, {10 + side * 5 / 4, (height() - heightOfWords()) / 2}, Qt::AlignLeft);
}

} // namespace seabattle
