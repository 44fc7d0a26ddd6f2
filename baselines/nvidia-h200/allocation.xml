<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H200">

  <case name="malloc-async/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="0a7b989b" trace="complete">
      <metric name="time" method="wall" bytes="16777216">1440.28 752.5341 1405.913 677.3415 1412.274 845.9725 1168.761 936.2624</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216 16777216 16777216 16777216 16777216</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 4814 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc-async/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="74d0cc85" trace="complete">
      <metric name="time" method="wall" bytes="1048576">781.158 788.719 1568.508 676.4765 836.107 775.5244 1632.461 1287.891</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576 1048576 1048576 1048576 1048576</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 4814 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc-async/256Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="fc007dc8" trace="complete">
      <metric name="time" method="wall" bytes="268435456">1410.459 755.973 1576.454 681.9245 1239.05 764.2803 833.9787 1378.724</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 4814 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc-async/4Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="c8c29572" trace="complete">
      <metric name="time" method="wall" bytes="4096">908.9746 714.68 840.7785 685.3785 823.304 778.936 1355.074 784.3511</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096 4096 4096 4096 4096</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 4814 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc-async/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="2c71df1f" trace="complete">
      <metric name="time" method="wall" bytes="65536">803.8633 766.6615 872.5069 677.659 844.391 785.0165 802.2487 772.621</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536 65536 65536 65536 65536</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 4814 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="339c1b37" trace="complete">
      <metric name="time" method="wall" bytes="16777216">110349.5 115632.5 76221.86 70636.57 74768.39 108630.8 79736.96 109946.7</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216 16777216 16777216 16777216 16777216</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 4814 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="751b13a6" trace="complete">
      <metric name="time" method="wall" bytes="1048576">91439.95 71873.67 93859.67 65013.17 73979.73 85026.88 60741.09 70349.41</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576 1048576 1048576 1048576 1048576</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 4814 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc/256Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="ea31c2a3" trace="complete">
      <metric name="time" method="wall" bytes="268435456">295595.3 336883 194579.1 168717.8 173480.9 182276 217669.3 337275.7</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 4814 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc/4Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="f44d64f2" trace="complete">
      <metric name="time" method="wall" bytes="4096">67514.4 101470.7 67548.2 74515.1 57975.7 81763.86 59759.44 72703.09</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096 4096 4096 4096 4096</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 4814 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="770622d7" trace="complete">
      <metric name="time" method="wall" bytes="65536">65658.8 85576.09 68262.57 69387.17 63912.89 67841.63 62526.57 67417.64</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536 65536 65536 65536 65536</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 4814 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="scratch/1Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="a66ae102" trace="complete">
      <metric name="time" method="wall" bytes="1024">5.7961 3.731183 4.19209 3.361272 3.704928 3.461495 3.912752 3.907102</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1024 1024 1024 1024 1024 1024 1024 1024</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 4814 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

</baseline>
