<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.seabattle.SeaBattle</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Sea Battle</name>
  <name xml:lang="ru">Морской бой</name>
  <name xml:lang="hy">Ծովամարտ</name>
  <name xml:lang="mn">Далайн тулаан</name>
  <summary>Battleship as it is played on paper</summary>
  <summary xml:lang="ru">Морской бой, как на бумаге</summary>
  <summary xml:lang="hy">Ծովամարտ, ինչպես թղթի վրա</summary>
  <summary xml:lang="mn">Цаасан дээрх шиг далайн тулаан</summary>
  <description>
    <p>Play against five computer levels that cannot peek, or a friend at one PC or two, under any of five traditional rule sets or your own. A coach reviews each game and tells luck from skill.</p>
    <p xml:lang="ru">Играйте вдвоём или против компьютера: у него пять уровней, и он не может подглядывать. Выберите один из пяти традиционных вариантов правил или создайте свой. Тренер разберёт игру и отличит удачу от мастерства.</p>
    <p xml:lang="hy">Խաղա երկուսով կամ հինգ մակարդակի համակարգչի դեմ, որը չի կարող գաղտնի նայել՝ հինգ ավանդական կամ քո սեփական կանոններով։ Մարզիչը կվերլուծի խաղը և բախտը կտարբերի հմտությունից։</p>
    <p xml:lang="mn">Хоёулаа эсвэл хулгайгаар харж чаддаггүй таван түвшний компьютертой уламжлалт таван дүрмээр, эсвэл өөрийн дүрмээр тоглоорой. Дасгалжуулагч тоглолтыг шинжилж, азыг ур чадвараас ялгана.</p>
  </description>
  <launchable type="desktop-id">seabattle.desktop</launchable>
  <provides>
    <binary>seabattle</binary>
    <binary>seabattle-cli</binary>
    <mediatype>application/x-seabattle</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2026-12-30"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
