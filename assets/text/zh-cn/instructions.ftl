help-grab = { $device ->
    [gamepad] 用摇杆飞行。
    [keyboard] 用方向键或 { $steer } 飞行。
   *[other] 拖动你的飞机。
}它会自动开火。
help-relative = { $device ->
    [touch] 在屏幕任意位置拖动即可飞行。
        点太阳图标或用另一指轻点，发动破云。
    [gamepad] 用摇杆飞行，按 { $break } 破云，按住 { $focus } 低速飞行并切换武器。
    [keyboard] 用方向键或 { $steer } 飞行，按 { $break } 破云，按住 { $focus } 低速飞行并切换武器。
   *[mouse] 移动鼠标飞行，单击左键破云，按住右键低速飞行并切换武器。
}
help-tap = { $device ->
    [touch] 点击屏幕爬升。
    [gamepad] 按 { $break } 爬升。
   *[other] 单击或按 { $break } 爬升。
}
help-pause = { $device ->
    [touch] 点右上角暂停。
    [gamepad] 按 { $pause } 暂停。
    [mouse] 按 Esc 或双击鼠标右键暂停。
   *[keyboard] 按 Esc 或 { $pause } 暂停。
}
go-on = { $device ->
    [touch] 点太阳图标继续
    [mouse] 单击继续
   *[other] 按 { $break } 继续
}
again-hint = { $device ->
    [touch] 轻点任意位置。
    [gamepad] 按 { key-south }。
   *[other] 单击任意位置，或按回车。
}
continue-hint = 从上个检查点开始，成绩会注明续关。

teach-move = { $device ->
    [touch] 在任意位置拖动即可飞行。
    [gamepad] 用摇杆飞行。
    [keyboard] 用方向键飞行。
   *[mouse] 移动鼠标即可飞行。
}机枪会自动开火。
teach-focus = 只有发亮的判定点会中弹。{ $device ->
    [touch] 轻轻拖动，穿过缝隙。
    [mouse] 按住右键可低速飞行。
   *[other] 按住 { $focus } 可低速飞行。
}
teach-graze = 贴着雨滴飞。每次擦弹都能为破云充能。
teach-break = 太密了！{ $device ->
    [touch] 点太阳图标或用另一根手指轻点，
    [mouse] 单击左键，
   *[other] 按 { $break }，
}发动破云！
teach-chain = 靠近再打！近距离击落能累积连击，得分更高。
