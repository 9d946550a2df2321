#include "support/sound_server.h"

#include <QtTest>
#include <csignal>
#include <sys/prctl.h>

namespace seabattle::testing {

/// A program that does not outlive the test.
class SoundServer::Tool : public QProcess {
public:
    Tool(const QString& name, const QStringList& options) {
        setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
        start(name, options);
    }
    ~Tool() override {
        kill();
        waitForFinished(patience);
    }
};

struct SoundServer::Sink {
    QString module;
    std::unique_ptr<Tool> recorder;
    QByteArray unread;         ///< Half a sample, at most.
    std::map<int, int> counts; ///< Of samples, by value.
};

SoundServer::SoundServer() {
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_CONFIG_PATH",
                             "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"})
        qputenv(name, QFile::encodeName(m_home.path()));
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(m_socket));
    qputenv("SDL_AUDIODRIVER", "pulseaudio");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qunsetenv("DISPLAY");
}

SoundServer::~SoundServer() = default;

QString SoundServer::steadySound(int length) const {
    QFile file(m_home.filePath(QString::number(length) + ".wav"));
    if (!file.open(QIODevice::WriteOnly))
        return {};
    QDataStream out(&file);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + 2 * length;
    out.writeRawData("WAVEfmt ", 8);
    out << 16 << qint16{1} << qint16{1} << sampleRate << 2 * sampleRate << qint16{2} << qint16{16};
    out.writeRawData("data", 4);
    out << 2 * length;
    for (int i = 0; i < length; ++i)
        out << level;
    return file.fileName();
}

bool SoundServer::start() {
    QFile::remove(m_socket);
    m_server = std::make_unique<Tool>(
        "pulseaudio",
        QStringList{"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1",
                    "--realtime=no", "--high-priority=no", "--disable-shm", "-L",
                    "module-native-protocol-unix auth-anonymous=1 socket=" + m_socket});
    // Were a monitor the default source, its recorder would move with the default sink.
    return m_server->waitForStarted() &&
           QTest::qWaitFor([] { return pactl({"info"}).has_value(); }, patience) &&
           pactl({"load-module", "module-null-source", "source_name=microphone"}) &&
           pactl({"set-default-source", "microphone"});
}

void SoundServer::kill() {
    m_server.reset();
    m_sinks.clear();
}

qint64 SoundServer::processId() const {
    return m_server->processId();
}

std::optional<QByteArray> SoundServer::pactl(const QStringList& arguments) {
    Tool tool("pactl", arguments);
    if (!tool.waitForFinished(patience) || tool.exitCode() != 0)
        return {};
    return tool.readAllStandardOutput().trimmed();
}

bool SoundServer::plug(const QString& name, int delay) {
    // Without rewinds, a sink prepares little ahead and its monitor hears all of it.
    const auto module = pactl({"load-module", "module-null-sink", "sink_name=" + name,
                               "format=s16le", "rate=44100", "channels=1", "norewinds=1"});
    if (!module)
        return false;
    Sink& sink = *(m_sinks[name] = std::make_unique<Sink>());
    sink.module = *module;
    sink.recorder = std::make_unique<Tool>(
        "parec", QStringList{"--device=" + name + ".monitor", "--format=s16ne", "--rate=44100",
                             "--channels=1", "--latency-msec=" + QString::number(delay)});
    return sink.recorder->waitForReadyRead(patience);
}

bool SoundServer::unplug(const QString& name) {
    const QString module = m_sinks.at(name)->module;
    m_sinks.erase(name);
    return pactl({"unload-module", module}).has_value();
}

int SoundServer::samplesAt(const QString& name, int value) {
    Sink& sink = *m_sinks.at(name);
    sink.recorder->waitForReadyRead(1);
    sink.unread += sink.recorder->readAllStandardOutput();
    qsizetype read = 0;
    for (; read + 1 < sink.unread.size(); read += 2)
        ++sink.counts[qFromUnaligned<qint16>(sink.unread.constData() + read)];
    sink.unread.remove(0, read);
    return sink.counts[value];
}

} // namespace seabattle::testing
