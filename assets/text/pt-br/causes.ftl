cause-in-file = { $file }: { $cause }
cause-lines =
    { $first }
    { $next }
cause-on-line = linha { $line }: { $cause }

cause-disk-full = o disco está cheio
cause-not-allowed = permissão negada
cause-read-only = está como somente leitura
cause-no-such-file = o arquivo ou a pasta não existe
cause-not-a-file = não é um arquivo comum
cause-not-a-folder = há um arquivo no lugar de uma pasta
cause-cannot-save = falha ao salvar aqui: { $cause }
cause-cannot-read = falha ao ler este arquivo: { $cause }
cause-set-aside = { $cause }; foi posto de lado como { $file }
cause-not-set-aside = { $cause }; não pôde ser posto de lado: { $error }
cause-has-twin = para remover de vez, exclua também a cópia .bak
cause-replays-restored = replays restaurados: { $count }; para remover um de vez, exclua também a cópia .bak
cause-replay-first = antes é preciso salvar o replay da última partida
cause-crash-log = este registro de falha está em { $folder }
cause-no-clipboard = sem acesso à área de transferência

cause-newer = isto é de um Cloudbreak mais novo ({ $version }); atualize o jogo para abrir
cause-bad-record = o texto tem erro na linha { $line }, coluna { $column }
cause-no-version = `version` está ausente ou não é um número inteiro, como 1
cause-no-settings = não contém opções
cause-not-a-setting = deve ter um nome, `=` e um valor
cause-unknown = `{ $name }` não existe
cause-unknown-but-near = `{ $name }` não existe; você quis dizer `{ $near }`?
cause-bad-setting = `{ $name }` deve ser { $allowed }; usando { $value } no lugar
allowed-number = um número inteiro de { $least } a { $most }
allowed-flag = true ou false
allowed-list = uma lista de nomes entre aspas
allowed-language = "auto" ou um idioma, como "en" ou "zh-cn"
allowed-name = até 10 caracteres entre aspas
allowed-livery = "" ou o id de uma pintura liberada por medalhas
allowed-key = uma tecla, como "KeyX", "Space" ou "ShiftLeft"
allowed-button = um botão, como "South" ou "RightTrigger"

cause-not-a-replay = isto não é um replay de Cloudbreak
cause-replay-cut-short = este replay está incompleto
cause-replay-damaged = este replay está corrompido ou foi alterado
cause-replay-header = o cabeçalho deste replay tem erro: { $cause }
cause-replay-recording = a gravação deste replay tem erro
cause-replay-too-large = este replay passa do limite de { $megabytes } MB
cause-replay-unpacks-too-large = descompactado, este replay passa do limite de { $megabytes } MB
cause-replay-too-long = este replay passa do limite de { $hours } { $hours ->
    [one] hora
   *[other] horas
}
cause-run-too-long = a partida é longa ou grande demais para um replay (máximo de { $hours } { $hours ->
    [one] hora
   *[other] horas
})
cause-replay-content = o conteúdo deste replay tem erro: { $cause }
cause-replay-not-started = falha ao iniciar este replay: { $cause }
cause-replay-ends-early = o replay termina antes do tick { $tick }
cause-replay-differs = no tick { $tick }, já tomou outro rumo
cause-no-such-run = falha ao iniciar esta partida: { $cause }

cause-link-too-long = este link passa do limite de { $kilobytes } KB
cause-link-twice = `{ $key }` aparece duas vezes
cause-link-number = `{ $key }` deve ser um número inteiro, como 7
cause-link-flag = `{ $key }` deve ser `true` ou `false`
cause-link-tick = `tick` só vale com um replay
cause-link-needs-mode = `{ $key }` requer um `mode`
cause-link-not-with-mission = `{ $key }` não vale com uma missão
cause-link-not-with-replay = `{ $key }` não vale com um replay
cause-link-cut-short = a partida deste link está incompleta ou foi alterada
cause-link-other-content = esta partida usa conteúdo que este Cloudbreak não tem; atualize o jogo para abrir
cause-only-page-fetches = só a versão web busca arquivos; baixe { $url }
cause-not-fetched = falha ao baixar: o site está inacessível ou não deixa outras páginas lerem seus arquivos
cause-server-answered = o servidor respondeu { $value }
cause-file-too-large = este arquivo passa do limite de { $value } MB

cause-zip-damaged = este zip está corrompido: { $cause }
cause-zip-too-large = o conteúdo passa do limite de { $megabytes } MB ou { $files } arquivos
cause-zip-no-data = este zip não tem opções, ranking, progresso nem replays
cause-zip-nothing = este zip não tem opções, ranking, progresso, replays nem mod: { $cause }
cause-not-a-mod = isto não serve como mod: { $cause }

cause-no-first-picture = Da última vez, o jogo fechou antes da primeira imagem, com { $driver }. Para tentar de novo, exclua { $file }
cause-device-lost = { $driver }: o dispositivo foi perdido
cause-device-memory = { $driver }: faltou memória
cause-device-error = { $driver }: ocorreu um erro
