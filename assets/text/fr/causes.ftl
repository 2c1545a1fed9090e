cause-in-file = { $file } : { $cause }
cause-lines =
    { $first }
    { $next }
cause-on-line = ligne { $line } : { $cause }

cause-disk-full = le disque est plein
cause-not-allowed = l’accès est refusé
cause-read-only = il est en lecture seule
cause-no-such-file = ce fichier ou dossier n’existe pas
cause-not-a-file = ce n’est pas un fichier ordinaire
cause-not-a-folder = un fichier occupe la place d’un dossier
cause-cannot-save = impossible d’écrire ici : { $cause }
cause-cannot-read = ce fichier est illisible : { $cause }
cause-set-aside = { $cause } ; mis de côté sous le nom { $file }
cause-not-set-aside = { $cause } ; impossible de le mettre de côté : { $error }
cause-has-twin = pour l’effacer pour de bon, supprime aussi sa copie .bak
cause-replays-restored = replays restaurés : { $count } ; pour en effacer un pour de bon, supprime aussi sa copie .bak
cause-replay-first = il faut d’abord sauvegarder le replay de la dernière partie
cause-crash-log = ce rapport de plantage est dans { $folder }
cause-no-clipboard = le presse-papiers est inaccessible

cause-newer = ceci vient d’un Cloudbreak plus récent ({ $version }) ; mets le jeu à jour pour l’ouvrir
cause-bad-record = son texte est erroné ligne { $line }, colonne { $column }
cause-no-version = sa `version` manque, ou n’est pas un entier tel que 1
cause-no-settings = il ne contient aucune option
cause-not-a-setting = il faut un nom, `=` et une valeur
cause-unknown = `{ $name }` est inconnu
cause-unknown-but-near = `{ $name }` est inconnu ; voulais-tu dire `{ $near }` ?
cause-bad-setting = `{ $name }` doit être { $allowed } ; le jeu utilise { $value } à la place
allowed-number = un entier de { $least } à { $most }
allowed-flag = true ou false
allowed-list = une liste de noms entre guillemets
allowed-language = "auto", ou une langue comme "en" ou "zh-cn"
allowed-name = de 10 caractères au plus, entre guillemets
allowed-livery = "", ou l’id d’une livrée débloquée par les médailles
allowed-key = une touche comme "KeyX", "Space" ou "ShiftLeft"
allowed-button = un bouton comme "South" ou "RightTrigger"

cause-not-a-replay = ce n’est pas un replay Cloudbreak
cause-replay-cut-short = ce replay est tronqué
cause-replay-damaged = ce replay est abîmé ou a été modifié
cause-replay-header = l’en-tête de ce replay est erroné : { $cause }
cause-replay-recording = l’enregistrement de ce replay est erroné
cause-replay-too-large = ce replay dépasse la limite de { $megabytes } Mo
cause-replay-unpacks-too-large = décompressé, ce replay dépasse la limite de { $megabytes } Mo
cause-replay-too-long = ce replay dépasse la limite de { $hours } h
cause-run-too-long = la partie est trop longue ou trop lourde pour un replay ({ $hours } h au plus)
cause-replay-content = le contenu de ce replay est erroné : { $cause }
cause-replay-not-started = impossible de lancer ce replay : { $cause }
cause-replay-ends-early = le replay s’arrête avant le tick { $tick }
cause-replay-differs = il diverge au plus tard au tick { $tick }
cause-no-such-run = impossible de lancer cette partie : { $cause }

cause-link-too-long = ce lien dépasse la limite de { $kilobytes } Ko
cause-link-twice = `{ $key }` figure deux fois
cause-link-number = `{ $key }` doit être un entier, tel que 7
cause-link-flag = `{ $key }` doit être `true` ou `false`
cause-link-tick = `tick` ne va qu’avec un replay
cause-link-needs-mode = `{ $key }` requiert un `mode`
cause-link-not-with-mission = `{ $key }` ne va pas avec une mission
cause-link-not-with-replay = `{ $key }` ne va pas avec un replay
cause-link-cut-short = la partie de ce lien est tronquée ou a été modifiée
cause-link-other-content = cette partie utilise un contenu absent de ce Cloudbreak ; mets le jeu à jour pour l’ouvrir
cause-only-page-fetches = seule la page web récupère des fichiers ; télécharge { $url }
cause-not-fetched = téléchargement impossible : le site est injoignable, ou refuse ses fichiers aux autres pages
cause-server-answered = le serveur a répondu { $value }
cause-file-too-large = ce fichier dépasse la limite de { $value } Mo

cause-zip-damaged = ce zip est abîmé : { $cause }
cause-zip-too-large = le contenu dépasse la limite de { $megabytes } Mo ou de { $files } fichiers
cause-zip-no-data = ce zip ne contient ni options, ni scores, ni progression, ni replays
cause-zip-nothing = ce zip ne contient ni options, ni scores, ni progression, ni replays, ni mod : { $cause }
cause-not-a-mod = ceci ne peut pas servir de mod : { $cause }

cause-no-first-picture = Le dernier lancement s’est arrêté avant la première image, sous { $driver }. Pour le retenter, supprime { $file }
cause-device-lost = { $driver } : périphérique perdu
cause-device-memory = { $driver } : mémoire insuffisante
cause-device-error = { $driver } : une erreur est survenue
