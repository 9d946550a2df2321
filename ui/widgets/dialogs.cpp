#include "widgets/dialogs.h"

#include "record/labels.h"
#include "tasks/workers.h"
#include "text/names.h"
#include "text/rules_text.h"
#include "widgets/controls.h"

#include <QDateTime>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

#include "record/files.h"
#include <QRegularExpression>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace seabattle {
namespace {

void open(QDialog* dialog, const QString& title) {
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text) {
    auto* box = new QMessageBox(icon, {}, text, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    return box;
}

QDialogButtonBox* addButtons(QDialog* dialog, QDialogButtonBox::StandardButtons which) {
    auto* buttons = new QDialogButtonBox(which, dialog);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->layout()->addWidget(buttons);
    return buttons;
}

} // namespace

void Dialogs::complain(QWidget* parent, const QString& what, const QString& why) {
    open(messageBox(parent, QMessageBox::Warning, what + "\n\n" + why), tr("Sea Battle"));
}

void Dialogs::confirm(QWidget* parent, const QString& question, const QString& yes,
                      const std::function<void()>& accepted) {
    QMessageBox* box = messageBox(parent, QMessageBox::Question, question);
    QPushButton* agree = box->addButton(yes, QMessageBox::AcceptRole);
    agree->setObjectName("agree");
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    QObject::connect(agree, &QPushButton::clicked, parent, accepted);
    open(box, tr("Sea Battle"));
}

void Dialogs::chooseFile(QWidget* parent, const FileKind& kind, const QString& suggestedName,
                         const TakeText& accepted) {
    const bool saving = !suggestedName.isEmpty();
    static QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new QFileDialog(parent, {}, QDir(folder).exists() ? folder : QDir::homePath());
    // The system's own dialog would speak the system's language, not the game's.
    dialog->setOption(QFileDialog::DontUseNativeDialog);
    dialog->setNameFilters(
        {kind.description + " (*." + kind.suffix + ')', tr("All files") + " (*)"});
    dialog->setAcceptMode(saving ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(saving ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    if (saving) {
        static const QRegularExpression forbidden(R"([/\\:*?"<>|])");
        dialog->setDefaultSuffix(kind.suffix);
        dialog->selectFile(QString(suggestedName).replace(forbidden, "-") + '.' + kind.suffix);
    }
    dialog->resize(760, 480);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [accepted](const QString& path) {
        folder = QFileInfo(path).absolutePath();
        accepted(path);
    });
    open(dialog, kind.title);
}

void Dialogs::saveFile(QWidget* parent, const FileKind& kind, const QString& suggestedName,
                       const std::function<QByteArray()>& contents) {
    chooseFile(parent, kind, suggestedName, [parent, contents](const QString& path) {
        runTask(
            Lane::Disk, *parent,
            [path, bytes = contents()] { return problemOf([&] { Files::write(path, bytes); }); },
            [parent, path](const QString& problem) {
                if (!problem.isEmpty())
                    complain(parent,
                             tr("“%1” could not be saved.").arg(QDir::toNativeSeparators(path)),
                             problem);
            });
    });
}

void Dialogs::chooseFileToOpen(QWidget* parent, const TakeText& accepted) {
    chooseFile(parent, {tr("Open a game"), tr("Sea Battle games"), "seabattle"}, {}, accepted);
}

void Dialogs::chooseFileToSave(QWidget* parent, const TakeText& accepted) {
    chooseFile(parent, {tr("Save the game"), tr("Sea Battle games"), "seabattle"},
               QDateTime::currentDateTime().toString("yyyy-MM-dd HH-mm"), accepted);
}

void Dialogs::askForLabelWord(QWidget* parent, const QString& current, const TakeText& accepted) {
    auto* dialog = new QDialog(parent);
    auto* column = new QVBoxLayout(dialog);
    QLabel* prompt = plainLabel(dialog, 15);
    prompt->setText(tr(
        "Type a word whose letters are all different. A board wider than the word uses the alphabet."));
    auto* input = new QLineEdit(current, dialog);
    input->setMaxLength(limits::maxSide);
    QLabel* verdict = plainLabel(dialog, 14, theme::Role::RedPen);
    column->addWidget(prompt);
    column->addWidget(input);
    column->addWidget(verdict);
    QPushButton* ok = addButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel)
                          ->button(QDialogButtonBox::Ok);
    const auto check = [=] {
        const QString word = asLabelWord(input->text());
        const auto error = checkLabelWord(word);
        const std::array errors{tr("The word needs at least four letters."),
                                tr("Use letters only."), tr("A letter is used twice.")};
        verdict->setText(error && !word.isEmpty() ? errors[static_cast<int>(*error)] : QString());
        ok->setEnabled(!error);
    };
    check();
    QObject::connect(input, &QLineEdit::textChanged, dialog, check);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [=] { accepted(asLabelWord(input->text())); });
    dialog->setMinimumWidth(440);
    open(dialog, tr("Your own word"));
}

