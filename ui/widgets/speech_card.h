#pragma once

#include "widgets/caption.h"
#include "widgets/controls.h"
#include "widgets/picture.h"

namespace seabattle {

/// A face beside what it says, with a button to answer.
class SpeechCard : public QWidget {
    Q_OBJECT

public:
    SpeechCard(const char* buttonName, Picture::Draw face, QWidget* parent);

    /// Whatever is empty takes no room.
    void say(const QString& title, const QString& text, const QString& answer = {});
    Button& button() const { return *m_button; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    int faceSide() const;
    void arrange();

    Picture::Draw m_face;
    Caption* m_title;
    Caption* m_text;
    Button* m_button;
};

} // namespace seabattle
