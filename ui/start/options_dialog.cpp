#include "start/options_dialog.h"

#include "start/memory_row.h"
#include "widgets/choice_row.h"

namespace seabattle {

OptionsDialog::OptionsDialog(Preferences& preferences, const FleetMemory& memory, QWidget* parent)
    : GameDialog(tr("Options"), parent), m_preferences(preferences) {
    const Setup& now = preferences.choices().setup;
    if (const std::vector<int>& lengths = now.preset->deckChoices;
        !now.variant && !lengths.empty()) {
        QStringList decks;
        for (const int count : lengths)
            decks << QString::number(count);
        addChoice("decks", tr("Cells in the ship"), decks,
                  static_cast<int>(std::ranges::find(lengths, now.decks) - lengths.begin()),
                  [](Setup& setup, int index) { setup.decks = setup.preset->deckChoices[index]; });
    }

    addSeatChoices(now, memory);
    column().addStretch(1);
    openAt({700, 380});
}

void OptionsDialog::addSeatChoices(const Setup& now, const FleetMemory& memory) {
    constexpr int lot = 2;
    QStringList firsts;
    for (const int player : {0, 1})
        firsts << fontMetrics().elidedText(Names::ofPlayer(Seating(now.seats()), player),
                                           Qt::ElideRight, 170);
    addChoice("first", tr("First shot"),
              firsts <<
                  //: Luck decides who fires first.
                  tr("Toss a coin"),
              now.first.value_or(lot), [](Setup& setup, int index) {
                  setup.first = index == lot ? std::nullopt : std::optional(index);
              });
    addChoice("paper", now.level ? tr("Your fleet") : tr("Fleets"),
              {tr("On the screen"),
               now.level ? tr("On paper: the computer never sees it") : tr("On paper")},
              now.onPaper ? 1 : 0, [](Setup& setup, int index) { setup.onPaper = index == 1; });

    if (now.level == Level::Admiral) {
        auto* row = new MemoryRow(memory, this);
        row->showFor(now.players[0].id);
        column().addWidget(row);
    }
}

void OptionsDialog::addChoice(const char* name, const QString& title, const QStringList& choices,
                              int chosen, const std::function<void(Setup&, int)>& apply) {
    addText(title, 15, theme::Role::Ink, true);
    auto* row = new ChoiceRow(name, this);
    row->setAccessibleName(title);
    row->setChoices(choices, chosen);
    column().addWidget(row);
    column().addSpacing(8);
    connect(row, &ChoiceRow::chosen, this, [this, apply](int index) {
        m_preferences.change([&](Choices& all) { apply(all.setup, index); });
    });
}

} // namespace seabattle
