<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="mn">
<context>
    <name>BattleStory</name>
    <message>
        <source>This is your fleet. Hide it when you are done.</source>
        <translation>Энэ бол таны флот. Харж дуусаад нуугаарай.</translation>
    </message>
    <message>
        <source>%1 could not make a move.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 нүүдэл хийж чадсангүй.</translation>
    </message>
    <message>
        <source>The sheet is still to be checked.</source>
        <translation>Хуудсыг одоо шалгах хэрэгтэй.</translation>
    </message>
    <message>
        <source>You have one ship left.</source>
        <translation>Танд ганц хөлөг үлдлээ.</translation>
    </message>
    <message>
        <source>One ship is left.</source>
        <translation>Ганц хөлөг үлдлээ.</translation>
    </message>
    <message>
        <source>You can close Sea Battle. The game goes on when your friend next starts it.</source>
        <translation>Тоглоомоо хааж болно. Найз тань нээхэд тоглолт үргэлжилнэ.</translation>
    </message>
    <message>
        <source>Listen with the sonar!</source>
        <translation>Сонараар чагнаарай!</translation>
    </message>
    <message>
        <source>Drop the bomb!</source>
        <translation>Бөмбөгөө хаяарай!</translation>
    </message>
    <message>
        <source>Send the torpedo!</source>
        <translation>Торпедогоо харваарай!</translation>
    </message>
    <message>
        <source>Every ship is found!</source>
        <translation>Бүх хөлөг олдлоо!</translation>
    </message>
    <message>
        <source>Fire away! Nobody fires back.</source>
        <translation>Буудаарай! Хэн ч хариу буудахгүй.</translation>
    </message>
    <message>
        <source>The search is over.</source>
        <translation>Хайлт дууслаа.</translation>
    </message>
    <message>
        <source>Choose a cell in a green frame on your own board.</source>
        <translation>Өөрийн талбайгаасаа ногоон хүрээтэй нүд сонгоорой.</translation>
    </message>
    <message>
        <source>Sunk! %1</source>
        <extracomment>%1 is a sentence that says what comes next.</extracomment>
        <translation>Живүүллээ! %1</translation>
    </message>
</context>
<context>
    <name>CellList</name>
    <message>
        <source>“%1” is not a cell. A cell is a letter and a number.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>«%1» нь нүд биш байна. Нүдийг үсэг, тоогоор бичдэг.</translation>
    </message>
    <message>
        <source>There are no cells in this text.</source>
        <translation>Энэ бичвэрт нүд алга байна.</translation>
    </message>
    <message>
        <source>There is no straight line from %1 to %2.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>%1, %2 хоёр нүд нэг шулуун дээр биш байна.</translation>
    </message>
    <message>
        <source>The board has no cell %1.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>Талбайд %1 гэсэн нүд байхгүй.</translation>
    </message>
    <message>
        <source>These letters could mean different columns. Use the letters on the board.</source>
        <translation>Эдгээр үсгийг хоёр янзаар ойлгож болохоор байна. Талбай дээрх үсгээр бичээрэй.</translation>
    </message>
</context>
<context>
    <name>CellWords</name>
    <message>
        <source>its former place</source>
        <translation>өмнөх байр</translation>
    </message>
    <message>
        <source>mine</source>
        <extracomment>A sea mine.</extracomment>
        <translation>мина</translation>
    </message>
    <message>
        <source>sunk minesweeper</source>
        <translation>живсэн мина шүүрдэгч</translation>
    </message>
    <message>
        <source>minesweeper</source>
        <translation>мина шүүрдэгч</translation>
    </message>
    <message>
        <source>sunk submarine</source>
        <translation>живсэн шумбагч онгоц</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>шумбагч онгоц</translation>
    </message>
    <message>
        <source>only a submarine could be here</source>
        <translation>энд зөвхөн шумбагч онгоц байж болно</translation>
    </message>
    <message>
        <source>miss</source>
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
        <translation>оносонгүй</translation>
    </message>
    <message>
        <source>pencilled as water</source>
        <translation>харандаагаар ус гэж тэмдэглэсэн</translation>
    </message>
    <message>
        <source>pencilled as a ship</source>
        <translation>харандаагаар хөлөг гэж тэмдэглэсэн</translation>
    </message>
    <message>
        <source>hit</source>
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
        <translation>оносон</translation>
    </message>
    <message>
        <source>aimed at</source>
        <translation>онилсон</translation>
    </message>
    <message>
        <source>the latest shot</source>
        <translation>сүүлчийн буудалт</translation>
    </message>
    <message>
        <source>a submarine’s last shot</source>
        <translation>шумбагч онгоцны сүүлчийн буудалт</translation>
    </message>
    <message>
        <source>must be empty</source>
        <translation>гарцаагүй хоосон</translation>
    </message>
    <message>
        <source>salvo %1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>%1-р зэрэг буудалт</translation>
    </message>
    <message>
        <source>blank</source>
        <extracomment>A cell with no mark.</extracomment>
        <translation>тэмдэглэгээгүй</translation>
    </message>
    <message>
        <source>perhaps a hit</source>
        <translation>оносон байж магадгүй</translation>
    </message>
    <message>
        <source>it fits here</source>
        <translation>энд тавьж болно</translation>
    </message>
    <message>
        <source>it does not fit here</source>
        <translation>энд тавьж болохгүй</translation>
    </message>
    <message>
        <source>mine that has gone off</source>
        <translation>дэлбэрсэн мина</translation>
    </message>
    <message numerus="yes">
        <source>sunk ship of %n cell(s)</source>
        <translation>
            <numerusform>%n нүдтэй живсэн хөлөг</numerusform>
            <numerusform>%n нүдтэй живсэн хөлөг</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ship of %n cell(s)</source>
        <translation>
            <numerusform>%n нүдтэй хөлөг</numerusform>
            <numerusform>%n нүдтэй хөлөг</numerusform>
        </translation>
    </message>
    <message>
        <source>shaded, no ship here</source>
        <translation>зураастай, энд хөлөг байхгүй</translation>
    </message>
    <message>
        <source>cell of the ship being drawn</source>
        <translation>зурж буй хөлгийн нүд</translation>
    </message>
    <message>
        <source>the owner has shown a ship here</source>
        <translation>эзэн нь энд хөлгөө илчилсэн</translation>
    </message>
    <message>
        <source>the owner has shown a mine here</source>
        <translation>эзэн нь энд минагаа илчилсэн</translation>
    </message>
    <message>
        <source>in a green frame</source>
        <translation>ногоон хүрээтэй</translation>
    </message>
    <message>
        <source>does not match the sheet</source>
        <translation>хуудастай зөрж байна</translation>
    </message>
    <message>
        <source>the sonar heard no ship here</source>
        <translation>сонар энд хөлөг сонсоогүй</translation>
    </message>
    <message>
        <source>on the ring of the sonar at %1</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдний сонарын цагираг дээр</translation>
    </message>
    <message>
        <source>water</source>
        <translation>ус</translation>
    </message>
    <message>
        <source>touches another ship</source>
        <translation>өөр хөлөгтэй шүргэлцэж байна</translation>
    </message>
    <message>
        <source>the fleet has no such ship left</source>
        <translation>флотод ийм хөлөг үлдээгүй</translation>
    </message>
    <message>
        <source>shown from the start</source>
        <translation>эхнээсээ ил байсан</translation>
    </message>
    <message>
        <source>a whole boat</source>
        <translation>бүтэн завь</translation>
    </message>
    <message>
        <source>the middle of a ship</source>
        <translation>хөлгийн дунд хэсэг</translation>
    </message>
    <message>
        <source>the top end of a ship</source>
        <translation>хөлгийн дээд үзүүр</translation>
    </message>
    <message>
        <source>the bottom end of a ship</source>
        <translation>хөлгийн доод үзүүр</translation>
    </message>
    <message>
        <source>the left end of a ship</source>
        <translation>хөлгийн зүүн үзүүр</translation>
    </message>
    <message>
        <source>the right end of a ship</source>
        <translation>хөлгийн баруун үзүүр</translation>
    </message>
    <message>
        <source>row has %1 of %2</source>
        <extracomment>%1 ship cells are drawn there, and it needs %2.</extracomment>
        <translation>мөрөнд %1 байна, %2 хэрэгтэй</translation>
    </message>
    <message>
        <source>column has %1 of %2</source>
        <extracomment>%1 ship cells are drawn there, and it needs %2.</extracomment>
        <translation>баганад %1 байна, %2 хэрэгтэй</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>That is too long to be a code.</source>
        <translation>Код ийм урт байдаггүй.</translation>
    </message>
    <message>
        <source>A code never has the character “%1”.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>Кодод «%1» тэмдэгт байдаггүй.</translation>
    </message>
    <message>
        <source>The code is mistyped or incomplete. Check it letter by letter.</source>
        <translation>Код алдаатай эсвэл дутуу байна. Үсэг бүрээр нь шалгаарай.</translation>
    </message>
    <message>
        <source>This version of Sea Battle cannot read that code.</source>
        <translation>«Далайн тулаан»-ы энэ хувилбар тэр кодыг уншиж чадахгүй.</translation>
    </message>
    <message>
        <source>That is the code of a puzzle. Type it in under Puzzles.</source>
        <translation>Энэ бол тааврын код. «Таавар» хуудсанд бичээрэй.</translation>
    </message>
