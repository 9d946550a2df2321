<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hy">
<context>
    <name>BattleStory</name>
    <message>
        <source>This is your fleet. Hide it when you are done.</source>
        <translation>Սա քո նավատորմն է։ Նայելուց հետո թաքցրու այն։</translation>
    </message>
    <message>
        <source>%1 could not make a move.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 չկարողացավ քայլ անել։</translation>
    </message>
    <message>
        <source>The sheet is still to be checked.</source>
        <translation>Թերթիկը դեռ պետք է ստուգել։</translation>
    </message>
    <message>
        <source>You have one ship left.</source>
        <translation>Քեզ մեկ նավ մնաց։</translation>
    </message>
    <message>
        <source>One ship is left.</source>
        <translation>Մնաց մեկ նավ։</translation>
    </message>
    <message>
        <source>You can close Sea Battle. The game goes on when your friend next starts it.</source>
        <translation>Կարող ես փակել «Ծովամարտը»։ Խաղը կշարունակվի, երբ ընկերդ բացի այն։</translation>
    </message>
    <message>
        <source>Listen with the sonar!</source>
        <translation>Լսի՛ր սոնարով։</translation>
    </message>
    <message>
        <source>Drop the bomb!</source>
        <translation>Գցի՛ր ռումբը։</translation>
    </message>
    <message>
        <source>Send the torpedo!</source>
        <translation>Արձակի՛ր տորպեդը։</translation>
    </message>
    <message>
        <source>Every ship is found!</source>
        <translation>Բոլոր նավերը գտնված են։</translation>
    </message>
    <message>
        <source>Fire away! Nobody fires back.</source>
        <translation>Կրակի՛ր։ Քեզ վրա ոչ ոք չի կրակի։</translation>
    </message>
    <message>
        <source>The search is over.</source>
        <translation>Որոնումն ավարտվեց։</translation>
    </message>
    <message>
        <source>Choose a cell in a green frame on your own board.</source>
        <translation>Քո խաղադաշտում ընտրիր կանաչ շրջանակով որևէ վանդակ։</translation>
    </message>
    <message>
        <source>Sunk! %1</source>
        <extracomment>%1 is a sentence that says what comes next.</extracomment>
        <translation>Խորտակեցի՛ր։ %1</translation>
    </message>
</context>
<context>
    <name>CellList</name>
    <message>
        <source>“%1” is not a cell. A cell is a letter and a number.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>«%1» գրածդ վանդակ չէ։ Վանդակը գրում են տառով և թվով։</translation>
    </message>
    <message>
        <source>There are no cells in this text.</source>
        <translation>Այս տեքստում վանդակներ չկան։</translation>
    </message>
    <message>
        <source>There is no straight line from %1 to %2.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>%1 և %2 վանդակները մեկ գծի վրա չեն։</translation>
    </message>
    <message>
        <source>The board has no cell %1.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>Խաղադաշտում %1 վանդակ չկա։</translation>
    </message>
    <message>
        <source>These letters could mean different columns. Use the letters on the board.</source>
        <translation>Այս տառերը կարելի է տարբեր կերպ հասկանալ։ Գրիր խաղադաշտի տառերով։</translation>
    </message>
</context>
<context>
    <name>CellWords</name>
    <message>
        <source>its former place</source>
        <translation>նախկին տեղը</translation>
    </message>
    <message>
        <source>mine</source>
        <extracomment>A sea mine.</extracomment>
        <translation>ական</translation>
    </message>
    <message>
        <source>sunk minesweeper</source>
        <translation>խորտակված ականազերծիչ նավ</translation>
    </message>
    <message>
        <source>minesweeper</source>
        <translation>ականազերծիչ նավ</translation>
    </message>
    <message>
        <source>sunk submarine</source>
        <translation>խորտակված սուզանավ</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>սուզանավ</translation>
    </message>
    <message>
        <source>only a submarine could be here</source>
        <translation>այստեղ կարող է լինել միայն սուզանավ</translation>
    </message>
    <message>
        <source>miss</source>
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
        <translation>վրիպում</translation>
    </message>
    <message>
        <source>pencilled as water</source>
        <translation>մատիտով նշված է ջուր</translation>
    </message>
    <message>
        <source>pencilled as a ship</source>
        <translation>մատիտով նշված է նավ</translation>
    </message>
    <message>
        <source>hit</source>
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
        <translation>խոցում</translation>
    </message>
    <message>
        <source>aimed at</source>
        <translation>նշանառության տակ</translation>
    </message>
    <message>
        <source>the latest shot</source>
        <translation>վերջին կրակոցը</translation>
    </message>
    <message>
        <source>a submarine’s last shot</source>
        <translation>սուզանավի վերջին կրակոցը</translation>
    </message>
    <message>
        <source>must be empty</source>
        <translation>հաստատ դատարկ է</translation>
    </message>
    <message>
        <source>salvo %1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>համազարկ %1</translation>
    </message>
    <message>
        <source>blank</source>
        <extracomment>A cell with no mark.</extracomment>
        <translation>առանց նշումի</translation>
    </message>
    <message>
        <source>perhaps a hit</source>
        <translation>գուցե խոցում է</translation>
    </message>
    <message>
        <source>it fits here</source>
        <translation>այստեղ կարելի է դնել</translation>
    </message>
    <message>
        <source>it does not fit here</source>
        <translation>այստեղ չի կարելի դնել</translation>
    </message>
    <message>
        <source>mine that has gone off</source>
        <translation>պայթած ական</translation>
    </message>
    <message numerus="yes">
        <source>sunk ship of %n cell(s)</source>
        <translation>
            <numerusform>%n վանդականոց խորտակված նավ</numerusform>
            <numerusform>%n վանդականոց խորտակված նավ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ship of %n cell(s)</source>
        <translation>
            <numerusform>%n վանդականոց նավ</numerusform>
            <numerusform>%n վանդականոց նավ</numerusform>
        </translation>
    </message>
    <message>
        <source>shaded, no ship here</source>
        <translation>ստվերված է, այստեղ նավ չկա</translation>
    </message>
    <message>
        <source>cell of the ship being drawn</source>
        <translation>նկարվող նավի վանդակ</translation>
    </message>
    <message>
        <source>the owner has shown a ship here</source>
        <translation>այստեղ նավ են ցույց տվել</translation>
    </message>
    <message>
        <source>the owner has shown a mine here</source>
        <translation>այստեղ ական են ցույց տվել</translation>
    </message>
    <message>
        <source>in a green frame</source>
        <translation>կանաչ շրջանակում</translation>
    </message>
    <message>
        <source>does not match the sheet</source>
        <translation>չի համընկնում թերթիկի հետ</translation>
    </message>
    <message>
        <source>the sonar heard no ship here</source>
        <translation>սոնարն այստեղ նավ չի լսել</translation>
    </message>
    <message>
        <source>on the ring of the sonar at %1</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակի սոնարի օղակի վրա</translation>
    </message>
    <message>
        <source>water</source>
        <translation>ջուր</translation>
    </message>
    <message>
        <source>touches another ship</source>
        <translation>հպվում է ուրիշ նավի</translation>
    </message>
    <message>
        <source>the fleet has no such ship left</source>
        <translation>նավատորմում այդպիսի նավ չի մնացել</translation>
    </message>
    <message>
        <source>shown from the start</source>
        <translation>բաց է սկզբից</translation>
    </message>
    <message>
        <source>a whole boat</source>
        <translation>ամբողջական նավակ</translation>
    </message>
    <message>
        <source>the middle of a ship</source>
        <translation>նավի մեջտեղը</translation>
    </message>
    <message>
        <source>the top end of a ship</source>
        <translation>նավի վերին ծայրը</translation>
    </message>
    <message>
        <source>the bottom end of a ship</source>
        <translation>նավի ներքևի ծայրը</translation>
    </message>
    <message>
        <source>the left end of a ship</source>
        <translation>նավի ձախ ծայրը</translation>
    </message>
    <message>
        <source>the right end of a ship</source>
        <translation>նավի աջ ծայրը</translation>
    </message>
    <message>
        <source>row has %1 of %2</source>
        <extracomment>%1 ship cells are drawn there, and it needs %2.</extracomment>
        <translation>տողում կա %1, պետք է %2</translation>
    </message>
    <message>
        <source>column has %1 of %2</source>
        <extracomment>%1 ship cells are drawn there, and it needs %2.</extracomment>
        <translation>սյունակում կա %1, պետք է %2</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>That is too long to be a code.</source>
        <translation>Սա չափազանց երկար է կոդ լինելու համար։</translation>
    </message>
    <message>
        <source>A code never has the character “%1”.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>Կոդում «%1» նշանը չի լինում։</translation>
    </message>
    <message>
        <source>The code is mistyped or incomplete. Check it letter by letter.</source>
        <translation>Կոդը սխալ է գրված կամ թերի է։ Ստուգիր տառ առ տառ։</translation>
    </message>
    <message>
        <source>This version of Sea Battle cannot read that code.</source>
        <translation>«Ծովամարտի» այս տարբերակը չի կարող կարդալ այդ կոդը։</translation>
    </message>
    <message>
        <source>That is the code of a puzzle. Type it in under Puzzles.</source>
        <translation>Սա գլուխկոտրուկի կոդ է։ Գրիր այն «Գլուխկոտրուկ» էջում։</translation>
    </message>
