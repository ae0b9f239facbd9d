title = 成績
which-times = タイムの対象は、空きマスが81マス中36マス以上の割合の問題を、ひとりでヒントなしで解いたゲームです。
solved = クリア
started = 挑戦
streak = 連続記録
days = { $days }日
best = ベスト
median = 中央値
mistakes = ミス
none = –
solved-of =
    { $started ->
        [0] 未挑戦
       *[other] { $started }問中{ $solved }問クリア
    }
unrated =
    { $mistakes ->
        [0] ミスなし。
       *[other] ミス{ $mistakes }回。
    }難度が未判定の問題は合計に含まれますが、タイムは記録されません。
kinds = 種類とサイズ
other-kinds = ほかの種類とサイズ
part = { $solved }/{ $started }
no-times = まだタイムがありません
chart = 最近のタイム（古い順）：{ $times }
chart-caption =
    { $games ->
        [1] これまでで唯一のタイム
       *[other] 直近{ $games }回のタイム（古い順）
    }
empty-title = まだ成績がありません
empty-detail = 問題を解くと、タイム、連続記録、見つけたテクニックがここに表示されます。
no-games = 対象のゲームはまだありません。練習は含まれず、削除したゲームはクリア済みの場合だけ含まれます。
play = プレイする
