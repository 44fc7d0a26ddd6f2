<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">

  <case name="checks/log/16Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">97093.82 97104 97115.64 97106.9 97099.64 97099.64 97115.64 97101.09</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="268435456">96762.19 96747.63 96749.09 96731.64 96786.91 96737.46 96698.18 96728.73</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="33554432">13320.92 14482.42 13978.96 14506.84 14401.1 14587.49 14459.58 14702.72 14578.07 14408.46 14080.04 14355.32 14019.63 13406.04 14327.62 14220.78 14016 14394.31 14155.56 13827.93 14137.46 14483.08 14312.3 13441.32</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="33554432">13390.58 13982.79 14398.51 13869.98 14888.76 13876.1 14492.85 14839.16 14056.46 14330.51 14610.33 14174.38 13999.14 14380.64 14569.33 14401.6 14034.74 14228.21 14285.51 14070.7 14112.35 14170.61 14732.39 14663.74</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="gemm/M=4096/N=4096/K=4096/type=f16">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" flops="1.37439e+11">180253.3 179826.6 180181.3 180120 179824 180282.7 180018.7 180061.3</metric>
      <facts>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" flops="1.37439e+11">176610.6 176642.7 176517.4 176426.6 176608 176658.6 176664 176714.6</metric>
      <facts>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" flops="1.37439e+11">2640448 2639264 2644320 2639616 2639104 2639968 2640896 2639584</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" flops="1.37439e+11">2657824 2640864 2639104 2657824 2640832 2639872 2643040 2643296</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">78304 78368 78368 78400 78304 78368 78272 78368</metric>
      <facts>
        driver = 13000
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">77536 77472 77568 77664 77664 77536 77664 77632</metric>
      <facts>
        driver = 13000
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="cold" bytes="50331648">23712 23648 23680 23648 23680 23680 23744 23680</metric>
      <facts>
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
      <metric name="time" method="cold" bytes="50331648">23328 23424 23424 23424 23328 23328 23424 23296</metric>
      <facts>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" items="4194304">14826.67 14645.33 14858.67 14661.33 14661.33 14704 14714.67 14826.67 14725.33 14816 14880 14768 14805.33 14698.67 14858.67 14709.33 14698.67 14864 14640 14810.67 14805.33 14821.33 14730.67 14853.33</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" items="4194304">14725.33 14677.33 14832 14858.67 14730.67 14720 14864 14746.67</metric>
      <facts>
        driver = 13000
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
        layouts = 6
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
  </case>

  <case name="streams/default/16Mi">
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="stream" bytes="201326592">78263.39 78365.54 78563.69 78626.46 78253.54 78510.77 78263.39 78508.3</metric>
      <facts>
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
      <metric name="time" method="stream" bytes="201326592">77480.61 77456 77485.54 77726.77 77715.7 77420.31 77699.7 77409.23</metric>
      <facts>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">75188.57 75172.57 75180.57 75190.86 75211.43 75163.43 75203.43 75180.57</metric>
      <facts>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">74325.71 74300.57 74306.28 74314.29 74307.43 74289.14 74323.43 74320.01</metric>
      <facts>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">74269.72 74316.57 74262.86 74276.57 74242.29 74282.29 74266.29 74277.71</metric>
      <facts>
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
    <recording card="f563e3ff" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="graph" bytes="201326592">73395.2 73362.28 73358.86 73403.73 73412.57 73344 73377.14 73373.71</metric>
      <facts>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="stream" bytes="805306368">299896 299144 300328 299520 299104 298544 299588 299632</metric>
      <facts>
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
      <metric name="time" method="stream" bytes="805306368">297304 298120 297936 297512 298392 298160 298288 297760</metric>
      <facts>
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
    <recording card="8be5519a" date="2026-12-25" commit="d66e13097ac5">
      <metric name="time" method="wall" items="4194304">109237.9 109566.2 109832 108472.7 109994.3 107406.7 108246.4 110495.8</metric>
      <facts>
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
      <metric name="time" method="wall" items="4194304">103246.3 106350.3 104503.7 104100.7 101987.1 106525.3 100996 107490.5</metric>
      <facts>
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
