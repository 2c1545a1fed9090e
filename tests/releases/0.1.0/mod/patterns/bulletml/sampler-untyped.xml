<bulletml type="none">
  <action label="top"><fire><bullet/></fire><wait>5</wait><fire><speed>3</speed><bullet/></fire></action>
</bulletml>
