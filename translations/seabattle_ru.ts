<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>BattleStory</name>
    <message>
        <source>This is your fleet. Hide it when you are done.</source>
        <translation>Это ваш флот. Спрячьте его, когда посмотрите.</translation>
    </message>
    <message>
        <source>%1 could not make a move.</source>
        <translation>%1: ход не получился.</translation>
    </message>
    <message>
        <source>Draw your fleet on a sheet first. The Game menu can print one.</source>
        <translation>Сначала нарисуйте флот на листке. Его можно напечатать из меню «Игра».</translation>
    </message>
    <message>
        <source>Last ship!</source>
        <translation>Последний корабль!</translation>
    </message>
</context>
<context>
    <name>CellWords</name>
    <message>
        <source>its former place</source>
        <translation>прежнее место</translation>
    </message>
    <message>
        <source>the piece in your hand fits</source>
        <translation>фигура в руке здесь помещается</translation>
    </message>
    <message>
        <source>the piece in your hand does not fit</source>
        <translation>фигура в руке здесь не помещается</translation>
    </message>
    <message>
        <source>spent mine</source>
        <translation>взорванная мина</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>мина</translation>
    </message>
    <message>
        <source>sunk minesweeper</source>
        <translation>потопленный тральщик</translation>
    </message>
    <message>
        <source>minesweeper</source>
        <translation>минный тральщик</translation>
    </message>
    <message>
        <source>sunk submarine</source>
        <translation>потопленная подводная лодка</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>подводная лодка</translation>
    </message>
    <message numerus="yes">
        <source>sunk ship of %n deck(s)</source>
        <translation>
            <numerusform>убитый %n-палубный корабль</numerusform>
            <numerusform>убитый %n-палубный корабль</numerusform>
            <numerusform>убитый %n-палубный корабль</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ship of %n deck(s)</source>
        <translation>
            <numerusform>%n-палубный корабль</numerusform>
            <numerusform>%n-палубный корабль</numerusform>
            <numerusform>%n-палубный корабль</numerusform>
        </translation>
    </message>
    <message>
        <source>border, no ship here</source>
        <translation>ореол, корабля здесь нет</translation>
    </message>
    <message>
        <source>only a submarine could be here</source>
        <translation>здесь может быть только подводная лодка</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>мимо</translation>
    </message>
    <message>
        <source>pencilled as water</source>
        <translation>карандашом отмечена вода</translation>
    </message>
    <message>
        <source>pencilled as a ship</source>
        <translation>карандашом отмечен корабль</translation>
    </message>
    <message>
        <source>marked deck</source>
        <translation>отмеченная палуба</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>ранил</translation>
    </message>
    <message>
        <source>disclosed deck</source>
        <translation>раскрытая палуба</translation>
    </message>
    <message>
        <source>disclosed mine</source>
        <translation>раскрытая мина</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>обведена</translation>
    </message>
    <message>
        <source>aimed at</source>
        <translation>под прицелом</translation>
    </message>
    <message>
        <source>the latest shot</source>
        <translation>последний выстрел</translation>
    </message>
    <message>
        <source>a submarine’s last shot</source>
        <translation>ответный выстрел подлодки</translation>
    </message>
    <message>
        <source>contradicts the sheet</source>
        <translation>противоречит листку</translation>
    </message>
    <message>
        <source>must be empty</source>
        <translation>заведомо пусто</translation>
    </message>
    <message>
        <source>salvo %1</source>
        <translation>залп %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>без отметок</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>That is too long to be a code.</source>
        <translation>Для кода это слишком длинно.</translation>
    </message>
    <message>
        <source>A code never has the character “%1”.</source>
        <translation>В коде не бывает знака «%1».</translation>
    </message>
    <message>
        <source>The code is mistyped or incomplete. Check it letter by letter.</source>
        <translation>В коде опечатка, или он неполный. Проверьте его по буквам.</translation>
    </message>
    <message>
        <source>This version of Sea Battle cannot read that code.</source>
        <translation>Эта версия «Морского боя» не может прочитать такой код.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Fire at %1: a ship must be there.</source>
        <translation>Стреляйте в %1: там наверняка корабль.</translation>
    </message>
    <message>
        <source>Try %1: the ship that you hit may go on there (%2).</source>
        <translation>Попробуйте %1: там может продолжаться раненый корабль (%2).</translation>
    </message>
    <message numerus="yes">
        <source>Try %1: it is on diagonals that no ship of %n deck(s) can slip between (%2).</source>
        <translation>
            <numerusform>Попробуйте %1: клетка на диагоналях, между которыми не спрячется %n-палубный корабль (%2).</numerusform>
            <numerusform>Попробуйте %1: клетка на диагоналях, между которыми не спрячется %n-палубный корабль (%2).</numerusform>
            <numerusform>Попробуйте %1: клетка на диагоналях, между которыми не спрячется %n-палубный корабль (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1: the ships afloat have many ways to lie across it (%2).</source>
        <translation>Попробуйте %1: для оставшихся кораблей есть много способов занять эту клетку (%2).</translation>
    </message>
    <message>
        <source>Try the framed cells: together they cover many places of the ships afloat (hits to expect: %1).</source>
        <translation>Попробуйте обведённые клетки: вместе они накрывают много мест, где могут стоять корабли (ожидается попаданий: %1).</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Выбора не было</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Отлично</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Хорошо</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Сомнительно</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>A blunder</source>
        <translation>Грубая ошибка</translation>
    </message>
    <message>
        <source>The odds are exact, in percent.</source>
        <translation>Шансы точные, в процентах.</translation>
    </message>
    <message>
        <source>The odds are estimated, in percent.</source>
        <translation>Шансы примерные, в процентах.</translation>
    </message>
    <message>
        <source>No ship could be at %1: a mine had been disclosed there.</source>
        <translation>На %1 не могло быть корабля: там была раскрыта мина.</translation>
    </message>
    <message>
        <source>No ship could be at %1: it would touch the piece at %2.</source>
        <translation>На %1 не могло быть корабля: он касался бы фигуры на %2.</translation>
    </message>
    <message>
        <source>No ship could be at %1: none of those afloat fits through that cell.</source>
        <translation>На %1 не могло быть корабля: ни один из оставшихся там не помещается.</translation>
    </message>
    <message>
        <source>No ship could be at %1: with one there, the others could not agree with the reports.</source>
        <translation>На %1 не могло быть корабля: иначе остальные не согласовались бы с ответами.</translation>
    </message>
    <message>
        <source>Hits to expect: %1.</source>
        <translation>Ожидалось попаданий: %1.</translation>
    </message>
    <message>
        <source>Every shot was well chosen.</source>
        <translation>Все выстрелы выбраны хорошо.</translation>
    </message>
    <message>
        <source>The weakest shots: %1. Captain’s salvo is framed.</source>
        <translation>Самые слабые выстрелы: %1. Залп Капитана обведён.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The chance at %1 was %2.</source>
        <translation>Шанс попасть в %1 был %2.</translation>
    </message>
    <message>
        <source>Captain would have fired at %1 (%2).</source>
        <translation>Капитан выстрелил бы в %1 (%2).</translation>
    </message>
    <message>
        <source>Other cells were likelier, but this one does more for the search.</source>
        <translation>У других клеток шансы были выше, но эта полезнее для поиска.</translation>
    </message>
    <message numerus="yes">
        <source>After a hit, finish that ship. You left %1 for %n turn(s).</source>
        <translation>
            <numerusform>Попали — добивайте корабль. Корабль на %1 ждал вас %n ход.</numerusform>
            <numerusform>Попали — добивайте корабль. Корабль на %1 ждал вас %n хода.</numerusform>
            <numerusform>Попали — добивайте корабль. Корабль на %1 ждал вас %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip the cells where a ship would touch another. %1 had to be empty.</source>
        <translation>Не стреляйте туда, где корабль касался бы другого. Клетка %1 точно была пустой.</translation>
    </message>
    <message>
        <source>Skip the small gaps. No ship that was left could fit at %1.</source>
        <translation>Не стреляйте в тесные места. На %1 не поместился бы ни один из оставшихся кораблей.</translation>
    </message>
    <message>
        <source>Fire where the ships have the most room. There were better cells than %1.</source>
        <translation>Стреляйте туда, где кораблям просторнее всего. Были клетки получше, чем %1.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>Sea Battle games</source>
        <translation>Партии «Морского боя»</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить игру</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Открыть игру</translation>
    </message>
    <message>
        <source>Type a word whose letters are all different. A board wider than the word uses the alphabet.</source>
        <translation>Введите слово, в котором все буквы разные. Если поле шире слова, используется алфавит.</translation>
    </message>
    <message>
        <source>The word needs at least four letters.</source>
        <translation>В слове должно быть не меньше четырёх букв.</translation>
    </message>
    <message>
        <source>Use letters only.</source>
        <translation>Используйте только буквы.</translation>
    </message>
    <message>
        <source>A letter is used twice.</source>
        <translation>Одна из букв повторяется.</translation>
    </message>
    <message>
        <source>Your own word</source>
        <translation>Своё слово</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Мышь и клавиши</translation>
    </message>
    <message>
        <source>Placing: drag a piece, or click it in the dock and then on the board. A right click, the wheel or Space turns it. With the keys, the arrows move, Enter lifts and drops, Delete removes and Esc puts back. F5 shuffles, F6 fills the rest, F7 clears, and Ctrl+Enter starts the battle.</source>
        <translation>Расстановка: перетащите фигуру или щёлкните её в доке, а затем на поле. Правая кнопка, колесо или пробел поворачивают её. С клавиатуры: стрелки двигают, Enter берёт и ставит, Delete убирает, Esc возвращает на место. F5 перемешивает, F6 расставляет остальные, F7 очищает поле, Ctrl+Enter начинает бой.</translation>
    </message>
    <message>
        <source>Firing: click a cell, or move there with the arrows and press Enter, or type its letter and number and press Enter.</source>
        <translation>Стрельба: щёлкните клетку, или дойдите до неё стрелками и нажмите Enter, или введите её букву и номер и нажмите Enter.</translation>
    </message>
    <message>
        <source>Salvos: choose a cell again to take the shot back, and press Fire or Ctrl+Enter when all are aimed. Point at a line of the table to light that salvo.</source>
        <translation>Залпы: выберите клетку ещё раз, чтобы отменить выстрел, а когда все цели выбраны, нажмите «Огонь» или Ctrl+Enter. Наведите указатель на строку таблицы, чтобы подсветить этот залп.</translation>
    </message>
    <message>
        <source>Pencil: a right click or Space marks a cell as a ship, then as water, then rubs the mark out.</source>
        <translation>Карандаш: правая кнопка или пробел помечают клетку как корабль, затем как воду, затем стирают пометку.</translation>
    </message>
    <message>
        <source>Flying Dutchman: drag across cells, or hold Shift with the arrows and press Enter, to sweep them one a turn until either side hits. Esc stops the sweep.</source>
        <translation>Летучий голландец: проведите мышью по клеткам или выделите их стрелками с Shift и нажмите Enter, чтобы прочесать их по одной за ход, пока кто-нибудь не попадёт. Esc останавливает прочёсывание.</translation>
    </message>
    <message>
        <source>The paper game, against the computer or for two. The computer is told only what you would be told, so it cannot peek.</source>
        <translation>Игра с тетрадного листа: против компьютера или вдвоём. Компьютеру сообщают только то, что сообщили бы вам, поэтому подглядеть он не может.</translation>
    </message>
    <message>
        <source>The translations were written by a language model and have not yet been read by native speakers.</source>
        <translation>Переводы выполнены языковой моделью и ещё не вычитаны носителями языка.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Не удалось сохранить «%1».</translation>
    </message>
    <message>
        <source>Bent ships: take a shape from the picker, or click cells to draw one. Shift with a right click or with Space mirrors it.</source>
        <translation>Изогнутые корабли: возьмите готовую форму или нарисуйте её, щёлкая клетки. Shift с правой кнопкой или с пробелом отражает корабль.</translation>
    </message>
    <message>
        <source>A fleet on paper: click an answer, or press its digit. Backspace takes an answer back.</source>
        <translation>Флот на бумаге: щёлкните ответ или нажмите его цифру. Backspace берёт ответ назад.</translation>
    </message>
    <message>
        <source>The coach: F5 gives a hint, F6 shows the odds, and F7 marks the cells that must be empty. In a review, the arrows step through the moves.</source>
        <translation>Тренер: F5 даёт совет, F6 показывает шансы, F7 отмечает заведомо пустые клетки. В разборе ходы листают стрелками.</translation>
    </message>
    <message>
        <source>Everywhere: Tab goes to the next control, and F10 opens the menus. Every command has a key that is not a letter.</source>
        <translation>Везде: Tab переходит к следующему элементу, а F10 открывает меню. Любую команду можно дать без буквенных клавиш.</translation>
    </message>
    <message>
        <source>Two players: F8 lets the player whose turn it is peek at their own fleet, and Esc hides it again. F12 opens the curtain.</source>
        <translation>Игра вдвоём: F8 позволяет тому, чей ход, взглянуть на свой флот, а Esc снова прячет его. F12 открывает занавес.</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>The text is larger than the limit of 4 MB.</source>
        <translation>Текст превышает предел в 4 МБ.</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>Текст пуст.</translation>
    </message>
    <message>
        <source>The text is nested deeper than the limit of 32 levels.</source>
        <translation>Вложенность текста превышает предел в 32 уровня.</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8 on line %1.</source>
        <translation>В строке %1 нарушена кодировка UTF-8.</translation>
    </message>
    <message>
        <source>The text is not valid JSON: it breaks off or goes wrong on line %1.</source>
        <translation>Это некорректный JSON: текст обрывается или содержит ошибку в строке %1.</translation>
    </message>
    <message>
        <source>The text is not a JSON object.</source>
        <translation>Текст не является объектом JSON.</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <translation>Отсутствует поле «%1».</translation>
    </message>
    <message>
        <source>The field “%1” has a value that is not allowed there.</source>
        <translation>В поле «%1» недопустимое значение.</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <translation>Поле «%1» должно быть объектом.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <translation>Поле «%1» должно быть списком.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <translation>Поле «%1» должно быть текстом.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <translation>Поле «%1» должно быть равно true или false.</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <translation>Поле «%1» должно быть целым числом.</translation>
    </message>
    <message>
        <source>The field “%1” must be from %2 to %3.</source>
        <translation>Поле «%1» должно быть от %2 до %3.</translation>
    </message>
    <message>
        <source>The field “%1” must be a cell, such as B7.</source>
        <translation>Поле «%1» должно быть клеткой, например B7.</translation>
    </message>
    <message>
        <source>The field “%1” must be one of these: %2.</source>
        <translation>Поле «%1» должно иметь одно из значений: %2.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The folder “%1” does not exist and could not be made.</source>
        <translation>Папка «%1» не существует, и создать её не удалось.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Файл или его папка доступны только для чтения.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>На диске нет места.</translation>
    </message>
    <message>
        <source>The system reports: %1</source>
        <translation>Сообщение системы: %1</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Файл не существует.</translation>
    </message>
    <message>
        <source>The game is not finished.</source>
        <translation>Игра не закончена.</translation>
    </message>
    <message>
        <source>The system did not let “%1” be written.</source>
        <translation>Система не позволила записать «%1».</translation>
    </message>
    <message>
        <source>This game is open in another window of Sea Battle.</source>
        <translation>Эта игра открыта в другом окне «Морского боя».</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Ships never touch.
Hit, and fire again.</source>
        <translation>Корабли не касаются.
Попали — стреляйте ещё.</translation>
    </message>
    <message>
        <source>Milton Bradley</source>
        <translation>Милтон Брэдли</translation>
    </message>
    <message>
        <source>Ships may touch.
Each hit names its ship.</source>
        <translation>Корабли могут касаться.
Раненый корабль называют.</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>Many shots at once.
Work out which ones hit.</source>
        <translation>Много выстрелов разом.
Вычислите, какие попали.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Мины</translation>
    </message>
    <message>
        <source>Classic, with mines.
Hit one, disclose a deck.</source>
        <translation>Классика с минами.
Задели — выдайте палубу.</translation>
    </message>
    <message>
        <source>Flying Dutchman</source>
        <translation>Летучий голландец</translation>
    </message>
    <message>
        <source>One ship of any shape.
When hit, it may flee.</source>
        <translation>Один корабль любой формы.
Раненый может уйти.</translation>
    </message>
    <message>
        <source>Cadet</source>
        <translation>Курсант</translation>
    </message>
    <message>
        <source>Mate</source>
        <translation>Штурман</translation>
    </message>
    <message>
        <source>The computer plays like a beginner.</source>
        <translation>Компьютер играет как новичок.</translation>
    </message>
    <message>
        <source>The computer plays by the book.</source>
        <translation>Компьютер играет по учебнику.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Где угодно</translation>
    </message>
    <message>
        <source>Along the edges</source>
        <translation>Вдоль краёв</translation>
    </message>
    <message>
        <source>Packed tight (Perelman)</source>
        <translation>Плотно (по Перельману)</translation>
    </message>
    <message>
        <source>Spread apart</source>
        <translation>Врозь</translation>
    </message>
    <message>
        <source>flagship</source>
        <translation>флагман</translation>
    </message>
    <message>
        <source>aircraft carrier</source>
        <translation>авианосец</translation>
    </message>
    <message>
        <source>carrier</source>
        <translation>авианосец</translation>
    </message>
    <message>
        <source>battleship</source>
        <translation>линкор</translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation>крейсер</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>подводная лодка</translation>
    </message>
    <message>
        <source>destroyer</source>
        <translation>эсминец</translation>
    </message>
    <message>
        <source>torpedo boat</source>
        <translation>торпедный катер</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>мина</translation>
    </message>
    <message>
        <source>minesweeper</source>
        <translation>минный тральщик</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Cadet’s fleet</source>
        <translation>Флот Курсанта</translation>
    </message>
    <message>
        <source>Mate’s fleet</source>
        <translation>Флот Штурмана</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Ваш флот</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <translation>Флот: %1</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Капитан</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Адмирал</translation>
    </message>
    <message>
        <source>The computer works out the odds of every cell.</source>
        <translation>Компьютер вычисляет шансы каждой клетки.</translation>
    </message>
    <message>
        <source>The computer hides well, and learns how you place your ships.</source>
        <translation>Компьютер умело прячется и изучает, как вы ставите корабли.</translation>
    </message>
    <message>
        <source>Captain’s fleet</source>
        <translation>Флот Капитана</translation>
    </message>
    <message>
        <source>Admiral’s fleet</source>
        <translation>Флот Адмирала</translation>
    </message>
    <message>
        <source>Corners may touch</source>
        <translation>Касание углами</translation>
    </message>
    <message>
        <source>Classic, but ships may meet at their corners.</source>
        <translation>Классика, но корабли могут касаться углами.</translation>
    </message>
    <message>
        <source>Bent ships</source>
        <translation>Изогнутые корабли</translation>
    </message>
    <message>
        <source>Ships may be an L, a square or a zigzag.</source>
        <translation>Корабль может быть уголком, квадратом или зигзагом.</translation>
    </message>
    <message>
        <source>With a submarine</source>
        <translation>С подводной лодкой</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Минное поле</translation>
    </message>
    <message>
        <source>Three mines and a minesweeper on a large board.</source>
        <translation>Три мины и тральщик на большом поле.</translation>
    </message>
    <message>
        <source>Wide minefield</source>
        <translation>Широкое минное поле</translation>
    </message>
    <message>
        <source>The same minefield with more open sea.</source>
        <translation>То же минное поле, но моря больше.</translation>
    </message>
    <message>
        <source>Mines that may touch</source>
        <translation>Мины вплотную</translation>
    </message>
    <message>
        <source>A mine may lie right beside a ship.</source>
        <translation>Мина может стоять вплотную к кораблю.</translation>
    </message>
    <message>
        <source>Mines that cost a turn</source>
        <translation>Мины с пропуском хода</translation>
    </message>
    <message>
        <source>Hit a mine, and you miss your next turn.</source>
        <translation>Попали в мину — пропускаете следующий ход.</translation>
    </message>
    <message>
        <source>Single-deckers only</source>
        <translation>Только однопалубные</translation>
    </message>
    <message>
        <source>Ten boats of one cell: a game for the youngest.</source>
        <translation>Десять катеров в одну клетку: игра для самых маленьких.</translation>
    </message>
    <message>
        <source>Named only when sunk</source>
        <translation>Название — только у убитого</translation>
    </message>
    <message>
        <source>Milton Bradley, but a hit does not name its ship.</source>
        <translation>Милтон Брэдли, но раненый корабль не называют.</translation>
    </message>
    <message>
        <source>The board game’s Salvo</source>
        <translation>Залп из настольной игры</translation>
    </message>
    <message>
        <source>A shot for each ship afloat, and each is answered.</source>
        <translation>По выстрелу за каждый корабль на плаву, и на каждый — ответ.</translation>
    </message>
    <message>
        <source>Quick Dutchman</source>
        <translation>Быстрый голландец</translation>
    </message>
    <message>
        <source>The Flying Dutchman on the small board.</source>
        <translation>Летучий голландец на малом поле.</translation>
    </message>
    <message>
        <source>mothership</source>
        <translation>корабль-база</translation>
    </message>
    <message>
        <source>star carrier</source>
        <translation>звёздный авианосец</translation>
    </message>
    <message>
        <source>intergalactic missile ship</source>
        <translation>межгалактический ракетоносец</translation>
    </message>
    <message>
        <source>laser frigate</source>
        <translation>лазерный фрегат</translation>
    </message>
    <message>
        <source>stealth scout</source>
        <translation>разведчик-невидимка</translation>
    </message>
    <message>
        <source>troop transport</source>
        <translation>десантный транспорт</translation>
    </message>
    <message>
        <source>fighter</source>
        <translation>истребитель</translation>
    </message>
    <message>
        <source>ghost ship</source>
        <translation>корабль-призрак</translation>
    </message>
    <message>
        <source>A submarine hides anywhere, and fires back as it sinks.</source>
        <translation>Подлодка прячется где угодно и, погибая, стреляет в ответ.</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Быстрая игра</translation>
    </message>
    <message>
        <source>Four ships on a small board. It takes a few minutes.</source>
        <translation>Четыре корабля на маленьком поле. Игра на несколько минут.</translation>
    </message>
    <message>
        <source>Cabin boy</source>
        <translation>Юнга</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Очень трудно</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Совсем легко</translation>
    </message>
    <message>
        <source>The computer plays like a small child.</source>
        <translation>Компьютер играет как маленький ребёнок.</translation>
    </message>
    <message>
        <source>Cabin boy’s fleet</source>
        <translation>Флот Юнги</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>turn lost to a mine</source>
        <translation>пропуск хода из-за мины</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>мимо</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <translation>ранил: %1</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>ранил</translation>
    </message>
    <message>
        <source>sunk: %1</source>
        <translation>убил: %1</translation>
    </message>
    <message>
        <source>a mine!</source>
        <translation>мина!</translation>
    </message>
    <message>
        <source>a minesweeper!</source>
        <translation>тральщик!</translation>
    </message>
    <message>
        <source>sunk: a submarine</source>
        <translation>убил: подводная лодка</translation>
    </message>
    <message>
        <source>%1 (the submarine’s last shot)</source>
        <translation>%1 (ответный выстрел подлодки)</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>№%1</translation>
    </message>
    <message>
        <source>all missed</source>
        <translation>все мимо</translation>
    </message>
    <message>
        <source>own mine disclosed</source>
        <translation>раскрыта своя мина</translation>
    </message>
    <message>
        <source>own deck disclosed</source>
        <translation>раскрыта своя палуба</translation>
    </message>
    <message>
        <source>You win! Well played.</source>
        <translation>Вы победили! Отличная игра.</translation>
    </message>
    <message>
        <source>%1 wins this time. Good game!</source>
        <translation>На этот раз побеждает %1. Хорошая игра!</translation>
    </message>
    <message>
        <source>%1 wins! Well played, both of you.</source>
        <translation>Побеждает %1! Вы оба молодцы.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn: a salvo of %n shot(s).</source>
        <translation>
            <numerusform>Ваш ход: залп из %n выстрела.</numerusform>
            <numerusform>Ваш ход: залп из %n выстрелов.</numerusform>
            <numerusform>Ваш ход: залп из %n выстрелов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, your turn: a salvo of %n shot(s).</source>
        <translation>
            <numerusform>%1, ваш ход: залп из %n выстрела.</numerusform>
            <numerusform>%1, ваш ход: залп из %n выстрелов.</numerusform>
            <numerusform>%1, ваш ход: залп из %n выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn. Fire!</source>
        <translation>Ваш ход. Огонь!</translation>
    </message>
    <message>
        <source>%1, your turn. Fire!</source>
        <translation>%1, ваш ход. Огонь!</translation>
    </message>
    <message>
        <source>Hit! Fire again.</source>
        <translation>Ранил! Стреляйте ещё.</translation>
    </message>
    <message>
        <source>Hit! %1, fire again.</source>
        <translation>Ранил! %1, стреляйте ещё.</translation>
    </message>
    <message>
        <source>Sunk! Fire again.</source>
        <translation>Убил! Стреляйте ещё.</translation>
    </message>
    <message>
        <source>Sunk! %1, fire again.</source>
        <translation>Убил! %1, стреляйте ещё.</translation>
    </message>
    <message>
        <source>%1 is aiming…</source>
        <translation>%1 целится…</translation>
    </message>
    <message>
        <source>%1 is placing ships…</source>
        <translation>%1 расставляет корабли…</translation>
    </message>
    <message>
        <source>%1 is deciding…</source>
        <translation>%1 думает…</translation>
    </message>
    <message>
        <source>A mine! Choose one of your decks to disclose.</source>
        <translation>Мина! Выберите, какую свою палубу раскрыть.</translation>
    </message>
    <message>
        <source>A minesweeper! Choose one of your mines to disclose.</source>
        <translation>Тральщик! Выберите, какую свою мину раскрыть.</translation>
    </message>
    <message>
        <source>Your ship is hit! Stay or flee?</source>
        <translation>Ваш корабль ранен! Остаться или уйти?</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>You lose a turn to the mine.</source>
        <translation>Из-за мины вы пропускаете ход.</translation>
    </message>
    <message>
        <source>%1 loses a turn to the mine.</source>
        <translation>%1 пропускает ход из-за мины.</translation>
    </message>
    <message>
        <source>The flag marks a mine.</source>
        <translation>Флажком отмечена мина.</translation>
    </message>
    <message>
        <source>The flag marks a sure hit.</source>
        <translation>Флажком отмечено верное попадание.</translation>
    </message>
    <message>
        <source>The ship may have moved.</source>
        <translation>Корабль мог уйти.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Вы сдались.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 сдаётся.</translation>
    </message>
    <message>
        <source>The sheet fails its inspection, so %1 wins.</source>
        <translation>Листок не прошёл проверку. Побеждает %1.</translation>
    </message>
    <message>
        <source>The sinking submarine fires back at %1. What is there?</source>
        <translation>Тонущая подлодка стреляет в ответ: %1. Что там?</translation>
    </message>
    <message>
        <source>%1 fires a salvo. Which ships are hit?</source>
        <translation>%1 даёт залп. Какие корабли ранены?</translation>
    </message>
    <message>
        <source>%1 fires at %2. What is there?</source>
        <translation>%1 стреляет: %2. Что там?</translation>
    </message>
    <message>
        <source>The ship may now be moved on paper, to cells not yet fired at.</source>
        <translation>Теперь корабль можно перерисовать на необстрелянные клетки.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a peek at their own fleet</source>
        <translation>взгляд на свой флот</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>A sinking submarine fires back at the same cell: %1 on your board.</source>
        <translation>Тонущая подлодка стреляет в ответ по той же клетке: %1 на вашем поле.</translation>
    </message>
    <message>
        <source>A sinking submarine fires back at the same cell: %1 on the board of %2.</source>
        <translation>Тонущая подлодка стреляет в ответ по той же клетке: %1 (поле: %2).</translation>
    </message>
    <message>
        <source>It struck a ship.</source>
        <translation>Она попала в корабль.</translation>
    </message>
    <message>
        <source>You hit a mine at %1. That costs you your next turn.</source>
        <translation>Вы попали в мину на %1. За это вы пропустите следующий ход.</translation>
    </message>
    <message>
        <source>%1 hit a mine at %2. That costs the next turn.</source>
        <translation>%1 попадает в мину на %2 и пропускает следующий ход.</translation>
    </message>
    <message>
        <source>You hit a mine at %1. The price is one of your own decks, flagged for the enemy.</source>
        <translation>Вы попали в мину на %1. Расплата — своя палуба: противник увидит на ней флажок.</translation>
    </message>
    <message>
        <source>%1 hit a mine at %2. The price is a deck of their own, flagged as a sure hit.</source>
        <translation>%1 попадает в мину на %2. Расплата — своя палуба: флажок укажет верное попадание.</translation>
    </message>
    <message>
        <source>You hit a minesweeper at %1. The turn ends, and you must show one of your mines, if any is still hidden.</source>
        <translation>Вы попали в тральщик на %1. Ход окончен, и вы раскрываете одну свою мину, если скрытые ещё есть.</translation>
    </message>
    <message>
        <source>%1 hit a minesweeper at %2. The turn ends, and they must show one of their mines, if any is still hidden.</source>
        <translation>%1 попадает в тральщик на %2, заканчивает ход и раскрывает одну свою мину, если скрытые ещё есть.</translation>
    </message>
    <message>
        <source>A sinking submarine fires back at the same cell, but %1 was already fired at.</source>
        <translation>Тонущая подлодка стреляет в ответ по той же клетке, но по %1 уже стреляли.</translation>
    </message>
    <message>
        <source>Your turn was skipped, because of the mine that you hit.</source>
        <translation>Ваш ход пропущен из-за мины, в которую вы попали.</translation>
    </message>
    <message>
        <source>%1 hit a mine earlier and misses this turn, so the other side fires again.</source>
        <translation>%1 пропускает этот ход из-за мины, поэтому другая сторона стреляет снова.</translation>
    </message>
    <message>
        <source>It struck no ship.</source>
        <translation>В корабль она не попала.</translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message>
        <source>That cannot be: you disclosed something else at %1.</source>
        <translation>Так не бывает: на %1 вы раскрыли другое.</translation>
    </message>
    <message>
        <source>That cannot be: it would touch what you have at %1.</source>
        <translation>Так не бывает: вышло бы касание с вашей фигурой на %1.</translation>
    </message>
    <message>
        <source>That cannot be: a ship hit at %1 would have no deck left, so it would sink.</source>
        <translation>Так не бывает: после попадания в %1 целых палуб не осталось бы, и корабль был бы убит.</translation>
    </message>
    <message>
        <source>That cannot be: a ship hit at %1 must still have a deck afloat.</source>
        <translation>Так не бывает: у корабля, раненного в %1, должна остаться целая палуба.</translation>
    </message>
    <message>
        <source>That cannot be: no ship of yours would fit through the hit at %1.</source>
        <translation>Так не бывает: на месте попадания в %1 не поместился бы ни один ваш корабль.</translation>
    </message>
    <message>
        <source>That cannot be: no place would be left for this ship: %1.</source>
        <translation>Так не бывает: не осталось бы места для корабля «%1».</translation>
    </message>
    <message>
        <source>That cannot be: no legal fleet agrees with this answer and the earlier ones.</source>
        <translation>Так не бывает: ни одна правильная расстановка не согласуется с этим и прежними ответами.</translation>
    </message>
    <message>
        <source>The framed pieces touch, which the rules forbid.</source>
        <translation>Обведённые фигуры касаются, а правила это запрещают.</translation>
    </message>
    <message>
        <source>A ship has a shape that the rules forbid.</source>
        <translation>У корабля форма, запрещённая правилами.</translation>
    </message>
    <message>
        <source>This is not the fleet that the rules ask for.</source>
        <translation>Это не тот флот, которого требуют правила.</translation>
    </message>
    <message>
        <source>disclosed, but the sheet has no such piece there</source>
        <translation>клетка раскрыта, но на листке там такой фигуры нет</translation>
    </message>
    <message>
        <source>answered “%1”, but the sheet says “%2”</source>
        <translation>ответ — «%1», а по листку — «%2»</translation>
    </message>
    <message>
        <source>sunk, but on the sheet that ship lies from %1 to %2</source>
        <translation>убил, но на листке этот корабль стоит от %1 до %2</translation>
    </message>
    <message>
        <source>The sheet is legal, and every answer was true.</source>
        <translation>Расстановка правильная, и все ответы верны.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet contradicts %n answer(s).</source>
        <translation>
            <numerusform>Листок противоречит %n ответу.</numerusform>
            <numerusform>Листок противоречит %n ответам.</numerusform>
            <numerusform>Листок противоречит %n ответам.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <translation>Ход %1, %2: %3</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Не хватает: %1.</translation>
    </message>
</context>
<context>
    <name>PlacingAdvice</name>
    <message>
        <source>It fits here.</source>
        <translation>Здесь можно.</translation>
    </message>
    <message>
        <source>Take it to the board, or let go to leave it in the dock.</source>
        <translation>Перенесите на поле или отпустите, чтобы оставить в доке.</translation>
    </message>
    <message numerus="yes">
        <source>Take a shape, or click cells to draw the ship: %n deck(s) to go.</source>
        <translation>
            <numerusform>Возьмите форму или рисуйте корабль по клеткам: осталась %n палуба.</numerusform>
            <numerusform>Возьмите форму или рисуйте корабль по клеткам: осталось %n палубы.</numerusform>
            <numerusform>Возьмите форму или рисуйте корабль по клеткам: осталось %n палуб.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag the pieces from the dock onto the board.</source>
        <translation>Перетащите фигуры из дока на поле.</translation>
    </message>
    <message>
        <source>All placed. You can still move and turn them.</source>
        <translation>Всё расставлено. Фигуры ещё можно двигать и поворачивать.</translation>
    </message>
    <message>
        <source>It cannot lie there: another piece is in the way.</source>
        <translation>Сюда нельзя: мешает другая фигура.</translation>
    </message>
    <message>
        <source>It cannot lie there: ships may not touch, even at a corner.</source>
        <translation>Сюда нельзя: корабли не должны касаться даже углами.</translation>
    </message>
    <message>
        <source>It cannot lie there: ships may not touch along a side.</source>
        <translation>Сюда нельзя: корабли не должны касаться сторонами.</translation>
    </message>
    <message>
        <source>It cannot lie there: mines and minesweepers may touch nothing.</source>
        <translation>Сюда нельзя: мины и тральщики не должны ничего касаться.</translation>
    </message>
    <message>
        <source>It cannot lie there: that cell was already fired at.</source>
        <translation>Сюда нельзя: по этой клетке уже стреляли.</translation>
    </message>
    <message>
        <source>It cannot lie that way: it would stick out of the board.</source>
        <translation>Так нельзя: корабль выйдет за край поля.</translation>
    </message>
    <message>
        <source>All decks must be joined by sides or corners.</source>
        <translation>Все палубы должны быть соединены сторонами или углами.</translation>
    </message>
    <message>
        <source>All decks must be joined by their sides.</source>
        <translation>Все палубы должны быть соединены сторонами.</translation>
    </message>
    <message>
        <source>No room was found for the rest. Move some pieces, or shuffle.</source>
        <translation>Для остальных не нашлось места. Передвиньте что-нибудь или перемешайте.</translation>
    </message>
    <message>
        <source>Looking for room for all the ships… Esc stops this.</source>
        <translation>Ищем место для всех кораблей… Esc — остановить.</translation>
    </message>
</context>
<context>
    <name>PlacingTasks</name>
    <message>
        <source>%1, place your fleet.</source>
        <translation>%1, расставьте свой флот.</translation>
    </message>
    <message>
        <source>Place your fleet.</source>
        <translation>Расставьте свой флот.</translation>
    </message>
    <message>
        <source>Draw your ship in its new place.</source>
        <translation>Нарисуйте корабль на новом месте.</translation>
    </message>
    <message>
        <source>%1, copy in your fleet from the sheet.</source>
        <translation>%1, перенесите свой флот с листка.</translation>
    </message>
    <message>
        <source>Copy in the fleet from the sheet.</source>
        <translation>Перенесите флот с листка.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Показывать: </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>«%1» защищён от записи.
Всё равно удалить?</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Имя файла:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Новая папка</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>На уровень выше</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>&amp;Новая папка</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Папка:</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Создать папку</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Тип файлов:</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Показывать &amp;скрытые файлы</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Папка не найдена.
Проверьте её имя.</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Переименовать</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>Не удалось удалить папку.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 уже существует.
Заменить?</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Недавние места</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Файл не найден.
Проверьте его имя.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Перейти назад</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Перейти вперёд</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Перейти на уровень выше</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Создать папку</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Показать списком</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Показать таблицей</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Боковая панель</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Список мест и закладок</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Тип файлов:</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Дата изменения</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;ОК</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>О&amp;тмена</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>В&amp;ставить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Выделить всё</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Нет</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Да</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Top</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Прокрутить вниз</translation>
    </message>
    <message>
        <source>Scroll here</source>
        <translation>Прокрутить сюда</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Прокрутить влево</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>На страницу вверх</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>На страницу вправо</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Прокрутить вверх</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Прокрутить вправо</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>К левому краю</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>На страницу вниз</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>На страницу влево</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>К правому краю</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Each side of the board must be from 4 to 26 cells.</source>
        <translation>Каждая сторона поля должна быть от 4 до 26 клеток.</translation>
    </message>
    <message>
        <source>A fleet must have from 1 to 60 ships.</source>
        <translation>Во флоте должно быть от 1 до 60 кораблей.</translation>
    </message>
    <message>
        <source>A ship must have from 1 to 8 decks.</source>
        <translation>У корабля должно быть от 1 до 8 палуб.</translation>
    </message>
    <message>
        <source>A turn must have from 1 to 30 shots.</source>
        <translation>За ход должно быть от 1 до 30 выстрелов.</translation>
    </message>
    <message>
        <source>There may be from 0 to 10 each of mines, minesweepers and submarines.</source>
        <translation>Мин, тральщиков и подводных лодок может быть от 0 до 10 каждого вида.</translation>
    </message>
    <message>
        <source>Salvos cannot be combined with an extra shot after a hit.</source>
        <translation>Залпы нельзя сочетать с дополнительным выстрелом после попадания.</translation>
    </message>
    <message>
        <source>Salvos cannot be combined with mines, minesweepers or submarines.</source>
        <translation>Залпы нельзя сочетать с минами, тральщиками и подводными лодками.</translation>
    </message>
    <message>
        <source>Salvos cannot be combined with a ship that moves.</source>
        <translation>Залпы нельзя сочетать с кораблём, который перемещается.</translation>
    </message>
    <message>
        <source>Submarines need reports that show the outline of a sunk ship.</source>
        <translation>Для подводных лодок нужны ответы, показывающие контур убитого корабля.</translation>
    </message>
    <message>
        <source>Minesweepers need mines.</source>
        <translation>Тральщикам нужны мины.</translation>
    </message>
    <message>
        <source>A ship that moves must be alone on the board, with outline reports.</source>
        <translation>Корабль, который перемещается, должен быть на поле один, а ответы должны показывать контур.</translation>
    </message>
    <message>
        <source>The fleet cannot fit on the board.</source>
        <translation>Флот не помещается на поле.</translation>
    </message>
    <message>
        <source>The fleet is too tight to place on the board.</source>
        <translation>Флоту слишком тесно: расставить его на поле не удалось.</translation>
    </message>
    <message>
        <source>Fleet %1 does not have the pieces that the rules ask for.</source>
        <translation>Состав флота %1 не соответствует правилам.</translation>
    </message>
    <message>
        <source>Fleet %1 has a cell off the board.</source>
        <translation>У флота %1 есть клетка за пределами поля.</translation>
    </message>
    <message>
        <source>Fleet %1 uses a cell twice.</source>
        <translation>Флот %1 занимает одну клетку дважды.</translation>
    </message>
    <message>
        <source>Fleet %1 has a ship of a shape that the rules forbid.</source>
        <translation>Во флоте %1 есть корабль запрещённой формы.</translation>
    </message>
    <message>
        <source>Fleet %1 has pieces that touch where the rules forbid it.</source>
        <translation>Во флоте %1 фигуры касаются там, где это запрещено.</translation>
    </message>
    <message>
        <source>Move %1 comes after the game is over.</source>
        <translation>Ход %1 сделан после окончания игры.</translation>
    </message>
    <message>
        <source>Move %1 is out of turn.</source>
        <translation>Ход %1 сделан вне очереди.</translation>
    </message>
    <message>
        <source>Move %1 names a cell off the board.</source>
        <translation>В ходе %1 названа клетка за пределами поля.</translation>
    </message>
    <message>
        <source>Move %1 has the wrong number of cells.</source>
        <translation>В ходе %1 неверное число клеток.</translation>
    </message>
    <message>
        <source>Move %1 names a cell that was already fired at.</source>
        <translation>В ходе %1 названа клетка, по которой уже стреляли.</translation>
    </message>
    <message>
        <source>Move %1 gives the ship a shape that the rules forbid.</source>
        <translation>Ход %1 придаёт кораблю запрещённую форму.</translation>
    </message>
    <message>
        <source>Move %1 discloses a cell that may not be disclosed.</source>
        <translation>Ход %1 раскрывает клетку, которую раскрывать нельзя.</translation>
    </message>
    <message>
        <source>The size of a preset must be 10, 15 or 20.</source>
        <translation>Размер готового варианта должен быть 10, 15 или 20.</translation>
    </message>
    <message>
        <source>The rules have no option called “%1”.</source>
        <translation>В правилах нет параметра «%1».</translation>
    </message>
    <message>
        <source>Move %1 is not a possible answer to the shots that were called.</source>
        <translation>Ход %1 не может быть ответом на названные выстрелы.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Let’s play! Good luck!</source>
        <translation>Сыграем! Удачи!</translation>
    </message>
    <message>
        <source>Ready when you are.</source>
        <translation>Можно начинать.</translation>
    </message>
    <message>
        <source>Welcome aboard.</source>
        <translation>Добро пожаловать на борт.</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>Покажите, что умеете.</translation>
    </message>
    <message>
        <source>This is my first voyage!</source>
        <translation>Это моё первое плавание!</translation>
    </message>
    <message>
        <source>Good game! Shall we play again?</source>
        <translation>Хорошая игра! Сыграем ещё?</translation>
    </message>
    <message>
        <source>Well fought! You won fairly.</source>
        <translation>Славный бой! Победа ваша.</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>Один есть!</translation>
    </message>
    <message>
        <source>That was lucky.</source>
        <translation>Мне повезло.</translation>
    </message>
    <message>
        <source>Don’t give up!</source>
        <translation>Не сдавайтесь!</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Буль-буль-буль…</translation>
    </message>
    <message>
        <source>That was my favourite!</source>
        <translation>Мой любимый корабль!</translation>
    </message>
    <message>
        <source>To the lifeboats!</source>
        <translation>Все в шлюпки!</translation>
    </message>
    <message>
        <source>You are good at this.</source>
        <translation>У вас здорово получается.</translation>
    </message>
    <message>
        <source>Mind my paint!</source>
        <translation>Осторожно, окрашено!</translation>
    </message>
    <message>
        <source>Good shot!</source>
        <translation>Меткий выстрел!</translation>
    </message>
    <message>
        <source>How did you know?</source>
        <translation>Как вы догадались?</translation>
    </message>
    <message>
        <source>My feet are wet!</source>
        <translation>У меня ноги промокли!</translation>
    </message>
</context>
<context>
    <name>RuleSet</name>
    <message>
        <source>This is not a file of Sea Battle rules.</source>
        <translation>Это не файл правил «Морского боя».</translation>
    </message>
    <message>
        <source>The rules were saved in format version %1 by a newer Sea Battle. This one reads up to version %2.</source>
        <translation>Правила сохранены в более новой версии «Морского боя» (формат %1). Эта версия читает форматы до %2 включительно.</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Each player hides these on a %1 board:</source>
        <translation>Каждый игрок прячет на поле %1:</translation>
    </message>
    <message numerus="yes">
        <source>%1 × ship of %n deck(s)</source>
        <translation>
            <numerusform>%1 × %n-палубный корабль</numerusform>
            <numerusform>%1 × %n-палубный корабль</numerusform>
            <numerusform>%1 × %n-палубный корабль</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n мину</numerusform>
            <numerusform>%n мины</numerusform>
            <numerusform>%n мин</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minesweeper(s)</source>
        <translation>
            <numerusform>%n минный тральщик</numerusform>
            <numerusform>%n минных тральщика</numerusform>
            <numerusform>%n минных тральщиков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n submarine(s)</source>
        <translation>
            <numerusform>%n подводную лодку</numerusform>
            <numerusform>%n подводные лодки</numerusform>
            <numerusform>%n подводных лодок</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships never touch, not even at a corner.</source>
        <translation>Корабли не касаются друг друга даже углами.</translation>
    </message>
    <message>
        <source>Ships may touch only at their corners.</source>
        <translation>Корабли могут касаться только углами.</translation>
    </message>
    <message>
        <source>Ships may touch.</source>
        <translation>Корабли могут касаться друг друга.</translation>
    </message>
    <message>
        <source>Ships are straight.</source>
        <translation>Корабли прямые.</translation>
    </message>
    <message>
        <source>A ship is any shape of cells joined by their sides.</source>
        <translation>Корабль — любая фигура из клеток, соединённых сторонами.</translation>
    </message>
    <message>
        <source>A ship is any shape of cells joined by sides or corners.</source>
        <translation>Корабль — любая фигура из клеток, соединённых сторонами или углами.</translation>
    </message>
    <message>
        <source>Mines and minesweepers may touch anything.</source>
        <translation>Мины и тральщики могут касаться чего угодно.</translation>
    </message>
    <message>
        <source>Mines and minesweepers keep clear of ships and of each other.</source>
        <translation>Мины и тральщики не касаются ни кораблей, ни друг друга.</translation>
    </message>
    <message>
        <source>A submarine may touch anything.</source>
        <translation>Подводная лодка может касаться чего угодно.</translation>
    </message>
    <message>
        <source>In a turn you fire one shot for each of your ships afloat.</source>
        <translation>За ход вы делаете по выстрелу за каждый свой корабль на плаву.</translation>
    </message>
    <message>
        <source>In a turn each of your ships afloat fires one shot for every two decks, rounded up.</source>
        <translation>За ход каждый ваш корабль на плаву делает по выстрелу на каждые две палубы, с округлением вверх.</translation>
    </message>
    <message>
        <source>A hit earns another shot; a miss passes the turn.</source>
        <translation>После попадания стреляют ещё раз, после промаха ход переходит.</translation>
    </message>
    <message numerus="yes">
        <source>You fire %n shot(s) a turn, hit or miss.</source>
        <translation>
            <numerusform>За ход вы делаете %n выстрел независимо от попаданий.</numerusform>
            <numerusform>За ход вы делаете %n выстрела независимо от попаданий.</numerusform>
            <numerusform>За ход вы делаете %n выстрелов независимо от попаданий.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are told “miss”, “hit” or “sunk”, and a sunk ship is shown.</source>
        <translation>Вам отвечают «мимо», «ранил» или «убил», а убитый корабль показывают.</translation>
    </message>
    <message>
        <source>You are told which ship each hit struck, and when it sinks.</source>
        <translation>Вам говорят, в какой корабль вы попали и когда он убит.</translation>
    </message>
    <message>
        <source>You are told “miss” or “hit”, and a ship’s name only when it sinks.</source>
        <translation>Вам отвечают «мимо» или «ранил», а корабль называют, только когда он убит.</translation>
    </message>
    <message>
        <source>You are told which ships a salvo hit and how often, but not by which shots.</source>
        <translation>Вам говорят, в какие корабли и сколько раз попал залп, но не говорят, какими выстрелами.</translation>
    </message>
    <message>
        <source>Once a sunk ship’s place is certain, the cells where no other ship can lie are hatched. This is its border.</source>
        <translation>Когда место убитого корабля известно точно, клетки, где не может быть другого корабля, штрихуются. Это его ореол.</translation>
    </message>
    <message>
        <source>Hitting a mine (a circle) ends your turn, and you must disclose one undamaged deck of your own.</source>
        <translation>Попадание в мину (круг) завершает ход, и вы должны раскрыть одну свою целую палубу.</translation>
    </message>
    <message>
        <source>Hitting a mine (a circle) ends your turn and costs you the next one.</source>
        <translation>Попадание в мину (круг) завершает ход и лишает вас следующего.</translation>
    </message>
    <message>
        <source>Hitting a minesweeper (a triangle) ends your turn, and you must disclose one of your own mines.</source>
        <translation>Попадание в тральщик (треугольник) завершает ход, и вы должны раскрыть одну свою мину.</translation>
    </message>
    <message>
        <source>A submarine (a diamond) sinks at one hit, and fires back at the same cell of your board.</source>
        <translation>Подводная лодка (ромб) тонет от одного попадания и стреляет в ответ по той же клетке вашего поля.</translation>
    </message>
    <message>
        <source>A hit destroys that deck for good. The owner may then secretly move the other decks, in any allowed shape, to cells not yet fired at.</source>
        <translation>Попадание уничтожает палубу навсегда. После этого владелец может тайно перенести остальные палубы, в любой разрешённой форме, на клетки, по которым ещё не стреляли.</translation>
    </message>
    <message>
        <source>Whoever first sinks the whole enemy fleet wins.</source>
        <translation>Побеждает тот, кто первым потопит весь флот противника.</translation>
    </message>
    <message>
        <source>All the shots are chosen first, and then answered one by one.</source>
        <translation>Сначала выбирают все выстрелы, потом на них отвечают по одному.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>Mines may touch anything.</source>
        <translation>Мины могут касаться чего угодно.</translation>
    </message>
    <message>
        <source>Mines keep clear of ships and of each other.</source>
        <translation>Мины не касаются ни кораблей, ни друг друга.</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>This is not a saved Sea Battle game.</source>
        <translation>Это не сохранённая игра «Морской бой».</translation>
    </message>
    <message>
        <source>The game was saved in format version %1 by a newer Sea Battle. This one reads up to version %2.</source>
        <translation>Игра сохранена в более новой версии «Морского боя» (формат %1). Эта версия читает форматы до %2 включительно.</translation>
    </message>
</context>
<context>
    <name>SettingsMenus</name>
    <message>
        <source>Letters</source>
        <translation>Буквы</translation>
    </message>
    <message>
        <source>As in the language</source>
        <translation>По языку игры</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Латинские</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Русские</translation>
    </message>
    <message>
        <source>Russian with Ё</source>
        <translation>Русские с Ё</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>Армянские</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>Монгольские</translation>
    </message>
    <message>
        <source>Your own word…</source>
        <translation>Своё слово…</translation>
    </message>
    <message>
        <source>Letters down the side</source>
        <translation>Буквы сбоку</translation>
    </message>
    <message>
        <source>Mark the border of sunk ships</source>
        <translation>Отмечать ореол убитых кораблей</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>As in the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Computer’s pace</source>
        <translation>Темп компьютера</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Мгновенно</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Exercise book</source>
        <translation>Тетрадь</translation>
    </message>
    <message>
        <source>Night chart</source>
        <translation>Ночная карта</translation>
    </message>
    <message>
        <source>Starships</source>
        <translation>Звездолёты</translation>
    </message>
    <message>
        <source>Name the starships…</source>
        <translation>Назвать звездолёты…</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>The computer talks</source>
        <translation>Компьютер разговаривает</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Крупный</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Самый крупный</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>My fleet</source>
        <translation>Мой флот</translation>
    </message>
    <message>
        <source>The enemy’s fleet</source>
        <translation>Флот противника</translation>
    </message>
    <message>
        <source>Mark a miss with a dot and a hit with a cross, and cross off each sunk ship.</source>
        <translation>Промах отмечайте точкой, попадание — крестиком, а убитые корабли вычёркивайте.</translation>
    </message>
    <message>
        <source>My salvos: write the salvo’s number in its cells, and here how often it hit each ship.</source>
        <translation>Мои залпы: в клетках пишите номер залпа, а здесь — сколько раз он попал в каждый корабль.</translation>
    </message>
</context>
<context>
    <name>seabattle::ActionBar</name>
    <message>
        <source>Peek at my fleet</source>
        <translation>Взглянуть на свой флот</translation>
    </message>
    <message>
        <source>Hide my fleet</source>
        <translation>Спрятать свой флот</translation>
    </message>
    <message>
        <source>Flee at random</source>
        <translation>Уйти наугад</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Остаться</translation>
    </message>
    <message>
        <source>Draw a new place</source>
        <translation>Нарисовать новое место</translation>
    </message>
    <message>
        <source>Stop the sweep</source>
        <translation>Остановить прочёсывание</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Взять назад</translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Inspect: %1</source>
        <translation>Проверка: %1</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Вызов другу</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
</context>
<context>
    <name>seabattle::Aiming</name>
    <message>
        <source>No ship can be at %1: it is next to a sunk one.</source>
        <translation>На клетке %1 корабля быть не может: она рядом с убитым.</translation>
    </message>
    <message>
        <source>You have already fired at %1.</source>
        <translation>По клетке %1 вы уже стреляли.</translation>
    </message>
    <message>
        <source>Every shot is aimed. Fire, or click a target to take it back.</source>
        <translation>Все цели выбраны. Стреляйте или щёлкните цель, чтобы отменить её.</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more cell(s) first.</source>
        <translation>
            <numerusform>Сначала выберите ещё %n клетку.</numerusform>
            <numerusform>Сначала выберите ещё %n клетки.</numerusform>
            <numerusform>Сначала выберите ещё %n клеток.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::AnswerPad</name>
    <message>
        <source>Look at your sheet, and answer.</source>
        <translation>Посмотрите на свой листок и ответьте.</translation>
    </message>
    <message>
        <source>If it is a hit, choose the ship.</source>
        <translation>Если это попадание, выберите корабль.</translation>
    </message>
    <message>
        <source>If a ship sinks, choose it.</source>
        <translation>Если корабль убит, выберите его.</translation>
    </message>
    <message>
        <source>sunk: %1</source>
        <translation>убил: %1</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <translation>ранил: %1</translation>
    </message>
    <message>
        <source>All missed</source>
        <translation>Все мимо</translation>
    </message>
    <message numerus="yes">
        <source>Answer: %n hit(s)</source>
        <translation>
            <numerusform>Ответить: %n попадание</numerusform>
            <numerusform>Ответить: %n попадания</numerusform>
            <numerusform>Ответить: %n попаданий</numerusform>
        </translation>
    </message>
    <message>
        <source>Miss!</source>
        <translation>Мимо!</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>Ранил!</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <translation>Убил!</translation>
    </message>
    <message>
        <source>Mine!</source>
        <translation>Мина!</translation>
    </message>
    <message>
        <source>Minesweeper!</source>
        <translation>Тральщик!</translation>
    </message>
    <message>
        <source>Submarine!</source>
        <translation>Подлодка!</translation>
    </message>
    <message>
        <source>Click a ship once for each hit on it. A right click clears its count.</source>
        <translation>Щёлкните корабль столько раз, сколько в него попаданий. Правая кнопка сбрасывает счёт.</translation>
    </message>
</context>
<context>
    <name>seabattle::Answering</name>
    <message>
        <source>Which hits were that ship? Click its other decks on your board, then answer “Sunk” again.</source>
        <translation>Какие попадания были в этот корабль? Щёлкните остальные его палубы на своём поле и снова ответьте «Убил».</translation>
    </message>
    <message>
        <source>Choose a cell that was neither fired at nor disclosed.</source>
        <translation>Выберите клетку, по которой не стреляли и которую не раскрывали.</translation>
    </message>
    <message>
        <source>If an earlier answer was a slip, take it back.</source>
        <translation>Если вы ошиблись раньше, возьмите ответ назад.</translation>
    </message>
</context>
<context>
    <name>seabattle::BattleInput</name>
    <message>
        <source>Choose one of the framed cells on your own board.</source>
        <translation>Выберите одну из обведённых клеток на своём поле.</translation>
    </message>
    <message>
        <source>Click a cell, or type its letter and number.</source>
        <translation>Щёлкните клетку или введите её букву и номер.</translation>
    </message>
</context>
<context>
    <name>seabattle::BattleScreen</name>
    <message>
        <source>Answer first, with the buttons on the right.</source>
        <translation>Сначала ответьте кнопками справа.</translation>
    </message>
    <message>
        <source>You have fired since that answer. Take your own shots back too?</source>
        <translation>После того ответа вы уже стреляли. Взять назад и ваши выстрелы?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Взять назад</translation>
    </message>
    <message>
        <source>Use the other board, the one in the bright frame.</source>
        <translation>Нужно другое поле — то, что в яркой рамке.</translation>
    </message>
</context>
<context>
    <name>seabattle::ChallengeDialog</name>
    <message>
        <source>Challenge</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Give this code to a friend. They get the same rules and the same hidden fleet, and you can compare your shots.</source>
        <translation>Дайте этот код другу: будут те же правила и тот же скрытый флот, и вы сравните число выстрелов.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Копировать код</translation>
    </message>
    <message>
        <source>After a game against the computer, this page gives you a code for a friend: the same rules, and the same hidden fleet.</source>
        <translation>После игры с компьютером здесь появится код для друга: те же правила и тот же скрытый флот.</translation>
    </message>
    <message>
        <source>A friend’s code</source>
        <translation>Код от друга</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Сыграть</translation>
    </message>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>Вы потопили его за %n выстрел.</numerusform>
            <numerusform>Вы потопили его за %n выстрела.</numerusform>
            <numerusform>Вы потопили его за %n выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>You did not sink it this time.</source>
        <translation>На этот раз вы его не потопили.</translation>
    </message>
    <message numerus="yes">
        <source>The score to beat is %n shot(s).</source>
        <translation>
            <numerusform>Побейте рекорд: %n выстрел.</numerusform>
            <numerusform>Побейте рекорд: %n выстрела.</numerusform>
            <numerusform>Побейте рекорд: %n выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no score to beat yet.</source>
        <translation>Рекорда пока нет.</translation>
    </message>
    <message>
        <source>Your shots: %1</source>
        <translation>Ваших выстрелов: %1</translation>
    </message>
</context>
<context>
    <name>seabattle::CoachBar</name>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Шансы</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Пустые</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Считаем шансы…</translation>
    </message>
    <message>
        <source>These answers cannot all be true, so there is no hint.</source>
        <translation>Все эти ответы не могут быть верными, поэтому подсказки нет.</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Помоги</translation>
    </message>
    <message>
        <source>You had help, so this game earns no medal.</source>
        <translation>Вам помогали, поэтому медали за эту игру не будет.</translation>
    </message>
    <message>
        <source>A game with help earns no medal.</source>
        <translation>За игру с подсказками медаль не дают.</translation>
    </message>
</context>
<context>
    <name>seabattle::Commands</name>
    <message>
        <source>The game could not be started.</source>
        <translation>Не удалось начать игру.</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Не удалось открыть «%1».</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Не удалось сохранить «%1».</translation>
    </message>
    <message>
        <source>Admiral could not make a note of your fleet.</source>
        <translation>Адмиралу не удалось записать ваш флот.</translation>
    </message>
    <message>
        <source>This game could not be saved and will be lost. Leave it anyway?</source>
        <translation>Эту игру не удалось сохранить, и она будет потеряна. Всё равно выйти?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>The game is not over, so a review makes it count as assisted.</source>
        <translation>Игра не закончена, поэтому после разбора она будет считаться игрой с подсказками.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>%1, do you resign this game?</source>
        <translation>%1, вы сдаётесь?</translation>
    </message>
    <message>
        <source>Do you resign this game?</source>
        <translation>Вы сдаётесь?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
</context>
<context>
    <name>seabattle::CurtainScreen</name>
    <message>
        <source>Only %1 may look now.</source>
        <translation>Сейчас смотрит только %1.</translation>
    </message>
    <message>
        <source>I am %1. Show me</source>
        <translation>Я — %1. Показать</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Both of you may look.</source>
        <translation>Можно смотреть обоим.</translation>
    </message>
    <message>
        <source>The fleets are hidden.</source>
        <translation>Флоты спрятаны.</translation>
    </message>
    <message>
        <source>To battle!</source>
        <translation>В бой!</translation>
    </message>
    <message>
        <source>It is time to place the fleet.</source>
        <translation>Пора расставить флот.</translation>
    </message>
    <message>
        <source>Hitting a mine means disclosing one of your decks.</source>
        <translation>За попадание в мину нужно раскрыть одну свою палубу.</translation>
    </message>
    <message>
        <source>Hitting a minesweeper means disclosing one of your mines.</source>
        <translation>За попадание в тральщик нужно раскрыть одну свою мину.</translation>
    </message>
    <message>
        <source>The ship that was hit may now stay or flee.</source>
        <translation>Раненый корабль может остаться или уйти.</translation>
    </message>
    <message>
        <source>The fleet is about to be shown.</source>
        <translation>Сейчас будет показан флот.</translation>
    </message>
    <message>
        <source>When nobody else is looking, click this button or press F12.</source>
        <translation>Когда никто другой не смотрит, нажмите эту кнопку или клавишу F12.</translation>
    </message>
</context>
<context>
    <name>seabattle::EndingCard</name>
    <message>
        <source>A good start!</source>
        <translation>Хорошее начало!</translation>
    </message>
    <message>
        <source>Well aimed!</source>
        <translation>Меткая стрельба!</translation>
    </message>
    <message>
        <source>Superb aiming!</source>
        <translation>Отличная стрельба!</translation>
    </message>
    <message>
        <source>VICTORY</source>
        <translation>ПОБЕДА</translation>
    </message>
    <message>
        <source>GOOD GAME</source>
        <translation>ХОРОШАЯ ИГРА</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of three</source>
        <translation>
            <numerusform>%n звезда из трёх</numerusform>
            <numerusform>%n звезды из трёх</numerusform>
            <numerusform>%n звёзд из трёх</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::EndingPanel</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n выстрел</numerusform>
            <numerusform>%n выстрела</numerusform>
            <numerusform>%n выстрелов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): your best yet!</source>
        <translation>
            <numerusform>%n выстрел — ваш новый рекорд!</numerusform>
            <numerusform>%n выстрела — ваш новый рекорд!</numerusform>
            <numerusform>%n выстрелов — ваш новый рекорд!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s). Your best is %1.</source>
        <translation>
            <numerusform>%n выстрел. Ваш рекорд — %1.</numerusform>
            <numerusform>%n выстрела. Ваш рекорд — %1.</numerusform>
            <numerusform>%n выстрелов. Ваш рекорд — %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new medal!</source>
        <translation>Новая медаль!</translation>
    </message>
    <message>
        <source>%1, here is a tip</source>
        <translation>%1, вот вам совет</translation>
    </message>
    <message>
        <source>For one more star</source>
        <translation>Как получить ещё звезду</translation>
    </message>
    <message>
        <source>A tip</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>seabattle::FairPlayDialog</name>
    <message>
        <source>Fair play</source>
        <translation>Честная игра</translation>
    </message>
    <message>
        <source>The computer played fair. Its ships were where it had written.</source>
        <translation>Компьютер играл честно. Его корабли стояли там, где он записал.</translation>
    </message>
    <message>
        <source>The seal does not match the computer’s ships.</source>
        <translation>Печать не сходится с кораблями компьютера.</translation>
    </message>
    <message>
        <source>The computer’s fleet is in a sealed envelope.</source>
        <translation>Флот компьютера лежит в запечатанном конверте.</translation>
    </message>
    <message>
        <source>It wrote down where its ships are before the first shot, so it cannot move them in secret. The envelope is opened and checked when the game ends. The computer never sees your ships.</source>
        <translation>Ещё до первого выстрела он записал, где стоят его корабли, и тайком переставить их не может. В конце игры конверт вскрывают и проверяют. Ваших кораблей компьютер не видит.</translation>
    </message>
    <message>
        <source>The seal is the SHA-256 of the written text. Copy it during the game, and check it afterwards.</source>
        <translation>Печать — это SHA-256 от записанного текста. Скопируйте её во время игры, а потом проверьте.</translation>
    </message>
    <message>
        <source>Each time its ship is hit, it seals where the ship went: a line for each.</source>
        <translation>После каждого попадания он запечатывает, куда ушёл корабль: по строке на каждое.</translation>
    </message>
    <message>
        <source>Copy the seal</source>
        <translation>Копировать отпечаток</translation>
    </message>
    <message>
        <source>The sealed text is between the quotes, with the cells in Latin letters. Run this in a terminal, and it prints the seal above.</source>
        <translation>Запечатанный текст стоит в кавычках; клетки записаны латиницей. Выполните это в терминале — получится отпечаток, показанный выше.</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Копировать команду</translation>
    </message>
