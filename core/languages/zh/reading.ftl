read-how = 请把81格写成一行或九行，空格子用0或点号表示
read-long-link = 请向出题人索取这道题的f-puzzles长链接，或手动输入题目
link-advice = 请重新复制完整的链接
read-cells = { $cells }格
read-a-variant =
    { $variant ->
        [killer] 一道杀手数独
        [jigsaw] 一道锯齿数独
        [diagonal] 一道对角线数独
        [windoku] 一道窗口数独
        [anti-knight] 一道无马数独
        [anti-king] 一道无缘数独
       *[other] 一道变型数独（{ $variant }）
    }

no-puzzle = 没有找到题目：{ read-how }
binary-data = 文本第{ $line }行是二进制数据，可能来自工作簿、PDF或图片：请粘贴各格的内容，或另存为文本或CSV
past-limit = 文本第{ $line }行超出了上限：{ $limit }
puzzle-length = 文本第{ $line }行有{ read-cells }，而不是81格
puzzle-length-of-size = { puzzle-length }：看起来是一道{ $side }×{ $side }的题目
puzzle-length-of-sukaku = { puzzle-length }：看起来是只有候选数、没有已知数的Sukaku
row-length = 文本第{ $line }行有{ read-cells }，而不是9格
grid-length = 从文本第{ $line }行开始的盘面有{ read-cells }，而不是81格
row-count = 从文本第{ $line }行开始的盘面有{ $rows }行，而不是9行
with-total = { $fault }（总共{ $total }格，而不是81格）
not-a-cell = 文本第{ $line }行的{ $quote }不是有效的格子：请写1到9，空格子用0或点号表示
rounded-by-spreadsheet = 文本第{ $line }行的题目被电子表格当作数值舍入，数字已经丢失：请使用原始文件，或把该列按文本导入
uneven-spaces = 从文本第{ $line }行开始的盘面用空格符表示空格子，但没有对齐：请把每个空格子写成0或点号
doubtful-rows = 从文本第{ $line }行开始的盘面各行有冲突，而且前后还有别的行：可能漏了一行或重复了一行
unknown-markup = 从文本第{ $line }行开始的内容像是盘面，但这种{ $markup }写法无法读取：{ read-how }
unknown-grid = 从文本第{ $line }行开始的内容像是盘面，但无法读取：{ read-how }
no-givens = 文本第{ $line }行的局面没有已知数，只有玩家填的数字或候选数
lone-mask = 文本第{ $line }行是格子的掩码，但没有与它匹配的盘面
only-nine = 文本第{ $line }行：这是一道{ $side }×{ $side }的题目，而这里只能读取9×9
only-classic = 文本第{ $line }行：这是{ read-a-variant }，而这里只能读取标准数独
other-size = 文本第{ $line }行：这是一道{ $side }×{ $side }的题目，而这里只能读取4×4到9×9
other-form = 文本第{ $line }行：这是{ read-a-variant }，无法从这种格式中读取它的规则
random-seed = 文本第{ $line }行是Solo的随机种子，其中不含题目：请粘贴游戏ID，它在`#`的位置上是`:`
lone-map = 文本第{ $line }行是锯齿数独的区域图，但它前面没有紧挨着的已知数
short-link = 文本第{ $line }行是短链接，只指向其他网站上的题目，而Ninefold不会访问其他网站：{ read-long-link }
drawing-link = 文本第{ $line }行的SudokuPad链接只含题目的外观，不含规则：{ read-long-link }
bare-link = 文本第{ $line }行的链接中不含81格的内容，而这里不会访问链接
link-cut = 文本第{ $line }行的链接不完整：{ link-advice }
link-damaged = 文本第{ $line }行的链接不完整或已损坏：{ link-advice }
more-warnings = 另有{ $count }条

