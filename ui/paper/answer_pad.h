#pragma once

#include "engine/deduction/evidence.h"
#include "paper/echo_pad.h"
#include "record/labels.h"
#include "rules/move.h"
#include "widgets/controls.h"

namespace seabattle {

/// The buttons with which a player answers for a fleet on paper. Each has a digit for its key.
class AnswerPad : public QWidget {
    Q_OBJECT

public:
    AnswerPad(const Rules& rules, QWidget* parent);

    /// `evidence` is that player's board.
    void ask(const Decision& decision, const Evidence& evidence, const Labels& labels);

    /// From now on the focus rests on no answer, so that the shooter's Enter cannot give one.
    void shareWithShooter() { m_shared = true; }

    /// The answers are a friend's, who calls them out.
    void listenToFriend() { m_friendAnswers = true; }

    /// Presses the key of a digit. After a letter, keys do nothing for a moment: they spell a cell.
    void type(const QKeyEvent& key);

Q_SIGNALS:
    /// A sinking has no outline yet.
    void answered(const seabattle::Event& answer);
    /// Every cell that a bomb or a torpedo still calls is a miss.
    void allMissed();
    /// The player is typing a shot of their own, and has not seen the question.
    void overlooked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Key {
        Result result;
        std::optional<int> ship;
        Button* button;
    };

    bool counting() const { return m_rules.report == Report::Summary; }
    bool listening() const { return m_asked.weapon == Weapon::Sonar; }
    QString prompt(const Labels& labels) const;
    void addKeys();
    void addKey(QWidget& list, const char* name, Result result, std::optional<int> ship = {});
    void press(const Key& key);
    void sendSalvo();
    void showKeys();
    bool isOffered(const Key& key) const;
    QString textOf(const Key& key) const;

    Rules m_rules;
    Decision m_asked;
    Tally m_tally;
    std::vector<int> m_decksLeft; ///< By ship, where the reports name every hit.
    std::vector<int> m_counted;   ///< A ship's number for each hit of the salvo.
    std::vector<Key> m_keys;
    bool m_shared = false;
    bool m_friendAnswers = false;
    QWidget* m_list;
    EchoPad* m_echoes = nullptr; ///< Only where there are sonars.
    QLabel* m_called;
    QLabel* m_prompt;
    Button* m_send;
    QDeadlineTimer m_deaf;
};

} // namespace seabattle
