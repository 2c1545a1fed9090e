pilot-wren = Wren
pilot-sable = Sable
pilot-odo = Odo
pilot-vesper = Vesper

ending-wren-1 = A grande roda para. As nuvens se rasgam como um envelope, e Wren passa pela abertura gritando de alegria, rumo a um ano inteiro de sol atrasado.
ending-wren-2 = Na volta, ela faz uma só entrega: a última nuvem de chuva, para uma cidadezinha no deserto. Todo mundo sai correndo para assinar o recibo.
ending-wren-3 = Na primavera, o vale está verde e o correio, em dia. Uma das cartas é para Wren. Traz uma flor do deserto e três palavras: “Choveu de novo.”
ending-sable-1 = A Máquina se desfaz, e Sable deixa cada pedaço para trás. É o quilômetro mais rápido da vida dela, e não há ninguém com um cronômetro na mão.
ending-sable-2 = Elas escoltam a chuva até a cidade de Vesper. “Agora, sem pressa”, diz Sable. “Nenhuma”, diz Vesper. E cruzam o mar inteiro a todo motor.
ending-sable-3 = No verão, as corridas voltam. Sable vence por meia hélice e nunca foi tão feliz. Enfim existe alguém capaz de ganhar dela.
ending-odo-1 = A roda que Odo ajudou a construir pousa no gelo e se aquieta. Ele dá uma volta sobre ela. “Agora descanse”, diz, e anota o tempo: abrindo.
ending-odo-2 = A tormenta deixou umas nuvenzinhas para trás. Odo conhece cada vento pelo nome e vai tocando todas para o sul, feito ovelhas, até o deserto.
ending-odo-3 = Com as anotações da mãe de Vesper, os dois fazem uma nova máquina. Ela bate na cintura, rega um só jardim e tem um botão de desligar enorme.

story-dawn = Chove há um ano. Em algum lugar acima das nuvens, uma máquina fabrica a tormenta. Ao raiar do dia, três pilotos ligam os motores e sobem atrás dela.
story-sea = As nuvens se abrem onde o Albatroz caiu. Lá embaixo, uma frota inteira bombeia o mar para o céu, e um avião negro voa em círculos, à sua espera.
story-ridge = As nuvens correm para o interior, sopradas por grandes moinhos nas chapadas. A cidade de Vesper fica adiante. Após um ano de chuva, deve ser um jardim.
story-dusk = A Máquina guardou cada gota para crescer. Agora uma armada reboca as nuvens para o norte, ao pôr do sol, e Vesper dispara na frente para mandá-la voltar.
story-aurora = Dois aviões seguem noite adentro. Sobre o gelo, uma linha de faróis guia as nuvens até a Máquina. Vesper sabe o caminho: foi ela quem os acendeu.
story-storm = O último farol se apagou. À frente, um ano de chuva gira como uma grande roda. Ela foi feita por amor, e não sabe parar.
story-zenith = Na manhã seguinte, o céu é azul até lá em cima. Há um bilhete no seu para-brisa, em tinta violeta: “No topo do céu. Sem desculpas. V.”
story-ending = A grande roda perde força e para. As nuvens se abrem e, lá no sul, uma chuva mansa cai sobre uma cidade do deserto. É de manhã, e você toma o rumo de casa.

radio-dawn-start-1 =
    { $ship ->
        [kestrel] Um ano sem corrida. Quero ter uma conversinha com o tempo.
        [petrel] Chuva de novo. Ajudei a começar isto; convém que eu termine.
       *[other] Meu vale está debaixo d'água. Vou devolver essa chuva ao remetente!
    }
radio-dawn-middle-1 = Aqui é Vesper, no Bacurau. O céu está fechado. Dê meia-volta.
radio-dawn-middle-2 =
    { $ship ->
        [kestrel] Até daria, mas isto aqui veio de fábrica sem ré.
        [petrel] A pequena Vesper? Você era deste tamanhinho quando parti.
       *[other] Desculpa! O correio sempre chega.
    }
radio-dawn-boss-1 = Eu avisei. Albatroz, mande essa gente para casa.
radio-dawn-boss-2 =
    { $ship ->
        [kestrel] Tanta asa para tão pouca pressa.
        [petrel] Eu rebitei essas asas. Arranque-as primeiro.
       *[other] É maior que a nossa agência dos correios!
    }
radio-dawn-end-1 =
    { $ship ->
        [kestrel] Primeiro lugar. Que saudade.
        [petrel] Sol. Esta vai para o diário de bordo.
       *[other] O sol! Eu nem lembrava como é quentinho!
    }
