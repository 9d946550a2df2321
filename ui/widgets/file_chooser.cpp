#include "widgets/file_chooser.h"

#include "record/files.h"
#include "tasks/latest_task.h"
#include "widgets/dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace seabattle {

void FileChooser::ask(const QString& suggestedName, const TakePath& chosen) const {
    const bool saving = !suggestedName.isEmpty();
    const QStringList folders{m_preferences.choices().folder,
                              QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)};
    const auto folder =
        std::ranges::find_if(folders, [](const QString& path) { return QFileInfo(path).isDir(); });
    auto* dialog = new QFileDialog(m_parent, m_kind.title,
                                   folder != folders.end() ? *folder : QDir::homePath());
    // The system's own dialog would speak the system's language, not the game's.
    dialog->setOption(QFileDialog::DontUseNativeDialog);
    dialog->setNameFilters(
        {m_kind.description + " (*." + m_kind.suffix + ')', tr("All files") + " (*)"});
    dialog->setAcceptMode(saving ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(saving ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    if (saving) {
        static const QRegularExpression forbidden(R"([/\\:*?"<>|])");
        dialog->selectFile(QString(suggestedName).replace(forbidden, "-") + '.' + m_kind.suffix);
    }
    dialog->resize(760, 480);
    QObject::connect(dialog, &QFileDialog::fileSelected, m_parent,
                     [&preferences = m_preferences, chosen](const QString& path) {
                         preferences.change([&](Choices& choices) {
                             choices.folder = QFileInfo(path).absolutePath();
                         });
                         chosen(path);
                     });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void FileChooser::saveAs(const QString& suggestedName, const TakePath& chosen) const {
    // Qt adds a suffix only to a name with no dot, and people put dates in names.
    ask(suggestedName, [parent = m_parent, ending = '.' + m_kind.suffix,
                        chosen](const QString& typed) {
        const QString path = typed.endsWith(ending, Qt::CaseInsensitive) ? typed : typed + ending;
        if (path == typed || !QFileInfo::exists(path))
            chosen(path);
        else
            //: %1 is the name of a file or a folder.
            Dialogs::confirm(parent,
                             tr("There is already a file called “%1”. Replace it?")
                                 .arg(QFileInfo(path).fileName()),
                             tr("Replace"), [chosen, path] { chosen(path); });
    });
}

void FileChooser::write(const QString& suggestedName, const std::function<QByteArray()>& contents,
                        const TakePath& written) const {
    saveAs(suggestedName, [parent = m_parent, contents, written](const QString& path) {
        //: %1 is the name of a file.
        Dialogs::attempt(
            *parent, tr("“%1” could not be saved.").arg(QDir::toNativeSeparators(path)),
            [path, bytes = contents()] { Files::write(path, bytes); },
            [path, written](bool worked) {
                if (worked && written)
                    written(path);
            });
    });
}

} // namespace seabattle
