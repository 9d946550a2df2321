#pragma once

#include <QAbstractButton>

namespace seabattle {

/// A large choice: a picture, a name and a few words. Its text is the name, and
/// its accessible description the words.
class Card : public QAbstractButton {
    Q_OBJECT

public:
    /// False if its words are cut even in the smallest print.
    bool fits() const { return lettering().fits; }

protected:
    /// `lines` is the most that the words may take.
    Card(const QString& name, int lines, QWidget* parent);

    /// It has a frame only while it is pointed at.
    void setFlat() { m_flat = true; }
    /// It stands out, as a chosen card does.
    void setLit(bool lit) { m_lit = lit; }
    /// Draws all that is inside the frame.
    virtual void draw(QPainter& painter) const = 0;
    virtual QSize roomForWords() const { return {width() - 12, height()}; }
    int heightOfWords() const;
    /// The name, and the words under it.
    void drawWords(QPainter& painter, QPoint corner, Qt::Alignment alignment) const;

    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Its owner checks the chosen card. Qt's own groups would keep Tab from the others.
    void nextCheckState() override {}

private:
    struct Lettering {
        QFont name;
        QFont about;
        int nameHeight = 0;
        int aboutHeight = 0;
        bool fits = false;
    };

    QString title() const { return text().replace("&&", "&"); }
    Lettering lettering() const;

    int m_lines;
    bool m_flat = false;
    bool m_lit = false;
};

} // namespace seabattle
