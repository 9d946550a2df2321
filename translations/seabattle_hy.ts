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
        <translation>%1․ քայլը չստացվեց։</translation>
    </message>
    <message>
        <source>Draw your fleet on a sheet first. The Game menu can print one.</source>
        <translation>Նախ նկարիր նավատորմդ թղթին։ Թերթիկ կարելի է տպել «Խաղ» ընտրացանկից։</translation>
    </message>
    <message>
        <source>Last ship!</source>
        <translation>Վերջի՛ն նավը։</translation>
    </message>
</context>
<context>
    <name>CellWords</name>
    <message>
        <source>its former place</source>
        <translation>նախկին տեղը</translation>
    </message>
    <message>
        <source>the piece in your hand fits</source>
        <translation>ձեռքիդ խաղաքարն այստեղ տեղավորվում է</translation>
    </message>
    <message>
        <source>the piece in your hand does not fit</source>
        <translation>ձեռքիդ խաղաքարն այստեղ չի տեղավորվում</translation>
    </message>
    <message>
        <source>spent mine</source>
        <translation>պայթած ական</translation>
    </message>
    <message>
        <source>mine</source>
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
    <message numerus="yes">
        <source>sunk ship of %n deck(s)</source>
        <translation>
            <numerusform>%n տախտակամածով խորտակված նավ</numerusform>
            <numerusform>%n տախտակամածով խորտակված նավ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ship of %n deck(s)</source>
        <translation>
            <numerusform>%n տախտակամածով նավ</numerusform>
            <numerusform>%n տախտակամածով նավ</numerusform>
        </translation>
    </message>
    <message>
        <source>border, no ship here</source>
        <translation>եզերաշերտ, այստեղ նավ չկա</translation>
    </message>
    <message>
        <source>only a submarine could be here</source>
        <translation>այստեղ կարող է լինել միայն սուզանավ</translation>
    </message>
    <message>
        <source>miss</source>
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
        <source>marked deck</source>
        <translation>նշված տախտակամած</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>խոցված</translation>
    </message>
    <message>
        <source>disclosed deck</source>
        <translation>բացված տախտակամած</translation>
    </message>
    <message>
        <source>disclosed mine</source>
        <translation>բացված ական</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>շրջանակված</translation>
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
        <source>contradicts the sheet</source>
        <translation>հակասում է թերթիկին</translation>
    </message>
    <message>
        <source>must be empty</source>
        <translation>հաստատ դատարկ է</translation>
    </message>
    <message>
        <source>salvo %1</source>
        <translation>համազարկ %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>առանց նշումի</translation>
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
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Fire at %1: a ship must be there.</source>
        <translation>Կրակիր %1 վանդակին. այնտեղ հաստատ նավ կա։</translation>
    </message>
    <message>
        <source>Try %1: the ship that you hit may go on there (%2).</source>
        <translation>Փորձիր %1 վանդակը. խոցված նավը կարող է շարունակվել այնտեղ (%2)։</translation>
    </message>
    <message numerus="yes">
        <source>Try %1: it is on diagonals that no ship of %n deck(s) can slip between (%2).</source>
        <translation>
            <numerusform>Փորձիր %1 վանդակը. այն անկյունագծերի վրա է, որոնց միջև %n վանդականոց նավը չի թաքնվի (%2)։</numerusform>
            <numerusform>Փորձիր %1 վանդակը. այն անկյունագծերի վրա է, որոնց միջև %n վանդականոց նավը չի թաքնվի (%2)։</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1: the ships afloat have many ways to lie across it (%2).</source>
        <translation>Փորձիր %1 վանդակը. մնացած նավերը շատ ձևերով կարող են անցնել դրանով (%2)։</translation>
    </message>
    <message>
        <source>Try the framed cells: together they cover many places of the ships afloat (hits to expect: %1).</source>
        <translation>Փորձիր շրջանակված վանդակները. միասին դրանք ծածկում են մնացած նավերի շատ տեղեր (սպասվող խոցումներ՝ %1)։</translation>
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
        <source>Doubtful</source>
        <translation>Կասկածելի</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Սխալ</translation>
    </message>
    <message>
        <source>A blunder</source>
        <translation>Կոպիտ սխալ</translation>
    </message>
    <message>
        <source>The odds are exact, in percent.</source>
        <translation>Շանսերը ճշգրիտ են՝ տոկոսներով։</translation>
    </message>
    <message>
        <source>The odds are estimated, in percent.</source>
        <translation>Շանսերը մոտավոր են՝ տոկոսներով։</translation>
    </message>
    <message>
        <source>No ship could be at %1: a mine had been disclosed there.</source>
        <translation>%1 վանդակում նավ չէր կարող լինել. այնտեղ ական էր բացվել։</translation>
    </message>
    <message>
        <source>No ship could be at %1: it would touch the piece at %2.</source>
        <translation>%1 վանդակում նավ չէր կարող լինել. այն կհպվեր %2 վանդակի խաղաքարին։</translation>
    </message>
    <message>
        <source>No ship could be at %1: none of those afloat fits through that cell.</source>
        <translation>%1 վանդակում նավ չէր կարող լինել. մնացածներից ոչ մեկն այնտեղ չի տեղավորվում։</translation>
    </message>
    <message>
        <source>No ship could be at %1: with one there, the others could not agree with the reports.</source>
        <translation>%1 վանդակում նավ չէր կարող լինել. այլապես մյուսները չէին համապատասխանի պատասխաններին։</translation>
    </message>
    <message>
        <source>Hits to expect: %1.</source>
        <translation>Սպասվող խոցումներ՝ %1։</translation>
    </message>
    <message>
        <source>Every shot was well chosen.</source>
        <translation>Բոլոր կրակոցները լավ էին ընտրված։</translation>
    </message>
    <message>
        <source>The weakest shots: %1. Captain’s salvo is framed.</source>
        <translation>Ամենաթույլ կրակոցները՝ %1։ Նավապետի համազարկը շրջանակված է։</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1։ %2</translation>
    </message>
    <message>
        <source>The chance at %1 was %2.</source>
        <translation>%1 վանդակում շանսը %2 էր։</translation>
    </message>
    <message>
        <source>Captain would have fired at %1 (%2).</source>
        <translation>Նավապետը կկրակեր %1 վանդակին (%2)։</translation>
    </message>
    <message>
        <source>Other cells were likelier, but this one does more for the search.</source>
        <translation>Ավելի հավանական վանդակներ կային, բայց սա ավելի օգտակար է որոնման համար։</translation>
    </message>
    <message numerus="yes">
        <source>After a hit, finish that ship. You left %1 for %n turn(s).</source>
        <translation>
            <numerusform>Խոցելուց հետո խորտակիր այդ նավը։ %1 վանդակի նավը %n քայլ սպասեց քեզ։</numerusform>
            <numerusform>Խոցելուց հետո խորտակիր այդ նավը։ %1 վանդակի նավը %n քայլ սպասեց քեզ։</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip the cells where a ship would touch another. %1 had to be empty.</source>
        <translation>Մի՛ կրակիր այնտեղ, որտեղ նավը կհպվեր մյուսին։ %1 վանդակը հաստատ դատարկ էր։</translation>
    </message>
    <message>
        <source>Skip the small gaps. No ship that was left could fit at %1.</source>
        <translation>Նեղ տեղերին մի՛ կրակիր։ %1 վանդակում մնացած նավերից ոչ մեկը չէր տեղավորվի։</translation>
    </message>
    <message>
        <source>Fire where the ships have the most room. There were better cells than %1.</source>
        <translation>Կրակիր այնտեղ, որտեղ նավերի համար շատ տեղ կա։ %1 վանդակից ավելի լավերը կային։</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Sea Battle</source>
        <translation>Ծովամարտ</translation>
    </message>
    <message>
        <source>Sea Battle games</source>
        <translation>«Ծովամարտի» խաղեր</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Բոլոր ֆայլերը</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Պահել խաղը</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Բացել խաղը</translation>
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
        <source>Mouse and keys</source>
        <translation>Մկնիկ և ստեղներ</translation>
    </message>
    <message>
        <source>Placing: drag a piece, or click it in the dock and then on the board. A right click, the wheel or Space turns it. With the keys, the arrows move, Enter lifts and drops, Delete removes and Esc puts back. F5 shuffles, F6 fills the rest, F7 clears, and Ctrl+Enter starts the battle.</source>
        <translation>Դասավորում. քաշիր խաղաքարը կամ սեղմիր այն նավահանգստում, ապա՝ խաղադաշտում։ Աջ կոճակը, անիվը կամ բացատը պտտում են այն։ Ստեղնաշարով՝ սլաքները շարժում են, Enter-ը վերցնում և դնում է, Delete-ը հեռացնում է, Esc-ը վերադարձնում է տեղը։ F5-ը խառնում է, F6-ը լրացնում է մնացածը, F7-ը մաքրում է, իսկ Ctrl+Enter-ը սկսում է մարտը։</translation>
    </message>
    <message>
        <source>Firing: click a cell, or move there with the arrows and press Enter, or type its letter and number and press Enter.</source>
        <translation>Կրակ. սեղմիր վանդակը, կամ սլաքներով հասիր դրան և սեղմիր Enter, կամ գրիր դրա տառն ու թիվը և սեղմիր Enter։</translation>
    </message>
    <message>
        <source>Salvos: choose a cell again to take the shot back, and press Fire or Ctrl+Enter when all are aimed. Point at a line of the table to light that salvo.</source>
        <translation>Համազարկ. կրակոցը չեղարկելու համար նորից ընտրիր վանդակը, իսկ երբ բոլոր թիրախներն ընտրված են, սեղմիր «Կրակ» կամ Ctrl+Enter։ Համազարկը լուսավորելու համար ցուցիչը պահիր աղյուսակի տողի վրա։</translation>
    </message>
    <message>
        <source>Pencil: a right click or Space marks a cell as a ship, then as water, then rubs the mark out.</source>
        <translation>Մատիտ. աջ կոճակը կամ բացատը վանդակը նշում է որպես նավ, ապա որպես ջուր, ապա ջնջում է նշումը։</translation>
    </message>
    <message>
        <source>Flying Dutchman: drag across cells, or hold Shift with the arrows and press Enter, to sweep them one a turn until either side hits. Esc stops the sweep.</source>
        <translation>Թռչող հոլանդացի. մկնիկը քաշիր վանդակների վրայով կամ նշիր դրանք Shift-ով ու սլաքներով և սեղմիր Enter, որպեսզի ամեն քայլին կրակես դրանցից մեկին, մինչև կողմերից մեկը դիպչի։ Esc-ը դադարեցնում է կրակահերթը։</translation>
    </message>
    <message>
        <source>The paper game, against the computer or for two. The computer is told only what you would be told, so it cannot peek.</source>
        <translation>Նույն խաղը, ինչ թղթի վրա՝ համակարգչի դեմ կամ երկուսով։ Համակարգչին ասվում է միայն այն, ինչ կասվեր քեզ, ուստի այն չի կարող թաքուն նայել։</translation>
    </message>
    <message>
        <source>The translations were written by a language model and have not yet been read by native speakers.</source>
        <translation>Թարգմանությունները կատարել է լեզվական մոդելը, և լեզվակիրները դեռ չեն ստուգել դրանք։</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Չհաջողվեց պահել «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>Bent ships: take a shape from the picker, or click cells to draw one. Shift with a right click or with Space mirrors it.</source>
        <translation>Ծռված նավեր. վերցրու պատրաստի ձև կամ նկարիր՝ սեղմելով վանդակները։ Shift-ն աջ կոճակի կամ բացատի հետ արտացոլում է նավը։</translation>
    </message>
    <message>
        <source>A fleet on paper: click an answer, or press its digit. Backspace takes an answer back.</source>
        <translation>Նավատորմը թղթի վրա. սեղմիր պատասխանը կամ դրա թվանշանը։ Backspace-ը հետ է վերցնում պատասխանը։</translation>
    </message>
    <message>
        <source>The coach: F5 gives a hint, F6 shows the odds, and F7 marks the cells that must be empty. In a review, the arrows step through the moves.</source>
        <translation>Մարզիչ. F5-ը հուշում է, F6-ը ցույց է տալիս շանսերը, F7-ը նշում է հաստատ դատարկ վանդակները։ Վերլուծության մեջ քայլերը թերթիր սլաքներով։</translation>
    </message>
    <message>
        <source>Everywhere: Tab goes to the next control, and F10 opens the menus. Every command has a key that is not a letter.</source>
        <translation>Ամենուր. Tab-ն անցնում է հաջորդ տարրին, իսկ F10-ը բացում է ընտրացանկը։ Ամեն հրաման կարելի է տալ առանց տառային ստեղների։</translation>
    </message>
    <message>
        <source>Two players: F8 lets the player whose turn it is peek at their own fleet, and Esc hides it again. F12 opens the curtain.</source>
        <translation>Երկու խաղացող. F8-ով այն խաղացողը, որի հերթն է, կարող է նայել իր նավատորմին, իսկ Esc-ը նորից թաքցնում է այն։ F12-ը բացում է վարագույրը։</translation>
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
        <translation>Տող %1-ում UTF-8 կոդավորումը սխալ է։</translation>
    </message>
    <message>
        <source>The text is not valid JSON: it breaks off or goes wrong on line %1.</source>
        <translation>Տեքստը վավեր JSON չէ. այն ընդհատվում է կամ սխալ ունի տող %1-ում։</translation>
    </message>
    <message>
        <source>The text is not a JSON object.</source>
        <translation>Տեքստը JSON օբյեկտ չէ։</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <translation>«%1» դաշտը բացակայում է։</translation>
    </message>
    <message>
        <source>The field “%1” has a value that is not allowed there.</source>
        <translation>«%1» դաշտի արժեքն անթույլատրելի է։</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <translation>«%1» դաշտը պետք է լինի օբյեկտ։</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <translation>«%1» դաշտը պետք է լինի ցուցակ։</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <translation>«%1» դաշտը պետք է լինի տեքստ։</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <translation>«%1» դաշտը պետք է լինի true կամ false։</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <translation>«%1» դաշտը պետք է լինի ամբողջ թիվ։</translation>
    </message>
    <message>
        <source>The field “%1” must be from %2 to %3.</source>
        <translation>«%1» դաշտը պետք է լինի %2-ից %3։</translation>
    </message>
    <message>
        <source>The field “%1” must be a cell, such as B7.</source>
        <translation>«%1» դաշտը պետք է լինի վանդակ, օրինակ՝ B7։</translation>
    </message>
    <message>
        <source>The field “%1” must be one of these: %2.</source>
        <translation>«%1» դաշտը պետք է լինի հետևյալներից մեկը՝ %2։</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The folder “%1” does not exist and could not be made.</source>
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
        <translation>Համակարգը թույլ չտվեց գրել՝ «%1»։</translation>
    </message>
    <message>
        <source>This game is open in another window of Sea Battle.</source>
        <translation>Այս խաղը բաց է «Ծովամարտի» մեկ այլ պատուհանում։</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Classic</source>
        <translation>Դասական</translation>
    </message>
    <message>
        <source>Ships never touch.
