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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">294416 294448 294488 294512 294416 294552 294384 294440</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">642628 565878 591987 624406 601269 579043 671706 668297 596537 630413 611708 622179 626225 600570 617377 585480 631226 624775 619688 585691 622689 643271 640405 597173</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">4535792 4127349 4206372 4325588 4207169 4410112 4334269 4552142</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">121209 121367 122394 123172 132302 122862 124599 127207</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">626107 632867 618712 715085 621321 647380 674548 655340</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">700075 684995 737717 719053 690329 703258 686936 688575</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">2152749 2048254 2071685 2102557 2034230 2078415 2094750 2116703</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">298656 315392 330502 321094 307117 305918 332756 316456</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">1149113 1188157 1183782 1180184 1179184 1175727 1213676 1180277</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">553943 589687 582804 600037 512864 533620 643351 740603 665242 543076 648785 621396 598681 577999 642721 603687 655652 610955 574534 568596 645647 585333 588553 608407</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">1898089 1745184 1903518 1957360 1856053 1776316 1922946 1927249</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">953964 857555 956374 923523 787982 836461 783912 981263 966264 908793 924738 790729 961810 898264 827333 958139 1025069 895092 966674 1004027 934636 925129 850012 828012</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">4679555 4740741 5125620 4845345 4208816 4315934 3956329 3724655 4791024 4084865 3505614 4238327 4213417 3718755 4599918 4825120 4142730 3859412 4247928 4482283 4046625 4546419 3468453 4387151</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">85830 84818 80677 92695 79811 82513 90790 87876</metric>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">465042 462561 477477 486688 474009 515097 476207 474057</metric>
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
