<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H200">

  <case name="checks/log/16Mi">
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="graph" bytes="268435456">80433.23 80398.77 80349.54 80420.92 80468.93 80424.62 80342.15 80408.62</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="graph" bytes="33554432">14550.77 14083.26 14255.4 14248.73 12828.69 14217.38 14519.86 13260.42 14115.15 14317.14 14453.69 12833.71 13282.53 12822 14600.98 14525.75 14250.85 14434.25 14493.24 14585.1 14069.33 14361.23 13003.38 14198.07</metric>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="gemm/M=4096/N=4096/K=4096/type=f16">
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="graph" flops="1.37439e+11">178605.3 178496 178768 178800 178648 178552 178757.3 178616</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="graph" flops="1.37439e+11">2682688 2686112 2684672 2685472 2685440 2686304 2683808 2684192</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="graph" bytes="201326592">63616 63488 63520 63584 63488 63456 63648 63648</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="cold" bytes="50331648">19392 19392 19360 19392 19360 19488 19424 19456</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="graph" items="4194304">14848 14816 14784 14880 14976 14912 14752 15008 14912 14976 14976 14816 14848 14752 14912 14976 14848 14752 14912 14880 15008 14848 14912 14784</metric>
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
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="streams/default/16Mi">
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="stream" bytes="201326592">64370 64337 64292 64577 64585 64258 64199 64594</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="graph" bytes="201326592">60988.24 60971.29 61034 60982.59 61006.12 61022 61008.94 60946</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="graph" bytes="201326592">60144 60140.24 60156.24 60171.29 60140.24 60114.82 60136.47 60133.65</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="stream" bytes="805306368">245964.8 243942.4 245696 244600 243472 244348.8 245432 246601.6</metric>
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
    <recording card="6b592fa0" date="2026-12-25" commit="d81cbd395fb8">
      <metric name="time" method="wall" items="4194304">97340.75 97648.25 119692.6 93958.38 94200.31 93194.88 105196.4 95180.56 95664.93 118159.2 120154.5 98588.5 96344.88 97377.44 96368.43 95604.81 132472.5 100305.9 111047.9 94192.75 100493.5 96356.81 97966.6 98328.29</metric>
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
