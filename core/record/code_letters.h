#pragma once

#include "rules/cell.h"
#include <QString>
#include <bit>
#include <functional>

namespace seabattle::detail {

constexpr int bitsInLetter = 5;
/// The first letter of a puzzle's code, which begins no challenge's.
constexpr int puzzleCode = 28;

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

    /// Whether its first letter has this value.
    bool beginsWith(int letter) const {
        int first = 0;
        Coder(m_bits).code(first, 0, (1 << bitsInLetter) - 1);
        return first == letter;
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

/// The bits as letters, grouped and followed by their check.
QString codeOf(const Bits& bits);
/// The same for letters. Other characters are dropped.
QString withCheck(const QString& letters);
/// Takes any case, spacing and dashes, and letters that look alike. Throws a Refusal for a code
/// that was mistyped.
Bits bitsInCode(const QString& code);

} // namespace seabattle::detail
