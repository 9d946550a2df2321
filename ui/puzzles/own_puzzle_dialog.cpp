#include "puzzles/own_puzzle_dialog.h"

#include "board/puzzle_painter.h"
#include "puzzle/maker.h"
#include "puzzles/puzzle_words.h"
#include "record/puzzle_text.h"
#include "record/refusal.h"
#include <QEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace seabattle {

namespace {

QString typedForm(const Puzzle::Counts& counts) {
    QStringList words;
    for (const std::optional<int>& count : counts)
        words << (count ? QString::number(*count) : "?");
    return words.join(' ');
}

QString typedForm(const std::vector<int>& ships) {
    return typedForm(Puzzle::Counts(ships.begin(), ships.end()));
}

} // namespace

OwnPuzzleDialog::OwnPuzzleDialog(Choices choices, QWidget* parent)
    : GameDialog(tr("Your own puzzle"), parent),
      m_choices(std::move(choices)),
      m_verdict(plainLabel(this, 14)),
      m_room(new QWidget(this)),
      m_board(new BoardWidget(m_room)) {
    auto* form = new QVBoxLayout;
    form->setSpacing(2);
    m_code = addBox(*form, "puzzleCode", tr("A friend’s code"));
    form->addSpacing(8);
    m_rows = addBox(*form, "rowCounts", tr("Or copy the numbers of the rows, from the top"));
    m_columns = addBox(*form, "columnCounts", tr("The numbers of the columns, from the left"));
    m_ships = addBox(*form, "shipLengths", tr("The length of each ship"));
    m_rows->setPlaceholderText("2 0 ? 4 …");
    m_verdict->setObjectName("verdict");
    m_verdict->setAlignment(Qt::AlignTop);
    form->addSpacing(6);
    form->addWidget(m_verdict, 1);
    m_board->setObjectName("ownBoard");
    m_board->setAccessibleName(tr("The pieces that are shown"));
    m_board->setMode(BoardWidget::Mode::Pick);
    setTabOrder(m_ships, m_board);
    m_room->installEventFilter(this);
    auto* row = new QHBoxLayout;
    row->addLayout(form, 1);
    row->addWidget(m_room, 1);
    column().addLayout(row, 1);

    m_play = addCommand(
        "playOwn", tr("Play it"),
        [this] {
            accept();
            Q_EMIT taken(*m_ready);
        },
        Button::Kind::Primary);
    connect(m_code, &QLineEdit::textEdited, this, &OwnPuzzleDialog::readCode);
    for (const QLineEdit* box : {m_rows, m_columns, m_ships})
        connect(box, &QLineEdit::textEdited, this, &OwnPuzzleDialog::check);
    connect(m_board, &BoardWidget::chosen, this, [this](Cell cell) { turnGiven(cell, 1); });
    connect(m_board, &BoardWidget::pencilled, this, [this](Cell cell) { turnGiven(cell, -1); });
    check();
    m_code->setFocus();
    openAt({900, 520});
}

QLineEdit* OwnPuzzleDialog::addBox(QLayout& form, const char* name, const QString& label) {
    QLabel* words = plainLabel(this, 14, theme::Role::Ink, true);
    words->setText(label);
    auto* box = new QLineEdit(this);
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setMaxLength(3000);
    form.addWidget(words);
    form.addWidget(box);
    return box;
}

void OwnPuzzleDialog::readCode() {
    const auto read = Attempt<Puzzle>::of([this] { return PuzzleText::readCode(m_code->text()); });
    if (!read.value) {
        m_solver.cancel();
        say(m_code->text().isEmpty() ? QString() : read.problem, false);
        return;
    }
    m_rows->setText(typedForm(read.value->rows));
    m_columns->setText(typedForm(read.value->columns));
    m_ships->setText(typedForm(read.value->ships));
    m_given = read.value->given;
    check();
}

