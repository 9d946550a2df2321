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
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1: ход не получился.</translation>
    </message>
    <message>
        <source>The sheet is still to be checked.</source>
        <translation>Листок ещё нужно проверить.</translation>
    </message>
    <message>
        <source>You have one ship left.</source>
        <translation>У вас остался один корабль.</translation>
    </message>
    <message>
        <source>One ship is left.</source>
        <translation>Остался один корабль.</translation>
    </message>
    <message>
        <source>You can close Sea Battle. The game goes on when your friend next starts it.</source>
        <translation>«Морской бой» можно закрыть. Игра продолжится, когда его откроет друг.</translation>
    </message>
    <message>
        <source>Listen with the sonar!</source>
        <translation>Слушайте сонаром!</translation>
    </message>
    <message>
        <source>Drop the bomb!</source>
        <translation>Бросайте бомбу!</translation>
    </message>
    <message>
        <source>Send the torpedo!</source>
        <translation>Пускайте торпеду!</translation>
    </message>
    <message>
        <source>Every ship is found!</source>
        <translation>Все корабли найдены!</translation>
    </message>
    <message>
        <source>Fire away! Nobody fires back.</source>
        <translation>Стреляйте! В ответ никто не стреляет.</translation>
    </message>
    <message>
        <source>The search is over.</source>
        <translation>Поиск окончен.</translation>
    </message>
    <message>
        <source>Choose a cell in a green frame on your own board.</source>
        <translation>Выберите на своём поле клетку в зелёной рамке.</translation>
    </message>
    <message>
        <source>Sunk! %1</source>
        <extracomment>%1 is a sentence that says what comes next.</extracomment>
        <translation>Потоплен! %1</translation>
    </message>
</context>
<context>
    <name>CellList</name>
    <message>
        <source>“%1” is not a cell. A cell is a letter and a number.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>«%1» — не клетка. Клетка — это буква и число.</translation>
    </message>
    <message>
        <source>There are no cells in this text.</source>
        <translation>В этом тексте нет клеток.</translation>
    </message>
    <message>
        <source>There is no straight line from %1 to %2.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>Клетки %1 и %2 не лежат на одной линии.</translation>
    </message>
    <message>
        <source>The board has no cell %1.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>На поле нет клетки %1.</translation>
    </message>
    <message>
        <source>These letters could mean different columns. Use the letters on the board.</source>
        <translation>Эти буквы можно понять по-разному. Пишите теми буквами, что на поле.</translation>
    </message>
</context>
<context>
    <name>CellWords</name>
    <message>
        <source>its former place</source>
        <translation>прежнее место</translation>
    </message>
    <message>
        <source>mine</source>
        <extracomment>A sea mine.</extracomment>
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
    <message>
        <source>only a submarine could be here</source>
        <translation>здесь может быть только подводная лодка</translation>
    </message>
    <message>
        <source>miss</source>
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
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
        <source>hit</source>
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
        <translation>попадание</translation>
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
        <source>must be empty</source>
        <translation>точно пусто</translation>
    </message>
    <message>
        <source>salvo %1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>залп %1</translation>
    </message>
    <message>
        <source>blank</source>
        <extracomment>A cell with no mark.</extracomment>
        <translation>без отметок</translation>
    </message>
    <message>
        <source>perhaps a hit</source>
        <translation>может быть, попадание</translation>
    </message>
    <message>
        <source>it fits here</source>
        <translation>сюда можно поставить</translation>
    </message>
    <message>
        <source>it does not fit here</source>
        <translation>сюда ставить нельзя</translation>
    </message>
    <message>
        <source>mine that has gone off</source>
        <translation>взорванная мина</translation>
    </message>
    <message numerus="yes">
        <source>sunk ship of %n cell(s)</source>
        <translation>
            <numerusform>потопленный %n-палубный корабль</numerusform>
            <numerusform>потопленный %n-палубный корабль</numerusform>
            <numerusform>потопленный %n-палубный корабль</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ship of %n cell(s)</source>
        <translation>
            <numerusform>%n-палубный корабль</numerusform>
            <numerusform>%n-палубный корабль</numerusform>
            <numerusform>%n-палубный корабль</numerusform>
        </translation>
    </message>
    <message>
        <source>shaded, no ship here</source>
        <translation>заштрихована, корабля здесь нет</translation>
    </message>
    <message>
        <source>cell of the ship being drawn</source>
        <translation>клетка корабля, который вы рисуете</translation>
    </message>
    <message>
        <source>the owner has shown a ship here</source>
        <translation>здесь показан корабль</translation>
    </message>
    <message>
        <source>the owner has shown a mine here</source>
        <translation>здесь показана мина</translation>
    </message>
    <message>
        <source>in a green frame</source>
        <translation>в зелёной рамке</translation>
    </message>
    <message>
        <source>does not match the sheet</source>
        <translation>не сходится с листком</translation>
    </message>
    <message>
        <source>the sonar heard no ship here</source>
        <translation>сонар не услышал здесь корабля</translation>
    </message>
    <message>
        <source>on the ring of the sonar at %1</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>на кольце сонара из клетки %1</translation>
    </message>
    <message>
        <source>water</source>
        <translation>вода</translation>
    </message>
    <message>
        <source>touches another ship</source>
        <translation>касается другого корабля</translation>
    </message>
    <message>
        <source>the fleet has no such ship left</source>
        <translation>таких кораблей во флоте не осталось</translation>
    </message>
    <message>
        <source>shown from the start</source>
        <translation>открыта с самого начала</translation>
    </message>
    <message>
        <source>a whole boat</source>
        <translation>целый катер</translation>
    </message>
    <message>
        <source>the middle of a ship</source>
        <translation>середина корабля</translation>
    </message>
    <message>
        <source>the top end of a ship</source>
        <translation>верхний конец корабля</translation>
    </message>
    <message>
        <source>the bottom end of a ship</source>
        <translation>нижний конец корабля</translation>
    </message>
    <message>
        <source>the left end of a ship</source>
        <translation>левый конец корабля</translation>
    </message>
    <message>
        <source>the right end of a ship</source>
        <translation>правый конец корабля</translation>
    </message>
    <message>
        <source>row has %1 of %2</source>
        <extracomment>%1 ship cells are drawn there, and it needs %2.</extracomment>
        <translation>в строке %1 из %2</translation>
    </message>
    <message>
        <source>column has %1 of %2</source>
        <extracomment>%1 ship cells are drawn there, and it needs %2.</extracomment>
        <translation>в столбце %1 из %2</translation>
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
        <extracomment>%1 is what was typed.</extracomment>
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
    <message>
        <source>That is the code of a puzzle. Type it in under Puzzles.</source>
        <translation>Это код головоломки. Введите его на странице «Головоломки».</translation>
    </message>
