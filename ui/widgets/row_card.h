#pragma once

#include "widgets/card.h"
#include "widgets/picture.h"

namespace seabattle {

/// A card with a square picture on the left of its words.
class RowCard : public Card {
    Q_OBJECT

public:
    RowCard(const QString& name, QWidget* parent);

    void setPicture(Picture::Draw picture);
    void standInList(int height);
    void setWords(const QString& title, const QString& about);

protected:
    void draw(QPainter& painter) const override;
    QSize roomForWords() const override;

private:
    /// Then it shows its picture alone.
    bool isSquare() const { return m_picture && 2 * width() < 3 * height(); }
    int pictureSide() const;

    Picture::Draw m_picture;
};

} // namespace seabattle
