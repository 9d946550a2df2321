; The installer. It installs for one user, and so needs no administrator. The player's games and
; settings are in other folders, where it changes nothing.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "$(GameName)"
OutFile "${OUTPUT}"
BrandingText "$(GameName) ${VERSION}"

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\SeaBattle"
!define GAME "$INSTDIR\seabattle.exe"
!define SETTINGS "$LOCALAPPDATA\seabattle"
InstallDir "$LOCALAPPDATA\Programs\Sea Battle"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "../../resources/icons/seabattle.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Sea Battle"
!define MUI_LANGDLL_INFO "Language · Язык · Լեզու · Хэл"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${ENTRY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME Language

!define MUI_WELCOMEPAGE_TITLE "$(GameName)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(GameName)"
!define MUI_FINISHPAGE_TEXT "$(Ready)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removing)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Armenian
!insertmacro MUI_LANGUAGE Mongolian
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Text name english russian armenian mongolian
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_RUSSIAN} "${russian}"
    LangString ${name} ${LANG_ARMENIAN} "${armenian}"
    LangString ${name} ${LANG_MONGOLIAN} "${mongolian}"
!macroend

!insertmacro Text LanguageCode en ru hy mn
!insertmacro Text GameName "Sea Battle" "Морской бой" "Ծովամարտ" "Далайн тулаан"
!insertmacro Text Welcome \
    "This puts the game on your computer. If you have it already, your games and trophies stay." \
    "Сейчас игра появится на этом компьютере. Если она уже есть, партии и награды сохранятся." \
    "Հիմա խաղը կտեղադրվի այս համակարգչում։ Եթե այն արդեն կա, խաղերն ու պարգևները կմնան։" \
    "Тоглоомыг энэ компьютерт суулгана. Өмнө нь суулгасан бол тоглолт, шагналууд хэвээр үлдэнэ."
!insertmacro Text Ready \
    "The game is ready. You will find it on the desktop and in the Start menu." \
    "Игра готова. Она есть на рабочем столе и в меню «Пуск»." \
    "Խաղը պատրաստ է։ Այն աշխատասեղանին է և Start ցանկում։" \
    "Тоглоом бэлэн боллоо. Дэлгэц дээр болон Start цэсэд байгаа."
!insertmacro Text PlayNow "Play now" "Играть сейчас" "Խաղալ հիմա" "Одоо тоглох"
!insertmacro Text Removing \
    "This takes the game off your computer. Your games and trophies stay, in case you come back." \
    "Игра будет удалена с компьютера. Партии и награды останутся: вдруг ещё пригодятся." \
    "Խաղը կհեռացվի համակարգչից։ Պահված խաղերն ու պարգևները կմնան։" \
    "Тоглоомыг компьютероос устгана. Хадгалсан тоглолт, шагналууд хэвээр үлдэнэ."
!insertmacro Text CloseFirst \
    "The game is open. Close it, then try again." \
    "Игра сейчас открыта. Её нужно закрыть и попробовать ещё раз." \
    "Խաղը հիմա բաց է։ Պետք է փակել այն ու նորից փորձել։" \
    "Тоглоом нээлттэй байна. Хаагаад дахин оролдоорой."
!insertmacro Text SavedGame "Sea Battle game" "Партия в «Морской бой»" "Ծովամարտի խաղ" \
    "Далайн тулааны тоглолт"

; Windows lets nobody write to a library that is in use, and both programs use this one.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 1
            Quit
        ${EndIf}
    ${Loop}
!macroend

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
    !insertmacro WaitUntilClosed
    ; An older copy knows best which files were its own.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\$(GameName).lnk" "${GAME}"
    CreateShortcut "$DESKTOP\$(GameName).lnk" "${GAME}"

    ; A new player's game speaks the language that was chosen here.
    ${IfNot} ${FileExists} "${SETTINGS}\settings.ini"
        CreateDirectory "${SETTINGS}"
        WriteINIStr "${SETTINGS}\settings.ini" General language "$(LanguageCode)"
    ${EndIf}

    WriteRegStr HKCU "${CLASSES}\.seabattle" "" SeaBattle.Game
    WriteRegStr HKCU "${CLASSES}\SeaBattle.Game" "" "$(SavedGame)"
    WriteRegStr HKCU "${CLASSES}\SeaBattle.Game\DefaultIcon" "" "${GAME},0"
    WriteRegStr HKCU "${CLASSES}\SeaBattle.Game\shell\open\command" "" '"${GAME}" "%1"'
    WriteRegStr HKCU "${CLASSES}\seabattle" "" "URL:$(GameName)"
    WriteRegStr HKCU "${CLASSES}\seabattle" "URL Protocol" ""
    WriteRegStr HKCU "${CLASSES}\seabattle\shell\open\command" "" '"${GAME}" -- "%1"'
    WriteRegStr HKCU "${CLASSES}\seabattle+mqtt" "" "URL:$(GameName)"
    WriteRegStr HKCU "${CLASSES}\seabattle+mqtt" "URL Protocol" ""
    WriteRegStr HKCU "${CLASSES}\seabattle+mqtt\shell\open\command" "" '"${GAME}" -- "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${ENTRY}" DisplayName "$(GameName)"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" Language $LANGUAGE
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    ; The shortcuts are named in the language that was chosen when they were made.
    ReadRegStr $0 HKCU "${ENTRY}" DisplayName
    Delete "$SMPROGRAMS\$0.lnk"
    Delete "$DESKTOP\$0.lnk"
    !include "${REMOVAL}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${CLASSES}\.seabattle"
    DeleteRegKey HKCU "${CLASSES}\SeaBattle.Game"
    DeleteRegKey HKCU "${CLASSES}\seabattle"
    DeleteRegKey HKCU "${CLASSES}\seabattle+mqtt"
    DeleteRegKey HKCU "${ENTRY}"
    ${RefreshShellIcons}
SectionEnd