</context>
<context>
    <name>ChallengeText</name>
    <message numerus="yes">
        <source>The score to beat is %n shot(s).</source>
        <translation>
            <numerusform>Эвдэх амжилт: %n буудалт.</numerusform>
            <numerusform>Эвдэх амжилт: %n буудалт.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no score to beat yet.</source>
        <translation>Эвдэх амжилт одоохондоо алга.</translation>
    </message>
    <message>
        <source>Your shots: %1</source>
        <extracomment>%1 is a number of shots.</extracomment>
        <translation>Таны буудалт: %1</translation>
    </message>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>Та %n буудалтаар живүүллээ.</numerusform>
            <numerusform>Та %n буудалтаар живүүллээ.</numerusform>
        </translation>
    </message>
    <message>
        <source>You did not sink it this time.</source>
        <translation>Энэ удаа та живүүлж чадсангүй.</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>This is my first voyage!</source>
        <translation>Энэ миний анхны аялал!</translation>
    </message>
    <message>
        <source>You won last time. I have been practising!</source>
        <translation>Өнгөрсөн удаа та ялсан. Би бэлтгэл хийсэн шүү!</translation>
    </message>
    <message>
        <source>I really won last time! Can I do it again?</source>
        <translation>Өнгөрсөн удаа би ялсан шүү! Дахиад чадах болов уу?</translation>
    </message>
    <message>
        <source>I won? I won! Wait till I tell Mum!</source>
        <translation>Би яллаа гэж үү? Яллаа! Ээждээ хэлнэ ээ!</translation>
    </message>
    <message>
        <source>Oh! Will you teach me to do that?</source>
        <translation>Хөөх! Надад бас зааж өгөх үү?</translation>
    </message>
    <message>
        <source>I hit it? I hit it!</source>
        <translation>Би оносон уу? Онолоо!</translation>
    </message>
    <message>
        <source>Oops! Sorry about your ship.</source>
        <translation>Өө, живүүлчихлээ! Уучлаарай.</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Живж байна шүү…</translation>
    </message>
    <message>
        <source>My sandwich was on that one!</source>
        <translation>Миний талх тэнд байсан юм!</translation>
    </message>
    <message>
        <source>Am I in trouble?</source>
        <translation>Намайг загнах болов уу?</translation>
    </message>
    <message>
        <source>My feet are wet!</source>
        <translation>Хөл минь норчихлоо!</translation>
    </message>
    <message>
        <source>Eek! What was that?</source>
        <translation>Ёо! Энэ юу вэ?</translation>
    </message>
    <message>
        <source>Let’s play! Good luck!</source>
        <translation>Тоглоцгооё! Амжилт!</translation>
    </message>
    <message>
        <source>You beat me last time. Not today!</source>
        <translation>Өнгөрсөн удаа та намайг ялсан. Өнөөдөр ялагдахгүй!</translation>
    </message>
    <message>
        <source>I won last time. Catch me if you can!</source>
        <translation>Өнгөрсөн удаа би ялсан. Гүйцээд үзээрэй!</translation>
    </message>
    <message>
        <source>Hooray! Shall we play again?</source>
        <translation>Ура! Дахиад тоглох уу?</translation>
    </message>
    <message>
        <source>What a game! I will get you next time!</source>
        <translation>Ямар гоё тоглолт вэ! Дараа би ялна!</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>Нэгийг живүүллээ!</translation>
    </message>
    <message>
        <source>Splash! Down it goes!</source>
        <translation>Пүл! Живлээ!</translation>
    </message>
    <message>
        <source>That was my favourite!</source>
        <translation>Миний дуртай хөлөг байсан юм!</translation>
    </message>
    <message>
        <source>To the lifeboats!</source>
        <translation>Бүгд завиндаа!</translation>
    </message>
    <message>
        <source>Hey, I had just washed that one!</source>
        <translation>Хөөе, дөнгөж угаасан юм!</translation>
    </message>
    <message>
        <source>Mind my paint!</source>
        <translation>Будаг минь халцарлаа!</translation>
    </message>
    <message>
        <source>How did you know?</source>
        <translation>Яаж мэдэв ээ?</translation>
    </message>
    <message>
        <source>Ready when you are.</source>
        <translation>Би бэлэн байна.</translation>
    </message>
    <message>
        <source>You won last time. I have checked my charts.</source>
        <translation>Өнгөрсөн удаа та ялсан. Би газрын зургаа шалгасан.</translation>
    </message>
    <message>
        <source>Last time my plan worked. I have another.</source>
        <translation>Өмнөх төлөвлөгөө минь бүтсэн. Шинэ нь бий.</translation>
    </message>
    <message>
        <source>All went to plan. Well played.</source>
        <translation>Бүгд төлөвлөснөөр боллоо. Сайн тоглолоо.</translation>
    </message>
    <message>
        <source>Your plan was better. I shall write it down.</source>
        <translation>Таны төлөвлөгөө дээр байлаа. Бичээд авъя.</translation>
    </message>
    <message>
        <source>Just as I worked out.</source>
        <translation>Яг миний тооцоолсноор.</translation>
    </message>
    <message>
        <source>One more to cross off.</source>
        <translation>Дахиад нэгийг хаслаа.</translation>
    </message>
    <message>
        <source>That was not in my plan.</source>
        <translation>Энэ төлөвлөгөөнд байгаагүй.</translation>
    </message>
    <message>
        <source>I must count again.</source>
        <translation>Дахин тооцоолох хэрэгтэй.</translation>
    </message>
    <message>
        <source>One ship fewer. Noted.</source>
        <translation>Нэг хөлөг хасагдлаа. Тэмдэглэв.</translation>
    </message>
    <message>
        <source>A tidy shot.</source>
        <translation>Цэвэрхэн буудлаа.</translation>
    </message>
    <message>
        <source>Hm. A small leak.</source>
        <translation>За. Бага зэрэг цоорлоо.</translation>
    </message>
    <message>
        <source>Welcome aboard.</source>
        <translation>Хөлөгт тавтай морил.</translation>
    </message>
    <message>
        <source>I have not forgotten your last win, my friend.</source>
        <translation>Таны өмнөх ялалтыг мартаагүй шүү, найз минь.</translation>
    </message>
    <message>
        <source>The sea was kind to me last time. It may turn.</source>
        <translation>Өмнө нь тэнгис надад ээлтэй байсан. Одоо хэн мэдлээ.</translation>
    </message>
    <message>
        <source>A fine fight. Come, the kettle is on.</source>
        <translation>Сайхан тулалдлаа. Алив, цай ууцгаая.</translation>
    </message>
    <message>
        <source>Ho ho! You beat me fair and square!</source>
        <translation>Хөөх! Та шударгаар яллаа!</translation>
    </message>
    <message>
        <source>An old sailor’s nose never lies.</source>
        <translation>Хөгшин далайчны зөн алддаггүй.</translation>
    </message>
    <message>
        <source>Chin up! The wind will change.</source>
        <translation>Бүү гутар! Салхи эргэнэ.</translation>
    </message>
    <message>
        <source>She was a good old ship.</source>
        <translation>Сайн хөлөг байсан даа.</translation>
    </message>
    <message>
        <source>By my beard!</source>
        <translation>Ээ, сахал минь!</translation>
    </message>
    <message>
        <source>I have seen worse storms.</source>
        <translation>Үүнээс ширүүн шуурга үзсэн дээ.</translation>
    </message>
    <message>
        <source>Good shot!</source>
        <translation>Сайн буудлаа!</translation>
    </message>
    <message>
        <source>Steady, lads, steady!</source>
        <translation>Тайван, залуус аа!</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>Чадлаа үзүүлээрэй.</translation>
    </message>
    <message>
        <source>You defeated me last time. I have studied how.</source>
        <translation>Та намайг ялсан. Яаж гэдгийг би судалсан.</translation>
    </message>
    <message>
        <source>Back again after our last battle? I admire that.</source>
        <translation>Өмнөх тулааны дараа эргэж ирэв үү? Хүндэлж байна.</translation>
    </message>
    <message>
        <source>The day is mine. You fought with honour.</source>
        <translation>Ялалт минийх. Та нэр төртэй тулалдлаа.</translation>
    </message>
    <message>
        <source>I salute you. Few have done that.</source>
        <translation>Танд ёсолъё. Үүнийг цөөхөн хүн чадсан.</translation>
    </message>
    <message>
        <source>As I foresaw.</source>
        <translation>Миний таамагласнаар.</translation>
    </message>
    <message>
        <source>I thought you would choose that place.</source>
        <translation>Энд тавина гэж бодсон юм.</translation>
    </message>
    <message>
        <source>Remarkable.</source>
        <translation>Гайхалтай.</translation>
    </message>
    <message>
        <source>A worthy opponent at last.</source>
        <translation>Ашгүй, чадалтай өрсөлдөгч таарлаа.</translation>
    </message>
    <message>
        <source>You have my full attention.</source>
        <translation>Одоо сайн анхаарах хэрэгтэй нь.</translation>
    </message>
    <message>
        <source>A mere scratch.</source>
        <translation>Зүгээр л шалбархай.</translation>
    </message>
    <message>
        <source>Interesting. Go on.</source>
        <translation>Сонирхолтой юм. Үргэлжлүүлээрэй.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Fire at %1: a ship must be there.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүд рүү буудаарай: тэнд гарцаагүй хөлөг бий.</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Сонголтгүй</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Маш сайн</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Сайн</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Алдаа</translation>
    </message>
    <message>
        <source>Hits to expect: %1.</source>
        <extracomment>%1 is a number, such as 1.5.</extracomment>
        <translation>Онох дундаж тоо: %1.</translation>
    </message>
    <message>
        <source>Every shot was well chosen.</source>
        <translation>Бүх буудалтыг сайн сонгожээ.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>%1 is a grade, such as &quot;Good&quot;. %2 is a whole sentence.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The chance at %1 was %2.</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>%1 нүдэнд онох магадлал %2 байсан.</translation>
    </message>
    <message>
        <source>Captain would have fired at %1 (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>Ахмад бол %1 нүд рүү буудах байсан (%2).</translation>
    </message>
    <message>
        <source>Other cells were likelier, but this one does more for the search.</source>
        <translation>Илүү магадлалтай нүд байсан ч энэ нь хайлтад илүү тустай.</translation>
    </message>
    <message>
        <source>Skip the cells where a ship would touch another. %1 had to be empty.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Өөр хөлөгтэй шүргэлцэх нүд рүү бүү буудаарай. %1 нүд гарцаагүй хоосон байсан.</translation>
    </message>
    <message>
        <source>Skip the small gaps. No ship that was left could fit at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Давчуу зай руу бүү буудаарай. Үлдсэн хөлгүүдийн аль нь ч %1 нүдэнд багтахгүй байсан.</translation>
    </message>
    <message>
        <source>Fire where the ships have the most room. There were better cells than %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Хөлөг багтах зай ихтэй газар руу буудаарай. %1 нүднээс дээр нүд байсан.</translation>
    </message>
    <message>
        <source>Try %1: the rest of the ship that you hit may be there (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>%1 нүд рүү буудаад үзээрэй: оносон хөлгийн үлдсэн хэсэг тэнд байж магадгүй (магадлал %2).</translation>
    </message>
    <message numerus="yes">
        <source>Try %1: firing along these slanting lines must find a ship of %n cell(s) (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>
            <numerusform>%1 нүд рүү буудаад үзээрэй: энэ ташуу шугамаар буудвал %n нүдтэй хөлөг заавал олдоно (магадлал %2).</numerusform>
            <numerusform>%1 нүд рүү буудаад үзээрэй: энэ ташуу шугамаар буудвал %n нүдтэй хөлөг заавал олдоно (магадлал %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the cells in green frames. Hits that you can expect: %1.</source>
        <extracomment>%1 is a number, such as 1.5.</extracomment>
        <translation>Ногоон хүрээтэй нүднүүд рүү буудаад үзээрэй. Дунджаар %1 удаа ононо.</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Тааруухан</translation>
    </message>
    <message>
        <source>A wasted shot</source>
        <translation>Дэмий буудалт</translation>
    </message>
    <message>
        <source>No ship could be at %1: you had been shown a mine there.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд хөлөг байх боломжгүй: тэнд мина байгааг илчилсэн байсан.</translation>
    </message>
    <message>
        <source>No ship could be at %1: it would touch what is at %2.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>%1 нүдэнд хөлөг байх боломжгүй: %2 нүдэнд байгаа зүйлтэй шүргэлцэх байсан.</translation>
    </message>
    <message>
        <source>No ship could be at %1: the gap was too small.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд хөлөг байх боломжгүй: зай нь хэт бага байсан.</translation>
    </message>
    <message>
        <source>No ship could be at %1: then the other ships would not fit.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд хөлөг байх боломжгүй: тэгвэл бусад хөлөг багтахгүй.</translation>
    </message>
    <message>
        <source>The weakest shots: %1. Captain would have fired at the green frames.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Хамгийн тааруу буудалт: %1. Ахмад бол ногоон хүрээтэй нүднүүд рүү буудах байсан.</translation>
    </message>
    <message>
        <source>Exact chances, out of 100.</source>
        <translation>Нарийн бодсон магадлал, хувиар.</translation>
    </message>
    <message>
        <source>Rough chances, out of 100.</source>
        <translation>Ойролцоо магадлал, хувиар.</translation>
    </message>
    <message>
        <source>The chances here are too hard to work out.</source>
        <translation>Энд магадлалыг тооцоолоход хэт хэцүү байна.</translation>
    </message>
    <message>
        <source>Try the cells in green frames.</source>
        <translation>Ногоон хүрээтэй нүднүүд рүү буудаад үзээрэй.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүд рүү буудаад үзээрэй.</translation>
    </message>
    <message>
        <source>Try %1 (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>%1 нүд рүү буудаад үзээрэй (магадлал %2).</translation>
    </message>
    <message>
        <source>Try %1: a ship has room there, along the bright cells (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>%1 нүд рүү буудаад үзээрэй: тод нүднүүдийн дагуу хөлөг багтана (магадлал %2).</translation>
    </message>
    <message>
        <source>After a hit, finish that ship. You left the one at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Оносон хөлгөө дуустал нь живүүлээрэй. Та %1 нүдний хөлгийг орхисон.</translation>
    </message>
    <message>
        <source>After a hit, think which way the ship can lie. There were better cells than %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Оносныхоо дараа хөлөг аль зүгт байж болохыг бодоорой. %1 нүднээс дээр нүд байсан.</translation>
    </message>
    <message>
        <source>Your fleet was too easy to find. Next time, try “Rate my fleet”.</source>
        <translation>Таны флотыг олоход хэтэрхий амархан байлаа. Дараа нь «Флотоо үнэлэх» товчийг дараарай.</translation>
    </message>
    <message numerus="yes">
        <source>A random fleet would last about %n shot(s) longer.</source>
        <translation>
            <numerusform>Санамсаргүй өрсөн флот %n орчим буудалтаар илүү тэсэх байсан.</numerusform>
            <numerusform>Санамсаргүй өрсөн флот %n орчим буудалтаар илүү тэсэх байсан.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Misses like that cost you about %n shot(s).</source>
        <translation>
            <numerusform>Ийм алдаанаас болж та %n орчим буудалт дэмий үрлээ.</numerusform>
            <numerusform>Ийм алдаанаас болж та %n орчим буудалт дэмий үрлээ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars are for a whole game, with enough shots to judge by.</source>
        <translation>Тоглолтоо дуусгаж, үнэлэхэд хангалттай олон буудсан бол од өгнө.</translation>
    </message>
    <message>
        <source>You made no costly mistake. Well played!</source>
        <translation>Та ноцтой алдаа гаргасангүй. Сайн тоглолоо!</translation>
    </message>
    <message>
        <source>You made no costly mistake. Stars are for choosing the very best cells, and not for luck.</source>
        <translation>Та ноцтой алдаа гаргасангүй. Одыг азаар биш, хамгийн сайн нүдийг сонгосонд өгдөг.</translation>
    </message>
    <message>
        <source>Admiral has seen your ships in these places before. Find new ones.</source>
        <translation>Адмирал таны хөлгүүдийг эдгээр газарт өмнө нь харсан. Шинэ газар олоорой.</translation>
    </message>
    <message>
        <source>Put your long ships close together in one corner. Then your boats have more sea to hide in.</source>
        <translation>Урт хөлгүүдээ нэг буланд, хооронд нь ойрхон тавиарай. Тэгвэл завинууд тань нуугдах илүү зайтай болно.</translation>
    </message>
    <message>
        <source>The middle is searched first. Move more ships to the edges.</source>
        <translation>Эхлээд голд нь хайдаг. Илүү олон хөлгөө захад тавиарай.</translation>
    </message>
    <message>
        <source>So many ships along the edges are easy to guess. Move them inwards.</source>
        <translation>Захаар ийм олон хөлөг байвал таахад амархан. Тэднийг гол руу нь зөөгөөрэй.</translation>
    </message>
    <message>
        <source>Ships that touch are found together. Leave water between them.</source>
        <translation>Шүргэлцсэн хөлгүүд хамтдаа олддог. Хооронд нь зай үлдээгээрэй.</translation>
    </message>
    <message numerus="yes">
        <source>Drop a bomb on %1: in one move it tries %n cell(s) where a ship can be.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>%1 нүдэнд бөмбөг хаяарай: нэг нүүдлээр хөлөг байж болох %n нүдийг шалгана.</numerusform>
            <numerusform>%1 нүдэнд бөмбөг хаяарай: нэг нүүдлээр хөлөг байж болох %n нүдийг шалгана.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send a torpedo %1: its way has %n cell(s) where a ship can be.</source>
        <extracomment>%1 is where it starts and ends, such as A5→J5.</extracomment>
        <translation>
            <numerusform>Торпедог %1 чиглэлд харваарай: замд нь хөлөг байж болох %n нүд бий.</numerusform>
            <numerusform>Торпедог %1 чиглэлд харваарай: замд нь хөлөг байж болох %n нүд бий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use a sonar at %1: it will tell you more than a shot.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд сонар тавиарай: буудсанаас илүү ихийг мэднэ.</translation>
    </message>
    <message>
        <source>Use a sonar at %1: it will tell you more than a shot, whose best chance is %2.</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>%1 нүдэнд сонар тавиарай: буудсанаас илүү ихийг мэднэ. Хамгийн сайн буудалтын магадлал %2.</translation>
    </message>
    <message>
        <source>Try %1: the sonar heard a ship on this ring (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>%1 нүд рүү буудаад үзээрэй: сонар энэ цагираг дээр хөлөг сонссон (магадлал %2).</translation>
    </message>
    <message>
        <source>After a sonar, fire along its green ring. There were better cells than %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Сонарын дараа ногоон цагираг руу нь буудаарай. %1 нүднээс дээр нүд байсан.</translation>
    </message>
    <message>
        <source>No ship could be at %1: the sonar at %2 heard nothing so near.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>%1 нүдэнд хөлөг байх боломжгүй байсан: %2 нүдний сонар ийм ойрхон юу ч сонсоогүй.</translation>
    </message>
    <message>
        <source>This weapon was well spent.</source>
        <translation>Энэ зэвсгийг зөв хэрэглэсэн.</translation>
    </message>
    <message>
        <source>A better time or place would have made more of this weapon.</source>
        <translation>Өөр үед эсвэл өөр газар энэ зэвсэг илүү тус болох байсан.</translation>
    </message>
    <message>
        <source>Captain would have kept this weapon for later.</source>
        <translation>Ахмад энэ зэвсгийг дараа хэрэглэхээр хадгалах байсан.</translation>
    </message>
    <message>
        <source>Captain would have aimed it better: %1.</source>
        <extracomment>%1 is a cell, or where a torpedo starts and ends.</extracomment>
        <translation>Ахмад илүү сайн газар онилох байсан: %1.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Sea Battle</source>
        <translation>Далайн тулаан</translation>
    </message>
    <message>
        <source>Type a word whose letters are all different. A board wider than the word uses the alphabet.</source>
        <translation>Үсэг нь давтагдаагүй үг бичээрэй. Талбай үгээс өргөн бол цагаан толгойг хэрэглэнэ.</translation>
    </message>
    <message>
        <source>The word needs at least four letters.</source>
        <translation>Үг дор хаяж дөрвөн үсэгтэй байх ёстой.</translation>
    </message>
    <message>
        <source>Use letters only.</source>
        <translation>Зөвхөн үсэг хэрэглээрэй.</translation>
    </message>
    <message>
        <source>A letter is used twice.</source>
        <translation>Нэг үсэг давтагдсан байна.</translation>
    </message>
    <message>
        <source>Your own word</source>
        <translation>Өөрийн үг</translation>
    </message>
    <message>
        <source>The paper game, against the computer or for two. The computer is told only what you would be told, so it cannot peek.</source>
        <translation>Цаасан дээр тоглодог «Далайн тулаан». Компьютертой эсвэл найзтайгаа тоглоорой. Компьютер таны хөлгүүдийг харж чадахгүй.</translation>
    </message>
    <message>
        <source>The translations were written by a language model and have not yet been read by native speakers.</source>
        <translation>Орчуулгыг хэлний загвар хийсэн бөгөөд тухайн хэлээр багаасаа ярьдаг хүмүүс хараахан хянаагүй.</translation>
    </message>
</context>
<context>
    <name>Endpoint</name>
    <message>
        <source>That is not an address. An address looks like this: %1</source>
        <extracomment>%1 is an example of an address.</extracomment>
        <translation>Энэ хаяг биш байна. Хаяг ийм байдаг: %1</translation>
    </message>
    <message numerus="yes">
        <source>A game can use at most %n relay(s).</source>
        <translation>
            <numerusform>Нэг тоглолт дээд тал нь %n дамжуулагчтай байж болно.</numerusform>
            <numerusform>Нэг тоглолт дээд тал нь %n дамжуулагчтай байж болно.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>The text is larger than the limit of 4 MB.</source>
        <translation>Бичвэр 4 МБ хязгаараас их байна.</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>Бичвэр хоосон байна.</translation>
    </message>
    <message>
        <source>The text is nested deeper than the limit of 32 levels.</source>
        <translation>Бичвэрийн давхарга 32 түвшний хязгаараас хэтэрсэн байна.</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8 on line %1.</source>
        <extracomment>%1 is the number of a line.</extracomment>
        <translation>%1-р мөрөнд UTF-8 кодчилол буруу байна.</translation>
    </message>
    <message>
        <source>The text is not valid JSON: it breaks off or goes wrong on line %1.</source>
        <extracomment>%1 is the number of a line.</extracomment>
        <translation>Бичвэр зөв JSON биш: %1-р мөрөнд тасарсан эсвэл алдаатай байна.</translation>
    </message>
    <message>
        <source>The text is not a JSON object.</source>
        <translation>Бичвэр JSON объект биш байна.</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» талбар алга.</translation>
    </message>
    <message>
        <source>The field “%1” has a value that is not allowed there.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» талбарт зөвшөөрөгдөөгүй утга байна.</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» талбар объект байх ёстой.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» талбар жагсаалт байх ёстой.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» талбар бичвэр байх ёстой.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» талбар true эсвэл false байх ёстой.</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» талбар бүхэл тоо байх ёстой.</translation>
    </message>
    <message>
        <source>The field “%1” must be from %2 to %3.</source>
        <extracomment>%1 is the name of a field in a file. %2 and %3 are numbers.</extracomment>
        <translation>«%1» талбар %2–%3 хооронд байх ёстой.</translation>
    </message>
    <message>
        <source>The field “%1” must be a cell, such as B7.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» талбар нүд байх ёстой, жишээ нь B7.</translation>
    </message>
    <message>
        <source>The field “%1” must be one of these: %2.</source>
        <extracomment>%1 is the name of a field in a file. %2 is a list of English words.</extracomment>
        <translation>«%1» талбар эдгээрийн нэг нь байх ёстой: %2.</translation>
    </message>
    <message>
        <source>The field “%1” is a number, so write it without quotation marks.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» талбар нь тоо тул хашилтгүй бичээрэй.</translation>
    </message>
    <message>
        <source>The field “%1” is too large: a seed must fit in 64 bits with a sign.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» талбарын тоо хэт том байна: тэмдгийнхээ хамт 64 битэд багтах ёстой.</translation>
    </message>
    <message>
        <source>The field “%1” has a letter of another alphabet. Write cells with Latin letters, such as B7.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» талбарт өөр цагаан толгойн үсэг байна. Нүдийг латин үсгээр бичээрэй, жишээ нь B7.</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files</source>
        <translation>Бүх файл</translation>
    </message>
    <message>
        <source>There is already a file called “%1”. Replace it?</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>«%1» нэртэй файл аль хэдийн байна. Солих уу?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Солих</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>«%1» файлыг хадгалж чадсангүй.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The folder “%1” does not exist and could not be made.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>«%1» хавтас байхгүй бөгөөд үүсгэж чадсангүй.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>Энэ нь файл биш, хавтас байна.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Файл эсвэл хавтас нь зөвхөн унших эрхтэй байна.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Диск дүүрсэн байна.</translation>
    </message>
    <message>
        <source>The system reports: %1</source>
        <extracomment>%1 is the system&apos;s own message.</extracomment>
        <translation>Системийн мэдээ: %1</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Файл байхгүй байна.</translation>
    </message>
    <message>
        <source>The game is not finished.</source>
        <translation>Тоглолт дуусаагүй байна.</translation>
    </message>
    <message>
        <source>The system did not let “%1” be written.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Систем «%1» файлыг бичихийг зөвшөөрсөнгүй.</translation>
    </message>
    <message>
        <source>This game is open in another window of Sea Battle.</source>
        <translation>Энэ тоглолт «Далайн тулаан»-ы өөр цонхонд нээлттэй байна.</translation>
    </message>
</context>
<context>
    <name>FleetText</name>
    <message>
        <source>It is not clear where one ship ends and the next begins. Write each ship on a line of its own.</source>
        <translation>Нэг хөлөг хаана дуусаж, нөгөө нь хаана эхэлж байгаа нь ойлгомжгүй байна. Хөлөг бүрийг тусдаа мөрөнд бичээрэй.</translation>
    </message>
    <message>
        <source>The ship at %1 has a shape that these rules do not allow.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдний хөлгийн хэлбэрийг энэ дүрэм зөвшөөрөхгүй.</translation>
    </message>
    <message>
        <source>The piece at %1 is too close to another one.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд тавьсан зүйл хажуугийнхтайгаа хэт ойр байна.</translation>
    </message>
    <message>
        <source>The piece at %1 is one too many.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд тавьсан зүйл илүү байна.</translation>
    </message>
    <message>
        <source>There are too many single cells. Write a mine as *%1, a minesweeper as ^%1, or a submarine as ~%1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ганц нүд хэт олон байна. Минаг *%1, мина шүүрдэгчийг ^%1, шумбагч онгоцыг ~%1 гэж бичээрэй.</translation>
    </message>
    <message numerus="yes">
        <source>The ship at %1 has %n cell(s), and the fleet has no such ship left.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>%1 нүдний хөлөг %n нүдтэй байна, гэтэл флотод тийм хөлөг үлдээгүй.</numerusform>
            <numerusform>%1 нүдний хөлөг %n нүдтэй байна, гэтэл флотод тийм хөлөг үлдээгүй.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ship of %n cell(s) is missing.</source>
        <translation>
            <numerusform>%n нүдтэй хөлөг дутуу байна.</numerusform>
            <numerusform>%n нүдтэй хөлөг дутуу байна.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cell %1 is used twice.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдийг хоёр удаа бичсэн байна.</translation>
    </message>
    <message>
        <source>This text is too long to be a fleet.</source>
        <translation>Флотын бичвэр ийм урт байдаггүй.</translation>
    </message>
    <message>
        <source>It is not clear which sign stands for the ships.</source>
        <translation>Аль тэмдэг нь хөлөг болох нь ойлгомжгүй байна.</translation>
    </message>
</context>
<context>
    <name>GridText</name>
    <message>
        <source>A picture of the board must be %1 signs high and %2 wide, with one sign for ships and another for water.</source>
        <extracomment>%1 and %2 are the numbers of rows and columns.</extracomment>
        <translation>Талбайн зураг %1 мөр, %2 баганатай байх ёстой. Хөлгийг нэг тэмдгээр, усыг өөр тэмдгээр тэмдэглээрэй.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>On paper</source>
        <translation>Цаасан дээр</translation>
    </message>
    <message>
        <source>What the marks mean</source>
        <translation>Тэмдгүүдийн утга</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Хулгана ба товчлуур</translation>
    </message>
    <message>
        <source>Tip: finish the ship</source>
        <translation>Зөвлөгөө: хөлгийг живүүл</translation>
    </message>
    <message>
        <source>Tip: every fourth cell</source>
        <translation>Зөвлөгөө: дөрөв дэх нүд бүр</translation>
    </message>
    <message>
        <source>Tip: the diamond</source>
        <translation>Зөвлөгөө: ромбо</translation>
    </message>
    <message>
        <source>Tip: the corners</source>
        <translation>Зөвлөгөө: булангууд</translation>
    </message>
    <message>
        <source>Tip: hide your boats</source>
        <translation>Зөвлөгөө: завиа нуу</translation>
    </message>
    <message>
        <source>Hide your ships. They must not touch, not even at a corner.</source>
        <translation>Хөлгүүдээ нуугаарай. Тэд хоорондоо өнцгөөрөө ч шүргэлцэж болохгүй.</translation>
    </message>
    <message>
        <source>Take turns to fire. A dot, as at %1, is a miss. A cross, as at %2, is a hit, and you fire again.</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>Ээлжлэн буудна. Цэг (%1) бол оноогүй гэсэн үг. Хэрээс (%2) бол оносон гэсэн үг, тэгвэл дахин буудна.</translation>
    </message>
    <message>
        <source>Hit every cell of a ship to sink it. Sink all the ships to win!</source>
        <translation>Хөлгийн бүх нүдийг оновол тэр живнэ. Бүх хөлгийг живүүлбэл та ялна!</translation>
    </message>
    <message>
        <source>Here the ships may touch each other.</source>
        <translation>Энэ тоглоомд хөлгүүд хоорондоо шүргэлцэж болно.</translation>
    </message>
    <message>
        <source>You fire one shot a turn, even when you hit.</source>
        <translation>Оносон ч гэсэн нэг ээлжид ганц л удаа буудна.</translation>
    </message>
    <message>
        <source>Each hit tells you which ship it is. The letters at %1 mean: %2.</source>
        <extracomment>%1 is a cell, such as B7. %2 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>Онох бүрд аль хөлөг болохыг хэлж өгнө. %1 нүдэн дээрх үсэг «%2» гэсэн үг.</translation>
    </message>
    <message>
        <source>A salvo is many shots at once. Pick the cells, then press Fire.</source>
        <translation>Олон нүд рүү нэг дор буудахыг зэрэг буудалт гэнэ. Нүднүүдээ сонгоод «Буудах» товчийг дараарай.</translation>
    </message>
    <message>
        <source>A sunk ship stops firing, so its owner has fewer shots.</source>
        <translation>Живсэн хөлөг буудахаа болих тул эзнийх нь буудалт цөөрнө.</translation>
    </message>
    <message>
        <source>Play as in the classic game, but each player also hides mines, as at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Сонгодог тоглоомтой адил, гэхдээ тоглогч бүр бас мина нууна. %1 нүдийг хараарай.</translation>
    </message>
    <message>
        <source>If you hit a mine, you must show one cell of your own ships. It gets a flag, as at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Мина оновол хөлгийнхөө нэг нүдийг зааж өгөх ёстой. Тэр нүд %1 шиг тугтай болно.</translation>
    </message>
    <message>
        <source>The triangle is a minesweeper, found on big boards. If you hit it, you must show one of your mines.</source>
        <translation>Гурвалжин бол том талбайд байдаг мина шүүрдэгч. Түүнийг оновол нэг минагаа зааж өгөх ёстой.</translation>
    </message>
    <message>
        <source>You each have just one ship, a ghost ship. Draw it in any shape.</source>
        <translation>Тоглогч бүр ганцхан сүнстэй хөлөгтэй. Түүнийгээ дуртай хэлбэрээрээ зураарай.</translation>
    </message>
    <message>
        <source>A hit, as at %1, takes one cell off the ship. Then the ship may stay, or secretly flee.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Оногдох бүрд (%1) хөлөг нэг нүдээ алдана. Дараа нь байрандаа үлдэж, эсвэл нууцаар зугтаж болно.</translation>
    </message>
    <message>
        <source>It can flee only to cells that nobody has fired at. Keep hunting until nothing is left of it!</source>
        <translation>Зөвхөн буудуулаагүй нүд рүү зугтаж чадна. Бүр мөсөн живүүлтлээ хайгаарай!</translation>
    </message>
    <message>
        <source>The other side calls a cell, such as %1. Look at your sheet, and click the true answer.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Өрсөлдөгч нэг нүд хэлнэ, жишээ нь %1. Хуудсаа хараад үнэн хариултыг дараарай.</translation>
    </message>
    <message>
        <source>Draw your ships in one colour, and the shots in another.</source>
        <translation>Хөлгүүдээ нэг өнгөөр, буудалтыг өөр өнгөөр зураарай.</translation>
    </message>
    <message>
        <source>After the game, you can copy your sheet in and have it checked.</source>
        <translation>Тоглолтын дараа хуудсаа дэлгэц рүү хуулж шалгуулж болно.</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Найзуудтайгаа</translation>
    </message>
    <message>
        <source>You learn which ships you hit, but not with which shots. A ring with a number means: perhaps a hit.</source>
        <translation>Аль хөлгийг оносноо мэдэх ч аль буудалтаар оносноо мэдэхгүй. Дугаартай цагираг нь оносон байж магадгүй гэсэн үг.</translation>
    </message>
    <message>
        <source>Click a ship’s card to see where that ship can be.</source>
        <translation>Хөлөг хаана байж болохыг харах бол карт дээр нь товшоорой.</translation>
    </message>
    <message>
        <source>You can draw your ships on real paper. Before you play, open Options and choose paper.</source>
        <translation>Хөлгүүдээ жинхэнэ цаасан дээр зурж болно. Тоглохынхоо өмнө «Бусад…» товчийг дараад цаасыг сонгоорой.</translation>
    </message>
    <message>
        <source>Open Friends to invite someone nearby or far away.</source>
        <translation>Ойрын эсвэл холын найзаа урих бол «Найзууд» хуудсыг нээгээрэй.</translation>
    </message>
    <message>
        <source>A friend far away gets a link from you. They click it, and fire first.</source>
        <translation>Холын найздаа холбоос илгээнэ. Найз тань түүн дээр товшоод эхэлж буудна.</translation>
    </message>
    <message>
        <source>You can play at different times. When it is your move, the first page says so.</source>
        <translation>Өөр өөр цагт тоглож болно. Таны ээлж болоход нүүр хуудсанд харагдана.</translation>
    </message>
    <message>
        <source>Your friend’s computer answers your shot when they next open Sea Battle. Salvo needs the fewest turns.</source>
        <translation>Найз тань тоглоомоо нээхэд компьютер нь таны буудалтад хариулна. «Зэрэг буудалт» хамгийн цөөн ээлжтэй.</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Зэвсэг</translation>
    </message>
    <message>
        <source>A sonar, as at %1, tells how many steps away the nearest ship is. That ship is on the green ring, and the blue water is empty.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Сонар (%1 нүдэнд байна) хамгийн ойрын хөлөг хэдэн алхмын цаана байгааг хэлнэ. Тэр хөлөг ногоон цагираг дээр бий, харин цэнхэр ус хоосон.</translation>
    </message>
    <message>
        <source>Take a weapon from under the board, click a cell to aim, and click again to use it. A weapon always ends your turn.</source>
        <translation>Талбайн доороос зэвсэг аваад, нүдэн дээр дарж онилоод, дахин дарж хэрэглээрэй. Зэвсэг хэрэглэвэл таны ээлж үргэлж дуусна.</translation>
    </message>
    <message>
        <source>Keep your sonars for the last, small ships!</source>
        <translation>Сонараа сүүлчийн жижиг хөлгүүдэд хадгалаарай!</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>A part of this invitation is missing or wrong. Copy the whole of it again.</source>
        <translation>Урилга дутуу эсвэл алдаатай байна. Бүтнээр нь дахин хуулаарай.</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>Waiting for a friend to join…</source>
        <translation>Найзыг тань хүлээж байна…</translation>
    </message>
    <message>
        <source>Waiting until %1 lets you in…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 таныг оруулахыг хүлээж байна…</translation>
    </message>
    <message>
        <source>Waiting until %1 is connected…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 холбогдохыг хүлээж байна…</translation>
    </message>
    <message>
        <source>%1 is not here now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 одоо энд алга.</translation>
    </message>
    <message>
        <source>%1 is not here now. Your moves will wait.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 энд алга. Нүүдэл тань хадгалагдана.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Холболт тасарлаа. Дахин оролдож байна…</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 гарлаа.</translation>
    </message>
    <message>
        <source>%1 has left. You can go on later.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 гарлаа. Дараа үргэлжлүүлж болно.</translation>
    </message>
    <message>
        <source>Does %1 want to play again? Waiting…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 дахин тоглох уу? Хүлээж байна…</translation>
    </message>
    <message>
        <source>%1 does not want to play again now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 одоо дахин тоглохгүй гэнэ.</translation>
    </message>
    <message>
        <source>%1 wants to play again!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 дахин тоглоё гэж байна!</translation>
    </message>
    <message>
        <source>%1 is still here.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 энд байсаар байна.</translation>
    </message>
    <message>
        <source>%1 is placing ships…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 хөлгүүдээ байрлуулж байна…</translation>
    </message>
    <message>
        <source>%1 is waiting for you.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 таныг хүлээж байна.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 бодож байна…</translation>
    </message>
    <message>
        <source>Nobody wins this game.</source>
        <translation>Энэ тоглолтод ялагч алга.</translation>
    </message>
    <message>
        <source>The check found cheating, so you win.</source>
        <translation>Шалгалтаар булхай илэрсэн тул та яллаа.</translation>
    </message>
    <message>
        <source>The battle is over. Waiting until %1 opens the envelope…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Тулаан дууслаа. %1 дугтуйгаа нээхийг хүлээж байна…</translation>
    </message>
    <message>
        <source>The envelopes are opened and checked: you both played fair.</source>
        <translation>Дугтуйг нээж шалгалаа: та хоёр шударга тоглолоо.</translation>
    </message>
    <message>
        <source>%1 has a fleet that breaks the rules.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 флотоо дүрэм зөрчиж байрлуулсан байна.</translation>
    </message>
    <message>
        <source>%1 gave a false answer.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 худал хариулсан байна.</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be true.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 байж боломгүй хариулт өгсөн байна.</translation>
    </message>
    <message>
        <source>%1 made a move that breaks the rules.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 дүрэм зөрчсөн нүүдэл хийсэн байна.</translation>
    </message>
    <message>
        <source>%1 changed what was in the envelope.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 дугтуйд хийсэн зүйлээ сольсон байна.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>%1 is the number of a move. %2 is a sentence that says what was wrong.</extracomment>
        <translation>%1-р нүүдэл: %2</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Сайн уу!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Амжилт хүсье!</translation>
    </message>
    <message>
        <source>Good shot!</source>
        <translation>Сайн буудлаа!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Өө, яана аа!</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Таны ээлж!</translation>
    </message>
    <message>
        <source>One moment!</source>
        <translation>Түр хүлээгээрэй!</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Баярлалаа!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Сайхан тоглолоо!</translation>
    </message>
    <message>
        <source>Bye!</source>
        <translation>Баяртай!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name. %2 is what they said.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Making the link…</source>
        <translation>Холбоос үүсгэж байна…</translation>
    </message>
    <message>
        <source>Not sent yet. Trying again…</source>
        <translation>Илгээгдээгүй байна. Дахин оролдож байна…</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Илгээж байна…</translation>
    </message>
    <message>
        <source>New moves cannot be collected now.</source>
        <translation>Одоогоор шинэ нүүдэл авч чадахгүй байна.</translation>
    </message>
    <message>
        <source>Looking for new moves…</source>
        <translation>Шинэ нүүдэл шалгаж байна…</translation>
    </message>
    <message>
        <source>Sent. %1 is next.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Илгээлээ. Одоо %1 нүүнэ.</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>өчигдөр</translation>
    </message>
    <message>
        <source>Waiting since yesterday.</source>
        <translation>Өчигдрөөс хойш хүлээж байна.</translation>
    </message>
    <message>
        <source>Waiting since %1.</source>
        <extracomment>%1 is a time of day, or a date.</extracomment>
        <translation>Хүлээж эхэлсэн: %1.</translation>
    </message>
    <message>
        <source>Your moves are carried by relays, other people’s computers on the internet, which can see your internet address and when you play, but not your names, ships, moves or chat.</source>
        <extracomment>A relay is a computer on the internet that passes the moves on.</extracomment>
        <translation>Таны нүүдлийг дамжуулагч буюу интернэт дэх бусдын компьютер хүргэх бөгөөд тэд таны интернэт хаяг, тоглосон цагийг харах ч нэр, хөлөг, нүүдэл, чатыг тань харахгүй.</translation>
    </message>
    <message>
        <source>You gave up. Your friend’s ships will be shown when they are back.</source>
        <translation>Та бууж өглөө. Найз тань эргэж ирэхэд хөлгүүд нь харагдана.</translation>
    </message>
    <message>
        <source>You stopped waiting, so your friend’s ships were not checked.</source>
        <translation>Та хүлээхээ больсон тул найзын тань хөлгүүдийг шалгаагүй.</translation>
    </message>
</context>
<context>
    <name>Missions</name>
    <message>
        <source>Fire!</source>
        <translation>Галла!</translation>
    </message>
    <message>
        <source>Finish them off</source>
        <translation>Гүйцээж живүүл</translation>
    </message>
    <message>
        <source>Two ships are hit already. The rest of a ship lies right next to its hit.</source>
        <translation>Хоёр хөлөг аль хэдийн оногдсон. Хөлгийн үлдсэн хэсэг оносон нүдний яг хажууд бий.</translation>
    </message>
    <message>
        <source>Count the cells</source>
        <translation>Нүдийг тоол</translation>
    </message>
    <message>
        <source>No shooting here! The numbers tell how many ship cells each row and column has.</source>
        <translation>Энд буудахгүй! Тоонууд мөр, багана бүрд хөлөгтэй нүд хэд байгааг хэлнэ.</translation>
    </message>
    <message>
        <source>Ships never touch</source>
        <translation>Хөлгүүд шүргэлцэхгүй</translation>
    </message>
    <message>
        <source>All round a sunk ship there is only water. Save your shots for the other cells.</source>
        <translation>Живсэн хөлгийн эргэн тойронд зөвхөн ус бий. Сумаа бусад нүдэнд хадгалаарай.</translation>
    </message>
    <message>
        <source>A first battle</source>
        <translation>Анхны тулаан</translation>
    </message>
    <message>
        <source>Now I fire back! Place your ships, and sink mine before I sink yours.</source>
        <translation>Одоо би ч бас буудна! Хөлгөө байрлуулаад, надаас түрүүлж миний хөлгүүдийг живүүлээрэй.</translation>
    </message>
    <message>
        <source>Too small to hide in</source>
        <translation>Нуугдах зайгүй</translation>
    </message>
    <message>
        <source>Only a long ship is left. Skip the gaps where it cannot fit.</source>
        <translation>Ганцхан урт хөлөг үлдлээ. Түүний багтахгүй зайг алгасаарай.</translation>
    </message>
    <message>
        <source>Mind the mine</source>
        <translation>Минанаас болгоомжил</translation>
    </message>
    <message>
        <source>Each of us hides a mine. Whoever hits it must show one cell of a ship!</source>
        <translation>Бид тус бүр нэг мина нууна. Түүнийг оносон хүн хөлгийнхөө нэг нүдийг харуулна!</translation>
    </message>
    <message>
        <source>Listen for the boats</source>
        <translation>Завийг чагна</translation>
    </message>
    <message>
        <source>Hide and seek</source>
        <translation>Нуугдаж тоглоё</translation>
    </message>
    <message>
        <source>You hide, and I seek. Ships at the edge show fewer empty cells when they sink.</source>
        <translation>Та нууна, би хайна. Захын хөлөг живэхэд цөөн хоосон нүд ил гардаг.</translation>
    </message>
    <message>
        <source>The minesweeper</source>
        <translation>Мина шүүрдэгч</translation>
    </message>
    <message>
        <source>Now we each have a minesweeper too. Whoever hits it must show one of their mines.</source>
        <translation>Одоо бидэнд мина шүүрдэгч бас бий. Түүнийг оносон хүн нэг минагаа харуулна.</translation>
    </message>
    <message>
        <source>Cast a net</source>
        <translation>Тор тавь</translation>
    </message>
    <message>
        <source>Fire along every fourth slanting line. A long ship cannot slip between them.</source>
        <translation>Дөрөв дэх ташуу шугам бүрээр буудаарай. Урт хөлөг завсраар нь гарч чадахгүй.</translation>
    </message>
    <message>
        <source>The long ship first</source>
        <translation>Эхлээд урт хөлөг</translation>
    </message>
    <message>
        <source>The longest ship fits in few places. Find those first.</source>
        <translation>Хамгийн урт хөлөг цөөхөн газар багтана. Эхлээд тэдгээрийг олоорой.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Зэрэгцээд</translation>
    </message>
    <message>
        <source>Here ships may touch, and a hit gives no extra shot. But I tell you which ship you hit.</source>
        <translation>Энд хөлгүүд шүргэлцэж болно, оносон ч нэмж буудахгүй. Харин аль хөлгийг оносныг тань би хэлнэ.</translation>
    </message>
    <message>
        <source>Bombs away</source>
        <translation>Бөмбөг хая</translation>
    </message>
    <message>
        <source>A bomb fires at several cells in one move. Drop it where the sea is wide open.</source>
        <translation>Бөмбөг нэг нүүдлээр хэд хэдэн нүдийг буудна. Буудаагүй уудам газар хаяарай.</translation>
    </message>
    <message>
        <source>Thunder of guns</source>
        <translation>Их бууны нүргээн</translation>
    </message>
    <message>
        <source>We fire whole salvos. You hear which ships were hit, but not by which shot.</source>
        <translation>Олон нүд рүү зэрэг буудна. Аль хөлөг оногдсоныг мэдэх ч аль сумаар оносноо мэдэхгүй.</translation>
    </message>
    <message>
        <source>It must be here</source>
        <translation>Заавал энд бий</translation>
    </message>
    <message>
        <source>One cell is sure to hold a ship, however the ships lie. Think, and fire there first.</source>
        <translation>Хөлгүүд яаж ч байрласан заавал хөлөгтэй байх нүд бий. Бодоод, эхлээд түүнийг буудаарай.</translation>
    </message>
    <message>
        <source>Under the water</source>
        <translation>Усан доор</translation>
    </message>
    <message>
        <source>A submarine may hide right beside a ship. As it sinks, it fires back at the same cell.</source>
        <translation>Шумбагч онгоц хөлгийн яг хажууд нуугдаж болно. Живэхдээ мөн тэр нүд рүү хариу буудна.</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>Булан тойроод</translation>
    </message>
    <message>
        <source>These ships can be bent. After a hit, try every side.</source>
        <translation>Эдгээр хөлөг нугарсан байж болно. Оносныхоо дараа бүх талыг шалгаарай.</translation>
    </message>
    <message>
        <source>Perelman’s corner</source>
        <translation>Перельманы булан</translation>
    </message>
    <message>
        <source>Pack the long ships into one corner. That leaves a wide sea for the little boats.</source>
        <translation>Урт хөлгүүдээ нэг буланд шигүү тавиарай. Тэгвэл жижиг завиудад уудам тэнгис үлдэнэ.</translation>
    </message>
    <message>
        <source>The ghost ship</source>
        <translation>Сүнстэй хөлөг</translation>
    </message>
    <message>
        <source>Each of us has one ghost ship. When it is hit, it may flee to another place!</source>
        <translation>Бидэнд нэг нэг сүнстэй хөлөг бий. Оногдвол өөр газар зугтаж чадна!</translation>
    </message>
    <message>
        <source>Torpedo!</source>
        <translation>Торпедо!</translation>
    </message>
    <message>
        <source>A torpedo runs along a whole row or column until it hits. Choose a long, open one.</source>
        <translation>Торпедо онотлоо бүтэн мөр эсвэл баганаар явна. Бага буудсан эгнээг сонгоорой.</translation>
    </message>
    <message>
        <source>By thought alone</source>
        <translation>Зөвхөн ухаанаар</translation>
    </message>
    <message>
        <source>When nothing is plain, try each way in your head. Keep what they have in common.</source>
        <translation>Юу ч тодорхойгүй бол арга бүрийг цээжээр бодоорой. Бүгдэд нь ижил байгааг тэмдэглээрэй.</translation>
    </message>
    <message>
        <source>The open sea</source>
        <translation>Задгай тэнгис</translation>
    </message>
    <message>
        <source>A great sea, and every weapon. Save the sonar for the smallest boats.</source>
        <translation>Уудам тэнгис, бүх зэвсэг. Сонарыг хамгийн жижиг завиудад хадгалаарай.</translation>
    </message>
    <message>
        <source>Every shot counts</source>
        <translation>Сум бүр чухал</translation>
    </message>
    <message>
        <source>I leave you a battle half fought. Fire where the ships have the most room.</source>
        <translation>Дундаа орсон тулааныг танд үлдээе. Хөлөг багтах зай ихтэй газар руу буудаарай.</translation>
    </message>
    <message>
        <source>A fair fight</source>
        <translation>Шударга тулаан</translation>
    </message>
    <message>
        <source>The classic rules, and no help for either of us. Show me all that you have learnt.</source>
        <translation>Сонгодог дүрэм, хэнд маань ч тусламж байхгүй. Сурсан бүхнээ үзүүлээрэй.</translation>
    </message>
    <message>
        <source>My ships are hiding. Click the cell in the frame!</source>
        <translation>Миний хөлгүүд нуугдсан. Хүрээтэй нүдийг товшоорой!</translation>
    </message>
    <message>
        <source>Three little boats are hiding. Take the sonar from under the board: it tells how far the nearest is.</source>
        <translation>Гурван жижиг завь нуугдсан. Талбайн доороос сонараа аваарай: ойрынх нь хэр холыг хэлнэ.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Classic</source>
        <translation>Сонгодог</translation>
    </message>
    <message>
        <source>Milton Bradley</source>
        <translation>Милтон Брэдли</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Зэрэг буудалт</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Мина</translation>
    </message>
    <message>
        <source>Flying Dutchman</source>
        <translation>Нисдэг Голланд хүн</translation>
    </message>
    <message>
        <source>Cadet</source>
        <extracomment>A sailor in training, as an opponent&apos;s name.</extracomment>
        <translation>Дагалдан</translation>
    </message>
    <message>
        <source>Mate</source>
        <extracomment>A ship&apos;s officer, as an opponent&apos;s name.</extracomment>
        <translation>Залуурч</translation>
    </message>
    <message>
        <source>The computer plays like a beginner.</source>
        <translation>Компьютер анхлан суралцагч шиг тоглоно.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <extracomment>How ships are placed at random.</extracomment>
        <translation>Хаана ч хамаагүй</translation>
    </message>
    <message>
        <source>Along the edges</source>
        <translation>Захаар</translation>
    </message>
    <message>
        <source>Packed tight (Perelman)</source>
        <translation>Шигүү (Перельман)</translation>
    </message>
    <message>
        <source>Spread apart</source>
        <translation>Тархай</translation>
    </message>
    <message>
        <source>flagship</source>
        <translation>тэргүүн хөлөг</translation>
    </message>
    <message>
        <source>aircraft carrier</source>
        <translation>нисэх онгоц тээгч</translation>
    </message>
    <message>
        <source>carrier</source>
        <extracomment>An aircraft carrier.</extracomment>
        <translation>нисэх онгоц тээгч</translation>
    </message>
    <message>
        <source>battleship</source>
        <translation>байлдааны хөлөг</translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation>крейсер</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>шумбагч онгоц</translation>
    </message>
    <message>
        <source>destroyer</source>
        <translation>устгагч хөлөг</translation>
    </message>
    <message>
        <source>torpedo boat</source>
        <translation>торпедо завь</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Өөрийн дүрэм</translation>
    </message>
    <message>
        <source>mine</source>
        <extracomment>A sea mine.</extracomment>
        <translation>мина</translation>
    </message>
    <message>
        <source>minesweeper</source>
        <translation>мина шүүрдэгч</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>Тоглогч %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Та</translation>
    </message>
    <message>
        <source>Cadet’s fleet</source>
        <translation>Дагалдангийн флот</translation>
    </message>
    <message>
        <source>Mate’s fleet</source>
        <translation>Залуурчийн флот</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Таны флот</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <extracomment>%1 is a player&apos;s name. In Armenian it has the ending of an owner.</extracomment>
        <translation>Флот: %1</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Ахмад</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Адмирал</translation>
    </message>
    <message>
        <source>The computer hides well, and learns how you place your ships.</source>
        <translation>Компьютер хөлгөө сайн нууж, таны байрлуулдаг аргыг тогтоож авна.</translation>
    </message>
    <message>
        <source>Captain’s fleet</source>
        <translation>Ахмадын флот</translation>
    </message>
    <message>
        <source>Admiral’s fleet</source>
        <translation>Адмиралын флот</translation>
    </message>
    <message>
        <source>Corners may touch</source>
        <translation>Өнцгөөр шүргэлцэнэ</translation>
    </message>
    <message>
        <source>Classic, but ships may meet at their corners.</source>
        <translation>Сонгодог дүрэм, гэхдээ хөлгүүд өнцгөөрөө шүргэлцэж болно.</translation>
    </message>
    <message>
        <source>Bent ships</source>
        <translation>Махир хөлгүүд</translation>
    </message>
    <message>
        <source>Ships may be an L, a square or a zigzag.</source>
        <translation>Хөлөг Г үсэг, дөрвөлжин эсвэл тахирласан хэлбэртэй байж болно.</translation>
    </message>
    <message>
        <source>With a submarine</source>
        <translation>Шумбагч онгоцтой</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Минатай тэнгис</translation>
    </message>
    <message>
        <source>Three mines and a minesweeper on a large board.</source>
        <translation>Том талбайд гурван мина, нэг мина шүүрдэгч.</translation>
    </message>
    <message>
        <source>Wide minefield</source>
        <translation>Минатай том тэнгис</translation>
    </message>
    <message>
        <source>The same minefield with more open sea.</source>
        <translation>Мөн тэр минанууд, гэхдээ тэнгис нь илүү уудам.</translation>
    </message>
    <message>
        <source>Mines that may touch</source>
        <translation>Шүргэлцдэг мина</translation>
    </message>
    <message>
        <source>A mine may lie right beside a ship.</source>
        <translation>Мина хөлгийн яг хажууд байж болно.</translation>
    </message>
    <message>
        <source>Mines that cost a turn</source>
        <translation>Ээлж алдуулдаг мина</translation>
    </message>
    <message>
        <source>Hit a mine, and you miss your next turn.</source>
        <translation>Мина оновол дараагийн ээлжээ алдана.</translation>
    </message>
    <message>
        <source>Ten boats of one cell: a game for the youngest.</source>
        <translation>Нэг нүдтэй арван завь: хамгийн багачуудын тоглоом.</translation>
    </message>
    <message>
        <source>Named only when sunk</source>
        <translation>Живэхэд нь л нэрлэнэ</translation>
    </message>
    <message>
        <source>The board game’s Salvo</source>
        <translation>Зэрэг буудалт (Милтон Брэдли)</translation>
    </message>
    <message>
        <source>The Flying Dutchman on the small board.</source>
        <translation>Жижиг талбай дээрх Нисдэг Голланд хүн.</translation>
    </message>
    <message>
        <source>mothership</source>
        <translation>эх хөлөг</translation>
    </message>
    <message>
        <source>star carrier</source>
        <translation>сансрын тээгч хөлөг</translation>
    </message>
    <message>
        <source>intergalactic missile ship</source>
        <translation>галактик хоорондын пуужинт хөлөг</translation>
    </message>
    <message>
        <source>laser frigate</source>
        <translation>лазерт фрегат</translation>
    </message>
    <message>
        <source>stealth scout</source>
        <translation>үл үзэгдэх тагнуул</translation>
    </message>
    <message>
        <source>troop transport</source>
        <translation>цэргийн тээврийн хөлөг</translation>
    </message>
    <message>
        <source>fighter</source>
        <extracomment>A small starship.</extracomment>
        <translation>сөнөөгч</translation>
    </message>
    <message>
        <source>ghost ship</source>
        <translation>сүнстэй хөлөг</translation>
    </message>
    <message>
        <source>A submarine hides anywhere, and fires back as it sinks.</source>
        <translation>Шумбагч онгоц хаана ч нуугдаж болно. Живэхдээ хариу буудна.</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Хурдан тоглоом</translation>
    </message>
    <message>
        <source>Four ships on a small board. It takes a few minutes.</source>
        <translation>Жижиг талбайд дөрвөн хөлөг. Хэдхэн минут үргэлжилнэ.</translation>
    </message>
    <message>
        <source>Cabin boy</source>
        <translation>Юнга</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Амархан</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Дунд</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Хэцүү</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Маш хэцүү</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Маш амархан</translation>
    </message>
    <message>
        <source>The computer plays like a small child.</source>
        <translation>Компьютер бяцхан хүүхэд шиг тоглоно.</translation>
    </message>
    <message>
        <source>Cabin boy’s fleet</source>
        <translation>Юнгагийн флот</translation>
    </message>
    <message>
        <source>Little boats only</source>
        <translation>Зөвхөн завинууд</translation>
    </message>
    <message>
        <source>Like Milton Bradley, but you learn a ship’s name only when it sinks.</source>
        <translation>Милтон Брэдлитэй адил, гэхдээ хөлгийн нэрийг зөвхөн живэхэд нь мэднэ.</translation>
    </message>
    <message>
        <source>Each ship that you have left fires a shot. You learn which shots hit.</source>
        <translation>Үлдсэн хөлөг бүр тань нэг удаа буудна. Аль буудалт оносныг та мэднэ.</translation>
    </message>
    <message>
        <source>Quick ghost ship</source>
        <translation>Сүнстэй хөлөг, богино тоглолт</translation>
    </message>
    <message>
        <source>The computer knows the usual tricks.</source>
        <translation>Компьютер түгээмэл аргуудыг мэднэ.</translation>
    </message>
    <message>
        <source>The computer works out the chance of a hit in every cell.</source>
        <translation>Компьютер нүд бүрд онох магадлалыг тооцоолно.</translation>
    </message>
    <message>
        <source>Miss!</source>
        <extracomment>What a player calls out to the shooter.</extracomment>
        <translation>Оносонгүй!</translation>
    </message>
    <message>
        <source>Hit!</source>
        <extracomment>What a player calls out to the shooter.</extracomment>
        <translation>Онолоо!</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <extracomment>What a player calls out to the shooter.</extracomment>
        <translation>Живлээ!</translation>
    </message>
    <message>
        <source>Mine!</source>
        <extracomment>Called out when a shot lands on a sea mine.</extracomment>
        <translation>Мина!</translation>
    </message>
    <message>
        <source>Minesweeper!</source>
        <translation>Мина шүүрдэгч!</translation>
    </message>
    <message>
        <source>Submarine!</source>
        <translation>Шумбагч онгоц!</translation>
    </message>
    <message>
        <source>Friend</source>
        <extracomment>The name of a friend who gave none. It must suit any gender.</extracomment>
        <translation>Найз</translation>
    </message>
    <message>
        <source>No name</source>
        <extracomment>Stands for the name of a player who gave none.</extracomment>
        <translation>Нэргүй</translation>
    </message>
    <message>
        <source>Hit, and fire again.</source>
        <translation>Оновол дахин буудна.</translation>
    </message>
    <message>
        <source>You learn which ship you hit.</source>
        <translation>Аль хөлгийг оносноо мэднэ.</translation>
    </message>
    <message>
        <source>Many shots at once.</source>
        <translation>Нэг дор олон буудна.</translation>
    </message>
    <message>
        <source>Watch out for mines!</source>
        <translation>Минанаас болгоомжлоорой!</translation>
    </message>
    <message>
        <source>One ship that can flee.</source>
        <translation>Зугтаж чаддаг ганц хөлөг.</translation>
    </message>
    <message>
        <source>Your friend’s fleet</source>
        <translation>Найзын тань флот</translation>
    </message>
    <message>
        <source>%1, with weapons</source>
        <extracomment>%1 is the name of a game, such as &quot;Classic&quot;.</extracomment>
        <translation>%1, зэвсэгтэй</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>Сонар</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Бөмбөг</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Торпедо</translation>
    </message>
    <message numerus="yes">
        <source>%n sonar(s)</source>
        <translation>
            <numerusform>%n сонар</numerusform>
            <numerusform>%n сонар</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>%n бөмбөг</numerusform>
            <numerusform>%n бөмбөг</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n torpedo(es)</source>
        <translation>
            <numerusform>%n торпедо</numerusform>
            <numerusform>%n торпедо</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>sonar: %n step(s)</source>
        <translation>
            <numerusform>сонар: %n алхам</numerusform>
            <numerusform>сонар: %n алхам</numerusform>
        </translation>
    </message>
    <message>
        <source>The fleet of the day</source>
        <translation>Өдрийн флот</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>turn lost to a mine</source>
        <translation>минанаас болж ээлжээ алдсан</translation>
    </message>
    <message>
        <source>miss</source>
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
        <translation>оносонгүй</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>оносон: %1</translation>
    </message>
    <message>
        <source>hit</source>
        <extracomment>The result of a shot, beside a name of any gender.</extracomment>
        <translation>оносон</translation>
    </message>
    <message>
        <source>sunk: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>живүүлсэн: %1</translation>
    </message>
    <message>
        <source>a mine!</source>
        <translation>мина!</translation>
    </message>
    <message>
        <source>a minesweeper!</source>
        <translation>мина шүүрдэгч!</translation>
    </message>
    <message>
        <source>sunk: a submarine</source>
        <translation>живүүлсэн: шумбагч онгоц</translation>
    </message>
    <message>
        <source>%1 (the submarine’s last shot)</source>
        <extracomment>%1 is the result of a shot, such as &quot;miss&quot;.</extracomment>
        <translation>%1 (шумбагч онгоцны сүүлчийн буудалт)</translation>
    </message>
    <message>
        <source>#%1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>№%1</translation>
    </message>
    <message>
        <source>all missed</source>
        <translation>бүгд оносонгүй</translation>
    </message>
    <message>
        <source>You win! Well played.</source>
        <translation>Та яллаа! Сайн тоглолоо.</translation>
    </message>
    <message>
        <source>%1 wins this time. Good game!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Энэ удаа %1 яллаа. Сайхан тоглолт боллоо!</translation>
    </message>
    <message>
        <source>%1 wins! Well played, both of you.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 яллаа! Хоёулаа сайн тоглолоо.</translation>
    </message>
    <message>
        <source>Your turn. Fire!</source>
        <translation>Таны ээлж. Буудаарай!</translation>
    </message>
    <message>
        <source>%1, your turn. Fire!</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, таны ээлж. Буудаарай!</translation>
    </message>
    <message>
        <source>Hit! Fire again.</source>
        <translation>Онолоо! Дахин буудаарай.</translation>
    </message>
    <message>
        <source>Hit! %1, fire again.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>Онолоо! %1, дахин буудаарай.</translation>
    </message>
    <message>
        <source>Sunk! Fire again.</source>
        <translation>Живүүллээ! Дахин буудаарай.</translation>
    </message>
    <message>
        <source>Sunk! %1, fire again.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>Живүүллээ! %1, дахин буудаарай.</translation>
    </message>
    <message>
        <source>%1 is aiming…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 онилж байна…</translation>
    </message>
    <message>
        <source>%1 is placing ships…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 хөлгүүдээ байрлуулж байна…</translation>
    </message>
    <message>
        <source>%1 is deciding…</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 бодож байна…</translation>
    </message>
    <message>
        <source>Your ship is hit! Stay or flee?</source>
        <translation>Таны хөлөг оногдлоо! Үлдэх үү, зугтах уу?</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>%1 is a player&apos;s name. %2 is a list of shots and their results.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>You lose a turn to the mine.</source>
        <translation>Та минанаас болж нэг ээлж алдана.</translation>
    </message>
    <message>
        <source>%1 loses a turn to the mine.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 минанаас болж нэг ээлж алдана.</translation>
    </message>
    <message>
        <source>The ship may have moved.</source>
        <translation>Хөлөг зугтсан байж магадгүй.</translation>
    </message>
    <message>
        <source>The sinking submarine fires back at %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Живж буй шумбагч онгоц %1 нүд рүү хариу буудлаа. Тэнд юу байна вэ?</translation>
    </message>
    <message>
        <source>%1 fires a salvo. Which ships are hit?</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 хэд хэдэн нүд рүү зэрэг буудлаа. Аль хөлгүүд оногдсон бэ?</translation>
    </message>
    <message>
        <source>%1 fires at %2. What is there?</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article. %2 is a cell.</extracomment>
        <translation>%1 буудлаа: %2. Тэнд юу байна вэ?</translation>
    </message>
    <message>
        <source>The ship may now be moved on paper, to cells not yet fired at.</source>
        <translation>Одоо хөлгийг цаасан дээрээ буудуулаагүй нүднүүд рүү шилжүүлж болно.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name. %2 tells them what to do.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a peek at their own fleet</source>
        <translation>өөрийн флотоо харсан</translation>
    </message>
    <message>
        <source>A draw! Both fleets are sunk.</source>
        <translation>Тэнцлээ! Хоёр флот хоёулаа живлээ.</translation>
    </message>
    <message>
        <source>Your last turn! Sink every ship for a draw.</source>
        <translation>Таны сүүлчийн ээлж! Бүх хөлгийг живүүлбэл тэнцэнэ.</translation>
    </message>
    <message>
        <source>%1, your last turn! Sink every ship for a draw.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, таны сүүлчийн ээлж! Бүх хөлгийг живүүлбэл тэнцэнэ.</translation>
    </message>
    <message>
        <source>%1 has one last turn…</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 сүүлчийн ээлжээ тоглож байна…</translation>
    </message>
    <message>
        <source>showed a mine</source>
        <extracomment>In the log, beside a name of any gender.</extracomment>
        <translation>минагаа илчилсэн</translation>
    </message>
    <message>
        <source>showed a ship</source>
        <extracomment>In the log, beside a name of any gender.</extracomment>
        <translation>хөлгөө илчилсэн</translation>
    </message>
    <message>
        <source>The check found a mistake on the sheet, so %1 wins.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Хуудаснаас алдаа олдсон тул %1 яллаа.</translation>
    </message>
    <message>
        <source>A mine! Show one cell of one of your ships.</source>
        <translation>Мина! Хөлгийнхөө нэг нүдийг зааж өгөөрэй.</translation>
    </message>
    <message>
        <source>A minesweeper! Show one of your mines.</source>
        <translation>Мина шүүрдэгч! Нэг минагаа зааж өгөөрэй.</translation>
    </message>
    <message>
        <source>There is a mine under the flag.</source>
        <translation>Тугны дор мина бий.</translation>
    </message>
    <message>
        <source>There is a ship under the flag.</source>
        <translation>Тугны дор хөлөг бий.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Та бууж өглөө.</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 бууж өглөө.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>%1 tells what a salvo sank, and %2 its other hits.</extracomment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Both sheets have mistakes, so this game does not count.</source>
        <translation>Хоёр хуудас хоёулаа алдаатай тул энэ тоглолтыг тооцохгүй.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <extracomment>%1 is a ship that one salvo hit more than once.</extracomment>
        <translation>
            <numerusform>%1 (%n удаа)</numerusform>
            <numerusform>%1 (%n удаа)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) hit</source>
        <translation>
            <numerusform>%n хөлөг оногдсон</numerusform>
            <numerusform>%n хөлөг оногдсон</numerusform>
        </translation>
    </message>
    <message>
        <source>salvo %1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>%1-р зэрэг буудалт</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n cell(s).</source>
        <translation>
            <numerusform>%n нүд сонгоорой.</numerusform>
            <numerusform>%n нүд сонгоорой.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, choose %n cell(s).</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>
            <numerusform>%1, %n нүд сонгоорой.</numerusform>
            <numerusform>%1, %n нүд сонгоорой.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire again.</source>
        <translation>Дахин буудаарай.</translation>
    </message>
    <message>
        <source>%1, fire again.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, дахин буудаарай.</translation>
    </message>
    <message>
        <source>%1 that hit nothing</source>
        <extracomment>%1 is &quot;a bomb&quot; or &quot;a torpedo&quot;.</extracomment>
        <translation>%1, юу ч оносонгүй</translation>
    </message>
    <message>
        <source>a bomb</source>
        <translation>бөмбөг</translation>
    </message>
    <message>
        <source>a torpedo</source>
        <translation>торпедо</translation>
    </message>
    <message>
        <source>A sonar listens at %1. How many steps is it to your nearest ship?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Сонар %1 нүднээс чагнаж байна. Таны хамгийн ойрын хөлөг хүртэл хэдэн алхам бэ?</translation>
    </message>
    <message>
        <source>A bomb strikes %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Бөмбөг %1 нүдэнд туслаа. Тэнд юу байна вэ?</translation>
    </message>
    <message>
        <source>A torpedo reaches %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Торпедо %1 нүдэнд хүрлээ. Тэнд юу байна вэ?</translation>
    </message>
    <message>
        <source>A ship is right under the sonar!</source>
        <translation>Хөлөг яг сонарын доор байна!</translation>
    </message>
    <message>
        <source>A ship is somewhere on the green ring.</source>
        <translation>Ногоон цагирагийн хаа нэгтээ хөлөг бий.</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>A sinking submarine fires back at the same cell: %1 on your board.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Живж буй шумбагч онгоц таны талбайн мөн тэр %1 нүд рүү хариу буудлаа.</translation>
    </message>
    <message>
        <source>It struck a ship.</source>
        <translation>Сум нь хөлөг онолоо.</translation>
    </message>
    <message>
        <source>You hit a minesweeper at %1. The turn ends, and you must show one of your mines, if any is still hidden.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Та %1 нүдэнд мина шүүрдэгч онолоо. Ээлж тань дууслаа. Нуусан мина үлдсэн бол нэгийг нь зааж өгөх ёстой.</translation>
    </message>
    <message>
        <source>%1 hit a minesweeper at %2. The turn ends, and they must show one of their mines, if any is still hidden.</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell.</extracomment>
        <translation>%1 %2 нүдэнд мина шүүрдэгч онолоо. Ээлж нь дууслаа. Нуусан мина үлдсэн бол нэгийг нь зааж өгөх ёстой.</translation>
    </message>
    <message>
        <source>A sinking submarine fires back at the same cell, but %1 was already fired at.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Живж буй шумбагч онгоц мөн тэр нүд рүү хариу бууддаг ч %1 нүд рүү аль хэдийн буудсан байна.</translation>
    </message>
    <message>
        <source>Your turn was skipped, because of the mine that you hit.</source>
        <translation>Мина оносон тул таны ээлжийг алгаслаа.</translation>
    </message>
    <message>
        <source>%1 hit a mine earlier and misses this turn, so the other side fires again.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 өмнө нь мина оносон тул энэ ээлжээ алдаж, нөгөө тал дахин буудна.</translation>
    </message>
    <message>
        <source>It struck no ship.</source>
        <translation>Сум нь хөлөг оносонгүй.</translation>
    </message>
    <message>
        <source>A sinking submarine fires back at the same cell, %1, on the other board (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is the name of that board&apos;s owner.</extracomment>
        <translation>Живж буй шумбагч онгоц хариу буудлаа. Сум нь нөгөө талбайн (%2) %1 нүдэнд туслаа.</translation>
    </message>
    <message>
        <source>You hit a mine at %1! You miss your next turn.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Та %1 нүдэнд мина оночихлоо! Дараагийн ээлжээ алдана.</translation>
    </message>
    <message>
        <source>%1 hit a mine at %2, and misses the next turn.</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell.</extracomment>
        <translation>%1 %2 нүдэнд мина оносон тул дараагийн ээлжээ алдана.</translation>
    </message>
    <message>
        <source>%1 hit a mine at %2, and has to show one cell of a ship. Look for the flag!</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell.</extracomment>
        <translation>%1 %2 нүдэнд мина оносон тул хөлгийнхөө нэг нүдийг зааж өгнө. Тугийг хараарай!</translation>
    </message>
    <message>
        <source>You hit a mine at %1! That costs you a flag on one of your ships.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Та %1 нүдэнд мина онолоо! Үүний төлөө нэг хөлөг тань тугаар тэмдэглэгдэнэ.</translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message>
        <source>That cannot be: it would touch what you have at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ийм байх боломжгүй: таны %1 нүдэнд байгаа зүйлтэй шүргэлцэнэ.</translation>
    </message>
    <message>
        <source>That cannot be: no place would be left for this ship: %1.</source>
        <extracomment>%1 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>Ийм байх боломжгүй: %1 багтах зай үлдэхгүй.</translation>
    </message>
    <message>
        <source>This is not the fleet that the rules ask for.</source>
        <translation>Энэ нь дүрэмд заасан флот биш байна.</translation>
    </message>
    <message>
        <source>answered “%1”, but the sheet says “%2”</source>
        <extracomment>%1 and %2 are results of a shot, such as &quot;miss&quot;.</extracomment>
        <translation>«%1» гэж хариулсан ч хуудсаар бол «%2»</translation>
    </message>
    <message>
        <source>sunk, but on the sheet that ship lies from %1 to %2</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>живсэн, гэвч хуудсан дээр тэр хөлөг %1–%2 нүдэнд байна</translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <extracomment>%1 is the number of a move. %2 is a cell. %3 says what was wrong.</extracomment>
        <translation>%1-р нүүдэл, %2: %3</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <extracomment>%1 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>Дутуу нь: %1.</translation>
    </message>
    <message>
        <source>That cannot be: you showed something else at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ийм байх боломжгүй: та %1 нүдэнд өөр зүйл илчилсэн.</translation>
    </message>
    <message>
        <source>That cannot be: %1 would be the last cell of that ship, so it would sink.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ийм байх боломжгүй: %1 бол тэр хөлгийн сүүлчийн нүд тул хөлөг живэх ёстой.</translation>
    </message>
    <message>
        <source>That cannot be: the ship at %1 still has a cell that is not hit.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ийм байх боломжгүй: %1 нүдний хөлөгт оногдоогүй нүд үлдсэн байгаа.</translation>
    </message>
    <message>
        <source>That cannot be: no ship of yours would fit at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ийм байх боломжгүй: таны аль ч хөлөг %1 нүдэнд багтахгүй.</translation>
    </message>
    <message>
        <source>That cannot be: this answer does not fit with your earlier ones.</source>
        <translation>Ийм байх боломжгүй: энэ хариулт өмнөх хариултуудтай тань зөрж байна.</translation>
    </message>
    <message>
        <source>The ships or mines in red frames touch. That is against the rules.</source>
        <translation>Улаан хүрээтэй хөлөг эсвэл мина шүргэлцэж байна. Энэ нь дүрэм зөрчиж байна.</translation>
    </message>
    <message>
        <source>shown with a flag, but the sheet has no such thing there</source>
        <translation>тугаар илчилсэн боловч хуудсан дээр тэнд тийм зүйл алга</translation>
    </message>
    <message>
        <source>The sheet follows the rules, and every answer was true.</source>
        <translation>Байрлал дүрмийн дагуу, бүх хариулт үнэн байна.</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) did not match the sheet.</source>
        <translation>
            <numerusform>%n хариулт хуудастай зөрж байна.</numerusform>
            <numerusform>%n хариулт хуудастай зөрж байна.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 loses for looking at the other sheet.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 нөгөөгийнхөө хуудсыг харсан тул ялагдлаа.</translation>
    </message>
    <message>
        <source>%1 demanded a check, and loses if the fleet is in order.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>%1 шалгалт шаардсан. Флот зөв байвал өөрөө ялагдана.</translation>
    </message>
    <message>
        <source>The mistake is forgiven.</source>
        <translation>Алдааг уучиллаа.</translation>
    </message>
    <message>
        <source>What is drawn at %1 is one too many.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд зурсан нь илүү байна.</translation>
    </message>
    <message>
        <source>The ship at %1 is too long (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>%1 нүдэн дэх хөлөг хэт урт байна (%2).</translation>
    </message>
    <message>
        <source>The ship at %1 is too short (%2).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>%1 нүдэн дэх хөлөг хэт богино байна (%2).</translation>
    </message>
    <message>
        <source>The ship at %1 has a shape that the rules forbid.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэн дэх хөлгийн хэлбэр дүрмээр хориотой.</translation>
    </message>
    <message>
        <source>%1 loses for skipping a move.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 нүүдлээ алгассан тул ялагдлаа.</translation>
    </message>
    <message>
        <source>%1 loses for drawing a wrong grid.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 талбайгаа буруу зурсан тул ялагдлаа.</translation>
    </message>
    <message>
        <source>That cannot be: it does not fit with your answer to the sonar at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ийм байх боломжгүй: энэ нь %1 нүдний сонарт өгсөн таны хариутай таарахгүй байна.</translation>
    </message>
    <message>
        <source>That cannot be: count the steps from %1 again.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Ийм байх боломжгүй: %1 нүднээс алхмаа дахин тоолоорой.</translation>
    </message>
</context>
<context>
    <name>PlacingAdvice</name>
    <message>
        <source>It fits here.</source>
        <translation>Энд тавьж болно.</translation>
    </message>
    <message>
        <source>All placed. You can still move and turn them.</source>
        <translation>Бүгдийг байрлууллаа. Хүсвэл зөөж, эргүүлж болно.</translation>
    </message>
    <message>
        <source>Looking for room for all the ships… Esc stops this.</source>
        <translation>Бүх хөлөгт зай хайж байна… Зогсоох бол Esc дараарай.</translation>
    </message>
    <message>
        <source>Take it to the board, or let go to put it back.</source>
        <translation>Талбай руу аваачаарай. Гадна нь тавибал байрандаа буцна.</translation>
    </message>
    <message numerus="yes">
        <source>Take a shape, or click cells to draw the ship: %n cell(s) to go.</source>
        <translation>
            <numerusform>Бэлэн хэлбэр авах эсвэл нүд товшиж хөлгөө зураарай: %n нүд үлдлээ.</numerusform>
            <numerusform>Бэлэн хэлбэр авах эсвэл нүд товшиж хөлгөө зураарай: %n нүд үлдлээ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not there: something is in the way.</source>
        <translation>Энд болохгүй: энэ газар эзэнтэй байна.</translation>
    </message>
    <message>
        <source>Not there: ships may not touch, even at a corner.</source>
        <translation>Энд болохгүй: хөлгүүд өнцгөөрөө ч шүргэлцэж болохгүй.</translation>
    </message>
    <message>
        <source>Not there: ships may not touch along a side.</source>
        <translation>Энд болохгүй: хөлгүүд талаараа шүргэлцэж болохгүй.</translation>
    </message>
    <message>
        <source>Not there: mines and minesweepers may touch nothing.</source>
        <translation>Энд болохгүй: мина, мина шүүрдэгч юутай ч шүргэлцэж болохгүй.</translation>
    </message>
    <message>
        <source>Not there: that cell was already fired at.</source>
        <translation>Энд болохгүй: тэр нүд рүү аль хэдийн буудсан.</translation>
    </message>
    <message>
        <source>Not that way: it would stick out of the board.</source>
        <translation>Ингэж болохгүй: хөлөг талбайгаас илүү гарна.</translation>
    </message>
    <message>
        <source>The ship’s cells must join at their sides or corners.</source>
        <translation>Хөлгийн нүднүүд тал эсвэл өнцгөөрөө нийлсэн байх ёстой.</translation>
    </message>
    <message>
        <source>The ship’s cells must join at their sides.</source>
        <translation>Хөлгийн нүднүүд талаараа нийлсэн байх ёстой.</translation>
    </message>
    <message>
        <source>There is no room for the rest. Move something, or shuffle.</source>
        <translation>Үлдсэнд нь зай олдсонгүй. Заримыг нь зөөх эсвэл холиорой.</translation>
    </message>
    <message>
        <source>Drag a ship onto the board. Click it to turn it.</source>
        <translation>Хөлгөө талбай руу чирээрэй. Дээр нь дарвал эргэнэ.</translation>
    </message>
    <message>
        <source>Drag the rest onto the board.</source>
        <translation>Үлдсэнийг нь талбай руу чирээрэй.</translation>
    </message>
</context>
<context>
    <name>PlacingTasks</name>
    <message>
        <source>%1, place your fleet.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, флотоо байрлуулаарай.</translation>
    </message>
    <message>
        <source>Place your fleet.</source>
        <translation>Флотоо байрлуулаарай.</translation>
    </message>
    <message>
        <source>Where will your ship flee to?</source>
        <translation>Таны хөлөг хаашаа зугтах вэ?</translation>
    </message>
    <message>
        <source>This is practice: you have seen the enemy’s fleet before. Place yours.</source>
        <translation>Энэ бол дасгал: та өрсөлдөгчийн флотыг өмнө нь харсан. Флотоо байрлуулаарай.</translation>
    </message>
</context>
<context>
    <name>PlacingWords</name>
    <message>
        <source>from %1 to %2</source>
        <extracomment>%1 and %2 are the cells at the two ends of a ship.</extracomment>
        <translation>%1 нүднээс %2 хүртэл</translation>
    </message>
    <message>
        <source>In your hand: %1, %2.</source>
        <extracomment>%1 is a ship&apos;s name. %2 is its place, such as &quot;from B2 to B5&quot;.</extracomment>
        <translation>Таны гарт: %1, %2.</translation>
    </message>
    <message>
        <source>Off the board: %1.</source>
        <extracomment>%1 is a ship&apos;s name.</extracomment>
        <translation>Талбайн гадна: %1.</translation>
    </message>
    <message>
        <source>On the board: %1, %2.</source>
        <extracomment>%1 is a ship&apos;s name. %2 is its place, such as &quot;from B2 to B5&quot;.</extracomment>
        <translation>Талбай дээр: %1, %2.</translation>
    </message>
</context>
<context>
    <name>PrintJob</name>
    <message>
        <source>The printer did not take them. Check it, or save a PDF.</source>
        <translation>Хэвлэгч хүлээж авсангүй. Шалгах эсвэл PDF болгон хадгалаарай.</translation>
    </message>
</context>
<context>
    <name>PuzzleSheets</name>
    <message>
        <source>The answers</source>
        <translation>Хариу</translation>
    </message>
    <message>
        <source>The numbers count the ship cells in each row and column. Ships are straight, and never touch, not even at a corner. Each puzzle hides these ships:</source>
        <translation>Тоонууд нь мөр, багана бүрд хөлөгтэй нүд хэд байгааг заана. Хөлгүүд шулуун бөгөөд өнцгөөрөө ч шүргэлцэхгүй. Таавар бүрд эдгээр хөлөг нуугдсан:</translation>
    </message>
    <message>
        <source>Find the whole fleet</source>
        <translation>Бүх хөлгийг олоорой</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>A puzzle must have from 1 to 26 rows, and from 1 to 26 columns.</source>
        <translation>Таавар 1–26 мөр, 1–26 баганатай байх ёстой.</translation>
    </message>
    <message>
        <source>A puzzle must have from 1 to 60 ships.</source>
        <translation>Таавар 1–60 хөлөгтэй байх ёстой.</translation>
    </message>
    <message>
        <source>A ship must have from 1 to 8 cells.</source>
        <translation>Хөлөг 1–8 нүдтэй байх ёстой.</translation>
    </message>
    <message>
        <source>A number must be from 0 to the number of cells in its row or column.</source>
        <translation>Тоо нь тэгээс бага, эсвэл тухайн мөр, баганын нүдний тооноос их байж болохгүй.</translation>
    </message>
    <message>
        <source>A cell that is shown lies off the board.</source>
        <translation>Ил нүднүүдийн нэг нь талбайн гадна байна.</translation>
    </message>
    <message>
        <source>That is the code of a challenge. Type it in under Friends.</source>
        <translation>Энэ бол сорилтын код. «Найзууд» хуудсанд бичээрэй.</translation>
    </message>
    <message>
        <source>This version of Sea Battle cannot read that code.</source>
        <translation>«Далайн тулаан»-ы энэ хувилбар тэр кодыг уншиж чадахгүй.</translation>
    </message>
    <message>
        <source>Type only numbers here, and not “%1”.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>Энд зөвхөн тоо бичнэ. «%1» бол тоо биш.</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>Today’s puzzle</source>
        <translation>Өнөөдрийн таавар</translation>
    </message>
    <message>
        <source>The puzzle of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>%1 өдрийн таавар</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Өөрийн таавар</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Таавар</translation>
    </message>
    <message>
        <source>Look at row %1.</source>
        <extracomment>%1 is the number of a row.</extracomment>
        <translation>%1-р мөрийг хараарай.</translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <extracomment>%1 is the letter of a column.</extracomment>
        <translation>%1 баганыг хараарай.</translation>
    </message>
    <message>
        <source>Look at the bright rows together.</source>
        <translation>Тодруулсан мөрүүдийг хамтад нь хараарай.</translation>
    </message>
    <message>
        <source>Look at the bright columns together.</source>
        <translation>Тодруулсан багануудыг хамтад нь хараарай.</translation>
    </message>
    <message numerus="yes">
        <source>Where can a ship of %n cell(s) go?</source>
        <translation>
            <numerusform>%n нүдтэй хөлөг хаана багтах вэ?</numerusform>
            <numerusform>%n нүдтэй хөлөг хаана багтах вэ?</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдийг хараарай.</translation>
    </message>
    <message>
        <source>Its number is 0, so it has no ship at all.</source>
        <translation>Тоо нь 0 тул энд хөлөг огт байхгүй.</translation>
    </message>
    <message>
        <source>It has all the ship cells that its number asks for.</source>
        <translation>Тоонд нь заасан хөлөгтэй нүд бүгд олдсон байна.</translation>
    </message>
    <message>
        <source>Ships are straight and never touch. So there is water at the corners of every ship cell.</source>
        <translation>Хөлгүүд шулуун бөгөөд шүргэлцдэггүй. Тиймээс хөлөгтэй нүд бүрийн өнцөгт ус байна.</translation>
    </message>
    <message>
        <source>This is the end of a ship. The ship goes on from its flat side, and the other sides are water.</source>
        <translation>Энэ бол хөлгийн үзүүр. Хөлөг тэгш талаасаа үргэлжилнэ, бусад талд нь ус байна.</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more ship cell(s), and has just that many blank cells.</source>
        <translation>
            <numerusform>Энд хөлөгтэй нүд дахиад %n хэрэгтэй. Тэмдэглээгүй нүд ч яг төдий үлджээ.</numerusform>
            <numerusform>Энд хөлөгтэй нүд дахиад %n хэрэгтэй. Тэмдэглээгүй нүд ч яг төдий үлджээ.</numerusform>
        </translation>
    </message>
    <message>
        <source>A square piece is the middle of a ship. This one has no room to lie across, so it lies up and down.</source>
        <translation>Дөрвөлжин дүрс бол хөлгийн дунд хэсэг. Энэ хөлөг хэвтээгээр багтахгүй тул босоо байна.</translation>
    </message>
    <message>
        <source>A square piece is the middle of a ship. This one has no room to lie up and down, so it lies across.</source>
        <translation>Дөрвөлжин дүрс бол хөлгийн дунд хэсэг. Энэ хөлөг босоогоор багтахгүй тул хэвтээ байна.</translation>
    </message>
    <message>
        <source>No bigger ship is left to find, so this one is whole.</source>
        <translation>Үүнээс урт хөлөг үлдээгүй тул энэ нь бүтэн болжээ.</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more ship cell(s). A ship at %1 would turn too many of its blank cells into water.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>Энд хөлөгтэй нүд дахиад %n хэрэгтэй. %1 нүдэнд хөлөг байвал хэт олон тэмдэглээгүй нүд ус болно.</numerusform>
            <numerusform>Энд хөлөгтэй нүд дахиад %n хэрэгтэй. %1 нүдэнд хөлөг байвал хэт олон тэмдэглээгүй нүд ус болно.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The columns can give them just that many, so each must give all that it can.</source>
        <translation>
            <numerusform>Тэдэнд хөлөгтэй нүд дахиад %n хэрэгтэй. Баганууд яг төдийг өгч чадах тул тус бүр чадах бүхнээ өгнө.</numerusform>
            <numerusform>Тэдэнд хөлөгтэй нүд дахиад %n хэрэгтэй. Баганууд яг төдийг өгч чадах тул тус бүр чадах бүхнээ өгнө.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The rows can give them just that many, so each must give all that it can.</source>
        <translation>
            <numerusform>Тэдэнд хөлөгтэй нүд дахиад %n хэрэгтэй. Мөрүүд яг төдийг өгч чадах тул тус бүр чадах бүхнээ өгнө.</numerusform>
            <numerusform>Тэдэнд хөлөгтэй нүд дахиад %n хэрэгтэй. Мөрүүд яг төдийг өгч чадах тул тус бүр чадах бүхнээ өгнө.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The columns have just that many that fit nowhere else, so there is room for no others.</source>
        <translation>
            <numerusform>Тэдэнд хөлөгтэй нүд дахиад %n хэрэгтэй. Багануудын яг төдий нүд өөр хаана ч багтахгүй тул бусдад нь зай үлдэхгүй.</numerusform>
            <numerusform>Тэдэнд хөлөгтэй нүд дахиад %n хэрэгтэй. Багануудын яг төдий нүд өөр хаана ч багтахгүй тул бусдад нь зай үлдэхгүй.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The rows have just that many that fit nowhere else, so there is room for no others.</source>
        <translation>
            <numerusform>Тэдэнд хөлөгтэй нүд дахиад %n хэрэгтэй. Мөрүүдийн яг төдий нүд өөр хаана ч багтахгүй тул бусдад нь зай үлдэхгүй.</numerusform>
            <numerusform>Тэдэнд хөлөгтэй нүд дахиад %n хэрэгтэй. Мөрүүдийн яг төдий нүд өөр хаана ч багтахгүй тул бусдад нь зай үлдэхгүй.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be filled in only %n way(s) with room left for the rest. See what is always the same.</source>
        <translation>
            <numerusform>Бусдад нь зай үлдээгээд бөглөх ердөө %n арга бий. Юу нь үргэлж ижил байгааг хараарай.</numerusform>
            <numerusform>Бусдад нь зай үлдээгээд бөглөх ердөө %n арга бий. Юу нь үргэлж ижил байгааг хараарай.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ships of this length and longer can lie in only %n way(s) with room left for the rest. See what is always the same.</source>
        <translation>
            <numerusform>Ийм болон үүнээс урт хөлгүүдийг бусдад нь зай үлдээгээд тавих ердөө %n арга бий. Юу нь үргэлж ижил байгааг хараарай.</numerusform>
            <numerusform>Ийм болон үүнээс урт хөлгүүдийг бусдад нь зай үлдээгээд тавих ердөө %n арга бий. Юу нь үргэлж ижил байгааг хараарай.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has only one place left.</source>
        <translation>Түүнд ганцхан байр үлджээ.</translation>
    </message>
    <message>
        <source>There are only as many places as there are such ships to find.</source>
        <translation>Ийм хөлөг хэд үлдсэн байна, яг төдий л байр үлджээ.</translation>
    </message>
    <message>
        <source>Only one of the ships that are left fits through here, and in only one way.</source>
        <translation>Үлдсэн хөлгүүдээс ганц нь л энд ганцхан янзаар багтана.</translation>
    </message>
    <message>
        <source>Try each ship that fits through here. See what is always the same.</source>
        <translation>Энд багтах хөлөг бүрийг тавьж үзээд, юу нь үргэлж ижил байгааг хараарай.</translation>
    </message>
    <message numerus="yes">
        <source>It has only %n place(s) left. See what is always the same.</source>
        <translation>
            <numerusform>Түүнд ердөө %n байр үлджээ. Юу нь үргэлж ижил байгааг хараарай.</numerusform>
            <numerusform>Түүнд ердөө %n байр үлджээ. Юу нь үргэлж ижил байгааг хараарай.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the ships that are left fits through the bright cells.</source>
        <translation>Үлдсэн хөлгүүдийн аль нь ч тодруулсан нүдэнд багтахгүй.</translation>
    </message>
    <message>
        <source>Suppose that there is a ship at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд хөлөг байна гэж бодъё.</translation>
    </message>
    <message>
        <source>Suppose that there is water at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд ус байна гэж бодъё.</translation>
    </message>
    <message>
        <source>A ship must be here: %1.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Энд заавал хөлөг байна: %1.</translation>
    </message>
    <message>
        <source>Water must be here: %1.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Энд заавал ус байна: %1.</translation>
    </message>
    <message>
        <source>Row %1 gets too many ship cells.</source>
        <extracomment>%1 is the number of a row.</extracomment>
        <translation>%1-р мөрөнд хөлөгтэй нүд хэт олон болж байна.</translation>
    </message>
    <message>
        <source>Column %1 gets too many ship cells.</source>
        <extracomment>%1 is the letter of a column.</extracomment>
        <translation>%1 баганад хөлөгтэй нүд хэт олон болж байна.</translation>
    </message>
    <message>
        <source>Row %1 cannot get all its ship cells.</source>
        <extracomment>%1 is the number of a row.</extracomment>
        <translation>%1-р мөрөнд хөлөгтэй нүд хүрэлцэхгүй байна.</translation>
    </message>
    <message>
        <source>Column %1 cannot get all its ship cells.</source>
        <extracomment>%1 is the letter of a column.</extracomment>
        <translation>%1 баганад хөлөгтэй нүд хүрэлцэхгүй байна.</translation>
    </message>
    <message>
        <source>Two ships touch at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд хоёр хөлөг шүргэлцэж байна.</translation>
    </message>
    <message>
        <source>The ship at %1 is one too many for the fleet.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэн дэх хөлөг флотод илүүдэж байна.</translation>
    </message>
    <message>
        <source>No ship of the fleet fits at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд флотын аль ч хөлөг багтахгүй.</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for the ships of %n cell(s).</source>
        <translation>
            <numerusform>%n нүдтэй хөлгүүдэд зай алга.</numerusform>
            <numerusform>%n нүдтэй хөлгүүдэд зай алга.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers of the rows add up to %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Мөрүүдийн тооны нийлбэр %1 байна.</translation>
    </message>
    <message>
        <source>The numbers of the columns add up to %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Багануудын тооны нийлбэр %1 байна.</translation>
    </message>
    <message>
        <source>The numbers of the rows and the columns cannot all be met.</source>
        <translation>Мөр, баганын тоонууд хоорондоо таарахгүй байна.</translation>
    </message>
    <message>
        <source>I cannot tell whether this puzzle has an answer. It is too hard for me.</source>
        <translation>Энэ таавар хариутай эсэхийг хэлж чадахгүй нь. Надад хэтэрхий хэцүү байна.</translation>
    </message>
    <message>
        <source>This puzzle has more than one answer: %1 can be a ship or water. Is a piece missing?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Энэ таавар хэд хэдэн хариутай: %1 нүд хөлөг ч, ус ч байж болно. Нэг дүрс орхигдсон юм биш үү?</translation>
    </message>
    <message>
        <source>This puzzle has no answer.</source>
        <translation>Энэ таавар хариугүй байна.</translation>
    </message>
    <message numerus="yes">
        <source>The fleet has %n cell(s).</source>
        <translation>
            <numerusform>Харин флот %n нүдтэй.</numerusform>
            <numerusform>Харин флот %n нүдтэй.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a whole boat, with water on every side.</source>
        <translation>Энэ бол бүтэн завь. Эргэн тойронд нь ус байна.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>Буцах</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Нээх</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Хадгалах</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Харуулах: </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>«%1» бичихээс хамгаалагдсан байна.
Тэгсэн ч устгах уу?</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>«%1» файлыг устгахдаа итгэлтэй байна уу?</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Файлын н&amp;эр:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Устгах</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Шинэ хавтас</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Дээд хавтас</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>&amp;Шинэ хавтас</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Хасах</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Хавтас:</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Хавтас үүсгэх</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Файлын төрөл:</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>&amp;Далд файлуудыг харуулах</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Хавтас олдсонгүй.
Нэрийг нь шалгаарай.</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Жагсаалт</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Устгах</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Нэр солих</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>Хавтсыг устгаж чадсангүй.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 аль хэдийн байна.
Солих уу?</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Урагш</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Сүүлийн байршлууд</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Дэлгэрэнгүй</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Файл олдсонгүй.
Нэрийг нь шалгаарай.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Буцах</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Урагшлах</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Дээд хавтас руу очих</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Шинэ хавтас үүсгэх</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Жагсаалтаар харуулах</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Дэлгэрэнгүй харуулах</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Хажуугийн самбар</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Байршил, хавчуургын жагсаалт</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлууд</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Хавтас:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Файлын &amp;төрөл:</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Нэр</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Хэмжээ</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Төрөл</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Өөрчилсөн огноо</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;За</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Хадгалах</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Х&amp;аах</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Болих</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Таслах</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Хуулах</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Дахин хийх</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Буцаах</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Б&amp;уулгах</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Устгах</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Бүгдийг сонгох</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>За</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Үгүй</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Тийм</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Нээх</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Хадгалах</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Хаах</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Болих</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Top</source>
        <translation>Эхлэл</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Доош гүйлгэх</translation>
    </message>
    <message>
        <source>Scroll here</source>
        <translation>Энд гүйлгэх</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Зүүн тийш гүйлгэх</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Төгсгөл</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Нэг хуудас дээш</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Нэг хуудас баруун тийш</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Дээш гүйлгэх</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Баруун тийш гүйлгэх</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Зүүн зах</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Нэг хуудас доош</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Нэг хуудас зүүн тийш</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Баруун зах</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Each side of the board must be from 4 to 26 cells.</source>
        <translation>Талбайн тал бүр 4–26 нүдтэй байх ёстой.</translation>
    </message>
    <message>
        <source>A fleet must have from 1 to 60 ships.</source>
        <translation>Флот 1–60 хөлөгтэй байх ёстой.</translation>
    </message>
    <message>
        <source>A turn must have from 1 to 30 shots.</source>
        <translation>Нэг ээлж 1–30 буудалттай байх ёстой.</translation>
    </message>
    <message>
        <source>There may be from 0 to 10 each of mines, minesweepers and submarines.</source>
        <translation>Мина, мина шүүрдэгч, шумбагч онгоц тус бүр 0–10 байж болно.</translation>
    </message>
    <message>
        <source>Minesweepers need mines.</source>
        <translation>Мина шүүрдэгчтэй бол мина хэрэгтэй.</translation>
    </message>
    <message>
        <source>The fleet cannot fit on the board.</source>
        <translation>Флот талбайд багтахгүй.</translation>
    </message>
    <message>
        <source>The fleet is too tight to place on the board.</source>
        <translation>Флотыг байрлуулахад талбай хэт давчуу байна.</translation>
    </message>
    <message>
        <source>Fleet %1 does not have the pieces that the rules ask for.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>%1-р флотын бүрэлдэхүүн дүрэмд нийцэхгүй байна.</translation>
    </message>
    <message>
        <source>Fleet %1 has a cell off the board.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>%1-р флотод талбайгаас гадуурх нүд байна.</translation>
    </message>
    <message>
        <source>Fleet %1 uses a cell twice.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>%1-р флот нэг нүдийг хоёр удаа эзэлсэн байна.</translation>
    </message>
    <message>
        <source>Fleet %1 has a ship of a shape that the rules forbid.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>%1-р флотод хориотой хэлбэрийн хөлөг байна.</translation>
    </message>
    <message>
        <source>Fleet %1 has pieces that touch where the rules forbid it.</source>
        <extracomment>%1 is 1 or 2.</extracomment>
        <translation>%1-р флотын хөлөг эсвэл мина дүрэм зөрчиж шүргэлцсэн байна.</translation>
    </message>
    <message>
        <source>Move %1 comes after the game is over.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1-р нүүдэл тоглолт дууссаны дараа хийгдсэн байна.</translation>
    </message>
    <message>
        <source>Move %1 is out of turn.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1-р нүүдэл ээлжээ зөрчсөн байна.</translation>
    </message>
    <message>
        <source>Move %1 names a cell off the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1-р нүүдэлд талбайгаас гадуурх нүд байна.</translation>
    </message>
    <message>
        <source>Move %1 has the wrong number of cells.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1-р нүүдлийн нүдний тоо буруу байна.</translation>
    </message>
    <message>
        <source>Move %1 names a cell that was already fired at.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1-р нүүдэлд өмнө нь буудсан нүд байна.</translation>
    </message>
    <message>
        <source>Move %1 gives the ship a shape that the rules forbid.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1-р нүүдэл хөлгийг хориотой хэлбэртэй болгож байна.</translation>
    </message>
    <message>
        <source>The size of a preset must be 10, 15 or 20.</source>
        <translation>Бэлэн хувилбарын хэмжээ 10, 15 эсвэл 20 байх ёстой.</translation>
    </message>
    <message>
        <source>The rules have no option called “%1”.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>Дүрэмд «%1» гэсэн сонголт байхгүй.</translation>
    </message>
    <message>
        <source>Move %1 is not a possible answer to the shots that were called.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1-р нүүдэл нь зарласан буудалтын хариу байх боломжгүй.</translation>
    </message>
    <message>
        <source>A last turn cannot be used with mines, submarines or a ship that flees.</source>
        <translation>Сүүлчийн ээлжийн дүрмийг мина, шумбагч онгоц, зугтдаг хөлөгтэй хамт хэрэглэж болохгүй.</translation>
    </message>
    <message>
        <source>A ship must have from 1 to 8 cells.</source>
        <translation>Хөлөг 1–8 нүдтэй байх ёстой.</translation>
    </message>
    <message>
        <source>With salvos, a hit cannot earn another shot.</source>
        <translation>Зэрэг буудалттай тоглоомд оносон ч нэмж буудах боломжгүй.</translation>
    </message>
    <message>
        <source>Salvos cannot be used with mines, minesweepers or submarines.</source>
        <translation>Зэрэг буудалттай тоглоомд мина, мина шүүрдэгч, шумбагч онгоц байж болохгүй.</translation>
    </message>
    <message>
        <source>Salvos cannot be used with a ship that flees.</source>
        <translation>Зэрэг буудалттай тоглоомд зугтдаг хөлөг байж болохгүй.</translation>
    </message>
    <message>
        <source>To play with submarines, choose “A sunk ship’s cells”.</source>
        <translation>Шумбагч онгоцтой тоглох бол «Живсэн хөлгийн нүднүүд» гэдгийг сонгоорой.</translation>
    </message>
    <message>
        <source>A ship can flee only if it is alone on the board, and “A sunk ship’s cells” is chosen.</source>
        <translation>Хөлөг талбайд ганцаараа бөгөөд «Живсэн хөлгийн нүднүүд» гэдгийг сонгосон үед л зугтаж болно.</translation>
    </message>
    <message>
        <source>Move %1 shows a cell that may not be shown.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1-р нүүдэлд илчилж болохгүй нүдийг илчилсэн байна.</translation>
    </message>
    <message>
        <source>There can be up to 30 each of sonars, bombs and torpedoes.</source>
        <translation>Сонар, бөмбөг, торпедо тус бүр 30 хүртэл байж болно.</translation>
    </message>
    <message>
        <source>Salvos cannot be used with weapons.</source>
        <translation>Зэрэг буудалтыг зэвсэгтэй хамт хэрэглэж болохгүй.</translation>
    </message>
    <message>
        <source>Bombs and torpedoes cannot be used against a ship that flees.</source>
        <translation>Зугтдаг хөлгийн эсрэг бөмбөг, торпедо хэрэглэж болохгүй.</translation>
    </message>
    <message>
        <source>Move %1 does not send the torpedo from one end of a row or column to the other.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1-р нүүдэл: торпедо мөр эсвэл баганын нэг захаас нөгөө зах руу явахгүй байна.</translation>
    </message>
    <message>
        <source>Move %1 uses a weapon that the player does not have.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1-р нүүдэл: тоглогчид байхгүй зэвсгийг хэрэглэсэн байна.</translation>
    </message>
</context>
<context>
    <name>RuleSet</name>
    <message>
        <source>This is not a file of Sea Battle rules.</source>
        <translation>Энэ нь «Далайн тулаан»-ы дүрмийн файл биш.</translation>
    </message>
    <message>
        <source>The rules were saved in format version %1 by a newer Sea Battle. This one reads up to version %2.</source>
        <extracomment>%1 and %2 are version numbers.</extracomment>
        <translation>Энэ дүрмийг илүү шинэ «Далайн тулаан» форматын %1-р хувилбараар хадгалжээ. Энэ программ %2-р хувилбар хүртэл уншина.</translation>
    </message>
    <message>
        <source>The option “%1” must be inside “rules”, not beside it.</source>
        <extracomment>%1 is an English name from a file.</extracomment>
        <translation>«%1» сонголт «rules» талбарын хажууд биш, дотор нь байх ёстой.</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Each player hides these on a %1 board:</source>
        <extracomment>%1 is the size of a board, such as 10×10.</extracomment>
        <translation>Тоглогч бүр %1 талбайд эдгээрийг нууна:</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n мина</numerusform>
            <numerusform>%n мина</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minesweeper(s)</source>
        <translation>
            <numerusform>%n мина шүүрдэгч</numerusform>
            <numerusform>%n мина шүүрдэгч</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n submarine(s)</source>
        <translation>
            <numerusform>%n шумбагч онгоц</numerusform>
            <numerusform>%n шумбагч онгоц</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships never touch, not even at a corner.</source>
        <translation>Хөлгүүд өнцгөөрөө ч шүргэлцэхгүй.</translation>
    </message>
    <message>
        <source>Ships may touch only at their corners.</source>
        <translation>Хөлгүүд зөвхөн өнцгөөрөө шүргэлцэж болно.</translation>
    </message>
    <message>
        <source>Ships may touch.</source>
        <translation>Хөлгүүд шүргэлцэж болно.</translation>
    </message>
    <message>
        <source>Ships are straight.</source>
        <translation>Хөлгүүд шулуун байна.</translation>
    </message>
    <message>
        <source>A ship is any shape of cells joined by their sides.</source>
        <translation>Нүднүүд нь талаараа нийлсэн бол хөлөг ямар ч хэлбэртэй байж болно.</translation>
    </message>
    <message>
        <source>A ship is any shape of cells joined by sides or corners.</source>
        <translation>Нүднүүд нь тал эсвэл өнцгөөрөө нийлсэн бол хөлөг ямар ч хэлбэртэй байж болно.</translation>
    </message>
    <message>
        <source>Mines and minesweepers may touch anything.</source>
        <translation>Мина, мина шүүрдэгч юутай ч шүргэлцэж болно.</translation>
    </message>
    <message>
        <source>Mines and minesweepers keep clear of ships and of each other.</source>
        <translation>Мина, мина шүүрдэгч хөлөгтэй ч, хоорондоо ч шүргэлцэхгүй.</translation>
    </message>
    <message>
        <source>A submarine may touch anything.</source>
        <translation>Шумбагч онгоц юутай ч шүргэлцэж болно.</translation>
    </message>
    <message numerus="yes">
        <source>You fire %n shot(s) a turn, hit or miss.</source>
        <translation>
            <numerusform>Оносон эсэхээс үл хамааран нэг ээлжид %n удаа буудна.</numerusform>
            <numerusform>Оносон эсэхээс үл хамааран нэг ээлжид %n удаа буудна.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are told “miss”, “hit” or “sunk”, and a sunk ship is shown.</source>
        <translation>Танд «оносонгүй», «онолоо» эсвэл «живлээ» гэж хариулж, живсэн хөлгийг харуулна.</translation>
    </message>
    <message>
        <source>You are told which ship each hit struck, and when it sinks.</source>
        <translation>Аль хөлгийг оносныг, мөн хэзээ живснийг танд хэлнэ.</translation>
    </message>
    <message>
        <source>You are told “miss” or “hit”, and a ship’s name only when it sinks.</source>
        <translation>Танд «оносонгүй» эсвэл «онолоо» гэж хариулж, хөлгийн нэрийг зөвхөн живэхэд нь хэлнэ.</translation>
    </message>
    <message>
        <source>You are told which ships a salvo hit and how often, but not by which shots.</source>
        <translation>Аль хөлгийг хэдэн удаа оносныг хэлэх боловч аль буудалт оносныг хэлэхгүй.</translation>
    </message>
    <message>
        <source>A submarine (a diamond) sinks at one hit, and fires back at the same cell of your board.</source>
        <translation>Шумбагч онгоц (ромбо) нэг оноход живэх бөгөөд таны талбайн мөн тэр нүд рүү хариу буудна.</translation>
    </message>
    <message>
        <source>Whoever first sinks the whole enemy fleet wins.</source>
        <translation>Өрсөлдөгчийнхөө бүх хөлгийг түрүүлж живүүлсэн нь ялна.</translation>
    </message>
    <message>
        <source>All the shots are chosen first, and then answered one by one.</source>
        <translation>Эхлээд бүх буудалтаа сонгож, дараа нь нэг нэгээр нь хариулт авна.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <extracomment>%1 is &quot;Each player hides these…&quot;. %2 is the list of ships and mines.</extracomment>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>Mines may touch anything.</source>
        <translation>Мина юутай ч шүргэлцэж болно.</translation>
    </message>
    <message>
        <source>Mines keep clear of ships and of each other.</source>
        <translation>Мина хөлөгтэй ч, хоорондоо ч шүргэлцэхгүй.</translation>
    </message>
    <message>
        <source>But if that player fired first, the other gets one last turn. If both fleets sink, it is a draw.</source>
        <translation>Гэхдээ тэр тоглогч түрүүлж буудсан бол нөгөөд нь сүүлчийн нэг ээлж олгоно. Хоёр флот хоёулаа живбэл тэнцэнэ.</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) of length %1</source>
        <extracomment>%1 is a number of cells. In a list of what each player hides.</extracomment>
        <translation>
            <numerusform>%1 нүдтэй %n хөлөг</numerusform>
            <numerusform>%1 нүдтэй %n хөлөг</numerusform>
        </translation>
    </message>
    <message>
        <source>In a turn, you fire one shot for each ship that you have left.</source>
        <translation>Нэг ээлжид живээгүй хөлөг тус бүрээрээ нэг удаа буудна.</translation>
    </message>
    <message>
        <source>If you hit, you fire again. If you miss, it is the other player’s turn.</source>
        <translation>Оновол дахин буудна. Онохгүй бол өрсөлдөгчийн ээлж болно.</translation>
    </message>
    <message>
        <source>When it is clear where a ship sank, the cells around it that must be empty are shaded.</source>
        <translation>Хөлөг хаана живсэн нь тодорхой болмогц эргэн тойрных нь гарцаагүй хоосон нүднүүдийг зураасаар тэмдэглэнэ.</translation>
    </message>
    <message>
        <source>If you hit a mine (a circle), your turn ends. You must show one cell of your own ships that is not hit yet.</source>
        <translation>Мина (тойрог) оновол ээлж тань дуусна. Хөлгийнхөө оногдоогүй нэг нүдийг зааж өгөх ёстой.</translation>
    </message>
    <message>
        <source>If you hit a mine (a circle), your turn ends, and you miss the next one too.</source>
        <translation>Мина (тойрог) оновол ээлж дуусаж, дараагийн ээлжээ алдана.</translation>
    </message>
    <message>
        <source>If you hit a minesweeper (a triangle), your turn ends. You must show one of your own mines.</source>
        <translation>Мина шүүрдэгч (гурвалжин) оновол ээлж тань дуусна. Нэг минагаа зааж өгөх ёстой.</translation>
    </message>
    <message>
        <source>Each hit takes one cell off the ship. What is left may then secretly flee, in a new shape, to cells that nobody has fired at.</source>
        <translation>Оногдох бүрд хөлөг нэг нүдээ алдана. Дараа нь хэлбэрээ өөрчилж, буудуулаагүй нүднүүд рүү нууцаар зугтаж болно.</translation>
    </message>
    <message>
        <source>Draw the ships in one colour and the shots in another, so that no ship can be added later.</source>
        <translation>Дараа нь хөлөг нэмж зурахаас сэргийлж, хөлгөө нэг өнгөөр, буудалтаа өөр өнгөөр зураарай.</translation>
    </message>
    <message>
        <source>Longer ships fire more: 1 shot for 1 or 2 cells, 2 for 3 or 4, 3 for 5 or 6, and 4 for more. A sunk ship stops firing.</source>
        <translation>Урт хөлөг олон буудна: 1–2 нүдтэй бол нэг, 3–4 нүдтэй бол хоёр, 5–6 нүдтэй бол гурав, түүнээс урт бол дөрвөн удаа. Живсэн хөлөг буудахгүй.</translation>
    </message>
    <message>
        <source>A sonar tells how many steps it is to the nearest ship cell that is not hit yet. Diagonal steps count too.</source>
        <translation>Сонар хөлгийн оногдоогүй хамгийн ойрын нүд хүртэл хэдэн алхам байгааг хэлнэ. Ташуу алхаж бас болно.</translation>
    </message>
    <message>
        <source>A bomb fires at a square of nine cells.</source>
        <translation>Бөмбөг есөн нүдтэй дөрвөлжинг цохино.</translation>
    </message>
    <message>
        <source>A torpedo runs along a row or a column, from the edge, until it hits something.</source>
        <translation>Торпедо захаас эхлэн мөр эсвэл баганын дагуу, ямар нэг юм онох хүртлээ явна.</translation>
    </message>
    <message>
        <source>A sonar does not hear mines.</source>
        <translation>Сонар минаг сонсдоггүй.</translation>
    </message>
    <message>
        <source>A bomb fires row by row, and stops at a mine, a minesweeper or a submarine.</source>
        <translation>Бөмбөг мөр мөрөөр цохиж, мина, мина шүүрдэгч эсвэл шумбагч онгоц таарвал зогсоно.</translation>
    </message>
    <message>
        <source>What a sonar has heard holds only until the next hit.</source>
        <translation>Сонарын сонссон зүйл зөвхөн дараагийн онолт хүртэл үнэн байна.</translation>
    </message>
    <message>
        <source>Each player has these weapons: %1. A weapon takes the place of a shot, and always ends your turn.</source>
        <extracomment>%1 is a list, such as &quot;5 sonars, 1 bomb&quot;.</extracomment>
        <translation>Тоглогч бүр ийм зэвсэгтэй: %1. Зэвсгийг буудалтын оронд хэрэглэх бөгөөд таны ээлж үргэлж дуусна.</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>This is not a saved Sea Battle game.</source>
        <translation>Энэ нь «Далайн тулаан»-ы хадгалсан тоглолт биш байна.</translation>
    </message>
    <message>
        <source>The game was saved in format version %1 by a newer Sea Battle. This one reads up to version %2.</source>
        <extracomment>%1 and %2 are version numbers.</extracomment>
        <translation>Энэ тоглолтыг «Далайн тулаан»-ы шинэ хувилбараар хадгалжээ (формат %1). Энэ программ %2 хүртэлх форматыг уншина.</translation>
    </message>
</context>
<context>
    <name>SettingsMenus</name>
    <message>
        <source>Letters</source>
        <extracomment>The letters along a board.</extracomment>
        <translation>Үсэг</translation>
    </message>
    <message>
        <source>As in the language</source>
        <translation>Тоглоомын хэлээр</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Латин</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Орос</translation>
    </message>
    <message>
        <source>Russian with Ё</source>
        <translation>Орос, Ё үсэгтэй</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>Армен</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>Монгол</translation>
    </message>
    <message>
        <source>Your own word…</source>
        <translation>Өөрийн үг…</translation>
    </message>
    <message>
        <source>Letters down the side</source>
        <translation>Үсгийг хажууд нь байрлуулах</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Хэл</translation>
    </message>
    <message>
        <source>As in the system</source>
        <translation>Системийнхээр</translation>
    </message>
    <message>
        <source>Computer’s pace</source>
        <translation>Компьютерын хурд</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Агшин зуур</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>The computer&apos;s pace.</extracomment>
        <translation>Хурдан</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Хэвийн</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Удаан</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Хөдөлгөөнийг багасгах</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Дууны түвшин</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Дуугүй</translation>
    </message>
    <message>
        <source>The computer talks</source>
        <translation>Компьютер ярина</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Үсгийн хэмжээ</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Энгийн</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Том</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Хамгийн том</translation>
    </message>
    <message>
        <source>Confirm each shot</source>
        <translation>Буудалт бүрийг баталгаажуулах</translation>
    </message>
    <message>
        <source>Shade the cells around sunk ships</source>
        <translation>Живсэн хөлгийн эргэн тойрныг тэмдэглэх</translation>
    </message>
    <message>
        <source>Name the ships…</source>
        <translation>Хөлгүүдийг нэрлэх…</translation>
    </message>
    <message>
        <source>Call shots aloud</source>
        <translation>Буудалтыг дуугаар хэлэх</translation>
    </message>
    <message>
        <source>Work out the hits of salvos for me</source>
        <translation>Зэрэг буудалтын оносон нүдийг олж өгөх</translation>
    </message>
    <message>
        <source>Theme…</source>
        <translation>Загвар…</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Sea Battle</source>
        <translation>Далайн тулаан</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Тоглогч</translation>
    </message>
    <message>
        <source>My fleet</source>
        <translation>Миний флот</translation>
    </message>
    <message>
        <source>The enemy’s fleet</source>
        <translation>Өрсөлдөгчийн флот</translation>
    </message>
    <message>
        <source>Mark a miss with a dot and a hit with a cross, and cross off each sunk ship.</source>
        <translation>Оноогүйг цэгээр, оносныг хэрээсээр тэмдэглэж, живсэн хөлгийг дарж зураарай.</translation>
    </message>
    <message>
        <source>My salvos: write the salvo’s number in its cells, and here how often it hit each ship.</source>
        <translation>Миний зэрэг буудалтууд: буудсан нүдэндээ ээлжийн дугаарыг, энд хөлөг бүрийг хэд оносноо бичээрэй.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Өрсөлдөгч</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>Who won.</extracomment>
        <translation>Үр дүн</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>I show a mine: %1</source>
        <extracomment>Said aloud. %1 is a cell.</extracomment>
        <translation>Минагаа заая: %1</translation>
    </message>
    <message>
        <source>I show a ship: %1</source>
        <extracomment>Said aloud. %1 is a cell.</extracomment>
        <translation>Хөлгөө заая: %1</translation>
    </message>
</context>
<context>
    <name>Tactics</name>
    <message>
        <source>After a hit, fire right beside it until the ship sinks.</source>
        <translation>Оносон бол хөлгийг живтэл нь хажуугийн нүднүүд рүү буудаарай.</translation>
    </message>
    <message>
        <source>Ships never touch, so the cells around a sunk ship are empty. The game shades them, and you can skip them.</source>
        <translation>Хөлгүүд шүргэлцдэггүй тул живсэн хөлгийн эргэн тойрны нүднүүд хоосон байна. Тоглоом тэднийг зураасаар тэмдэглэх тул буудах хэрэггүй.</translation>
    </message>
    <message>
        <source>Empty cells around a battleship: %1 in the open sea, %2 by an edge, %3 in a corner.</source>
        <extracomment>%1, %2 and %3 are numbers of cells.</extracomment>
        <translation>Байлдааны хөлгийг тойрсон хоосон нүд: голд %1, захад %2, буланд %3.</translation>
    </message>
    <message>
        <source>The battleship is four cells long. Fire at every fourth cell, along slanting lines, and it cannot hide.</source>
        <translation>Байлдааны хөлөг дөрвөн нүдний урттай. Ташуу шугамаар дөрөв дэх нүд бүр рүү буудвал тэр нуугдаж чадахгүй.</translation>
    </message>
    <message numerus="yes">
        <source>This takes %n shot(s) at most.</source>
        <translation>
            <numerusform>Үүнд ихдээ %n удаа буудна.</numerusform>
            <numerusform>Үүнд ихдээ %n удаа буудна.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then fire halfway between the lines, to find the ships of two and three cells.</source>
        <translation>Дараа нь шугамуудын яг голоор буудаж, хоёр ба гурван нүдтэй хөлгүүдийг олоорой.</translation>
    </message>
    <message>
        <source>Here is another way to hunt the battleship: draw a big diamond with your shots.</source>
        <translation>Байлдааны хөлгийг хайх бас нэг арга бий: буудалтаараа том ромбо зураарай.</translation>
    </message>
    <message>
        <source>If you do not find it, look in the middle and along the edges.</source>
        <translation>Олдохгүй бол голоос болон захаар хайгаарай.</translation>
    </message>
    <message>
        <source>The diamond crosses %1 of the %2 places where a battleship can be.</source>
        <extracomment>%1 and %2 are numbers of ways in which a ship can lie, such as 88 and 140.</extracomment>
        <translation>Байлдааны хөлөг %2 янзаар байрлаж болно. Ромбо тэдгээрээс %1 байрлалыг дайрна.</translation>
    </message>
    <message>
        <source>Beginners like to fire at the corners first. Against a beginner, keep your ships out of them.</source>
        <translation>Шинэ тоглогчид эхлээд булан руу буудах дуртай. Тэдэнтэй тоглохдоо хөлгөө буланд бүү тавиарай.</translation>
    </message>
    <message>
        <source>Good players search the middle first. Against them, a corner is a good place to hide.</source>
        <translation>Туршлагатай тоглогчид эхлээд голоос хайдаг. Тэднээс буланд нуугдах нь дээр.</translation>
    </message>
    <message>
        <source>A ship that sinks in a corner also shows the fewest empty cells.</source>
        <translation>Мөн буланд живсэн хөлгийн эргэн тойронд хамгийн цөөн хоосон нүд илэрнэ.</translation>
    </message>
    <message>
        <source>Two kinds of ship are in the most danger. The battleship is so big that it is soon found. A boat of one cell sinks at the very first hit.</source>
        <translation>Хоёр төрлийн хөлөг хамгийн их аюулд ордог. Байлдааны хөлөг том учраас амархан олддог. Нэг нүдтэй завь ганц оногдоод л живдэг.</translation>
    </message>
    <message>
        <source>This trick is named after the science writer Yakov Perelman. Do not use it every time: Admiral remembers!</source>
        <translation>Энэ аргыг шинжлэх ухааны ном бичдэг зохиолч Яков Перельманы нэрээр нэрлэжээ. Үргэлж бүү хэрэглээрэй: Адмирал тогтоогоод авна!</translation>
    </message>
    <message>
        <source>Average shots to sink a whole fleet: %1 if you fire anywhere, and %2 along the lines.</source>
        <extracomment>%1 and %2 are average numbers of shots.</extracomment>
        <translation>Бүх хөлгийг живүүлэхэд таамгаар бол дунджаар %1 удаа, шугамын дагуу бол %2 удаа буудна.</translation>
    </message>
    <message>
        <source>Average shots that Captain needs: %1 for a random fleet, and %2 for one hidden like this.</source>
        <extracomment>%1 and %2 are average numbers of shots.</extracomment>
        <translation>Ахмад санамсаргүй байрлуулсан флотыг дунджаар %1 буудалтаар, ингэж нуусан флотыг %2 буудалтаар живүүлдэг.</translation>
    </message>
    <message>
        <source>So put the long ships close together, in one corner. Hide the boats far apart in the rest of the sea.</source>
        <translation>Тиймээс урт хөлгүүдээ нэг буланд, хооронд нь ойрхон тавиарай. Завинуудаа үлдсэн хэсэгт нь хол хол нуугаарай.</translation>
    </message>
</context>
<context>
    <name>Trouble</name>
    <message>
        <source>This computer cannot wait for a friend at that address. Close any other Sea Battle, and check the network.</source>
        <translation>Энэ компьютер тэр хаягаар найзыг тань хүлээж чадахгүй байна. «Далайн тулаан» тоглоомын бусад цонхыг хаагаад сүлжээгээ шалгаарай.</translation>
    </message>
    <message>
        <source>No computer has that name. Check the spelling, and that the internet works.</source>
        <translation>Ийм нэртэй компьютер олдсонгүй. Зөв бичсэн эсэх, интернэт ажиллаж байгаа эсэхийг шалгаарай.</translation>
    </message>
    <message>
        <source>No game is open at that address. Ask your friend to open the game.</source>
        <translation>Тэр хаяг дээр нээлттэй тоглоом алга. Найзаасаа тоглоомоо нээхийг хүсээрэй.</translation>
    </message>
    <message>
        <source>The other computer does not answer. Both must be in the same network. A firewall may be in the way: let Sea Battle through it, or try another network.</source>
        <translation>Нөгөө компьютер хариу өгөхгүй байна. Хоёулаа нэг сүлжээнд байх ёстой. Галт хана саад болж магадгүй: тохиргоонд нь энэ тоглоомыг зөвшөөрөх эсвэл өөр сүлжээ туршаарай.</translation>
    </message>
    <message>
        <source>This game is not there now. Ask your friend to open it, or to send the invitation again.</source>
        <translation>Энэ тоглоом одоо тэнд алга. Найзаасаа тоглоомоо нээх эсвэл урилгаа дахин илгээхийг хүсээрэй.</translation>
    </message>
    <message>
        <source>The other Sea Battle talks in version %1, and this one in version %2. Update the older one.</source>
        <extracomment>%1 and %2 are version numbers.</extracomment>
        <translation>Нөгөө тоглоомын холболтын хувилбар %1, харин энэ тоглоомынх %2 байна. Хуучныг нь шинэчлээрэй.</translation>
    </message>
    <message>
        <source>You were not let in this time.</source>
        <translation>Энэ удаа таныг оруулсангүй.</translation>
    </message>
    <message>
        <source>Messages came that were broken, too big or too many. They were thrown away, and your game is safe.</source>
        <translation>Эвдэрсэн, хэт том эсвэл хэт олон зурвас ирлээ. Тэдгээрийг устгасан, таны тоглолт хэвээрээ байгаа.</translation>
    </message>
    <message>
        <source>Someone has already joined this game.</source>
        <translation>Энэ тоглоомд хүн орчихсон байна.</translation>
    </message>
    <message>
        <source>No relay answers. Check that the internet works. A firewall may be in the way: try another network.</source>
        <extracomment>A relay is a computer on the internet that passes the moves on.</extracomment>
        <translation>Ямар ч дамжуулагч хариу өгөхгүй байна. Интернэтээ шалгаарай. Галт хана саад болж магадгүй тул өөр сүлжээгээр оролдоорой.</translation>
    </message>
    <message>
        <source>The relay does not let the game in. Try later, or use a relay that needs no password.</source>
        <translation>Дамжуулагч тоглоомыг оруулахгүй байна. Дараа оролдох эсвэл нууц үг шаарддаггүйг нь сонгоорой.</translation>
    </message>
    <message>
        <source>Sea Battle is set to stay off the internet on this computer.</source>
        <translation>Энэ компьютерт тоглоомыг интернэтэд холбогдохгүйгээр тохируулсан байна.</translation>
    </message>
    <message>
        <source>The relay does not keep moves. You can play only while you both have the game open.</source>
        <translation>Дамжуулагч нүүдэл хадгалдаггүй. Хоёулаа тоглоомоо нээсэн үед л тоглож болно.</translation>
    </message>
    <message>
        <source>The relay takes only small messages, and this game has grown too big for it. Moves may still pass while you both have the game open.</source>
        <translation>Дамжуулагч зөвхөн жижиг зурвас авдаг бөгөөд энэ тоглолт хэт том болжээ. Хоёулаа тоглоомоо нээсэн үед нүүдэл хүрч магадгүй.</translation>
    </message>
</context>
<context>
    <name>VoiceText</name>
    <message>
        <source>%1 must name one cell of a ship. Click it.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 хөлгийнхөө нэг нүдийг хэлнэ. Тэр нүдийг товшоорой.</translation>
    </message>
    <message>
        <source>%1 must name one mine. Click it.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 минатай нэг нүдээ хэлнэ. Тэр нүдийг товшоорой.</translation>
    </message>
    <message>
        <source>Where does %1 fire? Click it on your board.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 хаашаа буудах вэ? Тэр нүдийг талбай дээрээ товшоорой.</translation>
    </message>
    <message numerus="yes">
        <source>%1 calls %n shot(s). Click them on your board.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>
            <numerusform>%1 %n нүд хэлнэ. Тэдгээрийг талбай дээрээ товшоорой.</numerusform>
            <numerusform>%1 %n нүд хэлнэ. Тэдгээрийг талбай дээрээ товшоорой.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your submarine fires back at %1. What is there?</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Таны шумбагч онгоц %1 нүд рүү хариу буудлаа. Тэнд юу байна вэ?</translation>
    </message>
    <message>
        <source>Call out your shots. What does %1 answer?</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Буудсан нүднүүдээ хэлээрэй. %1 юу гэж хариулж байна?</translation>
    </message>
    <message>
        <source>Call out %1. What does %2 answer?</source>
        <extracomment>%1 is a cell, such as B7. %2 is a name, as the subject.</extracomment>
        <translation>%1 гэж хэлээрэй. %2 юу гэж хариулж байна?</translation>
    </message>
    <message>
        <source>I have a mine at %1.</source>
        <extracomment>Called out. %1 is a cell, such as B7.</extracomment>
        <translation>Миний мина %1 нүдэнд байна.</translation>
    </message>
    <message>
        <source>I have a ship at %1.</source>
        <extracomment>Called out. %1 is a cell.</extracomment>
        <translation>Миний хөлөг %1 нүдэнд байна.</translation>
    </message>
    <message>
        <source>Say: “%1”</source>
        <extracomment>%1 is what the player must call out, such as &quot;Miss!&quot;.</extracomment>
        <translation>«%1» гэж хэлээрэй.</translation>
    </message>
    <message>
        <source>Call out “Sonar at %1”. What number does %2 answer?</source>
        <extracomment>%1 is a cell, such as B7. %2 is a name, as the subject.</extracomment>
        <translation>«Сонар, %1» гэж хэлээрэй. %2 ямар тоо хэлж байна вэ?</translation>
    </message>
    <message>
        <source>What does %1 answer for %2?</source>
        <extracomment>%1 is a name, as the subject. %2 is a cell, such as B7.</extracomment>
        <translation>%1 %2 нүдэнд юу гэж хариулж байна вэ?</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n алхам</numerusform>
            <numerusform>%n алхам</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VoyageText</name>
    <message>
        <source>Home Harbour</source>
        <translation>Төрөлх боомт</translation>
    </message>
    <message>
        <source>Mine Bay</source>
        <translation>Минатай булан</translation>
    </message>
    <message>
        <source>Thunder Rocks</source>
        <translation>Аянгат хад</translation>
    </message>
    <message>
        <source>The Misty Sea</source>
        <translation>Манант тэнгис</translation>
    </message>
    <message>
        <source>Admiral’s Fort</source>
        <translation>Адмиралын цайз</translation>
    </message>
    <message>
        <source>You are a real sailor now! Take my best shell. And the ship’s cat wants to come too.</source>
        <translation>Та одоо жинхэнэ далайчин боллоо! Миний хамгийн гоё хясааг аваарай. Хөлгийн муур ч тантай явмаар байна гэнэ.</translation>
    </message>
    <message>
        <source>What a battle! My spyglass is yours. And look, a seal is following you!</source>
        <translation>Ямар гоё тулаан бэ! Дурангаа танд өгье. Хараач, таныг далайн хав дагаж байна!</translation>
    </message>
    <message>
        <source>You braved the thunder. Take the ship’s bell, and take this noisy parrot too.</source>
        <translation>Та аянгаас айсангүй. Хөлгийн хонхыг аваарай, энэ чимээтэй тотийг ч бас аваарай.</translation>
    </message>
    <message>
        <source>You found your way through the mist. Keep my lantern. This little ghost is a friendly one.</source>
        <translation>Та манан дундаас замаа оллоо. Дэнлүүгээ танд үлдээе. Энэ бяцхан сүнс сайхан сэтгэлтэй шүү.</translation>
    </message>
    <message>
        <source>You came as a beginner, and you have faced the best. The key of my fort is yours, and so is the royal octopus. The whole sea salutes you!</source>
        <translation>Та анхлан суралцагч болж ирээд шилдгүүдтэй тулалдлаа. Цайзын минь түлхүүр, хааны наймаалж хоёр одоо таных. Бүх тэнгис танд ёсолж байна!</translation>
    </message>
    <message>
        <source>Today’s fleet</source>
        <translation>Өнөөдрийн флот</translation>
    </message>
    <message>
        <source>The fleet of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>%1 өдрийн флот</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Аялал</translation>
    </message>
    <message>
        <source>Hide your fleet, and watch the search</source>
        <translation>Флотоо нуугаад, хайхыг нь хараарай</translation>
    </message>
    <message>
        <source>Solve the puzzle</source>
        <translation>Тааврыг тайлаарай</translation>
    </message>
    <message>
        <source>Fight to the end</source>
        <translation>Дуустал нь тулалдаарай</translation>
    </message>
    <message>
        <source>Sink every ship</source>
        <translation>Бүх хөлгийг живүүлээрэй</translation>
    </message>
    <message numerus="yes">
        <source>Sink at least %n ship(s)</source>
        <translation>
            <numerusform>Дор хаяж %n хөлөг живүүлээрэй</numerusform>
            <numerusform>Дор хаяж %n хөлөг живүүлээрэй</numerusform>
        </translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Тулаанд ялаарай</translation>
    </message>
    <message numerus="yes">
        <source>Take at most %n move(s)</source>
        <translation>
            <numerusform>%n нүүдэлд багтаарай</numerusform>
            <numerusform>%n нүүдэлд багтаарай</numerusform>
        </translation>
    </message>
    <message>
        <source>Take no more moves than %1 needs</source>
        <extracomment>%1 is an opponent, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 шиг цөөн нүүдлээр дуусгаарай</translation>
    </message>
    <message>
        <source>Choose your shots as well as %1 does</source>
        <extracomment>%1 is an opponent, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 шиг сайн онилоорой</translation>
    </message>
    <message>
        <source>Never fire where no ship can be</source>
        <translation>Хөлөг байх боломжгүй газар бүү буудаарай</translation>
    </message>
    <message>
        <source>Fire first where a ship must be</source>
        <translation>Эхлээд хөлөг заавал байх нүдийг буудаарай</translation>
    </message>
    <message numerus="yes">
        <source>Last at least %n shot(s) on average</source>
        <translation>
            <numerusform>Дунджаар дор хаяж %n буудалт тэсээрэй</numerusform>
            <numerusform>Дунджаар дор хаяж %n буудалт тэсээрэй</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take at most %n hint(s)</source>
        <translation>
            <numerusform>Ихдээ %n зөвлөгөө аваарай</numerusform>
            <numerusform>Ихдээ %n зөвлөгөө аваарай</numerusform>
        </translation>
    </message>
    <message>
        <source>Take no hint</source>
        <translation>Зөвлөгөө бүү аваарай</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Далайн тулаан</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n буудалт</numerusform>
            <numerusform>%n буудалт</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::ActionBar</name>
    <message>
        <source>Peek at my fleet</source>
        <translation>Флотоо харах</translation>
    </message>
    <message>
        <source>Hide my fleet</source>
        <translation>Флотоо нуух</translation>
    </message>
    <message>
        <source>Flee at random</source>
        <translation>Хаашаа ч хамаагүй зугтах</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button: the ship does not flee.</extracomment>
        <translation>Үлдэх</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Шинэ тоглоом</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button that undoes an answer.</extracomment>
        <translation>Хариултаа буцаах</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>Going through a game move by move.</extracomment>
        <translation>Эргэж харах</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Найзаа сорих</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Дахин оролдох</translation>
    </message>
    <message>
        <source>Choose where to flee</source>
        <translation>Зугтах газраа сонгох</translation>
    </message>
    <message>
        <source>Stop the row of shots</source>
        <translation>Цуврал буудалтыг зогсоох</translation>
    </message>
    <message>
        <source>Check the sheet</source>
        <translation>Хуудас шалгах</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Шалгах: %1</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Хүлээхээ болих</translation>
    </message>
    <message>
        <source>Ask to be forgiven</source>
        <translation>Уучлал гуйх</translation>
    </message>
    <message>
        <source>Forgive the mistake</source>
        <translation>Алдааг уучлах</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>Leads to the first page. An unfinished game is kept.</extracomment>
        <translation>Нүүр хуудас</translation>
    </message>
</context>
<context>
    <name>seabattle::AimMeter</name>
    <message>
        <source>Finish a game with no help to see how well you aim.</source>
        <translation>Хэр сайн онилдгоо мэдэхийн тулд тусламжгүй нэг тоглолт дуусгаарай.</translation>
    </message>
    <message>
        <source>My aim: like Cabin boy’s</source>
        <translation>Би Юнга шиг онилдог</translation>
    </message>
    <message>
        <source>My aim: nearly like Cadet’s</source>
        <translation>Би бараг Дагалдан шиг онилдог</translation>
    </message>
    <message>
        <source>My aim: like Cadet’s</source>
        <translation>Би Дагалдан шиг онилдог</translation>
    </message>
    <message>
        <source>My aim: nearly like Mate’s</source>
        <translation>Би бараг Залуурч шиг онилдог</translation>
    </message>
    <message>
        <source>My aim: like Mate’s</source>
        <translation>Би Залуурч шиг онилдог</translation>
    </message>
    <message>
        <source>My aim: nearly like Captain’s</source>
        <translation>Би бараг Ахмад шиг онилдог</translation>
    </message>
    <message>
        <source>My aim: like Captain’s and Admiral’s</source>
        <translation>Би Ахмад, Адмирал хоёр шиг онилдог</translation>
    </message>
</context>
<context>
    <name>seabattle::Aiming</name>
    <message>
        <source>You have already fired at %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Та %1 нүд рүү аль хэдийн буудсан.</translation>
    </message>
    <message>
        <source>Every shot is aimed. Fire, or click a target to take it back.</source>
        <translation>Бүх бай сонгогдлоо. Буудах эсвэл байг товшиж буцаагаарай.</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more cell(s) first.</source>
        <translation>
            <numerusform>Эхлээд дахиад %n нүд сонгоорой.</numerusform>
            <numerusform>Эхлээд дахиад %n нүд сонгоорой.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ship can be at %1. Shaded cells are always empty.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд хөлөг байх боломжгүй. Зураастай нүд үргэлж хоосон байдаг.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n shot(s) too many.</source>
        <translation>
            <numerusform>%n буудалт илүү байна.</numerusform>
            <numerusform>%n буудалт илүү байна.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was called before. Ask for another cell.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдийг өмнө нь хэлсэн. Өөр нүд хэлүүлээрэй.</translation>
    </message>
    <message>
        <source>No ship can be at %1. The sonar heard nothing so near.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>%1 нүдэнд хөлөг байх боломжгүй. Сонар ийм ойрхон юу ч сонсоогүй.</translation>
    </message>
</context>
<context>
    <name>seabattle::AnswerPad</name>
    <message>
        <source>Look at your sheet, and answer.</source>
        <translation>Хуудсаа хараад хариулаарай.</translation>
    </message>
    <message>
        <source>If it is a hit, choose the ship.</source>
        <translation>Оносон бол хөлгийг сонгоорой.</translation>
    </message>
    <message>
        <source>If a ship sinks, choose it.</source>
        <translation>Хөлөг живсэн бол түүнийг сонгоорой.</translation>
    </message>
    <message>
        <source>sunk: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>живлээ: %1</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>оногдлоо: %1</translation>
    </message>
    <message>
        <source>All missed</source>
        <translation>Бүгд оносонгүй</translation>
    </message>
    <message numerus="yes">
        <source>Answer: %n hit(s)</source>
        <translation>
            <numerusform>Хариулах: %n оносон</numerusform>
            <numerusform>Хариулах: %n оносон</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a ship once for each hit on it. A right click clears its count.</source>
        <translation>Хөлөг бүрийг оногдсон тоогоор нь товшоорой. Баруун товч тоог арилгана.</translation>
    </message>
    <message>
        <source>Choose what your friend answers.</source>
        <translation>Найзынхаа хариултыг сонгоорой.</translation>
    </message>
    <message>
        <source>Count the steps to your nearest ship cell that is not hit. Diagonal steps count too.</source>
        <translation>Хөлгийнхөө оногдоогүй хамгийн ойрын нүд хүртэлх алхмыг тоолоорой. Ташуу алхаж бас болно.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Дараа нь: %1</translation>
    </message>
</context>
<context>
    <name>seabattle::Answering</name>
    <message>
        <source>Which hits were that ship? Click its other cells on your board, then answer “Sunk” again.</source>
        <translation>Аль нүднүүд тэр хөлгийнх вэ? Талбай дээрээ бусад нүдийг нь товшоод дахин «Живлээ» гэж хариулаарай.</translation>
    </message>
    <message>
        <source>Choose a cell that has no shot and no flag on it.</source>
        <translation>Буудуулаагүй, туггүй нүд сонгоорой.</translation>
    </message>
    <message>
        <source>Which hits were that ship? Ask your friend, click its other cells, then choose “Sunk” again.</source>
        <translation>Аль нүднүүд тэр хөлгийнх вэ? Найзаасаа асууж, бусад нүдийг нь товшоод дахин «Живлээ» гэж сонгоорой.</translation>
    </message>
    <message>
        <source>That answer cannot be true. Ask your friend to look again.</source>
        <translation>Ийм хариулт байх боломжгүй. Найзаасаа дахин харахыг хүсээрэй.</translation>
    </message>
    <message>
        <source>If an earlier answer was a mistake, click it under Moves.</source>
        <translation>Өмнө нь буруу хариулсан бол нүүдлийн жагсаалтаас тэр хариултаа товшоорой.</translation>
    </message>
</context>
<context>
    <name>seabattle::BattleInput</name>
    <message>
        <source>Click a cell, or type its letter and number.</source>
        <translation>Нүдийг товших эсвэл үсэг, тоог нь бичээрэй.</translation>
    </message>
    <message>
        <source>Choose a cell in a green frame on your own board.</source>
        <translation>Өөрийн талбайгаасаа ногоон хүрээтэй нүд сонгоорой.</translation>
    </message>
</context>
<context>
    <name>seabattle::BattleScreen</name>
    <message>
        <source>Answer first, with the buttons on the right.</source>
        <translation>Эхлээд баруун талын товчоор хариулаарай.</translation>
    </message>
    <message>
        <source>You have fired since that answer. Take your own shots back too?</source>
        <translation>Тэр хариултаас хойш та буудсан байна. Өөрийн буудалтаа бас буцаах уу?</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button that undoes an answer.</extracomment>
        <translation>Буцаах</translation>
    </message>
    <message>
        <source>Use the other board, the one in the bright frame.</source>
        <translation>Тод хүрээтэй нөгөө талбайг ашиглаарай.</translation>
    </message>
</context>
<context>
    <name>seabattle::Caller</name>
    <message>
        <source>This computer has no voice for this language, so shots are not called aloud.</source>
        <translation>Энэ компьютер энэ хэлээр ярьж чадахгүй тул буудалтыг дуугаар хэлэхгүй.</translation>
    </message>
</context>
<context>
    <name>seabattle::ChallengeDialog</name>
    <message>
        <source>Challenge</source>
        <extracomment>A noun: a fleet for a friend to sink.</extracomment>
        <translation>Сорилт</translation>
    </message>
    <message>
        <source>Give this code to a friend. They get the same rules and the same hidden fleet, and you can compare your shots.</source>
        <translation>Энэ кодыг найздаа өгөөрэй. Тэр ижил дүрмээр ижил нууц флотын эсрэг тоглох тул та хоёр буудалтын тоогоо харьцуулж болно.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Кодыг хуулах</translation>
    </message>
    <message>
        <source>After a game against the computer, this page gives you a code for a friend: the same rules, and the same hidden fleet.</source>
        <translation>Компьютертой тоглосны дараа эндээс найздаа өгөх код авна: ижил дүрэм, ижил нууц флот.</translation>
    </message>
    <message>
        <source>A friend’s code</source>
        <translation>Найзын код</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Тоглох</translation>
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
        <translation>эсвэл зурвас бичээрэй</translation>
    </message>
    <message>
        <source>Hide my friend’s messages</source>
        <translation>Найзынхаа зурвасыг нуух</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Илгээх</translation>
    </message>
</context>
<context>
    <name>seabattle::CoachBar</name>
    <message>
        <source>Hint</source>
        <translation>Зөвлөгөө</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Хоосон</translation>
    </message>
    <message>
        <source>These answers cannot all be true, so there is no hint.</source>
        <translation>Эдгээр хариулт бүгд үнэн байх боломжгүй тул зөвлөгөө алга.</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Туслаач</translation>
    </message>
    <message>
        <source>You had help, so this game earns no medal.</source>
        <translation>Тусламж авсан тул энэ тоглолтод медаль өгөхгүй.</translation>
    </message>
    <message>
        <source>A game with help earns no medal.</source>
        <translation>Тусламж авсан тоглолтод медаль өгөхгүй.</translation>
    </message>
    <message>
        <source>Chances</source>
        <extracomment>Each cell&apos;s chance of a hit.</extracomment>
        <translation>Магадлал</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Магадлалыг тооцоолж байна…</translation>
    </message>
</context>
<context>
    <name>seabattle::Commands</name>
    <message>
        <source>The game could not be started.</source>
        <translation>Тоглоомыг эхлүүлж чадсангүй.</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Нээж чадсангүй: «%1».</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>«%1» файлыг хадгалж чадсангүй.</translation>
    </message>
    <message>
        <source>Admiral could not make a note of your fleet.</source>
        <translation>Адмирал таны флотыг тэмдэглэж чадсангүй.</translation>
    </message>
    <message>
        <source>This game could not be saved and will be lost. Leave it anyway?</source>
        <translation>Энэ тоглолтыг хадгалж чадаагүй тул устах болно. Тэгсэн ч гарах уу?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Гарах</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>Going through a game move by move.</extracomment>
        <translation>Эргэж харах</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Тоглолт нээх</translation>
    </message>
    <message>
        <source>Sea Battle games</source>
        <translation>«Далайн тулаан»-ы тоглолт</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Тоглолтыг хадгалах</translation>
    </message>
    <message>
        <source>The game is not over. If you review it now, that counts as help, and the game earns no medal.</source>
        <translation>Тоглолт дуусаагүй байна. Одоо эргэж харвал тусламж авсанд тооцож, медаль өгөхгүй.</translation>
    </message>
    <message>
        <source>%1, do you give up this game?</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, та бууж өгөх үү?</translation>
    </message>
    <message>
        <source>Do you give up this game?</source>
        <translation>Та бууж өгөх үү?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Бууж өгөх</translation>
    </message>
    <message>
        <source>Who gives up this game?</source>
        <translation>Хэн бууж өгөх вэ?</translation>
    </message>
    <message>
        <source>I do</source>
        <translation>Би</translation>
    </message>
    <message>
        <source>My friend does</source>
        <translation>Миний найз</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Тоглолтыг дуусгах</translation>
    </message>
    <message>
        <source>Your friend’s envelope opens when they next open the game. If you end the game now, it is not checked, and your friend cannot win it.</source>
        <translation>Найз тань тоглоомоо дахин нээхэд дугтуй нь нээгдэнэ. Тоглолтыг одоо дуусгавал шалгалт хийгдэхгүй, найз тань ялж чадахгүй.</translation>
    </message>
    <message>
        <source>Your last move has not been sent to your friend yet. It is saved, but can be sent only while Sea Battle is open. Leave now?</source>
        <translation>Сүүлчийн нүүдэл тань найзад тань илгээгдээгүй байна. Нүүдэл хадгалагдсан ч тоглоом нээлттэй үед л илгээгдэнэ. Одоо гарах уу?</translation>
    </message>
</context>
<context>
    <name>seabattle::CurtainScreen</name>
    <message>
        <source>Only %1 may look now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Одоо зөвхөн %1 харна.</translation>
    </message>
    <message>
        <source>I am %1. Show me</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Би бол %1. Надад харуул</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Буцах</translation>
    </message>
    <message>
        <source>Both of you may look.</source>
        <translation>Хоёулаа харж болно.</translation>
    </message>
    <message>
        <source>The fleets are hidden.</source>
        <translation>Флотууд нуугдсан.</translation>
    </message>
    <message>
        <source>To battle!</source>
        <translation>Тулалдъя!</translation>
    </message>
    <message>
        <source>It is time to place the fleet.</source>
        <translation>Флотоо байрлуулах цаг боллоо.</translation>
    </message>
    <message>
        <source>The ship that was hit may now stay or flee.</source>
        <translation>Оногдсон хөлөг үлдэх эсвэл зугтаж болно.</translation>
    </message>
    <message>
        <source>The fleet is about to be shown.</source>
        <translation>Одоо флот харагдана.</translation>
    </message>
    <message>
        <source>When nobody else is looking, click this button or press F12.</source>
        <translation>Өөр хэн ч хараагүй үед энэ товчийг эсвэл F12-ыг дараарай.</translation>
    </message>
    <message>
        <source>You hit a mine, so you must show one cell of one of your ships.</source>
        <translation>Та мина оносон тул хөлгийнхөө нэг нүдийг зааж өгөх ёстой.</translation>
    </message>
    <message>
        <source>You hit a minesweeper, so you must show one of your mines.</source>
        <translation>Та мина шүүрдэгч оносон тул нэг минагаа зааж өгөх ёстой.</translation>
    </message>
</context>
<context>
    <name>seabattle::DrawingScreen</name>
    <message>
        <source>Each of you, draw your fleet on a sheet.</source>
        <translation>Хүн бүр флотоо хуудсан дээр зураарай.</translation>
    </message>
    <message>
        <source>Draw your fleet on a sheet of paper.</source>
        <translation>Флотоо цаасан дээр зураарай.</translation>
    </message>
    <message>
        <source>Copy this grid with its letters, or print it.</source>
        <translation>Энэ талбайг үсэгтэй нь хуулж зурах эсвэл хэвлээрэй.</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Хуудас хэвлэх…</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Буцах</translation>
    </message>
    <message>
        <source>The ships are drawn</source>
        <translation>Хөлгүүдээ зурлаа</translation>
    </message>
    <message>
        <source>The number beside a ship tells how many cells it has.</source>
        <translation>Хөлгийн хажуугийн тоо нь хэдэн нүдтэйг нь заана.</translation>
    </message>
</context>
<context>
    <name>seabattle::EndingCard</name>
    <message>
        <source>A good start!</source>
        <translation>Сайн эхлэл!</translation>
    </message>
    <message>
        <source>Well aimed!</source>
        <translation>Сайн онилжээ!</translation>
    </message>
    <message>
        <source>Superb aiming!</source>
        <translation>Гайхалтай онилжээ!</translation>
    </message>
    <message>
        <source>VICTORY</source>
        <translation>ЯЛАЛТ</translation>
    </message>
    <message>
        <source>GOOD GAME</source>
        <translation>САЙН ТОГЛОЛТ</translation>
    </message>
    <message>
        <source>A DRAW</source>
        <translation>ТЭНЦЛЭЭ</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>Гурваас %n од.</numerusform>
            <numerusform>Гурваас %n од.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::EndingPanel</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n буудалт</numerusform>
            <numerusform>%n буудалт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): your best yet!</source>
        <translation>
            <numerusform>%n буудалт: таны шинэ амжилт!</numerusform>
            <numerusform>%n буудалт: таны шинэ амжилт!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s). Your best is %1.</source>
        <extracomment>%1 is a number of shots.</extracomment>
        <translation>
            <numerusform>%n буудалт. Таны дээд амжилт: %1.</numerusform>
            <numerusform>%n буудалт. Таны дээд амжилт: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new medal!</source>
        <translation>Шинэ медаль!</translation>
    </message>
    <message>
        <source>%1, here is a tip</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, танд нэг зөвлөгөө байна</translation>
    </message>
    <message>
        <source>For one more star</source>
        <translation>Дахиад нэг од авахын тулд</translation>
    </message>
    <message>
        <source>A tip</source>
        <translation>Зөвлөгөө</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Үзүүлээч</translation>
    </message>
</context>
<context>
    <name>seabattle::ErrandPanel</name>
    <message>
        <source>Copied</source>
        <translation>Хуулсан</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>Гурваас %n од.</numerusform>
            <numerusform>Гурваас %n од.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Нүүдэл: %1</translation>
    </message>
    <message>
        <source>Everyone hunts the same fleet today. Only your first try counts.</source>
        <translation>Өнөөдөр бүгд нэг л флотыг хайна. Зөвхөн эхний оролдлого тооцогдоно.</translation>
    </message>
    <message>
        <source>To the map</source>
        <translation>Газрын зураг руу</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Нүүр хуудас</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Үр дүнгээ хуулах</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Дахин оролдох</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Цааш аялах</translation>
    </message>
    <message>
        <source>Shots this time: %1. On average, in many searches: %2.</source>
        <extracomment>%1 and %2 are numbers of shots.</extracomment>
        <translation>Энэ удаад %1 буудалт. Олон хайлтын дундаж: %2.</translation>
    </message>
    <message>
        <source>You still have a star, so you can sail on.</source>
        <translation>Та од авсан тул цааш аялж болно.</translation>
    </message>
</context>
<context>
    <name>seabattle::FaceRow</name>
    <message>
        <source>Spiky hair</source>
        <translation>Сэгсгэр үс</translation>
    </message>
    <message>
        <source>A red bow</source>
        <translation>Улаан тууз</translation>
    </message>
    <message>
        <source>Plaits</source>
        <translation>Сүлжсэн гэзэг</translation>
    </message>
    <message>
        <source>A pirate</source>
        <translation>Далайн дээрэмчин</translation>
    </message>
    <message>
        <source>A granny</source>
        <translation>Эмээ</translation>
    </message>
    <message>
        <source>A grandpa</source>
        <translation>Өвөө</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>Муур</translation>
    </message>
    <message>
        <source>A seal</source>
        <translation>Далайн хав</translation>
    </message>
    <message>
        <source>A parrot</source>
        <translation>Тоть</translation>
    </message>
    <message>
        <source>A ghost</source>
        <translation>Сүнс</translation>
    </message>
    <message>
        <source>An octopus</source>
        <translation>Наймаалж</translation>
    </message>
</context>
<context>
    <name>seabattle::FairPlayDialog</name>
    <message>
        <source>Fair play</source>
        <translation>Шударга тоглолт</translation>
    </message>
    <message>
        <source>The computer played fair. Its ships were where it had written.</source>
        <translation>Компьютер шударга тоглолоо. Хөлгүүд нь бичсэн газартаа байсан.</translation>
    </message>
    <message>
        <source>The seal does not match the computer’s ships.</source>
        <translation>Лац компьютерын хөлгүүдтэй таарахгүй байна.</translation>
    </message>
    <message>
        <source>The computer’s fleet is in a sealed envelope.</source>
        <translation>Компьютерын флот лацадсан дугтуйд байгаа.</translation>
    </message>
    <message>
        <source>It wrote down where its ships are before the first shot, so it cannot move them in secret. The envelope is opened and checked when the game ends. The computer never sees your ships.</source>
        <translation>Эхний буудалтаас өмнө хөлгүүдийнхээ байрлалыг бичсэн тул нууцаар зөөж чадахгүй. Тоглолт дуусахад дугтуйг задалж шалгана. Компьютер таны хөлгүүдийг хэзээ ч хардаггүй.</translation>
    </message>
    <message>
        <source>The seal is the SHA-256 of the written text. Copy it during the game, and check it afterwards.</source>
        <translation>Лац бол тэр бичвэрийн SHA-256 утга. Тоглож байхдаа хуулж аваад, дараа нь шалгаарай.</translation>
    </message>
    <message>
        <source>Copy the seal</source>
        <translation>Лацыг хуулах</translation>
    </message>
    <message>
        <source>The sealed text is between the quotes, with the cells in Latin letters. Run this in a terminal, and it prints the seal above.</source>
        <translation>Лацадсан бичвэр хашилтад байгаа бөгөөд нүдийг латин үсгээр бичсэн. Үүнийг терминалд ажиллуулбал дээрх лац гарна.</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Командыг хуулах</translation>
    </message>
    <message>
        <source>Each time its ship is hit, the computer also seals where the ship went. Each seal is on a line of its own.</source>
        <translation>Хөлөг нь оногдох бүрд компьютер шинэ байрлалыг нь бичиж лацадна. Лац бүр тусдаа мөрөнд байна.</translation>
    </message>
    <message>
        <source>Both fleets are in sealed envelopes.</source>
        <translation>Хоёр флот хоёулаа лацадсан дугтуйд байгаа.</translation>
    </message>
    <message>
        <source>Each of you sealed your fleet before the first shot, and neither computer can see the other’s. At the end both envelopes are opened, and every answer is checked. Whoever cheated loses.</source>
        <translation>Эхний буудалтын өмнө та хоёр флотоо лацадсан тул аль ч компьютер нөгөөгийн флотыг харахгүй. Төгсгөлд нь хоёр дугтуйг нээж, хариулт бүрийг шалгана. Булхайцсан хүн ялагдана.</translation>
    </message>
</context>
<context>
    <name>seabattle::FavouritesDialog</name>
    <message>
        <source>Keep it</source>
        <translation>Хадгалах</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Устгах</translation>
    </message>
    <message>
        <source>Delete “%1” forever?</source>
        <extracomment>%1 is the name of a fleet or of a set of rules.</extracomment>
        <translation>«%1» нэртэйг бүрмөсөн устгах уу?</translation>
    </message>
    <message>
        <source>It could not be deleted.</source>
        <translation>Устгаж чадсангүй.</translation>
    </message>
    <message>
        <source>Favourite fleets</source>
        <translation>Хадгалсан байрлал</translation>
    </message>
    <message>
        <source>A name for the fleet on your board</source>
        <translation>Талбай дээрх байрлалын нэр</translation>
    </message>
    <message>
        <source>Use this fleet</source>
        <translation>Ингэж байрлуулах</translation>
    </message>
    <message>
        <source>You have kept no fleet that fits these rules.</source>
        <translation>Энэ дүрэмд тохирох хадгалсан байрлал алга.</translation>
    </message>
    <message>
        <source>Place your whole fleet to keep a new one.</source>
        <translation>Шинийг хадгалахын тулд флотоо бүтнээр нь байрлуулаарай.</translation>
    </message>
    <message numerus="yes">
        <source>%n kept fleet(s) cannot be read.</source>
        <translation>
            <numerusform>Хадгалсан %n байрлалыг унших боломжгүй.</numerusform>
            <numerusform>Хадгалсан %n байрлалыг унших боломжгүй.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fleet could not be kept.</source>
        <translation>Байрлалыг хадгалж чадсангүй.</translation>
    </message>
    <message>
        <source>Fleet %1</source>
        <extracomment>%1 is its number in a list.</extracomment>
        <translation>Байрлал %1</translation>
    </message>
</context>
<context>
    <name>seabattle::FireControl</name>
    <message>
        <source>Pick the cells, then press Fire. A right click pencils in a guess.</source>
        <translation>Нүднүүдээ сонгоод «Буудах» товчийг дараарай. Хулганы баруун товчоор таамгаа тэмдэглэнэ.</translation>
    </message>
    <message>
        <source>or type %1</source>
        <extracomment>%1 is an example, such as B4.</extracomment>
        <translation>эсвэл бичээрэй: %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>A button: shoot!</extracomment>
        <translation>Буудах</translation>
    </message>
    <message>
        <source>Fire (%1 of %2)</source>
        <extracomment>A button. %1 shots are aimed, out of %2.</extracomment>
        <translation>Буудах (%1/%2)</translation>
    </message>
    <message>
        <source>That letter could mean two columns. Is it %1 or %2?</source>
        <extracomment>%1 and %2 are cells, such as B7.</extracomment>
        <translation>Энэ үсэг хоёр баганыг зааж болно. %1, %2 хоёрын аль нь вэ?</translation>
    </message>
    <message>
        <source>The board has no such letter.</source>
        <translation>Талбайд ийм үсэг байхгүй.</translation>
    </message>
    <message>
        <source>The board has no such number.</source>
        <translation>Талбайд ийм тоо байхгүй.</translation>
    </message>
    <message>
        <source>Type a letter and a number, such as %1.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Үсэг, тоо бичээрэй, жишээ нь %1.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>Ээлжээ хүлээгээрэй.</translation>
    </message>
    <message>
        <source>The cell to fire at</source>
        <translation>Буудах нүд</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Буудах: %1</translation>
    </message>
    <message>
        <source>Click a cell. Or drag across a few, and they are fired at one by one.</source>
        <translation>Нэг нүд товшоорой. Эсвэл хэд хэдэн нүдээр чирвэл тэдгээр рүү ээлж дараалан буудна.</translation>
    </message>
    <message>
        <source>Show it</source>
        <extracomment>A button that shows a cell to the other player.</extracomment>
        <translation>Илчлэх</translation>
    </message>
    <message>
        <source>Click a cell on the enemy’s board, or type its name.</source>
        <translation>Дайсны талбайн нүдэн дээр дараарай, эсвэл нэрийг нь бичээрэй.</translation>
    </message>
    <message>
        <source>Listen!</source>
        <extracomment>A button that uses a sonar.</extracomment>
        <translation>Чагнах!</translation>
    </message>
    <message>
        <source>Drop it!</source>
        <extracomment>A button that drops a bomb.</extracomment>
        <translation>Хаях!</translation>
    </message>
    <message>
        <source>Send it!</source>
        <extracomment>A button that sends a torpedo.</extracomment>
        <translation>Харвах!</translation>
    </message>
</context>
<context>
    <name>seabattle::FoulDialog</name>
    <message>
        <source>Foul play</source>
        <translation>Булхай</translation>
    </message>
    <message>
        <source>Who demands to check the other sheet?</source>
        <translation>Хэн нөгөөгийнхөө хуудсыг шалгахыг шаардаж байна вэ?</translation>
    </message>
    <message>
        <source>That ends the game. A sheet with a mistake loses. If it has none, whoever demanded the check loses.</source>
        <translation>Ингэснээр тоглолт дуусна. Хуудас алдаатай бол эзэн нь, алдаагүй бол шалгалт шаардсан хүн ялагдана.</translation>
    </message>
    <message>
        <source>Who looked at the other sheet?</source>
        <translation>Хэн нөгөөгийнхөө хуудсыг харсан бэ?</translation>
    </message>
    <message>
        <source>Whoever did one of these things loses at once.</source>
        <translation>Эдгээрийн аль нэгийг хийсэн хүн шууд ялагдана.</translation>
    </message>
    <message>
        <source>Who skipped a move?</source>
        <translation>Хэн нүүдлээ алгассан бэ?</translation>
    </message>
    <message>
        <source>Who drew a grid of the wrong size, or with the wrong letters?</source>
        <translation>Хэн талбайгаа буруу хэмжээтэй эсвэл буруу үсэгтэй зурсан бэ?</translation>
    </message>
</context>
<context>
    <name>seabattle::FriendCard</name>
    <message>
        <source>Put away</source>
        <translation>Түр хойшлуулсан</translation>
    </message>
    <message>
        <source>Not sent yet</source>
        <translation>Илгээгдээгүй байна</translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation>Хэн ч ороогүй байна</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Таны ээлж</translation>
    </message>
    <message>
        <source>%1 wants to play again!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 дахин тоглоё гэж байна!</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>Ялагч алга</translation>
    </message>
    <message>
        <source>%1 wins this time</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 яллаа</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Та яллаа!</translation>
    </message>
    <message>
        <source>Checked: both played fair</source>
        <translation>Шалгалаа: шударга тоглолт</translation>
    </message>
    <message>
        <source>Score %1 : %2</source>
        <extracomment>%1 is the number of your wins, and %2 of your friend&apos;s.</extracomment>
        <translation>Оноо %1 : %2</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>Найзыг тань хүлээж байна</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A button that opens a game which has ended.</extracomment>
        <translation>Харах</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Тоглох</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Дахин тоглох</translation>
    </message>
</context>
<context>
    <name>seabattle::FriendsPage</name>
    <message>
        <source>Your games</source>
        <translation>Таны тоглолтууд</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Шинэ тоглолт</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Тоглоомоо сонгоорой</translation>
    </message>
    <message>
        <source>Invite someone far away</source>
        <translation>Холын найзаа урих</translation>
    </message>
    <message>
        <source>Send them a link. You need not play at the same time.</source>
        <translation>Холбоос илгээгээрэй. Нэг зэрэг тоглох албагүй.</translation>
    </message>
    <message>
        <source>Invite someone nearby</source>
        <translation>Ойрын найзаа урих</translation>
    </message>
    <message>
        <source>In one home or classroom.</source>
        <translation>Нэг гэрт эсвэл нэг ангид.</translation>
    </message>
    <message>
        <source>Play by voice</source>
        <translation>Амаар хэлж тоглох</translation>
    </message>
    <message>
        <source>Has a friend invited you?</source>
        <translation>Найз тань урьсан уу?</translation>
    </message>
    <message>
        <source>Paste their link</source>
        <translation>Холбоосыг буулгах</translation>
    </message>
    <message>
        <source>From a friend far away.</source>
        <translation>Холын найзаас ирсэн.</translation>
    </message>
    <message>
        <source>Find their game</source>
        <translation>Тоглолтыг олох</translation>
    </message>
    <message>
        <source>Type their code</source>
        <translation>Кодыг бичих</translation>
    </message>
    <message>
        <source>Sink the fleet that they played against.</source>
        <translation>Найзынхаа тулалдсан флотыг живүүлээрэй.</translation>
    </message>
    <message>
        <source>When you begin a game with a friend, it waits for you here.</source>
        <translation>Найзтайгаа эхэлсэн тоглолт тань энд хүлээж байх болно.</translation>
    </message>
    <message>
        <source>Your own relay’s address is wrong. Mend it under Options.</source>
        <translation>Таны дамжуулагчийн хаяг буруу байна. «Бусад…» товчийг дарж засаарай.</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Бусад…</translation>
    </message>
    <message>
        <source>Even by phone. Your friend needs only paper.</source>
        <translation>Утсаар ч болно. Найзад тань цаас л хэрэгтэй.</translation>
    </message>
</context>
<context>
    <name>seabattle::FriendsQuestion</name>
    <message>
        <source>A friend at another PC</source>
        <translation>Өөр компьютер дээрх найз</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Одоо биш</translation>
    </message>
</context>
<context>
    <name>seabattle::GameDialog</name>
    <message>
        <source>Close</source>
        <translation>Хаах</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Хуулсан</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Дэлгэрэнгүй</translation>
    </message>
</context>
<context>
    <name>seabattle::GameList</name>
    <message>
        <source>won</source>
        <extracomment>The result of a game, for a player of any gender.</extracomment>
        <translation>ялсан</translation>
    </message>
    <message>
        <source>lost</source>
        <extracomment>The result of a game, for a player of any gender.</extracomment>
        <translation>ялагдсан</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>тэнцсэн</translation>
    </message>
    <message>
        <source>does not count</source>
        <extracomment>The result of a game.</extracomment>
        <translation>тооцохгүй</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Хэзээ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Дүрэм</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Өрсөлдөгч</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Үр дүн</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Буудалт</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>How well the shots were chosen.</extracomment>
        <translation>Ур чадвар</translation>
    </message>
</context>
<context>
    <name>seabattle::GiftDialog</name>
    <message>
        <source>You have sailed the whole voyage!</source>
        <translation>Та бүх аяллыг тууллаа!</translation>
    </message>
    <message>
        <source>Play with this face</source>
        <translation>Энэ зургаар тоглох</translation>
    </message>
</context>
<context>
    <name>seabattle::GoalList</name>
    <message>
        <source>Star won: %1</source>
        <extracomment>%1 is what a star is given for.</extracomment>
        <translation>Од авсан: %1</translation>
    </message>
</context>
<context>
    <name>seabattle::GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Хэрхэн тоглох</translation>
    </message>
</context>
<context>
    <name>seabattle::HabitsPage</name>
    <message>
        <source>Board</source>
        <extracomment>The grid of cells.</extracomment>
        <translation>Талбай</translation>
    </message>
    <message>
        <source>Where the ships stood: in how many games out of 100</source>
        <translation>Хөлгүүд хаана байсан бэ: 100 тоглолтын хэдэд нь</translation>
    </message>
    <message>
        <source>Where the first shots went: in how many games out of 100</source>
        <translation>Эхлээд хаашаа буудсан бэ: 100 тоглолтын хэдэд нь</translation>
    </message>
</context>
<context>
    <name>seabattle::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Түүх</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Тоглогч</translation>
    </message>
    <message>
        <source>Practice games</source>
        <translation>Дасгал тоглолт</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспортлох…</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Арилгах…</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Тоглолтыг шинжлэх</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Үр дүн</translation>
    </message>
    <message>
        <source>Habits</source>
        <extracomment>Where a player likes to hide and to fire.</extracomment>
        <translation>Зуршил</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Тоглолтууд</translation>
    </message>
    <message>
        <source>No finished game of this kind yet.</source>
        <translation>Ийм төрлийн дууссан тоглолт одоогоор алга.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s).</source>
        <translation>
            <numerusform>%n тоглолт.</numerusform>
            <numerusform>%n тоглолт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history cannot be read.</source>
        <translation>
            <numerusform>Түүхэн дэх %n тоглолтыг унших боломжгүй.</numerusform>
            <numerusform>Түүхэн дэх %n тоглолтыг унших боломжгүй.</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out the rest…</source>
        <translation>Үлдсэнийг тооцоолж байна…</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Нээж чадсангүй: «%1».</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Түүхийг экспортлох</translation>
    </message>
    <message>
        <source>A table, with the games in a folder beside it</source>
        <translation>Хүснэгт, хажууд нь тоглолтуудын хавтас</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>«%1» файлыг хадгалж чадсангүй.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Арилгах</translation>
    </message>
    <message>
        <source>It could not be deleted.</source>
        <translation>Устгаж чадсангүй.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Зогсоох</translation>
    </message>
    <message>
        <source>Games with no help</source>
        <translation>Тусламжгүй тоглолт</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>Тусламжтай тоглолт</translation>
    </message>
    <message>
        <source>Games that count</source>
        <translation>Тооцогдох тоглолт</translation>
    </message>
    <message>
        <source>Erase the games and medals of the player “%1” forever? Everyone else keeps theirs.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>«%1» тоглогчийн тоглолт, медалийг бүрмөсөн арилгах уу? Бусдынх хэвээрээ үлдэнэ.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Тоглолтууд</translation>
    </message>
</context>
<context>
    <name>seabattle::IntroCard</name>
    <message>
        <source>Got it!</source>
        <translation>Ойлголоо!</translation>
    </message>
</context>
<context>
    <name>seabattle::JoinDialog</name>
    <message>
        <source>Join a friend</source>
        <translation>Найзынхаа тоглоомд орох</translation>
    </message>
    <message>
        <source>Whose game do you want to join?</source>
        <translation>Та хэний тоглоомд орох вэ?</translation>
    </message>
    <message>
        <source>or type the address from your friend’s screen</source>
        <translation>эсвэл найзынхаа дэлгэц дээрх хаягийг бичээрэй</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Буулгах</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button: come into a friend&apos;s game.</extracomment>
        <translation>Орох</translation>
    </message>
    <message>
        <source>That is not an invitation. Copy the whole of your friend’s message.</source>
        <translation>Энэ урилга биш байна. Найзынхаа зурвасыг бүтнээр нь хуулаарай.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Холбогдож байна…</translation>
    </message>
    <message>
        <source>Join with the link that your friend sent.</source>
        <translation>Найзынхаа илгээсэн холбоосоор ороорой.</translation>
    </message>
    <message>
        <source>your unfinished game</source>
        <translation>таны дуусаагүй тоглолт</translation>
    </message>
    <message>
        <source>Looking for games… Your friend must choose “Invite someone nearby”. If no game comes, check that you are in the same network and that no firewall is in the way.</source>
        <translation>Тоглолт хайж байна… Найз тань «Ойрын найзаа урих» товчийг дарах ёстой. Тоглолт гарч ирэхгүй бол нэг сүлжээнд байгаа эсэх, галт хана саад болж буй эсэхийг шалгаарай.</translation>
    </message>
</context>
<context>
    <name>seabattle::KeyTable</name>
    <message>
        <source>Mouse</source>
        <translation>Хулгана</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Of the keyboard.</extracomment>
        <translation>Товчлуур</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Зайн товч</translation>
    </message>
    <message>
        <source>Click</source>
        <extracomment>With the mouse.</extracomment>
        <translation>Товших</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>With the mouse.</extracomment>
        <translation>Чирэх</translation>
    </message>
    <message>
        <source>The button on the screen</source>
        <extracomment>A button in the window.</extracomment>
        <translation>Цонхон дээрх товч</translation>
    </message>
    <message>
        <source>Placing ships</source>
        <translation>Хөлөг байрлуулах</translation>
    </message>
    <message>
        <source>Move a ship</source>
        <translation>Хөлөг зөөх</translation>
    </message>
    <message>
        <source>Turn a ship</source>
        <translation>Хөлөг эргүүлэх</translation>
    </message>
    <message>
        <source>Take a ship off the board</source>
        <translation>Хөлгийг талбайгаас авах</translation>
    </message>
    <message>
        <source>Flip a bent ship</source>
        <translation>Махир хөлгийг урвуулах</translation>
    </message>
    <message>
        <source>Shuffle, fill the rest, clear</source>
        <translation>Холих, үлдсэнийг тавих, цэвэрлэх</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Өмнөх алхам, дараагийн алхам</translation>
    </message>
    <message>
        <source>Copy or paste a fleet as text</source>
        <translation>Флотыг бичвэр болгон хуулах, буулгах</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Тулаан эхлүүлэх</translation>
    </message>
    <message>
        <source>In battle</source>
        <translation>Тулааны үед</translation>
    </message>
    <message>
        <source>Fire at a cell</source>
        <translation>Нүд рүү буудах</translation>
    </message>
    <message>
        <source>Fire by typing</source>
        <translation>Нүдээ бичиж буудах</translation>
    </message>
    <message>
        <source>A letter, a number, Enter</source>
        <translation>Үсэг, тоо, Enter</translation>
    </message>
    <message>
        <source>Fire a salvo that is aimed</source>
        <translation>Сонгосон нүднүүд рүү зэрэг буудах</translation>
    </message>
    <message>
        <source>Mark a guess with a pencil</source>
        <translation>Таамгаа харандаагаар тэмдэглэх</translation>
    </message>
    <message>
        <source>Aim a row of shots at a ghost ship</source>
        <translation>Сүнстэй хөлөг рүү цувруулан буудах</translation>
    </message>
    <message>
        <source>Hint, chances, empty cells</source>
        <translation>Зөвлөгөө, магадлал, хоосон нүд</translation>
    </message>
    <message>
        <source>Answer from your paper</source>
        <translation>Хуудсаа харж хариулах</translation>
    </message>
    <message>
        <source>Take an answer back</source>
        <translation>Хариултаа буцаах</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Хоёр тоглогч</translation>
    </message>
    <message>
        <source>Peek at your fleet, hide it</source>
        <translation>Флотоо харах, нуух</translation>
    </message>
    <message>
        <source>Open the curtain</source>
        <translation>Нууц дэлгэцээ нээх</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Бүх дэлгэцэд</translation>
    </message>
    <message>
        <source>Go to the next button</source>
        <translation>Дараагийн товч руу шилжих</translation>
    </message>
    <message>
        <source>Open the menus</source>
        <translation>Цэс нээх</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Дэлгэц дүүрэн</translation>
    </message>
    <message>
        <source>Chat with a friend at another PC</source>
        <translation>Өөр компьютер дээрх найзтайгаа чатлах</translation>
    </message>
    <message>
        <source>Right click, or a long touch</source>
        <translation>Баруун товч, эсвэл удаан дарах</translation>
    </message>
    <message>
        <source>Take a weapon, put it away</source>
        <translation>Зэвсэг авах, буцааж тавих</translation>
    </message>
    <message>
        <source>Turn a torpedo</source>
        <translation>Торпедог эргүүлэх</translation>
    </message>
    <message>
        <source>In a puzzle</source>
        <translation>Таавар бодоход</translation>
    </message>
    <message>
        <source>Draw, or rub out</source>
        <translation>Зурах, арилгах</translation>
    </message>
    <message>
        <source>Draw with the other pen</source>
        <translation>Нөгөө үзгээр зурах</translation>
    </message>
    <message>
        <source>Fill a line with water</source>
        <translation>Эгнээг усаар дүүргэх</translation>
    </message>
    <message>
        <source>Click its number</source>
        <translation>Тоог нь товших</translation>
    </message>
    <message>
        <source>Hint, change the pen, start again</source>
        <translation>Зөвлөгөө, үзэг солих, дахин эхлэх</translation>
    </message>
    <message>
        <source>Mark this point, go back to it</source>
        <translation>Тэмдэг тавих, түүндээ буцах</translation>
    </message>
    <message>
        <source>Have the screen reader say the news again</source>
        <translation>Дэлгэц уншигчаар сүүлийн мэдээг дахин уншуулах</translation>
    </message>
</context>
<context>
    <name>seabattle::LeagueDialog</name>
    <message>
        <source>Everyone</source>
        <extracomment>All who play at this computer.</extracomment>
        <translation>Бүх тоглогч</translation>
    </message>
    <message>
        <source>Click a name to see their trophies.</source>
        <translation>Шагналыг нь харах бол нэрэн дээр нь товшоорой.</translation>
    </message>
</context>
<context>
    <name>seabattle::LeagueTable</name>
    <message>
        <source>Games</source>
        <translation>Тоглолтууд</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Ялалт</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Медаль</translation>
    </message>
</context>
<context>
    <name>seabattle::Legend</name>
    <message>
        <source>A miss</source>
        <translation>Оноогүй буудалт</translation>
    </message>
    <message>
        <source>A hit. The ship is not sunk yet.</source>
        <translation>Оносон. Хөлөг хараахан живээгүй.</translation>
    </message>
    <message>
        <source>A sunk ship</source>
        <translation>Живсэн хөлөг</translation>
    </message>
    <message>
        <source>No ship can be here</source>
        <translation>Энд хөлөг байх боломжгүй</translation>
    </message>
    <message>
        <source>The latest shot</source>
        <translation>Сүүлчийн буудалт</translation>
    </message>
    <message>
        <source>You are pointing here</source>
        <translation>Таны зааж буй нүд</translation>
    </message>
    <message>
        <source>This shot is aimed</source>
        <translation>Энэ нүдийг онилсон</translation>
    </message>
    <message>
        <source>This cell will be fired at soon</source>
        <translation>Удахгүй энэ нүд рүү буудна</translation>
    </message>
    <message>
        <source>Perhaps a hit. The number says in which salvo.</source>
        <translation>Оносон байж магадгүй. Тоо нь хэд дэх зэрэг буудалт болохыг заана.</translation>
    </message>
    <message>
        <source>The letters say which ship was hit</source>
        <translation>Үсэг нь аль хөлгийг оносныг заана</translation>
    </message>
    <message>
        <source>A mine</source>
        <translation>Мина</translation>
    </message>
    <message>
        <source>A mine that has gone off</source>
        <translation>Дэлбэрсэн мина</translation>
    </message>
    <message>
        <source>A minesweeper</source>
        <translation>Мина шүүрдэгч</translation>
    </message>
    <message>
        <source>A submarine</source>
        <translation>Шумбагч онгоц</translation>
    </message>
    <message>
        <source>The owner has shown a ship here</source>
        <translation>Эзэн нь энд хөлгөө илчилсэн</translation>
    </message>
    <message>
        <source>The owner has shown a mine here</source>
        <translation>Эзэн нь энд минагаа илчилсэн</translation>
    </message>
    <message>
        <source>Only a submarine can be here</source>
        <translation>Энд зөвхөн шумбагч онгоц байж болно</translation>
    </message>
    <message>
        <source>A sinking submarine fired here</source>
        <translation>Живж буй шумбагч онгоцны буудсан нүд</translation>
    </message>
    <message>
        <source>Your guess: a ship</source>
        <translation>Таны таамаг: хөлөг</translation>
    </message>
    <message>
        <source>Your guess: water</source>
        <translation>Таны таамаг: ус</translation>
    </message>
    <message>
        <source>A cell to choose, or a hint</source>
        <translation>Сонгож болох нүд, эсвэл зөвлөгөө</translation>
    </message>
    <message>
        <source>The computer has worked out that this is empty</source>
        <translation>Энэ нүд хоосон гэдгийг компьютер тооцоолсон</translation>
    </message>
    <message>
        <source>A cell of the ship that you are drawing</source>
        <translation>Таны зурж буй хөлгийн нүд</translation>
    </message>
    <message>
        <source>The arrow keys are here</source>
        <translation>Сумтай товчлуураар сонгосон нүд</translation>
    </message>
    <message>
        <source>A ship that was never sunk</source>
        <translation>Живээгүй үлдсэн хөлөг</translation>
    </message>
    <message>
        <source>A mistake was found on the sheet here</source>
        <translation>Хуудасны энэ нүдэнд алдаа олдсон</translation>
    </message>
    <message>
        <source>A sonar: the nearest ship is this many steps away, on the green ring</source>
        <translation>Сонар: хамгийн ойрын хөлөг ийм тооны алхмын цаана, ногоон цагираг дээр бий</translation>
    </message>
    <message>
        <source>The sonar heard no ship here</source>
        <translation>Сонар энд хөлөг сонсоогүй</translation>
    </message>
</context>
<context>
    <name>seabattle::LinkBar</name>
    <message>
        <source>What to try</source>
        <translation>Яах вэ?</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Урилга</translation>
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
        <translation>%1 ирлээ.</translation>
    </message>
    <message>
        <source>%1 is not here now.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 одоо энд алга.</translation>
    </message>
    <message>
        <source>Take this friend off your list? To play again, you will need a new link.</source>
        <translation>Энэ найзыг жагсаалтаас хасах уу? Дахин тоглоход шинэ холбоос хэрэгтэй болно.</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Жагсаалтаас хасах</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>Хойшлуулах</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Тоглолтыг дуусгах</translation>
    </message>
    <message>
        <source>End…</source>
        <extracomment>A button that puts a game away or ends it. Keep it short.</extracomment>
        <translation>Дуусгах…</translation>
    </message>
    <message>
        <source>Is your friend not coming back? Put the game away, and no moves are collected until you open it again. Or end it forever: nobody wins here, but your friend would see that you gave up.</source>
        <translation>Найз тань эргэж ирэхгүй байна уу? Тоглолтоо хойшлуулбал дахин нээх хүртэл шинэ нүүдэл ирэхгүй. Бүрмөсөн дуусгавал энд ялагч гарахгүй, харин найз тань таныг бууж өгсөн гэж харна.</translation>
    </message>
</context>
<context>
    <name>seabattle::LinkPrompts</name>
    <message>
        <source>You cannot join this game.</source>
        <translation>Та энэ тоглоомд орж чадахгүй.</translation>
    </message>
    <message>
        <source>%1 wants to join your game.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 таны тоглоомд оръё гэж байна.</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Оруулах</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Дахин тоглох</translation>
    </message>
    <message>
        <source>If this is really your friend, their screen shows these four pictures.</source>
        <translation>Энэ үнэхээр таны найз мөн бол дэлгэц дээр нь энэ дөрвөн зураг харагдана.</translation>
    </message>
    <message>
        <source>%1 wants to play again!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 дахин тоглоё гэж байна!</translation>
    </message>
</context>
<context>
    <name>seabattle::MainMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Харагдац</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Т&amp;охиргоо</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Т&amp;усламж</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Дүрэм</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Хулгана ба товчлуур</translation>
    </message>
    <message>
        <source>About Sea Battle</source>
        <translation>Тоглоомын тухай</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Тоглоом</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Нээх…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Хадгалах…</translation>
    </message>
    <message>
        <source>Print sheets…</source>
        <translation>Хуудас хэвлэх…</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>Going through a game move by move.</extracomment>
        <translation>Эргэж харах</translation>
    </message>
    <message>
        <source>Challenge…</source>
        <translation>Сорилт…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Гарах</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Дэлгэц дүүрэн</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Хэрхэн тоглох</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Дахин тоглох</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Бууж өгөх…</translation>
    </message>
    <message>
        <source>Foul play…</source>
        <translation>Булхай…</translation>
    </message>
    <message>
        <source>My games…</source>
        <translation>Миний тоглолтууд…</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>Leads to the first page. An unfinished game is kept.</extracomment>
        <translation>Нүүр хуудас</translation>
    </message>
</context>
<context>
    <name>seabattle::MainWindow</name>
    <message>
        <source>Sea Battle</source>
        <translation>Далайн тулаан</translation>
    </message>
    <message>
        <source>The game cannot be saved automatically. Save it elsewhere from the Game menu.</source>
        <translation>Тоглолтыг автоматаар хадгалж чадахгүй байна. «Тоглоом» цэсээр өөр газар хадгалаарай.</translation>
    </message>
</context>
<context>
    <name>seabattle::MemoryRow</name>
    <message>
        <source>Make Admiral forget the fleets kept under this name?</source>
        <translation>Энэ нэрээр хадгалсан флотуудыг Адмиралд мартуулах уу?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Мартах</translation>
    </message>
    <message>
        <source>Admiral has seen no fleet under this name yet.</source>
        <translation>Адмирал энэ тоглогчийн флотыг хараахан үзээгүй.</translation>
    </message>
    <message numerus="yes">
        <source>Admiral remembers %n fleet(s) under this name.</source>
        <translation>
            <numerusform>Адмирал энэ тоглогчийн %n флотыг тогтоож авсан.</numerusform>
            <numerusform>Адмирал энэ тоглогчийн %n флотыг тогтоож авсан.</numerusform>
        </translation>
    </message>
    <message>
        <source>Admiral’s notes cannot be read.</source>
        <translation>Адмиралын тэмдэглэлийг уншиж чадсангүй.</translation>
    </message>
    <message>
        <source>Admiral’s notes could not be removed.</source>
        <translation>Адмиралын тэмдэглэлийг устгаж чадсангүй.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Файл эсвэл хавтас нь зөвхөн унших эрхтэй байна.</translation>
    </message>
</context>
<context>
    <name>seabattle::MendDialog</name>
    <message>
        <source>Change an answer</source>
        <translation>Хариултаа засах</translation>
    </message>
    <message>
        <source>What is the right answer? The later moves stay, as far as they still fit.</source>
        <translation>Зөв хариулт нь аль вэ? Дараагийн нүүдлүүд таарч байвал хэвээр үлдэнэ.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name. %2 is a list of cells.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>With the new answer, these later shots no longer fit. They are taken back, so rub them out on paper too.</source>
        <translation>Шинэ хариултад дараах буудалтууд тохирохгүй боллоо. Тэдгээрийг буцаасан тул хуудсан дээрээсээ ч арилгаарай.</translation>
    </message>
</context>
<context>
    <name>seabattle::Nameplate</name>
    <message>
        <source>Last ship!</source>
        <translation>Сүүлчийн хөлөг!</translation>
    </message>
    <message>
        <source>No ships left</source>
        <translation>Хөлөг үлдсэнгүй</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) left</source>
        <translation>
            <numerusform>%n хөлөг үлдсэн</numerusform>
            <numerusform>%n хөлөг үлдсэн</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::NextSteps</name>
    <message>
        <source>Play again</source>
        <translation>Дахин тоглох</translation>
    </message>
    <message>
        <source>Harder: %1</source>
        <extracomment>A button. %1 is an opponent, such as Captain.</extracomment>
        <translation>Илүү хэцүү: %1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <extracomment>A button. %1 is an opponent, such as Captain.</extracomment>
        <translation>Илүү амар: %1</translation>
    </message>
    <message>
        <source>Asked…</source>
        <extracomment>On a button, once the player has asked a friend to play again.</extracomment>
        <translation>Хүлээж байна…</translation>
    </message>
</context>
<context>
    <name>seabattle::OfferDialog</name>
    <message>
        <source>An invitation</source>
        <translation>Урилга</translation>
    </message>
    <message>
        <source>%1 invites you to play!</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 таныг тоглохыг урьж байна!</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Тоглох</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Одоо биш</translation>
    </message>
</context>
<context>
    <name>seabattle::OpponentCard</name>
    <message>
        <source>A friend</source>
        <translation>Найз</translation>
    </message>
    <message>
        <source>at this computer</source>
        <translation>энэ компьютер дээр</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>Хоёр хүн энэ компьютер дээр ээлжлэн тоглоно.</translation>
    </message>
</context>
<context>
    <name>seabattle::OptionsDialog</name>
    <message>
        <source>Options</source>
        <translation>Бусад сонголт</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Эхний буудалт</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Таны флот</translation>
    </message>
    <message>
        <source>Fleets</source>
        <translation>Флотууд</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>Дэлгэц дээр</translation>
    </message>
    <message>
        <source>On paper: the computer never sees it</source>
        <translation>Цаасан дээр: компьютер харахгүй</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Цаасан дээр</translation>
    </message>
    <message>
        <source>Cells in the ship</source>
        <translation>Хөлгийн нүдний тоо</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Шодох</translation>
    </message>
</context>
<context>
    <name>seabattle::OwnPuzzleDialog</name>
    <message>
        <source>Your own puzzle</source>
        <translation>Өөрийн таавар</translation>
    </message>
    <message>
        <source>A friend’s code</source>
        <translation>Найзын код</translation>
    </message>
    <message>
        <source>Or copy the numbers of the rows, from the top</source>
        <translation>Эсвэл мөрүүдийн тоог дээрээс нь хуулаарай</translation>
    </message>
    <message>
        <source>The numbers of the columns, from the left</source>
        <translation>Багануудын тоо, зүүнээс нь</translation>
    </message>
    <message>
        <source>The length of each ship</source>
        <translation>Хөлөг бүрийн урт</translation>
    </message>
    <message>
        <source>The pieces that are shown</source>
        <translation>Ил нүднүүд</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Тоглох</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Бодъё байз…</translation>
    </message>
    <message>
        <source>This puzzle has just one answer.</source>
        <translation>Энэ таавар ганцхан хариутай.</translation>
    </message>
    <message>
        <source>Click a cell again and again to give it the piece that is printed there.</source>
        <translation>Хэвлэгдсэн дүрс нь гарч иртэл нүдэн дээр дахин дахин товшоорой.</translation>
    </message>
</context>
<context>
    <name>seabattle::PieceTray</name>
    <message>
        <source>sunk: %1</source>
        <extracomment>%1 names one or more ships. It must suit a player of any gender.</extracomment>
        <translation>живсэн: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s)</source>
        <extracomment>%1 is a ship&apos;s name. The number is its length.</extracomment>
        <translation>
            <numerusform>%n нүдтэй %1</numerusform>
            <numerusform>%n нүдтэй %1</numerusform>
        </translation>
    </message>
    <message>
        <source>found: %1</source>
        <extracomment>%1 is a kind of ship, such as &quot;cruiser&quot;.</extracomment>
        <translation>олдсон: %1</translation>
    </message>
</context>
<context>
    <name>seabattle::PlaceBar</name>
    <message>
        <source>Sea Battle</source>
        <translation>Далайн тулаан</translation>
    </message>
    <message>
        <source>Battle</source>
        <extracomment>The page where a game is chosen. It must differ from the button &quot;Play&quot;.</extracomment>
        <translation>Тулаан</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Найзууд</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Шагнал</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Хэл</translation>
    </message>
    <message>
        <source>Friends (%1)</source>
        <extracomment>%1 is the number of friends who wait for the player.</extracomment>
        <translation>Найзууд (%1)</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Таавар</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Аялал</translation>
    </message>
</context>
<context>
    <name>seabattle::PlacingScreen</name>
    <message>
        <source>Shuffle</source>
        <translation>Холих</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>Үлдсэнийг тавих</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that takes every ship off the board.</extracomment>
        <translation>Цэвэрлэх</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Өмнөх алхам</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Дахин хийх</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Буцах</translation>
    </message>
    <message>
        <source>How Shuffle places the ships</source>
        <translation>«Холих» товч хөлгүүдийг хэрхэн байрлуулах</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Бэлэн!</translation>
    </message>
    <message>
        <source>Favourites</source>
        <extracomment>Fleets that the player has kept.</extracomment>
        <translation>Миний флотууд</translation>
    </message>
    <message>
        <source>Rate my fleet</source>
        <translation>Флотоо үнэлэх</translation>
    </message>
    <message>
        <source>shape %1</source>
        <extracomment>%1 is its number in a list.</extracomment>
        <translation>хэлбэр %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>A button that turns a ship round.</extracomment>
        <translation>Эргүүлэх</translation>
    </message>
    <message>
        <source>My last fleet</source>
        <translation>Өмнөх флот</translation>
    </message>
    <message>
        <source>There is nothing on the board to copy.</source>
        <translation>Талбайд хуулах зүйл алга.</translation>
    </message>
    <message>
        <source>Your fleet is copied as text.</source>
        <translation>Таны флотыг бичвэр болгон хууллаа.</translation>
    </message>
    <message>
        <source>Flee somewhere else</source>
        <translation>Өөр тийш зугтах</translation>
    </message>
    <message>
        <source>Finish the ship</source>
        <translation>Гүйцээж зурах</translation>
    </message>
    <message>
        <source>Flee here!</source>
        <translation>Ийш зугтъя!</translation>
    </message>
    <message>
        <source>Your ship will flee to this place. You can still change it.</source>
        <translation>Таны хөлөг энэ газар руу зугтана. Хүсвэл газраа сольж болно.</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>A button that mirrors a ship.</extracomment>
        <translation>Урвуулах</translation>
    </message>
    <message>
        <source>Ships to place</source>
        <translation>Байрлуулах хөлгүүд</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Хэлбэр</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A button that opens a list of rarer tools.</extracomment>
        <translation>Бусад…</translation>
    </message>
    <message>
        <source>Fill in and flee</source>
        <translation>Нөхөөд зугтах</translation>
    </message>
    <message>
        <source>Fill in and go</source>
        <translation>Нөхөөд эхлэх</translation>
    </message>
</context>
<context>
    <name>seabattle::PlayerChip</name>
    <message>
        <source>Choose a name and a face</source>
        <translation>Нэр, зургаа сонгоорой</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n ялалт</numerusform>
            <numerusform>%n ялалт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n медаль</numerusform>
            <numerusform>%n медаль</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::PlayerDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Хэн тоглох вэ?</translation>
    </message>
    <message>
        <source>Click your name</source>
        <translation>Нэр дээрээ дараарай</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Нэрээ бичээрэй</translation>
    </message>
    <message>
        <source>Choose a face</source>
        <translation>Зургаа сонгоорой</translation>
    </message>
    <message>
        <source>That’s me!</source>
        <translation>Энэ бол би!</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Нэрээ солих</translation>
    </message>
    <message>
        <source>Both are me…</source>
        <translation>Хоёулаа би…</translation>
    </message>
    <message>
        <source>Remove this player…</source>
        <translation>Энэ тоглогчийг хасах…</translation>
    </message>
    <message>
        <source>I am new here</source>
        <translation>Би шинэ тоглогч</translation>
    </message>
    <message>
        <source>Are you new here? If you only change your name, you keep your medals.</source>
        <translation>Та шинэ тоглогч уу? Зөвхөн нэрээ соливол медаль тань хэвээр үлдэнэ.</translation>
    </message>
    <message>
        <source>Are “%1” and “%2” one person? Their games and medals will be put together under the name “%2”, forever.</source>
        <extracomment>%1 and %2 are players&apos; names.</extracomment>
        <translation>«%1», «%2» хоёр нэг хүн үү? Бүх тоглолт, медалийг «%2» нэр дээр бүрмөсөн нэгтгэнэ.</translation>
    </message>
    <message>
        <source>Put together</source>
        <translation>Нэгтгэх</translation>
    </message>
    <message>
        <source>Remove the player “%1” forever, with all their games and medals?</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>«%1» тоглогчийг бүх тоглолт, медальтай нь бүрмөсөн хасах уу?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Хасах</translation>
    </message>
    <message>
        <source>The list of players could not be saved.</source>
        <translation>Тоглогчдын жагсаалтыг хадгалж чадсангүй.</translation>
    </message>
</context>
<context>
    <name>seabattle::Preferences</name>
    <message>
        <source>The settings cannot be saved.</source>
        <translation>Тохиргоог хадгалах боломжгүй байна.</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read is in use, and the old file is kept as “%1”.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Тохиргоо гэмтсэн байв. Уншиж чадсаныг нь ашиглаж байгаа бөгөөд хуучин файлыг «%1» нэрээр хадгаллаа.</translation>
    </message>
</context>
<context>
    <name>seabattle::PresetCard</name>
    <message>
        <source>Win a medal by beating an opponent with no help.</source>
        <translation>Өрсөлдөгчөө тусламжгүй ялбал медаль авна.</translation>
    </message>
</context>
<context>
    <name>seabattle::PrintDialog</name>
    <message>
        <source>Print sheets</source>
        <translation>Хуудас хэвлэх</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Цаасны хэмжээ</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Хэвлэгч</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>Хэвлэгч олдсонгүй</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF болгон хадгалах…</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Далайн тулаан</translation>
    </message>
    <message>
        <source>Print</source>
        <extracomment>A button that sends the sheets to the printer.</extracomment>
        <translation>Хэвлэх</translation>
    </message>
    <message>
        <source>The sheets could not be printed.</source>
        <translation>Хуудсыг хэвлэж чадсангүй.</translation>
    </message>
    <message>
        <source>Two players to a page</source>
        <translation>Нэг хуудсанд хоёр тоглогч</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Хар цагаан</translation>
    </message>
    <message>
        <source>The sheets are saved as %1</source>
        <extracomment>%1 is the name of a file, with its folder.</extracomment>
        <translation>Хуудсуудыг энд хадгаллаа: %1</translation>
    </message>
    <message>
        <source>How many players?</source>
        <translation>Хэдэн тоглогч вэ?</translation>
    </message>
    <message>
        <source>The sheets were sent to the printer “%1”.</source>
        <extracomment>%1 is the name of a printer.</extracomment>
        <translation>Хуудсуудыг «%1» хэвлэгч рүү илгээлээ.</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzleHints</name>
    <message>
        <source>Let me think…</source>
        <translation>Бодъё байз…</translation>
    </message>
    <message>
        <source>Something that you drew is wrong.</source>
        <translation>Таны зурсанд алдаа байна.</translation>
    </message>
    <message>
        <source>Look for it yourself, or go back to before it.</source>
        <translation>Өөрөө хайгаарай, эсвэл алдахаас өмнөх үе рүүгээ буцаарай.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Буцах</translation>
    </message>
    <message>
        <source>I cannot find a next step.</source>
        <translation>Дараагийн алхмыг олж чадахгүй нь.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Яагаад?</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Хийгээд өгөөч</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>Тэгээд?</translation>
    </message>
    <message>
        <source>So what follows?</source>
        <translation>Тэгэхээр юу болох вэ?</translation>
    </message>
    <message>
        <source>That cannot be!</source>
        <translation>Ийм байх боломжгүй!</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzleScreen</name>
    <message>
        <source>That cell was shown from the start, so it is right.</source>
        <translation>Тэр нүд эхнээсээ ил байсан тул зөв.</translation>
    </message>
    <message>
        <source>This point is marked. You can come back to it under More.</source>
        <translation>Тэмдэг тавилаа. «Бусад» товчоор энд буцаж ирж болно.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can type it in under Puzzles.</source>
        <translation>Кодыг хууллаа. Найз тань «Таавар» хуудсанд бичиж болно.</translation>
    </message>
    <message>
        <source>You found the whole fleet!</source>
        <translation>Та бүх хөлгийг оллоо!</translation>
    </message>
    <message>
        <source>Find the whole fleet.</source>
        <translation>Бүх хөлгийг олоорой.</translation>
    </message>
    <message>
        <source>Ships must be straight and must not touch, not even at a corner.</source>
        <translation>Хөлгүүд шулуун байх ёстой, өнцгөөрөө ч шүргэлцэж болохгүй.</translation>
    </message>
    <message>
        <source>The fleet has no ship left like the one in red.</source>
        <translation>Улаанаар тэмдэглэсэн шиг хөлөг флотод үлдээгүй.</translation>
    </message>
    <message>
        <source>The numbers count the ship cells in each row and column.</source>
        <translation>Тоонууд нь мөр, багана бүрд хөлөгтэй нүд хэд байгааг заана.</translation>
    </message>
    <message>
        <source>Click a number to fill the rest of its line with water.</source>
        <translation>Эгнээний үлдсэнийг усаар дүүргэх бол тоог нь товшоорой.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Тайллаа!</translation>
    </message>
    <message>
        <source>A dark square is the middle of a ship.</source>
        <translation>Бараан дөрвөлжин бол хөлгийн дунд хэсэг.</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzleTools</name>
    <message>
        <source>Ship</source>
        <translation>Хөлөг</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Ус</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Өмнөх алхам</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Бусад…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Буцах</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Зөвлөгөө</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Дахин хийх</translation>
    </message>
    <message>
        <source>Mark this point before a guess</source>
        <translation>Таахаасаа өмнө тэмдэг тавих</translation>
    </message>
    <message>
        <source>Go back to my mark</source>
        <translation>Тэмдэг рүүгээ буцах</translation>
    </message>
    <message>
        <source>Fill the rest of this row with water</source>
        <translation>Энэ мөрийн үлдсэнийг усаар дүүргэх</translation>
    </message>
    <message>
        <source>Fill the rest of this column with water</source>
        <translation>Энэ баганын үлдсэнийг усаар дүүргэх</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Дахин эхлэх</translation>
    </message>
    <message>
        <source>Hide the clock</source>
        <translation>Цагийг нуух</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Цагийг харуулах</translation>
    </message>
    <message>
        <source>Copy this puzzle’s code</source>
        <translation>Тааврын кодыг хуулах</translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzlesPage</name>
    <message numerus="yes">
        <source>It took you %1, with %n hint(s).</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>
            <numerusform>Таны хугацаа %1, %n зөвлөгөө авлаа.</numerusform>
            <numerusform>Таны хугацаа %1, %n зөвлөгөө авлаа.</numerusform>
        </translation>
    </message>
    <message>
        <source>It took you %1, with no hint. That is your best time!</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>Таны хугацаа %1, зөвлөгөө аваагүй. Энэ бол таны шилдэг хугацаа!</translation>
    </message>
    <message>
        <source>It took you %1, with no hint.</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>Таны хугацаа %1, зөвлөгөө аваагүй.</translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>Өөр таавар</translation>
    </message>
    <message>
        <source>The puzzle cannot be saved.</source>
        <translation>Тааврыг хадгалж чадахгүй байна.</translation>
    </message>
    <message>
        <source>The same for everyone, and new every day.</source>
        <translation>Бүгдэд ижил, өдөр бүр шинэ.</translation>
    </message>
    <message>
        <source>Solved! There is a new one tomorrow.</source>
        <translation>Тайлсан! Маргааш шинэ нь гарна.</translation>
    </message>
    <message>
        <source>Go on where you stopped.</source>
        <translation>Зогссон газраасаа үргэлжлүүлээрэй.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Өнөөдрийн таавар</translation>
    </message>
    <message>
        <source>A new puzzle</source>
        <translation>Шинэ таавар</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Талбай</translation>
    </message>
    <message>
        <source>Count, and keep the ships apart.</source>
        <translation>Тоолоод, хөлгүүдийг зайтай тавиарай.</translation>
    </message>
    <message>
        <source>Find where the long ships fit.</source>
        <translation>Урт хөлөг хаана багтахыг олоорой.</translation>
    </message>
    <message>
        <source>Try a few ways in your head.</source>
        <translation>Хэдэн аргыг цээжээр бодож үзээрэй.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n таавар тайлсан</numerusform>
            <numerusform>%n таавар тайлсан</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time: %1</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>Шилдэг хугацаа: %1</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Өөрийн таавар</translation>
    </message>
    <message>
        <source>From a newspaper, or a friend’s code.</source>
        <translation>Сониноос, эсвэл найзын кодоор.</translation>
    </message>
    <message>
        <source>Print a page of puzzles</source>
        <translation>Таавартай хуудас хэвлэх</translation>
    </message>
    <message>
        <source>With the answers on another.</source>
        <translation>Хариу нь тусдаа хуудсанд.</translation>
    </message>
</context>
<context>
    <name>seabattle::RatingDialog</name>
    <message>
        <source>Rate my fleet</source>
        <translation>Флотоо үнэлэх</translation>
    </message>
    <message>
        <source>This is for a ship that stays put. Once it is hit and moves, its starting place no longer matters.</source>
        <translation>Энэ нь байрандаа үлдэх хөлгийн тооцоо. Оногдоод шилжсэний дараа анхны байр хамаагүй болно.</translation>
    </message>
    <message>
        <source>Make it better</source>
        <translation>Сайжруулах</translation>
    </message>
    <message>
        <source>Take this fleet</source>
        <translation>Энэ флотыг авах</translation>
    </message>
    <message>
        <source>This fleet is easy to find.</source>
        <translation>Энэ флотыг олоход амархан.</translation>
    </message>
    <message>
        <source>A good fleet.</source>
        <translation>Сайн флот байна.</translation>
    </message>
    <message>
        <source>This fleet is very well hidden!</source>
        <translation>Энэ флот маш сайн нуугджээ!</translation>
    </message>
    <message>
        <source>Opponent: %1.</source>
        <extracomment>%1 is an opponent, such as Captain.</extracomment>
        <translation>Өрсөлдөгч: %1.</translation>
    </message>
    <message>
        <source>Tried against four ways of searching.</source>
        <translation>Хайх дөрвөн аргаар туршсан.</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Туршиж байна…</translation>
    </message>
    <message numerus="yes">
        <source>This fleet lasts about %n shot(s).</source>
        <translation>
            <numerusform>Энэ флот %n орчим буудалт тэснэ.</numerusform>
            <numerusform>Энэ флот %n орчим буудалт тэснэ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A random one lasts about %n shot(s).</source>
        <translation>
            <numerusform>Санамсаргүй өрсөн флот %n орчим буудалт тэснэ.</numerusform>
            <numerusform>Санамсаргүй өрсөн флот %n орчим буудалт тэснэ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me another</source>
        <extracomment>A button that asks for another fleet, when this one is already very good.</extracomment>
        <translation>Өөрийг харах</translation>
    </message>
    <message>
        <source>Looking for good hiding places…</source>
        <translation>Нуух сайн газар хайж байна…</translation>
    </message>
    <message>
        <source>No weapons are used in these tries.</source>
        <translation>Эдгээр туршилтад зэвсэг хэрэглэхгүй.</translation>
    </message>
</context>
<context>
    <name>seabattle::RelayNotice</name>
    <message>
        <source>Over the internet</source>
        <translation>Интернэтээр</translation>
    </message>
    <message>
        <source>Make the link</source>
        <translation>Холбоос үүсгэх</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Одоо биш</translation>
    </message>
</context>
<context>
    <name>seabattle::RelayOptions</name>
    <message>
        <source>Over the internet</source>
        <translation>Интернэтээр</translation>
    </message>
    <message>
        <source>Collect my friends’ moves while Sea Battle is open</source>
        <translation>Тоглоом нээлттэй үед найзуудын нүүдлийг хүлээн авах</translation>
    </message>
    <message>
        <source>A relay of your own</source>
        <translation>Өөрийн дамжуулагч</translation>
    </message>
    <message>
        <source>If a grown-up has set one up, type its address. New games then use it in place of the free public relays.</source>
        <translation>Том хүн тохируулж өгсөн бол хаягийг нь бичээрэй. Шинэ тоглолтууд нийтийн үнэгүй дамжуулагчийн оронд үүнийг ашиглана.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Хадгалах</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Болих</translation>
    </message>
</context>
<context>
    <name>seabattle::ResultsPage</name>
    <message>
        <source>Two players</source>
        <translation>Хоёр тоглогч</translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <extracomment>%1 and %2 are numbers of games.</extracomment>
        <translation>ялалт: %1/%2</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Нэг тоглолт</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Үр дүн</translation>
    </message>
    <message>
        <source>Skill from game to game: how well the shots were chosen, out of 100.</source>
        <translation>Тоглолт бүрийн ур чадвар: буудалтыг хэр сайн сонгосны үнэлгээ, 100-аас.</translation>
    </message>
    <message>
        <source>The average of the last ten</source>
        <translation>Сүүлийн арвын дундаж</translation>
    </message>
</context>
<context>
    <name>seabattle::ReviewPanel</name>
    <message>
        <source>Review</source>
        <extracomment>Going through a game move by move.</extracomment>
        <translation>Эргэж харах</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Зогсоох</translation>
    </message>
    <message>
        <source>Grade the shots</source>
        <translation>Буудалтыг үнэлэх</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>A noun: shots that hit.</extracomment>
        <translation>Оносон</translation>
    </message>
    <message>
        <source>Expected</source>
        <extracomment>Heads the hits that an average player would have made with these shots.</extracomment>
        <translation>Дунджаар</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Аз</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>How well the shots were chosen.</extracomment>
        <translation>Ур чадвар</translation>
    </message>
    <message>
        <source>Hits, move by move. The winner stayed ahead from move %1.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Оносон тооны өсөлт. Ялагч %1-р нүүдлээс эцэс хүртэл тэргүүлсэн.</translation>
    </message>
    <message>
        <source>Hits, move by move.</source>
        <translation>Оносон тооны өсөлт.</translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <extracomment>%1 is the number of a move. %2 is a cell. %3 says what was wrong.</extracomment>
        <translation>%1-р нүүдэл, %2: %3</translation>
    </message>
    <message>
        <source>No shot was badly chosen.</source>
        <translation>Муу сонгосон буудалт байсангүй.</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Эндээс дахин оролдох</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Тоглолт руу буцах</translation>
    </message>
    <message>
        <source>Luck is hits made minus hits expected. Skill is how well the shots were chosen, out of 100.</source>
        <translation>Аз нь бодит онолтоос дунджаар гарах онолтын тоог хассан зөрүү юм. Ур чадвар нь буудах нүдээ хэр сайн сонгосныг 100 хүртэлх оноогоор илэрхийлнэ.</translation>
    </message>
    <message>
        <source>The biggest mistakes</source>
        <translation>Хамгийн том алдаанууд</translation>
    </message>
</context>
<context>
    <name>seabattle::ReviewScreen</name>
    <message>
        <source>Move</source>
        <extracomment>A noun: one move of the game.</extracomment>
        <translation>Нүүдэл</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <extracomment>%1 is the number of a move. %2 tells who fired where.</extracomment>
        <translation>%1-р нүүдэл · %2</translation>
    </message>
    <message>
        <source>Grading every shot…</source>
        <translation>Буудалт бүрийг үнэлж байна…</translation>
    </message>
    <message>
        <source>The shots are not graded.</source>
        <translation>Буудалтыг үнэлээгүй байна.</translation>
    </message>
    <message>
        <source>Step back through the game with the arrows.</source>
        <translation>Сумтай товчоор нүүдлүүдийг ухрааж үзээрэй.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>Аз хоёр талд ойролцоо байлаа.</translation>
    </message>
    <message>
        <source>%1 had more luck.</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>%1 илүү азтай байлаа.</translation>
    </message>
    <message>
        <source>Luck was against you.</source>
        <translation>Танд аз дутлаа.</translation>
    </message>
    <message>
        <source>Luck was on your side.</source>
        <translation>Аз таны талд байлаа.</translation>
    </message>
    <message>
        <source>My shots only</source>
        <translation>Зөвхөн минийх</translation>
    </message>
    <message>
        <source>Show the ships</source>
        <translation>Хөлгүүдийг харах</translation>
    </message>
    <message>
        <source>Finish the ship at %1 first.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Эхлээд %1 нүдний хөлгийг живүүлээрэй.</translation>
    </message>
    <message>
        <source>On the slider, green dots are good shots and red lines are mistakes.</source>
        <translation>Гулсуур дээрх ногоон цэг нь сайн буудалт, улаан зураас нь алдаа.</translation>
    </message>
    <message>
        <source>With a ship that can flee, the chances are only a guess.</source>
        <translation>Зугтдаг хөлөгтэй үед магадлал зөвхөн барагцаа байна.</translation>
    </message>
</context>
<context>
    <name>seabattle::RulesEditor</name>
    <message>
        <source>House rules</source>
        <translation>Өөрийн дүрэм</translation>
    </message>
    <message>
        <source>A name, such as “Grandpa’s rules”</source>
        <translation>Нэр, жишээ нь «Өвөөгийн дүрэм»</translation>
    </message>
    <message>
        <source>Keep these rules</source>
        <translation>Дүрмийг хадгалах</translation>
    </message>
    <message>
        <source>The rules could not be kept.</source>
        <translation>Дүрмийг хадгалж чадсангүй.</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>Суурь болгох…</translation>
    </message>
    <message>
        <source>Close without keeping these rules?</source>
        <translation>Энэ дүрмийг хадгалахгүйгээр хаах уу?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Хаах</translation>
    </message>
</context>
<context>
    <name>seabattle::RulesForm</name>
    <message>
        <source>Columns and rows</source>
        <translation>Багана ба мөр</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Хөлгийн хэлбэр</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Шулуун</translation>
    </message>
    <message>
        <source>Bent: joined by sides</source>
        <translation>Махир: талаараа нийлсэн</translation>
    </message>
    <message>
        <source>Free: joined by corners too</source>
        <translation>Чөлөөт: өнцгөөрөө ч нийлсэн</translation>
    </message>
    <message>
        <source>Ships may touch</source>
        <translation>Хөлөг шүргэлцэх</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Болохгүй</translation>
    </message>
    <message>
        <source>At corners</source>
        <translation>Өнцгөөрөө</translation>
    </message>
    <message>
        <source>A hit earns another shot</source>
        <translation>Оносон бол дахин буудна</translation>
    </message>
    <message>
        <source>The shooter is told</source>
        <translation>Хариултад хэлэх зүйл</translation>
    </message>
    <message>
        <source>A sunk ship’s cells</source>
        <translation>Живсэн хөлгийн нүднүүд</translation>
    </message>
    <message>
        <source>The ship, at each hit</source>
        <translation>Онох бүрд хөлгийн нэр</translation>
    </message>
    <message>
        <source>The ship, when it sinks</source>
        <translation>Живэхэд хөлгийн нэр</translation>
    </message>
    <message>
        <source>Only a salvo’s totals</source>
        <translation>Зөвхөн нийт оносон тоо</translation>
    </message>
    <message>
        <source>Mines</source>
        <extracomment>Sea mines.</extracomment>
        <translation>Мина</translation>
    </message>
    <message>
        <source>If you hit a mine</source>
        <translation>Мина оновол</translation>
    </message>
    <message>
        <source>You miss a turn</source>
        <translation>Нэг ээлж алдана</translation>
    </message>
    <message>
        <source>Mines and minesweepers may touch anything</source>
        <translation>Мина, мина шүүрдэгч юутай ч шүргэлцэж болно</translation>
    </message>
    <message>
        <source>Minesweepers</source>
        <translation>Мина шүүрдэгч</translation>
    </message>
    <message>
        <source>Submarines</source>
        <translation>Шумбагч онгоц</translation>
    </message>
    <message>
        <source>A fixed number</source>
        <translation>Тогтмол тоо</translation>
    </message>
    <message>
        <source>Shots in a turn</source>
        <translation>Нэг ээлжийн буудалт</translation>
    </message>
    <message>
        <source>In any way</source>
        <translation>Яаж ч болно</translation>
    </message>
    <message>
        <source>The second player gets a last turn</source>
        <translation>Хоёр дахь тоглогчид сүүлчийн ээлж олгоно</translation>
    </message>
    <message>
        <source>You show a ship’s cell</source>
        <translation>Хөлгийнхөө нэг нүдийг заана</translation>
    </message>
    <message>
        <source>A hit ship may flee (Flying Dutchman)</source>
        <translation>Оногдсон хөлөг зугтаж болно (Нисдэг Голланд хүн)</translation>
    </message>
    <message>
        <source>How many ships of each length</source>
        <translation>Хөлгийн тоо (уртаар нь)</translation>
    </message>
    <message numerus="yes">
        <source>Ships of %n cell(s)</source>
        <translation>
            <numerusform>%n нүдтэй хөлөг</numerusform>
            <numerusform>%n нүдтэй хөлөг</numerusform>
        </translation>
    </message>
    <message>
        <source>One for each ship left</source>
        <translation>Үлдсэн хөлөг бүрд нэг</translation>
    </message>
    <message>
        <source>One for every two cells</source>
        <translation>Хоёр нүд тутамд нэг</translation>
    </message>
    <message>
        <source>Sonars</source>
        <translation>Сонар</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Бөмбөг</translation>
    </message>
    <message>
        <source>Torpedoes</source>
        <translation>Торпедо</translation>
    </message>
</context>
<context>
    <name>seabattle::SheetScreen</name>
    <message>
        <source>%1, copy in your fleet from the sheet.</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>%1, флотоо хуудаснаас хуулж тавиарай.</translation>
    </message>
    <message>
        <source>Copy in the fleet from the sheet.</source>
        <translation>Флотыг хуудаснаас хуулж тавиарай.</translation>
    </message>
    <message>
        <source>Check the sheet</source>
        <translation>Хуудас шалгах</translation>
    </message>
    <message>
        <source>Paint every cell that has a ship on the sheet, in any order. Click a cell again to rub it out. Copy the sheet exactly, even if it has a mistake.</source>
        <translation>Хуудсан дээр хөлөгтэй бүх нүдийг дурын дарааллаар будаарай. Арилгах бол нүдийг дахин товшоорой. Алдаатай байсан ч хуудсаа яг байгаагаар нь хуулаарай.</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>What a cell is painted as.</extracomment>
        <translation>Хөлөг</translation>
    </message>
    <message>
        <source>Mine</source>
        <extracomment>A sea mine.</extracomment>
        <translation>Мина</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>Мина шүүрдэгч</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Шумбагч</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that takes every ship off the board.</extracomment>
        <translation>Цэвэрлэх</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Буцах</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Шалгах</translation>
    </message>
    <message>
        <source>That is as many cells as the rules ask for.</source>
        <translation>Нүдний тоо дүрэмд заасантай таарч байна.</translation>
    </message>
    <message numerus="yes">
        <source>The rules ask for %n more cell(s).</source>
        <translation>
            <numerusform>Дүрмээр дахиад %n нүд хэрэгтэй.</numerusform>
            <numerusform>Дүрмээр дахиад %n нүд хэрэгтэй.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s) too many.</source>
        <translation>
            <numerusform>%n нүд илүү байна.</numerusform>
            <numerusform>%n нүд илүү байна.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you left off the board will count as missing from the sheet. Check it anyway?</source>
        <translation>Талбайд тавиагүй зүйлийг хуудсанд байхгүйд тооцно. Ингээд шалгах уу?</translation>
    </message>
    <message>
        <source>I cannot tell which cells make each ship. Show me one.</source>
        <translation>Аль нүд аль хөлгийнх болохыг ялгаж чадахгүй байна. Нэгийг нь заагаад өгөөч.</translation>
    </message>
    <message>
        <source>Click every cell of one ship, and press the button below. I will work out the rest if I can.</source>
        <translation>Нэг хөлгийн бүх нүдийг товшоод, доорх товчийг дараарай. Бусдыг нь би өөрөө олохыг хичээе.</translation>
    </message>
    <message>
        <source>That is one ship</source>
        <translation>Энэ нэг хөлөг</translation>
    </message>
    <message numerus="yes">
        <source>You have chosen %n cell(s).</source>
        <translation>
            <numerusform>Та %n нүд сонголоо.</numerusform>
            <numerusform>Та %n нүд сонголоо.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose cells that make one whole ship.</source>
        <translation>Нэг бүтэн хөлөг болох нүднүүдийг сонгоорой.</translation>
    </message>
    <message>
        <source>The rules ask for no such ship. Is it really drawn like this on the sheet?</source>
        <translation>Дүрмээр ийм хөлөг байх ёсгүй. Хуудсан дээр үнэхээр ингэж зурсан уу?</translation>
    </message>
    <message>
        <source>Working out the ships…</source>
        <translation>Хөлгүүдийг ялгаж байна…</translation>
    </message>
