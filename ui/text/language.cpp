#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

namespace seabattle {

const Language& bestLanguage(const QStringList& wanted) {
    for (const QString& tag : wanted) {
        for (const Language& language : languages) {
            if (QString(tag).replace('_', '-').section('-', 0, 0) == language.code)
                return language;
        }
    }
    return languages.front();
}

void installLanguage(const Language& language) {
    static QPointer<QObject> installed;
    if (installed && installed->objectName() == language.code)
        return;
    delete installed;
    installed = new QObject(QCoreApplication::instance());
    installed->setObjectName(language.code);
    QLocale::setDefault(QLocale(language.code));
    // Ours goes in last and so is asked first. Qt's own adds its rarer strings where it has any.
    for (const QString& stem : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                QString(":/i18n/seabattle_")}) {
        auto* translator = new QTranslator(installed);
        if (translator->load(stem + language.code + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace seabattle
