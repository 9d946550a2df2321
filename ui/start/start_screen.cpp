#include "start/start_screen.h"

#include "engine/odds/dutchman.h"
#include "record/play_json.h"
#include "text/names.h"

#include <QGridLayout>
#include <QLineEdit>

namespace seabattle {
namespace {

constexpr int levelCount = static_cast<int>(levelWords.size());
constexpr int lot = 2;
constexpr int widestContent = 1240;

template <typename Range, typename Value>
int indexOf(const Range& range, const Value& value) {
    return static_cast<int>(std::ranges::find(range, value) - range.begin());
}

} // namespace

StartScreen::StartScreen(Preferences& preferences, const GameHost& host, QWidget* parent)
    : Page(parent),
      m_preferences(preferences),
      m_title(new Caption("gameTitle", this, 38, true, Qt::AlignLeft)),
      m_languages(new ChoiceRow("language", this)),
      m_resume(new ResumeRow(host, this)),
      m_memory(new MemoryRow(host.data().fleetMemory(), this)) {
    m_title->setFixedHeight(52);
    m_title->setHighlight(theme::Role::Highlighter, 165);
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    for (const auto& [name, signal] : {std::pair{"learn", &StartScreen::learnWanted},
                                       {"history", &StartScreen::historyWanted},
                                       {"challenge", &StartScreen::challengeWanted}}) {
        Button* button = m_extras.emplace_back(new Button(name, this));
        button->setQuiet();
        top->addWidget(button);
        connect(button, &Button::clicked, this, signal);
    }
    top->addSpacing(14);
    m_languages->setFont(theme::font(13));
    top->addWidget(m_languages);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(6);
    column->addStretch(1);
    column->addLayout(top);
    column->addWidget(m_resume);
    column->addStretch(1);
    column->addLayout(buildCards(), 12);
    column->addStretch(1);
    column->addLayout(buildForm());
    column->addStretch(1);
    setFocusProxy(m_play);

    connect(m_languages, &ChoiceRow::chosen, this, [this](int index) {
        m_preferences.change(
            [index](Choices& choices) { choices.language = languages[index].code; });
    });
    connect(m_resume, &ResumeRow::resumeWanted, this, &StartScreen::resumeWanted);
    connect(m_play, &Button::clicked, this, &StartScreen::playWanted);
    connect(&preferences, &Preferences::setupChanged, this, &StartScreen::showChoices);
    // As the program starts, Enter goes on with the latest game.
    connect(
        m_resume, &ResumeRow::reloaded, this,
        [this] {
            if (m_resume->isVisible())
                m_resume->setFocus();
        },
        Qt::SingleShotConnection);
    showChoices();
}

void StartScreen::edit(const std::function<void(Setup&)>& apply) {
    m_preferences.change([&](Choices& choices) { apply(choices.setup); });
}

QLayout* StartScreen::buildCards() {
    auto* row = new QHBoxLayout;
    for (const Preset& preset : presets()) {
        PresetCard* card = m_cards.emplace_back(new PresetCard(preset, this));
        row->addWidget(card, 1);
        connect(card, &PresetCard::clicked, this, [this, &preset] {
            edit([&](Setup& setup) {
                setup.preset = &preset;
                setup.variant.reset();
            });
        });
    }
    return row;
}

StartScreen::Line StartScreen::addLine(QGridLayout& form, const char* name,
                                       const std::function<void(Setup&, int)>& apply) {
    const Line line{plainLabel(this, 15, theme::Role::Ink, true), new ChoiceRow(name, this)};
    line.label->setWordWrap(false);
    const int row = form.rowCount();
    form.addWidget(line.label, row, 0);
    form.addWidget(line.choices, row, 1);
    connect(line.choices, &ChoiceRow::chosen, this,
            [this, apply](int index) { edit([&](Setup& setup) { apply(setup, index); }); });
    return line;
}

QLayout* StartScreen::buildForm() {
    auto* form = new QGridLayout;
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(6);
    m_variant = addLine(*form, "variant", [](Setup&, int) {});
    connect(m_variant.choices, &ChoiceRow::chosen, this, &StartScreen::variantsWanted);
    m_size = addLine(*form, "size", [](Setup& setup, int index) {
        setup.sizes[setup.preset] = presetSizes[index];
    });
    m_decks = addLine(*form, "decks", [](Setup& setup, int index) {
        setup.decks = setup.preset->deckChoices[index];
    });
    m_opponent = addLine(*form, "opponent", [](Setup& setup, int index) {
        setup.level = index < levelCount ? std::optional(static_cast<Level>(index)) : std::nullopt;
    });

    m_namesLabel = plainLabel(this, 15, theme::Role::Ink, true);
    auto* names = new QHBoxLayout;
    names->setSpacing(6);
    for (int player = 0; player < 2; ++player) {
        QLineEdit* name = m_names[player] = new QLineEdit(this);
        name->setObjectName("name" + QString::number(player));
        name->setMaxLength(longestName);
        names->addWidget(name, 1);
        connect(name, &QLineEdit::textEdited, this, [this, player](const QString& text) {
            edit([&](Setup& setup) { setup.names[player] = text; });
        });
        connect(name, &QLineEdit::returnPressed, this, &StartScreen::playWanted);
    }
    names->addWidget(m_memory, 2);
    const int namesRow = form->rowCount();
    form->addWidget(m_namesLabel, namesRow, 0);
    form->addLayout(names, namesRow, 1);
    m_first = addLine(*form, "first", [](Setup& setup, int index) {
        setup.first = index == lot ? std::nullopt : std::optional(index);
    });

    m_paper = addLine(*form, "paper", [](Setup& setup, int index) { setup.onPaper = index == 1; });

    form->setColumnStretch(1, 1);

    auto* both = new QHBoxLayout;
    both->setSpacing(16);
    both->addLayout(form, 1);
    both->addLayout(buildCommands());
    return both;
}

QLayout* StartScreen::buildCommands() {
    m_more = new Button("moreVariants", this);
    m_more->setFont(theme::font(14));
    connect(m_more, &Button::clicked, this, &StartScreen::variantsWanted);
    m_aboutOpponent = new Caption("aboutOpponent", this, 13, false, Qt::AlignLeft);
    m_play = new Button("play", this, Button::Kind::Primary);
    m_play->setFont(theme::font(24));
    m_play->setFixedSize(180, 76);
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(m_more);
    column->addWidget(m_aboutOpponent, 1);
    column->addWidget(m_play);
    return column;
}

void StartScreen::showChoices() {
    const Setup& setup = m_preferences.choices().setup;
    m_title->setText(tr("Sea Battle"));
    QStringList ownNames;
    for (const Language& language : languages)
        ownNames << language.ownName;
    m_languages->setChoices(ownNames,
                            indexOf(ownNames, m_preferences.choices().languageInUse().ownName));
    m_resume->retranslate();
    const QStringList extras{tr("Learn"), tr("History"), tr("Challenge")};
    for (int i = 0; i < extras.size(); ++i)
        m_extras[i]->setText(extras[i]);
    for (int i = 0; i < countOf(m_cards); ++i) {
        m_cards[i]->retranslate();
        // An exclusive card cannot be unchecked, as all are when a variant is chosen.
        m_cards[i]->setAutoExclusive(false);
        m_cards[i]->setChecked(!setup.variant && &presets()[i] == setup.preset);
        m_cards[i]->setAutoExclusive(true);
    }
    showBoardChoices(setup);
    showPlayerChoices(setup);
    m_play->setText(tr("Play"));
    for (const Line& line : {m_variant, m_size, m_decks, m_opponent, m_first, m_paper})
        line.choices->setAccessibleName(line.label->text());
}

void StartScreen::showBoardChoices(const Setup& setup) {
    QStringList sizes;
    for (const int size : presetSizes) {
        const Rules rules = setup.rulesAt(size);
        sizes << Names::ofSize(size, size);
        if (rules.relocation)
            sizes.back() +=
                '\n' + tr("about %n shot(s) each", nullptr, expectedDutchmanShots(rules));
    }
    m_size.choices->setFont(theme::font(setup.preset->deckChoices.empty() ? 15 : 13));
    m_size.label->setText(tr("Board"));
    m_size.choices->setChoices(sizes, indexOf(presetSizes, setup.size()));

    QStringList decks;
    for (const int count : setup.preset->deckChoices)
        decks << QString::number(count);
    m_decks.label->setText(tr("Decks"));
    m_decks.choices->setChoices(decks, indexOf(setup.preset->deckChoices, setup.decks));

    m_more->setText(tr("More variants…"));
    m_variant.label->setText(tr("Rules"));
    m_variant.choices->setChoices({Names::ofGame(setup.ruleSet().rules, setup.ruleSet().name)}, 0);
    m_variant.setVisible(setup.variant.has_value());
    m_size.setVisible(!setup.variant);
    m_decks.setVisible(!setup.variant && !decks.isEmpty());
}

void StartScreen::showPlayerChoices(const Setup& setup) {
    QStringList opponents;
    for (int level = 0; level < levelCount; ++level)
        opponents << Names::of(static_cast<Level>(level));
    opponents << tr("Two players");
    m_opponent.label->setText(tr("Opponent"));
    m_opponent.choices->setChoices(opponents,
                                   setup.level ? static_cast<int>(*setup.level) : levelCount);
    m_aboutOpponent->setText(setup.level ? Names::about(*setup.level)
                                         : tr("Two people take turns at this computer."),
                             theme::Role::Pencil);

    m_namesLabel->setText(setup.level ? tr("Your name") : tr("Names"));
    m_names[1]->setVisible(!setup.level);
    m_memory->setVisible(setup.level == Level::Admiral);
    if (setup.level == Level::Admiral)
        m_memory->showFor(setup.names[0]);
    QStringList firsts;
    for (int player = 0; player < 2; ++player) {
        if (m_names[player]->text() != setup.names[player])
            m_names[player]->setText(setup.names[player]);
        m_names[player]->setAccessibleName(setup.level ? tr("Your name")
                                                       : Names::ofUnnamed(player));
        m_names[player]->setPlaceholderText(setup.level ? tr("optional")
                                                        : Names::ofUnnamed(player));
        firsts << fontMetrics().elidedText(Names::ofPlayer(Seating(setup.seats()), player),
                                           Qt::ElideRight, 130);
    }
    m_first.label->setText(tr("First shot"));
    m_first.choices->setChoices(firsts << tr("Draw lots"), setup.first.value_or(lot));
    m_paper.label->setText(setup.level ? tr("Your fleet") : tr("Fleets"));
    m_paper.choices->setChoices(
        {tr("On the screen"),
         setup.level ? tr("On paper: the computer never sees it") : tr("On paper")},
        setup.onPaper ? 1 : 0);
}

void StartScreen::showEvent(QShowEvent* /*event*/) {
    m_resume->reload();

    showPlayerChoices(m_preferences.choices().setup);
}

void StartScreen::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::max(20, (width() - widestContent) / 2);
    layout()->setContentsMargins(side, 6, side, 6);
}

} // namespace seabattle
