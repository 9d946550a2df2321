#include "link/discovery.h"
#include "record/saved_game.h"
#include "rules/presets.h"
#include "support/loopback.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

bool wineHasKept(quint16 port) {
    return QSysInfo::productType() == "windows" && isListenedAt(port);
}

/// A seal that was sent and not saved is made again after a kill, and its copy is locked afresh.
/// The one that the friend saw then takes its place.
QString withoutLockedCopies(const QString& log) {
    return QString(log).remove(QRegularExpression(R"("locked":"\w*")"));
}

/// One of the two commands, which can be killed and given again.
struct Program {
    ~Program() { kill(); }

    void start() {
        process.start(QCoreApplication::applicationDirPath() + "/seabattle-cli",
                      arguments + QStringList{"--save", file(), "--level", "mate"});
    }
    void kill() {
        process.kill();
        process.waitForFinished();
    }
    bool running() const { return process.state() != QProcess::NotRunning; }
    bool succeeded() const {
        return !running() && process.exitStatus() == QProcess::NormalExit &&
               process.exitCode() == 0;
    }
    /// How it has ended, and what it complained of.
    QByteArray fate() {
        return (running() ? "still running" : "exit " + QByteArray::number(process.exitCode())) +
               ' ' + process.readAllStandardError();
    }
    QString file() const { return folder.filePath("game.seabattle"); }
    /// What it has said and saved so far.
    QByteArray ownLog() const {
        if (!QFile::exists(file()))
            return {};
        const LinkState state = LinkState::read(SavedGame::load(file()).link);
        return state.logs[state.side];
    }

    QTemporaryDir folder;
    QStringList arguments;
    QProcess process;
    QByteArrayList logsWhenKilled;
};

struct Match {
    Match(bool viaBroker, const QStringList& rules)
        : broker(viaBroker ? std::make_unique<Broker>() : nullptr) {
        host.arguments = QStringList{"host", viaBroker ? "--broker" : "--listen",
                                     viaBroker ? broker->place().text() : "127.0.0.1:0"} +
                         rules;
        host.start();
        if (!eventually([this] { return host.process.canReadLine(); }))
            qFatal("no invitation came: %s", host.process.readAllStandardError().constData());
        firstLine = host.process.readLine();
        Invitation invitation = Invitation::read(firstLine);
        port = invitation.place.port;
        wire = std::make_unique<Wire>(invitation.place);
        invitation.place = wire->place();
        guest.arguments = QStringList{"join", invitation.text()};
        guest.start();
    }

    /// Cuts the wire, or kills a side or the broker and starts it again. False if it cannot be.
    bool strike(Random& random) {
        const int target = random.below(broker ? 4 : 3);
        if (target < 2) {
            Program& side = target == 0 ? host : guest;
            side.kill();
            side.logsWhenKilled << side.ownLog();
            if (target == 0 && !broker && wineHasKept(port))
                return false;
            side.start();
        } else if (target == 2) {
            wire->cut();
        } else {
            broker->kill();
            if (wineHasKept(port))
                return false;
            broker->start();
        }
        return true;
    }

    /// Empty if both have ended well, with equal records.
    QByteArray fault() {
        if (!eventually([this] { return !host.running() && !guest.running(); }) ||
            !host.succeeded() || !guest.succeeded()) {
            // QCOMPARE would cut this short.
            qWarning().noquote() << "host:" << host.fate() << "\nguest:" << guest.fate();
            host.folder.setAutoRemove(false);
            guest.folder.setAutoRemove(false);
            return ("see " + host.file() + " and " + guest.file()).toUtf8();
        }
        const GameRecord record = SavedGame::load(host.file());
        if (record.foul || record.onPaper[1] || !replay(record).outcome())
            return "not verified";
        return playOf(record) == playOf(SavedGame::load(guest.file())) ? "" : "the records differ";
    }

    std::unique_ptr<Broker> broker;
    std::unique_ptr<Wire> wire;
    Program host;
    Program guest;
    QByteArray firstLine;
    /// Where the broker listens, or else the host.
    quint16 port = 0;
};

/// What this program does in each of two network namespaces, with all of their network to itself.
int meetNearby(bool hosts) {
    Pc pc(hosts ? "Ann" : "Bob");
    qunsetenv("SEABATTLE_LOOPBACK");
    qunsetenv("SEABATTLE_PORT");
    if (hosts) {
        pc.invite(rulesFrom("{'preset':'salvo'}"), {});
        if (!eventually([&] { return pc.link().knock && pc.link().knock->guest.name == "Bob"; }))
            return 2;
        pc.host().link()->admit(true);
    } else {
        const HostFinder finder;
        if (!eventually([&] { return !finder.games().empty(); }) ||
            finder.games()[0].host.name != "Ann" || pc.join(finder.games()[0].invitation))
            return 3;
    }
    if (!playUntil(pc, pc, [&] { return pc.game().view.turns.size() >= 4; }))
        return 4;
    if (hosts) {
        const QByteArray saved = pc.close();
        QProcess::execute(
            "sh", {"-ec", "ip address flush dev near; ip address add 10.77.0.9/24 dev near"});
        pc.open(saved);
    }
    const auto closed = [&] { return pc.game().over() && !pc.game().finished->linkIsOpen(); };
    const bool verified = playUntil(pc, pc, closed) && !pc.game().finished->foul;
    finishBriefWork();
    return verified ? 0 : 5;
}

} // namespace

