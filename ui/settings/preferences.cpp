#include "settings/preferences.h"

#include "settings/choices_ini.h"
#include "storage/file_store.h"
#include "tasks/workers.h"
#include "theme/theme.h"

#include <QDir>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QStyleHints>

namespace seabattle {

namespace {

QString usualSettingsFile() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini";
}

auto boardLookOf(const Choices& choices) {
    return std::tuple(choices.alphabet, choices.gameAlphabet, choices.confirmShots, choices.word,
                      choices.lettersAtSide, choices.markBorder, choices.workOutSalvos,
                      choices.shipNames, choices.seaShipNames, choices.remarks, theme::current());
}

} // namespace

Preferences::Preferences(const QString& file)
    : m_file(file.isEmpty() ? usualSettingsFile() : file) {
    const SettingsFile::Contents contents = m_file.read();
    m_choices = choicesFrom(contents.values);
    applyLook(m_choices);
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(2));
    connect(&m_retry, &QTimer::timeout, this, &Preferences::save);
    if (const QString copy = m_file.path() + ".damaged-" + uniqueFileName().left(15);
        contents.damaged && QFile::copy(m_file.path(), copy)) {
        m_damagedCopy = copy;
        save(); // Writing leaves out the lines that made no sense.
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this] { change([](Choices&) {}); });
#endif
}

void Preferences::change(const std::function<void(Choices&)>& edit) {
    const Choices before = m_choices;
    const auto lookBefore = boardLookOf(before);
    edit(m_choices);
    applyLook(m_choices);

    const QVariantMap stored = valuesOf(before);
    const QVariantMap values = valuesOf(m_choices);
    for (const auto& [key, value] : values.asKeyValueRange()) {
        if (value != stored.value(key))
            m_unsaved[key] = value;
    }
    if (!m_unsaved.isEmpty())
        save();

    if (m_choices.setup != before.setup)
        Q_EMIT setupChanged();
    if (boardLookOf(m_choices) != lookBefore)
        Q_EMIT boardLookChanged();
    if (m_choices.callsAloud != before.callsAloud || m_choices.language != before.language)
        Q_EMIT voiceChanged();
    if (m_choices.collectsLetters != before.collectsLetters)
        Q_EMIT collectingChanged();
    if (m_choices.pace != before.pace)
        Q_EMIT paceChanged();
    if (m_choices.textSize != before.textSize)
        Q_EMIT textSizeChanged();
}

void Preferences::save() {
    runTask(
        Lane::Disk, *this,
        [file = m_file, changes = m_unsaved] { return problemOf([&] { file.write(changes); }); },
        [this, changes = m_unsaved](const QString& problem) {
            if (!problem.isEmpty())
                m_retry.start();
            else if (m_unsaved == changes)
                m_unsaved.clear();
            if (std::exchange(m_writeProblem, problem) != problem)
                Q_EMIT problemChanged();
        });
}

QString Preferences::problem() const {
    if (!m_writeProblem.isEmpty())
        return tr("The settings cannot be saved.") + ' ' + m_writeProblem;
    //: %1 is the name of a file or a folder.
    return m_damagedCopy.isEmpty()
               ? QString()
               : tr("The settings were damaged. What could be read is in use, and the old file is kept as “%1”.")
                     .arg(QDir::toNativeSeparators(m_damagedCopy));
}

} // namespace seabattle
