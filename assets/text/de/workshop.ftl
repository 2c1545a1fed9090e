play = Play
pause = Pause
slower = Tempo –
faster = Tempo +
take-over = Ans Steuer
tick = Tick { $tick }
viewer-keys = K Pause  ·  , . Schritt  ·  J L Spulen  ·  - = Tempo  ·  T Ans Steuer

faults-title = Inhalte fehlerhaft. Der letzte intakte Stand bleibt.
faults-stopped = Ein Limit wurde überschritten. Das Spiel läuft ohne diesen Teil weiter.
faults-more = und { $count } mehr; `cloudbreak check` listet alle auf
reloaded = Neu geladen
