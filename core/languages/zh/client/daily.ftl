title = 每日数独
puzzle-of = { $date }的每日数独

calendar = 日历
earlier = 上个月
later = 下个月
to-today = 今天
first-weekday = 1
day-state =
    { $classic ->
        [solved] { $day }。标准题已完成。{ variant-state }
        [begun] { $day }。标准题已开始。{ variant-state }
       *[untouched] { $variant ->
            [untouched] { $day }。未开始。
           *[other] { $day }。{ variant-state }
        }
    }
variant-state =
    { $variant ->
        [solved] 变型题已完成。
        [begun] 变型题已开始。
       *[untouched] { "" }
    }
keys = 方向键选择日期，Page Up和Page Down切换月份，回车键转到当天的题目。
legend =
    .solved = 已完成
    .begun = 已开始
    .variant = 变型

variant = 变型
variant-at = 变型 · { $difficulty }
play = 开始
resume = 继续
solved-in = 已完成，用时{ $time }
streak-rule =
    .today = 完成任意一道标准题即可保持连续天数，变型题不计入。
    .past = 补做的标准题计入它原本的日期，所以补做可以接上中断的连续天数。

times =
    .today = 今日成绩
    .yesterday = 昨日成绩
columns =
    .place = 名次
    .name = 昵称
    .time = 用时
you = 你
namesake = （{ $number }）
penalty = 用时已含罚时，每次错误加30秒。
no-times = 还没有人上榜。
visitor = 开始一局游戏后就能看到榜单。
hidden = 你的成绩是{ $time }，不会向任何人显示。
beyond = 你的成绩是{ $time }。榜单只列出最快的50名。
left-out =
    .shared = 你是在共享盘面上完成的，所以不计入榜单。
    .hints = 你使用了提示，所以不计入榜单。
    .not_comparable = 你的成绩未计入榜单：榜单只收录从头计时的首次尝试。
fairness = 哪些成绩有效
fairness-detail =
    .tries = 每道题只计首次尝试，且须独立完成、不用提示。重新开始，或在完成之前从朋友的盘面上看到这道题，这次尝试即告结束。
    .clock = 如果服务器记录的时长远远超过你的计时（离线游戏后可能出现这种情况），则以服务器为准。
choice =
    .label = 公开我的成绩
    .detail = 本服务器的所有用户都能看到你的昵称和最近几天的成绩。
joining =
    .title = 公开你的成绩？
    .detail = 本服务器的所有用户都会看到这个昵称和你最近几天的成绩。你可以随时撤下。
    .action = 公开我的成绩
withdrawn = 你的成绩已从榜单撤下。

share = 分享
share-title = 分享你的成绩
result = 你的成绩
gives-nothing-away = 不会透露题目的任何内容。
shared =
    .heading = Ninefold每日数独，{ $date }
    .together = 合作完成，用时{ $time }
    .mistakes =
        { $mistakes ->
            [0] 零错误
           *[other] { $mistakes }次错误
        }
    .hints =
        { $hints ->
            [0] 未用提示
           *[other] { $hints }次提示
        }
