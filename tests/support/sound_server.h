#pragma once

#include <QProcess>
#include <QTemporaryDir>
#include <map>
#include <memory>
#include <optional>

namespace seabattle::testing {

/// A PulseAudio server of our own, whose devices are recorded. This program's sound goes only
/// there.
class SoundServer {
public:
    static constexpr int patience = 60'000;
    static constexpr int sampleRate = 44'100;
    /// Every sample of a steady sound has this value, so a recording shows its volume and length.
    static constexpr qint16 level = 8'000;

    SoundServer();
    ~SoundServer();

    /// The path of a new WAV file with this many samples.
    QString steadySound(int length) const;

    bool start();
    void kill();
    qint64 processId() const;
    /// Gives nothing if the command fails.
    static std::optional<QByteArray> pactl(const QStringList& arguments);

    /// Adds a device, and waits until it is being recorded, `delay` milliseconds at a time.
    bool plug(const QString& name, int delay = 50);
    bool unplug(const QString& name);
    /// How many samples of this value the device has played.
    int samplesAt(const QString& name, int value);

private:
    class Tool;
    struct Sink;

    QTemporaryDir m_home;
    QString m_socket = m_home.filePath("socket");
    std::unique_ptr<Tool> m_server;
    std::map<QString, std::unique_ptr<Sink>> m_sinks;
};

} // namespace seabattle::testing
