<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">

  <case name="device/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="859c13b3">
      <metric name="time" method="graph" bytes="805306368">294316.4 294312 294410.4 294312 294384 294352 294456 294368</metric>
      <metric name="enqueue" method="wall" gated="false">5798 3897 5987.5 5155 4684 4459 4510.5 3967</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368 805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">276000</control>
      <control name="memory-read">87760</control>
      <control name="memory-scatter">248928</control>
      <control name="memory-latency">363392</control>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="131072x1x1" block="512x1x1" registers="16" launches="1">301550.9</kernel>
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
        launches = 1
        kernel = (anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)
        grid = 131072x1x1
        block = 512x1x1
        registers = 12
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="859c13b3">
      <metric name="time" method="graph" bytes="805306368">297432 297528 297496 297416</metric>
      <metric name="enqueue" method="wall" gated="false">4361 4313.5 4265.5 4289.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">281808</control>
      <control name="memory-read">88544</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359840</control>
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
        launches = 1
        kernel = (anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)
        grid = 131072x1x1
        block = 512x1x1
        registers = 12
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="859c13b3">
      <metric name="time" method="graph" bytes="805306368">297744 297824 297800 297712</metric>
      <metric name="enqueue" method="wall" gated="false">4551 4999.5 4764 5357.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">281552</control>
      <control name="memory-read">88408</control>
      <control name="memory-scatter">249056</control>
      <control name="memory-latency">364320</control>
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
        launches = 1
        kernel = (anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)
        grid = 131072x1x1
        block = 512x1x1
        registers = 12
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="pageable/256Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="569f170a">
      <metric name="total" method="phase" bytes="3145728">375686 404325 400497 378985 378018 386177 378180 391199</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">3145728 3145728 3145728 3145728 3145728 3145728 3145728 3145728</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">2176</kernel>
      <copy kind="device-to-host" bytes="1048576" launches="1">20592.5</copy>
      <copy kind="host-to-device" bytes="1048576" launches="2">43328</copy>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="569f170a">
      <metric name="total" method="phase" bytes="3145728">525538 628213 549189 475839</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">3145728 3145728 3145728 3145728</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="569f170a">
      <metric name="total" method="phase" bytes="3145728">495770 513197 506379 485139</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">3145728 3145728 3145728 3145728</metric>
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

  <case name="pageable/2Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="5b212d93">
      <metric name="total" method="phase" bytes="25165824">2774793 2680427 2645399 2634070 2668699 2681130 2667476 2668991</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">25165824 25165824 25165824 25165824 25165824 25165824 25165824 25165824</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">7664</kernel>
      <copy kind="device-to-host" bytes="8388608" launches="1">569293.5</copy>
      <copy kind="host-to-device" bytes="8388608" launches="2">1773400</copy>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="5b212d93">
      <metric name="total" method="phase" bytes="25165824">3367954 3488963 3575512 3288762</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">25165824 25165824 25165824 25165824</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="5b212d93">
      <metric name="total" method="phase" bytes="25165824">3418635 3316143 3829570 3662879</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">25165824 25165824 25165824 25165824</metric>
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

  <case name="pinned/256Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="f585ea5d">
      <metric name="total" method="phase" bytes="3145728">103727 110453 104619 104973 103851 104097 102047 103436</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">3145728 3145728 3145728 3145728 3145728 3145728 3145728 3145728</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">2192</kernel>
      <copy kind="device-to-host" bytes="1048576" launches="1">20528</copy>
      <copy kind="host-to-device" bytes="1048576" launches="2">43168</copy>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="f585ea5d">
      <metric name="total" method="phase" bytes="3145728">125244 131233 143286 133526</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">3145728 3145728 3145728 3145728</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="f585ea5d">
      <metric name="total" method="phase" bytes="3145728">134078 124989 149899 122528</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">3145728 3145728 3145728 3145728</metric>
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

  <case name="pinned/2Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="03b1cdc1">
      <metric name="total" method="phase" bytes="25165824">537418 537964 537984 543030 538983 536795 534757 538117</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">25165824 25165824 25165824 25165824 25165824 25165824 25165824 25165824</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">7600</kernel>
      <copy kind="device-to-host" bytes="8388608" launches="1">152911.5</copy>
      <copy kind="host-to-device" bytes="8388608" launches="2">307983</copy>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="03b1cdc1">
      <metric name="total" method="phase" bytes="25165824">605737 578919 571905 611612</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">25165824 25165824 25165824 25165824</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="03b1cdc1">
      <metric name="total" method="phase" bytes="25165824">652237 575614 632643 624667</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">25165824 25165824 25165824 25165824</metric>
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

  <case name="um-access-prefetch/256Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="8c919244">
      <metric name="total" method="phase" bytes="3145728">525335 541115 530914 550074 538422 544360 540732 546156</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">2320.5</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="8c919244">
      <metric name="total" method="phase" bytes="3145728">684402 655181 684622 719079</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="8c919244">
      <metric name="total" method="phase" bytes="3145728">692370 610389 663500 804742</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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

  <case name="um-access-prefetch/2Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="c65cf024">
      <metric name="total" method="phase" bytes="25165824">1716345 1691936 1690268 1743390 1730240 1682677 1692207 1715348</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">7584</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="c65cf024">
      <metric name="total" method="phase" bytes="25165824">1904255 1962278 1865535 1933044</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="c65cf024">
      <metric name="total" method="phase" bytes="25165824">1973295 1941531 1976637 2208457</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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

  <case name="um-access/256Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="b01ddca9">
      <metric name="total" method="phase" bytes="3145728">246284 242472 253496 255628 251985 249074 249613 249660</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">53152</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="b01ddca9">
      <metric name="total" method="phase" bytes="3145728">306192 299113 294860 294144</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="b01ddca9">
      <metric name="total" method="phase" bytes="3145728">325117 277470 298261 343641</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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

  <case name="um-access/2Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="386f2d0a">
      <metric name="total" method="phase" bytes="25165824">965246 955225 968083 1004070 995064 964323 954762 975711</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">346047.5</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="386f2d0a">
      <metric name="total" method="phase" bytes="25165824">1079385 1105571 1108503 1072133</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="386f2d0a">
      <metric name="total" method="phase" bytes="25165824">1131936 1053390 1099023 1169760</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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

  <case name="um-prefetch/256Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="77475131">
      <metric name="total" method="phase" bytes="3145728">432989 495526 521757 451777 463362 484110 506961 456196</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">2224</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="77475131">
      <metric name="total" method="phase" bytes="3145728">453144 562031 525642 490373</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="77475131">
      <metric name="total" method="phase" bytes="3145728">664921 485253 509320 628617</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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

  <case name="um-prefetch/2Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="61991686">
      <metric name="total" method="phase" bytes="25165824">1476281 1358486 1379261 1423931 1466489 1407666 1476792 1385631</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">7631.5</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="61991686">
      <metric name="total" method="phase" bytes="25165824">1724200 1780955 1682879 1548148</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="61991686">
      <metric name="total" method="phase" bytes="25165824">1809702 1556283 1548461 1891215</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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

  <case name="um/256Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="734772a7">
      <metric name="total" method="phase" bytes="3145728">534168 502899 523972 449598 562440 661598 571736 499343</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">531983</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="734772a7">
      <metric name="total" method="phase" bytes="3145728">700330 731673 663056 681533</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="734772a7">
      <metric name="total" method="phase" bytes="3145728">864260 513156 509841 568623</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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

  <case name="um/2Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="b571bb32">
      <metric name="total" method="phase" bytes="25165824">3053743 2593393 2630980 2538468 2724879 2725134 2649188 2583603</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">2638516</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="b571bb32">
      <metric name="total" method="phase" bytes="25165824">3719553 4366684 3468147 3143441</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="b571bb32">
      <metric name="total" method="phase" bytes="25165824">4850639 2790451 3795737 4510205</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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

  <case name="zero-copy/256Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="a7cbcc12">
      <metric name="total" method="phase" bytes="3145728">71027 70120 69817 71262 70787 69960 70540 69985</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">52688</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="a7cbcc12">
      <metric name="total" method="phase" bytes="3145728">84956 76892 80960 81702</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="a7cbcc12">
      <metric name="total" method="phase" bytes="3145728">95923 74131 79273 80287</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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

  <case name="zero-copy/2Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="74fa05f7">
      <metric name="total" method="phase" bytes="25165824">389485 383719 384983 385256 384039 383277 385266 384518</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">347311</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="74fa05f7">
      <metric name="total" method="phase" bytes="25165824">407054 406617 412413 426952</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="74fa05f7">
      <metric name="total" method="phase" bytes="25165824">418248 402835 438962 431839</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0</metric>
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
