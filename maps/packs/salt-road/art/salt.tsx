<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="salt" tilewidth="192" tileheight="96" tilecount="6" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
  <image width="96" height="96" source="heap.svg" />
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
  <image width="96" height="96" source="pan.svg" />
 </tile>
 <tile id="2">
  <image width="96" height="96" source="scales.svg" />
 </tile>
 <tile id="3">
  <image width="192" height="96" source="boat.svg" />
 </tile>
 <tile id="4">
  <image width="96" height="96" source="ledger.svg" />
 </tile>
 <tile id="5">
  <image width="96" height="96" source="talk.svg" />
 </tile>
</tileset>
