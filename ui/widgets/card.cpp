#include "widgets/card.h"

#include "theme/theme.h"
#include "widgets/fitting.h"

#include <QKeyEvent>
#include <QPainter>

namespace seabattle {

Card::Card(const QString& name, int lines, QWidget* parent)
    : QAbstractButton(parent), m_lines(lines) {
    setObjectName(name);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

Card::Lettering Card::lettering() const {
    const bool narrow = window()->width() < theme::zoomed(1200) || height() < theme::zoomed(70);
    const QSize room = roomForWords();
    Lettering letters{theme::textFont(narrow ? 16 : 19, true), theme::textFont(narrow ? 13 : 15)};
    letters.nameHeight = QFontMetrics(letters.name).height() + 2;
    letters.aboutHeight = std::min(m_lines * QFontMetrics(letters.about).lineSpacing() + 4,
                                   room.height() - letters.nameHeight);
    const bool nameFits =
        shrinkToFit(letters.name, title(), {room.width(), letters.nameHeight}, 11);
    letters.fits = (accessibleDescription().isEmpty() ||
                    shrinkToFit(letters.about, accessibleDescription(),
                                {room.width(), letters.aboutHeight}, 10)) &&
                   nameFits;
    // Cards that stand in a row to choose from keep their names on one line.
    if (accessibleDescription().isEmpty())
        letters.aboutHeight = 0;
    else if (!isCheckable())
        letters.aboutHeight =
            std::min(letters.aboutHeight,
                     QFontMetrics(letters.about)
                             .boundingRect({{}, room}, Qt::TextWordWrap, accessibleDescription())
                             .height() +
                         4);
    return letters;
}

int Card::heightOfWords() const {
    const Lettering letters = lettering();
    return letters.nameHeight + letters.aboutHeight;
}

void Card::drawWords(QPainter& painter, QPoint corner, Qt::Alignment alignment) const {
    const Lettering letters = lettering();
    const QRect name(corner, QSize(roomForWords().width(), letters.nameHeight));
    painter.setFont(letters.name);
    painter.setPen(theme::ink);
    painter.drawText(name, alignment.toInt() | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title(), Qt::ElideRight, name.width()));
    painter.setFont(letters.about);
    painter.setPen(theme::pencil);
    painter.drawText(QRect(name.bottomLeft(), QSize(name.width(), letters.aboutHeight)),
                     alignment.toInt() | Qt::TextWordWrap, accessibleDescription());
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool lit = isChecked() || m_lit;
    painter.setPen(QPen(lit || underMouse() ? theme::ink : theme::ruling, lit ? 3 : 2));
    painter.setBrush(lit ? theme::wash : theme::card);
    if (!m_flat || underMouse())
        painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 12, 12);
    draw(painter);
}

void Card::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // Its first click has been taken, perhaps by a page that this card has replaced.
}

void Card::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace seabattle
