#include "guide/page_view.h"

#include "theme/theme.h"
#include "widgets/controls.h"
#include "widgets/picture.h"

#include <QGridLayout>
#include <QPainter>
#include <QScrollArea>

namespace seabattle {

PageView::PageView(QWidget* parent)
    : QWidget(parent),
      m_board(new StillBoard(this)),
      m_figure(plainLabel(this, 15, theme::Role::GreenPen, true)) {
    m_figure->setObjectName("measured");
    auto* words = new QWidget(this);
    auto* grid = new QGridLayout(words);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(theme::zoomed(12));
    for (int row = 0; row < countOf(m_points); ++row) {
        m_numbers[row] = new Picture(
            {28, 28},
            [row](QPainter& painter, const QRectF& box) {
                painter.setPen(QPen(theme::ink, 1.5));
                painter.setBrush(theme::wash);
                painter.drawEllipse(box.center(), box.width() / 2 - 1, box.width() / 2 - 1);
                painter.setFont(theme::textFont(15, true));
                painter.drawText(box, Qt::AlignCenter, QString::number(row + 1));
            },
            words);
        m_numbers[row]->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        m_points[row] = plainLabel(words, 18, theme::Role::Text);
        m_points[row]->setObjectName("point" + QString::number(row));
        grid->addWidget(m_numbers[row], row, 0, Qt::AlignTop);
        grid->addWidget(m_points[row], row, 1);
    }
    grid->addWidget(m_figure, countOf(m_points), 0, 1, 2);
    grid->setRowStretch(countOf(m_points) + 1, 1);
    QScrollArea* scroller = scrolling(words, this);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(16);
    row->addWidget(m_board, 4);
    row->addWidget(scroller, 5);
}

void PageView::resizeEvent(QResizeEvent* /*event*/) {
    const bool narrow = width() < theme::zoomed(640);
    for (QLabel* point : m_points)
        theme::sizeText(*point, narrow ? 15 : 18);
    static_cast<QBoxLayout*>(layout())->setStretch(1, narrow ? 9 : 5);
}

void PageView::showPage(Topic topic, const Choices& choices) {
    const GuidePage page = Guide::pageOf(topic, choices);
    m_board->setBoard(page.board, choices.labelsFor(page.board), page.picture);
    for (int row = 0; row < countOf(m_points); ++row) {
        m_points[row]->setText(page.points.value(row));
        m_points[row]->setVisible(row < page.points.size());
        m_numbers[row]->setVisible(row < page.points.size());
    }
    showFigure(page.figure);
    setAccessibleDescription(page.points.join(' '));
}

} // namespace seabattle
