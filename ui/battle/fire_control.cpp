#include "battle/fire_control.h"
#include "record/cell_list.h"
#include "widgets/typing.h"

#include <QHBoxLayout>
#include <QKeyEvent>

#include <QRegularExpression>

namespace seabattle {
namespace {

constexpr Cell exampleCell{3, 1};

} // namespace

FireControl::FireControl(QWidget* parent)
    : QWidget(parent),
      m_input(new QLineEdit(this)),
      m_answers{new Button("meaning0", this, Button::Kind::Primary),
                new Button("meaning1", this, Button::Kind::Primary)},
      m_fire(new Button("fire", this, Button::Kind::Primary)) {
    m_input->setObjectName("cell");
    m_input->setMaxLength(400);
    m_input->installEventFilter(this);
    m_input->hide();
    m_fire->setMinimumWidth(130);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addStretch(0);
    for (QWidget* widget : std::array<QWidget*, 4>{m_input, m_answers[0], m_answers[1], m_fire}) {
        theme::sizeText(*widget, 16);
        widget->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        row->addWidget(widget, widget == m_input ? 1 : 0);
    }
    for (int i = 0; i < countOf(m_answers); ++i) {
        m_answers[i]->hide();
        m_answers[i]->setMinimumWidth(76);
        m_answers[i]->installEventFilter(this);
        connect(m_answers[i], &Button::clicked, this, [this, i] { accept(m_meanings[i]); });
    }
    connect(m_input, &QLineEdit::returnPressed, this, &FireControl::submit);
    connect(m_input, &QLineEdit::textChanged, this, [this] { ask({}); });
    connect(m_fire, &Button::clicked, this, &FireControl::submit);
}

QString FireControl::advice(const Rules& rules) {
    if (rules.firesSalvos())
        return tr("Pick the cells, then press Fire. A right click pencils in a guess.");
    if (rules.relocation)
        return tr("Click a cell. Or drag across a few, and they are fired at one by one.");
    return tr("Click a cell on the enemy’s board, or type its name.");
}

void FireControl::resizeEvent(QResizeEvent* /*event*/) {
    const bool tall = height() > theme::zoomed(44);
    m_fire->setMinimumWidth(tall ? width() / 2 : 130);
    theme::sizeText(*m_fire, tall ? 19 : 16);
}

void FireControl::setLabels(const Labels& labels) {
    if (std::exchange(m_labels, labels) != labels)
        ask({});
    m_input->setAccessibleName(tr("The cell to fire at"));
    showExample(false);
}

void FireControl::showExample(bool salvo) {
    m_salvo = salvo;
    const QString more = ", " + m_labels.name({0, 2}) + " – " + m_labels.name({2, 2});
    //: %1 is an example, such as B4.
    m_input->setPlaceholderText(
        tr("or type %1").arg(m_labels.name(exampleCell) + (salvo ? more : QString())));
}

void FireControl::expectConfirmation(Cell cell) {
    //: %1 is a cell, such as B7.
    m_fire->setText(tr("Fire at %1").arg(m_labels.name(cell)));
    m_fire->setEnabled(true);
    setClickFires(false);
}

void FireControl::expectShot(bool ready) {
    //: A button: shoot!
    m_fire->setText(tr("Fire"));
    m_fire->setEnabled(ready);
    setClickFires(true);
}

void FireControl::expectSalvo(int picked, int needed) {
    showExample(true);
    //: A button. %1 shots are aimed, out of %2.
    m_fire->setText(tr("Fire (%1 of %2)").arg(picked).arg(needed));
    m_fire->setEnabled(true);
    setClickFires(false);
}

void FireControl::expectDisclosure() {
    //: A button that shows a cell to the other player.
    m_fire->setText(tr("Show it"));
    m_fire->setEnabled(true);
    setClickFires(false);
}

void FireControl::expectWeapon(Weapon weapon) {
    m_fire->setText(std::array{                //: A button that uses a sonar.
                               tr("Listen!"),  //: A button that drops a bomb.
                               tr("Drop it!"), //: A button that sends a torpedo.
                               tr("Send it!")}[static_cast<int>(weapon)]);
    m_fire->setEnabled(true);
    setClickFires(false);
}

void FireControl::setClickFires(bool fires) {
    m_clickFires = fires;
    showButton();
}

void FireControl::showButton() {
    m_fire->setVisible(m_meanings.empty() && (!m_clickFires || !m_input->isHidden()));
    if (std::exchange(m_wasBlank, isBlank()) != isBlank())
        Q_EMIT blankChanged();
}

void FireControl::type(const QString& text) {
    m_input->show();
    showButton();
    m_input->setFocus();
    m_input->clear();
    m_input->setText(text);
}

void FireControl::submit() {
    if (!m_fire->isEnabled()) {
        m_input->selectAll();
        Q_EMIT warned(tr("Wait for your turn."));
        return;
    }
    if (m_input->text().trimmed().isEmpty()) {
        Q_EMIT fireWanted();
        return;
    }
    const TypedCell typed = m_labels.read(m_input->text());
    if (typed.meanings.size() == 1) {
        accept(typed.meanings.front());
    } else if (m_salvo && typed.problem == TypedCell::Problem::NotACell) {
        acceptList();
    } else if (typed.meanings.empty()) {
        m_input->selectAll();
        Q_EMIT warned(describe(typed.problem));
    } else {
        ask(typed.meanings);
        m_answers.front()->setFocus();
        //: %1 and %2 are cells, such as B7.
        Q_EMIT warned(tr("That letter could mean two columns. Is it %1 or %2?")
                          .arg(m_labels.name(typed.meanings[0]), m_labels.name(typed.meanings[1])));
    }
}

QString FireControl::describe(TypedCell::Problem problem) const {
    switch (problem) {
    case TypedCell::Problem::NoSuchLetter: return tr("The board has no such letter.");
    case TypedCell::Problem::NoSuchNumber: return tr("The board has no such number.");
    case TypedCell::Problem::NotACell: break;
    }
    //: %1 is a cell, such as B7.
    return tr("Type a letter and a number, such as %1.").arg(m_labels.name(exampleCell));
}

void FireControl::accept(Cell cell) {
    m_input->setFocus();
    m_input->clear();
    Q_EMIT cellTyped(cell);
}

void FireControl::acceptList() {
    const auto list =
        Attempt<Cells>::of([this] { return CellList::cellsIn(m_input->text(), m_labels); });
    if (list.value)
        Q_EMIT listTyped(*list.value);
    else
        Q_EMIT warned(list.problem);
}

bool FireControl::continuesCell(QChar digit) const {
    static const QRegularExpression begun(R"((?<!\d)\p{L}(\d?)$)");
    const int end =
        m_input->hasSelectedText() ? m_input->selectionStart() : m_input->cursorPosition();
    const auto match = begun.match(m_input->text().left(end));
    return match.hasMatch() &&
           (match.captured(1).isEmpty() || (match.captured(1) + digit).toInt() <= m_labels.rows());
}

void FireControl::ask(const Cells& meanings) {
    m_meanings = meanings;
    for (int i = 0; i < countOf(m_answers); ++i) {
        m_answers[i]->setVisible(!meanings.empty());
        if (!meanings.empty())
            m_answers[i]->setText(m_labels.name(meanings[i]));
    }
    showButton();
}

bool FireControl::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_input && event->type() == QEvent::FocusOut && m_input->text().isEmpty() &&
        !contains(std::array{Qt::ActiveWindowFocusReason, Qt::PopupFocusReason},
                  static_cast<QFocusEvent*>(event)->reason())) {
        m_input->hide();
        showButton();
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const int key = press.key();
    if (key == Qt::Key_Escape) {
        m_input->setFocus();
        m_input->clear();
        Q_EMIT dismissed();
        return true;
    }
    if (watched != m_input && typesLetterOrDigit(press)) {
        type(press.text()); // Another cell, in place of an answer.
        return true;
    }
    if (const QChar digit = digitInPlaceOf(press);
        watched == m_input && !digit.isNull() && continuesCell(digit)) {
        m_input->insert(digit);
        return true;
    }
    const bool sideways =
        (key == Qt::Key_Left || key == Qt::Key_Right) && m_input->text().isEmpty();
    if (watched == m_input && (sideways || key == Qt::Key_Up || key == Qt::Key_Down)) {
        Q_EMIT arrowPressed();
        return true;
    }
    return false;
}

} // namespace seabattle
