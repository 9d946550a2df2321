#pragma once

#include "widgets/controls.h"
#include <QDeadlineTimer>

namespace seabattle {

/// The numbers with which a player answers a sonar.
class EchoPad : public QWidget {
    Q_OBJECT

public:
    explicit EchoPad(QWidget* parent);

    void offerUpTo(int farthest);
    /// Takes the keyboard to the number that is being typed, for Enter to give it.
    void type(int digit);
    const std::vector<Button*>& keys() const { return m_keys; }

Q_SIGNALS:
    void answered(int distance);

private:
    std::vector<Button*> m_keys;
    int m_typed = 0;
    QDeadlineTimer m_typing;
};

} // namespace seabattle