void Dialogs::showText(QWidget* parent, const QString& title, const QStringList& paragraphs) {
    const int textWidth = theme::zoomed(600);
    auto* dialog = new QDialog(parent);
    auto* column = new QVBoxLayout(dialog);
    QLabel* heading = plainLabel(dialog, 20, theme::Role::Ink, true);
    heading->setText(title);
    QLabel* body = plainLabel(dialog, 15, theme::Role::Text);
    body->setText(paragraphs.join("\n\n"));
    body->setAlignment(Qt::AlignTop);
    column->setContentsMargins(20, 16, 20, 14);
    column->addWidget(heading);
    column->addWidget(scrolling(body, dialog), 1);
    addButtons(dialog, QDialogButtonBox::Close)->setFocus();
    dialog->resize(textWidth + 44,
                   std::min(body->heightForWidth(textWidth) + 130, parent->window()->height()));
    open(dialog, title);
}

void Dialogs::showRules(QWidget* parent, const Rules& rules) {
    showText(parent, Names::ofGame(rules), RulesText::paragraphs(rules));
}

void Dialogs::showKeys(QWidget* parent) {
    showText(
        parent, tr("Mouse and keys"),
        {tr("Everywhere: Tab goes to the next control, and F10 opens the menus. Every command has a key that is not a letter."),
         tr("Placing: drag a piece, or click it in the dock and then on the board. A right click, the wheel or Space turns it. With the keys, the arrows move, Enter lifts and drops, Delete removes and Esc puts back. F5 shuffles, F6 fills the rest, F7 clears, and Ctrl+Enter starts the battle."),
         tr("Bent ships: take a shape from the picker, or click cells to draw one. Shift with a right click or with Space mirrors it."),
         tr("Firing: click a cell, or move there with the arrows and press Enter, or type its letter and number and press Enter."),
         tr("Salvos: choose a cell again to take the shot back, and press Fire or Ctrl+Enter when all are aimed. Point at a line of the table to light that salvo."),
         tr("Pencil: a right click or Space marks a cell as a ship, then as water, then rubs the mark out."),
         tr("Flying Dutchman: drag across cells, or hold Shift with the arrows and press Enter, to sweep them one a turn until either side hits. Esc stops the sweep."),
         tr("The coach: F5 gives a hint, F6 shows the odds, and F7 marks the cells that must be empty. In a review, the arrows step through the moves."),
         tr("A fleet on paper: click an answer, or press its digit. Backspace takes an answer back."),
         tr("Two players: F8 lets the player whose turn it is peek at their own fleet, and Esc hides it again. F12 opens the curtain.")});
}

void Dialogs::showAbout(QWidget* parent) {
    showText(
        parent, tr("Sea Battle") + ' ' + SEABATTLE_VERSION,
        {tr("The paper game, against the computer or for two. The computer is told only what you would be told, so it cannot peek."),
         tr("The translations were written by a language model and have not yet been read by native speakers.")});
}

} // namespace seabattle