limit-puzzles = 这种大小的文本最多含{ $most }道题（无论是否有效）
limit-other-puzzles = 其他尺寸或规则的题目一次最多{ $most }道，其规则最多{ $mib } MiB
limit-nesting = 最多嵌套{ $most }层
limit-rows = 题目之间没有标题或空行时，盘面最多连续{ $most }行
limit-line = 每行文本最多{ $kib } KiB
limit-unended = 不换行的内容最多{ $mib } MiB
limit-document = JSON或XML最多{ $mib } MiB
limit-preface = 第一道题之前最多{ $most }行文本
limit-source = 单道题的JSON最多{ $kib } KiB

not-small = 从文本第{ $line }行开始的内容像是{ $side }×{ $side }的题目，但{ $why }
small-unreadable = 无法按这个尺寸读取
small-digit = 其中有数字{ $digit }
small-not-a-cell = 其中有不是格子的内容
small-line-not-a-cell = 文本第{ $line }行有不是格子的内容
small-line-length = 文本第{ $line }行有{ $cells }格
small-rows = 盘面有{ $rows }行
small-unsure =
    这{ $cells }格{ $solutions ->
        [none] 无解
        [many] 不止一个解
        [unknown] 无法很快求出解
       *[unclear] 没有唯一解
    }，所以可能只是9×9题目的一部分
cell-count = 它有{ $cells }格，而不是{ $due }格

invalid =
    文本第{ $line }行无法按{ $format ->
        [jigsaw] 锯齿数独
        [killer] 杀手数独
        [solo] Solo的游戏ID
       *[named] { $format }
    }读取：{ $why }
parser-says = { $quote }
json-order =
    它的格子是按{ $order ->
        [columns] 列
        [boxes] 宫
       *[blocks] 块
    }排列的，而不是按行
json-stray-rules = 它的`rules`所在的对象格式有误，或者该对象跟在其他题目后面，却没有写在同一行文本中
xml-unclosed = 还没到结束标签，内容就中断了
xml-no-data = 有一个<game>没有数据
xml-no-game = 有一个带数据的元素不是<game>
xml-backup = 它的数据不是81组value|notes|editable|
killer-length = 其中后跟冒号的数有{ $count }个，而不是81个
jigsaw-no-run = 它的已知数没有像区域那样写成连续的{ $cells }格
jigsaw-lengths = 它的已知数部分有{ $givens }格，区域部分却有{ $regions }格
jigsaw-region = { $cell }所在的区域有{ $cells }格，而不是{ $due }格
solo-no-size = 缺少尺寸
solo-ends =
    还没到{ $part ->
        [givens] 已知数
        [regions] 区域
        [cages] 虚线框
       *[sums] 和值
    }部分，内容就中断了
solo-given = 其中有一个已知数是{ $number }
solo-regions = 它的区域并非各有{ $side }格
solo-cage = 有一个虚线框没有和值，或有多个和值
solo-surplus = 多出了一个部分
solo-letter = 其中的{ $quote }位置不对
solo-number = 其中有一个数太大
solo-walls = 它的边界线与{ $size }的盘面不符
fpuzzles-empty = 其中不含题目
fpuzzles-key-twice = 键{ $quote }在同一处出现了两次：请把两者合并
fpuzzles-fog = 这是一道迷雾数独，暂不支持
fpuzzles-frame = 它的{ $side }×{ $side }盘面是在{ $inner }×{ $inner }的题目外围了一圈不属于任何区域的格子，暂不支持
fpuzzles-grid = 它的盘面不是{ $side }行、每行{ $side }格

bad-rules = 文本第{ $line }行的规则无法使用：{ $why }
given-misfit = { $cell }的已知数不适用于{ $size }的盘面
drawing-off-board = 有一个图形超出{ $size }的盘面一格以上
rules-limit =
    超出了上限：{ $things ->
        [rules] 最多{ $most }条规则
        [cells] 所有规则合计最多{ $most }格
        [drawings] 最多{ $most }个图形
        [points] 所有图形合计最多{ $most }个点
        [labels] 所有图形合计最多{ $most }个字符
        [name] 标题或作者最多{ $most }个字符
        [text] 规则说明最多{ $most }个字符
        [houses] 最多{ $most }个单元
        [constraints] 配对、求和等约束最多{ $most }个
       *[cases] 所有线索合计最多{ $most }种情况
    }

