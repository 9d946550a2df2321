#include "theme/theme.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPalette>
#include <QPixmapCache>
#include <QStyleHints>
#include <QToolTip>

namespace seabattle::theme {
namespace {

/// A line edit has no colour here, for Qt would then halve that of its placeholder.
constexpr auto styleSheet = R"(
QPushButton {
    color: @ink; background: @card; border: 2px solid @ink; border-radius: 8px;
    padding: 6px 14px; outline: none;
}
QPushButton:hover { background: @chrome; }
QPushButton:checked { background: @wash; }
QPushButton:pressed { background: @ruling; }
QPushButton[primary="true"] { color: @card; background: @ink; }
QPushButton[primary="true"]:hover { background: @text; }
QPushButton[choice="true"] { padding: 6px 8px; }
QPushButton[choice="true"]:!checked { border-color: @ruling; }
QPushButton[listed="true"] { text-align: left; padding: 5px 8px; }
QPushButton[compact="true"] { padding: 4px 5px; }
QPushButton[choice="true"]:flat { background: transparent; border-color: transparent; }
QPushButton[choice="true"]:flat:hover { border-color: @ruling; }
QPushButton[choice="true"]:flat:checked { background: @wash; border-color: @ink; }
QDialog { background: @page; border: 1px solid @pencil; }
QHeaderView::section { color: @ink; background: @page; border: none; padding: 4px 8px; }
QPushButton:disabled, QPushButton[primary="true"]:disabled, QLineEdit:disabled {
    color: @faintPencil; background: @chrome; border-color: @ruling;
}
QLineEdit { background: @card; border: 2px solid @ink; border-radius: 8px; padding: 5px 8px; }
QComboBox {
    min-height: 1.4em; background: @card; border: 2px solid @ruling; border-radius: 8px;
    padding: 2px 6px; selection-color: @ink; selection-background-color: @wash;
}
QComboBox::drop-down { border: none; width: 20px; }
QComboBox::down-arrow { image: url(:/art/arrow.png); width: 13px; height: 13px; }
QHeaderView, QTableCornerButton::section { background: @page; border: none; }
QCheckBox::indicator:unchecked { background: @card; border: 1px solid @pencil; }
QListView { border: 2px solid @ruling; border-radius: 8px; outline: none; }
QListWidget::item { padding: 4px; }
QListWidget::item:selected { color: @ink; background: @wash; }
seabattle--HighlightTable { background: @page; }
seabattle--HighlightTable QHeaderView::section { padding: 2px 3px; }
QTableView { gridline-color: @ruling; }
QProgressBar { background: @card; border: 2px solid @ruling; border-radius: 6px; text-align: center; }
QProgressBar::chunk { background: @wash; }
QSlider::groove { background: @ruling; height: 6px; border-radius: 3px; }
QSlider::handle { background: @ink; width: 16px; margin: -7px 0; border-radius: 8px; }
QTableView QScrollBar:vertical { background: transparent; width: 10px; }
QTableView QScrollBar::handle:vertical { background: @ruling; border-radius: 5px; min-height: 30px; }
QTableView QScrollBar::add-line, QTableView QScrollBar::sub-line { height: 0; }
QTableView QScrollBar::add-page, QTableView QScrollBar::sub-page { background: none; }
QMenuBar { background: @chrome; }
QMenuBar::item { padding: 5px 11px; background: transparent; }
QMenuBar::item:selected { background: @wash; }
)";

constexpr auto colourProperty = "themeColour";
constexpr auto pixelsProperty = "textPixels";
constexpr int usualPixels = 15;
/// Zooming out makes no text smaller than this.
constexpr int legiblePixels = 11;

/// In the order of Role, with each one's name in the style sheet.
constexpr std::array roles{std::pair{"@page", &Colours::page},
                           std::pair{"@card", &Colours::card},
                           std::pair{"@chrome", &Colours::chrome},
                           std::pair{"@ruling", &Colours::ruling},
                           std::pair{"@margin", &Colours::margin},
                           std::pair{"@ink", &Colours::ink},
                           std::pair{"@text", &Colours::text},
                           std::pair{"@redPen", &Colours::redPen},
                           std::pair{"@greenPen", &Colours::greenPen},
                           std::pair{"@pencil", &Colours::pencil},
                           std::pair{"@faintPencil", &Colours::faintPencil},
                           std::pair{"@highlighter", &Colours::highlighter},
                           std::pair{"@wash", &Colours::wash},
                           std::pair{"@heat", &Colours::heat},
                           std::pair{"@wreck", &Colours::wreck}};

Theme chosen = Theme::ExerciseBook;
bool desktopWasDark = false;
std::optional<bool> desktopWishesDark;
bool desktopWishesContrast = false;
double presentZoom = 1;

void resizeTexts() {
    QApplication::setFont(textFont(usualPixels));
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QVariant pixels = widget->property(pixelsProperty); pixels.isValid())
            widget->setFont(textFont(pixels.toInt(), widget->font().bold()));
    }
}

