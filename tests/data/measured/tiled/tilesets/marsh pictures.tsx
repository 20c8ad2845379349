<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="marsh pictures" tilewidth="48" tileheight="42" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="2">
  <image source="marsh pictures/reeds.png" width="48" height="42"/>
 </tile>
 <tile id="3">
  <image source="marsh pictures/pool.png" width="48" height="42"/>
 </tile>
 <tile id="7">
  <image source="marsh pictures/hut.png" width="48" height="42"/>
 </tile>
</tileset>
