<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">
  <!-- These calls are all host time, and shared hosts run them at half speed for minutes on end.
       On a host of your own, remove this. -->
  <pattern match="." tolerance="120"/>

</baseline>
