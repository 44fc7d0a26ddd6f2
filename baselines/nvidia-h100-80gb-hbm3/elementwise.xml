<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="NVIDIA H100 80GB HBM3">

  <case name="add/bf16/scalar/16Mi" time="34 us" counts="peak-memory 100.7 MB, launches 1" series="491462d8">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="add/bf16/scalar/1Mi" time="1.94 us" counts="peak-memory 6.291 MB, launches 1" series="b0b47f19">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="add/bf16/scalar/64Ki" time="1.19 us" counts="peak-memory 393.2 kB, launches 1" series="14ae2dce"/>

  <case name="add/bf16/scalar/64Mi" time="132 us" counts="peak-memory 402.7 MB, launches 1" series="a055bc00"/>

  <case name="add/f16/scalar/16Mi" time="34 us" counts="peak-memory 100.7 MB, launches 1" series="acdc7713">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="add/f16/scalar/1Mi" time="2.01 us" counts="peak-memory 6.291 MB, launches 1" series="61c98403">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="add/f16/scalar/64Ki" time="1.18 us" counts="peak-memory 393.2 kB, launches 1" series="d4b1123f"/>

  <case name="add/f16/scalar/64Mi" time="132 us" counts="peak-memory 402.7 MB, launches 1" series="9299d697"/>

  <case name="add/f16/vector/16Mi" time="34 us" counts="peak-memory 100.7 MB, launches 1" series="e2a9ed82">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="add/f16/vector/1Mi" time="1.76 us" counts="peak-memory 6.291 MB, launches 1" series="02449dea">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="add/f16/vector/64Ki" time="1.16 us" counts="peak-memory 393.2 kB, launches 1" series="71d28a98"/>

  <case name="add/f16/vector/64Mi" time="131 us" counts="peak-memory 402.7 MB, launches 1" series="c7e9a74e"/>

  <case name="add/f32/grid-stride/16Mi" time="68.7 us" counts="peak-memory 201.3 MB, launches 1" series="d262b98a">
    <kernel name="(anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)"/>
  </case>

  <case name="add/f32/grid-stride/1Mi" time="2.58 us" counts="peak-memory 12.58 MB, launches 1" series="83132127"/>

  <case name="add/f32/grid-stride/64Ki" time="1.22 us" counts="peak-memory 786.4 kB, launches 1" series="53ac040b"/>

  <case name="add/f32/grid-stride/64Mi" time="275 us" counts="peak-memory 805.3 MB, launches 1" series="19ca91bc"/>

  <case name="add/f32/scalar/16Mi" time="67 us" counts="peak-memory 201.3 MB, launches 1" series="ab2165c1">
    <kernel name="void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="add/f32/scalar/1Mi" time="2.39 us" counts="peak-memory 12.58 MB, launches 1" series="c1307b84"/>

  <case name="add/f32/scalar/64Ki" time="1.18 us" counts="peak-memory 786.4 kB, launches 1" series="99a713e1"/>

  <case name="add/f32/scalar/64Mi" time="261 us" counts="peak-memory 805.3 MB, launches 1" series="fef31265"/>

  <case name="add/f32/vector/16Mi" time="66.4 us" counts="peak-memory 201.3 MB, launches 1" series="e2194a95">
    <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="add/f32/vector/1Mi" time="2.54 us" counts="peak-memory 12.58 MB, launches 1" series="18e3df09">
    <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="add/f32/vector/64Ki" time="1.22 us" counts="peak-memory 786.4 kB, launches 1" series="31083f3a"/>

  <case name="add/f32/vector/64Mi" time="259 us" counts="peak-memory 805.3 MB, launches 1" series="6295c12f"/>

  <case name="add/f32/vector/cold/16Mi" time="71.5 us" counts="peak-memory 201.3 MB, calls:launch 1, launches 1" series="35455447"/>

  <case name="add/f32/vector/cold/1Mi" time="8.67 us" counts="peak-memory 12.58 MB, calls:launch 1, launches 1" series="e954ccc9"/>

  <case name="copy/f32/memcpy/16Mi" time="45.9 us" counts="peak-memory 134.2 MB, copied-bytes 67.11 MB" series="c79e4f53"/>

  <case name="copy/f32/memcpy/1Mi" time="2.28 us" counts="peak-memory 8.389 MB, copied-bytes 4.194 MB" series="0e90be6b"/>

  <case name="copy/f32/memcpy/64Ki" time="1.13 us" counts="peak-memory 524.3 kB, copied-bytes 262.1 kB" series="b5ccb45e"/>

  <case name="copy/f32/memcpy/64Mi" time="178 us" counts="peak-memory 536.9 MB, copied-bytes 268.4 MB" series="2743261d"/>

  <case name="exp/bf16/scalar/16Mi" time="23.4 us" counts="peak-memory 67.11 MB, launches 1" series="b673b436">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="exp/bf16/scalar/1Mi" time="1.76 us" counts="peak-memory 4.194 MB, launches 1" series="aeb9ffed">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="exp/bf16/scalar/64Ki" time="1.22 us" counts="peak-memory 262.1 kB, launches 1" series="5ecac033"/>

  <case name="exp/bf16/scalar/64Mi" time="89.1 us" counts="peak-memory 268.4 MB, launches 1" series="d30d026d"/>

  <case name="exp/f16/scalar/16Mi" time="23.4 us" counts="peak-memory 67.11 MB, launches 1" series="3aea3834">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="exp/f16/scalar/1Mi" time="1.75 us" counts="peak-memory 4.194 MB, launches 1" series="46ac291c">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="exp/f16/scalar/64Ki" time="1.19 us" counts="peak-memory 262.1 kB, launches 1" series="d8c2b867"/>

  <case name="exp/f16/scalar/64Mi" time="89.1 us" counts="peak-memory 268.4 MB, launches 1" series="e8728c80"/>

  <case name="exp/f16/vector/16Mi" time="23.4 us" counts="peak-memory 67.11 MB, launches 1" series="e72b96e2">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="exp/f16/vector/1Mi" time="1.76 us" counts="peak-memory 4.194 MB, launches 1" series="347de3f1">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="exp/f16/vector/64Ki" time="1.19 us" counts="peak-memory 262.1 kB, launches 1" series="319ad7ed"/>

  <case name="exp/f16/vector/64Mi" time="89.6 us" counts="peak-memory 268.4 MB, launches 1" series="3abd8b12"/>

  <case name="exp/f32/scalar/16Mi" time="45.7 us" counts="peak-memory 134.2 MB, launches 1" series="349a5d8d">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="exp/f32/scalar/1Mi" time="2.27 us" counts="peak-memory 8.389 MB, launches 1" series="e810c092">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="exp/f32/scalar/64Ki" time="1.19 us" counts="peak-memory 524.3 kB, launches 1" series="912f7f86"/>

  <case name="exp/f32/scalar/64Mi" time="177 us" counts="peak-memory 536.9 MB, launches 1" series="525135bf"/>

  <case name="exp/f32/vector/16Mi" time="45.6 us" counts="peak-memory 134.2 MB, launches 1" series="b6c526e6">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="exp/f32/vector/1Mi" time="2.25 us" counts="peak-memory 8.389 MB, launches 1" series="ebe5773f">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="exp/f32/vector/64Ki" time="1.24 us" counts="peak-memory 524.3 kB, launches 1" series="4bddcb38"/>

  <case name="exp/f32/vector/64Mi" time="177 us" counts="peak-memory 536.9 MB, launches 1" series="6af14e23"/>

  <case name="exp/f32/vector/cold/16Mi" time="48.4 us" counts="peak-memory 134.2 MB, calls:launch 1, launches 1" series="6040f898"/>

  <case name="exp/f32/vector/cold/1Mi" time="6.85 us" counts="peak-memory 8.389 MB, calls:launch 1, launches 1" series="5386db79"/>

  <case name="mul_add/bf16/scalar/16Mi" time="44.9 us" counts="peak-memory 134.2 MB, launches 1" series="6938e4e2">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/bf16/scalar/1Mi" time="2.3 us" counts="peak-memory 8.389 MB, launches 1" series="ecb8c3cd">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/bf16/scalar/64Ki" time="1.23 us" counts="peak-memory 524.3 kB, launches 1" series="36f11f91"/>

  <case name="mul_add/bf16/scalar/64Mi" time="172 us" counts="peak-memory 536.9 MB, launches 1" series="340e2e97"/>

  <case name="mul_add/f16/scalar/16Mi" time="44.9 us" counts="peak-memory 134.2 MB, launches 1" series="3020cc2f">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f16/scalar/1Mi" time="2.31 us" counts="peak-memory 8.389 MB, launches 1" series="2dad4f5c">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f16/scalar/64Ki" time="1.23 us" counts="peak-memory 524.3 kB, launches 1" series="bf6dad20"/>

  <case name="mul_add/f16/scalar/64Mi" time="172 us" counts="peak-memory 536.9 MB, launches 1" series="61a74a89"/>

  <case name="mul_add/f16/vector/16Mi" time="44.2 us" counts="peak-memory 134.2 MB, launches 1" series="02438785">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f16/vector/1Mi" time="2.02 us" counts="peak-memory 8.389 MB, launches 1" series="eb6908cd">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f16/vector/64Ki" time="1.21 us" counts="peak-memory 524.3 kB, launches 1" series="47bf2ff3"/>

  <case name="mul_add/f16/vector/64Mi" time="172 us" counts="peak-memory 536.9 MB, launches 1" series="d370ee4d"/>

  <case name="mul_add/f32/scalar/16Mi" time="87.2 us" counts="peak-memory 268.4 MB, launches 1" series="60a37d0d">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f32/scalar/1Mi" time="2.84 us" counts="peak-memory 16.78 MB, launches 1" series="71466dfa"/>

  <case name="mul_add/f32/scalar/64Ki" time="1.23 us" counts="peak-memory 1.049 MB, launches 1" series="a07f4725"/>

  <case name="mul_add/f32/scalar/64Mi" time="343 us" counts="peak-memory 1.074 GB, launches 1" series="aa112073"/>

  <case name="mul_add/f32/vector/16Mi" time="86.8 us" counts="peak-memory 268.4 MB, launches 1" series="aa9da956">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;640, 1, false, true, 1024&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f32/vector/1Mi" time="3.05 us" counts="peak-memory 16.78 MB, launches 1" series="b482be7d">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f32/vector/64Ki" time="1.27 us" counts="peak-memory 1.049 MB, launches 1" series="ff7f8484"/>

  <case name="mul_add/f32/vector/64Mi" time="342 us" counts="peak-memory 1.074 GB, launches 1" series="2e9b2b84"/>

  <case name="mul_add/f32/vector/cold/16Mi" time="93.6 us" counts="peak-memory 268.4 MB, calls:launch 1, launches 1" series="fe776263"/>

  <case name="mul_add/f32/vector/cold/1Mi" time="10.3 us" counts="peak-memory 16.78 MB, calls:launch 1, launches 1" series="3f40a047"/>

</baseline>