</context>
<context>
    <name>ChallengeText</name>
    <message numerus="yes">
        <source>The score to beat is %n shot(s).</source>
        <translation>
            <numerusform>Գերազանցիր այս արդյունքը՝ %n կրակոց։</numerusform>
            <numerusform>Գերազանցիր այս արդյունքը՝ %n կրակոց։</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no score to beat yet.</source>
        <translation>Գերազանցելու արդյունք դեռ չկա։</translation>
    </message>
    <message>
        <source>Your shots: %1</source>
        <extracomment>%1 is a number of shots.</extracomment>
        <translation>Քո կրակոցները՝ %1</translation>
    </message>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>Դու այն խորտակեցիր %n կրակոցով։</numerusform>
            <numerusform>Դու այն խորտակեցիր %n կրակոցով։</numerusform>
        </translation>
    </message>
    <message>
        <source>You did not sink it this time.</source>
        <translation>Այս անգամ դու այն չխորտակեցիր։</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>This is my first voyage!</source>
        <translation>Առաջին անգամ եմ ծովում։</translation>
    </message>
    <message>
        <source>You won last time. I have been practising!</source>
        <translation>Անցյալ անգամ դու հաղթեցիր։ Ես մարզվել եմ։</translation>
    </message>
    <message>
        <source>I really won last time! Can I do it again?</source>
        <translation>Անցյալ անգամ ե՛ս հաղթեցի։ Նորից կստացվի՞։</translation>
    </message>
    <message>
        <source>I won? I won! Wait till I tell Mum!</source>
        <translation>Հաղթեցի՞։ Հաղթեցի՜։ Մայրիկիս կպատմեմ։</translation>
    </message>
    <message>
        <source>Oh! Will you teach me to do that?</source>
        <translation>Վա՜յ։ Ինձ էլ կսովորեցնե՞ս։</translation>
    </message>
    <message>
        <source>I hit it? I hit it!</source>
        <translation>Դիպա՞։ Դիպա՜։</translation>
    </message>
    <message>
        <source>Oops! Sorry about your ship.</source>
        <translation>Վա՜յ, ներիր նավիդ համար։</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Ջրի տակ անցանք…</translation>
    </message>
    <message>
        <source>My sandwich was on that one!</source>
        <translation>Այնտեղ իմ բրդուճն էր։</translation>
    </message>
    <message>
        <source>Am I in trouble?</source>
        <translation>Հիմա ինձ վրա կբարկանա՞ն։</translation>
    </message>
    <message>
        <source>My feet are wet!</source>
        <translation>Ոտքերս թրջվեցին։</translation>
    </message>
    <message>
        <source>Eek! What was that?</source>
        <translation>Վա՜յ։ Սա ի՞նչ էր։</translation>
    </message>
    <message>
        <source>Let’s play! Good luck!</source>
        <translation>Խաղա՛նք։ Հաջողությո՛ւն։</translation>
    </message>
    <message>
        <source>You beat me last time. Not today!</source>
        <translation>Անցյալ անգամ հաղթեցիր ինձ։ Այսօր՝ ո՛չ։</translation>
    </message>
    <message>
        <source>I won last time. Catch me if you can!</source>
        <translation>Անցյալ անգամ ես հաղթեցի։ Դե, հասի՛ր ինձ։</translation>
    </message>
    <message>
        <source>Hooray! Shall we play again?</source>
        <translation>Ուռա՜։ Նորի՞ց խաղանք։</translation>
    </message>
    <message>
        <source>What a game! I will get you next time!</source>
        <translation>Ի՜նչ խաղ էր։ Մյուս անգամ կհաղթեմ։</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>Մեկը խփեցի՛։</translation>
    </message>
    <message>
        <source>Splash! Down it goes!</source>
        <translation>Շը՛րմփ, ու ջրի տակ։</translation>
    </message>
    <message>
        <source>That was my favourite!</source>
        <translation>Իմ սիրած նավն էր։</translation>
    </message>
    <message>
        <source>To the lifeboats!</source>
        <translation>Դեպի փրկանավակնե՛րը։</translation>
    </message>
    <message>
        <source>Hey, I had just washed that one!</source>
        <translation>Է՜յ, նոր էի լվացել։</translation>
    </message>
    <message>
        <source>Mind my paint!</source>
        <translation>Զգո՛ւյշ, նոր եմ ներկել։</translation>
    </message>
    <message>
        <source>How did you know?</source>
        <translation>Ինչպե՞ս գուշակեցիր։</translation>
    </message>
    <message>
        <source>Ready when you are.</source>
        <translation>Կարող ենք սկսել։</translation>
    </message>
    <message>
        <source>You won last time. I have checked my charts.</source>
        <translation>Անցյալ անգամ դու հաղթեցիր։ Ստուգել եմ քարտեզներս։</translation>
    </message>
    <message>
        <source>Last time my plan worked. I have another.</source>
        <translation>Անցյալ անգամ պլանս ստացվեց։ Նորն ունեմ։</translation>
    </message>
    <message>
        <source>All went to plan. Well played.</source>
        <translation>Ամեն ինչ՝ ըստ պլանի։ Լավ խաղացիր։</translation>
    </message>
    <message>
        <source>Your plan was better. I shall write it down.</source>
        <translation>Քո պլանն ավելի լավն էր։ Գրի կառնեմ։</translation>
    </message>
    <message>
        <source>Just as I worked out.</source>
        <translation>Ինչպես և հաշվել էի։</translation>
    </message>
    <message>
        <source>One more to cross off.</source>
        <translation>Եվս մեկը ջնջում ենք։</translation>
    </message>
    <message>
        <source>That was not in my plan.</source>
        <translation>Սա պլանումս չկար։</translation>
    </message>
    <message>
        <source>I must count again.</source>
        <translation>Պետք է նորից հաշվեմ։</translation>
    </message>
    <message>
        <source>One ship fewer. Noted.</source>
        <translation>Մեկ նավ պակաս։ Նշեցի։</translation>
    </message>
    <message>
        <source>A tidy shot.</source>
        <translation>Ճշգրիտ կրակոց էր։</translation>
    </message>
    <message>
        <source>Hm. A small leak.</source>
        <translation>Հըմ։ Փոքր ճեղք է։</translation>
    </message>
    <message>
        <source>Welcome aboard.</source>
        <translation>Բարի գալուստ նավ։</translation>
    </message>
    <message>
        <source>I have not forgotten your last win, my friend.</source>
        <translation>Անցյալ հաղթանակդ չեմ մոռացել, բարեկամս։</translation>
    </message>
    <message>
        <source>The sea was kind to me last time. It may turn.</source>
        <translation>Անցյալ անգամ ծովն իմ կողմն էր։ Տեսնենք՝ հիմա։</translation>
    </message>
    <message>
        <source>A fine fight. Come, the kettle is on.</source>
        <translation>Լավ մարտ էր։ Արի թեյ խմենք։</translation>
    </message>
    <message>
        <source>Ho ho! You beat me fair and square!</source>
        <translation>Ա՛յ քեզ բան։ Ազնիվ հաղթեցիր։</translation>
    </message>
    <message>
        <source>An old sailor’s nose never lies.</source>
        <translation>Ծեր նավաստու հոտառությունը չի խաբում։</translation>
    </message>
    <message>
        <source>Chin up! The wind will change.</source>
        <translation>Գլուխդ բա՛րձր։ Քամին կփոխվի։</translation>
    </message>
    <message>
        <source>She was a good old ship.</source>
        <translation>Լավ, հին նավ էր։</translation>
    </message>
    <message>
        <source>By my beard!</source>
        <translation>Մորուքս վկա՛։</translation>
    </message>
    <message>
        <source>I have seen worse storms.</source>
        <translation>Ավելի վատ փոթորիկներ էլ եմ տեսել։</translation>
    </message>
    <message>
        <source>Good shot!</source>
        <translation>Լավ կրակոց էր։</translation>
    </message>
    <message>
        <source>Steady, lads, steady!</source>
        <translation>Հանգի՛ստ, տղերք։</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>Ցույց տուր՝ ինչ կարող ես։</translation>
    </message>
    <message>
        <source>You defeated me last time. I have studied how.</source>
        <translation>Դու ինձ հաղթել ես։ Ուսումնասիրել եմ՝ ինչպես։</translation>
    </message>
    <message>
        <source>Back again after our last battle? I admire that.</source>
        <translation>Վերադարձա՞ր մեր վերջին մարտից հետո։ Հարգում եմ։</translation>
    </message>
    <message>
        <source>The day is mine. You fought with honour.</source>
        <translation>Հաղթանակն իմն է։ Պատվով կռվեցիր։</translation>
    </message>
    <message>
        <source>I salute you. Few have done that.</source>
        <translation>Պատիվ եմ տալիս։ Դա քչերին է հաջողվել։</translation>
    </message>
    <message>
        <source>As I foresaw.</source>
        <translation>Ինչպես և կանխատեսել էի։</translation>
    </message>
    <message>
        <source>I thought you would choose that place.</source>
        <translation>Հենց այստեղ էլ սպասում էի։</translation>
    </message>
    <message>
        <source>Remarkable.</source>
        <translation>Ապշեցուցիչ է։</translation>
    </message>
    <message>
        <source>A worthy opponent at last.</source>
        <translation>Վերջապես՝ արժանի մրցակից։</translation>
    </message>
    <message>
        <source>You have my full attention.</source>
        <translation>Հիմա արդեն շատ ուշադիր եմ։</translation>
    </message>
    <message>
        <source>A mere scratch.</source>
        <translation>Ընդամենը քերծվածք է։</translation>
    </message>
    <message>
        <source>Interesting. Go on.</source>
        <translation>Հետաքրքիր է։ Շարունակիր։</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Fire at %1: a ship must be there.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Կրակիր %1 վանդակին. այնտեղ հաստատ նավ կա։</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Ընտրություն չկար</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Գերազանց</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Լավ</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Սխալ</translation>
    </message>
    <message>
        <source>Hits to expect: %1.</source>
        <extracomment>%1 is a number, such as 1.5.</extracomment>
        <translation>Սպասվող խոցումներ՝ %1։</translation>
    </message>
    <message>
        <source>Every shot was well chosen.</source>
        <translation>Բոլոր կրակոցները լավ էին ընտրված։</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>%1 is a grade, such as &quot;Good&quot;. %2 is a whole sentence.</extracomment>
        <translation>%1։ %2</translation>
    </message>
    <message>
        <source>The chance at %1 was %2.</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>%1 վանդակում խոցելու հավանականությունը %2 էր։</translation>
    </message>
    <message>
        <source>Captain would have fired at %1 (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Նավապետը կկրակեր %1 վանդակին (%2)։</translation>
    </message>
    <message>
        <source>Other cells were likelier, but this one does more for the search.</source>
        <translation>Ավելի հավանական վանդակներ կային, բայց սա ավելի օգտակար է որոնման համար։</translation>
    </message>
    <message>
        <source>Skip the cells where a ship would touch another. %1 had to be empty.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Մի՛ կրակիր այնտեղ, որտեղ նավը կհպվեր մյուսին։ %1 վանդակը հաստատ դատարկ էր։</translation>
    </message>
    <message>
        <source>Skip the small gaps. No ship that was left could fit at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Նեղ տեղերին մի՛ կրակիր։ Մնացած նավերից ոչ մեկը չէր տեղավորվի %1 վանդակում։</translation>
    </message>
    <message>
        <source>Fire where the ships have the most room. There were better cells than %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Կրակիր այնտեղ, որտեղ նավերի համար շատ տեղ կա։ %1 վանդակից ավելի լավերը կային։</translation>
    </message>
    <message>
        <source>Try %1: the rest of the ship that you hit may be there (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Փորձիր %1 վանդակը. խոցված նավի մնացած մասը կարող է այնտեղ լինել (հավանականությունը՝ %2)։</translation>
    </message>
    <message numerus="yes">
        <source>Try %1: firing along these slanting lines must find a ship of %n cell(s) (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>
            <numerusform>Փորձիր %1 վանդակը. այս թեք գծերով կրակելով՝ հաստատ կգտնես %n վանդականոց նավը (հավանականությունը՝ %2)։</numerusform>
            <numerusform>Փորձիր %1 վանդակը. այս թեք գծերով կրակելով՝ հաստատ կգտնես %n վանդականոց նավը (հավանականությունը՝ %2)։</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the cells in green frames. Hits that you can expect: %1.</source>
        <extracomment>%1 is a number, such as 1.5.</extracomment>
        <translation>Փորձիր կանաչ շրջանակով վանդակները։ Սպասվող խոցումների թիվը՝ %1։</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Լավագույնը չէ</translation>
    </message>
    <message>
        <source>A wasted shot</source>
        <translation>Իզուր կրակոց</translation>
    </message>
    <message>
        <source>No ship could be at %1: you had been shown a mine there.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակում նավ չէր կարող լինել. այնտեղ արդեն ական էին ցույց տվել։</translation>
    </message>
    <message>
        <source>No ship could be at %1: it would touch what is at %2.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>%1 վանդակում նավ չէր կարող լինել. այն չափազանց մոտ կլիներ %2 վանդակին։</translation>
    </message>
    <message>
        <source>No ship could be at %1: the gap was too small.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակում նավ չէր կարող լինել. այնտեղ տեղը շատ քիչ էր։</translation>
    </message>
    <message>
        <source>No ship could be at %1: then the other ships would not fit.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակում նավ չէր կարող լինել. այդ դեպքում մյուս նավերը չէին տեղավորվի։</translation>
    </message>
    <message>
        <source>The weakest shots: %1. Captain would have fired at the green frames.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Ամենաթույլ կրակոցները՝ %1։ Նավապետը կկրակեր կանաչ շրջանակներին։</translation>
    </message>
    <message>
        <source>Exact chances, out of 100.</source>
        <translation>Ճշգրիտ հավանականություն, %</translation>
    </message>
    <message>
        <source>Rough chances, out of 100.</source>
        <translation>Մոտավոր հավանականությունը՝ տոկոսներով։</translation>
    </message>
    <message>
        <source>The chances here are too hard to work out.</source>
        <translation>Այստեղ հավանականությունը շատ դժվար է հաշվել։</translation>
    </message>
    <message>
        <source>Try the cells in green frames.</source>
        <translation>Փորձիր կանաչ շրջանակով վանդակները։</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Փորձիր %1 վանդակը։</translation>
    </message>
    <message>
        <source>Try %1 (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Փորձիր %1 վանդակը (հավանականությունը՝ %2)։</translation>
    </message>
    <message>
        <source>Try %1: a ship has room there, along the bright cells (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Փորձիր %1 վանդակը. այնտեղ՝ վառ վանդակներում, նավ է տեղավորվում (հավանականությունը՝ %2)։</translation>
    </message>
    <message>
        <source>After a hit, finish that ship. You left the one at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Խոցելուց հետո խորտակիր այդ նավը։ %1 վանդակի նավը կիսատ թողեցիր։</translation>
    </message>
    <message>
        <source>After a hit, think which way the ship can lie. There were better cells than %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Խոցելուց հետո մտածիր, թե ինչպես կարող է կանգնած լինել նավը։ %1 վանդակից ավելի լավերը կային։</translation>
    </message>
    <message>
        <source>Your fleet was too easy to find. Next time, try “Rate my fleet”.</source>
        <translation>Նավատորմդ գտնելը շատ հեշտ էր։ Հաջորդ անգամ սեղմիր «Գնահատել»։</translation>
    </message>
    <message numerus="yes">
        <source>A random fleet would last about %n shot(s) longer.</source>
        <translation>
            <numerusform>Պատահական նավատորմը մոտ %n կրակոց ավելի կդիմանար։</numerusform>
            <numerusform>Պատահական նավատորմը մոտ %n կրակոց ավելի կդիմանար։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Misses like that cost you about %n shot(s).</source>
        <translation>
            <numerusform>Այդպիսի վրիպումների պատճառով մոտ %n կրակոց կորցրիր։</numerusform>
            <numerusform>Այդպիսի վրիպումների պատճառով մոտ %n կրակոց կորցրիր։</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars are for a whole game, with enough shots to judge by.</source>
        <translation>Աստղեր տալիս են ամբողջ խաղի համար, եթե կրակոցները բավական են գնահատելու համար։</translation>
    </message>
    <message>
        <source>You made no costly mistake. Well played!</source>
        <translation>Լուրջ սխալ չարեցիր։ Լավ խաղացիր։</translation>
    </message>
    <message>
        <source>You made no costly mistake. Stars are for choosing the very best cells, and not for luck.</source>
        <translation>Լուրջ սխալ չարեցիր։ Աստղեր տալիս են լավագույն վանդակներն ընտրելու, ոչ թե բախտի համար։</translation>
    </message>
    <message>
        <source>Admiral has seen your ships in these places before. Find new ones.</source>
        <translation>Ծովակալն արդեն տեսել է նավերդ այս տեղերում։ Նոր տեղեր գտիր։</translation>
    </message>
    <message>
        <source>Put your long ships close together in one corner. Then your boats have more sea to hide in.</source>
        <translation>Երկար նավերը դիր իրար մոտ՝ մեկ անկյունում։ Այդպես նավակներդ թաքնվելու ավելի շատ տեղ կունենան։</translation>
    </message>
    <message>
        <source>The middle is searched first. Move more ships to the edges.</source>
        <translation>Նախ մեջտեղում են փնտրում։ Ավելի շատ նավ դիր եզրերին։</translation>
    </message>
    <message>
        <source>So many ships along the edges are easy to guess. Move them inwards.</source>
        <translation>Եզրերին դրված այսքան նավը հեշտ է գուշակել։ Դրանք տեղափոխիր դեպի մեջտեղ։</translation>
    </message>
    <message>
        <source>Ships that touch are found together. Leave water between them.</source>
        <translation>Իրար կպած նավերը միասին են գտնում։ Դրանց միջև ջուր թող։</translation>
    </message>
    <message numerus="yes">
        <source>Drop a bomb on %1: in one move it tries %n cell(s) where a ship can be.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>Ռումբը գցիր %1 վանդակին. մեկ քայլով այն կստուգի %n վանդակ, որտեղ կարող է նավ լինել։</numerusform>
            <numerusform>Ռումբը գցիր %1 վանդակին. մեկ քայլով այն կստուգի %n վանդակ, որտեղ կարող է նավ լինել։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send a torpedo %1: its way has %n cell(s) where a ship can be.</source>
        <extracomment>%1 is where it starts and ends, such as A5→J5.</extracomment>
        <translation>
            <numerusform>Տորպեդն արձակիր %1 ուղղությամբ. նրա ճանապարհին կա %n վանդակ, որտեղ կարող է նավ լինել։</numerusform>
            <numerusform>Տորպեդն արձակիր %1 ուղղությամբ. նրա ճանապարհին կա %n վանդակ, որտեղ կարող է նավ լինել։</numerusform>
        </translation>
    </message>
    <message>
        <source>Use a sonar at %1: it will tell you more than a shot.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Սոնարը դիր %1 վանդակին. այն ավելի շատ բան կասի, քան կրակոցը։</translation>
    </message>
    <message>
        <source>Use a sonar at %1: it will tell you more than a shot, whose best chance is %2.</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Սոնարը դիր %1 վանդակին. այն ավելի շատ բան կասի, քան կրակոցը։ Լավագույն կրակոցի հավանականությունը %2 է։</translation>
    </message>
    <message>
        <source>Try %1: the sonar heard a ship on this ring (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Փորձիր %1 վանդակը. սոնարն այս օղակի վրա նավ է լսել (հավանականությունը՝ %2)։</translation>
    </message>
    <message>
        <source>After a sonar, fire along its green ring. There were better cells than %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Սոնարից հետո կրակիր նրա կանաչ օղակին։ %1 վանդակից լավերը կային։</translation>
    </message>
    <message>
        <source>No ship could be at %1: the sonar at %2 heard nothing so near.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>%1 վանդակում նավ չէր կարող լինել. %2 վանդակի սոնարն այդքան մոտ ոչինչ չէր լսել։</translation>
    </message>
    <message>
        <source>This weapon was well spent.</source>
        <translation>Այս զենքը տեղին է օգտագործվել։</translation>
    </message>
    <message>
        <source>A better time or place would have made more of this weapon.</source>
        <translation>Ուրիշ պահի կամ ուրիշ տեղում այս զենքն ավելի օգտակար կլիներ։</translation>
    </message>
    <message>
        <source>Captain would have kept this weapon for later.</source>
        <translation>Նավապետն այս զենքը դեռ կպահեր։</translation>
    </message>
    <message>
        <source>Captain would have aimed it better: %1.</source>
        <extracomment>%1 is a cell, or where a torpedo starts and ends.</extracomment>
        <translation>Նավապետն ավելի լավ նշան կբռներ՝ %1։</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Sea Battle</source>
        <translation>Ծովամարտ</translation>
    </message>
    <message>
        <source>Type a word whose letters are all different. A board wider than the word uses the alphabet.</source>
        <translation>Գրիր բառ, որի բոլոր տառերը տարբեր են։ Եթե խաղադաշտը բառից լայն է, օգտագործվում է այբուբենը։</translation>
    </message>
    <message>
        <source>The word needs at least four letters.</source>
        <translation>Բառը պետք է ունենա առնվազն չորս տառ։</translation>
    </message>
    <message>
        <source>Use letters only.</source>
        <translation>Օգտագործիր միայն տառեր։</translation>
    </message>
    <message>
        <source>A letter is used twice.</source>
        <translation>Տառերից մեկը կրկնվում է։</translation>
    </message>
    <message>
        <source>Your own word</source>
        <translation>Քո բառը</translation>
    </message>
    <message>
        <source>The paper game, against the computer or for two. The computer is told only what you would be told, so it cannot peek.</source>
        <translation>Նույն խաղը, ինչ թղթի վրա՝ համակարգչի դեմ կամ երկուսով։ Համակարգչին ասվում է միայն այն, ինչ կասվեր քեզ, ուստի այն չի կարող թաքուն նայել։</translation>
    </message>
    <message>
        <source>The translations were written by a language model and have not yet been read by native speakers.</source>
        <translation>Թարգմանությունները կատարել է լեզվական մոդելը, և լեզվակիրները դեռ չեն ստուգել դրանք։</translation>
    </message>
</context>
<context>
    <name>Endpoint</name>
    <message>
        <source>That is not an address. An address looks like this: %1</source>
        <extracomment>%1 is an example of an address.</extracomment>
        <translation>Սա հասցե չէ։ Հասցեն այսպիսի տեսք ունի՝ %1</translation>
    </message>
    <message numerus="yes">
        <source>A game can use at most %n relay(s).</source>
        <translation>
            <numerusform>Խաղը կարող է ունենալ առավելագույնը %n միջնորդ։</numerusform>
            <numerusform>Խաղը կարող է ունենալ առավելագույնը %n միջնորդ։</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>The text is larger than the limit of 4 MB.</source>
        <translation>Տեքստը գերազանցում է 4 ՄԲ սահմանը։</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>Տեքստը դատարկ է։</translation>
    </message>
    <message>
        <source>The text is nested deeper than the limit of 32 levels.</source>
        <translation>Տեքստի ներդրվածությունը գերազանցում է 32 մակարդակի սահմանը։</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8 on line %1.</source>
        <extracomment>%1 is the number of a line.</extracomment>
        <translation>Թիվ %1 տողում UTF-8 կոդավորումը սխալ է։</translation>
    </message>
    <message>
        <source>The text is not valid JSON: it breaks off or goes wrong on line %1.</source>
        <extracomment>%1 is the number of a line.</extracomment>
        <translation>Տեքստը վավեր JSON չէ. թիվ %1 տողում այն ընդհատվում է կամ սխալ ունի։</translation>
    </message>
    <message>
        <source>The text is not a JSON object.</source>
        <translation>Տեքստը JSON օբյեկտ չէ։</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» դաշտը բացակայում է։</translation>
    </message>
    <message>
        <source>The field “%1” has a value that is not allowed there.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» դաշտի արժեքն անթույլատրելի է։</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» դաշտը պետք է լինի օբյեկտ։</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» դաշտը պետք է լինի ցուցակ։</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» դաշտը պետք է լինի տեքստ։</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» դաշտը պետք է լինի true կամ false։</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» դաշտը պետք է լինի ամբողջ թիվ։</translation>
    </message>
    <message>
        <source>The field “%1” must be from %2 to %3.</source>
        <extracomment>%1 is the name of a field in a file. %2 and %3 are numbers.</extracomment>
        <translation>«%1» դաշտը պետք է լինի %2-ից %3։</translation>
    </message>
    <message>
        <source>The field “%1” must be a cell, such as B7.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» դաշտը պետք է լինի վանդակ, օրինակ՝ B7։</translation>
    </message>
    <message>
        <source>The field “%1” must be one of these: %2.</source>
        <extracomment>%1 is the name of a field in a file. %2 is a list of English words.</extracomment>
        <translation>«%1» դաշտը պետք է լինի հետևյալներից մեկը՝ %2։</translation>
    </message>
    <message>
        <source>The field “%1” is a number, so write it without quotation marks.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» դաշտը թիվ է, ուստի գրիր այն առանց չակերտների։</translation>
    </message>
    <message>
        <source>The field “%1” is too large: a seed must fit in 64 bits with a sign.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» դաշտի թիվը չափազանց մեծ է. այն նշանի հետ միասին պետք է տեղավորվի 64 բիթում։</translation>
    </message>
    <message>
        <source>The field “%1” has a letter of another alphabet. Write cells with Latin letters, such as B7.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» դաշտում այլ այբուբենի տառ կա։ Վանդակները գրիր լատինական տառերով, օրինակ՝ B7։</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files</source>
        <translation>Բոլոր ֆայլերը</translation>
    </message>
    <message>
        <source>There is already a file called “%1”. Replace it?</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>«%1» անունով ֆայլ արդեն կա։ Փոխարինե՞լ այն։</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Փոխարինել</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Չհաջողվեց պահել «%1» ֆայլը։</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The folder “%1” does not exist and could not be made.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>«%1» պանակը գոյություն չունի, և այն չհաջողվեց ստեղծել։</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>Դա պանակ է, ոչ թե ֆայլ։</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Ֆայլը կամ դրա պանակը միայն կարդալու համար է։</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Սկավառակի վրա տեղ չկա։</translation>
    </message>
    <message>
        <source>The system reports: %1</source>
        <extracomment>%1 is the system&apos;s own message.</extracomment>
        <translation>Համակարգի հաղորդումը՝ %1</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Ֆայլը գոյություն չունի։</translation>
    </message>
    <message>
        <source>The game is not finished.</source>
        <translation>Խաղն ավարտված չէ։</translation>
    </message>
    <message>
        <source>The system did not let “%1” be written.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Համակարգը թույլ չտվեց գրել «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>This game is open in another window of Sea Battle.</source>
        <translation>Այս խաղը բաց է «Ծովամարտի» մեկ այլ պատուհանում։</translation>
    </message>
</context>
<context>
    <name>FleetText</name>
    <message>
        <source>It is not clear where one ship ends and the next begins. Write each ship on a line of its own.</source>
        <translation>Պարզ չէ, թե որտեղ է ավարտվում մի նավը և սկսվում մյուսը։ Ամեն նավ գրիր առանձին տողում։</translation>
    </message>
    <message>
        <source>The ship at %1 has a shape that these rules do not allow.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակի նավի ձևն այս կանոններով չի թույլատրվում։</translation>
    </message>
    <message>
        <source>The piece at %1 is too close to another one.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակում դրվածը չափազանց մոտ է իր հարևանին։</translation>
    </message>
    <message>
        <source>The piece at %1 is one too many.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակում դրվածն ավելորդ է։</translation>
    </message>
    <message>
        <source>There are too many single cells. Write a mine as *%1, a minesweeper as ^%1, or a submarine as ~%1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Առանձին վանդակները չափազանց շատ են։ Ականը գրիր այսպես՝ *%1, ականազերծիչը՝ ^%1, սուզանավը՝ ~%1։</translation>
    </message>
    <message numerus="yes">
        <source>The ship at %1 has %n cell(s), and the fleet has no such ship left.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>%1 վանդակի նավը %n վանդականոց է, իսկ նավատորմում այդպիսի ազատ նավ չկա։</numerusform>
            <numerusform>%1 վանդակի նավը %n վանդականոց է, իսկ նավատորմում այդպիսի ազատ նավ չկա։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ship of %n cell(s) is missing.</source>
        <translation>
            <numerusform>Պակասում է %n վանդականոց նավ։</numerusform>
            <numerusform>Պակասում է %n վանդականոց նավ։</numerusform>
        </translation>
    </message>
    <message>
        <source>The cell %1 is used twice.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակը երկու անգամ է զբաղեցված։</translation>
    </message>
    <message>
        <source>This text is too long to be a fleet.</source>
        <translation>Այս տեքստը չափազանց երկար է, այն նավատորմ չէ։</translation>
    </message>
    <message>
        <source>It is not clear which sign stands for the ships.</source>
        <translation>Պարզ չէ, թե որ նշանով են նշված նավերը։</translation>
    </message>
</context>
<context>
    <name>GridText</name>
    <message>
        <source>A picture of the board must be %1 signs high and %2 wide, with one sign for ships and another for water.</source>
        <extracomment>%1 and %2 are the numbers of rows and columns.</extracomment>
        <translation>Խաղադաշտի նկարը պետք է ունենա %1 տող և %2 սյունակ։ Նավերը նշիր մի նշանով, իսկ ջուրը՝ մեկ ուրիշով։</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>On paper</source>
        <translation>Թղթի վրա</translation>
    </message>
    <message>
        <source>What the marks mean</source>
        <translation>Ինչ են ցույց տալիս նշանները</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Մկնիկ և ստեղներ</translation>
    </message>
    <message>
        <source>Tip: finish the ship</source>
        <translation>Խորհուրդ. խորտակիր նավը</translation>
    </message>
    <message>
        <source>Tip: every fourth cell</source>
        <translation>Խորհուրդ. ամեն չորրորդը</translation>
    </message>
    <message>
        <source>Tip: the diamond</source>
        <translation>Խորհուրդ. շեղանկյուն</translation>
    </message>
    <message>
        <source>Tip: the corners</source>
        <translation>Խորհուրդ. անկյուններ</translation>
    </message>
    <message>
        <source>Tip: hide your boats</source>
        <translation>Խորհուրդ. թաքցրու նավակները</translation>
    </message>
    <message>
        <source>Hide your ships. They must not touch, not even at a corner.</source>
        <translation>Թաքցրու քո նավերը։ Դրանք չպետք է հպվեն իրար, նույնիսկ անկյուններով։</translation>
    </message>
    <message>
        <source>Take turns to fire. A dot, as at %1, is a miss. A cross, as at %2, is a hit, and you fire again.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>Կրակում եք հերթով։ Կետը (%1) նշանակում է, որ վրիպել ես։ Խաչը (%2)՝ որ դիպել ես. նորից կրակիր։</translation>
    </message>
    <message>
        <source>Hit every cell of a ship to sink it. Sink all the ships to win!</source>
        <translation>Նավը խորտակելու համար խոցիր նրա բոլոր վանդակները։ Խորտակիր բոլոր նավերը և կհաղթե՛ս։</translation>
    </message>
    <message>
        <source>Here the ships may touch each other.</source>
        <translation>Այս խաղում նավերը կարող են հպվել իրար։</translation>
    </message>
    <message>
        <source>You fire one shot a turn, even when you hit.</source>
        <translation>Ամեն քայլին կրակում ես մեկ անգամ, նույնիսկ եթե խոցել ես։</translation>
    </message>
    <message>
        <source>Each hit tells you which ship it is. The letters at %1 mean: %2.</source>
        <extracomment>%1 is a cell, such as B7. %2 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>Ամեն խոցումից հետո իմանում ես, թե որ նավն է։ %1 վանդակի տառերը նշանակում են «%2»։</translation>
    </message>
    <message>
        <source>A salvo is many shots at once. Pick the cells, then press Fire.</source>
        <translation>Համազարկի ժամանակ միանգամից շատ վանդակների ես կրակում։ Ընտրիր դրանք, հետո սեղմիր «Կրակ»։</translation>
    </message>
    <message>
        <source>A sunk ship stops firing, so its owner has fewer shots.</source>
        <translation>Խորտակված նավն այլևս չի կրակում, ուստի նրա տիրոջ կրակոցները քչանում են։</translation>
    </message>
    <message>
        <source>Play as in the classic game, but each player also hides mines, as at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Խաղում եք ինչպես դասականում, բայց ամեն մեկը նաև ականներ է թաքցնում, ինչպես %1 վանդակում։</translation>
    </message>
    <message>
        <source>If you hit a mine, you must show one cell of your own ships. It gets a flag, as at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Եթե դիպչես ականի, պետք է ցույց տաս քո նավերից մեկի մի վանդակը։ Այնտեղ դրոշակ կհայտնվի, ինչպես %1 վանդակում։</translation>
    </message>
    <message>
        <source>The triangle is a minesweeper, found on big boards. If you hit it, you must show one of your mines.</source>
        <translation>Եռանկյունն ականազերծիչ նավ է. այն լինում է մեծ խաղադաշտերում։ Եթե դիպչես դրան, պետք է ցույց տաս քո ականներից մեկը։</translation>
    </message>
    <message>
        <source>You each have just one ship, a ghost ship. Draw it in any shape.</source>
        <translation>Ամեն մեկդ ունեք միայն մեկ նավ՝ ուրվական նավ։ Նկարիր այն ուզածդ ձևով։</translation>
    </message>
    <message>
        <source>A hit, as at %1, takes one cell off the ship. Then the ship may stay, or secretly flee.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ամեն խոցումից (%1) նավը մեկ վանդակով փոքրանում է։ Հետո այն կարող է մնալ կամ թաքուն փախչել։</translation>
    </message>
    <message>
        <source>It can flee only to cells that nobody has fired at. Keep hunting until nothing is left of it!</source>
        <translation>Նավը կարող է փախչել միայն այն վանդակները, որոնց դեռ չեն կրակել։ Հետապնդիր նավը, մինչև լրիվ խորտակե՛ս։</translation>
    </message>
    <message>
        <source>The other side calls a cell, such as %1. Look at your sheet, and click the true answer.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Հակառակորդն ասում է որևէ վանդակ, օրինակ՝ %1։ Նայիր թերթիկիդ և սեղմիր ճիշտ պատասխանը։</translation>
    </message>
    <message>
        <source>Draw your ships in one colour, and the shots in another.</source>
        <translation>Նավերը նկարիր մի գույնով, իսկ կրակոցները՝ ուրիշ գույնով։</translation>
    </message>
    <message>
        <source>After the game, you can copy your sheet in and have it checked.</source>
        <translation>Խաղից հետո կարող ես նավերդ թերթիկից արտագրել խաղադաշտում, և համակարգիչը կստուգի դրանք։</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Ընկերների հետ</translation>
    </message>
    <message>
        <source>You learn which ships you hit, but not with which shots. A ring with a number means: perhaps a hit.</source>
        <translation>Կիմանաս, թե որ նավերն ես խոցել, բայց չես իմանա, թե որ կրակոցներով։ Համարով օղակի տակ գուցե խոցում կա։</translation>
    </message>
    <message>
        <source>Click a ship’s card to see where that ship can be.</source>
        <translation>Սեղմիր նավի քարտի վրա, որ տեսնես՝ որտեղ կարող է լինել։</translation>
    </message>
    <message>
        <source>You can draw your ships on real paper. Before you play, open Options and choose paper.</source>
        <translation>Նավերդ կարող ես նկարել իսկական թղթի վրա։ Խաղից առաջ սեղմիր «Ավելին…» և ընտրիր թուղթը։</translation>
    </message>
    <message>
        <source>Open Friends to invite someone nearby or far away.</source>
        <translation>Բացիր «Ընկերներ» էջը, որ հրավիրես մոտիկ կամ հեռու ընկերոջդ։</translation>
    </message>
    <message>
        <source>A friend far away gets a link from you. They click it, and fire first.</source>
        <translation>Հեռու ընկերոջդ հղում ես ուղարկում։ Նա սեղմում է դրա վրա և առաջինն է կրակում։</translation>
    </message>
    <message>
        <source>You can play at different times. When it is your move, the first page says so.</source>
        <translation>Կարող եք խաղալ տարբեր ժամերի։ Երբ քո հերթն է, դա գրված է գլխավոր էջում։</translation>
    </message>
    <message>
        <source>Your friend’s computer answers your shot when they next open Sea Battle. Salvo needs the fewest turns.</source>
        <translation>Ընկերոջդ համակարգիչը կպատասխանի կրակոցիդ, երբ նա բացի «Ծովամարտը»։ Ամենաքիչ քայլերը «Համազարկում» են։</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Զենքեր</translation>
    </message>
    <message>
        <source>A sonar, as at %1, tells how many steps away the nearest ship is. That ship is on the green ring, and the blue water is empty.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Սոնարը, ինչպես %1 վանդակում, ասում է, թե քանի քայլ կա մինչև ամենամոտ նավը։ Այդ նավը կանաչ օղակի վրա է, իսկ կապույտ ջուրը դատարկ է։</translation>
    </message>
    <message>
        <source>Take a weapon from under the board, click a cell to aim, and click again to use it. A weapon always ends your turn.</source>
        <translation>Զենքը վերցրու խաղադաշտի տակից, սեղմիր վանդակին՝ նշան բռնելու, և նորից՝ օգտագործելու համար։ Զենքից հետո քո հերթը միշտ ավարտվում է։</translation>
    </message>
    <message>
        <source>Keep your sonars for the last, small ships!</source>
        <translation>Սոնարները պահի՛ր վերջին, փոքր նավերի համար։</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>A part of this invitation is missing or wrong. Copy the whole of it again.</source>
        <translation>Հրավերը կիսատ է կամ սխալ։ Նորից պատճենիր այն ամբողջությամբ։</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>Waiting for a friend to join…</source>
        <translation>Սպասում ենք, որ ընկերդ միանա…</translation>
    </message>
    <message>
        <source>Waiting until %1 lets you in…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 դեռ պետք է քեզ ներս թողնի…</translation>
    </message>
    <message>
        <source>Waiting until %1 is connected…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 դեռ չի միացել։ Սպասում ենք…</translation>
    </message>
    <message>
        <source>%1 is not here now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 հիմա այստեղ չէ։</translation>
    </message>
    <message>
        <source>%1 is not here now. Your moves will wait.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 այստեղ չէ։ Քայլերդ կպահվեն։</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Կապը կտրվեց։ Նորից ենք փորձում…</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 դուրս եկավ։</translation>
    </message>
    <message>
        <source>%1 has left. You can go on later.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 դուրս եկավ։ Հետո կշարունակեք։</translation>
    </message>
    <message>
        <source>Does %1 want to play again? Waiting…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 կուզի՞ նորից խաղալ։ Սպասում ենք…</translation>
    </message>
    <message>
        <source>%1 does not want to play again now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 հիմա չի ուզում նորից խաղալ։</translation>
    </message>
    <message>
        <source>%1 wants to play again!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 ուզում է նորից խաղալ։</translation>
    </message>
    <message>
        <source>%1 is still here.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 դեռ այստեղ է։</translation>
    </message>
    <message>
        <source>%1 is placing ships…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 դասավորում է նավերը…</translation>
    </message>
    <message>
        <source>%1 is waiting for you.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 սպասում է քեզ։</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 մտածում է…</translation>
    </message>
    <message>
        <source>Nobody wins this game.</source>
        <translation>Այս խաղում հաղթող չկա։</translation>
    </message>
    <message>
        <source>The check found cheating, so you win.</source>
        <translation>Ստուգելիս խաբեություն բացահայտվեց, ուստի դու հաղթեցիր։</translation>
    </message>
    <message>
        <source>The battle is over. Waiting until %1 opens the envelope…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Մարտն ավարտվեց։ %1 դեռ պետք է բացի ծրարը…</translation>
    </message>
    <message>
        <source>The envelopes are opened and checked: you both played fair.</source>
        <translation>Ծրարները բացվեցին ու ստուգվեցին. երկուսդ էլ ազնիվ խաղացիք։</translation>
    </message>
    <message>
        <source>%1 has a fleet that breaks the rules.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 նավերը դասավորել է կանոններին հակառակ։</translation>
    </message>
    <message>
        <source>%1 gave a false answer.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 սուտ պատասխան է տվել։</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be true.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 անհնար պատասխան է տվել։</translation>
    </message>
    <message>
        <source>%1 made a move that breaks the rules.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 կանոններին հակառակ քայլ է արել։</translation>
    </message>
    <message>
        <source>%1 changed what was in the envelope.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 փոխել է ծրարի պարունակությունը։</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>%1 is the number of a move. %2 is a sentence that says what was wrong.</extracomment>
        <translation>Քայլ %1. %2</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Ողջո՛ւյն</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Հաջողությո՛ւն</translation>
    </message>
    <message>
        <source>Good shot!</source>
        <translation>Լավ կրակոց էր։</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Վա՜յ</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Քո հերթն է</translation>
    </message>
    <message>
        <source>One moment!</source>
        <translation>Մի րոպե՛</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Շնորհակալությո՛ւն</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Լավ խաղ էր</translation>
    </message>
    <message>
        <source>Bye!</source>
        <translation>Ցտեսությո՛ւն</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name. %2 is what they said.</extracomment>
        <translation>%1՝ %2</translation>
    </message>
    <message>
        <source>Making the link…</source>
        <translation>Հղումը պատրաստվում է…</translation>
    </message>
    <message>
        <source>Not sent yet. Trying again…</source>
        <translation>Դեռ չի ուղարկվել։ Նորից ենք փորձում…</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Ուղարկվում է…</translation>
    </message>
    <message>
        <source>New moves cannot be collected now.</source>
        <translation>Հիմա չի ստացվում ստանալ նոր քայլերը։</translation>
    </message>
    <message>
        <source>Looking for new moves…</source>
        <translation>Նոր քայլեր ենք փնտրում…</translation>
    </message>
    <message>
        <source>Sent. %1 is next.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Ուղարկվեց։ %1 պետք է խաղա։</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>երեկ</translation>
    </message>
    <message>
        <source>Waiting since yesterday.</source>
        <translation>Սպասում ենք երեկվանից։</translation>
    </message>
    <message>
        <source>Waiting since %1.</source>
        <extracomment>%1 is a time of day, or a date.</extracomment>
        <translation>Սպասում ենք %1-ից։</translation>
    </message>
    <message>
        <source>Your moves are carried by relays, other people’s computers on the internet, which can see your internet address and when you play, but not your names, ships, moves or chat.</source>
        <extracomment>A relay is a computer on the internet that passes the moves on.</extracomment>
        <translation>Քայլերդ փոխանցում են միջնորդները՝ ուրիշների համակարգիչներն ինտերնետում, որոնք տեսնում են քո ինտերնետային հասցեն և խաղալու ժամը, բայց չեն տեսնում ձեր անունները, նավերը, քայլերն ու զրույցը։</translation>
    </message>
    <message>
        <source>You gave up. Your friend’s ships will be shown when they are back.</source>
        <translation>Դու հանձնվեցիր։ Ընկերոջդ նավերը կերևան, երբ նա վերադառնա։</translation>
    </message>
    <message>
        <source>You stopped waiting, so your friend’s ships were not checked.</source>
        <translation>Դու դադարեցիր սպասել, ուստի ընկերոջդ նավերը չստուգվեցին։</translation>
    </message>
</context>
<context>
    <name>Missions</name>
    <message>
        <source>Fire!</source>
        <translation>Կրա՛կ</translation>
    </message>
    <message>
        <source>Finish them off</source>
        <translation>Մինչև վերջ</translation>
    </message>
    <message>
        <source>Two ships are hit already. The rest of a ship lies right next to its hit.</source>
        <translation>Երկու նավ արդեն խոցված է։ Շարունակիր կրակել խոցված վանդակների կողքին։</translation>
    </message>
    <message>
        <source>Count the cells</source>
        <translation>Հաշվիր վանդակները</translation>
    </message>
    <message>
        <source>No shooting here! The numbers tell how many ship cells each row and column has.</source>
        <translation>Այստեղ չեն կրակում։ Թվերն ասում են, թե ամեն տողում և սյունակում նավի քանի վանդակ կա։</translation>
    </message>
    <message>
        <source>Ships never touch</source>
        <translation>Նավերն իրար չեն հպվում</translation>
    </message>
    <message>
        <source>All round a sunk ship there is only water. Save your shots for the other cells.</source>
        <translation>Խորտակված նավի շուրջը միայն ջուր է։ Կրակոցներդ պահիր մյուս վանդակների համար։</translation>
    </message>
    <message>
        <source>A first battle</source>
        <translation>Առաջին մարտը</translation>
    </message>
    <message>
        <source>Now I fire back! Place your ships, and sink mine before I sink yours.</source>
        <translation>Հիմա ես էլ եմ կրակում։ Շարիր նավերդ և խորտակիր իմ նավերը, քանի դեռ քոնը չեմ խորտակել։</translation>
    </message>
    <message>
        <source>Too small to hide in</source>
        <translation>Այստեղ չես թաքնվի</translation>
    </message>
    <message>
        <source>Only a long ship is left. Skip the gaps where it cannot fit.</source>
        <translation>Միայն մեկ երկար նավ է մնացել։ Բաց թող այն տեղերը, որտեղ այն չի տեղավորվի։</translation>
    </message>
    <message>
        <source>Mind the mine</source>
        <translation>Զգո՛ւյշ, ական է</translation>
    </message>
    <message>
        <source>Each of us hides a mine. Whoever hits it must show one cell of a ship!</source>
        <translation>Երկուսս էլ մեկական ական ենք թաքցնում։ Ով ականին դիպչի, ցույց կտա իր նավի մեկ վանդակը։</translation>
    </message>
    <message>
        <source>Listen for the boats</source>
        <translation>Լսիր ծովը</translation>
    </message>
    <message>
        <source>Hide and seek</source>
        <translation>Պահմտոցի</translation>
    </message>
    <message>
        <source>You hide, and I seek. Ships at the edge show fewer empty cells when they sink.</source>
        <translation>Թաքցրու նավերդ, իսկ ես կփնտրեմ։ Եզրին դրված նավի շուրջը քիչ վանդակ է բացվում։</translation>
    </message>
    <message>
        <source>The minesweeper</source>
        <translation>Ականազերծիչ նավը</translation>
    </message>
    <message>
        <source>Now we each have a minesweeper too. Whoever hits it must show one of their mines.</source>
        <translation>Հիմա երկուսս էլ ականազերծիչ նավ ունենք։ Ով դիպչի դրան, ցույց է տալիս իր ականներից մեկը։</translation>
    </message>
    <message>
        <source>Cast a net</source>
        <translation>Ցանց գցիր</translation>
    </message>
    <message>
        <source>Fire along every fourth slanting line. A long ship cannot slip between them.</source>
        <translation>Կրակիր ամեն չորրորդ թեք գծով։ Երկար նավը դրանց արանքով չի անցնի։</translation>
    </message>
    <message>
        <source>The long ship first</source>
        <translation>Նախ երկար նավը</translation>
    </message>
    <message>
        <source>The longest ship fits in few places. Find those first.</source>
        <translation>Ամենաերկար նավը քիչ տեղերում է տեղավորվում։ Նախ գտիր այդ տեղերը։</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Կողք կողքի</translation>
    </message>
    <message>
        <source>Here ships may touch, and a hit gives no extra shot. But I tell you which ship you hit.</source>
        <translation>Այստեղ նավերը կարող են հպվել իրար, իսկ խոցումը լրացուցիչ կրակոց չի տալիս։ Բայց ես կասեմ, թե որ նավին դիպար։</translation>
    </message>
    <message>
        <source>Bombs away</source>
        <translation>Ռումբերի ժամը</translation>
    </message>
    <message>
        <source>A bomb fires at several cells in one move. Drop it where the sea is wide open.</source>
        <translation>Ռումբը մեկ քայլով մի քանի վանդակի է խփում։ Գցիր այն այնտեղ, որտեղ դեռ չես կրակել։</translation>
    </message>
    <message>
        <source>Thunder of guns</source>
        <translation>Թնդանոթների որոտը</translation>
    </message>
    <message>
        <source>We fire whole salvos. You hear which ships were hit, but not by which shot.</source>
        <translation>Կրակում ենք համազարկերով։ Կիմանաս, թե որ նավերն են խոցվել, բայց ոչ՝ թե որ կրակոցից։</translation>
    </message>
    <message>
        <source>It must be here</source>
        <translation>Հաստատ այստեղ է</translation>
    </message>
    <message>
        <source>One cell is sure to hold a ship, however the ships lie. Think, and fire there first.</source>
        <translation>Մի վանդակ կա, որտեղ հաստատ նավ է, ինչպես էլ դրված լինեն նավերը։ Մտածիր և նախ կրակիր այնտեղ։</translation>
    </message>
    <message>
        <source>Under the water</source>
        <translation>Ջրի տակ</translation>
    </message>
    <message>
        <source>A submarine may hide right beside a ship. As it sinks, it fires back at the same cell.</source>
        <translation>Սուզանավը կարող է թաքնվել հենց նավի կողքին։ Խորտակվելիս այն պատասխան կրակոց է անում նույն վանդակին։</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>Ծուռ նավեր</translation>
    </message>
    <message>
        <source>These ships can be bent. After a hit, try every side.</source>
        <translation>Այս նավերը կարող են ծռված լինել։ Խոցելուց հետո փորձիր բոլոր կողմերը։</translation>
    </message>
    <message>
        <source>Perelman’s corner</source>
        <translation>Պերելմանի անկյունը</translation>
    </message>
    <message>
        <source>Pack the long ships into one corner. That leaves a wide sea for the little boats.</source>
        <translation>Երկար նավերը խիտ շարիր մի անկյունում։ Այդպես նավակներին լայն ծով կմնա։</translation>
    </message>
    <message>
        <source>The ghost ship</source>
        <translation>Ուրվական նավը</translation>
    </message>
    <message>
        <source>Each of us has one ghost ship. When it is hit, it may flee to another place!</source>
        <translation>Երկուսս էլ մեկական ուրվական նավ ունենք։ Երբ այն խոցում են, կարող է փախչել ուրիշ տեղ։</translation>
    </message>
    <message>
        <source>Torpedo!</source>
        <translation>Տորպե՛դ</translation>
    </message>
    <message>
        <source>A torpedo runs along a whole row or column until it hits. Choose a long, open one.</source>
        <translation>Տորպեդը գնում է ամբողջ տողով կամ սյունակով, մինչև դիպչի։ Ընտրիր այն շարքը, որտեղ քիչ ես կրակել։</translation>
    </message>
    <message>
        <source>By thought alone</source>
        <translation>Միայն մտքով</translation>
    </message>
    <message>
        <source>When nothing is plain, try each way in your head. Keep what they have in common.</source>
        <translation>Երբ ոչինչ պարզ չէ, մտքում փորձիր ամեն տարբերակ։ Նշիր այն, ինչ բոլորում նույնն է։</translation>
    </message>
    <message>
        <source>The open sea</source>
        <translation>Բաց ծով</translation>
    </message>
    <message>
        <source>A great sea, and every weapon. Save the sonar for the smallest boats.</source>
        <translation>Մեծ ծով և բոլոր զենքերը։ Սոնարը պահիր ամենափոքր նավակների համար։</translation>
    </message>
    <message>
        <source>Every shot counts</source>
        <translation>Ամեն կրակոցը կարևոր է</translation>
    </message>
    <message>
        <source>I leave you a battle half fought. Fire where the ships have the most room.</source>
        <translation>Քեզ եմ թողնում կիսատ մարտը։ Կրակիր այնտեղ, որտեղ նավերն ամենաշատ տեղն ունեն։</translation>
    </message>
    <message>
        <source>A fair fight</source>
        <translation>Ազնիվ մարտ</translation>
    </message>
    <message>
        <source>The classic rules, and no help for either of us. Show me all that you have learnt.</source>
        <translation>Դասական կանոններ, և ոչ մեկիս՝ ոչ մի օգնություն։ Ցույց տուր այն ամենը, ինչ սովորել ես։</translation>
    </message>
    <message>
        <source>My ships are hiding. Click the cell in the frame!</source>
        <translation>Իմ նավերը թաքնվել են։ Սեղմիր շրջանակով վանդակը։</translation>
    </message>
    <message>
        <source>Three little boats are hiding. Take the sonar from under the board: it tells how far the nearest is.</source>
        <translation>Երեք նավակ է թաքնվել։ Վերցրու սոնարը, այն կասի, թե քանի վանդակ հեռու է ամենամոտը։</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Classic</source>
        <translation>Դասական</translation>
    </message>
    <message>
        <source>Milton Bradley</source>
        <translation>Միլթոն Բրեդլի</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Համազարկ</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Ականներ</translation>
    </message>
    <message>
        <source>Flying Dutchman</source>
        <translation>Թռչող հոլանդացի</translation>
    </message>
    <message>
        <source>Cadet</source>
        <extracomment>A sailor in training, as an opponent&apos;s name.</extracomment>
        <translation>Կուրսանտ</translation>
    </message>
    <message>
        <source>Mate</source>
        <extracomment>A ship&apos;s officer, as an opponent&apos;s name.</extracomment>
        <translation>Շտուրման</translation>
    </message>
    <message>
        <source>The computer plays like a beginner.</source>
        <translation>Համակարգիչը խաղում է սկսնակի պես։</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <extracomment>How ships are placed at random.</extracomment>
        <translation>Ցանկացած տեղ</translation>
    </message>
    <message>
        <source>Along the edges</source>
        <translation>Եզրերով</translation>
    </message>
    <message>
        <source>Packed tight (Perelman)</source>
        <translation>Խիտ (Պերելման)</translation>
    </message>
    <message>
        <source>Spread apart</source>
        <translation>Իրարից հեռու</translation>
    </message>
    <message>
        <source>flagship</source>
        <translation>դրոշակիր նավ</translation>
    </message>
    <message>
        <source>aircraft carrier</source>
        <translation>ավիակիր</translation>
    </message>
    <message>
        <source>carrier</source>
        <extracomment>An aircraft carrier.</extracomment>
        <translation>ավիակիր</translation>
    </message>
    <message>
        <source>battleship</source>
        <translation>գծանավ</translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation>հածանավ</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>սուզանավ</translation>
    </message>
    <message>
        <source>destroyer</source>
        <translation>էսմինեց</translation>
    </message>
    <message>
        <source>torpedo boat</source>
        <translation>նավակ</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Սեփական կանոններ</translation>
    </message>
    <message>
        <source>mine</source>
        <extracomment>A sea mine.</extracomment>
        <translation>ական</translation>
    </message>
    <message>
        <source>minesweeper</source>
        <translation>ականազերծիչ նավ</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>Խաղացող %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Դու</translation>
    </message>
    <message>
        <source>Cadet’s fleet</source>
        <translation>Կուրսանտի նավատորմը</translation>
    </message>
    <message>
        <source>Mate’s fleet</source>
        <translation>Շտուրմանի նավատորմը</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Քո նավատորմը</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <extracomment>%1 is a player&apos;s name. In Armenian it has the ending of an owner.</extracomment>
        <translation>%1 նավատորմը</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Նավապետ</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Ծովակալ</translation>
    </message>
    <message>
        <source>The computer hides well, and learns how you place your ships.</source>
        <translation>Համակարգիչը լավ է թաքնվում և սովորում է, թե ինչպես ես դնում նավերը։</translation>
    </message>
    <message>
        <source>Captain’s fleet</source>
        <translation>Նավապետի նավատորմը</translation>
    </message>
    <message>
        <source>Admiral’s fleet</source>
        <translation>Ծովակալի նավատորմը</translation>
    </message>
    <message>
        <source>Corners may touch</source>
        <translation>Հպվող անկյուններ</translation>
    </message>
    <message>
        <source>Classic, but ships may meet at their corners.</source>
        <translation>Դասական, բայց նավերը կարող են հպվել անկյուններով։</translation>
    </message>
    <message>
        <source>Bent ships</source>
        <translation>Ծռված նավեր</translation>
    </message>
    <message>
        <source>Ships may be an L, a square or a zigzag.</source>
        <translation>Նավը կարող է լինել անկյունաձև, քառակուսի կամ զիգզագ։</translation>
    </message>
    <message>
        <source>With a submarine</source>
        <translation>Սուզանավով</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Ականադաշտ</translation>
    </message>
    <message>
        <source>Three mines and a minesweeper on a large board.</source>
        <translation>Երեք ական և մեկ ականազերծիչ նավ մեծ խաղադաշտում։</translation>
    </message>
    <message>
        <source>Wide minefield</source>
        <translation>Մեծ ականադաշտ</translation>
    </message>
    <message>
        <source>The same minefield with more open sea.</source>
        <translation>Նույն ականադաշտը՝ ավելի լայն ծովով։</translation>
    </message>
    <message>
        <source>Mines that may touch</source>
        <translation>Հպվող ականներ</translation>
    </message>
    <message>
        <source>A mine may lie right beside a ship.</source>
        <translation>Ականը կարող է լինել հենց նավի կողքին։</translation>
    </message>
    <message>
        <source>Mines that cost a turn</source>
        <translation>Քայլ խլող ականներ</translation>
    </message>
    <message>
        <source>Hit a mine, and you miss your next turn.</source>
        <translation>Դիպար ականի՝ բաց ես թողնում հաջորդ քայլդ։</translation>
    </message>
    <message>
        <source>Ten boats of one cell: a game for the youngest.</source>
        <translation>Մեկ վանդականոց տասը նավակ. խաղ ամենափոքրերի համար։</translation>
    </message>
    <message>
        <source>Named only when sunk</source>
        <translation>Անունը՝ միայն խորտակվելիս</translation>
    </message>
    <message>
        <source>The board game’s Salvo</source>
        <translation>Սեղանի խաղի համազարկը</translation>
    </message>
    <message>
        <source>The Flying Dutchman on the small board.</source>
        <translation>Թռչող հոլանդացին փոքր խաղադաշտում։</translation>
    </message>
    <message>
        <source>mothership</source>
        <translation>մայր նավ</translation>
    </message>
    <message>
        <source>star carrier</source>
        <translation>աստղային ավիակիր</translation>
    </message>
    <message>
        <source>intergalactic missile ship</source>
        <translation>միջգալակտիկական հրթիռակիր</translation>
    </message>
    <message>
        <source>laser frigate</source>
        <translation>լազերային ֆրեգատ</translation>
    </message>
    <message>
        <source>stealth scout</source>
        <translation>անտեսանելի հետախույզ</translation>
    </message>
    <message>
        <source>troop transport</source>
        <translation>դեսանտային նավ</translation>
    </message>
    <message>
        <source>fighter</source>
        <extracomment>A small starship.</extracomment>
        <translation>կործանիչ</translation>
    </message>
    <message>
        <source>ghost ship</source>
        <translation>ուրվական նավ</translation>
    </message>
    <message>
        <source>A submarine hides anywhere, and fires back as it sinks.</source>
        <translation>Սուզանավը թաքնվում է որտեղ ասես, խորտակվելիս կրակում է ի պատասխան։</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Արագ խաղ</translation>
    </message>
    <message>
        <source>Four ships on a small board. It takes a few minutes.</source>
        <translation>Չորս նավ փոքր խաղադաշտում։ Տևում է մի քանի րոպե։</translation>
    </message>
    <message>
        <source>Cabin boy</source>
        <translation>Յունգա</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Հեշտ</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Միջին</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Դժվար</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Շատ դժվար</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Շատ հեշտ</translation>
    </message>
    <message>
        <source>The computer plays like a small child.</source>
        <translation>Համակարգիչը խաղում է փոքր երեխայի պես։</translation>
    </message>
    <message>
        <source>Cabin boy’s fleet</source>
        <translation>Յունգայի նավատորմը</translation>
    </message>
    <message>
        <source>Little boats only</source>
        <translation>Միայն նավակներ</translation>
    </message>
    <message>
        <source>Like Milton Bradley, but you learn a ship’s name only when it sinks.</source>
        <translation>Ինչպես «Միլթոն Բրեդլին», բայց նավի անունն իմանում ես միայն այն խորտակելիս։</translation>
    </message>
    <message>
        <source>Each ship that you have left fires a shot. You learn which shots hit.</source>
        <translation>Մնացած նավերիցդ ամեն մեկը մի անգամ կրակում է։ Իմանում ես, թե որ կրակոցները դիպան։</translation>
    </message>
    <message>
        <source>Quick ghost ship</source>
        <translation>Ուրվականը փոքր դաշտում</translation>
    </message>
    <message>
        <source>The computer knows the usual tricks.</source>
        <translation>Համակարգիչը խաղում է հայտնի հնարքներով։</translation>
    </message>
    <message>
        <source>The computer works out the chance of a hit in every cell.</source>
        <translation>Համակարգիչը հաշվում է ամեն վանդակում խոցելու հավանականությունը։</translation>
    </message>
    <message>
        <source>Miss!</source>
        <extracomment>What a player calls out to the shooter.</extracomment>
        <translation>Վրիպեցիր</translation>
    </message>
    <message>
        <source>Hit!</source>
        <extracomment>What a player calls out to the shooter.</extracomment>
        <translation>Վիրավորեցիր</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <extracomment>What a player calls out to the shooter.</extracomment>
        <translation>Խորտակեցիր</translation>
    </message>
    <message>
        <source>Mine!</source>
        <extracomment>Called out when a shot lands on a sea mine.</extracomment>
        <translation>Ակա՛ն</translation>
    </message>
    <message>
        <source>Minesweeper!</source>
        <translation>Ականազերծի՛չ</translation>
    </message>
    <message>
        <source>Submarine!</source>
        <translation>Սուզանա՛վ</translation>
    </message>
    <message>
        <source>Friend</source>
        <extracomment>The name of a friend who gave none. It must suit any gender.</extracomment>
        <translation>Ընկերդ</translation>
    </message>
    <message>
        <source>No name</source>
        <extracomment>Stands for the name of a player who gave none.</extracomment>
        <translation>Անանուն</translation>
    </message>
    <message>
        <source>Hit, and fire again.</source>
        <translation>Խոցեցիր՝ նորից կրակիր։</translation>
    </message>
    <message>
        <source>You learn which ship you hit.</source>
        <translation>Իմանում ես՝ որ նավն ես խոցել։</translation>
    </message>
    <message>
        <source>Many shots at once.</source>
        <translation>Միանգամից շատ կրակոց։</translation>
    </message>
    <message>
        <source>Watch out for mines!</source>
        <translation>Զգո՛ւյշ, ականներ են։</translation>
    </message>
    <message>
        <source>One ship that can flee.</source>
        <translation>Մեկ նավ, որը կարող է փախչել։</translation>
    </message>
    <message>
        <source>Your friend’s fleet</source>
        <translation>Ընկերոջդ նավատորմը</translation>
    </message>
    <message>
        <source>%1, with weapons</source>
        <extracomment>%1 is the name of a game, such as &quot;Classic&quot;.</extracomment>
        <translation>%1, զենքերով</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>Սոնար</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Ռումբ</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Տորպեդ</translation>
    </message>
    <message numerus="yes">
        <source>%n sonar(s)</source>
        <translation>
            <numerusform>%n սոնար</numerusform>
            <numerusform>%n սոնար</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>%n ռումբ</numerusform>
            <numerusform>%n ռումբ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n torpedo(es)</source>
        <translation>
            <numerusform>%n տորպեդ</numerusform>
            <numerusform>%n տորպեդ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>sonar: %n step(s)</source>
        <translation>
            <numerusform>սոնար, %n քայլ</numerusform>
            <numerusform>սոնար, %n քայլ</numerusform>
        </translation>
    </message>
    <message>
        <source>The fleet of the day</source>
        <translation>Օրվա նավատորմը</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>turn lost to a mine</source>
        <translation>քայլի կորուստ ականի պատճառով</translation>
    </message>
    <message>
        <source>miss</source>
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
        <translation>վրիպում</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>խոցվեց %1</translation>
    </message>
    <message>
        <source>hit</source>
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
        <translation>խոցում</translation>
    </message>
    <message>
        <source>sunk: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>խորտակվեց %1</translation>
    </message>
    <message>
        <source>a mine!</source>
        <translation>ակա՛ն</translation>
    </message>
    <message>
        <source>a minesweeper!</source>
        <translation>ականազերծի՛չ</translation>
    </message>
    <message>
        <source>sunk: a submarine</source>
        <translation>խորտակվեց սուզանավը</translation>
    </message>
    <message>
        <source>%1 (the submarine’s last shot)</source>
        <extracomment>%1 is the result of a shot, such as &quot;miss&quot;.</extracomment>
        <translation>%1 (սուզանավի վերջին կրակոցը)</translation>
    </message>
    <message>
        <source>#%1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>թիվ %1</translation>
    </message>
    <message>
        <source>all missed</source>
        <translation>բոլորը վրիպեցին</translation>
    </message>
    <message>
        <source>You win! Well played.</source>
        <translation>Դու հաղթեցիր։ Ապրե՛ս։</translation>
    </message>
    <message>
        <source>%1 wins this time. Good game!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 հաղթեց այս անգամ։ Լավ խաղ էր։</translation>
    </message>
    <message>
        <source>%1 wins! Well played, both of you.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 հաղթեց։ Երկուսդ էլ ապրե՛ք։</translation>
    </message>
    <message>
        <source>Your turn. Fire!</source>
        <translation>Քո հերթն է։ Կրակի՛ր։</translation>
    </message>
    <message>
        <source>%1, your turn. Fire!</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, քո հերթն է։ Կրակի՛ր։</translation>
    </message>
    <message>
        <source>Hit! Fire again.</source>
        <translation>Խոցեցի՛ր։ Նորից կրակիր։</translation>
    </message>
    <message>
        <source>Hit! %1, fire again.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>Խոցեցի՛ր։ %1, նորից կրակիր։</translation>
    </message>
    <message>
        <source>Sunk! Fire again.</source>
        <translation>Խորտակեցի՛ր։ Նորից կրակիր։</translation>
    </message>
    <message>
        <source>Sunk! %1, fire again.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>Խորտակեցի՛ր։ %1, նորից կրակիր։</translation>
    </message>
    <message>
        <source>%1 is aiming…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 նշան է բռնում…</translation>
    </message>
    <message>
        <source>%1 is placing ships…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 դասավորում է նավերը…</translation>
    </message>
    <message>
        <source>%1 is deciding…</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 մտածում է…</translation>
    </message>
    <message>
        <source>Your ship is hit! Stay or flee?</source>
        <translation>Քո նավը խոցվեց։ Մնա՞լ, թե՞ փախչել։</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>%1 is a player&apos;s name. %2 is a list of shots and their results.</extracomment>
        <translation>%1՝ %2։</translation>
    </message>
    <message>
        <source>You lose a turn to the mine.</source>
        <translation>Ականի պատճառով դու բաց ես թողնում քայլը։</translation>
    </message>
    <message>
        <source>%1 loses a turn to the mine.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 ականի պատճառով բաց է թողնում քայլը։</translation>
    </message>
    <message>
        <source>The ship may have moved.</source>
        <translation>Նավը գուցե տեղափոխվել է։</translation>
    </message>
    <message>
        <source>The sinking submarine fires back at %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Խորտակվող սուզանավը կրակում է %1 վանդակին։ Ի՞նչ կա այնտեղ։</translation>
    </message>
    <message>
        <source>%1 fires a salvo. Which ships are hit?</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 համազարկ է տալիս։ Ո՞ր նավերն են խոցվել։</translation>
    </message>
    <message>
        <source>%1 fires at %2. What is there?</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article. %2 is a cell.</extracomment>
        <translation>%1 կրակում է %2 վանդակին։ Ի՞նչ կա այնտեղ։</translation>
    </message>
    <message>
        <source>The ship may now be moved on paper, to cells not yet fired at.</source>
        <translation>Հիմա նավը թղթի վրա կարելի է տեղափոխել այն վանդակները, որոնց դեռ չեն կրակել։</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name. %2 tells them what to do.</extracomment>
        <translation>%1՝ %2</translation>
    </message>
    <message>
        <source>a peek at their own fleet</source>
        <translation>նայեց իր նավերին</translation>
    </message>
    <message>
        <source>A draw! Both fleets are sunk.</source>
        <translation>Ոչ-ոքի՛։ Երկու նավատորմն էլ խորտակվեցին։</translation>
    </message>
    <message>
        <source>Your last turn! Sink every ship for a draw.</source>
        <translation>Քո վերջին քայլն է։ Խորտակիր բոլոր նավերը, և ոչ-ոքի կլինի։</translation>
    </message>
    <message>
        <source>%1, your last turn! Sink every ship for a draw.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, քո վերջին քայլն է։ Խորտակիր բոլոր նավերը, և ոչ-ոքի կլինի։</translation>
    </message>
    <message>
        <source>%1 has one last turn…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 անում է իր վերջին քայլը…</translation>
    </message>
    <message>
        <source>showed a mine</source>
        <extracomment>In the log, beside a name of any gender.</extracomment>
        <translation>ցույց տրված ական</translation>
    </message>
    <message>
        <source>showed a ship</source>
        <extracomment>In the log, beside a name of any gender.</extracomment>
        <translation>ցույց տրված նավ</translation>
    </message>
    <message>
        <source>The check found a mistake on the sheet, so %1 wins.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Թերթիկում սխալ գտնվեց։ %1 հաղթեց։</translation>
    </message>
    <message>
        <source>A mine! Show one cell of one of your ships.</source>
        <translation>Ակա՛ն։ Ցույց տուր քո նավերից մեկի մի վանդակը։</translation>
    </message>
    <message>
        <source>A minesweeper! Show one of your mines.</source>
        <translation>Ականազերծի՛չ։ Ցույց տուր քո ականներից մեկը։</translation>
    </message>
    <message>
        <source>There is a mine under the flag.</source>
        <translation>Դրոշակի տակ ական կա։</translation>
    </message>
    <message>
        <source>There is a ship under the flag.</source>
        <translation>Դրոշակի տակ նավ կա։</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Դու հանձնվեցիր։</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 հանձնվեց։</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>%1 tells what a salvo sank, and %2 its other hits.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Both sheets have mistakes, so this game does not count.</source>
        <translation>Երկու թերթիկում էլ սխալ կա, ուստի խաղը հաշիվ չէ։</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <extracomment>%1 is a ship that one salvo hit more than once.</extracomment>
        <translation>
            <numerusform>%1 (%n անգամ)</numerusform>
            <numerusform>%1 (%n անգամ)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) hit</source>
        <translation>
            <numerusform>խոցվեց %n նավ</numerusform>
            <numerusform>խոցվեց %n նավ</numerusform>
        </translation>
    </message>
    <message>
        <source>salvo %1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>համազարկ %1</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n cell(s).</source>
        <translation>
            <numerusform>Ընտրիր %n վանդակ։</numerusform>
            <numerusform>Ընտրիր %n վանդակ։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, choose %n cell(s).</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>
            <numerusform>%1, ընտրիր %n վանդակ։</numerusform>
            <numerusform>%1, ընտրիր %n վանդակ։</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire again.</source>
        <translation>Նորից կրակիր։</translation>
    </message>
    <message>
        <source>%1, fire again.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, նորից կրակիր։</translation>
    </message>
    <message>
        <source>%1 that hit nothing</source>
        <extracomment>%1 is &quot;a bomb&quot; or &quot;a torpedo&quot;.</extracomment>
        <translation>%1, որը ոչնչի չդիպավ</translation>
    </message>
    <message>
        <source>a bomb</source>
        <translation>ռումբ</translation>
    </message>
    <message>
        <source>a torpedo</source>
        <translation>տորպեդ</translation>
    </message>
    <message>
        <source>A sonar listens at %1. How many steps is it to your nearest ship?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Սոնարը լսում է %1 վանդակից։ Քանի՞ քայլ կա մինչև քո ամենամոտ նավը։</translation>
    </message>
    <message>
        <source>A bomb strikes %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ռումբը հարվածում է %1 վանդակին։ Ի՞նչ կա այնտեղ։</translation>
    </message>
    <message>
        <source>A torpedo reaches %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Տորպեդը հասնում է %1 վանդակին։ Ի՞նչ կա այնտեղ։</translation>
    </message>
    <message>
        <source>A ship is right under the sonar!</source>
        <translation>Նավը հե՛նց սոնարի տակ է։</translation>
    </message>
    <message>
        <source>A ship is somewhere on the green ring.</source>
        <translation>Նավն ինչ-որ տեղ կանաչ օղակի վրա է։</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>A sinking submarine fires back at the same cell: %1 on your board.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Խորտակվող սուզանավն ի պատասխան կրակում է քո խաղադաշտի նույն %1 վանդակին։</translation>
    </message>
    <message>
        <source>It struck a ship.</source>
        <translation>Կրակոցը դիպավ նավի։</translation>
    </message>
    <message>
        <source>You hit a minesweeper at %1. The turn ends, and you must show one of your mines, if any is still hidden.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Դու %1 վանդակում դիպար ականազերծիչ նավի։ Քայլդ ավարտվեց, և պետք է ցույց տաս քո ականներից մեկը, եթե թաքնված ական դեռ ունես։</translation>
    </message>
    <message>
        <source>%1 hit a minesweeper at %2. The turn ends, and they must show one of their mines, if any is still hidden.</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell.</extracomment>
        <translation>%1 %2 վանդակում դիպավ ականազերծիչ նավի։ Նրա քայլն ավարտվեց, և նա պետք է ցույց տա իր ականներից մեկը, եթե թաքնված ական դեռ ունի։</translation>
    </message>
    <message>
        <source>A sinking submarine fires back at the same cell, but %1 was already fired at.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Խորտակվող սուզանավն ի պատասխան կրակում է նույն վանդակին, բայց %1 վանդակին արդեն կրակել են։</translation>
    </message>
    <message>
        <source>Your turn was skipped, because of the mine that you hit.</source>
        <translation>Քո քայլը բաց թողնվեց, որովհետև դիպել էիր ականի։</translation>
    </message>
    <message>
        <source>%1 hit a mine earlier and misses this turn, so the other side fires again.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 ականի պատճառով բաց է թողնում այս քայլը, ուստի մյուս կողմը նորից է կրակում։</translation>
    </message>
    <message>
        <source>It struck no ship.</source>
        <translation>Կրակոցը նավի չդիպավ։</translation>
    </message>
    <message>
        <source>A sinking submarine fires back at the same cell, %1, on the other board (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is the name of that board&apos;s owner.</extracomment>
        <translation>Խորտակվող սուզանավն ի պատասխան կրակում է մյուս խաղադաշտի (%2) նույն %1 վանդակին։</translation>
    </message>
    <message>
        <source>You hit a mine at %1! You miss your next turn.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Դու %1 վանդակում դիպար ականի։ Հաջորդ քայլդ բաց կթողնես։</translation>
    </message>
    <message>
        <source>%1 hit a mine at %2, and misses the next turn.</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell.</extracomment>
        <translation>%1 %2 վանդակում դիպավ ականի և բաց կթողնի հաջորդ քայլը։</translation>
    </message>
    <message>
        <source>%1 hit a mine at %2, and has to show one cell of a ship. Look for the flag!</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell.</extracomment>
        <translation>%1 %2 վանդակում դիպավ ականի և պետք է ցույց տա իր նավի մի վանդակը։ Փնտրի՛ր դրոշակը։</translation>
    </message>
    <message>
        <source>You hit a mine at %1! That costs you a flag on one of your ships.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակում ականի դիպար։ Դրա համար քո նավերից մեկին դրոշակ է դրվում։</translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message>
        <source>That cannot be: it would touch what you have at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Այդպես լինել չի կարող. այն կհպվեր %1 վանդակում դրվածին։</translation>
    </message>
    <message>
        <source>That cannot be: no place would be left for this ship: %1.</source>
        <extracomment>%1 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>Այդպես լինել չի կարող. տեղ չէր մնա այս նավի համար՝ %1։</translation>
    </message>
    <message>
        <source>This is not the fleet that the rules ask for.</source>
        <translation>Սա այն նավատորմը չէ, որը պահանջում են կանոնները։</translation>
    </message>
    <message>
        <source>answered “%1”, but the sheet says “%2”</source>
        <extracomment>%1 and %2 are results of a shot, such as &quot;miss&quot;.</extracomment>
        <translation>պատասխանը՝ «%1», իսկ թերթիկում՝ «%2»</translation>
    </message>
    <message>
        <source>sunk, but on the sheet that ship lies from %1 to %2</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>խորտակվեց, բայց թերթիկում այդ նավի տեղն է՝ %1–%2</translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <extracomment>%1 is the number of a move. %2 is a cell. %3 says what was wrong.</extracomment>
        <translation>Քայլ %1 (%2). %3</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <extracomment>%1 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>Պակասում է՝ %1։</translation>
    </message>
    <message>
        <source>That cannot be: you showed something else at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Այդպես լինել չի կարող. %1 վանդակում դու ուրիշ բան էիր ցույց տվել։</translation>
    </message>
    <message>
        <source>That cannot be: %1 would be the last cell of that ship, so it would sink.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Այդպես լինել չի կարող. %1 վանդակն այդ նավի վերջին վանդակն է, ուստի նավը կխորտակվեր։</translation>
    </message>
    <message>
        <source>That cannot be: the ship at %1 still has a cell that is not hit.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Այդպես լինել չի կարող. %1 վանդակի նավը դեռ չխոցված վանդակ ունի։</translation>
    </message>
    <message>
        <source>That cannot be: no ship of yours would fit at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Այդպես լինել չի կարող. %1 վանդակում քո ոչ մի նավ չէր տեղավորվի։</translation>
    </message>
    <message>
        <source>That cannot be: this answer does not fit with your earlier ones.</source>
        <translation>Այդպես լինել չի կարող. այս պատասխանը հակասում է քո նախորդ պատասխաններին։</translation>
    </message>
    <message>
        <source>The ships or mines in red frames touch. That is against the rules.</source>
        <translation>Կարմիր շրջանակով նավերը կամ ականները հպվում են։ Դա կանոններին հակառակ է։</translation>
    </message>
    <message>
        <source>shown with a flag, but the sheet has no such thing there</source>
        <translation>նշվել է դրոշակով, բայց թերթիկում այնտեղ այդպիսի բան չկա</translation>
    </message>
    <message>
        <source>The sheet follows the rules, and every answer was true.</source>
        <translation>Դասավորությունը ճիշտ է, և բոլոր պատասխանները ճշմարիտ էին։</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) did not match the sheet.</source>
        <translation>
            <numerusform>%n պատասխան չի համընկնում թերթիկի հետ։</numerusform>
            <numerusform>%n պատասխան չի համընկնում թերթիկի հետ։</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 loses for looking at the other sheet.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 պարտվում է, որովհետև նայել է մյուսի թերթիկին։</translation>
    </message>
    <message>
        <source>%1 demanded a check, and loses if the fleet is in order.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 պահանջել է ստուգել և կպարտվի, եթե նավատորմը կարգին է։</translation>
    </message>
    <message>
        <source>The mistake is forgiven.</source>
        <translation>Սխալը ներված է։</translation>
    </message>
    <message>
        <source>What is drawn at %1 is one too many.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակում նկարվածն ավելորդ է։</translation>
    </message>
    <message>
        <source>The ship at %1 is too long (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>%1 վանդակի նավը չափից երկար է (%2)։</translation>
    </message>
    <message>
        <source>The ship at %1 is too short (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>%1 վանդակի նավը չափից կարճ է (%2)։</translation>
    </message>
    <message>
        <source>The ship at %1 has a shape that the rules forbid.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակի նավի ձևն արգելված է կանոններով։</translation>
    </message>
    <message>
        <source>%1 loses for skipping a move.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 պարտվում է, որովհետև քայլ է բաց թողել։</translation>
    </message>
    <message>
        <source>%1 loses for drawing a wrong grid.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 պարտվում է, որովհետև սխալ խաղադաշտ է գծել։</translation>
    </message>
    <message>
        <source>That cannot be: it does not fit with your answer to the sonar at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Այդպես չի կարող լինել. դա չի համընկնում %1 վանդակի սոնարին տված քո պատասխանի հետ։</translation>
    </message>
    <message>
        <source>That cannot be: count the steps from %1 again.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Այդպես չի կարող լինել. նորից հաշվիր քայլերը %1 վանդակից։</translation>
    </message>
</context>
<context>
    <name>PlacingAdvice</name>
    <message>
        <source>It fits here.</source>
        <translation>Այստեղ կարելի է։</translation>
    </message>
    <message>
        <source>All placed. You can still move and turn them.</source>
        <translation>Ամեն ինչ դասավորված է։ Նավերը դեռ կարող ես շարժել և պտտել։</translation>
    </message>
    <message>
        <source>Looking for room for all the ships… Esc stops this.</source>
        <translation>Տեղ ենք փնտրում բոլոր նավերի համար… Կանգնեցնելու համար սեղմիր Esc։</translation>
    </message>
    <message>
        <source>Take it to the board, or let go to put it back.</source>
        <translation>Տար խաղադաշտ կամ բաց թող, որ տեղը վերադառնա։</translation>
    </message>
    <message numerus="yes">
        <source>Take a shape, or click cells to draw the ship: %n cell(s) to go.</source>
        <translation>
            <numerusform>Վերցրու պատրաստի ձև կամ ինքդ նկարիր նավը. մնաց %n վանդակ։</numerusform>
            <numerusform>Վերցրու պատրաստի ձև կամ ինքդ նկարիր նավը. մնաց %n վանդակ։</numerusform>
        </translation>
    </message>
    <message>
        <source>Not there: something is in the way.</source>
        <translation>Այստեղ չի կարելի. տեղը զբաղված է։</translation>
    </message>
    <message>
        <source>Not there: ships may not touch, even at a corner.</source>
        <translation>Այստեղ չի կարելի. նավերը չպետք է հպվեն նույնիսկ անկյուններով։</translation>
    </message>
    <message>
        <source>Not there: ships may not touch along a side.</source>
        <translation>Այստեղ չի կարելի. նավերը չպետք է հպվեն կողմերով։</translation>
    </message>
    <message>
        <source>Not there: mines and minesweepers may touch nothing.</source>
        <translation>Այստեղ չի կարելի. ականներն ու ականազերծիչները ոչնչի չպետք է հպվեն։</translation>
    </message>
    <message>
        <source>Not there: that cell was already fired at.</source>
        <translation>Այստեղ չի կարելի. այդ վանդակին արդեն կրակել են։</translation>
    </message>
    <message>
        <source>Not that way: it would stick out of the board.</source>
        <translation>Այդպես չի կարելի. նավը դուրս կգա խաղադաշտից։</translation>
    </message>
    <message>
        <source>The ship’s cells must join at their sides or corners.</source>
        <translation>Նավի վանդակները պետք է միացած լինեն կողմերով կամ անկյուններով։</translation>
    </message>
    <message>
        <source>The ship’s cells must join at their sides.</source>
        <translation>Նավի վանդակները պետք է միացած լինեն կողմերով։</translation>
    </message>
    <message>
        <source>There is no room for the rest. Move something, or shuffle.</source>
        <translation>Մնացածի համար տեղ չգտնվեց։ Տեղափոխիր մի քանիսը կամ խառնիր։</translation>
    </message>
    <message>
        <source>Drag a ship onto the board. Click it to turn it.</source>
        <translation>Նավը քաշիր խաղադաշտ։ Պտտելու համար սեղմիր վրան։</translation>
    </message>
    <message>
        <source>Drag the rest onto the board.</source>
        <translation>Մնացածը քաշիր խաղադաշտ։</translation>
    </message>
</context>
<context>
    <name>PlacingTasks</name>
    <message>
        <source>%1, place your fleet.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, դասավորիր քո նավատորմը։</translation>
    </message>
    <message>
        <source>Place your fleet.</source>
        <translation>Դասավորիր քո նավատորմը։</translation>
    </message>
    <message>
        <source>Where will your ship flee to?</source>
        <translation>Ո՞ւր կփախչի քո նավը։</translation>
    </message>
    <message>
        <source>This is practice: you have seen the enemy’s fleet before. Place yours.</source>
        <translation>Սա մարզում է. հակառակորդի նավատորմն արդեն տեսել ես։ Դասավորիր քոնը։</translation>
    </message>
</context>
<context>
    <name>PlacingWords</name>
    <message>
        <source>from %1 to %2</source>
        <extracomment>%1 and %2 are the cells at the two ends of a ship.</extracomment>
        <translation>%1 վանդակից մինչև %2</translation>
    </message>
    <message>
        <source>In your hand: %1, %2.</source>
        <extracomment>%1 is a ship&apos;s name. %2 is its place, such as &quot;from B2 to B5&quot;.</extracomment>
        <translation>Ձեռքիդ է՝ %1, %2։</translation>
    </message>
    <message>
        <source>Off the board: %1.</source>
        <extracomment>%1 is a ship&apos;s name.</extracomment>
        <translation>Խաղադաշտից դուրս է՝ %1։</translation>
    </message>
    <message>
        <source>On the board: %1, %2.</source>
        <extracomment>%1 is a ship&apos;s name. %2 is its place, such as &quot;from B2 to B5&quot;.</extracomment>
        <translation>Խաղադաշտում է՝ %1, %2։</translation>
    </message>
</context>
<context>
    <name>PrintJob</name>
    <message>
        <source>The printer did not take them. Check it, or save a PDF.</source>
        <translation>Տպիչը դրանք չընդունեց։ Ստուգիր այն կամ պահիր PDF։</translation>
    </message>
</context>
<context>
    <name>PuzzleSheets</name>
    <message>
        <source>The answers</source>
        <translation>Պատասխաններ</translation>
    </message>
    <message>
        <source>The numbers count the ship cells in each row and column. Ships are straight, and never touch, not even at a corner. Each puzzle hides these ships:</source>
        <translation>Թվերը ցույց են տալիս, թե յուրաքանչյուր տողում և սյունակում քանի վանդակ են զբաղեցնում նավերը։ Նավերն ուղիղ են և իրար չեն հպվում, նույնիսկ անկյունով։ Ամեն գլուխկոտրուկում թաքնված են այս նավերը՝</translation>
    </message>
    <message>
        <source>Find the whole fleet</source>
        <translation>Գտիր ամբողջ նավատորմը</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>A puzzle must have from 1 to 26 rows, and from 1 to 26 columns.</source>
        <translation>Գլուխկոտրուկը պետք է ունենա 1-ից 26 տող և 1-ից 26 սյունակ։</translation>
    </message>
    <message>
        <source>A puzzle must have from 1 to 60 ships.</source>
        <translation>Գլուխկոտրուկը պետք է ունենա 1-ից 60 նավ։</translation>
    </message>
    <message>
        <source>A ship must have from 1 to 8 cells.</source>
        <translation>Նավը պետք է ունենա 1-ից 8 վանդակ։</translation>
    </message>
    <message>
        <source>A number must be from 0 to the number of cells in its row or column.</source>
        <translation>Թիվը չի կարող լինել զրոյից փոքր կամ իր տողի կամ սյունակի վանդակների քանակից մեծ։</translation>
    </message>
    <message>
        <source>A cell that is shown lies off the board.</source>
        <translation>Բաց վանդակներից մեկը խաղադաշտից դուրս է։</translation>
    </message>
    <message>
        <source>That is the code of a challenge. Type it in under Friends.</source>
        <translation>Սա մարտահրավերի կոդ է։ Գրիր այն «Ընկերներ» էջում։</translation>
    </message>
    <message>
        <source>This version of Sea Battle cannot read that code.</source>
        <translation>«Ծովամարտի» այս տարբերակը չի կարող կարդալ այդ կոդը։</translation>
    </message>
    <message>
        <source>Type only numbers here, and not “%1”.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>Այստեղ գրիր միայն թվեր, իսկ «%1» գրածդ թիվ չէ։</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>Today’s puzzle</source>
        <translation>Օրվա գլուխկոտրուկը</translation>
    </message>
    <message>
        <source>The puzzle of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Գլուխկոտրուկ՝ %1</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Քո գլուխկոտրուկը</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Գլուխկոտրուկ</translation>
    </message>
    <message>
        <source>Look at row %1.</source>
        <extracomment>%1 is the number of a row.</extracomment>
        <translation>Նայիր %1 համարի տողին։</translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <extracomment>%1 is the letter of a column.</extracomment>
        <translation>Նայիր %1 սյունակին։</translation>
    </message>
    <message>
        <source>Look at the bright rows together.</source>
        <translation>Նայիր վառ տողերին միասին։</translation>
    </message>
    <message>
        <source>Look at the bright columns together.</source>
        <translation>Նայիր վառ սյունակներին միասին։</translation>
    </message>
    <message numerus="yes">
        <source>Where can a ship of %n cell(s) go?</source>
        <translation>
            <numerusform>Որտե՞ղ կտեղավորվի %n վանդականոց նավը։</numerusform>
            <numerusform>Որտե՞ղ կտեղավորվի %n վանդականոց նավը։</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Նայիր %1 վանդակին։</translation>
    </message>
    <message>
        <source>Its number is 0, so it has no ship at all.</source>
        <translation>Դրա թիվը 0 է, ուրեմն այնտեղ նավ չկա։</translation>
    </message>
    <message>
        <source>It has all the ship cells that its number asks for.</source>
        <translation>Այնտեղ արդեն այնքան նավի վանդակ կա, որքան ցույց է տալիս թիվը։</translation>
    </message>
    <message>
        <source>Ships are straight and never touch. So there is water at the corners of every ship cell.</source>
        <translation>Նավերն ուղիղ են և իրար չեն հպվում։ Ուրեմն նավի ամեն վանդակի անկյուններում ջուր է։</translation>
    </message>
    <message>
        <source>This is the end of a ship. The ship goes on from its flat side, and the other sides are water.</source>
        <translation>Սա նավի ծայրն է։ Նավը շարունակվում է հարթ կողմից, իսկ մյուս կողմերում ջուր է։</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more ship cell(s), and has just that many blank cells.</source>
        <translation>
            <numerusform>Այնտեղ պետք է նավի ևս %n վանդակ, և հենց այդքան էլ չնշված վանդակ է մնացել։</numerusform>
            <numerusform>Այնտեղ պետք է նավի ևս %n վանդակ, և հենց այդքան էլ չնշված վանդակ է մնացել։</numerusform>
        </translation>
    </message>
    <message>
        <source>A square piece is the middle of a ship. This one has no room to lie across, so it lies up and down.</source>
        <translation>Քառակուսի մասը նավի մեջտեղն է։ Այս նավը հորիզոնական չի տեղավորվում, ուրեմն ուղղահայաց է։</translation>
    </message>
    <message>
        <source>A square piece is the middle of a ship. This one has no room to lie up and down, so it lies across.</source>
        <translation>Քառակուսի մասը նավի մեջտեղն է։ Այս նավն ուղղահայաց չի տեղավորվում, ուրեմն հորիզոնական է։</translation>
    </message>
    <message>
        <source>No bigger ship is left to find, so this one is whole.</source>
        <translation>Ավելի երկար նավ չի մնացել, ուրեմն սա արդեն ամբողջական է։</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more ship cell(s). A ship at %1 would turn too many of its blank cells into water.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>Այնտեղ պետք է նավի ևս %n վանդակ։ Եթե %1 վանդակում նավ լիներ, չափազանց շատ չնշված վանդակներ ջուր կդառնային։</numerusform>
            <numerusform>Այնտեղ պետք է նավի ևս %n վանդակ։ Եթե %1 վանդակում նավ լիներ, չափազանց շատ չնշված վանդակներ ջուր կդառնային։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The columns can give them just that many, so each must give all that it can.</source>
        <translation>
            <numerusform>Դրանց պետք է նավի ևս %n վանդակ։ Սյունակները հենց այդքան կարող են տալ, ուրեմն ամեն մեկը տալիս է որքան կարող է։</numerusform>
            <numerusform>Դրանց պետք է նավի ևս %n վանդակ։ Սյունակները հենց այդքան կարող են տալ, ուրեմն ամեն մեկը տալիս է որքան կարող է։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The rows can give them just that many, so each must give all that it can.</source>
        <translation>
            <numerusform>Դրանց պետք է նավի ևս %n վանդակ։ Տողերը հենց այդքան կարող են տալ, ուրեմն ամեն մեկը տալիս է որքան կարող է։</numerusform>
            <numerusform>Դրանց պետք է նավի ևս %n վանդակ։ Տողերը հենց այդքան կարող են տալ, ուրեմն ամեն մեկը տալիս է որքան կարող է։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The columns have just that many that fit nowhere else, so there is room for no others.</source>
        <translation>
            <numerusform>Դրանց պետք է նավի ևս %n վանդակ։ Սյունակներում հենց այդքան վանդակ ուրիշ տեղ չի տեղավորվում, ուրեմն մյուսներին տեղ չկա։</numerusform>
            <numerusform>Դրանց պետք է նավի ևս %n վանդակ։ Սյունակներում հենց այդքան վանդակ ուրիշ տեղ չի տեղավորվում, ուրեմն մյուսներին տեղ չկա։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The rows have just that many that fit nowhere else, so there is room for no others.</source>
        <translation>
            <numerusform>Դրանց պետք է նավի ևս %n վանդակ։ Տողերում հենց այդքան վանդակ ուրիշ տեղ չի տեղավորվում, ուրեմն մյուսներին տեղ չկա։</numerusform>
            <numerusform>Դրանց պետք է նավի ևս %n վանդակ։ Տողերում հենց այդքան վանդակ ուրիշ տեղ չի տեղավորվում, ուրեմն մյուսներին տեղ չկա։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be filled in only %n way(s) with room left for the rest. See what is always the same.</source>
        <translation>
            <numerusform>Այն լրացնելու միայն %n ձև կա, որ մնացածին էլ տեղ մնա։ Տես, թե ինչն է միշտ նույնը։</numerusform>
            <numerusform>Այն լրացնելու միայն %n ձև կա, որ մնացածին էլ տեղ մնա։ Տես, թե ինչն է միշտ նույնը։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ships of this length and longer can lie in only %n way(s) with room left for the rest. See what is always the same.</source>
        <translation>
            <numerusform>Այս և ավելի երկար նավերը դնելու միայն %n ձև կա, որ մնացածին էլ տեղ մնա։ Տես, թե ինչն է միշտ նույնը։</numerusform>
            <numerusform>Այս և ավելի երկար նավերը դնելու միայն %n ձև կա, որ մնացածին էլ տեղ մնա։ Տես, թե ինչն է միշտ նույնը։</numerusform>
        </translation>
    </message>
    <message>
        <source>It has only one place left.</source>
        <translation>Դրա համար միայն մեկ տեղ է մնացել։</translation>
    </message>
    <message>
        <source>There are only as many places as there are such ships to find.</source>
        <translation>Մնացել է հենց այնքան տեղ, որքան այդպիսի նավ պետք է գտնել։</translation>
    </message>
    <message>
        <source>Only one of the ships that are left fits through here, and in only one way.</source>
        <translation>Մնացած նավերից միայն մեկն է այստեղ տեղավորվում, այն էլ՝ միայն մեկ ձևով։</translation>
    </message>
    <message>
        <source>Try each ship that fits through here. See what is always the same.</source>
        <translation>Փորձիր այստեղ տեղավորվող ամեն նավ։ Տես, թե ինչն է միշտ նույնը։</translation>
    </message>
    <message numerus="yes">
        <source>It has only %n place(s) left. See what is always the same.</source>
        <translation>
            <numerusform>Դրա համար միայն %n տեղ է մնացել։ Տես, թե ինչն է միշտ նույնը։</numerusform>
            <numerusform>Դրա համար միայն %n տեղ է մնացել։ Տես, թե ինչն է միշտ նույնը։</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the ships that are left fits through the bright cells.</source>
        <translation>Մնացած նավերից ոչ մեկը չի տեղավորվում վառ վանդակներում։</translation>
    </message>
    <message>
        <source>Suppose that there is a ship at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ենթադրենք՝ %1 վանդակում նավ կա։</translation>
    </message>
    <message>
        <source>Suppose that there is water at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ենթադրենք՝ %1 վանդակում ջուր է։</translation>
    </message>
    <message>
        <source>A ship must be here: %1.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Այստեղ հաստատ նավ կա՝ %1։</translation>
    </message>
    <message>
        <source>Water must be here: %1.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Այստեղ հաստատ ջուր է՝ %1։</translation>
    </message>
    <message>
        <source>Row %1 gets too many ship cells.</source>
        <extracomment>%1 is the number of a row.</extracomment>
        <translation>%1 համարի տողում նավի վանդակները չափազանց շատ են ստացվում։</translation>
    </message>
    <message>
        <source>Column %1 gets too many ship cells.</source>
        <extracomment>%1 is the letter of a column.</extracomment>
        <translation>%1 սյունակում նավի վանդակները չափազանց շատ են ստացվում։</translation>
    </message>
    <message>
        <source>Row %1 cannot get all its ship cells.</source>
        <extracomment>%1 is the number of a row.</extracomment>
        <translation>%1 համարի տողում նավի վանդակները չեն բավականացնում։</translation>
    </message>
    <message>
        <source>Column %1 cannot get all its ship cells.</source>
        <extracomment>%1 is the letter of a column.</extracomment>
        <translation>%1 սյունակում նավի վանդակները չեն բավականացնում։</translation>
    </message>
    <message>
        <source>Two ships touch at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակում երկու նավ հպվում են իրար։</translation>
    </message>
    <message>
        <source>The ship at %1 is one too many for the fleet.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակի նավը նավատորմում ավելորդ է։</translation>
    </message>
    <message>
        <source>No ship of the fleet fits at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Նավատորմի ոչ մի նավ չի տեղավորվում %1 վանդակում։</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for the ships of %n cell(s).</source>
        <translation>
            <numerusform>%n վանդականոց նավերի համար տեղ չկա։</numerusform>
            <numerusform>%n վանդականոց նավերի համար տեղ չկա։</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers of the rows add up to %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Տողերի թվերի գումարը %1 է։</translation>
    </message>
    <message>
        <source>The numbers of the columns add up to %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Սյունակների թվերի գումարը %1 է։</translation>
    </message>
    <message>
        <source>The numbers of the rows and the columns cannot all be met.</source>
        <translation>Տողերի և սյունակների թվերն իրար չեն համապատասխանում։</translation>
    </message>
    <message>
        <source>I cannot tell whether this puzzle has an answer. It is too hard for me.</source>
        <translation>Չեմ կարող ասել՝ այս գլուխկոտրուկը լուծում ունի, թե ոչ։ Այն ինձ համար չափազանց դժվար է։</translation>
    </message>
    <message>
        <source>This puzzle has more than one answer: %1 can be a ship or water. Is a piece missing?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Այս գլուխկոտրուկը մի քանի լուծում ունի. %1 վանդակում կարող է լինել և՛ նավ, և՛ ջուր։ Գուցե մի մա՞ս է պակասում։</translation>
    </message>
    <message>
        <source>This puzzle has no answer.</source>
        <translation>Այս գլուխկոտրուկը լուծում չունի։</translation>
    </message>
    <message numerus="yes">
        <source>The fleet has %n cell(s).</source>
        <translation>
            <numerusform>Իսկ նավատորմը %n վանդակ է զբաղեցնում։</numerusform>
            <numerusform>Իսկ նավատորմը %n վանդակ է զբաղեցնում։</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a whole boat, with water on every side.</source>
        <translation>Սա ամբողջական նավակ է, և դրա բոլոր կողմերում ջուր է։</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>Հետ</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Բացել</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Պահել</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Ցույց տալ՝ </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>«%1» ֆայլը պաշտպանված է փոփոխումից։
Միևնույն է՝ ջնջե՞լ։</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Ջնջե՞լ «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Ֆայլի &amp;անունը՝</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ջնջել</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Նոր պանակ</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Վերին պանակ</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>&amp;Նոր պանակ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Հեռացնել</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Պանակ՝</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Ստեղծել պանակ</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Ֆայլերի տեսակը՝</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Ցույց տալ &amp;թաքնված ֆայլերը</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Պանակը չի գտնվել։
Ստուգիր դրա անունը։</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Ցուցակ</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Ջնջել</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Վերանվանել</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>Չհաջողվեց ջնջել պանակը։</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 ֆայլն արդեն կա։
Փոխարինե՞լ։</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Առաջ</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Վերջին տեղերը</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Մանրամասն</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Ֆայլը չի գտնվել։
Ստուգիր դրա անունը։</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Գնալ հետ</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Գնալ առաջ</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Անցնել վերին պանակ</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Ստեղծել նոր պանակ</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Ցույց տալ ցուցակով</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Ցույց տալ մանրամասն</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Կողագոտի</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Տեղերի և էջանիշների ցուցակ</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Ֆայլեր</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Պանակ՝</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Ֆայլերի &amp;տեսակը՝</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Անուն</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Չափ</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Տեսակ</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Համակարգիչ</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Փոփոխման ամսաթիվ</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Լավ</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Պահել</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Փակել</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Չեղարկել</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Կտրել</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Պատճենել</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Վերարկել</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Հետարկել</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Տեղադրել</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ջնջել</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Նշել բոլորը</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Լավ</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Ոչ</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Այո</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Բացել</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Պահել</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Փակել</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Չեղարկել</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Top</source>
        <translation>Սկիզբ</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Ոլորել ներքև</translation>
    </message>
    <message>
        <source>Scroll here</source>
        <translation>Ոլորել այստեղ</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Ոլորել ձախ</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Վերջ</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Մեկ էջ վերև</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Մեկ էջ աջ</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Ոլորել վերև</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Ոլորել աջ</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Ձախ եզր</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Մեկ էջ ներքև</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Մեկ էջ ձախ</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Աջ եզր</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Each side of the board must be from 4 to 26 cells.</source>
        <translation>Խաղադաշտի յուրաքանչյուր կողմը պետք է լինի 4-ից 26 վանդակ։</translation>
    </message>
    <message>
        <source>A fleet must have from 1 to 60 ships.</source>
        <translation>Նավատորմը պետք է ունենա 1-ից 60 նավ։</translation>
    </message>
    <message>
        <source>A turn must have from 1 to 30 shots.</source>
        <translation>Քայլը պետք է ունենա 1-ից 30 կրակոց։</translation>
    </message>
    <message>
        <source>There may be from 0 to 10 each of mines, minesweepers and submarines.</source>
        <translation>Ականներից, ականազերծիչներից և սուզանավերից յուրաքանչյուրը կարող է լինել 0-ից 10 հատ։</translation>
    </message>
    <message>
        <source>Minesweepers need mines.</source>
        <translation>Ականազերծիչների համար ականներ են պետք։</translation>
    </message>
    <message>
        <source>The fleet cannot fit on the board.</source>
        <translation>Նավատորմը չի տեղավորվում խաղադաշտում։</translation>
    </message>
    <message>
        <source>The fleet is too tight to place on the board.</source>
        <translation>Խաղադաշտը չափազանց նեղ է նավատորմը դասավորելու համար։</translation>
    </message>
    <message>
        <source>Fleet %1 does not have the pieces that the rules ask for.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>Թիվ %1 նավատորմի կազմը չի համապատասխանում կանոններին։</translation>
    </message>
    <message>
        <source>Fleet %1 has a cell off the board.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>Թիվ %1 նավատորմն ունի խաղադաշտից դուրս վանդակ։</translation>
    </message>
    <message>
        <source>Fleet %1 uses a cell twice.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>Թիվ %1 նավատորմը նույն վանդակը զբաղեցնում է երկու անգամ։</translation>
    </message>
    <message>
        <source>Fleet %1 has a ship of a shape that the rules forbid.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>Թիվ %1 նավատորմում կա արգելված ձևի նավ։</translation>
    </message>
    <message>
        <source>Fleet %1 has pieces that touch where the rules forbid it.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>Թիվ %1 նավատորմում նավերը կամ ականները հպվում են այնտեղ, որտեղ դա արգելված է։</translation>
    </message>
    <message>
        <source>Move %1 comes after the game is over.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Թիվ %1 քայլն արվել է խաղի ավարտից հետո։</translation>
    </message>
    <message>
        <source>Move %1 is out of turn.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Թիվ %1 քայլն արվել է հերթից դուրս։</translation>
    </message>
    <message>
        <source>Move %1 names a cell off the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Թիվ %1 քայլում նշված է խաղադաշտից դուրս վանդակ։</translation>
    </message>
    <message>
        <source>Move %1 has the wrong number of cells.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Թիվ %1 քայլում վանդակների քանակը սխալ է։</translation>
    </message>
    <message>
        <source>Move %1 names a cell that was already fired at.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Թիվ %1 քայլում նշված է վանդակ, որին արդեն կրակել են։</translation>
    </message>
    <message>
        <source>Move %1 gives the ship a shape that the rules forbid.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Թիվ %1 քայլը նավին տալիս է արգելված ձև։</translation>
    </message>
    <message>
        <source>The size of a preset must be 10, 15 or 20.</source>
        <translation>Պատրաստի տարբերակի չափը պետք է լինի 10, 15 կամ 20։</translation>
    </message>
    <message>
        <source>The rules have no option called “%1”.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Կանոններում չկա «%1» անունով ընտրանք։</translation>
    </message>
    <message>
        <source>Move %1 is not a possible answer to the shots that were called.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Թիվ %1 քայլը չի կարող լինել հայտարարված կրակոցների պատասխանը։</translation>
    </message>
    <message>
        <source>A last turn cannot be used with mines, submarines or a ship that flees.</source>
        <translation>Վերջին քայլի կանոնը չի համատեղվում ականների, սուզանավերի կամ փախչող նավի հետ։</translation>
    </message>
    <message>
        <source>A ship must have from 1 to 8 cells.</source>
        <translation>Նավը պետք է ունենա 1-ից 8 վանդակ։</translation>
    </message>
    <message>
        <source>With salvos, a hit cannot earn another shot.</source>
        <translation>Համազարկերով խաղալիս խոցման համար լրացուցիչ կրակոց չեն տալիս։</translation>
    </message>
    <message>
        <source>Salvos cannot be used with mines, minesweepers or submarines.</source>
        <translation>Համազարկով խաղում ականներ, ականազերծիչներ և սուզանավեր չեն լինում։</translation>
    </message>
    <message>
        <source>Salvos cannot be used with a ship that flees.</source>
        <translation>Համազարկով խաղում փախչող նավ չի լինում։</translation>
    </message>
    <message>
        <source>To play with submarines, choose “A sunk ship’s cells”.</source>
        <translation>Սուզանավերով խաղալու համար ընտրիր «Խորտակված նավի վանդակները»։</translation>
    </message>
    <message>
        <source>A ship can flee only if it is alone on the board, and “A sunk ship’s cells” is chosen.</source>
        <translation>Նավը կարող է փախչել միայն այն դեպքում, երբ խաղադաշտում մենակ է, և ընտրված է «Խորտակված նավի վանդակները»։</translation>
    </message>
    <message>
        <source>Move %1 shows a cell that may not be shown.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Թիվ %1 քայլում ցույց է տրված վանդակ, որը չի կարելի ցույց տալ։</translation>
    </message>
    <message>
        <source>There can be up to 30 each of sonars, bombs and torpedoes.</source>
        <translation>Սոնարները, ռումբերը և տորպեդները կարող են լինել առավելագույնը 30-ական։</translation>
    </message>
    <message>
        <source>Salvos cannot be used with weapons.</source>
        <translation>Համազարկերը չի կարելի համատեղել զենքերի հետ։</translation>
    </message>
    <message>
        <source>Bombs and torpedoes cannot be used against a ship that flees.</source>
        <translation>Ռումբերն ու տորպեդները չի կարելի օգտագործել փախչող նավի դեմ։</translation>
    </message>
    <message>
        <source>Move %1 does not send the torpedo from one end of a row or column to the other.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Քայլ %1. տորպեդը չի գնում տողի կամ սյունակի մի ծայրից մյուսը։</translation>
    </message>
    <message>
        <source>Move %1 uses a weapon that the player does not have.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Քայլ %1. օգտագործված է զենք, որը խաղացողը չունի։</translation>
    </message>
</context>
<context>
    <name>RuleSet</name>
    <message>
        <source>This is not a file of Sea Battle rules.</source>
        <translation>Սա «Ծովամարտի» կանոնների ֆայլ չէ։</translation>
    </message>
    <message>
        <source>The rules were saved in format version %1 by a newer Sea Battle. This one reads up to version %2.</source>
        <extracomment>%1 and %2 are version numbers.</extracomment>
        <translation>Կանոնները պահվել են ավելի նոր «Ծովամարտով»՝ ձևաչափի %1 տարբերակով։ Այս ծրագիրը կարդում է մինչև %2 տարբերակը։</translation>
    </message>
    <message>
        <source>The option “%1” must be inside “rules”, not beside it.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» ընտրանքը պետք է լինի «rules» դաշտի ներսում, ոչ թե կողքին։</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Each player hides these on a %1 board:</source>
        <extracomment>%1 is the size of a board, such as 10×10.</extracomment>
        <translation>Յուրաքանչյուր խաղացող %1 խաղադաշտում թաքցնում է հետևյալը.</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n ական</numerusform>
            <numerusform>%n ական</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minesweeper(s)</source>
        <translation>
            <numerusform>%n ականազերծիչ նավ</numerusform>
            <numerusform>%n ականազերծիչ նավ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n submarine(s)</source>
        <translation>
            <numerusform>%n սուզանավ</numerusform>
            <numerusform>%n սուզանավ</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships never touch, not even at a corner.</source>
        <translation>Նավերը չեն հպվում իրար, նույնիսկ անկյուններով։</translation>
    </message>
    <message>
        <source>Ships may touch only at their corners.</source>
        <translation>Նավերը կարող են հպվել միայն անկյուններով։</translation>
    </message>
    <message>
        <source>Ships may touch.</source>
        <translation>Նավերը կարող են հպվել իրար։</translation>
    </message>
    <message>
        <source>Ships are straight.</source>
        <translation>Նավերն ուղիղ են։</translation>
    </message>
    <message>
        <source>A ship is any shape of cells joined by their sides.</source>
        <translation>Նավը կողմերով միացած վանդակների ցանկացած պատկեր է։</translation>
    </message>
    <message>
        <source>A ship is any shape of cells joined by sides or corners.</source>
        <translation>Նավը կողմերով կամ անկյուններով միացած վանդակների ցանկացած պատկեր է։</translation>
    </message>
    <message>
        <source>Mines and minesweepers may touch anything.</source>
        <translation>Ականներն ու ականազերծիչները կարող են հպվել ամեն ինչի։</translation>
    </message>
    <message>
        <source>Mines and minesweepers keep clear of ships and of each other.</source>
        <translation>Ականներն ու ականազերծիչները չեն հպվում ո՛չ նավերին, ո՛չ իրար։</translation>
    </message>
    <message>
        <source>A submarine may touch anything.</source>
        <translation>Սուզանավը կարող է հպվել ամեն ինչի։</translation>
    </message>
    <message numerus="yes">
        <source>You fire %n shot(s) a turn, hit or miss.</source>
        <translation>
            <numerusform>Ամեն քայլին կրակում ես %n անգամ՝ անկախ արդյունքից։</numerusform>
            <numerusform>Ամեն քայլին կրակում ես %n անգամ՝ անկախ արդյունքից։</numerusform>
        </translation>
    </message>
    <message>
        <source>You are told “miss”, “hit” or “sunk”, and a sunk ship is shown.</source>
        <translation>Քեզ պատասխանում են՝ «վրիպեցիր», «վիրավորեցիր» կամ «խորտակեցիր», իսկ խորտակված նավը ցույց է տրվում։</translation>
    </message>
    <message>
        <source>You are told which ship each hit struck, and when it sinks.</source>
        <translation>Քեզ ասում են, թե որ նավին դիպար, և երբ է այն խորտակվում։</translation>
    </message>
    <message>
        <source>You are told “miss” or “hit”, and a ship’s name only when it sinks.</source>
        <translation>Քեզ պատասխանում են՝ «վրիպեցիր» կամ «վիրավորեցիր», իսկ նավի անունն ասում են միայն նրա խորտակվելուց հետո։</translation>
    </message>
    <message>
        <source>You are told which ships a salvo hit and how often, but not by which shots.</source>
        <translation>Քեզ ասում են, թե համազարկը որ նավերին և քանի անգամ դիպավ, բայց չեն ասում, թե որ կրակոցներով։</translation>
    </message>
    <message>
        <source>A submarine (a diamond) sinks at one hit, and fires back at the same cell of your board.</source>
        <translation>Սուզանավը (շեղանկյուն) խորտակվում է մեկ հարվածից և ի պատասխան կրակում է քո խաղադաշտի նույն վանդակին։</translation>
    </message>
    <message>
        <source>Whoever first sinks the whole enemy fleet wins.</source>
        <translation>Հաղթում է նա, ով առաջինը խորտակում է հակառակորդի ամբողջ նավատորմը։</translation>
    </message>
    <message>
        <source>All the shots are chosen first, and then answered one by one.</source>
        <translation>Նախ ընտրվում են բոլոր կրակոցները, հետո դրանց պատասխանում են հերթով։</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <extracomment>%1 is &quot;Each player hides these…&quot;. %2 is the list of ships and mines.</extracomment>
        <translation>%1 %2։</translation>
    </message>
    <message>
        <source>Mines may touch anything.</source>
        <translation>Ականները կարող են հպվել ամեն ինչի։</translation>
    </message>
    <message>
        <source>Mines keep clear of ships and of each other.</source>
        <translation>Ականները չեն հպվում ո՛չ նավերին, ո՛չ իրար։</translation>
    </message>
    <message>
        <source>But if that player fired first, the other gets one last turn. If both fleets sink, it is a draw.</source>
        <translation>Բայց եթե նա է առաջինը կրակել, մյուսը մեկ վերջին քայլ է ստանում։ Եթե երկու նավատորմն էլ խորտակվեն, ոչ-ոքի է։</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) of length %1</source>
        <extracomment>%1 is a number of cells. In a list of what each player hides.</extracomment>
        <translation>
            <numerusform>%1 վանդականոց նավ՝ %n հատ</numerusform>
            <numerusform>%1 վանդականոց նավ՝ %n հատ</numerusform>
        </translation>
    </message>
    <message>
        <source>In a turn, you fire one shot for each ship that you have left.</source>
        <translation>Ամեն քայլին կրակում ես այնքան անգամ, որքան չխորտակված նավ ունես։</translation>
    </message>
    <message>
        <source>If you hit, you fire again. If you miss, it is the other player’s turn.</source>
        <translation>Եթե խոցես, նորից ես կրակում։ Եթե վրիպես, հերթն անցնում է հակառակորդին։</translation>
    </message>
    <message>
        <source>When it is clear where a ship sank, the cells around it that must be empty are shaded.</source>
        <translation>Երբ պարզ է, թե որտեղ է խորտակվել նավը, նրա շուրջը հաստատ դատարկ վանդակները ստվերվում են։</translation>
    </message>
    <message>
        <source>If you hit a mine (a circle), your turn ends. You must show one cell of your own ships that is not hit yet.</source>
        <translation>Եթե դիպչես ականի (շրջան), քայլդ կավարտվի։ Պետք է ցույց տաս քո նավերի մեկ չխոցված վանդակ։</translation>
    </message>
    <message>
        <source>If you hit a mine (a circle), your turn ends, and you miss the next one too.</source>
        <translation>Եթե դիպչես ականի (շրջան), քայլդ կավարտվի, և հաջորդն էլ բաց կթողնես։</translation>
    </message>
    <message>
        <source>If you hit a minesweeper (a triangle), your turn ends. You must show one of your own mines.</source>
        <translation>Եթե դիպչես ականազերծիչ նավի (եռանկյուն), քայլդ ավարտվում է։ Պետք է ցույց տաս քո ականներից մեկը։</translation>
    </message>
    <message>
        <source>Each hit takes one cell off the ship. What is left may then secretly flee, in a new shape, to cells that nobody has fired at.</source>
        <translation>Ամեն խոցումից նավը մեկ վանդակով փոքրանում է։ Հետո այն կարող է նոր ձև ստանալ և թաքուն փախչել այն վանդակները, որոնց դեռ չեն կրակել։</translation>
    </message>
    <message>
        <source>Draw the ships in one colour and the shots in another, so that no ship can be added later.</source>
        <translation>Նավերը նկարիր մի գույնով, կրակոցները՝ մյուսով, որ հետո հնարավոր չլինի նավ ավելացնել։</translation>
    </message>
    <message>
        <source>Longer ships fire more: 1 shot for 1 or 2 cells, 2 for 3 or 4, 3 for 5 or 6, and 4 for more. A sunk ship stops firing.</source>
        <translation>Երկար նավերն ավելի շատ են կրակում՝ 1–2 վանդակի համար մեկ կրակոց, 3–4-ի համար՝ երկու, 5–6-ի համար՝ երեք, ավելիի համար՝ չորս։ Խորտակված նավն այլևս չի կրակում։</translation>
    </message>
    <message>
        <source>A sonar tells how many steps it is to the nearest ship cell that is not hit yet. Diagonal steps count too.</source>
        <translation>Սոնարն ասում է, թե քանի քայլ կա մինչև նավի ամենամոտ չխոցված վանդակը։ Կարելի է քայլել նաև անկյունագծով։</translation>
    </message>
    <message>
        <source>A bomb fires at a square of nine cells.</source>
        <translation>Ռումբը հարվածում է ինը վանդականոց քառակուսուն։</translation>
    </message>
    <message>
        <source>A torpedo runs along a row or a column, from the edge, until it hits something.</source>
        <translation>Տորպեդը եզրից գնում է տողով կամ սյունակով, մինչև ինչ-որ բանի դիպչի։</translation>
    </message>
    <message>
        <source>A sonar does not hear mines.</source>
        <translation>Սոնարն ականները չի լսում։</translation>
    </message>
    <message>
        <source>A bomb fires row by row, and stops at a mine, a minesweeper or a submarine.</source>
        <translation>Ռումբը հարվածում է տող առ տող և կանգ է առնում ականի, ականազերծիչ նավի կամ սուզանավի վրա։</translation>
    </message>
    <message>
        <source>What a sonar has heard holds only until the next hit.</source>
        <translation>Սոնարի լսածը ճիշտ է միայն մինչև հաջորդ խոցումը։</translation>
    </message>
    <message>
        <source>Each player has these weapons: %1. A weapon takes the place of a shot, and always ends your turn.</source>
        <extracomment>%1 is a list, such as &quot;5 sonars, 1 bomb&quot;.</extracomment>
        <translation>Ամեն խաղացող ունի այս զենքերը՝ %1։ Զենքն օգտագործվում է կրակոցի փոխարեն, և դրանից հետո քո հերթը միշտ ավարտվում է։</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>This is not a saved Sea Battle game.</source>
        <translation>Սա «Ծովամարտի» պահված խաղ չէ։</translation>
    </message>
    <message>
        <source>The game was saved in format version %1 by a newer Sea Battle. This one reads up to version %2.</source>
        <extracomment>%1 and %2 are version numbers.</extracomment>
        <translation>Խաղը պահվել է ավելի նոր «Ծովամարտով»՝ ձևաչափի %1 տարբերակով։ Այս ծրագիրը կարդում է մինչև %2 տարբերակը։</translation>
    </message>
</context>
<context>
    <name>SettingsMenus</name>
    <message>
        <source>Letters</source>
        <extracomment>The letters along a board.</extracomment>
        <translation>Տառեր</translation>
    </message>
    <message>
        <source>As in the language</source>
        <translation>Ըստ խաղի լեզվի</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Լատինական</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Ռուսական</translation>
    </message>
    <message>
        <source>Russian with Ё</source>
        <translation>Ռուսական՝ Ё տառով</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>Հայկական</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>Մոնղոլական</translation>
    </message>
    <message>
        <source>Your own word…</source>
        <translation>Քո բառը…</translation>
    </message>
    <message>
        <source>Letters down the side</source>
        <translation>Տառերը՝ կողքից</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Լեզու</translation>
    </message>
    <message>
        <source>As in the system</source>
        <translation>Ինչպես համակարգում</translation>
    </message>
    <message>
        <source>Computer’s pace</source>
        <translation>Համակարգչի արագությունը</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Ակնթարթային</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>The computer&apos;s pace.</extracomment>
        <translation>Արագ</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Սովորական</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Դանդաղ</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Քիչ շարժում</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Ձայնի ուժգնություն</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Անձայն</translation>
    </message>
    <message>
        <source>The computer talks</source>
        <translation>Համակարգիչը խոսում է</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Տեքստի չափը</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Սովորական</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Մեծ</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Ամենամեծ</translation>
    </message>
    <message>
        <source>Confirm each shot</source>
        <translation>Հաստատել ամեն կրակոց</translation>
    </message>
    <message>
        <source>Shade the cells around sunk ships</source>
        <translation>Ստվերել խորտակված նավերի շուրջը</translation>
    </message>
    <message>
        <source>Name the ships…</source>
        <translation>Անվանել նավերը…</translation>
    </message>
    <message>
        <source>Call shots aloud</source>
        <translation>Կրակոցներն ասել բարձրաձայն</translation>
    </message>
    <message>
        <source>Work out the hits of salvos for me</source>
        <translation>Իմ փոխարեն պարզել համազարկերի խոցումները</translation>
    </message>
    <message>
        <source>Theme…</source>
        <translation>Ձևավորում…</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Sea Battle</source>
        <translation>Ծովամարտ</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Խաղացող</translation>
    </message>
    <message>
        <source>My fleet</source>
        <translation>Իմ նավատորմը</translation>
    </message>
    <message>
        <source>The enemy’s fleet</source>
        <translation>Հակառակորդի նավատորմը</translation>
    </message>
    <message>
        <source>Mark a miss with a dot and a hit with a cross, and cross off each sunk ship.</source>
        <translation>Վրիպումը նշիր կետով, դիպած կրակոցը՝ խաչով, իսկ խորտակված նավերի վրա գիծ քաշիր։</translation>
    </message>
    <message>
        <source>My salvos: write the salvo’s number in its cells, and here how often it hit each ship.</source>
        <translation>Իմ համազարկերը. վանդակներում գրիր համազարկի համարը, իսկ այստեղ՝ քանի անգամ է դիպել ամեն նավին։</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Հակառակորդ</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>Who won.</extracomment>
        <translation>Արդյունք</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>I show a mine: %1</source>
        <extracomment>Said aloud. %1 is a cell.</extracomment>
        <translation>Ցույց եմ տալիս ականը՝ %1</translation>
    </message>
    <message>
        <source>I show a ship: %1</source>
        <extracomment>Said aloud. %1 is a cell.</extracomment>
        <translation>Ցույց եմ տալիս նավը՝ %1</translation>
    </message>
</context>
<context>
    <name>Tactics</name>
    <message>
        <source>After a hit, fire right beside it until the ship sinks.</source>
        <translation>Խոցելուց հետո կրակիր հարևան վանդակներին, մինչև նավը խորտակվի։</translation>
    </message>
    <message>
        <source>Ships never touch, so the cells around a sunk ship are empty. The game shades them, and you can skip them.</source>
        <translation>Նավերը չեն հպվում իրար, ուստի խորտակված նավի շուրջը վանդակները դատարկ են։ Խաղը դրանք ստվերում է, և այնտեղ կրակել պետք չէ։</translation>
    </message>
    <message>
        <source>Empty cells around a battleship: %1 in the open sea, %2 by an edge, %3 in a corner.</source>
        <extracomment>%1, %2 and %3 are numbers of cells.</extracomment>
        <translation>Դատարկ վանդակները գծանավի շուրջը. բաց ծովում՝ %1, եզրին՝ %2, անկյունում՝ %3։</translation>
    </message>
    <message>
        <source>The battleship is four cells long. Fire at every fourth cell, along slanting lines, and it cannot hide.</source>
        <translation>Գծանավի երկարությունը չորս վանդակ է։ Թեք գծերով կրակիր ամեն չորրորդ վանդակին, և այն չի կարողանա թաքնվել։</translation>
    </message>
    <message numerus="yes">
        <source>This takes %n shot(s) at most.</source>
        <translation>
            <numerusform>Դրա համար պետք է ամենաշատը %n կրակոց։</numerusform>
            <numerusform>Դրա համար պետք է ամենաշատը %n կրակոց։</numerusform>
        </translation>
    </message>
    <message>
        <source>Then fire halfway between the lines, to find the ships of two and three cells.</source>
        <translation>Հետո կրակիր գծերի մեջտեղով, որ գտնես երկու և երեք վանդականոց նավերը։</translation>
    </message>
    <message>
        <source>Here is another way to hunt the battleship: draw a big diamond with your shots.</source>
        <translation>Գծանավը փնտրելու ևս մեկ ձև կա. կրակոցներով մեծ շեղանկյուն նկարիր։</translation>
    </message>
    <message>
        <source>If you do not find it, look in the middle and along the edges.</source>
        <translation>Եթե չգտնես, փնտրիր մեջտեղում և եզրերին։</translation>
    </message>
    <message>
        <source>The diamond crosses %1 of the %2 places where a battleship can be.</source>
        <extracomment>%1 and %2 are numbers of ways in which a ship can lie, such as 88 and 140.</extracomment>
        <translation>Գծանավը կարող է լինել %2 տեղում։ Շեղանկյունն անցնում է այդ տեղերից %1-ով։</translation>
    </message>
    <message>
        <source>Beginners like to fire at the corners first. Against a beginner, keep your ships out of them.</source>
        <translation>Սկսնակները սիրում են նախ անկյուններին կրակել։ Սկսնակի հետ խաղալիս նավերդ այնտեղ մի՛ դիր։</translation>
    </message>
    <message>
        <source>Good players search the middle first. Against them, a corner is a good place to hide.</source>
        <translation>Փորձառու խաղացողները նախ մեջտեղում են փնտրում։ Նրանց հետ խաղալիս ավելի լավ է նավերը թաքցնել անկյուններում։</translation>
    </message>
    <message>
        <source>A ship that sinks in a corner also shows the fewest empty cells.</source>
        <translation>Բացի այդ, անկյունում խորտակված նավի շուրջը ամենաքիչ դատարկ վանդակներն են լինում։</translation>
    </message>
    <message>
        <source>Two kinds of ship are in the most danger. The battleship is so big that it is soon found. A boat of one cell sinks at the very first hit.</source>
        <translation>Ամենաշատը վտանգված են գծանավն ու նավակները։ Գծանավն այնքան մեծ է, որ այն շուտ են գտնում։ Իսկ մեկ վանդականոց նավակը խորտակվում է հենց առաջին խոցումից։</translation>
    </message>
    <message>
        <source>This trick is named after the science writer Yakov Perelman. Do not use it every time: Admiral remembers!</source>
        <translation>Այս հնարքը կոչվում է գիտության մասին գրքերի հեղինակ Յակով Պերելմանի անունով։ Ամեն անգամ մի՛ օգտագործիր այն. Ծովակալը կհիշի։</translation>
    </message>
    <message>
        <source>Average shots to sink a whole fleet: %1 if you fire anywhere, and %2 along the lines.</source>
        <extracomment>%1 and %2 are average numbers of shots.</extracomment>
        <translation>Ամբողջ նավատորմը խորտակելու համար միջինում պետք է %1 կրակոց, եթե կրակում ես պատահական, և %2 կրակոց, եթե կրակում ես գծերով։</translation>
    </message>
    <message>
        <source>Average shots that Captain needs: %1 for a random fleet, and %2 for one hidden like this.</source>
        <extracomment>%1 and %2 are average numbers of shots.</extracomment>
        <translation>Նավապետին միջինում պետք է %1 կրակոց պատահական դասավորված նավատորմի համար և %2 կրակոց՝ այսպես թաքցվածի համար։</translation>
    </message>
    <message>
        <source>So put the long ships close together, in one corner. Hide the boats far apart in the rest of the sea.</source>
        <translation>Ուստի երկար նավերը դիր իրար մոտ՝ մեկ անկյունում։ Իսկ նավակները թաքցրու մնացած ծովում՝ իրարից հեռու։</translation>
    </message>
</context>
<context>
    <name>Trouble</name>
    <message>
        <source>This computer cannot wait for a friend at that address. Close any other Sea Battle, and check the network.</source>
        <translation>Այս համակարգիչը չի կարող այդ հասցեով սպասել ընկերոջդ։ Փակիր «Ծովամարտի» մյուս պատուհանները և ստուգիր ցանցը։</translation>
    </message>
    <message>
        <source>No computer has that name. Check the spelling, and that the internet works.</source>
        <translation>Այդ անունով համակարգիչ չկա։ Ստուգիր՝ ճի՞շտ ես գրել, և ինտերնետն աշխատո՞ւմ է։</translation>
    </message>
    <message>
        <source>No game is open at that address. Ask your friend to open the game.</source>
        <translation>Այդ հասցեում բաց խաղ չկա։ Խնդրիր ընկերոջդ բացել խաղը։</translation>
    </message>
    <message>
        <source>The other computer does not answer. Both must be in the same network. A firewall may be in the way: let Sea Battle through it, or try another network.</source>
        <translation>Մյուս համակարգիչը չի պատասխանում։ Երկուսն էլ պետք է նույն ցանցում լինեն։ Գուցե խանգարում է պաշտպանիչ ծրագիրը. այնտեղ թույլատրիր «Ծովամարտը» կամ փորձիր ուրիշ ցանց։</translation>
    </message>
    <message>
        <source>This game is not there now. Ask your friend to open it, or to send the invitation again.</source>
        <translation>Այս խաղը հիմա այնտեղ չէ։ Խնդրիր ընկերոջդ բացել այն կամ նորից ուղարկել հրավերը։</translation>
    </message>
    <message>
        <source>The other Sea Battle talks in version %1, and this one in version %2. Update the older one.</source>
        <extracomment>%1 and %2 are version numbers.</extracomment>
        <translation>Մյուս «Ծովամարտի» կապի տարբերակը %1 է, իսկ սրանը՝ %2։ Թարմացրու ավելի հինը։</translation>
    </message>
    <message>
        <source>You were not let in this time.</source>
        <translation>Այս անգամ քեզ ներս չթողեցին։</translation>
    </message>
    <message>
        <source>Messages came that were broken, too big or too many. They were thrown away, and your game is safe.</source>
        <translation>Եկած հաղորդագրությունները վնասված էին, չափազանց մեծ կամ չափազանց շատ։ Դրանք դեն նետվեցին, իսկ խաղդ չի տուժել։</translation>
    </message>
    <message>
        <source>Someone has already joined this game.</source>
        <translation>Այս խաղին արդեն ինչ-որ մեկը միացել է։</translation>
    </message>
    <message>
        <source>No relay answers. Check that the internet works. A firewall may be in the way: try another network.</source>
        <extracomment>A relay is a computer on the internet that passes the moves on.</extracomment>
        <translation>Ոչ մի միջնորդ չի պատասխանում։ Ստուգիր՝ ինտերնետն աշխատո՞ւմ է։ Գուցե խանգարում է պաշտպանիչ ծրագիրը. փորձիր ուրիշ ցանց։</translation>
    </message>
    <message>
        <source>The relay does not let the game in. Try later, or use a relay that needs no password.</source>
        <translation>Միջնորդը չի ընդունում խաղը։ Փորձիր ավելի ուշ կամ ընտրիր այնպիսինը, որը գաղտնաբառ չի պահանջում։</translation>
    </message>
    <message>
        <source>Sea Battle is set to stay off the internet on this computer.</source>
        <translation>Այս համակարգչում «Ծովամարտին» արգելված է միանալ ինտերնետին։</translation>
    </message>
    <message>
        <source>The relay does not keep moves. You can play only while you both have the game open.</source>
        <translation>Միջնորդը քայլերը չի պահում։ Կարող եք խաղալ միայն այն ժամանակ, երբ խաղը բաց է երկուսիդ մոտ։</translation>
    </message>
    <message>
        <source>The relay takes only small messages, and this game has grown too big for it. Moves may still pass while you both have the game open.</source>
        <translation>Միջնորդը միայն փոքր հաղորդագրություններ է ընդունում, իսկ այս խաղն արդեն շատ մեծ է։ Քայլերը գուցե հասնեն, երբ խաղը բաց է երկուսիդ մոտ։</translation>
    </message>
</context>
<context>
    <name>VoiceText</name>
    <message>
        <source>%1 must name one cell of a ship. Click it.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 պետք է ասի իր նավերից մեկի մի վանդակը։ Սեղմիր այն։</translation>
    </message>
    <message>
        <source>%1 must name one mine. Click it.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 պետք է ասի իր ականներից մեկի տեղը։ Սեղմիր այն։</translation>
    </message>
    <message>
        <source>Where does %1 fire? Click it on your board.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 ո՞ւր է կրակում։ Սեղմիր այդ վանդակը քո խաղադաշտում։</translation>
    </message>
    <message numerus="yes">
        <source>%1 calls %n shot(s). Click them on your board.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>
            <numerusform>%1 կրակում է %n վանդակի։ Նշիր դրանք քո խաղադաշտում։</numerusform>
            <numerusform>%1 կրակում է %n վանդակի։ Նշիր դրանք քո խաղադաշտում։</numerusform>
        </translation>
    </message>
    <message>
        <source>Your submarine fires back at %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Սուզանավդ ի պատասխան կրակում է %1 վանդակին։ Ի՞նչ կա այնտեղ։</translation>
    </message>
    <message>
        <source>Call out your shots. What does %1 answer?</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Ասա՝ ուր ես կրակում։ %1 ի՞նչ է պատասխանում։</translation>
    </message>
    <message>
        <source>Call out %1. What does %2 answer?</source>
        <extracomment>%1 is a cell, such as B7. %2 is a name, as the subject.</extracomment>
        <translation>Ասա՝ %1։ %2 ի՞նչ է պատասխանում։</translation>
    </message>
    <message>
        <source>I have a mine at %1.</source>
        <extracomment>Called out. %1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակում ական ունեմ։</translation>
    </message>
    <message>
        <source>I have a ship at %1.</source>
        <extracomment>Called out. %1 is a cell.</extracomment>
        <translation>%1 վանդակում նավ ունեմ։</translation>
    </message>
    <message>
        <source>Say: “%1”</source>
        <extracomment>%1 is what the player must call out, such as &quot;Miss!&quot;.</extracomment>
        <translation>Ասա՝ «%1»։</translation>
    </message>
    <message>
        <source>Call out “Sonar at %1”. What number does %2 answer?</source>
        <extracomment>%1 is a cell, such as B7. %2 is a name, as the subject.</extracomment>
        <translation>Ասա՝ «Սոնար, %1»։ %2 ի՞նչ թիվ է ասում։</translation>
    </message>
    <message>
        <source>What does %1 answer for %2?</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell, such as B7.</extracomment>
        <translation>%1 ի՞նչ է պատասխանում %2 վանդակի մասին։</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n քայլ</numerusform>
            <numerusform>%n քայլ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VoyageText</name>
    <message>
        <source>Home Harbour</source>
        <translation>Հայրենի ափ</translation>
    </message>
    <message>
        <source>Mine Bay</source>
        <translation>Ականների ծոց</translation>
    </message>
    <message>
        <source>Thunder Rocks</source>
        <translation>Որոտի ժայռեր</translation>
    </message>
    <message>
        <source>The Misty Sea</source>
        <translation>Մշուշոտ ծով</translation>
    </message>
    <message>
        <source>Admiral’s Fort</source>
        <translation>Ծովակալի ամրոց</translation>
    </message>
    <message>
        <source>You are a real sailor now! Take my best shell. And the ship’s cat wants to come too.</source>
        <translation>Հիմա դու իսկական նավաստի ես։ Վերցրու իմ ամենալավ խեցին։ Նավի կատուն էլ է ուզում քեզ հետ գալ։</translation>
    </message>
    <message>
        <source>What a battle! My spyglass is yours. And look, a seal is following you!</source>
        <translation>Ի՜նչ մարտ էր։ Իմ հեռադիտակը քոնն է։ Տես, քո հետևից մի փոկ է լողում։</translation>
    </message>
    <message>
        <source>You braved the thunder. Take the ship’s bell, and take this noisy parrot too.</source>
        <translation>Որոտից չվախեցար։ Վերցրու նավի զանգը, այս աղմկոտ թութակին էլ հետը։</translation>
    </message>
    <message>
        <source>You found your way through the mist. Keep my lantern. This little ghost is a friendly one.</source>
        <translation>Դու գտար ճանապարհը մշուշի միջով։ Իմ լապտերը թող քեզ մնա։ Իսկ այս փոքրիկ ուրվականը բարի է։</translation>
    </message>
    <message>
        <source>You came as a beginner, and you have faced the best. The key of my fort is yours, and so is the royal octopus. The whole sea salutes you!</source>
        <translation>Դու եկար որպես սկսնակ և մարտնչեցիր լավագույնների դեմ։ Իմ ամրոցի բանալին քոնն է, արքայական ութոտնուկն էլ։ Ամբողջ ծովը ողջունում է քեզ։</translation>
    </message>
    <message>
        <source>Today’s fleet</source>
        <translation>Օրվա նավատորմը</translation>
    </message>
    <message>
        <source>The fleet of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Նավատորմ՝ %1</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Նավարկություն</translation>
    </message>
    <message>
        <source>Hide your fleet, and watch the search</source>
        <translation>Թաքցրու նավատորմդ և հետևիր որոնմանը</translation>
    </message>
    <message>
        <source>Solve the puzzle</source>
        <translation>Լուծիր գլուխկոտրուկը</translation>
    </message>
    <message>
        <source>Fight to the end</source>
        <translation>Կռվիր մինչև վերջ</translation>
    </message>
    <message>
        <source>Sink every ship</source>
        <translation>Խորտակիր բոլոր նավերը</translation>
    </message>
    <message numerus="yes">
        <source>Sink at least %n ship(s)</source>
        <translation>
            <numerusform>Խորտակիր առնվազն %n նավ</numerusform>
            <numerusform>Խորտակիր առնվազն %n նավ</numerusform>
        </translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Հաղթիր մարտում</translation>
    </message>
    <message numerus="yes">
        <source>Take at most %n move(s)</source>
        <translation>
            <numerusform>Արա ամենաշատը %n քայլ</numerusform>
            <numerusform>Արա ամենաշատը %n քայլ</numerusform>
        </translation>
    </message>
    <message>
        <source>Take no more moves than %1 needs</source>
        <extracomment>%1 is an opponent, as the subject. In Armenian it has its article.</extracomment>
        <translation>Ավելի շատ քայլ մի՛ արա, քան %1</translation>
    </message>
    <message>
        <source>Choose your shots as well as %1 does</source>
        <extracomment>%1 is an opponent, as the subject. In Armenian it has its article.</extracomment>
        <translation>Նշան բռնիր այնքան լավ, որքան %1</translation>
    </message>
    <message>
        <source>Never fire where no ship can be</source>
        <translation>Մի՛ կրակիր այնտեղ, որտեղ նավ լինել չի կարող</translation>
    </message>
    <message>
        <source>Fire first where a ship must be</source>
        <translation>Նախ կրակիր այնտեղ, որտեղ հաստատ նավ կա</translation>
    </message>
    <message numerus="yes">
        <source>Last at least %n shot(s) on average</source>
        <translation>
            <numerusform>Դիմացիր միջինում առնվազն %n կրակոցի</numerusform>
            <numerusform>Դիմացիր միջինում առնվազն %n կրակոցի</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take at most %n hint(s)</source>
        <translation>
            <numerusform>Վերցրու առավելագույնը %n հուշում</numerusform>
            <numerusform>Վերցրու առավելագույնը %n հուշում</numerusform>
        </translation>
    </message>
    <message>
        <source>Take no hint</source>
        <translation>Հուշում մի՛ վերցրու</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Ծովամարտ</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n կրակոց</numerusform>
            <numerusform>%n կրակոց</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::ActionBar</name>
    <message>
        <source>Peek at my fleet</source>
        <translation>Նայել իմ նավատորմին</translation>
    </message>
    <message>
        <source>Hide my fleet</source>
        <translation>Թաքցնել իմ նավատորմը</translation>
    </message>
    <message>
        <source>Flee at random</source>
        <translation>Փախչել պատահական տեղ</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button: the ship does not flee.</extracomment>
        <translation>Մնալ</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Նոր խաղ</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button that undoes an answer.</extracomment>
        <translation>Հետ վերցնել</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>Going through a game move by move.</extracomment>
        <translation>Վերլուծություն</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Մարտահրավեր</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Նորից փորձել</translation>
    </message>
    <message>
        <source>Choose where to flee</source>
        <translation>Ընտրել՝ ուր փախչել</translation>
    </message>
    <message>
        <source>Stop the row of shots</source>
        <translation>Դադարեցնել կրակահերթը</translation>
    </message>
    <message>
        <source>Check the sheet</source>
        <translation>Թերթիկի ստուգում</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Ստուգել՝ %1</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Այլևս չսպասել</translation>
    </message>
    <message>
        <source>Ask to be forgiven</source>
        <translation>Խնդրել, որ ների</translation>
    </message>
    <message>
        <source>Forgive the mistake</source>
        <translation>Ներել սխալը</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>Leads to the first page. An unfinished game is kept.</extracomment>
        <translation>Գլխավոր էջ</translation>
    </message>
</context>
<context>
    <name>seabattle::AimMeter</name>
    <message>
        <source>Finish a game with no help to see how well you aim.</source>
        <translation>Առանց օգնության մի խաղ ավարտիր և կիմանաս, թե ինչպես ես նշան բռնում։</translation>
    </message>
    <message>
        <source>My aim: like Cabin boy’s</source>
        <translation>Նշան եմ բռնում Յունգայի պես</translation>
    </message>
    <message>
        <source>My aim: nearly like Cadet’s</source>
        <translation>Նշան եմ բռնում գրեթե Կուրսանտի պես</translation>
    </message>
    <message>
        <source>My aim: like Cadet’s</source>
        <translation>Նշան եմ բռնում Կուրսանտի պես</translation>
    </message>
    <message>
        <source>My aim: nearly like Mate’s</source>
        <translation>Նշան եմ բռնում գրեթե Շտուրմանի պես</translation>
    </message>
    <message>
        <source>My aim: like Mate’s</source>
        <translation>Նշան եմ բռնում Շտուրմանի պես</translation>
    </message>
    <message>
        <source>My aim: nearly like Captain’s</source>
        <translation>Նշան եմ բռնում գրեթե Նավապետի պես</translation>
    </message>
    <message>
        <source>My aim: like Captain’s and Admiral’s</source>
        <translation>Նշան եմ բռնում Նավապետի և Ծովակալի պես</translation>
    </message>
</context>
<context>
    <name>seabattle::Aiming</name>
    <message>
        <source>You have already fired at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակին արդեն կրակել ես։</translation>
    </message>
    <message>
        <source>Every shot is aimed. Fire, or click a target to take it back.</source>
        <translation>Բոլոր թիրախներն ընտրված են։ Կրակիր կամ սեղմիր թիրախը՝ այն չեղարկելու համար։</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more cell(s) first.</source>
        <translation>
            <numerusform>Նախ ընտրիր ևս %n վանդակ։</numerusform>
            <numerusform>Նախ ընտրիր ևս %n վանդակ։</numerusform>
        </translation>
    </message>
    <message>
        <source>No ship can be at %1. Shaded cells are always empty.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակում նավ լինել չի կարող։ Ստվերված վանդակները միշտ դատարկ են։</translation>
    </message>
    <message numerus="yes">
        <source>That is %n shot(s) too many.</source>
        <translation>
            <numerusform>%n կրակոց ավելորդ է։</numerusform>
            <numerusform>%n կրակոց ավելորդ է։</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was called before. Ask for another cell.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակն արդեն ասվել է։ Խնդրիր ուրիշ վանդակ ասել։</translation>
    </message>
    <message>
        <source>No ship can be at %1. The sonar heard nothing so near.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 վանդակում նավ չի կարող լինել։ Սոնարն այդքան մոտ ոչինչ չի լսել։</translation>
    </message>
</context>
<context>
    <name>seabattle::AnswerPad</name>
    <message>
        <source>Look at your sheet, and answer.</source>
        <translation>Նայիր թերթիկիդ և պատասխանիր։</translation>
    </message>
    <message>
        <source>If it is a hit, choose the ship.</source>
        <translation>Եթե դիպել է, ընտրիր նավը։</translation>
    </message>
    <message>
        <source>If a ship sinks, choose it.</source>
        <translation>Եթե նավը խորտակվում է, ընտրիր այն։</translation>
    </message>
    <message>
        <source>sunk: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>խորտակվեց %1</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>խոցվեց %1</translation>
    </message>
    <message>
        <source>All missed</source>
        <translation>Բոլորը վրիպեցին</translation>
    </message>
    <message numerus="yes">
        <source>Answer: %n hit(s)</source>
        <translation>
            <numerusform>Պատասխան՝ %n խոցում</numerusform>
            <numerusform>Պատասխան՝ %n խոցում</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a ship once for each hit on it. A right click clears its count.</source>
        <translation>Սեղմիր նավին այնքան անգամ, որքան դիպել են նրան։ Աջ կոճակը զրոյացնում է հաշիվը։</translation>
    </message>
    <message>
        <source>Choose what your friend answers.</source>
        <translation>Ընտրիր ընկերոջդ պատասխանը։</translation>
    </message>
    <message>
        <source>Count the steps to your nearest ship cell that is not hit. Diagonal steps count too.</source>
        <translation>Հաշվիր քայլերը մինչև քո նավի ամենամոտ չխոցված վանդակը։ Կարելի է քայլել նաև անկյունագծով։</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Հետո՝ %1</translation>
    </message>
</context>
<context>
    <name>seabattle::Answering</name>
    <message>
        <source>Which hits were that ship? Click its other cells on your board, then answer “Sunk” again.</source>
        <translation>Ո՞ր խոցումներն էին այդ նավինը։ Քո խաղադաշտում սեղմիր նրա մյուս վանդակները և նորից պատասխանիր «Խորտակեցիր»։</translation>
    </message>
    <message>
        <source>Choose a cell that has no shot and no flag on it.</source>
        <translation>Ընտրիր վանդակ, որտեղ ո՛չ կրակոց կա, ո՛չ դրոշակ։</translation>
    </message>
    <message>
        <source>Which hits were that ship? Ask your friend, click its other cells, then choose “Sunk” again.</source>
        <translation>Խոցված վանդակներից որո՞նք են այդ նավինը։ Հարցրու ընկերոջդ, սեղմիր նավի մյուս վանդակները և նորից ընտրիր «Խորտակեցիր»։</translation>
    </message>
    <message>
        <source>That answer cannot be true. Ask your friend to look again.</source>
        <translation>Այդ պատասխանը չի կարող ճիշտ լինել։ Խնդրիր ընկերոջդ նորից նայել։</translation>
    </message>
    <message>
        <source>If an earlier answer was a mistake, click it under Moves.</source>
        <translation>Եթե ավելի վաղ ես սխալվել, բացիր «Քայլեր» ցուցակը և սեղմիր այդ պատասխանը։</translation>
    </message>
</context>
<context>
    <name>seabattle::BattleInput</name>
    <message>
        <source>Click a cell, or type its letter and number.</source>
        <translation>Սեղմիր վանդակը կամ գրիր դրա տառն ու թիվը։</translation>
    </message>
    <message>
        <source>Choose a cell in a green frame on your own board.</source>
        <translation>Քո խաղադաշտում ընտրիր կանաչ շրջանակով որևէ վանդակ։</translation>
    </message>
</context>
<context>
    <name>seabattle::BattleScreen</name>
    <message>
        <source>Answer first, with the buttons on the right.</source>
        <translation>Նախ պատասխանիր աջ կողմի կոճակներով։</translation>
    </message>
    <message>
        <source>You have fired since that answer. Take your own shots back too?</source>
        <translation>Այդ պատասխանից հետո դու արդեն կրակել ես։ Հետ վերցնե՞լ նաև քո կրակոցները։</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button that undoes an answer.</extracomment>
        <translation>Հետ վերցնել</translation>
    </message>
    <message>
        <source>Use the other board, the one in the bright frame.</source>
        <translation>Սեղմիր մյուս՝ վառ շրջանակով խաղադաշտի վրա։</translation>
    </message>
</context>
<context>
    <name>seabattle::Caller</name>
    <message>
        <source>This computer has no voice for this language, so shots are not called aloud.</source>
        <translation>Այս համակարգիչն այս լեզվով ձայն չունի, ուստի կրակոցները բարձրաձայն չեն ասվում։</translation>
    </message>
</context>
<context>
    <name>seabattle::ChallengeDialog</name>
    <message>
        <source>Challenge</source>
        <extracomment>A noun: a fleet for a friend to sink.</extracomment>
        <translation>Մարտահրավեր</translation>
    </message>
    <message>
        <source>Give this code to a friend. They get the same rules and the same hidden fleet, and you can compare your shots.</source>
        <translation>Տուր այս կոդն ընկերոջդ։ Նա կստանա նույն կանոններն ու նույն թաքնված նավատորմը, և դուք կհամեմատեք ձեր կրակոցները։</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Պատճենել կոդը</translation>
    </message>
    <message>
        <source>After a game against the computer, this page gives you a code for a friend: the same rules, and the same hidden fleet.</source>
        <translation>Համակարգչի դեմ խաղից հետո այստեղ կստանաս կոդ ընկերոջդ համար՝ նույն կանոններով և նույն թաքնված նավատորմով։</translation>
    </message>
    <message>
        <source>A friend’s code</source>
        <translation>Ընկերոջ կոդը</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Խաղալ</translation>
    </message>
</context>
<context>
    <name>seabattle::ChatDialog</name>
    <message>
        <source>Chat</source>
        <translation>Զրույց</translation>
    </message>
    <message>
        <source>or type a message</source>
        <translation>կամ գրիր հաղորդագրություն</translation>
    </message>
    <message>
        <source>Hide my friend’s messages</source>
        <translation>Թաքցնել ընկերոջս հաղորդագրությունները</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Ուղարկել</translation>
    </message>
</context>
<context>
    <name>seabattle::CoachBar</name>
    <message>
        <source>Hint</source>
        <translation>Հուշում</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Դատարկները</translation>
    </message>
    <message>
        <source>These answers cannot all be true, so there is no hint.</source>
        <translation>Այս պատասխանները հակասում են իրար, ուստի հուշում չկա։</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Օգնի՛ր</translation>
    </message>
    <message>
        <source>You had help, so this game earns no medal.</source>
        <translation>Դու օգնություն ստացար, ուստի այս խաղի համար մեդալ չի լինի։</translation>
    </message>
    <message>
        <source>A game with help earns no medal.</source>
        <translation>Օգնությամբ խաղի համար մեդալ չեն տալիս։</translation>
    </message>
    <message>
        <source>Chances</source>
        <extracomment>Each cell&apos;s chance of a hit.</extracomment>
        <translation>Տոկոսներ</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Հաշվում ենք հավանականությունը…</translation>
    </message>
</context>
<context>
    <name>seabattle::Commands</name>
    <message>
        <source>The game could not be started.</source>
        <translation>Չհաջողվեց սկսել խաղը։</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Չհաջողվեց բացել «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Չհաջողվեց պահել «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>Admiral could not make a note of your fleet.</source>
        <translation>Ծովակալին չհաջողվեց գրանցել քո նավատորմը։</translation>
    </message>
    <message>
        <source>This game could not be saved and will be lost. Leave it anyway?</source>
        <translation>Այս խաղը չհաջողվեց պահել, և այն կկորչի։ Այնուամենայնիվ, դո՞ւրս գալ։</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Դուրս գալ</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>Going through a game move by move.</extracomment>
        <translation>Վերլուծություն</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Բացել խաղը</translation>
    </message>
    <message>
        <source>Sea Battle games</source>
        <translation>«Ծովամարտի» խաղեր</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Պահել խաղը</translation>
    </message>
    <message>
        <source>The game is not over. If you review it now, that counts as help, and the game earns no medal.</source>
        <translation>Խաղը դեռ չի ավարտվել։ Եթե հիմա վերլուծես այն, դա կհամարվի օգնություն, և մեդալ չես ստանա։</translation>
    </message>
    <message>
        <source>%1, do you give up this game?</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, հանձնվո՞ւմ ես։</translation>
    </message>
    <message>
        <source>Do you give up this game?</source>
        <translation>Հանձնվո՞ւմ ես։</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Հանձնվել</translation>
    </message>
    <message>
        <source>Who gives up this game?</source>
        <translation>Ո՞վ է հանձնվում։</translation>
    </message>
    <message>
        <source>I do</source>
        <translation>Ես</translation>
    </message>
    <message>
        <source>My friend does</source>
        <translation>Ընկերս</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Ավարտել խաղը</translation>
    </message>
    <message>
        <source>Your friend’s envelope opens when they next open the game. If you end the game now, it is not checked, and your friend cannot win it.</source>
        <translation>Ընկերոջդ ծրարը կբացվի, երբ նա նորից բացի խաղը։ Եթե խաղն ավարտես հիմա, ստուգում չի լինի, և ընկերդ չի կարող հաղթել։</translation>
    </message>
    <message>
        <source>Your last move has not been sent to your friend yet. It is saved, but can be sent only while Sea Battle is open. Leave now?</source>
        <translation>Վերջին քայլդ դեռ չի ուղարկվել ընկերոջդ։ Այն պահված է, բայց կարող է ուղարկվել միայն այն ժամանակ, երբ «Ծովամարտը» բաց է։ Հիմա դո՞ւրս գալ։</translation>
    </message>
</context>
<context>
    <name>seabattle::CurtainScreen</name>
    <message>
        <source>Only %1 may look now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Հիմա միայն %1 կարող է նայել։</translation>
    </message>
    <message>
        <source>I am %1. Show me</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 ես եմ։ Ցո՛ւյց տուր</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Հետ</translation>
    </message>
    <message>
        <source>Both of you may look.</source>
        <translation>Երկուսդ էլ կարող եք նայել։</translation>
    </message>
    <message>
        <source>The fleets are hidden.</source>
        <translation>Նավատորմերը թաքցված են։</translation>
    </message>
    <message>
        <source>To battle!</source>
        <translation>Դեպի մա՛րտ</translation>
    </message>
    <message>
        <source>It is time to place the fleet.</source>
        <translation>Նավատորմը դասավորելու ժամանակն է։</translation>
    </message>
    <message>
        <source>The ship that was hit may now stay or flee.</source>
        <translation>Խոցված նավը կարող է մնալ կամ փախչել։</translation>
    </message>
    <message>
        <source>The fleet is about to be shown.</source>
        <translation>Հիմա կցուցադրվի նավատորմը։</translation>
    </message>
    <message>
        <source>When nobody else is looking, click this button or press F12.</source>
        <translation>Երբ ուրիշ ոչ ոք չի նայում, սեղմիր այս կոճակը կամ F12 ստեղնը։</translation>
    </message>
    <message>
        <source>You hit a mine, so you must show one cell of one of your ships.</source>
        <translation>Դու դիպար ականի, ուստի պետք է ցույց տաս քո նավերից մեկի մի վանդակը։</translation>
    </message>
    <message>
        <source>You hit a minesweeper, so you must show one of your mines.</source>
        <translation>Դու դիպար ականազերծիչ նավի, ուստի պետք է ցույց տաս քո ականներից մեկը։</translation>
    </message>
</context>
<context>
    <name>seabattle::DrawingScreen</name>
    <message>
        <source>Each of you, draw your fleet on a sheet.</source>
        <translation>Ձեզնից ամեն մեկը թող իր նավատորմը նկարի թերթիկին։</translation>
    </message>
    <message>
        <source>Draw your fleet on a sheet of paper.</source>
        <translation>Նկարիր քո նավատորմը թերթիկին։</translation>
    </message>
    <message>
        <source>Copy this grid with its letters, or print it.</source>
        <translation>Արտանկարիր այս խաղադաշտը տառերի հետ կամ տպիր այն։</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Տպել թերթիկներ…</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Հետ</translation>
    </message>
    <message>
        <source>The ships are drawn</source>
        <translation>Նավերը նկարված են</translation>
    </message>
    <message>
        <source>The number beside a ship tells how many cells it has.</source>
        <translation>Նավի կողքի թիվը ցույց է տալիս, թե այն քանի վանդակ ունի։</translation>
    </message>
</context>
<context>
    <name>seabattle::EndingCard</name>
    <message>
        <source>A good start!</source>
        <translation>Լավ սկիզբ է։</translation>
    </message>
    <message>
        <source>Well aimed!</source>
        <translation>Լավ նշան բռնեցիր։</translation>
    </message>
    <message>
        <source>Superb aiming!</source>
        <translation>Հիանալի նշան բռնեցիր։</translation>
    </message>
    <message>
        <source>VICTORY</source>
        <translation>ՀԱՂԹԱՆԱԿ</translation>
    </message>
    <message>
        <source>GOOD GAME</source>
        <translation>ԼԱՎ ԽԱՂ</translation>
    </message>
    <message>
        <source>A DRAW</source>
        <translation>ՈՉ-ՈՔԻ</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n աստղ՝ երեքից։</numerusform>
            <numerusform>%n աստղ՝ երեքից։</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::EndingPanel</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n կրակոց</numerusform>
            <numerusform>%n կրակոց</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): your best yet!</source>
        <translation>
            <numerusform>%n կրակոց՝ քո նոր ռեկո՛րդը։</numerusform>
            <numerusform>%n կրակոց՝ քո նոր ռեկո՛րդը։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s). Your best is %1.</source>
        <extracomment>%1 is a number of shots.</extracomment>
        <translation>
            <numerusform>%n կրակոց։ Քո ռեկորդը՝ %1։</numerusform>
            <numerusform>%n կրակոց։ Քո ռեկորդը՝ %1։</numerusform>
        </translation>
    </message>
    <message>
        <source>A new medal!</source>
        <translation>Նո՛ր մեդալ։</translation>
    </message>
    <message>
        <source>%1, here is a tip</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, ահա մի խորհուրդ</translation>
    </message>
    <message>
        <source>For one more star</source>
        <translation>Եվս մեկ աստղի համար</translation>
    </message>
    <message>
        <source>A tip</source>
        <translation>Խորհուրդ</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ցո՛ւյց տուր</translation>
    </message>
</context>
<context>
    <name>seabattle::ErrandPanel</name>
    <message>
        <source>Copied</source>
        <translation>Պատճենված է</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n աստղ՝ երեքից։</numerusform>
            <numerusform>%n աստղ՝ երեքից։</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Քայլեր՝ %1</translation>
    </message>
    <message>
        <source>Everyone hunts the same fleet today. Only your first try counts.</source>
        <translation>Այսօր բոլորը նույն նավատորմն են փնտրում։ Հաշվվում է միայն առաջին փորձդ։</translation>
    </message>
    <message>
        <source>To the map</source>
        <translation>Դեպի քարտեզ</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Գլխավոր էջ</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Պատճենել արդյունքս</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Նորից փորձել</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Առա՛ջ</translation>
    </message>
    <message>
        <source>Shots this time: %1. On average, in many searches: %2.</source>
        <extracomment>%1 and %2 are numbers of shots.</extracomment>
        <translation>Այս անգամ՝ %1 կրակոց։ Շատ որոնումների միջինը՝ %2։</translation>
    </message>
    <message>
        <source>You still have a star, so you can sail on.</source>
        <translation>Միևնույն է, աստղ ունես և կարող ես առաջ գնալ։</translation>
    </message>
</context>
<context>
    <name>seabattle::FaceRow</name>
    <message>
        <source>Spiky hair</source>
        <translation>Ցից մազեր</translation>
    </message>
    <message>
        <source>A red bow</source>
        <translation>Կարմիր ժապավեն</translation>
    </message>
    <message>
        <source>Plaits</source>
        <translation>Հյուսքեր</translation>
    </message>
    <message>
        <source>A pirate</source>
        <translation>Ծովահեն</translation>
    </message>
    <message>
        <source>A granny</source>
        <translation>Տատիկ</translation>
    </message>
    <message>
        <source>A grandpa</source>
        <translation>Պապիկ</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>Կատու</translation>
    </message>
    <message>
        <source>A seal</source>
        <translation>Փոկ</translation>
    </message>
    <message>
        <source>A parrot</source>
        <translation>Թութակ</translation>
    </message>
    <message>
        <source>A ghost</source>
        <translation>Ուրվական</translation>
    </message>
    <message>
        <source>An octopus</source>
        <translation>Ութոտնուկ</translation>
    </message>
</context>
<context>
    <name>seabattle::FairPlayDialog</name>
    <message>
        <source>Fair play</source>
        <translation>Ազնիվ խաղ</translation>
    </message>
    <message>
        <source>The computer played fair. Its ships were where it had written.</source>
        <translation>Համակարգիչն ազնիվ խաղաց։ Նրա նավերը հենց գրված տեղերում էին։</translation>
    </message>
    <message>
        <source>The seal does not match the computer’s ships.</source>
        <translation>Կնիքը չի համապատասխանում համակարգչի նավերին։</translation>
    </message>
    <message>
        <source>The computer’s fleet is in a sealed envelope.</source>
        <translation>Համակարգչի նավատորմը կնքված ծրարում է։</translation>
    </message>
    <message>
        <source>It wrote down where its ships are before the first shot, so it cannot move them in secret. The envelope is opened and checked when the game ends. The computer never sees your ships.</source>
        <translation>Առաջին կրակոցից առաջ նա գրել է իր նավերի տեղերը և չի կարող դրանք թաքուն տեղափոխել։ Խաղի վերջում ծրարը բացվում և ստուգվում է։ Համակարգիչը քո նավերը չի տեսնում։</translation>
    </message>
    <message>
        <source>The seal is the SHA-256 of the written text. Copy it during the game, and check it afterwards.</source>
        <translation>Կնիքը գրված տեքստի SHA-256-ն է։ Պատճենիր այն խաղի ընթացքում և հետո ստուգիր։</translation>
    </message>
    <message>
        <source>Copy the seal</source>
        <translation>Պատճենել կնիքը</translation>
    </message>
    <message>
        <source>The sealed text is between the quotes, with the cells in Latin letters. Run this in a terminal, and it prints the seal above.</source>
        <translation>Կնքված տեքստը չակերտների մեջ է, վանդակները՝ լատինական տառերով։ Գործարկիր սա տերմինալում, և կստանաս վերևի կնիքը։</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Պատճենել հրամանը</translation>
    </message>
    <message>
        <source>Each time its ship is hit, the computer also seals where the ship went. Each seal is on a line of its own.</source>
        <translation>Ամեն խոցումից հետո համակարգիչը գրում և կնքում է նաև նավի նոր տեղը։ Ամեն կնիք առանձին տողում է։</translation>
    </message>
    <message>
        <source>Both fleets are in sealed envelopes.</source>
        <translation>Երկու նավատորմն էլ կնքված ծրարներում են։</translation>
    </message>
    <message>
        <source>Each of you sealed your fleet before the first shot, and neither computer can see the other’s. At the end both envelopes are opened, and every answer is checked. Whoever cheated loses.</source>
        <translation>Առաջին կրակոցից առաջ ձեզնից ամեն մեկը կնքել է իր նավատորմը, և ոչ մի համակարգիչ չի տեսնում մյուսինը։ Վերջում երկու ծրարն էլ բացվում են, և ամեն պատասխան ստուգվում է։ Ով խաբել է, պարտվում է։</translation>
    </message>
</context>
<context>
    <name>seabattle::FavouritesDialog</name>
    <message>
        <source>Keep it</source>
        <translation>Պահել</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ջնջել</translation>
    </message>
    <message>
        <source>Delete “%1” forever?</source>
        <extracomment>%1 is the name of a fleet or of a set of rules.</extracomment>
        <translation>Ընդմիշտ ջնջե՞լ «%1» անունով գրառումը։</translation>
    </message>
    <message>
        <source>It could not be deleted.</source>
        <translation>Չհաջողվեց ջնջել։</translation>
    </message>
    <message>
        <source>Favourite fleets</source>
        <translation>Ընտրյալ դասավորություններ</translation>
    </message>
    <message>
        <source>A name for the fleet on your board</source>
        <translation>Քո խաղադաշտի դասավորության անունը</translation>
    </message>
    <message>
        <source>Use this fleet</source>
        <translation>Դասավորել այսպես</translation>
    </message>
    <message>
        <source>You have kept no fleet that fits these rules.</source>
        <translation>Այս կանոններին հարմար պահված դասավորություն չունես։</translation>
    </message>
    <message>
        <source>Place your whole fleet to keep a new one.</source>
        <translation>Նորը պահելու համար դասավորիր ամբողջ նավատորմը։</translation>
    </message>
    <message numerus="yes">
        <source>%n kept fleet(s) cannot be read.</source>
        <translation>
            <numerusform>%n պահված դասավորություն չի կարդացվում։</numerusform>
            <numerusform>%n պահված դասավորություն չի կարդացվում։</numerusform>
        </translation>
    </message>
    <message>
        <source>The fleet could not be kept.</source>
        <translation>Չհաջողվեց պահել դասավորությունը։</translation>
    </message>
    <message>
        <source>Fleet %1</source>
        <extracomment>%1 is its number in a list.</extracomment>
        <translation>Դասավորություն %1</translation>
    </message>
</context>
<context>
    <name>seabattle::FireControl</name>
    <message>
        <source>Pick the cells, then press Fire. A right click pencils in a guess.</source>
        <translation>Ընտրիր վանդակները և սեղմիր «Կրակ»։ Մկնիկի աջ կոճակով կարող ես մատիտով նշում անել։</translation>
    </message>
    <message>
        <source>or type %1</source>
        <extracomment>%1 is an example, such as B4.</extracomment>
        <translation>կամ գրիր %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>A button: shoot!</extracomment>
        <translation>Կրակ</translation>
    </message>
    <message>
        <source>Fire (%1 of %2)</source>
        <extracomment>A button. %1 shots are aimed, out of %2.</extracomment>
        <translation>Կրակ (%1/%2)</translation>
    </message>
    <message>
        <source>That letter could mean two columns. Is it %1 or %2?</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>Այդ տառը կարող է նշանակել երկու սյունակ։ Ո՞րն է՝ %1, թե՞ %2։</translation>
    </message>
    <message>
        <source>The board has no such letter.</source>
        <translation>Խաղադաշտում այդպիսի տառ չկա։</translation>
    </message>
    <message>
        <source>The board has no such number.</source>
        <translation>Խաղադաշտում այդպիսի թիվ չկա։</translation>
    </message>
    <message>
        <source>Type a letter and a number, such as %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Գրիր տառ և թիվ, օրինակ՝ %1։</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>Սպասիր քո հերթին։</translation>
    </message>
    <message>
        <source>The cell to fire at</source>
        <translation>Կրակելու վանդակը</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Կրակ՝ %1</translation>
    </message>
    <message>
        <source>Click a cell. Or drag across a few, and they are fired at one by one.</source>
        <translation>Սեղմիր վանդակը կամ քաշիր մի քանիսի վրայով՝ հերթով կրակելու համար։</translation>
    </message>
    <message>
        <source>Show it</source>
        <extracomment>A button that shows a cell to the other player.</extracomment>
        <translation>Ցույց տալ</translation>
    </message>
    <message>
        <source>Click a cell on the enemy’s board, or type its name.</source>
        <translation>Սեղմիր հակառակորդի խաղադաշտի վանդակին կամ գրիր դրա անունը։</translation>
    </message>
    <message>
        <source>Listen!</source>
        <extracomment>A button that uses a sonar.</extracomment>
        <translation>Լսե՛լ</translation>
    </message>
    <message>
        <source>Drop it!</source>
        <extracomment>A button that drops a bomb.</extracomment>
        <translation>Գցե՛լ</translation>
    </message>
    <message>
        <source>Send it!</source>
        <extracomment>A button that sends a torpedo.</extracomment>
        <translation>Արձակե՛լ</translation>
    </message>
</context>
<context>
    <name>seabattle::FoulDialog</name>
    <message>
        <source>Foul play</source>
        <translation>Անազնիվ խաղ</translation>
    </message>
    <message>
        <source>Who demands to check the other sheet?</source>
        <translation>Ո՞վ է պահանջում ստուգել մյուսի թերթիկը։</translation>
    </message>
    <message>
        <source>That ends the game. A sheet with a mistake loses. If it has none, whoever demanded the check loses.</source>
        <translation>Դրանով խաղն ավարտվում է։ Եթե թերթիկում սխալ կա, պարտվում է դրա տերը, եթե չկա՝ ստուգում պահանջողը։</translation>
    </message>
    <message>
        <source>Who looked at the other sheet?</source>
        <translation>Ո՞վ է նայել մյուսի թերթիկին։</translation>
    </message>
    <message>
        <source>Whoever did one of these things loses at once.</source>
        <translation>Ով արել է սրանցից մեկը, անմիջապես պարտվում է։</translation>
    </message>
    <message>
        <source>Who skipped a move?</source>
        <translation>Ո՞վ է քայլ բաց թողել։</translation>
    </message>
    <message>
        <source>Who drew a grid of the wrong size, or with the wrong letters?</source>
        <translation>Ո՞վ է գծել սխալ չափի կամ սխալ տառերով խաղադաշտ։</translation>
    </message>
</context>
<context>
    <name>seabattle::FriendCard</name>
    <message>
        <source>Put away</source>
        <translation>Հետաձգված է</translation>
    </message>
    <message>
        <source>Not sent yet</source>
        <translation>Դեռ չի ուղարկվել</translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation>Դեռ ոչ ոք չի միացել</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Քո հերթն է</translation>
    </message>
    <message>
        <source>%1 wants to play again!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 ուզում է նորից խաղալ։</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>Հաղթող չկա</translation>
    </message>
    <message>
        <source>%1 wins this time</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 հաղթեց</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Դու հաղթեցիր</translation>
    </message>
    <message>
        <source>Checked: both played fair</source>
        <translation>Ստուգված է. խաղն ազնիվ էր</translation>
    </message>
    <message>
        <source>Score %1 : %2</source>
        <extracomment>%1 is the number of your wins, and %2 of your friend&apos;s.</extracomment>
        <translation>Հաշիվը՝ %1 : %2</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>Սպասում ենք ընկերոջդ</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A button that opens a game which has ended.</extracomment>
        <translation>Նայել</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Խաղալ</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Նորից խաղալ</translation>
    </message>
</context>
<context>
    <name>seabattle::FriendsPage</name>
    <message>
        <source>Your games</source>
        <translation>Քո խաղերը</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Նոր խաղ</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Ընտրիր խաղը</translation>
    </message>
    <message>
        <source>Invite someone far away</source>
        <translation>Հրավիրել հեռվում գտնվողին</translation>
    </message>
    <message>
        <source>Send them a link. You need not play at the same time.</source>
        <translation>Ուղարկիր հղումը։ Պարտադիր չէ միաժամանակ խաղալ։</translation>
    </message>
    <message>
        <source>Invite someone nearby</source>
        <translation>Հրավիրել մոտակայքում գտնվողին</translation>
    </message>
    <message>
        <source>In one home or classroom.</source>
        <translation>Նույն տանը կամ դասարանում։</translation>
    </message>
    <message>
        <source>Play by voice</source>
        <translation>Խաղալ բարձրաձայն</translation>
    </message>
    <message>
        <source>Has a friend invited you?</source>
        <translation>Ընկերդ քեզ հրավիրե՞լ է</translation>
    </message>
    <message>
        <source>Paste their link</source>
        <translation>Տեղադրել հղումը</translation>
    </message>
    <message>
        <source>From a friend far away.</source>
        <translation>Հեռվում գտնվող ընկերոջից։</translation>
    </message>
    <message>
        <source>Find their game</source>
        <translation>Գտնել խաղը</translation>
    </message>
    <message>
        <source>Type their code</source>
        <translation>Գրել կոդը</translation>
    </message>
    <message>
        <source>Sink the fleet that they played against.</source>
        <translation>Խորտակիր նույն նավատորմը։</translation>
    </message>
    <message>
        <source>When you begin a game with a friend, it waits for you here.</source>
        <translation>Երբ ընկերոջդ հետ խաղ սկսես, այն քեզ կսպասի այստեղ։</translation>
    </message>
    <message>
        <source>Your own relay’s address is wrong. Mend it under Options.</source>
        <translation>Քո միջնորդի հասցեն սխալ է։ Ուղղելու համար սեղմիր «Ավելին…» կոճակը։</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Ավելին…</translation>
    </message>
    <message>
        <source>Even by phone. Your friend needs only paper.</source>
        <translation>Թեկուզ հեռախոսով։ Ընկերոջդ միայն թուղթ է պետք։</translation>
    </message>
</context>
<context>
    <name>seabattle::FriendsQuestion</name>
    <message>
        <source>A friend at another PC</source>
        <translation>Ընկեր՝ ուրիշ համակարգչով</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Հիմա ոչ</translation>
    </message>
</context>
<context>
    <name>seabattle::GameDialog</name>
    <message>
        <source>Close</source>
        <translation>Փակել</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Պատճենված է</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Մանրամասներ</translation>
    </message>
</context>
<context>
    <name>seabattle::GameList</name>
    <message>
        <source>won</source>
        <extracomment>The result of a game, for a player of any gender.</extracomment>
        <translation>հաղթանակ</translation>
    </message>
    <message>
        <source>lost</source>
        <extracomment>The result of a game, for a player of any gender.</extracomment>
        <translation>պարտություն</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>ոչ-ոքի</translation>
    </message>
    <message>
        <source>does not count</source>
        <extracomment>The result of a game.</extracomment>
        <translation>հաշիվ չէ</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Երբ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Կանոններ</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Հակառակորդ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Արդյունք</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Կրակոցներ</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>How well the shots were chosen.</extracomment>
        <translation>Հմտություն</translation>
    </message>
</context>
<context>
    <name>seabattle::GiftDialog</name>
    <message>
        <source>You have sailed the whole voyage!</source>
        <translation>Դու անցար ամբողջ ճանապարհը։</translation>
    </message>
    <message>
        <source>Play with this face</source>
        <translation>Խաղալ այս դեմքով</translation>
    </message>
</context>
<context>
    <name>seabattle::GoalList</name>
    <message>
        <source>Star won: %1</source>
        <extracomment>%1 is what a star is given for.</extracomment>
        <translation>Աստղը ստացված է։ %1</translation>
    </message>
</context>
<context>
    <name>seabattle::GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Ինչպես խաղալ</translation>
    </message>
</context>
<context>
    <name>seabattle::HabitsPage</name>
    <message>
        <source>Board</source>
        <extracomment>The grid of cells.</extracomment>
        <translation>Խաղադաշտ</translation>
    </message>
    <message>
        <source>Where the ships stood: in how many games out of 100</source>
        <translation>Որտեղ են եղել նավերը. 100 խաղից քանիսում</translation>
    </message>
    <message>
        <source>Where the first shots went: in how many games out of 100</source>
        <translation>Ուր են ուղղվել առաջին կրակոցները. 100 խաղից քանիսում</translation>
    </message>
</context>
<context>
    <name>seabattle::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Պատմություն</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Խաղացող</translation>
    </message>
    <message>
        <source>Practice games</source>
        <translation>Մարզումներ</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Արտահանել…</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Ջնջել…</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Վերլուծել խաղը</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Արդյունքներ</translation>
    </message>
    <message>
        <source>Habits</source>
        <extracomment>Where a player likes to hide and to fire.</extracomment>
        <translation>Սովորություններ</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Խաղեր</translation>
    </message>
    <message>
        <source>No finished game of this kind yet.</source>
        <translation>Այսպիսի ավարտված խաղ դեռ չկա։</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s).</source>
        <translation>
            <numerusform>%n խաղ։</numerusform>
            <numerusform>%n խաղ։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history cannot be read.</source>
        <translation>
            <numerusform>Պատմության %n խաղ չի կարդացվում։</numerusform>
            <numerusform>Պատմության %n խաղ չի կարդացվում։</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out the rest…</source>
        <translation>Մնացածը հաշվվում է…</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Չհաջողվեց բացել «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Պատմության արտահանում</translation>
    </message>
    <message>
        <source>A table, with the games in a folder beside it</source>
        <translation>Աղյուսակ և կողքին՝ խաղերի պանակ</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Չհաջողվեց պահել «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Ջնջել</translation>
    </message>
    <message>
        <source>It could not be deleted.</source>
        <translation>Չհաջողվեց ջնջել։</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Կանգնեցնել</translation>
    </message>
    <message>
        <source>Games with no help</source>
        <translation>Խաղեր առանց օգնության</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>Խաղեր օգնությամբ</translation>
    </message>
    <message>
        <source>Games that count</source>
        <translation>Հաշվի առնվող խաղեր</translation>
    </message>
    <message>
        <source>Erase the games and medals of the player “%1” forever? Everyone else keeps theirs.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Ընդմիշտ ջնջե՞լ «%1» խաղացողի խաղերն ու մեդալները։ Մյուսներինը կմնան։</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Իմ խաղերը</translation>
    </message>
</context>
<context>
    <name>seabattle::IntroCard</name>
    <message>
        <source>Got it!</source>
        <translation>Հասկացա՛</translation>
    </message>
</context>
<context>
    <name>seabattle::JoinDialog</name>
    <message>
        <source>Join a friend</source>
        <translation>Միանալ ընկերոջը</translation>
    </message>
    <message>
        <source>Whose game do you want to join?</source>
        <translation>Ո՞ւմ խաղին ես ուզում միանալ։</translation>
    </message>
    <message>
        <source>or type the address from your friend’s screen</source>
        <translation>կամ գրիր ընկերոջդ էկրանին երևացող հասցեն</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Տեղադրել</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button: come into a friend&apos;s game.</extracomment>
        <translation>Միանալ</translation>
    </message>
    <message>
        <source>That is not an invitation. Copy the whole of your friend’s message.</source>
        <translation>Սա հրավեր չէ։ Պատճենիր ընկերոջդ ամբողջ հաղորդագրությունը։</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Միանում ենք…</translation>
    </message>
    <message>
        <source>Join with the link that your friend sent.</source>
        <translation>Միացիր ընկերոջդ ուղարկած հղումով։</translation>
    </message>
    <message>
        <source>your unfinished game</source>
        <translation>քո անավարտ խաղը</translation>
    </message>
    <message>
        <source>Looking for games… Your friend must choose “Invite someone nearby”. If no game comes, check that you are in the same network and that no firewall is in the way.</source>
        <translation>Խաղեր ենք փնտրում… Ընկերդ պետք է սեղմի «Հրավիրել մոտակայքում գտնվողին»։ Եթե խաղը չի հայտնվում, ստուգիր, որ նույն ցանցում եք, և պաշտպանիչ ծրագիրը չի խանգարում։</translation>
    </message>
</context>
<context>
    <name>seabattle::KeyTable</name>
    <message>
        <source>Mouse</source>
        <translation>Մկնիկ</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Ստեղներ</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Բացատ</translation>
    </message>
    <message>
        <source>Click</source>
        <extracomment>With the mouse.</extracomment>
        <translation>Սեղմել</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>With the mouse.</extracomment>
        <translation>Քաշել</translation>
    </message>
    <message>
        <source>The button on the screen</source>
        <extracomment>A button in the window.</extracomment>
        <translation>Կոճակը պատուհանում</translation>
    </message>
    <message>
        <source>Placing ships</source>
        <translation>Դասավորելիս</translation>
    </message>
    <message>
        <source>Move a ship</source>
        <translation>Տեղափոխել նավը</translation>
    </message>
    <message>
        <source>Turn a ship</source>
        <translation>Պտտել նավը</translation>
    </message>
    <message>
        <source>Take a ship off the board</source>
        <translation>Հանել նավը խաղադաշտից</translation>
    </message>
    <message>
        <source>Flip a bent ship</source>
        <translation>Շրջել ծռված նավը</translation>
    </message>
    <message>
        <source>Shuffle, fill the rest, clear</source>
        <translation>Խառնել, լրացնել, մաքրել</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Հետարկել, կրկնել</translation>
    </message>
    <message>
        <source>Copy or paste a fleet as text</source>
        <translation>Պատճենել կամ տեղադրել նավատորմը որպես տեքստ</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Սկսել մարտը</translation>
    </message>
    <message>
        <source>In battle</source>
        <translation>Մարտում</translation>
    </message>
    <message>
        <source>Fire at a cell</source>
        <translation>Կրակել վանդակին</translation>
    </message>
    <message>
        <source>Fire by typing</source>
        <translation>Կրակել՝ վանդակը գրելով</translation>
    </message>
    <message>
        <source>A letter, a number, Enter</source>
        <translation>Տառ, թիվ, Enter</translation>
    </message>
    <message>
        <source>Fire a salvo that is aimed</source>
        <translation>Համազարկ տալ ընտրված վանդակներին</translation>
    </message>
    <message>
        <source>Mark a guess with a pencil</source>
        <translation>Մատիտով նշել ենթադրությունը</translation>
    </message>
    <message>
        <source>Aim a row of shots at a ghost ship</source>
        <translation>Կրակահերթ արձակել ուրվական նավի վրա</translation>
    </message>
    <message>
        <source>Hint, chances, empty cells</source>
        <translation>Հուշում, տոկոսներ, դատարկ վանդակներ</translation>
    </message>
    <message>
        <source>Answer from your paper</source>
        <translation>Պատասխանել ըստ թերթիկի</translation>
    </message>
    <message>
        <source>Take an answer back</source>
        <translation>Հետ վերցնել պատասխանը</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Երկուսով</translation>
    </message>
    <message>
        <source>Peek at your fleet, hide it</source>
        <translation>Նայել սեփական նավատորմին, թաքցնել այն</translation>
    </message>
    <message>
        <source>Open the curtain</source>
        <translation>Բացել սեփական գաղտնի էկրանը</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Ամենուր</translation>
    </message>
    <message>
        <source>Go to the next button</source>
        <translation>Անցնել հաջորդ կոճակին</translation>
    </message>
    <message>
        <source>Open the menus</source>
        <translation>Բացել ընտրացանկը</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Ամբողջ էկրանով</translation>
    </message>
    <message>
        <source>Chat with a friend at another PC</source>
        <translation>Զրուցել ուրիշ համակարգչով խաղացող ընկերոջ հետ</translation>
    </message>
    <message>
        <source>Right click, or a long touch</source>
        <translation>Աջ կոճակ կամ երկար հպում</translation>
    </message>
    <message>
        <source>Take a weapon, put it away</source>
        <translation>Վերցնել զենքը, հետ դնել</translation>
    </message>
    <message>
        <source>Turn a torpedo</source>
        <translation>Պտտել տորպեդը</translation>
    </message>
    <message>
        <source>In a puzzle</source>
        <translation>Գլուխկոտրուկում</translation>
    </message>
    <message>
        <source>Draw, or rub out</source>
        <translation>Նկարել կամ ջնջել</translation>
    </message>
    <message>
        <source>Draw with the other pen</source>
        <translation>Նկարել մյուս գրիչով</translation>
    </message>
    <message>
        <source>Fill a line with water</source>
        <translation>Շարքը լցնել ջրով</translation>
    </message>
    <message>
        <source>Click its number</source>
        <translation>Սեղմել դրա թվին</translation>
    </message>
    <message>
        <source>Hint, change the pen, start again</source>
        <translation>Հուշում, փոխել գրիչը, սկսել նորից</translation>
    </message>
    <message>
        <source>Mark this point, go back to it</source>
        <translation>Դնել էջանիշ, վերադառնալ դրան</translation>
    </message>
    <message>
        <source>Have the screen reader say the news again</source>
        <translation>Էկրանի ընթերցիչով նորից լսել վերջին հաղորդումը</translation>
    </message>
</context>
<context>
    <name>seabattle::LeagueDialog</name>
    <message>
        <source>Everyone</source>
        <extracomment>All who play at this computer.</extracomment>
        <translation>Բոլորը</translation>
    </message>
    <message>
        <source>Click a name to see their trophies.</source>
        <translation>Սեղմիր անվան վրա, որ տեսնես պարգևները։</translation>
    </message>
</context>
<context>
    <name>seabattle::LeagueTable</name>
    <message>
        <source>Games</source>
        <translation>Խաղեր</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Հաղթանակներ</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Մեդալներ</translation>
    </message>
</context>
<context>
    <name>seabattle::Legend</name>
    <message>
        <source>A miss</source>
        <translation>Վրիպում</translation>
    </message>
    <message>
        <source>A hit. The ship is not sunk yet.</source>
        <translation>Խոցում։ Նավը դեռ չի խորտակվել։</translation>
    </message>
    <message>
        <source>A sunk ship</source>
        <translation>Խորտակված նավ</translation>
    </message>
    <message>
        <source>No ship can be here</source>
        <translation>Այստեղ նավ լինել չի կարող</translation>
    </message>
    <message>
        <source>The latest shot</source>
        <translation>Վերջին կրակոցը</translation>
    </message>
    <message>
        <source>You are pointing here</source>
        <translation>Մկնիկն այստեղ է</translation>
    </message>
    <message>
        <source>This shot is aimed</source>
        <translation>Վանդակն ընտրված է կրակելու համար</translation>
    </message>
    <message>
        <source>This cell will be fired at soon</source>
        <translation>Շուտով կկրակեն այս վանդակին</translation>
    </message>
    <message>
        <source>Perhaps a hit. The number says in which salvo.</source>
        <translation>Գուցե խոցում է։ Թիվը համազարկի համարն է։</translation>
    </message>
    <message>
        <source>The letters say which ship was hit</source>
        <translation>Տառերը ցույց են տալիս, թե որ նավն է խոցվել</translation>
    </message>
    <message>
        <source>A mine</source>
        <translation>Ական</translation>
    </message>
    <message>
        <source>A mine that has gone off</source>
        <translation>Պայթած ական</translation>
    </message>
    <message>
        <source>A minesweeper</source>
        <translation>Ականազերծիչ նավ</translation>
    </message>
    <message>
        <source>A submarine</source>
        <translation>Սուզանավ</translation>
    </message>
    <message>
        <source>The owner has shown a ship here</source>
        <translation>Խաղացողն այստեղ իր նավն է ցույց տվել</translation>
    </message>
    <message>
        <source>The owner has shown a mine here</source>
        <translation>Խաղացողն այստեղ իր ականն է ցույց տվել</translation>
    </message>
    <message>
        <source>Only a submarine can be here</source>
        <translation>Այստեղ կարող է լինել միայն սուզանավ</translation>
    </message>
    <message>
        <source>A sinking submarine fired here</source>
        <translation>Խորտակվող սուզանավը կրակել է այստեղ</translation>
    </message>
    <message>
        <source>Your guess: a ship</source>
        <translation>Քո ենթադրությունը՝ նավ</translation>
    </message>
    <message>
        <source>Your guess: water</source>
        <translation>Քո ենթադրությունը՝ ջուր</translation>
    </message>
    <message>
        <source>A cell to choose, or a hint</source>
        <translation>Վանդակ, որը կարելի է ընտրել, կամ հուշում</translation>
    </message>
    <message>
        <source>The computer has worked out that this is empty</source>
        <translation>Համակարգիչը հաշվել է, որ այստեղ դատարկ է</translation>
    </message>
    <message>
        <source>A cell of the ship that you are drawing</source>
        <translation>Քո նկարած նավի վանդակը</translation>
    </message>
    <message>
        <source>The arrow keys are here</source>
        <translation>Այս վանդակն ընտրված է սլաքներով</translation>
    </message>
    <message>
        <source>A ship that was never sunk</source>
        <translation>Նավ, որն այդպես էլ չխորտակվեց</translation>
    </message>
    <message>
        <source>A mistake was found on the sheet here</source>
        <translation>Թերթիկում այստեղ սխալ է գտնվել</translation>
    </message>
    <message>
        <source>A sonar: the nearest ship is this many steps away, on the green ring</source>
        <translation>Սոնար. այսքան քայլ կա մինչև ամենամոտ նավը, որը կանաչ օղակի վրա է</translation>
    </message>
    <message>
        <source>The sonar heard no ship here</source>
        <translation>Սոնարն այստեղ նավ չի լսել</translation>
    </message>
</context>
<context>
    <name>seabattle::LinkBar</name>
    <message>
        <source>What to try</source>
        <translation>Ի՞նչ անել</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Հրավեր</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Զրույց</translation>
    </message>
    <message>
        <source>Chat (%1)</source>
        <extracomment>%1 is the number of unread messages.</extracomment>
        <translation>Զրույց (%1)</translation>
    </message>
    <message>
        <source>%1 is here.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 այստեղ է։</translation>
    </message>
    <message>
        <source>%1 is not here now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 հիմա այստեղ չէ։</translation>
    </message>
    <message>
        <source>Take this friend off your list? To play again, you will need a new link.</source>
        <translation>Հանե՞լ այս ընկերոջը ցուցակից։ Նորից խաղալու համար նոր հղում պետք կլինի։</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Հանել ցուցակից</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>Հետաձգել</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Ավարտել խաղը</translation>
    </message>
    <message>
        <source>End…</source>
        <extracomment>A button that puts a game away or ends it. Keep it short.</extracomment>
        <translation>Ավարտել…</translation>
    </message>
    <message>
        <source>Is your friend not coming back? Put the game away, and no moves are collected until you open it again. Or end it forever: nobody wins here, but your friend would see that you gave up.</source>
        <translation>Ընկերդ չի՞ վերադառնում։ Հետաձգիր խաղը, և նոր քայլեր չեն գա, մինչև նորից չբացես այն։ Կամ ընդմիշտ ավարտիր։ Քեզ մոտ հաղթող չի լինի, իսկ ընկերդ կտեսնի, որ հանձնվել ես։</translation>
    </message>
</context>
<context>
    <name>seabattle::LinkPrompts</name>
    <message>
        <source>You cannot join this game.</source>
        <translation>Այս խաղին չես կարող միանալ։</translation>
    </message>
    <message>
        <source>%1 wants to join your game.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 ուզում է միանալ քո խաղին։</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Ներս թողնել</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Նորից խաղալ</translation>
    </message>
    <message>
        <source>If this is really your friend, their screen shows these four pictures.</source>
        <translation>Եթե սա իսկապես ընկերդ է, նրա էկրանին այս չորս նկարն են։</translation>
    </message>
    <message>
        <source>%1 wants to play again!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 ուզում է նորից խաղալ։</translation>
    </message>
</context>
<context>
    <name>seabattle::MainMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Տեսք</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Կարգավորումներ</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Օգնություն</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Կանոններ</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Մկնիկ և ստեղներ</translation>
    </message>
    <message>
        <source>About Sea Battle</source>
        <translation>Խաղի մասին</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Խաղ</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Բացել…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Պահել…</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Տպել թերթիկներ…</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>Going through a game move by move.</extracomment>
        <translation>Վերլուծություն</translation>
    </message>
    <message>
        <source>Challenge…</source>
        <translation>Մարտահրավեր…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Ելք</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Ամբողջ էկրանով</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Ինչպես խաղալ</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Նորից խաղալ</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Հանձնվել…</translation>
    </message>
    <message>
        <source>Foul play…</source>
        <translation>Անազնիվ խաղ…</translation>
    </message>
    <message>
        <source>My games…</source>
        <translation>Իմ խաղերը…</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>Leads to the first page. An unfinished game is kept.</extracomment>
        <translation>Գլխավոր էջ</translation>
    </message>
</context>
<context>
    <name>seabattle::MainWindow</name>
    <message>
        <source>Sea Battle</source>
        <translation>Ծովամարտ</translation>
    </message>
    <message>
        <source>The game cannot be saved automatically. Save it elsewhere from the Game menu.</source>
        <translation>Խաղը չի պահվում ինքնաբերաբար։ Պահիր այն այլ տեղում՝ «Խաղ» ընտրացանկից։</translation>
    </message>
</context>
<context>
    <name>seabattle::MemoryRow</name>
    <message>
        <source>Make Admiral forget the fleets kept under this name?</source>
        <translation>Ծովակալը մոռանա՞ այս անունով պահված նավատորմերը։</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Մոռանալ</translation>
    </message>
    <message>
        <source>Admiral has seen no fleet under this name yet.</source>
        <translation>Այս անունով Ծովակալը դեռ նավատորմ չի տեսել։</translation>
    </message>
    <message numerus="yes">
        <source>Admiral remembers %n fleet(s) under this name.</source>
        <translation>
            <numerusform>Այս անունով Ծովակալը հիշում է %n նավատորմ։</numerusform>
            <numerusform>Այս անունով Ծովակալը հիշում է %n նավատորմ։</numerusform>
        </translation>
    </message>
    <message>
        <source>Admiral’s notes cannot be read.</source>
        <translation>Ծովակալի գրառումները հնարավոր չէ կարդալ։</translation>
    </message>
    <message>
        <source>Admiral’s notes could not be removed.</source>
        <translation>Չհաջողվեց ջնջել Ծովակալի գրառումները։</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Ֆայլը կամ դրա պանակը միայն կարդալու համար է։</translation>
    </message>
</context>
<context>
    <name>seabattle::MendDialog</name>
    <message>
        <source>Change an answer</source>
        <translation>Ուղղել պատասխանը</translation>
    </message>
    <message>
        <source>What is the right answer? The later moves stay, as far as they still fit.</source>
        <translation>Ո՞րն է ճիշտ պատասխանը։ Հաջորդ քայլերը կմնան, եթե դեռ համապատասխանում են։</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name. %2 is a list of cells.</extracomment>
        <translation>%1՝ %2</translation>
    </message>
    <message>
        <source>With the new answer, these later shots no longer fit. They are taken back, so rub them out on paper too.</source>
        <translation>Նոր պատասխանի հետ այս կրակոցներն այլևս չեն համընկնում։ Դրանք չեղարկվել են, ուստի ջնջիր դրանք նաև թերթիկից։</translation>
    </message>
</context>
<context>
    <name>seabattle::Nameplate</name>
    <message>
        <source>Last ship!</source>
        <translation>Վերջի՛ն նավը։</translation>
    </message>
    <message>
        <source>No ships left</source>
        <translation>Նավ չմնաց</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) left</source>
        <translation>
            <numerusform>Մնաց %n նավ</numerusform>
            <numerusform>Մնաց %n նավ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::NextSteps</name>
    <message>
        <source>Play again</source>
        <translation>Նորից խաղալ</translation>
    </message>
    <message>
        <source>Harder: %1</source>
        <extracomment>A button. %1 is an opponent, such as Captain.</extracomment>
        <translation>Ավելի դժվար՝ %1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <extracomment>A button. %1 is an opponent, such as Captain.</extracomment>
        <translation>Ավելի հեշտ՝ %1</translation>
    </message>
    <message>
        <source>Asked…</source>
        <extracomment>On a button, once the player has asked a friend to play again.</extracomment>
        <translation>Սպասում ենք…</translation>
    </message>
</context>
<context>
    <name>seabattle::OfferDialog</name>
    <message>
        <source>An invitation</source>
        <translation>Հրավեր</translation>
    </message>
    <message>
        <source>%1 invites you to play!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 քեզ հրավիրում է խաղալու։</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Խաղալ</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Հիմա ոչ</translation>
    </message>
</context>
<context>
    <name>seabattle::OpponentCard</name>
    <message>
        <source>A friend</source>
        <translation>Ընկեր</translation>
    </message>
    <message>
        <source>at this computer</source>
        <translation>այս համակարգչով</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>Երկու հոգի հերթով խաղում են այս համակարգչով։</translation>
    </message>
</context>
<context>
    <name>seabattle::OptionsDialog</name>
    <message>
        <source>Options</source>
        <translation>Այլ կարգավորումներ</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Առաջին կրակոցը</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Քո նավատորմը</translation>
    </message>
    <message>
        <source>Fleets</source>
        <translation>Նավատորմերը</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>Էկրանին</translation>
    </message>
    <message>
        <source>On paper: the computer never sees it</source>
        <translation>Թղթի վրա. համակարգիչը չի տեսնում</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Թղթի վրա</translation>
    </message>
    <message>
        <source>Cells in the ship</source>
        <translation>Նավի վանդակների թիվը</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Վիճակահանությամբ</translation>
    </message>
</context>
<context>
    <name>seabattle::OwnPuzzleDialog</name>
    <message>
        <source>Your own puzzle</source>
        <translation>Քո գլուխկոտրուկը</translation>
    </message>
    <message>
        <source>A friend’s code</source>
        <translation>Ընկերոջ կոդը</translation>
    </message>
    <message>
        <source>Or copy the numbers of the rows, from the top</source>
        <translation>Կամ արտագրիր տողերի թվերը՝ վերևից</translation>
    </message>
    <message>
        <source>The numbers of the columns, from the left</source>
        <translation>Սյունակների թվերը՝ ձախից</translation>
    </message>
    <message>
        <source>The length of each ship</source>
        <translation>Ամեն նավի երկարությունը</translation>
    </message>
    <message>
        <source>The pieces that are shown</source>
        <translation>Բաց վանդակները</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Խաղալ</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Թող մտածեմ…</translation>
    </message>
    <message>
        <source>This puzzle has just one answer.</source>
        <translation>Այս գլուխկոտրուկն ունի ճիշտ մեկ լուծում։</translation>
    </message>
    <message>
        <source>Click a cell again and again to give it the piece that is printed there.</source>
        <translation>Սեղմիր վանդակին այնքան, մինչև հայտնվի այնտեղ տպված մասը։</translation>
    </message>
</context>
<context>
    <name>seabattle::PieceTray</name>
    <message>
        <source>sunk: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>խորտակվեց %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s)</source>
        <extracomment>%1 is a ship&apos;s name. The number is its length.</extracomment>
        <translation>
            <numerusform>%n վանդականոց %1</numerusform>
            <numerusform>%n վանդականոց %1</numerusform>
        </translation>
    </message>
    <message>
        <source>found: %1</source>
        <extracomment>%1 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>գտնված է՝ %1</translation>
    </message>
</context>
<context>
    <name>seabattle::PlaceBar</name>
    <message>
        <source>Sea Battle</source>
        <translation>Ծովամարտ</translation>
    </message>
    <message>
        <source>Battle</source>
        <extracomment>The page where a game is chosen. It must differ from the button &quot;Play&quot;.</extracomment>
        <translation>Մարտ</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Ընկերներ</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Պարգևներ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Լեզու</translation>
    </message>
    <message>
        <source>Friends (%1)</source>
        <extracomment>%1 is the number of friends who wait for the player.</extracomment>
        <translation>Ընկերներ (%1)</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Գլուխկոտրուկ</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Նավարկություն</translation>
    </message>
</context>
<context>
    <name>seabattle::PlacingScreen</name>
    <message>
        <source>Shuffle</source>
        <translation>Խառնել</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>Լրացնել</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that takes every ship off the board.</extracomment>
        <translation>Մաքրել</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Հետարկել</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Կրկնել</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Հետ</translation>
    </message>
    <message>
        <source>How Shuffle places the ships</source>
        <translation>Ինչպես է «Խառնել» կոճակը դասավորում նավերը</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Պատրա՛ստ է</translation>
    </message>
    <message>
        <source>Favourites</source>
        <extracomment>Fleets that the player has kept.</extracomment>
        <translation>Ընտրյալներ</translation>
    </message>
    <message>
        <source>Rate my fleet</source>
        <translation>Գնահատել</translation>
    </message>
    <message>
        <source>shape %1</source>
        <extracomment>%1 is its number in a list.</extracomment>
        <translation>ձև %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>A button that turns a ship round.</extracomment>
        <translation>Պտտել</translation>
    </message>
    <message>
        <source>My last fleet</source>
        <translation>Նախորդը</translation>
    </message>
    <message>
        <source>There is nothing on the board to copy.</source>
        <translation>Խաղադաշտում պատճենելու բան չկա։</translation>
    </message>
    <message>
        <source>Your fleet is copied as text.</source>
        <translation>Քո նավատորմը պատճենվեց որպես տեքստ։</translation>
    </message>
    <message>
        <source>Flee somewhere else</source>
        <translation>Փախչել այլ տեղ</translation>
    </message>
    <message>
        <source>Finish the ship</source>
        <translation>Լրացնել</translation>
    </message>
    <message>
        <source>Flee here!</source>
        <translation>Փախչել այստե՛ղ</translation>
    </message>
    <message>
        <source>Your ship will flee to this place. You can still change it.</source>
        <translation>Քո նավը կփախչի այստեղ։ Տեղը դեռ կարող ես փոխել։</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>A button that mirrors a ship.</extracomment>
        <translation>Շրջել</translation>
    </message>
    <message>
        <source>Ships to place</source>
        <translation>Դասավորվող նավերը</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Ձևեր</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A button that opens a list of rarer tools.</extracomment>
        <translation>Ավելին…</translation>
    </message>
    <message>
        <source>Fill in and flee</source>
        <translation>Լրացնել և փախչել</translation>
    </message>
    <message>
        <source>Fill in and go</source>
        <translation>Լրացնել և սկսել</translation>
    </message>
</context>
<context>
    <name>seabattle::PlayerChip</name>
    <message>
        <source>Choose a name and a face</source>
        <translation>Ընտրիր անուն և դեմք</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n հաղթանակ</numerusform>
            <numerusform>%n հաղթանակ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n մեդալ</numerusform>
            <numerusform>%n մեդալ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::PlayerDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Ո՞վ է խաղում</translation>
    </message>
    <message>
        <source>Click your name</source>
        <translation>Սեղմիր քո անվան վրա</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Գրիր անունդ</translation>
    </message>
    <message>
        <source>Choose a face</source>
        <translation>Ընտրիր դեմք</translation>
    </message>
    <message>
        <source>That’s me!</source>
        <translation>Սա ե՛ս եմ</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Փոխել անունս</translation>
    </message>
    <message>
        <source>Both are me…</source>
        <translation>Երկուսն էլ ես եմ…</translation>
    </message>
    <message>
        <source>Remove this player…</source>
        <translation>Հեռացնել խաղացողին…</translation>
    </message>
    <message>
        <source>I am new here</source>
        <translation>Ես այստեղ նոր եմ</translation>
    </message>
    <message>
        <source>Are you new here? If you only change your name, you keep your medals.</source>
        <translation>Դու այստեղ նո՞ր ես։ Եթե միայն փոխես անունդ, մեդալներդ կմնան։</translation>
    </message>
    <message>
        <source>Are “%1” and “%2” one person? Their games and medals will be put together under the name “%2”, forever.</source>
        <extracomment>%1 and %2 are players&apos; names.</extracomment>
        <translation>«%1» և «%2» անունները նո՞ւյն մարդունն են։ Բոլոր խաղերն ու մեդալներն ընդմիշտ կմիավորվեն «%2» անվան տակ։</translation>
    </message>
    <message>
        <source>Put together</source>
        <translation>Միավորել</translation>
    </message>
    <message>
        <source>Remove the player “%1” forever, with all their games and medals?</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Ընդմիշտ հեռացնե՞լ «%1» խաղացողին՝ իր բոլոր խաղերով ու մեդալներով։</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Հեռացնել</translation>
    </message>
    <message>
        <source>The list of players could not be saved.</source>
        <translation>Չհաջողվեց պահել խաղացողների ցուցակը։</translation>
    </message>
</context>
<context>
    <name>seabattle::Preferences</name>
    <message>
        <source>The settings cannot be saved.</source>
        <translation>Չի հաջողվում պահել կարգավորումները։</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read is in use, and the old file is kept as “%1”.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Կարգավորումները վնասված էին։ Օգտագործվում է այն, ինչ հաջողվեց կարդալ, իսկ հին ֆայլը պահված է որպես «%1»։</translation>
    </message>
</context>
<context>
    <name>seabattle::PresetCard</name>
    <message>
        <source>Win a medal by beating an opponent with no help.</source>
        <translation>Առանց օգնության հաղթիր հակառակորդին և մեդալ ստացիր։</translation>
    </message>
</context>
<context>
    <name>seabattle::PrintDialog</name>
    <message>
        <source>Print sheets</source>
        <translation>Թերթիկների տպում</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Թղթի չափը</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Տպիչ</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>Տպիչ չի գտնվել</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Պահել որպես PDF…</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Ծովամարտ</translation>
    </message>
    <message>
        <source>Print</source>
        <extracomment>A button that sends the sheets to the printer.</extracomment>
        <translation>Տպել</translation>
    </message>
    <message>
        <source>The sheets could not be printed.</source>
        <translation>Չհաջողվեց տպել թերթիկները։</translation>
    </message>
    <message>
        <source>Two players to a page</source>
        <translation>Երկու խաղացող՝ մեկ էջին</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Սև-սպիտակ</translation>
    </message>
    <message>
        <source>The sheets are saved as %1</source>
        <extracomment>%1 is the name of a file, with its folder.</extracomment>
        <translation>Թերթիկները պահվեցին այս ֆայլում՝ %1</translation>
    </message>
    <message>
        <source>How many players?</source>
        <translation>Քանի՞ խաղացող կա։</translation>
    </message>
    <message>
        <source>The sheets were sent to the printer “%1”.</source>
        <extracomment>%1 is the name of a printer.</extracomment>
        <translation>Թերթիկներն ուղարկվեցին «%1» տպիչին։</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzleHints</name>
    <message>
        <source>Let me think…</source>
        <translation>Թող մտածեմ…</translation>
    </message>
    <message>
        <source>Something that you drew is wrong.</source>
        <translation>Նկարածիդ մեջ սխալ կա։</translation>
    </message>
    <message>
        <source>Look for it yourself, or go back to before it.</source>
        <translation>Ինքդ փնտրիր այն կամ վերադարձիր դրանից առաջվա քայլին։</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Գնալ հետ</translation>
    </message>
    <message>
        <source>I cannot find a next step.</source>
        <translation>Չեմ կարողանում գտնել հաջորդ քայլը։</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Ինչո՞ւ</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Արա իմ փոխարեն</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>Իսկ հետո՞</translation>
    </message>
    <message>
        <source>So what follows?</source>
        <translation>Ուրեմն ի՞նչ</translation>
    </message>
    <message>
        <source>That cannot be!</source>
        <translation>Այդպես լինել չի կարող։</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzleScreen</name>
    <message>
        <source>That cell was shown from the start, so it is right.</source>
        <translation>Այդ վանդակը բաց էր սկզբից, ուրեմն ճիշտ է։</translation>
    </message>
    <message>
        <source>This point is marked. You can come back to it under More.</source>
        <translation>Էջանիշը դրված է։ Դրան կարող ես վերադառնալ «Ավելին» կոճակով։</translation>
    </message>
    <message>
        <source>The code is copied. A friend can type it in under Puzzles.</source>
        <translation>Կոդը պատճենված է։ Ընկերդ կարող է այն գրել «Գլուխկոտրուկ» էջում։</translation>
    </message>
    <message>
        <source>You found the whole fleet!</source>
        <translation>Դու գտար ամբողջ նավատորմը։</translation>
    </message>
    <message>
        <source>Find the whole fleet.</source>
        <translation>Գտիր ամբողջ նավատորմը։</translation>
    </message>
    <message>
        <source>Ships must be straight and must not touch, not even at a corner.</source>
        <translation>Նավերը պետք է ուղիղ լինեն և իրար չհպվեն, նույնիսկ անկյունով։</translation>
    </message>
    <message>
        <source>The fleet has no ship left like the one in red.</source>
        <translation>Կարմրի նման նավ նավատորմում չի մնացել։</translation>
    </message>
    <message>
        <source>The numbers count the ship cells in each row and column.</source>
        <translation>Թվերը ցույց են տալիս, թե շարքում նավի քանի վանդակ կա։</translation>
    </message>
    <message>
        <source>Click a number to fill the rest of its line with water.</source>
        <translation>Սեղմիր թվին, որ շարքի մնացած մասը լցվի ջրով։</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Լուծված է։</translation>
    </message>
    <message>
        <source>A dark square is the middle of a ship.</source>
        <translation>Մուգ քառակուսին նավի մեջտեղն է։</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzleTools</name>
    <message>
        <source>Ship</source>
        <translation>Նավ</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Ջուր</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Հետարկել</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Ավելին…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Հետ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Հուշում</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Կրկնել</translation>
    </message>
    <message>
        <source>Mark this point before a guess</source>
        <translation>Դնել էջանիշ՝ գուշակելուց առաջ</translation>
    </message>
    <message>
        <source>Go back to my mark</source>
        <translation>Վերադառնալ էջանիշին</translation>
    </message>
    <message>
        <source>Fill the rest of this row with water</source>
        <translation>Այս տողի մնացած մասը լցնել ջրով</translation>
    </message>
    <message>
        <source>Fill the rest of this column with water</source>
        <translation>Այս սյունակի մնացած մասը լցնել ջրով</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Սկսել նորից</translation>
    </message>
    <message>
        <source>Hide the clock</source>
        <translation>Թաքցնել ժամացույցը</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Ցույց տալ ժամացույցը</translation>
    </message>
    <message>
        <source>Copy this puzzle’s code</source>
        <translation>Պատճենել գլուխկոտրուկի կոդը</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzlesPage</name>
    <message numerus="yes">
        <source>It took you %1, with %n hint(s).</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>
            <numerusform>Քո ժամանակը՝ %1, %n հուշումով։</numerusform>
            <numerusform>Քո ժամանակը՝ %1, %n հուշումով։</numerusform>
        </translation>
    </message>
    <message>
        <source>It took you %1, with no hint. That is your best time!</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>Քո ժամանակը՝ %1, առանց հուշման։ Սա քո լավագույն ժամանակն է։</translation>
    </message>
    <message>
        <source>It took you %1, with no hint.</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>Քո ժամանակը՝ %1, առանց հուշման։</translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>Եվս մեկը</translation>
    </message>
    <message>
        <source>The puzzle cannot be saved.</source>
        <translation>Չի հաջողվում պահել գլուխկոտրուկը։</translation>
    </message>
    <message>
        <source>The same for everyone, and new every day.</source>
        <translation>Բոլորի համար նույնն է և ամեն օր՝ նոր։</translation>
    </message>
    <message>
        <source>Solved! There is a new one tomorrow.</source>
        <translation>Լուծված է։ Վաղը նորը կլինի։</translation>
    </message>
    <message>
        <source>Go on where you stopped.</source>
        <translation>Շարունակիր նույն տեղից։</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Օրվա գլուխկոտրուկը</translation>
    </message>
    <message>
        <source>A new puzzle</source>
        <translation>Նոր գլուխկոտրուկ</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Խաղադաշտ</translation>
    </message>
    <message>
        <source>Count, and keep the ships apart.</source>
        <translation>Հաշվիր և նավերն իրար մի՛ կպցրու։</translation>
    </message>
    <message>
        <source>Find where the long ships fit.</source>
        <translation>Գտիր, թե որտեղ են տեղավորվում երկար նավերը։</translation>
    </message>
    <message>
        <source>Try a few ways in your head.</source>
        <translation>Մտքում փորձիր մի քանի տարբերակ։</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>Լուծված է %n գլուխկոտրուկ</numerusform>
            <numerusform>Լուծված է %n գլուխկոտրուկ</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time: %1</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>Լավագույն ժամանակը՝ %1</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Քո գլուխկոտրուկը</translation>
    </message>
    <message>
        <source>From a newspaper, or a friend’s code.</source>
        <translation>Թերթից կամ ընկերոջ կոդով։</translation>
    </message>
    <message>
        <source>Print a page of puzzles</source>
        <translation>Տպել գլուխկոտրուկներ</translation>
    </message>
    <message>
        <source>With the answers on another.</source>
        <translation>Պատասխանները՝ առանձին էջում։</translation>
    </message>
</context>
<context>
    <name>seabattle::RatingDialog</name>
    <message>
        <source>Rate my fleet</source>
        <translation>Նավատորմի գնահատում</translation>
    </message>
    <message>
        <source>This is for a ship that stays put. Once it is hit and moves, its starting place no longer matters.</source>
        <translation>Սա տեղում մնացող նավի համար է։ Երբ այն խոցվում և տեղափոխվում է, առաջին տեղն այլևս կարևոր չէ։</translation>
    </message>
    <message>
        <source>Make it better</source>
        <translation>Լավացնել</translation>
    </message>
    <message>
        <source>Take this fleet</source>
        <translation>Վերցնել սա</translation>
    </message>
    <message>
        <source>This fleet is easy to find.</source>
        <translation>Այս նավատորմը հեշտ է գտնել։</translation>
    </message>
    <message>
        <source>A good fleet.</source>
        <translation>Լավ նավատորմ է։</translation>
    </message>
    <message>
        <source>This fleet is very well hidden!</source>
        <translation>Այս նավատորմը շա՛տ լավ է թաքնված։</translation>
    </message>
    <message>
        <source>Opponent: %1.</source>
        <extracomment>%1 is an opponent, such as Captain.</extracomment>
        <translation>Հակառակորդը՝ %1։</translation>
    </message>
    <message>
        <source>Tried against four ways of searching.</source>
        <translation>Փորձված է փնտրելու չորս եղանակով։</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Փորձում ենք…</translation>
    </message>
    <message numerus="yes">
        <source>This fleet lasts about %n shot(s).</source>
        <translation>
            <numerusform>Այս նավատորմը դիմանում է մոտ %n կրակոցի։</numerusform>
            <numerusform>Այս նավատորմը դիմանում է մոտ %n կրակոցի։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A random one lasts about %n shot(s).</source>
        <translation>
            <numerusform>Պատահականը դիմանում է մոտ %n կրակոցի։</numerusform>
            <numerusform>Պատահականը դիմանում է մոտ %n կրակոցի։</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me another</source>
        <extracomment>A button that asks for another fleet, when this one is already very good.</extracomment>
        <translation>Ցույց տալ ուրիշը</translation>
    </message>
    <message>
        <source>Looking for good hiding places…</source>
        <translation>Լավ թաքստոցներ ենք փնտրում…</translation>
    </message>
    <message>
        <source>No weapons are used in these tries.</source>
        <translation>Այս փորձերում զենք չի օգտագործվում։</translation>
    </message>
</context>
<context>
    <name>seabattle::RelayNotice</name>
    <message>
        <source>Over the internet</source>
        <translation>Ինտերնետով</translation>
    </message>
    <message>
        <source>Make the link</source>
        <translation>Ստեղծել հղումը</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Հիմա ոչ</translation>
    </message>
</context>
<context>
    <name>seabattle::RelayOptions</name>
    <message>
        <source>Over the internet</source>
        <translation>Ինտերնետով</translation>
    </message>
    <message>
        <source>Collect my friends’ moves while Sea Battle is open</source>
        <translation>Ստանալ ընկերներիս քայլերը, քանի դեռ «Ծովամարտը» բաց է</translation>
    </message>
    <message>
        <source>A relay of your own</source>
        <translation>Քո սեփական միջնորդը</translation>
    </message>
    <message>
        <source>If a grown-up has set one up, type its address. New games then use it in place of the free public relays.</source>
        <translation>Եթե մեծերն այն կարգավորել են, գրիր հասցեն։ Նոր խաղերն այն կօգտագործեն անվճար հանրային միջնորդների փոխարեն։</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Պահել</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Չեղարկել</translation>
    </message>
</context>
<context>
    <name>seabattle::ResultsPage</name>
    <message>
        <source>Two players</source>
        <translation>Երկուսով</translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <extracomment>%1 and %2 are numbers of games.</extracomment>
        <translation>հաղթանակ՝ %1/%2</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Մեկ խաղ</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Արդյունքներ</translation>
    </message>
    <message>
        <source>Skill from game to game: how well the shots were chosen, out of 100.</source>
        <translation>Հմտությունը խաղից խաղ. որքան լավ են ընտրվել կրակոցները, 100-ից։</translation>
    </message>
    <message>
        <source>The average of the last ten</source>
        <translation>Վերջին տասի միջինը</translation>
    </message>
</context>
<context>
    <name>seabattle::ReviewPanel</name>
    <message>
        <source>Review</source>
        <extracomment>Going through a game move by move.</extracomment>
        <translation>Վերլուծություն</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Կանգնեցնել</translation>
    </message>
    <message>
        <source>Grade the shots</source>
        <translation>Գնահատել կրակոցները</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>A noun: shots that hit.</extracomment>
        <translation>Խոցումներ</translation>
    </message>
    <message>
        <source>Expected</source>
        <extracomment>Heads the hits that an average player would have made with these shots.</extracomment>
        <translation>Սպասվում էր</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Բախտ</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>How well the shots were chosen.</extracomment>
        <translation>Հմտություն</translation>
    </message>
    <message>
        <source>Hits, move by move. The winner stayed ahead from move %1.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Խոցումները՝ քայլ առ քայլ։ Հաղթողն առաջ անցավ ու այլևս հետ չմնաց (քայլ %1)։</translation>
    </message>
    <message>
        <source>Hits, move by move.</source>
        <translation>Խոցումները՝ քայլ առ քայլ։</translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <extracomment>%1 is the number of a move. %2 is a cell. %3 says what was wrong.</extracomment>
        <translation>Քայլ %1 (%2). %3</translation>
    </message>
    <message>
        <source>No shot was badly chosen.</source>
        <translation>Վատ ընտրված կրակոց չի եղել։</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Նորից փորձել այստեղից</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Վերադառնալ խաղին</translation>
    </message>
    <message>
        <source>Luck is hits made minus hits expected. Skill is how well the shots were chosen, out of 100.</source>
        <translation>Բախտը խոցումների և սպասվող խոցումների տարբերությունն է։ Հմտությունը ցույց է տալիս, թե որքան լավ են ընտրվել կրակոցները (առավելագույնը՝ 100)։</translation>
    </message>
    <message>
        <source>The biggest mistakes</source>
        <translation>Ամենամեծ սխալները</translation>
    </message>
</context>
<context>
    <name>seabattle::ReviewScreen</name>
    <message>
        <source>Move</source>
        <extracomment>A noun: one move of the game.</extracomment>
        <translation>Քայլ</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <extracomment>%1 is the number of a move. %2 tells who fired where.</extracomment>
        <translation>Քայլ %1 · %2</translation>
    </message>
    <message>
        <source>Grading every shot…</source>
        <translation>Կրակոցները գնահատվում են…</translation>
    </message>
    <message>
        <source>The shots are not graded.</source>
        <translation>Կրակոցները գնահատված չեն։</translation>
    </message>
    <message>
        <source>Step back through the game with the arrows.</source>
        <translation>Սլաքներով դիտիր նախորդ քայլերը։</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>Բախտը գրեթե հավասար ժպտաց երկուսիդ։</translation>
    </message>
    <message>
        <source>%1 had more luck.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 ավելի բախտավոր էր։</translation>
    </message>
    <message>
        <source>Luck was against you.</source>
        <translation>Բախտդ չէր բերում։</translation>
    </message>
    <message>
        <source>Luck was on your side.</source>
        <translation>Բախտը քո կողմն էր։</translation>
    </message>
    <message>
        <source>My shots only</source>
        <translation>Միայն իմը</translation>
    </message>
    <message>
        <source>Show the ships</source>
        <translation>Նավերը</translation>
    </message>
    <message>
        <source>Finish the ship at %1 first.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Նախ խորտակիր %1 վանդակի նավը։</translation>
    </message>
    <message>
        <source>On the slider, green dots are good shots and red lines are mistakes.</source>
        <translation>Սանդղակի կանաչ կետերը լավ կրակոցներն են, կարմիր գծերը՝ սխալները։</translation>
    </message>
    <message>
        <source>With a ship that can flee, the chances are only a guess.</source>
        <translation>Երբ նավը կարող է փախչել, հավանականությունը միայն մոտավոր է։</translation>
    </message>
</context>
<context>
    <name>seabattle::RulesEditor</name>
    <message>
        <source>House rules</source>
        <translation>Սեփական կանոններ</translation>
    </message>
    <message>
        <source>A name, such as “Grandpa’s rules”</source>
        <translation>Անուն, օրինակ՝ «Պապիկի կանոնները»</translation>
    </message>
    <message>
        <source>Keep these rules</source>
        <translation>Պահել կանոնները</translation>
    </message>
    <message>
        <source>The rules could not be kept.</source>
        <translation>Չհաջողվեց պահել կանոնները։</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>Հիմք վերցնել…</translation>
    </message>
    <message>
        <source>Close without keeping these rules?</source>
        <translation>Փակե՞լ առանց այս կանոնները պահելու։</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Փակել</translation>
    </message>
</context>
<context>
    <name>seabattle::RulesForm</name>
    <message>
        <source>Columns and rows</source>
        <translation>Սյունակներ և տողեր</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Նավերի ձևը</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Ուղիղ</translation>
    </message>
    <message>
        <source>Bent: joined by sides</source>
        <translation>Ծռված՝ կողմերով միացած</translation>
    </message>
    <message>
        <source>Free: joined by corners too</source>
        <translation>Ազատ՝ նաև անկյուններով</translation>
    </message>
    <message>
        <source>Ships may touch</source>
        <translation>Նավերը հպվում են</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Երբեք չեն հպվում</translation>
    </message>
    <message>
        <source>At corners</source>
        <translation>Անկյուններով</translation>
    </message>
    <message>
        <source>A hit earns another shot</source>
        <translation>Դիպչելուց հետո՝ ևս մեկ կրակոց</translation>
    </message>
    <message>
        <source>The shooter is told</source>
        <translation>Կրակողին հայտնում են</translation>
    </message>
    <message>
        <source>A sunk ship’s cells</source>
        <translation>Խորտակված նավի վանդակները</translation>
    </message>
    <message>
        <source>The ship, at each hit</source>
        <translation>Նավը՝ ամեն խոցումից հետո</translation>
    </message>
    <message>
        <source>The ship, when it sinks</source>
        <translation>Նավը՝ խորտակվելիս</translation>
    </message>
    <message>
        <source>Only a salvo’s totals</source>
        <translation>Միայն համազարկի արդյունքը</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>Sea mines.</extracomment>
        <translation>Ականներ</translation>
    </message>
    <message>
        <source>If you hit a mine</source>
        <translation>Ականի դիպչելիս</translation>
    </message>
    <message>
        <source>You miss a turn</source>
        <translation>Քայլ ես բաց թողնում</translation>
    </message>
    <message>
        <source>Mines and minesweepers may touch anything</source>
        <translation>Ականներն ու ականազերծիչները կարող են հպվել ամեն ինչի</translation>
    </message>
    <message>
        <source>Minesweepers</source>
        <translation>Ականազերծիչներ</translation>
    </message>
    <message>
        <source>Submarines</source>
        <translation>Սուզանավեր</translation>
    </message>
    <message>
        <source>A fixed number</source>
        <translation>Հաստատուն թիվ</translation>
    </message>
    <message>
        <source>Shots in a turn</source>
        <translation>Կրակոցներ մեկ քայլում</translation>
    </message>
    <message>
        <source>In any way</source>
        <translation>Ինչպես ուզես</translation>
    </message>
    <message>
        <source>The second player gets a last turn</source>
        <translation>Երկրորդ խաղացողը վերջին քայլ է ստանում</translation>
    </message>
    <message>
        <source>You show a ship’s cell</source>
        <translation>Ցույց ես տալիս նավի վանդակ</translation>
    </message>
    <message>
        <source>A hit ship may flee (Flying Dutchman)</source>
        <translation>Խոցված նավը կարող է փախչել (Թռչող հոլանդացի)</translation>
    </message>
    <message>
        <source>How many ships of each length</source>
        <translation>Նավերի թիվն ըստ երկարության</translation>
    </message>
    <message numerus="yes">
        <source>Ships of %n cell(s)</source>
        <translation>
            <numerusform>%n վանդականոց նավեր</numerusform>
            <numerusform>%n վանդականոց նավեր</numerusform>
        </translation>
    </message>
    <message>
        <source>One for each ship left</source>
        <translation>Մեկական՝ ամեն նավին</translation>
    </message>
    <message>
        <source>One for every two cells</source>
        <translation>Մեկական՝ երկու վանդակին</translation>
    </message>
    <message>
        <source>Sonars</source>
        <translation>Սոնարներ</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Ռումբեր</translation>
    </message>
    <message>
        <source>Torpedoes</source>
        <translation>Տորպեդներ</translation>
    </message>
</context>
<context>
    <name>seabattle::SheetScreen</name>
    <message>
        <source>%1, copy in your fleet from the sheet.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, արտագրիր նավատորմդ թերթիկից։</translation>
    </message>
    <message>
        <source>Copy in the fleet from the sheet.</source>
        <translation>Արտագրիր նավատորմը թերթիկից։</translation>
    </message>
    <message>
        <source>Check the sheet</source>
        <translation>Թերթիկի ստուգում</translation>
    </message>
    <message>
        <source>Paint every cell that has a ship on the sheet, in any order. Click a cell again to rub it out. Copy the sheet exactly, even if it has a mistake.</source>
        <translation>Ցանկացած հերթականությամբ ներկիր բոլոր վանդակները, որտեղ թերթիկին նավ կա։ Ջնջելու համար նորից սեղմիր վանդակը։ Արտանկարիր ճշգրիտ, անգամ եթե թերթիկում սխալ կա։</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>What a cell is painted as.</extracomment>
        <translation>Նավ</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A sea mine.</extracomment>
        <translation>Ական</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>Ականազերծիչ</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Սուզանավ</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that takes every ship off the board.</extracomment>
        <translation>Մաքրել</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Հետ</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Ստուգել</translation>
    </message>
    <message>
        <source>That is as many cells as the rules ask for.</source>
        <translation>Վանդակները ճիշտ այնքան են, որքան պետք է ըստ կանոնների։</translation>
    </message>
    <message numerus="yes">
        <source>The rules ask for %n more cell(s).</source>
        <translation>
            <numerusform>Ըստ կանոնների՝ պետք է ևս %n վանդակ։</numerusform>
            <numerusform>Ըստ կանոնների՝ պետք է ևս %n վանդակ։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s) too many.</source>
        <translation>
            <numerusform>%n վանդակ ավելորդ է։</numerusform>
            <numerusform>%n վանդակ ավելորդ է։</numerusform>
        </translation>
    </message>
    <message>
        <source>What you left off the board will count as missing from the sheet. Check it anyway?</source>
        <translation>Այն, ինչ չես դրել խաղադաշտում, կհամարվի թերթիկից բացակա։ Ստուգե՞լ այսպես։</translation>
    </message>
    <message>
        <source>I cannot tell which cells make each ship. Show me one.</source>
        <translation>Չեմ կարողանում հասկանալ, թե որ վանդակներից է ամեն նավը։ Ցույց տուր մեկը։</translation>
    </message>
    <message>
        <source>Click every cell of one ship, and press the button below. I will work out the rest if I can.</source>
        <translation>Սեղմիր մեկ նավի բոլոր վանդակները, հետո՝ ներքևի կոճակը։ Մնացածը կփորձեմ ինքս գտնել։</translation>
    </message>
    <message>
        <source>That is one ship</source>
        <translation>Սա մեկ նավ է</translation>
    </message>
    <message numerus="yes">
        <source>You have chosen %n cell(s).</source>
        <translation>
            <numerusform>Ընտրել ես %n վանդակ։</numerusform>
            <numerusform>Ընտրել ես %n վանդակ։</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose cells that make one whole ship.</source>
        <translation>Ընտրիր այն վանդակները, որոնք մեկ ամբողջ նավ են կազմում։</translation>
    </message>
    <message>
        <source>The rules ask for no such ship. Is it really drawn like this on the sheet?</source>
        <translation>Ըստ կանոնների՝ այդպիսի նավ չպետք է լինի։ Թերթիկին իրո՞ք այդպես է նկարված։</translation>
    </message>
    <message>
        <source>Working out the ships…</source>
        <translation>Նավերը որոնվում են…</translation>
    </message>
