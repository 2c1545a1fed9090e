coach = Tutor
coach-looking = Buscando ese momento…
why-terrain = Chocaste con el escenario.
why-rammed = Eso no era una bala, sino un avión: chocaste con él.
why-sudden = Apareció justo donde estabas: aléjate de los lugares por donde salen cosas.
why-laser = Ese láser avisó con una línea fina durante { $value } segundos antes de quemar.
why-cornered = Te acorralaron contra el borde, y solo te quedaba una dirección.
why-break-ready = Tenías el Break listo y { $value } balas a tu alrededor.
why-aimed = Esa bala iba dirigida a ti: da un paso al lado tras el disparo y pasará de largo.
why-curved = Esa bala giró después del disparo, y su rumbo inicial te engañó.
why-flew-into = Te cruzaste con esa bala: donde estabas medio segundo antes no te habría dado.
why-kept-still = No te apartaste del camino de una bala disparada { $value } segundos antes.
why-in-view = Esa bala llevaba { $value } segundos en camino.
way-out = { $value ->
    [0] Una salida: el fantasma mantiene el rumbo.
    [one] Una salida: el fantasma cambia de rumbo una vez.
   *[other] Una salida: el fantasma cambia de rumbo { $value } veces.
}
way-by-break = No se halló salida: solo un Break te habría salvado.
way-by-taps = Una salida: el fantasma pulsa en cada valle de su línea.
no-way-out = No se halló salida desde tan cerca.
your-path = Tú
hit-here = Impacto
try-it = Inténtalo tú
go = ¡Vamos!
try-first = Muévete o pulsa ¡Vamos! Sigue la línea o busca tu propia ruta.
try-clear = ¡Pasaste! ¿Otra vez?
try-broke = El Break te salvó. Ahora prueba sin él.
try-hit = Impacto. Otra vez.

drills = Repasos
drills-about = Dos minutos con los momentos en que más te dan. Cada uno se acelera cuando lo superas.
drills-none-due = Hoy no toca ninguno. Cada repaso vuelve en su día, pero puedes adelantarlos.
drills-done = Fin de la sesión: superaste { $count } a toda velocidad. Cada repaso volverá otro día.
no-drills = Aún no hay repasos. Los momentos en que te dan llegan aquí al acabar la partida.
start-drills = Iniciar
drill-hits = Impactos: { $count }
drill-returns = vuelve el { $day }
drill-status = { $drill } · al { $speed } % · quedan { $time }
drill-first = Pasa sin impactos y sin Break.
drill-faster = ¡Bien! Ahora más rápido.
drill-won = ¡Superado a toda velocidad! Al siguiente.
drill-left = Ese vuelve mañana. Vamos con el siguiente.

book = Ataques
attack-counts = Impecable: { $wins } de { $tries }
not-at-this-level = En otra dificultad
clean-win = Impecable
attack-won = Ganado, pero no impecable
attack-lost = Esta vez no
chart = Gráfico
where-runs-end = Dónde caes
no-ends = Aún no ha acabado ninguna partida de la campaña en esta dificultad.
earlier-runs = Anteriores: { $count }
recent-runs = Recientes: { $count }
most-runs-end = { $count } de tus últimas partidas { $count ->
    [one] acabó
   *[other] acabaron
} en: { $place }
usual-power = Potencia usual
power-level = Potencia { $value }
speed-percent = Velocidad { $value } %
