#pragma once

#include "theme/faces.h"

#include <QLabel>
#include <QTimer>

namespace seabattle {

/// What the friend has just said, in the window's corner for a few seconds. Clicks go through it.
class ChatBubble : public QWidget {
    Q_OBJECT

public:
    explicit ChatBubble(QWidget* window);

    /// `corner` is its top right one.
    void say(const QString& face, const QString& words, QPoint corner);

Q_SIGNALS:
    /// It was in sight for its whole time.
    void faded();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_face;
    QLabel* m_words;
    QTimer m_shown;
};

} // namespace seabattle
