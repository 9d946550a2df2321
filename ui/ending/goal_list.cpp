#include "ending/goal_list.h"

#include "text/voyage_text.h"
#include "theme/page_art.h"
#include "theme/theme.h"
#include <QPainter>

namespace seabattle {

GoalList::GoalList(QWidget* parent) : QWidget(parent) {
    setObjectName("goals");
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    for (Caption*& terms : m_terms)
        terms = new Caption("goal", this, 17, false, Qt::AlignLeft);
}

void GoalList::showGoals(const Goals& goals, Mission::Kind kind, Stars earned) {
    m_earned = earned;
    QStringList told;
    for (int star = 0; star < countOf(goals); ++star) {
        const QString terms = VoyageText::of(goals[star], kind);
        m_terms[star]->setText(terms, theme::Role::Text);
        //: %1 is what a star is given for.
        told << (earned[star] ? tr("Star won: %1").arg(terms) : terms);
    }
    if (const QString name = told.join('\n'); name != accessibleName())
        setAccessibleName(name);
    update();
}

QSize GoalList::sizeHint() const {
    return QSize(200, 132) * theme::zoom();
}

void GoalList::resizeEvent(QResizeEvent* /*event*/) {
    const int row = height() / 3;
    const int left = std::min(row, width() / 6);
    for (int star = 0; star < countOf(m_terms); ++star)
        m_terms[star]->setGeometry(left, star * row, width() - left, row);
}

void GoalList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int star = 0; star < countOf(m_terms); ++star) {
        const QRectF terms = m_terms[star]->geometry();
        drawStar(painter, {terms.left() / 2, terms.center().y()}, 0.42 * terms.left(), 0,
                 m_earned[star]);
    }
}

} // namespace seabattle
