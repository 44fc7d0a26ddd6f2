<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H200">

  <case name="checks/log/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="09cc1831">
      <metric name="time" method="graph" bytes="268435456">80631.39 80528 80498.46 80670.77 80662.15 80486.15 80451.69 80475.08</metric>
      <metric name="enqueue" method="wall" gated="false">5620.5 5650 4519.5 5597.5 4915.5 6079.5 4524 3712.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="(anonymous namespace)::clamped_log(double*, double const*, unsigned long)" code="4d7ba61d3756cf9c" grid="65536x1x1" block="256x1x1" registers="22" launches="1">85907.5</kernel>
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
        sm-clock = 1970 MHz
      </facts>
    </recording>
  </case>

  <case name="checks/softmax/rows=4096/columns=1024">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="2bc984df">
      <metric name="time" method="graph" bytes="33554432">12657.98 12897.91 12727.24 13237.84 12262.59 12909.07 12818.54 12382.21</metric>
      <metric name="enqueue" method="wall" gated="false">6331.25 5676.417 5120.75 6275 4454.584 6443.834 5613.75 4797.584</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">33554432 33554432 33554432 33554432 33554432 33554432 33554432 33554432</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="(anonymous namespace)::softmax(float*, float const*, unsigned long, unsigned long)" code="c9f2a9cb7025e436" grid="512x1x1" block="256x1x1" registers="28" launches="1">12548.64</kernel>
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
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="gemm/M=4096/N=4096/K=4096/type=f16">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="82ec27f7">
      <metric name="time" method="graph" flops="1.37439e+11">177901.4 177877.4 178077.4 177898.6 177976 177890.7 177954.6 177944</metric>
      <metric name="enqueue" method="wall" gated="false">22869 14193.5 10837 19011 12539 13195 12138 11537</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201458688 201458688 201458688 201458688 201458688 201458688 201458688 201458688</metric>
      <metric name="cycles" method="graph" unit="cycles" automatic="true">283721.5 283573.3 284093 283923.8 284116.1 283965.2 284040.2 283809.3</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="nvjet_sm90_hsh_256x128_64x4_1x2_h_bz_coopA_NNT" code="8c7cb158681037d4" grid="2x66x1" block="384x1x1" registers="168" shared-bytes="213188" launches="1">175746.5</kernel>
      <copy kind="memset" bytes="4" launches="1">746.9167</copy>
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
        sm-clock = 1595 MHz
      </facts>
    </recording>
  </case>

  <case name="gemm/M=4096/N=4096/K=4096/type=f32">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="1c96fbb7">
      <metric name="time" method="graph" flops="1.37439e+11">2685568 2682880 2684032 2687040 2685216 2683936 2684096 2685984</metric>
      <metric name="enqueue" method="wall" gated="false">166448 140830 91370 214978 118228 151837 128467 115184</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">335676416 335676416 335676416 335676416 335676416 335676416 335676416 335676416</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="sm80_xmma_gemm_f32f32_f32f32_f32_nn_n_tilesize256x128x8_stage3_warpsize4x2x1_ffma_aligna4_alignc4_execute_kernel__5x_cublas" code="dc28f98d0b972c6a" grid="16x32x1" block="256x1x1" registers="254" shared-bytes="67584" local-bytes="120" launches="1">2683228</kernel>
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
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="in-place/add/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="faeaf4d8">
      <metric name="time" method="graph" bytes="201326592">63392 63392 63392 62971.56 63328 62888.55 63296 63392</metric>
      <metric name="enqueue" method="wall" gated="false">20223 16897 13372 19118 15765 21621 16685 14637</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">134217728 134217728 134217728 134217728 134217728 134217728 134217728 134217728</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="65536x1x1" block="256x1x1" registers="16" launches="1">63488</kernel>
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
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="b995a489">
      <metric name="time" method="cold" bytes="50331648">19264 19264 19168 19136 19232 19136 19264 19207.16</metric>
      <metric name="enqueue" method="wall" gated="false">4392 5229.5 4258.5 5918 3641 4421.5 3869 3908</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">33554432 33554432 33554432 33554432 33554432 33554432 33554432 33554432</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="16384x1x1" block="256x1x1" registers="16" launches="1">17328</kernel>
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
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="240c7955">
      <metric name="time" method="graph" items="4194304">15141.33 15040 14970.67 14869.33 15024 14890.67 15034.67 14816</metric>
      <metric name="enqueue" method="wall" gated="false">7133.833 6485.333 5830.667 5283.833 4460.833 6732.5 4909.5 5919.667</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">16777220 16777220 16777220 16777220 16777220 16777220 16777220 16777220</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="(anonymous namespace)::sum_squares(float*, float const*, unsigned long)" code="98785f6c1cc51bda" grid="512x1x1" block="256x1x1" registers="16" launches="1">12768</kernel>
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
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="23b9c804">
      <metric name="time" method="stream" bytes="201326592">64217 63989 64189 64064 64291 63943 63964 64203</metric>
      <metric name="enqueue" method="wall" gated="false">8416.5 9707 8497.5 8140 10240.5 10461 9245 9023</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="32768x1x1" block="256x1x1" registers="16" launches="2">64367.9</kernel>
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
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="streams/own/16Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="11ee8ab2">
      <metric name="time" method="graph" bytes="201326592">60871.54 60816 60701.18 60718.12 60735.06 60718.12 60689.88 60761.42</metric>
      <metric name="enqueue" method="wall" gated="false">11372 9839 8468.5 11415.5 8214 12232 8198 8176</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="32768x1x1" block="256x1x1" registers="16" launches="2">64364.06</kernel>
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
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="c0e8e324">
      <metric name="time" method="graph" bytes="201326592">59970.82 59894.58 59909.65 59885.18 59932.24 59875.76 59990.59 59792.94</metric>
      <metric name="enqueue" method="wall" gated="false">8677 11303.5 11328.5 8553 9689.5 9553 9030 12038.5</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">201326592 201326592 201326592 201326592 201326592 201326592 201326592 201326592</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="32768x1x1" block="256x1x1" registers="16" launches="2">64853.58</kernel>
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
        launch-pace = slowed by earlier kernels on other streams
        driver-release = 580.178.04
        power-limit = 700 W
        memory-clock = 3201 MHz
        sm-clock = 1975 MHz
      </facts>
    </recording>
  </case>

  <case name="synchronising/add/64Mi">
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="cf97e502">
      <metric name="time" method="stream" bytes="805306368">244291.2 244758.4 245606.4 242940.8 246160 245376 244028.8 243264</metric>
      <metric name="enqueue" method="wall" gated="false">243575 244141 244489 242290 244434.5 244505.5 243483 242997</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">805306368 805306368 805306368 805306368 805306368 805306368 805306368 805306368</metric>
      <metric name="busy" method="stream" automatic="true">247590.6 247538.3 247193.5 247392.4 247237.1 247496 247371.8 247634.8</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)" code="7e68b478d1aa659d" grid="262144x1x1" block="256x1x1" registers="16" launches="1">247444.2</kernel>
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
    <recording card="f5dc71cd" date="2026-12-29" commit="9835313bc6f3" starts="9cf24642">
      <metric name="time" method="wall" items="4194304">98815.17 101633.5 99389.95 91338.71 112095.1 104082.6 89143.83 101258.3</metric>
      <metric name="peak-memory" method="count" unit="bytes" automatic="true">4195328 4195328 4195328 4195328 4195328 4195328 4195328 4195328</metric>
      <metric name="busy" method="wall" automatic="true">12805.17 12799.83 12805.82 12795.57 12832.6 12851.4 12751.67 12895.58</metric>
      <control name="memory-add">198288</control>
      <control name="memory-read">63096</control>
      <control name="memory-scatter">178880</control>
      <control name="memory-latency">361280</control>
      <kernel name="(anonymous namespace)::histogram(unsigned int*, unsigned char const*, unsigned long)" code="988fcbe9dfd61fca" grid="512x1x1" block="256x1x1" registers="16" shared-bytes="1024" launches="1">10351.76</kernel>
      <copy kind="device-to-host" bytes="1024" launches="1">1451.043</copy>
      <copy kind="memset" bytes="1024" launches="1">1002</copy>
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
