label =
    { $count ->
        [1] このマス
       *[other] 選択中の{ $count }マス
    }
set = 入力
disqualify = 除外
plural = { $digit }
