plane-skylark = スカイラーク
plane-skylark-about = 万能型。ブレイクが最も遠くまで届く。
weapon-skylark = ゲイル
weapon-skylark-about = 羽根を扇状にばらまくワイドショット。低速時はつむじ風になる。

plane-skylark-b = スカイラークB
plane-skylark-b-about = 万能型。ブレイクが最も遠くまで届く。
weapon-skylark-b = ブルーフレイム
weapon-skylark-b-about = 近いほど強い炎と爆弾。低速時は短い炎の刃で焼き切る。

plane-kestrel = ケストレル
plane-kestrel-about = 最速の機体。ブレイクで極太ビームを放つ。
weapon-kestrel = ランス
weapon-kestrel-about = 敵の列をまとめて貫く細い槍。低速時はレールビームを撃つ。

plane-kestrel-b = ケストレルB
plane-kestrel-b-about = 最速の機体。ブレイクで極太ビームを放つ。
weapon-kestrel-b = ウイングマン
weapon-kestrel-b-about = 僚機が自機を追って空をなぎ払う。低速時は自動で敵を狙う。

plane-petrel = ペトレル
plane-petrel-about = 鈍足だが、ブレイクの無敵時間は最長。
weapon-petrel = スウォーム
weapon-petrel-about = 敵を追うホーミングミサイル。低速時は正面にひょうを浴びせる。

plane-petrel-b = ペトレルB
plane-petrel-b-about = 鈍足だが、ブレイクの無敵時間は最長。
weapon-petrel-b = ウェーブ
weapon-petrel-b-about = 左右の敵も巻きこむ幅広の波。低速時は大型の魚雷を放つ。
