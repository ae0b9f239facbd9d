title = デイリー問題
puzzle-of = { $date }のデイリー問題

calendar = カレンダー
earlier = 前の月
later = 次の月
to-today = 今日
first-weekday = 0
day-state =
    { $classic ->
        [solved] { $day }。クラシックはクリア済み。{ variant-state }
        [begun] { $day }。クラシックはプレイ中。{ variant-state }
       *[untouched] { $variant ->
            [untouched] { $day }。未挑戦。
           *[other] { $day }。{ variant-state }
        }
    }
variant-state =
    { $variant ->
        [solved] バラエティはクリア済み。
        [begun] バラエティはプレイ中。
       *[untouched] { "" }
    }
keys = 矢印キーで日を、Page UpとPage Downで月を選びます。Enterでその日の問題に進みます。
legend =
    .solved = クリア
    .begun = プレイ中
    .variant = バラエティ

variant = バラエティ
variant-at = バラエティ・{ $difficulty }
play = プレイ
resume = 続きから
solved-in = { $time }でクリア
streak-rule =
    .today = クラシックをどれか1問解けば、連続記録が続きます。バラエティは対象外です。
    .past = あとから解いたクラシックもその日の分になるので、さかのぼって解けば連続記録をつなげられます。

times =
    .today = 今日のタイム
    .yesterday = 昨日のタイム
columns =
    .place = 順位
    .name = 名前
    .time = タイム
you = あなた
namesake = （{ $number }）
penalty = タイムには、ミス1回につき30秒が加算されています。
no-times = ランキングにはまだ誰もいません。
visitor = ゲームを始めると、ランキングが表示されます。
hidden = あなたのタイム（{ $time }）は公開されていません。
beyond = あなたのタイムは{ $time }です。ランキングには上位50人が載ります。
left-out =
    .shared = 共有の盤面で解いたため、ランキングには載りません。
    .hints = ヒントを使ったため、ランキングには載りません。
    .not_comparable = 最初から計時した初回の挑戦だけが対象のため、ランキングには載りません。
fairness = 対象になるタイム
fairness-detail =
    .tries = ひとりで、ヒントなしで解いた初回の挑戦だけが対象です。問題を始め直したり、解く前に友だちの盤面で見たりすると、初回の挑戦は終了します。
    .clock = オフラインでプレイしたときなど、サーバー側の経過時間が手元のタイマーより大幅に長い場合は、サーバー側の時間を採用します。
choice =
    .label = タイムを公開
    .detail = このサーバーの利用者全員に、あなたの名前と直近数日のタイムが表示されます。
joining =
    .title = タイムを公開しますか？
    .detail = このサーバーの利用者全員に、この名前と直近数日のタイムが表示されます。いつでも非公開に戻せます。
    .action = タイムを公開
withdrawn = タイムを非公開にしました。

share = 共有
share-title = 結果を共有
result = あなたの結果
gives-nothing-away = 問題のネタバレは含まれません。
shared =
    .heading = Ninefoldデイリー問題（{ $date }）
    .together = 協力して{ $time }でクリア
    .mistakes =
        { $mistakes ->
            [0] ミスなし
           *[other] ミス{ $mistakes }回
        }
    .hints =
        { $hints ->
            [0] ヒントなし
           *[other] ヒント{ $hints }回
        }