</context>
<context>
    <name>seabattle::ShipHitsModel</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n нүд</numerusform>
            <numerusform>%n нүд</numerusform>
        </translation>
    </message>
    <message>
        <source>salvo %1</source>
        <extracomment>%1 is the number of a salvo: the first, the second, and so on.</extracomment>
        <translation>%1-р зэрэг буудалт</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n удаа оногдсон</numerusform>
            <numerusform>%n удаа оногдсон</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::ShipNamesDialog</name>
    <message>
        <source>Keep the names</source>
        <translation>Нэрсийг хадгалах</translation>
    </message>
    <message>
        <source>Name the ships</source>
        <translation>Хөлгүүдийг нэрлэх</translation>
    </message>
    <message>
        <source>Give each kind of ship any name you like. An empty box keeps the usual one.</source>
        <translation>Хөлгийн төрөл бүрд дуртай нэрээ өгөөрэй. Хоосон орхивол ердийн нэр нь үлдэнэ.</translation>
    </message>
</context>
<context>
    <name>seabattle::SidePanel</name>
    <message>
        <source>Rules</source>
        <translation>Дүрэм</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Буудалт</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>A noun: shots that hit.</extracomment>
        <translation>Оносон</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Оносон хувь</translation>
    </message>
    <message>
        <source>Sunk</source>
        <extracomment>Heads the number of ships that a player has sunk.</extracomment>
        <translation>Живүүлсэн</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: a game that does not count.</extracomment>
        <translation>Дасгал</translation>
    </message>
    <message>
        <source>The moves so far</source>
        <translation>Хийсэн нүүдлүүд</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Шударга тоглолт</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A button that shows the list of moves.</extracomment>
        <translation>Нүүдэл</translation>
    </message>
    <message>
        <source>The hits on each ship</source>
        <translation>Хөлөг бүрийг оносон тоо</translation>
    </message>
    <message>
        <source>Click an answer to change it.</source>
        <translation>Хариултыг засах бол түүн дээр товшоорой.</translation>
    </message>
    <message>
        <source>You have seen this fleet before, so this game earns no medal or record.</source>
        <translation>Та энэ флотыг өмнө нь харсан тул медаль өгөхгүй, амжилтад ч тооцохгүй.</translation>
    </message>
    <message>
        <source>A ring with a number: perhaps a hit in that salvo. Click a ship to see where it can be.</source>
        <translation>Дугаартай цагираг: тэр буудалтаар оносон байж магадгүй. Хөлөг хаана байж болохыг харах бол дээр нь товшоорой.</translation>
    </message>
