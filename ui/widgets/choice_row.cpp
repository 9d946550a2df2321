#include "widgets/choice_row.h"

#include "widgets/controls.h"

#include <QHBoxLayout>

namespace seabattle {

ChoiceRow::ChoiceRow(const char* name, QWidget* parent) : QWidget(parent) {
    setObjectName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    // In an exclusive group, Tab would reach only the chosen button.
    m_group.setExclusive(false);
    connect(&m_group, &QButtonGroup::idClicked, this, [this](int index) {
        for (QAbstractButton* button : m_group.buttons())
            button->setChecked(m_group.id(button) == index);
        Q_EMIT chosen(index);
    });
}

void ChoiceRow::setChoices(const QStringList& texts, int chosen) {
    for (int i = 0; i < texts.size(); ++i) {
        if (m_group.button(i) == nullptr) {
            auto* added = new Button(qPrintable(objectName() + QString::number(i)), this,
                                     Button::Kind::Choice);
            m_group.addButton(added, i);
            layout()->addWidget(added);
        }
        auto* button = static_cast<Button*>(m_group.button(i));
        button->setFont(font()); // A style sheet stops it from being inherited.
        button->setPlainText(texts[i]);
        button->setChecked(i == chosen);
    }
}

} // namespace seabattle
