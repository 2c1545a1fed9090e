mission-ceasefire = Noite de Festa
mission-ceasefire-about = Hoje, nada de armas sobre a cidade, nem de Break. Atravesse a queima de fogos: cada círculo mostra onde um rojão vai estourar.
m-ceasefire-start = Armas lacradas. Vou ficar fora dos círculos.
m-ceasefire-finale = Lá vem o gran finale!

mission-gold-rush = Febre do Ouro
mission-gold-rush-about = Este ouro é pesado demais para voar até você: pegue-o na queda. Cada cofre solta o ouro dentro de um anel de tiros, a menos que você o abra de perto.
m-gold-rush-start = Ele não vem até mim. Vou ter que ficar embaixo.
m-gold-rush-barge = A barca do tesouro! Quatro cofres e o porão cheio.

mission-convoy = A Balsa da Manhã
mission-convoy-about = Escolte a balsa na travessia. Foguetes e minas vão atrás dela: derrube-os. Os artilheiros miram em você: atraia o fogo para longe dela.
m-convoy-start = Sessenta passageiros e um bode. Atrás de mim!
m-convoy-gunners = Esses miram em mim. Para longe da balsa!
m-convoy-end = Porto à vista. Até o bode está dando tchau.

mission-thunderclap = Trovão
mission-thunderclap-about = Suas armas pifaram, mas o Break recarrega em cinco segundos e derruba tudo o que toca. Deixe o bando chegar e leve todos num só estrondo.
m-thunderclap-start = Sem armas. Deixa vir, deixa vir... e Break!
m-thunderclap-big = Os grandes pedem dois Breaks cheios.

mission-lamplight = Lampião
mission-lamplight-about = Você só vê o que o lampião ilumina. Paredes surgem do escuro, cada uma com uma brecha. Toda parede sobe rumo à brecha: é só seguir.
m-lamplight-start = A parede sobe rumo à brecha. É só seguir.
m-lamplight-moths = A luz está atraindo mariposas.

mission-tail-gunner = Retaguarda
mission-tail-gunner-about = Estão na sua cola, e sua única arma aponta para trás. Fique acima do fio-armadilha e jogue tudo de cabeça para baixo.
m-tail-gunner-start = Todos atrás de mim. Ótimo: a arma também.
m-tail-gunner-wire = O fio está me alcançando!

mission-hornets = Vespeiro
mission-hornets-about = Aqui ninguém atira até morrer, e aí vem a ferroada. Cada tiro no céu foi você que provocou. Abata de perto, e não há ferroada.
m-hornets-start = Elas ferroam ao cair. Não dá para parar.
m-hornets-nest = É um vespeiro. Quero mesmo mexer nisso?

mission-slalom = Slalom no Vale
mission-slalom-about = Desça a garganta só com uma lâmina curta no nariz. Estoure o balão de cada portal sem esbarrar nas cercas. A velocidade sobe duas vezes.
m-slalom-start = Por todos os portais. De olho no próximo.
m-slalom-faster = Acelera!
m-slalom-flat-out = Pé na tábua!

mission-last-line = Ninguém Passa
mission-last-line-about = O porto está logo atrás, e tudo o que passar cai nele. Foguetes são rápidos e barris são duros: pegue o que for cair primeiro.
m-last-line-start = Por mim não passa nada. Nada.
m-last-line-split = Tem foguete nos barris grandes!

mission-ricochet = Sala de Espelhos
mission-ricochet-about = Os tiros quicam nos quatro lados e ficam até você quebrar o prisma que os disparou. Quanto mais o prisma dura, mais cheia a sala.
m-ricochet-start = Eles quicam no chão também. Quebre o prisma!
m-ricochet-heart = Aquele é o coração da sala.

mission-dreadnought = A Vingança da Balsa
mission-dreadnought-about = Parafusaram canhões na balsa, e o leme é seu. O casco inteiro leva dano, mas todo projétil pode ser abatido. O foco vira os canhões laterais para a frente.
m-dreadnought-start = Grande demais para desviar. Fogo em tudo!
m-dreadnought-sides = Foguetes pelos lados! Canhões laterais neles!

mission-eye = Olho da Tormenta
mission-eye-about = Só há calmaria dentro do olho. Ele vagueia, encolhe, e os canhões lá fora sabem bem onde você está. Não há Break.
m-eye-start = Que calma aqui. Aonde ele for, eu vou.
m-eye-small = Está fechando. Agora, passos curtos.

mission-clockwork = Pare o Relógio
mission-clockwork-about = Os tiros só voam tão rápido quanto você. Pare, e eles mal se arrastam. Mas os relógios seguem atirando e não vão esperar você ir atrás deles.
m-clockwork-start = Se eu paro, eles param. Olhar antes, mover depois.
m-clockwork-last = O relógio mestre. É parar esse e acabou.

mission-boss-rush = Quatro em Fila
mission-boss-rush-about = Quatro velhos inimigos com truques novos, um atrás do outro, sem reparos. Você começa sem nada e fica mais forte a cada um que derruba.
m-boss-rush-start = Os quatro? Um de cada vez, por favor.
m-boss-rush-moult = Muda
m-boss-rush-talons = Garras
m-boss-rush-swell = Mar Revolto
m-boss-rush-spout = Esguicho
m-boss-rush-wheels = Rodas de Fogo
m-boss-rush-salute = Salva Real
m-boss-rush-spokes = Raios de Luz
m-boss-rush-snow = Última Neve

mission-glass = Asas de Vidro
mission-glass-about = A prova final: fogos, paredes, vespas, espelhos e, por fim, Vesper em pessoa. Um dano e acabou. Você começa com o Break cheio, se tiver coragem de gastá-lo.
m-glass-start = Um arranhão e é zero. Vamos lá?
m-glass-duel = Nem um arranhão. Última questão: eu.
m-glass-end = Nota dez. Não deixe subir à cabeça.
m-glass-first = Sabatina
m-glass-last = A Última Questão
