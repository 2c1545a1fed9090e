help-grab = { $device ->
    [gamepad] スティックで移動。
    [keyboard] 矢印キーか{ $steer }で移動。
   *[other] 自機をドラッグして移動。
}ショットは自動。
help-relative = { $device ->
    [touch] どこでもドラッグで移動。太陽ボタンか2本目の指のタップでブレイク。
    [gamepad] スティックで移動。{ $break }でブレイク。{ $focus }を押している間は低速になり、武器も変化。
    [keyboard] 矢印キーか{ $steer }で移動。{ $break }でブレイク。{ $focus }を押している間は低速になり、武器も変化。
   *[mouse] マウスで移動。クリックでブレイク。右ボタンを押している間は低速になり、武器も変化。
}
help-tap = { $device ->
    [touch] タップで上昇。
    [gamepad] { $break }で上昇。
   *[other] クリックか{ $break }で上昇。
}
help-pause = { $device ->
    [touch] 画面右上をタップでポーズ。
    [gamepad] { $pause }でポーズ。
    [mouse] Escか右ダブルクリックでポーズ。
   *[keyboard] Escか{ $pause }でポーズ。
}
go-on = { $device ->
    [touch] 太陽をタップ
    [mouse] クリック
   *[other] { $break }
}で次へ
again-hint = { $device ->
    [touch] 画面をタップ
    [gamepad] { key-south }を押す
   *[other] 画面をクリック、またはEnter
}
continue-hint = チェックポイントから再開。回数はスコアに残ります。

teach-move = { $device ->
    [touch] どこでもドラッグで移動。
    [gamepad] スティックで移動。
    [keyboard] 矢印キーで移動。
   *[mouse] マウスを動かして移動。
}ショットは自動。
teach-focus = 当たり判定は光る点だけ。{ $device ->
    [touch] そっとドラッグしてすき間へ。
    [mouse] 右ボタン長押しで低速移動。
   *[other] { $focus }長押しで低速移動。
}
teach-graze = 雨粒をかすろう。かするたびにブレイクがたまる。
teach-break = 弾が多すぎ！{ $device ->
    [touch] 太陽か2本目の指のタップ
    [mouse] クリック
   *[other] { $break }
}でブレイク！
teach-chain = 懐へ！近くで倒せばチェインもスコアも伸びる。