</context>
<context>
    <name>seabattle::StartScreen</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Тоглох</translation>
    </message>
    <message numerus="yes">
        <source>about %n shot(s) each</source>
        <translation>
            <numerusform>тус бүр %n орчим буудалт</numerusform>
            <numerusform>тус бүр %n орчим буудалт</numerusform>
        </translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The grid of cells.</extracomment>
        <translation>Талбай</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Дүрэм</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Цаасан дээр</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Тоглоомоо сонгоорой</translation>
    </message>
    <message>
        <source>More games and your own rules…</source>
        <translation>Өөр тоглоом, өөрийн дүрэм…</translation>
    </message>
    <message>
        <source>Who do you play?</source>
        <translation>Хэнтэй тоглох вэ?</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Бусад…</translation>
    </message>
    <message>
        <source>Today’s fleet</source>
        <translation>Өнөөдрийн флот</translation>
    </message>
    <message>
        <source>Everyone gets the same hidden fleet today. How fast can you sink it?</source>
        <translation>Өнөөдөр бүгд ижил нуугдсан флоттой тулалдана. Та хэр хурдан живүүлэх вэ?</translation>
    </message>
    <message>
        <source>%1, traditional</source>
        <extracomment>%1 is the size of a board, such as 20×20: the one that the game is usually played on.</extracomment>
        <translation>%1, уламжлалт</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Хэрхэн тоглох</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>Өөр тоглоом…</translation>
    </message>
    <message>
        <source>With weapons</source>
        <translation>Зэвсэгтэй</translation>
    </message>
    <message>
        <source>Sonars, bombs and torpedoes</source>
        <translation>Сонар, бөмбөг, торпедо</translation>
    </message>
    <message>
        <source>A game of salvos has no weapons.</source>
        <translation>Зэрэг буудалттай тоглоомд зэвсэг байхгүй.</translation>
    </message>
    <message>
        <source>Sonars only</source>
        <translation>Зөвхөн сонар</translation>
    </message>
