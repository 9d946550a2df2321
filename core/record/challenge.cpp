#include "record/challenge.h"

#include "rules/presets.h"
#include "rules/shapes.h"
#include "rules/variants.h"
#include "rules/weapons.h"
#include <bit>

namespace seabattle {

namespace {

/// Crockford's base 32, which has no I, L, O or U.
constexpr QStringView codeLetters = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr QStringView lookAlikes = u"ILOАВЕКМНОРСТУХЗՕ";
constexpr QStringView meant = u"110ABEKMH0PCTYX30";
constexpr int bitsInLetter = 5;
constexpr int checkBits = 20;
constexpr int longestCode = 600;
/// The numbers of rule sets that a code can have; the last two say that the options follow.
/// The one before says that a stock of weapons follows, and then another such number.
constexpr int ruleNumbers = 32;
constexpr int stockFirst = 29;
constexpr int optionsWithLastTurn = 30;
constexpr int optionsAlone = 31;

using Bits = std::vector<bool>;

/// Writes numbers as bits or reads them back, so that one function gives the format for both.
class Coder {
public:
    Coder() = default;
    explicit Coder(Bits bits) : m_bits(std::move(bits)), m_reading(true) {}

    const Bits& bits() const { return m_bits; }
    /// Every number was in range, and only the padding of a last letter is left.
    bool readWell() const {
        return !m_failed && countOf(m_bits) - m_next < bitsInLetter &&
               std::none_of(m_bits.begin() + m_next, m_bits.end(), std::identity());
    }

