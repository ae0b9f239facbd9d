label = この盤面のメンバー
watching = 観戦中です。プレイに合わせて盤面が変わります。
watching-paused = 観戦中です。プレイヤーが再開すると盤面が戻ります。
hint-of = { $name }のヒント：
dismiss = ヒントを閉じる
here = 接続中
away = 離席中
joined = { $name }が参加しました。
watchers =
    { $count ->
        [0] 観戦者なし
       *[other] { $count }人が観戦中
    }
