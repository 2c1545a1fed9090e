help-grab = { $device ->
    [gamepad] 用搖桿飛行。
    [keyboard] 用方向鍵或 { $steer } 飛行。
   *[other] 拖曳你的飛機。
}它會自動射擊。
help-relative = { $device ->
    [touch] 在畫面任意處拖曳即可飛行。
        點太陽圖示或用另一指輕點，發動破雲。
    [gamepad] 用搖桿飛行，按 { $break } 破雲，按住 { $focus } 可低速移動並切換武器。
    [keyboard] 用方向鍵或 { $steer } 飛行，按 { $break } 破雲，按住 { $focus } 可低速移動並切換武器。
   *[mouse] 用滑鼠飛行，按左鍵破雲，按住右鍵可低速移動並切換武器。
}
help-tap = { $device ->
    [touch] 點一下就爬升。
    [gamepad] 按 { $break } 爬升。
   *[other] 按左鍵或 { $break } 爬升。
}
help-pause = { $device ->
    [touch] 點右上角可暫停。
    [gamepad] 按 { $pause } 可暫停。
    [mouse] 按 Esc 或連按兩下右鍵可暫停。
   *[keyboard] 按 Esc 或 { $pause } 可暫停。
}
go-on = { $device ->
    [touch] 點太陽圖示繼續
    [mouse] 按左鍵繼續
   *[other] 按 { $break } 繼續
}
again-hint = { $device ->
    [touch] 點一下任意處。
    [gamepad] 按 { key-south }。
   *[other] 點一下任意處，或按 Enter。
}
continue-hint = 從上個檢查點開始，成績會註記接關。

teach-move = { $device ->
    [touch] 在任意處拖曳就能飛。
    [gamepad] 用搖桿飛行。
    [keyboard] 用方向鍵飛行。
   *[mouse] 移動滑鼠就能飛。
}機槍會自動射擊。
teach-focus = 只有發亮的判定點會中彈。{ $device ->
    [touch] 輕輕拖曳，鑽過縫隙。
    [mouse] 按住右鍵可低速移動。
   *[other] 按住 { $focus } 可低速移動。
}
teach-graze = 貼著雨滴飛。每次擦彈都能幫破雲集氣。
teach-break = 太密了！{ $device ->
    [touch] 點太陽圖示或用另一指輕點，
    [mouse] 按左鍵，
   *[other] 按 { $break }，
}發動破雲！
teach-chain = 靠近一點！近距離擊墜能累積連段，分數更高。
