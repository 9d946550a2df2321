#include "house_rules/rules_form.h"

#include "widgets/controls.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace seabattle {

RulesForm::RulesForm(QWidget* parent) : QWidget(parent), m_form(new QFormLayout(this)) {
    using namespace limits;
    theme::sizeText(*this, 14);
    m_form->setContentsMargins(0, 0, 8, 0);
    m_form->setVerticalSpacing(4);
    addRow(tr("Columns and rows"), {counter("width", minSide, maxSide, m_rules.width),
                                    counter("height", minSide, maxSide, m_rules.height)});
    addShips();
    addRow(tr("Shapes"), {chooser("shapes",
                                  {tr("Straight"), tr("Bent: joined by sides"),
                                   tr("Free: joined by corners too")},
                                  m_rules.shapes)});
    addRow(
        tr("Ships may touch"),
        {chooser("touching", {tr("Never"), tr("At corners"), tr("In any way")}, m_rules.touching)});
    addShots();
    addFlag("extraShot", tr("A hit earns another shot"), m_rules.extraShot);
    addRow(tr("The shooter is told"),
           {chooser("report",
                    {tr("A sunk ship’s cells"), tr("The ship, at each hit"),
                     tr("The ship, when it sinks"), tr("Only a salvo’s totals")},
                    m_rules.report)});
    //: Sea mines.
    addRow(tr("Mines"), {counter("mineCount", 0, maxSmallPieces, m_rules.mines)});
    addRow(tr("If you hit a mine"),
           {chooser("minePenalty", {tr("You show a ship’s cell"), tr("You miss a turn")},
                    m_rules.minePenalty)});
    addFlag("minesTouch", tr("Mines and minesweepers may touch anything"), m_rules.minesTouch);
    addRow(tr("Minesweepers"), {counter("minesweepers", 0, maxSmallPieces, m_rules.minesweepers)});
    addRow(tr("Submarines"), {counter("submarines", 0, maxSmallPieces, m_rules.submarines)});
    addRow(tr("Sonars"), {counter("sonars", 0, maxWeapons, m_rules.sonars)});
    addRow(tr("Bombs"), {counter("bombs", 0, maxWeapons, m_rules.bombs)});
    addRow(tr("Torpedoes"), {counter("torpedoes", 0, maxWeapons, m_rules.torpedoes)});
    addFlag("relocation", tr("A hit ship may flee (Flying Dutchman)"), m_rules.relocation);
    addFlag("lastTurn", tr("The second player gets a last turn"), m_rules.lastTurn);
}

void RulesForm::setRules(const Rules& rules) {
    m_rules = rules;
    edited();
}

void RulesForm::edited() {
    for (const auto& refresh : m_refreshers)
        refresh();
    Q_EMIT changed();
}

void RulesForm::addRow(const QString& label, const std::vector<QWidget*>& controls) {
    auto* row = new QHBoxLayout;
    for (QWidget* control : controls) {
        control->setAccessibleName(label);
        row->addWidget(control, 1);
    }
    QLabel* text = plainLabel(this, 14);
    text->setText(label);
    text->setWordWrap(false);
    m_form->addRow(text, row);
}

QSpinBox* RulesForm::counter(const QString& name, int least, int most,
                             const std::function<int()>& get, const std::function<void(int)>& set) {
    auto* box = new QSpinBox(this);
    box->setObjectName(name);
    box->setRange(least, most);
    box->setContextMenuPolicy(Qt::NoContextMenu);
    connect(box, &QSpinBox::valueChanged, this, [this, set](int value) {
        set(value);
        edited();
    });
    m_refreshers.emplace_back([box, get] {
        const QSignalBlocker quiet(box);
        if (box->value() != get())
            box->setValue(get());
    });
    return box;
}

QSpinBox* RulesForm::counter(const char* name, int least, int most, int& option) {
    return counter(
        name, least, most, [&option] { return option; }, [&option](int value) { option = value; });
}

template <typename Enum>
QWidget* RulesForm::chooser(const char* name, const QStringList& texts, Enum& option) {
    auto* box = new QComboBox(this);
    box->setObjectName(name);
    box->addItems(texts);
    connect(box, &QComboBox::activated, this, [this, &option](int index) {
        option = static_cast<Enum>(index);
        // A count of shots that is not in force must not make two rule sets differ.
        if (m_rules.shotRule != ShotRule::Fixed)
            m_rules.shots = 1;
        edited();
    });
    m_refreshers.emplace_back([box, &option] { box->setCurrentIndex(static_cast<int>(option)); });
    return box;
}

void RulesForm::addFlag(const char* name, const QString& text, bool& option) {
    auto* box = new QCheckBox(text, this);
    box->setObjectName(name);
    connect(box, &QCheckBox::clicked, this, [this, &option](bool checked) {
        option = checked;
        edited();
    });
    m_refreshers.emplace_back([box, &option] { box->setChecked(option); });
    m_form->addRow(box);
}

void RulesForm::addShips() {
    QLabel* heading = plainLabel(this, 14);
    heading->setText(tr("How many ships of each length"));
    m_form->addRow(heading);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    for (int decks = 1; decks <= limits::maxDecks; ++decks) {
        std::vector<int>& ships = m_rules.ships;
        QSpinBox* box = counter(
            "ships" + QString::number(decks), 0, limits::maxShips,
            [&ships, decks] { return static_cast<int>(std::ranges::count(ships, decks)); },
            [&ships, decks](int count) {
                std::erase(ships, decks);
                ships.insert(ships.end(), count, decks);
                std::ranges::sort(ships, std::greater());
            });
        box->setAccessibleName(tr("Ships of %n cell(s)", nullptr, decks));
        box->setToolTip(box->accessibleName());
        QLabel* length = plainLabel(this, 13, theme::Role::Ink, true);
        length->setNum(decks);
        grid->addWidget(length, 0, decks - 1, Qt::AlignHCenter);
        grid->addWidget(box, 1, decks - 1);
    }
    m_form->addRow(grid);
}

void RulesForm::addShots() {
    QWidget* rule =
        chooser("shotRule",
                {tr("A fixed number"), tr("One for each ship left"), tr("One for every two cells")},
                m_rules.shotRule);
    QSpinBox* count = counter("shots", 1, limits::maxShots, m_rules.shots);
    count->setMaximumWidth(56);
    m_refreshers.emplace_back(
        [this, count] { count->setEnabled(m_rules.shotRule == ShotRule::Fixed); });
    addRow(tr("Shots in a turn"), {rule, count});
}

} // namespace seabattle
