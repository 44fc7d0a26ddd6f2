<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="NVIDIA H200">

  <case name="malloc-async/16Mi" time="1.05 us" counts="peak-memory 16.78 MB" series="0a7b989b"/>

  <case name="malloc-async/1Mi" time="812 ns" counts="peak-memory 1.049 MB" series="74d0cc85"/>

  <case name="malloc-async/256Mi" time="1.04 us" counts="peak-memory 268.4 MB" series="fc007dc8"/>

  <case name="malloc-async/4Ki" time="804 ns" counts="peak-memory 4.096 kB" series="c8c29572"/>

  <case name="malloc-async/64Ki" time="794 ns" counts="peak-memory 65.54 kB" series="2c71df1f"/>

  <case name="malloc/16Mi" time="94.2 us" counts="peak-memory 16.78 MB" series="339c1b37"/>

  <case name="malloc/1Mi" time="72.9 us" counts="peak-memory 1.049 MB" series="751b13a6"/>

  <case name="malloc/256Mi" time="206 us" counts="peak-memory 268.4 MB" series="ea31c2a3"/>

  <case name="malloc/4Ki" time="70.1 us" counts="peak-memory 4.096 kB" series="f44d64f2"/>

  <case name="malloc/64Ki" time="67.6 us" counts="peak-memory 65.54 kB" series="770622d7"/>

  <case name="scratch/1Ki" time="3.82 ns" counts="peak-memory 1.024 kB" series="a66ae102"/>

</baseline>
