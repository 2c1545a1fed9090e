play = Ver
pause = Pausa
slower = Lento
faster = Rápido
take-over = Pilotar
tick = tick { $tick }
viewer-keys = K pausa  ·  , . paso  ·  J L saltar  ·  - = velocidad  ·  T pilotar

faults-title = Hay errores en el contenido. Queda el último válido.
faults-stopped = Algo superó un límite. El juego sigue sin ello.
faults-more = y { $count } más; `cloudbreak check` da la lista completa
reloaded = Recargado
