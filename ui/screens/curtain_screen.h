#pragma once

#include "widgets/controls.h"
#include "widgets/page.h"

namespace seabattle {

/// A blank page between the private and the public steps of a hot-seat game.
class CurtainScreen : public Page {
    Q_OBJECT

public:
    explicit CurtainScreen(QWidget* parent);

    /// Before a private step. `canGoBack` offers a way out of it.
    void askFor(const QString& name, const QString& reason, const QString& news, bool canGoBack);
    /// After a private step, or loading.
    void askForBoth();

Q_SIGNALS:
    void lifted();
    void declined();

private:
    QLabel* m_news;
    QLabel* m_headline;
    QLabel* m_reason;
    Button* m_lift;
    Button* m_back;
};

} // namespace seabattle
