<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">

  <case name="device/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">297448 297592 297608 297520 297520 297640 297568 297480</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">656693 558372 518416 535118 564844 604476 586062 587119 564588 565834 599603 625697 550123 582693 614327 605858 600067 570518 571440 555122 539562 552996 558385 580989</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">4070611 3909034 3676668 3904258 3843674 4031528 4044713 4082579</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">149369 146663 143378 141304 143894 143867 153192 146289</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">653040 635478 647399 631158 619705 631304 630729 649153</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">756810 784415 783628 733270 786811 730415 745010 756208</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">2074396 2117428 2117286 2087091 2108028 2095471 2066443 2144824</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">353837 350879 351530 341830 348591 381726 354300 355987</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">1188503 1149204 1138989 1131476 1159801 1175589 1211583 1140565</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">712769 664085 778894 735112 771018 671302 706643 662971 608589 703092 678774 701422 731843 736403 703119 678901 657032 687804 722973 650573 717300 624520 656019 615586</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">1854943 2030224 1931428 1863139 1936843 1815899 1943876 1896947</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">964054 1106502 1177163 1048908 1008613 1004112 1062065 881639 1127675 1075394 1036065 941602 1027982 1286751 980190 1184157 1083522 996540 1056069 818061 993682 973262 1015313 1072548</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">4197851 4593584 4414799 4101017 3241545 5256151 4500459 4655217 4350458 4502938 5032340 4350390 4546108 4427717 5000101 3937611 4765064 4804311 4000136 3455200 3573417 4565220 4333993 4462214</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">89078 88513 88859 97813 92428 95849 92892 93661</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">426983 420969 449859 433513 427027 441430 425387 424479</metric>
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