</context>
<context>
    <name>ChallengeText</name>
    <message numerus="yes">
        <source>The score to beat is %n shot(s).</source>
        <translation>
            <numerusform>Рекорд — %n выстрел.</numerusform>
            <numerusform>Рекорд — %n выстрела.</numerusform>
            <numerusform>Рекорд — %n выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no score to beat yet.</source>
        <translation>Рекорда пока нет.</translation>
    </message>
    <message>
        <source>Your shots: %1</source>
        <extracomment>%1 is a number of shots.</extracomment>
        <translation>Ваших выстрелов: %1</translation>
    </message>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>Вы потопили флот за %n выстрел.</numerusform>
            <numerusform>Вы потопили флот за %n выстрела.</numerusform>
            <numerusform>Вы потопили флот за %n выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>You did not sink it this time.</source>
        <translation>На этот раз вы не потопили флот.</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>This is my first voyage!</source>
        <translation>Это моё первое плавание!</translation>
    </message>
    <message>
        <source>You won last time. I have been practising!</source>
        <translation>В прошлый раз победили вы. Я тренировался!</translation>
    </message>
    <message>
        <source>I really won last time! Can I do it again?</source>
        <translation>Я ведь тогда победил! Выйдет ли снова?</translation>
    </message>
    <message>
        <source>I won? I won! Wait till I tell Mum!</source>
        <translation>Я победил? Победил! Расскажу маме!</translation>
    </message>
    <message>
        <source>Oh! Will you teach me to do that?</source>
        <translation>Ух ты! Научите меня так?</translation>
    </message>
    <message>
        <source>I hit it? I hit it!</source>
        <translation>Я попал? Попал!</translation>
    </message>
    <message>
        <source>Oops! Sorry about your ship.</source>
        <translation>Ой! Простите за корабль.</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Буль-буль-буль…</translation>
    </message>
    <message>
        <source>My sandwich was on that one!</source>
        <translation>Там был мой бутерброд!</translation>
    </message>
    <message>
        <source>Am I in trouble?</source>
        <translation>Мне теперь попадёт?</translation>
    </message>
    <message>
        <source>My feet are wet!</source>
        <translation>У меня ноги промокли!</translation>
    </message>
    <message>
        <source>Eek! What was that?</source>
        <translation>Ай! Что это было?</translation>
    </message>
    <message>
        <source>Let’s play! Good luck!</source>
        <translation>Сыграем! Удачи!</translation>
    </message>
    <message>
        <source>You beat me last time. Not today!</source>
        <translation>В прошлый раз вы победили. Но не сегодня!</translation>
    </message>
    <message>
        <source>I won last time. Catch me if you can!</source>
        <translation>Прошлый бой за мной. Догоняйте!</translation>
    </message>
    <message>
        <source>Hooray! Shall we play again?</source>
        <translation>Ура! Сыграем ещё?</translation>
    </message>
    <message>
        <source>What a game! I will get you next time!</source>
        <translation>Вот это игра! Я ещё отыграюсь!</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>Один есть!</translation>
    </message>
    <message>
        <source>Splash! Down it goes!</source>
        <translation>Плюх! И на дно!</translation>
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
        <source>Hey, I had just washed that one!</source>
        <translation>Эй, я его только отмыла!</translation>
    </message>
    <message>
        <source>Mind my paint!</source>
        <translation>Осторожно, окрашено!</translation>
    </message>
    <message>
        <source>How did you know?</source>
        <translation>Как вы догадались?</translation>
    </message>
    <message>
        <source>Ready when you are.</source>
        <translation>Можно начинать.</translation>
    </message>
    <message>
        <source>You won last time. I have checked my charts.</source>
        <translation>Прошлый бой за вами. Я сверил карты.</translation>
    </message>
    <message>
        <source>Last time my plan worked. I have another.</source>
        <translation>Прошлый мой план сработал. Есть и новый.</translation>
    </message>
    <message>
        <source>All went to plan. Well played.</source>
        <translation>Всё по плану. Хорошая игра.</translation>
    </message>
    <message>
        <source>Your plan was better. I shall write it down.</source>
        <translation>Ваш план лучше. Запишу его.</translation>
    </message>
    <message>
        <source>Just as I worked out.</source>
        <translation>Как я и рассчитал.</translation>
    </message>
    <message>
        <source>One more to cross off.</source>
        <translation>Ещё один вычёркиваем.</translation>
    </message>
    <message>
        <source>That was not in my plan.</source>
        <translation>Этого в плане не было.</translation>
    </message>
    <message>
        <source>I must count again.</source>
        <translation>Придётся пересчитать.</translation>
    </message>
    <message>
        <source>One ship fewer. Noted.</source>
        <translation>Минус корабль. Записал.</translation>
    </message>
    <message>
        <source>A tidy shot.</source>
        <translation>Точный выстрел.</translation>
    </message>
    <message>
        <source>Hm. A small leak.</source>
        <translation>Так. Небольшая течь.</translation>
    </message>
    <message>
        <source>Welcome aboard.</source>
        <translation>Добро пожаловать на борт.</translation>
    </message>
    <message>
        <source>I have not forgotten your last win, my friend.</source>
        <translation>Помню вашу прошлую победу, друг мой.</translation>
    </message>
    <message>
        <source>The sea was kind to me last time. It may turn.</source>
        <translation>Тогда море было за меня. Но оно переменчиво.</translation>
    </message>
    <message>
        <source>A fine fight. Come, the kettle is on.</source>
        <translation>Славный бой. Идёмте пить чай.</translation>
    </message>
    <message>
        <source>Ho ho! You beat me fair and square!</source>
        <translation>Ну и ну! Честная победа!</translation>
    </message>
    <message>
        <source>An old sailor’s nose never lies.</source>
        <translation>Чутьё старого моряка не подводит.</translation>
    </message>
    <message>
        <source>Chin up! The wind will change.</source>
        <translation>Выше нос! Ветер переменится.</translation>
    </message>
    <message>
        <source>She was a good old ship.</source>
        <translation>Славная была посудина.</translation>
    </message>
    <message>
        <source>By my beard!</source>
        <translation>Клянусь бородой!</translation>
    </message>
    <message>
        <source>I have seen worse storms.</source>
        <translation>Видал я бури и пострашнее.</translation>
    </message>
    <message>
        <source>Good shot!</source>
        <translation>Меткий выстрел!</translation>
    </message>
    <message>
        <source>Steady, lads, steady!</source>
        <translation>Спокойно, ребята!</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>Покажите, что умеете.</translation>
    </message>
    <message>
        <source>You defeated me last time. I have studied how.</source>
        <translation>Вы меня одолели. Я изучил, как именно.</translation>
    </message>
    <message>
        <source>Back again after our last battle? I admire that.</source>
        <translation>Вернулись после прошлого боя? Уважаю.</translation>
    </message>
    <message>
        <source>The day is mine. You fought with honour.</source>
        <translation>Победа моя. Вы бились с честью.</translation>
    </message>
    <message>
        <source>I salute you. Few have done that.</source>
        <translation>Отдаю вам честь. Это мало кому удавалось.</translation>
    </message>
    <message>
        <source>As I foresaw.</source>
        <translation>Как я и предвидел.</translation>
    </message>
    <message>
        <source>I thought you would choose that place.</source>
        <translation>Я ждал его именно здесь.</translation>
    </message>
    <message>
        <source>Remarkable.</source>
        <translation>Поразительно.</translation>
    </message>
    <message>
        <source>A worthy opponent at last.</source>
        <translation>Наконец достойный соперник.</translation>
    </message>
    <message>
        <source>You have my full attention.</source>
        <translation>Теперь я весь внимание.</translation>
    </message>
    <message>
        <source>A mere scratch.</source>
        <translation>Всего лишь царапина.</translation>
    </message>
    <message>
        <source>Interesting. Go on.</source>
        <translation>Любопытно. Продолжайте.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Fire at %1: a ship must be there.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Стреляйте в %1: там точно есть корабль.</translation>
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
        <source>A mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Hits to expect: %1.</source>
        <extracomment>%1 is a number, such as 1.5.</extracomment>
        <translation>Ожидалось попаданий: %1.</translation>
    </message>
    <message>
        <source>Every shot was well chosen.</source>
        <translation>Все выстрелы выбраны хорошо.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>%1 is a grade, such as &quot;Good&quot;. %2 is a whole sentence.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The chance at %1 was %2.</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Шанс попасть в %1 был %2.</translation>
    </message>
    <message>
        <source>Captain would have fired at %1 (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Капитан выстрелил бы в %1 (%2).</translation>
    </message>
    <message>
        <source>Other cells were likelier, but this one does more for the search.</source>
        <translation>У других клеток шансы были выше, но эта полезнее для поиска.</translation>
    </message>
    <message>
        <source>Skip the cells where a ship would touch another. %1 had to be empty.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Не стреляйте туда, где корабль касался бы другого. Клетка %1 точно была пустой.</translation>
    </message>
    <message>
        <source>Skip the small gaps. No ship that was left could fit at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Не стреляйте в тесные места. На %1 не поместился бы ни один из оставшихся кораблей.</translation>
    </message>
    <message>
        <source>Fire where the ships have the most room. There were better cells than %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Стреляйте туда, где кораблям просторнее всего. Были клетки получше, чем %1.</translation>
    </message>
    <message>
        <source>Try %1: the rest of the ship that you hit may be there (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Попробуйте %1: там может быть ещё часть раненого корабля (шанс %2).</translation>
    </message>
    <message numerus="yes">
        <source>Try %1: firing along these slanting lines must find a ship of %n cell(s) (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>
            <numerusform>Попробуйте %1: стреляя по этим диагоналям, вы точно найдёте %n-палубный корабль (шанс %2).</numerusform>
            <numerusform>Попробуйте %1: стреляя по этим диагоналям, вы точно найдёте %n-палубный корабль (шанс %2).</numerusform>
            <numerusform>Попробуйте %1: стреляя по этим диагоналям, вы точно найдёте %n-палубный корабль (шанс %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the cells in green frames. Hits that you can expect: %1.</source>
        <extracomment>%1 is a number, such as 1.5.</extracomment>
        <translation>Попробуйте клетки в зелёных рамках. Ожидаемое число попаданий: %1.</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Можно лучше</translation>
    </message>
    <message>
        <source>A wasted shot</source>
        <translation>Выстрел впустую</translation>
    </message>
    <message>
        <source>No ship could be at %1: you had been shown a mine there.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>На %1 не могло быть корабля: там уже показали мину.</translation>
    </message>
    <message>
        <source>No ship could be at %1: it would touch what is at %2.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>На %1 не могло быть корабля: он касался бы того, что стоит на %2.</translation>
    </message>
    <message>
        <source>No ship could be at %1: the gap was too small.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>На %1 не могло быть корабля: там слишком мало места.</translation>
    </message>
    <message>
        <source>No ship could be at %1: then the other ships would not fit.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>На %1 не могло быть корабля: тогда не поместились бы остальные.</translation>
    </message>
    <message>
        <source>The weakest shots: %1. Captain would have fired at the green frames.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Самые слабые выстрелы: %1. Капитан стрелял бы по клеткам в зелёных рамках.</translation>
    </message>
    <message>
        <source>Exact chances, out of 100.</source>
        <translation>Точные шансы в процентах.</translation>
    </message>
    <message>
        <source>Rough chances, out of 100.</source>
        <translation>Примерные шансы в процентах.</translation>
    </message>
    <message>
        <source>The chances here are too hard to work out.</source>
        <translation>Здесь шансы посчитать слишком трудно.</translation>
    </message>
    <message>
        <source>Try the cells in green frames.</source>
        <translation>Попробуйте клетки в зелёных рамках.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Попробуйте %1.</translation>
    </message>
    <message>
        <source>Try %1 (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Попробуйте %1 (шанс %2).</translation>
    </message>
    <message>
        <source>Try %1: a ship has room there, along the bright cells (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Попробуйте %1: там, на ярких клетках, помещается корабль (шанс %2).</translation>
    </message>
    <message>
        <source>After a hit, finish that ship. You left the one at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Попали — добивайте корабль. Вы бросили корабль на %1.</translation>
    </message>
    <message>
        <source>After a hit, think which way the ship can lie. There were better cells than %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Попали — подумайте, как может стоять корабль. Были клетки получше, чем %1.</translation>
    </message>
    <message>
        <source>Your fleet was too easy to find. Next time, try “Rate my fleet”.</source>
        <translation>Ваш флот было слишком легко найти. В следующий раз нажмите «Оценить флот».</translation>
    </message>
    <message numerus="yes">
        <source>A random fleet would last about %n shot(s) longer.</source>
        <translation>
            <numerusform>Случайный флот продержался бы дольше примерно на %n выстрел.</numerusform>
            <numerusform>Случайный флот продержался бы дольше примерно на %n выстрела.</numerusform>
            <numerusform>Случайный флот продержался бы дольше примерно на %n выстрелов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Misses like that cost you about %n shot(s).</source>
        <translation>
            <numerusform>На таких промахах вы потеряли примерно %n выстрел.</numerusform>
            <numerusform>На таких промахах вы потеряли примерно %n выстрела.</numerusform>
            <numerusform>На таких промахах вы потеряли примерно %n выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars are for a whole game, with enough shots to judge by.</source>
        <translation>Звёзды дают за целую игру, если выстрелов хватает для оценки.</translation>
    </message>
    <message>
        <source>You made no costly mistake. Well played!</source>
        <translation>Вы не сделали серьёзных ошибок. Отличная игра!</translation>
    </message>
    <message>
        <source>You made no costly mistake. Stars are for choosing the very best cells, and not for luck.</source>
        <translation>Вы не сделали серьёзных ошибок. Звёзды дают за выбор самых лучших клеток, а не за удачу.</translation>
    </message>
    <message>
        <source>Admiral has seen your ships in these places before. Find new ones.</source>
        <translation>Адмирал уже видел ваши корабли на этих местах. Найдите новые.</translation>
    </message>
    <message>
        <source>Put your long ships close together in one corner. Then your boats have more sea to hide in.</source>
        <translation>Поставьте длинные корабли рядом, в одном углу. Тогда катерам будет где спрятаться.</translation>
    </message>
    <message>
        <source>The middle is searched first. Move more ships to the edges.</source>
        <translation>Сначала ищут в середине. Поставьте больше кораблей у краёв.</translation>
    </message>
    <message>
        <source>So many ships along the edges are easy to guess. Move them inwards.</source>
        <translation>Когда у краёв столько кораблей, их легко угадать. Сдвиньте их к середине.</translation>
    </message>
    <message>
        <source>Ships that touch are found together. Leave water between them.</source>
        <translation>Корабли, которые стоят вплотную, находят вместе. Оставьте между ними воду.</translation>
    </message>
    <message numerus="yes">
        <source>Drop a bomb on %1: in one move it tries %n cell(s) where a ship can be.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>Бросьте бомбу на %1: за один ход она проверит %n клетку, где может быть корабль.</numerusform>
            <numerusform>Бросьте бомбу на %1: за один ход она проверит %n клетки, где может быть корабль.</numerusform>
            <numerusform>Бросьте бомбу на %1: за один ход она проверит %n клеток, где может быть корабль.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send a torpedo %1: its way has %n cell(s) where a ship can be.</source>
        <extracomment>%1 is where it starts and ends, such as A5→J5.</extracomment>
        <translation>
            <numerusform>Пустите торпеду %1: на её пути %n клетка, где может быть корабль.</numerusform>
            <numerusform>Пустите торпеду %1: на её пути %n клетки, где может быть корабль.</numerusform>
            <numerusform>Пустите торпеду %1: на её пути %n клеток, где может быть корабль.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use a sonar at %1: it will tell you more than a shot.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Поставьте сонар на %1: он расскажет больше, чем выстрел.</translation>
    </message>
    <message>
        <source>Use a sonar at %1: it will tell you more than a shot, whose best chance is %2.</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Поставьте сонар на %1: он расскажет больше, чем выстрел. У лучшего выстрела шанс %2.</translation>
    </message>
    <message>
        <source>Try %1: the sonar heard a ship on this ring (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Попробуйте %1: сонар услышал корабль на этом кольце (шанс %2).</translation>
    </message>
    <message>
        <source>After a sonar, fire along its green ring. There were better cells than %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>После сонара стреляйте по его зелёному кольцу. Были клетки лучше, чем %1.</translation>
    </message>
    <message>
        <source>No ship could be at %1: the sonar at %2 heard nothing so near.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>В клетке %1 не могло быть корабля: сонар из клетки %2 так близко ничего не услышал.</translation>
    </message>
    <message>
        <source>This weapon was well spent.</source>
        <translation>Это оружие потрачено с толком.</translation>
    </message>
    <message>
        <source>A better time or place would have made more of this weapon.</source>
        <translation>В другое время или в другом месте это оружие дало бы больше.</translation>
    </message>
    <message>
        <source>Captain would have kept this weapon for later.</source>
        <translation>Капитан приберёг бы это оружие на потом.</translation>
    </message>
    <message>
        <source>Captain would have aimed it better: %1.</source>
        <extracomment>%1 is a cell, or where a torpedo starts and ends.</extracomment>
        <translation>Капитан прицелился бы лучше: %1.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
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
        <source>The paper game, against the computer or for two. The computer is told only what you would be told, so it cannot peek.</source>
        <translation>Игра с тетрадного листа: против компьютера или вдвоём. Компьютеру сообщают только то, что сообщили бы вам, поэтому подглядеть он не может.</translation>
    </message>
    <message>
        <source>The translations were written by a language model and have not yet been read by native speakers.</source>
        <translation>Переводы выполнены языковой моделью и ещё не вычитаны носителями языка.</translation>
    </message>
</context>
<context>
    <name>Endpoint</name>
    <message>
        <source>That is not an address. An address looks like this: %1</source>
        <extracomment>%1 is an example of an address.</extracomment>
        <translation>Это не адрес. Адрес выглядит так: %1</translation>
    </message>
    <message numerus="yes">
        <source>A game can use at most %n relay(s).</source>
        <translation>
            <numerusform>Игре можно указать не больше %n посредника.</numerusform>
            <numerusform>Игре можно указать не больше %n посредников.</numerusform>
            <numerusform>Игре можно указать не больше %n посредников.</numerusform>
        </translation>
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
        <extracomment>%1 is the number of a line.</extracomment>
        <translation>В строке %1 нарушена кодировка UTF-8.</translation>
    </message>
    <message>
        <source>The text is not valid JSON: it breaks off or goes wrong on line %1.</source>
        <extracomment>%1 is the number of a line.</extracomment>
        <translation>Это некорректный JSON: текст обрывается или содержит ошибку в строке %1.</translation>
    </message>
    <message>
        <source>The text is not a JSON object.</source>
        <translation>Текст не является объектом JSON.</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Отсутствует поле «%1».</translation>
    </message>
    <message>
        <source>The field “%1” has a value that is not allowed there.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>В поле «%1» недопустимое значение.</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Поле «%1» должно быть объектом.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Поле «%1» должно быть списком.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Поле «%1» должно быть текстом.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Поле «%1» должно быть равно true или false.</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Поле «%1» должно быть целым числом.</translation>
    </message>
    <message>
        <source>The field “%1” must be from %2 to %3.</source>
        <extracomment>%1 is the name of a field in a file. %2 and %3 are numbers.</extracomment>
        <translation>Поле «%1» должно быть от %2 до %3.</translation>
    </message>
    <message>
        <source>The field “%1” must be a cell, such as B7.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Поле «%1» должно быть клеткой, например B7.</translation>
    </message>
    <message>
        <source>The field “%1” must be one of these: %2.</source>
        <extracomment>%1 is the name of a field in a file. %2 is a list of English words.</extracomment>
        <translation>Поле «%1» должно иметь одно из значений: %2.</translation>
    </message>
    <message>
        <source>The field “%1” is a number, so write it without quotation marks.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Поле «%1» — число, поэтому пишите его без кавычек.</translation>
    </message>
    <message>
        <source>The field “%1” is too large: a seed must fit in 64 bits with a sign.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Число в поле «%1» слишком велико: оно должно помещаться в 64 бита со знаком.</translation>
    </message>
    <message>
        <source>The field “%1” has a letter of another alphabet. Write cells with Latin letters, such as B7.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>В поле «%1» есть буква другого алфавита. Пишите клетки латинскими буквами, например B7.</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>There is already a file called “%1”. Replace it?</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Файл «%1» уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Не удалось сохранить «%1».</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The folder “%1” does not exist and could not be made.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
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
        <extracomment>%1 is the system&apos;s own message.</extracomment>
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
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Система не позволила записать «%1».</translation>
    </message>
    <message>
        <source>This game is open in another window of Sea Battle.</source>
        <translation>Эта игра открыта в другом окне «Морского боя».</translation>
    </message>
</context>
<context>
    <name>FleetText</name>
    <message>
        <source>It is not clear where one ship ends and the next begins. Write each ship on a line of its own.</source>
        <translation>Непонятно, где кончается один корабль и начинается другой. Напишите каждый корабль на своей строке.</translation>
    </message>
    <message>
        <source>The ship at %1 has a shape that these rules do not allow.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>У корабля на %1 форма, которую эти правила не разрешают.</translation>
    </message>
    <message>
        <source>The piece at %1 is too close to another one.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>То, что стоит на %1, слишком близко к соседу.</translation>
    </message>
    <message>
        <source>The piece at %1 is one too many.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>То, что стоит на %1, — лишнее.</translation>
    </message>
    <message>
        <source>There are too many single cells. Write a mine as *%1, a minesweeper as ^%1, or a submarine as ~%1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Одиночных клеток слишком много. Мину пишите как *%1, тральщик — как ^%1, подлодку — как ~%1.</translation>
    </message>
    <message numerus="yes">
        <source>The ship at %1 has %n cell(s), and the fleet has no such ship left.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>Корабль на %1 — %n-палубный, а таких во флоте не осталось.</numerusform>
            <numerusform>Корабль на %1 — %n-палубный, а таких во флоте не осталось.</numerusform>
            <numerusform>Корабль на %1 — %n-палубный, а таких во флоте не осталось.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ship of %n cell(s) is missing.</source>
        <translation>
            <numerusform>Не хватает %n-палубного корабля.</numerusform>
            <numerusform>Не хватает %n-палубного корабля.</numerusform>
            <numerusform>Не хватает %n-палубного корабля.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cell %1 is used twice.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Клетка %1 занята дважды.</translation>
    </message>
    <message>
        <source>This text is too long to be a fleet.</source>
        <translation>Этот текст слишком длинный для флота.</translation>
    </message>
    <message>
        <source>It is not clear which sign stands for the ships.</source>
        <translation>Непонятно, каким знаком обозначены корабли.</translation>
    </message>
</context>
<context>
    <name>GridText</name>
    <message>
        <source>A picture of the board must be %1 signs high and %2 wide, with one sign for ships and another for water.</source>
        <extracomment>%1 and %2 are the numbers of rows and columns.</extracomment>
        <translation>Рисунок поля должен быть высотой %1 и шириной %2. Корабли обозначайте одним знаком, а воду — другим.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>On paper</source>
        <translation>На бумаге</translation>
    </message>
    <message>
        <source>What the marks mean</source>
        <translation>Что значат отметки</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Мышь и клавиши</translation>
    </message>
    <message>
        <source>Tip: finish the ship</source>
        <translation>Совет: добивайте корабль</translation>
    </message>
    <message>
        <source>Tip: every fourth cell</source>
        <translation>Совет: через три клетки</translation>
    </message>
    <message>
        <source>Tip: the diamond</source>
        <translation>Совет: ромб</translation>
    </message>
    <message>
        <source>Tip: the corners</source>
        <translation>Совет: углы</translation>
    </message>
    <message>
        <source>Tip: hide your boats</source>
        <translation>Совет: прячьте катера</translation>
    </message>
    <message>
        <source>Hide your ships. They must not touch, not even at a corner.</source>
        <translation>Спрячьте свои корабли. Они не должны касаться друг друга даже углами.</translation>
    </message>
    <message>
        <source>Take turns to fire. A dot, as at %1, is a miss. A cross, as at %2, is a hit, and you fire again.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>Стреляйте по очереди. Точка, как на %1, — промах. Крестик, как на %2, — попадание: стреляйте ещё раз.</translation>
    </message>
    <message>
        <source>Hit every cell of a ship to sink it. Sink all the ships to win!</source>
        <translation>Попадите во все клетки корабля — и он утонет. Потопите все корабли — и вы победили!</translation>
    </message>
    <message>
        <source>Here the ships may touch each other.</source>
        <translation>Здесь корабли могут касаться друг друга.</translation>
    </message>
    <message>
        <source>You fire one shot a turn, even when you hit.</source>
        <translation>За ход — один выстрел, даже если вы попали.</translation>
    </message>
    <message>
        <source>Each hit tells you which ship it is. The letters at %1 mean: %2.</source>
        <extracomment>%1 is a cell, such as B7. %2 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>При каждом попадании вам называют корабль. Буквы на %1 значат «%2».</translation>
    </message>
    <message>
        <source>A salvo is many shots at once. Pick the cells, then press Fire.</source>
        <translation>Залп — это много выстрелов сразу. Выберите клетки и нажмите «Огонь».</translation>
    </message>
    <message>
        <source>A sunk ship stops firing, so its owner has fewer shots.</source>
        <translation>Потопленный корабль больше не стреляет, поэтому у его хозяина выстрелов меньше.</translation>
    </message>
    <message>
        <source>Play as in the classic game, but each player also hides mines, as at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Всё как в классической игре, но каждый прячет ещё и мины — как на %1.</translation>
    </message>
    <message>
        <source>If you hit a mine, you must show one cell of your own ships. It gets a flag, as at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Попали на мину — покажите одну клетку своего корабля. На ней появится флажок, как на %1.</translation>
    </message>
    <message>
        <source>The triangle is a minesweeper, found on big boards. If you hit it, you must show one of your mines.</source>
        <translation>Треугольник — это тральщик, он бывает на больших полях. Попали в него — покажите одну свою мину.</translation>
    </message>
    <message>
        <source>You each have just one ship, a ghost ship. Draw it in any shape.</source>
        <translation>У каждого всего один корабль — корабль-призрак. Придайте ему любую форму.</translation>
    </message>
    <message>
        <source>A hit, as at %1, takes one cell off the ship. Then the ship may stay, or secretly flee.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>После попадания, как на %1, корабль теряет одну клетку. Потом он может остаться или тайком уплыть.</translation>
    </message>
    <message>
        <source>It can flee only to cells that nobody has fired at. Keep hunting until nothing is left of it!</source>
        <translation>Уплыть он может только туда, куда ещё не стреляли. Охотьтесь за ним, пока не потопите!</translation>
    </message>
    <message>
        <source>The other side calls a cell, such as %1. Look at your sheet, and click the true answer.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Противник называет клетку, например %1. Посмотрите на свой листок и честно выберите ответ.</translation>
    </message>
    <message>
        <source>Draw your ships in one colour, and the shots in another.</source>
        <translation>Корабли рисуйте одним цветом, а выстрелы — другим.</translation>
    </message>
    <message>
        <source>After the game, you can copy your sheet in and have it checked.</source>
        <translation>После игры можно перенести флот с листка на экран, и компьютер его проверит.</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>С друзьями</translation>
    </message>
    <message>
        <source>You learn which ships you hit, but not with which shots. A ring with a number means: perhaps a hit.</source>
        <translation>Вы узнаете, в какие корабли попали, но не узнаете, какими выстрелами. Кружок с номером значит: может быть, попадание.</translation>
    </message>
    <message>
        <source>Click a ship’s card to see where that ship can be.</source>
        <translation>Щёлкните по карточке корабля, чтобы увидеть, где он может быть.</translation>
    </message>
    <message>
        <source>You can draw your ships on real paper. Before you play, open Options and choose paper.</source>
        <translation>Корабли можно нарисовать на настоящей бумаге. Перед игрой нажмите «Ещё…» и выберите бумагу.</translation>
    </message>
    <message>
        <source>Open Friends to invite someone nearby or far away.</source>
        <translation>Откройте «Друзья», чтобы позвать того, кто рядом или далеко.</translation>
    </message>
    <message>
        <source>A friend far away gets a link from you. They click it, and fire first.</source>
        <translation>Далёкому другу вы посылаете ссылку. Он щёлкает по ней и стреляет первым.</translation>
    </message>
    <message>
        <source>You can play at different times. When it is your move, the first page says so.</source>
        <translation>Играть можно в разное время. Когда ход ваш, это видно на главной странице.</translation>
    </message>
    <message>
        <source>Your friend’s computer answers your shot when they next open Sea Battle. Salvo needs the fewest turns.</source>
        <translation>Компьютер друга ответит на ваш выстрел, когда друг откроет «Морской бой». Меньше всего ходов в «Залпе».</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>A sonar, as at %1, tells how many steps away the nearest ship is. That ship is on the green ring, and the blue water is empty.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Сонар, как в клетке %1, говорит, сколько шагов до ближайшего корабля. Этот корабль — на зелёном кольце, а в голубой воде пусто.</translation>
    </message>
    <message>
        <source>Take a weapon from under the board, click a cell to aim, and click again to use it. A weapon always ends your turn.</source>
        <translation>Возьмите оружие под полем, щёлкните по клетке, чтобы прицелиться, и ещё раз, чтобы его применить. После оружия ход всегда переходит.</translation>
    </message>
    <message>
        <source>Keep your sonars for the last, small ships!</source>
        <translation>Берегите сонары для последних, маленьких кораблей!</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>A part of this invitation is missing or wrong. Copy the whole of it again.</source>
        <translation>Приглашение неполное или с ошибкой. Скопируйте его ещё раз целиком.</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>Waiting for a friend to join…</source>
        <translation>Ждём, когда придёт друг…</translation>
    </message>
    <message>
        <source>Waiting until %1 lets you in…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Ждём, когда %1 вас впустит…</translation>
    </message>
    <message>
        <source>Waiting until %1 is connected…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Ждём, когда %1 выйдет на связь…</translation>
    </message>
    <message>
        <source>%1 is not here now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 сейчас не в игре.</translation>
    </message>
    <message>
        <source>%1 is not here now. Your moves will wait.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 не в игре. Ваши ходы подождут.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Связь пропала. Пробуем снова…</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 больше не в игре.</translation>
    </message>
    <message>
        <source>%1 has left. You can go on later.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 выходит из игры. Доиграете потом.</translation>
    </message>
    <message>
        <source>Does %1 want to play again? Waiting…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Хочет ли %1 сыграть ещё? Ждём…</translation>
    </message>
    <message>
        <source>%1 does not want to play again now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 пока не хочет играть снова.</translation>
    </message>
    <message>
        <source>%1 wants to play again!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 хочет сыграть ещё!</translation>
    </message>
    <message>
        <source>%1 is still here.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 ещё здесь.</translation>
    </message>
    <message>
        <source>%1 is placing ships…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 расставляет корабли…</translation>
    </message>
    <message>
        <source>%1 is waiting for you.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 ждёт вас.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 думает…</translation>
    </message>
    <message>
        <source>Nobody wins this game.</source>
        <translation>В этой игре победителя нет.</translation>
    </message>
    <message>
        <source>The check found cheating, so you win.</source>
        <translation>Проверка раскрыла обман, поэтому победа ваша.</translation>
    </message>
    <message>
        <source>The battle is over. Waiting until %1 opens the envelope…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Бой окончен. Ждём, когда %1 откроет конверт…</translation>
    </message>
    <message>
        <source>The envelopes are opened and checked: you both played fair.</source>
        <translation>Конверты открыты и проверены: вы оба играли честно.</translation>
    </message>
    <message>
        <source>%1 has a fleet that breaks the rules.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 нарушает правила расстановки флота.</translation>
    </message>
    <message>
        <source>%1 gave a false answer.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 даёт ложный ответ.</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be true.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 даёт ответ, которого не может быть.</translation>
    </message>
    <message>
        <source>%1 made a move that breaks the rules.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 ходит не по правилам.</translation>
    </message>
    <message>
        <source>%1 changed what was in the envelope.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 показывает не то, что лежало в конверте.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>%1 is the number of a move. %2 is a sentence that says what was wrong.</extracomment>
        <translation>Ход %1: %2</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Привет!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Удачи!</translation>
    </message>
    <message>
        <source>Good shot!</source>
        <translation>Меткий выстрел!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Ой-ой!</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Ваш ход!</translation>
    </message>
    <message>
        <source>One moment!</source>
        <translation>Минутку!</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Спасибо!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Хорошо сыграли!</translation>
    </message>
    <message>
        <source>Bye!</source>
        <translation>Пока!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name. %2 is what they said.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Making the link…</source>
        <translation>Создаём ссылку…</translation>
    </message>
    <message>
        <source>Not sent yet. Trying again…</source>
        <translation>Ещё не отправлено. Пробуем снова…</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Отправляем…</translation>
    </message>
    <message>
        <source>New moves cannot be collected now.</source>
        <translation>Сейчас не получается забрать новые ходы.</translation>
    </message>
    <message>
        <source>Looking for new moves…</source>
        <translation>Проверяем, есть ли новые ходы…</translation>
    </message>
    <message>
        <source>Sent. %1 is next.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Отправлено. Теперь ходит %1.</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>вчера</translation>
    </message>
    <message>
        <source>Waiting since yesterday.</source>
        <translation>Ждём со вчерашнего дня.</translation>
    </message>
    <message>
        <source>Waiting since %1.</source>
        <extracomment>%1 is a time of day, or a date.</extracomment>
        <translation>Ждём с %1.</translation>
    </message>
    <message>
        <source>Your moves are carried by relays, other people’s computers on the internet, which can see your internet address and when you play, but not your names, ships, moves or chat.</source>
        <extracomment>A relay is a computer on the internet that passes the moves on.</extracomment>
        <translation>Ваши ходы передают посредники — чужие компьютеры в интернете: они видят ваш адрес в интернете и время игры, но не видят имён, кораблей, ходов и чата.</translation>
    </message>
    <message>
        <source>You gave up. Your friend’s ships will be shown when they are back.</source>
        <translation>Вы сдались. Корабли друга покажем, когда он вернётся.</translation>
    </message>
    <message>
        <source>You stopped waiting, so your friend’s ships were not checked.</source>
        <translation>Вы перестали ждать, поэтому корабли друга не проверены.</translation>
    </message>
</context>
<context>
    <name>Missions</name>
    <message>
        <source>Fire!</source>
        <translation>Огонь!</translation>
    </message>
    <message>
        <source>Finish them off</source>
        <translation>Добейте их</translation>
    </message>
    <message>
        <source>Two ships are hit already. The rest of a ship lies right next to its hit.</source>
        <translation>Два корабля уже ранены. Остальная часть корабля лежит рядом с попаданием.</translation>
    </message>
    <message>
        <source>Count the cells</source>
        <translation>Сосчитайте клетки</translation>
    </message>
    <message>
        <source>No shooting here! The numbers tell how many ship cells each row and column has.</source>
        <translation>Здесь не стреляют! Числа говорят, сколько клеток в строке или столбце занято кораблями.</translation>
    </message>
    <message>
        <source>Ships never touch</source>
        <translation>Корабли не касаются</translation>
    </message>
    <message>
        <source>All round a sunk ship there is only water. Save your shots for the other cells.</source>
        <translation>Вокруг потопленного корабля только вода. Берегите выстрелы для других клеток.</translation>
    </message>
    <message>
        <source>A first battle</source>
        <translation>Первый бой</translation>
    </message>
    <message>
        <source>Now I fire back! Place your ships, and sink mine before I sink yours.</source>
        <translation>Теперь и я стреляю! Расставьте корабли и потопите мои раньше, чем я ваши.</translation>
    </message>
    <message>
        <source>Too small to hide in</source>
        <translation>Тут не спрячешься</translation>
    </message>
    <message>
        <source>Only a long ship is left. Skip the gaps where it cannot fit.</source>
        <translation>Остался только длинный корабль. Пропускайте места, где он не поместится.</translation>
    </message>
    <message>
        <source>Mind the mine</source>
        <translation>Осторожно, мина</translation>
    </message>
    <message>
        <source>Each of us hides a mine. Whoever hits it must show one cell of a ship!</source>
        <translation>У каждого спрятана мина. Кто в неё попадёт, покажет одну клетку своего корабля!</translation>
    </message>
    <message>
        <source>Listen for the boats</source>
        <translation>Слушайте море</translation>
    </message>
    <message>
        <source>Hide and seek</source>
        <translation>Прятки</translation>
    </message>
    <message>
        <source>You hide, and I seek. Ships at the edge show fewer empty cells when they sink.</source>
        <translation>Вы прячете, я ищу. Когда тонет корабль у края, вокруг открывается меньше клеток.</translation>
    </message>
    <message>
        <source>The minesweeper</source>
        <translation>Тральщик</translation>
    </message>
    <message>
        <source>Now we each have a minesweeper too. Whoever hits it must show one of their mines.</source>
        <translation>Теперь у каждого есть ещё и тральщик. Кто в него попадёт, покажет одну свою мину.</translation>
    </message>
    <message>
        <source>Cast a net</source>
        <translation>Закиньте сеть</translation>
    </message>
    <message>
        <source>Fire along every fourth slanting line. A long ship cannot slip between them.</source>
        <translation>Стреляйте по каждой четвёртой диагонали. Длинный корабль между ними не проскользнёт.</translation>
    </message>
    <message>
        <source>The long ship first</source>
        <translation>Сначала длинный</translation>
    </message>
    <message>
        <source>The longest ship fits in few places. Find those first.</source>
        <translation>Самый длинный корабль мало где помещается. Сначала найдите эти места.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Борт к борту</translation>
    </message>
    <message>
        <source>Here ships may touch, and a hit gives no extra shot. But I tell you which ship you hit.</source>
        <translation>Здесь корабли могут касаться, а за попадание нет лишнего выстрела. Зато я скажу, какой корабль ранен.</translation>
    </message>
    <message>
        <source>Bombs away</source>
        <translation>Бросаем бомбы</translation>
    </message>
    <message>
        <source>A bomb fires at several cells in one move. Drop it where the sea is wide open.</source>
        <translation>Бомба бьёт по нескольким клеткам за один ход. Бросайте её туда, где море не тронуто.</translation>
    </message>
    <message>
        <source>Thunder of guns</source>
        <translation>Гром пушек</translation>
    </message>
    <message>
        <source>We fire whole salvos. You hear which ships were hit, but not by which shot.</source>
        <translation>Стреляем залпами. Вы узнаете, какие корабли ранены, но не узнаете, каким выстрелом.</translation>
    </message>
    <message>
        <source>It must be here</source>
        <translation>Он точно здесь</translation>
    </message>
    <message>
        <source>One cell is sure to hold a ship, however the ships lie. Think, and fire there first.</source>
        <translation>Есть клетка, где корабль окажется при любой расстановке. Подумайте и начните с неё.</translation>
    </message>
    <message>
        <source>Under the water</source>
        <translation>Под водой</translation>
    </message>
    <message>
        <source>A submarine may hide right beside a ship. As it sinks, it fires back at the same cell.</source>
        <translation>Подводная лодка может прятаться вплотную к кораблю. Когда она тонет, то стреляет в ответ по той же клетке.</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>За поворотом</translation>
    </message>
    <message>
        <source>These ships can be bent. After a hit, try every side.</source>
        <translation>Эти корабли могут быть изогнуты. После попадания проверяйте все стороны.</translation>
    </message>
    <message>
        <source>Perelman’s corner</source>
        <translation>Угол Перельмана</translation>
    </message>
    <message>
        <source>Pack the long ships into one corner. That leaves a wide sea for the little boats.</source>
        <translation>Поставьте длинные корабли плотно в один угол. Тогда катерам останется широкое море.</translation>
    </message>
    <message>
        <source>The ghost ship</source>
        <translation>Корабль-призрак</translation>
    </message>
    <message>
        <source>Each of us has one ghost ship. When it is hit, it may flee to another place!</source>
        <translation>У каждого один корабль-призрак. Если его ранят, он может уплыть в другое место!</translation>
    </message>
    <message>
        <source>Torpedo!</source>
        <translation>Торпеда!</translation>
    </message>
    <message>
        <source>A torpedo runs along a whole row or column until it hits. Choose a long, open one.</source>
        <translation>Торпеда идёт по всей строке или столбцу, пока не попадёт. Выбирайте ряд, где мало стреляли.</translation>
    </message>
    <message>
        <source>By thought alone</source>
        <translation>Силой мысли</translation>
    </message>
    <message>
        <source>When nothing is plain, try each way in your head. Keep what they have in common.</source>
        <translation>Если ничего не ясно, переберите варианты в уме. Отметьте то, что у них общее.</translation>
    </message>
    <message>
        <source>The open sea</source>
        <translation>Открытое море</translation>
    </message>
    <message>
        <source>A great sea, and every weapon. Save the sonar for the smallest boats.</source>
        <translation>Огромное море и всё оружие. Приберегите сонар для самых маленьких катеров.</translation>
    </message>
    <message>
        <source>Every shot counts</source>
        <translation>Дорог каждый выстрел</translation>
    </message>
    <message>
        <source>I leave you a battle half fought. Fire where the ships have the most room.</source>
        <translation>Оставляю вам бой на середине. Стреляйте туда, где кораблям просторнее всего.</translation>
    </message>
    <message>
        <source>A fair fight</source>
        <translation>Честный бой</translation>
    </message>
    <message>
        <source>The classic rules, and no help for either of us. Show me all that you have learnt.</source>
        <translation>Классические правила, и никому никаких подсказок. Покажите всё, чему научились.</translation>
    </message>
    <message>
        <source>My ships are hiding. Click the cell in the frame!</source>
        <translation>Мои корабли спрятались. Щёлкните по клетке в рамке!</translation>
    </message>
    <message>
        <source>Three little boats are hiding. Take the sonar from under the board: it tells how far the nearest is.</source>
        <translation>Спрятались три катера. Возьмите сонар под полем: он скажет, далеко ли ближайший.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Milton Bradley</source>
        <translation>Милтон Брэдли</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Мины</translation>
    </message>
    <message>
        <source>Flying Dutchman</source>
        <translation>Летучий голландец</translation>
    </message>
    <message>
        <source>Cadet</source>
        <extracomment>A sailor in training, as an opponent&apos;s name.</extracomment>
        <translation>Курсант</translation>
    </message>
    <message>
        <source>Mate</source>
        <extracomment>A ship&apos;s officer, as an opponent&apos;s name.</extracomment>
        <translation>Штурман</translation>
    </message>
    <message>
        <source>The computer plays like a beginner.</source>
        <translation>Компьютер играет как новичок.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <extracomment>How ships are placed at random.</extracomment>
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
        <extracomment>An aircraft carrier.</extracomment>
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
        <extracomment>A sea mine.</extracomment>
        <translation>мина</translation>
    </message>
    <message>
        <source>minesweeper</source>
        <translation>минный тральщик</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is 1 or 2.</extracomment>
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
        <extracomment>%1 is a player&apos;s name. In Armenian it has the ending of an owner.</extracomment>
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
        <translation>Попали на мину — пропускаете следующий ход.</translation>
    </message>
    <message>
        <source>Ten boats of one cell: a game for the youngest.</source>
        <translation>Десять однопалубных катеров: игра для самых маленьких.</translation>
    </message>
    <message>
        <source>Named only when sunk</source>
        <translation>Называем только потопленные</translation>
    </message>
    <message>
        <source>The board game’s Salvo</source>
        <translation>Залп из настольной игры</translation>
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
        <extracomment>A small starship.</extracomment>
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
    <message>
        <source>Little boats only</source>
        <translation>Только катера</translation>
    </message>
    <message>
        <source>Like Milton Bradley, but you learn a ship’s name only when it sinks.</source>
        <translation>Как «Милтон Брэдли», но корабль называют, только когда он потоплен.</translation>
    </message>
    <message>
        <source>Each ship that you have left fires a shot. You learn which shots hit.</source>
        <translation>Каждый ваш уцелевший корабль делает выстрел. Вы узнаёте, какие выстрелы попали.</translation>
    </message>
    <message>
        <source>Quick ghost ship</source>
        <translation>Призрак на малом поле</translation>
    </message>
    <message>
        <source>The computer knows the usual tricks.</source>
        <translation>Компьютер знает обычные приёмы.</translation>
    </message>
    <message>
        <source>The computer works out the chance of a hit in every cell.</source>
        <translation>Компьютер считает шанс попадания для каждой клетки.</translation>
    </message>
    <message>
        <source>Miss!</source>
        <extracomment>What a player calls out to the shooter.</extracomment>
        <translation>Мимо!</translation>
    </message>
    <message>
        <source>Hit!</source>
        <extracomment>What a player calls out to the shooter.</extracomment>
        <translation>Ранил!</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <extracomment>What a player calls out to the shooter.</extracomment>
        <translation>Убил!</translation>
    </message>
    <message>
        <source>Mine!</source>
        <extracomment>Called out when a shot lands on a sea mine.</extracomment>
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
        <source>Friend</source>
        <extracomment>The name of a friend who gave none. It must suit any gender.</extracomment>
        <translation>Друг</translation>
    </message>
    <message>
        <source>No name</source>
        <extracomment>Stands for the name of a player who gave none.</extracomment>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Hit, and fire again.</source>
        <translation>Попали — стреляйте ещё.</translation>
    </message>
    <message>
        <source>You learn which ship you hit.</source>
        <translation>Известно, кто ранен.</translation>
    </message>
    <message>
        <source>Many shots at once.</source>
        <translation>Много выстрелов сразу.</translation>
    </message>
    <message>
        <source>Watch out for mines!</source>
        <translation>Осторожно, мины!</translation>
    </message>
    <message>
        <source>One ship that can flee.</source>
        <translation>Один корабль, но он уплывает.</translation>
    </message>
    <message>
        <source>Your friend’s fleet</source>
        <translation>Флот друга</translation>
    </message>
    <message>
        <source>%1, with weapons</source>
        <extracomment>%1 is the name of a game, such as &quot;Classic&quot;.</extracomment>
        <translation>%1, с оружием</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>Сонар</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Бомба</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Торпеда</translation>
    </message>
    <message numerus="yes">
        <source>%n sonar(s)</source>
        <translation>
            <numerusform>%n сонар</numerusform>
            <numerusform>%n сонара</numerusform>
            <numerusform>%n сонаров</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>%n бомба</numerusform>
            <numerusform>%n бомбы</numerusform>
            <numerusform>%n бомб</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n torpedo(es)</source>
        <translation>
            <numerusform>%n торпеда</numerusform>
            <numerusform>%n торпеды</numerusform>
            <numerusform>%n торпед</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>sonar: %n step(s)</source>
        <translation>
            <numerusform>сонар: %n шаг</numerusform>
            <numerusform>сонар: %n шага</numerusform>
            <numerusform>сонар: %n шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>The fleet of the day</source>
        <translation>Флот дня</translation>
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
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
        <translation>мимо</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>попадание: %1</translation>
    </message>
    <message>
        <source>hit</source>
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
        <translation>попадание</translation>
    </message>
    <message>
        <source>sunk: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>ко дну: %1</translation>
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
        <translation>потоплена подлодка</translation>
    </message>
    <message>
        <source>%1 (the submarine’s last shot)</source>
        <extracomment>%1 is the result of a shot, such as &quot;miss&quot;.</extracomment>
        <translation>%1 (ответный выстрел подлодки)</translation>
    </message>
    <message>
        <source>#%1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>№%1</translation>
    </message>
    <message>
        <source>all missed</source>
        <translation>все мимо</translation>
    </message>
    <message>
        <source>You win! Well played.</source>
        <translation>Вы победили! Отличная игра.</translation>
    </message>
    <message>
        <source>%1 wins this time. Good game!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>На этот раз побеждает %1. Хорошая игра!</translation>
    </message>
    <message>
        <source>%1 wins! Well played, both of you.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Побеждает %1! Отличная игра, молодцы!</translation>
    </message>
    <message>
        <source>Your turn. Fire!</source>
        <translation>Ваш ход. Огонь!</translation>
    </message>
    <message>
        <source>%1, your turn. Fire!</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, ваш ход. Огонь!</translation>
    </message>
    <message>
        <source>Hit! Fire again.</source>
        <translation>Попадание! Стреляйте ещё.</translation>
    </message>
    <message>
        <source>Hit! %1, fire again.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>Попадание! %1, стреляйте ещё.</translation>
    </message>
    <message>
        <source>Sunk! Fire again.</source>
        <translation>Потоплен! Стреляйте ещё.</translation>
    </message>
    <message>
        <source>Sunk! %1, fire again.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>Потоплен! %1, стреляйте ещё.</translation>
    </message>
    <message>
        <source>%1 is aiming…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 целится…</translation>
    </message>
    <message>
        <source>%1 is placing ships…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 расставляет корабли…</translation>
    </message>
    <message>
        <source>%1 is deciding…</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 думает…</translation>
    </message>
    <message>
        <source>Your ship is hit! Stay or flee?</source>
        <translation>Ваш корабль ранен! Остаться или уплыть?</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>%1 is a player&apos;s name. %2 is a list of shots and their results.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>You lose a turn to the mine.</source>
        <translation>Из-за мины вы пропускаете ход.</translation>
    </message>
    <message>
        <source>%1 loses a turn to the mine.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 пропускает ход из-за мины.</translation>
    </message>
    <message>
        <source>The ship may have moved.</source>
        <translation>Корабль мог уплыть.</translation>
    </message>
    <message>
        <source>The sinking submarine fires back at %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Тонущая подлодка стреляет в ответ: %1. Что там?</translation>
    </message>
    <message>
        <source>%1 fires a salvo. Which ships are hit?</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 даёт залп. Какие корабли ранены?</translation>
    </message>
    <message>
        <source>%1 fires at %2. What is there?</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article. %2 is a cell.</extracomment>
        <translation>%1 стреляет: %2. Что там?</translation>
    </message>
    <message>
        <source>The ship may now be moved on paper, to cells not yet fired at.</source>
        <translation>Теперь корабль можно перерисовать туда, куда ещё не стреляли.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name. %2 tells them what to do.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a peek at their own fleet</source>
        <translation>взгляд на свой флот</translation>
    </message>
    <message>
        <source>A draw! Both fleets are sunk.</source>
        <translation>Ничья! Потоплены оба флота.</translation>
    </message>
    <message>
        <source>Your last turn! Sink every ship for a draw.</source>
        <translation>Ваш последний ход! Потопите всё — и будет ничья.</translation>
    </message>
    <message>
        <source>%1, your last turn! Sink every ship for a draw.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, ваш последний ход! Потопите всё — и будет ничья.</translation>
    </message>
    <message>
        <source>%1 has one last turn…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 делает последний ход…</translation>
    </message>
    <message>
        <source>showed a mine</source>
        <extracomment>In the log, beside a name of any gender.</extracomment>
        <translation>флажок на своей мине</translation>
    </message>
    <message>
        <source>showed a ship</source>
        <extracomment>In the log, beside a name of any gender.</extracomment>
        <translation>флажок на своём корабле</translation>
    </message>
    <message>
        <source>The check found a mistake on the sheet, so %1 wins.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Проверка нашла ошибку на листке. Побеждает %1.</translation>
    </message>
    <message>
        <source>A mine! Show one cell of one of your ships.</source>
        <translation>Мина! Покажите одну клетку своего корабля.</translation>
    </message>
    <message>
        <source>A minesweeper! Show one of your mines.</source>
        <translation>Тральщик! Покажите одну свою мину.</translation>
    </message>
    <message>
        <source>There is a mine under the flag.</source>
        <translation>Под флажком стоит мина.</translation>
    </message>
    <message>
        <source>There is a ship under the flag.</source>
        <translation>Под флажком стоит корабль.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Вы сдались.</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 сдаётся.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>%1 tells what a salvo sank, and %2 its other hits.</extracomment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Both sheets have mistakes, so this game does not count.</source>
        <translation>Ошибки есть на обоих листках, поэтому эта игра не считается.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <extracomment>%1 is a ship that one salvo hit more than once.</extracomment>
        <translation>
            <numerusform>%1 (%n раз)</numerusform>
            <numerusform>%1 (%n раза)</numerusform>
            <numerusform>%1 (%n раз)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) hit</source>
        <translation>
            <numerusform>ранен %n корабль</numerusform>
            <numerusform>ранены %n корабля</numerusform>
            <numerusform>ранено %n кораблей</numerusform>
        </translation>
    </message>
    <message>
        <source>salvo %1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>залп %1</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n cell(s).</source>
        <translation>
            <numerusform>Выберите %n клетку.</numerusform>
            <numerusform>Выберите %n клетки.</numerusform>
            <numerusform>Выберите %n клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, choose %n cell(s).</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>
            <numerusform>%1, выберите %n клетку.</numerusform>
            <numerusform>%1, выберите %n клетки.</numerusform>
            <numerusform>%1, выберите %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire again.</source>
        <translation>Стреляйте ещё.</translation>
    </message>
    <message>
        <source>%1, fire again.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, стреляйте ещё.</translation>
    </message>
    <message>
        <source>%1 that hit nothing</source>
        <extracomment>%1 is &quot;a bomb&quot; or &quot;a torpedo&quot;.</extracomment>
        <translation>%1, всё мимо</translation>
    </message>
    <message>
        <source>a bomb</source>
        <translation>бомба</translation>
    </message>
    <message>
        <source>a torpedo</source>
        <translation>торпеда</translation>
    </message>
    <message>
        <source>A sonar listens at %1. How many steps is it to your nearest ship?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Сонар слушает в клетке %1. Сколько шагов до вашего ближайшего корабля?</translation>
    </message>
    <message>
        <source>A bomb strikes %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Бомба задела клетку %1. Что там?</translation>
    </message>
    <message>
        <source>A torpedo reaches %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Торпеда дошла до клетки %1. Что там?</translation>
    </message>
    <message>
        <source>A ship is right under the sonar!</source>
        <translation>Корабль прямо под сонаром!</translation>
    </message>
    <message>
        <source>A ship is somewhere on the green ring.</source>
        <translation>Корабль где-то на зелёном кольце.</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>A sinking submarine fires back at the same cell: %1 on your board.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Тонущая подлодка стреляет в ответ по той же клетке: %1 на вашем поле.</translation>
    </message>
    <message>
        <source>It struck a ship.</source>
        <translation>Она попала в корабль.</translation>
    </message>
    <message>
        <source>You hit a minesweeper at %1. The turn ends, and you must show one of your mines, if any is still hidden.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Вы попали в тральщик (%1). Ход окончен, и вы показываете одну свою мину, если спрятанные ещё есть.</translation>
    </message>
    <message>
        <source>%1 hit a minesweeper at %2. The turn ends, and they must show one of their mines, if any is still hidden.</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell.</extracomment>
        <translation>%1 попадает в тральщик (%2), заканчивает ход и показывает одну свою мину, если спрятанные ещё есть.</translation>
    </message>
    <message>
        <source>A sinking submarine fires back at the same cell, but %1 was already fired at.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Тонущая подлодка стреляет в ответ по той же клетке, но по %1 уже стреляли.</translation>
    </message>
    <message>
        <source>Your turn was skipped, because of the mine that you hit.</source>
        <translation>Ваш ход пропущен, потому что вы попали на мину.</translation>
    </message>
    <message>
        <source>%1 hit a mine earlier and misses this turn, so the other side fires again.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 пропускает этот ход из-за мины, поэтому другая сторона стреляет снова.</translation>
    </message>
    <message>
        <source>It struck no ship.</source>
        <translation>В корабль она не попала.</translation>
    </message>
    <message>
        <source>A sinking submarine fires back at the same cell, %1, on the other board (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is the name of that board&apos;s owner.</extracomment>
        <translation>Тонущая подлодка стреляет в ответ по той же клетке, %1, на другом поле (%2).</translation>
    </message>
    <message>
        <source>You hit a mine at %1! You miss your next turn.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Вы попали на мину (%1)! Следующий ход вы пропускаете.</translation>
    </message>
    <message>
        <source>%1 hit a mine at %2, and misses the next turn.</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell.</extracomment>
        <translation>%1 попадает на мину (%2) и пропускает следующий ход.</translation>
    </message>
    <message>
        <source>%1 hit a mine at %2, and has to show one cell of a ship. Look for the flag!</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell.</extracomment>
        <translation>%1 попадает на мину (%2) и показывает одну клетку своего корабля. Ищите флажок!</translation>
    </message>
    <message>
        <source>You hit a mine at %1! That costs you a flag on one of your ships.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Вы попали на мину: %1! За это — флажок на одном из ваших кораблей.</translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message>
        <source>That cannot be: it would touch what you have at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Так не бывает: слишком близко к тому, что стоит у вас на %1.</translation>
    </message>
    <message>
        <source>That cannot be: no place would be left for this ship: %1.</source>
        <extracomment>%1 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>Так не бывает: %1 тогда нигде не поместится.</translation>
    </message>
    <message>
        <source>This is not the fleet that the rules ask for.</source>
        <translation>Это не тот флот, которого требуют правила.</translation>
    </message>
    <message>
        <source>answered “%1”, but the sheet says “%2”</source>
        <extracomment>%1 and %2 are results of a shot, such as &quot;miss&quot;.</extracomment>
        <translation>ответ — «%1», а по листку — «%2»</translation>
    </message>
    <message>
        <source>sunk, but on the sheet that ship lies from %1 to %2</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>потоплен, но на листке этот корабль стоит от %1 до %2</translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <extracomment>%1 is the number of a move. %2 is a cell. %3 says what was wrong.</extracomment>
        <translation>Ход %1, %2: %3</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <extracomment>%1 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>Не хватает: %1.</translation>
    </message>
    <message>
        <source>That cannot be: you showed something else at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Так не бывает: на %1 вы показали другое.</translation>
    </message>
    <message>
        <source>That cannot be: %1 would be the last cell of that ship, so it would sink.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Так не бывает: %1 — последняя клетка этого корабля, и он бы утонул.</translation>
    </message>
    <message>
        <source>That cannot be: the ship at %1 still has a cell that is not hit.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Так не бывает: у корабля на %1 ещё есть целая клетка.</translation>
    </message>
    <message>
        <source>That cannot be: no ship of yours would fit at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Так не бывает: на %1 не поместился бы ни один ваш корабль.</translation>
    </message>
    <message>
        <source>That cannot be: this answer does not fit with your earlier ones.</source>
        <translation>Так не бывает: этот ответ не сходится с вашими прежними.</translation>
    </message>
    <message>
        <source>The ships or mines in red frames touch. That is against the rules.</source>
        <translation>Корабли или мины в красных рамках касаются. Это против правил.</translation>
    </message>
    <message>
        <source>shown with a flag, but the sheet has no such thing there</source>
        <translation>здесь поставлен флажок, но на листке такого нет</translation>
    </message>
    <message>
        <source>The sheet follows the rules, and every answer was true.</source>
        <translation>Расстановка правильная, и все ответы верны.</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) did not match the sheet.</source>
        <translation>
            <numerusform>%n ответ не сходится с листком.</numerusform>
            <numerusform>%n ответа не сходятся с листком.</numerusform>
            <numerusform>%n ответов не сходятся с листком.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 loses for looking at the other sheet.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 подглядывает в чужой листок и проигрывает.</translation>
    </message>
    <message>
        <source>%1 demanded a check, and loses if the fleet is in order.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 требует проверки и проигрывает, если с флотом всё в порядке.</translation>
    </message>
    <message>
        <source>The mistake is forgiven.</source>
        <translation>Ошибка прощена.</translation>
    </message>
    <message>
        <source>What is drawn at %1 is one too many.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>То, что нарисовано на %1, — лишнее.</translation>
    </message>
    <message>
        <source>The ship at %1 is too long (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>Корабль на %1 слишком длинный (%2).</translation>
    </message>
    <message>
        <source>The ship at %1 is too short (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>Корабль на %1 слишком короткий (%2).</translation>
    </message>
    <message>
        <source>The ship at %1 has a shape that the rules forbid.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>У корабля на %1 форма, запрещённая правилами.</translation>
    </message>
    <message>
        <source>%1 loses for skipping a move.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 проигрывает из-за пропущенного хода.</translation>
    </message>
    <message>
        <source>%1 loses for drawing a wrong grid.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 проигрывает из-за неправильно начерченного поля.</translation>
    </message>
    <message>
        <source>That cannot be: it does not fit with your answer to the sonar at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Так не бывает: это не сходится с вашим ответом сонару из клетки %1.</translation>
    </message>
    <message>
        <source>That cannot be: count the steps from %1 again.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Так не бывает: посчитайте шаги от клетки %1 ещё раз.</translation>
    </message>
</context>
<context>
    <name>PlacingAdvice</name>
    <message>
        <source>It fits here.</source>
        <translation>Здесь можно.</translation>
    </message>
    <message>
        <source>All placed. You can still move and turn them.</source>
        <translation>Всё расставлено. Корабли ещё можно двигать и поворачивать.</translation>
    </message>
    <message>
        <source>Looking for room for all the ships… Esc stops this.</source>
        <translation>Ищем место для всех кораблей… Esc — остановить.</translation>
    </message>
    <message>
        <source>Take it to the board, or let go to put it back.</source>
        <translation>Перенесите на поле или отпустите, чтобы вернуть на место.</translation>
    </message>
    <message numerus="yes">
        <source>Take a shape, or click cells to draw the ship: %n cell(s) to go.</source>
        <translation>
            <numerusform>Возьмите готовую форму или рисуйте корабль сами: осталась %n клетка.</numerusform>
            <numerusform>Возьмите готовую форму или рисуйте корабль сами: осталось %n клетки.</numerusform>
            <numerusform>Возьмите готовую форму или рисуйте корабль сами: осталось %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not there: something is in the way.</source>
        <translation>Сюда нельзя: место занято.</translation>
    </message>
    <message>
        <source>Not there: ships may not touch, even at a corner.</source>
        <translation>Сюда нельзя: корабли не должны касаться даже углами.</translation>
    </message>
    <message>
        <source>Not there: ships may not touch along a side.</source>
        <translation>Сюда нельзя: корабли не должны касаться сторонами.</translation>
    </message>
    <message>
        <source>Not there: mines and minesweepers may touch nothing.</source>
        <translation>Сюда нельзя: мины и тральщики не должны ничего касаться.</translation>
    </message>
    <message>
        <source>Not there: that cell was already fired at.</source>
        <translation>Сюда нельзя: по этой клетке уже стреляли.</translation>
    </message>
    <message>
        <source>Not that way: it would stick out of the board.</source>
        <translation>Так нельзя: корабль выйдет за край поля.</translation>
    </message>
    <message>
        <source>The ship’s cells must join at their sides or corners.</source>
        <translation>Клетки корабля должны соединяться сторонами или углами.</translation>
    </message>
    <message>
        <source>The ship’s cells must join at their sides.</source>
        <translation>Клетки корабля должны соединяться сторонами.</translation>
    </message>
    <message>
        <source>There is no room for the rest. Move something, or shuffle.</source>
        <translation>Для остальных не нашлось места. Передвиньте что-нибудь или перемешайте.</translation>
    </message>
    <message>
        <source>Drag a ship onto the board. Click it to turn it.</source>
        <translation>Перетащите корабль на поле. Щёлкните по нему, чтобы повернуть.</translation>
    </message>
    <message>
        <source>Drag the rest onto the board.</source>
        <translation>Перетащите остальное на поле.</translation>
    </message>
</context>
<context>
    <name>PlacingTasks</name>
    <message>
        <source>%1, place your fleet.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, расставьте свой флот.</translation>
    </message>
    <message>
        <source>Place your fleet.</source>
        <translation>Расставьте свой флот.</translation>
    </message>
    <message>
        <source>Where will your ship flee to?</source>
        <translation>Куда уплывёт ваш корабль?</translation>
    </message>
    <message>
        <source>This is practice: you have seen the enemy’s fleet before. Place yours.</source>
        <translation>Это тренировка: флот противника вы уже видели. Расставьте свой.</translation>
    </message>
</context>
<context>
    <name>PlacingWords</name>
    <message>
        <source>from %1 to %2</source>
        <extracomment>%1 and %2 are the cells at the two ends of a ship.</extracomment>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>In your hand: %1, %2.</source>
        <extracomment>%1 is a ship&apos;s name. %2 is its place, such as &quot;from B2 to B5&quot;.</extracomment>
        <translation>В руке: %1, %2.</translation>
    </message>
    <message>
        <source>Off the board: %1.</source>
        <extracomment>%1 is a ship&apos;s name.</extracomment>
        <translation>Вне поля: %1.</translation>
    </message>
    <message>
        <source>On the board: %1, %2.</source>
        <extracomment>%1 is a ship&apos;s name. %2 is its place, such as &quot;from B2 to B5&quot;.</extracomment>
        <translation>На поле: %1, %2.</translation>
    </message>
</context>
<context>
    <name>PrintJob</name>
    <message>
        <source>The printer did not take them. Check it, or save a PDF.</source>
        <translation>Принтер их не принял. Проверьте его или сохраните PDF.</translation>
    </message>
</context>
<context>
    <name>PuzzleSheets</name>
    <message>
        <source>The answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>The numbers count the ship cells in each row and column. Ships are straight, and never touch, not even at a corner. Each puzzle hides these ships:</source>
        <translation>Числа показывают, сколько клеток в строке или столбце занято кораблями. Корабли прямые и не касаются друг друга даже углами. В каждой головоломке спрятаны такие корабли:</translation>
    </message>
    <message>
        <source>Find the whole fleet</source>
        <translation>Найдите весь флот</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>A puzzle must have from 1 to 26 rows, and from 1 to 26 columns.</source>
        <translation>В головоломке должно быть от 1 до 26 строк и от 1 до 26 столбцов.</translation>
    </message>
    <message>
        <source>A puzzle must have from 1 to 60 ships.</source>
        <translation>В головоломке должно быть от 1 до 60 кораблей.</translation>
    </message>
    <message>
        <source>A ship must have from 1 to 8 cells.</source>
        <translation>У корабля должно быть от 1 до 8 палуб.</translation>
    </message>
    <message>
        <source>A number must be from 0 to the number of cells in its row or column.</source>
        <translation>Число не может быть меньше нуля или больше, чем клеток в его строке или столбце.</translation>
    </message>
    <message>
        <source>A cell that is shown lies off the board.</source>
        <translation>Одна из открытых клеток лежит за краем поля.</translation>
    </message>
    <message>
        <source>That is the code of a challenge. Type it in under Friends.</source>
        <translation>Это код вызова. Введите его на странице «Друзья».</translation>
    </message>
    <message>
        <source>This version of Sea Battle cannot read that code.</source>
        <translation>Эта версия «Морского боя» не может прочитать такой код.</translation>
    </message>
    <message>
        <source>Type only numbers here, and not “%1”.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>Здесь нужны только числа, а «%1» — не число.</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>Today’s puzzle</source>
        <translation>Головоломка дня</translation>
    </message>
    <message>
        <source>The puzzle of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Головоломка за %1</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Своя головоломка</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Головоломка</translation>
    </message>
    <message>
        <source>Look at row %1.</source>
        <extracomment>%1 is the number of a row.</extracomment>
        <translation>Посмотрите на строку %1.</translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <extracomment>%1 is the letter of a column.</extracomment>
        <translation>Посмотрите на столбец %1.</translation>
    </message>
    <message>
        <source>Look at the bright rows together.</source>
        <translation>Посмотрите на все выделенные строки сразу.</translation>
    </message>
    <message>
        <source>Look at the bright columns together.</source>
        <translation>Посмотрите на все выделенные столбцы сразу.</translation>
    </message>
    <message numerus="yes">
        <source>Where can a ship of %n cell(s) go?</source>
        <translation>
            <numerusform>Где поместится %n-палубный корабль?</numerusform>
            <numerusform>Где поместится %n-палубный корабль?</numerusform>
            <numerusform>Где поместится %n-палубный корабль?</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Посмотрите на %1.</translation>
    </message>
    <message>
        <source>Its number is 0, so it has no ship at all.</source>
        <translation>Рядом стоит 0, значит, кораблей здесь нет.</translation>
    </message>
    <message>
        <source>It has all the ship cells that its number asks for.</source>
        <translation>Здесь уже столько клеток с кораблями, сколько велит число.</translation>
    </message>
    <message>
        <source>Ships are straight and never touch. So there is water at the corners of every ship cell.</source>
        <translation>Корабли прямые и не касаются друг друга. Значит, по углам от каждой клетки корабля — вода.</translation>
    </message>
    <message>
        <source>This is the end of a ship. The ship goes on from its flat side, and the other sides are water.</source>
        <translation>Это конец корабля. С плоской стороны корабль продолжается, а с остальных — вода.</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more ship cell(s), and has just that many blank cells.</source>
        <translation>
            <numerusform>Здесь нужна ещё %n клетка с кораблём, и неотмеченных осталось ровно столько же.</numerusform>
            <numerusform>Здесь нужны ещё %n клетки с кораблями, и неотмеченных осталось ровно столько же.</numerusform>
            <numerusform>Здесь нужно ещё %n клеток с кораблями, и неотмеченных осталось ровно столько же.</numerusform>
        </translation>
    </message>
    <message>
        <source>A square piece is the middle of a ship. This one has no room to lie across, so it lies up and down.</source>
        <translation>Квадрат — это середина корабля. Слева направо он не помещается, значит, стоит сверху вниз.</translation>
    </message>
    <message>
        <source>A square piece is the middle of a ship. This one has no room to lie up and down, so it lies across.</source>
        <translation>Квадрат — это середина корабля. Сверху вниз он не помещается, значит, стоит слева направо.</translation>
    </message>
    <message>
        <source>No bigger ship is left to find, so this one is whole.</source>
        <translation>Кораблей длиннее не осталось, значит, этот уже целый.</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more ship cell(s). A ship at %1 would turn too many of its blank cells into water.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>Здесь нужна ещё %n клетка с кораблём. Корабль на %1 превратил бы в воду слишком много неотмеченных клеток.</numerusform>
            <numerusform>Здесь нужны ещё %n клетки с кораблями. Корабль на %1 превратил бы в воду слишком много неотмеченных клеток.</numerusform>
            <numerusform>Здесь нужно ещё %n клеток с кораблями. Корабль на %1 превратил бы в воду слишком много неотмеченных клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The columns can give them just that many, so each must give all that it can.</source>
        <translation>
            <numerusform>Им нужна ещё %n клетка с кораблём. Столбцы могут дать ровно столько, значит, каждый даст всё, что может.</numerusform>
            <numerusform>Им нужны ещё %n клетки с кораблями. Столбцы могут дать ровно столько, значит, каждый даст всё, что может.</numerusform>
            <numerusform>Им нужно ещё %n клеток с кораблями. Столбцы могут дать ровно столько, значит, каждый даст всё, что может.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The rows can give them just that many, so each must give all that it can.</source>
        <translation>
            <numerusform>Им нужна ещё %n клетка с кораблём. Строки могут дать ровно столько, значит, каждая даст всё, что может.</numerusform>
            <numerusform>Им нужны ещё %n клетки с кораблями. Строки могут дать ровно столько, значит, каждая даст всё, что может.</numerusform>
            <numerusform>Им нужно ещё %n клеток с кораблями. Строки могут дать ровно столько, значит, каждая даст всё, что может.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The columns have just that many that fit nowhere else, so there is room for no others.</source>
        <translation>
            <numerusform>Им нужна ещё %n клетка с кораблём. У столбцов ровно столько клеток помещается только здесь, так что другим места нет.</numerusform>
            <numerusform>Им нужны ещё %n клетки с кораблями. У столбцов ровно столько клеток помещается только здесь, так что другим места нет.</numerusform>
            <numerusform>Им нужно ещё %n клеток с кораблями. У столбцов ровно столько клеток помещается только здесь, так что другим места нет.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The rows have just that many that fit nowhere else, so there is room for no others.</source>
        <translation>
            <numerusform>Им нужна ещё %n клетка с кораблём. У строк ровно столько клеток помещается только здесь, так что другим места нет.</numerusform>
            <numerusform>Им нужны ещё %n клетки с кораблями. У строк ровно столько клеток помещается только здесь, так что другим места нет.</numerusform>
            <numerusform>Им нужно ещё %n клеток с кораблями. У строк ровно столько клеток помещается только здесь, так что другим места нет.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be filled in only %n way(s) with room left for the rest. See what is always the same.</source>
        <translation>
            <numerusform>Есть только %n способ расставить здесь корабли, чтобы хватило места остальным. Посмотрите, что не меняется.</numerusform>
            <numerusform>Есть только %n способа расставить здесь корабли, чтобы хватило места остальным. Посмотрите, что не меняется.</numerusform>
            <numerusform>Есть только %n способов расставить здесь корабли, чтобы хватило места остальным. Посмотрите, что не меняется.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ships of this length and longer can lie in only %n way(s) with room left for the rest. See what is always the same.</source>
        <translation>
            <numerusform>Есть только %n способ поставить такие и более длинные корабли, чтобы хватило места остальным. Посмотрите, что не меняется.</numerusform>
            <numerusform>Есть только %n способа поставить такие и более длинные корабли, чтобы хватило места остальным. Посмотрите, что не меняется.</numerusform>
            <numerusform>Есть только %n способов поставить такие и более длинные корабли, чтобы хватило места остальным. Посмотрите, что не меняется.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has only one place left.</source>
        <translation>Для него осталось только одно место.</translation>
    </message>
    <message>
        <source>There are only as many places as there are such ships to find.</source>
        <translation>Мест осталось ровно столько, сколько таких кораблей.</translation>
    </message>
    <message>
        <source>Only one of the ships that are left fits through here, and in only one way.</source>
        <translation>Здесь помещается только один из оставшихся кораблей, и только одним способом.</translation>
    </message>
    <message>
        <source>Try each ship that fits through here. See what is always the same.</source>
        <translation>Примерьте каждый корабль, который здесь помещается. Посмотрите, что не меняется.</translation>
    </message>
    <message numerus="yes">
        <source>It has only %n place(s) left. See what is always the same.</source>
        <translation>
            <numerusform>Для него осталось только %n место. Посмотрите, что не меняется.</numerusform>
            <numerusform>Для него осталось только %n места. Посмотрите, что у них общего.</numerusform>
            <numerusform>Для него осталось только %n мест. Посмотрите, что у них общего.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the ships that are left fits through the bright cells.</source>
        <translation>В выделенные клетки не помещается ни один из оставшихся кораблей.</translation>
    </message>
    <message>
        <source>Suppose that there is a ship at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Допустим, на %1 стоит корабль.</translation>
    </message>
    <message>
        <source>Suppose that there is water at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Допустим, на %1 вода.</translation>
    </message>
    <message>
        <source>A ship must be here: %1.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Здесь точно корабль: %1.</translation>
    </message>
    <message>
        <source>Water must be here: %1.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Здесь точно вода: %1.</translation>
    </message>
    <message>
        <source>Row %1 gets too many ship cells.</source>
        <extracomment>%1 is the number of a row.</extracomment>
        <translation>В строке %1 получается слишком много клеток с кораблями.</translation>
    </message>
    <message>
        <source>Column %1 gets too many ship cells.</source>
        <extracomment>%1 is the letter of a column.</extracomment>
        <translation>В столбце %1 получается слишком много клеток с кораблями.</translation>
    </message>
    <message>
        <source>Row %1 cannot get all its ship cells.</source>
        <extracomment>%1 is the number of a row.</extracomment>
        <translation>В строке %1 не набирается нужное число клеток с кораблями.</translation>
    </message>
    <message>
        <source>Column %1 cannot get all its ship cells.</source>
        <extracomment>%1 is the letter of a column.</extracomment>
        <translation>В столбце %1 не набирается нужное число клеток с кораблями.</translation>
    </message>
    <message>
        <source>Two ships touch at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>На %1 два корабля касаются друг друга.</translation>
    </message>
    <message>
        <source>The ship at %1 is one too many for the fleet.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Корабль на %1 во флоте лишний.</translation>
    </message>
    <message>
        <source>No ship of the fleet fits at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>На %1 не помещается ни один корабль флота.</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for the ships of %n cell(s).</source>
        <translation>
            <numerusform>Для %n-палубных кораблей не хватает места.</numerusform>
            <numerusform>Для %n-палубных кораблей не хватает места.</numerusform>
            <numerusform>Для %n-палубных кораблей не хватает места.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers of the rows add up to %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Числа у строк дают в сумме %1.</translation>
    </message>
    <message>
        <source>The numbers of the columns add up to %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Числа у столбцов дают в сумме %1.</translation>
    </message>
    <message>
        <source>The numbers of the rows and the columns cannot all be met.</source>
        <translation>Числа у строк и у столбцов не сходятся.</translation>
    </message>
    <message>
        <source>I cannot tell whether this puzzle has an answer. It is too hard for me.</source>
        <translation>Не могу сказать, есть ли у этой головоломки решение. Для меня она слишком трудна.</translation>
    </message>
    <message>
        <source>This puzzle has more than one answer: %1 can be a ship or water. Is a piece missing?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>У этой головоломки несколько решений: на %1 может быть и корабль, и вода. Может, пропущена открытая клетка?</translation>
    </message>
    <message>
        <source>This puzzle has no answer.</source>
        <translation>У этой головоломки нет решения.</translation>
    </message>
    <message numerus="yes">
        <source>The fleet has %n cell(s).</source>
        <translation>
            <numerusform>А флот занимает %n клетку.</numerusform>
            <numerusform>А флот занимает %n клетки.</numerusform>
            <numerusform>А флот занимает %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a whole boat, with water on every side.</source>
        <translation>Это целый катер, и со всех сторон от него вода.</translation>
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
        <source>A turn must have from 1 to 30 shots.</source>
        <translation>За ход должно быть от 1 до 30 выстрелов.</translation>
    </message>
    <message>
        <source>There may be from 0 to 10 each of mines, minesweepers and submarines.</source>
        <translation>Мин, тральщиков и подводных лодок может быть от 0 до 10 каждого вида.</translation>
    </message>
    <message>
        <source>Minesweepers need mines.</source>
        <translation>Тральщикам нужны мины.</translation>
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
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>Состав флота %1 не соответствует правилам.</translation>
    </message>
    <message>
        <source>Fleet %1 has a cell off the board.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>У флота %1 есть клетка за пределами поля.</translation>
    </message>
    <message>
        <source>Fleet %1 uses a cell twice.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>Флот %1 занимает одну клетку дважды.</translation>
    </message>
    <message>
        <source>Fleet %1 has a ship of a shape that the rules forbid.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>Во флоте %1 есть корабль запрещённой формы.</translation>
    </message>
    <message>
        <source>Fleet %1 has pieces that touch where the rules forbid it.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>Во флоте %1 корабли или мины касаются там, где это запрещено.</translation>
    </message>
    <message>
        <source>Move %1 comes after the game is over.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Ход %1 сделан после окончания игры.</translation>
    </message>
    <message>
        <source>Move %1 is out of turn.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Ход %1 сделан вне очереди.</translation>
    </message>
    <message>
        <source>Move %1 names a cell off the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>В ходе %1 названа клетка за пределами поля.</translation>
    </message>
    <message>
        <source>Move %1 has the wrong number of cells.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>В ходе %1 неверное число клеток.</translation>
    </message>
    <message>
        <source>Move %1 names a cell that was already fired at.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>В ходе %1 названа клетка, по которой уже стреляли.</translation>
    </message>
    <message>
        <source>Move %1 gives the ship a shape that the rules forbid.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Ход %1 придаёт кораблю запрещённую форму.</translation>
    </message>
    <message>
        <source>The size of a preset must be 10, 15 or 20.</source>
        <translation>Размер готового варианта должен быть 10, 15 или 20.</translation>
    </message>
    <message>
        <source>The rules have no option called “%1”.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>В правилах нет параметра «%1».</translation>
    </message>
    <message>
        <source>Move %1 is not a possible answer to the shots that were called.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Ход %1 не может быть ответом на названные выстрелы.</translation>
    </message>
    <message>
        <source>A last turn cannot be used with mines, submarines or a ship that flees.</source>
        <translation>Последний ход нельзя сочетать с минами, подлодками или кораблём, который уплывает.</translation>
    </message>
    <message>
        <source>A ship must have from 1 to 8 cells.</source>
        <translation>У корабля должно быть от 1 до 8 палуб.</translation>
    </message>
    <message>
        <source>With salvos, a hit cannot earn another shot.</source>
        <translation>В игре с залпами за попадание не дают ещё один выстрел.</translation>
    </message>
    <message>
        <source>Salvos cannot be used with mines, minesweepers or submarines.</source>
        <translation>Залпы нельзя сочетать с минами, тральщиками и подводными лодками.</translation>
    </message>
    <message>
        <source>Salvos cannot be used with a ship that flees.</source>
        <translation>Залпы нельзя сочетать с кораблём, который уплывает.</translation>
    </message>
    <message>
        <source>To play with submarines, choose “A sunk ship’s cells”.</source>
        <translation>Чтобы играть с подлодками, выберите «Где стоял потопленный корабль».</translation>
    </message>
    <message>
        <source>A ship can flee only if it is alone on the board, and “A sunk ship’s cells” is chosen.</source>
        <translation>Корабль может уплывать, только если он на поле один и выбрано «Где стоял потопленный корабль».</translation>
    </message>
    <message>
        <source>Move %1 shows a cell that may not be shown.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>В ходе %1 показана клетка, которую показывать нельзя.</translation>
    </message>
    <message>
        <source>There can be up to 30 each of sonars, bombs and torpedoes.</source>
        <translation>Сонаров, бомб и торпед может быть не больше чем по 30.</translation>
    </message>
    <message>
        <source>Salvos cannot be used with weapons.</source>
        <translation>Залпы нельзя сочетать с оружием.</translation>
    </message>
    <message>
        <source>Bombs and torpedoes cannot be used against a ship that flees.</source>
        <translation>Бомбы и торпеды нельзя применять против корабля, который может уплыть.</translation>
    </message>
    <message>
        <source>Move %1 does not send the torpedo from one end of a row or column to the other.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>В ходе %1 торпеда идёт не от одного конца строки или столбца до другого.</translation>
    </message>
    <message>
        <source>Move %1 uses a weapon that the player does not have.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>В ходе %1 применено оружие, которого у игрока нет.</translation>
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
        <extracomment>%1 and %2 are version numbers.</extracomment>
        <translation>Правила сохранены в более новой версии «Морского боя» (формат %1). Эта версия читает форматы до %2 включительно.</translation>
    </message>
    <message>
        <source>The option “%1” must be inside “rules”, not beside it.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Параметр «%1» должен стоять внутри «rules», а не рядом.</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Each player hides these on a %1 board:</source>
        <extracomment>%1 is the size of a board, such as 10×10.</extracomment>
        <translation>Каждый игрок прячет на поле %1:</translation>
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
        <translation>Вам отвечают «мимо», «ранил» или «убил», а потопленный корабль показывают.</translation>
    </message>
    <message>
        <source>You are told which ship each hit struck, and when it sinks.</source>
        <translation>Вам говорят, в какой корабль вы попали и когда он потоплен.</translation>
    </message>
    <message>
        <source>You are told “miss” or “hit”, and a ship’s name only when it sinks.</source>
        <translation>Вам отвечают «мимо» или «ранил», а корабль называют, только когда он потоплен.</translation>
    </message>
    <message>
        <source>You are told which ships a salvo hit and how often, but not by which shots.</source>
        <translation>Вам говорят, в какие корабли и сколько раз попал залп, но не говорят, какими выстрелами.</translation>
    </message>
    <message>
        <source>A submarine (a diamond) sinks at one hit, and fires back at the same cell of your board.</source>
        <translation>Подводная лодка (ромб) тонет от одного попадания и стреляет в ответ по той же клетке вашего поля.</translation>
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
        <extracomment>%1 is &quot;Each player hides these…&quot;. %2 is the list of ships and mines.</extracomment>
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
    <message>
        <source>But if that player fired first, the other gets one last turn. If both fleets sink, it is a draw.</source>
        <translation>Но если этот игрок ходил первым, другой получает последний ход. Если потоплены оба флота — ничья.</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) of length %1</source>
        <extracomment>%1 is a number of cells. In a list of what each player hides.</extracomment>
        <translation>
            <numerusform>%n корабль длиной %1</numerusform>
            <numerusform>%n корабля длиной %1</numerusform>
            <numerusform>%n кораблей длиной %1</numerusform>
        </translation>
    </message>
    <message>
        <source>In a turn, you fire one shot for each ship that you have left.</source>
        <translation>За ход вы делаете по выстрелу за каждый свой корабль на плаву.</translation>
    </message>
    <message>
        <source>If you hit, you fire again. If you miss, it is the other player’s turn.</source>
        <translation>Попали — стреляете ещё раз. Промахнулись — ходит противник.</translation>
    </message>
    <message>
        <source>When it is clear where a ship sank, the cells around it that must be empty are shaded.</source>
        <translation>Когда ясно, где утонул корабль, вокруг него заштриховываются клетки, где точно пусто.</translation>
    </message>
    <message>
        <source>If you hit a mine (a circle), your turn ends. You must show one cell of your own ships that is not hit yet.</source>
        <translation>Если вы попали на мину (круг), ход кончается. Вы должны показать одну ещё не подбитую клетку своего корабля.</translation>
    </message>
    <message>
        <source>If you hit a mine (a circle), your turn ends, and you miss the next one too.</source>
        <translation>Если вы попали на мину (круг), ход кончается, а следующий вы пропускаете.</translation>
    </message>
    <message>
        <source>If you hit a minesweeper (a triangle), your turn ends. You must show one of your own mines.</source>
        <translation>Если вы попали в тральщик (треугольник), ход кончается. Вы должны показать одну свою мину.</translation>
    </message>
    <message>
        <source>Each hit takes one cell off the ship. What is left may then secretly flee, in a new shape, to cells that nobody has fired at.</source>
        <translation>После каждого попадания корабль теряет одну клетку. Потом он может тайком уплыть туда, куда ещё не стреляли, и сменить форму.</translation>
    </message>
    <message>
        <source>Draw the ships in one colour and the shots in another, so that no ship can be added later.</source>
        <translation>Рисуйте корабли одним цветом, а выстрелы — другим, чтобы потом нельзя было дорисовать корабль.</translation>
    </message>
    <message>
        <source>Longer ships fire more: 1 shot for 1 or 2 cells, 2 for 3 or 4, 3 for 5 or 6, and 4 for more. A sunk ship stops firing.</source>
        <translation>Длинные корабли стреляют больше: один выстрел за 1–2 клетки, два за 3–4, три за 5–6 и четыре, если клеток больше. Потопленный корабль не стреляет.</translation>
    </message>
    <message>
        <source>A sonar tells how many steps it is to the nearest ship cell that is not hit yet. Diagonal steps count too.</source>
        <translation>Сонар говорит, сколько шагов до ближайшей клетки корабля, в которую ещё не попали. Шагать можно и по диагонали.</translation>
    </message>
    <message>
        <source>A bomb fires at a square of nine cells.</source>
        <translation>Бомба бьёт по квадрату из девяти клеток.</translation>
    </message>
    <message>
        <source>A torpedo runs along a row or a column, from the edge, until it hits something.</source>
        <translation>Торпеда идёт от края по строке или столбцу, пока во что-нибудь не попадёт.</translation>
    </message>
    <message>
        <source>A sonar does not hear mines.</source>
        <translation>Мин сонар не слышит.</translation>
    </message>
    <message>
        <source>A bomb fires row by row, and stops at a mine, a minesweeper or a submarine.</source>
        <translation>Бомба бьёт строка за строкой и останавливается на мине, тральщике или подводной лодке.</translation>
    </message>
    <message>
        <source>What a sonar has heard holds only until the next hit.</source>
        <translation>То, что услышал сонар, верно только до следующего попадания.</translation>
    </message>
    <message>
        <source>Each player has these weapons: %1. A weapon takes the place of a shot, and always ends your turn.</source>
        <extracomment>%1 is a list, such as &quot;5 sonars, 1 bomb&quot;.</extracomment>
        <translation>У каждого игрока есть оружие: %1. Оружие применяют вместо выстрела, и ход после него всегда переходит.</translation>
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
        <extracomment>%1 and %2 are version numbers.</extracomment>
        <translation>Игра сохранена в более новой версии «Морского боя» (формат %1). Эта версия читает форматы до %2 включительно.</translation>
    </message>
</context>
<context>
    <name>SettingsMenus</name>
    <message>
        <source>Letters</source>
        <extracomment>The letters along a board.</extracomment>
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
        <extracomment>The computer&apos;s pace.</extracomment>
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
        <source>Reduce motion</source>
        <translation>Меньше анимации</translation>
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
    <message>
        <source>Confirm each shot</source>
        <translation>Подтверждать каждый выстрел</translation>
    </message>
    <message>
        <source>Shade the cells around sunk ships</source>
        <translation>Штриховать клетки вокруг потопленных кораблей</translation>
    </message>
    <message>
        <source>Name the ships…</source>
        <translation>Названия кораблей…</translation>
    </message>
    <message>
        <source>Call shots aloud</source>
        <translation>Называть выстрелы вслух</translation>
    </message>
    <message>
        <source>Work out the hits of salvos for me</source>
        <translation>Вычислять за меня попадания залпов</translation>
    </message>
    <message>
        <source>Theme…</source>
        <translation>Оформление…</translation>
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
        <translation>Промах отмечайте точкой, попадание — крестиком, а потопленные корабли вычёркивайте.</translation>
    </message>
    <message>
        <source>My salvos: write the salvo’s number in its cells, and here how often it hit each ship.</source>
        <translation>Мои залпы: в клетках пишите номер залпа, а здесь — сколько раз он попал в каждый корабль.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Противник</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>Who won.</extracomment>
        <translation>Итог</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>I show a mine: %1</source>
        <extracomment>Said aloud. %1 is a cell.</extracomment>
        <translation>Показываю мину: %1</translation>
    </message>
    <message>
        <source>I show a ship: %1</source>
        <extracomment>Said aloud. %1 is a cell.</extracomment>
        <translation>Показываю корабль: %1</translation>
    </message>
</context>
<context>
    <name>Tactics</name>
    <message>
        <source>After a hit, fire right beside it until the ship sinks.</source>
        <translation>Попали — стреляйте в соседние клетки, пока корабль не утонет.</translation>
    </message>
    <message>
        <source>Ships never touch, so the cells around a sunk ship are empty. The game shades them, and you can skip them.</source>
        <translation>Корабли не касаются, поэтому клетки вокруг потопленного корабля пусты. Игра их заштрихует, стрелять туда не нужно.</translation>
    </message>
    <message>
        <source>Empty cells around a battleship: %1 in the open sea, %2 by an edge, %3 in a corner.</source>
        <extracomment>%1, %2 and %3 are numbers of cells.</extracomment>
        <translation>Пустых клеток вокруг линкора: в открытом море — %1, у края — %2, в углу — %3.</translation>
    </message>
    <message>
        <source>The battleship is four cells long. Fire at every fourth cell, along slanting lines, and it cannot hide.</source>
        <translation>Длина линкора — четыре клетки. Стреляйте по диагоналям в каждую четвёртую клетку, и ему не спрятаться.</translation>
    </message>
    <message numerus="yes">
        <source>This takes %n shot(s) at most.</source>
        <translation>
            <numerusform>На это уйдёт не больше %n выстрела.</numerusform>
            <numerusform>На это уйдёт не больше %n выстрелов.</numerusform>
            <numerusform>На это уйдёт не больше %n выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then fire halfway between the lines, to find the ships of two and three cells.</source>
        <translation>Потом стреляйте посередине между диагоналями — так найдутся корабли в две и три клетки.</translation>
    </message>
    <message>
        <source>Here is another way to hunt the battleship: draw a big diamond with your shots.</source>
        <translation>Вот ещё способ искать линкор: нарисуйте выстрелами большой ромб.</translation>
    </message>
    <message>
        <source>If you do not find it, look in the middle and along the edges.</source>
        <translation>Не нашли — ищите в середине и вдоль краёв.</translation>
    </message>
    <message>
        <source>The diamond crosses %1 of the %2 places where a battleship can be.</source>
        <extracomment>%1 and %2 are numbers of ways in which a ship can lie, such as 88 and 140.</extracomment>
        <translation>Всего мест, где может стоять линкор: %2. Ромб задевает %1 из них.</translation>
    </message>
    <message>
        <source>Beginners like to fire at the corners first. Against a beginner, keep your ships out of them.</source>
        <translation>Новички любят сначала стрелять по углам. Играя с новичком, не ставьте туда корабли.</translation>
    </message>
    <message>
        <source>Good players search the middle first. Against them, a corner is a good place to hide.</source>
        <translation>Опытные игроки сначала ищут в середине. От них хорошо прятаться в углах.</translation>
    </message>
    <message>
        <source>A ship that sinks in a corner also shows the fewest empty cells.</source>
        <translation>К тому же вокруг корабля, потопленного в углу, меньше всего пустых клеток.</translation>
    </message>
    <message>
        <source>Two kinds of ship are in the most danger. The battleship is so big that it is soon found. A boat of one cell sinks at the very first hit.</source>
        <translation>Больше всего рискуют линкор и катера. Линкор такой большой, что его быстро находят. А однопалубный катер тонет от первого же попадания.</translation>
    </message>
    <message>
        <source>This trick is named after the science writer Yakov Perelman. Do not use it every time: Admiral remembers!</source>
        <translation>Эта хитрость названа в честь Якова Перельмана, автора книг о науке. Не повторяйте её каждый раз: Адмирал запомнит!</translation>
    </message>
    <message>
        <source>Average shots to sink a whole fleet: %1 if you fire anywhere, and %2 along the lines.</source>
        <extracomment>%1 and %2 are average numbers of shots.</extracomment>
        <translation>Сколько в среднем нужно выстрелов на весь флот: наугад — %1, по диагоналям — %2.</translation>
    </message>
    <message>
        <source>Average shots that Captain needs: %1 for a random fleet, and %2 for one hidden like this.</source>
        <extracomment>%1 and %2 are average numbers of shots.</extracomment>
        <translation>Сколько в среднем нужно выстрелов Капитану: на случайный флот — %1, на спрятанный так — %2.</translation>
    </message>
    <message>
        <source>So put the long ships close together, in one corner. Hide the boats far apart in the rest of the sea.</source>
        <translation>Поэтому ставьте длинные корабли рядом, в одном углу. А катера прячьте в свободной части моря, подальше друг от друга.</translation>
    </message>
</context>
<context>
    <name>Trouble</name>
    <message>
        <source>This computer cannot wait for a friend at that address. Close any other Sea Battle, and check the network.</source>
        <translation>Этот компьютер не может ждать друга по такому адресу. Закройте другие окна «Морского боя» и проверьте сеть.</translation>
    </message>
    <message>
        <source>No computer has that name. Check the spelling, and that the internet works.</source>
        <translation>Компьютера с таким именем нет. Проверьте, нет ли опечатки и работает ли интернет.</translation>
    </message>
    <message>
        <source>No game is open at that address. Ask your friend to open the game.</source>
        <translation>По этому адресу игра не открыта. Попросите друга открыть её.</translation>
    </message>
    <message>
        <source>The other computer does not answer. Both must be in the same network. A firewall may be in the way: let Sea Battle through it, or try another network.</source>
        <translation>Другой компьютер не отвечает. Оба должны быть в одной сети. Может мешать защитная программа: разрешите в ней «Морской бой» или попробуйте другую сеть.</translation>
    </message>
    <message>
        <source>This game is not there now. Ask your friend to open it, or to send the invitation again.</source>
        <translation>Этой игры там сейчас нет. Попросите друга открыть её или прислать приглашение ещё раз.</translation>
    </message>
    <message>
        <source>The other Sea Battle talks in version %1, and this one in version %2. Update the older one.</source>
        <extracomment>%1 and %2 are version numbers.</extracomment>
        <translation>У другого «Морского боя» версия связи %1, а у этого — %2. Обновите тот, что старее.</translation>
    </message>
    <message>
        <source>You were not let in this time.</source>
        <translation>На этот раз вас не впустили.</translation>
    </message>
    <message>
        <source>Messages came that were broken, too big or too many. They were thrown away, and your game is safe.</source>
        <translation>Сообщения были испорченные, слишком большие или слишком частые. Они удалены, а ваша игра не пострадала.</translation>
    </message>
    <message>
        <source>Someone has already joined this game.</source>
        <translation>В эту игру уже кто-то вошёл.</translation>
    </message>
    <message>
        <source>No relay answers. Check that the internet works. A firewall may be in the way: try another network.</source>
        <extracomment>A relay is a computer on the internet that passes the moves on.</extracomment>
        <translation>Ни один посредник не отвечает. Проверьте, работает ли интернет. Может мешать защитная программа: попробуйте другую сеть.</translation>
    </message>
    <message>
        <source>The relay does not let the game in. Try later, or use a relay that needs no password.</source>
        <translation>Посредник не пускает игру. Попробуйте позже или выберите посредника, которому не нужен пароль.</translation>
    </message>
    <message>
        <source>Sea Battle is set to stay off the internet on this computer.</source>
        <translation>На этом компьютере «Морскому бою» запрещено выходить в интернет.</translation>
    </message>
    <message>
        <source>The relay does not keep moves. You can play only while you both have the game open.</source>
        <translation>Посредник не хранит ходы. Играть можно, только пока игра открыта у вас обоих.</translation>
    </message>
    <message>
        <source>The relay takes only small messages, and this game has grown too big for it. Moves may still pass while you both have the game open.</source>
        <translation>Посредник принимает только короткие сообщения, а эта игра стала для него слишком большой. Ходы ещё могут доходить, пока игра открыта у вас обоих.</translation>
    </message>
</context>
<context>
    <name>VoiceText</name>
    <message>
        <source>%1 must name one cell of a ship. Click it.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 называет одну клетку своего корабля. Щёлкните по ней.</translation>
    </message>
    <message>
        <source>%1 must name one mine. Click it.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 называет одну свою мину. Щёлкните по ней.</translation>
    </message>
    <message>
        <source>Where does %1 fire? Click it on your board.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Куда стреляет %1? Щёлкните по этой клетке на своём поле.</translation>
    </message>
    <message numerus="yes">
        <source>%1 calls %n shot(s). Click them on your board.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>
            <numerusform>%1 называет %n выстрел. Отметьте на своём поле.</numerusform>
            <numerusform>%1 называет %n выстрела. Отметьте их на своём поле.</numerusform>
            <numerusform>%1 называет %n выстрелов. Отметьте их на своём поле.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your submarine fires back at %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ваша подводная лодка стреляет в ответ: %1. Что там?</translation>
    </message>
    <message>
        <source>Call out your shots. What does %1 answer?</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Назовите свои выстрелы. Что отвечает %1?</translation>
    </message>
    <message>
        <source>Call out %1. What does %2 answer?</source>
        <extracomment>%1 is a cell, such as B7. %2 is a name, as the subject.</extracomment>
        <translation>Скажите: %1. Что отвечает %2?</translation>
    </message>
    <message>
        <source>I have a mine at %1.</source>
        <extracomment>Called out. %1 is a cell, such as B7.</extracomment>
        <translation>У меня мина на %1.</translation>
    </message>
    <message>
        <source>I have a ship at %1.</source>
        <extracomment>Called out. %1 is a cell.</extracomment>
        <translation>У меня корабль на %1.</translation>
    </message>
    <message>
        <source>Say: “%1”</source>
        <extracomment>%1 is what the player must call out, such as &quot;Miss!&quot;.</extracomment>
        <translation>Скажите: «%1»</translation>
    </message>
    <message>
        <source>Call out “Sonar at %1”. What number does %2 answer?</source>
        <extracomment>%1 is a cell, such as B7. %2 is a name, as the subject.</extracomment>
        <translation>Скажите: «Сонар, %1». Какое число называет %2?</translation>
    </message>
    <message>
        <source>What does %1 answer for %2?</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell, such as B7.</extracomment>
        <translation>Что %1 отвечает про клетку %2?</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n шаг</numerusform>
            <numerusform>%n шага</numerusform>
            <numerusform>%n шагов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VoyageText</name>
    <message>
        <source>Home Harbour</source>
        <translation>Родная гавань</translation>
    </message>
    <message>
        <source>Mine Bay</source>
        <translation>Минная бухта</translation>
    </message>
    <message>
        <source>Thunder Rocks</source>
        <translation>Громовые скалы</translation>
    </message>
    <message>
        <source>The Misty Sea</source>
        <translation>Туманное море</translation>
    </message>
    <message>
        <source>Admiral’s Fort</source>
        <translation>Форт Адмирала</translation>
    </message>
    <message>
        <source>You are a real sailor now! Take my best shell. And the ship’s cat wants to come too.</source>
        <translation>Теперь вы настоящий моряк! Возьмите мою лучшую ракушку. И корабельный кот тоже просится с вами.</translation>
    </message>
    <message>
        <source>What a battle! My spyglass is yours. And look, a seal is following you!</source>
        <translation>Вот это бой! Моя подзорная труба теперь ваша. Смотрите, за вами плывёт тюлень!</translation>
    </message>
    <message>
        <source>You braved the thunder. Take the ship’s bell, and take this noisy parrot too.</source>
        <translation>Гром вас не испугал. Возьмите корабельный колокол, а заодно и этого шумного попугая.</translation>
    </message>
    <message>
        <source>You found your way through the mist. Keep my lantern. This little ghost is a friendly one.</source>
        <translation>Вы нашли дорогу в тумане. Оставьте себе мой фонарь. А это маленькое привидение — доброе.</translation>
    </message>
    <message>
        <source>You came as a beginner, and you have faced the best. The key of my fort is yours, and so is the royal octopus. The whole sea salutes you!</source>
        <translation>Вы пришли новичком, а сразились с лучшими. Ключ от моего форта теперь ваш, и королевский осьминог тоже. Всё море отдаёт вам честь!</translation>
    </message>
    <message>
        <source>Today’s fleet</source>
        <translation>Флот дня</translation>
    </message>
    <message>
        <source>The fleet of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Флот за %1</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Плавание</translation>
    </message>
    <message>
        <source>Hide your fleet, and watch the search</source>
        <translation>Спрячьте флот и посмотрите, как его ищут</translation>
    </message>
    <message>
        <source>Solve the puzzle</source>
        <translation>Решите головоломку</translation>
    </message>
    <message>
        <source>Fight to the end</source>
        <translation>Сражайтесь до конца</translation>
    </message>
    <message>
        <source>Sink every ship</source>
        <translation>Потопите все корабли</translation>
    </message>
    <message numerus="yes">
        <source>Sink at least %n ship(s)</source>
        <translation>
            <numerusform>Потопите хотя бы %n корабль</numerusform>
            <numerusform>Потопите хотя бы %n корабля</numerusform>
            <numerusform>Потопите хотя бы %n кораблей</numerusform>
        </translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Победите в бою</translation>
    </message>
    <message numerus="yes">
        <source>Take at most %n move(s)</source>
        <translation>
            <numerusform>Уложитесь в %n ход</numerusform>
            <numerusform>Уложитесь в %n хода</numerusform>
            <numerusform>Уложитесь в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Take no more moves than %1 needs</source>
        <extracomment>%1 is an opponent, as the subject. In Armenian it has its article.</extracomment>
        <translation>Потратьте не больше ходов, чем %1</translation>
    </message>
    <message>
        <source>Choose your shots as well as %1 does</source>
        <extracomment>%1 is an opponent, as the subject. In Armenian it has its article.</extracomment>
        <translation>Цельтесь не хуже, чем %1</translation>
    </message>
    <message>
        <source>Never fire where no ship can be</source>
        <translation>Не стреляйте туда, где корабля быть не может</translation>
    </message>
    <message>
        <source>Fire first where a ship must be</source>
        <translation>Первый выстрел — туда, где корабль есть наверняка</translation>
    </message>
    <message numerus="yes">
        <source>Last at least %n shot(s) on average</source>
        <translation>
            <numerusform>Продержитесь в среднем %n выстрел</numerusform>
            <numerusform>Продержитесь в среднем %n выстрела</numerusform>
            <numerusform>Продержитесь в среднем %n выстрелов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take at most %n hint(s)</source>
        <translation>
            <numerusform>Возьмите не больше %n совета</numerusform>
            <numerusform>Возьмите не больше %n советов</numerusform>
            <numerusform>Возьмите не больше %n советов</numerusform>
        </translation>
    </message>
    <message>
        <source>Take no hint</source>
        <translation>Обойдитесь без советов</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n выстрел</numerusform>
            <numerusform>%n выстрела</numerusform>
            <numerusform>%n выстрелов</numerusform>
        </translation>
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
        <translation>Уплыть наугад</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button: the ship does not flee.</extracomment>
        <translation>Остаться</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button that undoes an answer.</extracomment>
        <translation>Взять назад</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>Going through a game move by move.</extracomment>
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
    <message>
        <source>Choose where to flee</source>
        <translation>Выбрать, куда уплыть</translation>
    </message>
    <message>
        <source>Stop the row of shots</source>
        <translation>Остановить очередь</translation>
    </message>
    <message>
        <source>Check the sheet</source>
        <translation>Проверка листка</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Проверка: %1</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Больше не ждать</translation>
    </message>
    <message>
        <source>Ask to be forgiven</source>
        <translation>Попросить прощения</translation>
    </message>
    <message>
        <source>Forgive the mistake</source>
        <translation>Простить ошибку</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>Leads to the first page. An unfinished game is kept.</extracomment>
        <translation>На главную</translation>
    </message>
</context>
<context>
    <name>seabattle::AimMeter</name>
    <message>
        <source>Finish a game with no help to see how well you aim.</source>
        <translation>Доиграйте игру без подсказок и узнаете, как вы целитесь.</translation>
    </message>
    <message>
        <source>My aim: like Cabin boy’s</source>
        <translation>Я целюсь как Юнга</translation>
    </message>
    <message>
        <source>My aim: nearly like Cadet’s</source>
        <translation>Я целюсь почти как Курсант</translation>
    </message>
    <message>
        <source>My aim: like Cadet’s</source>
        <translation>Я целюсь как Курсант</translation>
    </message>
    <message>
        <source>My aim: nearly like Mate’s</source>
        <translation>Я целюсь почти как Штурман</translation>
    </message>
    <message>
        <source>My aim: like Mate’s</source>
        <translation>Я целюсь как Штурман</translation>
    </message>
    <message>
        <source>My aim: nearly like Captain’s</source>
        <translation>Я целюсь почти как Капитан</translation>
    </message>
    <message>
        <source>My aim: like Captain’s and Admiral’s</source>
        <translation>Я целюсь как Капитан и Адмирал</translation>
    </message>
</context>
<context>
    <name>seabattle::Aiming</name>
    <message>
        <source>You have already fired at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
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
    <message>
        <source>No ship can be at %1. Shaded cells are always empty.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>На %1 корабля быть не может. Заштрихованные клетки всегда пусты.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n shot(s) too many.</source>
        <translation>
            <numerusform>Здесь %n лишний выстрел.</numerusform>
            <numerusform>Здесь %n лишних выстрела.</numerusform>
            <numerusform>Здесь %n лишних выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was called before. Ask for another cell.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Клетку %1 уже называли. Попросите назвать другую.</translation>
    </message>
    <message>
        <source>No ship can be at %1. The sonar heard nothing so near.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>В клетке %1 не может быть корабля. Сонар так близко ничего не услышал.</translation>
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
        <translation>Если корабль потоплен, выберите его.</translation>
    </message>
    <message>
        <source>sunk: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>потопили: %1</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>подбили: %1</translation>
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
        <source>Click a ship once for each hit on it. A right click clears its count.</source>
        <translation>Щёлкните по кораблю столько раз, сколько раз в него попали. Правая кнопка сбрасывает счёт.</translation>
    </message>
    <message>
        <source>Choose what your friend answers.</source>
        <translation>Выберите, что ответил друг.</translation>
    </message>
    <message>
        <source>Count the steps to your nearest ship cell that is not hit. Diagonal steps count too.</source>
        <translation>Посчитайте шаги до ближайшей целой клетки вашего корабля. Шагать можно и по диагонали.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Дальше: %1</translation>
    </message>
</context>
<context>
    <name>seabattle::Answering</name>
    <message>
        <source>Which hits were that ship? Click its other cells on your board, then answer “Sunk” again.</source>
        <translation>Какие попадания были в этот корабль? Щёлкните по остальным его палубам на своём поле и снова ответьте «Убил».</translation>
    </message>
    <message>
        <source>Choose a cell that has no shot and no flag on it.</source>
        <translation>Выберите клетку, где нет ни выстрела, ни флажка.</translation>
    </message>
    <message>
        <source>Which hits were that ship? Ask your friend, click its other cells, then choose “Sunk” again.</source>
        <translation>Какие попадания были в этот корабль? Спросите друга, щёлкните остальные клетки корабля и снова выберите «Убил».</translation>
    </message>
    <message>
        <source>That answer cannot be true. Ask your friend to look again.</source>
        <translation>Такого ответа быть не может. Попросите друга посмотреть ещё раз.</translation>
    </message>
    <message>
        <source>If an earlier answer was a mistake, click it under Moves.</source>
        <translation>Если вы ошиблись раньше, откройте «Ходы» и щёлкните тот ответ.</translation>
    </message>
</context>
<context>
    <name>seabattle::BattleInput</name>
    <message>
        <source>Click a cell, or type its letter and number.</source>
        <translation>Щёлкните по клетке или введите её букву и номер.</translation>
    </message>
    <message>
        <source>Choose a cell in a green frame on your own board.</source>
        <translation>Выберите на своём поле клетку в зелёной рамке.</translation>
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
        <extracomment>A button that undoes an answer.</extracomment>
        <translation>Взять назад</translation>
    </message>
    <message>
        <source>Use the other board, the one in the bright frame.</source>
        <translation>Нужно другое поле — то, что в яркой рамке.</translation>
    </message>
</context>
<context>
    <name>seabattle::Caller</name>
    <message>
        <source>This computer has no voice for this language, so shots are not called aloud.</source>
        <translation>У этого компьютера нет голоса для этого языка, поэтому выстрелы не называются вслух.</translation>
    </message>
</context>
<context>
    <name>seabattle::ChallengeDialog</name>
    <message>
        <source>Challenge</source>
        <extracomment>A noun: a fleet for a friend to sink.</extracomment>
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
</context>
<context>
    <name>seabattle::ChatDialog</name>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>or type a message</source>
        <translation>или напишите сообщение</translation>
    </message>
    <message>
        <source>Hide my friend’s messages</source>
        <translation>Скрывать сообщения друга</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Отправить</translation>
    </message>
</context>
<context>
    <name>seabattle::CoachBar</name>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Где пусто</translation>
    </message>
    <message>
        <source>These answers cannot all be true, so there is no hint.</source>
        <translation>В ответах где-то ошибка, поэтому подсказки нет.</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>You had help, so this game earns no medal.</source>
        <translation>Вам помогали, поэтому медали за эту игру не будет.</translation>
    </message>
    <message>
        <source>A game with help earns no medal.</source>
        <translation>За игру с подсказками медаль не дают.</translation>
    </message>
    <message>
        <source>Chances</source>
        <extracomment>Each cell&apos;s chance of a hit.</extracomment>
        <translation>Шансы</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Считаем шансы…</translation>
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
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Не удалось открыть «%1».</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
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
        <source>Review</source>
        <extracomment>Going through a game move by move.</extracomment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Открыть игру</translation>
    </message>
    <message>
        <source>Sea Battle games</source>
        <translation>Партии «Морского боя»</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить игру</translation>
    </message>
    <message>
        <source>The game is not over. If you review it now, that counts as help, and the game earns no medal.</source>
        <translation>Игра не закончена. Если разобрать её сейчас, это будет подсказкой, и медали за игру не дадут.</translation>
    </message>
    <message>
        <source>%1, do you give up this game?</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, вы сдаётесь?</translation>
    </message>
    <message>
        <source>Do you give up this game?</source>
        <translation>Вы сдаётесь?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Who gives up this game?</source>
        <translation>Кто сдаётся?</translation>
    </message>
    <message>
        <source>I do</source>
        <translation>Я</translation>
    </message>
    <message>
        <source>My friend does</source>
        <translation>Мой друг</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Закончить игру</translation>
    </message>
    <message>
        <source>Your friend’s envelope opens when they next open the game. If you end the game now, it is not checked, and your friend cannot win it.</source>
        <translation>Конверт откроется, когда друг снова зайдёт в игру. Если закончить игру сейчас, проверки не будет и друг не сможет победить.</translation>
    </message>
    <message>
        <source>Your last move has not been sent to your friend yet. It is saved, but can be sent only while Sea Battle is open. Leave now?</source>
        <translation>Ваш последний ход ещё не отправлен другу. Он сохранён, но отправить его можно, только пока «Морской бой» открыт. Выйти сейчас?</translation>
    </message>
</context>
<context>
    <name>seabattle::CurtainScreen</name>
    <message>
        <source>Only %1 may look now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Сейчас смотрит только %1.</translation>
    </message>
    <message>
        <source>I am %1. Show me</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Я — %1. Показать</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Both of you may look.</source>
        <translation>Теперь смотреть можно всем.</translation>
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
        <source>The ship that was hit may now stay or flee.</source>
        <translation>Раненый корабль может остаться или уплыть.</translation>
    </message>
    <message>
        <source>The fleet is about to be shown.</source>
        <translation>Сейчас будет показан флот.</translation>
    </message>
    <message>
        <source>When nobody else is looking, click this button or press F12.</source>
        <translation>Когда никто другой не смотрит, нажмите эту кнопку или клавишу F12.</translation>
    </message>
    <message>
        <source>You hit a mine, so you must show one cell of one of your ships.</source>
        <translation>Вы попали на мину, поэтому нужно показать одну клетку своего корабля.</translation>
    </message>
    <message>
        <source>You hit a minesweeper, so you must show one of your mines.</source>
        <translation>Вы попали в тральщик, поэтому нужно показать одну свою мину.</translation>
    </message>
</context>
<context>
    <name>seabattle::DrawingScreen</name>
    <message>
        <source>Each of you, draw your fleet on a sheet.</source>
        <translation>Пусть каждый нарисует свой флот на листке.</translation>
    </message>
    <message>
        <source>Draw your fleet on a sheet of paper.</source>
        <translation>Нарисуйте свой флот на листке.</translation>
    </message>
    <message>
        <source>Copy this grid with its letters, or print it.</source>
        <translation>Перерисуйте это поле вместе с буквами или напечатайте его.</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Напечатать листки…</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>The ships are drawn</source>
        <translation>Корабли нарисованы</translation>
    </message>
    <message>
        <source>The number beside a ship tells how many cells it has.</source>
        <translation>Число рядом с кораблём показывает, сколько в нём клеток.</translation>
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
    <message>
        <source>A DRAW</source>
        <translation>НИЧЬЯ</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n звезда из трёх.</numerusform>
            <numerusform>%n звезды из трёх.</numerusform>
            <numerusform>%n звёзд из трёх.</numerusform>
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
        <extracomment>%1 is a number of shots.</extracomment>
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
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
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
    <name>seabattle::ErrandPanel</name>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n звезда из трёх.</numerusform>
            <numerusform>%n звезды из трёх.</numerusform>
            <numerusform>%n звёзд из трёх.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Ходов: %1</translation>
    </message>
    <message>
        <source>Everyone hunts the same fleet today. Only your first try counts.</source>
        <translation>Сегодня все ищут один и тот же флот. В счёт идёт только первая попытка.</translation>
    </message>
    <message>
        <source>To the map</source>
        <translation>К карте</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>На главную</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Копировать результат</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Плыть дальше</translation>
    </message>
    <message>
        <source>Shots this time: %1. On average, in many searches: %2.</source>
        <extracomment>%1 and %2 are numbers of shots.</extracomment>
        <translation>Выстрелов в этот раз: %1. В среднем за много поисков: %2.</translation>
    </message>
    <message>
        <source>You still have a star, so you can sail on.</source>
        <translation>Звезда у вас всё равно есть, можно плыть дальше.</translation>
    </message>
</context>
<context>
    <name>seabattle::FaceRow</name>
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
        <source>A cat</source>
        <translation>Кот</translation>
    </message>
    <message>
        <source>A seal</source>
        <translation>Тюлень</translation>
    </message>
    <message>
        <source>A parrot</source>
        <translation>Попугай</translation>
    </message>
    <message>
        <source>A ghost</source>
        <translation>Привидение</translation>
    </message>
    <message>
        <source>An octopus</source>
        <translation>Осьминог</translation>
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
        <source>Copy the seal</source>
        <translation>Копировать печать</translation>
    </message>
    <message>
        <source>The sealed text is between the quotes, with the cells in Latin letters. Run this in a terminal, and it prints the seal above.</source>
        <translation>Запечатанный текст стоит в кавычках; клетки записаны латиницей. Выполните это в терминале — получится печать, показанная выше.</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Копировать команду</translation>
    </message>
    <message>
        <source>Each time its ship is hit, the computer also seals where the ship went. Each seal is on a line of its own.</source>
        <translation>После каждого попадания компьютер записывает и запечатывает новое место корабля. Каждая печать — на своей строке.</translation>
    </message>
    <message>
        <source>Both fleets are in sealed envelopes.</source>
        <translation>Оба флота лежат в запечатанных конвертах.</translation>
    </message>
    <message>
        <source>Each of you sealed your fleet before the first shot, and neither computer can see the other’s. At the end both envelopes are opened, and every answer is checked. Whoever cheated loses.</source>
        <translation>Перед первым выстрелом каждый из вас запечатал свой флот, и чужого флота компьютер не видит. В конце оба конверта открывают и проверяют каждый ответ. Кто жульничал, тот проигрывает.</translation>
    </message>
</context>
<context>
    <name>seabattle::FavouritesDialog</name>
    <message>
        <source>Keep it</source>
        <translation>Запомнить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete “%1” forever?</source>
        <extracomment>%1 is the name of a fleet or of a set of rules.</extracomment>
        <translation>Удалить «%1» навсегда?</translation>
    </message>
    <message>
        <source>It could not be deleted.</source>
        <translation>Не удалось удалить.</translation>
    </message>
    <message>
        <source>Favourite fleets</source>
        <translation>Избранные расстановки</translation>
    </message>
    <message>
        <source>A name for the fleet on your board</source>
        <translation>Название расстановки на вашем поле</translation>
    </message>
    <message>
        <source>Use this fleet</source>
        <translation>Расставить так</translation>
    </message>
    <message>
        <source>You have kept no fleet that fits these rules.</source>
        <translation>У вас нет сохранённых расстановок для этих правил.</translation>
    </message>
    <message>
        <source>Place your whole fleet to keep a new one.</source>
        <translation>Чтобы запомнить новую, расставьте весь флот.</translation>
    </message>
    <message numerus="yes">
        <source>%n kept fleet(s) cannot be read.</source>
        <translation>
            <numerusform>Не удаётся прочитать %n расстановку.</numerusform>
            <numerusform>Не удаётся прочитать %n расстановки.</numerusform>
            <numerusform>Не удаётся прочитать %n расстановок.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fleet could not be kept.</source>
        <translation>Не удалось сохранить расстановку.</translation>
    </message>
    <message>
        <source>Fleet %1</source>
        <extracomment>%1 is its number in a list.</extracomment>
        <translation>Расстановка %1</translation>
    </message>
</context>
<context>
    <name>seabattle::FireControl</name>
    <message>
        <source>Pick the cells, then press Fire. A right click pencils in a guess.</source>
        <translation>Выберите клетки и нажмите «Огонь». Правая кнопка ставит пометку карандашом.</translation>
    </message>
    <message>
        <source>or type %1</source>
        <extracomment>%1 is an example, such as B4.</extracomment>
        <translation>или введите %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>A button: shoot!</extracomment>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Fire (%1 of %2)</source>
        <extracomment>A button. %1 shots are aimed, out of %2.</extracomment>
        <translation>Огонь (%1 из %2)</translation>
    </message>
    <message>
        <source>That letter could mean two columns. Is it %1 or %2?</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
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
        <extracomment>%1 is a cell, such as B7.</extracomment>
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
    <message>
        <source>Fire at %1</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Огонь по %1</translation>
    </message>
    <message>
        <source>Click a cell. Or drag across a few, and they are fired at one by one.</source>
        <translation>Щёлкните по клетке. Или проведите по нескольким — выстрелы пойдут по очереди.</translation>
    </message>
    <message>
        <source>Show it</source>
        <extracomment>A button that shows a cell to the other player.</extracomment>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Click a cell on the enemy’s board, or type its name.</source>
        <translation>Щёлкните по клетке на поле противника или наберите её название.</translation>
    </message>
    <message>
        <source>Listen!</source>
        <extracomment>A button that uses a sonar.</extracomment>
        <translation>Слушать!</translation>
    </message>
    <message>
        <source>Drop it!</source>
        <extracomment>A button that drops a bomb.</extracomment>
        <translation>Бросить!</translation>
    </message>
    <message>
        <source>Send it!</source>
        <extracomment>A button that sends a torpedo.</extracomment>
        <translation>Пуск!</translation>
    </message>
</context>
<context>
    <name>seabattle::FoulDialog</name>
    <message>
        <source>Foul play</source>
        <translation>Нечестная игра</translation>
    </message>
    <message>
        <source>Who demands to check the other sheet?</source>
        <translation>Кто требует проверить чужой листок?</translation>
    </message>
    <message>
        <source>That ends the game. A sheet with a mistake loses. If it has none, whoever demanded the check loses.</source>
        <translation>На этом игра кончается. Если на листке ошибка, проигрывает его хозяин, а если нет — тот, кто потребовал проверку.</translation>
    </message>
    <message>
        <source>Who looked at the other sheet?</source>
        <translation>Кто подсмотрел в чужой листок?</translation>
    </message>
    <message>
        <source>Whoever did one of these things loses at once.</source>
        <translation>За любое из этих нарушений сразу засчитывается поражение.</translation>
    </message>
    <message>
        <source>Who skipped a move?</source>
        <translation>Кто пропустил ход?</translation>
    </message>
    <message>
        <source>Who drew a grid of the wrong size, or with the wrong letters?</source>
        <translation>Кто начертил поле не того размера или не с теми буквами?</translation>
    </message>
</context>
<context>
    <name>seabattle::FriendCard</name>
    <message>
        <source>Put away</source>
        <translation>Отложена</translation>
    </message>
    <message>
        <source>Not sent yet</source>
        <translation>Ещё не отправлено</translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation>Пока никто не пришёл</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>%1 wants to play again!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 хочет сыграть ещё!</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>Победителя нет</translation>
    </message>
    <message>
        <source>%1 wins this time</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Побеждает %1</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Вы победили!</translation>
    </message>
    <message>
        <source>Checked: both played fair</source>
        <translation>Проверено: игра честная</translation>
    </message>
    <message>
        <source>Score %1 : %2</source>
        <extracomment>%1 is the number of your wins, and %2 of your friend&apos;s.</extracomment>
        <translation>Счёт %1 : %2</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>Ждём друга</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A button that opens a game which has ended.</extracomment>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
</context>
<context>
    <name>seabattle::FriendsPage</name>
    <message>
        <source>Your games</source>
        <translation>Ваши игры</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выберите игру</translation>
    </message>
    <message>
        <source>Invite someone far away</source>
        <translation>Позвать того, кто далеко</translation>
    </message>
    <message>
        <source>Send them a link. You need not play at the same time.</source>
        <translation>Отправьте ссылку. Играть можно в разное время.</translation>
    </message>
    <message>
        <source>Invite someone nearby</source>
        <translation>Позвать того, кто рядом</translation>
    </message>
    <message>
        <source>In one home or classroom.</source>
        <translation>В одном доме или классе.</translation>
    </message>
    <message>
        <source>Play by voice</source>
        <translation>Играть вслух</translation>
    </message>
    <message>
        <source>Has a friend invited you?</source>
        <translation>Вас позвал друг?</translation>
    </message>
    <message>
        <source>Paste their link</source>
        <translation>Вставить ссылку</translation>
    </message>
    <message>
        <source>From a friend far away.</source>
        <translation>От друга, который далеко.</translation>
    </message>
    <message>
        <source>Find their game</source>
        <translation>Найти игру</translation>
    </message>
    <message>
        <source>Type their code</source>
        <translation>Ввести код</translation>
    </message>
    <message>
        <source>Sink the fleet that they played against.</source>
        <translation>Потопите тот же флот, что и друг.</translation>
    </message>
    <message>
        <source>When you begin a game with a friend, it waits for you here.</source>
        <translation>Начните игру с другом, и она будет ждать вас здесь.</translation>
    </message>
    <message>
        <source>Your own relay’s address is wrong. Mend it under Options.</source>
        <translation>Адрес вашего посредника неверный. Исправьте его, нажав «Ещё…».</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Even by phone. Your friend needs only paper.</source>
        <translation>Хоть по телефону. Другу хватит листка.</translation>
    </message>
</context>
<context>
    <name>seabattle::FriendsQuestion</name>
    <message>
        <source>A friend at another PC</source>
        <translation>Друг за другим компьютером</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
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
        <extracomment>The result of a game, for a player of any gender.</extracomment>
        <translation>победа</translation>
    </message>
    <message>
        <source>lost</source>
        <extracomment>The result of a game, for a player of any gender.</extracomment>
        <translation>поражение</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>does not count</source>
        <extracomment>The result of a game.</extracomment>
        <translation>не считается</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Противник</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Выстрелы</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>How well the shots were chosen.</extracomment>
        <translation>Мастерство</translation>
    </message>
</context>
<context>
    <name>seabattle::GiftDialog</name>
    <message>
        <source>You have sailed the whole voyage!</source>
        <translation>Вы прошли всё плавание!</translation>
    </message>
    <message>
        <source>Play with this face</source>
        <translation>Играть с этим портретом</translation>
    </message>
</context>
<context>
    <name>seabattle::GoalList</name>
    <message>
        <source>Star won: %1</source>
        <extracomment>%1 is what a star is given for.</extracomment>
        <translation>Звезда получена: %1</translation>
    </message>
</context>
<context>
    <name>seabattle::GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
</context>
<context>
    <name>seabattle::HabitsPage</name>
    <message>
        <source>Board</source>
        <extracomment>The grid of cells.</extracomment>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Where the ships stood: in how many games out of 100</source>
        <translation>Где стояли корабли: в скольких играх из 100</translation>
    </message>
    <message>
        <source>Where the first shots went: in how many games out of 100</source>
        <translation>Куда шли первые выстрелы: в скольких играх из 100</translation>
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
        <extracomment>Where a player likes to hide and to fire.</extracomment>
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
        <extracomment>%1 is the name of a file or a folder.</extracomment>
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
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Не удалось сохранить «%1».</translation>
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
        <source>Games with no help</source>
        <translation>Игры без подсказок</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>Игры с подсказками</translation>
    </message>
    <message>
        <source>Games that count</source>
        <translation>Игры в зачёт</translation>
    </message>
    <message>
        <source>Erase the games and medals of the player “%1” forever? Everyone else keeps theirs.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Навсегда стереть игры и медали игрока «%1»? У остальных всё останется.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Мои игры</translation>
    </message>
</context>
<context>
    <name>seabattle::IntroCard</name>
    <message>
        <source>Got it!</source>
        <translation>Понятно!</translation>
    </message>
</context>
<context>
    <name>seabattle::JoinDialog</name>
    <message>
        <source>Join a friend</source>
        <translation>Войти в игру друга</translation>
    </message>
    <message>
        <source>Whose game do you want to join?</source>
        <translation>В чью игру вы хотите войти?</translation>
    </message>
    <message>
        <source>or type the address from your friend’s screen</source>
        <translation>или введите адрес с экрана друга</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button: come into a friend&apos;s game.</extracomment>
        <translation>Войти</translation>
    </message>
    <message>
        <source>That is not an invitation. Copy the whole of your friend’s message.</source>
        <translation>Это не приглашение. Скопируйте сообщение друга целиком.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Соединяемся…</translation>
    </message>
    <message>
        <source>Join with the link that your friend sent.</source>
        <translation>Войдите по ссылке, которую прислал друг.</translation>
    </message>
    <message>
        <source>your unfinished game</source>
        <translation>ваша незаконченная игра</translation>
    </message>
    <message>
        <source>Looking for games… Your friend must choose “Invite someone nearby”. If no game comes, check that you are in the same network and that no firewall is in the way.</source>
        <translation>Ищем игры… Друг должен нажать «Позвать того, кто рядом». Если игра не появляется, проверьте, в одной ли вы сети и не мешает ли защитная программа.</translation>
    </message>
</context>
<context>
    <name>seabattle::KeyTable</name>
    <message>
        <source>Mouse</source>
        <translation>Мышь</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Click</source>
        <extracomment>With the mouse.</extracomment>
        <translation>Щелчок</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>With the mouse.</extracomment>
        <translation>Перетащить</translation>
    </message>
    <message>
        <source>The button on the screen</source>
        <extracomment>A button in the window.</extracomment>
        <translation>Кнопка в окне</translation>
    </message>
    <message>
        <source>Placing ships</source>
        <translation>Расстановка</translation>
    </message>
    <message>
        <source>Move a ship</source>
        <translation>Передвинуть корабль</translation>
    </message>
    <message>
        <source>Turn a ship</source>
        <translation>Повернуть корабль</translation>
    </message>
    <message>
        <source>Take a ship off the board</source>
        <translation>Убрать корабль с поля</translation>
    </message>
    <message>
        <source>Flip a bent ship</source>
        <translation>Отразить изогнутый корабль</translation>
    </message>
    <message>
        <source>Shuffle, fill the rest, clear</source>
        <translation>Перемешать, расставить остальные, очистить</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Отменить, повторить</translation>
    </message>
    <message>
        <source>Copy or paste a fleet as text</source>
        <translation>Скопировать или вставить флот как текст</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Начать бой</translation>
    </message>
    <message>
        <source>In battle</source>
        <translation>В бою</translation>
    </message>
    <message>
        <source>Fire at a cell</source>
        <translation>Выстрелить по клетке</translation>
    </message>
    <message>
        <source>Fire by typing</source>
        <translation>Выстрелить, набрав клетку</translation>
    </message>
    <message>
        <source>A letter, a number, Enter</source>
        <translation>Буква, число, Enter</translation>
    </message>
    <message>
        <source>Fire a salvo that is aimed</source>
        <translation>Дать залп по выбранным клеткам</translation>
    </message>
    <message>
        <source>Mark a guess with a pencil</source>
        <translation>Отметить догадку карандашом</translation>
    </message>
    <message>
        <source>Aim a row of shots at a ghost ship</source>
        <translation>Дать очередь по кораблю-призраку</translation>
    </message>
    <message>
        <source>Hint, chances, empty cells</source>
        <translation>Совет, шансы, пустые клетки</translation>
    </message>
    <message>
        <source>Answer from your paper</source>
        <translation>Ответить по своему листку</translation>
    </message>
    <message>
        <source>Take an answer back</source>
        <translation>Взять ответ назад</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Вдвоём</translation>
    </message>
    <message>
        <source>Peek at your fleet, hide it</source>
        <translation>Взглянуть на свой флот, спрятать его</translation>
    </message>
    <message>
        <source>Open the curtain</source>
        <translation>Открыть свой секретный экран</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>Go to the next button</source>
        <translation>Перейти к следующей кнопке</translation>
    </message>
    <message>
        <source>Open the menus</source>
        <translation>Открыть меню</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Chat with a friend at another PC</source>
        <translation>Чат с другом за другим компьютером</translation>
    </message>
    <message>
        <source>Right click, or a long touch</source>
        <translation>Правый щелчок или долгое касание</translation>
    </message>
    <message>
        <source>Take a weapon, put it away</source>
        <translation>Взять оружие, убрать его</translation>
    </message>
    <message>
        <source>Turn a torpedo</source>
        <translation>Повернуть торпеду</translation>
    </message>
    <message>
        <source>In a puzzle</source>
        <translation>В головоломке</translation>
    </message>
    <message>
        <source>Draw, or rub out</source>
        <translation>Нарисовать или стереть</translation>
    </message>
    <message>
        <source>Draw with the other pen</source>
        <translation>Нарисовать другой ручкой</translation>
    </message>
    <message>
        <source>Fill a line with water</source>
        <translation>Залить ряд водой</translation>
    </message>
    <message>
        <source>Click its number</source>
        <translation>Щелчок по его числу</translation>
    </message>
    <message>
        <source>Hint, change the pen, start again</source>
        <translation>Совет, сменить ручку, начать заново</translation>
    </message>
    <message>
        <source>Mark this point, go back to it</source>
        <translation>Поставить закладку, вернуться к ней</translation>
    </message>
    <message>
        <source>Have the screen reader say the news again</source>
        <translation>Попросить экранного диктора повторить сообщение</translation>
    </message>
</context>
<context>
    <name>seabattle::LeagueDialog</name>
    <message>
        <source>Everyone</source>
        <extracomment>All who play at this computer.</extracomment>
        <translation>Все игроки</translation>
    </message>
    <message>
        <source>Click a name to see their trophies.</source>
        <translation>Щёлкните по имени, чтобы увидеть награды.</translation>
    </message>
</context>
<context>
    <name>seabattle::LeagueTable</name>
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
    <name>seabattle::Legend</name>
    <message>
        <source>A miss</source>
        <translation>Промах</translation>
    </message>
    <message>
        <source>A hit. The ship is not sunk yet.</source>
        <translation>Попадание. Корабль ещё не потоплен.</translation>
    </message>
    <message>
        <source>A sunk ship</source>
        <translation>Потопленный корабль</translation>
    </message>
    <message>
        <source>No ship can be here</source>
        <translation>Здесь не может быть корабля</translation>
    </message>
    <message>
        <source>The latest shot</source>
        <translation>Последний выстрел</translation>
    </message>
    <message>
        <source>You are pointing here</source>
        <translation>Сюда наведена мышь</translation>
    </message>
    <message>
        <source>This shot is aimed</source>
        <translation>Клетка выбрана для выстрела</translation>
    </message>
    <message>
        <source>This cell will be fired at soon</source>
        <translation>По этой клетке скоро будет выстрел</translation>
    </message>
    <message>
        <source>Perhaps a hit. The number says in which salvo.</source>
        <translation>Может быть, попадание. Число — номер залпа.</translation>
    </message>
    <message>
        <source>The letters say which ship was hit</source>
        <translation>Буквы говорят, в какой корабль попали</translation>
    </message>
    <message>
        <source>A mine</source>
        <translation>Мина</translation>
    </message>
    <message>
        <source>A mine that has gone off</source>
        <translation>Взорванная мина</translation>
    </message>
    <message>
        <source>A minesweeper</source>
        <translation>Минный тральщик</translation>
    </message>
    <message>
        <source>A submarine</source>
        <translation>Подводная лодка</translation>
    </message>
    <message>
        <source>The owner has shown a ship here</source>
        <translation>Хозяин показал здесь корабль</translation>
    </message>
    <message>
        <source>The owner has shown a mine here</source>
        <translation>Хозяин показал здесь мину</translation>
    </message>
    <message>
        <source>Only a submarine can be here</source>
        <translation>Здесь может быть только подлодка</translation>
    </message>
    <message>
        <source>A sinking submarine fired here</source>
        <translation>Сюда выстрелила тонущая подлодка</translation>
    </message>
    <message>
        <source>Your guess: a ship</source>
        <translation>Ваша догадка: корабль</translation>
    </message>
    <message>
        <source>Your guess: water</source>
        <translation>Ваша догадка: вода</translation>
    </message>
    <message>
        <source>A cell to choose, or a hint</source>
        <translation>Клетка на выбор или совет</translation>
    </message>
    <message>
        <source>The computer has worked out that this is empty</source>
        <translation>Компьютер вычислил, что здесь пусто</translation>
    </message>
    <message>
        <source>A cell of the ship that you are drawing</source>
        <translation>Клетка корабля, который вы рисуете</translation>
    </message>
    <message>
        <source>The arrow keys are here</source>
        <translation>Эта клетка выбрана стрелками</translation>
    </message>
    <message>
        <source>A ship that was never sunk</source>
        <translation>Корабль, который так и не потопили</translation>
    </message>
    <message>
        <source>A mistake was found on the sheet here</source>
        <translation>Здесь на листке нашлась ошибка</translation>
    </message>
    <message>
        <source>A sonar: the nearest ship is this many steps away, on the green ring</source>
        <translation>Сонар: столько шагов до ближайшего корабля. Он на зелёном кольце</translation>
    </message>
    <message>
        <source>The sonar heard no ship here</source>
        <translation>Сонар не услышал здесь корабля</translation>
    </message>
</context>
<context>
    <name>seabattle::LinkBar</name>
    <message>
        <source>What to try</source>
        <translation>Что делать</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Приглашение</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>Chat (%1)</source>
        <extracomment>%1 is the number of unread messages.</extracomment>
        <translation>Чат (%1)</translation>
    </message>
    <message>
        <source>%1 is here.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 в игре.</translation>
    </message>
    <message>
        <source>%1 is not here now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 сейчас не в игре.</translation>
    </message>
    <message>
        <source>Take this friend off your list? To play again, you will need a new link.</source>
        <translation>Убрать этого друга из списка? Чтобы сыграть снова, понадобится новая ссылка.</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Убрать из списка</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>Отложить</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Закончить игру</translation>
    </message>
    <message>
        <source>End…</source>
        <extracomment>A button that puts a game away or ends it. Keep it short.</extracomment>
        <translation>Закончить…</translation>
    </message>
    <message>
        <source>Is your friend not coming back? Put the game away, and no moves are collected until you open it again. Or end it forever: nobody wins here, but your friend would see that you gave up.</source>
        <translation>Друг не возвращается? Отложите игру: новые ходы не придут, пока вы её снова не откроете. Или закончите её навсегда: у вас победителя не будет, а друг увидит, что вы сдались.</translation>
    </message>
</context>
<context>
    <name>seabattle::LinkPrompts</name>
    <message>
        <source>You cannot join this game.</source>
        <translation>В эту игру войти не получится.</translation>
    </message>
    <message>
        <source>%1 wants to join your game.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 хочет войти в вашу игру.</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Впустить</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>If this is really your friend, their screen shows these four pictures.</source>
        <translation>Если это и правда ваш друг, у него на экране эти четыре картинки.</translation>
    </message>
    <message>
        <source>%1 wants to play again!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 хочет сыграть ещё!</translation>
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
        <extracomment>Going through a game move by move.</extracomment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Challenge…</source>
        <translation>Вызов…</translation>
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
        <source>Give up…</source>
        <translation>Сдаться…</translation>
    </message>
    <message>
        <source>Foul play…</source>
        <translation>Нечестная игра…</translation>
    </message>
    <message>
        <source>My games…</source>
        <translation>Мои игры…</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>Leads to the first page. An unfinished game is kept.</extracomment>
        <translation>На главную</translation>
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
    <name>seabattle::MendDialog</name>
    <message>
        <source>Change an answer</source>
        <translation>Исправить ответ</translation>
    </message>
    <message>
        <source>What is the right answer? The later moves stay, as far as they still fit.</source>
        <translation>Какой ответ правильный? Следующие ходы останутся, если они ещё подходят.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name. %2 is a list of cells.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>With the new answer, these later shots no longer fit. They are taken back, so rub them out on paper too.</source>
        <translation>С новым ответом эти выстрелы уже не подходят. Они отменены, поэтому сотрите их и на листке.</translation>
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
        <extracomment>A button. %1 is an opponent, such as Captain.</extracomment>
        <translation>Труднее: %1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <extracomment>A button. %1 is an opponent, such as Captain.</extracomment>
        <translation>Легче: %1</translation>
    </message>
    <message>
        <source>Asked…</source>
        <extracomment>On a button, once the player has asked a friend to play again.</extracomment>
        <translation>Ждём ответа…</translation>
    </message>
</context>
<context>
    <name>seabattle::OfferDialog</name>
    <message>
        <source>An invitation</source>
        <translation>Приглашение</translation>
    </message>
    <message>
        <source>%1 invites you to play!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 зовёт вас играть!</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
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
        <source>First shot</source>
        <translation>Первый выстрел</translation>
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
    <message>
        <source>Cells in the ship</source>
        <translation>Клеток в корабле</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>По жребию</translation>
    </message>
</context>
<context>
    <name>seabattle::OwnPuzzleDialog</name>
    <message>
        <source>Your own puzzle</source>
        <translation>Своя головоломка</translation>
    </message>
    <message>
        <source>A friend’s code</source>
        <translation>Код от друга</translation>
    </message>
    <message>
        <source>Or copy the numbers of the rows, from the top</source>
        <translation>Или перепишите числа у строк, сверху вниз</translation>
    </message>
    <message>
        <source>The numbers of the columns, from the left</source>
        <translation>Числа у столбцов, слева направо</translation>
    </message>
    <message>
        <source>The length of each ship</source>
        <translation>Длина каждого корабля</translation>
    </message>
    <message>
        <source>The pieces that are shown</source>
        <translation>Открытые клетки</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Сыграть</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Дайте подумать…</translation>
    </message>
    <message>
        <source>This puzzle has just one answer.</source>
        <translation>У этой головоломки ровно одно решение.</translation>
    </message>
    <message>
        <source>Click a cell again and again to give it the piece that is printed there.</source>
        <translation>Щёлкайте по клетке, пока в ней не появится то, что напечатано.</translation>
    </message>
</context>
<context>
    <name>seabattle::PieceTray</name>
    <message>
        <source>sunk: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>на дне: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s)</source>
        <extracomment>%1 is a ship&apos;s name. The number is its length.</extracomment>
        <translation>
            <numerusform>%1 из %n клетки</numerusform>
            <numerusform>%1 из %n клеток</numerusform>
            <numerusform>%1 из %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>found: %1</source>
        <extracomment>%1 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>уже найдено: %1</translation>
    </message>
</context>
<context>
    <name>seabattle::PlaceBar</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>Battle</source>
        <extracomment>The page where a game is chosen. It must differ from the button &quot;Play&quot;.</extracomment>
        <translation>Бой</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Друзья</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Friends (%1)</source>
        <extracomment>%1 is the number of friends who wait for the player.</extracomment>
        <translation>Друзья (%1)</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Головоломки</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Плавание</translation>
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
        <extracomment>A button that takes every ship off the board.</extracomment>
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
        <extracomment>A button that goes to the page before.</extracomment>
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
        <source>Favourites</source>
        <extracomment>Fleets that the player has kept.</extracomment>
        <translation>Избранное</translation>
    </message>
    <message>
        <source>Rate my fleet</source>
        <translation>Оценить флот</translation>
    </message>
    <message>
        <source>shape %1</source>
        <extracomment>%1 is its number in a list.</extracomment>
        <translation>форма %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>A button that turns a ship round.</extracomment>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>My last fleet</source>
        <translation>Прошлый флот</translation>
    </message>
    <message>
        <source>There is nothing on the board to copy.</source>
        <translation>На поле нечего копировать.</translation>
    </message>
    <message>
        <source>Your fleet is copied as text.</source>
        <translation>Ваш флот скопирован как текст.</translation>
    </message>
    <message>
        <source>Flee somewhere else</source>
        <translation>Уплыть в другое место</translation>
    </message>
    <message>
        <source>Finish the ship</source>
        <translation>Дорисовать</translation>
    </message>
    <message>
        <source>Flee here!</source>
        <translation>Уплыть сюда!</translation>
    </message>
    <message>
        <source>Your ship will flee to this place. You can still change it.</source>
        <translation>Ваш корабль уплывёт сюда. Место ещё можно поменять.</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>A button that mirrors a ship.</extracomment>
        <translation>Отразить</translation>
    </message>
    <message>
        <source>Ships to place</source>
        <translation>Корабли для расстановки</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Формы</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A button that opens a list of rarer tools.</extracomment>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Fill in and flee</source>
        <translation>Дополнить и уплыть</translation>
    </message>
    <message>
        <source>Fill in and go</source>
        <translation>Дополнить — и в бой</translation>
    </message>
</context>
<context>
    <name>seabattle::PlayerChip</name>
    <message>
        <source>Choose a name and a face</source>
        <translation>Ваше имя и портрет</translation>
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
        <translation>Ваш портрет</translation>
    </message>
    <message>
        <source>That’s me!</source>
        <translation>Это я!</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Сменить имя</translation>
    </message>
    <message>
        <source>Both are me…</source>
        <translation>Оба — это я…</translation>
    </message>
    <message>
        <source>Remove this player…</source>
        <translation>Удалить игрока…</translation>
    </message>
    <message>
        <source>I am new here</source>
        <translation>Я здесь впервые</translation>
    </message>
    <message>
        <source>Are you new here? If you only change your name, you keep your medals.</source>
        <translation>Вы здесь впервые? Если вы просто меняете имя, медали останутся у вас.</translation>
    </message>
    <message>
        <source>Are “%1” and “%2” one person? Their games and medals will be put together under the name “%2”, forever.</source>
        <extracomment>%1 and %2 are players&apos; names.</extracomment>
        <translation>«%1» и «%2» — один человек? Все игры и медали навсегда объединятся под именем «%2».</translation>
    </message>
    <message>
        <source>Put together</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Remove the player “%1” forever, with all their games and medals?</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Навсегда удалить игрока «%1» со всеми играми и медалями?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The list of players could not be saved.</source>
        <translation>Не удалось сохранить список игроков.</translation>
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
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Настройки были повреждены. Используется то, что удалось прочитать, а прежний файл сохранён как «%1».</translation>
    </message>
</context>
<context>
    <name>seabattle::PresetCard</name>
    <message>
        <source>Win a medal by beating an opponent with no help.</source>
        <translation>Победите соперника без подсказок и получите медаль.</translation>
    </message>
</context>
<context>
    <name>seabattle::PrintDialog</name>
    <message>
        <source>Print sheets</source>
        <translation>Печать листков</translation>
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
        <extracomment>A button that sends the sheets to the printer.</extracomment>
        <translation>Печать</translation>
    </message>
    <message>
        <source>The sheets could not be printed.</source>
        <translation>Не удалось напечатать листки.</translation>
    </message>
    <message>
        <source>Two players to a page</source>
        <translation>Два игрока на странице</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Без цвета</translation>
    </message>
    <message>
        <source>The sheets are saved as %1</source>
        <extracomment>%1 is the name of a file, with its folder.</extracomment>
        <translation>Листки сохранены в файле %1</translation>
    </message>
    <message>
        <source>How many players?</source>
        <translation>Сколько игроков?</translation>
    </message>
    <message>
        <source>The sheets were sent to the printer “%1”.</source>
        <extracomment>%1 is the name of a printer.</extracomment>
        <translation>Листки отправлены на принтер «%1».</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzleHints</name>
    <message>
        <source>Let me think…</source>
        <translation>Дайте подумать…</translation>
    </message>
    <message>
        <source>Something that you drew is wrong.</source>
        <translation>В вашем рисунке есть ошибка.</translation>
    </message>
    <message>
        <source>Look for it yourself, or go back to before it.</source>
        <translation>Поищите её сами или вернитесь к ходу перед ней.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Перейти назад</translation>
    </message>
    <message>
        <source>I cannot find a next step.</source>
        <translation>Не могу найти следующий шаг.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Сделать за меня</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>А потом?</translation>
    </message>
    <message>
        <source>So what follows?</source>
        <translation>И что выходит?</translation>
    </message>
    <message>
        <source>That cannot be!</source>
        <translation>Так быть не может!</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzleScreen</name>
    <message>
        <source>That cell was shown from the start, so it is right.</source>
        <translation>Эта клетка открыта с самого начала, в ней всё верно.</translation>
    </message>
    <message>
        <source>This point is marked. You can come back to it under More.</source>
        <translation>Закладка поставлена. Вернуться к ней можно через кнопку «Ещё».</translation>
    </message>
    <message>
        <source>The code is copied. A friend can type it in under Puzzles.</source>
        <translation>Код скопирован. Друг может ввести его на странице «Головоломки».</translation>
    </message>
    <message>
        <source>You found the whole fleet!</source>
        <translation>Вы нашли весь флот!</translation>
    </message>
    <message>
        <source>Find the whole fleet.</source>
        <translation>Найдите весь флот.</translation>
    </message>
    <message>
        <source>Ships must be straight and must not touch, not even at a corner.</source>
        <translation>Корабли должны быть прямыми и не касаться даже углами.</translation>
    </message>
    <message>
        <source>The fleet has no ship left like the one in red.</source>
        <translation>Таких кораблей, как красный, во флоте не осталось.</translation>
    </message>
    <message>
        <source>The numbers count the ship cells in each row and column.</source>
        <translation>Числа показывают, сколько клеток в ряду занято кораблями.</translation>
    </message>
    <message>
        <source>Click a number to fill the rest of its line with water.</source>
        <translation>Щёлкните по числу, чтобы залить остаток ряда водой.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>A dark square is the middle of a ship.</source>
        <translation>Тёмный квадрат — это середина корабля.</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzleTools</name>
    <message>
        <source>Ship</source>
        <translation>Корабль</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Mark this point before a guess</source>
        <translation>Поставить закладку перед догадкой</translation>
    </message>
    <message>
        <source>Go back to my mark</source>
        <translation>Вернуться к закладке</translation>
    </message>
    <message>
        <source>Fill the rest of this row with water</source>
        <translation>Залить остаток этой строки водой</translation>
    </message>
    <message>
        <source>Fill the rest of this column with water</source>
        <translation>Залить остаток этого столбца водой</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Hide the clock</source>
        <translation>Скрыть часы</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Показать часы</translation>
    </message>
    <message>
        <source>Copy this puzzle’s code</source>
        <translation>Копировать код головоломки</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzlesPage</name>
    <message numerus="yes">
        <source>It took you %1, with %n hint(s).</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>
            <numerusform>Ваше время — %1, понадобился %n совет.</numerusform>
            <numerusform>Ваше время — %1, понадобилось %n совета.</numerusform>
            <numerusform>Ваше время — %1, понадобилось %n советов.</numerusform>
        </translation>
    </message>
    <message>
        <source>It took you %1, with no hint. That is your best time!</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>Ваше время — %1, и без советов. Это ваш рекорд!</translation>
    </message>
    <message>
        <source>It took you %1, with no hint.</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>Ваше время — %1, и без советов.</translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>Ещё одну</translation>
    </message>
    <message>
        <source>The puzzle cannot be saved.</source>
        <translation>Не удаётся сохранить головоломку.</translation>
    </message>
    <message>
        <source>The same for everyone, and new every day.</source>
        <translation>Одна на всех, и каждый день новая.</translation>
    </message>
    <message>
        <source>Solved! There is a new one tomorrow.</source>
        <translation>Решено! Завтра будет новая.</translation>
    </message>
    <message>
        <source>Go on where you stopped.</source>
        <translation>Продолжайте с того же места.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Головоломка дня</translation>
    </message>
    <message>
        <source>A new puzzle</source>
        <translation>Новая головоломка</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Count, and keep the ships apart.</source>
        <translation>Считайте и не ставьте корабли вплотную.</translation>
    </message>
    <message>
        <source>Find where the long ships fit.</source>
        <translation>Ищите, где помещаются длинные корабли.</translation>
    </message>
    <message>
        <source>Try a few ways in your head.</source>
        <translation>Переберите в уме несколько вариантов.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>Решена %n головоломка</numerusform>
            <numerusform>Решены %n головоломки</numerusform>
            <numerusform>Решено %n головоломок</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time: %1</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>Лучшее время: %1</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Своя головоломка</translation>
    </message>
    <message>
        <source>From a newspaper, or a friend’s code.</source>
        <translation>Из газеты или по коду от друга.</translation>
    </message>
    <message>
        <source>Print a page of puzzles</source>
        <translation>Напечатать головоломки</translation>
    </message>
    <message>
        <source>With the answers on another.</source>
        <translation>Ответы — на отдельном листе.</translation>
    </message>
</context>
<context>
    <name>seabattle::RatingDialog</name>
    <message>
        <source>Rate my fleet</source>
        <translation>Оценить флот</translation>
    </message>
    <message>
        <source>This is for a ship that stays put. Once it is hit and moves, its starting place no longer matters.</source>
        <translation>Это для корабля, который стоит на месте. Когда его ранят и он уплывёт, будет уже не важно, где он стоял сначала.</translation>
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
    <message>
        <source>Opponent: %1.</source>
        <extracomment>%1 is an opponent, such as Captain.</extracomment>
        <translation>Соперник: %1.</translation>
    </message>
    <message>
        <source>Tried against four ways of searching.</source>
        <translation>Проверено против четырёх способов поиска.</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Проверяем…</translation>
    </message>
    <message numerus="yes">
        <source>This fleet lasts about %n shot(s).</source>
        <translation>
            <numerusform>Этот флот выдерживает примерно %n выстрел.</numerusform>
            <numerusform>Этот флот выдерживает примерно %n выстрела.</numerusform>
            <numerusform>Этот флот выдерживает примерно %n выстрелов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A random one lasts about %n shot(s).</source>
        <translation>
            <numerusform>Случайный выдерживает примерно %n выстрел.</numerusform>
            <numerusform>Случайный выдерживает примерно %n выстрела.</numerusform>
            <numerusform>Случайный выдерживает примерно %n выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me another</source>
        <extracomment>A button that asks for another fleet, when this one is already very good.</extracomment>
        <translation>Показать другой</translation>
    </message>
    <message>
        <source>Looking for good hiding places…</source>
        <translation>Ищем, где лучше спрятаться…</translation>
    </message>
    <message>
        <source>No weapons are used in these tries.</source>
        <translation>В этих пробах оружие не применяется.</translation>
    </message>
</context>
<context>
    <name>seabattle::RelayNotice</name>
    <message>
        <source>Over the internet</source>
        <translation>Через интернет</translation>
    </message>
    <message>
        <source>Make the link</source>
        <translation>Создать ссылку</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
</context>
<context>
    <name>seabattle::RelayOptions</name>
    <message>
        <source>Over the internet</source>
        <translation>Через интернет</translation>
    </message>
    <message>
        <source>Collect my friends’ moves while Sea Battle is open</source>
        <translation>Забирать ходы друзей, пока открыт «Морской бой»</translation>
    </message>
    <message>
        <source>A relay of your own</source>
        <translation>Свой посредник</translation>
    </message>
    <message>
        <source>If a grown-up has set one up, type its address. New games then use it in place of the free public relays.</source>
        <translation>Если взрослые его настроили, введите адрес. Новые игры пойдут через него, а не через бесплатных общих посредников.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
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
        <extracomment>%1 and %2 are numbers of games.</extracomment>
        <translation>побед: %1 из %2</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Одна игра</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Skill from game to game: how well the shots were chosen, out of 100.</source>
        <translation>Мастерство от игры к игре: насколько хорошо выбраны выстрелы, от 0 до 100.</translation>
    </message>
    <message>
        <source>The average of the last ten</source>
        <translation>Среднее за последние десять</translation>
    </message>
</context>
<context>
    <name>seabattle::ReviewPanel</name>
    <message>
        <source>Review</source>
        <extracomment>Going through a game move by move.</extracomment>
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
        <extracomment>A noun: shots that hit.</extracomment>
        <translation>Попадания</translation>
    </message>
    <message>
        <source>Expected</source>
        <extracomment>Heads the hits that an average player would have made with these shots.</extracomment>
        <translation>Ожидалось</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>How well the shots were chosen.</extracomment>
        <translation>Мастерство</translation>
    </message>
    <message>
        <source>Hits, move by move. The winner stayed ahead from move %1.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Попадания по ходам. Победитель окончательно вышел вперёд на %1-м ходу.</translation>
    </message>
    <message>
        <source>Hits, move by move.</source>
        <translation>Попадания по ходам.</translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <extracomment>%1 is the number of a move. %2 is a cell. %3 says what was wrong.</extracomment>
        <translation>Ход %1, %2: %3</translation>
    </message>
    <message>
        <source>No shot was badly chosen.</source>
        <translation>Плохо выбранных выстрелов не было.</translation>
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
        <translation>Удача — число попаданий минус ожидаемое. Мастерство — насколько хорошо выбраны выстрелы, от 0 до 100.</translation>
    </message>
    <message>
        <source>The biggest mistakes</source>
        <translation>Главные ошибки</translation>
    </message>
</context>
<context>
    <name>seabattle::ReviewScreen</name>
    <message>
        <source>Move</source>
        <extracomment>A noun: one move of the game.</extracomment>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <extracomment>%1 is the number of a move. %2 tells who fired where.</extracomment>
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
        <translation>Везло всем примерно одинаково.</translation>
    </message>
    <message>
        <source>%1 had more luck.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Кому больше везло: %1.</translation>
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
        <source>My shots only</source>
        <translation>Только мои</translation>
    </message>
    <message>
        <source>Show the ships</source>
        <translation>Корабли</translation>
    </message>
    <message>
        <source>Finish the ship at %1 first.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Сначала добейте корабль на %1.</translation>
    </message>
    <message>
        <source>On the slider, green dots are good shots and red lines are mistakes.</source>
        <translation>На шкале зелёные точки — хорошие выстрелы, а красные чёрточки — ошибки.</translation>
    </message>
    <message>
        <source>With a ship that can flee, the chances are only a guess.</source>
        <translation>Если корабль может уплыть, шансы — лишь догадка.</translation>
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
        <translation>Изогнутые</translation>
    </message>
    <message>
        <source>Free: joined by corners too</source>
        <translation>Любые: можно и углами</translation>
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
        <translation>Где стоял потопленный корабль</translation>
    </message>
    <message>
        <source>The ship, at each hit</source>
        <translation>В какой корабль попали</translation>
    </message>
    <message>
        <source>The ship, when it sinks</source>
        <translation>Какой корабль потоплен</translation>
    </message>
    <message>
        <source>Only a salvo’s totals</source>
        <translation>Только итог залпа</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>Sea mines.</extracomment>
        <translation>Мины</translation>
    </message>
    <message>
        <source>If you hit a mine</source>
        <translation>Если попасть в мину</translation>
    </message>
    <message>
        <source>You miss a turn</source>
        <translation>Вы пропускаете ход</translation>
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
        <source>A fixed number</source>
        <translation>Постоянное число</translation>
    </message>
    <message>
        <source>Shots in a turn</source>
        <translation>Выстрелов за ход</translation>
    </message>
    <message>
        <source>In any way</source>
        <translation>Как угодно</translation>
    </message>
    <message>
        <source>The second player gets a last turn</source>
        <translation>Второй игрок получает последний ход</translation>
    </message>
    <message>
        <source>You show a ship’s cell</source>
        <translation>Вы показываете клетку корабля</translation>
    </message>
    <message>
        <source>A hit ship may flee (Flying Dutchman)</source>
        <translation>Раненый корабль может уплыть (Летучий голландец)</translation>
    </message>
    <message>
        <source>How many ships of each length</source>
        <translation>Сколько кораблей каждой длины</translation>
    </message>
    <message numerus="yes">
        <source>Ships of %n cell(s)</source>
        <translation>
            <numerusform>%n-палубные корабли</numerusform>
            <numerusform>%n-палубные корабли</numerusform>
            <numerusform>%n-палубные корабли</numerusform>
        </translation>
    </message>
    <message>
        <source>One for each ship left</source>
        <translation>По одному на корабль</translation>
    </message>
    <message>
        <source>One for every two cells</source>
        <translation>По одному на две палубы</translation>
    </message>
    <message>
        <source>Sonars</source>
        <translation>Сонары</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Бомбы</translation>
    </message>
    <message>
        <source>Torpedoes</source>
        <translation>Торпеды</translation>
    </message>
</context>
<context>
    <name>seabattle::SheetScreen</name>
    <message>
        <source>%1, copy in your fleet from the sheet.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, перенесите свой флот с листка.</translation>
    </message>
    <message>
        <source>Copy in the fleet from the sheet.</source>
        <translation>Перенесите флот с листка.</translation>
    </message>
    <message>
        <source>Check the sheet</source>
        <translation>Проверка листка</translation>
    </message>
    <message>
        <source>Paint every cell that has a ship on the sheet, in any order. Click a cell again to rub it out. Copy the sheet exactly, even if it has a mistake.</source>
        <translation>Закрасьте в любом порядке все клетки, где на листке стоит корабль. Чтобы стереть клетку, щёлкните её ещё раз. Перенесите всё точно, даже если на листке ошибка.</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>What a cell is painted as.</extracomment>
        <translation>Корабль</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A sea mine.</extracomment>
        <translation>Мина</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>Тральщик</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Подлодка</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that takes every ship off the board.</extracomment>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>That is as many cells as the rules ask for.</source>
        <translation>Клеток ровно столько, сколько нужно по правилам.</translation>
    </message>
    <message numerus="yes">
        <source>The rules ask for %n more cell(s).</source>
        <translation>
            <numerusform>По правилам нужна ещё %n клетка.</numerusform>
            <numerusform>По правилам нужны ещё %n клетки.</numerusform>
            <numerusform>По правилам нужно ещё %n клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s) too many.</source>
        <translation>
            <numerusform>Здесь %n лишняя клетка.</numerusform>
            <numerusform>Здесь %n лишние клетки.</numerusform>
            <numerusform>Здесь %n лишних клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you left off the board will count as missing from the sheet. Check it anyway?</source>
        <translation>Всё, что вы не поставили, будет считаться пропущенным на листке. Проверить так?</translation>
    </message>
    <message>
        <source>I cannot tell which cells make each ship. Show me one.</source>
        <translation>Не могу понять, из каких клеток состоит каждый корабль. Покажите один.</translation>
    </message>
    <message>
        <source>Click every cell of one ship, and press the button below. I will work out the rest if I can.</source>
        <translation>Щёлкните по всем клеткам одного корабля и нажмите кнопку внизу. Остальные я попробую найти без подсказки.</translation>
    </message>
    <message>
        <source>That is one ship</source>
        <translation>Это один корабль</translation>
    </message>
    <message numerus="yes">
        <source>You have chosen %n cell(s).</source>
        <translation>
            <numerusform>Вы выбрали %n клетку.</numerusform>
            <numerusform>Вы выбрали %n клетки.</numerusform>
            <numerusform>Вы выбрали %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose cells that make one whole ship.</source>
        <translation>Выберите клетки, которые составляют один целый корабль.</translation>
    </message>
    <message>
        <source>The rules ask for no such ship. Is it really drawn like this on the sheet?</source>
        <translation>По правилам такого корабля быть не должно. На листке он правда нарисован так?</translation>
    </message>
    <message>
        <source>Working out the ships…</source>
        <translation>Ищем корабли…</translation>
    </message>
</context>
<context>
    <name>seabattle::ShipHitsModel</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n клетка</numerusform>
            <numerusform>%n клетки</numerusform>
            <numerusform>%n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>salvo %1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>залп %1</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n попадание</numerusform>
            <numerusform>%n попадания</numerusform>
            <numerusform>%n попаданий</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::ShipNamesDialog</name>
    <message>
        <source>Keep the names</source>
        <translation>Сохранить названия</translation>
    </message>
    <message>
        <source>Name the ships</source>
        <translation>Названия кораблей</translation>
    </message>
    <message>
        <source>Give each kind of ship any name you like. An empty box keeps the usual one.</source>
        <translation>Назовите каждый вид кораблей как хотите. Если не вписать название, останется обычное.</translation>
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
        <extracomment>A noun: shots that hit.</extracomment>
        <translation>Попадания</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Меткость</translation>
    </message>
    <message>
        <source>Sunk</source>
        <extracomment>Heads the number of ships that a player has sunk.</extracomment>
        <translation>Потоплено</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a game that does not count.</extracomment>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>The moves so far</source>
        <translation>Сделанные ходы</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Честная игра</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A button that shows the list of moves.</extracomment>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>The hits on each ship</source>
        <translation>Попадания в каждый корабль</translation>
    </message>
    <message>
        <source>Click an answer to change it.</source>
        <translation>Щёлкните по ответу, чтобы исправить его.</translation>
    </message>
    <message>
        <source>You have seen this fleet before, so this game earns no medal or record.</source>
        <translation>Вы уже видели этот флот, поэтому ни медали, ни рекорда за эту игру не будет.</translation>
    </message>
    <message>
        <source>A ring with a number: perhaps a hit in that salvo. Click a ship to see where it can be.</source>
        <translation>Кружок с номером — возможное попадание в этом залпе. Щёлкните по кораблю, чтобы увидеть, где он может быть.</translation>
    </message>
</context>
<context>
    <name>seabattle::StartScreen</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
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
        <extracomment>The grid of cells.</extracomment>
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
    <message>
        <source>%1, traditional</source>
        <extracomment>%1 is the size of a board, such as 20×20: the one that the game is usually played on.</extracomment>
        <translation>%1, по традиции</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>Другие игры…</translation>
    </message>
    <message>
        <source>With weapons</source>
        <translation>С оружием</translation>
    </message>
    <message>
        <source>Sonars, bombs and torpedoes</source>
        <translation>Сонары, бомбы и торпеды</translation>
    </message>
    <message>
        <source>A game of salvos has no weapons.</source>
        <translation>В игре залпами оружия нет.</translation>
    </message>
    <message>
        <source>Sonars only</source>
        <translation>Только сонары</translation>
    </message>
</context>
<context>
    <name>seabattle::ThemeDialog</name>
    <message>
        <source>Theme</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>As in the system</source>
        <translation>Как в системе</translation>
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
        <source>Board game</source>
        <extracomment>A theme that looks like the toy.</extracomment>
        <translation>Настольная игра</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Чёткий контраст</translation>
    </message>
</context>
<context>
    <name>seabattle::TriesTable</name>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>This try, beside the last one</source>
        <translation>Эта попытка и прошлая</translation>
    </message>
    <message>
        <source>Victory</source>
        <extracomment>A noun. Heads a yes or a no.</extracomment>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Выстрелы</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>A noun: shots that hit.</extracomment>
        <translation>Попадания</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>How well the shots were chosen.</extracomment>
        <translation>Мастерство</translation>
    </message>
    <message>
        <source>Before</source>
        <extracomment>Heads the figures of the game that was tried again. Keep it short.</extracomment>
        <translation>Тогда</translation>
    </message>
    <message>
        <source>Now</source>
        <extracomment>Heads the figures of the second try. Keep it short.</extracomment>
        <translation>Сейчас</translation>
    </message>
</context>
<context>
    <name>seabattle::TrophiesPage</name>
    <message>
        <source>My games</source>
        <translation>Мои игры</translation>
    </message>
    <message>
        <source>Everyone</source>
        <extracomment>All who play at this computer.</extracomment>
        <translation>Все игроки</translation>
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
    <message>
        <source>Fewest shots</source>
        <translation>Меньше всего выстрелов</translation>
    </message>
    <message>
        <source>%1 with weapons</source>
        <extracomment>%1 is the fewest shots that a game was won in.</extracomment>
        <translation>%1 с оружием</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Решено головоломок</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Плавание</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Каждый день</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n день</numerusform>
            <numerusform>%n дня</numerusform>
            <numerusform>%n дней</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::TurnsAdvice</name>
    <message numerus="yes">
        <source>This game takes about %n turn(s) each.</source>
        <translation>
            <numerusform>В этой игре у каждого примерно %n ход.</numerusform>
            <numerusform>В этой игре у каждого примерно %n хода.</numerusform>
            <numerusform>В этой игре у каждого примерно %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Salvo takes about %n turn(s), which suits a friend far away.</source>
        <translation>
            <numerusform>В «Залпе» примерно %n ход: с далёким другом так удобнее.</numerusform>
            <numerusform>В «Залпе» примерно %n хода: с далёким другом так удобнее.</numerusform>
            <numerusform>В «Залпе» примерно %n ходов: с далёким другом так удобнее.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Salvo</source>
        <translation>Выбрать</translation>
    </message>
</context>
<context>
    <name>seabattle::UnfinishedCard</name>
    <message>
        <source>Go on: your move</source>
        <translation>Продолжить: ваш ход</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>Ждём друга</translation>
    </message>
    <message>
        <source>Go on: %1 plays next</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Продолжить: ходит %1</translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation>Игра, которую не удаётся прочитать</translation>
    </message>
</context>
<context>
    <name>seabattle::UnfinishedDialog</name>
    <message>
        <source>Unfinished games</source>
        <translation>Незаконченные игры</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete this unfinished game forever?</source>
        <translation>Удалить эту неоконченную игру навсегда?</translation>
    </message>
    <message>
        <source>The game could not be deleted.</source>
        <translation>Не удалось удалить игру.</translation>
    </message>
</context>
<context>
    <name>seabattle::UnfinishedRow</name>
    <message>
        <source>All unfinished (%1)</source>
        <extracomment>Opens the list of unfinished games. %1 is their number. Keep it short.</extracomment>
        <translation>Все начатые (%1)</translation>
    </message>
</context>
<context>
    <name>seabattle::VariantsDialog</name>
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
        <source>Delete “%1” forever?</source>
        <extracomment>%1 is the name of a fleet or of a set of rules.</extracomment>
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
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Не удалось открыть «%1».</translation>
    </message>
    <message>
        <source>Export rules</source>
        <translation>Экспорт правил</translation>
    </message>
    <message>
        <source>From the start screen</source>
        <translation>С первого экрана</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Другие игры</translation>
    </message>
</context>
<context>
    <name>seabattle::VoiceDialog</name>
    <message>
        <source>By voice</source>
        <translation>Голосом</translation>
    </message>
    <message>
        <source>Agree on this game with your friend, and on the letters: your board goes from %1 to %2.</source>
        <extracomment>%1 is the first cell of the board, such as A1, and %2 the last.</extracomment>
        <translation>Договоритесь с другом о правилах и буквах: у вас на поле клетки от %1 до %2.</translation>
    </message>
    <message>
        <source>Your friend’s name</source>
        <translation>Имя друга</translation>
    </message>
    <message>
        <source>Who fires first?</source>
        <translation>Кто стреляет первым?</translation>
    </message>
    <message>
        <source>I do</source>
        <translation>Я</translation>
    </message>
    <message>
        <source>My friend does</source>
        <translation>Мой друг</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
</context>
<context>
    <name>seabattle::VoyageMap</name>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n звезда из трёх.</numerusform>
            <numerusform>%n звезды из трёх.</numerusform>
            <numerusform>%n звёзд из трёх.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::VoyagePage</name>
    <message>
        <source>The list of players could not be saved.</source>
        <translation>Не удалось сохранить список игроков.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n звезда из трёх.</numerusform>
            <numerusform>%n звезды из трёх.</numerusform>
            <numerusform>%n звёзд из трёх.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Плыть дальше</translation>
    </message>
    <message>
        <source>Your stars could not be saved.</source>
        <translation>Не удалось сохранить ваши звёзды.</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>%1 is an island. This is its mission number %2, and it has %3.</extracomment>
        <translation>%1 · %2 из %3</translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>В путь!</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Это ещё впереди</translation>
    </message>
</context>
<context>
    <name>seabattle::WaitingDialog</name>
    <message>
        <source>A friend at another PC</source>
        <translation>Друг за другим компьютером</translation>
    </message>
    <message>
        <source>Place my ships</source>
        <translation>Расставить корабли</translation>
    </message>
    <message>
        <source>Send this link to your friend.</source>
        <translation>Отправьте эту ссылку другу.</translation>
    </message>
    <message>
        <source>Your friend’s screen should show the same four pictures.</source>
        <translation>На экране у друга должны быть те же четыре картинки.</translation>
    </message>
    <message>
        <source>Your friend chooses “Find their game”, and then your name. If your name is not in the list, they can type this address.</source>
        <translation>Друг нажимает «Найти игру» и выбирает ваше имя. Если имени нет в списке, можно ввести этот адрес.</translation>
    </message>
    <message>
        <source>Your friend clicks it, or pastes it under Friends. Send it to nobody else: whoever comes first gets the game.</source>
        <translation>Друг щёлкает по ней или вставляет её на странице «Друзья». Больше никому не посылайте: играть будет тот, кто войдёт первым.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Копировать ссылку</translation>
    </message>
    <message>
        <source>Place your ships now, so that your friend can fire at once.</source>
        <translation>Расставьте корабли сейчас, чтобы друг мог сразу стрелять.</translation>
    </message>
</context>
<context>
    <name>seabattle::WeaponAiming</name>
    <message>
        <source>Choose any cell. The sonar tells how far the nearest ship is.</source>
        <translation>Выберите любую клетку. Сонар скажет, далеко ли ближайший корабль.</translation>
    </message>
    <message>
        <source>Choose the middle of the nine cells.</source>
        <translation>Выберите среднюю из девяти клеток.</translation>
    </message>
    <message>
        <source>Choose the cell at the edge where the torpedo starts.</source>
        <translation>Выберите клетку у края, откуда пойдёт торпеда.</translation>
    </message>
    <message>
        <source>The sonar is at %1. Choose that cell again to listen.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Сонар в клетке %1. Выберите её ещё раз, чтобы послушать.</translation>
    </message>
    <message>
        <source>The bomb is over %1. Choose that cell again to drop it.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Бомба над клеткой %1. Выберите её ещё раз, чтобы бросить.</translation>
    </message>
    <message>
        <source>The torpedo will run %1. Choose the cell again to send it, or press Space to turn it.</source>
        <extracomment>%1 is where it starts and ends, such as A5→J5.</extracomment>
        <translation>Торпеда пойдёт %1. Для пуска выберите клетку ещё раз, для поворота нажмите пробел.</translation>
    </message>
    <message>
        <source>There is nothing left to hit there. Aim somewhere else.</source>
        <translation>Там уже не во что попадать. Прицельтесь в другое место.</translation>
    </message>
</context>
<context>
    <name>seabattle::WeaponBar</name>
    <message>
        <source>Shot</source>
        <extracomment>A noun: a plain shot, with no weapon.</extracomment>
        <translation>Выстрел</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>of a weapon</comment>
        <translation>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
        </translation>
    </message>
</context>
</TS>