Hit, and fire again.</source>
        <translation>Նավերը չեն հպվում։
Դիպար՝ նորից կրակիր։</translation>
    </message>
    <message>
        <source>Milton Bradley</source>
        <translation>Միլթոն Բրեդլի</translation>
    </message>
    <message>
        <source>Ships may touch.
Each hit names its ship.</source>
        <translation>Նավերը կարող են հպվել։
Հայտնում են խոցված նավը։</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Համազարկ</translation>
    </message>
    <message>
        <source>Many shots at once.
Work out which ones hit.</source>
        <translation>Միանգամից շատ կրակոց։
Գտիր՝ որոնք դիպան։</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Ականներ</translation>
    </message>
    <message>
        <source>Classic, with mines.
Hit one, disclose a deck.</source>
        <translation>Դասական՝ ականներով։
Դիպար՝ բացիր մի վանդակ։</translation>
    </message>
    <message>
        <source>Flying Dutchman</source>
        <translation>Թռչող հոլանդացի</translation>
    </message>
    <message>
        <source>One ship of any shape.
When hit, it may flee.</source>
        <translation>Ցանկացած ձևի մեկ նավ։
Խոցվելիս կարող է փախչել։</translation>
    </message>
    <message>
        <source>Cadet</source>
        <translation>Կուրսանտ</translation>
    </message>
    <message>
        <source>Mate</source>
        <translation>Նավավար</translation>
    </message>
    <message>
        <source>The computer plays like a beginner.</source>
        <translation>Համակարգիչը խաղում է սկսնակի պես։</translation>
    </message>
    <message>
        <source>The computer plays by the book.</source>
        <translation>Համակարգիչը խաղում է դասագրքով։</translation>
    </message>
    <message>
        <source>Anywhere</source>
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
        <translation>տորպեդային կատեր</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Սեփական կանոններ</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>ական</translation>
    </message>
    <message>
        <source>minesweeper</source>
        <translation>ականազերծիչ նավ</translation>
    </message>
    <message>
        <source>Player %1</source>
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
        <translation>Նավավարի նավատորմը</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Քո նավատորմը</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <translation>Նավատորմ՝ %1</translation>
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
        <source>The computer works out the odds of every cell.</source>
        <translation>Համակարգիչը հաշվում է ամեն վանդակի հավանականությունը։</translation>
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
        <source>Single-deckers only</source>
        <translation>Միայն մեկվանդականոց նավեր</translation>
    </message>
    <message>
        <source>Ten boats of one cell: a game for the youngest.</source>
        <translation>Տասը մեկվանդականոց նավակ՝ խաղ ամենափոքրերի համար։</translation>
    </message>
    <message>
        <source>Named only when sunk</source>
        <translation>Անունը՝ միայն խորտակվելիս</translation>
    </message>
    <message>
        <source>Milton Bradley, but a hit does not name its ship.</source>
        <translation>Միլթոն Բրեդլի, բայց խոցված նավի անունը չեն ասում։</translation>
    </message>
    <message>
        <source>The board game’s Salvo</source>
        <translation>Սեղանի խաղի համազարկը</translation>
    </message>
    <message>
        <source>A shot for each ship afloat, and each is answered.</source>
        <translation>Մեկ կրակոց՝ ամեն չխորտակված նավից, և ամեն կրակոցին՝ պատասխան։</translation>
    </message>
    <message>
        <source>Quick Dutchman</source>
        <translation>Արագ հոլանդացի</translation>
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
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>turn lost to a mine</source>
        <translation>քայլի կորուստ ականի պատճառով</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>վրիպում</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <translation>վիրավորվեց՝ %1</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>վիրավորվեց</translation>
    </message>
    <message>
        <source>sunk: %1</source>
        <translation>խորտակվեց՝ %1</translation>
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
        <translation>խորտակվեց՝ սուզանավ</translation>
    </message>
    <message>
        <source>%1 (the submarine’s last shot)</source>
        <translation>%1 (սուզանավի վերջին կրակոցը)</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>№%1</translation>
    </message>
    <message>
        <source>all missed</source>
        <translation>բոլորը վրիպեցին</translation>
    </message>
    <message>
        <source>own mine disclosed</source>
        <translation>բացվեց սեփական ականը</translation>
    </message>
    <message>
        <source>own deck disclosed</source>
        <translation>բացվեց սեփական վանդակը</translation>
    </message>
    <message>
        <source>You win! Well played.</source>
        <translation>Դու հաղթեցիր։ Ապրե՛ս։</translation>
    </message>
    <message>
        <source>%1 wins this time. Good game!</source>
        <translation>Այս անգամ հաղթեց %1ը։ Լավ խաղ էր։</translation>
    </message>
    <message>
        <source>%1 wins! Well played, both of you.</source>
        <translation>Հաղթող՝ %1։ Երկուսդ էլ ապրե՛ք։</translation>
    </message>
    <message numerus="yes">
        <source>Your turn: a salvo of %n shot(s).</source>
        <translation>
            <numerusform>Քո հերթն է՝ %n կրակոցից համազարկ։</numerusform>
            <numerusform>Քո հերթն է՝ %n կրակոցից համազարկ։</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, your turn: a salvo of %n shot(s).</source>
        <translation>
            <numerusform>%1, քո հերթն է՝ %n կրակոցից համազարկ։</numerusform>
            <numerusform>%1, քո հերթն է՝ %n կրակոցից համազարկ։</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn. Fire!</source>
        <translation>Քո հերթն է։ Կրակի՛ր։</translation>
    </message>
    <message>
        <source>%1, your turn. Fire!</source>
        <translation>%1, քո հերթն է։ Կրակի՛ր։</translation>
    </message>
    <message>
        <source>Hit! Fire again.</source>
        <translation>Վիրավորեցիր։ Նորի՛ց կրակիր։</translation>
    </message>
    <message>
        <source>Hit! %1, fire again.</source>
        <translation>Վիրավորեցիր։ %1, նորի՛ց կրակիր։</translation>
    </message>
    <message>
        <source>Sunk! Fire again.</source>
        <translation>Խորտակեցիր։ Նորի՛ց կրակիր։</translation>
    </message>
    <message>
        <source>Sunk! %1, fire again.</source>
        <translation>Խորտակեցիր։ %1, նորի՛ց կրակիր։</translation>
    </message>
    <message>
        <source>%1 is aiming…</source>
        <translation>%1ը նշան է բռնում…</translation>
    </message>
    <message>
        <source>%1 is placing ships…</source>
        <translation>%1ը դասավորում է նավերը…</translation>
    </message>
    <message>
        <source>%1 is deciding…</source>
        <translation>%1ը մտածում է…</translation>
    </message>
    <message>
        <source>A mine! Choose one of your decks to disclose.</source>
        <translation>Ակա՛ն։ Ընտրիր, թե քո որ տախտակամածը բացես։</translation>
    </message>
    <message>
        <source>A minesweeper! Choose one of your mines to disclose.</source>
        <translation>Ականազերծի՛չ։ Ընտրիր, թե քո որ ականը բացես։</translation>
    </message>
    <message>
        <source>Your ship is hit! Stay or flee?</source>
        <translation>Քո նավը խոցվեց։ Մնա՞լ, թե՞ փախչել։</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1՝ %2։</translation>
    </message>
    <message>
        <source>You lose a turn to the mine.</source>
        <translation>Ականի պատճառով դու բաց ես թողնում քայլը։</translation>
    </message>
    <message>
        <source>%1 loses a turn to the mine.</source>
        <translation>Ականի պատճառով քայլը բաց է թողնում՝ %1։</translation>
    </message>
    <message>
        <source>The flag marks a mine.</source>
        <translation>Դրոշակը ցույց է տալիս ականը։</translation>
    </message>
    <message>
        <source>The flag marks a sure hit.</source>
        <translation>Դրոշակը ցույց է տալիս հաստատ թիրախը։</translation>
    </message>
    <message>
        <source>The ship may have moved.</source>
        <translation>Նավը գուցե տեղափոխվել է։</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Դու հանձնվեցիր։</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>Հանձնվեց՝ %1։</translation>
    </message>
    <message>
        <source>The sheet fails its inspection, so %1 wins.</source>
        <translation>Թերթիկը ստուգումը չանցավ։ Հաղթող՝ %1։</translation>
    </message>
    <message>
        <source>The sinking submarine fires back at %1. What is there?</source>
        <translation>Խորտակվող սուզանավը կրակում է %1 վանդակին։ Ի՞նչ կա այնտեղ։</translation>
    </message>
    <message>
        <source>%1 fires a salvo. Which ships are hit?</source>
        <translation>Համազարկ է տալիս՝ %1։ Ո՞ր նավերն են խոցվել։</translation>
    </message>
    <message>
        <source>%1 fires at %2. What is there?</source>
        <translation>Կրակում է՝ %1։ Ի՞նչ կա %2 վանդակում։</translation>
    </message>
    <message>
        <source>The ship may now be moved on paper, to cells not yet fired at.</source>
        <translation>Հիմա նավը թղթի վրա կարելի է տեղափոխել չկրակված վանդակներ։</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1՝ %2</translation>
    </message>
    <message>
        <source>a peek at their own fleet</source>
        <translation>նայեց իր նավատորմին</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>A sinking submarine fires back at the same cell: %1 on your board.</source>
        <translation>Խորտակվող սուզանավը ի պատասխան կրակում է նույն վանդակին՝ %1, քո խաղադաշտում։</translation>
    </message>
    <message>
        <source>A sinking submarine fires back at the same cell: %1 on the board of %2.</source>
        <translation>Խորտակվող սուզանավը ի պատասխան կրակում է նույն վանդակին՝ %1 (խաղադաշտը՝ %2)։</translation>
    </message>
    <message>
        <source>It struck a ship.</source>
        <translation>Կրակոցը դիպավ նավի։</translation>
    </message>
    <message>
        <source>You hit a mine at %1. That costs you your next turn.</source>
        <translation>Դու դիպար ականի՝ %1։ Դրա համար բաց կթողնես հաջորդ քայլդ։</translation>
    </message>
    <message>
        <source>%1 hit a mine at %2. That costs the next turn.</source>
        <translation>%1՝ դիպավ ականի (%2) և բաց կթողնի հաջորդ քայլը։</translation>
    </message>
    <message>
        <source>You hit a mine at %1. The price is one of your own decks, flagged for the enemy.</source>
        <translation>Դու դիպար ականի՝ %1։ Դրա դիմաց քո մեկ տախտակամածը դրոշակով ցույց է տրվում հակառակորդին։</translation>
    </message>
    <message>
        <source>%1 hit a mine at %2. The price is a deck of their own, flagged as a sure hit.</source>
        <translation>%1՝ դիպավ ականի (%2)։ Դրա դիմաց նրա մեկ տախտակամածը նշվում է դրոշակով՝ որպես հաստատ թիրախ։</translation>
    </message>
    <message>
        <source>You hit a minesweeper at %1. The turn ends, and you must show one of your mines, if any is still hidden.</source>
        <translation>Դու դիպար ականազերծիչ նավի՝ %1։ Քայլն ավարտվում է, և պետք է ցույց տաս քո ականներից մեկը, եթե թաքնված ական դեռ կա։</translation>
    </message>
    <message>
        <source>%1 hit a minesweeper at %2. The turn ends, and they must show one of their mines, if any is still hidden.</source>
        <translation>%1՝ դիպավ ականազերծիչ նավի (%2)։ Քայլն ավարտվում է, և նա պետք է ցույց տա իր ականներից մեկը, եթե թաքնված ական դեռ կա։</translation>
    </message>
    <message>
        <source>A sinking submarine fires back at the same cell, but %1 was already fired at.</source>
        <translation>Խորտակվող սուզանավը ի պատասխան կրակում է նույն վանդակին, բայց %1 վանդակին արդեն կրակել են։</translation>
    </message>
    <message>
        <source>Your turn was skipped, because of the mine that you hit.</source>
        <translation>Քո քայլը բաց թողնվեց, որովհետև դիպել էիր ականի։</translation>
    </message>
    <message>
        <source>%1 hit a mine earlier and misses this turn, so the other side fires again.</source>
        <translation>Ականի պատճառով այս քայլը բաց է թողնում՝ %1։ Մյուս կողմը նորից է կրակում։</translation>
    </message>
    <message>
        <source>It struck no ship.</source>
        <translation>Կրակոցը նավի չդիպավ։</translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message>
        <source>That cannot be: you disclosed something else at %1.</source>
        <translation>Այդպես չի լինի. %1 վանդակում դու ուրիշ բան էիր բացել։</translation>
    </message>
    <message>
        <source>That cannot be: it would touch what you have at %1.</source>
        <translation>Այդպես չի լինի. այն կհպվեր %1 վանդակի քո խաղաքարին։</translation>
    </message>
    <message>
        <source>That cannot be: a ship hit at %1 would have no deck left, so it would sink.</source>
        <translation>Այդպես չի լինի. %1 վանդակին դիպչելուց հետո նավը ողջ տախտակամած չէր ունենա և կխորտակվեր։</translation>
    </message>
    <message>
        <source>That cannot be: a ship hit at %1 must still have a deck afloat.</source>
        <translation>Այդպես չի լինի. %1 վանդակում խոցված նավը պետք է դեռ ողջ տախտակամած ունենա։</translation>
    </message>
    <message>
        <source>That cannot be: no ship of yours would fit through the hit at %1.</source>
        <translation>Այդպես չի լինի. քո ոչ մի նավ չէր անցնի խոցված %1 վանդակով։</translation>
    </message>
    <message>
        <source>That cannot be: no place would be left for this ship: %1.</source>
        <translation>Այդպես չի լինի. տեղ չէր մնա այս նավի համար՝ %1։</translation>
    </message>
    <message>
        <source>That cannot be: no legal fleet agrees with this answer and the earlier ones.</source>
        <translation>Այդպես չի լինի. ոչ մի ճիշտ դասավորություն չի համապատասխանում այս և նախորդ պատասխաններին։</translation>
    </message>
    <message>
        <source>The framed pieces touch, which the rules forbid.</source>
        <translation>Շրջանակված խաղաքարերը հպվում են, ինչը կանոններով արգելված է։</translation>
    </message>
    <message>
        <source>A ship has a shape that the rules forbid.</source>
        <translation>Նավերից մեկի ձևն արգելված է կանոններով։</translation>
    </message>
    <message>
        <source>This is not the fleet that the rules ask for.</source>
        <translation>Սա այն նավատորմը չէ, որը պահանջում են կանոնները։</translation>
    </message>
    <message>
        <source>disclosed, but the sheet has no such piece there</source>
        <translation>վանդակը բացվել է, բայց թերթիկում այնտեղ այդպիսի խաղաքար չկա</translation>
    </message>
    <message>
        <source>answered “%1”, but the sheet says “%2”</source>
        <translation>պատասխանը՝ «%1», իսկ թերթիկում՝ «%2»</translation>
    </message>
    <message>
        <source>sunk, but on the sheet that ship lies from %1 to %2</source>
        <translation>խորտակվեց, բայց թերթիկում այդ նավի տեղն է՝ %1–%2</translation>
    </message>
    <message>
        <source>The sheet is legal, and every answer was true.</source>
        <translation>Դասավորությունը ճիշտ է, և բոլոր պատասխանները ճշմարիտ էին։</translation>
    </message>
    <message numerus="yes">
        <source>The sheet contradicts %n answer(s).</source>
        <translation>
            <numerusform>Թերթիկը հակասում է %n պատասխանի։</numerusform>
            <numerusform>Թերթիկը հակասում է %n պատասխանի։</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <translation>Քայլ %1, %2՝ %3</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Պակասում է՝ %1։</translation>
    </message>
