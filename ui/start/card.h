#pragma once

#include <QAbstractButton>

namespace seabattle {

/// A large choice on the start screen: a picture over a name and a few words. Its text is the
/// name, and its accessible description the words.
class Card : public QAbstractButton {
    Q_OBJECT

public:
    /// False if its words are cut even in the smallest print.
    bool fits() const { return lettering().fits; }

protected:
    /// `lines` is how many lines the words take.
    Card(const QString& name, int lines, int footHeight, QWidget* parent);

    virtual void drawPicture(QPainter& painter, const QRect& box) const = 0;
    virtual void drawFoot(QPainter& /*painter*/, const QRect& /*box*/) const {}
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// The start screen checks the chosen card. Qt's own groups would keep Tab from the others.
    void nextCheckState() override {}

private:
    struct Lettering {
        QFont name;
        QFont about;
        int nameHeight = 0;
        int aboutHeight = 0;
        bool fits = false;
    };

    Lettering lettering() const;

    int m_lines;
    int m_footHeight;
};

} // namespace seabattle
