<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H200">

  <case name="add/bf16/scalar/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="100663296">27063.27 27056.48 27048.73 27055.5 27060.36 27059.39 27044.36 27044.85</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="6291456">1819.983 1823.833 1817.199 1828.917 1826.625 1823.208 1820.542 1815.25</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="add/bf16/scalar/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="393216">1055.542 1055.083 1056.75 1058.208 1055.542 1056.625 1055.375 1057.083</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="402653184">103240 103196.8 103232 103246.4 103232 103200 103188.8 103249.6</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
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

  <case name="add/f16/scalar/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="100663296">26905.21 26902.3 26906.67 26924 26929.45 26894.55 26923.5 26907.5</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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

  <case name="add/f16/scalar/1Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="6291456">1873.953 1883.708 1878.292 1870.051 1874.792 1854.5 1867.605 1879.673</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="add/f16/scalar/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="393216">1045.667 1047.5 1049.5 1049.042 1046.917 1046.583 1045.792 1045.792</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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

  <case name="add/f16/scalar/64Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="402653184">102766.4 102750.4 102726.4 102729.6 102785.6 102800 102764.8 102761.6</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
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

  <case name="add/f16/vector/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="100663296">24712.89 24696.65 24704 24697.51 24721.37 24691.03 24721.83 24697.51</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 640, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 3277x1x1
        block = 1024x1x1
        registers = 27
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="6291456">1660.991 1662.521 1660.104 1655.25 1656.396 1657.731 1652.104 1656.021</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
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

  <case name="add/f16/vector/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="393216">1088.958 1088.667 1088.083 1090.583 1089.167 1088.833 1088.417 1087.833</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="402653184">93918.54 94055.27 93915.64 93943.27 93956.36 93963.64 93982.54 93918.54</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 640, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 13108x1x1
        block = 1024x1x1
        registers = 27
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">48994.91 48917.82 49008.72 48988.37 48927.24 48998.1 48939.43 48951.28</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="12582912">2284.819 2288.75 2276.841 2283.753 2286.667 2270.917 2294.833 2288</metric>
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
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/grid-stride/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="786432">1095.75 1088.75 1095.792 1094.333 1091.5 1094.375 1094.375 1095.792</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">198309.3 198266.7 198480 198650.7 198554.7 198581.3 198320 198474.7</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">47574.86 47598.54 47546.18 47579.63 47602.91 47597.71 47568.72 47600.76</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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

  <case name="add/f32/scalar/1Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="12582912">2213.938 2214.833 2205.917 2213.438 2214.269 2211.188 2222.688 2213.688</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="add/f32/scalar/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="786432">1047.146 1046.5 1050.542 1051.5 1050.208 1045.854 1047.167 1048.458</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">184672 184789.3 184730.7 184693.3 184794.7 184800 184826.7 184768</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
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

  <case name="add/f32/vector/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">47606.86 47594.67 47605.33 47584 47584 47591.62 47585.52 47588.57</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 640, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 6554x1x1
        block = 1024x1x1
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

  <case name="add/f32/vector/1Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="12582912">2256.705 2253.083 2246.458 2253.917 2254.5 2250.5 2251.125 2246.292</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="add/f32/vector/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="786432">1095.417 1094.708 1097.208 1095.25 1095.25 1090.046 1097 1098.042</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">185626.7 185664 185669.3 185600 185642.7 185632 185605.3 185658.7</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 640, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 26215x1x1
        block = 1024x1x1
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

  <case name="add/f32/vector/cold/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="201326592">52672 53632 53824 53632 53184 53632 53696 52704 53600 53536 53376 53632 53728 53728 53664 52704 53728 53376 53728 53728 53824 53664 52640 53600</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="12582912">7296 7328 7328 7360 7392 7296 7424 7296 7328 7424 7392 7328 7424 7392 7296 7392 7360 7296 7328 7328 7264 7296 7264 7392</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">32857.29 32855.47 32863.48 32900.27 32858.32 32898.13 32889.6 32897.03</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2088.438 2071.754 2083.875 2097.146 2088.229 2089.449 2083.104 2095.896</metric>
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

  <case name="copy/f32/memcpy/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">999 997.3542 1001.104 996.9167 998.1042 1000.208 998.8333 1000.167</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">126598 126602 126588 126656 126648 126648 126658 126676</metric>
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

  <case name="exp/bf16/scalar/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="67108864">18800.32 18801.64 18788.33 18802.67 18794.24 18797.06 18807.84 18803.33</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 8192x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/bf16/scalar/1Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="4194304">1632.583 1623.646 1633.167 1610.979 1613.062 1622.021 1613.958 1641.146 1628.833 1615.812 1611.562 1631.649 1625.5 1625.646 1615.021 1613.146 1622.812 1626.833 1616.604 1610.03 1629.271 1614.208 1622.688 1611.625</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 512x1x1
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

  <case name="exp/bf16/scalar/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="262144">1144.188 1149.208 1145.75 1151.458 1144.542 1147.792 1144.812 1148.25</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">69506.13 69480.54 69484.79 69483.73 69547.74 69467.74 69498.67 69510.4</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 32768x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="67108864">18700.8 18691.84 18689.92 18686.72 18689.31 18671.36 18701 18711.68</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 8192x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/1Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="4194304">1610.375 1598.438 1609.5 1597.542 1606.802 1609.375 1607.146 1605.625</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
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

  <case name="exp/f16/scalar/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="262144">1116.792 1117.25 1113.417 1117.208 1116.333 1114.708 1118.542 1114.5</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">69192.54 69227.74 69235.21 69211.73 69203.2 69210.67 69192.54 69219.2</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32768x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="67108864">17942.47 17923.62 17930.98 17930.46 17929.41 17939.08 17943.38 17943.55</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1024, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 2048x1x1
        block = 1024x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/1Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="4194304">1639.25 1635.042 1626.458 1635.979 1630.562 1625.896 1632.25 1635.833</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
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

  <case name="exp/f16/vector/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="262144">1111.583 1112.917 1116.042 1113.167 1113.458 1114.104 1115.938 1114.208</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">67201 67209.6 67202.14 67206.4 67204.27 67210.66 67157 67227.74</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1024, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 8192x1x1
        block = 1024x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/scalar/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">32925.93 32889.8 32908.9 32902.71 32897.03 32888.78 32904.78 32902.71</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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

  <case name="exp/f32/scalar/1Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2109.521 2092.646 2094.958 2104.729 2088.811 2089.042 2095.354 2098.5</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="exp/f32/scalar/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1049.583 1048.167 1052.125 1050.167 1049.25 1052.125 1051.708 1049.583</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">126676 126780 126724 126664 126801.8 126754 126774 126716</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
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

  <case name="exp/f32/vector/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">34216.83 34209.1 34202.48 34203.59 34213.52 34181.33 34216.83 34195.73</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1024, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 4096x1x1
        block = 1024x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/1Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2066.313 2062.458 2054.021 2058.292 2060.437 2048.625 2069.833 2063.125</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="exp/f32/vector/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1098.417 1094.542 1094.958 1096.208 1095.833 1094.542 1096.208 1093.75</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">132024 132214 132208 132080 132140 132150 132214 132120</metric>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1024, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 1024x1x1
        registers = 19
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="134217728">37184 37280 37152 37184 37344 37152 37216 37216</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="8388608">6048 6048 6112 6080 6176 6080 6144 6112 6016 6176 6080 6048 6080 6176 6176 6080 6080 6112 6208 6144 6080 6048 6208 6208</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">35144.96 35124.93 35142.4 35109.76 35144.96 35144.32 35138.46 35130.46</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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

  <case name="mul_add/bf16/scalar/1Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2143.979 2142.938 2147.708 2152.222 2151.688 2151.174 2147 2155.354</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="mul_add/bf16/scalar/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1091.875 1092.75 1093.958 1091.667 1093.875 1093.167 1091.667 1093.208</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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

  <case name="mul_add/bf16/scalar/64Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">135628 135520 135610 135602 135612 135576 135468 135610</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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

  <case name="mul_add/f16/scalar/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">35224.62 35263.36 35241.6 35244.8 35227.69 35259.52 35236.31 35232</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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

  <case name="mul_add/f16/scalar/1Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2152.146 2169.354 2159.688 2157.708 2165.688 2158.354 2157.75 2163.458</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="mul_add/f16/scalar/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1099.375 1098.792 1098.458 1094.792 1097.333 1097.708 1091.667 1095.333</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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

  <case name="mul_add/f16/scalar/64Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">136010 136026 136022 136034 136060 136012 136034 136036</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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

  <case name="mul_add/f16/vector/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">31643.58 31662.28 31657.72 31628.14 31659.43 31627.03 31635.31 31596</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 640, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 3277x1x1
        block = 1024x1x1
        registers = 32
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">1885.802 1885.65 1879.739 1884.125 1886.833 1878.25 1885.458 1889.042</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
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

  <case name="mul_add/f16/vector/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1134.417 1135.979 1135.708 1134.854 1135.417 1135.875 1134.812 1133.333</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">121681.8 121653.3 121660.4 121685.3 121664 121696 121621.3 121699.6</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 640, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 13108x1x1
        block = 1024x1x1
        registers = 32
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">62128.94 62104 62108 62138 62138 62096.94 62120 62122</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="16777216">2591.167 2597.042 2590.167 2574.188 2564.417 2584.208 2571.5 2574.083</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="mul_add/f32/scalar/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1048576">1084.833 1089.25 1088.792 1087.458 1087.833 1087.75 1089.333 1089.917</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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

  <case name="mul_add/f32/scalar/64Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1073741824">242400 242486.4 242387.2 242304 242480 242432 242400 242467.2</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">61652.7 61675.29 61650 61652 61654.58 61682 61570 61590</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 640, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 6554x1x1
        block = 1024x1x1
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="16777216">2649.409 2671.167 2641.292 2657.833 2654.71 2645.549 2649 2655.479</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="mul_add/f32/vector/64Ki">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1048576">1139.625 1140.812 1136.75 1137.479 1140.833 1138.375 1138.042 1139.062</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1073741824">241494.4 241564.8 241504 241478.4 241513.6 241494.4 241571.2 241513.6</metric>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 640, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 26215x1x1
        block = 1024x1x1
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="268435456">68224 68128 68160 68352 68224 68288 68192 68224</metric>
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
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="16777216">8672 8576 8576 8576 8608 8704 8576 8704 8704 8608 8640 8672 8640 8672 8576 8672 8672 8544 8640 8608 8576 8704 8576 8576</metric>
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
