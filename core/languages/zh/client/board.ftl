board = 数独盘面
place = 第{ $row }行第{ $column }列
empty = 空
given = 已知数
notes =
    { $count ->
        [0] 无笔记
       *[other] 笔记{ $digits }
    }
corner =
    { $count ->
        [0] 无角标
       *[other] 角标{ $digits }
    }
candidates =
    { $count ->
        [0] 无候选数
       *[other] 候选数{ $digits }
    }
struck = 已划掉{ $digits }
coordinates =
    .across = c{ $number }
    .down = r{ $number }
marker =
    { $colour ->
        [1] 黄色色标
        [2] 绿色色标
        [3] 粉色色标
        [4] 蓝色色标
        [5] 橙色色标
        [6] 紫色色标
        [7] 青色色标
        [8] 黄绿色色标
        [9] 灰色色标
       *[0] 无色标
    }
conflict = 冲突
wrong = 错误
lit = 已高亮
selected-by = { $name }已选中
