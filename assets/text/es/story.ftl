pilot-wren = Wren
pilot-sable = Sable
pilot-odo = Odo
pilot-vesper = Vesper

ending-wren-1 = La gran rueda se detiene. Las nubes se rasgan como un sobre y Wren cruza la brecha gritando de alegría, hacia todo un año de sol atrasado.
ending-wren-2 = De camino a casa hace una entrega: la última nube de lluvia, para un pueblito del desierto. Todos salen corriendo a firmar el recibo.
ending-wren-3 = En primavera el valle está verde y el correo llega a tiempo. Hay una carta para Wren. Trae una flor del desierto y tres palabras: «Volvió a llover».
ending-sable-1 = La Máquina salta en pedazos y Sable los deja atrás a todos. Es el kilómetro más rápido de su vida, y nadie tiene un cronómetro a mano.
ending-sable-2 = Escoltan la lluvia hasta el pueblo de Vesper. «Ya no hay prisa», dice Sable. «Ninguna», dice Vesper. Cruzan el mar entero a todo motor.
ending-sable-3 = Ese verano vuelven las carreras. Sable gana por media hélice y es más feliz que nunca. Por fin hay alguien que podría vencerla.
ending-odo-1 = La rueda que Odo ayudó a construir se posa en el hielo y queda inmóvil. Él la sobrevuela una vez. «Descansa», dice, y anota el tiempo: despejando.
ending-odo-2 = La tormenta dejó atrás unas cuantas nubecitas. Odo conoce cada viento por su nombre y las guía al sur como a ovejas, hasta el desierto.
ending-odo-3 = Con las notas de su madre, Vesper construye con Odo otra máquina. Llega a la cintura, riega un solo jardín y tiene un botón de apagado enorme.

story-dawn = Hace un año que llueve. En algún lugar sobre las nubes, una máquina fabrica la tormenta. Al alba, tres pilotos encienden motores y suben a buscarla.
story-sea = Las nubes se abren donde cayó el Albatros. Abajo, toda una flota bombea el mar hacia el cielo, y un avión negro vuela en círculos. Te espera.
story-ridge = Desde las mesetas, grandes molinos empujan las nubes tierra adentro. Más allá está el pueblo de Vesper. Tras un año de lluvia, debería ser un jardín.
story-dusk = La Máquina se guardó cada gota para crecer. Ahora una armada remolca sus nubes al norte, bajo el ocaso, y Vesper se adelanta a ordenarle que vuelva.
story-aurora = Dos aviones se adentran en la noche. Sobre el hielo, una hilera de faros guía las nubes hacia la Máquina. Vesper sabe el camino: ella los encendió.
story-storm = El último faro se ha apagado. Delante, un año de lluvia gira como una gran rueda. La construyeron por amor, y no sabe detenerse.
story-zenith = Al día siguiente, el cielo es azul hasta arriba. En tu parabrisas hay una nota en tinta violeta: «En la cima del cielo. Sin excusas. V.».
story-ending = La gran rueda frena y se detiene. Las nubes se abren y, muy al sur, cae una lluvia suave sobre un pueblo del desierto. Amanece, y pones rumbo a casa.

radio-dawn-start-1 =
    { $ship ->
        [kestrel] Un año sin carreras. El clima me va a oír.
        [petrel] Otra vez lluvia. Yo ayudé a empezar esto; me toca acabarlo.
       *[other] Mi valle está inundado. ¡Esta lluvia se devuelve al remitente!
    }
radio-dawn-middle-1 = Aquí Vesper, en el Atajacaminos. Cielo cerrado. Da media vuelta.
radio-dawn-middle-2 =
    { $ship ->
        [kestrel] Lo haría, pero este aparato vino sin marcha atrás.
        [petrel] ¿La pequeña Vesper? Eras así de chiquita cuando me fui.
       *[other] ¡Lo siento! El correo siempre llega.
    }
radio-dawn-boss-1 = Te lo advertí. Albatros, mándalos a casa.
radio-dawn-boss-2 =
    { $ship ->
        [kestrel] Tanta ala para ser tan lento.
        [petrel] Yo remaché esas alas. Hay que romperlas primero.
       *[other] ¡Es más grande que nuestra oficina postal!
    }
radio-dawn-end-1 =
    { $ship ->
        [kestrel] Primer puesto. Cuánta falta me hacía.
        [petrel] Sol. Esto va a la bitácora.
       *[other] ¡El sol! ¡Ya no recordaba cómo calienta!
    }
radio-dawn-end-2 = Jamás llegarás a la Máquina de Tormentas.

