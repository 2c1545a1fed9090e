mission-streaming = Streaming
mission-streaming-about = Tiros mirados vão aonde você estava. Dê um toquinho para o lado, espere e dê outro: a rajada toda erra. Inverta o sentido na pausa e mova-se o mínimo possível.
m-streaming-tap = Eles miram onde eu estou. Um toquinho, e todos erram.
m-streaming-more = Mais armas, mesmo truque. Toquinhos para o mesmo lado.
m-streaming-exam = Quatro Rajadas

mission-focus = Passo Curto
mission-focus-about = Só o ponto de luz do avião leva dano: as brechas são maiores do que parecem. Use o foco para ir devagar, olhe o ponto e cruze cada anel com um passo curto.
m-focus-low = Os anéis se abrem ao cair. As brechas são maiores embaixo.
m-focus-exam = Marolas

mission-point-blank = À Queima-Roupa
mission-point-blank-about = A Chama Azul é mais feroz à queima-roupa, e canhão nenhum atira com você por perto. Barcos não batem em você: vá até cada um. Abater de perto aumenta o combo.
m-point-blank-close = Para cima deles! Assim de perto, eles não atiram.
m-point-blank-anchor = Esses não vêm até mim. Contorno o leque e entro!

mission-grazing = De Raspão
mission-grazing-about = Tiro que passa rente é um raspão: carrega o Break e aumenta o combo. Pare bem ao lado de cada fio de contas e fique ali enquanto ele passa.
m-grazing-beside = O fio nunca faz curva. Meia asa para o lado já basta.
m-grazing-between = Fique entre dois fios e raspe nos dois!
m-grazing-exam = Cortina de Contas

mission-lanes = Ler as Faixas
mission-lanes-about = Olhe os espaços, não os tiros. A chuva cai em faixas, e algumas se fecham. Olhe para o alto, escolha uma que siga aberta e entre nela antes que a chuva chegue.
m-lanes-follow = Escolha uma faixa e siga as curvas dela.
m-lanes-ahead = Algumas se fecham! Olhe para cima e troque entre as pancadas.
m-lanes-winding = Pista Sinuosa
m-lanes-closing = Sem Saída
m-lanes-exam = O Labirinto

mission-odd-even = Par ou Ímpar
mission-odd-even-about = Um leque mirado com número ímpar de tiros tem um só para você: desvie. Com número par, ali fica uma brecha: não se mexa. Aqui, dardos vermelhos são ímpares e anéis violeta, pares.
m-odd-even-even = Os anéis violeta passam dos dois lados. Não se mexa!
m-odd-even-odd = Os dardos vermelhos vêm direto em mim. Um passo, e paro.
m-odd-even-exam = Anda e Para

mission-break-timing = Guarde o Break
mission-break-timing-about = Aqui o Break recarrega sozinho, mas devagar. Cada rojão grande estoura mais de uma vez: espere o último estouro, com o céu lotado, e solte o Break. Desvie dos pequenos.
m-break-timing-wait = Ainda não... As estrelas douradas estouram de novo. Calma!
m-break-timing-small = Esse não tem dourado. Desvie e guarde o Break.

mission-cutback = Meia-Volta
mission-cutback-about = O streaming acaba na parede. Antes de chegar lá, dê uma arrancada: isso abre uma brecha na rajada. Então vire, volte pela brecha e siga para o outro lado.
m-cutback-pause = Parou para respirar. É a minha brecha: volto por ela.
m-cutback-dash = Acabaram as pausas. Arranque, abra a brecha e volte!
m-cutback-pauses = Tome Fôlego
m-cutback-endless = Sem Pausa
m-cutback-exam = O Estreito

mission-laser-lines = Linhas Finas
mission-laser-lines-about = Antes de queimar, o laser surge como uma linha fina e inofensiva, e não mira de novo. Cruze as linhas à vontade enquanto estão finas, ache o espaço entre elas e pare ali.
m-laser-lines-line = Linha fina não machuca. É só sair antes que queime.
m-laser-lines-next = Pare entre as linhas, e nada de cruzar em cima da hora.
m-laser-lines-exam = Cama de Gato

mission-priority = Primeiro o Líder
mission-priority-about = A escolta é blindada e, quanto mais fica, mais atira. O líder dourado é frágil, e a formação inteira cai com ele. Ache-o, fique embaixo dele e derrube-o primeiro.
m-priority-gold = Esqueça a escolta. É o dourado que segura o grupo.
m-priority-two = Duas formações! A que chegou antes é a mais brava.

mission-herding = Atrair o Fogo
mission-herding-about = O hidroavião mira uma vez, quando para de brilhar, e inunda aquela linha. Fique de um lado quando ele mirar. Depois volte e atire nos balões dourados pelo lado livre.
m-herding-lure = Está brilhando. Leve a mira para longe do balão e volte.
m-herding-twice = Agora são dois canhões. Os dois no mesmo canto!
m-herding-one = A Isca
m-herding-wide = Enchente
m-herding-exam = Torrentes Gêmeas

mission-macro-dodging = O Caminho Mais Longo
mission-macro-dodging-about = Há blocos densos demais para costurar. Olhe a tela toda, solte o foco e contorne cada um bem cedo, a toda velocidade, pelo lado com mais espaço.
m-macro-dodging-round = Por ali não dá. Dê a volta, e saia cedo!
m-macro-dodging-room = Vá para o céu aberto, não para o canto.
m-macro-dodging-exam = Aglomerados

mission-spiral = Siga a Espiral
mission-spiral-about = Não atravesse os braços da espiral: vá com eles. Escolha o espaço entre dois e acompanhe o giro, a volta inteira se for preciso. Perto do centro, o caminho é mais curto.
m-spiral-with = Fique entre dois braços e balance com eles.
m-spiral-round = Ela não vai voltar. Chegue perto e dê a volta toda!
m-spiral-swing = Pêndulo
m-spiral-turn = Volta Inteira
m-spiral-exam = Ida e Volta

mission-speed-kill = Saque Rápido
mission-speed-kill-about = Cada regulador dá corda por dois segundos e depois enche o céu. Derrube-o antes e não haverá do que desviar. A próxima onda vem na hora: já espere embaixo dela.
m-speed-kill-first = Está dando corda. Derrube antes que atire!
m-speed-kill-row = Eles vêm em ordem. Varra a fileira.
m-speed-kill-exam = O Relógio do Guardião

mission-chaining = Sem Quebrar
mission-chaining-about = Aqui o combo acaba com um dano ou após um segundo sem acerto nem raspão. Entre os bandos, mantenha-o vivo num dirigível ou num tiro que passa. Abater de perto rende mais.
m-chaining-bridge = Poupe um pouco o dirigível. Ele é a ponte entre os bandos.
m-chaining-graze = Nada na mira? Um raspão também segura o combo.
