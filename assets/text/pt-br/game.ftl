language-name = Português (Brasil)
mode-campaign = Campanha
mode-campaign-about = Da alvorada à noite, até a Máquina da Tormenta
mode-endless = Infinito
mode-endless-about = Só fica mais difícil
mode-daily = Diário
mode-daily-about = Um céu para todos
mode-classic = Clássico
mode-classic-about = Arraste e desvie
mode-canyon = Cânion
mode-canyon-about = Um botão, sem fim
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-storm = Tormenta

continue = Continuar
continue-about = { $mode } · { $time } · { $score } { $score ->
    [1] ponto
   *[other] pontos
}
give-up = Desistir da partida salva?
give-up-about = Os pontos e o replay ficam, mas não será mais possível continuá-la.
give-up-first-try = É a primeira tentativa do dia: esta pontuação é a que vai valer.
keep-run = Manter
new-run = Nova partida
practice = Prática
scores = Ranking
replays = Replays
mods = Mods
settings = Opções
quit = Sair
unsaved = Nem tudo foi salvo
unsaved-about = Se sair agora, você perde as últimas alterações. Libere espaço ou verifique a pasta de dados e tente de novo.
unsaved-progress = Progresso
unsaved-logbook = Medalhas e histórico
unsaved-run = Partida em curso
try-again = Tentar de novo
quit-anyway = Sair sem salvar
all-saved = Salvo
back = Voltar
fly = Voar
ship = Avião
speed = Velocidade
all-stages = A campanha inteira
second-ship = Segundo avião
players = Jogadores
one-player = Conecte um controle para voar em dupla.
stage = Fase
difficulty = Dificuldade
start-at = Início
from-the-start = Desde o começo
phase-bonus = Bônus { $score }
phase-survive = Sobreviva
phase-bonus-lost = Bônus perdido
phase-bonus-won = Vitória limpa +{ $score }
boss-phase = Chefe, etapa { $phase }
mid-boss-phase = Subchefe, etapa { $phase }
cleared = Concluído
page = { $page } de { $pages }
no-scores = Nenhum recorde ainda. Faça o seu!
no-replays = Nenhum replay ainda. Suas partidas ficam aqui.
no-name = Piloto
earlier-scoring = regra antiga
unranked = sem recorde
mark-continues = continues: { $value }
mark-speed = velocidade { $value }%
mark-auto-break = Break automático
mark-later-try = nova tentativa
mark-altered = outro avião ou dificuldade
with-help = Com ajuda
given-up = desistiu
then-continued = depois { $score }, continues: { $value }
then-cleared = zerou com { $score }, continues: { $value }
all-replays = Todos
starred = Favoritos
none-of-these = Nenhum deste tipo.
star = Favoritar
unstar = Desfavoritar
name-it = Renomear
delete = Excluir
delete-again = Excluir com os treinos
race = Duelar
race-it = Duelar com o fantasma
race-best = Vs. recorde
ghost = Fantasma
ghost-lead = { $score } vs. fantasma
mark = Marcar
unmark = Desmarcar
save-clip = GIF, { $seconds } s
drawing-clip = Gerando o clipe
mod-empty = Não é mod
mod-replaces = { $later } substitui arquivos de { $earlier }.
mods-help =
    Com mods, não vale recorde.
    Para instalar, solte o zip aqui ou ponha-o em:
mods-help-on-phone =
    Com mods, não vale recorde.
    Para instalar, ponha o zip ou a pasta em:
mods-help-in-browser =
    Com mods, não vale recorde.
    Para instalar, use Incluir ou solte o zip aqui.
mod-add = Incluir
mod-errors = Erros: { $count }
mod-warnings = Avisos: { $count }
mod-visiting = Só nesta visita
mod-needs = Requer: { $mods }
mod-order = Ativo, { $place } de { $count }
mod-earlier = Antes
mod-later = Depois
mod-keep = Manter
mod-remove = Remover
mod-remove-again = Remover mesmo?

general = Geral
controls = Controles
accessibility = Acessibilidade
on = Sim
off = Não
percent = { $value }%
language-auto = Sistema
setting-language = Idioma
setting-music_volume = Música
setting-sound_volume = Sons
setting-fullscreen = Tela cheia
setting-vsync = Vsync
setting-frame_cap = Limite de FPS
setting-lower_effects = Menos efeitos se travar
setting-sensitivity = Sensibilidade do cursor
setting-dead_zone = Zona morta do analógico
setting-left_handed = Modo canhoto
setting-vibration = Vibração
setting-text_size = Tamanho do texto
setting-speed = Velocidade do jogo
setting-auto_break = Break automático
setting-dim_background = Escurecer o fundo
setting-high_contrast = Tiros em alto contraste
setting-shake = Tremor da tela
setting-flashes = Clarões
keys = Teclas e botões
keyboard = Teclado
gamepad = Controle
press-key = Aperte uma tecla. Esc cancela.
press-button = Aperte um botão do controle.
reset-keys = Restaurar o padrão
control-break = Break
control-focus = Foco
control-pause = Pausa
control-up = Cima
control-down = Baixo
control-left = Esquerda
control-right = Direita
key-space = Espaço
key-shiftleft = Shift
key-shiftright = Shift direito
key-controlleft = Ctrl
key-south = A / Xis
key-east = B / Círculo
key-west = X / Quadrado
key-north = Y / Triângulo
key-lefttrigger = LB
key-righttrigger = RB
key-lefttrigger2 = LT
key-righttrigger2 = RT

