#pragma once

#include "session/game_host.h"
#include "widgets/controls.h"

class QComboBox;

namespace seabattle {

/// Offers the unfinished games, the newest first. The list is folded away, and the row is hidden
/// when there is none.
class ResumeRow : public QWidget {
    Q_OBJECT

public:
    ResumeRow(const GameHost& host, QWidget* parent);

    void reload();
    void retranslate();
    /// Puts the keyboard on Continue.
    void offerLatest() { m_resume->setFocus(); }

Q_SIGNALS:
    void reloaded();
    void resumeWanted(const QString& path);

private:
    QString describe(const UnfinishedGame& game) const;
    void showChoice();
    void discard();

    const GameHost& m_host;
    std::vector<UnfinishedGame> m_entries;
    Button* m_unfold;
    QComboBox* m_games;
    Button* m_resume;
    Button* m_discard;
};

} // namespace seabattle