Puzzle OwnPuzzleDialog::typed() const {
    Puzzle puzzle{{},
                  PuzzleText::readCounts(m_rows->text()),
                  PuzzleText::readCounts(m_columns->text()),
                  m_given};
    for (const std::optional<int>& length : PuzzleText::readCounts(m_ships->text()))
        puzzle.ships.push_back(length.value_or(0));
    if (puzzle.ships.empty())
        puzzle.ships = puzzleFleet(countOf(puzzle.rows));
    std::ranges::sort(puzzle.ships, std::greater());
    // While a number is being retyped, the pieces beyond the edge are only out of sight.
    std::erase_if(puzzle.given,
                  [&](const auto& given) { return !puzzle.board().onBoard(given.first); });
    return PuzzleText::checked(puzzle);
}

void OwnPuzzleDialog::check() {
    m_solver.cancel();
    const auto read = Attempt<Puzzle>::of([this] { return typed(); });
    m_board->setVisible(read.value.has_value());
    if (!read.value) {
        say(m_rows->text().isEmpty() || m_columns->text().isEmpty() ? QString() : read.problem,
            false);
        return;
    }
    const Puzzle puzzle = *read.value;
    m_ships->setPlaceholderText(typedForm(puzzleFleet(countOf(puzzle.rows))));
    showPuzzle(puzzle, {});
    say(tr("Let me think…"), false);
    m_solver.run(
        [puzzle](const std::stop_token& stop) { return solve(puzzle, stop); },
        [this, puzzle](const PuzzleVerdict& verdict) {
            const QString fault =
                PuzzleWords::faultOf(verdict, puzzle, m_choices.labelsFor(puzzle.board()));
            m_ready = {.working = {puzzle}, .difficulty = verdict.difficulty(), .own = true};
            m_ready->solved = m_ready->working.isSolved();
            say(fault.isEmpty()
                    ? tr("This puzzle has just one answer.")
                    : fault + '\n' +
                          tr("Click a cell again and again to give it the piece that is printed there."),
                fault.isEmpty());
            showPuzzle(puzzle, verdict.clash            ? verdict.clash->lit
                               : verdict.solutions == 2 ? (verdict.found[0] | verdict.found[1]) -
                                                              (verdict.found[0] & verdict.found[1])
                                                        : CellSet());
        });
}

void OwnPuzzleDialog::say(const QString& verdict, bool good) {
    m_verdict->setText(verdict);
    theme::colourText(*m_verdict, good ? theme::Role::GreenPen : theme::Role::RedPen);
    m_play->setEnabled(good);
    m_announcer.say(verdict);
}

void OwnPuzzleDialog::showPuzzle(const Puzzle& puzzle, const CellSet& lit) {
    BoardPicture picture{
        .lit = lit, .given = puzzle.given, .counts = pictureOf(puzzle, puzzle.givenCells()).counts};
    m_board->setGrid(puzzle.board(), m_choices.labelsFor(puzzle.board()), false);
    m_board->setPicture(std::move(picture));
    placeBoard();
}

void OwnPuzzleDialog::placeBoard() {
    const BoardGeometry& grid = m_board->grid();
    const int cell = std::clamp(std::min((m_room->width() - 12) / (grid.width + 2),
                                         (m_room->height() - 12) / (grid.height + 2)),
                                6, 56);
    m_board->placeGrid(m_room->rect().center() - QPoint(grid.width, grid.height) * cell / 2, cell);
}

void OwnPuzzleDialog::turnGiven(Cell cell, int step) {
    constexpr int states = static_cast<int>(Given::Right) + 2;
    const int state =
        ((m_given.contains(cell) ? static_cast<int>(m_given[cell]) + 1 : 0) + step + states) %
        states;
    m_given.erase(cell);
    if (state > 0)
        m_given[cell] = static_cast<Given>(state - 1);
    check();
}

bool OwnPuzzleDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_room && event->type() == QEvent::Resize)
        placeBoard();
    return GameDialog::eventFilter(watched, event);
}

} // namespace seabattle
