#include "session/fleet_holders.h"

#include "session/paper_slips.h"
#include "tasks/latest_task.h"

namespace seabattle::detail {

namespace {

class PaperHolder : public Holder {
public:
    explicit PaperHolder(int owner) : m_owner(owner) {}

    bool answersByHand() const override { return true; }
    bool busy() const override { return m_search.busy(); }
    void cancel() override { m_search.cancel(); }

    void vouch(const Game& game, const Move& move, const Verdict& done) override {
        Game after = game;
        // What the referee refuses needs no search.
        if ((move.kind != MoveKind::Answer && move.kind != MoveKind::Disclose) || after.apply(move))
            done({});
        else
            m_search.run([after, owner = m_owner](
                             const std::stop_token&) { return objectionToLatest(after, owner); },
                         done);
    }

    std::optional<GameRecord> inspect(const GameRecord& record, const Fleet& shown) const override {
        if (!replay(record).inspect(m_owner, shown))
            return {};
        GameRecord after = record;
        after.inspected[m_owner] = shown;
        after.forgiven = false;
        return after;
    }

    std::optional<GameRecord> forgive(const GameRecord& record, const Game& game) const override {
        // Whoever demanded the check would lose by forgiving.
        if (!record.inspected[m_owner] || record.concession == Concession::DemandedCheck ||
            !Game(game).forgive(m_owner))
            return {};
        GameRecord after = record;
        after.forgiven = true;
        after.assisted = record.assisted || GameTerms::of(record).help;
        return after;
    }

    void mend(const GameRecord& record, const Event& answer,
              const std::function<void(const Mending&)>& done) override {
        m_search.run(
            [record, answer](const std::stop_token&) { return seabattle::mend(record, answer); },
            done);
    }

private:
    int m_owner;
    LatestTask m_search{Lane::Brief};
};

/// Its answers are checked while the game goes on, and against its opened seal at the end.
class OtherPcHolder : public Holder {
public:
    explicit OtherPcHolder(Tell tell) : m_tell(std::move(tell)) {}

    void hear(const Reply& decision) override { m_tell(decision); }

private:
    Tell m_tell;
};

} // namespace

std::unique_ptr<Holder> Holder::make(FleetHolder kind, int owner, Tell tell) {
    switch (kind) {
    case FleetHolder::Paper: return std::make_unique<PaperHolder>(owner);
    case FleetHolder::OtherPc: return std::make_unique<OtherPcHolder>(std::move(tell));
    case FleetHolder::Referee: break;
    }
    return std::make_unique<Holder>();
}

} // namespace seabattle::detail
