title = 练习
title-of = 练习：{ $name }
finding = 正在寻找局面…
not-started = 练习加载失败
missing =
    .title = 没有这道练习
    .detail = 练习只有本人才能打开，且只保留最近50道。
unknown =
    .title = 这项内容没有练习
    .detail = 所有可以练习的技巧都能在课程中找到。
none-own =
    .title = 没有你自己的局面
    .detail = 你的游戏中还没有出现过适用于这个技巧的局面。
fresh = 用新局面练习
own = 你在自己的一局游戏中曾卡在这里。
lessons = 课程
game = 游戏

pad-does =
    .light-first = 选中一格，或高亮一个数字
    .light-or-pattern = 选中格子，或高亮一个数字
    .light = 高亮一个数字
    .place = 按下该填的数字
    .eliminate = 按下要删去的候选数
    .pattern-or-place = 检查这些格子，或按数字填入
    .pattern-or-eliminate = 检查这些格子，或按数字删去
pad-paints =
    { $digit ->
        [0] 给格子涂色，或选择要涂色的数字
       *[other] 给数字{ $digit }或整格涂色
    }
highlight = 高亮
pairs = 双值格
colour = 涂色
clear = 清除
reveal = 答案
reveal-in-full = 显示答案
check = 检查
marked =
    .cells = { $count }格
    .eliminate = 删{ $count }个
    .place = 填{ $count }个
to-remove = 已标记删去{ $digits }
mark-first =
    .pattern = 请先选中构成结构的格子，或选中一格再按数字。
    .candidates = 请先选中一格，再按数字。
keys = 方向键移动，空格键选中，1–9标记，Shift加1–9高亮，回车键检查。右键单击可标记候选数。
colour-key = 按C涂色。

verdicts =
    .right = 答对了！
    .near = 就差一点。
    .wrong = 不太对。
    .revealed = 答案
kept = { $reason }你的标记已保留。
follow = 点箭头可逐步查看。
next = 下一题
lesson = 本课
next-lesson = 下一课
puzzle = 完整题目