</context>
<context>
    <name>seabattle::ThemeDialog</name>
    <message>
        <source>Theme</source>
        <translation>Загвар</translation>
    </message>
    <message>
        <source>As in the system</source>
        <translation>Системийнхээр</translation>
    </message>
    <message>
        <source>Exercise book</source>
        <translation>Дэвтэр</translation>
    </message>
    <message>
        <source>Night chart</source>
        <translation>Шөнийн газрын зураг</translation>
    </message>
    <message>
        <source>Starships</source>
        <translation>Сансрын хөлгүүд</translation>
    </message>
    <message>
        <source>Board game</source>
        <extracomment>A theme that looks like the toy.</extracomment>
        <translation>Ширээний тоглоом</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Тод ялгаралтай</translation>
    </message>
</context>
<context>
    <name>seabattle::TriesTable</name>
    <message>
        <source>Yes</source>
        <translation>Тийм</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Үгүй</translation>
    </message>
    <message>
        <source>This try, beside the last one</source>
        <translation>Энэ болон өмнөх оролдлого</translation>
    </message>
    <message>
        <source>Victory</source>
        <extracomment>A noun. Heads a yes or a no.</extracomment>
        <translation>Ялалт</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Буудалт</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>A noun: shots that hit.</extracomment>
        <translation>Оносон</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>How well the shots were chosen.</extracomment>
        <translation>Ур чадвар</translation>
    </message>
    <message>
        <source>Before</source>
        <extracomment>Heads the figures of the game that was tried again. Keep it short.</extracomment>
        <translation>Өмнө</translation>
    </message>
    <message>
        <source>Now</source>
        <extracomment>Heads the figures of the second try. Keep it short.</extracomment>
        <translation>Одоо</translation>
    </message>