</context>
<context>
    <name>PlacingAdvice</name>
    <message>
        <source>It fits here.</source>
        <translation>Այստեղ կարելի է։</translation>
    </message>
    <message>
        <source>Take it to the board, or let go to leave it in the dock.</source>
        <translation>Տար խաղադաշտ կամ բաց թող՝ նավահանգստում թողնելու համար։</translation>
    </message>
    <message numerus="yes">
        <source>Take a shape, or click cells to draw the ship: %n deck(s) to go.</source>
        <translation>
            <numerusform>Վերցրու որևէ ձև կամ նկարիր նավը վանդակներով. մնաց %n տախտակամած։</numerusform>
            <numerusform>Վերցրու որևէ ձև կամ նկարիր նավը վանդակներով. մնաց %n տախտակամած։</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag the pieces from the dock onto the board.</source>
        <translation>Քաշիր խաղաքարերը նավահանգստից խաղադաշտ։</translation>
    </message>
    <message>
        <source>All placed. You can still move and turn them.</source>
        <translation>Ամեն ինչ դասավորված է։ Դեռ կարող ես շարժել և պտտել։</translation>
    </message>
    <message>
        <source>It cannot lie there: another piece is in the way.</source>
        <translation>Այստեղ չի կարելի. մեկ այլ խաղաքար է խանգարում։</translation>
    </message>
    <message>
        <source>It cannot lie there: ships may not touch, even at a corner.</source>
        <translation>Այստեղ չի կարելի. նավերը չպետք է հպվեն նույնիսկ անկյուններով։</translation>
    </message>
    <message>
        <source>It cannot lie there: ships may not touch along a side.</source>
        <translation>Այստեղ չի կարելի. նավերը չպետք է հպվեն կողմերով։</translation>
    </message>
    <message>
        <source>It cannot lie there: mines and minesweepers may touch nothing.</source>
        <translation>Այստեղ չի կարելի. ականներն ու ականազերծիչները ոչնչի չպետք է հպվեն։</translation>
    </message>
    <message>
        <source>It cannot lie there: that cell was already fired at.</source>
        <translation>Այստեղ չի կարելի. այդ վանդակին արդեն կրակել են։</translation>
    </message>
    <message>
        <source>It cannot lie that way: it would stick out of the board.</source>
        <translation>Այդպես չի կարելի. նավը դուրս կգա խաղադաշտից։</translation>
    </message>
    <message>
        <source>All decks must be joined by sides or corners.</source>
        <translation>Բոլոր տախտակամածները պետք է միացած լինեն կողմերով կամ անկյուններով։</translation>
    </message>
    <message>
        <source>All decks must be joined by their sides.</source>
        <translation>Բոլոր տախտակամածները պետք է միացած լինեն կողմերով։</translation>
    </message>
    <message>
        <source>No room was found for the rest. Move some pieces, or shuffle.</source>
        <translation>Մնացածի համար տեղ չգտնվեց։ Տեղափոխիր մի քանիսը կամ խառնիր։</translation>
    </message>
    <message>
        <source>Looking for room for all the ships… Esc stops this.</source>
        <translation>Տեղ ենք փնտրում բոլոր նավերի համար… Կանգնեցնելու համար սեղմեք Esc։</translation>
    </message>
