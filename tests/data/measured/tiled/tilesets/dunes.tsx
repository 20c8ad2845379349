<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="dunes" tilewidth="20" tileheight="20" tilecount="4" columns="2">
 <image source="dunes.png" width="40" height="40"/>
 <tile id="1">
  <properties>
   <property name="Footing" type="class" propertytype="desert::Footing">
    <properties>
     <property name="drag" type="int" value="2"/>
     <property name="loose" type="bool" value="true"/>
    </properties>
   </property>
  </properties>
 </tile>
</tileset>
