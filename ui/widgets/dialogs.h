#pragma once

#include "rules/rules.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace seabattle {

/// The game's few dialogs. None runs an event loop of its own: each calls back only if it is
/// accepted, so cancelling changes nothing, and the game may end or be replaced meanwhile.
class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    using TakeText = std::function<void(const QString&)>;

    static void complain(QWidget* parent, const QString& what, const QString& why);
    static void confirm(QWidget* parent, const QString& question, const QString& yes,
                        const std::function<void()>& accepted);
    static void chooseFileToOpen(QWidget* parent, const TakeText& accepted);
    static void chooseFileToSave(QWidget* parent, const TakeText& accepted);
    struct FileKind {
        QString title;
        QString description;
        QString suffix;
    };
    /// With a `suggestedName` it is for saving, and otherwise for opening.
    static void chooseFile(QWidget* parent, const FileKind& kind, const QString& suggestedName,
                           const TakeText& accepted);
    /// Asks where, and writes what `contents` returns or says why it could not.
    static void saveFile(QWidget* parent, const FileKind& kind, const QString& suggestedName,
                         const std::function<QByteArray()>& contents);
    static void askForLabelWord(QWidget* parent, const QString& current, const TakeText& accepted);

    static void showRules(QWidget* parent, const Rules& rules);
    static void showKeys(QWidget* parent);
    static void showAbout(QWidget* parent);

private:
    static void showText(QWidget* parent, const QString& title, const QStringList& paragraphs);
};

} // namespace seabattle