</context>
<context>
    <name>seabattle::ShipHitsModel</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n վանդակ</numerusform>
            <numerusform>%n վանդակ</numerusform>
        </translation>
    </message>
    <message>
        <source>salvo %1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>համազարկ %1</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>Խոցվել է %n անգամ</numerusform>
            <numerusform>Խոցվել է %n անգամ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::ShipNamesDialog</name>
    <message>
        <source>Keep the names</source>
        <translation>Պահել անունները</translation>
    </message>
    <message>
        <source>Name the ships</source>
        <translation>Անվանել նավերը</translation>
    </message>
    <message>
        <source>Give each kind of ship any name you like. An empty box keeps the usual one.</source>
        <translation>Նավի ամեն տեսակին տուր ուզածդ անունը։ Եթե դաշտը դատարկ է, կմնա սովորական անունը։</translation>
    </message>
</context>
<context>
    <name>seabattle::SidePanel</name>
    <message>
        <source>Rules</source>
        <translation>Կանոններ</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Կրակոցներ</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>A noun: shots that hit.</extracomment>
        <translation>Խոցումներ</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Դիպուկություն</translation>
    </message>
    <message>
        <source>Sunk</source>
        <extracomment>Heads the number of ships that a player has sunk.</extracomment>
        <translation>Խորտակված</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a game that does not count.</extracomment>
        <translation>Մարզում</translation>
    </message>
    <message>
        <source>The moves so far</source>
        <translation>Կատարված քայլերը</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Ազնիվ խաղ</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A button that shows the list of moves.</extracomment>
        <translation>Քայլեր</translation>
    </message>
    <message>
        <source>The hits on each ship</source>
        <translation>Ամեն նավի խոցումները</translation>
    </message>
    <message>
        <source>Click an answer to change it.</source>
        <translation>Պատասխանն ուղղելու համար սեղմիր այն։</translation>
    </message>
    <message>
        <source>You have seen this fleet before, so this game earns no medal or record.</source>
        <translation>Դու արդեն տեսել ես այս նավատորմը, ուստի այս խաղի համար մեդալ կամ ռեկորդ չի լինի։</translation>
    </message>
    <message>
        <source>A ring with a number: perhaps a hit in that salvo. Click a ship to see where it can be.</source>
        <translation>Համարով օղակն այդ համազարկի հնարավոր խոցումն է։ Սեղմիր նավի վրա, որ տեսնես՝ որտեղ կարող է լինել։</translation>
    </message>
