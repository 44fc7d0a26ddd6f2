<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H200">

  <case name="device/64Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">242710.4 242652.8 242556.8 242678.4 242752 242496 242681.6 242662.4</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">399405 411897 465337 426313 399325 362182 365726 519140 399624 386831 413932 433426 383697 383493 405812 369074 389466 372514 382818 394953 394554 381434 370372 368376</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">2666137 2795886 2901087 2684966 2562312 2494613 2295592 2618180 2662057 2559350 2519191 2742669 2667697 2688891 2644211 2703788 2738710 2591686 2583943 2528085 2676345 2714504 2581461 2491639</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">102780 104180 102519 102639 103752 99447 100499 101260</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">545078 535529 536664 534045 532105 531344 524675 535026</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">514188 517875 518220 481476 475388 484442 494855 515020</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">1647526 1723751 1658082 1583537 1573918 1581360 1609998 1680494</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">253411 252532 247986 230130 232866 244628 234842 241968</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">936627 945440 928573 905043 912943 923253 922163 939829</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">485733 459293 528790 439560 419257 829261 485703 444058 472007 443027 477442 459614 452902 501348 422321 436753 456717 438058 419709 467581 441741 468792 424941 508281</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">1442586 1487276 1465602 1470684 1835724 1827394 1279064 1529244 1467936 1405639 1471114 1489992 1458421 1492245 1352012 1415206 1422400 1386045 1366347 1479953 1393999 1414907 1418689 1513791</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">591811 583856 547185 446556 451085 492944 429478 470668 495540 543170 477374 640792 532152 501606 614772 567270 556377 529087 578666 630198 683860 674012 507009 590508</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">2534297 3309606 2878267 2594256 2449532 2514868 2516350 2211302 3213642 2662743 2887385 2751124 2433040 2609415 2969342 2511484 3361077 2582085 3502341 3567799 3221400 3401999 2676791 3604667</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="3145728">77857 73819 74249 74627 74696 72985 73104 73373</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="total" method="phase" bytes="25165824">388097 389368 380814 383893 385098 385938 381418 392338</metric>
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
