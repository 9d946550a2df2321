#pragma once

#include <QLocale>
#include <QObject>
#include <memory>

namespace seabattle {

/// The system's speech, where it has Speech Dispatcher. It belongs on a thread of its own, since
/// listing the voices takes seconds.
class Voice : public QObject {
    Q_OBJECT

public:
    /// It speaks as in the system's country, if that has this language and a voice.
    void choose(const QLocale& wanted);
    /// After what is being said. A quick game must not leave it far behind, so old words may go.
    void say(const QString& words);
    /// Drops what has not been begun.
    void hush() { m_queue.clear(); }

Q_SIGNALS:
    /// Whether there is a voice for that language.
    void chosen(bool found);

private:
    struct Server;

    void sayNext();

    std::shared_ptr<Server> m_server;
    bool m_found = false;
    bool m_speaking = false;
    QStringList m_queue;
};

} // namespace seabattle
