<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="NVIDIA H100 80GB HBM3">

  <case name="device/64Mi" time="294 us" counts="peak-memory 805.3 MB, launches 1" series="859c13b3">
    <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)"/>
  </case>

  <case name="pageable/256Ki" time="378 us" counts="peak-memory 3.146 MB, calls:pageable-copy 3, calls:launch 1, launches 1, copied-bytes 3.146 MB" series="569f170a"/>

  <case name="pageable/2Mi" time="2.7 ms" counts="peak-memory 25.17 MB, calls:pageable-copy 3, calls:launch 1, launches 1, copied-bytes 25.17 MB" series="5b212d93"/>

  <case name="pinned/256Ki" time="105 us" counts="peak-memory 3.146 MB, calls:launch 1, launches 1, copied-bytes 3.146 MB" series="f585ea5d"/>

  <case name="pinned/2Mi" time="517 us" counts="peak-memory 25.17 MB, calls:launch 1, launches 1, copied-bytes 25.17 MB" series="03b1cdc1"/>

  <case name="um-access-prefetch/256Ki" time="516 us" counts="calls:launch 1, launches 1" series="8c919244"/>

  <case name="um-access-prefetch/2Mi" time="1.66 ms" counts="calls:launch 1, launches 1" series="c65cf024"/>

  <case name="um-access/256Ki" time="245 us" counts="calls:launch 1, launches 1" series="b01ddca9"/>

  <case name="um-access/2Mi" time="955 us" counts="calls:launch 1, launches 1" series="386f2d0a"/>

  <case name="um-prefetch/256Ki" time="416 us" counts="calls:launch 1, launches 1" series="77475131"/>

  <case name="um-prefetch/2Mi" time="1.32 ms" counts="calls:launch 1, launches 1" series="61991686"/>

  <case name="um/256Ki" time="442 us" counts="calls:launch 1, launches 1" series="734772a7"/>

  <case name="um/2Mi" time="2.46 ms" counts="calls:launch 1, launches 1" series="b571bb32"/>

  <case name="zero-copy/256Ki" time="71.2 us" counts="calls:launch 1, launches 1" series="a7cbcc12"/>

  <case name="zero-copy/2Mi" time="373 us" counts="calls:launch 1, launches 1" series="74fa05f7"/>

</baseline>
