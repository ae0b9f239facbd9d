name =
    { $level ->
        [1] 入门
        [2] 宫内排除
        [3] 直接出数
        [4] 区块
        [5] 数对
        [6] Wing
        [7] 结构
        [8] 链
       *[9] 大师
    }
asks =
    { $level ->
        [1] 你的第一道题，大部分已经填好。
        [2] 找出数字在宫里的唯一位置。
        [3] 行列排除，以及只剩一个数字的格子。
        [4] 宫与行列交叉处的宫区块和行列区块。
        [5] 数对、三数组和X-Wing。
        [6] 摩天楼、各种Wing和矩形。
        [7] 更大的结构，初次接触链。
        [8] 更多的链，以及少见的结构。
       *[9] 长链或强制链。
    }
range =
    { $count ->
        [1] 第{ $first }级：{ $names }
       *[other] 第{ $first }–{ $last }级：{ $names }
    }

title = 等级
with-techniques = 等级与技巧
by = 选择方式
lists =
    .levels = 等级
    .techniques = 技巧
level-lead = 选一级来玩，“新游戏”就会沿用这一级。
technique-lead = 玩一道用到它的完整题目。
loading = 正在加载技巧…
