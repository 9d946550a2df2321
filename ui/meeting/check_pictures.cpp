#include "meeting/check_pictures.h"

#include "widgets/controls.h"
#include "widgets/picture.h"
#include <QGridLayout>

namespace seabattle {

QStringList picturesFor(const QString& checkNumber) {
    constexpr std::array pictures{"ghost-ship", "cup",   "envelope",    "flame",
                                  "globe",      "house", "calendar",    "medal-gold",
                                  "monitor",    "burst", "splash",      "sight",
                                  "speech",     "shell", "pirate-glad", "granny-glad"};
    QStringList chosen;
    for (quint64 number = QString(checkNumber).remove(' ').toULongLong(); chosen.size() < 4;
         number /= pictures.size())
        chosen << pictures[number % pictures.size()];
    return chosen;
}

QWidget* checkPictures(const QString& checkNumber, QWidget* parent) {
    auto* whole = new QWidget(parent);
    auto* grid = new QGridLayout(whole);
    const QStringList names = picturesFor(checkNumber);
    for (int index = 0; index < names.size(); ++index) {
        auto* picture = new Picture({76, 76}, artOf(names[index]), whole);
        picture->setFixedSize(picture->sizeHint());
        grid->addWidget(picture, 0, index);
    }
    // For a screen reader, and for a friend whose older program shows only the number.
    QLabel* digits = plainLabel(whole, 12, theme::Role::Pencil);
    digits->setObjectName("checkNumber");
    digits->setText(checkNumber);
    digits->setAlignment(Qt::AlignCenter);
    grid->addWidget(digits, 1, 0, 1, static_cast<int>(names.size()));
    return whole;
}

} // namespace seabattle