    template <typename Number>
    void code(Number& number, int least, int most) {
        const int width = std::bit_width(static_cast<unsigned>(most - least));
        int value = m_reading ? 0 : static_cast<int>(number) - least;
        for (int bit = width - 1; bit >= 0; --bit) {
            if (!m_reading)
                m_bits.push_back(((value >> bit) & 1) != 0);
            else if (m_next == countOf(m_bits))
                m_failed = true;
            else if (m_bits[m_next++])
                value |= 1 << bit;
        }
        m_failed = m_failed || value > most - least;
        number = static_cast<Number>(std::min(least + value, most));
    }

private:
    Bits m_bits;
    bool m_reading = false;
    bool m_failed = false;
    int m_next = 0;
};

/// Codes in players' hands hold places in these two lists, so neither may change. Rules that are
/// not listed have their options spelled out in the code.
constexpr std::array numberedPresets{"classic", "milton-bradley", "salvo", "mines",
                                     "flying-dutchman"};
constexpr std::array numberedVariants{"corners",          "bent",           "submarine",
                                      "minefield-16",     "minefield-18",   "mines-touch",
                                      "mines-skip",       "single-deckers", "sunk-named",
                                      "board-game-salvo", "quick-dutchman"};

std::vector<Rules> numberedRules() {
    std::vector<Rules> all;
    for (const char* id : numberedPresets) {
        for (const int size : {10, 15, 20})
            all.push_back(findPreset(id)->at(size));
    }
    for (const std::string_view id : numberedVariants)
        all.push_back(std::ranges::find(variants(), id, &Variant::id)->rules);
    return all;
}

void codeOptions(Coder& coder, Rules& rules) {
    using namespace limits;
    coder.code(rules.width, minSide, maxSide);
    coder.code(rules.height, minSide, maxSide);
    int ships = countOf(rules.ships);
    coder.code(ships, 1, maxShips);
    rules.ships.resize(ships);
    for (int& decks : rules.ships)
        coder.code(decks, 1, maxDecks);
    coder.code(rules.shapes, 0, 2);
    coder.code(rules.touching, 0, 2);
    coder.code(rules.shotRule, 0, 2);
    coder.code(rules.shots, 1, maxShots);
    coder.code(rules.report, 0, 3);
    coder.code(rules.minePenalty, 0, 1);
    for (int* count : {&rules.mines, &rules.minesweepers, &rules.submarines})
        coder.code(*count, 0, maxSmallPieces);
    for (bool* flag : {&rules.extraShot, &rules.minesTouch, &rules.relocation})
        coder.code(*flag, 0, 1);
}

void codeFleet(Coder& coder, const Rules& rules, Fleet& fleet) {
    Layout layout = fleet.ships.empty() ? emptyLayout(rules) : toLayout(fleet);
    for (Piece& piece : layout) {
        const auto shapes = shapesOf(piece.decks, rules.shapes);
        const Hull hull = piece.placed() ? Hull(piece.cells) : shapes.front();
        auto shape = static_cast<int>(std::ranges::find(shapes, hull.at({})) - shapes.begin());
        int corner = hull.origin().row * rules.width + hull.origin().column;
        coder.code(shape, 0, countOf(shapes) - 1);
        coder.code(corner, 0, rules.area() - 1);
        piece.cells = shapes[shape].at({corner / rules.width, corner % rules.width}).cells();
    }
    fleet = toFleet(layout);
}

void codeRules(Coder& coder, Rules& rules) {
    const std::vector<Rules> numbered = numberedRules();
    auto number =
        static_cast<int>(std::ranges::find(numbered, withoutWeapons(rules)) - numbered.begin());
    if (number == countOf(numbered))
        number = rules.lastTurn ? optionsWithLastTurn : optionsAlone;
    Stock stock = Stock::of(rules);
    int first = rules.hasWeapons() ? stockFirst : number;
    coder.code(first, 0, ruleNumbers - 1);
    if (first == stockFirst) {
        for (int& count : stock.counts)
            coder.code(count, 0, limits::maxWeapons);
        coder.code(number, 0, ruleNumbers - 1);
    } else {
        number = first;
    }
    if (number < countOf(numbered))
        rules = numbered[number];
    else
        codeOptions(coder, rules);
    rules.lastTurn = number == optionsWithLastTurn;
    stock.giveTo(rules);
}

void codeChallenge(Coder& coder, Challenge& challenge) {
    codeRules(coder, challenge.rules);
    coder.code(challenge.level, 0, static_cast<int>(Level::Admiral));
    coder.code(challenge.personFirst, 0, 1);
    coder.code(challenge.shots, 0, challenge.rules.area());
    codeFleet(coder, challenge.rules, challenge.fleet);
}

/// A cyclic check: it catches every slip within four letters in a row, and all but one in a
/// million of the rest.
Bits checkOf(const Bits& bits) {
    constexpr unsigned polynomial = 0x8359F;
    unsigned rest = (1U << checkBits) - 1;
    for (const bool bit : bits)
        rest = (rest << 1U) ^ (((rest >> (checkBits - 1) & 1U) != 0) != bit ? polynomial : 0);
    Bits check(checkBits);
    for (int i = 0; i < checkBits; ++i)
        check[i] = (rest >> (checkBits - 1 - i) & 1U) != 0;
    return check;
}

QString spelled(Bits bits) {
    bits.resize((bits.size() + bitsInLetter - 1) / bitsInLetter * bitsInLetter);
    Coder letters(bits);
    QString text;
    for (int i = 0; i < countOf(bits) / bitsInLetter; ++i) {
        int letter = 0;
        letters.code(letter, 0, countOf(codeLetters) - 1);
        text += codeLetters[letter];
    }
    return text;
}

Bits bitsOf(const QString& text) {
    Coder letters;
    for (const QChar character : text) {
        if (auto letter = static_cast<int>(codeLetters.indexOf(character)); letter >= 0)
            letters.code(letter, 0, countOf(codeLetters) - 1);
    }
    return letters.bits();
}

} // namespace

QString Challenge::withCheck(const QString& letters) {
    QString text = spelled(bitsOf(letters)) + spelled(checkOf(bitsOf(letters)));
    for (qsizetype dash = 4; dash < text.size(); dash += 5)
        text.insert(dash, '-');
    return text;
}

QString Challenge::code() const {
    Coder coder;
    Challenge copy = *this;
    // A code has room for four levels.
    if (level == Level::CabinBoy)
        copy.level = Level::Cadet;
    codeChallenge(coder, copy);
    return withCheck(spelled(coder.bits()));
}

Challenge Challenge::read(const QString& code) {
    if (code.size() > longestCode)
        throw Refusal::badRequest(tr("That is too long to be a code."));
    QString letters;
    for (const QChar typed : code.normalized(QString::NormalizationForm_KC).toUpper()) {
        if (typed.isSpace() || typed.isPunct() || typed.category() == QChar::Other_Format)
            continue;
        const auto alike = lookAlikes.indexOf(typed);
        letters += alike < 0 ? typed : meant[alike];
        if (!codeLetters.contains(letters.back()))
            //: %1 is what was typed.
            throw Refusal::badRequest(tr("A code never has the character “%1”.").arg(typed));
    }
    const Bits all = bitsOf(letters);
    const auto end = all.end() - std::min(countOf(all), checkBits);
    const Bits bits(all.begin(), end);
    if (Bits(end, all.end()) != checkOf(bits))
        throw Refusal::badRequest(
            tr("The code is mistyped or incomplete. Check it letter by letter."));

    Coder coder(bits);
    Challenge challenge;
    codeChallenge(coder, challenge);
    if (!coder.readWell() || checkRules(challenge.rules) ||
        checkFleet(challenge.rules, challenge.fleet))
        throw Refusal::badRequest(tr("This version of Sea Battle cannot read that code."));
    return challenge;
}

} // namespace seabattle
