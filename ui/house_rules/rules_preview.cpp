#include "house_rules/rules_preview.h"

#include "text/rules_text.h"
#include "widgets/controls.h"
#include <QVBoxLayout>

namespace seabattle {

RulesPreview::RulesPreview(const Preferences& preferences, QWidget* parent)
    : QWidget(parent),
      m_preferences(preferences),
      m_board(new StillBoard(this)),
      m_sentences(plainLabel(this, 14)) {
    m_board->setObjectName("sample");
    m_sentences->setObjectName("sentences");
    m_sentences->setAlignment(Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_board, 1);
    column->addWidget(scrolling(m_sentences, this), 1);
}

void RulesPreview::showRules(const Rules& rules, bool playable) {
    m_sentences->setText(RulesText::inBrief(rules).join('\n'));
    const Labels labels = m_preferences.labelsFor(rules);
    m_board->setBoard(rules, labels, {});
    m_placer.cancel();
    if (!playable)
        return;
    m_placer.run(
        [rules](const std::stop_token& stop) {
            Random random(1);
            return placeRest(rules, emptyLayout(rules), Style::Uniform, random, stop)
                .value()
                .layout;
        },
        [this, rules, labels](const Layout& layout) {
            m_board->setBoard(rules, labels, pictureOf(rules, layout));
        });
}

void RulesPreview::showProblem(const QString& text) {
    showRules({}, false);
    m_sentences->setText(text);
}

} // namespace seabattle
