#pragma once

#include "settings/choices.h"
#include "storage/settings_file.h"

#include <QTimer>
#include <functional>

namespace seabattle {

/// Holds the player's choices, says which have changed, and has them saved on the disk's thread.
/// A change of language is announced by Qt's LanguageChange event.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Kept in the user's settings folder, or in `file`.
    explicit Preferences(const QString& file = {});

    const Choices& choices() const { return m_choices; }
    Labels labelsFor(const Rules& rules) const { return m_choices.labelsFor(rules); }
    void change(const std::function<void(Choices&)>& edit);

    /// What is wrong with the settings' file, in a sentence or two; empty if nothing is.
    QString problem() const;

Q_SIGNALS:
    void setupChanged();
    /// The labels, the marks, the remarks, or the ships' drawings or names.
    void boardLookChanged();
    void paceChanged();
    /// Whether shots are called aloud, or in which language.
    void voiceChanged();
    void textSizeChanged();
    void collectingChanged();
    void problemChanged();

private:
    void save();

    SettingsFile m_file;
    Choices m_choices;
    QVariantMap m_unsaved; ///< Only what changed here is written, so another copy's changes stay.
    QString m_damagedCopy;
    QString m_writeProblem;
    QTimer m_retry;
};

} // namespace seabattle
