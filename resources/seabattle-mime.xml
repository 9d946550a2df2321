<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-seabattle">
    <comment>Sea Battle game</comment>
    <comment xml:lang="ru">Игра «Морской бой»</comment>
    <comment xml:lang="hy">«Ծովամարտ» խաղ</comment>
    <comment xml:lang="mn">«Далайн тулаан» тоглолт</comment>
    <sub-class-of type="application/json"/>
    <icon name="seabattle"/>
    <glob pattern="*.seabattle"/>
  </mime-type>
</mime-info>
