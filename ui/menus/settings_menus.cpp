#include "menus/settings_menus.h"

#include "widgets/dialogs.h"

#include "menus/ship_names_dialog.h"
#include "menus/theme_dialog.h"
#include "theme/art.h"
#include "theme/theme.h"
#include <QActionGroup>
#include <QMenu>

namespace seabattle {
namespace {

using Edit = std::function<void(Choices&)>;

QAction* addCheckable(QMenu& menu, const QString& name, const QString& text, bool checked) {
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(checked);
    return action;
}

QAction* addSetting(QMenu& menu, Preferences& preferences, const QString& name, const QString& text,
                    bool checked, const Edit& edit) {
    QAction* action = addCheckable(menu, name, text, checked);
    QObject::connect(action, &QAction::triggered, &preferences,
                     [&preferences, edit] { preferences.change(edit); });
    return action;
}

void makeExclusive(QMenu& menu) {
    auto* group = new QActionGroup(&menu);
    for (QAction* action : menu.actions())
        group->addAction(action);
}

} // namespace

void SettingsMenus::fillView(QMenu& menu, Preferences& preferences) {
    const Choices& now = preferences.choices();
    QWidget* window = menu.parentWidget()->window();
    menu.addAction(tr("Theme…"), &preferences,
                   [&preferences, window] { new ThemeDialog(preferences, window); })
        ->setObjectName("themes");
    menu.addAction(tr("Name the ships…"), &preferences,
                   [&preferences, window] { new ShipNamesDialog(preferences, window); })
        ->setObjectName("nameShips");
    QMenu& textSize = *menu.addMenu(tr("Text size"));
    const QStringList sizes{tr("Usual"), tr("Large"), tr("Largest")};
    for (int i = 0; i < sizes.size(); ++i) {
        const auto value = static_cast<TextSize>(i);
        addSetting(textSize, preferences, "textSize" + QString::number(i), sizes[i],
                   now.textSize == value, [value](Choices& choices) { choices.textSize = value; });
    }
    makeExclusive(textSize);
    //: The letters along a board.
    QMenu& letters = *menu.addMenu(tr("Letters"));
    const bool followsLanguage =
        !now.gameAlphabet || now.gameAlphabet == now.languageInUse().alphabet;
    const auto addScheme = [&](const QString& name, const QString& text,
                               std::optional<Alphabet> alphabet, const QString& word) {
        return addSetting(letters, preferences, name, text,
                          now.alphabet == alphabet && now.word == word &&
                              (alphabet || !word.isEmpty() || followsLanguage),
                          [=](Choices& choices) {
                              if (choices.gameAlphabet)
                                  choices.gameAlphabet = choices.languageInUse().alphabet;
                              choices.alphabet = alphabet;
                              choices.word = word;
                          });
    };
    addScheme("lettersOfLanguage", tr("As in the language"), {}, {});
    const QStringList alphabets{tr("Latin"), tr("Russian"), tr("Russian with Ё"), tr("Armenian"),
                                tr("Mongolian")};
    for (int i = 0; i < alphabets.size(); ++i)
        addScheme("alphabet" + QString::number(i), alphabets[i], static_cast<Alphabet>(i), {});
    const QStringList words{"РЕСПУБЛИКА", "СНЕГУРОЧКА"};
    for (const QString& word : words)
        addScheme(word, word, {}, word);
    const QAction* own = addCheckable(letters, "ownWord", tr("Your own word…"),
                                      !now.word.isEmpty() && !words.contains(now.word));
    QObject::connect(own, &QAction::triggered, &preferences, [&preferences, window] {
        Dialogs::askForLabelWord(window, preferences.choices().word,
                                 [&preferences](const QString& word) {
                                     preferences.change([&](Choices& choices) {
                                         choices.alphabet.reset();
                                         choices.word = word;
                                     });
                                 });
    });
    makeExclusive(letters);

    addSetting(menu, preferences, "lettersAtSide", tr("Letters down the side"), now.lettersAtSide,
               [](Choices& choices) { choices.lettersAtSide = !choices.lettersAtSide; });
    addSetting(menu, preferences, "markBorder", tr("Shade the cells around sunk ships"),
               now.markBorder, [](Choices& choices) { choices.markBorder = !choices.markBorder; });
    addSetting(menu, preferences, "workOutSalvos", tr("Work out the hits of salvos for me"),
               now.workOutSalvos,
               [](Choices& choices) { choices.workOutSalvos = !choices.workOutSalvos; });
    addSetting(menu, preferences, "reducedMotion", tr("Reduce motion"), now.reducedMotion,
               [](Choices& choices) { choices.reducedMotion = !choices.reducedMotion; });
}

void SettingsMenus::fillLanguages(QMenu& menu, Preferences& preferences) {
    const auto addLanguage = [&](const QString& code, const QString& text) {
        addSetting(menu, preferences, "language-" + code, text,
                   preferences.choices().language == code,
                   [code](Choices& choices) { choices.language = code; });
    };
    for (const Language& offered : languages)
        addLanguage(offered.code, offered.ownName);
    addLanguage({}, tr("As in the system"));
    makeExclusive(menu);
}

void SettingsMenus::fillSettings(QMenu& menu, Preferences& preferences) {
    const Choices& now = preferences.choices();
    fillLanguages(*menu.addMenu(iconOfArt("globe"), tr("Language")), preferences);

    QMenu& pace = *menu.addMenu(tr("Computer’s pace"));
    const QStringList paces{tr("Instant"),
                            //: The computer's pace.
                            tr("Quick"), tr("Normal"), tr("Slow")};
    for (int i = 0; i < paces.size(); ++i) {
        const auto value = static_cast<Pace>(i);
        addSetting(pace, preferences, "pace" + QString::number(i), paces[i], now.pace == value,
                   [value](Choices& choices) { choices.pace = value; });
    }
    makeExclusive(pace);

    addSetting(menu, preferences, "confirmShots", tr("Confirm each shot"), now.confirmShots,
               [](Choices& choices) { choices.confirmShots = !choices.confirmShots; });
    addSetting(menu, preferences, "remarks", tr("The computer talks"), now.remarks,
               [](Choices& choices) { choices.remarks = !choices.remarks; });
    addSetting(menu, preferences, "callsAloud", tr("Call shots aloud"), now.callsAloud,
               [](Choices& choices) { choices.callsAloud = !choices.callsAloud; });

    QMenu& volume = *menu.addMenu(tr("Volume"));
    for (const int percent : {25, 50, 75, 100})
        addSetting(volume, preferences, "volume" + QString::number(percent),
                   QString::number(percent) + '%', now.volume == percent,
                   [percent](Choices& choices) {
                       choices.volume = percent;
                       choices.muted = false;
                   });
    makeExclusive(volume);
    addSetting(menu, preferences, "mute", tr("Mute"), now.muted,
               [](Choices& choices) { choices.muted = !choices.muted; });
}

} // namespace seabattle