</context>
<context>
    <name>seabattle::FavouritesDialog</name>
    <message>
        <source>Favourite layouts</source>
        <translation>Любимые расстановки</translation>
    </message>
    <message>
        <source>A name for the layout on your board</source>
        <translation>Название расстановки на вашем поле</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Запомнить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Use this layout</source>
        <translation>Расставить так</translation>
    </message>
    <message>
        <source>You have kept no layout that fits these rules.</source>
        <translation>У вас нет сохранённых расстановок для этих правил.</translation>
    </message>
    <message>
        <source>Place every piece to keep a new one.</source>
        <translation>Чтобы запомнить новую, расставьте все фигуры.</translation>
    </message>
    <message numerus="yes">
        <source>%n kept layout(s) cannot be read.</source>
        <translation>
            <numerusform>Не удаётся прочитать %n расстановку.</numerusform>
            <numerusform>Не удаётся прочитать %n расстановки.</numerusform>
            <numerusform>Не удаётся прочитать %n расстановок.</numerusform>
        </translation>
    </message>
    <message>
        <source>The layout could not be kept.</source>
        <translation>Не удалось сохранить расстановку.</translation>
    </message>
    <message>
        <source>Layout %1</source>
        <translation>Расстановка %1</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Удалить «%1» навсегда?</translation>
    </message>
    <message>
        <source>It could not be deleted.</source>
        <translation>Не удалось удалить.</translation>
    </message>
