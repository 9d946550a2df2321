#pragma once

#include "record/labels.h"
#include "widgets/controls.h"

#include "rules/event.h"
#include <QLineEdit>

namespace seabattle {

/// The box for typing a cell, the Fire button, and the question about an ambiguous letter.
class FireControl : public QWidget {
    Q_OBJECT

public:
    explicit FireControl(QWidget* parent);

    /// How to fire under these rules, for a player's first turn.
    static QString advice(const Rules& rules);

    void setLabels(const Labels& labels);
    void expectShot(bool ready);
    /// For a shot that waits to be confirmed.
    void expectConfirmation(Cell cell);
    void expectSalvo(int picked, int needed);
    void expectDisclosure();
    /// For a weapon that is aimed.
    void expectWeapon(Weapon weapon);
    /// Whether it shows nothing, as while a click fires.
    bool isBlank() const { return m_input->isHidden() && m_fire->isHidden(); }
    /// Takes over text that was typed on a board.
    void type(const QString& text);
    /// As the Fire button does.
    void submit();
    void clear() { m_input->clear(); }

Q_SIGNALS:
    void cellTyped(seabattle::Cell cell);
    void listTyped(const seabattle::Cells& cells);
    /// Fire was pressed with nothing typed.
    void fireWanted();
    void warned(const QString& sentence);
    void dismissed();
    void blankChanged();
    void arrowPressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Where a click on a cell fires, the button is only for a cell that is typed.
    void setClickFires(bool fires);
    void showButton();
    void showExample(bool salvo);
    void accept(Cell cell);
    void acceptList();
    /// Whether this digit would go on with the number of a cell in the box.
    bool continuesCell(QChar digit) const;
    void ask(const Cells& meanings);
    QString describe(TypedCell::Problem problem) const;

    Labels m_labels;
    Cells m_meanings;
    bool m_clickFires = false;
    bool m_salvo = false;
    bool m_wasBlank = false;
    QLineEdit* m_input;
    std::array<Button*, 2> m_answers;
    Button* m_fire;
};

} // namespace seabattle
