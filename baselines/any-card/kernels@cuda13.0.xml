<?xml version="1.0" encoding="UTF-8"?>
<baseline format="2" device="any-card">

  <case name="sm_100/add" type="kernel" counts="registers 12, instructions 26, loads-4 2, stores-4 1, block-threads 256, occupancy 100" series="4bc7a565"/>

  <case name="sm_100/add_float4" type="kernel" counts="registers 56, instructions 215, loop-instructions 66, wide-divisions 1, loads-4 2, loads-16 10, stores-4 1, stores-16 5, block-threads 256, occupancy 50, limited-by-registers 1" series="999aab41"/>

  <case name="sm_100/clamped_log" type="kernel" counts="registers 22, instructions 115, doubles 32, loads-8 1, stores-8 1, block-threads 256, occupancy 100" series="bc7177bf"/>

  <case name="sm_100/gemm&lt;__half&gt;" type="kernel" counts="registers 32, instructions 274, loop-instructions 75, wide-divisions 1, loads-2 30, stores-2 1, block-threads 256, occupancy 100" series="0c5709dc"/>

  <case name="sm_100/gemm&lt;float&gt;" type="kernel" counts="registers 32, instructions 243, loop-instructions 59, wide-divisions 1, loads-4 30, stores-4 1, block-threads 256, occupancy 100" series="d3a9bfd6"/>

  <case name="sm_100/histogram" type="kernel" counts="registers 12, instructions 37, loop-instructions 9, barriers 2, global-atomics 1, shared-atomics 1, loads-1 1, block-threads 256, occupancy 100" series="125bef3e"/>

  <case name="sm_100/softmax" type="kernel" counts="registers 32, instructions 616, loop-instructions 119, loads-4 49, stores-4 5, block-threads 256, occupancy 100" series="f1dd3d2e"/>

  <case name="sm_100/sum_squares" type="kernel" counts="registers 12, instructions 40, loop-instructions 8, global-atomics 1, loads-4 1, block-threads 256, occupancy 100" series="d1422c63"/>

  <case name="sm_100/transform&lt;Add, __half, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 98, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="50d44c88"/>

  <case name="sm_100/transform&lt;Add, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 125, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="589b3fb1"/>

  <case name="sm_100/transform&lt;Add, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 27, instructions 98, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="1a1707ae"/>

  <case name="sm_100/transform&lt;Add, __half, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 27, instructions 97, loop-instructions 24, barriers 1, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="395a5592"/>

  <case name="sm_100/transform&lt;Add, __half, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 23, instructions 93, loop-instructions 24, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="ddf8e007"/>

  <case name="sm_100/transform&lt;Add, __nv_bfloat16, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 98, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="203e3b12"/>

  <case name="sm_100/transform&lt;Add, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 125, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="05062ad5"/>

  <case name="sm_100/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 106, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="629e94a4"/>

  <case name="sm_100/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 26, instructions 105, loop-instructions 23, barriers 1, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="9b850260"/>

  <case name="sm_100/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 26, instructions 101, loop-instructions 24, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="b798aa6a"/>

  <case name="sm_100/transform&lt;Add, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 84, loop-instructions 21, loads-4 10, stores-4 5, block-threads 256, occupancy 100" series="49207592"/>

  <case name="sm_100/transform&lt;Add, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 72, loop-instructions 21, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="9e2cf51d"/>

  <case name="sm_100/transform&lt;Add, float, 4, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 18, instructions 70, loop-instructions 21, barriers 1, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 1024, occupancy 100" series="8e3335e2"/>

  <case name="sm_100/transform&lt;Add, float, 4, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 22, instructions 65, loop-instructions 20, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 768, occupancy 75" series="7f049b3f"/>

  <case name="sm_100/transform&lt;Exp, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 116, loop-instructions 22, loads-2 5, stores-2 5, block-threads 256, occupancy 100" series="486bd238"/>

  <case name="sm_100/transform&lt;Exp, __half, 1, Shape&lt;256, 8, false, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 134, loop-instructions 22, loads-2 9, stores-2 9, block-threads 256, occupancy 100" series="59e0e325"/>

  <case name="sm_100/transform&lt;Exp, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 113, loop-instructions 22, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="31a62ae5"/>

  <case name="sm_100/transform&lt;Exp, __half, 8, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 20, instructions 132, loop-instructions 22, barriers 1, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 512, occupancy 100" series="920c44ef"/>

  <case name="sm_100/transform&lt;Exp, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 116, loop-instructions 22, loads-2 5, stores-2 5, block-threads 256, occupancy 100" series="5d0c4b11"/>

  <case name="sm_100/transform&lt;Exp, __nv_bfloat16, 1, Shape&lt;256, 8, false, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 134, loop-instructions 22, loads-2 9, stores-2 9, block-threads 256, occupancy 100" series="265eaaed"/>

  <case name="sm_100/transform&lt;Exp, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 19, instructions 117, loop-instructions 22, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="19ecd3a7"/>

  <case name="sm_100/transform&lt;Exp, __nv_bfloat16, 8, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 20, instructions 136, loop-instructions 22, barriers 1, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 512, occupancy 100" series="6651c9d1"/>

  <case name="sm_100/transform&lt;Exp, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 108, loop-instructions 25, loads-4 5, stores-4 5, block-threads 256, occupancy 100" series="58dabf75"/>

  <case name="sm_100/transform&lt;Exp, float, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 21, instructions 128, loop-instructions 25, loads-4 5, stores-4 5, block-threads 256, occupancy 100" series="307b10f0"/>

  <case name="sm_100/transform&lt;Exp, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 17, instructions 99, loop-instructions 25, loads-4 1, loads-16 1, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="213e6411"/>

  <case name="sm_100/transform&lt;Exp, float, 4, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 20, instructions 118, loop-instructions 25, barriers 1, loads-4 1, loads-16 1, stores-4 1, stores-16 1, block-threads 512, occupancy 100" series="c0e24d84"/>

  <case name="sm_100/transform&lt;MulAdd, __half, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 114, loop-instructions 27, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="7750cb58"/>

  <case name="sm_100/transform&lt;MulAdd, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 25, instructions 147, loop-instructions 27, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="ca64fc05"/>

  <case name="sm_100/transform&lt;MulAdd, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 32, instructions 115, loop-instructions 27, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="d361e6de"/>

  <case name="sm_100/transform&lt;MulAdd, __half, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 32, instructions 116, loop-instructions 28, barriers 1, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="0a539ed8"/>

  <case name="sm_100/transform&lt;MulAdd, __half, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 38, instructions 112, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="2c615649"/>

  <case name="sm_100/transform&lt;MulAdd, __nv_bfloat16, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 114, loop-instructions 27, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="1100bf00"/>

  <case name="sm_100/transform&lt;MulAdd, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 25, instructions 147, loop-instructions 27, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="745749a8"/>

  <case name="sm_100/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 28, instructions 127, loop-instructions 27, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="b07392ac"/>

  <case name="sm_100/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 28, instructions 129, loop-instructions 28, barriers 1, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="3e4274f1"/>

  <case name="sm_100/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 34, instructions 125, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="b2ad2463"/>

  <case name="sm_100/transform&lt;MulAdd, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 29, instructions 96, loop-instructions 24, loads-4 15, stores-4 5, block-threads 256, occupancy 100" series="ee39082a"/>

  <case name="sm_100/transform&lt;MulAdd, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 81, loop-instructions 24, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="d0998c89"/>

  <case name="sm_100/transform&lt;MulAdd, float, 4, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 26, instructions 78, loop-instructions 23, barriers 1, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 1024, occupancy 100" series="20067ea6"/>

  <case name="sm_100/transform&lt;MulAdd, float, 4, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 26, instructions 75, loop-instructions 24, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 768, occupancy 75" series="2a841ef5"/>

  <case name="sm_100/triad" type="kernel" counts="registers 12, instructions 27, loads-4 2, stores-4 1, block-threads 256, occupancy 100" series="47c54e30"/>

  <case name="sm_120/add" type="kernel" counts="registers 12, instructions 22, loads-4 2, stores-4 1, block-threads 256, occupancy 100" series="c54ed70a"/>

  <case name="sm_120/add_float4" type="kernel" counts="registers 48, instructions 175, loop-instructions 55, wide-divisions 1, loads-4 2, loads-16 10, stores-4 1, stores-16 5, block-threads 256, occupancy 83.333, limited-by-registers 1" series="380c705a"/>

  <case name="sm_120/clamped_log" type="kernel" counts="registers 24, instructions 98, doubles 32, loads-8 1, stores-8 1, block-threads 256, occupancy 100" series="a4e07fc6"/>

  <case name="sm_120/gemm&lt;__half&gt;" type="kernel" counts="registers 40, instructions 253, loop-instructions 65, wide-divisions 1, loads-2 30, stores-2 1, block-threads 256, occupancy 100" series="92099695"/>

  <case name="sm_120/gemm&lt;float&gt;" type="kernel" counts="registers 40, instructions 222, loop-instructions 49, wide-divisions 1, loads-4 30, stores-4 1, block-threads 256, occupancy 100" series="649927b6"/>

  <case name="sm_120/histogram" type="kernel" counts="registers 12, instructions 34, loop-instructions 7, barriers 2, global-atomics 1, shared-atomics 1, loads-1 1, block-threads 256, occupancy 100" series="bf4aa973"/>

  <case name="sm_120/softmax" type="kernel" counts="registers 40, instructions 557, loop-instructions 109, loads-4 49, stores-4 5, block-threads 256, occupancy 100" series="be01fba8"/>

  <case name="sm_120/sum_squares" type="kernel" counts="registers 12, instructions 38, loop-instructions 7, global-atomics 1, loads-4 1, block-threads 256, occupancy 100" series="8d6d122e"/>

  <case name="sm_120/transform&lt;Add, __half, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 19, instructions 80, loop-instructions 13, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="ed56c7cf"/>

  <case name="sm_120/transform&lt;Add, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 24, instructions 106, loop-instructions 13, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="1c7c4b52"/>

  <case name="sm_120/transform&lt;Add, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 23, instructions 80, loop-instructions 13, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="3e44d365"/>

  <case name="sm_120/transform&lt;Add, __half, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 26, instructions 80, loop-instructions 13, barriers 1, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 1024, occupancy 66.667" series="5ac5d868"/>

  <case name="sm_120/transform&lt;Add, __half, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 23, instructions 76, loop-instructions 13, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 768, occupancy 100" series="2f89a540"/>

  <case name="sm_120/transform&lt;Add, __nv_bfloat16, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 19, instructions 80, loop-instructions 13, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="40e56b97"/>

  <case name="sm_120/transform&lt;Add, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 24, instructions 106, loop-instructions 13, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="a2588ad2"/>

  <case name="sm_120/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 88, loop-instructions 13, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="3cbd8172"/>

  <case name="sm_120/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 24, instructions 88, loop-instructions 13, barriers 1, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 1024, occupancy 66.667" series="35319f71"/>

  <case name="sm_120/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 26, instructions 84, loop-instructions 13, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 768, occupancy 100" series="535ae04b"/>

  <case name="sm_120/transform&lt;Add, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 22, instructions 65, loop-instructions 10, loads-4 10, stores-4 5, block-threads 256, occupancy 100" series="b9bda0d5"/>

  <case name="sm_120/transform&lt;Add, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 22, instructions 53, loop-instructions 10, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="d6e7f06a"/>

  <case name="sm_120/transform&lt;Add, float, 4, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 22, instructions 53, loop-instructions 10, barriers 1, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 1024, occupancy 66.667" series="48232880"/>

  <case name="sm_120/transform&lt;Add, float, 4, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 22, instructions 49, loop-instructions 10, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 768, occupancy 100" series="fbb76b91"/>

  <case name="sm_120/transform&lt;Exp, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 100, loop-instructions 14, loads-2 5, stores-2 5, block-threads 256, occupancy 100" series="f6b353ac"/>

  <case name="sm_120/transform&lt;Exp, __half, 1, Shape&lt;256, 8, false, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 120, loop-instructions 14, loads-2 9, stores-2 9, block-threads 256, occupancy 100" series="f78ac473"/>

  <case name="sm_120/transform&lt;Exp, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 19, instructions 99, loop-instructions 14, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="1c6e2aea"/>

  <case name="sm_120/transform&lt;Exp, __half, 8, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 18, instructions 116, loop-instructions 14, barriers 1, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 512, occupancy 100" series="52ec8434"/>

  <case name="sm_120/transform&lt;Exp, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 100, loop-instructions 14, loads-2 5, stores-2 5, block-threads 256, occupancy 100" series="4515ca71"/>

  <case name="sm_120/transform&lt;Exp, __nv_bfloat16, 1, Shape&lt;256, 8, false, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 120, loop-instructions 14, loads-2 9, stores-2 9, block-threads 256, occupancy 100" series="290e56b4"/>

  <case name="sm_120/transform&lt;Exp, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 19, instructions 103, loop-instructions 14, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="a2baafe5"/>

  <case name="sm_120/transform&lt;Exp, __nv_bfloat16, 8, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 19, instructions 120, loop-instructions 14, barriers 1, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 512, occupancy 100" series="d4a96980"/>

  <case name="sm_120/transform&lt;Exp, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 19, instructions 93, loop-instructions 17, loads-4 5, stores-4 5, block-threads 256, occupancy 100" series="18e6b8f2"/>

  <case name="sm_120/transform&lt;Exp, float, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 21, instructions 111, loop-instructions 17, loads-4 5, stores-4 5, block-threads 256, occupancy 100" series="d511bc2b"/>

  <case name="sm_120/transform&lt;Exp, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 19, instructions 84, loop-instructions 17, loads-4 1, loads-16 1, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="bdd24f85"/>

  <case name="sm_120/transform&lt;Exp, float, 4, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 19, instructions 101, loop-instructions 17, barriers 1, loads-4 1, loads-16 1, stores-4 1, stores-16 1, block-threads 512, occupancy 100" series="e6598a10"/>

  <case name="sm_120/transform&lt;MulAdd, __half, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 95, loop-instructions 16, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="b4dc24f0"/>

  <case name="sm_120/transform&lt;MulAdd, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 116, loop-instructions 16, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="132e17a2"/>

  <case name="sm_120/transform&lt;MulAdd, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 38, instructions 96, loop-instructions 16, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="6545f87f"/>

  <case name="sm_120/transform&lt;MulAdd, __half, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 35, instructions 96, loop-instructions 16, barriers 1, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 1024, occupancy 66.667" series="01548fce"/>

  <case name="sm_120/transform&lt;MulAdd, __half, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 38, instructions 92, loop-instructions 16, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 768, occupancy 100" series="165598f0"/>

  <case name="sm_120/transform&lt;MulAdd, __nv_bfloat16, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 95, loop-instructions 16, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="3506a979"/>

  <case name="sm_120/transform&lt;MulAdd, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 116, loop-instructions 16, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="1f647526"/>

  <case name="sm_120/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 34, instructions 108, loop-instructions 16, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="639c99f8"/>

  <case name="sm_120/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 35, instructions 108, loop-instructions 16, barriers 1, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 1024, occupancy 66.667" series="f12322e1"/>

  <case name="sm_120/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 34, instructions 104, loop-instructions 16, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 768, occupancy 100" series="59e330dc"/>

  <case name="sm_120/transform&lt;MulAdd, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 30, instructions 75, loop-instructions 12, loads-4 15, stores-4 5, block-threads 256, occupancy 100" series="a95e7e7e"/>

  <case name="sm_120/transform&lt;MulAdd, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 60, loop-instructions 12, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="caf53b56"/>

  <case name="sm_120/transform&lt;MulAdd, float, 4, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 28, instructions 60, loop-instructions 12, barriers 1, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 1024, occupancy 66.667" series="bc8faf36"/>

  <case name="sm_120/transform&lt;MulAdd, float, 4, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 26, instructions 56, loop-instructions 12, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 768, occupancy 100" series="fc5f8709"/>

  <case name="sm_120/triad" type="kernel" counts="registers 12, instructions 23, loads-4 2, stores-4 1, block-threads 256, occupancy 100" series="b0d7598d"/>

  <case name="sm_75/add" type="kernel" counts="registers 8, instructions 19, loads-4 2, stores-4 1, block-threads 256, occupancy 100" series="26480e90"/>

  <case name="sm_75/add_float4" type="kernel" counts="registers 22, instructions 54, loop-instructions 17, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="383dec53"/>

  <case name="sm_75/clamped_log" type="kernel" counts="registers 22, instructions 87, doubles 32, loads-8 1, stores-8 1, block-threads 256, occupancy 100" series="733f5b71"/>

  <case name="sm_75/gemm&lt;__half&gt;" type="kernel" counts="registers 30, instructions 154, loop-instructions 44, wide-divisions 1, loads-2 10, stores-2 1, block-threads 256, occupancy 100" series="4d6aba93"/>

  <case name="sm_75/gemm&lt;float&gt;" type="kernel" counts="registers 32, instructions 144, loop-instructions 37, wide-divisions 1, loads-4 10, stores-4 1, block-threads 256, occupancy 100" series="8e5b21ea"/>

  <case name="sm_75/histogram" type="kernel" counts="registers 12, instructions 36, loop-instructions 16, barriers 2, global-atomics 1, shared-atomics 1, loads-1 1, block-threads 256, occupancy 100" series="6e9d04ff"/>

  <case name="sm_75/softmax" type="kernel" counts="registers 27, instructions 312, loop-instructions 51, loads-4 17, stores-4 1, block-threads 256, occupancy 100" series="975917f2"/>

  <case name="sm_75/sum_squares" type="kernel" counts="registers 12, instructions 38, loop-instructions 9, global-atomics 1, loads-4 1, block-threads 256, occupancy 100" series="5240837a"/>

  <case name="sm_75/transform&lt;Add, __half, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 89, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="1e120f60"/>

  <case name="sm_75/transform&lt;Add, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 89, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="e227b5ee"/>

  <case name="sm_75/transform&lt;Add, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 22, instructions 97, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="468ca1b5"/>

  <case name="sm_75/transform&lt;Add, __half, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 22, instructions 101, loop-instructions 23, barriers 1, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="1a79a348"/>

  <case name="sm_75/transform&lt;Add, __half, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 22, instructions 99, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="f6bcca6a"/>

  <case name="sm_75/transform&lt;Add, __nv_bfloat16, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 17, instructions 143, loop-instructions 33, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="878d6c42"/>

  <case name="sm_75/transform&lt;Add, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 17, instructions 143, loop-instructions 33, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="b2ee6b58"/>

  <case name="sm_75/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 22, instructions 189, loop-instructions 33, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="3c177408"/>

  <case name="sm_75/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 23, instructions 193, loop-instructions 33, barriers 1, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="6138d06b"/>

  <case name="sm_75/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 22, instructions 192, loop-instructions 33, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="890028cb"/>

  <case name="sm_75/transform&lt;Add, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 74, loop-instructions 20, loads-4 10, stores-4 5, block-threads 256, occupancy 100" series="521e3006"/>

  <case name="sm_75/transform&lt;Add, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 22, instructions 62, loop-instructions 20, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="99038662"/>

  <case name="sm_75/transform&lt;Add, float, 4, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 20, instructions 66, loop-instructions 20, barriers 1, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 1024, occupancy 100" series="775a0e43"/>

  <case name="sm_75/transform&lt;Add, float, 4, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 20, instructions 64, loop-instructions 20, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 768, occupancy 75" series="e4167113"/>

  <case name="sm_75/transform&lt;Exp, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 93, loop-instructions 22, loads-2 5, stores-2 5, block-threads 256, occupancy 100" series="874b4b63"/>

  <case name="sm_75/transform&lt;Exp, __half, 1, Shape&lt;256, 8, false, false, 256&gt; &gt;" type="kernel" counts="registers 22, instructions 129, loop-instructions 22, loads-2 9, stores-2 9, block-threads 256, occupancy 100" series="4d3c7c66"/>

  <case name="sm_75/transform&lt;Exp, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 115, loop-instructions 22, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="5eb74650"/>

  <case name="sm_75/transform&lt;Exp, __half, 8, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 18, instructions 116, loop-instructions 22, barriers 1, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 512, occupancy 100" series="75b24e89"/>

  <case name="sm_75/transform&lt;Exp, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 148, loop-instructions 33, loads-2 5, stores-2 5, block-threads 256, occupancy 100" series="3e82b622"/>

  <case name="sm_75/transform&lt;Exp, __nv_bfloat16, 1, Shape&lt;256, 8, false, false, 256&gt; &gt;" type="kernel" counts="registers 22, instructions 227, loop-instructions 33, loads-2 9, stores-2 9, block-threads 256, occupancy 100" series="c476d823"/>

  <case name="sm_75/transform&lt;Exp, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 22, instructions 208, loop-instructions 33, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="34284230"/>

  <case name="sm_75/transform&lt;Exp, __nv_bfloat16, 8, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 23, instructions 208, loop-instructions 33, barriers 1, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 512, occupancy 100" series="550eeea0"/>

  <case name="sm_75/transform&lt;Exp, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 102, loop-instructions 25, loads-4 5, stores-4 5, block-threads 256, occupancy 100" series="ff3fe75a"/>

  <case name="sm_75/transform&lt;Exp, float, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 16, instructions 102, loop-instructions 25, loads-4 5, stores-4 5, block-threads 256, occupancy 100" series="1ea928a4"/>

  <case name="sm_75/transform&lt;Exp, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 22, instructions 92, loop-instructions 25, loads-4 1, loads-16 1, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="e4a1aee8"/>

  <case name="sm_75/transform&lt;Exp, float, 4, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 22, instructions 93, loop-instructions 25, barriers 1, loads-4 1, loads-16 1, stores-4 1, stores-16 1, block-threads 512, occupancy 100" series="03e8dc77"/>

  <case name="sm_75/transform&lt;MulAdd, __half, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 105, loop-instructions 28, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="0c8b3cc6"/>

  <case name="sm_75/transform&lt;MulAdd, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 105, loop-instructions 28, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="01c9bfd3"/>

  <case name="sm_75/transform&lt;MulAdd, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 25, instructions 115, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="fe912565"/>

  <case name="sm_75/transform&lt;MulAdd, __half, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 25, instructions 119, loop-instructions 28, barriers 1, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="a00935ab"/>

  <case name="sm_75/transform&lt;MulAdd, __half, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 28, instructions 117, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="9b089d21"/>

  <case name="sm_75/transform&lt;MulAdd, __nv_bfloat16, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 158, loop-instructions 38, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="267e73d3"/>

  <case name="sm_75/transform&lt;MulAdd, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 158, loop-instructions 38, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="d925a83b"/>

  <case name="sm_75/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 30, instructions 188, loop-instructions 30, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="6d00cb4b"/>

  <case name="sm_75/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 30, instructions 212, loop-instructions 38, barriers 1, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="eb9a0f05"/>

  <case name="sm_75/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 30, instructions 210, loop-instructions 38, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="b43214a3"/>

  <case name="sm_75/transform&lt;MulAdd, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 85, loop-instructions 24, loads-4 15, stores-4 5, block-threads 256, occupancy 100" series="787d2424"/>

  <case name="sm_75/transform&lt;MulAdd, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 71, loop-instructions 24, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="46f39611"/>

  <case name="sm_75/transform&lt;MulAdd, float, 4, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 26, instructions 75, loop-instructions 24, barriers 1, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 1024, occupancy 100" series="243bf0f8"/>

  <case name="sm_75/transform&lt;MulAdd, float, 4, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 26, instructions 73, loop-instructions 24, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 768, occupancy 75" series="f23faa21"/>

  <case name="sm_75/triad" type="kernel" counts="registers 8, instructions 19, loads-4 2, stores-4 1, block-threads 256, occupancy 100" series="de39f370"/>

  <case name="sm_80/add" type="kernel" counts="registers 12, instructions 23, loads-4 2, stores-4 1, block-threads 256, occupancy 100" series="5f4957d4"/>

  <case name="sm_80/add_float4" type="kernel" counts="registers 24, instructions 60, loop-instructions 20, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="d90056c1"/>

  <case name="sm_80/clamped_log" type="kernel" counts="registers 22, instructions 88, doubles 32, loads-8 1, stores-8 1, block-threads 256, occupancy 100" series="8fcffc60"/>

  <case name="sm_80/gemm&lt;__half&gt;" type="kernel" counts="registers 31, instructions 153, loop-instructions 43, wide-divisions 1, loads-2 10, stores-2 1, block-threads 256, occupancy 100" series="78424b4c"/>

  <case name="sm_80/gemm&lt;float&gt;" type="kernel" counts="registers 30, instructions 142, loop-instructions 35, wide-divisions 1, loads-4 10, stores-4 1, block-threads 256, occupancy 100" series="b0d51262"/>

  <case name="sm_80/histogram" type="kernel" counts="registers 10, instructions 30, loop-instructions 10, barriers 2, global-atomics 1, shared-atomics 1, loads-1 1, block-threads 256, occupancy 100" series="5c85a76b"/>

  <case name="sm_80/softmax" type="kernel" counts="registers 28, instructions 301, loop-instructions 49, loads-4 17, stores-4 1, block-threads 256, occupancy 100" series="5ced7f0e"/>

  <case name="sm_80/sum_squares" type="kernel" counts="registers 12, instructions 39, loop-instructions 9, global-atomics 1, loads-4 1, block-threads 256, occupancy 100" series="2aad0186"/>

  <case name="sm_80/transform&lt;Add, __half, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 17, instructions 93, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="cd11f1c2"/>

  <case name="sm_80/transform&lt;Add, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 17, instructions 93, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="2b909ed0"/>

  <case name="sm_80/transform&lt;Add, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 90, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="3e3dd13a"/>

  <case name="sm_80/transform&lt;Add, __half, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 26, instructions 94, loop-instructions 23, barriers 1, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="c5e2d141"/>

  <case name="sm_80/transform&lt;Add, __half, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 23, instructions 92, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="4e7fda81"/>

  <case name="sm_80/transform&lt;Add, __nv_bfloat16, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 17, instructions 93, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="e6257df4"/>

  <case name="sm_80/transform&lt;Add, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 17, instructions 93, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="a34d717b"/>

  <case name="sm_80/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 90, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="52edcaa3"/>

  <case name="sm_80/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 26, instructions 94, loop-instructions 23, barriers 1, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="796a7dae"/>

  <case name="sm_80/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 23, instructions 92, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="185f1564"/>

  <case name="sm_80/transform&lt;Add, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 78, loop-instructions 20, loads-4 10, stores-4 5, block-threads 256, occupancy 100" series="c180b52c"/>

  <case name="sm_80/transform&lt;Add, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 62, loop-instructions 20, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="c71ee4dc"/>

  <case name="sm_80/transform&lt;Add, float, 4, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 18, instructions 67, loop-instructions 20, barriers 1, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 1024, occupancy 100" series="d681ae46"/>

  <case name="sm_80/transform&lt;Add, float, 4, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 20, instructions 65, loop-instructions 20, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 768, occupancy 75" series="3c1776b6"/>

  <case name="sm_80/transform&lt;Exp, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 14, instructions 96, loop-instructions 22, loads-2 5, stores-2 5, block-threads 256, occupancy 100" series="dfd49d8d"/>

  <case name="sm_80/transform&lt;Exp, __half, 1, Shape&lt;256, 8, false, false, 256&gt; &gt;" type="kernel" counts="registers 15, instructions 132, loop-instructions 22, loads-2 9, stores-2 9, block-threads 256, occupancy 100" series="372db1cb"/>

  <case name="sm_80/transform&lt;Exp, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 108, loop-instructions 22, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="3a415eb3"/>

  <case name="sm_80/transform&lt;Exp, __half, 8, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 20, instructions 109, loop-instructions 22, barriers 1, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 512, occupancy 100" series="13fb94de"/>

  <case name="sm_80/transform&lt;Exp, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 14, instructions 96, loop-instructions 22, loads-2 5, stores-2 5, block-threads 256, occupancy 100" series="a78e554c"/>

  <case name="sm_80/transform&lt;Exp, __nv_bfloat16, 1, Shape&lt;256, 8, false, false, 256&gt; &gt;" type="kernel" counts="registers 15, instructions 132, loop-instructions 22, loads-2 9, stores-2 9, block-threads 256, occupancy 100" series="89adee05"/>

  <case name="sm_80/transform&lt;Exp, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 108, loop-instructions 22, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="f042498f"/>

  <case name="sm_80/transform&lt;Exp, __nv_bfloat16, 8, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 20, instructions 109, loop-instructions 22, barriers 1, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 512, occupancy 100" series="dbcd23e1"/>

  <case name="sm_80/transform&lt;Exp, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 105, loop-instructions 25, loads-4 5, stores-4 5, block-threads 256, occupancy 100" series="2a02fad5"/>

  <case name="sm_80/transform&lt;Exp, float, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 105, loop-instructions 25, loads-4 5, stores-4 5, block-threads 256, occupancy 100" series="2b8e8da7"/>

  <case name="sm_80/transform&lt;Exp, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 19, instructions 93, loop-instructions 25, loads-4 1, loads-16 1, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="012c2fae"/>

  <case name="sm_80/transform&lt;Exp, float, 4, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 19, instructions 94, loop-instructions 25, barriers 1, loads-4 1, loads-16 1, stores-4 1, stores-16 1, block-threads 512, occupancy 100" series="8814f075"/>

  <case name="sm_80/transform&lt;MulAdd, __half, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 23, instructions 110, loop-instructions 28, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="94f98971"/>

  <case name="sm_80/transform&lt;MulAdd, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 23, instructions 110, loop-instructions 28, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="06e5eb76"/>

  <case name="sm_80/transform&lt;MulAdd, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 28, instructions 108, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="f45072b0"/>

  <case name="sm_80/transform&lt;MulAdd, __half, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 28, instructions 112, loop-instructions 28, barriers 1, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="59ba4a49"/>

  <case name="sm_80/transform&lt;MulAdd, __half, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 30, instructions 110, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="73dca5e2"/>

  <case name="sm_80/transform&lt;MulAdd, __nv_bfloat16, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 23, instructions 110, loop-instructions 28, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="41fd1efb"/>

  <case name="sm_80/transform&lt;MulAdd, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 23, instructions 110, loop-instructions 28, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="f7db53da"/>

  <case name="sm_80/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 28, instructions 108, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="82e2a769"/>

  <case name="sm_80/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 28, instructions 112, loop-instructions 28, barriers 1, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="b9affca3"/>

  <case name="sm_80/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 30, instructions 110, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="6dddc305"/>

  <case name="sm_80/transform&lt;MulAdd, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 23, instructions 89, loop-instructions 23, loads-4 15, stores-4 5, block-threads 256, occupancy 100" series="ed896935"/>

  <case name="sm_80/transform&lt;MulAdd, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 71, loop-instructions 23, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="24f18ac9"/>

  <case name="sm_80/transform&lt;MulAdd, float, 4, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 26, instructions 75, loop-instructions 23, barriers 1, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 1024, occupancy 100" series="e9d85a51"/>

  <case name="sm_80/transform&lt;MulAdd, float, 4, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 24, instructions 74, loop-instructions 24, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 768, occupancy 75" series="87d2c8ee"/>

  <case name="sm_80/triad" type="kernel" counts="registers 12, instructions 23, loads-4 2, stores-4 1, block-threads 256, occupancy 100" series="f56a9658"/>

  <case name="sm_90/add" type="kernel" counts="registers 12, instructions 27, loads-4 2, stores-4 1, block-threads 256, occupancy 100" series="43bb49ad"/>

  <case name="sm_90/add_float4" type="kernel" counts="registers 24, instructions 67, loop-instructions 20, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="6ad7dddf"/>

  <case name="sm_90/clamped_log" type="kernel" counts="registers 22, instructions 112, doubles 32, loads-8 1, stores-8 1, block-threads 256, occupancy 100" series="9ba0c056"/>

  <case name="sm_90/gemm&lt;__half&gt;" type="kernel" counts="registers 32, instructions 158, loop-instructions 41, wide-divisions 1, loads-2 10, stores-2 1, block-threads 256, occupancy 100" series="ac8b0c7b"/>

  <case name="sm_90/gemm&lt;float&gt;" type="kernel" counts="registers 32, instructions 147, loop-instructions 33, wide-divisions 1, loads-4 10, stores-4 1, block-threads 256, occupancy 100" series="942d366b"/>

  <case name="sm_90/histogram" type="kernel" counts="registers 12, instructions 37, loop-instructions 9, barriers 2, global-atomics 1, shared-atomics 1, loads-1 1, block-threads 256, occupancy 100" series="e2b76d7c"/>

  <case name="sm_90/softmax" type="kernel" counts="registers 28, instructions 307, loop-instructions 49, loads-4 17, stores-4 1, block-threads 256, occupancy 100" series="0edcc675"/>

  <case name="sm_90/sum_squares" type="kernel" counts="registers 12, instructions 40, loop-instructions 8, global-atomics 1, loads-4 1, block-threads 256, occupancy 100" series="1157298b"/>

  <case name="sm_90/transform&lt;Add, __half, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 101, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="8b4941ec"/>

  <case name="sm_90/transform&lt;Add, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 128, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="73fe3d1f"/>

  <case name="sm_90/transform&lt;Add, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 28, instructions 97, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="2702d743"/>

  <case name="sm_90/transform&lt;Add, __half, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 27, instructions 100, loop-instructions 23, barriers 1, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="99a0fb4b"/>

  <case name="sm_90/transform&lt;Add, __half, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 23, instructions 98, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="25323372"/>

  <case name="sm_90/transform&lt;Add, __nv_bfloat16, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 101, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="88e5ec2e"/>

  <case name="sm_90/transform&lt;Add, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 128, loop-instructions 23, loads-2 10, stores-2 5, block-threads 256, occupancy 100" series="5b3892cf"/>

  <case name="sm_90/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 24, instructions 105, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="db09f9b6"/>

  <case name="sm_90/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 25, instructions 108, loop-instructions 23, barriers 1, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="5d5c1c79"/>

  <case name="sm_90/transform&lt;Add, __nv_bfloat16, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 25, instructions 106, loop-instructions 23, loads-2 2, loads-16 2, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="90a71e3e"/>

  <case name="sm_90/transform&lt;Add, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 86, loop-instructions 20, loads-4 10, stores-4 5, block-threads 256, occupancy 100" series="ae09a45d"/>

  <case name="sm_90/transform&lt;Add, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 70, loop-instructions 20, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="49f853d2"/>

  <case name="sm_90/transform&lt;Add, float, 4, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 18, instructions 73, loop-instructions 20, barriers 1, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 1024, occupancy 100" series="3dcfcf0a"/>

  <case name="sm_90/transform&lt;Add, float, 4, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 22, instructions 71, loop-instructions 20, loads-4 2, loads-16 2, stores-4 1, stores-16 1, block-threads 768, occupancy 75" series="f5f957f3"/>

  <case name="sm_90/transform&lt;Exp, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 15, instructions 122, loop-instructions 22, loads-2 5, stores-2 5, block-threads 256, occupancy 100" series="ea55447c"/>

  <case name="sm_90/transform&lt;Exp, __half, 1, Shape&lt;256, 8, false, false, 256&gt; &gt;" type="kernel" counts="registers 15, instructions 138, loop-instructions 22, loads-2 9, stores-2 9, block-threads 256, occupancy 100" series="f73f1d4d"/>

  <case name="sm_90/transform&lt;Exp, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 20, instructions 113, loop-instructions 22, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="e3ffa7c7"/>

  <case name="sm_90/transform&lt;Exp, __half, 8, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 19, instructions 132, loop-instructions 22, barriers 1, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 512, occupancy 100" series="67353a79"/>

  <case name="sm_90/transform&lt;Exp, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 15, instructions 122, loop-instructions 22, loads-2 5, stores-2 5, block-threads 256, occupancy 100" series="b2bd1d30"/>

  <case name="sm_90/transform&lt;Exp, __nv_bfloat16, 1, Shape&lt;256, 8, false, false, 256&gt; &gt;" type="kernel" counts="registers 15, instructions 138, loop-instructions 22, loads-2 9, stores-2 9, block-threads 256, occupancy 100" series="342eb19f"/>

  <case name="sm_90/transform&lt;Exp, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 21, instructions 117, loop-instructions 22, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="72e3cf6c"/>

  <case name="sm_90/transform&lt;Exp, __nv_bfloat16, 8, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 20, instructions 136, loop-instructions 22, barriers 1, loads-2 1, loads-16 1, stores-2 1, stores-16 1, block-threads 512, occupancy 100" series="8b4d861d"/>

  <case name="sm_90/transform&lt;Exp, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 18, instructions 111, loop-instructions 25, loads-4 5, stores-4 5, block-threads 256, occupancy 100" series="6a76c36b"/>

  <case name="sm_90/transform&lt;Exp, float, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 19, instructions 131, loop-instructions 25, loads-4 5, stores-4 5, block-threads 256, occupancy 100" series="a593e56e"/>

  <case name="sm_90/transform&lt;Exp, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 19, instructions 98, loop-instructions 25, loads-4 1, loads-16 1, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="47f0d437"/>

  <case name="sm_90/transform&lt;Exp, float, 4, Shape&lt;512, 1, true, true, 512&gt; &gt;" type="kernel" counts="registers 21, instructions 117, loop-instructions 25, barriers 1, loads-4 1, loads-16 1, stores-4 1, stores-16 1, block-threads 512, occupancy 100" series="a6876946"/>

  <case name="sm_90/transform&lt;MulAdd, __half, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 24, instructions 120, loop-instructions 28, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="a83a31b1"/>

  <case name="sm_90/transform&lt;MulAdd, __half, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 25, instructions 149, loop-instructions 26, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="56beea87"/>

  <case name="sm_90/transform&lt;MulAdd, __half, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 30, instructions 116, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="e67cbd0d"/>

  <case name="sm_90/transform&lt;MulAdd, __half, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 32, instructions 120, loop-instructions 28, barriers 1, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="02096a86"/>

  <case name="sm_90/transform&lt;MulAdd, __half, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 38, instructions 118, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="d9434499"/>

  <case name="sm_90/transform&lt;MulAdd, __nv_bfloat16, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 24, instructions 120, loop-instructions 28, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="909f5cd3"/>

  <case name="sm_90/transform&lt;MulAdd, __nv_bfloat16, 1, Shape&lt;256, 4, true, false, 256&gt; &gt;" type="kernel" counts="registers 25, instructions 149, loop-instructions 26, loads-2 15, stores-2 5, block-threads 256, occupancy 100" series="d6ed15af"/>

  <case name="sm_90/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 28, instructions 129, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 256, occupancy 100" series="ec75464a"/>

  <case name="sm_90/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 28, instructions 132, loop-instructions 28, barriers 1, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 1024, occupancy 100" series="13c49628"/>

  <case name="sm_90/transform&lt;MulAdd, __nv_bfloat16, 8, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 34, instructions 130, loop-instructions 28, loads-2 3, loads-16 3, stores-2 1, stores-16 1, block-threads 768, occupancy 75" series="650b72bd"/>

  <case name="sm_90/transform&lt;MulAdd, float, 1, Shape&lt;256, 4, false, false, 256&gt; &gt;" type="kernel" counts="registers 24, instructions 99, loop-instructions 23, loads-4 15, stores-4 5, block-threads 256, occupancy 100" series="14d6b861"/>

  <case name="sm_90/transform&lt;MulAdd, float, 4, Shape&lt;256, 1, false, false, 256&gt; &gt;" type="kernel" counts="registers 26, instructions 80, loop-instructions 23, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 256, occupancy 100" series="f17fd7b9"/>

  <case name="sm_90/transform&lt;MulAdd, float, 4, Shape&lt;640, 1, false, true, 1024&gt; &gt;" type="kernel" counts="registers 26, instructions 83, loop-instructions 23, barriers 1, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 1024, occupancy 100" series="62b80852"/>

  <case name="sm_90/transform&lt;MulAdd, float, 4, Shape&lt;768, 1, false, false, 768&gt; &gt;" type="kernel" counts="registers 26, instructions 82, loop-instructions 24, loads-4 3, loads-16 3, stores-4 1, stores-16 1, block-threads 768, occupancy 75" series="d44dde9c"/>

  <case name="sm_90/triad" type="kernel" counts="registers 12, instructions 28, loads-4 2, stores-4 1, block-threads 256, occupancy 100" series="5bb18373"/>
</baseline>
