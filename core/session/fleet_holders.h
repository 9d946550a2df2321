#pragma once

#include "session/mending.h"
#include "session/player.h"
#include "session/seating.h"

#include <memory>

namespace seabattle::detail {

/// Whoever knows where one seat's ships are. This class itself is the referee, which needs to be
/// told nothing and makes no slips.
class Holder {
public:
    using Verdict = std::function<void(const std::optional<Objection>&)>;
    using Tell = std::function<void(const Reply&)>;

    /// `tell` carries a decision to the other PC.
    static std::unique_ptr<Holder> make(FleetHolder kind, int owner, Tell tell);
    virtual ~Holder() = default;

    /// Whether a shot is called, and then waits for a person's answer.
    virtual bool answersByHand() const { return false; }
    /// Is given each decision of the other seat, once the referee has taken it.
    virtual void hear(const Reply& /*decision*/) {}
    /// Says, now or later, why the owner's next move cannot be true of this fleet.
    virtual void vouch(const Game& /*game*/, const Move& /*move*/, const Verdict& done) {
        done({});
    }
    virtual bool busy() const { return false; }
    virtual void cancel() {}

    // Putting a slip right. Each gives the record after it, or nothing if it cannot be done.
    virtual std::optional<GameRecord> inspect(const GameRecord& /*record*/,
                                              const Fleet& /*shown*/) const {
        return {};
    }
    virtual std::optional<GameRecord> forgive(const GameRecord& /*record*/,
                                              const Game& /*game*/) const {
        return {};
    }
    virtual void mend(const GameRecord& /*record*/, const Event& /*answer*/,
                      const std::function<void(const Mending&)>& done) {
        done({});
    }
};

} // namespace seabattle::detail
