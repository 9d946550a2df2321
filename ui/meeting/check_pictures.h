#pragma once

#include <QStringList>
#include <QWidget>

namespace seabattle {

/// The names of the four pictures that stand for a check number.
QStringList picturesFor(const QString& checkNumber);
/// Those pictures in a row, over the number in small print.
QWidget* checkPictures(const QString& checkNumber, QWidget* parent);

} // namespace seabattle
