a-technique =
    { $technique ->
        [full_house] 一个最后空格
        [hidden_single] 一个可用排除法填出的数字
        [naked_single] 一个唯一余数
        [direct_pointing] 一个可借助宫区块填出的数字
        [direct_claiming] 一个可借助行列区块填出的数字
        [direct_hidden_pair] 一个可借助隐性数对填出的数字
        [direct_hidden_triple] 一个可借助隐性三数组填出的数字
        [simple_colouring] 一个简单染色结构
        [aligned_pair_exclusion] 一处对齐数对排除
        [aligned_triple_exclusion] 一处对齐三数组排除
        [x_chain] 一条X链
        [xy_chain] 一条XY链
        [alternating_chain] 一条交替推理链
       *[other] 一个{ technique }
    }

its-cells =
    { $technique ->
        [x_wing] 它的四个角
        [unique_rectangle] 它的四个角
        [hidden_rectangle] 它的四个角
        [avoidable_rectangle] 它的四个角
        [skyscraper] 它的楼顶和楼底
        [two_string_kite] 两条强链
        [turbot_fish] 两条强链
        [empty_rectangle] 它的强链和宫
        [xy_wing] 它的枢纽格和翼格
        [xyz_wing] 它的枢纽格和翼格
        [w_wing] 候选数相同的那两格
       *[other] 构成它的格子
    }

task-place = 找出{ a-technique }，并把它填上。
task-pattern = 找出{ a-technique }。标出{ its-cells }，或它能删去的一个候选数。
task-eliminate = 找出{ a-technique }，并标出它能删去的一个候选数。

right-pattern = 这正是{ a-technique }。
right-digit = 这正是{ a-technique }。
uncovered-digit = 这样，{ $cell }只剩一个候选数，所以它是{ $digit }。
right-removal =
    { $count ->
        [0] 它能删去的就是这些。
       *[other] 这可以删去，另外还有{ $count }个候选数也能删。
    }

miss-other-pattern = 眼力不错，但这是{ a-technique }。
miss-other-way =
    { $places ->
        [yes] 填得没错，但这是{ a-technique }。
       *[no] 这确实可以删去，但靠的是{ a-technique }。
    }
miss-too-few = 这些都属于该结构，但还差{ $count }格。
miss-too-many = 整个结构都找到了，但要去掉{ $cells }。
miss-some-cells = 其中有些格子属于该结构，但{ $cells }不属于。
miss-no-pattern = 这不是{ a-technique }。
miss-no-useful-pattern = 这不是{ a-technique }，或者它删不掉任何候选数。
miss-only-victims = 那里确实有候选数可删。请标出要删的候选数，或选中构成结构的格子。
miss-kept = { $cell }必须是{ $digit }，所以这个候选数要保留。请标出能删去的。
miss-some-candidates = 有一部分对了，但{ $wrong }不对。
miss-in-pattern = { $wrong }是结构的一部分，要保留。请标出被这个结构排除的候选数。
miss-digit = { $cells }中确实有候选数可删，但不是这个数字。
miss-cell = 数字对了，但这个结构影响不到{ $wrong }。
miss-no-removal = 没有这样的结构能删去{ $wrong }。

flaw-size = 这种结构有{ $size }格。
flaw-filled = { $cells }已经有数字了。
flaw-no-digit = 这种结构要求各格都含有同一个候选数，而这些格子没有共同的候选数。
flaw-no-house = 这种结构位于同一行、同一列或同一宫内，而这些格子不是。
flaw-no-crossing = 这种结构有两格或三格，它们既在同一宫，又在同一行或同一列。
flaw-naked = 这些格子合起来有{ $digits }，而这种结构需要恰好{ $size }个数字。
flaw-hidden = 这种结构要求有{ $size }个数字在所在单元中别无位置。但在{ $house }中，{ $digits }还能填在别处。
flaw-fish = 这种结构位于{ $size }行与{ $size }列的交叉处，而这些格子不是。
flaw-rectangle = 这种结构有四个角，分布在两行、两列，而且只跨两宫。
flaw-links = 这种结构需要同一个数字的两条强链：每条都是该数字在某个单元中仅有的两个位置。
flaw-twins = 这种结构需要两个格子，它们都只有两个候选数，而且完全相同。
flaw-wing = 这种结构需要一个有{ $width }个候选数、能看到另外两格的格子。另外两格各有两个候选数，且任意两格的候选数都不完全相同。
flaw-other-places = 在{ $house }中，{ $digit }还能填在{ $cells }。
flaw-other-digits = { $cell }还可能是{ $digits }。
flaw-not-last = { $cell }不是所在行、列或宫的最后一个空格。
flaw-seen = { $cell }不能是{ $digit }：它与{ $holder }的{ $digit }同行、同列或同宫。
flaw-idle = 这确实是{ a-technique }，但它删不掉任何候选数。请另找一个能删的。
