way =
    .up-left = 左上方
    .up = 上方
    .up-right = 右上方
    .left = 左侧
    .here = 本格
    .right = 右侧
    .down-left = 左下方
    .down = 下方
    .down-right = 右下方
side =
    .up-left = 左上角
    .up = 上边
    .up-right = 右上角
    .left = 左边
    .here = 中间
    .right = 右边
    .down-left = 左下角
    .down = 下边
    .down-right = 右下角
with = 第{ $row }行第{ $column }列
broken = 未满足：{ $clue }
more = 另有{ $count }项
unknown = 本页面无法显示的线索

region =
    { $number ->
        [0] 不属于任何区域
       *[other] 第{ $number }区域
    }
extra-region = 第{ $number }额外区域
cage = 虚线框，{ $cells }格，和为{ $sum }
sumless-cage = 虚线框，{ $cells }格
candidates =
    { $count ->
        [0] 没有可填的数字
       *[other] 只能填{ $digits }
    }
clone = 克隆，对应{ $other }
quadruple =
    { $count ->
        [0] { $side }有四数圈，不含数字
       *[other] { $side }有四数圈，含{ $digits }
    }

dots =
    .difference =
        { $value ->
            [1] 白点，连接{ $way }
           *[other] 差为{ $value }的白点，连接{ $way }
        }
    .ratio =
        { $value ->
            [2] 黑点，连接{ $way }
           *[other] { $value }倍的黑点，连接{ $way }
        }
    .xv =
        { $value ->
            [10] X，连接{ $way }
            [5] V，连接{ $way }
           *[other] 和为{ $value }，连接{ $way }
        }

on-line = { $line }，第{ $place }格，共{ $length }格，下一格在{ $way }
end-of-line = { $line }，第{ $place }格，共{ $length }格
whisper = 至少相差{ $gap }的耳语线
bulb =
    { $length ->
        [1] 箭头圆圈
       *[other] 箭头长圈，第{ $place }位，共{ $length }位
    }
shaft = 箭头，指向{ $way }
outside = { $side }外侧的{ $clue }线索{ $value }

drawn = 画有{ $figure }
drawn-with-words = 画有{ $figure }“{ $words }”
drawn-at = { $side }{ $drawing }
figures =
    .line = 线条
    .cage = 虚线框
    .rectangle = 矩形
    .circle = 圆圈
    .text = 文字

names =
    .rising_diagonal = 副对角线
    .falling_diagonal = 主对角线
    .odd = 奇数
    .even = 偶数
    .maximum = 最大格
    .minimum = 最小格
    .column_indexer = 列索引格
    .row_indexer = 行索引格
    .box_indexer = 宫索引格
    .arrow = 箭头
    .double_arrow = 双箭头
    .region_sum = 区域等和线
    .zipper = 拉链线
    .thermometer = 温度计
    .slow_thermometer = 慢温度计
    .palindrome = 回文线
    .renban = 连数线
    .nabner = 反连数线
    .between = 区间线
    .lockout = 区间外线
    .entropic = 熵线
    .modular = 模三线
    .little_killer = 小杀手
    .sandwich = 三明治
    .x_sum = X和
    .skyscraper = 摩天楼
