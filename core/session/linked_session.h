#pragma once

#include "link/link.h"
#include "session/game_session.h"

namespace seabattle {

/// Joins a session to the link with the other PC: the person's decisions go to the link, and the
/// friend's come back as their replies. It also looks for an answer of theirs that cannot be true.
class LinkedSession : public QObject {
    Q_OBJECT

public:
    /// Calls back once the session's record, as it stands, has been given to the disk.
    using Flush = std::function<void(const std::function<void()>& done)>;

    LinkedSession(GameSession& session, Link& link, Flush flush);

    /// Brings the session up to date, and opens the link.
    void start();

Q_SIGNALS:
    /// Just before the session tells of it.
    void statusChanged(const seabattle::LinkStatus& status);

private:
    void follow(bool recordChanged);
    /// False if the session needs more than the friend's latest moves.
    bool passMovesOn();
    void checkAnswers();

    GameSession& m_session;
    Link& m_link;
    Flush m_flush;
    LinkStatus m_shown;
    int m_believed;         ///< The turns against which nothing was proved.
    int m_movesChecked = 0; ///< Of the friend's log.
    LatestTask m_check{Lane::Brief};
};

} // namespace seabattle