class TestTwoPrograms : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { keepToLoopback(); }

    void everyPresetIsPlayedToAVerifiedEnd_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<bool>("viaBroker");
        for (const Preset& preset : presets()) {
            QTest::addRow("%s, direct", preset.id.c_str()) << preset.id.c_str() << false;
            QTest::addRow("%s, broker", preset.id.c_str()) << preset.id.c_str() << true;
        }
    }
    void everyPresetIsPlayedToAVerifiedEnd() {
        QFETCH(QString, preset);
        QFETCH(bool, viaBroker);
        Match match(viaBroker, {"--preset", preset, "--size", "10"});
        QCOMPARE(match.fault(), "");
        QCOMPARE(SavedGame::load(match.guest.file()).rules,
                 findPreset(preset.toStdString())->at(10));
        // The same commands again have nothing left to do.
        match.host.start();
        match.guest.start();
        QCOMPARE(match.fault(), "");
        QCOMPARE(match.host.process.readLine(), match.firstLine);
    }

    void cutsAndKillsEndInEqualRecords() {
        const int wanted = qEnvironmentVariableIsSet("SEABATTLE_CUTS")
                               ? qEnvironmentVariableIntValue("SEABATTLE_CUTS")
                               : 40;
        Random random(qEnvironmentVariableIntValue("SEABATTLE_SEED"));
        int games = 0;
        for (int blows = 0; blows < wanted; ++games) {
            Match match(games % 2 == 1,
                        {"--preset", random.pick(presets()).id.c_str(), "--size", "10"});
            for (int left = 20; left > 0; --left, ++blows) {
                QTest::qWait(random.below(random.oneIn(3) ? 500 : 150));
                if (!match.host.running() || !match.guest.running())
                    break;
                if (!match.strike(random))
                    QSKIP("Wine has kept a killed program's port");
            }
            QCOMPARE(match.fault(), "");
            for (const Program* side : {&match.host, &match.guest}) {
                for (const QByteArray& earlier : side->logsWhenKilled) {
                    const QString saved = withoutLockedCopies(earlier);
                    QCOMPARE(withoutLockedCopies(side->ownLog()).left(saved.size()).split('\n'),
                             saved.split('\n'));
                }
            }
        }
        qInfo("%d games", games);
    }

    void aMistakeIsNamedAndNoFileIsHarmed() {
        const auto complaint = [](const QStringList& arguments, const QByteArray& file, int code) {
            Program program;
            program.arguments = arguments;
            writeFile(program.file(), file);
            program.start();
            program.process.waitForFinished();
            return program.process.exitCode() == code && contentsOf(program.file()) == file
                       ? program.process.readAllStandardError()
                       : "wrong";
        };
        QVERIFY(complaint({"host"}, {}, 2).contains("--listen"));
        QVERIFY(complaint({"join", "seabattle://127.0.0.1:1/abc"}, {}, 2).contains("invitation"));
        const QStringList host{"host", "--listen", "127.0.0.1:0"};
        QVERIFY(complaint(host, "my diary", 1).contains("not valid JSON"));
        QVERIFY(complaint(host, SavedGame::write(classicGame()), 1).contains("two PCs"));
        QVERIFY(complaint(host, contentsOf(dataPath("version1/guest.seabattle")), 1)
                    .contains("another game"));
    }

    void twoPcsFindEachOtherAndAgainAfterTheHostsAddressChanges() {
        if (QSysInfo::kernelType() != "linux" ||
            qEnvironmentVariableIsSet("SEABATTLE_NO_NAMESPACES"))
            QSKIP("This needs Linux's network namespaces.");
        QVERIFY2(
            QProcess::execute("unshare", {"-rn", "true"}) == 0,
            "Network namespaces cannot be made here. Set SEABATTLE_NO_NAMESPACES=1 to go without this test.");
        QProcess shell;
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("unshare", {"-rn", SEABATTLE_SOURCE_DIR "/tests/outside/two_hosts",
                                QCoreApplication::applicationFilePath()});
        shell.waitForFinished(-1);
        QVERIFY2(shell.exitCode() == 0, QByteArray::number(shell.exitCode()) + shell.readAll());
    }
};

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    if (const QString role = qEnvironmentVariable("SEABATTLE_ROLE"); !role.isEmpty())
        return meetNearby(role == "host");
    TestTwoPrograms test;
    return QTest::qExec(&test, argc, argv);
}

#include "test_two_programs.moc"
