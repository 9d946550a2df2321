#include "record/labels.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

class TestLabels : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTypedCells_data() {
        using enum Alphabet;
        QTest::addColumn<Alphabet>("alphabet");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("meanings");
        const auto row = [](Alphabet alphabet, const char* typed, const char* meanings) {
            QTest::addRow("%d %s", static_cast<int>(alphabet), typed)
                << alphabet << typed << meanings;
        };
        for (const char* typed : {"б7", "Б-7", "7б", " 7 Б ", "б–7"})
            row(Russian, typed, "B7");
        for (const char* typed : {"b 7", "B7", "7b", "б7", "Բ7"})
            row(Latin, typed, "B7");
        row(Armenian, "Բ1", "B1");
        row(Armenian, "ժ10", "J10");
        row(Armenian, "b1", "B1");
        row(Russian, "к10", "J10");
        row(RussianWithYo, "ё3", "G3");
        row(RussianWithYo, "е\u03083", "G3");
        row(Russian, "b7", "B7 C7");
        row(Mongolian, "e2", "E2 F2");
        row(Latin, "в7", "C7 B7");
        row(Russian, "a1", "A1");
        row(Russian, "k1", "J1");
        for (const char* typed :
             {"", "б", "7", "б11", "б0", "й1", "л1", "бб7", "б7б", "б99999999999"})
            row(Russian, typed, "");
    }
    void readsTypedCells() {
        QFETCH(Alphabet, alphabet);
        QFETCH(QString, typed);
        QFETCH(QString, meanings);
        QCOMPARE(Labels({}, alphabet).read(typed).meanings, cells(meanings));
    }

    void everyNameReadsBackAsItsCell() {
        const Rules rules{.width = 26, .height = 26};
        for (int alphabet = 0; alphabet <= static_cast<int>(Alphabet::Mongolian); ++alphabet) {
            const Labels labels(rules, static_cast<Alphabet>(alphabet));
            for (const Cell cell : CellSet::wholeBoard(rules).cells())
                QCOMPARE(labels.read(labels.name(cell).toLower()).meanings, Cells{cell});
        }
    }

    void aWordLabelsOnlyABoardThatItSpans() {
        QCOMPARE(Labels({}, Alphabet::Latin, "РЕСПУБЛИКА").name(at("J2")), "А2");
        QCOMPARE(Labels({}, Alphabet::Russian, "РЕСПУБЛИКА").read("б7").meanings, cells("F7"));
        QCOMPARE(Labels({.width = 15}, Alphabet::Latin, "РЕСПУБЛИКА").name(at("J2")), "J2");
    }

    void checksAWord() {
        QCOMPARE(checkLabelWord(asLabelWord(" снегурочка ")), std::nullopt);
        QCOMPARE(checkLabelWord(asLabelWord("Aloha")), WordError::RepeatedLetter);
        QCOMPARE(checkLabelWord(asLabelWord("sea 1")), WordError::NotLetters);
        QCOMPARE(checkLabelWord(asLabelWord("sea")), WordError::TooShort);
    }
};

QTEST_GUILESS_MAIN(TestLabels)
#include "test_labels.moc"
