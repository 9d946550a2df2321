#include "sound/audio_output.h"
#include "support/sound_server.h"

#include <QtTest>
#include <csignal>
#include <memory>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

constexpr int patience = SoundServer::patience;
constexpr qint16 level = SoundServer::level;
constexpr int shortLength = SoundServer::sampleRate;

} // namespace

class TestAudioDevices : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        QVERIFY(m_server.start());
        QVERIFY(m_server.plug("first"));
        QVERIFY(m_server.plug("second"));
        QVERIFY(SoundServer::pactl({"set-default-sink", "second"}));
        m_output = std::make_unique<AudioOutput>();
    }

    void cleanup() {
        m_output.reset();
        m_server.kill();
    }

    void playsOnTheDefaultAtTheVolumeGiven() {
        m_output->play(m_short, 0.5F);
        QTRY_VERIFY_WITH_TIMEOUT(m_server.samplesAt("second", level / 2) > shortLength / 2,
                                 patience);
        QCOMPARE(m_server.samplesAt("first", level / 2), 0);
    }

    void overlapsSounds() {
        m_output->play(m_long, 1);
        m_output->play(m_long, 0.5F);
        QTRY_VERIFY_WITH_TIMEOUT(m_server.samplesAt("second", level + level / 2) > 0, patience);
    }

    void followsTheDefault() {
        QVERIFY(soundsOn("second"));
        // With a stream open, the server would move it and so give the change away.
        QVERIFY(fallsSilent());
        QVERIFY(SoundServer::pactl({"set-default-sink", "first"}));
        m_output->play(m_short, 0.5F);
        QTRY_VERIFY_WITH_TIMEOUT(m_server.samplesAt("first", level / 2) > 0, patience);
        QCOMPARE(m_server.samplesAt("second", level / 2), 0);
    }

    void survivesUnplugging_data() {
        QTest::addColumn<bool>("inMidSound");
        QTest::newRow("in silence") << false;
        QTest::newRow("in mid-sound") << true;
    }

    void survivesUnplugging() {
        QFETCH(const bool, inMidSound);
        QVERIFY(SoundServer::pactl({"set-default-sink", "first"}));
        m_output->play(inMidSound ? m_long : m_short, 1);
        QTRY_VERIFY_WITH_TIMEOUT(m_server.samplesAt("first", level) > 0, patience);
        QVERIFY(inMidSound || fallsSilent());
        QVERIFY(m_server.unplug("first"));
        if (inMidSound)
            QTRY_VERIFY_WITH_TIMEOUT(m_server.samplesAt("second", level) > 0, patience);
        QVERIFY(soundsOn("second", inMidSound ? level : 0));
    }

    void returnsWithADevice() {
        QVERIFY(soundsOn("second"));
        QVERIFY(m_server.unplug("first"));
        QVERIFY(m_server.unplug("second"));
        m_output->play(m_short, 1);
        QTest::qWait(300);
        QVERIFY(m_server.plug("third"));
        QVERIFY(soundsOn("third"));
    }

    void survivesAServerThatHasNoDevice() {
        QVERIFY(m_server.unplug("first"));
        QVERIFY(m_server.unplug("second"));
        m_output->play(m_short, 1);
        QTest::qWait(500);
        QVERIFY(m_server.plug("third"));
        QVERIFY(soundsOn("third"));
    }

    void survivesTheServersDeath() {
        m_output->play(m_long, 1);
        QTRY_VERIFY_WITH_TIMEOUT(m_server.samplesAt("second", level) > 0, patience);
        m_server.kill();
        m_output->play(m_short, 1);
        QTest::qWait(300);
        QVERIFY(m_server.start());
        QVERIFY(m_server.plug("third"));
        QVERIFY(soundsOn("third"));
    }

#ifdef Q_OS_UNIX
    void quitsWhileTheServerIsStopped() {
        QVERIFY(soundsOn("second"));
        QCOMPARE(::kill(static_cast<pid_t>(m_server.processId()), SIGSTOP), 0);
        m_output->play(m_short, 1);
        QTest::qWait(300);
        m_output.reset();
    }
#endif

#ifdef Q_OS_LINUX
    void nothingRunsWhenAllIsQuiet() {
        const auto threads = [] { return QDir("/proc/self/task").count(); };
        const auto before = threads();
        QVERIFY(soundsOn("second"));
        QVERIFY(threads() > before);
        QTRY_VERIFY_WITH_TIMEOUT(threads() <= before, patience);
        QVERIFY(!SoundServer::pactl({"list", "clients"}).value().contains("Sea Battle"));
    }
#endif

    void dropsWhatIsNoSound() {
        m_output->play(m_short + ".missing", 1);
        m_output->play(m_server.steadySound(0), 1);
        QVERIFY(soundsOn("second"));
    }

private:
    /// Plays until it is heard, since sounds are dropped for a moment after finding no device.
    bool soundsOn(const QString& name, int background = 0) {
        for (const QDeadlineTimer limit(patience); !limit.hasExpired();) {
            m_output->play(m_short, 0.25F);
            if (QTest::qWaitFor(
                    [&] { return m_server.samplesAt(name, background + level / 4) > 0; }, 700))
                return true;
        }
        return false;
    }

    static bool fallsSilent() {
        return QTest::qWaitFor(
            [] { return SoundServer::pactl({"list", "short", "sink-inputs"}) == ""; }, patience);
    }

    SoundServer m_server;
    QString m_short = m_server.steadySound(shortLength);
    QString m_long = m_server.steadySound(120 * shortLength);
    std::unique_ptr<AudioOutput> m_output;
};

QTEST_GUILESS_MAIN(TestAudioDevices)
#include "test_audio_devices.moc"
