#include "text/names.h"

#include <QLocale>
#include <QRegularExpression>

#include <set>

namespace seabattle {
namespace {

struct PresetText {
    std::string_view id;
    const char* name;
    const char* about;
};

constexpr std::array presetTexts{
    PresetText{"classic", QT_TRANSLATE_NOOP("Names", "Classic"),
               QT_TRANSLATE_NOOP("Names", "Hit, and fire again.")},
    PresetText{"milton-bradley", QT_TRANSLATE_NOOP("Names", "Milton Bradley"),
               QT_TRANSLATE_NOOP("Names", "You learn which ship you hit.")},
    PresetText{"salvo", QT_TRANSLATE_NOOP("Names", "Salvo"),
               QT_TRANSLATE_NOOP("Names", "Many shots at once.")},
    PresetText{"mines", QT_TRANSLATE_NOOP("Names", "Mines"),
               QT_TRANSLATE_NOOP("Names", "Watch out for mines!")},
    PresetText{"flying-dutchman", QT_TRANSLATE_NOOP("Names", "Flying Dutchman"),
               QT_TRANSLATE_NOOP("Names", "One ship that can flee.")},
};

constexpr std::array variantTexts{
    PresetText{"corners", QT_TRANSLATE_NOOP("Names", "Corners may touch"),
               QT_TRANSLATE_NOOP("Names", "Classic, but ships may meet at their corners.")},
    PresetText{"bent", QT_TRANSLATE_NOOP("Names", "Bent ships"),
               QT_TRANSLATE_NOOP("Names", "Ships may be an L, a square or a zigzag.")},
    PresetText{
        "submarine", QT_TRANSLATE_NOOP("Names", "With a submarine"),
        QT_TRANSLATE_NOOP("Names", "A submarine hides anywhere, and fires back as it sinks.")},
    PresetText{"minefield-16", QT_TRANSLATE_NOOP("Names", "Minefield"),
               QT_TRANSLATE_NOOP("Names", "Three mines and a minesweeper on a large board.")},
    PresetText{"minefield-18", QT_TRANSLATE_NOOP("Names", "Wide minefield"),
               QT_TRANSLATE_NOOP("Names", "The same minefield with more open sea.")},
    PresetText{"mines-touch", QT_TRANSLATE_NOOP("Names", "Mines that may touch"),
               QT_TRANSLATE_NOOP("Names", "A mine may lie right beside a ship.")},
    PresetText{"mines-skip", QT_TRANSLATE_NOOP("Names", "Mines that cost a turn"),
               QT_TRANSLATE_NOOP("Names", "Hit a mine, and you miss your next turn.")},
    PresetText{"single-deckers", QT_TRANSLATE_NOOP("Names", "Little boats only"),
               QT_TRANSLATE_NOOP("Names", "Ten boats of one cell: a game for the youngest.")},
    PresetText{
        "sunk-named", QT_TRANSLATE_NOOP("Names", "Named only when sunk"),
        QT_TRANSLATE_NOOP("Names",
                          "Like Milton Bradley, but you learn a ship’s name only when it sinks.")},
    PresetText{
        "board-game-salvo", QT_TRANSLATE_NOOP("Names", "The board game’s Salvo"),
        QT_TRANSLATE_NOOP("Names",
                          "Each ship that you have left fires a shot. You learn which shots hit.")},
    PresetText{"quick-dutchman", QT_TRANSLATE_NOOP("Names", "Quick ghost ship"),
               QT_TRANSLATE_NOOP("Names", "The Flying Dutchman on the small board.")},
    PresetText{"small", QT_TRANSLATE_NOOP("Names", "Quick game"),
               QT_TRANSLATE_NOOP("Names", "Four ships on a small board. It takes a few minutes.")},
};

/// Keeps text that runs from right to left from turning its sentence round.
QString isolated(const QString& text) {
    const bool leftwards = std::ranges::any_of(text, [](QChar sign) {
        return sign.direction() == QChar::DirR || sign.direction() == QChar::DirAL;
    });
    return leftwards ? "\u200e\u2068" + text + "\u2069\u200e" : text;
}

/// Armenian gives an owner's name the ending ի, which is յի after ա and ո.
QString asOwner(const QString& name) {
    if (QLocale().language() != QLocale::Armenian)
        return name;
    const QChar last = name.back().toLower();
    if (last.script() != QChar::Script_Armenian)
        return name + "-ի";
    return name + (last == u'ա' || last == u'ո' ? "յի" : "ի");
}

const PresetText& textOf(const Variant& variant) {
    return *std::ranges::find(variantTexts, variant.id, &PresetText::id);
}

const PresetText& textOf(const Preset& preset) {
    return *std::ranges::find(presetTexts, preset.id, &PresetText::id);
}

} // namespace

QString Names::of(const Preset& preset) {
    return tr(textOf(preset).name);
}

QString Names::about(const Preset& preset) {
    return tr(textOf(preset).about);
}

QString Names::of(const Variant& variant) {
    return tr(textOf(variant).name);
}

QString Names::about(const Variant& variant) {
    return tr(textOf(variant).about);
}

QString Names::of(Level level) {
    //: A sailor in training, as an opponent's name.
    return std::array{tr("Cadet"),
                      //: A ship's officer, as an opponent's name.
                      tr("Mate"), tr("Captain"), tr("Admiral"),
                      tr("Cabin boy")}[static_cast<int>(level)];
}

QString Names::difficultyOf(Level level) {
    return std::array{tr("Easy"), tr("Medium"), tr("Hard"), tr("Hardest"),
                      tr("Very easy")}[static_cast<int>(level)];
}

QString Names::about(Level level) {
    return std::array{tr("The computer plays like a beginner."),
                      tr("The computer knows the usual tricks."),
                      tr("The computer works out the chance of a hit in every cell."),
                      tr("The computer hides well, and learns how you place your ships."),
                      tr("The computer plays like a small child.")}[static_cast<int>(level)];
}

QString Names::of(Style style) {
    //: How ships are placed at random.
    return std::array{tr("Anywhere"), tr("Along the edges"), tr("Packed tight (Perelman)"),
                      tr("Spread apart")}[static_cast<int>(style)];
}

QString Names::ofSize(int width, int height) {
    return QString::number(width) + u'×' + QString::number(height);
}

QString Names::ofGame(const Rules& rules, const QString& title) {
    QString name = tr("House rules");
    if (!title.trimmed().isEmpty())
        name = isolated(shortened(title, longestTitle));
    else if (const Preset* preset = presetOf(rules))
        name = of(*preset);
    else if (const Variant* variant = variantOf(rules))
        name = of(*variant);
    return armed(name, rules.hasWeapons()) + " · " + ofSize(rules.width, rules.height);
}

QString Names::armed(const QString& game, bool weapons) {
    //: %1 is the name of a game, such as "Classic".
    return weapons ? tr("%1, with weapons").arg(game) : game;
}

QString Names::of(Difficulty difficulty) {
    return std::array{tr("Easy"), tr("Medium"), tr("Hard")}[static_cast<int>(difficulty)];
}

QString Names::of(Weapon weapon) {
    return std::array{tr("Sonar"), tr("Bomb"), tr("Torpedo")}[static_cast<int>(weapon)];
}

QString Names::ofWeapons(Weapon weapon, int count) {
    return std::array{tr("%n sonar(s)", nullptr, count), tr("%n bomb(s)", nullptr, count),
                      tr("%n torpedo(es)", nullptr, count)}[static_cast<int>(weapon)];
}

QString Names::ofEcho(int distance) {
    return tr("sonar: %n step(s)", nullptr, distance);
}

QString Names::ofAim(const Cells& aim, const Labels& labels) {
    return labels.names(aim).join(u'→');
}

QString Names::ofRules(const QString& id) {
    if (id == HistoryEntry::dailyRules)
        return tr("The fleet of the day");
    if (const Preset* preset = findPreset(id.toStdString()))
        return of(*preset);
    const auto variant = std::ranges::find(variants(), id.toStdString(), &Variant::id);
    return variant == variants().end() ? tr("House rules") : of(*variant);
}

QString Names::ofRules(const HistoryEntry& entry) {
    return armed(entry.title.isEmpty() ? ofRules(entry.rules) : entry.title, entry.weapons);
}

QString Names::ofUnnamed(int player) {
    //: %1 is 1 or 2.
    return tr("Player %1").arg(player + 1);
}

QString Names::callFor(Result result) {
    //: What a player calls out to the shooter.
    return std::array{tr("Miss!"),
                      //: What a player calls out to the shooter.
                      tr("Hit!"),
                      //: What a player calls out to the shooter.
                      tr("Sunk!"),
                      //: Called out when a shot lands on a sea mine.
                      tr("Mine!"), tr("Minesweeper!"), tr("Submarine!")}[static_cast<int>(result)];
}

QString Names::ofPlayer(const Seating& seats, int player) {
    if (const auto level = seats.level(player))
        return of(*level);
    const auto nameOf = [&](int seat) { return shortened(seats.name(seat), longestName); };
    QString name = isolated(nameOf(player));
    if (name.isEmpty() && !seats.isPerson(player))
        //: The name of a friend who gave none. It must suit any gender.
        return tr("Friend");
    if (name.isEmpty())
        return seats.you() ? tr("You") : ofUnnamed(player);
    if (!seats.you() && nameOf(0).compare(nameOf(1), Qt::CaseInsensitive) == 0)
        return name + ' ' + QString::number(player + 1);
    return name;
}

QString Names::ofNameless() {
    //: Stands for the name of a player who gave none.
    return tr("No name");
}

QString Names::asSubject(const Seating& seats, int player) {
    QString name = ofPlayer(seats, player);
    if (QLocale().language() != QLocale::Armenian)
        return name;
    // A friend with no name is "your friend", which takes no article.
    if (name == tr("Friend") && seats.name(player).isEmpty())
        return name;
    // Armenian joins its article to the name: ն after a vowel, and otherwise ը.
    const QString small = name.toLower();
    if (small.back().script() != QChar::Script_Armenian)
        return name + (small.contains(QRegularExpression("[aeiouyаеёиоуыэюяөү]$")) ? "-ն" : "-ը");
    return name + (small.contains(QRegularExpression("([աեէըիոօ]|ու)$")) ? "ն" : "ը");
}

QString Names::ofFleet(const Seating& seats, int player) {
    if (const auto level = seats.level(player))
        return std::array{tr("Cadet’s fleet"), tr("Mate’s fleet"), tr("Captain’s fleet"),
                          tr("Admiral’s fleet"), tr("Cabin boy’s fleet")}[static_cast<int>(*level)];
    if (seats.you() == player)
        return tr("Your fleet");
    if (!seats.isPerson(player) && seats.name(player).isEmpty())
        return tr("Your friend’s fleet");
    //: %1 is a player's name. In Armenian it has the ending of an owner.
    return tr("%1’s fleet").arg(asOwner(ofPlayer(seats, player)));
}

} // namespace seabattle