</context>
<context>
    <name>PlacingTasks</name>
    <message>
        <source>%1, place your fleet.</source>
        <translation>%1, դասավորիր քո նավատորմը։</translation>
    </message>
    <message>
        <source>Place your fleet.</source>
        <translation>Դասավորիր քո նավատորմը։</translation>
    </message>
    <message>
        <source>Draw your ship in its new place.</source>
        <translation>Նկարիր քո նավը նոր տեղում։</translation>
    </message>
    <message>
        <source>%1, copy in your fleet from the sheet.</source>
        <translation>%1, արտագրիր նավատորմդ թերթիկից։</translation>
    </message>
    <message>
        <source>Copy in the fleet from the sheet.</source>
        <translation>Արտագրիր նավատորմը թերթիկից։</translation>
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
        <source>A ship must have from 1 to 8 decks.</source>
        <translation>Նավը պետք է ունենա 1-ից 8 տախտակամած։</translation>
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
        <source>Salvos cannot be combined with an extra shot after a hit.</source>
        <translation>Համազարկերը չեն համատեղվում դիպչելուց հետո լրացուցիչ կրակոցի հետ։</translation>
    </message>
    <message>
        <source>Salvos cannot be combined with mines, minesweepers or submarines.</source>
        <translation>Համազարկերը չեն համատեղվում ականների, ականազերծիչների կամ սուզանավերի հետ։</translation>
    </message>
    <message>
        <source>Salvos cannot be combined with a ship that moves.</source>
        <translation>Համազարկերը չեն համատեղվում տեղափոխվող նավի հետ։</translation>
    </message>
    <message>
        <source>Submarines need reports that show the outline of a sunk ship.</source>
        <translation>Սուզանավերի համար պետք են պատասխաններ, որոնք ցույց են տալիս խորտակված նավի ուրվագիծը։</translation>
    </message>
    <message>
        <source>Minesweepers need mines.</source>
        <translation>Ականազերծիչների համար ականներ են պետք։</translation>
    </message>
    <message>
        <source>A ship that moves must be alone on the board, with outline reports.</source>
        <translation>Տեղափոխվող նավը պետք է խաղադաշտում մենակ լինի, իսկ պատասխանները պետք է ցույց տան ուրվագիծը։</translation>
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
        <translation>Նավատորմ %1-ի կազմը չի համապատասխանում կանոններին։</translation>
    </message>
    <message>
        <source>Fleet %1 has a cell off the board.</source>
        <translation>Նավատորմ %1-ն ունի խաղադաշտից դուրս վանդակ։</translation>
    </message>
    <message>
        <source>Fleet %1 uses a cell twice.</source>
        <translation>Նավատորմ %1-ը նույն վանդակը զբաղեցնում է երկու անգամ։</translation>
    </message>
    <message>
        <source>Fleet %1 has a ship of a shape that the rules forbid.</source>
        <translation>Նավատորմ %1-ում կա արգելված ձևի նավ։</translation>
    </message>
    <message>
        <source>Fleet %1 has pieces that touch where the rules forbid it.</source>
        <translation>Նավատորմ %1-ում խաղաքարերը հպվում են այնտեղ, որտեղ դա արգելված է։</translation>
    </message>
    <message>
        <source>Move %1 comes after the game is over.</source>
        <translation>Քայլ %1-ն արվել է խաղի ավարտից հետո։</translation>
    </message>
    <message>
        <source>Move %1 is out of turn.</source>
        <translation>Քայլ %1-ն արվել է հերթից դուրս։</translation>
    </message>
    <message>
        <source>Move %1 names a cell off the board.</source>
        <translation>Քայլ %1-ում նշված է խաղադաշտից դուրս վանդակ։</translation>
    </message>
    <message>
        <source>Move %1 has the wrong number of cells.</source>
        <translation>Քայլ %1-ում վանդակների քանակը սխալ է։</translation>
    </message>
    <message>
        <source>Move %1 names a cell that was already fired at.</source>
        <translation>Քայլ %1-ում նշված է վանդակ, որին արդեն կրակել են։</translation>
    </message>
    <message>
        <source>Move %1 gives the ship a shape that the rules forbid.</source>
        <translation>Քայլ %1-ը նավին տալիս է արգելված ձև։</translation>
    </message>
    <message>
        <source>Move %1 discloses a cell that may not be disclosed.</source>
        <translation>Քայլ %1-ը բացում է վանդակ, որը չի կարելի բացել։</translation>
    </message>
    <message>
        <source>The size of a preset must be 10, 15 or 20.</source>
        <translation>Պատրաստի տարբերակի չափը պետք է լինի 10, 15 կամ 20։</translation>
    </message>
    <message>
        <source>The rules have no option called “%1”.</source>
        <translation>Կանոններում չկա «%1» անունով ընտրանք։</translation>
    </message>
    <message>
        <source>Move %1 is not a possible answer to the shots that were called.</source>
        <translation>Քայլ %1-ը չի կարող լինել հայտարարված կրակոցների պատասխանը։</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Let’s play! Good luck!</source>
        <translation>Խաղա՛նք։ Հաջողությո՛ւն։</translation>
    </message>
    <message>
        <source>Ready when you are.</source>
        <translation>Կարող ենք սկսել։</translation>
    </message>
    <message>
        <source>Welcome aboard.</source>
        <translation>Բարի գալուստ նավ։</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>Ցույց տվեք՝ ինչ կարող եք։</translation>
    </message>
    <message>
        <source>This is my first voyage!</source>
        <translation>Առաջին անգամ եմ ծովում։</translation>
    </message>
    <message>
        <source>Good game! Shall we play again?</source>
        <translation>Լավ խաղ էր։ Նորի՞ց խաղանք։</translation>
    </message>
    <message>
        <source>Well fought! You won fairly.</source>
        <translation>Լավ մարտ էր։ Դուք հաղթեցիք։</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>Մեկը կա՛։</translation>
    </message>
    <message>
        <source>That was lucky.</source>
        <translation>Բախտս բերեց։</translation>
    </message>
    <message>
        <source>Don’t give up!</source>
        <translation>Մի՛ հանձնվեք։</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Ջրի տակ անցանք…</translation>
    </message>
    <message>
        <source>That was my favourite!</source>
        <translation>Իմ սիրած նավն էր։</translation>
    </message>
    <message>
        <source>To the lifeboats!</source>
        <translation>Բոլորը՝ նավակնե՛րը։</translation>
    </message>
    <message>
        <source>You are good at this.</source>
        <translation>Լավ եք խաղում։</translation>
    </message>
    <message>
        <source>Mind my paint!</source>
        <translation>Զգո՛ւյշ, նոր եմ ներկել։</translation>
    </message>
    <message>
        <source>Good shot!</source>
        <translation>Լավ կրակոց էր։</translation>
    </message>
    <message>
        <source>How did you know?</source>
        <translation>Ինչպե՞ս գուշակեցիք։</translation>
    </message>
    <message>
        <source>My feet are wet!</source>
        <translation>Ոտքերս թրջվեցին։</translation>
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
        <translation>Կանոնները պահվել են ավելի նոր «Ծովամարտով»՝ ձևաչափի %1 տարբերակով։ Այս ծրագիրը կարդում է մինչև %2 տարբերակը։</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Each player hides these on a %1 board:</source>
        <translation>Յուրաքանչյուր խաղացող %1 խաղադաշտում թաքցնում է՝</translation>
    </message>
    <message numerus="yes">
        <source>%1 × ship of %n deck(s)</source>
        <translation>
            <numerusform>%1 × %n տախտակամածով նավ</numerusform>
            <numerusform>%1 × %n տախտակամածով նավ</numerusform>
        </translation>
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
    <message>
        <source>In a turn you fire one shot for each of your ships afloat.</source>
        <translation>Ամեն քայլին կրակում ես այնքան անգամ, որքան չխորտակված նավ ունես։</translation>
    </message>
    <message>
        <source>In a turn each of your ships afloat fires one shot for every two decks, rounded up.</source>
        <translation>Ամեն քայլին քո յուրաքանչյուր չխորտակված նավը կրակում է մեկ անգամ ամեն երկու տախտակամածի համար՝ կլորացված դեպի վեր։</translation>
    </message>
    <message>
        <source>A hit earns another shot; a miss passes the turn.</source>
        <translation>Դիպչելուց հետո նորից ես կրակում, իսկ վրիպելուց հետո հերթն անցնում է։</translation>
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
        <translation>Քեզ պատասխանում են՝ «վրիպեցիր» կամ «վիրավորեցիր», իսկ նավի անունն ասում են միայն խորտակվելիս։</translation>
    </message>
    <message>
        <source>You are told which ships a salvo hit and how often, but not by which shots.</source>
        <translation>Քեզ ասում են, թե համազարկը որ նավերին և քանի անգամ դիպավ, բայց չեն ասում, թե որ կրակոցներով։</translation>
    </message>
    <message>
        <source>Once a sunk ship’s place is certain, the cells where no other ship can lie are hatched. This is its border.</source>
        <translation>Երբ խորտակված նավի տեղը հաստատ հայտնի է, այն վանդակները, որտեղ ուրիշ նավ չի կարող լինել, ստվերագծվում են։ Դա նրա եզերաշերտն է։</translation>
    </message>
    <message>
        <source>Hitting a mine (a circle) ends your turn, and you must disclose one undamaged deck of your own.</source>
        <translation>Ականին (շրջան) դիպչելն ավարտում է քո քայլը, և դու պետք է բացես քո մեկ չվնասված տախտակամածը։</translation>
    </message>
    <message>
        <source>Hitting a mine (a circle) ends your turn and costs you the next one.</source>
        <translation>Ականին (շրջան) դիպչելն ավարտում է քո քայլը և զրկում հաջորդից։</translation>
    </message>
    <message>
        <source>Hitting a minesweeper (a triangle) ends your turn, and you must disclose one of your own mines.</source>
        <translation>Ականազերծիչ նավին (եռանկյուն) դիպչելն ավարտում է քո քայլը, և դու պետք է բացես քո ականներից մեկը։</translation>
    </message>
    <message>
        <source>A submarine (a diamond) sinks at one hit, and fires back at the same cell of your board.</source>
        <translation>Սուզանավը (շեղանկյուն) խորտակվում է մեկ հարվածից և ի պատասխան կրակում է քո խաղադաշտի նույն վանդակին։</translation>
    </message>
    <message>
        <source>A hit destroys that deck for good. The owner may then secretly move the other decks, in any allowed shape, to cells not yet fired at.</source>
        <translation>Հարվածն ընդմիշտ ոչնչացնում է այդ տախտակամածը։ Դրանից հետո տերը կարող է մնացած տախտակամածները թույլատրելի ցանկացած ձևով գաղտնի տեղափոխել այն վանդակները, որոնց դեռ չեն կրակել։</translation>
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
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>This is not a saved Sea Battle game.</source>
        <translation>Սա «Ծովամարտի» պահված խաղ չէ։</translation>
    </message>
    <message>
        <source>The game was saved in format version %1 by a newer Sea Battle. This one reads up to version %2.</source>
        <translation>Խաղը պահվել է ավելի նոր «Ծովամարտով»՝ ձևաչափի %1 տարբերակով։ Այս ծրագիրը կարդում է մինչև %2 տարբերակը։</translation>
    </message>
