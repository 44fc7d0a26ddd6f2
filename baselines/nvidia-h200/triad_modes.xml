<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="NVIDIA H200">

  <case name="device/64Mi" time="243 us" counts="peak-memory 805.3 MB, launches 1" series="d52b71c0">
    <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)"/>
  </case>

  <case name="pageable/256Ki" time="423 us" counts="peak-memory 3.146 MB, calls:pageable-copy 3, calls:launch 1, launches 1, copied-bytes 3.146 MB" series="a4daa8c4"/>

  <case name="pageable/2Mi" time="2.83 ms" counts="peak-memory 25.17 MB, calls:pageable-copy 3, calls:launch 1, launches 1, copied-bytes 25.17 MB" series="1019f520"/>

  <case name="pinned/256Ki" time="105 us" counts="peak-memory 3.146 MB, calls:launch 1, launches 1, copied-bytes 3.146 MB" series="74bb65fe"/>

  <case name="pinned/2Mi" time="536 us" counts="peak-memory 25.17 MB, calls:launch 1, launches 1, copied-bytes 25.17 MB" series="42097251"/>

  <case name="um-access-prefetch/256Ki" time="554 us" counts="calls:launch 1, launches 1" series="dc396d7c"/>

  <case name="um-access-prefetch/2Mi" time="1.77 ms" counts="calls:launch 1, launches 1" series="c508f969"/>

  <case name="um-access/256Ki" time="262 us" counts="calls:launch 1, launches 1" series="e8d9abd9"/>

  <case name="um-access/2Mi" time="991 us" counts="calls:launch 1, launches 1" series="fece4986"/>

  <case name="um-prefetch/256Ki" time="473 us" counts="calls:launch 1, launches 1" series="6101fbec"/>

  <case name="um-prefetch/2Mi" time="1.43 ms" counts="calls:launch 1, launches 1" series="9004f462"/>

  <case name="um/256Ki" time="525 us" counts="calls:launch 1, launches 1" series="8ef60958"/>

  <case name="um/2Mi" time="2.81 ms" counts="calls:launch 1, launches 1" series="60da78ec"/>

  <case name="zero-copy/256Ki" time="76.4 us" counts="calls:launch 1, launches 1" series="b612d945"/>

  <case name="zero-copy/2Mi" time="388 us" counts="calls:launch 1, launches 1" series="a1671586"/>

</baseline>
