#include "fuzz/parsers.h"
#include "support/samples.h"
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

class TestParsers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The fuzzer's seeds, and every input with which it found a fault.
    void everySampleIsReadOrRefused() {
        for (const Parser& parser : parsers) {
            const QFileInfoList samples =
                QDir(dataPath(QString("fuzz/") + parser.name)).entryInfoList(QDir::Files);
            QVERIFY(!samples.isEmpty());
            for (const QFileInfo& sample : samples) {
                const QByteArray input = contentsOf(sample.filePath());
                for (qsizetype size = input.size(); size >= 0; size -= 1 + input.size() / 40)
                    parser.feed(input.left(size));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestParsers)
#include "test_parsers.moc"
