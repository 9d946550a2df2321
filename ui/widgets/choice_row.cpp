#include "widgets/choice_row.h"

#include <QHBoxLayout>

namespace seabattle {

ChoiceRow::ChoiceRow(const char* name, QWidget* parent) : QWidget(parent) {
    setObjectName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
}

void ChoiceRow::setChoices(const QStringList& texts, int chosen) {
    for (int i = 0; i < texts.size(); ++i) {
        if (std::ssize(m_buttons) == i) {
            Button* added = m_buttons.emplace_back(new Button(
                qPrintable(objectName() + QString::number(i)), this, Button::Kind::Choice));
            layout()->addWidget(added);
            connect(added, &Button::clicked, this, [this, added, i] {
                for (Button* button : m_buttons)
                    button->setChecked(button == added);
                Q_EMIT this->chosen(i);
            });
        }
        Button* button = m_buttons[i];
        theme::sizeText(*button, m_pixels);
        button->setPlainText(texts[i]);
        button->setChecked(i == chosen);
    }
}

} // namespace seabattle
