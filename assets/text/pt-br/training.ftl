coach = Mentor
coach-looking = Buscando o momento…
why-terrain = Você bateu no cenário.
why-rammed = Foi um avião, e não um tiro: vocês bateram um no outro.
why-sudden = Aquilo surgiu bem onde você estava. Evite os pontos de onde as coisas saem.
why-laser = Esse laser foi uma linha fina por { $value } { $value ->
    [one] segundo
   *[other] segundos
} antes de queimar.
why-cornered = Você se encurralou na lateral, com um só lado para fugir.
why-break-ready = Seu Break estava pronto, com { $value } { $value ->
    [1] tiro
   *[other] tiros
} à sua volta.
why-aimed = Esse tiro foi mirado em você: dê um passo para o lado após o disparo, e ele erra.
why-curved = Esse tiro fez curva após o disparo, e o rumo inicial enganou você.
why-flew-into = Você foi para cima do tiro: onde você estava meio segundo antes, ele não pegaria.
why-kept-still = Você ficou imóvel na rota de um tiro disparado { $value } { $value ->
    [one] segundo
   *[other] segundos
} antes.
why-in-view = Esse tiro estava a caminho havia { $value } { $value ->
    [one] segundo
   *[other] segundos
}.
way-out = { $value ->
    [0] Uma saída: o fantasma mantém o rumo.
    [1] Uma saída: o fantasma muda de rumo uma vez.
   *[other] Uma saída: o fantasma muda de rumo { $value } vezes.
}
way-by-break = Nenhuma passagem encontrada: só um Break salvaria você.
way-by-taps = Uma saída: o fantasma dá um toque a cada vale da linha.
no-way-out = Nenhuma saída encontrada tão em cima da hora.
your-path = Você
hit-here = Dano aqui
try-it = Tente você
go = Começar
try-first = Mova-se ou aperte Começar. Siga a linha ou ache seu caminho.
try-clear = Passou! Mais uma?
try-broke = O Break salvou você. Agora tente sem ele.
try-hit = Pegou. De novo!

drills = Treinos
drills-about = Dois minutos dos momentos em que você mais leva dano. Cada vitória acelera o treino.
drills-none-due = Nada para hoje. Cada treino volta no seu dia, mas você pode adiantá-los.
drills-done = Fim da sessão: { $count } { $count ->
    [1] vencido
   *[other] vencidos
} na velocidade máxima. Cada treino volta outro dia.
no-drills = Nenhum treino ainda. Ao fim da partida, os momentos de dano vêm para cá.
start-drills = Iniciar
drill-hits = Danos aqui: { $count }
drill-returns = volta em { $day }
drill-status = { $drill } · veloc. { $speed }% · resta { $time }
drill-first = Passe sem dano e sem Break.
drill-faster = Passou! Agora mais rápido.
drill-won = Venceu a toda velocidade! Ao próximo.
drill-left = Esse volta amanhã. Vamos ao próximo.

book = Ataques
attack-counts = Limpas: { $wins } de { $tries }
not-at-this-level = Em outra dificuldade
clean-win = Vitória limpa
attack-won = Venceu, mas sem vitória limpa
attack-lost = Não deu
chart = Gráfico
where-runs-end = Onde você cai
no-ends = Nenhuma partida da campanha terminou nesta dificuldade ainda.
earlier-runs = Anteriores: { $count }
recent-runs = Recentes: { $count }
most-runs-end = { $count } das últimas partidas { $count ->
    [1] acabou
   *[other] acabaram
} em: { $place }
usual-power = Poder normal
power-level = Poder { $value }
speed-percent = Velocidade { $value }%
