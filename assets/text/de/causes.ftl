cause-in-file = { $file }: { $cause }
cause-lines =
    { $first }
    { $next }
cause-on-line = Zeile { $line }: { $cause }

cause-disk-full = kein Speicherplatz mehr frei
cause-not-allowed = Zugriff verweigert
cause-read-only = es besteht Schreibschutz
cause-no-such-file = Datei oder Ordner nicht gefunden
cause-not-a-file = das ist keine normale Datei
cause-not-a-folder = statt eines Ordners liegt dort eine Datei
cause-cannot-save = Speichern ist hier nicht möglich: { $cause }
cause-cannot-read = die Datei ist nicht lesbar: { $cause }
cause-set-aside = { $cause }; beiseitegelegt als { $file }
cause-not-set-aside = { $cause }; Beiseitelegen fehlgeschlagen: { $error }
cause-has-twin = zum endgültigen Entfernen auch die .bak-Kopie löschen
cause-replays-restored = Replays wiederhergestellt: { $count }; zum endgültigen Entfernen auch die .bak-Kopie löschen
cause-replay-first = erst muss das Replay des letzten Flugs gespeichert werden
cause-crash-log = das Absturzprotokoll liegt in { $folder }
cause-no-clipboard = kein Zugriff auf die Zwischenablage

cause-newer = stammt aus einem neueren Cloudbreak ({ $version }); aktualisiere das Spiel
cause-bad-record = Fehler im Text in Zeile { $line }, Spalte { $column }
cause-no-version = `version` fehlt oder ist keine ganze Zahl wie 1
cause-no-settings = enthält keine Optionen
cause-not-a-setting = Name, `=` und Wert erwartet
cause-unknown = `{ $name }` ist unbekannt
cause-unknown-but-near = `{ $name }` ist unbekannt; meintest du `{ $near }`?
cause-bad-setting = für `{ $name }` ist erlaubt: { $allowed }; stattdessen gilt { $value }
allowed-number = eine ganze Zahl von { $least } bis { $most }
allowed-flag = true oder false
allowed-list = eine Liste von Namen in Anführungszeichen
allowed-language = "auto" oder eine Sprache wie "en" oder "zh-cn"
allowed-name = bis zu 10 Zeichen in Anführungszeichen
allowed-livery = "" oder die ID eines mit Medaillen freigespielten Anstrichs
allowed-key = eine Taste wie "KeyX", "Space" oder "ShiftLeft"
allowed-button = eine Taste wie "South" oder "RightTrigger"

cause-not-a-replay = das ist kein Cloudbreak-Replay
cause-replay-cut-short = das Replay ist unvollständig
cause-replay-damaged = das Replay ist defekt oder wurde verändert
cause-replay-header = der Header des Replays ist fehlerhaft: { $cause }
cause-replay-recording = die Aufnahme im Replay ist fehlerhaft
cause-replay-too-large = das Replay ist größer als das Limit von { $megabytes } MB
cause-replay-unpacks-too-large = das Replay ist entpackt größer als das Limit von { $megabytes } MB
cause-replay-too-long = das Replay ist länger als das Limit von { $hours ->
    [one] einer Stunde
   *[other] { $hours } Stunden
}
cause-run-too-long = der Flug ist zu lang oder zu groß für ein Replay (höchstens { $hours ->
    [one] eine Stunde
   *[other] { $hours } Stunden
})
cause-replay-content = die Inhalte im Replay sind fehlerhaft: { $cause }
cause-replay-not-started = das Replay lässt sich nicht starten: { $cause }
cause-replay-ends-early = das Replay endet vor Tick { $tick }
cause-replay-differs = es weicht spätestens bei Tick { $tick } ab
cause-no-such-run = der Flug lässt sich nicht starten: { $cause }

cause-link-too-long = der Link ist länger als das Limit von { $kilobytes } KB
cause-link-twice = `{ $key }` kommt doppelt vor
cause-link-number = `{ $key }` muss eine ganze Zahl wie 7 sein
cause-link-flag = `{ $key }` muss `true` oder `false` sein
cause-link-tick = `tick` geht nur mit einem Replay
cause-link-needs-mode = `{ $key }` erfordert `mode`
cause-link-not-with-mission = `{ $key }` geht nicht mit einer Mission
cause-link-not-with-replay = `{ $key }` geht nicht mit einem Replay
cause-link-cut-short = der Flug im Link ist unvollständig oder wurde verändert
cause-link-other-content = der Flug nutzt Inhalte, die diesem Cloudbreak fehlen; zum Öffnen das Spiel aktualisieren
cause-only-page-fetches = nur die Webversion ruft Dateien ab; lade { $url } herunter
cause-not-fetched = Abruf nicht möglich: Die Website ist nicht erreichbar oder sperrt ihre Dateien für andere Seiten
cause-server-answered = der Server meldet { $value }
cause-file-too-large = die Datei ist größer als das Limit von { $value } MB

cause-zip-damaged = das ZIP ist defekt: { $cause }
cause-zip-too-large = der Inhalt übersteigt das Limit von { $megabytes } MB oder { $files } Dateien
cause-zip-no-data = das ZIP enthält keine Optionen, Scores, Fortschritte oder Replays
cause-zip-nothing = das ZIP enthält keine Optionen, Scores, Fortschritte oder Replays und auch keine Mod: { $cause }
cause-not-a-mod = das ist nicht als Mod nutzbar: { $cause }

cause-no-first-picture = Der letzte Start mit { $driver } endete vor dem ersten Bild. Für einen neuen Versuch damit lösche { $file }
cause-device-lost = { $driver }: das Gerät ist ausgefallen
cause-device-memory = { $driver }: zu wenig Speicher
cause-device-error = { $driver }: Fehler gemeldet
