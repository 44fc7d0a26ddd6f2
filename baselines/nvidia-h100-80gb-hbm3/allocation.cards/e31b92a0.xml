<!-- Written by benchgate update. Delete the file to retire the card. -->
<recordings format="2" card="e31b92a0">
<base id="05265559b075d47e"><facts><fact name="peak-bandwidth" value="3352 GB/s"/><fact name="sm-clock" value="1980 MHz"/></facts></base>
<base id="496b0b63eeb3863e"><facts><fact name="driver" value="13000"/><fact name="runtime" value="13000"/><fact name="compute-capability" value="9.0"/><fact name="sm-count" value="132"/><fact name="cpu" value="Intel(R) Xeon(R) Processor"/><fact name="compiler" value="GCC 12.2.0"/><fact name="build-type" value="Release"/><fact name="cuda-compiler" value="NVIDIA 13.0.88"/><fact name="driver-release" value="580.178.04"/><fact name="power-limit" value="700 W"/><fact name="memory-clock" value="2619 MHz"/></facts></base>

<case name="malloc-async/16Mi"><recording series="b91625c0" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="16777216">808.945 802.875 805.308 803.66</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc-async/1Mi"><recording series="11928fba" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="1048576">847.697 806.3645 839.859 811.963</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc-async/256Mi"><recording series="7203ce19" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="268435456">802.063 832.856 773.51 774.621</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc-async/4Ki"><recording series="50dc3907" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="4096">859.278 816.467 820.44 834.384</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc-async/64Ki"><recording series="2e7458aa" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="65536">850.442 824.853 844.089 808.568</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc/16Mi"><recording series="72306513" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="16777216">85879.1 78549.27 78163.58 78451.92</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc/1Mi"><recording series="c09286cf" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="1048576">78976.96 71966.43 73034.04 72758.46</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc/256Mi"><recording series="2fb84085" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="268435456">187547.9 166916.8 203701.8 174155.8</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc/4Ki"><recording series="88a758bd" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="4096">79121.07 69356.74 70122.71 71520.14</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="malloc/64Ki"><recording series="6d1773c5" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="65536">76274 70815.5 70520.07 70896.93</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

<case name="scratch/1Ki"><recording series="951eff4d" date="2026-12-29" commit="b55c748a658e" borrows-work="true" trace="complete"><metric name="time" method="wall" bytes="1024">4.046327 4.221652 4.221147 4.179</metric><metric name="peak-memory" method="count" unit="bytes" automatic="true">1024 1024 1024 1024</metric><facts base="496b0b63eeb3863e"/><facts base="05265559b075d47e"/></recording></case>

</recordings>
