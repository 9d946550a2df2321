#pragma once

#include <QPointer>
#include <QWidget>

namespace seabattle {

/// A ring around whichever control has the keyboard, in the window and in its dialogs. It shows
/// from the first key press to the next click, so that it never distracts a player with a mouse.
class FocusRing : public QObject {
    Q_OBJECT

public:
    explicit FocusRing(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();

    bool m_usingKeys = false;
    QPointer<QWidget> m_ring;
};

} // namespace seabattle
