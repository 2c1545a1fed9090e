<?xml version="1.0"?>
<!DOCTYPE bulletml SYSTEM "bulletml.dtd">
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <repeat>
      <times>3 + 4 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">47</direction>
          <speed type="sequence">0.1</speed>
          <bulletRef label="curl"><param>60</param><param>1 + $rand</param></bulletRef>
        </fire>
        <wait>4</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat><times>2</times><actionRef label="pair"><param>(25 % 10) * 2</param></actionRef></repeat>
    <fire>
      <direction type="absolute">180</direction>
      <bullet>
        <speed>2</speed>
        <action>
          <changeDirection><direction type="sequence">1</direction><term>20</term></changeDirection>
          <changeSpeed><speed type="sequence">0.02</speed><term>20</term></changeSpeed>
          <wait>30</wait>
          <changeDirection><direction type="absolute">200</direction><term>10</term></changeDirection>
          <changeSpeed><speed type="relative">-0.5</speed><term>10</term></changeSpeed>
          <wait>20</wait>
          <fire><direction type="relative">-20</direction><speed type="relative">0.5</speed><bullet/></fire>
          <vanish/>
        </action>
      </bullet>
    </fire>
  </action>
  <action label="pair">
    <fireRef label="aimed"><param>$1</param></fireRef>
    <action><fireRef label="aimed"><param>-$1 / 2</param></fireRef></action>
    <wait>9</wait>
  </action>
  <fire label="aimed">
    <direction type="aim">$1</direction>
    <speed type="absolute">2.5</speed>
    <bullet><actionRef label="drift"/></bullet>
  </fire>
  <action label="drift">
    <accel><horizontal type="absolute">0.4</horizontal><vertical type="relative">0.5</vertical><term>20</term></accel>
    <wait>25</wait>
    <accel><horizontal type="sequence">-0.03</horizontal><term>20</term></accel>
  </action>
  <bullet label="curl">
    <action>
      <changeDirection><direction type="relative">$1</direction><term>40</term></changeDirection>
      <changeSpeed><speed>1 + $2</speed><term>30</term></changeSpeed>
      <wait>50</wait>
      <changeDirection><direction>0</direction><term>15</term></changeDirection>
    </action>
  </bullet>
</bulletml>
