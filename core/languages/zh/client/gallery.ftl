title = 题型与尺寸
size = 尺寸
variant = 题型
change = 更改
change-kind = 更改题型或尺寸
choose = 选择{ $order }
size-help = 小朋友适合从4×4开始。
sentence =
    { $variant ->
        [classic] { $size ->
            [5] 在每行、每列中填入1到5。
            [7] 在每行、每列中填入1到7。
           *[other] 在每行、每列、每宫中填入1到{ $size }。
        }
        [killer] 虚线框内数字不重复，总和等于框上标的数。
        [jigsaw] 用弯弯曲曲的区域代替宫。
        [diagonal] 标出的对角线上数字不重复。
        [windoku] { $size ->
            [9] 每个带底色的窗口也要填入1到9。
           *[other] 带底色的窗口也要填入1到{ $size }。
        }
        [anti_knight] 相隔国际象棋一个马步的两格，数字不能相同。
        [odd_even] 圆圈填奇数，方块填偶数。
        [thermo] 数字从温度计的球端开始递增。
        [arrow] 箭头上的数字之和等于圆圈里的数字。
        [kropki] 白点两侧相差1，黑点两侧成两倍关系。符合条件的点不一定都标出。
        [xv] { $size ->
            [4] V两侧之和为5，其他相邻两格之和都不是5。
            [5] V两侧之和为5，其他相邻两格之和都不是5。
           *[other] X两侧之和为10，V两侧之和为5，其他相邻两格之和都不是10或5。
        }
        [whispers] 线上相邻的数字至少相差{ $gap }。
        [renban] 线上是一组连续的数字，顺序不限。
        [sandwich] 盘面外的数是夹在1和{ $size }之间的数字之和。
       *[other] 它有自己的规则，会随盘面一起显示。
    }
only = 仅限{ $sizes }
forced = “{ $kind }”只有{ $sizes }，已改为“{ $instead }”。
