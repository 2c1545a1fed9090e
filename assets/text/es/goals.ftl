reward-ember = Brasa
reward-jade = Jade
reward-rose = Rosa
reward-violet = Violeta
reward-frost = Hielo
reward-midnight = Medianoche
reward-scarlet = Escarlata
reward-gold = Oro
music-title = Cloudbreak
music-boss = El primer jefe
music-rival = La rival
music-ending = El final
music-classic = { mode-classic }
music-canyon = { mode-canyon }
music-dawn = { stage-dawn }
music-sea = { stage-sea }
music-sea-boss = { stage-sea }: el jefe
music-ridge = { stage-ridge }
music-ridge-boss = { stage-ridge }: el jefe
music-dusk = { stage-dusk }
music-dusk-boss = { stage-dusk }: el jefe
music-aurora = { stage-aurora }
music-aurora-boss = { stage-aurora }: el jefe
music-storm = { stage-storm }
music-storm-boss = { stage-storm }: el jefe
music-zenith = { stage-zenith }
music-zenith-boss = { stage-zenith }: el jefe

medals = Medallas
medal-count = Total de medallas: { $count }
medals-needed = Medallas necesarias: { $count }
medal-cleared = Superado
medal-secret = Secreto
medal-attacks = Cada ataque
medal-untouched = Sin daño
medal-all-down = Derribo total
medals-won = Medallas nuevas: { $count }
medals-won-and-opened = Medallas nuevas: { $count }. Desbloqueas: { $what }
not-reached = Aún sin alcanzar
liveries = Pinturas
own-colours = De fábrica
in-use = En uso
music-room = Sala de música
playing = Sonando
opens-missions = misiones
opens-livery = una pintura
opens-music = música
list-gap = { ", " }

goal-opens = Gana { $count ->
    [one] una medalla
   *[other] { $count } medallas
} más y desbloquea { $what }
goal-medal-cleared = Próxima medalla: supera «{ $stage }».
goal-medal-secret = Próxima medalla: encuentra el avión de papel en «{ $stage }». Brilla.
goal-medal-attacks = Próxima medalla: un Impecable en cada ataque de «{ $stage }». En tu mejor vuelo { $count ->
    [one] faltó uno
   *[other] faltaron { $count }
}.
goal-medal-untouched = Próxima medalla: supera «{ $stage }» sin impactos. Tu mejor vuelo tuvo { $count }.
goal-medal-all-down = Próxima medalla: que nadie escape en «{ $stage }». En tu mejor vuelo { $count ->
    [one] escapó uno
   *[other] escaparon { $count }
}.
goal-grade = Próxima estrella: { $needs }
goal-mission = ¡Tres estrellas! Sigue: { $mission }
goal-attack = Próxima meta: gánalo sin impactos ni Break.
goal-attack-best = Próxima meta: bate tu récord en este ataque, { $score }.
goal-tomorrow = Juega el Diario de mañana y tu racha será de { $count }.
goal-today = Juega el Diario de hoy y tu racha será de { $count }.
goal-best = Próxima meta: { $count ->
    [one] un punto
   *[other] { $count } puntos
} más para batir tu récord.
goal-course-medal = Próxima medalla con { $score }: { $count ->
    [one] te falta { $count }
   *[other] te faltan { $count }
}.
goal-score = Próxima meta: llegar a { $score }.

missions = Misiones
mission = Misión
mission-won = Misión cumplida
mission-lost = Esta vez, sin estrella
next-mission = Siguiente
need-win = Llega al final
need-score = Suma { $value } pts.
need-kills = { $value ->
    [one] Derriba un enemigo
   *[other] Derriba { $value } enemigos
}
need-grazes = { $value ->
    [one] Roza una bala
   *[other] Roza { $value } balas
}
need-broken = { $value ->
    [one] Rompe una bala
   *[other] Rompe { $value } balas
}
need-chain = Haz una cadena de { $value }
need-pickups = { $value ->
    [one] Recoge un objeto
   *[other] Recoge { $value } objetos
}
need-escort = Mantén a tu aliado al { $value } % o más
need-hits = { $value ->
    [0] Sin impactos
    [one] Un impacto como máximo
   *[other] { $value } impactos como máximo
}
need-breaks = { $value ->
    [0] Sin usar el Break
    [one] Un Break como máximo
   *[other] { $value } Breaks como máximo
}
need-time = { $value ->
    [one] Gana en un segundo
   *[other] Gana en { $value } s o menos
}
need-travel = No recorras más de { $value }
need-missed = { $value ->
    [0] Que no escape nadie
    [one] Que no escape más de uno
   *[other] Que no escapen más de { $value }
}
figure-score = Puntos
figure-kills = Derribos
figure-grazes = Roces
figure-broken = Rotas
figure-chain = Cadena
figure-pickups = Objetos
figure-escort = Aliado
figure-hits = Impactos
figure-breaks = Breaks
figure-time = Segundos
figure-travel = Trayecto
figure-missed = Fugas
at-least = { $figure } { $value } (mín. { $limit })
at-most = { $figure } { $value } (máx. { $limit })
out-of = { $figure } { $value } / { $limit }

first-try-counts = Cuenta el primer intento. Los demás se marcan.
first-try = primer intento
first-try-later = primer intento, otro día
day-title = Cloudbreak { $mode } { $day }
day-won = superado en { $time }
day-lost = caída en { $time }
day-unfinished = abandono en { $time }
streak = Racha: { $count }
weekdays = lun mar mié jue vie sáb dom
copy-result = Copiar
share-day = Copiar resultado del día
share-day-about = Tu primer intento, con enlace al mismo cielo
twist-night = Vuelo nocturno
twist-night-about = Está oscuro y solo ves lo que tienes cerca. Te disparan poco.
twist-glass = Alas de cristal
twist-glass-about = Potencia máxima desde el inicio y solo dos corazones.
twist-sunburst = A pleno sol
twist-sunburst-about = Cielo Difícil, pero el Break se llena en diez segundos.
twist-revenge = Último adiós
twist-revenge-about = Cada enemigo te dispara una última bala al caer.
twist-overcast = Nublado
twist-overcast-about = Hoy no hay Break. A cambio, tienes siete corazones.
twist-tempest = Alerta roja
twist-tempest-about = El peor cielo, con potencia máxima y doce corazones.
twist-close = Cuerpo a cuerpo
twist-close-about = Llama Azul al máximo: más feroz donde hay más peligro.
twist-squadron = En formación
twist-squadron-about = Tus escoltas te siguen y el Break se llena en medio minuto.
twist-last-heart = Una vida
twist-last-heart-about = Cielo Fácil, un Break que se recarga y un solo corazón.