</context>
<context>
    <name>seabattle::FireControl</name>
    <message>
        <source>Pick the cells, then press Fire. A right click pencils in a guess.</source>
        <translation>Выберите клетки и нажмите «Огонь». Правая кнопка ставит пометку карандашом.</translation>
    </message>
    <message>
        <source>Click a cell, or drag across several to sweep them turn by turn.</source>
        <translation>Щёлкните клетку или проведите по нескольким, чтобы прочесать их ход за ходом.</translation>
    </message>
    <message>
        <source>Click a cell on the enemy’s board.</source>
        <translation>Щёлкните клетку на поле противника.</translation>
    </message>
    <message>
        <source>or type %1</source>
        <translation>или введите %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Fire (%1 of %2)</source>
        <translation>Огонь (%1 из %2)</translation>
    </message>
    <message>
        <source>Disclose</source>
        <translation>Раскрыть</translation>
    </message>
    <message>
        <source>That letter could mean two columns. Is it %1 or %2?</source>
        <translation>Эта буква может означать два столбца. Это %1 или %2?</translation>
    </message>
    <message>
        <source>The board has no such letter.</source>
        <translation>На поле нет такой буквы.</translation>
    </message>
    <message>
        <source>The board has no such number.</source>
        <translation>На поле нет такого номера.</translation>
    </message>
    <message>
        <source>Type a letter and a number, such as %1.</source>
        <translation>Введите букву и номер, например %1.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>Дождитесь своего хода.</translation>
    </message>
    <message>
        <source>The cell to fire at</source>
        <translation>Клетка для выстрела</translation>
    </message>