radio-dawn-end-2 = Você nunca chegará à Máquina da Tormenta.

radio-sea-start-1 =
    { $ship ->
        [kestrel] Chuva que cai para cima. Agora eu já vi de tudo.
        [petrel] Fizemos uma bomba-d'água. Uma! Quem fez as outras?
       *[other] Estão bombeando o mar pro céu! E cai tudo na minha casa!
    }
radio-sea-start-2 = Essa água já tem dono. Deixe a frota em paz.
radio-sea-middle-1 = Minha mãe construiu a Máquina. É tudo o que me resta dela.
radio-sea-middle-2 =
    { $ship ->
        [kestrel] Comovente. E está alagando meio mundo.
        [petrel] Eu a conheci, menina. Ela nunca quis isto.
       *[other] Sinto muito. Mas está afogando toda a minha gente!
    }
radio-sea-middle-3 = Então me mostre como você voa.
radio-sea-boss-1 = Você voa bem. Não vai adiantar. Leviatã, à tona!
radio-sea-boss-2 =
    { $ship ->
        [kestrel] Um navio desse tamanho, e nada de velocidade.
        [petrel] O barômetro desce e o mar sobe. Ai, ai.
       *[other] Hã... Aquela ilha está sorrindo pra mim?
    }
radio-sea-end-1 = Pare! Minha cidade precisa da chuva!
radio-sea-end-2 =
    { $ship ->
        [kestrel] Então vamos lá admirar as poças.
        [petrel] Pois vejamos quanto chega lá.
       *[other] Sua cidade? Me passa o endereço.
    }

radio-ridge-start-1 =
    { $ship ->
        [kestrel] Areia nos dentes. Chuva curiosa, essa de vocês.
        [petrel] Meu pluviômetro está vazio. Aqui não caiu uma gota.
       *[other] Nossa chuva toda vem pra cá, e nem uma pocinha. Que estranho.
    }
radio-ridge-start-2 = Os moinhos a sopram até minha cidade. Os medidores garantem.
radio-ridge-middle-1 = Daqui você não passa. Minha casa fica após a serra, e nela ninguém toca.
radio-ridge-middle-2 =
    { $ship ->
        [kestrel] Que lindo. E quando a viu pela última vez?
        [petrel] Medidores erram. Você já foi lá olhar?
       *[other] Vesper, faz quanto tempo que não vai lá?
    }
radio-ridge-middle-3 = Não deixo meu posto há um ano. Abrir asas!
radio-ridge-boss-1 = É a minha rua. É o nosso poço. Ainda é tudo... pó.
radio-ridge-boss-2 =
    { $ship ->
        [kestrel] Ela fica com a chuva toda. Sinto muito. De verdade.
        [petrel] Ela guarda a chuva para crescer. Nunca lhe ensinamos o “basta”.
       *[other] As nuvens passam direto. Ela nunca entregou uma gota!
    }
radio-ridge-boss-3 = Siroco, pare os moinhos. Pare! Por que ele não obedece?
radio-ridge-end-1 = Um ano inteiro. Eu protegia uma ladra.
radio-ridge-end-2 =
    { $ship ->
        [kestrel] Ladrão que rouba ladrão...
        [petrel] Você foi leal, menina. Ela, não.
       *[other] Então bora buscar a sua chuva!
    }

radio-dusk-start-1 = Armada, aqui é Vesper. Voltem com essas nuvens. É uma ordem.
radio-dusk-start-2 = Estão mirando em mim. Minha própria frota!
radio-dusk-start-3 =
    { $ship ->
        [kestrel] Que grosseria. Só eu atiro em você.
        [petrel] Agora só obedecem à Máquina. Fique perto de mim!
       *[other] Aguenta, Vesper! Entrega expressa, abram alas!
    }
radio-dusk-middle-1 = Atirei em você. Duas vezes. Por que me ajuda?
radio-dusk-middle-2 =
    { $ship ->
        [kestrel] Boas rivais são raras. Vê se me acompanha.
        [petrel] Sua mãe me tirou de piores. Venha na minha ala.
       *[other] Todo dia um cachorro me persegue. A gente acaba amigo!
    }
radio-dusk-middle-3 = ...Está bem. Vou na sua ala.
radio-dusk-boss-1 = A Rainha das Brasas. Aprendi a voar naquele convés. Não tenha dó.
radio-dusk-boss-2 =
    { $ship ->
        [kestrel] Um balão cheio de fogo. Quem aprovou isso?
        [petrel] Previsão para a noite: calor, com rojões isolados.
       *[other] Fogos! E nem é meu aniversário.
    }
