#pragma once

#include "session/game_host.h"
#include <QTimer>
#include <map>

namespace seabattle::detail {

/// Collects the letters of the far-away games that are not on the screen. Each has a host of its
/// own, which answers what needs no decision, and saves as any game does.
class PostOffice : public QObject {
    Q_OBJECT

public:
    explicit PostOffice(GameHost& front);

    void setCollecting(GameHost::Collecting collecting);
    /// Soon takes up the games that need it, and lets go of the others.
    void review();
    /// Lets go of this game, and takes up none until review(). Then calls `next`.
    void handOver(const QString& path, const std::function<void()>& next);
    bool hasUnsent() const;

Q_SIGNALS:
    void changed();

private:
    void assign(const std::vector<UnfinishedGame>& games);
    bool wants(const FarAwayGame& game) const;
    void takeUp(const QString& path);

    GameHost& m_front;
    GameHost::Collecting m_collecting = GameHost::Collecting::Nothing;
    std::map<QString, std::unique_ptr<GameHost>> m_clerks; ///< By the path of the game.
    LatestTask m_lister{Lane::Disk};
    QTimer m_nextReview;
};

} // namespace seabattle::detail
