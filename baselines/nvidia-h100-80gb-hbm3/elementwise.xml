<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">

  <case name="add/bf16/scalar/16Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="100663296">34711.7 34686.81 34688.62 34716.31 34700.31 34709.54 34693.93 34699.85</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="100663296">34459.26 34468.74 34478.22 34445.04 34450.96 34459.26 34436.74 34450.96</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="6291456">1941.891 1934.59 1929.406 1941.703 1955.782 1948.267 1944.101 1941.929</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="6291456">1940.963 1941.865 1937.207 1933.643 1956.375 1934.367 1936.036 1937.954</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/bf16/scalar/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="393216">1175.125 1173.792 1173.708 1174.979 1176.104 1176.104 1174.896 1173.25</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="393216">1177.479 1179.375 1179.042 1174.562 1174.458 1176.542 1172.458 1174.917</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/bf16/scalar/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="402653184">134142 134178 134164 134182 134130 134116 134124 134032</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="402653184">133230 133240 133264 133122 133194 133292 133182 133220</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="100663296">34620.44 34584.89 34590.81 34596.31 34604.31 34595.56 34591.39 34600</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="100663296">34377.48 34373.54 34371.55 34353.23 34350.22 34369.23 34384.59 34370.37</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="6291456">2011.405 2017.754 2007.055 2024.679 2012.837 2010.907 2005.525 2017.559</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="6291456">1999.884 2014.803 2022.374 2004.445 2004.77 2013.646 2008.02 1994.599</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/scalar/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="393216">1168.683 1169.542 1169.625 1168.875 1169.188 1169.354 1169.75 1168.854</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="393216">1172.479 1174 1172.896 1170.292 1171.896 1170.083 1170 1170</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/scalar/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="402653184">133794 133844 133736 133800 133796 133814 133812 133772</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="402653184">132898 132870 132958 132908 132910 132838 132906 132844</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="100663296">34180.41 34203.43 34201.38 34208 34202.29 34199.17 34212.57 34211.31</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="100663296">34014.93 34018.21 34018.29 34037.71 34035.73 34025.93 34034.29 34044.69</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="6291456">1754.029 1753.542 1753.125 1752.917 1754.691 1755.91 1754.807 1750.792</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="6291456">1756.204 1756.625 1757.583 1754.086 1756.874 1754.518 1753.5 1753.768</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="393216">1151.792 1153.958 1151.688 1152.167 1152.583 1151.708 1152.333 1152.646</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="393216">1155.438 1155.042 1155.354 1152.188 1151.312 1151.225 1151.729 1151.521</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f16/vector/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="402653184">131220 131254 131182 131152 131256 131188 131230 131152</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="402653184">130504 130512 130532 130504 130496 130496 130550 130538</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">69886 69998 69892 69734 69994 69942 69792 69884</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">68692 68684 68720 68632 68692 68722 68686 68748</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="12582912">2560.452 2556.291 2561.921 2542.327 2561.213 2567.208 2573.243 2529.75 2560.488 2545.936 2542.41 2562.55 2567.757 2557.66 2535.505 2567.147 2574.217 2539.083 2545.123 2548.132 2571.198 2570.281 2573.466 2545.04</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="12582912">2546.528 2566.211 2566.32 2546.629 2576.966 2581.779 2567.153 2554.231 2565.381 2562.505 2571.314 2553.872 2566.226 2565.122 2554.457 2566.417 2558.764 2547.306 2565.829 2558.524 2558.137 2555.878 2565.959 2544.822</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="786432">1206.625 1207.417 1206.792 1207 1208.292 1205.833 1204.583 1205.729</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="786432">1209.208 1209.208 1210.667 1205.042 1205.167 1205.958 1206.833 1206.167</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">280960 280808 281008 280800 280808 280856 281032 280824</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">275152 275040 275064 275104 274760 274792 274840 274784</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">67580 67544.47 67658 67579 67595 67529 67562 67537</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">66948 66951.53 66919.53 66960.94 66957 66932 66928.94 66944</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="12582912">2387.253 2372.941 2357.709 2384.687 2385.802 2352.016 2363.788 2387.76 2369.331 2363.191 2388.918 2417.456 2372.612 2385.047 2405.241 2399.773 2385.984 2384.214 2424.355 2386.671 2406.196 2398.538 2381.499 2361.539</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="12582912">2393.056 2398.608 2398.861 2376.713 2365.092 2366.825 2362.584 2396.878 2410.917 2383.555 2380.841 2405.979 2396.377 2363.559 2346.76 2391.045 2385.422 2378.927 2375.918 2388.189 2397.39 2362.667 2360.118 2407.087</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/scalar/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="786432">1173.458 1173.792 1174.271 1173.958 1174 1173.375 1172.208 1174</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="786432">1177.583 1176.854 1174.729 1171.708 1173.104 1175.292 1172.854 1173.125</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/scalar/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">264536 264476 264600 264580 264552 264640 264564 264552</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">261312 261320 261508 261276 261252 261236 261284 261356</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">66508 66510 66530 66560 66522 66554 66503 66518</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">66229 66224 66244 66255 66199 66237 66175 66271</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="12582912">2546.942 2534.707 2570.978 2507.359 2510.522 2537.719 2559.612 2569.512 2521.12 2523.97 2543.272 2519.292 2563.349 2518.25 2540.842 2517.659 2540.628 2511.415 2515.197 2535.602 2544.562 2537.551 2531.973 2539.612</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="12582912">2537.37 2565.479 2568.14 2565.701 2569.809 2551.55 2535.756 2550.417 2511.279 2521.889 2549.671 2545.434 2533.954 2562.99 2547.805 2571.79 2564.297 2563.881 2557.749 2556.993 2553.08 2573.439 2527.186 2521.542</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="786432">1213.542 1215.333 1213.417 1213.75 1214.417 1213.583 1212.333 1212.25</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="786432">1212.208 1215.542 1215.792 1211.792 1212 1210.292 1211.333 1213.917</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="add/f32/vector/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">260900 260828 260820 260928 260856 261088 260928 260980</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="805306368">259412 259448 259404 259360 259388 259408 259392 259344</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="201326592">71968 72064 71936 72096 72032 72032 72096 71936</metric>
      <facts>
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
      <metric name="time" method="cold" bytes="201326592">71680 71776 71712 71776 71648 71776 71808 71648</metric>
      <facts>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="12582912">8544 8640 8672 8576 8672 8640 8704 8672 8608 8576 8704 8544 8704 8704 8512 8672 8672 8576 8672 8704 8608 8672 8672 8704</metric>
      <facts>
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
      <metric name="time" method="cold" bytes="12582912">8544 8672 8608 8672 8640 8608 8544 8608 8608 8608 8640 8640 8512 8640 8576 8672 8640 8672 8640 8640 8672 8640 8640 8672</metric>
      <facts>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">46044.52 46004 45990.67 46029.33 45986.67 46009.33 46019.48 46025.74</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">45802.43 45840 45860.18 45829.57 45837.33 45844 45842.78 45825.33</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2231.571 2231.16 2218.258 2222.367 2234.035 2219.14 2236.256 2226.877</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2224.836 2214.188 2221.812 2217.394 2209.079 2225.271 2213.072 2214.52</metric>
      <facts>
        driver = 13000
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

  <case name="copy/f32/memcpy/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1119.333 1116.979 1117.542 1117.938 1119.979 1116.708 1118.375 1117.875</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1125.104 1121.167 1120.972 1121.083 1118.958 1119.5 1119.792 1119.208</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">178770.7 178797.4 178709.3 178738.6 178704 178704 178696 178706.6</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">178050.6 177901.4 177960 177965.4 177970.6 177928 178048 177970.6</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="67108864">24035.12 24042.4 24020.29 24021.07 24040 24024 24024.98 24021.6</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="67108864">23994.54 23977.37 23969.56 23965.66 23974.24 23978.93 23977.37 23985.95</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="4194304">1739.984 1751.735 1748.603 1738.75 1742.738 1746.843 1756.456 1741.416</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="4194304">1748.441 1758.5 1752.5 1740.875 1750.118 1748.271 1752.938 1746.375</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/bf16/scalar/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="262144">1209.5 1208.792 1210.25 1209.875 1208 1211.583 1210.5 1210</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="262144">1214.708 1213.583 1209.5 1207.542 1211.083 1207.625 1208.875 1210.125</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/bf16/scalar/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">91232 91240 91258.66 91216 91250.67 91256.73 91253.33 91205.33</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">91085.33 91088 91037.33 91069.33 91042.67 91072 91018.67 91053.34</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="67108864">23931.08 23953.17 23956.29 23960.8 23925.85 23926.15 23950.05 23935.22</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="67108864">23886.05 23904 23905.56 23896.2 23883.43 23893.07 23881.53 23904.8</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="4194304">1742.583 1735.5 1732.624 1741.125 1740.397 1730.438 1737.549 1722.342</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="4194304">1752.542 1746.43 1728.942 1726.209 1735.833 1730.708 1730.013 1730 1728.322 1731.917 1740.758 1733.39 1727.708 1734.541 1727.673 1746.755 1737.115 1732.375 1742.644 1744.711 1744.75 1744.116 1744.394 1735.729</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="262144">1177.625 1176.812 1176.208 1175.958 1177.875 1176.667 1176.042 1176.458</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="262144">1180.125 1181.125 1181.542 1176.229 1176.875 1175.271 1177.854 1178.188</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/scalar/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">90949.34 90917.33 90928 90872 90890.67 90909.33 90909.33 90881.33</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">90749.33 90750.67 90746.67 90729.33 90748 90693.33 90718.67 90744.01</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="67108864">23689.9 23683.05 23686.33 23688.59 23698.29 23681.86 23673.9 23689.7</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="67108864">23645.76 23647.25 23654.32 23664 23648.74 23648 23662.36 23653.33</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="4194304">1749.55 1748.375 1745.164 1745.082 1739.486 1751.25 1756.13 1744.947</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="4194304">1742.583 1749.88 1765.583 1740.226 1752.4 1749.208 1755.156 1745.93</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="262144">1174.396 1173.562 1176.271 1175.958 1173.375 1174.458 1174.938 1174.396</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="262144">1179.375 1178.958 1176.333 1174.75 1173.75 1172.229 1175.292 1174.271</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f16/vector/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">89856.01 89849.33 89850.67 89833.33 89825.33 89871.99 89820 89889.33</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">89726.67 89761.33 89768 89734.67 89756 89728 89694.67 89706.67</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">46113.39 46121.33 46110.61 46122.43 46135.65 46112 46133.33 46152</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">45938.78 45937.33 45960.35 45912 45931.82 45932.52 45924 45944</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2248.177 2242.265 2277.217 2246.062 2250.968 2268.3 2242.385 2264.147 2239.984 2259.697 2265.916 2266.09 2254.109 2254.052 2247.455 2241.375 2260.814 2262.448 2246.49 2265.104 2246.429 2253.625 2264.023 2245.459</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2250.176 2263.24 2264.519 2242.013 2265.967 2269.784 2251.309 2246.647</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/scalar/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1181.646 1179.833 1180.333 1180.229 1180.5 1180.125 1179.958 1181.729</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1184.5 1184.417 1186.021 1183.104 1182.396 1182.125 1180.771 1182.354</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/scalar/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">179098.6 179021.4 179128 178992 179013.3 179080 179018.6 178997.4</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">178149.3 178202.7 178229.4 178178.6 178149.3 178194.6 178109.4 178168</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">45636 45653.33 45649.39 45642.67 45621.34 45673.34 45638.67 45673.74</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">45552 45534.67 45565.22 45547.13 45586.67 45560.35 45547.13 45540</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2231.755 2231.275 2247.374 2207.047 2228.095 2234.865 2240.03 2232.75 2228.89 2240.747 2222.763 2220.123 2222.895 2231.209 2217.642 2220.566 2241.833 2222.114 2217.971 2231.547 2224.485 2220.036 2231.431 2217.646</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2222.879 2235.952 2230.257 2241.579 2230.288 2228.805 2222.596 2231.201</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1219.417 1218.833 1220.667 1218.458 1221 1219.583 1220.458 1218.583</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1223.875 1223.25 1223.875 1221.333 1220.875 1222.083 1220.25 1220.958</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="exp/f32/vector/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">177496 177461.3 177416 177402.7 177394.6 177509.3 177402.6 177394.7</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">177189.4 177325.4 177245.4 177160 177301.3 177293.4 177178.6 177205.3</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="134217728">49184 48608 48512 48864 48416 48480 48480 48704 48512 48416 48544 48384 49024 48992 48544 48480 48832 48480 48512 48416 48512 49120 48640 48480</metric>
      <facts>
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
      <metric name="time" method="cold" bytes="134217728">48512 48352 48416 48480 48320 48512 48512 48416</metric>
      <facts>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="8388608">6816 6912 6848 6944 6976 6880 6912 6880 6976 6880 6944 6784 6880 6848 6944 6912 6880 6848 6880 6976 6816 6944 6880 6944</metric>
      <facts>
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
      <metric name="time" method="cold" bytes="8388608">6816 6944 6976 6848 6816 6816 6848 6816 6816 6816 6816 6880 6848 6848 6912 6912 6880 6848 6880 6880 6944 6912 6944 6912</metric>
      <facts>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">45662.48 45629.6 45644.8 45638.1 45641.6 45633.6 45633.6 45640</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">45072.8 45086.48 45074.4 45097.14 45067.2 45071.24 45051.43 45068.8</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2280.689 2282.363 2278.225 2281.787 2280.734 2283.855 2278.274 2279.682</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2283.382 2286.666 2284.318 2279.23 2277.05 2286.572 2277.788 2284.365</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/bf16/scalar/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1216.958 1217.208 1219.083 1217.583 1215.542 1218.667 1215.708 1216.917</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1220 1220.75 1221.958 1218.875 1217.208 1219.042 1218.708 1217.292</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/bf16/scalar/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">177600 177546.6 177592 177589.3 177554.6 177616 177661.4 177584</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">175336 175234.7 175360 175402.7 175261.3 175277.3 175240 175229.4</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">45718.4 45715.2 45712.8 45724 45723.2 45715.2 45711.2 45713.6</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">45100.8 45097.14 45089.52 45089.52 45078.86 45132 45103.2 45081.9</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2294.569 2290.222 2292.248 2288.652 2293.789 2286.769 2294.85 2288.376</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2293.804 2291.458 2292.019 2294.037 2290.655 2288.15 2288.575 2289.229</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/scalar/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1220.583 1217.292 1219.5 1219.125 1220.667 1219.792 1219.625 1221.417</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1222 1225.542 1222.958 1222.167 1220.792 1220.458 1222.208 1222.125</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/scalar/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">178021.3 177978.7 177992 177984 178010.7 177973.3 178002.7 177954.6</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">175605.4 175578.7 175506.7 175536 175669.4 175477.4 175538.7 175520</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">44467.81 44484.36 44464.76 44467.81 44472.73 44480 44495.24 44497.45</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="134217728">44251.64 44232.73 44250.18 44248.73 44236.19 44257.45 44240 44253.09</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2005.388 2008.053 2004.657 2006.07 2011.053 2003.481 2007.684 2008.983</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="8388608">2009.276 2009.779 2014.564 2003.654 2002.298 2009.144 2009.012 2004.428</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1200.646 1201.021 1200.646 1204 1200.417 1199.5 1200.917 1201.833</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="524288">1204 1205.917 1204.708 1201.208 1202.292 1201.812 1200.833 1202.271</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f16/vector/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">172765.3 172706.6 172832 172720 172693.3 172704 172754.6 172688</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="536870912">171786.6 171733.3 171789.4 171733.4 171781.4 171770.6 171757.3 171805.3</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">87918.67 87880 87926.67 87948 87908 87893.33 87913.33 87897.33</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">87180 87157.33 87226.67 87164 87204 87197.33 87205.33 87224</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="16777216">2830.015 2839.205 2826.757 2821.684 2821.066 2835.468 2828.65 2827.093</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="16777216">2842.649 2828.922 2842.026 2822.121 2831.729 2818.552 2833.374 2826.882</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/scalar/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1048576">1216 1215.792 1216.917 1219.292 1217.833 1217.125 1214.875 1217.625</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1048576">1217.125 1220.958 1219.458 1214.958 1213.083 1213.083 1215.25 1214.083</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/scalar/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1073741824">346016 345845.3 345845.3 345749.3 345946.7 346218.7 345898.7 345840</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1073741824">342688 342704 342672 342581.4 342656 342602.7 342725.3 342645.3</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">87226.67 87195.99 87183.99 87233.33 87193.33 87194.67 87216 87197.33</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">86738.67 86788 86742.67 86738.67 86745.33 86789.33 86753.33 86766.67</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="16777216">3035.434 3019.533 3010.533 3010.04 3011.538 3016.127 3019.279 3025.355</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="16777216">3025.268 3022.42 3028.076 3025.385 3019.938 3021.958 3033.198 3028.336</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/64Ki">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1048576">1263.75 1259.708 1259.958 1260.792 1260.167 1262.375 1260.792 1263.167</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1048576">1264.667 1266.25 1266.167 1260.667 1262.25 1261 1261.917 1260.583</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="mul_add/f32/vector/64Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1073741824">343866.7 343824 343957.3 343904 343872 343888 343861.3 344133.3</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="1073741824">342005.3 341989.3 341978.7 341904 341909.3 341930.7 341920 341866.7</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="268435456">94208 94240 94240 94368 94144 94336 94368 94208</metric>
      <facts>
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
      <metric name="time" method="cold" bytes="268435456">93600 93536 93600 93472 93568 93568 93600 93568</metric>
      <facts>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="16777216">10496 10528 10464 10432 10496 10400 10560 10528 10400 10464 10560 10432 10592 10560 10496 10496 10528 10432 10464 10560 10528 10560 10464 10464</metric>
      <facts>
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
      <metric name="time" method="cold" bytes="16777216">10496 10400 10432 10496 10496 10464 10464 10432</metric>
      <facts>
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
