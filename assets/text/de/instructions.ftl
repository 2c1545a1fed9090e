help-grab = { $device ->
    [gamepad] Flieg mit dem Stick.
    [keyboard] Flieg mit den Pfeiltasten oder { $steer }.
   *[other] Zieh deinen Flieger.
} Er feuert von selbst.
help-relative = { $device ->
    [touch] Zieh irgendwo, um zu fliegen. Break: Tipp auf die Sonne oder mit zweitem Finger.
    [gamepad] Flieg mit dem Stick. Drück { $break } für den Break. Halte { $focus } zum Bremsen und Waffenwechsel.
    [keyboard] Flieg mit Pfeiltasten oder { $steer }. Drück { $break } für den Break. Halte { $focus } zum Bremsen und Waffenwechsel.
   *[mouse] Flieg mit der Maus. Klick für den Break. Halte die rechte Taste zum Bremsen und Waffenwechsel.
}
help-tap = { $device ->
    [touch] Tippen zum Steigen.
    [gamepad] Steigen mit { $break }.
   *[other] Steigen mit Klick oder { $break }.
}
help-pause = { $device ->
    [touch] Pause: Tipp in die Ecke oben rechts.
    [gamepad] Pause: Drück { $pause }.
    [mouse] Pause: Esc oder Doppelklick mit der rechten Maustaste.
   *[keyboard] Pause: Drück Esc oder { $pause }.
}
go-on = Weiter mit { $device ->
    [touch] Tipp auf die Sonne
    [mouse] Klick
   *[other] { $break }
}
again-hint = { $device ->
    [touch] Tipp irgendwohin.
    [gamepad] Drück { key-south }.
   *[other] Klick irgendwohin oder drück Enter.
}
continue-hint = Ab dem Checkpoint. Continues werden vermerkt.

teach-move = { $device ->
    [touch] Zieh irgendwo, um zu fliegen.
    [gamepad] Flieg mit dem Stick.
    [keyboard] Flieg mit den Pfeiltasten.
   *[mouse] Flieg mit der Maus.
} Du feuerst automatisch.
teach-focus = Nur mein heller Punkt ist verwundbar. { $device ->
    [touch] Zieh sachte durch die Lücke.
    [mouse] Fokus: rechte Taste halten.
   *[other] Fokus: { $focus } halten.
}
teach-graze = Streife die Tropfen. Jeder Graze lädt den Break auf.
teach-break = Zu dicht! { $device ->
    [touch] Sonne antippen oder zweiter Finger
    [mouse] Klick
   *[other] Drück { $break }
}: Break!
teach-chain = Nah ran! Abschüsse aus der Nähe bringen Chain und Score.