</context>
<context>
    <name>seabattle::StartScreen</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Խաղալ</translation>
    </message>
    <message numerus="yes">
        <source>about %n shot(s) each</source>
        <translation>
            <numerusform>մոտ %n-ական կրակոց</numerusform>
            <numerusform>մոտ %n-ական կրակոց</numerusform>
        </translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The grid of cells.</extracomment>
        <translation>Խաղադաշտ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Կանոններ</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Թղթի վրա</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Ընտրիր խաղը</translation>
    </message>
    <message>
        <source>More games and your own rules…</source>
        <translation>Այլ խաղեր և քո կանոնները…</translation>
    </message>
    <message>
        <source>Who do you play?</source>
        <translation>Ո՞ւմ հետ ես խաղում</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Ավելին…</translation>
    </message>
    <message>
        <source>Today’s fleet</source>
        <translation>Օրվա նավատորմը</translation>
    </message>
    <message>
        <source>Everyone gets the same hidden fleet today. How fast can you sink it?</source>
        <translation>Այսօր բոլորը նույն թաքնված նավատորմն են ստանում։ Որքա՞ն արագ կխորտակես այն։</translation>
    </message>
    <message>
        <source>%1, traditional</source>
        <extracomment>%1 is the size of a board, such as 20×20: the one that the game is usually played on.</extracomment>
        <translation>%1, ավանդական</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Ինչպես խաղալ</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>Այլ խաղեր…</translation>
    </message>
    <message>
        <source>With weapons</source>
        <translation>Զենքերով</translation>
    </message>
    <message>
        <source>Sonars, bombs and torpedoes</source>
        <translation>Սոնարներ, ռումբեր և տորպեդներ</translation>
    </message>
    <message>
        <source>A game of salvos has no weapons.</source>
        <translation>Համազարկերով խաղում զենք չկա։</translation>
    </message>
    <message>
        <source>Sonars only</source>
        <translation>Միայն սոնարներ</translation>
    </message>
