#include "paper/sheet_screen.h"

#include "rules/shapes.h"
#include "widgets/dialogs.h"

#include "board/still_board.h"
#include <QBoxLayout>
#include <QKeyEvent>

namespace seabattle {

SheetScreen::SheetScreen(const Perspective& game, int player, const Preferences& preferences,
                         QWidget* parent)
    : BoardPage(parent),
      m_rules(game.rules()),
      m_seats(game.seats),
      m_player(player),
      m_answers(game.view.eventsOn(player)),
      m_preferences(preferences),
      m_sheet(sheetOf(game.finished->inspected[player].value_or(Fleet()))),
      m_title(plainLabel(&margin(), 19, theme::Role::Ink, true)),
      m_how(plainLabel(&margin(), 15, theme::Role::Text)),
      m_brushes(new ChoiceRow("brush", &margin())),
      m_clear(new Button("clear", &margin())),
      m_back(new Button("back", &margin())),
      m_ready(new Button("ready", &margin(), Button::Kind::Primary)) {
    for (const Piece& piece : emptyLayout(m_rules)) {
        if (!contains(m_kinds, piece.kind))
            m_kinds.push_back(piece.kind);
    }

    m_brushes->setTextSize(m_kinds.size() > 2 ? 11 : 15);
    auto* column = new QVBoxLayout(&margin());
    column->setContentsMargins(18, 10, 14, 10);
    column->addWidget(m_title);
    column->addWidget(m_how);
    column->addWidget(m_brushes);
    column->addStretch(1);
    column->addWidget(m_clear);
    auto* row = new QHBoxLayout;
    row->addWidget(m_back);
    row->addWidget(m_ready, 1);
    column->addLayout(row);

    board().setMode(BoardWidget::Mode::Paint);
    connect(&board(), &BoardWidget::chosen, this, [this](Cell cell) { paint({cell}); });
    connect(&board(), &BoardWidget::pencilled, this, [this](Cell cell) { paint({cell}); });
    connect(&board(), &BoardWidget::swept, this, &SheetScreen::paint);
    connect(m_brushes, &ChoiceRow::chosen, this, [this](int index) { m_brush = index; });
    connect(m_clear, &Button::clicked, this, [this] {
        m_joined.clear();
        if (m_picked)
            m_picked->clear();
        else
            m_sheet.clear();
        paint({});
    });
    connect(m_back, &Button::clicked, this, &SheetScreen::goBack);
    connect(m_ready, &Button::clicked, this, &SheetScreen::finish);
    giveCtrlEnter(*m_ready);
    connect(&preferences, &Preferences::boardLookChanged, this, &SheetScreen::retranslate);
    SheetScreen::retranslate();
}

void SheetScreen::retranslate() {
    const QString headline =
        !m_seats.you()
            //: %1 is the name of the player who is spoken to.
            ? tr("%1, copy in your fleet from the sheet.").arg(Names::ofPlayer(m_seats, m_player))
            : tr("Copy in the fleet from the sheet.");
    banner().setHeadline(m_picked ? tr("I cannot tell which cells make each ship. Show me one.")
                                  : headline);
    board().setAccessibleName(headline);
    board().setGrid(m_rules, m_preferences.labelsFor(m_rules),
                    m_preferences.choices().lettersAtSide);
    m_title->setText(tr("Check the sheet"));
    m_how->setText(
        m_picked
            ? tr("Click every cell of one ship, and press the button below. I will work out the rest if I can.")
            : tr("Paint every cell that has a ship on the sheet, in any order. Click a cell again to rub it out. Copy the sheet exactly, even if it has a mistake."));
    //: What a cell is painted as.
    const QStringList kinds{tr("Ship"), /*: A sea mine. */ tr("Mine"), tr("Minesweeper"),
                            tr("Submarine")};
    QStringList brushes;
    for (const PieceKind kind : m_kinds)
        brushes << kinds[static_cast<int>(kind)];
    m_brushes->setChoices(brushes, m_brush);
    m_brushes->setVisible(m_kinds.size() > 1 && !m_picked);
    //: A button that takes every ship off the board.
    m_clear->setText(tr("Clear"));
    //: A button that goes to the page before.
    m_back->setText(tr("Back"));
    m_ready->setText(m_picked ? tr("That is one ship") : tr("Check it"));
    resizeEvent(nullptr);
    paint({});
}

void SheetScreen::resizeEvent(QResizeEvent* /*event*/) {
    m_ready->setMinimumHeight(theme::zoomed(46));
    arrangeBoard();
}

void SheetScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        goBack();
    else
        BoardPage::keyPressEvent(event);
}