</context>
<context>
    <name>seabattle::TrophiesPage</name>
    <message>
        <source>My games</source>
        <translation>Тоглолтууд</translation>
    </message>
    <message>
        <source>Everyone</source>
        <extracomment>All who play at this computer.</extracomment>
        <translation>Бүх тоглогч</translation>
    </message>
</context>
<context>
    <name>seabattle::TrophyShelf</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n ялалт</numerusform>
            <numerusform>%n ялалт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n тоглолт</numerusform>
            <numerusform>%n тоглолт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n медаль</numerusform>
            <numerusform>%n медаль</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest shots</source>
        <translation>Хамгийн цөөн буудалт</translation>
    </message>
    <message>
        <source>%1 with weapons</source>
        <extracomment>%1 is the fewest shots that a game was won in.</extracomment>
        <translation>зэвсэгтэй %1</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Тайлсан таавар</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Аялал</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Өдөр бүр</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n од</numerusform>
            <numerusform>%n од</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n өдөр</numerusform>
            <numerusform>%n өдөр</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::TurnsAdvice</name>
    <message numerus="yes">
        <source>This game takes about %n turn(s) each.</source>
        <translation>
            <numerusform>Энэ тоглоомд хүн бүр %n орчим удаа нүүнэ.</numerusform>
            <numerusform>Энэ тоглоомд хүн бүр %n орчим удаа нүүнэ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Salvo takes about %n turn(s), which suits a friend far away.</source>
        <translation>
            <numerusform>«Зэрэг буудалт» %n орчим нүүдэлтэй тул холоос тоглоход тохиромжтой.</numerusform>
            <numerusform>«Зэрэг буудалт» %n орчим нүүдэлтэй тул холоос тоглоход тохиромжтой.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Salvo</source>
        <translation>Сонгох</translation>
    </message>
