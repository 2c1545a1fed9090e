mission-streaming = Streaming
mission-streaming-about = Las balas dirigidas van a donde estabas. Da un toque a un lado, espera y da otro: todo el chorro falla. Cambia de sentido en las pausas y muévete lo menos posible.
m-streaming-tap = Apuntan a donde estoy. Un toquecito y fallan todas.
m-streaming-more = Más cañones, mismo truco. Toques hacia el mismo lado.
m-streaming-exam = Cuatro chorros

mission-focus = Paso a paso
mission-focus-about = Solo el punto brillante de tu avión recibe daño: los huecos son más anchos de lo que parecen. Enfoca para frenar, mira el punto y cruza cada anillo con un paso corto.
m-focus-low = Los anillos se abren al caer. Abajo hay más hueco.
m-focus-exam = Ondas

mission-point-blank = A quemarropa
mission-point-blank-about = Llama Azul es más feroz de cerca, y un cañón no dispara si lo tienes al lado. Los barcos no te embisten: pégate a cada uno. Derribar de cerca alarga la cadena.
m-point-blank-close = ¡Encima de ellos! Tan de cerca no pueden disparar.
m-point-blank-anchor = Estos no vienen a mí. ¡Rodeo el abanico y entro!

mission-grazing = Al roce
mission-grazing-about = Una bala que te pasa cerca es un roce: carga el Break y alarga la cadena. Apártate apenas de cada hilera de cuentas y quédate ahí mientras pasa.
m-grazing-beside = Una hilera nunca se curva. Basta con media ala.
m-grazing-between = ¡Entre dos hileras se rozan las dos!
m-grazing-exam = Mil cuentas

mission-lanes = Leer carriles
mission-lanes-about = Mira los huecos, no las balas. La lluvia cae en carriles, y algunos se cierran. Mira hacia arriba, elige uno que siga abierto y colócate antes de que llegue.
m-lanes-follow = Elige un carril y sigue sus curvas.
m-lanes-ahead = ¡Algunos se cierran! Mira arriba y cambia entre chubascos.
m-lanes-winding = Carriles sinuosos
m-lanes-closing = Sin salida
m-lanes-exam = Laberinto

mission-odd-even = Pares o nones
mission-odd-even-about = Si un abanico dirigido es impar, trae una bala para ti: apártate. Si es par, ahí trae un hueco: no te muevas. Aquí los dardos rojos son impares, y los aros violetas, pares.
m-odd-even-even = Los aros violetas pasan por los lados. ¡Ni un paso!
m-odd-even-odd = Los dardos rojos vienen directo a mí. Un paso, y alto.
m-odd-even-exam = Semáforo

mission-break-timing = Guarda el Break
mission-break-timing-about = Aquí el Break se recarga solo, pero despacio. Cada gran cohete estalla más de una vez: espera al último estallido, con el cielo más lleno, y usa el Break. Esquiva los pequeños.
m-break-timing-wait = Aún no... Las estrellas doradas estallan otra vez. ¡Espera!
m-break-timing-small = Ese no trae dorado. Esquívalo y guarda el Break.

mission-cutback = El recorte
mission-cutback-about = El streaming se acaba en el borde. Antes de llegar, acelera un poco: así abres un hueco en el chorro. Luego da la vuelta, cruza por el hueco y sigue hacia el otro lado.
m-cutback-pause = Se detiene a respirar. Ese es mi hueco: recorto por ahí.
m-cutback-dash = Ya no hay pausas. ¡Acelera, abre un hueco y vuelve!
m-cutback-pauses = Un respiro
m-cutback-endless = Sin pausa
m-cutback-exam = El estrecho

mission-laser-lines = Líneas finas
mission-laser-lines-about = Antes de quemar, un láser avisa con una línea fina e inofensiva, y no vuelve a apuntar. Cruza las líneas mientras sean finas, busca el espacio entre ellas y quédate ahí.
m-laser-lines-line = Una línea fina no hace daño. Me aparto antes de que queme.
m-laser-lines-next = Quédate entre las líneas y no cruces a última hora.
m-laser-lines-exam = Juego de hilos

mission-priority = Primero el líder
mission-priority-about = Los escoltas van blindados y disparan más cuanto más duran. Su líder dorado es frágil, y con él cae toda la escuadrilla. Búscalo, ponte debajo y derríbalo primero.
m-priority-gold = Olvida a los escoltas. El dorado los mantiene unidos.
m-priority-two = ¡Dos escuadrillas! La primera es la más furiosa.

mission-herding = Guiar el fuego
mission-herding-about = El hidroavión apunta una vez, al dejar de brillar, e inunda esa línea. Ponte a un lado cuando apunte. Luego vuelve y dispara a los globos dorados desde el lado libre.
m-herding-lure = Ya brilla. Lo alejo del globo y doy media vuelta.
m-herding-twice = Ahora son dos cañones. Los dos al mismo rincón.
m-herding-one = El señuelo
m-herding-wide = La crecida
m-herding-exam = Doble torrente

mission-macro-dodging = El gran rodeo
mission-macro-dodging-about = Hay cúmulos tan densos que no se cruzan. Mira toda la pantalla, deja de enfocar y rodéalos con tiempo, a toda velocidad, por el lado con más espacio.
m-macro-dodging-round = Por ahí no se pasa. ¡A rodearlo, y con tiempo!
m-macro-dodging-room = Hacia el cielo abierto, no hacia el rincón.
m-macro-dodging-exam = Cúmulos estelares

mission-spiral = Sigue la espiral
mission-spiral-about = No cruces los brazos de una espiral: viaja con ellos. Ponte entre dos y acompaña su giro, aunque des la vuelta entera. Cerca del centro, el camino es más corto.
m-spiral-with = Quédate entre dos brazos y oscila con ellos.
m-spiral-round = Ya no retrocede. ¡Acércate y da la vuelta entera!
m-spiral-swing = Péndulo
m-spiral-turn = Giro completo
m-spiral-exam = Ida y vuelta

mission-speed-kill = Tiro rápido
mission-speed-kill-about = Cada regulador se carga dos segundos y luego llena el cielo. Derríbalo antes y no habrá nada que esquivar. La siguiente oleada llega enseguida: espérala justo debajo.
m-speed-kill-first = Se está cargando. ¡Que no llegue a disparar!
m-speed-kill-row = Vienen en orden. A barrer la fila.
m-speed-kill-exam = El reloj del Guardián

mission-chaining = Sin cortes
mission-chaining-about = Aquí la cadena se corta con un impacto o tras un segundo sin acertar ni rozar nada. Entre bandadas, mantenla con un dirigible o una bala que pase. Derribar de cerca es lo que más suma.
m-chaining-bridge = Que el dirigible dure un poco: es el puente entre bandadas.
m-chaining-graze = ¿Nada en la mira? Un roce también mantiene la cadena.
