#include "widgets/dialogs.h"

#include "record/labels.h"
#include "tasks/workers.h"
#include "text/names.h"
#include "text/rules_text.h"
#include "widgets/controls.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>

#include "record/refusal.h"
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

void Dialogs::inform(QWidget* parent, const QString& news) {
    open(messageBox(parent, QMessageBox::Information, news), tr("Sea Battle"));
}

void Dialogs::attempt(QWidget& parent, const QString& failure, const std::function<void()>& action,
                      const std::function<void(bool)>& done) {
    runTask(
        Lane::Disk, parent, [action] { return problemOf(action); },
        [&parent, failure, done](const QString& problem) {
            if (!problem.isEmpty())
                complain(&parent, failure, problem);
            if (done)
                done(problem.isEmpty());
        });
}

void Dialogs::confirm(QWidget* parent, const QString& question, const QString& yes,
                      const std::function<void()>& accepted) {
    ask(parent, question, {{"agree", yes, accepted}});
}

void Dialogs::ask(QWidget* parent, const QString& question, const std::vector<Answer>& answers) {
    QMessageBox* box = messageBox(parent, QMessageBox::Question, question);
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, QMessageBox::AcceptRole);
        button->setObjectName(answer.name);
        QObject::connect(button, &QPushButton::clicked, parent, answer.act);
    }
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    open(box, tr("Sea Battle"));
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

void Dialogs::showRules(QWidget* parent, const RuleSet& set) {
    showText(parent, Names::ofGame(set.rules, set.name), RulesText::paragraphs(set.rules));
}

void Dialogs::showAbout(QWidget* parent) {
    showText(
        parent, tr("Sea Battle") + ' ' + SEABATTLE_VERSION,
        {tr("The paper game, against the computer or for two. The computer is told only what you would be told, so it cannot peek."),
         tr("The translations were written by a language model and have not yet been read by native speakers.")});
}

} // namespace seabattle
