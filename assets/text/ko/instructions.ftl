help-grab = { $device ->
    [gamepad] 스틱으로 이동합니다.
    [keyboard] 방향키나 { $steer } 키로 이동합니다.
   *[other] 기체를 드래그하세요.
} 사격은 자동입니다.
help-relative = { $device ->
    [touch] 아무 데나 드래그해 이동. 태양을 탭하거나 다른 손가락을 대면 브레이크.
    [gamepad] 스틱으로 이동, { $break } 버튼으로 브레이크. { $focus } 버튼을 누르는 동안 느려지고 무기가 바뀝니다.
    [keyboard] 방향키나 { $steer } 키로 이동, { $break } 키로 브레이크. { $focus } 키를 누르는 동안 느려지고 무기가 바뀝니다.
   *[mouse] 마우스로 이동, 클릭으로 브레이크. 오른쪽 버튼을 누르는 동안 느려지고 무기가 바뀝니다.
}
help-tap = { $device ->
    [touch] 탭하면 상승.
    [gamepad] { $break } 버튼으로 상승.
   *[other] 클릭이나 { $break } 키로 상승.
}
help-pause = { $device ->
    [touch] 오른쪽 위 구석을 탭하면 일시정지.
    [gamepad] { $pause } 버튼으로 일시정지.
    [mouse] Esc 키나 오른쪽 버튼 더블클릭으로 일시정지.
   *[keyboard] Esc나 { $pause } 키로 일시정지.
}
go-on = { $device ->
    [touch] 태양을 탭해서
    [mouse] 클릭해서
   *[other] { $break } 눌러서
} 계속
again-hint = { $device ->
    [touch] 화면을 탭하세요.
    [gamepad] { key-south } 버튼을 누르세요.
   *[other] 클릭하거나 Enter를 누르세요.
}
continue-hint = 체크포인트부터 재개. 횟수는 기록에 남습니다.

teach-move = { $device ->
    [touch] 아무 데나 드래그해서 움직여.
    [gamepad] 스틱으로 움직여.
    [keyboard] 방향키로 움직여.
   *[mouse] 마우스로 움직여.
} 사격은 자동이야.
teach-focus = 피탄 판정은 밝은 점뿐이야. { $device ->
    [touch] 살살 드래그해서 틈으로 빠져.
    [mouse] 오른쪽 버튼을 꾹 누르면 저속.
   *[other] { $focus } 꾹 누르면 저속.
}
teach-graze = 빗방울을 스쳐 봐. 그레이즈할 때마다 브레이크가 충전돼.
teach-break = 너무 빽빽해! { $device ->
    [touch] 태양을 탭하거나 다른 손가락을 대서
    [mouse] 클릭해서
   *[other] { $break } 눌러서
} 브레이크!
teach-chain = 바짝 붙어! 가까이서 격추하면 체인도 점수도 올라.