of-puzzle = 它{ $fault }，这可能是一条规则
of-cell = { $cell }{ $fault }
of-key = `{ $key }`下的一条规则{ $fault }
of-drawing = 一个`{ $key }`图形{ $fault }
of-region = 第{ $number }区域{ $fault }
of-rule = 一条`{ $type }`类型的规则{ $fault }
fault-at = （位于{ $place }）{ $fault }

fault-no-digit = 含有{ $quote }，这不是{ $size }盘面上的数字
fault-no-cell = 含有{ $quote }，这不是格子
fault-no-region = 含有{ $quote }，这不是区域
fault-no-object = 在本应是对象的地方写了{ $quote }
fault-no-number = 的值为{ $quote }，这不是数值
fault-value = 不应有值，却有值{ $quote }
fault-values = 把`values`写成了`value`
fault-key = 含有未知的键{ $quote }
fault-off-board = 含有{ $place }，它在{ $size }的盘面之外
fault-repeats = 允许数字重复
fault-lines = 在本应是线的地方写了格子
fault-not-between = 不在两格之间
fault-not-outside = 没有从外侧指向{ $size }的盘面
fault-shared = 与另一个共用了{ $cell }
fault-size = 有{ $cells }格，而不是1到{ $most }格
fault-direction = 无法指向所给的方向
fault-empty = 不含任何格子
fault-joins-itself = 把一个格子与它自己相连
fault-corner = 涉及的格子超过四个，或数字比格子还多
fault-twins = 含有长度不同的列表
fault-bulb = 需要一个占一到三格的圆圈
fault-edge = 没有从盘面边缘开始

remark = 文本第{ $line }行：{ $remark }
two-remarks = { $one }；另外，{ $other }
remark-names-variant = 这道题前面的文字提到了某种变型，但这里只按标准规则处理
remark-single-digits = 已把这个候选数盘面中所有单独的数字都当作已知数，但其中有些可能是玩家填的数字或仅剩的候选数
remark-solution-of-bad = 已略过一个盘面，把它当作旁边那道无效题目的答案或局面
remark-long-list = 列表太长，只读取已知数，不读取局面
remark-full-beside = 这个盘面已填满，可能是答案，因为{ $fault }
remark-full = 这个盘面已填满：它是一份答案，但没有找到对应的题目
remark-late-map = 读到这些区域时，对应的已知数已被当作标准数独，所以两者都给出了结果：请把两部分写在同一行文本中
remark-position = 后一个盘面只是多了一些数字，已把它当作玩家的局面
remark-mask = 这个盘面的掩码没有说明哪些格子是已知数，已选用格数较少且有唯一解的那一组
remark-short-row = 盘面有一行不足9个字段：已把缺少的部分当作行末的空格子
remark-spaces = 已把每个空格符当作一个空格子
remark-joined = 已把没有按每行九格排列的81格拼接起来
remark-deleted = 已略过被删除的候选数，因为它们并非都由数字、行号和列号组成
remark-full-stop = 已把最后一个点号当作句号
remark-last-dot = 已把最后一个点号当作一格：如果它是句号，就少了一格
remark-tall-boxes = 宫按横向划分时没有唯一解，已按每宫高{ $height }行处理
remark-drawings = 这道题有些图形不对应任何已知规则，可能有规则只写在文字说明里
remark-no-givens = 没有数字标为`given`，已全部当作玩家填的数字略过
remark-loose-arrow = 有一个箭头的线从圆圈之外的{ $cell }开始，而线的第一格不计入

rule-in-words =
    这道题有规则只写在文字说明里：{ $sign ->
        [none] 按已知规则无解
        [many] 按已知规则不止一个解
        [differs] 按已知规则得出的解与题目自带的答案不同
        [breaks] 题目自带的答案违反了已知规则
       *[stated] 题目本身是这样注明的
    }
