#include "guide/guide_dialog.h"

#include "guide/key_table.h"
#include "guide/legend.h"
#include "guide/tactics.h"
#include "theme/theme.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QScrollArea>

namespace seabattle {

GuideDialog::GuideDialog(Topic first, Choices choices, QWidget* parent)
    : GameDialog(tr("How to play"), parent),
      m_choices(std::move(choices)),
      m_pages(new QStackedWidget(this)),
      m_page(new PageView(this)) {
    auto* topics = new QListWidget(this);
    topics->setObjectName("topics");
    topics->setAccessibleName(windowTitle());
    topics->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (int topic = 0; topic <= static_cast<int>(Topic::Hiding); ++topic)
        topics->addItem(Guide::titleOf(static_cast<Topic>(topic)));
    topics->setFixedWidth(topics->sizeHintForColumn(0) + 28);
    m_pages->addWidget(m_page);
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(topics);
    row->addWidget(m_pages, 1);
    column().addLayout(row, 1);
    connect(topics, &QListWidget::currentRowChanged, this, [this, topics](int index) {
        showTopic(static_cast<Topic>(index));
        topics->setAccessibleDescription(m_pages->currentWidget()->accessibleDescription());
    });
    topics->setCurrentRow(static_cast<int>(first));
    topics->setFocus();
    openAt({1100, 560});
}

void GuideDialog::showTopic(Topic topic) {
    m_runner.cancel();
    delete std::exchange(m_table, nullptr);
    if (topic == Topic::Marks || topic == Topic::Keys) {
        m_table = scrolling(topic == Topic::Marks ? static_cast<QWidget*>(new Legend(this))
                                                  : new KeyTable(this),
                            this);
        m_table->setAccessibleName(Guide::titleOf(topic));
        m_pages->setCurrentIndex(m_pages->addWidget(m_table));
        return;
    }
    m_pages->setCurrentWidget(m_page);
    m_page->showPage(topic, m_choices);
    Tactics::measure(topic, m_runner,
                     [this](const QString& sentence) { m_page->showFigure(sentence); });
}

} // namespace seabattle