radio-sea-start-1 =
    { $ship ->
        [kestrel] Llueve hacia arriba. Ya lo he visto todo.
        [petrel] Hicimos una sola bomba de agua. ¡Una! ¿Y las demás?
       *[other] ¡Están bombeando el mar al cielo! ¡Y cae sobre mi casa!
    }
radio-sea-start-2 = Esa agua tiene dueño. Deja en paz a la flota.
radio-sea-middle-1 = Mi madre construyó la Máquina. Es lo único que me queda de ella.
radio-sea-middle-2 =
    { $ship ->
        [kestrel] Conmovedor. También inunda medio mundo.
        [petrel] Yo la conocí, niña. Ella nunca quiso esto.
       *[other] Lo siento. ¡Pero está ahogando a toda mi gente!
    }
radio-sea-middle-3 = Entonces muéstrame cómo vuelas.
radio-sea-boss-1 = Vuelas bien. No te servirá. ¡Leviatán, arriba!
radio-sea-boss-2 =
    { $ship ->
        [kestrel] Tanto barco para tan poca prisa.
        [petrel] Baja el barómetro y sube el mar. Ay, caramba.
       *[other] Eh... ¿Esa isla me está sonriendo?
    }
radio-sea-end-1 = ¡Alto! ¡Mi pueblo necesita esa lluvia!
radio-sea-end-2 =
    { $ship ->
        [kestrel] Pues vamos a admirar los charcos.
        [petrel] Veamos entonces cuánta le llega.
       *[other] ¿Tu pueblo? Dame la dirección.
    }

radio-ridge-start-1 =
    { $ship ->
        [kestrel] Arena en los dientes. Curiosa lluvia la de por aquí.
        [petrel] Mi pluviómetro está vacío. Aquí no ha caído ni una gota.
       *[other] Toda nuestra lluvia viene hacia aquí, y ni un charco. Qué raro.
    }
radio-ridge-start-2 = Los molinos la llevan a mi pueblo. Lo marcan los indicadores.
radio-ridge-middle-1 = Hasta aquí. Mi hogar está tras esta sierra y no vas a tocarlo.
radio-ridge-middle-2 =
    { $ship ->
        [kestrel] Precioso. ¿Y hace cuánto que no lo ves?
        [petrel] Los indicadores fallan. ¿Has ido a mirar?
       *[other] Vesper, ¿hace cuánto que no vas a casa?
    }
radio-ridge-middle-3 = Llevo un año sin dejar mi puesto. ¡Alas abiertas!
radio-ridge-boss-1 = Esa es mi calle. Ese es nuestro pozo. Todo... sigue siendo polvo.
radio-ridge-boss-2 =
    { $ship ->
        [kestrel] La Máquina se queda la lluvia. Lo siento. De verdad.
        [petrel] Se guarda la lluvia para crecer. No le enseñamos a decir «basta».
       *[other] Las nubes pasan de largo. ¡Nunca entregó ni una gota!
    }
radio-ridge-boss-3 = Siroco, detén los molinos. ¡Alto! ¿Por qué no obedece?
radio-ridge-end-1 = Un año entero protegiendo a una ladrona.
radio-ridge-end-2 =
    { $ship ->
        [kestrel] Pues ladrón que roba a ladrón...
        [petrel] Tú cumpliste, niña. La Máquina, no.
       *[other] ¡Pues vamos a recuperar tu lluvia!
    }

radio-dusk-start-1 = Armada, aquí Vesper. Media vuelta con esas nubes. Es una orden.
radio-dusk-start-2 = Me están apuntando. ¡Mis propias naves!
radio-dusk-start-3 =
    { $ship ->
        [kestrel] Qué modales. A ti solo te disparo yo.
        [petrel] Ya solo obedecen a la Máquina. ¡No te separes de mí!
       *[other] ¡Resiste, Vesper! ¡Paso, que va un envío urgente!
    }
radio-dusk-middle-1 = Te disparé. Dos veces. ¿Por qué me ayudas?
radio-dusk-middle-2 =
    { $ship ->
        [kestrel] Las buenas rivales escasean. No te quedes atrás.
        [petrel] Tu madre me sacó de otras peores. Vuela a mi lado.
       *[other] Los perros me persiguen a diario. ¡Y acabamos amigos!
    }
radio-dusk-middle-3 = ...Está bien. Vuelo contigo.
radio-dusk-boss-1 = La Reina de Brasas. Aprendí a volar en su cubierta. No te contengas.
radio-dusk-boss-2 =
    { $ship ->
        [kestrel] Un globo lleno de fuego. ¿Quién aprobó eso?
        [petrel] Para esta noche: calor, con cohetes dispersos.
       *[other] ¡Fuegos artificiales! Y ni es mi cumpleaños.
    }
