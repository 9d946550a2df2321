#pragma once

#include "record/game_terms.h"

namespace seabattle {

/// Who makes a seat's decisions.
enum class Decider {
    Person, ///< At this screen.
    Computer,
    Voice,  ///< A friend who calls them out, for the person here to enter.
    Remote, ///< A friend at another PC.
};
/// Who knows where a seat's ships are, and so answers the shots at them.
enum class FleetHolder { Referee, Paper, OtherPc };

/// The two seats of a game. Ask it about a seat, rather than testing for a level.
class Seating {
public:
    Seating() = default;
    explicit Seating(const std::array<Seat, 2>& seats, std::array<bool, 2> onPaper = {},
                     bool practice = false)
        : m_terms(GameTerms::of(seats, onPaper, practice)) {
        for (const int player : {0, 1}) {
            const Seat& seat = seats[player];
            Place& place =
                m_places[player] = {seat, seat.level ? Decider::Computer : Decider::Person,
                                    onPaper[player] ? FleetHolder::Paper : FleetHolder::Referee};
            if (seat.where == Whereabouts::ByVoice)
                place = {seat, Decider::Voice, FleetHolder::Paper};
            else if (seat.where == Whereabouts::AtAnotherPc)
                place = {seat, Decider::Remote, FleetHolder::OtherPc};
        }
    }
    explicit Seating(const GameRecord& record)
        : Seating(record.seats, record.onPaper, record.practice) {
        m_terms = GameTerms::of(record);
    }

    const GameTerms& terms() const { return m_terms; }

    Decider decider(int player) const { return m_places[player].decider; }
    FleetHolder holder(int player) const { return m_places[player].holder; }
    bool isPerson(int player) const { return decider(player) == Decider::Person; }
    bool byVoice(int player) const { return decider(player) == Decider::Voice; }
    bool isRemote(int player) const { return decider(player) == Decider::Remote; }
    /// Whether this seat's decisions are entered at this screen.
    bool enteredHere(int player) const { return isPerson(player) || byVoice(player); }
    bool onPaper(int player) const { return holder(player) == FleetHolder::Paper; }
    const QString& name(int player) const { return m_places[player].seat.name; }
    const QString& face(int player) const { return m_places[player].seat.face; }
    PlayerId id(int player) const { return playerIn({m_places[0].seat, m_places[1].seat}, player); }
    /// Nothing unless the computer decides for this seat.
    std::optional<Level> level(int player) const { return m_places[player].seat.level; }

    /// Two people take turns at this screen.
    bool shared() const { return isPerson(0) && isPerson(1); }
    bool byVoice() const { return byVoice(0) || byVoice(1); }
    bool linked() const { return isRemote(0) || isRemote(1); }
    bool againstComputer() const { return level(0) || level(1); }
    /// The only person at this screen, who is called "you".
    std::optional<int> you() const {
        return shared() ? std::nullopt : std::optional(isPerson(0) ? 0 : 1);
    }
    /// The player whose board is on the left.
    int left() const { return you().value_or(0); }
    /// Whether this fleet may be shown only while the other person looks away.
    bool needsCurtain(int player) const { return m_terms.curtain && !onPaper(player); }

private:
    struct Place {
        Seat seat;
        Decider decider = Decider::Person;
        FleetHolder holder = FleetHolder::Referee;
    };

    GameTerms m_terms = GameTerms::of({}, {}, false);
    std::array<Place, 2> m_places;
};

} // namespace seabattle
