#include "start/card.h"

#include "theme/theme.h"
#include "widgets/fitting.h"

#include <QKeyEvent>
#include <QPainter>

namespace seabattle {

Card::Card(const QString& name, int lines, int footHeight, QWidget* parent)
    : QAbstractButton(parent), m_lines(lines), m_footHeight(footHeight) {
    setObjectName(name);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

Card::Lettering Card::lettering() const {
    const bool narrow = window()->width() < 1200;
    Lettering letters{theme::font(narrow ? 15 : 19, true), theme::font(narrow ? 12 : 15)};
    letters.nameHeight = QFontMetrics(letters.name).height() + 2;
    letters.aboutHeight =
        m_lines * QFontMetrics(letters.about).lineSpacing() + (m_lines > 1 ? 10 : 2);
    const bool nameFits = shrinkToFit(letters.name, text(), {width() - 12, letters.nameHeight}, 11);
    letters.fits = shrinkToFit(letters.about, accessibleDescription(),
                               {width() - 12, letters.aboutHeight}, 10) &&
                   nameFits;
    return letters;
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(isChecked() || underMouse() ? theme::ink : theme::ruling, isChecked() ? 3 : 2));
    painter.setBrush(isChecked() ? theme::wash : theme::card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 12, 12);

    const Lettering letters = lettering();
    const QRect foot(6, height() - 7 - m_footHeight, width() - 12, m_footHeight);
    const QRect about(6, foot.top() - letters.aboutHeight, foot.width(), letters.aboutHeight);
    const QRect name(6, about.top() - letters.nameHeight, foot.width(), letters.nameHeight);
    drawPicture(painter, {12, 10, width() - 24, name.top() - 13});
    drawFoot(painter, foot);
    constexpr int flags = int{Qt::AlignHCenter} | Qt::TextWordWrap;
    painter.setFont(letters.name);
    painter.setPen(theme::ink);
    painter.drawText(name, flags | Qt::AlignVCenter, text());
    painter.setFont(letters.about);
    painter.setPen(theme::pencil);
    painter.drawText(about, flags, accessibleDescription());
}

void Card::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace seabattle
