<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="NVIDIA H100 80GB HBM3">

  <case name="device/64Mi" time="294 us" counts="peak-memory 805.3 MB, launches 1" series="859c13b3">
    <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)"/>
  </case>

  <case name="pageable/256Ki" time="383 us" counts="peak-memory 3.146 MB, launches 1, copied-bytes 3.146 MB" series="569f170a"/>

  <case name="pageable/2Mi" time="2.67 ms" counts="peak-memory 25.17 MB, launches 1, copied-bytes 25.17 MB" series="5b212d93"/>

  <case name="pinned/256Ki" time="104 us" counts="peak-memory 3.146 MB, launches 1, copied-bytes 3.146 MB" series="f585ea5d"/>

  <case name="pinned/2Mi" time="538 us" counts="peak-memory 25.17 MB, launches 1, copied-bytes 25.17 MB" series="03b1cdc1"/>

  <case name="um-access-prefetch/256Ki" time="541 us" counts="launches 1" series="8c919244"/>

  <case name="um-access-prefetch/2Mi" time="1.7 ms" counts="launches 1" series="c65cf024"/>

  <case name="um-access/256Ki" time="250 us" counts="launches 1" series="b01ddca9"/>

  <case name="um-access/2Mi" time="967 us" counts="launches 1" series="386f2d0a"/>

  <case name="um-prefetch/256Ki" time="474 us" counts="launches 1" series="77475131"/>

  <case name="um-prefetch/2Mi" time="1.42 ms" counts="launches 1" series="61991686"/>

  <case name="um/256Ki" time="529 us" counts="launches 1" series="734772a7"/>

  <case name="um/2Mi" time="2.64 ms" counts="launches 1" series="b571bb32"/>

  <case name="zero-copy/256Ki" time="70.3 us" counts="launches 1" series="a7cbcc12"/>

  <case name="zero-copy/2Mi" time="385 us" counts="launches 1" series="74fa05f7"/>

</baseline>
