<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hexwright-project">
    <comment>Hexwright project</comment>
    <comment xml:lang="de">Hexwright-Projekt</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="hexwright"/>
    <glob pattern="*.hexw"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="HEXW"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