</context>
<context>
    <name>SettingsMenus</name>
    <message>
        <source>Letters</source>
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
        <source>Mark the border of sunk ships</source>
        <translation>Նշել խորտակված նավերի եզերաշերտը</translation>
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
        <source>Theme</source>
        <translation>Ձևավորում</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Քիչ շարժում</translation>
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
        <source>Name the starships…</source>
        <translation>Անվանել աստղանավերը…</translation>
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
        <translation>Մնալ</translation>
    </message>
    <message>
        <source>Draw a new place</source>
        <translation>Նկարել նոր տեղը</translation>
    </message>
    <message>
        <source>Stop the sweep</source>
        <translation>Դադարեցնել կրակահերթը</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Նոր խաղ</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Հետ վերցնել</translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>Ստուգում</translation>
    </message>
    <message>
        <source>Inspect: %1</source>
        <translation>Ստուգել՝ %1</translation>
    </message>
    <message>
        <source>Review</source>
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
</context>
<context>
    <name>seabattle::Aiming</name>
    <message>
        <source>No ship can be at %1: it is next to a sunk one.</source>
        <translation>%1 վանդակում նավ չի կարող լինել. այն խորտակվածի կողքին է։</translation>
    </message>
    <message>
        <source>You have already fired at %1.</source>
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
        <translation>խորտակվեց՝ %1</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <translation>վիրավորվեց՝ %1</translation>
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
        <source>Miss!</source>
        <translation>Վրիպեցիր</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>Վիրավորեցիր</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <translation>Խորտակեցիր</translation>
    </message>
    <message>
        <source>Mine!</source>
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
        <source>Click a ship once for each hit on it. A right click clears its count.</source>
        <translation>Սեղմիր նավին այնքան անգամ, որքան դիպել են նրան։ Աջ կոճակը զրոյացնում է հաշիվը։</translation>
    </message>
</context>
<context>
    <name>seabattle::Answering</name>
    <message>
        <source>Which hits were that ship? Click its other decks on your board, then answer “Sunk” again.</source>
        <translation>Ո՞ր խոցումներն էին այդ նավինը։ Քո խաղադաշտում սեղմիր նրա մյուս վանդակները և նորից պատասխանիր «Խորտակեցիր»։</translation>
    </message>
    <message>
        <source>Choose a cell that was neither fired at nor disclosed.</source>
        <translation>Ընտրիր վանդակ, որին չեն կրակել և որը չի բացվել։</translation>
    </message>
    <message>
        <source>If an earlier answer was a slip, take it back.</source>
        <translation>Եթե ավելի վաղ ես սխալվել, հետ վերցրու պատասխանը։</translation>
    </message>
