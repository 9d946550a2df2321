#pragma once

class QAbstractButton;

namespace seabattle {

/// For a button that turns the page: the second half of a double click on it, even a slow one,
/// reaches nothing that has taken its place.
void ignoreSecondClickOn(QAbstractButton& button);

} // namespace seabattle
