<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H200">

  <case name="malloc-async/16Mi">
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" bytes="16777216">1215.69 617.364 616.0526 605.263 629.821 612.5855 608.199 619.129 635.079 686.3412 665.152 683.159 629.811 673.297 707.5109 672.3315 670.2638 678.5047 680.8 670.6512 659.8285 741.451 678.7545 679.731</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" bytes="1048576">655.319 611.2465 614.3845 612.437 637.361 609.331 608.412 620.261</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" bytes="268435456">654.758 615.5855 611.8495 607.2125 667.416 612.431 626.6275 639.049</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" bytes="4096">630.662 616.432 612.3395 619.0312 641.161 614.4115 616.666 636.078</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" bytes="65536">1080.117 605.7755 620.96 618.7735 640.542 613.8785 614.1915 626.2725 612.737 643.211 658.276 674.963 662.7635 657.191 672.25 660.35 653.932 703.5344 653.556 675.878 686.082 664.267 668.812 694.0486</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" bytes="16777216">68451.14 66600 65781.33 68943.07 63425 62919.28 62715.11 66172.12</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" bytes="1048576">60079.89 61873.45 56941.8 60149.4 60210.44 56320.95 59504.12 62026.22</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" bytes="268435456">145696.5 140817.2 159157.5 167223.6 145466.8 169229.7 136642.8 140537.2 167067.4 198717.7 179514.7 152802.3 186077 180963.3 162933.3 169243.6 166581.4 155574.7 154186.3 146675.6 170983.1 169490 172860.1 214637.3</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" bytes="4096">59750.1 58629.9 57173.2 59884.3 58530.3 58003.6 61307.75 57867.9</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" bytes="65536">60351.05 60819.55 56323.25 58449.05 58651 59295.1 60407.7 61338</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" bytes="1024">3.164639 4.358494 3.449749 4.032261 3.006677 3.921287 3.706182 4.694923 3.65374 3.586746 3.614329 4.87695 3.446643 3.4643 3.399813 3.725488 4.118524 3.733116 3.207546 4.437835 4.466353 3.67928 4.333035 3.171544</metric>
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
