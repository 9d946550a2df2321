#include "widgets/face_row.h"

#include "rules/cell.h"
#include "theme/faces.h"
#include <QGridLayout>

namespace seabattle {

FaceRow::FaceRow(int pixels, QWidget* parent) : QWidget(parent), m_pixels(pixels) {
    const QStringList looks{tr("Spiky hair"), tr("A red bow"), tr("Plaits"),
                            tr("A pirate"),   tr("A granny"),  tr("A grandpa")};
    (new QGridLayout(this))->setContentsMargins({});
    for (int index = 0; index < countOf(peoplesFaces); ++index)
        add(peoplesFaces[index], looks[index], 0, index);
}

void FaceRow::addFaceOf(int island) {
    const QStringList looks{tr("A cat"), tr("A seal"), tr("A parrot"), tr("A ghost"),
                            tr("An octopus")};
    m_pixels = std::min(m_pixels, 36);
    add(islandsFaces[island], looks[island], 1, island);
}

void FaceRow::add(const char* face, const QString& look, int row, int column) {
    auto* button = m_buttons.emplace_back(new Button(face, this, Button::Kind::Choice));
    button->setAccessibleName(look);
    button->setIcon(iconOfFace(face));
    button->setChecked(m_face == face);
    connect(button, &Button::clicked, this, [this, face] { choose(face); });
    static_cast<QGridLayout*>(layout())->addWidget(button, row, column);
    for (Button* each : m_buttons)
        each->setIconSize(QSize(m_pixels, m_pixels) * theme::zoom());
}

void FaceRow::choose(const QString& face) {
    m_face = face;
    for (Button* button : m_buttons)
        button->setChecked(button->objectName() == face);
}

} // namespace seabattle
