#pragma once

#include "engine/placement.h"
#include "record/game_record.h"
#include "rules/presets.h"
#include "text/language.h"

#include <QSettings>

#include "record/rule_set.h"
#include "text/names.h"
#include "theme/colours.h"
#include <chrono>
#include <functional>

namespace seabattle {

enum class Pace { Instant, Quick, Normal, Slow };

/// The choices of the start screen.
struct Setup {
    const Preset* preset = &presets().front();
    std::map<const Preset*, int> sizes;          ///< Each preset keeps its own.
    int decks = 5;                               ///< Of a lone ship.
    std::optional<Level> level = Level::Captain; ///< None for hot-seat.
    std::array<QString, 2> names;
    std::optional<int> first = 0;   ///< None for the lot.
    std::optional<RuleSet> variant; ///< Chosen instead of the preset.
    bool onPaper = false;

    int size() const { return sizes.contains(preset) ? sizes.at(preset) : preset->defaultSize; }
    Rules rulesAt(int boardSize) const;
    RuleSet ruleSet() const { return variant.value_or(RuleSet{{}, rulesAt(size())}); }
    std::array<Seat, 2> seats() const;
};

struct Choices {
    QString language;                 ///< Empty to follow the system.
    std::optional<Alphabet> alphabet; ///< None to follow the language.
    QString word;                     ///< Labels the columns of a board that it spans.
    bool lettersAtSide = false;
    bool markBorder = true;
    Pace pace = Pace::Normal;
    Style style = Style::Uniform;
    Setup setup;
    QByteArray windowGeometry;
    std::optional<theme::Theme> theme; ///< None to follow the system.
    bool reducedMotion = false;
    int volume = 50; ///< In percent.
    bool muted = false;
    ShipNames shipNames; ///< The players' own, for starships.
};

/// The player's settings. A value that is missing or damaged falls back to its default.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Kept in the user's settings folder, or in `file`.
    explicit Preferences(const QString& file = {});

    const Choices& choices() const { return m_choices; }
    /// Edits and stores the choices, and announces the change.
    void change(const std::function<void(Choices&)>& edit);

    const Language& language() const;
    Labels labelsFor(const Rules& rules) const;
    std::chrono::milliseconds pause() const;
    /// What is wrong with the settings' file, in a sentence or two; empty if nothing is.
    QString problem() const;

Q_SIGNALS:
    void changed();

private:
    void read();
    void write();
    void takeEffect() const;

    QString m_file;
    QVariantMap m_stored; ///< The choices as this copy last read or wrote them.
    QString m_damagedCopy;
    QString m_writeProblem;
    Choices m_choices;
};

} // namespace seabattle
