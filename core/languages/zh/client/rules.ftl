names =
    .boxes = 数独
    .regions = 锯齿
    .patches = 区域
    .boxless = 无宫
    .rising_diagonal = 副对角线
    .falling_diagonal = 主对角线
    .disjoint_groups = 同位
    .extra_region = 额外区域
    .anti_knight = 无马
    .anti_king = 无缘
    .odd = 奇数格
    .even = 偶数格
    .candidates = 限定数字
    .maximum = 最大格
    .minimum = 最小格
    .clone = 克隆
    .quadruple = 四数圈
    .difference = 白点
    .ratio = 黑点
    .xv = X和V
    .nonconsecutive = 不连续
    .negative_ratio = 黑点全标
    .negative_xv = XV全标
    .cage = 虚线框
    .arrow = 箭头
    .double_arrow = 双箭头
    .region_sum = 区域等和线
    .zipper = 拉链线
    .thermometer = 温度计
    .slow_thermometer = 慢温度计
    .palindrome = 回文线
    .whisper = 耳语线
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
    .column_indexer = 列索引
    .row_indexer = 行索引
    .box_indexer = 宫索引
all-digits =
    { $size ->
        [4] 1、2、3、4
       *[other] 1到{ $size }
    }
box =
    { $boxed ->
        [yes] 宫
       *[no] 区域
    }
multiple =
    { $ratio ->
        [2] 两倍
       *[other] { $ratio }倍
    }
xv-sum =
    { $sum ->
        [5] V两侧的数字之和为5。
        [10] X两侧的数字之和为10。
       *[other] 小字{ $sum }两侧的数字之和为{ $sum }。
    }
