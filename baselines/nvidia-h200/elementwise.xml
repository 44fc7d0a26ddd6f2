<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="NVIDIA H200">

  <case name="add/bf16/scalar/16Mi" time="26.1 us" counts="peak-memory 100.7 MB, launches 1" series="d2c4895a">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="add/bf16/scalar/1Mi" time="1.83 us" counts="peak-memory 6.291 MB, launches 1" series="d0434836">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="add/bf16/scalar/64Ki" time="1.06 us" counts="peak-memory 393.2 kB, launches 1" series="bd13d3a2"/>

  <case name="add/bf16/scalar/64Mi" time="97.3 us" counts="peak-memory 402.7 MB, launches 1" series="9f77fbab"/>

  <case name="add/f16/scalar/16Mi" time="26 us" counts="peak-memory 100.7 MB, launches 1" series="b14c8d29">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="add/f16/scalar/1Mi" time="1.88 us" counts="peak-memory 6.291 MB, launches 1" series="ec1799c2">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="add/f16/scalar/64Ki" time="1.06 us" counts="peak-memory 393.2 kB, launches 1" series="304ae1fb"/>

  <case name="add/f16/scalar/64Mi" time="97.3 us" counts="peak-memory 402.7 MB, launches 1" series="4958c033"/>

  <case name="add/f16/vector/16Mi" time="24.3 us" counts="peak-memory 100.7 MB, launches 1" series="10118220">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="add/f16/vector/1Mi" time="1.66 us" counts="peak-memory 6.291 MB, launches 1" series="8aac34e4">
    <kernel name="void (anonymous namespace)::transform&lt;Add, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="add/f16/vector/64Ki" time="1.1 us" counts="peak-memory 393.2 kB, launches 1" series="88e74787"/>

  <case name="add/f16/vector/64Mi" time="92.2 us" counts="peak-memory 402.7 MB, launches 1" series="cb604a2f"/>

  <case name="add/f32/grid-stride/16Mi" time="49 us" counts="peak-memory 201.3 MB, launches 1" series="29beccf7">
    <kernel name="(anonymous namespace)::add_float4(float*, float const*, float const*, unsigned long)"/>
  </case>

  <case name="add/f32/grid-stride/1Mi" time="2.29 us" counts="peak-memory 12.58 MB, launches 1" series="aeb5aa2e"/>

  <case name="add/f32/grid-stride/64Ki" time="1.1 us" counts="peak-memory 786.4 kB, launches 1" series="04eedafa"/>

  <case name="add/f32/grid-stride/64Mi" time="198 us" counts="peak-memory 805.3 MB, launches 1" series="f6362990"/>

  <case name="add/f32/scalar/16Mi" time="47.5 us" counts="peak-memory 201.3 MB, launches 1" series="297cf6e1">
    <kernel name="void (anonymous namespace)::transform&lt;Add, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="add/f32/scalar/1Mi" time="2.23 us" counts="peak-memory 12.58 MB, launches 1" series="fc1bb797"/>

  <case name="add/f32/scalar/64Ki" time="1.06 us" counts="peak-memory 786.4 kB, launches 1" series="33677342"/>

  <case name="add/f32/scalar/64Mi" time="185 us" counts="peak-memory 805.3 MB, launches 1" series="ea2d0f42"/>

  <case name="add/f32/vector/16Mi" time="46.9 us" counts="peak-memory 201.3 MB, launches 1" series="e10b97b5">
    <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="add/f32/vector/1Mi" time="2.25 us" counts="peak-memory 12.58 MB, launches 1" series="c0b3f6f9">
    <kernel name="void (anonymous namespace)::transform&lt;Add, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="add/f32/vector/64Ki" time="1.1 us" counts="peak-memory 786.4 kB, launches 1" series="f779aa2a"/>

  <case name="add/f32/vector/64Mi" time="183 us" counts="peak-memory 805.3 MB, launches 1" series="70cf9137"/>

  <case name="add/f32/vector/cold/16Mi" time="52.3 us" counts="peak-memory 201.3 MB, calls:launch 1, launches 1" series="3605751a"/>

  <case name="add/f32/vector/cold/1Mi" time="7.19 us" counts="peak-memory 12.58 MB, calls:launch 1, launches 1" series="0cb70a66"/>

  <case name="copy/f32/memcpy/16Mi" time="32.8 us" counts="peak-memory 134.2 MB, copied-bytes 67.11 MB" series="55aa2189"/>

  <case name="copy/f32/memcpy/1Mi" time="2.11 us" counts="peak-memory 8.389 MB, copied-bytes 4.194 MB" series="95b768bb"/>

  <case name="copy/f32/memcpy/64Ki" time="1.01 us" counts="peak-memory 524.3 kB, copied-bytes 262.1 kB" series="bbea5811"/>

  <case name="copy/f32/memcpy/64Mi" time="127 us" counts="peak-memory 536.9 MB, copied-bytes 268.4 MB" series="1d65597b"/>

  <case name="exp/bf16/scalar/16Mi" time="17.6 us" counts="peak-memory 67.11 MB, launches 1" series="160e7f5d">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="exp/bf16/scalar/1Mi" time="1.64 us" counts="peak-memory 4.194 MB, launches 1" series="887ee933">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="exp/bf16/scalar/64Ki" time="1.15 us" counts="peak-memory 262.1 kB, launches 1" series="b37a18e7"/>

  <case name="exp/bf16/scalar/64Mi" time="65.4 us" counts="peak-memory 268.4 MB, launches 1" series="a71ed80b"/>

  <case name="exp/f16/scalar/16Mi" time="17.6 us" counts="peak-memory 67.11 MB, launches 1" series="be36a253">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="exp/f16/scalar/1Mi" time="1.61 us" counts="peak-memory 4.194 MB, launches 1" series="34cb6aa1">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 1, (anonymous namespace)::Shape&lt;256, 8, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="exp/f16/scalar/64Ki" time="1.12 us" counts="peak-memory 262.1 kB, launches 1" series="49538b3a"/>

  <case name="exp/f16/scalar/64Mi" time="65.4 us" counts="peak-memory 268.4 MB, launches 1" series="51b0c1ff"/>

  <case name="exp/f16/vector/16Mi" time="17.3 us" counts="peak-memory 67.11 MB, launches 1" series="c0660d96">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="exp/f16/vector/1Mi" time="1.65 us" counts="peak-memory 4.194 MB, launches 1" series="be008d81">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="exp/f16/vector/64Ki" time="1.13 us" counts="peak-memory 262.1 kB, launches 1" series="8c84f001"/>

  <case name="exp/f16/vector/64Mi" time="64 us" counts="peak-memory 268.4 MB, launches 1" series="378d223b"/>

  <case name="exp/f32/scalar/16Mi" time="32.8 us" counts="peak-memory 134.2 MB, launches 1" series="fe8b082d">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="exp/f32/scalar/1Mi" time="2.09 us" counts="peak-memory 8.389 MB, launches 1" series="13a4c4ae">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="exp/f32/scalar/64Ki" time="1.06 us" counts="peak-memory 524.3 kB, launches 1" series="89b3af1f"/>

  <case name="exp/f32/scalar/64Mi" time="126 us" counts="peak-memory 536.9 MB, launches 1" series="713f32bc"/>

  <case name="exp/f32/vector/16Mi" time="32.9 us" counts="peak-memory 134.2 MB, launches 1" series="8b8b79d2">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;512, 1, true, true, 512&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="exp/f32/vector/1Mi" time="2.07 us" counts="peak-memory 8.389 MB, launches 1" series="b9bc4b35">
    <kernel name="void (anonymous namespace)::transform&lt;Exp, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="exp/f32/vector/64Ki" time="1.11 us" counts="peak-memory 524.3 kB, launches 1" series="0f29139b"/>

  <case name="exp/f32/vector/64Mi" time="127 us" counts="peak-memory 536.9 MB, launches 1" series="bf6e978c"/>

  <case name="exp/f32/vector/cold/16Mi" time="35.4 us" counts="peak-memory 134.2 MB, calls:launch 1, launches 1" series="17bb6bf2"/>

  <case name="exp/f32/vector/cold/1Mi" time="5.97 us" counts="peak-memory 8.389 MB, calls:launch 1, launches 1" series="03b3052f"/>

  <case name="mul_add/bf16/scalar/16Mi" time="34.7 us" counts="peak-memory 134.2 MB, launches 1" series="302ff71f">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/bf16/scalar/1Mi" time="2.16 us" counts="peak-memory 8.389 MB, launches 1" series="d740f574">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __nv_bfloat16, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__nv_bfloat16&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/bf16/scalar/64Ki" time="1.1 us" counts="peak-memory 524.3 kB, launches 1" series="bd0fc03c"/>

  <case name="mul_add/bf16/scalar/64Mi" time="131 us" counts="peak-memory 536.9 MB, launches 1" series="795c0211"/>

  <case name="mul_add/f16/scalar/16Mi" time="34.8 us" counts="peak-memory 134.2 MB, launches 1" series="d740c4e5">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, true, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f16/scalar/1Mi" time="2.17 us" counts="peak-memory 8.389 MB, launches 1" series="2558f81a">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f16/scalar/64Ki" time="1.11 us" counts="peak-memory 524.3 kB, launches 1" series="bf6eca28"/>

  <case name="mul_add/f16/scalar/64Mi" time="131 us" counts="peak-memory 536.9 MB, launches 1" series="626d8274"/>

  <case name="mul_add/f16/vector/16Mi" time="31.7 us" counts="peak-memory 134.2 MB, launches 1" series="b3caac81">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f16/vector/1Mi" time="1.89 us" counts="peak-memory 8.389 MB, launches 1" series="d08f7962">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, __half, 8, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;__half&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f16/vector/64Ki" time="1.14 us" counts="peak-memory 524.3 kB, launches 1" series="8b64c4b1"/>

  <case name="mul_add/f16/vector/64Mi" time="122 us" counts="peak-memory 536.9 MB, launches 1" series="db6628c6"/>

  <case name="mul_add/f32/scalar/16Mi" time="62.1 us" counts="peak-memory 268.4 MB, launches 1" series="89ab3777">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 1, (anonymous namespace)::Shape&lt;256, 4, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f32/scalar/1Mi" time="2.58 us" counts="peak-memory 16.78 MB, launches 1" series="ee9eb090"/>

  <case name="mul_add/f32/scalar/64Ki" time="1.1 us" counts="peak-memory 1.049 MB, launches 1" series="a1039d0d"/>

  <case name="mul_add/f32/scalar/64Mi" time="242 us" counts="peak-memory 1.074 GB, launches 1" series="e08d3473"/>

  <case name="mul_add/f32/vector/16Mi" time="61.7 us" counts="peak-memory 268.4 MB, launches 1" series="3e078239">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;768, 1, false, false, 768&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f32/vector/1Mi" time="2.67 us" counts="peak-memory 16.78 MB, launches 1" series="402868e9">
    <kernel name="void (anonymous namespace)::transform&lt;MulAdd, float, 4, (anonymous namespace)::Shape&lt;256, 1, false, false, 256&gt; &gt;((anonymous namespace)::Arrays&lt;float&gt;, unsigned long)"/>
  </case>

  <case name="mul_add/f32/vector/64Ki" time="1.15 us" counts="peak-memory 1.049 MB, launches 1" series="98554d6b"/>

  <case name="mul_add/f32/vector/64Mi" time="242 us" counts="peak-memory 1.074 GB, launches 1" series="a66ea990"/>

  <case name="mul_add/f32/vector/cold/16Mi" time="67.9 us" counts="peak-memory 268.4 MB, calls:launch 1, launches 1" series="63338f1f"/>

  <case name="mul_add/f32/vector/cold/1Mi" time="8.7 us" counts="peak-memory 16.78 MB, calls:launch 1, launches 1" series="fdc82491"/>

</baseline>