</context>
<context>
    <name>seabattle::ThemeDialog</name>
    <message>
        <source>Theme</source>
        <translation>Ձևավորում</translation>
    </message>
    <message>
        <source>As in the system</source>
        <translation>Ինչպես համակարգում</translation>
    </message>
    <message>
        <source>Exercise book</source>
        <translation>Տետր</translation>
    </message>
    <message>
        <source>Night chart</source>
        <translation>Գիշերային քարտեզ</translation>
    </message>
    <message>
        <source>Starships</source>
        <translation>Աստղանավեր</translation>
    </message>
    <message>
        <source>Board game</source>
        <extracomment>A theme that looks like the toy.</extracomment>
        <translation>Սեղանի խաղ</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Բարձր կոնտրաստ</translation>
    </message>
</context>
<context>
    <name>seabattle::TriesTable</name>
    <message>
        <source>Yes</source>
        <translation>Այո</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ոչ</translation>
    </message>
    <message>
        <source>This try, beside the last one</source>
        <translation>Այս փորձը և նախորդը</translation>
    </message>
    <message>
        <source>Victory</source>
        <extracomment>A noun. Heads a yes or a no.</extracomment>
        <translation>Հաղթանակ</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Կրակոցներ</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>A noun: shots that hit.</extracomment>
        <translation>Խոցումներ</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>How well the shots were chosen.</extracomment>
        <translation>Հմտություն</translation>
    </message>
    <message>
        <source>Before</source>
        <extracomment>Heads the figures of the game that was tried again. Keep it short.</extracomment>
        <translation>Առաջ</translation>
    </message>
    <message>
        <source>Now</source>
        <extracomment>Heads the figures of the second try. Keep it short.</extracomment>
        <translation>Հիմա</translation>
    </message>
