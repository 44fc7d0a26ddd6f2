<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">

  <case name="add/bf16/scalar/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="491462d8">
      <metric name="time" method="graph" bytes="100663296">34066.67 34035.2 34005.87 33999.45 34009.38 33961.07 33975.47 34014.4</metric>
      <metric name="enqueue" method="wall" gated="false">4437 3887.5 4624 4707.5 4177.5 4864.5 4718 4102</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296 100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="d3b67ba91053b3c6" grid="16384x1x1" block="256x1x1" registers="18" launches="1">34103.5</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="491462d8">
      <metric name="time" method="graph" bytes="100663296">34294.07 34198.07 34178.21 34258.14</metric>
      <metric name="enqueue" method="wall" gated="false">4347 4547 4632 4455.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="491462d8">
      <metric name="time" method="graph" bytes="100663296">34243.31 34290.76 34196.96 34224.55</metric>
      <metric name="enqueue" method="wall" gated="false">4748 4579 4544 4861</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/bf16/scalar/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="b0b47f19">
      <metric name="time" method="graph" bytes="6291456">1945.625 1938.792 1941.375 1940.167 1956.688 1954.312 1941.917 1940</metric>
      <metric name="enqueue" method="wall" gated="false">5898 4561 4981.25 5024.833 4749.084 4817.5 4856.666 4722.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456 6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="a39c853d75aa4f0c" grid="1024x1x1" block="256x1x1" registers="18" launches="1">1986.872</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="b0b47f19">
      <metric name="time" method="graph" bytes="6291456">1943.167 1941.625 1941.042 1939.75</metric>
      <metric name="enqueue" method="wall" gated="false">4848.666 5150.084 5821.416 4857.916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="b0b47f19">
      <metric name="time" method="graph" bytes="6291456">1954.167 1949.5 1948.875 1950.729</metric>
      <metric name="enqueue" method="wall" gated="false">5830.083 5165.334 5122.75 5900.666</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/bf16/scalar/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="14ae2dce">
      <metric name="time" method="graph" bytes="393216">1187.5 1187.417 1187.208 1187.375 1189.625 1189.042 1185.625 1187.708</metric>
      <metric name="enqueue" method="wall" gated="false">4848.584 4383.666 4818 4594.75 4528.584 4664.416 4857.5 4731.333</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216 393216 393216 393216 393216</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="a39c853d75aa4f0c" grid="64x1x1" block="256x1x1" registers="18" launches="1">1183.523</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="14ae2dce">
      <metric name="time" method="graph" bytes="393216">1186.375 1184.042 1181.625 1183.167</metric>
      <metric name="enqueue" method="wall" gated="false">4577.333 4688.583 4685.334 4411.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="14ae2dce">
      <metric name="time" method="graph" bytes="393216">1194.167 1190.708 1189.708 1192.792</metric>
      <metric name="enqueue" method="wall" gated="false">5353.25 4810.666 4487.25 5493.834</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/bf16/scalar/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="a055bc00">
      <metric name="time" method="graph" bytes="402653184">131648 131664 131582 131642 131508 131694 131764 131482</metric>
      <metric name="enqueue" method="wall" gated="false">4229.5 3841 4311.5 4338 4983 4247 4827.5 4341.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184 402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="d3b67ba91053b3c6" grid="65536x1x1" block="256x1x1" registers="18" launches="1">131333.4</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="a055bc00">
      <metric name="time" method="graph" bytes="402653184">132754 132824 132744 132758</metric>
      <metric name="enqueue" method="wall" gated="false">4374.5 4361.5 4207.5 4627</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="a055bc00">
      <metric name="time" method="graph" bytes="402653184">132950 132746 132742 132682</metric>
      <metric name="enqueue" method="wall" gated="false">4373 4349.5 4565.5 4945.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/scalar/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="acdc7713">
      <metric name="time" method="graph" bytes="100663296">34014.93 34059.04 34014.9 34094.34 33981.33 34013.79 33987.74 34018.21</metric>
      <metric name="enqueue" method="wall" gated="false">4559 4097.5 4275.5 4305.5 4165.5 4119 4500.5 3921.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296 100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="a5812d9c5fa918a7" grid="16384x1x1" block="256x1x1" registers="18" launches="1">34119.67</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="acdc7713">
      <metric name="time" method="graph" bytes="100663296">34208 34272 34221.24 34197.87</metric>
      <metric name="enqueue" method="wall" gated="false">4207 4815 4823 4506</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="acdc7713">
      <metric name="time" method="graph" bytes="100663296">34205.79 34173.34 34221.24 34209.07</metric>
      <metric name="enqueue" method="wall" gated="false">4787 4870.5 4865.5 5001</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/scalar/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="61c98403">
      <metric name="time" method="graph" bytes="6291456">2024.417 2013.292 2017.021 2016.729 2024.417 2022.583 2010.542 2020.104</metric>
      <metric name="enqueue" method="wall" gated="false">5060.584 4678.084 5168.5 4543.5 5152 4473 5527.834 4528.916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456 6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="280a2dd1fb45561a" grid="1024x1x1" block="256x1x1" registers="18" launches="1">2050.484</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="61c98403">
      <metric name="time" method="graph" bytes="6291456">2008.958 2005.021 2011.979 2000.938</metric>
      <metric name="enqueue" method="wall" gated="false">4905.417 6099.666 5146.166 5405.75</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="61c98403">
      <metric name="time" method="graph" bytes="6291456">2027.896 2006.25 2011.188 2011.271</metric>
      <metric name="enqueue" method="wall" gated="false">6342.083 5361.417 5462.834 5885.25</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/scalar/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="d4b1123f">
      <metric name="time" method="graph" bytes="393216">1183.25 1184 1183.333 1183.958 1181.875 1181.833 1184.292 1182.083</metric>
      <metric name="enqueue" method="wall" gated="false">4777.916 4742.5 5099.334 4645.333 4899.166 4787.75 4831.75 4686.084</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216 393216 393216 393216 393216</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="280a2dd1fb45561a" grid="64x1x1" block="256x1x1" registers="18" launches="1">1180.149</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="d4b1123f">
      <metric name="time" method="graph" bytes="393216">1176.833 1179.167 1177.292 1177.958</metric>
      <metric name="enqueue" method="wall" gated="false">4738.75 4903.083 4712 4704.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="d4b1123f">
      <metric name="time" method="graph" bytes="393216">1184.792 1183.833 1182.708 1185.917</metric>
      <metric name="enqueue" method="wall" gated="false">5502.667 4914.25 5435.083 5316.416</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/scalar/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="9299d697">
      <metric name="time" method="graph" bytes="402653184">131470 131404 131606 131560 131658 131574 131450 131556</metric>
      <metric name="enqueue" method="wall" gated="false">5050.5 4367 4623.5 3862.5 4108.5 4617 4556 4230</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184 402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="a5812d9c5fa918a7" grid="65536x1x1" block="256x1x1" registers="18" launches="1">131463.5</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="9299d697">
      <metric name="time" method="graph" bytes="402653184">132718 132764 132672 132876</metric>
      <metric name="enqueue" method="wall" gated="false">4313 4255 5327.5 4420.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="9299d697">
      <metric name="time" method="graph" bytes="402653184">132714 132730 132638 132696</metric>
      <metric name="enqueue" method="wall" gated="false">4805 4537 4699.5 4576.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="e2a9ed82">
      <metric name="time" method="graph" bytes="100663296">34009.38 33966.34 34002.76 34017.1 33991.46 33995.2 33982.93 33980.8</metric>
      <metric name="enqueue" method="wall" gated="false">6312 4435.5 4313 4637.5 4318.5 4548 5101 4354</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296 100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="4b36cb0ba406d876" grid="3277x1x1" block="1024x1x1" registers="27" launches="1">34052.15</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 3277x1x1
        block = 1024x1x1
        registers = 27
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="e2a9ed82">
      <metric name="time" method="graph" bytes="100663296">34190.4 34171.73 34150.62 34206.9</metric>
      <metric name="enqueue" method="wall" gated="false">5216.5 5076.5 5311 4471.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 3277x1x1
        block = 1024x1x1
        registers = 27
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="e2a9ed82">
      <metric name="time" method="graph" bytes="100663296">34193.6 34166.07 34177.1 34182.93</metric>
      <metric name="enqueue" method="wall" gated="false">5041.5 4508 4225 5623.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">100663296 100663296 100663296 100663296</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 3277x1x1
        block = 1024x1x1
        registers = 27
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="02449dea">
      <metric name="time" method="graph" bytes="6291456">1766.458 1764.667 1762.667 1763.5 1759.708 1765.5 1765.5 1761.5</metric>
      <metric name="enqueue" method="wall" gated="false">5076.666 4606.25 4614.084 4783.584 5256.167 4606 5579 4972.167</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456 6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="2ac3a10e21300c1f" grid="512x1x1" block="256x1x1" registers="28" launches="1">1819.972</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="02449dea">
      <metric name="time" method="graph" bytes="6291456">1768.125 1771.792 1764.625 1767.583</metric>
      <metric name="enqueue" method="wall" gated="false">5490.416 5807.083 5556.416 5110.833</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="02449dea">
      <metric name="time" method="graph" bytes="6291456">1771.708 1769.292 1770.833 1769.083</metric>
      <metric name="enqueue" method="wall" gated="false">5724.166 5091.166 5299.084 7115.916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">6291456 6291456 6291456 6291456</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="71d28a98">
      <metric name="time" method="graph" bytes="393216">1162.958 1162.917 1161.833 1160.083 1159.125 1161.083 1159.542 1160.5</metric>
      <metric name="enqueue" method="wall" gated="false">4598.834 4451.25 4459.334 4857.75 5093.916 4393.916 4727.833 4736.084</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216 393216 393216 393216 393216</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="2ac3a10e21300c1f" grid="32x1x1" block="256x1x1" registers="28" launches="1">1160.258</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="71d28a98">
      <metric name="time" method="graph" bytes="393216">1159.833 1162.625 1163.292 1164.542</metric>
      <metric name="enqueue" method="wall" gated="false">5580 4828.334 4857 4724.917</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="71d28a98">
      <metric name="time" method="graph" bytes="393216">1161 1160.333 1163.333 1162.333</metric>
      <metric name="enqueue" method="wall" gated="false">5097.25 4995.417 5166.584 5589.583</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">393216 393216 393216 393216</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="c7e9a74e">
      <metric name="time" method="graph" bytes="402653184">130570 130546 130574 130594 130500 130556 130554 130520</metric>
      <metric name="enqueue" method="wall" gated="false">4118.5 5010.5 4185.5 4446.5 4972.5 4065.5 4606 4700</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184 402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="4b36cb0ba406d876" grid="13108x1x1" block="1024x1x1" registers="27" launches="1">130327.6</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 13108x1x1
        block = 1024x1x1
        registers = 27
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="c7e9a74e">
      <metric name="time" method="graph" bytes="402653184">131188 131272 131216 131286</metric>
      <metric name="enqueue" method="wall" gated="false">4228 4419.5 4598.5 4531.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 13108x1x1
        block = 1024x1x1
        registers = 27
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="c7e9a74e">
      <metric name="time" method="graph" bytes="402653184">131166 131280 131176 131200</metric>
      <metric name="enqueue" method="wall" gated="false">5055 4614 4263 5696.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">402653184 402653184 402653184 402653184</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 13108x1x1
        block = 1024x1x1
        registers = 27
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/grid-stride/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="d262b98a">
      <metric name="time" method="graph" bytes="201326592">68602 68576 68698 68622 68824 68674 68820 68666</metric>
      <metric name="enqueue" method="wall" gated="false">4316 5455 3970 4305 6128 4975.5 4483 4490.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="(anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)" code="7fbe843067ab3518" grid="1056x1x1" block="256x1x1" registers="24" launches="1">68670.82</kernel>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1056x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="d262b98a">
      <metric name="time" method="graph" bytes="201326592">69986 70032 70010 70020</metric>
      <metric name="enqueue" method="wall" gated="false">4262 4844 5502 4716.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1056x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="d262b98a">
      <metric name="time" method="graph" bytes="201326592">69820 70012.8 69886.6 70010</metric>
      <metric name="enqueue" method="wall" gated="false">4591 4551.5 4350.5 4595</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1056x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/grid-stride/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="83132127">
      <metric name="time" method="graph" bytes="12582912">2585.042 2598.417 2558.542 2569.75 2572.771 2579.521 2583.917 2573.229</metric>
      <metric name="enqueue" method="wall" gated="false">4744.666 4795.416 4735.833 4915.334 4887.75 4866 5615.5 4503.166</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912 12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="(anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)" code="7fbe843067ab3518" grid="1024x1x1" block="256x1x1" registers="24" launches="1">2572.762</kernel>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="83132127">
      <metric name="time" method="graph" bytes="12582912">2572.5 2591.042 2579.375 2569.833</metric>
      <metric name="enqueue" method="wall" gated="false">4904.666 5286.917 5798.917 5138.084</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="83132127">
      <metric name="time" method="graph" bytes="12582912">2586.792 2589.125 2568.958 2564.771</metric>
      <metric name="enqueue" method="wall" gated="false">5504.333 5087.583 5594.667 6610</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/grid-stride/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="53ac040b">
      <metric name="time" method="graph" bytes="786432">1218.25 1218.458 1221 1217.125 1218.583 1219.25 1219 1220.292</metric>
      <metric name="enqueue" method="wall" gated="false">4482.834 4159.5 4595.25 4499 4674.916 4508.5 4567.25 4817.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432 786432 786432 786432 786432</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="(anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)" code="7fbe843067ab3518" grid="64x1x1" block="256x1x1" registers="24" launches="1">1211.883</kernel>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="53ac040b">
      <metric name="time" method="graph" bytes="786432">1211.042 1209.75 1209.625 1209.667</metric>
      <metric name="enqueue" method="wall" gated="false">4270.666 4785.833 4760.166 4492.583</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="53ac040b">
      <metric name="time" method="graph" bytes="786432">1218.458 1220.792 1220.542 1220.292</metric>
      <metric name="enqueue" method="wall" gated="false">4724.166 4564.75 4763.25 4861.834</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/grid-stride/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="19ca91bc">
      <metric name="time" method="graph" bytes="805306368">274696 274720 274720 274792 274912 274704 275088 274904</metric>
      <metric name="enqueue" method="wall" gated="false">4815.5 5543 4869.5 4944 4317.5 5115 5239 4771</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368 805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="(anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)" code="7fbe843067ab3518" grid="1056x1x1" block="256x1x1" registers="24" launches="1">274023.1</kernel>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1056x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="19ca91bc">
      <metric name="time" method="graph" bytes="805306368">280928 280648 281240 280856</metric>
      <metric name="enqueue" method="wall" gated="false">5038.5 5672.5 4752.5 4747</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1056x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="19ca91bc">
      <metric name="time" method="graph" bytes="805306368">280760 280544 280736 280840</metric>
      <metric name="enqueue" method="wall" gated="false">5142 4932 5217.5 4949.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = (anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)
        grid = 1056x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/scalar/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="ab2165c1">
      <metric name="time" method="graph" bytes="201326592">66998.59 67007 67124 66874.35 67098.35 67071 67014 66970</metric>
      <metric name="enqueue" method="wall" gated="false">4265.5 4689.5 4526 4410.5 4276 4203 4331.5 4125</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="ee737162e2be1028" grid="16384x1x1" block="256x1x1" registers="18" launches="1">67016.08</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="ab2165c1">
      <metric name="time" method="graph" bytes="201326592">67586.57 67601 67691.29 67661</metric>
      <metric name="enqueue" method="wall" gated="false">4089 4456.5 4529.5 4509</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="ab2165c1">
      <metric name="time" method="graph" bytes="201326592">67561 67603.17 67637 67649.64</metric>
      <metric name="enqueue" method="wall" gated="false">5740 4931 4463 4752</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/scalar/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="c1307b84">
      <metric name="time" method="graph" bytes="12582912">2380.042 2394.562 2390.604 2375.104 2361.271 2386.688 2398.917 2385</metric>
      <metric name="enqueue" method="wall" gated="false">4906 4908.5 4572.916 4482.334 4774.334 4388.916 5469.084 4809.666</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912 12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="ee737162e2be1028" grid="1024x1x1" block="256x1x1" registers="18" launches="1">2398.234</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="c1307b84">
      <metric name="time" method="graph" bytes="12582912">2354.042 2405.125 2359.104 2373</metric>
      <metric name="enqueue" method="wall" gated="false">5091 5714.5 5480.75 4969.917</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="c1307b84">
      <metric name="time" method="graph" bytes="12582912">2387.854 2377.854 2382.042 2367.771</metric>
      <metric name="enqueue" method="wall" gated="false">4876 5499.167 5317.333 6749.583</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/scalar/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="99a713e1">
      <metric name="time" method="graph" bytes="786432">1182 1178.125 1183.167 1182.708 1180.875 1180.792 1183.083 1180.625</metric>
      <metric name="enqueue" method="wall" gated="false">4350.834 4304.666 4426.583 4452 5016.333 4513.084 4249.75 4724.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432 786432 786432 786432 786432</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="ee737162e2be1028" grid="64x1x1" block="256x1x1" registers="18" launches="1">1173.265</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="99a713e1">
      <metric name="time" method="graph" bytes="786432">1170.458 1177.875 1170.292 1172.792</metric>
      <metric name="enqueue" method="wall" gated="false">4492.75 4770.667 4858.166 4312.334</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="99a713e1">
      <metric name="time" method="graph" bytes="786432">1181.083 1182.5 1182.792 1183.375</metric>
      <metric name="enqueue" method="wall" gated="false">4645.25 4889.75 4836.75 5194.416</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/scalar/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="fef31265">
      <metric name="time" method="graph" bytes="805306368">261488 261496 261372 261388 261364 261360 261384 261308</metric>
      <metric name="enqueue" method="wall" gated="false">4681.5 4295.5 5025.5 5356.5 5937.5 5629.5 4910.5 5276.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368 805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="ee737162e2be1028" grid="65536x1x1" block="256x1x1" registers="18" launches="1">260703.4</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="fef31265">
      <metric name="time" method="graph" bytes="805306368">264716 264432 264664 264572</metric>
      <metric name="enqueue" method="wall" gated="false">7942 5738.5 5188.5 5583.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="fef31265">
      <metric name="time" method="graph" bytes="805306368">264600 264712 264560 264660</metric>
      <metric name="enqueue" method="wall" gated="false">5285 4976 4772 5143</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="e2194a95">
      <metric name="time" method="graph" bytes="201326592">66428 66352 66422 66340 66350 66407 66279 66287</metric>
      <metric name="enqueue" method="wall" gated="false">4307 4290 4120.5 4059 4332.5 4122.5 4378.5 4575</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="39332d9a0daace58" grid="6554x1x1" block="1024x1x1" registers="18" launches="1">66331.72</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 6554x1x1
        block = 1024x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="e2194a95">
      <metric name="time" method="graph" bytes="201326592">66681 66563 66601 66592</metric>
      <metric name="enqueue" method="wall" gated="false">3928 4425 5363.5 4456</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 6554x1x1
        block = 1024x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="e2194a95">
      <metric name="time" method="graph" bytes="201326592">66708.71 66571 66492 66574</metric>
      <metric name="enqueue" method="wall" gated="false">4591 4599 4130 5140</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 6554x1x1
        block = 1024x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="18e3df09">
      <metric name="time" method="graph" bytes="12582912">2544.896 2568.25 2560.125 2548.333 2537.729 2530.625 2575.833 2571.5</metric>
      <metric name="enqueue" method="wall" gated="false">4566.084 4678.416 4764.666 4773.25 5067.917 5194.167 4879 5138.833</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912 12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="2566267495a305f5" grid="1024x1x1" block="256x1x1" registers="20" launches="1">2577.735</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="18e3df09">
      <metric name="time" method="graph" bytes="12582912">2551.5 2545.542 2563.75 2525.833</metric>
      <metric name="enqueue" method="wall" gated="false">5393.5 5360.916 5233.5 5061.416</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="18e3df09">
      <metric name="time" method="graph" bytes="12582912">2562.083 2537.021 2568.333 2539.625</metric>
      <metric name="enqueue" method="wall" gated="false">5576.5 5425.833 4734.584 7817</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="31083f3a">
      <metric name="time" method="graph" bytes="786432">1221.917 1225.917 1219.708 1225.167 1221.792 1223.417 1224.333 1222.042</metric>
      <metric name="enqueue" method="wall" gated="false">4867.834 4607.333 4345.25 4766.334 4548 4981.5 4710.834 4814.334</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432 786432 786432 786432 786432</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="2566267495a305f5" grid="64x1x1" block="256x1x1" registers="20" launches="1">1213.289</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="31083f3a">
      <metric name="time" method="graph" bytes="786432">1216.25 1217.625 1216.792 1216.417</metric>
      <metric name="enqueue" method="wall" gated="false">4967.667 4808 4690.334 5169.916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="31083f3a">
      <metric name="time" method="graph" bytes="786432">1225.667 1225.5 1224.333 1224.333</metric>
      <metric name="enqueue" method="wall" gated="false">4929.916 4644.334 4728.25 5619.333</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">786432 786432 786432 786432</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="6295c12f">
      <metric name="time" method="graph" bytes="805306368">259456 259424 259464 259360 259608 259468 259460 259472</metric>
      <metric name="enqueue" method="wall" gated="false">5007.5 4386 4399 4185 5316.5 5069.5 5328.5 5304.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368 805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="39332d9a0daace58" grid="26215x1x1" block="1024x1x1" registers="18" launches="1">258687.1</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 26215x1x1
        block = 1024x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="6295c12f">
      <metric name="time" method="graph" bytes="805306368">261112 261232 261228 261584</metric>
      <metric name="enqueue" method="wall" gated="false">5245.5 5273.5 5562.5 4598</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 26215x1x1
        block = 1024x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="6295c12f">
      <metric name="time" method="graph" bytes="805306368">261292 261028 261168 260760</metric>
      <metric name="enqueue" method="wall" gated="false">9666.5 4871.5 5128.5 5791.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 26215x1x1
        block = 1024x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/cold/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="35455447">
      <metric name="time" method="cold" bytes="201326592">71872 71381.54 71776 71648 71450.61 71776 71586.53 71744</metric>
      <metric name="enqueue" method="wall" gated="false">4298 4070.5 4203 4459.5 4093 4026 3956 4221</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="39332d9a0daace58" grid="6554x1x1" block="1024x1x1" registers="18" launches="1">68640</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="35455447">
      <metric name="time" method="cold" bytes="201326592">72064 72064 71872 71840</metric>
      <metric name="enqueue" method="wall" gated="false">3971 4253 4032 4093.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="35455447">
      <metric name="time" method="cold" bytes="201326592">71968 72032 72064 71840</metric>
      <metric name="enqueue" method="wall" gated="false">4262 4495 4563.5 4223.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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

  <case name="add/f32/vector/cold/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="e954ccc9">
      <metric name="time" method="cold" bytes="12582912">8523.789 8672 8608 8719.273 8540.522 8992 8541 8608</metric>
      <metric name="enqueue" method="wall" gated="false">4045.5 3941 4369 4258.5 4268.5 4052 4036.5 4180.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912 12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="2566267495a305f5" grid="1024x1x1" block="256x1x1" registers="20" launches="1">5199.5</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="e954ccc9">
      <metric name="time" method="cold" bytes="12582912">9019.284 8672 8960 8608</metric>
      <metric name="enqueue" method="wall" gated="false">3890 4245.5 4112 4137</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="e954ccc9">
      <metric name="time" method="cold" bytes="12582912">8704 8800 8816.32 8672</metric>
      <metric name="enqueue" method="wall" gated="false">3924 4197.5 4433.5 3956</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">12582912 12582912 12582912 12582912</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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

  <case name="copy/f32/memcpy/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="c79e4f53">
      <metric name="time" method="graph" bytes="134217728">45882.67 45883.82 45874.67 45914.43 45849.33 45860 45849.33 45909.34</metric>
      <metric name="enqueue" method="wall" gated="false">5018 5350.5 4750 4780.5 5312.5 5652 4811.5 4955.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <copy kind="device-to-device" bytes="67108864" launches="1">45885.94</copy>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="c79e4f53">
      <metric name="time" method="graph" bytes="134217728">46108 46145.33 46132.18 46105.34</metric>
      <metric name="enqueue" method="wall" gated="false">5108 5191 4846 5007</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="c79e4f53">
      <metric name="time" method="graph" bytes="134217728">46087.65 46062.67 46018.09 46053.34</metric>
      <metric name="enqueue" method="wall" gated="false">5054 5431.5 5726 5412.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="copy/f32/memcpy/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="0e90be6b">
      <metric name="time" method="graph" bytes="8388608">2256.792 2233.958 2322.188 2234.604 2319.854 2237.104 2270.604 2273.146</metric>
      <metric name="enqueue" method="wall" gated="false">5100.5 4886.5 5322.25 5563.584 6040.333 6152.417 5145.584 5510.916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <copy kind="device-to-device" bytes="4194304" launches="1">2246.899</copy>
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="0e90be6b">
      <metric name="time" method="graph" bytes="8388608">2254.875 2234.542 2217.604 2235.812</metric>
      <metric name="enqueue" method="wall" gated="false">6342.834 6332.084 5826.75 6618.833</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="0e90be6b">
      <metric name="time" method="graph" bytes="8388608">2233.125 2239.458 2255.271 2300.062</metric>
      <metric name="enqueue" method="wall" gated="false">5695.417 6045.417 6902.917 6119.75</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="copy/f32/memcpy/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="b5ccb45e">
      <metric name="time" method="graph" bytes="524288">1134 1128.708 1134.792 1131.792 1133.833 1131.375 1131.25 1130.167</metric>
      <metric name="enqueue" method="wall" gated="false">4704.084 5499.916 5155.166 5034 5200.75 5393.5 5385.834 5268.833</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <copy kind="device-to-device" bytes="262144" launches="1">1178.493</copy>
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="b5ccb45e">
      <metric name="time" method="graph" bytes="524288">1130.75 1129.792 1130.333 1130.458</metric>
      <metric name="enqueue" method="wall" gated="false">5709.167 5516 5385.084 5176.166</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="b5ccb45e">
      <metric name="time" method="graph" bytes="524288">1133 1130.292 1130.417 1132.792</metric>
      <metric name="enqueue" method="wall" gated="false">5391.917 5636.166 6428.25 5280.75</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="copy/f32/memcpy/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="2743261d">
      <metric name="time" method="graph" bytes="536870912">178053.4 177848 177962.6 177760 177674.7 177880 177765.4 177994.6</metric>
      <metric name="enqueue" method="wall" gated="false">5442.5 5485.5 5306.5 5622 4763 5341 5071 5100</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <copy kind="device-to-device" bytes="268435456" launches="1">177474.1</copy>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="2743261d">
      <metric name="time" method="graph" bytes="536870912">178893.3 179024 178869.4 178973.4</metric>
      <metric name="enqueue" method="wall" gated="false">5022 5489.5 5048 5317</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="2743261d">
      <metric name="time" method="graph" bytes="536870912">178568 178632 178632 178600</metric>
      <metric name="enqueue" method="wall" gated="false">4870.5 6311 6018 5568</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/bf16/scalar/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="b673b436">
      <metric name="time" method="graph" bytes="67108864">23426.54 23442.23 23394.24 23447.44 23443.35 23495.62 23398.86 23405.39</metric>
      <metric name="enqueue" method="wall" gated="false">4472.5 4738 4266 4510 4150.5 4712 4514 4718.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864 67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="b940d10ef83354e0" grid="16384x1x1" block="256x1x1" registers="16" launches="1">23559.06</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="b673b436">
      <metric name="time" method="graph" bytes="67108864">23490.9 23487.62 23529.14 23488.76</metric>
      <metric name="enqueue" method="wall" gated="false">4853 4444 4383 4471</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="b673b436">
      <metric name="time" method="graph" bytes="67108864">23505.49 23565.71 23484.19 23477.96</metric>
      <metric name="enqueue" method="wall" gated="false">4439 4901 4309 4454.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/bf16/scalar/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="aeb9ffed">
      <metric name="time" method="graph" bytes="4194304">1764.125 1751.167 1751.917 1748.583 1756.667 1766.625 1757.125 1753.292</metric>
      <metric name="enqueue" method="wall" gated="false">4855.25 4431.917 4877.333 5327 5053.166 4925.334 5256.666 4898.166</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304 4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="8fd52520b0b2e102" grid="512x1x1" block="256x1x1" registers="16" launches="1">1793.441</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="aeb9ffed">
      <metric name="time" method="graph" bytes="4194304">1757.875 1758.417 1759.833 1747.292</metric>
      <metric name="enqueue" method="wall" gated="false">5560.75 5196.5 5532.416 5507.25</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="aeb9ffed">
      <metric name="time" method="graph" bytes="4194304">1761.208 1753.5 1765.25 1760.625</metric>
      <metric name="enqueue" method="wall" gated="false">5057.334 6166.667 6030.916 5268.916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/bf16/scalar/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="5ecac033">
      <metric name="time" method="graph" bytes="262144">1218.042 1217.958 1218.958 1218.708 1218.875 1218.75 1219.375 1217.958</metric>
      <metric name="enqueue" method="wall" gated="false">4486.917 4663.834 4641.417 5296.916 4750.666 4727.666 4499.916 4716.583</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144 262144 262144 262144 262144</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="8fd52520b0b2e102" grid="32x1x1" block="256x1x1" registers="16" launches="1">1218.179</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="5ecac033">
      <metric name="time" method="graph" bytes="262144">1215.458 1215.292 1216.292 1216</metric>
      <metric name="enqueue" method="wall" gated="false">4870.25 4761.417 4930.083 4836.25</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="5ecac033">
      <metric name="time" method="graph" bytes="262144">1221.583 1224.792 1222.542 1222.167</metric>
      <metric name="enqueue" method="wall" gated="false">4539.333 5114.25 5209.334 4830.75</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/bf16/scalar/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="d30d026d">
      <metric name="time" method="graph" bytes="268435456">89100 89089.33 89136 89047.99 88993.33 89190.67 89195.99 89012.01</metric>
      <metric name="enqueue" method="wall" gated="false">4322 4462.5 5498 4936.5 4247 5575 4335 4858.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="b940d10ef83354e0" grid="65536x1x1" block="256x1x1" registers="16" launches="1">89082.5</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="d30d026d">
      <metric name="time" method="graph" bytes="268435456">89414.67 89437.33 89464 89387.99</metric>
      <metric name="enqueue" method="wall" gated="false">4528.5 5197 4698.5 6375</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="d30d026d">
      <metric name="time" method="graph" bytes="268435456">89481.33 89485.34 89391.99 89406.67</metric>
      <metric name="enqueue" method="wall" gated="false">4729.5 4756.5 5150.5 4465</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="3aea3834">
      <metric name="time" method="graph" bytes="67108864">23426.24 23458.98 23421.02 23397.95 23441.86 23449.3 23439.63 23403.9</metric>
      <metric name="enqueue" method="wall" gated="false">4783.5 4071 4278 4189 4233 4345.5 4321.5 4042</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864 67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="e82b1e19d25a9725" grid="16384x1x1" block="256x1x1" registers="16" launches="1">23534.83</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="3aea3834">
      <metric name="time" method="graph" bytes="67108864">23491.35 23489.52 23488 23581.46</metric>
      <metric name="enqueue" method="wall" gated="false">5236.5 4595.5 4619 4334</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="3aea3834">
      <metric name="time" method="graph" bytes="67108864">23483.53 23479.81 23532 23512.36</metric>
      <metric name="enqueue" method="wall" gated="false">4416 4580 4708 4640.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="46ac291c">
      <metric name="time" method="graph" bytes="4194304">1735.417 1743.292 1732.375 1731.75 1740.417 1742.667 1733.75 1735.75</metric>
      <metric name="enqueue" method="wall" gated="false">4480.75 4795.417 4843.666 5159.75 4730.084 4749.334 4897.584 5029.834</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304 4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="bdb57732f339e722" grid="512x1x1" block="256x1x1" registers="16" launches="1">1768.742</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="46ac291c">
      <metric name="time" method="graph" bytes="4194304">1742.5 1744.5 1747.958 1743.75</metric>
      <metric name="enqueue" method="wall" gated="false">5421.667 6269.084 6156.5 5264</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="46ac291c">
      <metric name="time" method="graph" bytes="4194304">1742.5 1738.458 1744.333 1738.75</metric>
      <metric name="enqueue" method="wall" gated="false">4933.666 5575.167 5611.333 5268.084</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="d8c2b867">
      <metric name="time" method="graph" bytes="262144">1188.333 1184.167 1187.667 1184.375 1186.375 1186.167 1186.75 1187.917</metric>
      <metric name="enqueue" method="wall" gated="false">4515.5 4333.25 4791.833 5042.25 5043.416 4593.084 4671.917 4713.916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144 262144 262144 262144 262144</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="bdb57732f339e722" grid="32x1x1" block="256x1x1" registers="16" launches="1">1190.894</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="d8c2b867">
      <metric name="time" method="graph" bytes="262144">1184.958 1183.417 1184.25 1184.583</metric>
      <metric name="enqueue" method="wall" gated="false">4988.833 4815.584 4901.084 4588.834</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="d8c2b867">
      <metric name="time" method="graph" bytes="262144">1191.667 1191.5 1189 1189.5</metric>
      <metric name="enqueue" method="wall" gated="false">4848.334 5158.583 5055.25 4857.666</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="e8728c80">
      <metric name="time" method="graph" bytes="268435456">89134.67 89113.33 89036.01 89029.33 89016 89050.67 89068 88882.67</metric>
      <metric name="enqueue" method="wall" gated="false">4775 4658 4783 4617.5 4319.5 4527.5 4513 5098</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="e82b1e19d25a9725" grid="65536x1x1" block="256x1x1" registers="16" launches="1">88979.71</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="e8728c80">
      <metric name="time" method="graph" bytes="268435456">89393.33 89406.67 89494.67 89489.33</metric>
      <metric name="enqueue" method="wall" gated="false">4490.5 4912.5 4460.5 4692</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="e8728c80">
      <metric name="time" method="graph" bytes="268435456">89504 89549.33 89445.33 89494.67</metric>
      <metric name="enqueue" method="wall" gated="false">4681.5 5076.5 4586 4633.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 15
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="e72b96e2">
      <metric name="time" method="graph" bytes="67108864">23549.51 23448.73 23456.71 23461.92 23268.26 23219.56 23422.93 23452.08</metric>
      <metric name="enqueue" method="wall" gated="false">4422 4718 4395.5 4694 4473.5 4016.5 4724 4307</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864 67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="3045dbd488733551" grid="4096x1x1" block="512x1x1" registers="19" launches="1">23555.62</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 4096x1x1
        block = 512x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="e72b96e2">
      <metric name="time" method="graph" bytes="67108864">23569.09 23550.54 23478.76 23553.74</metric>
      <metric name="enqueue" method="wall" gated="false">4689 4658.5 4441.5 4563.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 4096x1x1
        block = 512x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="e72b96e2">
      <metric name="time" method="graph" bytes="67108864">23684.87 23339.74 23357.46 23696</metric>
      <metric name="enqueue" method="wall" gated="false">4437 5563.5 4828 4744</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">67108864 67108864 67108864 67108864</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 4096x1x1
        block = 512x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="347de3f1">
      <metric name="time" method="graph" bytes="4194304">1765.125 1756.667 1758.333 1757.958 1757.583 1763.083 1753.917 1764.75</metric>
      <metric name="enqueue" method="wall" gated="false">4546.583 4631 4714.583 4729.834 4464.25 4854.167 5074.167 4870.666</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304 4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="d16dd4f3abd3f53a" grid="512x1x1" block="256x1x1" registers="20" launches="1">1808</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="347de3f1">
      <metric name="time" method="graph" bytes="4194304">1758.083 1760.875 1753.333 1758.125</metric>
      <metric name="enqueue" method="wall" gated="false">5336.333 5093.584 5695.417 4860</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="347de3f1">
      <metric name="time" method="graph" bytes="4194304">1769.792 1765.708 1759.417 1760.708</metric>
      <metric name="enqueue" method="wall" gated="false">4755.75 5992.75 6198.083 5278.584</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4194304 4194304 4194304 4194304</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="319ad7ed">
      <metric name="time" method="graph" bytes="262144">1186.625 1186.042 1188.917 1188 1187 1185.917 1186.125 1184.167</metric>
      <metric name="enqueue" method="wall" gated="false">4669.166 4499 4759.667 4733.083 4693.833 4672.166 4593.166 4533.167</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144 262144 262144 262144 262144</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="d16dd4f3abd3f53a" grid="32x1x1" block="256x1x1" registers="20" launches="1">1186.407</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="319ad7ed">
      <metric name="time" method="graph" bytes="262144">1191 1190.042 1189.917 1189.625</metric>
      <metric name="enqueue" method="wall" gated="false">5033.084 4753.416 5026.334 4775.584</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="319ad7ed">
      <metric name="time" method="graph" bytes="262144">1187 1187.042 1186.667 1188.458</metric>
      <metric name="enqueue" method="wall" gated="false">4402.417 5104.667 5025 4744.333</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">262144 262144 262144 262144</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="3abd8b12">
      <metric name="time" method="graph" bytes="268435456">89525.33 89437.34 89602.67 89689.33 89533.33 89440.01 89529.33 89630.66</metric>
      <metric name="enqueue" method="wall" gated="false">5070 4205.5 4006.5 4391 4361.5 5752 4521 4701.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="3045dbd488733551" grid="16384x1x1" block="512x1x1" registers="19" launches="1">89475.71</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 512x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="3abd8b12">
      <metric name="time" method="graph" bytes="268435456">90142.67 90173.33 90194.67 90137.33</metric>
      <metric name="enqueue" method="wall" gated="false">4978.5 4856 4890.5 5124.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 512x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="3abd8b12">
      <metric name="time" method="graph" bytes="268435456">89986.66 90143.99 90094.67 89968</metric>
      <metric name="enqueue" method="wall" gated="false">4489 4712.5 4970.5 4234</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 512x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/scalar/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="349a5d8d">
      <metric name="time" method="graph" bytes="134217728">45653.33 45656 45684.17 45687.65 45636 45703.65 45648 45653.33</metric>
      <metric name="enqueue" method="wall" gated="false">4498 4406.5 5171 4708.5 5315.5 4767.5 4427 4760</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="4d218e83a57e4d57" grid="16384x1x1" block="256x1x1" registers="19" launches="1">45739.85</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="349a5d8d">
      <metric name="time" method="graph" bytes="134217728">45956 45977.04 45945.33 45933.91</metric>
      <metric name="enqueue" method="wall" gated="false">5351 4751 4453 4400</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="349a5d8d">
      <metric name="time" method="graph" bytes="134217728">45920.01 45912.35 45910.26 45885.92</metric>
      <metric name="enqueue" method="wall" gated="false">4906.5 5082 4770.5 4938.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/scalar/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="e810c092">
      <metric name="time" method="graph" bytes="8388608">2275.938 2248.75 2261.958 2273.75 2261.354 2263.271 2265.646 2314.917</metric>
      <metric name="enqueue" method="wall" gated="false">4876 4560.416 5282.5 5168.084 4355.917 4699.666 4418.916 4412.75</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="b36ac1e3d6106aac" grid="1024x1x1" block="256x1x1" registers="18" launches="1">2360.375</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="e810c092">
      <metric name="time" method="graph" bytes="8388608">2279.458 2270.292 2245.604 2274.271</metric>
      <metric name="enqueue" method="wall" gated="false">5884.334 5636.667 5569.666 5309.25</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="e810c092">
      <metric name="time" method="graph" bytes="8388608">2263.292 2286.167 2283.5 2257.917</metric>
      <metric name="enqueue" method="wall" gated="false">4905.417 5344.5 5638.167 5843.416</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1970 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/scalar/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="912f7f86">
      <metric name="time" method="graph" bytes="524288">1195 1191.25 1190.542 1190.708 1193.417 1193.167 1194.083 1191.875</metric>
      <metric name="enqueue" method="wall" gated="false">4408.083 4714.333 4710.084 5127.916 4635 4665 4949.584 4498.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="b36ac1e3d6106aac" grid="64x1x1" block="256x1x1" registers="18" launches="1">1186.285</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="912f7f86">
      <metric name="time" method="graph" bytes="524288">1184.5 1188.083 1186.917 1187.375</metric>
      <metric name="enqueue" method="wall" gated="false">4693.666 4960.583 4599.25 4916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="912f7f86">
      <metric name="time" method="graph" bytes="524288">1194.333 1192.458 1193.875 1194.875</metric>
      <metric name="enqueue" method="wall" gated="false">4763.5 5103.666 4910.666 4661.916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 18
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/scalar/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="525135bf">
      <metric name="time" method="graph" bytes="536870912">177088 177072 177136 177109.4 177077.3 177120 177026.6 177096</metric>
      <metric name="enqueue" method="wall" gated="false">4993.5 4505 4497.5 4571 4268.5 4768 4135.5 4313.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="4d218e83a57e4d57" grid="65536x1x1" block="256x1x1" registers="19" launches="1">176631.5</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="525135bf">
      <metric name="time" method="graph" bytes="536870912">178298.6 177957.4 178242.7 178266.7</metric>
      <metric name="enqueue" method="wall" gated="false">4527 4709 4824 4794.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="525135bf">
      <metric name="time" method="graph" bytes="536870912">178013.4 178048 178002.6 177906.7</metric>
      <metric name="enqueue" method="wall" gated="false">4311 4753 4891 5096.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="b6c526e6">
      <metric name="time" method="graph" bytes="134217728">45586.67 45568 45577.33 45558.67 45566.67 45594.67 45625.33 45547.13</metric>
      <metric name="enqueue" method="wall" gated="false">4293 4610 4391 5069.5 6124.5 4546.5 4860 4264.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="79a51dff89438e93" grid="8192x1x1" block="512x1x1" registers="21" launches="1">45637.88</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 8192x1x1
        block = 512x1x1
        registers = 21
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="b6c526e6">
      <metric name="time" method="graph" bytes="134217728">45872 45858.67 45878.67 45962.67</metric>
      <metric name="enqueue" method="wall" gated="false">4642 4803.5 4977.5 4422</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 8192x1x1
        block = 512x1x1
        registers = 21
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="b6c526e6">
      <metric name="time" method="graph" bytes="134217728">45844.87 45816 45784 45870.67</metric>
      <metric name="enqueue" method="wall" gated="false">4201.5 4763 4864 4208.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 8192x1x1
        block = 512x1x1
        registers = 21
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="ebe5773f">
      <metric name="time" method="graph" bytes="8388608">2247.708 2232 2253.542 2242.438 2254.167 2237.583 2260.167 2238.792</metric>
      <metric name="enqueue" method="wall" gated="false">4457.25 4414.084 4810 4723.166 4981.666 4823.25 4529.916 5009.084</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="46ab9ad6fafda67b" grid="1024x1x1" block="256x1x1" registers="19" launches="1">2302.488</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="ebe5773f">
      <metric name="time" method="graph" bytes="8388608">2232 2239.521 2258.729 2247.75</metric>
      <metric name="enqueue" method="wall" gated="false">5721.334 6194.584 5898.084 5358.834</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="ebe5773f">
      <metric name="time" method="graph" bytes="8388608">2266.625 2243.854 2247.333 2252.625</metric>
      <metric name="enqueue" method="wall" gated="false">4978.333 6980.916 5488.166 4962</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1970 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="4bddcb38">
      <metric name="time" method="graph" bytes="524288">1237.208 1235.042 1234.083 1232.417 1237.458 1233.958 1234.25 1232.917</metric>
      <metric name="enqueue" method="wall" gated="false">4844.084 4220.25 4671 4614.916 4836.917 4848.334 4543.666 4772.834</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="46ab9ad6fafda67b" grid="64x1x1" block="256x1x1" registers="19" launches="1">1229.242</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="4bddcb38">
      <metric name="time" method="graph" bytes="524288">1230.292 1231.417 1232.583 1225.75</metric>
      <metric name="enqueue" method="wall" gated="false">4447.75 4574.584 5108.75 4719.917</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="4bddcb38">
      <metric name="time" method="graph" bytes="524288">1236.458 1239.583 1234.833 1236.458</metric>
      <metric name="enqueue" method="wall" gated="false">4340.5 5036.25 4759.084 4476.834</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="6af14e23">
      <metric name="time" method="graph" bytes="536870912">177064 177146.6 177000 176960 177045.4 177005.4 177104 177128</metric>
      <metric name="enqueue" method="wall" gated="false">4280 4359 5137.5 4796 5536 4582 4274 4893</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="79a51dff89438e93" grid="32768x1x1" block="512x1x1" registers="21" launches="1">176594.1</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 32768x1x1
        block = 512x1x1
        registers = 21
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="6af14e23">
      <metric name="time" method="graph" bytes="536870912">178762.6 178808 178869.3 179077.3</metric>
      <metric name="enqueue" method="wall" gated="false">4478 4858 5214 4246.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 32768x1x1
        block = 512x1x1
        registers = 21
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="6af14e23">
      <metric name="time" method="graph" bytes="536870912">178250.6 178192 178181.3 178144</metric>
      <metric name="enqueue" method="wall" gated="false">5176.5 4270 5196.5 4619.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 32768x1x1
        block = 512x1x1
        registers = 21
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/cold/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="6040f898">
      <metric name="time" method="cold" bytes="134217728">48000 48331.72 48640 48288 48128 48224 48064 48032</metric>
      <metric name="enqueue" method="wall" gated="false">3854 3959 4019.5 4431 4355 4216 4089 4172.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="79a51dff89438e93" grid="8192x1x1" block="512x1x1" registers="21" launches="1">44560</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="6040f898">
      <metric name="time" method="cold" bytes="134217728">48608 48832 48960 48672</metric>
      <metric name="enqueue" method="wall" gated="false">4013.5 4255.5 3934.5 4009</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="6040f898">
      <metric name="time" method="cold" bytes="134217728">48448 48352 48480 48352</metric>
      <metric name="enqueue" method="wall" gated="false">4204.5 4244 4854.5 4274.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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

  <case name="exp/f32/vector/cold/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="5386db79">
      <metric name="time" method="cold" bytes="8388608">7040 7136 6944 6976 7136 6976 6812.255 6848</metric>
      <metric name="enqueue" method="wall" gated="false">4103.5 4022 4057 4111 3906 4085.5 4021 4063.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="46ab9ad6fafda67b" grid="1024x1x1" block="256x1x1" registers="19" launches="1">3680</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="5386db79">
      <metric name="time" method="cold" bytes="8388608">6848 7210.105 6944 6848</metric>
      <metric name="enqueue" method="wall" gated="false">4235 4571 4069.5 3898.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="5386db79">
      <metric name="time" method="cold" bytes="8388608">6944 7232 7168 6976</metric>
      <metric name="enqueue" method="wall" gated="false">4723 4355 5217 4028.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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

  <case name="mul_add/bf16/scalar/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="6938e4e2">
      <metric name="time" method="graph" bytes="134217728">44894.55 44913.45 44852.36 44849.46 44850.91 44882.91 44850.91 44804.36</metric>
      <metric name="enqueue" method="wall" gated="false">4438 4489.5 4506.5 4114.5 4309 4199 4833 4057.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="4750d9718939f7ed" grid="16384x1x1" block="256x1x1" registers="25" launches="1">44869.09</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="6938e4e2">
      <metric name="time" method="graph" bytes="134217728">45095.27 45095.27 45029.82 45012.36</metric>
      <metric name="enqueue" method="wall" gated="false">4970.5 4760 4434.5 4628.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="6938e4e2">
      <metric name="time" method="graph" bytes="134217728">45089.45 45076.36 45077.82 45063.27</metric>
      <metric name="enqueue" method="wall" gated="false">4243.5 4706.5 4419 4408</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/bf16/scalar/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="ecb8c3cd">
      <metric name="time" method="graph" bytes="8388608">2305.146 2308.625 2306.833 2306.375 2296.042 2301.979 2304.354 2305.271</metric>
      <metric name="enqueue" method="wall" gated="false">4661.667 4368.75 4644.833 5446.083 4965.416 4915.75 4745.5 4720.416</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="2b963c2196634133" grid="1024x1x1" block="256x1x1" registers="24" launches="1">2340.481</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="ecb8c3cd">
      <metric name="time" method="graph" bytes="8388608">2301.292 2306.604 2310.938 2304.25</metric>
      <metric name="enqueue" method="wall" gated="false">5884.5 5612.833 5423.25 5474.166</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="ecb8c3cd">
      <metric name="time" method="graph" bytes="8388608">2310.354 2304.188 2293.833 2310.896</metric>
      <metric name="enqueue" method="wall" gated="false">4716.084 5311.833 5114.25 5125.667</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/bf16/scalar/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="36f11f91">
      <metric name="time" method="graph" bytes="524288">1228.042 1227.125 1227.458 1224.708 1228.083 1225.75 1227.583 1228.208</metric>
      <metric name="enqueue" method="wall" gated="false">4602 4266.416 4498 4876.416 4701.584 4587.083 4928.834 4821.75</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="2b963c2196634133" grid="64x1x1" block="256x1x1" registers="24" launches="1">1226.883</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="36f11f91">
      <metric name="time" method="graph" bytes="524288">1226.708 1225.875 1225.5 1224.875</metric>
      <metric name="enqueue" method="wall" gated="false">4918.084 4908.416 4855.834 4829.834</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="36f11f91">
      <metric name="time" method="graph" bytes="524288">1229.792 1230.917 1230.875 1228.5</metric>
      <metric name="enqueue" method="wall" gated="false">4208.5 4734.25 4728.584 4536.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/bf16/scalar/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="340e2e97">
      <metric name="time" method="graph" bytes="536870912">172368 172365.4 172389.4 172325.3 172368 172354.6 172314.6 172408.7</metric>
      <metric name="enqueue" method="wall" gated="false">4295 5471 4245.5 4415 4865.5 4734 4627.5 5227.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)" code="4750d9718939f7ed" grid="65536x1x1" block="256x1x1" registers="25" launches="1">172052.9</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="340e2e97">
      <metric name="time" method="graph" bytes="536870912">173080 173000 172994.6 172994.7</metric>
      <metric name="enqueue" method="wall" gated="false">4815.5 5226.5 4592 4163.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="340e2e97">
      <metric name="time" method="graph" bytes="536870912">173050.7 173088 173013.4 172986.7</metric>
      <metric name="enqueue" method="wall" gated="false">4097 5264.5 4732.5 4341.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/scalar/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="3020cc2f">
      <metric name="time" method="graph" bytes="134217728">44858.18 44818.91 44840.73 44849.46 44833.45 44900.36 44848 44855.27</metric>
      <metric name="enqueue" method="wall" gated="false">4139.5 4685 4592 4635 4389.5 4702 4017 4039</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="bd4324dafcaa0649" grid="16384x1x1" block="256x1x1" registers="25" launches="1">44879.07</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="3020cc2f">
      <metric name="time" method="graph" bytes="134217728">45032.73 45032.73 45067.64 45069.09</metric>
      <metric name="enqueue" method="wall" gated="false">4625.5 4683 4493.5 4600</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="3020cc2f">
      <metric name="time" method="graph" bytes="134217728">45104 45077.82 45086.55 45040</metric>
      <metric name="enqueue" method="wall" gated="false">4491 4451.5 4194 4713</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/scalar/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="2dad4f5c">
      <metric name="time" method="graph" bytes="8388608">2311.167 2315.75 2321.958 2314.229 2313.812 2314.417 2315.333 2314</metric>
      <metric name="enqueue" method="wall" gated="false">4777.834 4443 4962.833 5044.083 4801 4735.583 4750.084 5233.25</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="2dcb1373c5691cd5" grid="1024x1x1" block="256x1x1" registers="24" launches="1">2354.277</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1985 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="2dad4f5c">
      <metric name="time" method="graph" bytes="8388608">2311.771 2316.729 2312.146 2314.292</metric>
      <metric name="enqueue" method="wall" gated="false">4959.834 5723 5550.25 4868.583</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="2dad4f5c">
      <metric name="time" method="graph" bytes="8388608">2319.854 2319.833 2318.958 2331.604</metric>
      <metric name="enqueue" method="wall" gated="false">5129.834 5580.917 4981.667 5106.583</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/scalar/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="bf6dad20">
      <metric name="time" method="graph" bytes="524288">1230.792 1231.708 1229.375 1229.25 1231.042 1230.958 1229.25 1230.25</metric>
      <metric name="enqueue" method="wall" gated="false">4660.666 4310.917 4931.667 4782.334 4757.083 4672.75 5131.333 4736.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="2dcb1373c5691cd5" grid="64x1x1" block="256x1x1" registers="24" launches="1">1229.89</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="bf6dad20">
      <metric name="time" method="graph" bytes="524288">1226.208 1226.042 1228.042 1227.625</metric>
      <metric name="enqueue" method="wall" gated="false">4566.084 5008.334 5281.75 4345.833</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="bf6dad20">
      <metric name="time" method="graph" bytes="524288">1232.083 1232.167 1233.958 1234</metric>
      <metric name="enqueue" method="wall" gated="false">4669.75 4792.916 4496 4578.666</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/scalar/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="61a74a89">
      <metric name="time" method="graph" bytes="536870912">172322.6 172408 172368 172421.4 172272 172306.7 172322.6 172317.3</metric>
      <metric name="enqueue" method="wall" gated="false">4863.5 4324 4647.5 4776 5187 4824 4612 4490.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="bd4324dafcaa0649" grid="65536x1x1" block="256x1x1" registers="25" launches="1">171879.4</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="61a74a89">
      <metric name="time" method="graph" bytes="536870912">172901.3 172970.6 173109.4 173008</metric>
      <metric name="enqueue" method="wall" gated="false">4405 4465.5 4631 4482.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="61a74a89">
      <metric name="time" method="graph" bytes="536870912">173005.4 173008 173043.1 173136</metric>
      <metric name="enqueue" method="wall" gated="false">4495 5074 4728 4506</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 25
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="02438785">
      <metric name="time" method="graph" bytes="134217728">44305.39 44262.26 44278.26 44352 44248.73 44222.61 44232.35 44270.61</metric>
      <metric name="enqueue" method="wall" gated="false">4836.5 3684 4044.5 5041 4259 3792.5 5042 4645</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="a6410367d6673ff5" grid="3277x1x1" block="1024x1x1" registers="32" launches="1">44358.02</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 3277x1x1
        block = 1024x1x1
        registers = 32
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="02438785">
      <metric name="time" method="graph" bytes="134217728">44482.08 44487.27 44501.82 44474.18</metric>
      <metric name="enqueue" method="wall" gated="false">4460 4532 4812.5 5114</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 3277x1x1
        block = 1024x1x1
        registers = 32
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="02438785">
      <metric name="time" method="graph" bytes="134217728">44486.96 44541.92 44453.82 44480.69</metric>
      <metric name="enqueue" method="wall" gated="false">5424 4261 4247 4729.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 3277x1x1
        block = 1024x1x1
        registers = 32
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="eb6908cd">
      <metric name="time" method="graph" bytes="8388608">2018.875 2017.542 2018.625 2015.479 2017.583 2016.167 2018.229 2020.104</metric>
      <metric name="enqueue" method="wall" gated="false">4601.5 4688.584 4804.083 4519.416 5000 4597.916 4917.166 4971.75</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608 8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="85fd21d587a58c8e" grid="512x1x1" block="256x1x1" registers="30" launches="1">2076.863</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="eb6908cd">
      <metric name="time" method="graph" bytes="8388608">2009.458 2010.75 2010.854 2011.771</metric>
      <metric name="enqueue" method="wall" gated="false">6141.583 5371.416 5411.694 5138.333</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="eb6908cd">
      <metric name="time" method="graph" bytes="8388608">2019.25 2015.979 2018.25 2014.667</metric>
      <metric name="enqueue" method="wall" gated="false">5360.834 5143.25 5199.666 5243.75</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">8388608 8388608 8388608 8388608</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="47bf2ff3">
      <metric name="time" method="graph" bytes="524288">1214.375 1214.083 1214.917 1216.208 1215.583 1216.125 1217.625 1217</metric>
      <metric name="enqueue" method="wall" gated="false">4398.917 4723.667 4678.834 4497.667 4926.5 5065.084 5150.583 4779.167</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288 524288 524288 524288 524288</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="85fd21d587a58c8e" grid="32x1x1" block="256x1x1" registers="30" launches="1">1217.019</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="47bf2ff3">
      <metric name="time" method="graph" bytes="524288">1218.125 1217.542 1217.75 1219.292</metric>
      <metric name="enqueue" method="wall" gated="false">4665.5 4729.416 4873.084 4499.166</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="47bf2ff3">
      <metric name="time" method="graph" bytes="524288">1215.5 1216.167 1214.958 1214.625</metric>
      <metric name="enqueue" method="wall" gated="false">4764.666 4522.75 4615.084 5189.833</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">524288 524288 524288 524288</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="d370ee4d">
      <metric name="time" method="graph" bytes="536870912">171786.6 171741.4 171810.7 171802.6 171794.6 171789.3 171805.4 171888</metric>
      <metric name="enqueue" method="wall" gated="false">4495.5 4175 3981.5 4579.5 4472 4491 4390.5 4190.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912 536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)" code="a6410367d6673ff5" grid="13108x1x1" block="1024x1x1" registers="32" launches="1">171405</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 13108x1x1
        block = 1024x1x1
        registers = 32
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="d370ee4d">
      <metric name="time" method="graph" bytes="536870912">172736 172757.3 172722.7 172752</metric>
      <metric name="enqueue" method="wall" gated="false">4409.5 4335.5 4683 4813.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 13108x1x1
        block = 1024x1x1
        registers = 32
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="d370ee4d">
      <metric name="time" method="graph" bytes="536870912">172794.7 172802.6 172776 172794.6</metric>
      <metric name="enqueue" method="wall" gated="false">4695.5 4681 4589 4467</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">536870912 536870912 536870912 536870912</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 13108x1x1
        block = 1024x1x1
        registers = 32
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/scalar/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="60a37d0d">
      <metric name="time" method="graph" bytes="268435456">87120 87142.67 87185.33 87158.67 87178.67 87165.33 87170.67 87145.33</metric>
      <metric name="enqueue" method="wall" gated="false">4296.5 4024.5 4362.5 4085 4335 4257.5 4459 4638</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="a109edd5bddffbfa" grid="16384x1x1" block="256x1x1" registers="24" launches="1">87109.04</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="60a37d0d">
      <metric name="time" method="graph" bytes="268435456">87939.99 87986.67 87894.67 87956</metric>
      <metric name="enqueue" method="wall" gated="false">4610.5 4897.5 4513.5 4062.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="60a37d0d">
      <metric name="time" method="graph" bytes="268435456">87945.33 87925.33 87974.67 87896</metric>
      <metric name="enqueue" method="wall" gated="false">4531.5 4305.5 4347.5 4334.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/scalar/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="71466dfa">
      <metric name="time" method="graph" bytes="16777216">2851.833 2844.542 2855.75 2830.5 2834.958 2833.375 2839.75 2837.75</metric>
      <metric name="enqueue" method="wall" gated="false">4745.833 4429.25 5164.25 5398.083 4685 4800.666 5485.5 4872.833</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216 16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="a109edd5bddffbfa" grid="1024x1x1" block="256x1x1" registers="24" launches="1">2859.613</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="71466dfa">
      <metric name="time" method="graph" bytes="16777216">2819.833 2833.167 2842.833 2827</metric>
      <metric name="enqueue" method="wall" gated="false">5101.666 6026.084 6166.084 4840.166</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="71466dfa">
      <metric name="time" method="graph" bytes="16777216">2868.583 2833.583 2831.292 2865.458</metric>
      <metric name="enqueue" method="wall" gated="false">5761.25 5355.666 4872.084 5360.834</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/scalar/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="a07f4725">
      <metric name="time" method="graph" bytes="1048576">1223.5 1223.833 1224.708 1223.708 1222.417 1225.792 1225.542 1222.75</metric>
      <metric name="enqueue" method="wall" gated="false">4556.583 4272.083 4613.416 4612.916 4630.75 4841.166 5094.416 4750.334</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576 1048576 1048576 1048576 1048576</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="a109edd5bddffbfa" grid="64x1x1" block="256x1x1" registers="24" launches="1">1220.5</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="a07f4725">
      <metric name="time" method="graph" bytes="1048576">1215.292 1218.375 1217.125 1215.208</metric>
      <metric name="enqueue" method="wall" gated="false">4511.5 5073.333 4749.834 4493.166</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="a07f4725">
      <metric name="time" method="graph" bytes="1048576">1225.417 1228.083 1226.417 1223.917</metric>
      <metric name="enqueue" method="wall" gated="false">4899.916 4478.75 4417.5 4577.25</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/scalar/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="aa112073">
      <metric name="time" method="graph" bytes="1073741824">342565.3 342714.7 342778.7 342581.3 342624 342522.7 342597.3 342645.3</metric>
      <metric name="enqueue" method="wall" gated="false">6095 3967 4729 3963 4866 4135 4958 3847</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1073741824 1073741824 1073741824 1073741824 1073741824 1073741824 1073741824 1073741824</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="a109edd5bddffbfa" grid="65536x1x1" block="256x1x1" registers="24" launches="1">341769.7</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="aa112073">
      <metric name="time" method="graph" bytes="1073741824">345680 345701.3 345909.3 345802.7</metric>
      <metric name="enqueue" method="wall" gated="false">4400 4576 4876 4246</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1073741824 1073741824 1073741824 1073741824</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="aa112073">
      <metric name="time" method="graph" bytes="1073741824">345850.7 345930.7 345861.3 345722.7</metric>
      <metric name="enqueue" method="wall" gated="false">4548 4298 5173 4755</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1073741824 1073741824 1073741824 1073741824</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
        registers = 24
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="aa9da956">
      <metric name="time" method="graph" bytes="268435456">86816 86766.67 86820 86805.33 86813.33 86792 86770.67 86781.33</metric>
      <metric name="enqueue" method="wall" gated="false">4173.5 4331.5 4152.5 4302.5 4436 4768.5 4929.5 3861.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="6ee9329e1a9ad0d8" grid="6554x1x1" block="1024x1x1" registers="26" launches="1">86770.33</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 6554x1x1
        block = 1024x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="aa9da956">
      <metric name="time" method="graph" bytes="268435456">87212.01 87261.33 87256 87233.33</metric>
      <metric name="enqueue" method="wall" gated="false">4348 4446 4275 4847.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 6554x1x1
        block = 1024x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="aa9da956">
      <metric name="time" method="graph" bytes="268435456">87216.01 87300.01 87272 87245.34</metric>
      <metric name="enqueue" method="wall" gated="false">4945 4208.5 4076.5 4303</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 6554x1x1
        block = 1024x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="b482be7d">
      <metric name="time" method="graph" bytes="16777216">3024.375 3070.917 3017.583 3064.333 3057.208 3081.583 3048.042 3026.083</metric>
      <metric name="enqueue" method="wall" gated="false">4398.75 4349.084 4622.833 4640 5004.916 4605.166 5048.5 4787.25</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216 16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="5c3f5df8a3e4cdfd" grid="1024x1x1" block="256x1x1" registers="26" launches="1">3072.481</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="b482be7d">
      <metric name="time" method="graph" bytes="16777216">3097.25 3054.25 3041.167 3000.875</metric>
      <metric name="enqueue" method="wall" gated="false">4949.166 5496.417 5282.834 5284.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="b482be7d">
      <metric name="time" method="graph" bytes="16777216">3042.833 3058.292 3056.458 3058.708</metric>
      <metric name="enqueue" method="wall" gated="false">5646.334 5111.584 4955.25 5322.75</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/64Ki">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="ff7f8484">
      <metric name="time" method="graph" bytes="1048576">1269.875 1272.25 1272.167 1270.792 1271.208 1272 1271.375 1270.833</metric>
      <metric name="enqueue" method="wall" gated="false">4555.667 4777.416 4717.333 4442 4738.167 4554.084 4773.667 4436.834</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576 1048576 1048576 1048576 1048576</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="5c3f5df8a3e4cdfd" grid="64x1x1" block="256x1x1" registers="26" launches="1">1256.981</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="ff7f8484">
      <metric name="time" method="graph" bytes="1048576">1265.083 1267.375 1261.333 1266.75</metric>
      <metric name="enqueue" method="wall" gated="false">4580.167 4711.25 5118.166 4953.667</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="ff7f8484">
      <metric name="time" method="graph" bytes="1048576">1276 1273.917 1273.958 1274.667</metric>
      <metric name="enqueue" method="wall" gated="false">4944 4591.166 4673.334 4967.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1048576 1048576 1048576 1048576</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="2e9b2b84">
      <metric name="time" method="graph" bytes="1073741824">341978.7 341930.7 341829.3 341909.3 341925.3 341941.3 341893.3 341946.7</metric>
      <metric name="enqueue" method="wall" gated="false">4758 3927 4281 5081 4274 4461 4921 4916</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1073741824 1073741824 1073741824 1073741824 1073741824 1073741824 1073741824 1073741824</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="6ee9329e1a9ad0d8" grid="26215x1x1" block="1024x1x1" registers="26" launches="1">341278.7</kernel>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 26215x1x1
        block = 1024x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="2e9b2b84">
      <metric name="time" method="graph" bytes="1073741824">344021.3 343834.7 343888 343866.7</metric>
      <metric name="enqueue" method="wall" gated="false">4448 5283 5725 4283</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1073741824 1073741824 1073741824 1073741824</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 26215x1x1
        block = 1024x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="2e9b2b84">
      <metric name="time" method="graph" bytes="1073741824">343829.3 343861.3 343957.3 343953.8</metric>
      <metric name="enqueue" method="wall" gated="false">4465 4953 4448 4746</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">1073741824 1073741824 1073741824 1073741824</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 26215x1x1
        block = 1024x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/cold/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="fe776263">
      <metric name="time" method="cold" bytes="268435456">93555.33 93472 93637.85 93510.04 93472 93713.82 93540.38 93632</metric>
      <metric name="enqueue" method="wall" gated="false">4393.5 4130.5 4086.5 4295.5 4289.5 4086 4058.5 4212</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="6ee9329e1a9ad0d8" grid="6554x1x1" block="1024x1x1" registers="26" launches="1">90448</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="fe776263">
      <metric name="time" method="cold" bytes="268435456">94279.49 94368.68 94381.42 94290.43</metric>
      <metric name="enqueue" method="wall" gated="false">4296.5 4354.5 4222 4042</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="fe776263">
      <metric name="time" method="cold" bytes="268435456">94240 94211.44 94240 94274.02</metric>
      <metric name="enqueue" method="wall" gated="false">4277 4603 4611.5 4230.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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

  <case name="mul_add/f32/vector/cold/1Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="3f40a047">
      <metric name="time" method="cold" bytes="16777216">10432 10528 10528 10560.67 10555.38 10304 10496 10528</metric>
      <metric name="enqueue" method="wall" gated="false">4000.5 4117 4065 4444.5 4016.5 4078 4038.5 4299</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216 16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">276112</control>
      <control name="memory-read">87576</control>
      <control name="memory-scatter">249152</control>
      <control name="memory-latency">363264</control>
      <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)" code="5c3f5df8a3e4cdfd" grid="1024x1x1" block="256x1x1" registers="26" launches="1">7040</kernel>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="3f40a047">
      <metric name="time" method="cold" bytes="16777216">10528 10624 10592 10496</metric>
      <metric name="enqueue" method="wall" gated="false">4046 4361 4422 3813</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">281664</control>
      <control name="memory-read">88352</control>
      <control name="memory-scatter">249216</control>
      <control name="memory-latency">359136</control>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="3f40a047">
      <metric name="time" method="cold" bytes="16777216">10432 10440.18 10452.36 10336</metric>
      <metric name="enqueue" method="wall" gated="false">4386 4843 4720 3966.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777216 16777216 16777216 16777216</metric>
      <control name="memory-add">281520</control>
      <control name="memory-read">88400</control>
      <control name="memory-scatter">249440</control>
      <control name="memory-latency">364672</control>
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
