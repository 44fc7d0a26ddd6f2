<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">

  <case name="malloc-async/16Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="16777216">1005.836 857.6438 846.1085 848.595 879.8425 891.672 855.6043 911.109 857.1372 854.2712 868.1735 862.2258 884.1131 896.625 885.1745 896.0835 845.878 849.787 902.8045 864.517 885.4738 855.145 879.8745 861.384</metric>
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
      <metric name="time" method="wall" bytes="16777216">808.091 817.515 812.917 837.351 803.604 821.2618 840.9041 803.395</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="1048576">857.9917 899.412 847.355 843.034 847.938 860.898 868.0866 857.281</metric>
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
      <metric name="time" method="wall" bytes="1048576">814.159 811.306 822.41 835.04 796.1521 806.392 806.211 814.631</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="268435456">871.553 886.5 846.341 842.795 849.331 847.47 855.7675 853.499</metric>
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
      <metric name="time" method="wall" bytes="268435456">838.407 791.1545 811.655 839.377 799.473 808.012 812.271 823.378</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="4096">878.4495 1068.288 845.736 848.311 846.143 858.99 906.189 848.9545 860.1001 872.411 856.308 856.4745 886.248 865.6825 883.8375 857.8285 913.2576 855.2589 855.4865 855.97 873.1564 877.101 848.008 885.872</metric>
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
      <metric name="time" method="wall" bytes="4096">806.764 797.8895 813.487 803.12 796.4085 836.934 831.694 821.082</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="65536">851.584 848.358 846.55 838.703 846.199 872.458 865.592 874.8335</metric>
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
      <metric name="time" method="wall" bytes="65536">797.4565 801.412 806.806 810.022 839.7967 806.899 801.051 818.43</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="16777216">86625.64 88768.82 87695.09 83780.73 85540.75 88003.64 88752.73 84939.55</metric>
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
      <metric name="time" method="wall" bytes="16777216">86275 77801.19 78845.08 77239.46 82074.3 79158.15 81309.75 81757</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="1048576">79344.86 82496 80268.82 75934.29 75680.86 77897.75 79946.44 77956.5</metric>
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
      <metric name="time" method="wall" bytes="1048576">74982 74696.69 70070.17 69122.2 72163.75 71787.12 72075.38 71799.14</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="268435456">189449.6 225361.1 194378.2 184826.3 187703.2 188665.6 187709.4 217402 219925.5 185896.5 220552.5 193042.6 191644.3 194955.3 219035 186025.3 198442.3 188279.3 217356.3 216333 221726.6 227187 192351 222212.3</metric>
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
      <metric name="time" method="wall" bytes="268435456">181305.3 175119 200977.5 175810.8 208660.4 176316.5 207827 214050 213282.7 209722.3 182834.8 209621 211824.3 184508.5 186379.4 210644 182673.5 179206 205588.7 184419 208197.4 210410 213159.1 184633.7</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="4096">75945.65 78055.65 78232.8 75746.85 75542.1 77855.55 80463.5 78701.4</metric>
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
      <metric name="time" method="wall" bytes="4096">70114.95 67888.15 69792.3 71370.3 71847 71020.8 69237.55 71888.6</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="65536">75990.75 79943.2 77997.25 75745.45 76211.85 76792.45 78189.05 80432.7</metric>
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
      <metric name="time" method="wall" bytes="65536">70527.4 68361.1 70663 69825.1 71867.9 69874.8 71292.2 72268.67</metric>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" bytes="1024">5.4722 6.036385 6.07147 5.47215 6.479159 5.618209 6.04222 5.5285 6.412929 5.1016 5.952734 4.93273 5.58603 5.92732 6.426364 5.644205 4.778935 5.00453 4.619983 6.065159 5.40723 4.20267 6.425788 5.429145</metric>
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
      <metric name="time" method="wall" bytes="1024">5.656795 5.56821 5.685645 5.676518 5.26571 5.198553 6.0919 6.229319 5.657085 4.840469 6.155703 5.482871 4.51373 6.03947 6.08835 5.688361 5.270435 5.31317 4.26409 5.32539 6.432445 5.687395 4.894521 4.973797</metric>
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
