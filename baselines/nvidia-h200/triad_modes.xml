<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H200">

  <case name="device/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="d52b71c0">
      <metric name="time" method="graph" bytes="805306368">246681.6 246544 246512 246649.6 246496 246553.6 246188.8 246659.2</metric>
      <metric name="enqueue" method="wall" gated="false">5918 4547 6582 5188 5677 4805 4601 3792</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368 805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">198224</control>
      <control name="memory-read">62576</control>
      <control name="memory-scatter">179200</control>
      <control name="memory-latency">361856</control>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="131072x1x1" block="512x1x1" registers="16" launches="1">262239.4</kernel>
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
        launches = 1
        kernel = (anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)
        grid = 131072x1x1
        block = 512x1x1
        registers = 12
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="pageable/256Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="a4daa8c4">
      <metric name="total" method="phase" bytes="3145728">406578 478288 374271 631331 446490 681259 581853 399690</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">3145728 3145728 3145728 3145728 3145728 3145728 3145728 3145728</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">1824</kernel>
      <copy kind="device-to-host" bytes="1048576" launches="1">20688</copy>
      <copy kind="host-to-device" bytes="1048576" launches="2">44176</copy>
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

  <case name="pageable/2Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="1019f520">
      <metric name="total" method="phase" bytes="25165824">2974180 3044215 3045667 3023170 2836690 2811610 3506499 3065791</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">25165824 25165824 25165824 25165824 25165824 25165824 25165824 25165824</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">6911.5</kernel>
      <copy kind="device-to-host" bytes="8388608" launches="1">563695.5</copy>
      <copy kind="host-to-device" bytes="8388608" launches="2">2163004</copy>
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

  <case name="pinned/256Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="74bb65fe">
      <metric name="total" method="phase" bytes="3145728">103539 123448 112738 109023 105228 106678 108386 108953</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">3145728 3145728 3145728 3145728 3145728 3145728 3145728 3145728</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">1824</kernel>
      <copy kind="device-to-host" bytes="1048576" launches="1">20704</copy>
      <copy kind="host-to-device" bytes="1048576" launches="2">43919.5</copy>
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

  <case name="pinned/2Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="42097251">
      <metric name="total" method="phase" bytes="25165824">564580 557138 531533 540363 520078 529874 538852 615614</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">25165824 25165824 25165824 25165824 25165824 25165824 25165824 25165824</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">6896</kernel>
      <copy kind="device-to-host" bytes="8388608" launches="1">152688</copy>
      <copy kind="host-to-device" bytes="8388608" launches="2">313167.5</copy>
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

  <case name="um-access-prefetch/256Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="dc396d7c">
      <metric name="total" method="phase" bytes="3145728">870031 517126 495128 598056 933001 819619 485914 562225</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">1984</kernel>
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

  <case name="um-access-prefetch/2Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="c508f969">
      <metric name="total" method="phase" bytes="25165824">1801331 1642709 1963474 1650725 1869480 2407138 1618861 1764842</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">6880</kernel>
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

  <case name="um-access/256Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="e8d9abd9">
      <metric name="total" method="phase" bytes="3145728">276254 232498 261822 354524 269225 244664 240283 260908</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">59872</kernel>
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

  <case name="um-access/2Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="fece4986">
      <metric name="total" method="phase" bytes="25165824">1046488 906275 1004402 1394677 1230571 1081049 894905 1015014</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">362239</kernel>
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

  <case name="um-prefetch/256Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="6101fbec">
      <metric name="total" method="phase" bytes="3145728">503597 443415 518365 549497 664073 624413 388654 499916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">2031.5</kernel>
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

  <case name="um-prefetch/2Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="9004f462">
      <metric name="total" method="phase" bytes="25165824">1604068 1405259 1440609 1937598 1937591 1465618 1292819 1613808</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">6832</kernel>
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

  <case name="um/256Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="8ef60958">
      <metric name="total" method="phase" bytes="3145728">719711 701267 589921 648238 664494 455886 406267 726214</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">740239.5</kernel>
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

  <case name="um/2Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="60da78ec">
      <metric name="total" method="phase" bytes="25165824">3335103 2430280 3062280 3926928 3913896 2574865 2655359 3728251</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">2972700</kernel>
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

  <case name="zero-copy/256Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="b612d945">
      <metric name="total" method="phase" bytes="3145728">96082 82517 84599 79258 73999 80248 79783 79143</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="512x1x1" block="512x1x1" registers="16" launches="1">58113</kernel>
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

  <case name="zero-copy/2Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="a1671586">
      <metric name="total" method="phase" bytes="25165824">476110 399221 403161 402085 382314 419021 387262 400979</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">0 0 0 0 0 0 0 0</metric>
      <kernel name="(anonymous namespace)::triad(int*, int const*, int const*, int, unsigned long)" code="78dab7b0dc425ed5" grid="4096x1x1" block="512x1x1" registers="16" launches="1">351375.5</kernel>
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
