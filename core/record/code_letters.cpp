#include "record/code_letters.h"

#include "record/challenge.h"
#include "record/refusal.h"

namespace seabattle::detail {

namespace {

/// Crockford's base 32, which has no I, L, O or U.
constexpr QStringView codeLetters = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr QStringView lookAlikes = u"ILOАВЕКМНОРСТУХЗՕ";
constexpr QStringView meant = u"110ABEKMH0PCTYX30";
constexpr int checkBits = 20;
constexpr int longestCode = 2500;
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

QString withCheck(const QString& letters) {
    QString text = spelled(bitsOf(letters)) + spelled(checkOf(bitsOf(letters)));
    for (qsizetype dash = 4; dash < text.size(); dash += 5)
        text.insert(dash, '-');
    return text;
}

QString codeOf(const Bits& bits) {
    return withCheck(spelled(bits));
}

Bits bitsInCode(const QString& code) {
    if (code.size() > longestCode)
        throw Refusal::badRequest(Challenge::tr("That is too long to be a code."));
    QString letters;
    for (const QChar typed : code.normalized(QString::NormalizationForm_KC).toUpper()) {
        if (typed.isSpace() || typed.isPunct() || typed.category() == QChar::Other_Format)
            continue;
        const auto alike = lookAlikes.indexOf(typed);
        letters += alike < 0 ? typed : meant[alike];
        if (!codeLetters.contains(letters.back()))
            //: %1 is what was typed.
            throw Refusal::badRequest(
                Challenge::tr("A code never has the character “%1”.").arg(typed));
    }
    const Bits all = bitsOf(letters);
    const auto end = all.end() - std::min(countOf(all), checkBits);
    Bits bits(all.begin(), end);
    if (Bits(end, all.end()) != checkOf(bits))
        throw Refusal::badRequest(
            Challenge::tr("The code is mistyped or incomplete. Check it letter by letter."));

    return bits;
}

} // namespace seabattle::detail
