<!-- Written by benchgate update. Delete the file to retire the card. -->
<recordings format="2" card="0d70b4de">
<base id="05265559b075d47e"><facts><fact name="peak-bandwidth" value="3352 GB/s"/><fact name="sm-clock" value="1980 MHz"/></facts></base>
<base id="496b0b63eeb3863e"><facts><fact name="driver" value="13000"/><fact name="runtime" value="13000"/><fact name="compute-capability" value="9.0"/><fact name="sm-count" value="132"/><fact name="cpu" value="Intel(R) Xeon(R) Processor"/><fact name="compiler" value="GCC 12.2.0"/><fact name="build-type" value="Release"/><fact name="cuda-compiler" value="NVIDIA 13.0.88"/><fact name="driver-release" value="580.178.04"/><fact name="power-limit" value="700 W"/><fact name="memory-clock" value="2619 MHz"/></facts></base>

<case name="malloc-async/16Mi"><recording series="b91625c0" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="16777216">853.789 846.0637 884.9515 888.77</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc-async/1Mi"><recording series="11928fba" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="1048576">845.138 806.748 930.271 844.161</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc-async/256Mi"><recording series="7203ce19" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="268435456">841.902 879.4815 879.9745 873.716</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc-async/4Ki"><recording series="50dc3907" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="4096">863.945 848.929 888.0303 847.245</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc-async/64Ki"><recording series="2e7458aa" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="65536">838.605 887.42 894.3135 846.313</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc/16Mi"><recording series="72306513" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="16777216">80484.67 79037.23 85258.92 80139</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc/1Mi"><recording series="c09286cf" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="1048576">71443.11 79978.85 74000.36 72275.31</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc/256Mi"><recording series="2fb84085" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="268435456">202699.5 180798.3 177715 200286.1</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc/4Ki"><recording series="88a758bd" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="4096">69486.93 75103.14 73608 77348.54</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc/64Ki"><recording series="6d1773c5" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="65536">76543.69 74864.32 73941.32 72488.85</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="scratch/1Ki"><recording series="951eff4d" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="1024">4.382243 4.381502 4.38776 4.383</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">1024 1024 1024 1024</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

</recordings>
