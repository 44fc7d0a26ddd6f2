<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">

  <case name="malloc-async/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="b91625c0" trace="complete">
      <metric name="time" method="wall" bytes="16777216">736.982 735.962 732.77 747.12 721.325 704.814 707.286 713.706</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216 16777216 16777216 16777216 16777216</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="b91625c0">
      <metric name="time" method="wall" bytes="16777216">853.789 846.0637 884.9515 888.77</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="b91625c0">
      <metric name="time" method="wall" bytes="16777216">808.945 802.875 805.308 803.66</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc-async/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="11928fba" trace="complete">
      <metric name="time" method="wall" bytes="1048576">706.212 744 742.271 727.698 713.49 738.464 709.36 734.878</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576 1048576 1048576 1048576 1048576</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="11928fba">
      <metric name="time" method="wall" bytes="1048576">845.138 806.748 930.271 844.161</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="11928fba">
      <metric name="time" method="wall" bytes="1048576">847.697 806.3645 839.859 811.963</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc-async/256Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="7203ce19" trace="complete">
      <metric name="time" method="wall" bytes="268435456">737.714 785.6895 736.304 734.952 703.871 704.34 735.245 740.749</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="7203ce19">
      <metric name="time" method="wall" bytes="268435456">841.902 879.4815 879.9745 873.716</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="7203ce19">
      <metric name="time" method="wall" bytes="268435456">802.063 832.856 773.51 774.621</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc-async/4Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="50dc3907" trace="complete">
      <metric name="time" method="wall" bytes="4096">736.521 734.894 709.301 732.438 708.266 750.3915 709.382 707.481</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096 4096 4096 4096 4096</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="50dc3907">
      <metric name="time" method="wall" bytes="4096">863.945 848.929 888.0303 847.245</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="50dc3907">
      <metric name="time" method="wall" bytes="4096">859.278 816.467 820.44 834.384</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc-async/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="2e7458aa" trace="complete">
      <metric name="time" method="wall" bytes="65536">732.491 738.078 714.778 737.428 710.279 736.612 685.1045 726.767</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536 65536 65536 65536 65536</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="2e7458aa">
      <metric name="time" method="wall" bytes="65536">838.605 887.42 894.3135 846.313</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="2e7458aa">
      <metric name="time" method="wall" bytes="65536">850.442 824.853 844.089 808.568</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="72306513" trace="complete">
      <metric name="time" method="wall" bytes="16777216">69608.07 70308 67990.36 70297.57 70393.43 68979.5 66850.96 68438.37</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216 16777216 16777216 16777216 16777216</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="72306513">
      <metric name="time" method="wall" bytes="16777216">80484.67 79037.23 85258.92 80139</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="72306513">
      <metric name="time" method="wall" bytes="16777216">85879.1 78549.27 78163.58 78451.92</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="c09286cf" trace="complete">
      <metric name="time" method="wall" bytes="1048576">63443.25 63023.94 62093.39 61504.5 65123.62 61668.72 60939.83 61431.74</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576 1048576 1048576 1048576 1048576</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="c09286cf">
      <metric name="time" method="wall" bytes="1048576">71443.11 79978.85 74000.36 72275.31</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="c09286cf">
      <metric name="time" method="wall" bytes="1048576">78976.96 71966.43 73034.04 72758.46</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc/256Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="2fb84085" trace="complete">
      <metric name="time" method="wall" bytes="268435456">156685.8 149621.8 154906.1 157471.8 179962.5 180943.2 174458.1 173618.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="2fb84085">
      <metric name="time" method="wall" bytes="268435456">202699.5 180798.3 177715 200286.1</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="2fb84085">
      <metric name="time" method="wall" bytes="268435456">187547.9 166916.8 203701.8 174155.8</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc/4Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="88a758bd" trace="complete">
      <metric name="time" method="wall" bytes="4096">62019.88 63558.22 62612 61105.61 64653.56 62260 61584.72 62738.72</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096 4096 4096 4096 4096</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="88a758bd">
      <metric name="time" method="wall" bytes="4096">69486.93 75103.14 73608 77348.54</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="88a758bd">
      <metric name="time" method="wall" bytes="4096">79121.07 69356.74 70122.71 71520.14</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4096 4096 4096 4096</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="malloc/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="6d1773c5" trace="complete">
      <metric name="time" method="wall" bytes="65536">62559.93 62890.22 62739.56 62667.38 63951.12 60158.11 62453.17 61418.67</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536 65536 65536 65536 65536</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="6d1773c5">
      <metric name="time" method="wall" bytes="65536">76543.69 74864.32 73941.32 72488.85</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="6d1773c5">
      <metric name="time" method="wall" bytes="65536">76274 70815.5 70520.07 70896.93</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">65536 65536 65536 65536</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="scratch/1Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="951eff4d" trace="complete">
      <metric name="time" method="wall" bytes="1024">3.865084 3.72557 3.847697 3.722791 3.721012 3.539249 3.799689 3.863045</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1024 1024 1024 1024 1024 1024 1024 1024</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="951eff4d">
      <metric name="time" method="wall" bytes="1024">4.382243 4.381502 4.38776 4.383</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1024 1024 1024 1024</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="951eff4d">
      <metric name="time" method="wall" bytes="1024">4.046327 4.221652 4.221147 4.179</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1024 1024 1024 1024</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
        cpu = Intel(R) Xeon(R) Processor
        compiler = GCC 12.2.0
        build-type = Release
        cuda-compiler = NVIDIA 13.0.88
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

</baseline>
