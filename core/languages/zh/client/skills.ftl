title = 技巧
lead = 难住过你的技巧会安排复习，间隔逐渐拉长。
jump = 你的技巧
empty = 解一道题或做一道练习，这里就会显示你能独立找到的技巧，以及需要练习的技巧。
studying = 教练还在研究你的游戏…
away = 教练暂时没有回应。有回应后就会显示你的技巧。
to-lessons = 查看课程
weak = 需要练习
others = 其他技巧
none-weak = 暂无待复习的技巧
found =
    { $alone ->
        [0] 在{ $helped }局中借助提示找到，还没有独立找到过。
       *[other] { $helped ->
            [0] 在{ $alone }局中独立找到。
           *[other] 在{ $alone }局中独立找到，在{ $helped }局中借助提示找到。
        }
    }
share-alone = 独立找到 { $share }
results = 练习：{ $tried }题中有{ $right }题一次答对。
troubles =
    .hints = { $count }次提示
    .mistakes = { $count }次错误
    .waits = { $count }次长时间停顿
due-now = 现在该复习了
due-in =
    { $days ->
        [0] 今天晚些时候复习
        [1] 明天复习
       *[other] { $days }天后复习
    }
practise = 练习
practise-own = 你卡住的地方
named = { $action }：{ $name }
