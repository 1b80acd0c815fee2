<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="pieces" tilewidth="96" tileheight="96" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="Unit">
  <properties>
   <property name="unit" value="swordsman" />
  </properties>
  <image width="96" height="96" source="pieces/swordsman.png" />
 </tile>
 <tile id="1" type="Unit">
  <properties>
   <property name="unit" value="spearman" />
  </properties>
  <image width="96" height="96" source="pieces/spearman.png" />
 </tile>
 <tile id="2" type="Unit">
  <properties>
   <property name="unit" value="archer" />
  </properties>
  <image width="96" height="96" source="pieces/archer.png" />
 </tile>
 <tile id="3" type="Unit">
  <properties>
   <property name="unit" value="knight" />
  </properties>
  <image width="96" height="96" source="pieces/knight.png" />
 </tile>
 <tile id="4" type="Unit">
  <properties>
   <property name="unit" value="rogue" />
  </properties>
  <image width="96" height="96" source="pieces/rogue.png" />
 </tile>
 <tile id="5" type="Unit">
  <properties>
   <property name="unit" value="brute" />
  </properties>
  <image width="96" height="96" source="pieces/brute.png" />
 </tile>
 <tile id="6" type="Unit">
  <properties>
   <property name="unit" value="mage" />
  </properties>
  <image width="96" height="96" source="pieces/mage.png" />
 </tile>
 <tile id="7" type="Unit">
  <properties>
   <property name="unit" value="healer" />
  </properties>
  <image width="96" height="96" source="pieces/healer.png" />
 </tile>
 <tile id="8" type="Door">
  <image width="96" height="96" source="pieces/door.png" />
 </tile>
 <tile id="9" type="Barrel">
  <image width="96" height="96" source="pieces/barrel.png" />
 </tile>
 <tile id="10" type="Item">
  <image width="96" height="96" source="pieces/item.png" />
 </tile>
 <tile id="11" type="Horse">
  <image width="96" height="96" source="pieces/horse.png" />
 </tile>
</tileset>
