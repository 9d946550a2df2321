#pragma once

#include "record/rule_set.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace seabattle {

/// Message boxes and plain questions. None runs an event loop of its own: each calls back only if
/// it is accepted, so cancelling changes nothing, and the game may end or be replaced meanwhile.
class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    using TakeText = std::function<void(const QString&)>;
    struct Answer {
        const char* name;
        QString text;
        std::function<void()> act;
    };

    static void complain(QWidget* parent, const QString& what, const QString& why);
    static void inform(QWidget* parent, const QString& news);
    /// Runs `action` on the disk's thread. If it is refused, says `failure` and why. Either way,
    /// `done` is then told whether it worked.
    static void attempt(QWidget& parent, const QString& failure,
                        const std::function<void()>& action,
                        const std::function<void(bool)>& done = {});
    static void confirm(QWidget* parent, const QString& question, const QString& yes,
                        const std::function<void()>& accepted);
    /// Enter and Esc cancel, so a key that was meant for the game decides nothing.
    static void ask(QWidget* parent, const QString& question, const std::vector<Answer>& answers);

    static void askForLabelWord(QWidget* parent, const QString& current, const TakeText& accepted);

    static void showRules(QWidget* parent, const RuleSet& set);

    static void showAbout(QWidget* parent);

private:
    static void showText(QWidget* parent, const QString& title, const QStringList& paragraphs);
};

} // namespace seabattle