</context>
<context>
    <name>seabattle::UnfinishedCard</name>
    <message>
        <source>Go on: your move</source>
        <translation>Үргэлжлүүлэх: таны ээлж</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>Найзыг тань хүлээж байна</translation>
    </message>
    <message>
        <source>Go on: %1 plays next</source>
        <extracomment>%1 is a player&apos;s name, as the subject. In Armenian it has its article.</extracomment>
        <translation>Үргэлжлүүлэх: %1 нүүнэ</translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation>Уншигдахгүй тоглолт</translation>
    </message>
</context>
<context>
    <name>seabattle::UnfinishedDialog</name>
    <message>
        <source>Unfinished games</source>
        <translation>Дуусаагүй тоглолтууд</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Устгах</translation>
    </message>
    <message>
        <source>Delete this unfinished game forever?</source>
        <translation>Энэ дуусаагүй тоглолтыг бүрмөсөн устгах уу?</translation>
    </message>
    <message>
        <source>The game could not be deleted.</source>
        <translation>Тоглолтыг устгаж чадсангүй.</translation>
    </message>
</context>
<context>
    <name>seabattle::UnfinishedRow</name>
    <message>
        <source>All unfinished (%1)</source>
        <extracomment>Opens the list of unfinished games. %1 is their number. Keep it short.</extracomment>
        <translation>Дуусаагүй (%1)</translation>
    </message>