month-name = { $month ->
    [1] Janeiro
    [2] Fevereiro
    [3] Março
    [4] Abril
    [5] Maio
    [6] Junho
    [7] Julho
    [8] Agosto
    [9] Setembro
    [10] Outubro
    [11] Novembro
   *[12] Dezembro
}
month-short = { $month ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] maio
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
}
month-and-year = { month-name } de { $year }
date = { $day } { month-short } { $year }
date-and-time = { date }, { NUMBER($hour, minimumIntegerDigits: 2) }:{ NUMBER($minute, minimumIntegerDigits: 2) }

score = Pontos
best = Recorde
time = Tempo
distance = Distância
metres = { $value } m
chain = combo { $count }
autopilot = Piloto automático
pilot-novice = Piloto novato
pilot-skilled = Piloto hábil
pilot-expert = Piloto craque
ready = Prepare-se
paused = Pausa
resume = Retomar
resuming = De volta aonde você parou
seeking = Buscando o momento
restart = Reiniciar
to-title = Tela inicial
run-is-saved = A partida está salva. Continue pela tela inicial.
stage-number = Fase { $number }
stage-clear = Fase concluída
tally-kills = Abates
tally-chain = Maior combo
tally-grazes = Raspões
tally-broken = Tiros anulados
tally-hits = Danos
tally-bonus = Bônus

game-over = Fim de jogo
all-clear = O céu se abriu
new-best = Novo recorde!
no-record = Esta partida não vale recorde.
again = Voar de novo
use-continue = Continuar
new-course = Novo trajeto
watch = Ver replay
enter-name = Assinar a pontuação
signed = Voo de { $name }
your-name = Seu nome
erase = Apagar
done = Concluir
medal-bronze = Medalha de bronze
medal-silver = Medalha de prata
medal-gold = Medalha de ouro
medal-storm = Medalha Tormenta
next-medal = Primeira medalha: { $score }
next = Avançar
extra-open = Fase extra liberada, em Campanha.
to-results = Ver pontuação
credits = Créditos
credits-text =
    Código, arte, música e texto feitos por IA.
    Criado com Rust e Bevy.
    Fonte Noto Sans, sob a Open Font License.
    BulletML é um formato de Kenta Cho.
    Valeu por voar com a gente.

share = Compartilhar
share-replay = Copiar link deste replay
share-replay-about = A partida inteira vai no link. Abre em { $time }.
share-too-long = A partida é longa demais para um link ou usa mod. Envie o arquivo.
share-run = Copiar um desafio
share-run-about = Um amigo voa no mesmo céu: seed { $seed }
download-replay = Baixar o replay
download-replay-about = Um arquivo para qualquer Cloudbreak
save-replay = Salvar replay em arquivo
save-replay-about = Roda em qualquer Cloudbreak
open-file = Abrir arquivo
data = Seus dados
export = Exportar tudo
import = Importar de outro aparelho
data-about = Um só arquivo guarda opções, ranking, progresso, replays e partidas salvas. Importar soma ao que já existe, sem substituir nada.
data-in-browser = O navegador pode apagar os dados do site. Exporte de vez em quando.
data-folder = As exportações vão para esta pasta. Para importar uma, ponha-a lá.

notice-newer = { $file } é de um Cloudbreak mais novo e ficou intacto.
notice-unreadable = { $file } não pôde ser lido e ficou intacto.
notice-restored = { $file } estava corrompido. Usando a última cópia boa.
notice-damaged = { $file } estava corrompido e foi posto de lado.
notice-missing = { $file } sumiu. Usando a última cópia boa.
notice-unsaved = Falha ao salvar. O jogo vai continuar tentando.
notice-saved = Agora está tudo salvo.
notice-setting = Uma opção em { $file } foi ignorada.
notice-crashed = O jogo travou da última vez e gerou { $file }.
notice-altered = Este replay não roda como foi gravado.
notice-failed = Não foi possível abrir.
notice-copied = Link copiado.
notice-result-copied = Resultado copiado.
notice-deleted = Esse replay foi excluído.
notice-not-removed = Falha ao remover { $file }.
notice-copied-command = Comando para abrir copiado.
notice-not-copied = Falha ao copiar.
notice-exported = { $file } foi salvo.
notice-not-exported = Falha ao gravar { $file }.
notice-mod-added = { $file } foi incluído nos seus mods.
notice-mod-visiting = { $file } vale só nesta visita. Mantenha-o em Mods.
notice-mod-not-kept = { $file } não pôde ser guardado e vale só por ora.
notice-imported = { $file } foi somado aos seus dados.
notice-imported-in-part = { $file } foi somado aos seus dados, exceto:
notice-nothing-to-import = Não há exportação nessa pasta.
notice-graphics-reset = O driver de vídeo foi reiniciado. Sua partida está a salvo.
notice-graphics-changed = O driver de vídeo falhou da última vez. Usando outro.

graphics-failed = Cloudbreak está sem vídeo
graphics-failed-on-phone =
    O driver de vídeo deste celular falhou. Reinicie o aparelho, atualize o sistema e tente de novo. Seus dados estão a salvo.

    Se a falha continuar, relate-a com o crash.log, que o gerenciador de arquivos mostra em Android/media/game.cloudbreak.

    { $cause }
close = Fechar
