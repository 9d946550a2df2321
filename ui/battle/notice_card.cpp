#include "battle/notice_card.h"

#include "theme/figures.h"
#include "theme/page_art.h"
#include "widgets/controls.h"
#include <QHBoxLayout>

namespace seabattle {

namespace {

constexpr int figureSize = 28;

} // namespace

NoticeCard::NoticeCard(QWidget* parent) : QWidget(parent), m_text(plainLabel(this, 13)) {
    m_text->setObjectName("notice");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(figureSize + 8, 8, 6, 8);
    row->addWidget(m_text);
}

void NoticeCard::showNotices(const std::vector<Notice>& notices) {
    QStringList texts;
    for (const Notice& notice : notices) {
        texts << notice.text;
        m_kind = notice.kind;
    }
    m_text->setText(texts.join('\n'));
    setVisible(!notices.empty());
    update();
}

void NoticeCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawHighlight(painter, rect(), theme::withAlpha(theme::highlighter, 130));
    drawFigure(painter, sideView(m_kind, 1, Look::Afloat), {4, 8}, figureSize);
}

} // namespace seabattle