</context>
<context>
    <name>seabattle::BattleInput</name>
    <message>
        <source>Choose one of the framed cells on your own board.</source>
        <translation>Ընտրիր քո խաղադաշտի շրջանակված վանդակներից մեկը։</translation>
    </message>
    <message>
        <source>Click a cell, or type its letter and number.</source>
        <translation>Սեղմիր վանդակը կամ գրիր դրա տառն ու թիվը։</translation>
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
        <translation>Հետ վերցնել</translation>
    </message>
    <message>
        <source>Use the other board, the one in the bright frame.</source>
        <translation>Օգտվեք մյուս խաղադաշտից՝ վառ շրջանակով։</translation>
    </message>
</context>
<context>
    <name>seabattle::ChallengeDialog</name>
    <message>
        <source>Challenge</source>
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
        <translation>Քո կրակոցները՝ %1</translation>
    </message>
</context>
<context>
    <name>seabattle::CoachBar</name>
    <message>
        <source>Hint</source>
        <translation>Հուշում</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Շանսեր</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Դատարկ</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Շանսերը հաշվվում են…</translation>
    </message>
    <message>
        <source>These answers cannot all be true, so there is no hint.</source>
        <translation>Այս բոլոր պատասխանները չեն կարող ճիշտ լինել, ուստի հուշում չկա։</translation>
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
</context>
<context>
    <name>seabattle::Commands</name>
    <message>
        <source>The game could not be started.</source>
        <translation>Չհաջողվեց սկսել խաղը։</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Չհաջողվեց բացել «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Չհաջողվեց պահել «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>Admiral could not make a note of your fleet.</source>
        <translation>Ծովակալին չհաջողվեց գրանցել քո նավատորմը։</translation>
    </message>
    <message>
        <source>This game could not be saved and will be lost. Leave it anyway?</source>
        <translation>Այս խաղը չհաջողվեց պահել, և այն կկորչի։ Միևնույն է՝ դո՞ւրս գալ։</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Դուրս գալ</translation>
    </message>
    <message>
        <source>The game is not over, so a review makes it count as assisted.</source>
        <translation>Խաղը դեռ չի ավարտվել, ուստի վերլուծությունից հետո այն կհամարվի օգնությամբ խաղ։</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Վերլուծություն</translation>
    </message>
    <message>
        <source>%1, do you resign this game?</source>
        <translation>%1, հանձնվո՞ւմ ես։</translation>
    </message>
    <message>
        <source>Do you resign this game?</source>
        <translation>Հանձնվո՞ւմ ես։</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Հանձնվել</translation>
    </message>
</context>
<context>
    <name>seabattle::CurtainScreen</name>
    <message>
        <source>Only %1 may look now.</source>
        <translation>Հիմա կարող է նայել միայն՝ %1։</translation>
    </message>
    <message>
        <source>I am %1. Show me</source>
        <translation>Ես եմ՝ %1։ Ցույց տալ</translation>
    </message>
    <message>
        <source>Back</source>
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
        <translation>Ժամանակն է դասավորել նավատորմը։</translation>
    </message>
    <message>
        <source>Hitting a mine means disclosing one of your decks.</source>
        <translation>Ականին դիպչելու պատճառով պետք է բացես քո տախտակամածներից մեկը։</translation>
    </message>
    <message>
        <source>Hitting a minesweeper means disclosing one of your mines.</source>
        <translation>Ականազերծչին դիպչելու պատճառով պետք է բացես քո ականներից մեկը։</translation>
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
        <translation>Երբ ուրիշ ոչ ոք չի նայում, սեղմեք այս կոճակը կամ F12 ստեղնը։</translation>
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
        <translation>Լավ նշան բռնեցիք։</translation>
    </message>
    <message>
        <source>Superb aiming!</source>
        <translation>Հիանալի նշան բռնեցիք։</translation>
    </message>
    <message>
        <source>VICTORY</source>
        <translation>ՀԱՂԹԱՆԱԿ</translation>
    </message>
    <message>
        <source>GOOD GAME</source>
        <translation>ԼԱՎ ԽԱՂ</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of three</source>
        <translation>
            <numerusform>%n աստղ երեքից</numerusform>
            <numerusform>%n աստղ երեքից</numerusform>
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
        <source>Each time its ship is hit, it seals where the ship went: a line for each.</source>
        <translation>Ամեն խոցումից հետո նա կնքում է, թե ուր գնաց նավը՝ ամեն անգամ մեկ տողով։</translation>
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
</context>
<context>
    <name>seabattle::FavouritesDialog</name>
    <message>
        <source>Favourite layouts</source>
        <translation>Սիրած դասավորությունները</translation>
    </message>
    <message>
        <source>A name for the layout on your board</source>
        <translation>Քո խաղադաշտի դասավորության անունը</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Պահել</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ջնջել</translation>
    </message>
    <message>
        <source>Use this layout</source>
        <translation>Դասավորել այսպես</translation>
    </message>
    <message>
        <source>You have kept no layout that fits these rules.</source>
        <translation>Այս կանոններին հարմար պահված դասավորություն չունես։</translation>
    </message>
    <message>
        <source>Place every piece to keep a new one.</source>
        <translation>Նորը պահելու համար դասավորիր բոլոր խաղաքարերը։</translation>
    </message>
    <message numerus="yes">
        <source>%n kept layout(s) cannot be read.</source>
        <translation>
            <numerusform>%n պահված դասավորություն չի կարդացվում։</numerusform>
            <numerusform>%n պահված դասավորություն չի կարդացվում։</numerusform>
        </translation>
    </message>
    <message>
        <source>The layout could not be kept.</source>
        <translation>Չհաջողվեց պահել դասավորությունը։</translation>
    </message>
    <message>
        <source>Layout %1</source>
        <translation>Դասավորություն %1</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Ընդմիշտ ջնջե՞լ՝ «%1»։</translation>
    </message>
    <message>
        <source>It could not be deleted.</source>
        <translation>Չհաջողվեց ջնջել։</translation>
    </message>
</context>
<context>
    <name>seabattle::FireControl</name>
    <message>
        <source>Pick the cells, then press Fire. A right click pencils in a guess.</source>
        <translation>Ընտրիր վանդակները և սեղմիր «Կրակ»։ Աջ կոճակը մատիտով նշում է անում։</translation>
    </message>
    <message>
        <source>Click a cell, or drag across several to sweep them turn by turn.</source>
        <translation>Սեղմիր վանդակը կամ քաշիր մի քանիսի վրայով՝ հերթով կրակելու համար։</translation>
    </message>
    <message>
        <source>Click a cell on the enemy’s board.</source>
        <translation>Սեղմիր հակառակորդի խաղադաշտի որևէ վանդակ։</translation>
    </message>
    <message>
        <source>or type %1</source>
        <translation>կամ գրիր %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Կրակ</translation>
    </message>
    <message>
        <source>Fire (%1 of %2)</source>
        <translation>Կրակ (%1/%2)</translation>
    </message>
    <message>
        <source>Disclose</source>
        <translation>Բացել</translation>
    </message>
    <message>
        <source>That letter could mean two columns. Is it %1 or %2?</source>
        <translation>Այդ տառը կարող է նշանակել երկու սյունակ։ Ո՞րն է՝ %1, թե %2։</translation>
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
        <translation>հաղթանակ</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>պարտություն</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n կրակոց</numerusform>
            <numerusform>%n կրակոց</numerusform>
        </translation>
    </message>
    <message>
        <source>skill %1</source>
        <translation>հմտություն՝ %1</translation>
    </message>
</context>
<context>
    <name>seabattle::HabitsPage</name>
    <message>
        <source>Board</source>
        <translation>Խաղադաշտ</translation>
    </message>
    <message>
        <source>Where the ships stand, in % of games</source>
        <translation>Որտեղ են նավերը՝ խաղերի %-ով</translation>
    </message>
    <message>
        <source>Where the first shots go, in % of games</source>
        <translation>Ուր են առաջին կրակոցները՝ խաղերի %-ով</translation>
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
        <translation>Չհաջողվեց պահել «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>Erase every player’s finished games for good?</source>
        <translation>Ընդմիշտ ջնջե՞լ բոլոր խաղացողների ավարտված խաղերը։</translation>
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
        <source>Trophies</source>
        <translation>Պարգևներ</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Բոլոր խաղերը</translation>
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
        <source>Everyone</source>
        <translation>Բոլորը</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Դու</translation>
    </message>
