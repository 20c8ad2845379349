<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="land" tilewidth="32" tileheight="28" spacing="2" margin="1" tilecount="6" columns="3">
 <transformations hflip="1" vflip="0" rotate="1" preferuntransformed="0"/>
 <image source="land.png" width="104" height="62"/>
 <tile id="1" type="water" probability="0.25">
  <properties>
   <property name="depth" type="float" value="1.5"/>
  </properties>
 </tile>
</tileset>