</context>
<context>
    <name>seabattle::GameDialog</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
</context>
<context>
    <name>seabattle::GameList</name>
    <message>
        <source>won</source>
        <translation>победа</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>поражение</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n выстрел</numerusform>
            <numerusform>%n выстрела</numerusform>
            <numerusform>%n выстрелов</numerusform>
        </translation>
    </message>
    <message>
        <source>skill %1</source>
        <translation>мастерство %1</translation>
    </message>
</context>
<context>
    <name>seabattle::HabitsPage</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Where the ships stand, in % of games</source>
        <translation>Где стоят корабли, в % игр</translation>
    </message>
    <message>
        <source>Where the first shots go, in % of games</source>
        <translation>Куда идут первые выстрелы, в % игр</translation>
    </message>
</context>
<context>
    <name>seabattle::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Practice games</source>
        <translation>Тренировки</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Стереть…</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Разобрать игру</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Привычки</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>No finished game of this kind yet.</source>
        <translation>Таких законченных игр пока нет.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s).</source>
        <translation>
            <numerusform>%n игра.</numerusform>
            <numerusform>%n игры.</numerusform>
            <numerusform>%n игр.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history cannot be read.</source>
        <translation>
            <numerusform>Не удаётся прочитать %n игру из истории.</numerusform>
            <numerusform>Не удаётся прочитать %n игры из истории.</numerusform>
            <numerusform>Не удаётся прочитать %n игр из истории.</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out the rest…</source>
        <translation>Считаем остальное…</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Не удалось открыть «%1».</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Экспорт истории</translation>
    </message>
    <message>
        <source>A table, with the games in a folder beside it</source>
        <translation>Таблица и рядом папка с играми</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Не удалось сохранить «%1».</translation>
    </message>
    <message>
        <source>Erase every player’s finished games for good?</source>
        <translation>Навсегда стереть законченные игры всех игроков?</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>It could not be deleted.</source>
        <translation>Не удалось удалить.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>Games with no help</source>
        <translation>Игры без подсказок</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>Игры с подсказками</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Все игроки</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
