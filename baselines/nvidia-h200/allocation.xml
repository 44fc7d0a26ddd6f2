<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H200">

  <case name="malloc-async/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="16777216">720.667 684.0036 656.498 640.463 1228.609 719.9646 687.9645 658.6988 689.798 683.6385 879.8276 1195.931 704.2336 1227.021 656.328 724.572 1060.906 665.5216 700.612 664.922 660.9964 684.3041 1100.159 673.918</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="1048576">687.0255 692.272 657.4386 660.1453 1250.143 670.6358 680.5571 657.049 687.4995 686.1628 967.5638 1247.902 1135.83 683.533 1139.263 1185.682 778.192 659.812 674.3789 703.5129 653.415 682.0025 667.6008 709.7975</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="268435456">1271.085 694.4155 658.211 702.6156 1139.92 1268.727 745.7477 671.335 687.0853 689.004 693.089 697.5685 1261.496 871.8365 688.2577 659.4096 679.7204 658.388 664.2111 659.32 673.4315 1096.178 668.8626 1219.266</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="4096">654.138 656.644 654.793 709.005 679.6485 1137.548 695.2967 651.819 677.2165 658.22 693.2374 1096.736 676.6455 744.664 890.5427 641.229 663.2835 668.901 664.279 667.758 650.437 662.6755 691.101 726.957</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="65536">658.778 672.6445 652.15 676.2045 655.672 673.1677 715.4905 653.652</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="16777216">69517.75 71223.17 70549.6 68414.82 93810.5 70874.86 79432 104197.6 91128.33 97933.83 71786.43 68849.33 72088.93 71035.54 70040.29 71473.82 97484.17 69726.93 69690.64 92688.12 82350.29 68284.32 94615.67 69680.4</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="1048576">62154.89 65399 63927.67 63604.57 63627.89 66655.72 66584 63214.61</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="268435456">145257.6 333622.8 154735.4 155456.4 248446.8 147665.4 183143 182161.3 152789.2 148588 277025 188288.8 267862.3 250554.9 176068 308272.8 149418 171192.9 147193.8 248396.1 159926.2 152290.6 149081.6 150843.2</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="4096">75185.33 65843.2 65205 63037 63363.55 63376 68720.6 64402.8 60885.45 64354.4 96859.17 64420 65136.1 64872.3 76654.89 81734.2 64989.5 62811.2 64893.1 65577.55 61237.7 62400.55 63685.4 66666.2</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="65536">85449.4 63829.3 64173.22 62847 61596.3 63324.8 88628.88 65254.67 92949.11 61070.9 64899.8 66122.2 81538 88709.79 65207 73550.55 62706.6 63479.1 61554.1 62313.9 64763.6 65186.5 64053.2 64847</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="1024">3.361827 4.244437 3.286001 4.301165 3.11883 3.100307 4.532335 4.089741 4.335835 3.291499 5.21233 3.72774 4.424098 5.86998 3.126652 5.054718 4.128722 3.330613 3.38073 4.60137 3.237193 3.809833 4.907086 3.946166</metric>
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
