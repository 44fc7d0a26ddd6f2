<?xml version="1.0" encoding="UTF-8"?>
<baseline format="1" device="NVIDIA H100 80GB HBM3">
  <!-- These modes spend most of their time in the driver, which shared hosts slow by up to 1.6
       times for minutes on end. On a host of your own, remove this. -->
  <pattern match="^(um|pageable)" tolerance="75"/>

</baseline>