</context>
<context>
    <name>seabattle::LeagueTable</name>
    <message>
        <source>Everyone</source>
        <translation>Все игроки</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Медали</translation>
    </message>
</context>
<context>
    <name>seabattle::LearnDialog</name>
    <message>
        <source>Learn</source>
        <translation>Учебник</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>The border</source>
        <translation>Ореол</translation>
    </message>
    <message>
        <source>The diagonal search</source>
        <translation>Поиск по диагоналям</translation>
    </message>
    <message>
        <source>Perelman’s placement</source>
        <translation>Расстановка Перельмана</translation>
    </message>
    <message>
        <source>Each player secretly draws ten ships on a grid: one of four cells, two of three, three of two and four of one. Ships are straight and never touch, not even at a corner.</source>
        <translation>Каждый тайно рисует на поле десять кораблей: один из четырёх клеток, два из трёх, три из двух и четыре из одной. Корабли прямые и не касаются друг друга даже углами.</translation>
    </message>
    <message>
        <source>Then you take turns to name a cell. If it is water, like %1, the answer is “miss” and the turn passes. If a ship is there, like %2, it is “hit” and you fire again. When a ship’s last cell is hit, like %3, it is “sunk”.</source>
        <translation>Потом вы по очереди называете клетки. Если там вода, как на %1, ответ — «мимо», и ход переходит. Если там корабль, как на %2, — «ранил», и вы стреляете снова. Когда подбита последняя клетка корабля, как на %3, — «убил».</translation>
    </message>
    <message>
        <source>Whoever first sinks the whole enemy fleet wins.</source>
        <translation>Побеждает тот, кто первым потопит весь флот противника.</translation>
    </message>
    <message>
        <source>Ships never touch, so the cells around a sunk ship must be water. This is its border, and a shot there is wasted.</source>
        <translation>Корабли не касаются, поэтому вокруг убитого корабля — только вода. Это его ореол, и выстрел туда пропадает зря.</translation>
    </message>
    <message>
        <source>Even one hit tells you something: the four cells at its corners are water too, and the ship goes on in a straight line.</source>
        <translation>Даже одно попадание кое-что говорит: четыре клетки по его углам — тоже вода, а корабль продолжается по прямой.</translation>
    </message>
    <message>
        <source>So finish off a ship that you have hit: its border shrinks the sea that is left to search.</source>
        <translation>Поэтому добивайте раненый корабль: его ореол уменьшит море, в котором осталось искать.</translation>
    </message>
    <message>
        <source>Cells in the border of a battleship: %1 in open sea, %2 along an edge, %3 in a corner.</source>
        <translation>Клеток в ореоле линкора: %1 в открытом море, %2 у края, %3 в углу.</translation>
    </message>
    <message numerus="yes">
        <source>Do not fire at random. A ship of four cells cannot slip between every fourth diagonal, so %n shot(s) in this pattern must hit it.</source>
        <translation>
            <numerusform>Не стреляйте наугад. Корабль из четырёх клеток не спрячется, если простреливать каждую четвёртую диагональ: %n выстрел по этому узору обязательно его заденет.</numerusform>
            <numerusform>Не стреляйте наугад. Корабль из четырёх клеток не спрячется, если простреливать каждую четвёртую диагональ: %n выстрела по этому узору обязательно его заденут.</numerusform>
            <numerusform>Не стреляйте наугад. Корабль из четырёх клеток не спрячется, если простреливать каждую четвёртую диагональ: %n выстрелов по этому узору обязательно его заденут.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then add the diagonals halfway between: now no ship of two or three cells can hide either.</source>
        <translation>Потом добавьте диагонали посередине: теперь не спрячутся и корабли из двух и трёх клеток.</translation>
    </message>
    <message>
        <source>Only the single cells are left to luck, and by then the borders have cleared much of the sea.</source>
        <translation>Наугад придётся искать только однопалубные, а ореолы к тому времени очистят немалую часть моря.</translation>
    </message>
    <message numerus="yes">
        <source>Mean shots to sink a fleet, in %n game(s): %1 at random, %2 along the diagonals.</source>
        <translation>
            <numerusform>Выстрелов на весь флот, среднее по %n игре: наугад — %1, по диагоналям — %2.</numerusform>
            <numerusform>Выстрелов на весь флот, среднее по %n играм: наугад — %1, по диагоналям — %2.</numerusform>
            <numerusform>Выстрелов на весь флот, среднее по %n играм: наугад — %1, по диагоналям — %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Long ships are always found. The game is decided by the four single cells, which no pattern can catch.</source>
        <translation>Длинные корабли находят всегда. Исход решают четыре однопалубных: их не поймать никаким узором.</translation>
    </message>
    <message>
        <source>So pack the long ships together, against the edges, where their borders overlap and give little water away. Scatter the single cells over all the sea that is left.</source>
        <translation>Поэтому ставьте длинные корабли плотно и к краям: их ореолы наложатся и выдадут мало воды. Однопалубные разбросайте по всему оставшемуся морю.</translation>
    </message>
    <message>
        <source>This idea is named after Yakov Perelman, a writer of popular science. Choose it in the list beside Shuffle, but vary it: Admiral learns your habits.</source>
        <translation>Эта идея названа в честь популяризатора науки Якова Перельмана. Её можно выбрать рядом с кнопкой «Перемешать», но не повторяйтесь: Адмирал изучает ваши привычки.</translation>
    </message>
    <message numerus="yes">
        <source>Captain’s mean shots to sink a fleet, in %n game(s): %1 for a random layout, %2 for Perelman’s.</source>
        <translation>
            <numerusform>Выстрелов Капитана на весь флот, среднее по %n игре: случайная расстановка — %1, по Перельману — %2.</numerusform>
            <numerusform>Выстрелов Капитана на весь флот, среднее по %n играм: случайная расстановка — %1, по Перельману — %2.</numerusform>
            <numerusform>Выстрелов Капитана на весь флот, среднее по %n играм: случайная расстановка — %1, по Перельману — %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::MainMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Мышь и клавиши</translation>
    </message>
    <message>
        <source>About Sea Battle</source>
        <translation>Об игре</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Напечатать листки…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Challenge…</source>
        <translation>Вызов…</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Сдаться…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Trophies…</source>
        <translation>Награды…</translation>
    </message>
