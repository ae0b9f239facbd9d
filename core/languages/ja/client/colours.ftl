name =
    { $colour ->
        [1] 黄色
        [2] 緑
        [3] ピンク
        [4] 青
        [5] オレンジ
        [6] 紫
        [7] 青緑
        [8] 黄緑
       *[9] 灰色
    }
two = { $first }と{ $second }のマーカー
coloured = { $colour }の{ $digit }
uncoloured = 色なしの{ $digit }

palette = パレット
targets = 塗る対象
colours = 塗る色
cell = マス
candidate = 候補{ $digit }
brush = ブラシ
help = 「マス」か数字を選んでから、色を選びます。
brush-help = 色を選んでから、盤面の塗る場所を選びます。
not-pencilled =
    { $showsCandidates ->
        [yes] ここには色を塗れる小さな{ $digit }がありません。
       *[no] ここには色を塗れる小さな{ $digit }がありません。メモするか、「候補」をオンにしてください。
    }
