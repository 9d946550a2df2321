#pragma once

#include "engine/placement/placement.h"
#include "record/rule_set.h"
#include "storage/player_store.h"
#include "text/language.h"
#include "text/names.h"
#include "theme/design.h"
#include "theme/faces.h"

#include <chrono>

namespace seabattle {

enum class Pace { Instant, Quick, Normal, Slow };

enum class TextSize { Normal, Large, Largest };

/// The choices of the start screen.
struct Setup {
    const Preset* preset = &presets().front();
    std::map<const Preset*, int> sizes;        ///< The size goes along from one preset to the next.
    int decks = 5;                             ///< Of a lone ship.
    std::optional<Level> level = Level::Cadet; ///< None for a friend.
    /// Two different ones, as they were last read from their files.
    std::array<Profile, 2> players{Profile{{}, peoplesFaces[0], playerIn({}, 0)},
                                   Profile{{}, peoplesFaces[1], playerIn({}, 1)}};
    std::optional<int> first = 0;   ///< None for the lot.
    std::optional<RuleSet> variant; ///< Chosen instead of the preset.
    bool onPaper = false;

    /// The usual ones, wherever the rules allow them and have none of their own.
    bool weapons = false;

    int size() const { return sizes.contains(preset) ? sizes.at(preset) : preset->defaultSize; }
    Rules rulesAt(int boardSize) const;
    RuleSet ruleSet() const;
    std::array<Seat, 2> seats() const;
    /// If they have the other seat, the two change places.
    void seat(const Profile& player, int place);
    /// Takes in what has become of the two players.
    void follow(const Roster& roster);
    /// What to call a player in a list, even one with no name.
    QString nameOf(const Profile& player) const;
    QString faceOf(const Profile& player) const;
    /// The first seat's player, and then all the others of the roster.
    std::vector<Profile> everyoneIn(const Roster& roster) const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// The print dialog's choices, as they were last used.
struct PrintChoices {
    static constexpr int mostPlayers = 60;

    QString printer; ///< Empty for the system's default.
    QString paper;   ///< Empty for the country's usual size.
    int players = 2;
    bool twoToAPage = false;
    bool blackAndWhite = false;
};

/// Everything that the player can set.
struct Choices {
    QString language;                 ///< Empty to follow the system.
    std::optional<Alphabet> alphabet; ///< None to follow the language.
    QString word;                     ///< Labels the columns of a board that it spans.
    /// What stands for the language's alphabet while a game is under way. It is not stored.
    std::optional<Alphabet> gameAlphabet;
    bool lettersAtSide = false;
    bool confirmShots = false;
    bool markBorder = true;
    bool workOutSalvos = true;
    Pace pace = Pace::Normal;
    Style style = Style::Uniform;
    Setup setup;
    std::vector<Profile> listedPlayers; ///< By settings with no ids. It is only read.
    QStringList taught; ///< A card's id and a player's, for each card that they have seen.
    QString folder;     ///< Of the last file that was opened or saved.
    QByteArray windowGeometry;
    TextSize textSize = TextSize::Normal;
    std::optional<theme::Theme> theme; ///< None to follow the system.
    bool reducedMotion = false;
    bool remarks = true; ///< The computer's.
    int volume = 50;     ///< In percent.
    bool muted = false;
    ShipNames seaShipNames; ///< The players' own.
    bool callsAloud = false;
    ShipNames shipNames; ///< The players' own, for starships.
    QString broker;      ///< The player's own relays, in place of the public ones.
    Profile voiceFriend{{}, peoplesFaces[1]}; ///< The last who played by voice.
    PrintChoices printing;
    bool puzzleClock = true;
    int puzzleSize = 6;
    bool chatMuted = false;
    bool relaysExplained = false;
    bool collectsLetters = true; ///< Of far-away games that are not on the screen.

    const Language& languageInUse() const;
    Labels labelsFor(const Rules& rules) const;
    Seat ownSeat() const { return setup.players[0].seat(); }
    /// The players' own names for the ships of the theme in force.
    static ShipNames Choices::* namesInUse();
    /// The zoom of a window of this size.
    double zoomFor(QSize window) const;
    /// How long the computer seems to think.
    std::chrono::milliseconds pause() const;
    bool animated() const { return pace != Pace::Instant && !reducedMotion; }
};

/// Puts the language, the theme and the ships' names in force for the whole program.
void applyLook(const Choices& choices);

} // namespace seabattle