</context>
<context>
    <name>seabattle::MainWindow</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>The game cannot be saved automatically. Save it elsewhere from the Game menu.</source>
        <translation>Игра не сохраняется автоматически. Сохраните её в другом месте через меню «Игра».</translation>
    </message>
</context>
<context>
    <name>seabattle::MemoryRow</name>
    <message>
        <source>Make Admiral forget the fleets kept under this name?</source>
        <translation>Стереть из памяти Адмирала флоты, записанные под этим именем?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Забыть</translation>
    </message>
    <message>
        <source>Admiral has seen no fleet under this name yet.</source>
        <translation>Под этим именем Адмирал ещё не видел ни одного флота.</translation>
    </message>
    <message numerus="yes">
        <source>Admiral remembers %n fleet(s) under this name.</source>
        <translation>
            <numerusform>Под этим именем Адмирал помнит %n флот.</numerusform>
            <numerusform>Под этим именем Адмирал помнит %n флота.</numerusform>
            <numerusform>Под этим именем Адмирал помнит %n флотов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Admiral’s notes cannot be read.</source>
        <translation>Записи Адмирала не читаются.</translation>
    </message>
    <message>
        <source>Admiral’s notes could not be removed.</source>
        <translation>Не удалось удалить записи Адмирала.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Файл или его папка доступны только для чтения.</translation>
    </message>
