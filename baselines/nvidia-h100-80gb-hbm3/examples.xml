<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">

  <case name="checks/log/16Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="268435456">97146.18 97153.45 97150.54 97083.63 97099.64 97130.18 97134.54 97111.27</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="268435456">96786.91 96798.54 96827.64</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="checks/softmax/rows=4096/columns=1024">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="33554432">14224.6 14340.92 14752.65 15040 14480.3 14697.33 14870.86 13446.77 14336 14524.73 14487.68 13354.88 14481.63 14774 14677.76 14729.8 14728.49 14725.33 14552.61 14583.51 14190.19 14856 14915.84 14763.1</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="33554432">14206.58 14395.13 14667.9</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="gemm/M=4096/N=4096/K=4096/type=f16">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" flops="1.37439e+11">180122.7 180149.4 180058.6 180189.4 180098.7 180096 180080 180205.4</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" flops="1.37439e+11">176885.3 177016 176837.4</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="gemm/M=4096/N=4096/K=4096/type=f32">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" flops="1.37439e+11">2657632 2657056 2640096 2638240 2657376 2657760 2637856 2658048</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" flops="1.37439e+11">2642272 2640000 2640800</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="in-place/add/16Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="201326592">78272 78304 78304 78272 78368 78272 78176 78272</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="201326592">77280 77280 77312</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="in-place/add/cold/4Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="cold" bytes="50331648">23680 23616 23648 23584 23680 23776 23616 23616</metric>
      <facts>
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
      <metric name="time" method="cold" bytes="50331648">23584 23584 23424</metric>
      <facts>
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

  <case name="in-place/atomic-sum/4Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" items="4194304">14720 14880 14848 14624 14880 14912 14752 14816 14912 14688 14912 14720 14592 14656 14752 14752 14816 14656 14688 14752 14848 14752 14688 14848</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" items="4194304">14784 14752 14624</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="streams/default/16Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="stream" bytes="201326592">78278.15 78450.46 78331.08 78459.07 78460.31 78116.93 78109.54 78478.77</metric>
      <facts>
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
      <metric name="time" method="stream" bytes="201326592">77446.15 77618.46 77728</metric>
      <facts>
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

  <case name="streams/own/16Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="201326592">75148.57 75177.14 75110.86 75145.14 75164.57 75163.43 75148.57 75205.71</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="201326592">74155.43 74144.01 74169.14</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="streams/side/16Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="graph" bytes="201326592">74272.01 74235.43 74235.43 74230.86 74251.43 74238.86 74218.29 74270.85</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="cf0b5000" date="2026-12-25" commit="e45e664c7a67">
      <metric name="time" method="graph" bytes="201326592">73246.86 73241.6 73235.43</metric>
      <facts>
        driver = 13000
        runtime = 13000
        compute-capability = 9.0
        sm-count = 132
        peak-bandwidth = 3352 GB/s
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
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="synchronising/add/64Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="stream" bytes="805306368">299104 298944 299908 298696 299512 299064 298576 299208</metric>
      <facts>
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
      <metric name="time" method="stream" bytes="805306368">299608 297592 298632</metric>
      <facts>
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

  <case name="synchronising/histogram/4Mi">
    <recording card="18a32a21" date="2026-12-25" commit="62c8461238b5">
      <metric name="time" method="wall" items="4194304">107464.7 106861.4 109436.7 107284.6 109741.7 107532.2 109585.9 111264.6</metric>
      <facts>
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
      <metric name="time" method="wall" items="4194304">109901.3 108523.4 106829.2</metric>
      <facts>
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
