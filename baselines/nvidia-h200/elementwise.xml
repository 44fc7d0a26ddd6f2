<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H200">

  <case name="add/bf16/scalar/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="d2c4895a">
      <metric name="time" method="graph" bytes="100663296">26032 26016.89 25984.89 26014.22 26035.89 26072 26040 26001.78</metric>
      <metric name="enqueue" method="wall" gated="false">5131 6098 6003.5 4008 5310 6765.5 7127 4129.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296 100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="d3b67ba91053b3c6" grid="16384x1x1" block="256x1x1" registers="18" launches="1">25997.69</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/bf16/scalar/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="d0434836">
      <metric name="time" method="graph" bytes="6291456">1827.458 1842.208 1829.25 1823.875 1824.458 1826.083 1840.208 1838.542</metric>
      <metric name="enqueue" method="wall" gated="false">5965.917 6585.666 5512.25 5464.166 6322 6951.416 6697.583 4790.167</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456 6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="a39c853d75aa4f0c" grid="1024x1x1" block="256x1x1" registers="18" launches="1">1847.921</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/bf16/scalar/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="bd13d3a2">
      <metric name="time" method="graph" bytes="393216">1064.667 1064.104 1065.125 1064.375 1064.979 1062.521 1063.333 1062.688</metric>
      <metric name="enqueue" method="wall" gated="false">5252.416 5741.334 5589.334 5329 6710.417 6175 5599.584 4431.084</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216 393216 393216 393216 393216</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="a39c853d75aa4f0c" grid="64x1x1" block="256x1x1" registers="18" launches="1">1068.668</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/bf16/scalar/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="9f77fbab">
      <metric name="time" method="graph" bytes="402653184">97310.54 97362.91 97368.73 97265.46 97282.9 97415.27 97344.01 97393.46</metric>
      <metric name="enqueue" method="wall" gated="false">4831.5 5739 5796 4256.5 4694.5 6721.5 6141.5 4109.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184 402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="d3b67ba91053b3c6" grid="65536x1x1" block="256x1x1" registers="18" launches="1">97228.95</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1970 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/scalar/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="b14c8d29">
      <metric name="time" method="graph" bytes="100663296">26051.56 26019.55 26032.89 25993.78 26033.37 26045.33 26012.44 26084.44</metric>
      <metric name="enqueue" method="wall" gated="false">5181.5 4704.5 5170.5 4223 6827 4333.5 4864.5 4027.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296 100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="a5812d9c5fa918a7" grid="16384x1x1" block="256x1x1" registers="18" launches="1">26019.93</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/scalar/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="ec1799c2">
      <metric name="time" method="graph" bytes="6291456">1870.583 1873.75 1871.375 1873.292 1878.125 1887.542 1865.792 1871.25</metric>
      <metric name="enqueue" method="wall" gated="false">5920.166 6559.666 5177.5 4918.833 6689 6703.834 5981.584 4896.666</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456 6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="280a2dd1fb45561a" grid="1024x1x1" block="256x1x1" registers="18" launches="1">1902.246</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/scalar/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="304ae1fb">
      <metric name="time" method="graph" bytes="393216">1051.854 1054.375 1054.812 1053.75 1049.729 1051.958 1054.771 1055.708</metric>
      <metric name="enqueue" method="wall" gated="false">4973.584 6905 5028.417 5919.167 7075.5 4658.833 6138 4758.666</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216 393216 393216 393216 393216</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="280a2dd1fb45561a" grid="64x1x1" block="256x1x1" registers="18" launches="1">1057.125</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/scalar/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="4958c033">
      <metric name="time" method="graph" bytes="402653184">97345.46 97409.45 97348.36 97355.64 97397.82 97349.82 97431.27 97330.9</metric>
      <metric name="enqueue" method="wall" gated="false">5028.5 5448.5 5705 4589 7890 4612.5 5419.5 4683</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184 402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="a5812d9c5fa918a7" grid="65536x1x1" block="256x1x1" registers="18" launches="1">97253.82</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="10118220">
      <metric name="time" method="graph" bytes="100663296">24361.03 24347.9 24300.63 24373.9 24320 24400.41 24341.05 24341.9</metric>
      <metric name="enqueue" method="wall" gated="false">5315.5 4179 5142 6505 3821.5 4604.5 5969 6044.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296 100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="c1f9459729b4c576" grid="2731x1x1" block="768x1x1" registers="23" launches="1">24542.17</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 2731x1x1
        block = 768x1x1
        registers = 23
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="8aac34e4">
      <metric name="time" method="graph" bytes="6291456">1665.083 1662.167 1661.833 1664 1662.375 1659.042 1656.125 1657.667</metric>
      <metric name="enqueue" method="wall" gated="false">6267.75 5995.334 6426.166 7274.667 4656.584 4285.083 7015.916 6826.166</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456 6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="2ac3a10e21300c1f" grid="512x1x1" block="256x1x1" registers="28" launches="1">1701.707</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="88e74787">
      <metric name="time" method="graph" bytes="393216">1095.688 1091.833 1095.208 1093.604 1096.396 1094.146 1094.396 1093.562</metric>
      <metric name="enqueue" method="wall" gated="false">5343 4716.75 5353.25 5522.584 4623.75 4739.25 6870.5 5154</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216 393216 393216 393216 393216</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="2ac3a10e21300c1f" grid="32x1x1" block="256x1x1" registers="28" launches="1">1101.637</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="cb604a2f">
      <metric name="time" method="graph" bytes="402653184">91986.91 91964.12 91915.64 91944.73 92027.63 91938.9 91946.18 91947.64</metric>
      <metric name="enqueue" method="wall" gated="false">6287 4864 4605.5 5396.5 4930.5 4643.5 6960.5 7081</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184 402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="c1f9459729b4c576" grid="10923x1x1" block="768x1x1" registers="23" launches="1">92117.64</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 10923x1x1
        block = 768x1x1
        registers = 23
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/grid-stride/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="29beccf7">
      <metric name="time" method="graph" bytes="201326592">48891.64 48767.24 48876.19 48877.02 48828.36 48839.2 48805.09 48939.63</metric>
      <metric name="enqueue" method="wall" gated="false">5615 4802.5 4591 3687.5 5526.5 5796 6793.5 4838.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="(anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)" code="7fbe843067ab3518" grid="1056x1x1" block="256x1x1" registers="24" launches="1">48964.98</kernel>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1056x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/grid-stride/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="aeb5aa2e">
      <metric name="time" method="graph" bytes="12582912">2285.375 2307.562 2290.375 2293.042 2310.917 2305.375 2297.396 2321.688</metric>
      <metric name="enqueue" method="wall" gated="false">7079.5 6025.166 6413.584 4494.584 6667 6586.167 7377.667 5714.084</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912 12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="(anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)" code="7fbe843067ab3518" grid="1024x1x1" block="256x1x1" registers="24" launches="1">2276.371</kernel>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/grid-stride/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="04eedafa">
      <metric name="time" method="graph" bytes="786432">1100.896 1098.354 1097.062 1105.917 1097.938 1099.542 1097.271 1094.021</metric>
      <metric name="enqueue" method="wall" gated="false">4815.083 6074 6573.584 4579 7124.584 5847.916 6317 4504.834</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432 786432 786432 786432 786432</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="(anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)" code="7fbe843067ab3518" grid="64x1x1" block="256x1x1" registers="24" launches="1">1094.25</kernel>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/grid-stride/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="f6362990">
      <metric name="time" method="graph" bytes="805306368">197269.3 197184 197354.7 197344 197402.7 197168 197205.3 197712</metric>
      <metric name="enqueue" method="wall" gated="false">5147.5 6042.5 6126.5 6369 5903 5928 6977 6832.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368 805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="(anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)" code="7fbe843067ab3518" grid="1056x1x1" block="256x1x1" registers="24" launches="1">197132.9</kernel>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1056x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/scalar/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="297cf6e1">
      <metric name="time" method="graph" bytes="201326592">47449.46 47392 47447.28 47449.46 47400.72 47413.33 47404.37 47455.28</metric>
      <metric name="enqueue" method="wall" gated="false">5736 6365.5 4456 6912.5 4418.5 3779 6062.5 5158.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="ee737162e2be1028" grid="16384x1x1" block="256x1x1" registers="18" launches="1">47411.28</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/scalar/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="fc1bb797">
      <metric name="time" method="graph" bytes="12582912">2235.167 2250.729 2251.208 2245.104 2236.479 2247.208 2211.417 2250.688</metric>
      <metric name="enqueue" method="wall" gated="false">5775.833 6538.584 5694.25 6039 5149.167 4450.916 6342.666 5984.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912 12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="ee737162e2be1028" grid="1024x1x1" block="256x1x1" registers="18" launches="1">2234.723</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/scalar/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="33677342">
      <metric name="time" method="graph" bytes="786432">1053.5 1053.104 1058 1057.229 1054.5 1056.333 1053.562 1055.229</metric>
      <metric name="enqueue" method="wall" gated="false">5175.834 5324.833 5572.666 5038.834 4988.416 4935.75 6897.916 5536.666</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432 786432 786432 786432 786432</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="ee737162e2be1028" grid="64x1x1" block="256x1x1" registers="18" launches="1">1053.598</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/scalar/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="ea2d0f42">
      <metric name="time" method="graph" bytes="805306368">184080 184042.7 184122.7 184144 184202.7 184106.7 184154.7 184122.7</metric>
      <metric name="enqueue" method="wall" gated="false">5209 6013 4021.5 5898.5 7043 4677 6187 4308</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368 805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="ee737162e2be1028" grid="65536x1x1" block="256x1x1" registers="18" launches="1">183677</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="e10b97b5">
      <metric name="time" method="graph" bytes="201326592">46783.27 46906.91 46903.28 46901.82 46855.62 46913.46 46889.14 46838.54</metric>
      <metric name="enqueue" method="wall" gated="false">5147 4211.5 5591 5853.5 4493.5 4715 5901 6188</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="10822f408bfd9d2c" grid="5462x1x1" block="768x1x1" registers="22" launches="1">47045.76</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 5462x1x1
        block = 768x1x1
        registers = 22
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="c0b3f6f9">
      <metric name="time" method="graph" bytes="12582912">2278.875 2271.958 2264.062 2264.375 2267.729 2271.271 2262.146 2270.375</metric>
      <metric name="enqueue" method="wall" gated="false">5495.916 4096.834 5476.916 6612.333 4725.25 6471.166 6208.666 6305</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912 12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="2566267495a305f5" grid="1024x1x1" block="256x1x1" registers="20" launches="1">2268.371</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="f779aa2a">
      <metric name="time" method="graph" bytes="786432">1097.062 1099.229 1100.771 1100.792 1101.271 1099.646 1101.521 1102.208</metric>
      <metric name="enqueue" method="wall" gated="false">4717.25 4107.833 7084.834 5917.583 4229.084 5696.25 6293.334 5922.25</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432 786432 786432 786432 786432</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="2566267495a305f5" grid="64x1x1" block="256x1x1" registers="20" launches="1">1100.25</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="70cf9137">
      <metric name="time" method="graph" bytes="805306368">182250.7 182368 182309.3 182256 182261.3 182277.3 182250.7 182250.7</metric>
      <metric name="enqueue" method="wall" gated="false">5780.5 4496 5202 7240.5 4094.5 5916.5 6442.5 6705.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368 805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="10822f408bfd9d2c" grid="21846x1x1" block="768x1x1" registers="22" launches="1">182335.8</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 21846x1x1
        block = 768x1x1
        registers = 22
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/cold/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="3605751a">
      <metric name="time" method="cold" bytes="201326592">52576 51712 52401.43 52288 52928 52196.75 52928 52202.14</metric>
      <metric name="enqueue" method="wall" gated="false">5725 4211 3811 4723 4565.5 6104 4370.5 4790.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="10822f408bfd9d2c" grid="5462x1x1" block="768x1x1" registers="22" launches="1">49648</kernel>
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

  <case name="add/f32/vector/cold/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="0cb70a66">
      <metric name="time" method="cold" bytes="12582912">7466.894 7424 7328 7381.689 7360 7232 7285.689 7360</metric>
      <metric name="enqueue" method="wall" gated="false">4695.5 3924 3883 4485.5 5430 5979.5 3997 4426</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912 12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="2566267495a305f5" grid="1024x1x1" block="256x1x1" registers="20" launches="1">4480</kernel>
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

  <case name="copy/f32/memcpy/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="55aa2189">
      <metric name="time" method="graph" bytes="134217728">33050.67 33044.65 33076.13 33086.46 33051.73 33032.78 33094.71 33077.68</metric>
      <metric name="enqueue" method="wall" gated="false">4729 6877 5261 4664 5869 6233 6449.5 5915</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <copy kind="device-to-device" bytes="67108864" launches="1">33251.53</copy>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="copy/f32/memcpy/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="95b768bb">
      <metric name="time" method="graph" bytes="8388608">2114.167 2095.417 2099.521 2103.688 2119.417 2088.375 2085.646 2103.208</metric>
      <metric name="enqueue" method="wall" gated="false">4988.334 7818.5 7125.584 5643.667 7651.916 7378.416 6388.75 6283.666</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <copy kind="device-to-device" bytes="4194304" launches="1">2121.605</copy>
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="copy/f32/memcpy/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="bbea5811">
      <metric name="time" method="graph" bytes="524288">1010.688 1004.771 1008.375 1009.271 1003.125 1006.208 1006.52 1002.708</metric>
      <metric name="enqueue" method="wall" gated="false">5099.75 7545.333 5273.917 5055.416 7049.333 6993.416 7490.5 6209.583</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <copy kind="device-to-device" bytes="262144" launches="1">1060.473</copy>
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="copy/f32/memcpy/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="1d65597b">
      <metric name="time" method="graph" bytes="536870912">127516 127512 127590 127424 127420 127382 127434 127630</metric>
      <metric name="enqueue" method="wall" gated="false">4860 5688 5268.5 4665.5 6466 6787 7530.5 4828</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <copy kind="device-to-device" bytes="268435456" launches="1">127695.9</copy>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/bf16/scalar/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="160e7f5d">
      <metric name="time" method="graph" bytes="67108864">17709.49 17659.29 17645.81 17680.94 17715.84 17667.45 17678.08 17654.9</metric>
      <metric name="enqueue" method="wall" gated="false">6552 7061 4772 5219.5 4628.5 5346.5 5824.5 6192.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864 67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="b940d10ef83354e0" grid="16384x1x1" block="256x1x1" registers="16" launches="1">17912.15</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1970 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/bf16/scalar/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="887ee933">
      <metric name="time" method="graph" bytes="4194304">1637.25 1636.5 1628.708 1634.042 1633.833 1634.417 1639.917 1637.042</metric>
      <metric name="enqueue" method="wall" gated="false">6013.583 5502 5447.166 4564.25 6434.75 6559.167 7441.166 5815.666</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304 4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="8fd52520b0b2e102" grid="512x1x1" block="256x1x1" registers="16" launches="1">1668.613</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/bf16/scalar/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="b37a18e7">
      <metric name="time" method="graph" bytes="262144">1157.708 1159.667 1154.458 1153.5 1155.042 1157 1153.542 1155.208</metric>
      <metric name="enqueue" method="wall" gated="false">5679.416 5700.5 5342.25 5003.584 6507.583 5561 6704.25 5455.084</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144 262144 262144 262144 262144</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="8fd52520b0b2e102" grid="32x1x1" block="256x1x1" registers="16" launches="1">1161.992</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/bf16/scalar/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="a71ed80b">
      <metric name="time" method="graph" bytes="268435456">65536 65506.13 65523.2 65548.8 65469 65463.47 65511 65506.13</metric>
      <metric name="enqueue" method="wall" gated="false">5355.5 5191.5 5349 5042.5 6236.5 6154.5 5566.5 5148.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="b940d10ef83354e0" grid="65536x1x1" block="256x1x1" registers="16" launches="1">65905.88</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="be36a253">
      <metric name="time" method="graph" bytes="67108864">17731.45 17657.73 17640.78 17673.72 17645.81 17625.1 17715.76 17647.68</metric>
      <metric name="enqueue" method="wall" gated="false">5687.5 5959.5 5735 4215.5 4104 6296 6415 5557</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864 67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="e82b1e19d25a9725" grid="16384x1x1" block="256x1x1" registers="16" launches="1">17895.28</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1965 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="34cb6aa1">
      <metric name="time" method="graph" bytes="4194304">1618.542 1603.417 1618.792 1609.208 1617.042 1624 1609.667 1612.042</metric>
      <metric name="enqueue" method="wall" gated="false">5849.833 5701.5 6879.416 5701.833 4941.75 5883.416 6213.166 6165.75</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304 4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="bdb57732f339e722" grid="512x1x1" block="256x1x1" registers="16" launches="1">1651.613</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1970 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="49538b3a">
      <metric name="time" method="graph" bytes="262144">1122.792 1124.708 1122.208 1124.292 1121.125 1125.083 1120.708 1120.458</metric>
      <metric name="enqueue" method="wall" gated="false">5887.334 6543.417 6618.334 6141.583 4653.584 5536.584 6064.334 5944.417</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144 262144 262144 262144 262144</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="bdb57732f339e722" grid="32x1x1" block="256x1x1" registers="16" launches="1">1133.524</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="51b0c1ff">
      <metric name="time" method="graph" bytes="268435456">65430 65487 65497.6 65585.06 65518 65533.87 65538.13 65489.07</metric>
      <metric name="enqueue" method="wall" gated="false">6658 5130.5 5840.5 6130.5 5048.5 5750 5625.5 5782.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="e82b1e19d25a9725" grid="65536x1x1" block="256x1x1" registers="16" launches="1">65931.6</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="c0660d96">
      <metric name="time" method="graph" bytes="67108864">17321.96 17354.26 17260.68 17335.85 17295.38 17345.24 17278.49 17340.31</metric>
      <metric name="enqueue" method="wall" gated="false">4739 5439.5 5266 5420.5 6159 5086 5420.5 7275</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864 67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="3045dbd488733551" grid="4096x1x1" block="512x1x1" registers="19" launches="1">17472.24</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 4096x1x1
        block = 512x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="be008d81">
      <metric name="time" method="graph" bytes="4194304">1648.958 1646.583 1653.083 1652.542 1651.5 1656 1644.083 1649.792</metric>
      <metric name="enqueue" method="wall" gated="false">4659.5 6133.5 6573.334 8871.084 6681 6273.166 6348.75 6652</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304 4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="d16dd4f3abd3f53a" grid="512x1x1" block="256x1x1" registers="20" launches="1">1681.606</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="8c84f001">
      <metric name="time" method="graph" bytes="262144">1128.542 1124.542 1124.375 1123.708 1124.167 1129.458 1122.125 1123.958</metric>
      <metric name="enqueue" method="wall" gated="false">4475.584 6168 5923.084 5132.25 5322 6286.084 5889 6511.916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144 262144 262144 262144 262144</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="d16dd4f3abd3f53a" grid="32x1x1" block="256x1x1" registers="20" launches="1">1135.625</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="378d223b">
      <metric name="time" method="graph" bytes="268435456">64210 64171 64153 64171 64180 64225 64094 64112</metric>
      <metric name="enqueue" method="wall" gated="false">5200.5 5178 5357 6541 5261 7213 5487.5 5109</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="3045dbd488733551" grid="16384x1x1" block="512x1x1" registers="19" launches="1">64192.85</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 512x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/scalar/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="fe8b082d">
      <metric name="time" method="graph" bytes="134217728">32990.93 32984.28 32971.03 32965.33 32934.62 32978.13 32957.87 32963.2</metric>
      <metric name="enqueue" method="wall" gated="false">4137.5 5655 6298 6012 5956.5 5229.5 7006 4323</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="4d218e83a57e4d57" grid="16384x1x1" block="256x1x1" registers="19" launches="1">33055.96</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/scalar/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="13a4c4ae">
      <metric name="time" method="graph" bytes="8388608">2089.917 2099.354 2103.583 2081.417 2096.5 2081.5 2115.438 2090.583</metric>
      <metric name="enqueue" method="wall" gated="false">4911.916 6842.084 6776.833 6308.25 5807.75 6277.334 6371.166 5685.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="b36ac1e3d6106aac" grid="1024x1x1" block="256x1x1" registers="18" launches="1">2226.02</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1970 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/scalar/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="89b3af1f">
      <metric name="time" method="graph" bytes="524288">1058.875 1059.188 1063.062 1061.521 1054.917 1057.854 1060.167 1058.667</metric>
      <metric name="enqueue" method="wall" gated="false">4331.667 5194.5 5446.5 5253.916 5255.416 6815.584 5045.916 5448.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="b36ac1e3d6106aac" grid="64x1x1" block="256x1x1" registers="18" launches="1">1060.625</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/scalar/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="713f32bc">
      <metric name="time" method="graph" bytes="536870912">126730 126818 126844 126686 126880 126844 126822 126814</metric>
      <metric name="enqueue" method="wall" gated="false">6283 6155.5 6345.5 5434 4998 7103 4670.5 7704</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="4d218e83a57e4d57" grid="65536x1x1" block="256x1x1" registers="19" launches="1">126565.9</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="8b8b79d2">
      <metric name="time" method="graph" bytes="134217728">32907.73 32921.6 32882.76 32977.66 32934.62 33008.55 32935.72 32990.93</metric>
      <metric name="enqueue" method="wall" gated="false">4968.5 6157.5 5280.5 5927 5087 6348 7028 4962.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="79a51dff89438e93" grid="8192x1x1" block="512x1x1" registers="21" launches="1">33065.26</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 8192x1x1
        block = 512x1x1
        registers = 21
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="b9bc4b35">
      <metric name="time" method="graph" bytes="8388608">2085.042 2070.5 2078.646 2072.917 2076.583 2089.354 2070.833 2073.396</metric>
      <metric name="enqueue" method="wall" gated="false">5352.583 6214.5 5667.083 6581.083 6166.916 6292.5 4958.25 4719.25</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="46ab9ad6fafda67b" grid="1024x1x1" block="256x1x1" registers="19" launches="1">2142.39</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1970 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="0f29139b">
      <metric name="time" method="graph" bytes="524288">1111.292 1111.146 1105.688 1110.958 1108.625 1107.896 1109.854 1107.938</metric>
      <metric name="enqueue" method="wall" gated="false">7305.084 4970.5 4213.25 6614.167 5330.333 5175.917 4973.5 4363.084</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="46ab9ad6fafda67b" grid="64x1x1" block="256x1x1" registers="19" launches="1">1106.844</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="bf6e978c">
      <metric name="time" method="graph" bytes="536870912">126932 126956 127022 127006 127012 126990 127012 126926</metric>
      <metric name="enqueue" method="wall" gated="false">5608.5 7345.5 6606.5 5581.5 6330.5 5497.5 5802 5372</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="79a51dff89438e93" grid="32768x1x1" block="512x1x1" registers="21" launches="1">126881.8</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 32768x1x1
        block = 512x1x1
        registers = 21
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/cold/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="17bb6bf2">
      <metric name="time" method="cold" bytes="134217728">35584 35584 36103.92 35552 35520 35680 35488 35552</metric>
      <metric name="enqueue" method="wall" gated="false">4207.5 5542.5 4090.5 3814 5581.5 4693.5 4035.5 4619</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="79a51dff89438e93" grid="8192x1x1" block="512x1x1" registers="21" launches="1">32783.5</kernel>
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

  <case name="exp/f32/vector/cold/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="03b3052f">
      <metric name="time" method="cold" bytes="8388608">6016 5888 5944.889 6080 5953.979 6020.87 5888 6027.478</metric>
      <metric name="enqueue" method="wall" gated="false">4503.5 5104 3870.989 3854 5791.5 4951 4120.5 4683.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="46ab9ad6fafda67b" grid="1024x1x1" block="256x1x1" registers="19" launches="1">3344.5</kernel>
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

  <case name="mul_add/bf16/scalar/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="302ff71f">
      <metric name="time" method="graph" bytes="134217728">34818.37 34726.86 34856 34718.86 34818.29 34874.29 34836.57 34851.43</metric>
      <metric name="enqueue" method="wall" gated="false">5085.5 4088.5 3833 5790 5724.5 6103.5 8105.5 3925.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="4750d9718939f7ed" grid="16384x1x1" block="256x1x1" registers="25" launches="1">34806.25</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/bf16/scalar/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="d740f574">
      <metric name="time" method="graph" bytes="8388608">2153.188 2165.021 2153.688 2165.833 2167.042 2149.021 2159.521 2160.917</metric>
      <metric name="enqueue" method="wall" gated="false">6136.334 4559.916 4415.333 7054.917 5589.916 8399.667 5612 4921.916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="2b963c2196634133" grid="1024x1x1" block="256x1x1" registers="24" launches="1">2187.363</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/bf16/scalar/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="bd0fc03c">
      <metric name="time" method="graph" bytes="524288">1101.875 1099.458 1102.646 1102.854 1102.479 1102.021 1102.708 1099.896</metric>
      <metric name="enqueue" method="wall" gated="false">6229.084 5029.334 4456.333 5560.583 6303.416 7079.584 5449.5 4585.833</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="2b963c2196634133" grid="64x1x1" block="256x1x1" registers="24" launches="1">1104.238</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/bf16/scalar/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="795c0211">
      <metric name="time" method="graph" bytes="536870912">131254 131312 131206 131290 131368 131250 131454 131354</metric>
      <metric name="enqueue" method="wall" gated="false">4532 4159 4553 4840 6525.5 5142.5 5000 4758</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="4750d9718939f7ed" grid="65536x1x1" block="256x1x1" registers="25" launches="1">131149.8</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/scalar/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="d740c4e5">
      <metric name="time" method="graph" bytes="134217728">34861.71 34704 34848 34742.86 34861.04 34894.86 34898.29 34821.71</metric>
      <metric name="enqueue" method="wall" gated="false">4547 4273.5 4818.5 5313.5 5505 6091 4747.5 4352.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="bd4324dafcaa0649" grid="16384x1x1" block="256x1x1" registers="25" launches="1">34820.82</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/scalar/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="2558f81a">
      <metric name="time" method="graph" bytes="8388608">2181.396 2166.708 2169.5 2170.875 2178.646 2167.146 2168.312 2162.979</metric>
      <metric name="enqueue" method="wall" gated="false">5594.833 4419.834 5305.166 5573.084 6763.666 4780.916 5102.25 5815.334</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="2dcb1373c5691cd5" grid="1024x1x1" block="256x1x1" registers="24" launches="1">2190.836</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/scalar/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="bf6eca28">
      <metric name="time" method="graph" bytes="524288">1105.417 1105.625 1105.438 1103.812 1105.417 1104.604 1104.292 1103.104</metric>
      <metric name="enqueue" method="wall" gated="false">6038.584 4570.834 5214.833 5732.333 6518.584 5428.834 5207.834 4796.25</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="2dcb1373c5691cd5" grid="64x1x1" block="256x1x1" registers="24" launches="1">1108.707</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/scalar/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="626d8274">
      <metric name="time" method="graph" bytes="536870912">131142 131220 131334 131288 131266 131362 131378 131280</metric>
      <metric name="enqueue" method="wall" gated="false">5522.5 4603 4544.5 5685.5 4947.5 10743 4937.5 4310</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="bd4324dafcaa0649" grid="65536x1x1" block="256x1x1" registers="25" launches="1">131145.8</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="b3caac81">
      <metric name="time" method="graph" bytes="134217728">31541.33 31529.6 31547.73 31541.68 31490.06 31477.33 31507.2 31575.74</metric>
      <metric name="enqueue" method="wall" gated="false">4605 4634 6297.5 5745.5 4028 5147.5 4582.5 4862</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="6838ba2e92efc091" grid="2731x1x1" block="768x1x1" registers="38" launches="1">31651.47</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 2731x1x1
        block = 768x1x1
        registers = 38
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="d08f7962">
      <metric name="time" method="graph" bytes="8388608">1874.375 1878.208 1880.708 1878.042 1874.5 1881.375 1873.208 1884.708</metric>
      <metric name="enqueue" method="wall" gated="false">5460.25 5724.25 6329.916 6592.333 4687.75 6159.834 5058.584 5926.667</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="85fd21d587a58c8e" grid="512x1x1" block="256x1x1" registers="30" launches="1">1925.512</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="8b64c4b1">
      <metric name="time" method="graph" bytes="524288">1144.042 1141.333 1143.042 1140.083 1140.042 1142.583 1148.292 1138.458</metric>
      <metric name="enqueue" method="wall" gated="false">4338.5 5390.833 5214.75 5117.916 4574.334 7186.834 4918.25 5157.667</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="85fd21d587a58c8e" grid="32x1x1" block="256x1x1" registers="30" launches="1">1149.492</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="db6628c6">
      <metric name="time" method="graph" bytes="536870912">121048.9 121068.4 121063.1 121047.1 121002.6 121116.5 121023.9 121045.3</metric>
      <metric name="enqueue" method="wall" gated="false">5352 5023 6077.5 5278 7018.5 5318 5472.5 5728</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="6838ba2e92efc091" grid="10923x1x1" block="768x1x1" registers="38" launches="1">120866</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 10923x1x1
        block = 768x1x1
        registers = 38
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/scalar/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="89ab3777">
      <metric name="time" method="graph" bytes="268435456">61783.53 61816.47 61840 61790 61819.29 61820 61830 61808</metric>
      <metric name="enqueue" method="wall" gated="false">6477.5 4787 4839 5364 5274 4952 4394 5282</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="a109edd5bddffbfa" grid="16384x1x1" block="256x1x1" registers="24" launches="1">61722.11</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/scalar/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="ee9eb090">
      <metric name="time" method="graph" bytes="16777216">2583.667 2583.479 2586.125 2591.438 2588.292 2583.25 2581.938 2618.562</metric>
      <metric name="enqueue" method="wall" gated="false">5654.833 4897 6716.667 6063.916 4990.334 5156.75 5602.083 5433.083</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216 16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="a109edd5bddffbfa" grid="1024x1x1" block="256x1x1" registers="24" launches="1">2617.113</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/scalar/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="a1039d0d">
      <metric name="time" method="graph" bytes="1048576">1097.458 1094.417 1097.167 1094.833 1095.604 1096.625 1097.438 1094.896</metric>
      <metric name="enqueue" method="wall" gated="false">4603.25 5179.75 5502.25 6244.25 4864.666 5016 4544.25 6507.417</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576 1048576 1048576 1048576 1048576</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="a109edd5bddffbfa" grid="64x1x1" block="256x1x1" registers="24" launches="1">1096.004</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/scalar/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="e08d3473">
      <metric name="time" method="graph" bytes="1073741824">240825.6 240796.8 240883.2 240809.6 240876.8 240934.4 240918.4 240864</metric>
      <metric name="enqueue" method="wall" gated="false">5828 4917 4881 5943 5960 4975 4351 4734</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1073741824 1073741824 1073741824 1073741824 1073741824 1073741824 1073741824 1073741824</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="a109edd5bddffbfa" grid="65536x1x1" block="256x1x1" registers="24" launches="1">240377.2</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="3e078239">
      <metric name="time" method="graph" bytes="268435456">61419.29 61420.24 61474.82 61506.82 61469.18 61488.94 61509.65 61385.41</metric>
      <metric name="enqueue" method="wall" gated="false">4371 5017.5 5875.5 6461 5851 6315.5 6364.5 5470</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="ab896ed660c65f48" grid="5462x1x1" block="768x1x1" registers="26" launches="1">61452.94</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 5462x1x1
        block = 768x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="402868e9">
      <metric name="time" method="graph" bytes="16777216">2658.125 2661.583 2670.75 2659.542 2659.75 2684.875 2662.875 2670.917</metric>
      <metric name="enqueue" method="wall" gated="false">4322.666 4966.084 6766 7047.25 5722.25 7810.584 6607.333 7178.333</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216 16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="5c3f5df8a3e4cdfd" grid="1024x1x1" block="256x1x1" registers="26" launches="1">2682.863</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/64Ki">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="98554d6b">
      <metric name="time" method="graph" bytes="1048576">1144.792 1146.375 1146.375 1146.833 1148.958 1147 1145.042 1146.292</metric>
      <metric name="enqueue" method="wall" gated="false">4992.417 4624.417 6022.417 5892.5 5882.167 6019.834 6400.916 5967.667</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576 1048576 1048576 1048576 1048576</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="5c3f5df8a3e4cdfd" grid="64x1x1" block="256x1x1" registers="26" launches="1">1141.804</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="a66ea990">
      <metric name="time" method="graph" bytes="1073741824">240195.2 240336 240348.8 240153.6 240262.4 240134.4 240227.2 240118.4</metric>
      <metric name="enqueue" method="wall" gated="false">5236 5395 5094 7148 5060 6558 4744 6499</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1073741824 1073741824 1073741824 1073741824 1073741824 1073741824 1073741824 1073741824</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="ab896ed660c65f48" grid="21846x1x1" block="768x1x1" registers="26" launches="1">239692.3</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 21846x1x1
        block = 768x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/cold/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="63338f1f">
      <metric name="time" method="cold" bytes="268435456">68000 67735.13 68000 68192 67803.56 67587.17 67840 68000</metric>
      <metric name="enqueue" method="wall" gated="false">4940.5 4623.5 3763 4257.739 4789 6030.5 4106 4624.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="ab896ed660c65f48" grid="5462x1x1" block="768x1x1" registers="26" launches="1">64864</kernel>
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

  <case name="mul_add/f32/vector/cold/1Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="fdc82491">
      <metric name="time" method="cold" bytes="16777216">8896 8804.571 8800 8672 8864 8768 8832 8733.935</metric>
      <metric name="enqueue" method="wall" gated="false">4718 4717.5 4270 4389 6075.5 6038.5 4172 4533</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216 16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">197952</control>
      <control name="memory-read">62960</control>
      <control name="memory-scatter">179040</control>
      <control name="memory-latency">361664</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="5c3f5df8a3e4cdfd" grid="1024x1x1" block="256x1x1" registers="26" launches="1">5856</kernel>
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