says =
    .boxes = 在每行、每列、每宫中填入{ all-digits }。
    .regions = 在每行、每列和每个粗线区域中填入{ all-digits }。
    .patches = 在每行、每列中填入{ all-digits }，粗线区域内数字不重复。
    .boxless = 在每行、每列中填入{ all-digits }。
    .rising_diagonal = 从左下到右上的对角线上，数字不重复。
    .falling_diagonal = 从左上到右下的对角线上，数字不重复。
    .disjoint_groups = 同一个数字在不同的{ box }中不能处于相同的位置。
    .extra_region =
        { $areFull ->
            [yes] 每个带底色的区域也要填入{ all-digits }。
           *[no] 带底色的区域内数字不重复。
        }
    .anti_knight = 相隔一个马步（直走两格再横走一格）的两格，数字不能相同。
    .anti_king = 相邻的两格，包括只有一角相接的，数字不能相同。
    .odd = 灰色圆圈里填奇数：{ $digits }。
    .even = 灰色方块里填偶数：{ $digits }。
    .candidates = 印有小字的格子，只能填其中的一个数字。
    .maximum = 箭头朝外的格子，比箭头所指的每个相邻格都大。
    .minimum = 箭头朝内的格子，比箭头来处的每个相邻格都小。
    .clone = 标记相同的图形中，相同位置的数字也相同。
    .quadruple = 圆圈里的每个数字都要出现在它周围的四格中，写了几次就出现几次。
    .difference =
        { $values ->
            [same] 白点两侧的数字相差{ $value }。
            [some] 白点两侧的数字之差等于点中的数；没有标数的，相差{ $usual }。
           *[own] 白点两侧的数字之差等于点中的数。
        }
    .ratio =
        { $values ->
            [same] { $value ->
                [2] 黑点两侧的数字，一个是另一个的两倍。
               *[other] 黑点两侧的数字，一个是另一个的{ $value }倍。
            }
            [some] 黑点两侧的数字成倍数关系，倍数就是点中的数；没有标数的，是{ $usual }倍。
           *[own] 黑点两侧的数字成倍数关系，倍数就是点中的数。
        }
    .xv = V两侧的数字之和为5，X两侧的数字之和为10。
    .nonconsecutive =
        { $dots ->
            [white] 白点已全部标出：上下或左右相邻且没有圆点的两格，数字不能相差1。
            [some] 上下或左右相邻且没有圆点的两格，数字不能相差1。
           *[none] 上下或左右相邻的两格，数字不能相差1。
        }
    .negative_ratio =
        { $dotted ->
            [yes] 上下或左右相邻且没有圆点的两格，一个不能是另一个的{ $multiples }。
           *[no] 上下或左右相邻的两格，一个不能是另一个的{ $multiples }。
        }
    .negative_xv = 上下或左右相邻且没有X或V的两格，数字之和不能是5或10。
    .cage =
        { $sums ->
            [none] 虚线框内数字不重复。
            [some] 虚线框内数字不重复；框角若标有数，数字之和就等于它。
           *[all] 虚线框内数字不重复，总和等于框角标的数。
        }
    .arrow =
        { $hasPills ->
            [yes] 箭头上的数字可以重复，总和等于圆圈或长圈里的数；长圈从左往右或从上往下读。
           *[no] 箭头上的数字可以重复，总和等于圆圈里的数字。
        }
    .double_arrow = 线上的数字之和等于两端圆圈里的数字之和。
    .region_sum = 线在各个{ box }内的每一段，数字之和都相等。
    .zipper = 与线的中点等距的每对数字之和都相等；如果正中有一格，这个和就是它的数字。
    .thermometer = 数字从球端到顶端依次增大，幅度不限。
    .slow_thermometer = 数字从球端到顶端依次增大或保持不变。
    .palindrome = 线上的数字从哪一端读起都一样。
    .whisper =
        { $values ->
            [same] 线上相邻的数字至少相差{ $value }。
            [some] 线上相邻的数字之差不小于线上标的数；没有标数的，至少相差{ $usual }。
           *[own] 线上相邻的数字之差不小于线上标的数。
        }
    .renban = 线上是一组连续且不重复的数字，顺序不限。
    .nabner = 线上任意两个数字都不能相同，也不能相差1。
    .between = 线上的每个数字都大于一端圆圈里的数字，小于另一端圆圈里的数字。
    .lockout = 两个菱形里的数字至少相差{ $gap }，线上的每个数字要么比两者都大，要么比两者都小。
    .entropic = 线上任意连续三格，都是小数字（{ $low }）、中间数字（{ $middle }）和大数字（{ $high }）各一个。
    .modular = 线上任意连续三格，都要从这几组中各取一个数字：{ $groups }。
    .little_killer = 盘面外的数是箭头所指斜线上的数字之和，斜线上的数字可以重复。
    .sandwich = 盘面外的数是该行或该列中，夹在1和{ $size }之间的数字之和。
    .x_sum = 盘面外的数是离它最近的几个数字之和，其中第一个数字是几，就加几个。
    .skyscraper = 盘面外的数表示从那里能看见几个数字，大数字会挡住它后面较小的数字。
    .column_indexer = 第1列带标记的格子指出本行的1在第几列，第2列的指出2在第几列，依此类推。
    .row_indexer = 第1行带标记的格子指出本列的1在第几行，第2行的指出2在第几行，依此类推。
    .box_indexer = 把{ box }内的格子按从左到右、从上到下编号，带标记的第1格指出1在第几格，第2格指出2在第几格，依此类推。
unknown =
    .name = 特殊规则
    .sentence = 这道题有一条较新的规则，本页面还不支持。
in-words = 这道题有规则只写在文字说明里，所以没有提示，也不评级。
drawings = 这道题有些图形不对应任何已知规则，可能有规则只写在文字说明里。
no-dot = 符合条件的两格之间也可能没有圆点。
no-letter = 符合条件的两格之间也可能没有X或V。
title = 规则
agree = 知道了
by = 作者：{ $author }
reworded = 出题人的说明改变了某些线索的含义，请以说明为准。
