#include "menus/theme_dialog.h"

#include "theme/faces.h"
#include "theme/figures.h"
#include "theme/marks.h"
#include "theme/page_art.h"

#include <QGridLayout>
#include <QPainter>

namespace seabattle {

namespace {

/// A corner of a battle.
QPixmap sampleOf(theme::Theme shown) {
    constexpr int cell = 64;
    QPixmap picture(7 * cell, 3 * cell);
    theme::drawIn(shown, [&picture] {
        QPainter painter(&picture);
        drawSquares(painter, picture.rect(), {}, cell);
        drawFigure(painter, sideView(PieceKind::Ship, 4, Look::Afloat), {0, cell}, cell);
        painter.drawPixmap(2 * cell, cell, markSprite(painter, Mark::Hit, cell));
        for (const QPoint miss : {QPoint(1, 0), {3, 2}, {0, 2}})
            painter.drawPixmap(miss * cell, markSprite(painter, Mark::Miss, cell));
        drawFace(painter, faceOf(Level::Captain), Mood::Glad,
                 QRectF(4.4 * cell, 0.3 * cell, 2.4 * cell, 2.4 * cell));
    });
    return picture;
}

class ThemeCard : public Card {
public:
    ThemeCard(const QString& name, theme::Theme shown, QWidget* parent)
        : Card(name, 0, parent), m_sample(sampleOf(shown)) {}

protected:
    void draw(QPainter& painter) const override {
        const int wordsTop = height() - 4 - heightOfWords();
        drawWords(painter, {6, wordsTop}, Qt::AlignHCenter);
        const QRectF room(10, 10, width() - 20, wordsTop - 12);
        QRectF box({}, QSizeF(m_sample.size()).scaled(room.size(), Qt::KeepAspectRatio));
        box.moveCenter(room.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawPixmap(box, m_sample, m_sample.rect());
    }

private:
    QPixmap m_sample;
};

/// The letters go down the side with the plastic board, and come back when it goes.
void takeTheme(Choices& choices, std::optional<theme::Theme> wanted) {
    const auto hasPegs = [&] {
        return choices.theme && theme::designs()[static_cast<int>(*choices.theme)].pegs;
    };
    const bool had = hasPegs();
    choices.theme = wanted;
    if (had != hasPegs())
        choices.lettersAtSide = hasPegs();
}

} // namespace

ThemeDialog::ThemeDialog(Preferences& preferences, QWidget* parent)
    : GameDialog(tr("Theme"), parent), m_preferences(preferences) {
    const QStringList names{tr("As in the system"), tr("Exercise book"), tr("Night chart"),
                            tr("Starships"),
                            //: A theme that looks like the toy.
                            tr("Board game"), tr("High contrast")};
    auto* grid = new QGridLayout;
    for (int i = 0; i < names.size(); ++i) {
        const auto value = i == 0 ? std::nullopt : std::optional(static_cast<theme::Theme>(i - 1));
        auto* card =
            new ThemeCard("theme" + QString::number(i), value.value_or(theme::systemTheme()), this);
        card->setText(names[i]);
        m_cards.emplace_back(card, value);
        grid->addWidget(card, i / 3, i % 3);
        connect(card, &Card::clicked, this, [this, value] {
            m_preferences.change([value](Choices& choices) { takeTheme(choices, value); });
            showChosen();
        });
    }
    column().addLayout(grid, 1);
    showChosen();
    openAt({840, 400});
}

void ThemeDialog::showChosen() {
    for (const auto& [card, value] : m_cards)
        card->setChecked(value == m_preferences.choices().theme);
}

} // namespace seabattle
