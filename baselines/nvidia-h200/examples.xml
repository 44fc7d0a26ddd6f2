<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H200">

  <case name="checks/log/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">79527.38 79582.77 79543.38 79550.77 79576.61 79560.62 79601.23 79586.46</metric>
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
        kernel = (anonymous namespace)::clamped_log(double*, double const*, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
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

  <case name="checks/softmax/rows=4096/columns=1024">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="33554432">14180.83 12953.28 14589.22 14536.88 13494.1 13806.84 13885.78 13739.97 12971.98 14054.34 13919 14222.14 14466.14 14294.16 14320.15 13778.23 14240.53 14081.69 14165.57 14344.21 13438.7 14058.87 14396.83 13488.95</metric>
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
        kernel = (anonymous namespace)::softmax(float*, float const*, unsigned long, unsigned long)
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

  <case name="gemm/M=4096/N=4096/K=4096/type=f16">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" flops="1.37439e+11">177552 177517.4 177653.3 177653.4 177533.3 177688 177541.4 177482.6</metric>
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
        launches = 4
        kernel = nvjet_sm90_hsh_256x128_64x4_1x2_h_bz_coopA_NNT
        grid = 2x66x1
        block = 384x1x1
        registers = 168
        shared-bytes = 213188
        local-bytes = 0
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="gemm/M=4096/N=4096/K=4096/type=f32">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" flops="1.37439e+11">2673408 2677056 2673024 2674784 2674176 2674080 2673184 2673632</metric>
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
        kernel = sm80_xmma_gemm_f32f32_f32f32_f32_nn_n_tilesize256x128x8_stage3_warpsize4x2x1_ffma_aligna4_alignc4_execute_kernel__5x_cublas
        grid = 16x32x1
        block = 256x1x1
        registers = 254
        shared-bytes = 67584
        local-bytes = 120
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="in-place/add/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">62720 62752 62784 62624 62688 62592 62720 62720</metric>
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
        kernel = (anonymous namespace)::add(float*, float const*, float const*, unsigned long)
        grid = 65536x1x1
        block = 256x1x1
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

  <case name="in-place/add/cold/4Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="50331648">18976 19008 19040 19008 19040 19136 19136 19104</metric>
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

  <case name="in-place/atomic-sum/4Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" items="4194304">14880 14912 14816 14762.67 14901.33 14896 14864 14741.33</metric>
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
        kernel = (anonymous namespace)::sum_squares(float*, float const*, unsigned long)
        grid = 512x1x1
        block = 256x1x1
        registers = 12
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

  <case name="streams/default/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="stream" bytes="201326592">63576 63367 63399 63646 63624 63327 63582 63353</metric>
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

  <case name="streams/own/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">60280.47 60274.82 60270.11 60275.76 60264.47 60255.06 60279.53 60280.47</metric>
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
        launches = 2
        kernel = (anonymous namespace)::add(float*, float const*, float const*, unsigned long)
        grid = 32768x1x1
        block = 256x1x1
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

  <case name="streams/side/16Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">59355.29 59343.06 59377.89 59344 59367.53 59390.12 59351.52 59346.82</metric>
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
        launches = 2
        kernel = (anonymous namespace)::add(float*, float const*, float const*, unsigned long)
        grid = 32768x1x1
        block = 256x1x1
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

  <case name="synchronising/add/64Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="stream" bytes="805306368">238745.6 239507.2 239740.8 238816 241270.4 239161.6 242451.2 239795.2 239680 238969.6 240240 240281.6 240806.4 239353.6 239116.8 239846.4 238976 238956.8 238918.4 239136 238835.2 239590.4 240144 240761.6</metric>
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

  <case name="synchronising/histogram/4Mi">
    <recording card="5c0cfc7e" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" items="4194304">104669.1 95430.61 96031.6 94753.68 93776.33 93712.89 92872.12 98226.25</metric>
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
