<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="NVIDIA H100 80GB HBM3">

  <case name="checks/log/16Mi" time="96.8 us" counts="peak-memory 268.4 MB, launches 1" series="459b1f67">
    <kernel name="(anonymous namespace)::clamped_log(double*, double const*, unsigned long)"/>
  </case>

  <case name="checks/softmax/rows=4096/columns=1024" time="13.7 us" counts="peak-memory 33.55 MB, launches 1" series="09f0c951">
    <kernel name="(anonymous namespace)::softmax(float*, float const*, unsigned long, unsigned long)"/>
  </case>

  <case name="gemm/M=4096/N=4096/K=4096/type=f16" time="180 us" counts="peak-memory 201.5 MB, launches 1" series="ab087c3b">
    <kernel name="nvjet_sm90_hsh_256x128_64x4_1x2_h_bz_coopA_NNT"/>
  </case>

  <case name="gemm/M=4096/N=4096/K=4096/type=f32" time="2.66 ms" counts="peak-memory 335.7 MB, launches 1, spills 120 B" series="56260f52">
    <kernel name="sm80_xmma_gemm_f32f32_f32f32_f32_nn_n_tilesize256x128x8_stage3_warpsize4x2x1_ffma_aligna4_alignc4_execute_kernel__5x_cublas"/>
  </case>

  <case name="in-place/add/16Mi" time="77.6 us" counts="peak-memory 134.2 MB, launches 1" series="31cc4883">
    <kernel name="(anonymous namespace)::add(float*, float const*, float const*, unsigned long)"/>
  </case>

  <case name="in-place/add/cold/4Mi" time="23.5 us" counts="peak-memory 33.55 MB, calls:launch 1, launches 1" series="aed17753"/>

  <case name="in-place/atomic-sum/4Mi" time="14.8 us" counts="peak-memory 16.78 MB, launches 1" series="3266c91c">
    <kernel name="(anonymous namespace)::sum_squares(float*, float const*, unsigned long)"/>
  </case>

  <case name="streams/default/16Mi" time="77.5 us" counts="peak-memory 201.3 MB, calls:launch 2, launches 2" series="181149ab"/>

  <case name="streams/own/16Mi" time="74.3 us" counts="peak-memory 201.3 MB, launches 2" series="6800fc8d"/>

  <case name="streams/side/16Mi" time="73.4 us" counts="peak-memory 201.3 MB, launches 2" series="bed4beeb"/>

  <case name="synchronising/add/64Mi" time="296 us" counts="peak-memory 805.3 MB, calls:sync 1, calls:launch 1, launches 1" series="53c94b19"/>

  <case name="synchronising/histogram/4Mi" time="96 us" counts="peak-memory 4.195 MB, calls:sync 2, calls:allocation 1, calls:pageable-copy 1, calls:launch 1, launches 1, copied-bytes 1.024 kB" series="ef9af127">
    <kernel name="(anonymous namespace)::histogram(unsigned int*, unsigned char const*, unsigned long)"/>
  </case>

</baseline>
