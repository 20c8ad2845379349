<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="flags" tilewidth="16" tileheight="20" tilecount="1" columns="1" objectalignment="bottom">
 <image source="flag.png" width="16" height="20"/>
</tileset>
