<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="Fake GPU">

  <case name="copy/cold" time="1.06 us" counts="peak-memory 2.048 kB, copied-bytes 1.024 kB" series="5e6657ac"/>

  <case name="copy/graph" time="1.06 us" counts="peak-memory 2.048 kB, copied-bytes 1.024 kB" series="dc3ff3b8"/>

  <case name="typed/type=f32" time="2.13 us" counts="peak-memory 4.096 kB, copied-bytes 2.048 kB" series="9f473d58"/>

  <case name="waits" time="15.1 us" counts="peak-memory 4.096 kB, copied-bytes 2.048 kB" series="c72bf707"/>
</baseline>
