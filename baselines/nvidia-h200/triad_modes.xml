<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H200">

  <case name="device/64Mi">
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="graph" bytes="805306368">246636.8 246633.6 246515.2 246636.8 246563.2 246553.6 246736 246608</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="3145728">462942 471699 505800 431838 412331 454440 419880 476852 527870 418843 434558 507706 481714 499880 394509 483702 499646 397686 397838 491951 519764 473891 423331 485732</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="25165824">2721259 2572229 2631526 3528818 3142911 3482854 2663039 2745982 3328834 3351057 2747086 3455442 3303492 3190262 2712790 2697976 3217589 2787974 2920772 2594851 3415817 2724172 2628416 2761828</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="3145728">103826 104884 112274 116137 102542 103458 114158 109231</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="25165824">529308 531827 528032 553391 535960 532177 547921 543358</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="3145728">545025 539893 833476 529604 878990 586272 848451 806615 548623 560901 874371 531246 547112 875855 822481 716678 586140 683859 854727 548447 538242 770384 870769 585696</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="25165824">1696921 1681417 1691028 1707601 2486105 2492485 1730809 1729861 2407788 2387538 2438070 2347380 2018918 2374080 2435836 2245353 1722948 2390861 1702870 1756562 1697780 1656714 1706038 1708220</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="3145728">251252 249975 253823 244246 327038 341770 289015 250889 338226 282256 271581 339063 245899 350623 329726 250738 263560 250875 268705 247899 261888 250039 290926 344886</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="25165824">974670 973928 984851 948258 1414422 1054522 1319643 1316174 983064 956618 977527 978801 978781 1354643 993111 976127 952203 957350 975120 960158 1119802 1109146 1073482 968366</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="3145728">594606 493697 521978 468863 527964 602982 503621 441657 515425 569762 591567 605339 462253 505817 470502 517520 454571 569798 551753 515063 497996 469732 535121 481246</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="25165824">1472120 1606370 1480686 1557346 1457408 1410400 1807437 1483643 1712631 1903423 1733150 1494699 1577792 1801911 1503906 1928388 1425149 1456574 1632520 1548575 1668970 1475360 1540193 1507755</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="3145728">667215 767345 726013 672141 585808 723541 756278 588637 676888 746468 653518 701605 716854 754996 581498 505692 649303 665495 637968 681873 741039 693124 785681 765354</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="25165824">3637493 3438174 3493509 3912441 3599215 3549640 3544181 3514079</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="3145728">74311 75791 78844 83632 77394 73578 83140 78253</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="total" method="phase" bytes="25165824">385691 390212 393863 387890 393035 381649 384446 383306</metric>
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