void SheetScreen::paint(const Cells& cells) {
    if (m_picked) {
        pick(cells);
        return;
    }
    const PieceKind kind = m_kinds[m_brush];
    const bool rubsOut =
        !cells.empty() && m_sheet.contains(cells.front()) && m_sheet[cells.front()] == kind;
    for (const Cell cell : cells) {
        if (rubsOut)
            m_sheet.erase(cell);
        else
            m_sheet[cell] = kind;
    }
    showSheet({});
    read([this](const SheetReading& reading) { showSheet(reading.fleet); });
}

void SheetScreen::pick(const Cells& cells) {
    const bool drops = !cells.empty() && contains(*m_picked, cells.front());
    for (const Cell cell : cells) {
        const bool loose = m_sheet.contains(cell) && m_sheet[cell] == PieceKind::Ship &&
                           std::ranges::none_of(m_joined, [cell](const Cells& ship) {
                               return contains(ship, cell);
                           });
        std::erase(*m_picked, cell);
        if (!drops && loose && countOf(*m_picked) < limits::maxDecks)
            m_picked->push_back(cell);
    }
    showJoining();
}

void SheetScreen::showJoining() {
    BoardPicture picture{.showsFleet = true};
    CellSet& loose = picture.marks[Mark::Choice];
    for (const auto& [cell, kind] : m_sheet) {
        if (kind == PieceKind::Ship && !contains(*m_picked, cell))
            loose.insert(cell);
    }
    for (const Cells& ship : m_joined) {
        picture.figures.push_back({PieceKind::Ship, ship});
        loose -= CellSet(ship);
    }
    picture.marks[Mark::Deck] = CellSet(*m_picked);
    board().setPicture(picture);
    banner().setNews(tr("You have chosen %n cell(s).", nullptr, countOf(*m_picked)));
}

void SheetScreen::read(const std::function<void(const SheetReading&)>& done) {
    m_reader.run([sheet = m_sheet, rules = m_rules, answers = m_answers, joined = m_joined](
                     const std::stop_token&) { return readSheet(sheet, rules, answers, joined); },
                 done);
}

int SheetScreen::cellsMissing() const {
    return m_rules.decks() + m_rules.mines + m_rules.minesweepers + m_rules.submarines -
           countOf(m_sheet);
}

void SheetScreen::showSheet(const std::optional<Fleet>& fleet) {
    const int missing = cellsMissing();
    if (missing == 0)
        banner().setNews(tr("That is as many cells as the rules ask for."));
    else
        banner().setNews(missing > 0 ? tr("The rules ask for %n more cell(s).", nullptr, missing)
                                     : tr("That is %n cell(s) too many.", nullptr, -missing));
    // Until the ships are worked out, the last ones stay, so that nothing flickers.
    if (!fleet)
        return;
    BoardPicture picture = pictureOf(m_rules, toLayout(*fleet));
    picture.showsFleet = true;
    board().setPicture(picture);
}

void SheetScreen::goBack() {
    if (!m_picked) {
        Q_EMIT cancelled();
        return;
    }
    m_picked.reset();
    m_joined.clear();
    retranslate();
}

void SheetScreen::finish() {
    if (m_picked)
        joinPicked();
    else if (cellsMissing() > 0)
        Dialogs::confirm(
            this,
            tr("What you left off the board will count as missing from the sheet. Check it anyway?"),
            tr("Check it"), [this] { check(); });
    else
        check();
}

void SheetScreen::joinPicked() {
    if (!isShape(*m_picked, Shapes::Free)) {
        banner().setWarning(tr("Choose cells that make one whole ship."));
        return;
    }
    const int decks = countOf(*m_picked);
    const auto join = [this] {
        m_joined.push_back(inReadingOrder(std::exchange(*m_picked, {})));
        showJoining();
        check();
    };
    if (isShape(*m_picked, m_rules.shapes) && std::ranges::count(m_joined, decks, countOf<Cells>) <
                                                  std::ranges::count(m_rules.ships, decks))
        join();
    else
        Dialogs::confirm(
            this, tr("The rules ask for no such ship. Is it really drawn like this on the sheet?"),
            tr("That is one ship"), join);
}

void SheetScreen::check() {
    banner().setNews(tr("Working out the ships…"));
    read([this](const SheetReading& reading) {
        if (reading.sure) {
            Q_EMIT finished(reading.fleet);
            return;
        }
        m_picked = m_picked.value_or(Cells());
        retranslate();
    });
}

} // namespace seabattle