</context>
<context>
    <name>seabattle::TrophiesPage</name>
    <message>
        <source>My games</source>
        <translation>Իմ խաղերը</translation>
    </message>
    <message>
        <source>Everyone</source>
        <extracomment>All who play at this computer.</extracomment>
        <translation>Բոլորը</translation>
    </message>
</context>
<context>
    <name>seabattle::TrophyShelf</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n հաղթանակ</numerusform>
            <numerusform>%n հաղթանակ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n խաղ</numerusform>
            <numerusform>%n խաղ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n մեդալ</numerusform>
            <numerusform>%n մեդալ</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest shots</source>
        <translation>Ամենաքիչ կրակոցը</translation>
    </message>
    <message>
        <source>%1 with weapons</source>
        <extracomment>%1 is the fewest shots that a game was won in.</extracomment>
        <translation>%1՝ զենքերով</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Լուծված գլուխկոտրուկներ</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Նավարկություն</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Ամեն օր</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n աստղ</numerusform>
            <numerusform>%n աստղ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n օր</numerusform>
            <numerusform>%n օր</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::TurnsAdvice</name>
    <message numerus="yes">
        <source>This game takes about %n turn(s) each.</source>
        <translation>
            <numerusform>Այս խաղում ամեն մեկն անում է մոտ %n քայլ։</numerusform>
            <numerusform>Այս խաղում ամեն մեկն անում է մոտ %n քայլ։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Salvo takes about %n turn(s), which suits a friend far away.</source>
        <translation>
            <numerusform>«Համազարկում» մոտ %n քայլ է, և դա հարմար է հեռվից խաղալու համար։</numerusform>
            <numerusform>«Համազարկում» մոտ %n քայլ է, և դա հարմար է հեռվից խաղալու համար։</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Salvo</source>
        <translation>Ընտրել</translation>
    </message>
