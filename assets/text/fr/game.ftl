language-name = Français
mode-campaign = Campagne
mode-campaign-about = De l’aube à la nuit, jusqu’à la machine à tempêtes
mode-endless = Sans fin
mode-endless-about = Toujours plus dur
mode-daily = Défi du jour
mode-daily-about = Un même ciel pour tous
mode-classic = Classique
mode-classic-about = Glisse et esquive
mode-canyon = Canyon
mode-canyon-about = Un bouton, à l’infini
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile
difficulty-storm = Tempête

continue = Continuer
continue-about = { $mode } · { $time } · score { $score }
give-up = Abandonner ta partie ?
give-up-about = Son score et son replay restent, mais tu ne pourras plus la reprendre.
give-up-first-try = C’est le premier essai du jour : c’est donc ce score qui comptera.
keep-run = La garder
new-run = Nouvelle partie
practice = Entraînement
scores = Scores
replays = Replays
mods = Mods
settings = Options
quit = Quitter
unsaved = Sauvegarde incomplète
unsaved-about = Si tu quittes, les derniers changements seront perdus. Fais de la place ou vérifie le dossier de données, et réessaie.
unsaved-progress = Progression
unsaved-logbook = Médailles et carnet
unsaved-run = Partie en cours
try-again = Réessayer
quit-anyway = Quitter quand même
all-saved = Sauvegardé
back = Retour
fly = Décoller
ship = Avion
speed = Vitesse
all-stages = Toute la campagne
second-ship = Second avion
players = Joueurs
one-player = Branche une manette pour voler à deux.
stage = Stage
difficulty = Difficulté
start-at = Départ
from-the-start = Depuis le début
phase-bonus = Bonus { $score }
phase-survive = Tiens bon
phase-bonus-lost = Bonus perdu
phase-bonus-won = Sans faute +{ $score }
boss-phase = Boss, phase { $phase }
mid-boss-phase = Mid-boss, phase { $phase }
cleared = Terminé
page = { $page } sur { $pages }
no-scores = Aucun score. À toi de jouer !
no-replays = Aucun replay. Chacune de tes parties sera gardée ici.
no-name = Pilote
earlier-scoring = ancien barème
unranked = non classé
mark-continues = continues : { $value }
mark-speed = vitesse { $value } %
mark-auto-break = Break auto
mark-later-try = autre essai
mark-altered = autre avion ou difficulté
with-help = Avec aide
given-up = abandon
then-continued = puis { $score }, continues : { $value }
then-cleared = terminé à { $score }, continues : { $value }
all-replays = Tous
starred = Favoris
none-of-these = Aucun replay de ce type.
star = Favori
unstar = Retirer des favoris
name-it = Renommer
delete = Supprimer
delete-again = Supprimer, avec ses exercices
race = Défier
race-it = Défier son fantôme
race-best = Défi record
ghost = Fantôme
ghost-lead = { $score } sur le fantôme
mark = Repère
unmark = Retirer
save-clip = GIF, { $seconds } s
drawing-clip = Création du clip
mod-empty = Pas un mod
mod-replaces = { $later } remplace des fichiers de { $earlier }.
mods-help =
    Avec un mod, pas de record.
    Pour en ajouter, dépose un zip ici ou dans :
mods-help-on-phone =
    Avec un mod, pas de record.
    Pour en ajouter, mets un zip ou un dossier dans :
mods-help-in-browser =
    Avec un mod, pas de record.
    Choisis Ajouter, ou dépose le zip d’un mod ici.
mod-add = Ajouter
mod-errors = Erreurs : { $count }
mod-warnings = Alertes : { $count }
mod-visiting = Pour cette visite
mod-needs = Requiert : { $mods }
mod-order = Actif, { $place } sur { $count }
mod-earlier = Avant
mod-later = Après
mod-keep = Garder
mod-remove = Retirer
mod-remove-again = Vraiment retirer ?

general = Général
controls = Commandes
accessibility = Accessibilité
on = Oui
off = Non
percent = { $value } %
language-auto = Système
setting-language = Langue
setting-music_volume = Musique
setting-sound_volume = Sons
setting-fullscreen = Plein écran
setting-vsync = Vsync
setting-frame_cap = Limite de FPS
setting-lower_effects = Moins d’effets si ça rame
setting-sensitivity = Sensibilité du pointeur
setting-dead_zone = Zone morte du stick
setting-left_handed = Mode gaucher
setting-vibration = Vibrations
setting-text_size = Taille du texte
setting-speed = Vitesse du jeu
setting-auto_break = Break automatique
setting-dim_background = Décor assombri
setting-high_contrast = Tirs contrastés
setting-shake = Secousses d’écran
setting-flashes = Flashs
keys = Touches et boutons
keyboard = Clavier
gamepad = Manette
press-key = Appuie sur une touche. Échap annule.
press-button = Appuie sur un bouton de la manette.
reset-keys = Réglages par défaut
control-break = Break
control-focus = Focus
control-pause = Pause
control-up = Haut
control-down = Bas
control-left = Gauche
control-right = Droite
key-space = Espace
key-shiftleft = Maj
key-shiftright = Maj droite
key-controlleft = Ctrl
key-south = A / Croix
key-east = B / Rond
key-west = X / Carré
key-north = Y / Triangle
key-lefttrigger = LB
key-righttrigger = RB
key-lefttrigger2 = LT
key-righttrigger2 = RT

