play = Tocar
pause = Pausar
slower = Lento
faster = Rápido
take-over = Assumir
tick = tick { $tick }
viewer-keys = K pausa  ·  , . quadro  ·  J L busca  ·  - = velocidade  ·  T assume

faults-title = O conteúdo tem erros. Vale o último que funcionou.
faults-stopped = Algo passou de um limite. O jogo segue sem isso.
faults-more = e mais { $count }; `cloudbreak check` lista todos
reloaded = Recarregado
