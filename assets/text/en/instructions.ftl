## In the words of the device in use. $device is mouse, keyboard, touch or gamepad; $break, $focus and $pause are the player's keys or buttons.

help-grab = { $device ->
    [gamepad] Fly with the stick.
    [keyboard] Fly with the arrow keys or WASD.
   *[other] Drag your plane.
} It fires by itself.
help-relative = { $device ->
    [touch] Drag anywhere to fly. The sun or a second finger Breaks.
    [gamepad] The stick flies. { $break } Breaks, and { $focus } focuses.
    [keyboard] Arrows or WASD fly. { $break } Breaks, and { $focus } focuses.
   *[mouse] The mouse flies. The left button Breaks, and the right focuses.
}
help-tap = { $device ->
    [touch] Tap to climb.
    [gamepad] Press { $break } to climb.
   *[other] Click or press { $break } to climb.
}
help-pause = { $device ->
    [touch] The top right corner pauses.
    [gamepad] { $pause } pauses.
    [mouse] Esc or the middle button pauses.
   *[keyboard] Esc or { $pause } pauses.
}
go-on = { $device ->
    [touch] Tap the sun
    [mouse] Click
   *[other] Press { $break }
} to go on
again-hint = { $device ->
    [touch] Tap anywhere.
    [gamepad] Press { key-south }.
   *[other] Click anywhere, or press Enter.
}
continue-hint = You start again from the last checkpoint, and the score is marked.

## The first stage's lessons

teach-move = { $device ->
    [touch] Drag anywhere to fly.
    [gamepad] Fly with the stick.
    [keyboard] Fly with the arrow keys.
   *[mouse] Move the mouse to fly.
} Your guns fire by themselves.
teach-focus = Only the bright dot can be hit. { $device ->
    [touch] Drag gently to thread the gaps.
    [mouse] Hold the right button to fly slowly.
   *[other] Hold { $focus } to fly slowly.
}
teach-graze = Fly close to shots, and kill up close, to fill the Break meter.
teach-break = { $device ->
    [touch] Tap the sun, or a second finger,
    [mouse] Click
   *[other] Press { $break }
} to Break: the ring turns shots into score.
teach-chain = Keep hitting enemies to build the chain. It multiplies every score.