radio-dusk-end-1 = Hacemos buen equipo. No se lo digas a nadie.
radio-dusk-end-2 =
    { $ship ->
        [kestrel] ¿Quién me iba a creer?
        [petrel] Solo se lo diré a la bitácora.
       *[other] ¡Tarde! Ya estoy escribiendo postales.
    }

radio-aurora-start-1 = Mamá me trajo aquí a ver las auroras, antes de enfermar.
radio-aurora-start-2 =
    { $ship ->
        [kestrel] Puede que hasta frene. Un poco.
        [petrel] Nos hacía parar el trabajo cada vez que salían.
       *[other] Son preciosas. Ojalá pudiera enviarlas a casa.
    }
radio-aurora-start-3 = Apaga los faros y ninguna nube más encontrará la Máquina.
radio-aurora-middle-1 = Si la detenemos, ¿qué quedará de mi madre?
radio-aurora-middle-2 =
    { $ship ->
        [kestrel] La segunda mejor piloto que conozco. No es poco.
        [petrel] Tienes sus ojos, su genio y sus motivos.
       *[other] ¡Tú! Eres lo mejor que envió en su vida.
    }
radio-aurora-boss-1 = El Prisma es el ojo de la Máquina. Mira dónde se desvía la luz.
radio-aurora-boss-2 =
    { $ship ->
        [kestrel] Por fin sirven de algo las gafas de sol.
        [petrel] Me pasé un mes puliéndolo. Qué lástima.
       *[other] Gafas puestas. ¿Por qué lo bonito tiene tan mal genio?
    }
radio-aurora-end-1 = Ya está ciega. Tenemos vía libre.
radio-aurora-end-2 =
    { $ship ->
        [kestrel] Vuelta final. Mi favorita.
        [petrel] Es hora de terminar el trabajo.
       *[other] Última parada del reparto. ¿Lista?
    }

radio-storm-start-1 = Cuánto ha crecido. Antes cabía en nuestro granero.
radio-storm-start-2 =
    { $ship ->
        [kestrel] Sin visibilidad, sin espacio y con rayos. Qué circuito.
        [petrel] Temporal de fuerza doce. Se me acabaron los números.
       *[other] No tengo miedo. Es el avión el que tiembla.
    }
radio-storm-middle-1 = Sabe que estamos aquí. Está cerrando cada puerta.
radio-storm-middle-2 =
    { $ship ->
        [kestrel] Pues habrá que ganarles a las puertas.
        [petrel] Todo recto, tras el gran engranaje. Recuerdo el camino.
       *[other] ¡He pasado por buzones más estrechos!
    }
radio-storm-boss-1 = Ahí está el corazón. Mamá solo quería darnos un día de lluvia.
radio-storm-boss-2 =
    { $ship ->
        [kestrel] Tú dirás, Vesper. Por una vez, puedo esperar.
        [petrel] Y lo tendrá. Ahora, juntos.
       *[other] Pues vamos a entregarlo de su parte.
    }
radio-storm-boss-3 = Adiós, mamá. ¡Ahora! ¡Rompe las nubes!
radio-storm-end-1 = La lluvia se va al sur. Vuelve a casa.
radio-storm-end-2 =
    { $ship ->
        [kestrel] Me entró lluvia en el ojo. Nada más.
        [petrel] Mañana: despejado. Por fin, despejado.
       *[other] ¡Firmado, sellado y entregado!
    }

radio-zenith-start-1 = ¡Viniste! Sin tormenta ni órdenes. ¡Carrera a la cima del cielo!
radio-zenith-start-2 =
    { $ship ->
        [kestrel] Llevo un año esperando oír eso.
        [petrel] ¿A mi edad? Sujétate el sombrero.
       *[other] ¿En mi día libre? ¡Encantada!
    }
radio-zenith-middle-1 = Mira abajo. ¡Ese puntito verde es mi pueblo!
radio-zenith-middle-2 =
    { $ship ->
        [kestrel] Muy bonito. Pero no caigo en ese truco.
        [petrel] Lloviznas, tal como pronostiqué.
       *[other] ¡Y ahí está mi valle! ¡Vuelve a tener campos!
    }
radio-zenith-boss-1 = Nunca había volado por gusto. Esta vez voy con todo.
radio-zenith-boss-2 =
    { $ship ->
        [kestrel] Bien. Ya no sabía cómo seguir fingiendo modestia.
        [petrel] Adelante, pues. Enséñale algo nuevo a este viejo.
       *[other] ¡La que pierda ordena el correo una semana!
    }
radio-zenith-end-1 = Tú ganas. ¿Mañana a la misma hora?
radio-zenith-end-2 =
    { $ship ->
        [kestrel] Trae un avión más rápido.
        [petrel] Si el tiempo lo permite.
       *[other] ¡Llueva o truene!
    }
