plane-skylark = Cotovia
plane-skylark-about = O mais versátil. Seu Break vai mais longe.
weapon-skylark = Tufão
weapon-skylark-about = Um amplo leque de penas. No foco, elas giram num turbilhão.

plane-skylark-b = Cotovia B
plane-skylark-b-about = O mais versátil. Seu Break vai mais longe.
weapon-skylark-b = Chama Azul
weapon-skylark-b-about = Fogo e bombas, mais ferozes de perto. O foco acende uma lâmina curta.

plane-kestrel = Falcão
plane-kestrel-about = O mais veloz. Seu Break solta um raio enorme.
weapon-kestrel = Lanças
weapon-kestrel-about = Lanças finas que varam uma fila inteira. O foco dispara um feixe reto.

plane-kestrel-b = Falcão B
plane-kestrel-b-about = O mais veloz. Seu Break solta um raio enorme.
weapon-kestrel-b = Esquadrilha
weapon-kestrel-b-about = Seus alas seguem você e varrem o céu. No foco, miram sozinhos.

plane-petrel = Petrel
plane-petrel-about = Lento, mas seu Break protege por mais tempo.
weapon-petrel = Enxame
weapon-petrel-about = Mísseis que buscam o alvo. O foco solta uma rajada reta de granizo.

plane-petrel-b = Petrel B
plane-petrel-b-about = Lento, mas seu Break protege por mais tempo.
weapon-petrel-b = Ressaca
weapon-petrel-b-about = Ondas largas que também varrem os lados. O foco lança torpedos pesados.
