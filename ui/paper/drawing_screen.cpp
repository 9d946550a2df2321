#include "paper/drawing_screen.h"

#include "text/rules_text.h"

#include <QBoxLayout>

namespace seabattle {

DrawingScreen::DrawingScreen(const Perspective& game, const Preferences& preferences,
                             QWidget* parent)
    : BoardPage(parent),
      m_rules(game.rules()),
      m_gameTitle(game.title),
      m_forTwo(!game.seats.you()),
      m_preferences(preferences),
      m_title(plainLabel(&margin(), 19, theme::Role::Ink, true)),
      m_how(plainLabel(&margin(), 15, theme::Role::Text)),
      m_fleet(new PieceTray(&margin())),
      m_print(new Button("printSheet", &margin())),
      m_back(new Button("back", &margin())),
      m_ready(new Button("drawn", &margin(), Button::Kind::Primary)) {
    board().setFocusPolicy(Qt::NoFocus);
    m_fleet->showLengths();
    auto* column = new QVBoxLayout(&margin());
    column->setContentsMargins(18, 10, 14, 10);
    column->addWidget(m_title);
    column->addWidget(m_fleet, 1);
    column->addWidget(m_how);
    column->addWidget(m_print);
    auto* row = new QHBoxLayout;
    row->addWidget(m_back);
    row->addWidget(m_ready, 1);
    column->addLayout(row);
    setFocusProxy(m_ready);
    m_ready->ignoreKeysBriefly();
    connect(m_print, &Button::clicked, this, &DrawingScreen::printWanted);
    connect(m_back, &Button::clicked, this, &DrawingScreen::cancelled);
    connect(m_ready, &Button::clicked, this, &DrawingScreen::finished);
    connect(&preferences, &Preferences::boardLookChanged, this, &DrawingScreen::retranslate);
    DrawingScreen::retranslate();
}

void DrawingScreen::retranslate() {
    banner().setHeadline(m_forTwo ? tr("Each of you, draw your fleet on a sheet.")
                                  : tr("Draw your fleet on a sheet of paper."));
    banner().setNews(tr("Copy this grid with its letters, or print it.") + ' ' +
                     tr("The number beside a ship tells how many cells it has."));
    board().setGrid(m_rules, m_preferences.labelsFor(m_rules),
                    m_preferences.choices().lettersAtSide);
    m_title->setText(Names::ofGame(m_rules, m_gameTitle));
    m_how->setText(RulesText::placing(m_rules) + ' ' + RulesText::twoColours());
    std::vector<PieceTray::Item> items;
    for (const Piece& piece : emptyLayout(m_rules))
        items.push_back({.kind = piece.kind,
                         .decks = piece.decks,
                         .name = Names::ofPiece(m_rules, countOf(items)),
                         .shipClass = classOfPiece(m_rules, countOf(items)),
                         .tag = QString::number(piece.decks)});
    m_fleet->setItems(items);
    m_print->setText(tr("Print sheets…"));
    //: A button that goes to the page before.
    m_back->setText(tr("Back"));
    m_ready->setText(tr("The ships are drawn"));
    resizeEvent(nullptr);
}

void DrawingScreen::resizeEvent(QResizeEvent* /*event*/) {
    m_ready->setMinimumHeight(theme::zoomed(46));
    m_fleet->setLargestCell(std::max(arrangeBoard(), 36));
}

} // namespace seabattle
