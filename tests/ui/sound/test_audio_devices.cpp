#include "sound/audio_output.h"

#include <QtTest>
#include <csignal>
#include <map>
#include <memory>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

using namespace seabattle;

namespace {

constexpr int patience = 60'000;
constexpr int sampleRate = 44'100;
/// Every sample of a test sound has this value, so a recording shows its volume and length.
constexpr qint16 level = 8'000;
constexpr int shortLength = sampleRate;

bool writeWav(const QString& path, int length) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return false;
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
    return out.status() == QDataStream::Ok;
}

/// A program that does not outlive the test.
class Tool : public QProcess {
public:
    Tool(const QString& name, const QStringList& options) {
#ifdef Q_OS_LINUX
        setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
        start(name, options);
    }
    ~Tool() override {
        kill();
        waitForFinished(patience);
    }
};

/// Gives nothing if the command fails.
std::optional<QByteArray> pactl(const QStringList& arguments) {
    Tool tool("pactl", arguments);
    if (!tool.waitForFinished(patience) || tool.exitCode() != 0)
        return {};
    return tool.readAllStandardOutput().trimmed();
}

struct Sink {
    QString module;
    std::unique_ptr<Tool> recorder;
    QByteArray recording;
};

} // namespace

class TestAudioDevices : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        for (const char* program : {"pulseaudio", "pactl", "parec"}) {
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP("PulseAudio is not installed.");
        }
        QVERIFY(m_home.isValid());
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_CONFIG_PATH",
                                 "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"})
            qputenv(name, QFile::encodeName(m_home.path()));
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(m_socket));
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        qunsetenv("DISPLAY");
        QVERIFY(writeWav(m_short, shortLength));
        QVERIFY(writeWav(m_long, 120 * sampleRate));
    }

    void init() {
        QVERIFY(startServer());
        QVERIFY(plug("first"));
        QVERIFY(plug("second"));
        QVERIFY(pactl({"set-default-sink", "second"}));
        m_output = std::make_unique<AudioOutput>();
    }

    void cleanup() {
        m_output.reset();
        m_sinks.clear();
        m_server.reset();
    }

    void playsOnTheDefaultAtTheVolumeGiven() {
        m_output->play(m_short, 0.5F);
        QTRY_VERIFY_WITH_TIMEOUT(samplesAt("second", level / 2) > shortLength / 2, patience);
        QCOMPARE(samplesAt("first", level / 2), 0);
    }

    void overlapsSounds() {
        m_output->play(m_long, 1);
        m_output->play(m_long, 0.5F);
        QTRY_VERIFY_WITH_TIMEOUT(samplesAt("second", level + level / 2) > 0, patience);
    }

    void followsTheDefault() {
        QVERIFY(soundsOn("second"));
        // With a stream open, the server would move it and so give the change away.
        QVERIFY(fallsSilent());
        QVERIFY(pactl({"set-default-sink", "first"}));
        m_output->play(m_short, 0.5F);
        QTRY_VERIFY_WITH_TIMEOUT(samplesAt("first", level / 2) > 0, patience);
        QCOMPARE(samplesAt("second", level / 2), 0);
    }

    void survivesUnplugging_data() {
        QTest::addColumn<bool>("inMidSound");
        QTest::newRow("in silence") << false;
        QTest::newRow("in mid-sound") << true;
    }

    void survivesUnplugging() {
        QFETCH(const bool, inMidSound);
        QVERIFY(pactl({"set-default-sink", "first"}));
        m_output->play(inMidSound ? m_long : m_short, 1);
        QTRY_VERIFY_WITH_TIMEOUT(samplesAt("first", level) > 0, patience);
        QVERIFY(inMidSound || fallsSilent());
        QVERIFY(unplug("first"));
        if (inMidSound)
            QTRY_VERIFY_WITH_TIMEOUT(samplesAt("second", level) > 0, patience);
        QVERIFY(soundsOn("second", inMidSound ? level : 0));
    }

    void returnsWithADevice() {
        QVERIFY(soundsOn("second"));
        QVERIFY(unplug("first"));
        QVERIFY(unplug("second"));
        m_output->play(m_short, 1);
        QTest::qWait(300);
        QVERIFY(plug("third"));
        QVERIFY(soundsOn("third"));
    }

    void survivesTheServersDeath() {
        m_output->play(m_long, 1);
        QTRY_VERIFY_WITH_TIMEOUT(samplesAt("second", level) > 0, patience);
        m_server.reset();
        m_sinks.clear();
        m_output->play(m_short, 1);
        QTest::qWait(300);
        QVERIFY(startServer());
        QVERIFY(plug("third"));
        QVERIFY(soundsOn("third"));
    }