month-name = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
month-short = { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
month-and-year = { month-name } { $year }
date = { $day ->
    [1] 1er
   *[other] { $day }
} { month-short } { $year }
date-and-time = { date }, { NUMBER($hour, minimumIntegerDigits: 2) }:{ NUMBER($minute, minimumIntegerDigits: 2) }

score = Score
best = Record
time = Temps
distance = Distance
metres = { $value } m
chain = chaîne { $count }
autopilot = Pilote auto
pilot-novice = Pilote novice
pilot-skilled = Pilote confirmé
pilot-expert = Pilote expert
ready = Prépare-toi
paused = Pause
resume = Reprendre
resuming = Retour à ta partie
seeking = Recherche du passage
restart = Recommencer
to-title = Écran titre
run-is-saved = Partie sauvegardée. Reprends-la depuis l’écran titre.
stage-number = Stage { $number }
stage-clear = Stage terminé
tally-kills = Abattus
tally-chain = Chaîne max
tally-grazes = Grazes
tally-broken = Tirs brisés
tally-hits = Coups reçus
tally-bonus = Bonus

game-over = Game over
all-clear = Le ciel est dégagé
new-best = Nouveau record !
no-record = Partie non classée.
again = Rejouer
use-continue = Continuer
new-course = Autre tracé
watch = Voir le replay
enter-name = Signer ce score
signed = Pilote : { $name }
your-name = Ton nom
erase = Effacer
done = Terminer
medal-bronze = Médaille de bronze
medal-silver = Médaille d’argent
medal-gold = Médaille d’or
medal-storm = Médaille Tempête
next-medal = Première médaille à { $score }
next = Suite
extra-open = Un stage extra t’attend dans Campagne.
to-results = Voir le score
credits = Crédits
credits-text =
    Code, images, musique et textes créés par une IA.
    Réalisé avec Rust et Bevy.
    Composé en Noto Sans, sous Open Font License.
    BulletML est un format de Kenta Cho.
    Merci d’avoir volé avec nous.

share = Partager
share-replay = Copier le lien du replay
share-replay-about = Toute la partie tient dans le lien. Il s’ouvre à { $time }.
share-too-long = Partie trop longue pour un lien, ou avec un mod. Envoie plutôt son fichier.
share-run = Copier un défi
share-run-about = Le même ciel pour tes amis : seed { $seed }
download-replay = Télécharger le replay
download-replay-about = Un fichier lisible par tout Cloudbreak
save-replay = Enregistrer le replay
save-replay-about = Lisible par tout Cloudbreak
open-file = Ouvrir…
data = Tes données
export = Tout exporter
import = Importer d’un autre appareil
data-about = Un seul fichier réunit options, scores, progression, replays et parties en cours. L’import s’ajoute à tes données sans rien écraser.
data-in-browser = Un navigateur peut effacer les données d’un site : exporte de temps en temps.
data-folder = Les exports vont dans ce dossier. Pour en importer un, place-le dedans.

notice-newer = { $file } vient d’un Cloudbreak plus récent, et reste intact.
notice-unreadable = { $file } est illisible, et reste tel quel.
notice-restored = { $file } était abîmé. Sa copie de secours le remplace.
notice-damaged = { $file } était abîmé, et a été mis de côté.
notice-missing = { $file } manquait. Sa copie de secours le remplace.
notice-unsaved = La sauvegarde échoue. Le jeu va réessayer.
notice-saved = Tout est maintenant sauvegardé.
notice-setting = Une option de { $file } a été ignorée.
notice-crashed = Le jeu a planté la dernière fois : voir { $file }.
notice-altered = Ce replay diffère de la partie enregistrée.
notice-failed = Ouverture impossible.
notice-copied = Lien copié.
notice-result-copied = Résultat copié.
notice-deleted = Ce replay a été supprimé.
notice-not-removed = Impossible d’effacer { $file }.
notice-copied-command = Commande d’ouverture copiée.
notice-not-copied = Copie impossible.
notice-exported = { $file } est enregistré.
notice-not-exported = Impossible d’écrire { $file }.
notice-mod-added = { $file } est ajouté à tes mods.
notice-mod-visiting = { $file } est actif pour cette visite. Garde-le dans Mods.
notice-mod-not-kept = { $file } ne peut pas être stocké, et reste provisoire.
notice-imported = { $file } est ajouté à tes données.
notice-imported-in-part = { $file } est ajouté à tes données, sauf :
notice-nothing-to-import = Aucun export dans ce dossier.
notice-graphics-reset = Le pilote graphique a redémarré. Ta partie est intacte.
notice-graphics-changed = Le pilote graphique avait planté : un autre le remplace.

graphics-failed = Affichage impossible
graphics-failed-on-phone =
    Le pilote graphique a planté. Redémarre le téléphone, installe les mises à jour du système et réessaie. Tes sauvegardes sont intactes.

    Si cela persiste, merci de le signaler en joignant crash.log, qu’un gestionnaire de fichiers trouve dans Android/media/game.cloudbreak.

    { $cause }
close = Fermer
