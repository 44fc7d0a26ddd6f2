<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="NVIDIA H100 80GB HBM3">

  <case name="malloc-async/16Mi" time="686 ns" counts="peak-memory 16.78 MB, calls:allocation 1" series="b91625c0"/>

  <case name="malloc-async/1Mi" time="708 ns" counts="peak-memory 1.049 MB, calls:allocation 1" series="11928fba"/>

  <case name="malloc-async/256Mi" time="688 ns" counts="peak-memory 268.4 MB, calls:allocation 1" series="7203ce19"/>

  <case name="malloc-async/4Ki" time="687 ns" counts="peak-memory 4.096 kB, calls:allocation 1" series="50dc3907"/>

  <case name="malloc-async/64Ki" time="707 ns" counts="peak-memory 65.54 kB, calls:allocation 1" series="2e7458aa"/>

  <case name="malloc/16Mi" time="67.1 us" counts="peak-memory 16.78 MB, calls:sync 1, calls:allocation 1" series="72306513"/>

  <case name="malloc/1Mi" time="61.7 us" counts="peak-memory 1.049 MB, calls:sync 1, calls:allocation 1" series="c09286cf"/>

  <case name="malloc/256Mi" time="170 us" counts="peak-memory 268.4 MB, calls:sync 1, calls:allocation 1" series="2fb84085"/>

  <case name="malloc/4Ki" time="59.7 us" counts="peak-memory 4.096 kB, calls:sync 1, calls:allocation 1" series="88a758bd"/>

  <case name="malloc/64Ki" time="61.3 us" counts="peak-memory 65.54 kB, calls:sync 1, calls:allocation 1" series="6d1773c5"/>

  <case name="scratch/1Ki" time="3.48 ns" counts="peak-memory 1.024 kB" series="951eff4d"/>

</baseline>