</context>
<context>
    <name>seabattle::UnfinishedCard</name>
    <message>
        <source>Go on: your move</source>
        <translation>Շարունակել՝ քո հերթն է</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>Սպասում ենք ընկերոջդ</translation>
    </message>
    <message>
        <source>Go on: %1 plays next</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 պետք է շարունակի խաղը</translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation>Խաղ, որը հնարավոր չէ կարդալ</translation>
    </message>
</context>
<context>
    <name>seabattle::UnfinishedDialog</name>
    <message>
        <source>Unfinished games</source>
        <translation>Անավարտ խաղեր</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ջնջել</translation>
    </message>
    <message>
        <source>Delete this unfinished game forever?</source>
        <translation>Ընդմիշտ ջնջե՞լ այս անավարտ խաղը։</translation>
    </message>
    <message>
        <source>The game could not be deleted.</source>
        <translation>Չհաջողվեց ջնջել խաղը։</translation>
    </message>
</context>
<context>
    <name>seabattle::UnfinishedRow</name>
    <message>
        <source>All unfinished (%1)</source>
        <extracomment>Opens the list of unfinished games. %1 is their number. Keep it short.</extracomment>
        <translation>Անավարտները (%1)</translation>
    </message>
</context>
<context>
    <name>seabattle::VariantsDialog</name>
    <message>
        <source>Change…</source>
        <translation>Փոխել…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ջնջել</translation>
    </message>
    <message>
        <source>Make your own…</source>
        <translation>Ստեղծել նորը…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Ներմուծել…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Արտահանել…</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Ընտրել</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>Պատրաստի</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Քոնը</translation>
    </message>
    <message>
        <source>Rules that cannot be read</source>
        <translation>Չկարդացվող կանոններ</translation>
    </message>
    <message>
        <source>Delete “%1” forever?</source>
        <extracomment>%1 is the name of a fleet or of a set of rules.</extracomment>
        <translation>Ընդմիշտ ջնջե՞լ «%1» անունով գրառումը։</translation>
    </message>
    <message>
        <source>It could not be deleted.</source>
        <translation>Չհաջողվեց ջնջել։</translation>
    </message>
    <message>
        <source>Import rules</source>
        <translation>Կանոնների ներմուծում</translation>
    </message>
    <message>
        <source>Sea Battle rules</source>
        <translation>«Ծովամարտի» կանոններ</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Չհաջողվեց բացել «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>Export rules</source>
        <translation>Կանոնների արտահանում</translation>
    </message>
    <message>
        <source>From the start screen</source>
        <translation>Առաջին էկրանից</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Այլ խաղեր</translation>
    </message>
