title = 统计
which-times = 成绩只统计独立完成、未用提示，且每81格中至少有36格待填的游戏。
solved = 已完成
started = 已开始
streak = 连续天数
days = { $days }天
best = 最佳
median = 中位数
mistakes = 错误
none = –
solved-of =
    { $started ->
        [0] 还没玩过
       *[other] { $started }局中完成{ $solved }局
    }
unrated =
    { $mistakes ->
        [0] 零错误。
       *[other] { $mistakes }次错误。
    }未评级的题目计入总数，但不计成绩。
kinds = 题型与尺寸
other-kinds = 其他题型与尺寸
part = { $solved }/{ $started }
no-times = 暂无成绩
chart = 最近的成绩，从早到晚：{ $times }
chart-caption =
    { $games ->
        [1] 你目前唯一的成绩
       *[other] 最近{ $games }次成绩，从早到晚
    }
empty-title = 暂无统计
empty-detail = 解完一道题，这里就会显示你的成绩、连续天数和找到的技巧。
no-games = 还没有可计入的游戏。练习不算游戏，已删除的游戏只有完成了的才计入。
play = 玩一局
