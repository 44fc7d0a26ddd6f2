<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">

  <case name="checks/log/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="459b1f67">
      <metric name="time" method="graph" bytes="268435456">96702.55 96725.82 96680.73 96721.45 96754.91 96807.27 96782.55 96709.82</metric>
      <metric name="enqueue" method="wall" gated="false">4061.5 4476.5 3569.5 3921.5 3544.5 3807 4441 4235.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="(anonymous namespace)::clamped_log(double*, double const*, unsigned long)" code="4d7ba61d3756cf9c" grid="65536x1x1" block="256x1x1" registers="22" launches="1">97839.5</kernel>
      <facts>
        driver = 13000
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
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="459b1f67">
      <metric name="time" method="graph" bytes="268435456">97173.82 97141.82 97138.91 97085.1</metric>
      <metric name="enqueue" method="wall" gated="false">4627.5 4267.5 5092 4752</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
        driver = 13000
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
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="459b1f67">
      <metric name="time" method="graph" bytes="268435456">97170.91 97105.7 97134.55 97025.46</metric>
      <metric name="enqueue" method="wall" gated="false">4576.5 4719.5 4666 5000</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
        driver = 13000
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
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="09f0c951">
      <metric name="time" method="graph" bytes="33554432">13471.38 12935.52 13691.26 13703.14 13359.67 14200.13 13232.81 12859.52</metric>
      <metric name="enqueue" method="wall" gated="false">4431.084 4103.25 4406.584 4434.25 4832.084 4641.75 5022.584 4765.917</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">33554432 33554432 33554432 33554432 33554432 33554432 33554432 33554432</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="(anonymous namespace)::softmax(float*, float const*, unsigned long, unsigned long)" code="c9f2a9cb7025e436" grid="512x1x1" block="256x1x1" registers="28" launches="1">12939.18</kernel>
      <facts>
        driver = 13000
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
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="09f0c951">
      <metric name="time" method="graph" bytes="33554432">13110.1 12984.63 13525.37 12837.61</metric>
      <metric name="enqueue" method="wall" gated="false">5444 5483.917 5323.333 6086.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">33554432 33554432 33554432 33554432</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
        driver = 13000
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="09f0c951">
      <metric name="time" method="graph" bytes="33554432">13556.02 12855.32 14222.63 13801.29</metric>
      <metric name="enqueue" method="wall" gated="false">5488.25 5014.334 5080.667 5751.667</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">33554432 33554432 33554432 33554432</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
        driver = 13000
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
        sm-clock = 1970 MHz
      </facts>
    </recording>
  </case>

  <case name="gemm/M=4096/N=4096/K=4096/type=f16">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="ab087c3b">
      <metric name="time" method="graph" flops="1.37439e+11">181749.4 181786.7 181981.6 181648 182021.3 181909.3 181872 181962.7</metric>
      <metric name="enqueue" method="wall" gated="false">10301 10779.5 12641.5 12416 11158 12874.5 11967.5 11739</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201458688 201458688 201458688 201458688 201458688 201458688 201458688 201458688</metric>
      <metric name="cycles" method="graph" unit="cycles" automatic="true">283851.4 283653.4 283797.8 283439 283385.3 283900.1 283431.5 283452</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="nvjet_sm90_hsh_256x128_64x4_1x2_h_bz_coopA_NNT" code="8c7cb158681037d4" grid="2x66x1" block="384x1x1" registers="168" shared-bytes="213188" launches="1">179391.5</kernel>
      <copy kind="memset" bytes="4" launches="1">752.1667</copy>
      <facts>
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
        sm-clock = 1560 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="ab087c3b">
      <metric name="time" method="graph" flops="1.37439e+11">178402.7 178520 178493.4 178378.6</metric>
      <metric name="enqueue" method="wall" gated="false">14369.5 13483 13553 15385</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201458688 201458688 201458688 201458688</metric>
      <metric name="cycles" method="graph" unit="cycles" automatic="true">284025.7 284120 283954.2 284093.1</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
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
        sm-clock = 1590 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="ab087c3b">
      <metric name="time" method="graph" flops="1.37439e+11">180498.7 180544 180586.6 180480</metric>
      <metric name="enqueue" method="wall" gated="false">12758.5 16713 13683 15319</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201458688 201458688 201458688 201458688</metric>
      <metric name="cycles" method="graph" unit="cycles" automatic="true">283963.8 284028 283990.2 283983.7</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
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
        sm-clock = 1575 MHz
      </facts>
    </recording>
  </case>

  <case name="gemm/M=4096/N=4096/K=4096/type=f32">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="56260f52">
      <metric name="time" method="graph" flops="1.37439e+11">2658368 2639424 2640480 2660096 2659072 2657760 2659456 2641664</metric>
      <metric name="enqueue" method="wall" gated="false">98805 104267 111904 103095 108698 121549 106788 129865</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">335676416 335676416 335676416 335676416 335676416 335676416 335676416 335676416</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="sm80_xmma_gemm_f32f32_f32f32_f32_nn_n_tilesize256x128x8_stage3_warpsize4x2x1_ffma_aligna4_alignc4_execute_kernel__5x_cublas" code="dc28f98d0b972c6a" grid="16x32x1" block="256x1x1" registers="254" shared-bytes="67584" local-bytes="120" launches="1">2657496</kernel>
      <facts>
        driver = 13000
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
        power-capped = yes
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="56260f52">
      <metric name="time" method="graph" flops="1.37439e+11">2639136 2659328 2641568 2638752</metric>
      <metric name="enqueue" method="wall" gated="false">139573 152498 150577 156930</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">335676416 335676416 335676416 335676416</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
        driver = 13000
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
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="56260f52">
      <metric name="time" method="graph" flops="1.37439e+11">2640800 2658752 2658720 2658720</metric>
      <metric name="enqueue" method="wall" gated="false">191302 159122 174284 189498</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">335676416 335676416 335676416 335676416</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
        driver = 13000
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
        sm-clock = 1995 MHz
      </facts>
    </recording>
  </case>

  <case name="in-place/add/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="31cc4883">
      <metric name="time" method="graph" bytes="201326592">77728 77656.84 77696 77608.62 77632 77504 77696 77728</metric>
      <metric name="enqueue" method="wall" gated="false">15081 12438 14591 11625 13645 15027 13316 15979</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="65536x1x1" block="256x1x1" registers="16" launches="1">75679.5</kernel>
      <facts>
        driver = 13000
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="31cc4883">
      <metric name="time" method="graph" bytes="201326592">78368 78400.43 78400 78304</metric>
      <metric name="enqueue" method="wall" gated="false">16485 19177 18431 18245</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
        driver = 13000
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="31cc4883">
      <metric name="time" method="graph" bytes="201326592">78509.89 78656 78368 78324</metric>
      <metric name="enqueue" method="wall" gated="false">19075 17468 21759 18881</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
        driver = 13000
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
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="aed17753">
      <metric name="time" method="cold" bytes="50331648">23584.75 23584 23456 23456 23405.6 23488 23510.28 23488</metric>
      <metric name="enqueue" method="wall" gated="false">3432.5 3638.5 3461 3743 3428 4120 3719.5 4098.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">33554432 33554432 33554432 33554432 33554432 33554432 33554432 33554432</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="16384x1x1" block="256x1x1" registers="16" launches="1">20912</kernel>
      <facts>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="aed17753">
      <metric name="time" method="cold" bytes="50331648">23648 23621.85 23552 23576.49</metric>
      <metric name="enqueue" method="wall" gated="false">4611 4321.5 4204.5 4162</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">33554432 33554432 33554432 33554432</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="aed17753">
      <metric name="time" method="cold" bytes="50331648">23648 23606.36 23648 23580.4</metric>
      <metric name="enqueue" method="wall" gated="false">4472 4383 4403.5 4442.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">33554432 33554432 33554432 33554432</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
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
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="3266c91c">
      <metric name="time" method="graph" items="4194304">14960 14832 14826.67 14792 14901.33 14816 14922.67 14816</metric>
      <metric name="enqueue" method="wall" gated="false">4932.667 5247 4797.167 5933.833 4544.167 5515.833 5171.333 5597.667</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777220 16777220 16777220 16777220 16777220 16777220 16777220 16777220</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="(anonymous namespace)::sum_squares(float*, float const*, unsigned long)" code="98785f6c1cc51bda" grid="512x1x1" block="256x1x1" registers="16" launches="1">12704</kernel>
      <facts>
        driver = 13000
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="3266c91c">
      <metric name="time" method="graph" items="4194304">14805.33 15050.67 14986.67 14981.33</metric>
      <metric name="enqueue" method="wall" gated="false">5515.333 8211.5 5908.5 6324.833</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777220 16777220 16777220 16777220</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
        driver = 13000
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="3266c91c">
      <metric name="time" method="graph" items="4194304">14922.67 14824 14847.69 14896</metric>
      <metric name="enqueue" method="wall" gated="false">6209.667 5556 7962.833 6442</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777220 16777220 16777220 16777220</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
        driver = 13000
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
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="181149ab">
      <metric name="time" method="stream" bytes="201326592">77678.76 77526.15 77692.31 77961.85 77860.93 78036.92 78017.23 77887.99</metric>
      <metric name="enqueue" method="wall" gated="false">6864 7956.5 7497.5 7099 8110 7994 7817.5 8117</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="32768x1x1" block="256x1x1" registers="16" launches="2">76014.42</kernel>
      <facts>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="181149ab">
      <metric name="time" method="stream" bytes="201326592">78491.57 78679.38 78724.92 78680.61</metric>
      <metric name="enqueue" method="wall" gated="false">8329 8201.5 8552.5 8759.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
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
        sm-clock = 1990 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="181149ab">
      <metric name="time" method="stream" bytes="201326592">78683.07 78665.84 78467.69 78792.62</metric>
      <metric name="enqueue" method="wall" gated="false">9201.5 8017 8443 8626.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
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
        sm-clock = 1995 MHz
      </facts>
    </recording>
  </case>

  <case name="streams/own/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="6800fc8d">
      <metric name="time" method="graph" bytes="201326592">74483.43 74569.14 74480.01 74485.71 74471.99 74526.86 74441.14 74454.86</metric>
      <metric name="enqueue" method="wall" gated="false">7486 7748.5 6442.5 7982 6761.5 7427 8384 8044.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="32768x1x1" block="256x1x1" registers="16" launches="2">76172.36</kernel>
      <facts>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="6800fc8d">
      <metric name="time" method="graph" bytes="201326592">75259.43 75320.01 75294.86 75204.57</metric>
      <metric name="enqueue" method="wall" gated="false">7472.5 8853 9140.5 9670</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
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
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="6800fc8d">
      <metric name="time" method="graph" bytes="201326592">75310.86 75282.29 75317.71 75376</metric>
      <metric name="enqueue" method="wall" gated="false">8904 8642 7810.5 10186.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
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
        sm-clock = 1995 MHz
      </facts>
    </recording>
  </case>

  <case name="streams/side/16Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="bed4beeb">
      <metric name="time" method="graph" bytes="201326592">73576 73523.43 73493.33 73570.29 73559.47 73546.66 73570.29 73524.57</metric>
      <metric name="enqueue" method="wall" gated="false">6951.5 7849.5 7094.5 7877.5 8626.5 8044.5 7592 8231.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="32768x1x1" block="256x1x1" registers="16" launches="2">76855.04</kernel>
      <facts>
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
        launch-pace = slowed by earlier kernels on other streams
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1980 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="bed4beeb">
      <metric name="time" method="graph" bytes="201326592">74267.43 74356.57 74317.71 74316.57</metric>
      <metric name="enqueue" method="wall" gated="false">9092.5 8223.5 8919.5 8180.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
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
        launch-pace = slowed by earlier kernels on other streams
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="bed4beeb">
      <metric name="time" method="graph" bytes="201326592">74361.14 74429.71 74418.29 74391.99</metric>
      <metric name="enqueue" method="wall" gated="false">8625.5 8505.5 9687.5 8983.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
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
        launch-pace = slowed by earlier kernels on other streams
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 2619 MHz
        sm-clock = 1995 MHz
      </facts>
    </recording>
  </case>

  <case name="synchronising/add/64Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="53c94b19">
      <metric name="time" method="stream" bytes="805306368">295408 294912 295664 296384 295744 297368 295480 295960</metric>
      <metric name="enqueue" method="wall" gated="false">295007 294350 294932 295872 295201 296534 294762 295254</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368 805306368 805306368 805306368 805306368</metric>
      <metric name="busy" method="stream" automatic="true">291471 291431.5 291423 291687.2 291533 291599 291406.2 291431.5</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="262144x1x1" block="256x1x1" registers="16" launches="1">291451.2</kernel>
      <facts>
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
        sm-clock = 1975 MHz
      </facts>
    </recording>
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="53c94b19">
      <metric name="time" method="stream" bytes="805306368">299008 298608 298768 299312</metric>
      <metric name="enqueue" method="wall" gated="false">298587 298075 298322.5 298580.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368</metric>
      <metric name="busy" method="stream" automatic="true">294547.8 294708.5 294452.1 294454.7</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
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
        sm-clock = 1995 MHz
      </facts>
    </recording>
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="53c94b19">
      <metric name="time" method="stream" bytes="805306368">299320 299136 300112 299072</metric>
      <metric name="enqueue" method="wall" gated="false">298396.5 298464 299563 298555.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368</metric>
      <metric name="busy" method="stream" automatic="true">294661.8 294773.5 294922 294757.3</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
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
        sm-clock = 1995 MHz
      </facts>
    </recording>
  </case>

  <case name="synchronising/histogram/4Mi">
    <recording card="e0019115" date="2026-12-29" commit="466a936e1c0e" starts="ef9af127">
      <metric name="time" method="wall" items="4194304">89971.07 94488 88412.21 90088.43 92158.92 97679.17 93971.58 96474</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4195328 4195328 4195328 4195328 4195328 4195328 4195328 4195328</metric>
      <metric name="busy" method="wall" automatic="true">12699.57 12639.83 12681.57 12722.14 12698.83 12666.5 12709.67 12650.67</metric>
      <control name="memory-add">275712</control>
      <control name="memory-read">87440</control>
      <control name="memory-scatter">248896</control>
      <control name="memory-latency">363840</control>
      <kernel name="(anonymous namespace)::histogram(unsigned int*, unsigned char const*, unsigned long)" code="988fcbe9dfd61fca" grid="512x1x1" block="256x1x1" registers="16" shared-bytes="1024" launches="1">10321.37</kernel>
      <copy kind="device-to-host" bytes="1024" launches="1">1427.81</copy>
      <copy kind="memset" bytes="1024" launches="1">938.8333</copy>
      <facts>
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
    <recording card="0d70b4de" date="2026-12-29" commit="b55c748a658e" adds-to="ef9af127">
      <metric name="time" method="wall" items="4194304">109260.8 105534 108095.2 109373.7</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4195328 4195328 4195328 4195328</metric>
      <metric name="busy" method="wall" automatic="true">12832.17 12819.67 12800 12796.5</metric>
      <control name="memory-add">281648</control>
      <control name="memory-read">88376</control>
      <control name="memory-scatter">248768</control>
      <control name="memory-latency">360064</control>
      <facts>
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
    <recording card="e31b92a0" date="2026-12-29" commit="b55c748a658e" adds-to="ef9af127">
      <metric name="time" method="wall" items="4194304">103398.3 107361.1 112299.1 107649.3</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4195328 4195328 4195328 4195328</metric>
      <metric name="busy" method="wall" automatic="true">12670.7 12713.11 12707.78 12745.23</metric>
      <control name="memory-add">281744</control>
      <control name="memory-read">88440</control>
      <control name="memory-scatter">249024</control>
      <control name="memory-latency">364480</control>
      <facts>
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
