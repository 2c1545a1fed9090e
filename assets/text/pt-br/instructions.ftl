help-grab = { $device ->
    [gamepad] Voe com o analógico.
    [keyboard] Voe com as setas ou { $steer }.
   *[other] Arraste seu avião.
} Ele atira sozinho.
help-relative = { $device ->
    [touch] Arraste na tela para voar. Para o Break, toque no sol ou use um segundo dedo.
    [gamepad] Voe com o analógico. { $break } solta o Break. Segure { $focus } para ir devagar e trocar de arma.
    [keyboard] Voe com as setas ou { $steer }. { $break } solta o Break. Segure { $focus } para ir devagar e trocar de arma.
   *[mouse] Voe com o mouse. Clique para o Break. Segure o botão direito para ir devagar e trocar de arma.
}
help-tap = { $device ->
    [touch] Toque para subir.
    [gamepad] Aperte { $break } para subir.
   *[other] Clique ou aperte { $break } para subir.
}
help-pause = { $device ->
    [touch] Para pausar, toque no alto, à direita.
    [gamepad] Aperte { $pause } para pausar.
    [mouse] Para pausar, Esc ou clique duplo no botão direito.
   *[keyboard] Aperte Esc ou { $pause } para pausar.
}
go-on = { $device ->
    [touch] Toque no sol
    [mouse] Clique
   *[other] Aperte { $break }
} para seguir
again-hint = { $device ->
    [touch] Toque na tela.
    [gamepad] Aperte { key-south }.
   *[other] Clique na tela ou aperte Enter.
}
continue-hint = Do último checkpoint. O ranking mostra os continues.

teach-move = { $device ->
    [touch] Arraste na tela para voar.
    [gamepad] Voe com o analógico.
    [keyboard] Voe com as setas.
   *[mouse] Mova o mouse para voar.
} As armas atiram sozinhas.
teach-focus = Só meu ponto de luz leva dano. { $device ->
    [touch] Arraste devagar pela brecha.
    [mouse] Segure o botão direito para focar.
   *[other] Segure { $focus } para focar.
}
teach-graze = Passe rente às gotas. Cada raspão carrega o Break.
teach-break = É tiro demais! { $device ->
    [touch] Toque no sol ou use outro dedo
    [mouse] Clique
   *[other] Aperte { $break }
}: Break!
teach-chain = Chegue perto! Abater de perto aumenta o combo e os pontos.
