mission-streaming = チョン避け
mission-streaming-about = 自機狙いの弾は、さっきいた場所へ飛ぶ。横へチョンと動き、待って、またチョン。これで全部外れる。弾が途切れたら折り返そう。動きは最小限に。
m-streaming-tap = 狙いは今いる場所。チョンと動けば全部外れる。
m-streaming-more = 砲が増えても同じこと。同じ向きにチョン、チョン。
m-streaming-exam = 四筋の流れ

mission-focus = 小さな一歩
mission-focus-about = 当たり判定は自機の光る点だけ。すき間は見た目より広い。低速にして点をよく見ながら、小さな一歩で弾の輪をくぐろう。
m-focus-low = 輪は落ちながら広がる。すき間は下ほど広い。
m-focus-exam = 波紋

mission-point-blank = 張り付き
mission-point-blank-about = ブルーフレイムは近いほど強く、近づけば敵の弾も封じられる。船にはぶつからないので、1隻ずつ張り付こう。近くで倒せばチェインも伸びる。
m-point-blank-close = 懐へ！ここまで近づけば撃ってこない。
m-point-blank-anchor = 向こうからは来ない。扇を回りこんで突っこもう！

mission-grazing = かすり
mission-grazing-about = 弾のすぐそばを通れば、かすり成功。ブレイクがたまり、チェインも伸びる。ビーズの列のすぐ脇へ避け、通り過ぎるまでそこにいよう。
m-grazing-beside = 列は曲がらない。翼半分ずれれば十分。
m-grazing-between = 列と列の間に入って、両方かすろう！
m-grazing-exam = 玉のれん

mission-lanes = 道を読む
mission-lanes-about = 弾ではなく、すき間を見よう。雨の間には道があるが、ふさがる道もある。画面の上を見て抜けられる道を選び、先回りして入ろう。
m-lanes-follow = 道をひとつ選んで、カーブに沿って進もう。
m-lanes-ahead = 行き止まりもある！上を見て、雨の切れ目で道を変えよう。
m-lanes-winding = つづら折り
m-lanes-closing = 袋小路
m-lanes-exam = 迷路

mission-odd-even = 奇数弾と偶数弾
mission-odd-even-about = 自機狙いの奇数弾は、真ん中の1発が当たるので横へ。偶数弾は真ん中が空くので動かない。ここでは赤い針が奇数弾、紫の輪が偶数弾だ。
m-odd-even-even = 紫の輪は両脇を抜けていく。動かないで！
m-odd-even-odd = 赤い針はまっすぐ来る。一歩動いて、止まる。
m-odd-even-exam = だるまさんが転んだ

mission-break-timing = ブレイクの切りどき
mission-break-timing-about = ここではブレイクがゆっくり自動でたまる。大玉の花火は何度も開く。最後に開いて空が弾で埋まるまで待ち、そこでブレイク。小玉は避けよう。
m-break-timing-wait = まだまだ…金の星はもう一度開く。引きつけて！
m-break-timing-small = あれは金の星なし。避けてブレイクは温存。

mission-cutback = 切り返し
mission-cutback-about = チョン避けは画面端で行き詰まる。その手前で大きく動き、弾の列に切れ目を作ろう。すかさず反転して切れ目を抜け、逆向きにチョン避けだ。
m-cutback-pause = 弾が息つぎする。その切れ目で切り返そう。
m-cutback-dash = もう途切れない。大きく動いて切れ目を作り、反転！
m-cutback-pauses = 息つぎ
m-cutback-endless = 休みなし
m-cutback-exam = 狭き門

mission-laser-lines = 予告線
mission-laser-lines-about = レーザーの前には無害な予告線が出る。狙い直しはしてこない。線が細いうちは自由に横切れるので、線と線の間を見つけて止まろう。
m-laser-lines-line = 細い線なら平気。照射の前に線から離れよう。
m-laser-lines-next = 線の間で待とう。駆けこみ横断は禁物。
m-laser-lines-exam = あやとり

mission-priority = 隊長機を狙え
mission-priority-about = 護衛機は硬く、居座るほど攻撃が激しくなる。金色の隊長機はもろく、落とせば編隊ごと全滅する。見つけたら真下に入り、真っ先に撃とう。
m-priority-gold = 護衛は無視。編隊の要は金色のやつ。
m-priority-two = 編隊がふたつ！先に来たほうが怒ってる。

mission-herding = 弾の誘導
mission-herding-about = 飛行艇は光が消える瞬間に一度だけ狙いをつけ、そこへ弾を流しこむ。狙われるときは端に寄ろう。それから戻って、空いた側から金の気球を撃とう。
m-herding-lure = 光った。気球から遠くへ誘って、すぐ戻ろう。
m-herding-twice = 今度は2門。両方とも同じ隅へ誘導しよう。
m-herding-one = おとり
m-herding-wide = 増水
m-herding-exam = 双子の激流

mission-macro-dodging = 急がば回れ
mission-macro-dodging-about = 濃すぎて抜けられない弾の塊もある。そんなときは大避けだ。画面全体を見て低速を解き、広いほうへ早めに全速で回りこもう。
m-macro-dodging-round = あれは抜けられない。早めに大きく回ろう！
m-macro-dodging-room = 隅じゃなくて、広い空へ逃げよう。
m-macro-dodging-exam = 星団

mission-spiral = 渦に乗れ
mission-spiral-about = 渦の腕は横切らず、一緒に回ろう。腕と腕の間に入り、回転に合わせて動く。必要ならぐるりと一周。中心に近いほど道のりは短い。
m-spiral-with = 腕と腕の間に入って、一緒に揺れよう。
m-spiral-round = 今度は戻らない。内側に寄って、ぐるっと一周！
m-spiral-swing = 振り子
m-spiral-turn = ひと回り
m-spiral-exam = 行きつ戻りつ

mission-speed-kill = 速攻撃破
mission-speed-kill-about = 調速機は2秒かけてゼンマイを巻き、空を弾で埋めつくす。先に落とせば避ける弾もない。次の敵はすぐ来るので、真下で待ち構えよう。
m-speed-kill-first = ゼンマイを巻いてる。撃たれる前に落とそう！
m-speed-kill-row = 順番に来る。列に沿ってなぎ払おう。
m-speed-kill-exam = 番人の時計

mission-chaining = 切らさずつなげ
mission-chaining-about = ここでは被弾するか、命中もかすりもなく1秒たつとチェインが切れる。群れの合間は飛行船や流れ弾でつなごう。近くで倒すのが一番伸びる。
m-chaining-bridge = 飛行船はすぐ落とさないで。次の群れまでのつなぎになる。
m-chaining-graze = 撃つ相手がいない？かすりでもチェインはつながる。