</context>
<context>
    <name>seabattle::VariantsDialog</name>
    <message>
        <source>Change…</source>
        <translation>Өөрчлөх…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Устгах</translation>
    </message>
    <message>
        <source>Make your own…</source>
        <translation>Өөрөө зохиох…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импортлох…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспортлох…</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Сонгох</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>Бэлэн</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Таны зохиосон</translation>
    </message>
    <message>
        <source>Rules that cannot be read</source>
        <translation>Унших боломжгүй дүрэм</translation>
    </message>
    <message>
        <source>Delete “%1” forever?</source>
        <extracomment>%1 is the name of a fleet or of a set of rules.</extracomment>
        <translation>«%1» нэртэйг бүрмөсөн устгах уу?</translation>
    </message>
    <message>
        <source>It could not be deleted.</source>
        <translation>Устгаж чадсангүй.</translation>
    </message>
    <message>
        <source>Import rules</source>
        <translation>Дүрэм импортлох</translation>
    </message>
    <message>
        <source>Sea Battle rules</source>
        <translation>«Далайн тулаан»-ы дүрэм</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <extracomment>%1 is the name of a file or a folder.</extracomment>
        <translation>Нээж чадсангүй: «%1».</translation>
    </message>
    <message>
        <source>Export rules</source>
        <translation>Дүрэм экспортлох</translation>
    </message>
    <message>
        <source>From the start screen</source>
        <translation>Эхний дэлгэцээс</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Өөр тоглоомууд</translation>
    </message>
</context>
<context>
    <name>seabattle::VoiceDialog</name>
    <message>
        <source>By voice</source>
        <translation>Амаар</translation>
    </message>
    <message>
        <source>Agree on this game with your friend, and on the letters: your board goes from %1 to %2.</source>
        <extracomment>%1 is the first cell of the board, such as A1, and %2 the last.</extracomment>
        <translation>Энэ тоглоом болон үсгүүдээ найзтайгаа тохироорой: таны талбайн эхний нүд %1, сүүлийнх нь %2.</translation>
    </message>
    <message>
        <source>Your friend’s name</source>
        <translation>Найзын тань нэр</translation>
    </message>
    <message>
        <source>Who fires first?</source>
        <translation>Хэн түрүүлж буудах вэ?</translation>
    </message>
    <message>
        <source>I do</source>
        <translation>Би</translation>
    </message>
    <message>
        <source>My friend does</source>
        <translation>Миний найз</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Эхлэх</translation>
    </message>
</context>
<context>
    <name>seabattle::VoyageMap</name>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>Гурваас %n од.</numerusform>
            <numerusform>Гурваас %n од.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::VoyagePage</name>
    <message>
        <source>The list of players could not be saved.</source>
        <translation>Тоглогчдын жагсаалтыг хадгалж чадсангүй.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>Гурваас %n од.</numerusform>
            <numerusform>Гурваас %n од.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Цааш аялах</translation>
    </message>
    <message>
        <source>Your stars could not be saved.</source>
        <translation>Таны одыг хадгалж чадсангүй.</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>%1 is an island. This is its mission number %2, and it has %3.</extracomment>
        <translation>%1 · %2/%3</translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>Хөдлөх</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Энэ хараахан болоогүй</translation>
    </message>
</context>
<context>
    <name>seabattle::WaitingDialog</name>
    <message>
        <source>A friend at another PC</source>
        <translation>Өөр компьютер дээрх найз</translation>
    </message>
    <message>
        <source>Place my ships</source>
        <translation>Хөлгүүдээ байрлуулах</translation>
    </message>
    <message>
        <source>Send this link to your friend.</source>
        <translation>Энэ холбоосыг найздаа илгээгээрэй.</translation>
    </message>
    <message>
        <source>Your friend’s screen should show the same four pictures.</source>
        <translation>Найзын тань дэлгэц дээр яг энэ дөрвөн зураг харагдах ёстой.</translation>
    </message>
    <message>
        <source>Your friend chooses “Find their game”, and then your name. If your name is not in the list, they can type this address.</source>
        <translation>Найз тань «Тоглолтыг олох» товчийг дараад таны нэрийг сонгоно. Нэр тань жагсаалтад байхгүй бол энэ хаягийг бичиж болно.</translation>
    </message>
    <message>
        <source>Your friend clicks it, or pastes it under Friends. Send it to nobody else: whoever comes first gets the game.</source>
        <translation>Найз тань үүн дээр товших эсвэл «Найзууд» хуудсанд буулгана. Өөр хүнд бүү илгээгээрэй: түрүүлж орсон хүн тоглоно.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Холбоосыг хуулах</translation>
    </message>
    <message>
        <source>Place your ships now, so that your friend can fire at once.</source>
        <translation>Хөлгүүдээ одоо байрлуулаарай. Тэгвэл найз тань шууд буудаж чадна.</translation>
    </message>
</context>
<context>
    <name>seabattle::WeaponAiming</name>
    <message>
        <source>Choose any cell. The sonar tells how far the nearest ship is.</source>
        <translation>Дурын нүд сонгоорой. Хамгийн ойрын хөлөг хэр хол байгааг сонар хэлнэ.</translation>
    </message>
    <message>
        <source>Choose the middle of the nine cells.</source>
        <translation>Есөн нүдний голынхыг нь сонгоорой.</translation>
    </message>
    <message>
        <source>Choose the cell at the edge where the torpedo starts.</source>
        <translation>Торпедо эхлэх захын нүдийг сонгоорой.</translation>
    </message>
    <message>
        <source>The sonar is at %1. Choose that cell again to listen.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Сонар %1 нүдэнд байна. Чагнахын тулд тэр нүдийг дахин сонгоорой.</translation>
    </message>
    <message>
        <source>The bomb is over %1. Choose that cell again to drop it.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>Бөмбөг %1 нүдний дээр байна. Хаяхын тулд тэр нүдийг дахин сонгоорой.</translation>
    </message>
    <message>
        <source>The torpedo will run %1. Choose the cell again to send it, or press Space to turn it.</source>
        <extracomment>%1 is where it starts and ends, such as A5→J5.</extracomment>
        <translation>Торпедо %1 чиглэлд явна. Харвахын тулд дахин сонгоорой, эргүүлэхийн тулд зайн товч дараарай.</translation>
    </message>
    <message>
        <source>There is nothing left to hit there. Aim somewhere else.</source>
        <translation>Тэнд онох юм үлдээгүй. Өөр газар онилоорой.</translation>
    </message>
</context>
<context>
    <name>seabattle::WeaponBar</name>
    <message>
        <source>Shot</source>
        <extracomment>A noun: a plain shot, with no weapon.</extracomment>
        <translation>Буудалт</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>of a weapon</comment>
        <translation>
            <numerusform>%n үлдсэн</numerusform>
            <numerusform>%n үлдсэн</numerusform>
        </translation>
    </message>
</context>
</TS>
