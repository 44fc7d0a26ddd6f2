<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">
  <!-- Mostly host time, and shared hosts run at half speed for minutes on end. -->
  <pattern match="^synchronising/histogram" tolerance="120"/>

</baseline>
