reward-ember = 茜
reward-jade = 翡翠
reward-rose = 薔薇
reward-violet = すみれ
reward-frost = 白霜
reward-midnight = 真夜中
reward-scarlet = 真紅
reward-gold = 黄金
music-title = Cloudbreak
music-boss = 最初のボス
music-rival = ライバル
music-ending = エンディング
music-classic = { mode-classic }
music-canyon = { mode-canyon }
music-dawn = { stage-dawn }
music-sea = { stage-sea }
music-sea-boss = { stage-sea }：ボス
music-ridge = { stage-ridge }
music-ridge-boss = { stage-ridge }：ボス
music-dusk = { stage-dusk }
music-dusk-boss = { stage-dusk }：ボス
music-aurora = { stage-aurora }
music-aurora-boss = { stage-aurora }：ボス
music-storm = { stage-storm }
music-storm-boss = { stage-storm }：ボス
music-zenith = { stage-zenith }
music-zenith-boss = { stage-zenith }：ボス

medals = メダル
medal-count = メダル合計：{ $count }枚
medals-needed = 必要メダル：{ $count }枚
medal-cleared = クリア
medal-secret = 隠し要素
medal-attacks = 全弾幕完勝
medal-untouched = ノーミス
medal-all-down = 全機撃墜
medals-won = メダル{ $count }枚獲得
medals-won-and-opened = メダル{ $count }枚獲得。{ $what }を解放！
not-reached = 未到達
liveries = 機体カラー
own-colours = 標準カラー
in-use = 使用中
music-room = ミュージックルーム
playing = 再生中
opens-missions = ミッション
opens-livery = カラー
opens-music = 楽曲
list-gap = { "、" }

goal-opens = メダルあと{ $count }枚で{ $what }を解放
goal-medal-cleared = 次のメダル：「{ $stage }」をクリア
goal-medal-secret = 次のメダル：「{ $stage }」の光る紙飛行機
goal-medal-attacks = 次のメダル：「{ $stage }」の全弾幕に完勝（ベストはあと{ $count }種）
goal-medal-untouched = 次のメダル：「{ $stage }」をノーミスで（ベストは被弾{ $count }回）
goal-medal-all-down = 次のメダル：「{ $stage }」で全機撃墜（ベストは撃ちもらし{ $count }機）
goal-grade = 次の星：{ $needs }
goal-mission = 星3つ達成！次は「{ $mission }」
goal-attack = 次の目標：ノーミス・ノーブレイクで突破
goal-attack-best = 次の目標：この弾幕のベスト{ $score }点を更新
goal-tomorrow = 明日もデイリーを飛べば{ $count }日連続です。
goal-today = 今日のデイリーを飛べば{ $count }日連続です。
goal-best = 次の目標：あと{ $count }点でベスト更新
goal-course-medal = 次のメダル（{ $score }点）まであと{ $count }点
goal-score = 次の目標：{ $score }点

missions = ミッション
mission = ミッション
mission-won = ミッション成功
mission-lost = 今回は星なし
next-mission = 次へ
need-win = クリアする
need-score = { $value }点以上
need-kills = { $value }機撃墜
need-grazes = かすり{ $value }回
need-broken = 弾消し{ $value }発
need-chain = { $value }チェイン達成
need-pickups = アイテム{ $value }個回収
need-escort = 味方の耐久{ $value }%以上
need-hits = { $value ->
    [0] ノーミス
   *[other] 被弾{ $value }回以内
}
need-breaks = { $value ->
    [0] ノーブレイク
   *[other] ブレイク{ $value }回以内
}
need-time = { $value }秒以内にクリア
need-travel = 移動距離{ $value }以内
need-missed = { $value ->
    [0] 撃ちもらしなし
   *[other] 撃ちもらし{ $value }機以内
}
figure-score = スコア
figure-kills = 撃墜
figure-grazes = かすり
figure-broken = 弾消し
figure-chain = チェイン
figure-pickups = アイテム
figure-escort = 味方
figure-hits = 被弾
figure-breaks = ブレイク
figure-time = 秒数
figure-travel = 移動
figure-missed = 撃ちもらし
at-least = { $figure } { $value }（{ $limit }以上）
at-most = { $figure } { $value }（{ $limit }以内）
out-of = { $figure } { $value } / { $limit }

first-try-counts = 正式記録は初回のみ。再挑戦には印がつきます。
first-try = 初回
first-try-later = 初回（後日）
day-title = Cloudbreak { $mode } { $day }
day-won = { $time }でクリア
day-lost = { $time }で墜落
day-unfinished = { $time }で離脱
streak = { $count }日連続
weekdays = 月 火 水 木 金 土 日
copy-result = 結果をコピー
share-day = この日の結果をコピー
share-day-about = 初回の結果と、同じ空へのリンク
twist-night = 夜間飛行
twist-night-about = 暗闇で見えるのは近くだけ。敵の攻撃は控えめ。
twist-glass = ガラスの翼
twist-glass-about = 最初からフルパワー。ただしライフは2つ。
twist-sunburst = かんかん照り
twist-sunburst-about = 難易度はハード。でもブレイクは10秒で満タン。
twist-revenge = 置きみやげ
twist-revenge-about = 倒した敵が、自機狙いの撃ち返し弾を1発残す。
twist-overcast = 曇り空
twist-overcast-about = 今日はブレイクなし。代わりにライフは7つ。
twist-tempest = 暴風警報
twist-tempest-about = 最高難度の空に、フルパワーとライフ12で挑む。
twist-close = 接近戦
twist-close-about = フルパワーのブルーフレイム。危険な間合いほど強い。
twist-squadron = 編隊日和
twist-squadron-about = 僚機を連れて出撃。ブレイクは30秒で満タン。
twist-last-heart = 一発勝負
twist-last-heart-about = 難易度イージー、ブレイクは自動回復。ライフは1つ。
