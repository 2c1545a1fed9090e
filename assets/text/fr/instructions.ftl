help-grab = { $device ->
    [gamepad] Pilote au stick.
    [keyboard] Pilote avec les flèches ou { $steer }.
   *[other] Fais glisser ton avion.
} Il tire tout seul.
help-relative = { $device ->
    [touch] Glisse n’importe où pour piloter. Break : touche le soleil ou pose un autre doigt.
    [gamepad] Pilote au stick. { $break } lance le Break. Maintiens { $focus } pour ralentir et changer d’arme.
    [keyboard] Pilote avec les flèches ou { $steer }. { $break } lance le Break. Maintiens { $focus } pour ralentir et changer d’arme.
   *[mouse] Pilote à la souris. Un clic lance le Break. Maintiens le clic droit pour ralentir et changer d’arme.
}
help-tap = { $device ->
    [touch] Touche pour monter.
    [gamepad] Appuie sur { $break } pour monter.
   *[other] Clique ou appuie sur { $break } pour monter.
}
help-pause = { $device ->
    [touch] Pause : touche le coin en haut à droite.
    [gamepad] Pause : appuie sur { $pause }.
    [mouse] Pause : Échap ou double clic droit.
   *[keyboard] Pause : Échap ou { $pause }.
}
go-on = { $device ->
    [touch] Touche le soleil
    [mouse] Clique
   *[other] Appuie sur { $break }
} pour continuer
again-hint = { $device ->
    [touch] Touche l’écran.
    [gamepad] Appuie sur { key-south }.
   *[other] Clique n’importe où ou appuie sur Entrée.
}
continue-hint = Au dernier checkpoint. Les continues sont comptés.

teach-move = { $device ->
    [touch] Glisse n’importe où pour piloter.
    [gamepad] Pilote au stick.
    [keyboard] Pilote avec les flèches.
   *[mouse] Pilote à la souris.
} Le tir est automatique.
teach-focus = Seul mon point lumineux est vulnérable. { $device ->
    [touch] Faufile-toi en douceur.
    [mouse] Focus : maintiens le clic droit.
   *[other] Focus : maintiens { $focus }.
}
teach-graze = Frôle les gouttes. Chaque graze charge le Break.
teach-break = Trop dense ! { $device ->
    [touch] Touche le soleil ou pose un autre doigt
    [mouse] Clique
   *[other] Appuie sur { $break }
} : Break !
teach-chain = Approche ! Abattre de près fait monter la chaîne, et le score.
