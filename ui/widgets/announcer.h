#pragma once

#include <QWidget>
#include <array>

namespace seabattle {

/// Has screen readers read a message out, wherever the keyboard is.
class Announcer {
public:
    /// It is heard only while `owner` is visible.
    explicit Announcer(QWidget& owner);

    void say(const QString& message);
    void forget();

private:
    /// What screen readers read out. They take turns, since a reader may look at one a little late.
    std::array<QWidget*, 16> m_voices{};
};

} // namespace seabattle