</context>
<context>
    <name>seabattle::Nameplate</name>
    <message>
        <source>Last ship!</source>
        <translation>Последний корабль!</translation>
    </message>
    <message>
        <source>No ships left</source>
        <translation>Кораблей не осталось</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) left</source>
        <translation>
            <numerusform>Остался %n корабль</numerusform>
            <numerusform>Осталось %n корабля</numerusform>
            <numerusform>Осталось %n кораблей</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::NextSteps</name>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Harder: %1</source>
        <translation>Труднее: %1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <translation>Легче: %1</translation>
    </message>
</context>
<context>
    <name>seabattle::OpponentCard</name>
    <message>
        <source>A friend</source>
        <translation>Друг</translation>
    </message>
    <message>
        <source>at this computer</source>
        <translation>за этим компьютером</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>Двое играют по очереди за этим компьютером.</translation>
    </message>
</context>
<context>
    <name>seabattle::OptionsDialog</name>
    <message>
        <source>Options</source>
        <translation>Ещё настройки</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Палубы</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Первый выстрел</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>По жребию</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Ваш флот</translation>
    </message>
    <message>
        <source>Fleets</source>
        <translation>Флоты</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>На экране</translation>
    </message>
    <message>
        <source>On paper: the computer never sees it</source>
        <translation>На бумаге: компьютер его не видит</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>На бумаге</translation>
    </message>
</context>
<context>
    <name>seabattle::PieceTray</name>
    <message>
        <source>sunk: %1</source>
        <translation>потоплено: %1</translation>
    </message>
</context>
<context>
    <name>seabattle::PlacingScreen</name>
    <message>
        <source>Shuffle</source>
        <translation>Перемешать</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>Дополнить</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>How Shuffle places the ships</source>
        <translation>Как кнопка «Перемешать» расставляет корабли</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Готово!</translation>
    </message>
    <message>
        <source>Place the rest for me and go</source>
        <translation>Расставить остальные и в бой</translation>
    </message>
    <message>
        <source>Finish drawing the ship first, or clear it.</source>
        <translation>Сначала дорисуйте корабль или очистите поле.</translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Copy your sheet exactly, even where pieces touch. Leave in the dock what the sheet does not have.</source>
        <translation>Перенесите всё точно с листка, даже если фигуры касаются. Чего на листке нет, оставьте в доке.</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Любимые</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Отразить</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>The pieces in the dock will count as missing from the sheet. Inspect it anyway?</source>
        <translation>Будет считаться, что фигур из дока на листке нет. Проверить так?</translation>
    </message>
    <message>
        <source>Rate my fleet</source>
        <translation>Оценить флот</translation>
    </message>
    <message>
        <source>shape %1</source>
        <translation>форма %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>My last fleet</source>
        <translation>Прошлый флот</translation>
    </message>
    <message>
        <source>Click a ship to turn it. Keys: the arrows move, Enter lifts and drops, Space turns.</source>
        <translation>Щёлкните по кораблю, чтобы повернуть его. Стрелки двигают, Enter берёт и ставит, пробел поворачивает.</translation>
    </message>
</context>
<context>
    <name>seabattle::PlayerDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Click your name</source>
        <translation>Щёлкните по своему имени</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Напишите имя</translation>
    </message>
    <message>
        <source>Choose a face</source>
        <translation>Выберите лицо</translation>
    </message>
    <message>
        <source>Spiky hair</source>
        <translation>Вихры</translation>
    </message>
    <message>
        <source>A red bow</source>
        <translation>Красный бант</translation>
    </message>
    <message>
        <source>Plaits</source>
        <translation>Косички</translation>
    </message>
    <message>
        <source>A pirate</source>
        <translation>Пират</translation>
    </message>
    <message>
        <source>A granny</source>
        <translation>Бабушка</translation>
    </message>
    <message>
        <source>A grandpa</source>
        <translation>Дедушка</translation>
    </message>
    <message>
        <source>Take this name off the list</source>
        <translation>Убрать имя из списка</translation>
    </message>
    <message>
        <source>That’s me!</source>
        <translation>Это я!</translation>
    </message>
</context>
<context>
    <name>seabattle::Preferences</name>
    <message>
        <source>The settings cannot be saved.</source>
        <translation>Не удаётся сохранить настройки.</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read is in use, and the old file is kept as “%1”.</source>
        <translation>Настройки были повреждены. Используется то, что удалось прочитать, а прежний файл сохранён как «%1».</translation>
    </message>
</context>
<context>
    <name>seabattle::PresetCard</name>
    <message>
        <source>Win medals by beating Mate, Captain and Admiral with no help.</source>
        <translation>Медали дают за победы над Штурманом, Капитаном и Адмиралом без подсказок.</translation>
    </message>
</context>
<context>
    <name>seabattle::PrintDialog</name>
    <message>
        <source>Print sheets</source>
        <translation>Печать листков</translation>
    </message>
    <message>
        <source>A sheet for each of two players, under the rules now chosen.</source>
        <translation>По листку каждому из двух игроков, по выбранным сейчас правилам.</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Размер бумаги</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Принтер</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>Принтер не найден</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Сохранить в PDF…</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>The sheets could not be printed.</source>
        <translation>Не удалось напечатать листки.</translation>
    </message>
    <message>
        <source>The printer did not take them. Check it, or save a PDF.</source>
        <translation>Принтер их не принял. Проверьте его или сохраните PDF.</translation>
    </message>
</context>
<context>
    <name>seabattle::RatingDialog</name>
    <message>
        <source>Rate my fleet</source>
        <translation>Оценить флот</translation>
    </message>
    <message>
        <source>Captain is firing at it…</source>
        <translation>Капитан его обстреливает…</translation>
    </message>
    <message>
        <source>Shots that Captain needs to sink it: %1.</source>
        <translation>Сколько выстрелов нужно Капитану, чтобы потопить флот: %1.</translation>
    </message>
    <message>
        <source>For a random layout: %1.</source>
        <translation>Для случайной расстановки: %1.</translation>
    </message>
    <message>
        <source>This is for a ship that stays put. Once it is hit and moves, its starting place no longer matters.</source>
        <translation>Это для корабля, который стоит на месте. Когда он ранен и уходит, исходное место уже не важно.</translation>
    </message>
    <message>
        <source>Make it better</source>
        <translation>Улучшить</translation>
    </message>
    <message>
        <source>Take this fleet</source>
        <translation>Взять этот флот</translation>
    </message>
    <message>
        <source>Captain looks in the middle first. Hide some of your ships by the edges.</source>
        <translation>Капитан сначала ищет в середине. Спрячьте часть кораблей у краёв.</translation>
    </message>
    <message>
        <source>Put your long ships close together, by the edges. Then the shaded cells are few, and your small ships are harder to find.</source>
        <translation>Ставьте длинные корабли поближе друг к другу и к краям. Тогда заштрихованных клеток будет мало, и маленькие корабли найти труднее.</translation>
    </message>
    <message>
        <source>Your long ships leave plenty of room for the small ones to hide. Use a new layout every game!</source>
        <translation>Длинные корабли оставили маленьким много места, чтобы спрятаться. Каждую игру расставляйте по-новому!</translation>
    </message>
    <message numerus="yes">
        <source>Each is the average of %n game(s). After ± comes its standard error.</source>
        <translation>
            <numerusform>Это среднее за %n игру. После знака ± указана погрешность.</numerusform>
            <numerusform>Это среднее за %n игры. После знака ± указана погрешность.</numerusform>
            <numerusform>Это среднее за %n игр. После знака ± указана погрешность.</numerusform>
        </translation>
    </message>
    <message>
        <source>This fleet is easy to find.</source>
        <translation>Этот флот легко найти.</translation>
    </message>
    <message>
        <source>A good fleet.</source>
        <translation>Хороший флот.</translation>
    </message>
    <message>
        <source>This fleet is very well hidden!</source>
        <translation>Этот флот отлично спрятан!</translation>
    </message>
