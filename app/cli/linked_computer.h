#pragma once

#include "session/linked_session.h"

#include <QEventLoop>

namespace seabattle {

/// A computer level that plays one game against another PC, with no window.
class LinkedComputer : public QObject {
public:
    /// With an empty `path`, nothing is saved. Throws a Refusal for a damaged record.
    LinkedComputer(const GameRecord& record, Level level, QString path,
                   std::chrono::milliseconds pause);

    /// Returns the exit status once the game has ended.
    int run();

private:
    void save(const std::function<void()>& done);
    void write();
    void follow();
    void showInvitation();
    void finish(int status);

    Link m_link;
    GameSession m_session;
    LinkedSession m_linked;
    QString m_path;
    QEventLoop m_loop;
    QTimer m_lingering;
    QTimer m_resting; ///< After a write.
    bool m_unwritten = false;
    int m_versionWritten = -1;
    std::optional<int> m_status;
    bool m_showedInvitation = false;
    QString m_advice; ///< The last that was told.
};

} // namespace seabattle