</context>
<context>
    <name>seabattle::LeagueTable</name>
    <message>
        <source>Everyone</source>
        <translation>Բոլորը</translation>
    </message>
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
    <name>seabattle::LearnDialog</name>
    <message>
        <source>Learn</source>
        <translation>Սովորել</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Կանոնները</translation>
    </message>
    <message>
        <source>The border</source>
        <translation>Եզերաշերտը</translation>
    </message>
    <message>
        <source>The diagonal search</source>
        <translation>Որոնում անկյունագծերով</translation>
    </message>
    <message>
        <source>Perelman’s placement</source>
        <translation>Պերելմանի դասավորությունը</translation>
    </message>
    <message>
        <source>Each player secretly draws ten ships on a grid: one of four cells, two of three, three of two and four of one. Ships are straight and never touch, not even at a corner.</source>
        <translation>Ամեն խաղացող գաղտնի վանդակավոր թղթին նկարում է տասը նավ. մեկը՝ չորս վանդակից, երկուսը՝ երեք, երեքը՝ երկու և չորսը՝ մեկ վանդակից։ Նավերն ուղիղ են և չեն հպվում իրար, նույնիսկ անկյուններով։</translation>
    </message>
    <message>
        <source>Then you take turns to name a cell. If it is water, like %1, the answer is “miss” and the turn passes. If a ship is there, like %2, it is “hit” and you fire again. When a ship’s last cell is hit, like %3, it is “sunk”.</source>
        <translation>Հետո հերթով վանդակ եք ասում։ Եթե այնտեղ ջուր է (օրինակ՝ %1), պատասխանն է «վրիպեցիր», և հերթն անցնում է մյուսին։ Եթե նավ է (%2)՝ «վիրավորեցիր», և նորից ես կրակում։ Երբ խոցվում է նավի վերջին վանդակը (%3)՝ «խորտակեցիր»։</translation>
    </message>
    <message>
        <source>Whoever first sinks the whole enemy fleet wins.</source>
        <translation>Հաղթում է նա, ով առաջինը խորտակում է հակառակորդի ամբողջ նավատորմը։</translation>
    </message>
    <message>
        <source>Ships never touch, so the cells around a sunk ship must be water. This is its border, and a shot there is wasted.</source>
        <translation>Նավերը չեն հպվում, ուստի խորտակված նավի շուրջը միայն ջուր է։ Դա նրա եզերաշերտն է, և այնտեղ կրակելն իզուր է։</translation>
    </message>
    <message>
        <source>Even one hit tells you something: the four cells at its corners are water too, and the ship goes on in a straight line.</source>
        <translation>Նույնիսկ մեկ խոցումը մի բան ասում է. դրա չորս անկյունների վանդակներն էլ են ջուր, իսկ նավը շարունակվում է ուղիղ գծով։</translation>
    </message>
    <message>
        <source>So finish off a ship that you have hit: its border shrinks the sea that is left to search.</source>
        <translation>Ուրեմն մինչև վերջ խորտակիր խոցված նավը. նրա եզերաշերտը փոքրացնում է ծովը, որտեղ դեռ պետք է փնտրել։</translation>
    </message>
    <message>
        <source>Cells in the border of a battleship: %1 in open sea, %2 along an edge, %3 in a corner.</source>
        <translation>Գծանավի եզերաշերտի վանդակները. բաց ծովում՝ %1, եզրին՝ %2, անկյունում՝ %3։</translation>
    </message>
    <message numerus="yes">
        <source>Do not fire at random. A ship of four cells cannot slip between every fourth diagonal, so %n shot(s) in this pattern must hit it.</source>
        <translation>
            <numerusform>Պատահական մի՛ կրակիր։ Չորս վանդականոց նավը չի թաքնվի, եթե կրակես ամեն չորրորդ անկյունագծով. այս նախշով %n կրակոցից մեկը հաստատ կդիպչի նրան։</numerusform>
            <numerusform>Պատահական մի՛ կրակիր։ Չորս վանդականոց նավը չի թաքնվի, եթե կրակես ամեն չորրորդ անկյունագծով. այս նախշով %n կրակոցից մեկը հաստատ կդիպչի նրան։</numerusform>
        </translation>
    </message>
    <message>
        <source>Then add the diagonals halfway between: now no ship of two or three cells can hide either.</source>
        <translation>Հետո ավելացրու մեջտեղի անկյունագծերը. հիմա չեն թաքնվի նաև երկու և երեք վանդականոց նավերը։</translation>
    </message>
    <message>
        <source>Only the single cells are left to luck, and by then the borders have cleared much of the sea.</source>
        <translation>Բախտի հույսին են մնում միայն մեկվանդականոցները, իսկ մինչ այդ եզերաշերտերը մաքրում են ծովի մեծ մասը։</translation>
    </message>
    <message numerus="yes">
        <source>Mean shots to sink a fleet, in %n game(s): %1 at random, %2 along the diagonals.</source>
        <translation>
            <numerusform>Կրակոցներ ամբողջ նավատորմի համար (%n խաղ). պատահական՝ %1, անկյունագծերով՝ %2։</numerusform>
            <numerusform>Կրակոցներ ամբողջ նավատորմի համար (%n խաղ). պատահական՝ %1, անկյունագծերով՝ %2։</numerusform>
        </translation>
    </message>
    <message>
        <source>Long ships are always found. The game is decided by the four single cells, which no pattern can catch.</source>
        <translation>Երկար նավերը միշտ էլ գտնում են։ Խաղը վճռում են չորս մեկվանդականոցները, որոնց ոչ մի նախշով չես բռնի։</translation>
    </message>
    <message>
        <source>So pack the long ships together, against the edges, where their borders overlap and give little water away. Scatter the single cells over all the sea that is left.</source>
        <translation>Ուրեմն երկար նավերը դիր իրար մոտ և եզրերին, որտեղ նրանց եզերաշերտերը համընկնում են և քիչ ջուր են մատնում։ Մեկվանդականոցները ցրիր մնացած ամբողջ ծովով։</translation>
    </message>
    <message>
        <source>This idea is named after Yakov Perelman, a writer of popular science. Choose it in the list beside Shuffle, but vary it: Admiral learns your habits.</source>
        <translation>Այս գաղափարը կրում է գիտահանրամատչելի գրքերի հեղինակ Յակով Պերելմանի անունը։ Ընտրիր այն «Խառնել» կոճակի կողքին, բայց մի՛ կրկնվիր. Ծովակալը հիշում է քո սովորությունները։</translation>
    </message>
    <message numerus="yes">
        <source>Captain’s mean shots to sink a fleet, in %n game(s): %1 for a random layout, %2 for Perelman’s.</source>
        <translation>
            <numerusform>Նավապետի կրակոցներն ամբողջ նավատորմի համար (%n խաղ). պատահական դասավորություն՝ %1, Պերելմանինը՝ %2։</numerusform>
            <numerusform>Նավապետի կրակոցներն ամբողջ նավատորմի համար (%n խաղ). պատահական դասավորություն՝ %1, Պերելմանինը՝ %2։</numerusform>
        </translation>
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
        <source>New game</source>
        <translation>Նոր խաղ</translation>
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
        <translation>Վերլուծություն</translation>
    </message>
    <message>
        <source>Challenge…</source>
        <translation>Մարտահրավեր…</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Հանձնվել…</translation>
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
        <source>Trophies…</source>
        <translation>Պարգևներ…</translation>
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
        <translation>Ավելի դժվար՝ %1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <translation>Ավելի հեշտ՝ %1</translation>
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
        <source>Decks</source>
        <translation>Տախտակամածներ</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Առաջին կրակոցը</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Վիճակով</translation>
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
</context>
<context>
    <name>seabattle::PieceTray</name>
    <message>
        <source>sunk: %1</source>
        <translation>խորտակվեց՝ %1</translation>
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
        <translation>Մաքրել</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Հետարկել</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Վերարկել</translation>
    </message>
    <message>
        <source>Back</source>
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
        <source>Place the rest for me and go</source>
        <translation>Դասավորել մնացածը և սկսել</translation>
    </message>
    <message>
        <source>Finish drawing the ship first, or clear it.</source>
        <translation>Նախ ավարտիր նավի նկարը կամ մաքրիր այն։</translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>Ստուգում</translation>
    </message>
    <message>
        <source>Copy your sheet exactly, even where pieces touch. Leave in the dock what the sheet does not have.</source>
        <translation>Կրկնիր թերթիկդ ճշգրիտ, նույնիսկ եթե խաղաքարերը հպվում են։ Ինչ թերթիկում չկա, թող նավահանգստում։</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Սիրածները</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Արտացոլել</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Ստուգել</translation>
    </message>
    <message>
        <source>The pieces in the dock will count as missing from the sheet. Inspect it anyway?</source>
        <translation>Նավահանգստում մնացած խաղաքարերը կհամարվեն թերթիկից բացակա։ Ստուգե՞լ այսպես։</translation>
    </message>
    <message>
        <source>Rate my fleet</source>
        <translation>Գնահատել</translation>
    </message>
    <message>
        <source>shape %1</source>
        <translation>ձև %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Պտտել</translation>
    </message>
    <message>
        <source>My last fleet</source>
        <translation>Նախորդը</translation>
    </message>
    <message>
        <source>Click a ship to turn it. Keys: the arrows move, Enter lifts and drops, Space turns.</source>
        <translation>Նավը պտտելու համար սեղմիր վրան։ Սլաքները շարժում են, Enter-ը՝ վերցնում և դնում, բացատը՝ պտտում։</translation>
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
        <source>Take this name off the list</source>
        <translation>Հանել անունը ցուցակից</translation>
    </message>
    <message>
        <source>That’s me!</source>
        <translation>Սա ե՛ս եմ</translation>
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
        <translation>Կարգավորումները վնասված էին։ Օգտագործվում է այն, ինչ հաջողվեց կարդալ, իսկ հին ֆայլը պահված է որպես «%1»։</translation>
    </message>
</context>
<context>
    <name>seabattle::PresetCard</name>
    <message>
        <source>Win medals by beating Mate, Captain and Admiral with no help.</source>
        <translation>Մեդալ ստանալու համար առանց հուշման հաղթեք Նավավարին, Նավապետին և Ծովակալին։</translation>
    </message>
</context>
<context>
    <name>seabattle::PrintDialog</name>
    <message>
        <source>Print sheets</source>
        <translation>Թերթիկների տպում</translation>
    </message>
    <message>
        <source>A sheet for each of two players, under the rules now chosen.</source>
        <translation>Մեկական թերթիկ երկու խաղացողի համար՝ հիմա ընտրված կանոններով։</translation>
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
        <translation>Տպել</translation>
    </message>
    <message>
        <source>The sheets could not be printed.</source>
        <translation>Չհաջողվեց տպել թերթիկները։</translation>
    </message>
    <message>
        <source>The printer did not take them. Check it, or save a PDF.</source>
        <translation>Տպիչը դրանք չընդունեց։ Ստուգիր այն կամ պահիր PDF։</translation>
    </message>