QPalette themedPalette() {
    QPalette palette(colours.chrome, page);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faintPencil);
    }
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::AlternateBase, page);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::PlaceholderText, pencil);
    palette.setColor(QPalette::Highlight, wash);
    palette.setColor(QPalette::HighlightedText, ink);
    return palette;
}

void restyle() {
    QApplication::setPalette(themedPalette());
    QToolTip::setPalette(themedPalette());
    QString sheet = styleSheet;
    for (const auto& [name, role] : roles)
        sheet.replace(name, (colours.*role).name());
    // Replacing one sheet with another would restyle each widget once for each of its ancestors.
    qApp->setStyleSheet({});
    qApp->setStyleSheet(sheet);
    // A new style brings back the system's own fonts for menus and message boxes.
    QApplication::setFont(textFont(usualPixels));
}

} // namespace

QColor colourOf(Role role) {
    return colours.*roles[static_cast<int>(role)].second;
}

QFont font(int pixels, bool bold) {
    QFont face;
    face.setFamilies({"Noto Sans", "Noto Sans Armenian", "DejaVu Sans"});
    face.setPixelSize(std::max(pixels, 1));
    face.setBold(bold);
    return face;
}

double zoom() {
    return presentZoom;
}

bool setZoom(double wanted) {
    if (std::exchange(presentZoom, wanted) == wanted)
        return false;
    resizeTexts();
    return true;
}

int zoomed(int pixels) {
    return qRound(pixels * presentZoom);
}

QFont textFont(int pixels, bool bold) {
    return font(std::max(zoomed(pixels), std::min(pixels, legiblePixels)), bold);
}

void sizeText(QWidget& widget, int pixels, bool bold) {
    widget.setProperty(pixelsProperty, pixels);
    widget.setFont(textFont(pixels, bold));
}

void apply(QApplication& /*application*/) {
    // Before Qt 6.5, only the palette that the desktop gave tells, and ours is about to replace it.
    const QPalette desktops = QApplication::palette();
    desktopWasDark =
        desktops.window().color().lightness() < desktops.windowText().color().lightness();
    // The copies for Windows and for any Linux carry the typefaces with them.
    for (const QFileInfo& file :
         QDir(QApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
    QApplication::setStyle("Fusion");
    restyle();
}

void setDesktopsWish(std::optional<bool> dark) {
    desktopWishesDark = dark;
}

void setDesktopsWishForContrast(bool high) {
    desktopWishesContrast = high;
}

Theme systemTheme() {
    if (desktopWishesContrast)
        return Theme::HighContrast;
    if (desktopWishesDark)
        return *desktopWishesDark ? Theme::NightChart : Theme::ExerciseBook;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Theme::NightChart : Theme::ExerciseBook;
#endif
    return desktopWasDark ? Theme::NightChart : Theme::ExerciseBook;
}

Theme current() {
    return chosen;
}

void choose(Theme wanted) {
    if (std::exchange(chosen, wanted) == wanted)
        return;
    colours = design().colours;
    QPixmapCache::clear();
    restyle();
    resizeTexts(); // A new style sheet brings back the fonts that widgets had at first.
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QVariant colour = widget->property(colourProperty); colour.isValid())
            colourText(*widget, static_cast<Role>(colour.toInt()));
        widget->update();
    }
}

void drawIn(Theme other, const std::function<void()>& draw) {
    const auto take = [](Theme wanted) {
        chosen = wanted;
        colours = design().colours;
        QPixmapCache::clear();
    };
    const Theme own = chosen;
    take(other);
    draw();
    take(own);
}

void colourText(QWidget& label, Role colour) {
    label.setProperty(colourProperty, static_cast<int>(colour));
    QPalette palette;
    palette.setColor(QPalette::WindowText, colourOf(colour));
    label.setPalette(palette);
}

} // namespace seabattle::theme
