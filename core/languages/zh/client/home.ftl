headline = 会讲解的数独。
lead = 无需注册，每步自动保存，提示教你思路。
welcome = 欢迎回来。
welcome-named = { $name }，欢迎回来。
welcome-new = 欢迎。
welcome-new-named = { $name }，欢迎。
showcase =
    .name = 排除法
    .text = 第1宫还缺7，而第3列已有7。
new-game = 新游戏
difficulties =
    .easy = 轻松起步，一宫一宫来。
    .medium = 行和列也要用上了。
    .hard = 记好笔记：数对和Wing登场。
    .diabolical = 结构与链，全程不用猜。
other-difficulties =
    .easy = 轻松起步，不用记笔记。
    .medium = 每一步都要多看一眼。
    .hard = 记好笔记再上阵。
    .diabolical = 推理很长，但全程不用猜。
kinds =
    .label = 题型与尺寸
    .detail = 4×4、杀手数独等
play = 开始：{ $order }
newcomer = 第一次玩数独？
how-to-play = 怎么玩
due = 待复习：
due-names =
    { $others ->
        [0] { $first }
       *[other] { $first }及另外{ $others }项
    }
back-to-classic = 换回标准数独
now-classic = “新游戏”已换回标准9×9。

daily-classic = 标准 · { $difficulty }
daily = 今日数独
more-dailies =
    .label = 其他日期
    .detail = 往日的题目和今日变型
daily-detail = { $difficulty }，人人同题
daily-started = { $difficulty }，进行中
daily-solved = { $difficulty }，已完成，用时{ $time }
streak = 连续{ $days }天

continue = 继续
shelf = 游戏分类
shelves =
    .unfinished = 进行中
    .solved = 已完成
your-games = 你的游戏
none-unfinished = 没有进行中的游戏。点一下就能开新局。
no-others = 没有其他进行中的游戏。
unsaved = 尚未保存
damaged =
    .title = 已损坏
    .detail = 服务器无法读取这局游戏。
none-solved = 你完成的游戏会保存在这里，每局都有回放。
show-more = 显示更多
offline = 无法连接服务器。在这台设备上打开过的游戏仍然可以玩。
cells-left = 还剩{ $left }格
mistakes =
    { $mistakes ->
        [0] 零错误
       *[other] { $mistakes }次错误
    }
tags =
    .daily = 每日
    .race = 比赛
    .shared = 共享
    .spectator = 观战
daily-of = 每日 · { $date }
delete-named = 删除：{ $game }
leave-named = 退出：{ $game }
deleting =
    .title = 删除这局游戏？
    .detail = 盘面和回放将永久删除，你邀请的人也无法再看到。完成记录仍会保留在你的统计和连续天数中。
    .action = 删除
    .done = 游戏已删除。
forfeit = 如果它所属的比赛还在进行，你也会退出比赛，且不能再次加入。
leaving =
    .title = 退出这局游戏？
    .detail = 其他人会继续玩。你要有邀请才能回来。
    .action = 退出
    .done = 你已退出游戏。

race = 你的比赛 · { $order }
race-status =
    .waiting = 等待开始
    .running = 进行中
    .finished = 已结束
race-on =
    .title = 比赛进行中
    .detail = 计时已经开始。
    .action = 前往你的盘面
past-races = 历史比赛

more = 更多玩法
way-race =
    .label = 比赛
    .detail = 同一道题，和朋友或全班比一比
way-import =
    .label = 导入
    .detail = 粘贴、打开或录入任意题目
way-code =
    .label = 输入口令
    .detail = 来自比赛、朋友或你的其他设备
way-pair =
    .label = 在其他设备上继续
    .detail = 把游戏随身带走
way-worksheets =
    .label = 练习卷
    .detail = 可打印的整页题目，附答案
