play = Start
pause = Pause
slower = Tempo –
faster = Tempo +
take-over = Ans Steuer
tick = Tick { $tick }
viewer-keys = K Pause  ·  , . Schritt  ·  J L Spulen  ·  - = Tempo  ·  T Ans Steuer

faults-title = Inhalte fehlerhaft. Der letzte intakte Stand bleibt.
faults-stopped = Etwas lag über einem Limit. Das Spiel läuft ohne es weiter.
faults-more = und { $count } mehr; `cloudbreak check` listet alle auf
reloaded = Neu geladen
