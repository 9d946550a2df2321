#pragma once

#include "session/autosaves.h"
#include "widgets/controls.h"

class QComboBox;

namespace seabattle {

/// Offers the unfinished games, the newest first. Hidden when there is none.
class ResumeRow : public QWidget {
    Q_OBJECT

public:
    ResumeRow(const Autosaves& autosaves, QWidget* parent);

    void reload();
    void retranslate();

Q_SIGNALS:
    void resumeWanted(const QString& path);

private:
    QString describe(const Autosaves::Entry& entry) const;
    void discard();

    const Autosaves& m_autosaves;
    std::vector<Autosaves::Entry> m_entries;
    QLabel* m_label;
    QComboBox* m_games;
    Button* m_resume;
    Button* m_discard;
};

} // namespace seabattle