#ifdef Q_OS_UNIX
    void quitsWhileTheServerIsStopped() {
        QVERIFY(soundsOn("second"));
        QCOMPARE(::kill(static_cast<pid_t>(m_server->processId()), SIGSTOP), 0);
        m_output->play(m_short, 1);
        QTest::qWait(300);
        m_output.reset();
    }
#endif

    void dropsWhatIsNoSound() {
        m_output->play(m_home.filePath("missing.wav"), 1);
        const QString empty = m_home.filePath("empty.wav");
        QVERIFY(writeWav(empty, 0));
        m_output->play(empty, 1);
        QVERIFY(soundsOn("second"));
    }

private:
    bool startServer() {
        QFile::remove(m_socket);
        m_server = std::make_unique<Tool>(
            "pulseaudio",
            QStringList{"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1",
                        "--realtime=no", "--high-priority=no", "--disable-shm", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + m_socket});
        // Were a monitor the default source, its recorder would move with the default sink.
        return QTest::qWaitFor([] { return pactl({"info"}).has_value(); }, patience) &&
               pactl({"load-module", "module-null-source", "source_name=microphone"}) &&
               pactl({"set-default-source", "microphone"});
    }

    /// Adds a sink, and waits until it is being recorded.
    bool plug(const QString& name) {
        // Without rewinds, a sink prepares little ahead and its monitor hears all of it.
        const auto module = pactl({"load-module", "module-null-sink", "sink_name=" + name,
                                   "format=s16le", "rate=44100", "channels=1", "norewinds=1"});
        if (!module)
            return false;
        Sink& sink = m_sinks[name];
        sink.module = *module;
        sink.recorder = std::make_unique<Tool>(
            "parec", QStringList{"--device=" + name + ".monitor", "--format=s16ne", "--rate=44100",
                                 "--channels=1", "--latency-msec=50"});
        return sink.recorder->waitForReadyRead(patience);
    }

    bool unplug(const QString& name) {
        const QString module = m_sinks.at(name).module;
        m_sinks.erase(name);
        return pactl({"unload-module", module}).has_value();
    }

    int samplesAt(const QString& name, int value) {
        Sink& sink = m_sinks.at(name);
        sink.recording += sink.recorder->readAllStandardOutput();
        int count = 0;
        for (qsizetype i = 0; i + 1 < sink.recording.size(); i += 2)
            count += qFromUnaligned<qint16>(sink.recording.constData() + i) == value ? 1 : 0;
        return count;
    }

    /// Plays until it is heard, since sounds are dropped for a moment after finding no device.
    bool soundsOn(const QString& name, int background = 0) {
        for (const QDeadlineTimer limit(patience); !limit.hasExpired();) {
            m_output->play(m_short, 0.25F);
            if (QTest::qWaitFor([&] { return samplesAt(name, background + level / 4) > 0; }, 700))
                return true;
        }
        return false;
    }

    static bool fallsSilent() {
        return QTest::qWaitFor([] { return pactl({"list", "short", "sink-inputs"}) == ""; },
                               patience);
    }

    QTemporaryDir m_home;
    QString m_socket = m_home.filePath("socket");
    QString m_short = m_home.filePath("short.wav");
    QString m_long = m_home.filePath("long.wav");
    std::unique_ptr<Tool> m_server;
    std::map<QString, Sink> m_sinks;
    std::unique_ptr<AudioOutput> m_output;
};

QTEST_GUILESS_MAIN(TestAudioDevices)
#include "test_audio_devices.moc"
