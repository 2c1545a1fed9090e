plane-skylark = Alondra
plane-skylark-about = Versátil. Su Break es el de mayor alcance.
weapon-skylark = Vendaval
weapon-skylark-about = Un amplio abanico de plumas. Al enfocar, giran en torbellino.

plane-skylark-b = Alondra B
plane-skylark-b-about = Versátil. Su Break es el de mayor alcance.
weapon-skylark-b = Llama Azul
weapon-skylark-b-about = Fuego y bombas, feroces de cerca. Al enfocar, una cuchilla corta.

plane-kestrel = Halcón
plane-kestrel-about = El más veloz. Su Break dispara un gran rayo.
weapon-kestrel = Lanzas
weapon-kestrel-about = Lanzas finas que atraviesan toda una fila. Al enfocar, un cañón de riel.

plane-kestrel-b = Halcón B
plane-kestrel-b-about = El más veloz. Su Break dispara un gran rayo.
weapon-kestrel-b = Escuadrón
weapon-kestrel-b-about = Tus escoltas te siguen y barren el cielo. Al enfocar, apuntan solos.

plane-petrel = Petrel
plane-petrel-about = Lento, pero su Break protege por más tiempo.
weapon-petrel = Enjambre
weapon-petrel-about = Misiles que buscan su blanco. Al enfocar, una ráfaga recta de granizo.

plane-petrel-b = Petrel B
plane-petrel-b-about = Lento, pero su Break protege por más tiempo.
weapon-petrel-b = Oleaje
weapon-petrel-b-about = Olas anchas que también barren los flancos. Al enfocar, torpedos pesados.
