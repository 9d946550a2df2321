#pragma once

#include "theme/design.h"

#include <QFont>
#include <functional>
#include <optional>

class QApplication;
class QWidget;

namespace seabattle::theme {

/// The game's typeface at a size in pixels.
QFont font(int pixels, bool bold = false);

/// How much larger than usual text, and the room around it, is drawn now.
double zoom();
/// Resizes the text of every widget. False if the zoom was this already.
bool setZoom(double wanted);
/// A length at the present zoom.
int zoomed(int pixels);
/// The typeface at the present zoom.
QFont textFont(int pixels, bool bold = false);
/// Gives a widget's text a size, which then follows the zoom.
void sizeText(QWidget& widget, int pixels, bool bold = false);

/// Sets the style, palette and font of every widget and dialog.
void apply(QApplication& application);

Theme current();
inline const Design& design() {
    return designs()[static_cast<int>(current())];
}
/// Redraws every widget in another theme.
void choose(Theme wanted);
/// Draws as if another theme were in force, and leaves every widget as it is.
void drawIn(Theme other, const std::function<void()>& draw);

/// Whether the desktop asks for dark windows, where Qt cannot find that out.
void setDesktopsWish(std::optional<bool> dark);
void setDesktopsWishForContrast(bool high);
/// High contrast or the night chart if the desktop asks for them, and otherwise the exercise book.
Theme systemTheme();

/// Gives a label's text a colour of the theme, which then follows a change of theme.
void colourText(QWidget& label, Role colour);

} // namespace seabattle::theme
