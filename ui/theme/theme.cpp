#include "theme/theme.h"

#include <QApplication>
#include <QPalette>

namespace seabattle::theme {
namespace {

constexpr auto styleSheet = R"(
QPushButton {
    color: @ink; background: white; border: 2px solid @ink; border-radius: 8px;
    padding: 6px 14px; outline: none;
}
QPushButton:hover { background: #eef2fc; }
QPushButton:checked { background: @wash; }
QPushButton:pressed { background: @ruling; }
QPushButton[primary="true"] { color: white; background: @ink; font-weight: bold; }
QPushButton[primary="true"]:hover { background: #2f52b8; }
QPushButton[choice="true"]:!checked { border-color: @ruling; }
QPushButton[compact="true"] { padding: 4px 5px; }
QPushButton:disabled, QPushButton[primary="true"]:disabled {
    color: #80848c; background: #f1f0ea; border-color: #cfd0d2;
}
QPushButton:focus, QPushButton[choice="true"]:focus, QLineEdit:focus { border-color: @red; }
QLineEdit {
    color: @ink; background: white; border: 2px solid @ink; border-radius: 8px; padding: 5px 8px;
}
QLineEdit:disabled { color: #80848c; background: #f1f0ea; border-color: #cfd0d2; }
QTableWidget QScrollBar:vertical { background: transparent; width: 10px; }
QTableWidget QScrollBar::handle:vertical { background: @ruling; border-radius: 5px; min-height: 30px; }
QTableWidget QScrollBar::add-line, QTableWidget QScrollBar::sub-line { height: 0; }
QTableWidget QScrollBar::add-page, QTableWidget QScrollBar::sub-page { background: none; }
QListWidget { border: 2px solid @ruling; border-radius: 8px; outline: none; }
QListWidget:focus { border-color: @red; }
QListWidget::item { padding: 4px; }
QListWidget::item:selected { color: @ink; background: @wash; }
QMenuBar { background: #efeee8; }
QMenuBar::item { padding: 5px 11px; background: transparent; }
QMenuBar::item:selected { background: @wash; }
)";

} // namespace

QFont font(int pixels, bool bold) {
    QFont face;
    face.setFamilies({"Noto Sans", "Noto Sans Armenian", "DejaVu Sans"});
    face.setPixelSize(std::max(pixels, 1));
    face.setBold(bold);
    return face;
}

void apply(QApplication& application) {
    constexpr QColor wash{0xff, 0xec, 0x9e};
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0xef, 0xee, 0xe8), paper);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, QColor(0x22, 0x26, 0x33));
        palette.setColor(QPalette::Disabled, role, faintPencil);
    }
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::PlaceholderText, pencil);
    palette.setColor(QPalette::Highlight, wash);
    palette.setColor(QPalette::HighlightedText, ink);
    QApplication::setPalette(palette);
    QApplication::setFont(font(15));
    application.setStyleSheet(QString(styleSheet)
                                  .replace("@ink", ink.name())
                                  .replace("@red", redPen.name())
                                  .replace("@ruling", ruling.name())
                                  .replace("@wash", wash.name()));
}

} // namespace seabattle::theme
