#pragma once

#include <QKeyEvent>
#include <QObject>

namespace seabattle {

/// Keeps a key that has not really been let go from deciding anything twice, anywhere in the
/// program. Keys that only move about, or type into a box, still repeat.
class HeldKeys : public QObject {
    Q_OBJECT

public:
    explicit HeldKeys(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isRepeat(const QKeyEvent& press) const;

    int m_releasedKey = 0;
    quint64 m_releasedAt = 0;
};

} // namespace seabattle
