play = Lire
pause = Pause
slower = Lent
faster = Vite
take-over = Piloter
tick = tick { $tick }
viewer-keys = K pause  ·  , . pas à pas  ·  J L saut  ·  - = vitesse  ·  T piloter

faults-title = Contenu erroné. Le dernier contenu valide reste.
faults-stopped = Un élément a dépassé une limite. Le jeu continue sans lui.
faults-more = et { $count } de plus ; `cloudbreak check` donne la liste
reloaded = Rechargé
