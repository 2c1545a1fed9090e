reward-ember = Brasa
reward-jade = Jade
reward-rose = Rosa
reward-violet = Violeta
reward-frost = Geada
reward-midnight = Meia-noite
reward-scarlet = Escarlate
reward-gold = Ouro
music-title = Cloudbreak
music-boss = O primeiro chefe
music-rival = A rival
music-ending = O final
music-classic = { mode-classic }
music-canyon = { mode-canyon }
music-dawn = { stage-dawn }
music-sea = { stage-sea }
music-sea-boss = { stage-sea }: chefe
music-ridge = { stage-ridge }
music-ridge-boss = { stage-ridge }: chefe
music-dusk = { stage-dusk }
music-dusk-boss = { stage-dusk }: chefe
music-aurora = { stage-aurora }
music-aurora-boss = { stage-aurora }: chefe
music-storm = { stage-storm }
music-storm-boss = { stage-storm }: chefe
music-zenith = { stage-zenith }
music-zenith-boss = { stage-zenith }: chefe

medals = Medalhas
medal-count = Total de medalhas: { $count }
medals-needed = Requer { $count } { $count ->
    [1] medalha
   *[other] medalhas
}
medal-cleared = Concluída
medal-secret = Segredo
medal-attacks = Todo ataque
medal-untouched = Sem dano
medal-all-down = Abate total
medals-won = Novas medalhas: { $count }
medals-won-and-opened = Novas medalhas: { $count }. Você liberou: { $what }
not-reached = Não alcançada
liveries = Pinturas
own-colours = Original
in-use = Em uso
music-room = Músicas
playing = Tocando
opens-missions = missões
opens-livery = uma pintura
opens-music = músicas
list-gap = { ", " }

goal-opens = Mais { $count ->
    [1] uma medalha libera
   *[other] { $count } medalhas liberam
} { $what }
goal-medal-cleared = Próxima medalha: conclua “{ $stage }”.
goal-medal-secret = Próxima medalha: ache o avião de papel em “{ $stage }”. Ele brilha.
goal-medal-attacks = Próxima medalha: vitória limpa em cada ataque de “{ $stage }”. No melhor voo, { $count ->
    [1] faltou
   *[other] faltaram
} { $count }.
goal-medal-untouched = Próxima medalha: passe “{ $stage }” sem dano. Seu melhor voo levou { $count }.
goal-medal-all-down = Próxima medalha: não deixe inimigo fugir em “{ $stage }”. No melhor voo, { $count ->
    [1] fugiu
   *[other] fugiram
} { $count }.
goal-grade = Próxima estrela: { $needs }
goal-mission = Três estrelas! A seguir: { $mission }
goal-attack = Próxima meta: vença sem dano e sem Break.
goal-attack-best = Próxima meta: bata seu recorde neste ataque, { $score }.
goal-tomorrow = Jogue o Diário de amanhã e sua sequência vai a { $count }.
goal-today = Jogue o Diário de hoje e sua sequência vai a { $count }.
goal-best = Próxima meta: mais { $count } { $count ->
    [1] ponto
   *[other] pontos
} para bater seu recorde.
goal-course-medal = { $count ->
    [1] Falta
   *[other] Faltam
} { $count } para a próxima medalha, a de { $score } pontos.
goal-score = Próxima meta: { $score } { $score ->
    [1] ponto
   *[other] pontos
}.

missions = Missões
mission = Missão
mission-won = Missão cumprida
mission-lost = Sem estrela desta vez
next-mission = Próxima
need-win = Chegue ao fim
need-score = Faça { $value } { $value ->
    [1] ponto
   *[other] pontos
}
need-kills = { $value ->
    [1] Abata um inimigo
   *[other] Abata { $value } inimigos
}
need-grazes = { $value ->
    [1] Faça um raspão
   *[other] Faça { $value } raspões
}
need-broken = { $value ->
    [1] Anule um tiro
   *[other] Anule { $value } tiros
}
need-chain = Faça um combo de { $value }
need-pickups = { $value ->
    [1] Pegue um item
   *[other] Pegue { $value } itens
}
need-escort = Mantenha o aliado com { $value }% ou mais
need-hits = { $value ->
    [0] Não leve dano
    [1] Leve no máximo um dano
   *[other] Leve no máximo { $value } danos
}
need-breaks = { $value ->
    [0] Não use Break
    [1] Use no máximo um Break
   *[other] Use no máximo { $value } Breaks
}
need-time = { $value ->
    [one] Vença em até { $value } segundo
   *[other] Vença em até { $value } segundos
}
need-travel = Percorra no máximo { $value }
need-missed = { $value ->
    [0] Não deixe nenhum fugir
   *[other] Deixe no máximo { $value } fugir
}
figure-score = Pontos
figure-kills = Abates
figure-grazes = Raspões
figure-broken = Anulados
figure-chain = Combo
figure-pickups = Itens
figure-escort = Aliado
figure-hits = Danos
figure-breaks = Breaks
figure-time = Segundos
figure-travel = Percurso
figure-missed = Fugas
at-least = { $figure } { $value } (mínimo { $limit })
at-most = { $figure } { $value } (máximo { $limit })
out-of = { $figure } { $value } / { $limit }

first-try-counts = Vale a 1ª tentativa. As outras ficam marcadas.
first-try = 1ª tentativa
first-try-later = 1ª tentativa, fora do dia
day-title = Cloudbreak { $mode } { $day }
day-won = concluiu em { $time }
day-lost = caiu aos { $time }
day-unfinished = saiu aos { $time }
streak = Sequência: { $count }
weekdays = Seg Ter Qua Qui Sex Sáb Dom
copy-result = Copiar resultado
share-day = Copiar o resultado do dia
share-day-about = Sua 1ª tentativa, com link para o mesmo céu
twist-night = Voo noturno
twist-night-about = No escuro, você só vê o que está perto. Os tiros pegam leve.
twist-glass = Asas de vidro
twist-glass-about = Poder máximo desde o início e só dois corações.
twist-sunburst = Sol a pino
twist-sunburst-about = Um céu Difícil, mas o Break recarrega em dez segundos.
twist-revenge = Despedida
twist-revenge-about = Ao cair, cada inimigo dá um último tiro em você.
twist-overcast = Nublado
twist-overcast-about = Hoje não tem Break. Em troca, você tem sete corações.
twist-tempest = Alerta máximo
twist-tempest-about = O céu mais difícil, com poder máximo e doze corações.
twist-close = Corpo a corpo
twist-close-about = Chama Azul no máximo: mais feroz onde o perigo é maior.
twist-squadron = Em formação
twist-squadron-about = Seus alas seguem você, e o Break recarrega em meio minuto.
twist-last-heart = Uma vida
twist-last-heart-about = Um céu Fácil, um Break que recarrega e um só coração.