</context>
<context>
    <name>seabattle::VoiceDialog</name>
    <message>
        <source>By voice</source>
        <translation>Բանավոր</translation>
    </message>
    <message>
        <source>Agree on this game with your friend, and on the letters: your board goes from %1 to %2.</source>
        <extracomment>%1 is the first cell of the board, such as A1, and %2 the last.</extracomment>
        <translation>Ընկերոջդ հետ պայմանավորվիր այս խաղի և տառերի մասին. քո խաղադաշտի առաջին վանդակը %1 է, վերջինը՝ %2։</translation>
    </message>
    <message>
        <source>Your friend’s name</source>
        <translation>Ընկերոջդ անունը</translation>
    </message>
    <message>
        <source>Who fires first?</source>
        <translation>Ո՞վ է առաջինը կրակում։</translation>
    </message>
    <message>
        <source>I do</source>
        <translation>Ես</translation>
    </message>
    <message>
        <source>My friend does</source>
        <translation>Ընկերս</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Սկսել</translation>
    </message>
</context>
<context>
    <name>seabattle::VoyageMap</name>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n աստղ՝ երեքից։</numerusform>
            <numerusform>%n աստղ՝ երեքից։</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::VoyagePage</name>
    <message>
        <source>The list of players could not be saved.</source>
        <translation>Չհաջողվեց պահել խաղացողների ցուցակը։</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n աստղ՝ երեքից։</numerusform>
            <numerusform>%n աստղ՝ երեքից։</numerusform>
        </translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Առա՛ջ</translation>
    </message>
    <message>
        <source>Your stars could not be saved.</source>
        <translation>Չհաջողվեց պահել քո աստղերը։</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>%1 is an island. This is its mission number %2, and it has %3.</extracomment>
        <translation>%1 · %2/%3</translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>Սկսե՛լ</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Սա դեռ առջևում է</translation>
    </message>
</context>
<context>
    <name>seabattle::WaitingDialog</name>
    <message>
        <source>A friend at another PC</source>
        <translation>Ընկեր՝ ուրիշ համակարգչով</translation>
    </message>
    <message>
        <source>Place my ships</source>
        <translation>Դասավորել նավերս</translation>
    </message>
    <message>
        <source>Send this link to your friend.</source>
        <translation>Ուղարկիր այս հղումն ընկերոջդ։</translation>
    </message>
    <message>
        <source>Your friend’s screen should show the same four pictures.</source>
        <translation>Ընկերոջդ էկրանին պետք է նույն չորս նկարը լինի։</translation>
    </message>
    <message>
        <source>Your friend chooses “Find their game”, and then your name. If your name is not in the list, they can type this address.</source>
        <translation>Ընկերդ սեղմում է «Գտնել խաղը» և ընտրում քո անունը։ Եթե անունդ ցուցակում չկա, նա կարող է գրել այս հասցեն։</translation>
    </message>
    <message>
        <source>Your friend clicks it, or pastes it under Friends. Send it to nobody else: whoever comes first gets the game.</source>
        <translation>Ընկերդ սեղմում է դրա վրա կամ տեղադրում «Ընկերներ» էջում։ Ուրիշ ոչ մեկին մի՛ ուղարկիր. կխաղա նա, ով առաջինը միանա։</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Պատճենել հղումը</translation>
    </message>
    <message>
        <source>Place your ships now, so that your friend can fire at once.</source>
        <translation>Դասավորիր նավերդ հիմա, որ ընկերդ կարողանա միանգամից կրակել։</translation>
    </message>
</context>
<context>
    <name>seabattle::WeaponAiming</name>
    <message>
        <source>Choose any cell. The sonar tells how far the nearest ship is.</source>
        <translation>Ընտրիր ցանկացած վանդակ։ Սոնարը կասի, թե որքան հեռու է ամենամոտ նավը։</translation>
    </message>
    <message>
        <source>Choose the middle of the nine cells.</source>
        <translation>Ընտրիր ինը վանդակի մեջտեղինը։</translation>
    </message>
    <message>
        <source>Choose the cell at the edge where the torpedo starts.</source>
        <translation>Ընտրիր եզրի այն վանդակը, որտեղից տորպեդը կսկսի շարժվել։</translation>
    </message>
    <message>
        <source>The sonar is at %1. Choose that cell again to listen.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Սոնարը %1 վանդակում է։ Լսելու համար նորից ընտրիր այդ վանդակը։</translation>
    </message>
    <message>
        <source>The bomb is over %1. Choose that cell again to drop it.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ռումբը %1 վանդակի վերևում է։ Գցելու համար նորից ընտրիր այդ վանդակը։</translation>
    </message>
    <message>
        <source>The torpedo will run %1. Choose the cell again to send it, or press Space to turn it.</source>
        <extracomment>%1 is where it starts and ends, such as A5→J5.</extracomment>
        <translation>Տորպեդը կգնա %1։ Արձակելու համար նորից ընտրիր վանդակը, պտտելու համար սեղմիր բացատը։</translation>
    </message>
    <message>
        <source>There is nothing left to hit there. Aim somewhere else.</source>
        <translation>Այնտեղ այլևս խոցելու բան չկա։ Նշան բռնիր ուրիշ տեղ։</translation>
    </message>
</context>
<context>
    <name>seabattle::WeaponBar</name>
    <message>
        <source>Shot</source>
        <extracomment>A noun: a plain shot, with no weapon.</extracomment>
        <translation>Կրակոց</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>of a weapon</comment>
        <translation>
            <numerusform>մնաց %n</numerusform>
            <numerusform>մնաց %n</numerusform>
        </translation>
    </message>
</context>
</TS>