</context>
<context>
    <name>seabattle::ResultsPage</name>
    <message>
        <source>Two players</source>
        <translation>Вдвоём</translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <translation>побед: %1 из %2</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Одна игра</translation>
    </message>
    <message>
        <source>The mean of the last ten</source>
        <translation>Среднее за последние десять</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Skill from game to game: how well the shots were chosen, out of 100.</source>
        <translation>Мастерство от игры к игре: насколько хорошо выбраны выстрелы, из 100.</translation>
    </message>
</context>
<context>
    <name>seabattle::ResumeRow</name>
    <message>
        <source>Unfinished game</source>
        <translation>Неоконченная игра</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation>Игра, которую не удаётся прочитать</translation>
    </message>
    <message>
        <source>Discard this unfinished game for good?</source>
        <translation>Удалить эту неоконченную игру навсегда?</translation>
    </message>
    <message>
        <source>The game could not be discarded.</source>
        <translation>Не удалось удалить игру.</translation>
    </message>
</context>
<context>
    <name>seabattle::ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Grade the shots</source>
        <translation>Оценить выстрелы</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Попадания</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Ожидалось</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Мастерство</translation>
    </message>
    <message>
        <source>Hits, move by move. The winner took the lead for good at move %1.</source>
        <translation>Попадания по ходам. Победитель окончательно вышел вперёд на %1-м ходу.</translation>
    </message>
    <message>
        <source>Hits, move by move.</source>
        <translation>Попадания по ходам.</translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <translation>Ход %1, %2: %3</translation>
    </message>
    <message>
        <source>No shot was badly chosen.</source>
        <translation>Плохо выбранных выстрелов не было.</translation>
    </message>
    <message>
        <source>The costliest moments</source>
        <translation>Самые дорогие ошибки</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Переиграть отсюда</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Вернуться к игре</translation>
    </message>
    <message>
        <source>Luck is hits made minus hits expected. Skill is how well the shots were chosen, out of 100.</source>
        <translation>Удача — число попаданий минус ожидаемое. Мастерство — насколько хорошо выбраны выстрелы, из 100.</translation>
    </message>
</context>
<context>
    <name>seabattle::ReviewScreen</name>
    <message>
        <source>Move</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <translation>Ход %1 · %2</translation>
    </message>
    <message>
        <source>Grading every shot…</source>
        <translation>Оцениваем каждый выстрел…</translation>
    </message>
    <message>
        <source>The shots are not graded.</source>
        <translation>Выстрелы не оценены.</translation>
    </message>
    <message>
        <source>Step back through the game with the arrows.</source>
        <translation>Листайте игру назад стрелками.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>Везло обоим примерно одинаково.</translation>
    </message>
    <message>
        <source>%1 had more luck.</source>
        <translation>В этой игре удачливее %1.</translation>
    </message>
    <message>
        <source>Luck was against you.</source>
        <translation>Вам не везло.</translation>
    </message>
    <message>
        <source>Luck was on your side.</source>
        <translation>Удача была на вашей стороне.</translation>
    </message>
    <message>
        <source>A Dutchman’s odds are only a guess.</source>
        <translation>Шансы против Голландца — лишь догадка.</translation>
    </message>
    <message>
        <source>My shots only</source>
        <translation>Только мои</translation>
    </message>
    <message>
        <source>Show the ships</source>
        <translation>Корабли</translation>
    </message>
    <message>
        <source>Finish the ship at %1 first.</source>
        <translation>Сначала добейте корабль на %1.</translation>
    </message>
    <message>
        <source>On the slider, green dots are good shots and red lines are mistakes.</source>
        <translation>На шкале зелёные точки — хорошие выстрелы, а красные чёрточки — ошибки.</translation>
    </message>
</context>
<context>
    <name>seabattle::RulesEditor</name>
    <message>
        <source>House rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>A name, such as “Grandpa’s rules”</source>
        <translation>Название, например «Дедушкины правила»</translation>
    </message>
    <message>
        <source>Keep these rules</source>
        <translation>Сохранить правила</translation>
    </message>
    <message>
        <source>The rules could not be kept.</source>
        <translation>Не удалось сохранить правила.</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>Взять за основу…</translation>
    </message>
    <message>
        <source>Close without keeping these rules?</source>
        <translation>Закрыть, не сохраняя эти правила?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>seabattle::RulesForm</name>
    <message>
        <source>Columns and rows</source>
        <translation>Столбцы и строки</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Форма кораблей</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Прямые</translation>
    </message>
    <message>
        <source>Bent: joined by sides</source>
        <translation>Изогнутые: стык сторон</translation>
    </message>
    <message>
        <source>Free: joined by corners too</source>
        <translation>Любые: и стык углов</translation>
    </message>
    <message>
        <source>Ships may touch</source>
        <translation>Касание кораблей</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Нельзя</translation>
    </message>
    <message>
        <source>At corners</source>
        <translation>Только углами</translation>
    </message>
    <message>
        <source>A hit earns another shot</source>
        <translation>После попадания — ещё выстрел</translation>
    </message>
    <message>
        <source>The shooter is told</source>
        <translation>В ответ сообщают</translation>
    </message>
    <message>
        <source>A sunk ship’s cells</source>
        <translation>Клетки убитого корабля</translation>
    </message>
    <message>
        <source>The ship, at each hit</source>
        <translation>Корабль при каждом попадании</translation>
    </message>
    <message>
        <source>The ship, when it sinks</source>
        <translation>Корабль, когда он убит</translation>
    </message>
    <message>
        <source>Only a salvo’s totals</source>
        <translation>Только итог залпа</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Мины</translation>
    </message>
    <message>
        <source>A mine costs</source>
        <translation>Расплата за мину</translation>
    </message>
    <message>
        <source>A disclosed deck</source>
        <translation>Раскрыть палубу</translation>
    </message>
    <message>
        <source>The next turn</source>
        <translation>Пропустить ход</translation>
    </message>
    <message>
        <source>Mines and minesweepers may touch anything</source>
        <translation>Мины и тральщики могут касаться чего угодно</translation>
    </message>
    <message>
        <source>Minesweepers</source>
        <translation>Тральщики</translation>
    </message>
    <message>
        <source>Submarines</source>
        <translation>Подводные лодки</translation>
    </message>
    <message>
        <source>A hit ship may move (Flying Dutchman)</source>
        <translation>Раненый корабль может уйти (Летучий голландец)</translation>
    </message>
    <message>
        <source>Ships, by their number of decks</source>
        <translation>Корабли по числу палуб</translation>
    </message>
    <message numerus="yes">
        <source>Ships of %n deck(s)</source>
        <translation>
            <numerusform>Корабли с %n палубой</numerusform>
            <numerusform>Корабли с %n палубами</numerusform>
            <numerusform>Корабли с %n палубами</numerusform>
        </translation>
    </message>
    <message>
        <source>A fixed number</source>
        <translation>Постоянное число</translation>
    </message>
    <message>
        <source>One for each ship afloat</source>
        <translation>По одному на корабль</translation>
    </message>
    <message>
        <source>One for every two decks</source>
        <translation>По одному на две палубы</translation>
    </message>
    <message>
        <source>Shots in a turn</source>
        <translation>Выстрелов за ход</translation>
    </message>
    <message>
        <source>In any way</source>
        <translation>Как угодно</translation>
    </message>
</context>
<context>
    <name>seabattle::SalvoModel</name>
    <message>
        <source>#</source>
        <translation>№</translation>
    </message>
</context>
<context>
    <name>seabattle::ShipNamesDialog</name>
    <message>
        <source>Name the starships</source>
        <translation>Названия звездолётов</translation>
    </message>
    <message>
        <source>Give each kind of starship any name you like. An empty box keeps the usual one.</source>
        <translation>Назовите каждый вид звездолёта как хотите. Если строка пуста, останется обычное название.</translation>
    </message>
    <message>
        <source>Keep the names</source>
        <translation>Сохранить названия</translation>
    </message>
</context>
<context>
    <name>seabattle::SidePanel</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Выстрелы</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Попадания</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Меткость</translation>
    </message>
    <message>
        <source>Sunk</source>
        <translation>Потоплено</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>The moves so far</source>
        <translation>Сделанные ходы</translation>
    </message>
    <message>
        <source>The hits of each salvo</source>
        <translation>Попадания каждого залпа</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Честная игра</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
</context>
<context>
    <name>seabattle::StartHeader</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Choose a name and a face</source>
        <translation>Выберите имя и лицо</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n победа</numerusform>
            <numerusform>%n победы</numerusform>
            <numerusform>%n побед</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n медаль</numerusform>
            <numerusform>%n медали</numerusform>
            <numerusform>%n медалей</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::StartScreen</name>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message numerus="yes">
        <source>about %n shot(s) each</source>
        <translation>
            <numerusform>≈ по %n выстрелу</numerusform>
            <numerusform>≈ по %n выстрела</numerusform>
            <numerusform>≈ по %n выстрелов</numerusform>
        </translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>На бумаге</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выберите игру</translation>
    </message>
    <message>
        <source>More games and your own rules…</source>
        <translation>Другие игры и свои правила…</translation>
    </message>
    <message>
        <source>Who do you play?</source>
        <translation>С кем играем?</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Today’s fleet</source>
        <translation>Флот дня</translation>
    </message>
    <message>
        <source>Everyone gets the same hidden fleet today. How fast can you sink it?</source>
        <translation>Сегодня всем достаётся один и тот же спрятанный флот. Как быстро вы его потопите?</translation>
    </message>
</context>
<context>
    <name>seabattle::TrophyShelf</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n победа</numerusform>
            <numerusform>%n победы</numerusform>
            <numerusform>%n побед</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best on %1: %n shot(s)</source>
        <translation>
            <numerusform>Рекорд на %1: %n выстрел</numerusform>
            <numerusform>Рекорд на %1: %n выстрела</numerusform>
            <numerusform>Рекорд на %1: %n выстрелов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n игра</numerusform>
            <numerusform>%n игры</numerusform>
            <numerusform>%n игр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n медаль</numerusform>
            <numerusform>%n медали</numerusform>
            <numerusform>%n медалей</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::VariantsDialog</name>
    <message>
        <source>More variants</source>
        <translation>Другие варианты</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Make your own…</source>
        <translation>Создать свои…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>Готовые</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Ваши</translation>
    </message>
    <message>
        <source>Rules that cannot be read</source>
        <translation>Правила, которые не удаётся прочитать</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Удалить «%1» навсегда?</translation>
    </message>
    <message>
        <source>It could not be deleted.</source>
        <translation>Не удалось удалить.</translation>
    </message>
    <message>
        <source>Import rules</source>
        <translation>Импорт правил</translation>
    </message>
    <message>
        <source>Sea Battle rules</source>
        <translation>Правила «Морского боя»</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Не удалось открыть «%1».</translation>
    </message>
    <message>
        <source>Export rules</source>
        <translation>Экспорт правил</translation>
    </message>
</context>
</TS>
