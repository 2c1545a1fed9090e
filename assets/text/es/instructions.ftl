help-grab = { $device ->
    [gamepad] Vuela con el stick.
    [keyboard] Vuela con las flechas o { $steer }.
   *[other] Arrastra tu avión.
} El disparo es automático.
help-relative = { $device ->
    [touch] Arrastra donde sea para volar. Break: toca el sol o pon otro dedo.
    [gamepad] Vuela con el stick. Pulsa { $break } para el Break. Mantén { $focus } para frenar y cambiar de arma.
    [keyboard] Vuela con las flechas o { $steer }. Pulsa { $break } para el Break. Mantén { $focus } para frenar y cambiar de arma.
   *[mouse] Vuela con el ratón. Haz clic para el Break. Mantén el botón derecho para frenar y cambiar de arma.
}
help-tap = { $device ->
    [touch] Toca para subir.
    [gamepad] Pulsa { $break } para subir.
   *[other] Haz clic o pulsa { $break } para subir.
}
help-pause = { $device ->
    [touch] Toca arriba a la derecha para pausar.
    [gamepad] Pulsa { $pause } para pausar.
    [mouse] Pulsa Esc o haz doble clic derecho para pausar.
   *[keyboard] Pulsa Esc o { $pause } para pausar.
}
go-on = { $device ->
    [touch] Toca el sol
    [mouse] Haz clic
   *[other] Pulsa { $break }
} para seguir
again-hint = { $device ->
    [touch] Toca donde sea.
    [gamepad] Pulsa { key-south }.
   *[other] Haz clic donde sea o pulsa Enter.
}
continue-hint = Desde el último checkpoint. Queda anotado en Récords.

teach-move = { $device ->
    [touch] Arrastra donde sea para volar.
    [gamepad] Vuela con el stick.
    [keyboard] Vuela con las flechas.
   *[mouse] Mueve el ratón para volar.
} Las armas disparan solas.
teach-focus = Solo mi punto brillante recibe daño. { $device ->
    [touch] Arrastra despacio por el hueco.
    [mouse] Enfoca con el botón derecho.
   *[other] Mantén { $focus } para enfocar.
}
teach-graze = Pasa rozando las gotas. Cada roce carga el Break.
teach-break = ¡Demasiadas! { $device ->
    [touch] Toca el sol o pon otro dedo
    [mouse] Haz clic
   *[other] Pulsa { $break }
} y... ¡Break!
teach-chain = ¡Acércate! Derribar de cerca sube la cadena y los puntos.
