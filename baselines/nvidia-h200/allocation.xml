<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="NVIDIA H200">

  <case name="malloc-async/16Mi" time="741 ns" counts="peak-memory 16.78 MB, calls:allocation 1" series="0a7b989b"/>

  <case name="malloc-async/1Mi" time="751 ns" counts="peak-memory 1.049 MB, calls:allocation 1" series="74d0cc85"/>

  <case name="malloc-async/256Mi" time="748 ns" counts="peak-memory 268.4 MB, calls:allocation 1" series="fc007dc8"/>

  <case name="malloc-async/4Ki" time="721 ns" counts="peak-memory 4.096 kB, calls:allocation 1" series="c8c29572"/>

  <case name="malloc-async/64Ki" time="709 ns" counts="peak-memory 65.54 kB, calls:allocation 1" series="2c71df1f"/>

  <case name="malloc/16Mi" time="71.2 us" counts="peak-memory 16.78 MB, calls:sync 1, calls:allocation 1" series="339c1b37"/>

  <case name="malloc/1Mi" time="65.5 us" counts="peak-memory 1.049 MB, calls:sync 1, calls:allocation 1" series="751b13a6"/>

  <case name="malloc/256Mi" time="188 us" counts="peak-memory 268.4 MB, calls:sync 1, calls:allocation 1" series="ea31c2a3"/>

  <case name="malloc/4Ki" time="65 us" counts="peak-memory 4.096 kB, calls:sync 1, calls:allocation 1" series="f44d64f2"/>

  <case name="malloc/64Ki" time="63.6 us" counts="peak-memory 65.54 kB, calls:sync 1, calls:allocation 1" series="770622d7"/>

  <case name="scratch/1Ki" time="3.43 ns" counts="peak-memory 1.024 kB" series="a66ae102"/>

</baseline>