radio-dusk-end-1 = Formamos uma boa dupla. Não espalhe.
radio-dusk-end-2 =
    { $ship ->
        [kestrel] E quem acreditaria?
        [petrel] Só contarei ao diário de bordo.
       *[other] Já era! Estou escrevendo postais.
    }

radio-aurora-start-1 = Mamãe me trouxe aqui para ver a aurora, antes de adoecer.
radio-aurora-start-2 =
    { $ship ->
        [kestrel] Sou até capaz de frear. Um pouco.
        [petrel] Ela nos fazia parar o serviço sempre que surgia uma.
       *[other] Que linda. Queria poder mandar pra casa pelo correio.
    }
radio-aurora-start-3 = Apague os faróis, e nenhuma nuvem achará mais a Máquina.
radio-aurora-middle-1 = Se a desligarmos, o que resta da mamãe?
radio-aurora-middle-2 =
    { $ship ->
        [kestrel] A segunda melhor pilota que conheço. Não é pouco.
        [petrel] Você tem os olhos, o gênio e os motivos dela.
       *[other] Você! É a melhor coisa que ela já enviou.
    }
radio-aurora-boss-1 = O Prisma é o olho da Máquina. Veja onde a luz se desvia.
radio-aurora-boss-2 =
    { $ship ->
        [kestrel] Enfim, um uso para os óculos escuros.
        [petrel] Passei um mês polindo aquilo. Que pena.
       *[other] Óculos no rosto. Por que os bonitos são sempre tão bravos?
    }
radio-aurora-end-1 = Ela está cega. O caminho está livre.
radio-aurora-end-2 =
    { $ship ->
        [kestrel] Volta final. Minha favorita.
        [petrel] Já é hora de terminar o serviço.
       *[other] Última parada da rota. Vamos?
    }

radio-storm-start-1 = Como ela cresceu. Antes cabia no nosso celeiro.
radio-storm-start-2 =
    { $ship ->
        [kestrel] Sem visão, sem espaço e com raios. Que pista.
        [petrel] Tormenta, força doze. Acabaram-se os meus números.
       *[other] Não estou com medo. É só o avião tremendo.
    }
radio-storm-middle-1 = Ela sabe que chegamos. Está fechando todas as portas.
radio-storm-middle-2 =
    { $ship ->
        [kestrel] Então seremos mais rápidas que as portas.
        [petrel] Em frente, depois da engrenagem grande. Eu me lembro.
       *[other] Já passei por caixa de correio mais apertada!
    }
radio-storm-boss-1 = Ali está o coração. Mamãe só queria nos dar um dia de chuva.
radio-storm-boss-2 =
    { $ship ->
        [kestrel] É só dizer, Vesper. Desta vez, eu espero.
        [petrel] E assim será. Juntos, agora.
       *[other] Então vamos fazer a entrega por ela.
    }
radio-storm-boss-3 = Adeus, mamãe. Agora! Rompa as nuvens!
radio-storm-end-1 = A chuva segue para o sul. Está indo para casa.
radio-storm-end-2 =
    { $ship ->
        [kestrel] Caiu chuva no meu olho. Só isso.
        [petrel] Amanhã: tempo bom. Até que enfim, bom.
       *[other] Selado, carimbado e entregue!
    }

radio-zenith-start-1 = Você veio! Sem tormenta, sem ordens. Uma corrida até o topo do céu?
radio-zenith-start-2 =
    { $ship ->
        [kestrel] Esperei um ano para ouvir isso.
        [petrel] Na minha idade? Segure o chapéu.
       *[other] Na minha folga? Vou adorar!
    }
radio-zenith-middle-1 = Olhe lá embaixo. O pontinho verde é minha cidade!
radio-zenith-middle-2 =
    { $ship ->
        [kestrel] Muito bonita. Mas nessa eu não caio.
        [petrel] Chuva fraca, tal como previ.
       *[other] E olha o meu vale! Tem campos de novo!
    }
radio-zenith-boss-1 = Nunca voei só por diversão. Desta vez, vou dar o meu melhor.
radio-zenith-boss-2 =
    { $ship ->
        [kestrel] Ótimo. Eu já não sabia mais como fingir modéstia.
        [petrel] Pois venha. Mostre algo novo a este velho.
       *[other] Quem perder separa as cartas por uma semana!
    }
radio-zenith-end-1 = Você venceu. Amanhã, mesma hora?
radio-zenith-end-2 =
    { $ship ->
        [kestrel] Traga um avião mais rápido.
        [petrel] Se o tempo permitir.
       *[other] Faça chuva ou faça sol!
    }
