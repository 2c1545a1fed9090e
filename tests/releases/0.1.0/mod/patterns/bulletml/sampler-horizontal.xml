<?xml version="1.0" encoding="Shift_JIS"?>
<!-- 横向きの弾 -->
<bulletml type="horizontal">
  <action label="top">
    <repeat>
      <times>4</times>
      <action><fire><bulletRef label="falling"/></fire><wait>12</wait></action>
    </repeat>
  </action>
  <bullet label="falling">
    <direction type="absolute">260 + 20 * $rand</direction>
    <speed>2</speed>
    <action>
      <accel><horizontal type="relative">-1</horizontal><vertical>0.5</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
