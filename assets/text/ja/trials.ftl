mission-ceasefire = 祭りの夜
mission-ceasefire-about = 今夜、街の上ではショットもブレイクも禁止。花火大会の空を飛び抜けよう。円は花火が開く場所の目印だ。
m-ceasefire-start = ショットは封印。円には入らないようにしよう。
m-ceasefire-finale = さあ、フィナーレ！

mission-gold-rush = ゴールドラッシュ
mission-gold-rush-about = この金塊は重すぎて吸い寄せられない。落ちるところを受け止めよう。金庫は近くで開けないと、金塊と一緒に弾の輪をばらまく。
m-gold-rush-start = 寄ってこない。下に回って受け止めないと。
m-gold-rush-barge = 宝船だ！金庫が4つ、船倉もぎっしり。

mission-convoy = 朝の連絡船
mission-convoy-about = 連絡船を向こう岸まで守ろう。船を狙うロケット弾と機雷は撃ち落とす。砲手は自機を狙うので、船から離れて引きつけよう。
m-convoy-start = 乗客60人とヤギ1頭。後ろについてきて。
m-convoy-gunners = 狙いはこっちか。連絡船から離れよう！
m-convoy-end = 港が見えた。ヤギまで手を振ってる。

mission-thunderclap = 雷鳴一発
mission-thunderclap-about = ショットは故障中。だがブレイクは5秒でたまり、触れた敵をすべて落とす。群れを引きつけて一網打尽にしよう。
m-thunderclap-start = ショットなし。引きつけて、引きつけて…ブレイク！
m-thunderclap-big = 大物には満タンのブレイクが2発必要。

mission-lamplight = ランプを頼りに
mission-lamplight-about = 見えるのはランプが照らす範囲だけ。闇から現れる壁には、すき間がひとつ。壁はすき間に向かって上り坂なので、たどっていこう。
m-lamplight-start = 壁の坂を上った先がすき間。たどっていこう。
m-lamplight-moths = ランプに蛾が寄ってきた。

mission-tail-gunner = 後部銃座
mission-tail-gunner-about = 追っ手が迫るなか、武器は後ろ向きの機銃だけ。ワイヤーより上をキープして、上下逆さまの戦いを切り抜けよう。
m-tail-gunner-start = 敵はみんな後ろ。ちょうどいい、銃も後ろ向き。
m-tail-gunner-wire = ワイヤーが迫ってくる！

mission-hornets = スズメバチの巣
mission-hornets-about = ここの敵は、倒されたときにだけ針を撃ち返す。空の弾はすべて自分がまいた種だ。近くで倒せば撃ち返しは出ない。
m-hornets-start = 落ちぎわに刺してくる。動き続けよう。
m-hornets-nest = あれは巣だ。本当に撃っていいのかな？

mission-slalom = 峡谷スラローム
mission-slalom-about = 機首の短い刃だけで峡谷を駆け抜けよう。フェンスに触れず、ゲートの風船をすべて割ること。途中で2回加速する。
m-slalom-start = ゲートは全部くぐる。目線は次のゲートへ。
m-slalom-faster = 加速！
m-slalom-flat-out = 全開！

mission-last-line = ここは通さない
mission-last-line-about = すぐ後ろは港。撃ちもらせば、そこへ落ちる。ロケット弾は速く、樽は硬い。先に落ちそうなものから片づけよう。
m-last-line-start = ひとつも通さない。ひとつも。
m-last-line-split = 大きな樽の中にロケット弾が！

mission-ricochet = 鏡の間
mission-ricochet-about = 弾は四方で跳ね返り、撃ったプリズムを壊すまで消えない。プリズムを放っておくほど、部屋は弾で埋まっていく。
m-ricochet-start = 床からも跳ね返ってくる。プリズムを壊そう！
m-ricochet-heart = あれがこの広間の心臓だ。

mission-dreadnought = 連絡船の逆襲
mission-dreadnought-about = 大砲を積んだ連絡船の舵を任された。船体すべてが当たり判定だが、敵弾はどれも撃ち落とせる。低速にすると側面の砲が前を向く。
m-dreadnought-start = 大きすぎて避けられない。なら全部撃つまで。
m-dreadnought-sides = 真横にロケット弾！側面の砲に任せよう。

mission-eye = 嵐の目
mission-eye-about = 穏やかなのは目の中だけ。目はさまよい、縮み、外の砲はこちらを正確に狙ってくる。ブレイクは使えない。
m-eye-start = 中は静かだ。この目について行こう。
m-eye-small = 狭くなってきた。動きは小さく。

mission-clockwork = 時計を止めろ
mission-clockwork-about = 弾は自機が動くぶんだけ進む。止まれば弾もほぼ止まる。だが時計は撃ち続けるし、倒しに行くまで待ってもくれない。
m-clockwork-start = こっちが止まれば弾も止まる。まず見て、それから動く。
m-clockwork-last = 親時計だ。あれを止めればおしまい。

mission-boss-rush = ボス四連戦
mission-boss-rush-about = 新技を覚えた強敵4体と、回復なしの連戦。丸腰同然で始まるが、1体倒すごとにパワーアップしていく。
m-boss-rush-start = 4体とも？1体ずつお願いします。
m-boss-rush-moult = 衣替え
m-boss-rush-talons = かぎ爪
m-boss-rush-swell = 大うねり
m-boss-rush-spout = 潮吹き
m-boss-rush-wheels = 火の車輪
m-boss-rush-salute = 女王の祝砲
m-boss-rush-spokes = 光の矢車
m-boss-rush-snow = 名残の雪

mission-glass = ガラスの翼
mission-glass-about = 卒業試験。花火、壁、ハチ、鏡、そして最後はヴェスパー本人。被弾1回で終了だ。ブレイクは満タンで始まる。使う踏ん切りがつけば、だが。
m-glass-start = 傷ひとつで落第よ。準備はいい？
m-glass-duel = 無傷とはね。最後の問題は、この私。
m-glass-end = 満点よ。調子に乗らないことね。
m-glass-first = 口頭試問
m-glass-last = 最終問題
