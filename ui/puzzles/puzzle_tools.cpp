#include "puzzles/puzzle_tools.h"

#include "theme/figures.h"
#include "theme/marks.h"
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QShortcut>

namespace seabattle {

namespace {

QIcon iconOfPen(Pen pen) {
    constexpr int side = 64;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    if (pen == Pen::Ship)
        drawFigure(painter, sideView(PieceKind::Ship, 1, Look::Afloat), {}, side);
    else
        painter.drawPixmap(0, 0, markSprite(painter, Mark::Water, side));
    painter.end();
    return picture;
}

} // namespace

PuzzleTools::PuzzleTools(QWidget* parent)
    : QWidget(parent),
      m_ship(new Button("penShip", this, Button::Kind::Choice)),
      m_water(new Button("penWater", this, Button::Kind::Choice)),
      m_undo(addButton("undo", Tool::Undo)),
      m_more(new Button("morePuzzle", this)),
      m_back(addButton("back", Tool::Back)),
      m_hint(addButton("hint", Tool::Hint, Button::Kind::Primary)) {
    m_undo->setRepeatable();
    giveKey(*m_undo, QKeySequence::Undo);
    giveKey(*m_undo, Qt::Key_Backspace);
    giveKey(*m_hint, Qt::Key_F5);
    giveKey(*m_back, Qt::Key_Escape);
    m_ship->setChecked(true);
    connect(m_ship, &Button::clicked, this, [this] { choosePen(false); });
    connect(m_water, &Button::clicked, this, [this] { choosePen(true); });
    connect(new QShortcut(Qt::Key_F6, this), &QShortcut::activated, this,
            [this] { choosePen(pen() == Pen::Ship); });

    addRare("redo", Tool::Redo, {Qt::CTRL | Qt::Key_Y, Qt::SHIFT | Qt::Key_Backspace});
    addRare("markPoint", Tool::Mark, {Qt::Key_F8});
    addRare("toMark", Tool::ToMark, {Qt::SHIFT | Qt::Key_F8});
    addRare("fillRow", Tool::FillRow, {Qt::CTRL | Qt::Key_Right});
    addRare("fillColumn", Tool::FillColumn, {Qt::CTRL | Qt::Key_Down});
    addRare("restart", Tool::Restart, {Qt::Key_F7});
    addRare("clock", Tool::Clock, {});
    addRare("copyPuzzle", Tool::CopyCode, {QKeySequence::Copy});
    connect(m_more, &Button::clicked, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_more->actions());
        menu->popup(m_more->mapToGlobal(m_more->rect().bottomLeft()));
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    int index = 0;
    for (Button* button : {m_ship, m_water, m_undo, m_more, m_back, m_hint}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        theme::sizeText(*button, button == m_hint ? 20 : 17);
        grid->addWidget(button, index / 2, index % 2);
        ++index;
    }
}

Button* PuzzleTools::addButton(const char* name, Tool tool, Button::Kind kind) {
    auto* button = new Button(name, this, kind);
    connect(button, &Button::clicked, this, [this, tool] { Q_EMIT used(tool); });
    return button;
}

void PuzzleTools::addRare(const char* name, Tool tool, const QList<QKeySequence>& keys) {
    auto* action = m_rare[tool] = new QAction(this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    m_more->addAction(action);
    connect(action, &QAction::triggered, this, [this, tool] { Q_EMIT used(tool); });
}

void PuzzleTools::choosePen(bool water) {
    m_ship->setChecked(!water);
    m_water->setChecked(water);
    Q_EMIT penChanged();
}

void PuzzleTools::showState(const Working& working, bool solved, bool clockShown) {
    for (const auto& [button, pen] : {std::pair{m_ship, Pen::Ship}, {m_water, Pen::Water}}) {
        button->setText(' ' + (pen == Pen::Ship ? tr("Ship") : tr("Water")));
        button->setIcon(iconOfPen(pen));
        button->setIconSize(QSize(26, 26) * theme::zoom());
        button->setToolTip("F6");
    }
    m_undo->setText(tr("Undo"));
    m_more->setText(tr("More…"));
    m_back->setText(tr("Back"));
    m_hint->setText(tr("Hint"));
    for (Button* button : {m_ship, m_water, m_hint})
        button->setEnabled(!solved);
    m_undo->setEnabled(!solved && working.done > 0);
    const auto show = [&](Tool tool, const QString& text, bool usable) {
        m_rare[tool]->setText(text);
        m_rare[tool]->setEnabled(usable);
    };
    show(Tool::Redo, tr("Redo"), !solved && working.done < countOf(working.strokes));
    show(Tool::Mark, tr("Mark this point before a guess"), !solved);
    show(Tool::ToMark, tr("Go back to my mark"), !solved && working.mark);
    show(Tool::FillRow, tr("Fill the rest of this row with water"), !solved);
    show(Tool::FillColumn, tr("Fill the rest of this column with water"), !solved);
    show(Tool::Restart, tr("Start again"), m_undo->isEnabled());
    show(Tool::Clock, clockShown ? tr("Hide the clock") : tr("Show the clock"), true);
    show(Tool::CopyCode, tr("Copy this puzzle’s code"), true);
}

} // namespace seabattle
