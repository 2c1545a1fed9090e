mission-ceasefire = Noche de fiesta
mission-ceasefire-about = Esta noche no hay armas ni Break sobre la ciudad. Vuela entre los fuegos artificiales: cada círculo marca dónde estallará un cohete.
m-ceasefire-start = Armas selladas. No entraré en los círculos.
m-ceasefire-finale = ¡Ahí viene el gran final!

mission-gold-rush = Fiebre del oro
mission-gold-rush-about = Este oro pesa demasiado para volar hacia ti: atrápalo al caer. Los cofres sueltan su oro dentro de un anillo de balas, salvo que los abras de cerca.
m-gold-rush-start = No viene hacia mí. Tendré que ponerme debajo.
m-gold-rush-barge = ¡La barcaza del tesoro! Cuatro cofres y la bodega llena.

mission-convoy = El ferri del alba
mission-convoy-about = Escolta al ferri. Los cohetes y las minas van contra él: derríbalos. Los artilleros te apuntan a ti: aleja su fuego del ferri.
m-convoy-start = Sesenta pasajeros y una cabra. Todos detrás de mí.
m-convoy-gunners = Esos me apuntan a mí. ¡Lejos del ferri!
m-convoy-end = Puerto a la vista. Hasta la cabra saluda.

mission-thunderclap = El trueno
mission-thunderclap-about = Tus armas no funcionan, pero el Break se llena en cinco segundos y derriba todo lo que toca. Deja venir a la bandada y bárrela de un trueno.
m-thunderclap-start = Sin armas. Que se acerquen, un poco más... ¡Break!
m-thunderclap-big = Los grandes piden dos truenos enteros.

mission-lamplight = A media luz
mission-lamplight-about = Solo ves lo que alumbra tu farol. De la oscuridad salen muros con un único hueco. Cada muro sube en pendiente hacia su hueco: síguelo.
m-lamplight-start = El muro sube hacia el hueco. Hay que seguirlo.
m-lamplight-moths = El farol atrae a las polillas.

mission-tail-gunner = Cañón de cola
mission-tail-gunner-about = Te persiguen, y tu única arma apunta hacia atrás. Mantente por encima del cable trampa y juega con todo al revés.
m-tail-gunner-start = Los tengo a todos detrás. Bien: el cañón también.
m-tail-gunner-wire = ¡El cable me está alcanzando!

mission-hornets = El avispero
mission-hornets-about = Aquí nada dispara hasta que muere, y entonces pica. Cada bala que hay en el cielo es obra tuya. Derriba de cerca y no habrá aguijón.
m-hornets-start = Pican al caer. Mejor no parar.
m-hornets-nest = Eso es un nido. ¿Seguro que quiero dispararle?

mission-slalom = Eslalon rocoso
mission-slalom-about = Cruza la garganta con solo una cuchilla corta en la proa. Revienta el globo de cada puerta sin tocar las vallas. La velocidad sube dos veces.
m-slalom-start = Por todas las puertas. La vista en la siguiente.
m-slalom-faster = ¡Más rápido!
m-slalom-flat-out = ¡A fondo!

mission-last-line = Prohibido el paso
mission-last-line-about = Tienes el puerto detrás, y todo lo que pase le cae encima. Los cohetes son rápidos y los barriles, duros: ataca lo que vaya a caer antes.
m-last-line-start = Por aquí no pasa nadie. Nadie.
m-last-line-split = ¡Los barriles grandes traen cohetes!

mission-ricochet = Sala de espejos
mission-ricochet-about = Las balas rebotan en los cuatro lados y siguen ahí hasta que rompas el prisma que las disparó. Cuanto más dura un prisma, más se llena la sala.
m-ricochet-start = También rebotan en el suelo. ¡A romper el prisma!
m-ricochet-heart = Ese es el corazón de la sala.

mission-dreadnought = La venganza del ferri
mission-dreadnought-about = Le pusieron cañones al ferri y tú llevas el timón. Todo el casco recibe daño, pero cada proyectil se puede derribar. Al enfocar, los cañones laterales giran a proa.
m-dreadnought-start = Muy grande para esquivar. Así que fuego a todo.
m-dreadnought-sides = ¡Cohetes al costado! Trabajo para los laterales.

mission-eye = Ojo del huracán
mission-eye-about = Solo hay calma dentro del ojo. Se mueve, se encoge, y los cañones de afuera saben muy bien dónde estás. No hay Break.
m-eye-start = Qué calma aquí. Iré a donde vaya.
m-eye-small = Se está cerrando. Ahora, pasos cortos.

mission-clockwork = Detén el reloj
mission-clockwork-about = Las balas solo van tan rápido como tú. Si te detienes, apenas avanzan. Pero los relojes siguen disparando, y no van a esperar a que los alcances.
m-clockwork-start = Si paro, se detienen. Primero miro, luego avanzo.
m-clockwork-last = El reloj maestro. Lo detengo y se acabó.

mission-boss-rush = Cuatro seguidos
mission-boss-rush-about = Cuatro viejos enemigos con trucos nuevos, uno tras otro y sin reparaciones. Empiezas sin nada, y cada uno que derribas te hace más fuerte.
m-boss-rush-start = ¿Los cuatro? De uno en uno, por favor.
m-boss-rush-moult = Muda
m-boss-rush-talons = Garras
m-boss-rush-swell = Mar gruesa
m-boss-rush-spout = Surtidor
m-boss-rush-wheels = Ruedas de fuego
m-boss-rush-salute = Salva real
m-boss-rush-spokes = Radios de luz
m-boss-rush-snow = Nieve tardía

mission-glass = Alas de cristal
mission-glass-about = El examen final: cohetes, muros, avispas, espejos y, por último, Vesper en persona. Un impacto y se acabó. Empiezas con el Break lleno, si te atreves a gastarlo.
m-glass-start = Un rasguño y no apruebas. ¿Empezamos?
m-glass-duel = Ni una marca. Última pregunta: yo.
m-glass-end = Sobresaliente. Que no se te suba a la cabeza.
m-glass-first = Interrogatorio
m-glass-last = La última pregunta
