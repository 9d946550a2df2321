#include "meeting/turns_advice.h"

#include "engine/arena/arena.h"
#include <QHBoxLayout>

namespace seabattle {

int expectedTurns(const Rules& rules, const std::stop_token& stop) {
    const int games = rules.area() > 100 ? 4 : 24;
    double turns = 0;
    for (int seed = 0; seed < games && !stop.stop_requested(); ++seed) {
        const Game game = playedGame(rules, {Level::Mate, Level::Mate}, 0, seed);
        turns += countOf(game.turns()) / (2.0 * games);
    }
    const int step = turns < 20 ? 1 : turns < 100 ? 5 : 50;
    return std::max(1, qRound(turns / step) * step);
}

TurnsAdvice::TurnsAdvice(Preferences& preferences, QWidget* parent)
    : QWidget(parent),
      m_preferences(preferences),
      m_words(plainLabel(this, 14, theme::Role::Pencil)),
      m_salvo(new Button("chooseSalvo", this)) {
    m_words->setObjectName("turnsExpected");
    m_salvo->setQuiet();
    m_salvo->hide();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_words, 1);
    row->addWidget(m_salvo);
    setMinimumHeight(theme::zoomed(34));
    connect(m_salvo, &Button::clicked, this, [this] {
        m_preferences.change([](Choices& choices) {
            choices.setup.preset = findPreset("salvo");
            choices.setup.sizes[choices.setup.preset] = presetSizes.front();
            choices.setup.variant.reset();
        });
        Q_EMIT salvoChosen();
    });
}

void TurnsAdvice::refresh() {
    const Rules rules = m_preferences.choices().setup.ruleSet().rules;
    if (m_counted == rules) {
        showTurns();
        return;
    }
    m_words->clear();
    m_salvo->hide();
    if (!isVisible())
        return;
    m_counter.run(
        [rules](const std::stop_token& stop) {
            return std::array{expectedTurns(rules, stop),
                              expectedTurns(findPreset("salvo")->at(presetSizes.front()), stop)};
        },
        [this, rules](const std::array<int, 2>& turns) {
            m_counted = rules;
            m_turns = turns;
            showTurns();
        });
}

void TurnsAdvice::showTurns() {
    const bool salvoIsQuicker = m_turns[0] > 2 * m_turns[1];
    QString words = tr("This game takes about %n turn(s) each.", nullptr, m_turns[0]);
    if (salvoIsQuicker)
        words += ' ' + tr("Salvo takes about %n turn(s), which suits a friend far away.", nullptr,
                          m_turns[1]);
    m_words->setText(words);
    m_salvo->setText(tr("Choose Salvo"));
    m_salvo->setVisible(salvoIsQuicker);
}

} // namespace seabattle