</context>
<context>
    <name>seabattle::RatingDialog</name>
    <message>
        <source>Rate my fleet</source>
        <translation>Գնահատել</translation>
    </message>
    <message>
        <source>Captain is firing at it…</source>
        <translation>Նավապետը կրակում է…</translation>
    </message>
    <message>
        <source>Shots that Captain needs to sink it: %1.</source>
        <translation>Քանի կրակոց է պետք Նավապետին այն խորտակելու համար՝ %1։</translation>
    </message>
    <message>
        <source>For a random layout: %1.</source>
        <translation>Պատահական դասավորության համար՝ %1։</translation>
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
        <source>Captain looks in the middle first. Hide some of your ships by the edges.</source>
        <translation>Նավապետը նախ մեջտեղում է փնտրում։ Նավերիդ մի մասը թաքցրու եզրերին։</translation>
    </message>
    <message>
        <source>Put your long ships close together, by the edges. Then the shaded cells are few, and your small ships are harder to find.</source>
        <translation>Երկար նավերը դիր իրար մոտ՝ եզրերին։ Այդպես ստվերված վանդակները քիչ կլինեն, և փոքր նավերդ գտնելն ավելի դժվար կլինի։</translation>
    </message>
    <message>
        <source>Your long ships leave plenty of room for the small ones to hide. Use a new layout every game!</source>
        <translation>Երկար նավերդ փոքրերին թաքնվելու շատ տեղ են թողնում։ Ամեն խաղին նո՛ր ձևով դասավորիր։</translation>
    </message>
    <message numerus="yes">
        <source>Each is the average of %n game(s). After ± comes its standard error.</source>
        <translation>
            <numerusform>Սրանք %n խաղի միջին թվերն են։ ± նշանից հետո գրված է սխալանքը։</numerusform>
            <numerusform>Սրանք %n խաղի միջին թվերն են։ ± նշանից հետո գրված է սխալանքը։</numerusform>
        </translation>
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
</context>
<context>
    <name>seabattle::ResultsPage</name>
    <message>
        <source>Two players</source>
        <translation>Երկուսով</translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <translation>հաղթանակ՝ %1/%2</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Մեկ խաղ</translation>
    </message>
    <message>
        <source>The mean of the last ten</source>
        <translation>Վերջին տասի միջինը</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Արդյունքներ</translation>
    </message>
    <message>
        <source>Skill from game to game: how well the shots were chosen, out of 100.</source>
        <translation>Հմտությունը խաղից խաղ. որքան լավ են ընտրվել կրակոցները, 100-ից։</translation>
    </message>
</context>
<context>
    <name>seabattle::ResumeRow</name>
    <message>
        <source>Unfinished game</source>
        <translation>Անավարտ խաղ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Շարունակել</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Ջնջել</translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation>Խաղ, որը հնարավոր չէ կարդալ</translation>
    </message>
    <message>
        <source>Discard this unfinished game for good?</source>
        <translation>Ընդմիշտ ջնջե՞լ այս անավարտ խաղը։</translation>
    </message>
    <message>
        <source>The game could not be discarded.</source>
        <translation>Չհաջողվեց ջնջել խաղը։</translation>
    </message>
</context>
<context>
    <name>seabattle::ReviewPanel</name>
    <message>
        <source>Review</source>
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
        <translation>Խոցումներ</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Սպասվում էր</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Բախտ</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Հմտություն</translation>
    </message>
    <message>
        <source>Hits, move by move. The winner took the lead for good at move %1.</source>
        <translation>Խոցումները՝ քայլ առ քայլ։ Հաղթողը վերջնականապես առաջ անցավ քայլ %1-ում։</translation>
    </message>
    <message>
        <source>Hits, move by move.</source>
        <translation>Խոցումները՝ քայլ առ քայլ։</translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <translation>Քայլ %1, %2՝ %3</translation>
    </message>
    <message>
        <source>No shot was badly chosen.</source>
        <translation>Վատ ընտրված կրակոց չի եղել։</translation>
    </message>
    <message>
        <source>The costliest moments</source>
        <translation>Ամենաթանկ սխալները</translation>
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
        <translation>Բախտը՝ խոցումները հանած սպասվածը։ Հմտությունը՝ որքան լավ են ընտրվել կրակոցները, 100-ից։</translation>
    </message>
</context>
<context>
    <name>seabattle::ReviewScreen</name>
    <message>
        <source>Move</source>
        <translation>Քայլ</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <translation>Քայլ %1 · %2</translation>
    </message>
    <message>
        <source>Grading every shot…</source>
        <translation>Գնահատվում է ամեն կրակոցը…</translation>
    </message>
    <message>
        <source>The shots are not graded.</source>
        <translation>Կրակոցները գնահատված չեն։</translation>
    </message>
    <message>
        <source>Step back through the game with the arrows.</source>
        <translation>Թերթիր խաղը հետ՝ սլաքներով։</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>Բախտը գրեթե հավասար ժպտաց երկուսիդ։</translation>
    </message>
    <message>
        <source>%1 had more luck.</source>
        <translation>Ավելի բախտավոր էր՝ %1։</translation>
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
        <source>A Dutchman’s odds are only a guess.</source>
        <translation>Հոլանդացու շանսերը միայն ենթադրություն են։</translation>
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
        <translation>Նախ խորտակիր %1 վանդակի նավը։</translation>
    </message>
    <message>
        <source>On the slider, green dots are good shots and red lines are mistakes.</source>
        <translation>Սանդղակի կանաչ կետերը լավ կրակոցներն են, կարմիր գծերը՝ սխալները։</translation>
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
        <translation>Սյուներ և տողեր</translation>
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
        <translation>Երբեք</translation>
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
        <translation>Ականներ</translation>
    </message>
    <message>
        <source>A mine costs</source>
        <translation>Ականի գինը</translation>
    </message>
    <message>
        <source>A disclosed deck</source>
        <translation>Բացել մի վանդակ</translation>
    </message>
    <message>
        <source>The next turn</source>
        <translation>Բաց թողնել քայլը</translation>
    </message>
    <message>
        <source>Mines and minesweepers may touch anything</source>
        <translation>Ականներն ու ականազերծիչները կարող են հպվել</translation>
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
        <source>A hit ship may move (Flying Dutchman)</source>
        <translation>Խոցված նավը կարող է փախչել (Թռչող հոլանդացի)</translation>
    </message>
    <message>
        <source>Ships, by their number of decks</source>
        <translation>Նավերն ըստ տախտակամածների թվի</translation>
    </message>
    <message numerus="yes">
        <source>Ships of %n deck(s)</source>
        <translation>
            <numerusform>%n տախտակամածով նավեր</numerusform>
            <numerusform>%n տախտակամածով նավեր</numerusform>
        </translation>
    </message>
    <message>
        <source>A fixed number</source>
        <translation>Հաստատուն թիվ</translation>
    </message>
    <message>
        <source>One for each ship afloat</source>
        <translation>Մեկը՝ ամեն նավից</translation>
    </message>
    <message>
        <source>One for every two decks</source>
        <translation>Մեկը՝ երկու վանդակից</translation>
    </message>
    <message>
        <source>Shots in a turn</source>
        <translation>Կրակոցներ մեկ քայլում</translation>
    </message>
    <message>
        <source>In any way</source>
        <translation>Ինչպես ուզես</translation>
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
        <translation>Աստղանավերի անունները</translation>
    </message>
    <message>
        <source>Give each kind of starship any name you like. An empty box keeps the usual one.</source>
        <translation>Ամեն տեսակի աստղանավին տուր ուզածդ անունը։ Եթե դաշտը դատարկ է, կմնա սովորական անունը։</translation>
    </message>
    <message>
        <source>Keep the names</source>
        <translation>Պահել անունները</translation>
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
        <translation>Խոցումներ</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Դիպուկություն</translation>
    </message>
    <message>
        <source>Sunk</source>
        <translation>Խորտակված</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Մարզում</translation>
    </message>
    <message>
        <source>The moves so far</source>
        <translation>Կատարված քայլերը</translation>
    </message>
    <message>
        <source>The hits of each salvo</source>
        <translation>Ամեն համազարկի խոցումները</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Ազնիվ խաղ</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Քայլեր</translation>
    </message>
</context>
<context>
    <name>seabattle::StartHeader</name>
    <message>
        <source>Sea Battle</source>
        <translation>Ծովամարտ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Լեզու</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Ինչպես խաղալ</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Պարգևներ</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Մարտահրավեր</translation>
    </message>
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
    <name>seabattle::StartScreen</name>
    <message>
        <source>Play</source>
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
        <translation>Ընտրեք խաղը</translation>
    </message>
    <message>
        <source>More games and your own rules…</source>
        <translation>Այլ խաղեր և ձեր կանոնները…</translation>
    </message>
    <message>
        <source>Who do you play?</source>
        <translation>Ո՞ւմ հետ եք խաղում</translation>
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
        <source>Best on %1: %n shot(s)</source>
        <translation>
            <numerusform>Ռեկորդ (%1)՝ %n կրակոց</numerusform>
            <numerusform>Ռեկորդ (%1)՝ %n կրակոց</numerusform>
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
</context>
<context>
    <name>seabattle::VariantsDialog</name>
    <message>
        <source>More variants</source>
        <translation>Այլ տարբերակներ</translation>
    </message>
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
        <source>Delete “%1” for good?</source>
        <translation>Ընդմիշտ ջնջե՞լ՝ «%1»։</translation>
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
        <translation>Չհաջողվեց բացել «%1» ֆայլը։</translation>
    </message>
    <message>
        <source>Export rules</source>
        <translation>Կանոնների արտահանում</translation>
    </message>
</context>
</TS>
