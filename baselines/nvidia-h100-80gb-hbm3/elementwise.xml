<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">

  <case name="add/bf16/scalar/16Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="100663296">34686.81 34696.3 34686.81 34710.52 34701.54 34697.23 34697.48 34666.67</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="100663296">34456.89 34480.59 34446.22</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="6291456">1933.752 1973.565 1931.776 1973.426 1968.75 1933 1931.968 1931.75 1946.803 1931.097 1934.968 1970.248 1935 1959.607 1928.96 1934.316 1935.733 1968 1936.134 1931.707 1932.25 1932.066 1968.25 1928.832</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="6291456">1950.222 1957.726 1923.705 1947.826 1920.308 1928.163 1928.946 1924.721</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="add/bf16/scalar/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="393216">1178.75 1179 1179.75 1179.75 1179.25 1179.25 1178.75 1179.75</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="393216">1178.5 1177 1174.75</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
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

  <case name="add/bf16/scalar/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="402653184">134062 134144 134142 134132 134104 134132 134042 134084</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="402653184">133228 133168 133200</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="100663296">34614.52 34608 34593.85 34602.67 34596.92 34586.07 34597.54 34591.38</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="100663296">34372.74 34384.59 34388.15</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="6291456">2016.533 2017.301 2015.304 2045.115 2000.25 2050.151 2014.633 2014.488 2012.5 2012.903 2015.74 2017.455 2048 2003.399 2017.627 1994.331 2014.426 2018.75 2018.689 2012.544 2018.602 2000.39 1996.632 2012.928</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="6291456">1989.736 1993.818 1988.945 1990.654 2042.483 2024.762 1994.286 2022.433</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="add/f16/scalar/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="393216">1171.25 1174.5 1174.25 1173.25 1173.25 1174.75 1174.75 1174</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="393216">1167.25 1170 1170</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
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

  <case name="add/f16/scalar/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="402653184">133772 133782 133738 133746 133786 133782 133796 133780</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="402653184">132924 132880 132946</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="100663296">34006.86 34032 34019.31 34016 34030.34 34014.9 34020.57 34019.43</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 640, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="6291456">1749.587 1767.936 1760.25 1743.75 1757.936 1744 1760.418 1758.875</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="6291456">1769.195 1771.163 1750.609 1748.419 1750 1772.047 1770.609 1767.258</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="393216">1137.75 1134.5 1133.25 1136 1134.25 1133.25 1134.5 1133.75</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="393216">1153 1155.5 1158.25</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 28
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/64Mi">
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="402653184">130514 130532 130534 130484 130578 130498 130540 130608</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, __half, 640, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="201326592">70050 70004 70068 69874 69940 69974 69988 70076</metric>
      <facts>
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="201326592">68696 68752 68710</metric>
      <facts>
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="12582912">2531.617 2576.857 2550.621 2656 2551.86 2533.333 2590.222 2531.2 2587.16 2552.727 2587.698 2663.096 2654.133 2551.504 2588.939 2655.066 2551.927 2549.88 2548.813 2531.148 2655.467 2660.881 2532.103 2653.398</metric>
      <facts>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="12582912">2599.467 2539.011 2539.506 2576.64 2537.432 2536.32 2594.392 2571.826</metric>
      <facts>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/grid-stride/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="786432">1204.125 1200.5 1210.5 1197.5 1200.25 1208.25 1208 1206.75</metric>
      <facts>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="786432">1202.75 1199.25 1210.875</metric>
      <facts>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/grid-stride/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="805306368">280936 280720 280744 280816 280672 280888 280784 281064</metric>
      <facts>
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="805306368">274848 275080 275528</metric>
      <facts>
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="201326592">67552 67620 67606 67588 67651 67587 67624 67558</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="201326592">66906.35 66984 66949</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="12582912">2386.461 2380.522 2400.267 2346.667 2378.05 2339.173 2379.215 2341.025 2340.293 2341.947 2341.88 2346.557 2339.467 2375.111 2401.416 2373.143 2381.474 2361.379 2381.793 2342.956 2361.6 2373.287 2339.2 2396.625</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="12582912">2347.253 2347.77 2470.154 2358.495 2344.471 2471.36 2356.308 2342.752</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="add/f32/scalar/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="786432">1165.5 1164 1167.75 1167.25 1165.25 1166 1168.25 1166.75</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="786432">1167.75 1170.25 1168.25</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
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

  <case name="add/f32/scalar/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="805306368">264768 264740 264620 264640 264620 264616 264756 264668</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="805306368">261300 261248 261204</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="201326592">66243 66226 66228 66229 66199 66178 66212 66219</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 640, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="12582912">2557.217 2513.655 2530.113 2633.714 2557.75 2557.639 2514 2558.933 2512.134 2516.828 2523.636 2511.575 2525.419 2558.906 2558.644 2558.359 2505.911 2525.714 2559.25 2554.496 2509.714 2524.475 2503.405 2522.711</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="12582912">2518.809 2536.867 2522.537 2536.482 2520.154 2534.832 2532.491 2599.08</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="786432">1217.25 1219.75 1210.5 1212 1209.5 1208.5 1210.75 1210.75</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="786432">1216.25 1212.75 1216.25</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/64Mi">
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="805306368">259328 259464 259416 259380 259368 259352 259336 259440</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Add, float, 640, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="cold" bytes="201326592">71584 71712 71584 71680 71584 71584 71648 71680</metric>
      <facts>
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="cold" bytes="12582912">8544 8672 8576 8672 8608 8640 8512 8672 8640 8608 8672 8544 8544 8640 8672 8640 8672 8768 8608 8608 8672 8608 8544 8576</metric>
      <facts>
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="cold" bytes="12582912">8512 8576 8576 8480 8512 8672 8640 8608</metric>
      <facts>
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="134217728">46032 46034.67 46052.17 46037.33 46020 46064 46038.96 46053.34</metric>
      <facts>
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="134217728">45821.33 45821.33 45842.67</metric>
      <facts>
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="8388608">2241.931 2246.017 2199.607 2238.75 2249.626 2249.857 2342.133 2224.814 2247.25 2223.25 2214.4 2227.035 2204.101 2227.25 2240.678 2225.067 2240.835 2238.581 2211.84 2229.165 2211 2224.684 2223.25 2239.25</metric>
      <facts>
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="8388608">2253.659 2233.347 2201.018 2236.215 2202.374 2267.733 2224.792 2200.072</metric>
      <facts>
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

  <case name="copy/f32/memcpy/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="524288">1117.25 1123.5 1116 1120.75 1121 1118.5 1123 1118.75</metric>
      <facts>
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="524288">1119.5 1122 1128</metric>
      <facts>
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

  <case name="copy/f32/memcpy/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="536870912">178976 178986.6 178981.4 178938.6 179066.6 179000 179000 179008</metric>
      <facts>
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="536870912">177997.4 177866.6 177978.6</metric>
      <facts>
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="67108864">24039.2 24032.78 24028.88 24034.34 24032 24032 24024 24028.1</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 8192x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="67108864">23978.53 23965.6 23981.6</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 8192x1x1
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="4194304">1744.75 1724 1771.5 1747.613 1749.125 1776.397 1778.305 1778.5 1743.226 1744.25 1742.73 1754.835 1780.61 1744.672 1776.75 1746.074 1774.75 1731.75 1743.616 1754.25 1754 1747.875 1776 1746.375</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 512x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="4194304">1766.095 1751.652 1762.462 1749.522 1761.506 1750.71 1745.778 1746</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 512x1x1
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

  <case name="exp/bf16/scalar/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="262144">1203.25 1207.25 1199.5 1200.75 1201.25 1207.625 1206.25 1200.75</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 32x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="262144">1210.5 1211 1207.5</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 32x1x1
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

  <case name="exp/bf16/scalar/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="268435456">91221.33 91213.34 91272 91240 91202.67 91261.34 91240 91242.67</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 32768x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="268435456">91053.34 91056 91056</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 32768x1x1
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="67108864">23939.9 23962.67 23940.8 23944 23921.17 23934.44 23932 23948.8</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 8192x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="67108864">23913.14 23889.45 23896</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 8192x1x1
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="4194304">1723.75 1733.655 1732 1719.75 1725 1766.25 1725.228 1765.25 1766.75 1722.75 1766.656 1737.75 1725.44 1724.59 1723.75 1732.533 1740.203 1728.571 1731.75 1722.205 1722.457 1712 1737.75 1725.907</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="4194304">1732.84 1747.01 1737.768 1728.333 1764.837 1730.642 1726.301 1769.143</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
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

  <case name="exp/f16/scalar/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="262144">1176.5 1173.25 1172.5 1176.75 1173.5 1173.5 1173.125 1172.75</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="262144">1174.5 1175.75 1176.5</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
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

  <case name="exp/f16/scalar/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="268435456">90885.33 90882.67 90920 90914.67 90946.66 90922.66 90914.67 90933.33</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32768x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="268435456">90728 90737.33 90690.67</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 1, 8&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32768x1x1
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="67108864">23722.67 23701.33 23690.79 23721.14 23709.71 23708.65 23719.62 23693.77</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1024, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 2048x1x1
        block = 1024x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="67108864">23649.52 23660.19 23642.67</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1024, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 2048x1x1
        block = 1024x1x1
        registers = 20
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="4194304">1752.75 1759.25 1757.5 1751.25 1760.75 1758.208 1749.375 1758</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="4194304">1752.163 1756.863 1754.074 1755.65 1770.105 1749.333 1757.811 1748.035</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="262144">1168.5 1171.75 1168.5 1169.25 1165.75 1167.25 1170.25 1168.75</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="262144">1176.75 1174.5 1173.25</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="268435456">89949.33 90042.67 89980 89977.33 89965.33 89956 89976.01 89960</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1024, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 8192x1x1
        block = 1024x1x1
        registers = 20
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="268435456">89745.33 89690.67 89730.67</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, __half, 1024, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 8192x1x1
        block = 1024x1x1
        registers = 20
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="134217728">46192 46225.33 46208 46201.04 46185.33 46218.67 46198.96 46237.33</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="134217728">45910.67 45928 45933.33</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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

  <case name="exp/f32/scalar/1Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="8388608">2251.75 2227.653 2253.288 2261.079 2274 2252.853 2228.8 2274.75 2230.261 2272.889 2276.21 2276.828 2228.975 2232.136 2337.5 2328.945 2332.414 2250.625 2228.211 2231.322 2228.553 2276.25 2274.116 2231.344</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="8388608">2279.467 2259.953 2280.333 2271.706 2237.565 2240 2244.042 2256.323</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="exp/f32/scalar/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="524288">1182.25 1175.75 1182.75 1183.5 1184 1182.25 1184 1182.25</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="524288">1185.5 1185 1185.5</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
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

  <case name="exp/f32/scalar/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="536870912">179349.4 179360 179578.6 179477.4 179482.6 179493.3 179544 179472</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="536870912">178181.4 178184 178096</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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

  <case name="exp/f32/vector/16Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="134217728">45660 45683.48 45622.96 45642.67 45666.66 45629.33 45662.67 45663.31</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1024, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 4096x1x1
        block = 1024x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="134217728">45563.82 45570.67 45559.65</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1024, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 4096x1x1
        block = 1024x1x1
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

  <case name="exp/f32/vector/1Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="8388608">2221.193 2222.584 2249.428 2210.549 2224 2224.696 2216.807 2225.104 2226.365 2221.606 2224.139 2224.262 2210.188 2214.631 2216.14 2216 2225.468 2221.983 2223.59 2215.607 2245.523 2222.508 2224.137 2212.683</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="8388608">2248.889 2256.889 2255.619 2242.409 2219.011 2242.639 2241.129 2239.434</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="exp/f32/vector/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="524288">1224.5 1225.5 1225.5 1217.5 1220.25 1222 1225.5 1219.5</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="524288">1225.25 1218.25 1223.484</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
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

  <case name="exp/f32/vector/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="536870912">177936 177768 177936 177789.4 177728 177792 177816 177736</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1024, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 1024x1x1
        registers = 19
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="536870912">177258.6 177216 177218.7</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;Exp, float, 1024, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 16384x1x1
        block = 1024x1x1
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

  <case name="exp/f32/vector/cold/16Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="cold" bytes="134217728">48576 49120 49056 48672 48896 48704 49280 48704 48928 48672 48640 49216 48800 49184 48608 48896 49088 48768 48992 48896 48896 48832 48864 49024</metric>
      <facts>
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="cold" bytes="134217728">48768 48384 48352</metric>
      <facts>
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="cold" bytes="8388608">6848 6784 6880 6944 6912 6944 6816 6944 6880 6880 6848 6912 6880 6976 6912 6816 6944 6912 6880 6944 6976 6912 6848 6912</metric>
      <facts>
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="cold" bytes="8388608">6880 6880 6784 6912 6784 6944 6912 6912</metric>
      <facts>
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="134217728">45609.6 45629.6 45629.6 45635.2 45622.4 45644.8 45617.6 45619.2</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="134217728">45068.8 45059.05 45086.31</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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

  <case name="mul_add/bf16/scalar/1Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="8388608">2290.555 2314.483 2302.887 2291 2290.598 2291.757 2301.177 2288.857</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="8388608">2288.604 2289.455 2279.57 2305.542 2302.956 2300.866 2282.56 2289.485</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="mul_add/bf16/scalar/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="524288">1219.25 1219.75 1217 1219.75 1220 1220.5 1219.5 1221</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="524288">1217.75 1218.75 1217.75</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
        grid = 64x1x1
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

  <case name="mul_add/bf16/scalar/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="536870912">177501.3 177538.6 177528 177400 177578.6 177538.6 177552 177576</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="536870912">175285.4 175325.4 175277.3</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)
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

  <case name="mul_add/f16/scalar/16Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="134217728">45715.2 45704.8 45707.2 45703.2 45705.6 45703.2 45723.2 45712</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="134217728">45111.2 45126.4 45122.4</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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

  <case name="mul_add/f16/scalar/1Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="8388608">2327.248 2300.771 2310.291 2301.056 2300.8 2293.25 2301.818 2299.143</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="8388608">2320 2304 2290.023 2290 2306.504 2284.533 2295.908 2290.237</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="mul_add/f16/scalar/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="524288">1218.75 1218.5 1219 1219 1222 1219.25 1221.5 1222.25</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="524288">1220.25 1220 1219.25</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 64x1x1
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

  <case name="mul_add/f16/scalar/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="536870912">177981.4 177973.4 177946.6 177800 177930.6 177928 177936 177866.6</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="536870912">175514.7 175653.4 175514.6</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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

  <case name="mul_add/f16/vector/16Mi">
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="134217728">44238.55 44241.6 44241.46 44237.71 44233.14 44232.8 44238.55 44242.29</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 640, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="8388608">2011.541 1998.644 2002.246 2014.867 2007.5 2012.475 2012.343 2008.32</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="8388608">2002.376 2010.851 2003.775 1998.845 2003.2 2006.71 2004.211 2004.148</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="524288">1192.75 1192 1192.25 1198 1193.25 1192.5 1193.5 1196.5</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="524288">1208.75 1206 1210.5</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 256, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
        grid = 32x1x1
        block = 256x1x1
        registers = 30
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/64Mi">
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="536870912">171768 171882.7 171762.7 171874.6 171746.6 171738.6 171784 171778.7</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, __half, 640, 8, 1&gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="268435456">87908 87926.67 87864 87902.67 87937.33 87893.33 87913.33 87937.33</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="268435456">87192.01 87193.33 87138.67</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="16777216">2814.924 2835.823 2829.31 2853.881 2802.689 2884.11 2801.898 2855.529 2802.872 2893.857 2827.429 2834 2803.54 2834.017 2891.901 2804.106 2803.2 2814.558 2812.504 2799.87 2802.712 2853.806 2802.598 2814.81</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="16777216">2814.261 2838.026 2857.043 2830.277 2832.432 2800 2820.8 2821.455</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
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

  <case name="mul_add/f32/scalar/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="1048576">1213.5 1209.75 1204.25 1204.5 1209.5 1211.75 1211.75 1209.5</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="1048576">1211.25 1211.5 1215.75</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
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

  <case name="mul_add/f32/scalar/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="1073741824">345845.3 345898.7 345829.3 345632 345920 346069.3 345728 345658.7</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="1073741824">342698.7 342762.7 342677.3</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 1, 4&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="268435456">86773.33 86789.33 86733.33 86740 86773.33 86740.01 86788 86780</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 640, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="16777216">3124 3132.444 2995.088 3018.296 2993.252 3012.231 3057.517 3013.818 3026.169 3014.557 3014.017 3018.754 3012.129 3015.593 3013.289 2994.036 3020.035 2991.439 3015.273 3020.4 3016.421 2990.281 2991.463 3012.303</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="16777216">3038.694 3034.864 3033.192 3039.833 3012.622 3010.19 3083.865 3034.713</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 1024x1x1
        block = 256x1x1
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

  <case name="mul_add/f32/vector/64Ki">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="1048576">1257.25 1257 1258.75 1262.25 1257.5 1257.5 1255.75 1254.75</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
        registers = 26
        shared-bytes = 0
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="1048576">1258.75 1266 1260</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 256, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
        grid = 64x1x1
        block = 256x1x1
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

  <case name="mul_add/f32/vector/64Mi">
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="1073741824">342026.7 342064 342154.7 341930.7 341941.3 341888 341930.7 342053.3</metric>
      <facts>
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
        kernel = void (anonymous namespace)::transform&lt;MulAdd, float, 640, 4, 1&gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="cold" bytes="268435456">93568 93504 93536 93440 93344 93536 93568 93600</metric>
      <facts>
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
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="cold" bytes="16777216">10528 10400 10560 10496 10560 10560 10496 10592 10560 10560 10528 10464 10496 10528 10464 10592 10464 10496 10528 10592 10560 10496 10496 10496</metric>
      <facts>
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
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="cold" bytes="16777216">10304 10368 10400 10464 10400 10496 10368 10432</metric>
      <facts>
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
