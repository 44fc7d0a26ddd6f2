<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="NVIDIA H100 80GB HBM3">

  <case name="malloc-async/16Mi" time="727 ns" counts="peak-memory 16.78 MB" series="b91625c0"/>

  <case name="malloc-async/1Mi" time="731 ns" counts="peak-memory 1.049 MB" series="11928fba"/>

  <case name="malloc-async/256Mi" time="736 ns" counts="peak-memory 268.4 MB" series="7203ce19"/>

  <case name="malloc-async/4Ki" time="721 ns" counts="peak-memory 4.096 kB" series="50dc3907"/>

  <case name="malloc-async/64Ki" time="730 ns" counts="peak-memory 65.54 kB" series="2e7458aa"/>

  <case name="malloc/16Mi" time="69.3 us" counts="peak-memory 16.78 MB" series="72306513"/>

  <case name="malloc/1Mi" time="61.9 us" counts="peak-memory 1.049 MB" series="c09286cf"/>

  <case name="malloc/256Mi" time="166 us" counts="peak-memory 268.4 MB" series="2fb84085"/>

  <case name="malloc/4Ki" time="62.4 us" counts="peak-memory 4.096 kB" series="88a758bd"/>

  <case name="malloc/64Ki" time="62.6 us" counts="peak-memory 65.54 kB" series="6d1773c5"/>

  <case name="scratch/1Ki" time="3.76 ns" counts="peak-memory 1.024 kB" series="951eff4d"/>

</baseline>
