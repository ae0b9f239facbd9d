board = ナンプレの盤面
place = { $row }行{ $column }列
empty = 空き
given = 初期数字
notes =
    { $count ->
        [0] メモなし
       *[other] メモ：{ $digits }
    }
corner =
    { $count ->
        [0] 隅メモなし
       *[other] 隅メモ：{ $digits }
    }
candidates =
    { $count ->
        [0] 候補なし
       *[other] 候補：{ $digits }
    }
struck = 除外：{ $digits }
coordinates =
    .across = c{ $number }
    .down = r{ $number }
marker =
    { $colour ->
        [1] 黄色のマーカー
        [2] 緑のマーカー
        [3] ピンクのマーカー
        [4] 青のマーカー
        [5] オレンジのマーカー
        [6] 紫のマーカー
        [7] 青緑のマーカー
        [8] 黄緑のマーカー
        [9] 灰色のマーカー
       *[0] マーカーなし
    }
conflict = ルール違反
wrong = 間違い
lit = 強調中
selected-by = { $name }が選択中
