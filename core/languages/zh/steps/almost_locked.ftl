als-doubly-linked-name = ALS-XZ（双重连接）
als-look = 找出{ $count }组格子，每组的候选数都比格数多一个。从{ $cells }入手。
als-name =
    { $number ->
        [1] 第一组
        [2] 第二组
       *[3] 第三组
    }
als-cell = { als-name }只有{ $cell }一格，它只能是{ $digits }。
als-set = { als-name }是{ $house }的{ $cells }，合起来有{ $width }个候选数：{ $digits }。
als-almost = 每一组都是待定数组：候选数比格数多一个。只要失去一个数字，其余数字就必须全部用上。

als-suppose = 假设第一组没有{ $digit }，即{ are-not }。
als-loses = { als-name }的每个{ $digit }都{ sees }那个{ $digit }{ sees-end }，所以这一组失去了它：{ are-not }。
als-needs =
    { $size ->
        [1] 那么{ $holders }是{ $digit }。
       *[other] 那么这一组必须用上其余所有数字，其中{ $digit }只能在{ $holders }。
    }
als-ends = 所以第一组或{ als-name }中必有{ $digit }，位置在{ $places }。

als-link = 第一组的每个{ $digit }都{ sees }第二组的每个{ $digit }{ sees-end }，所以最多只有一组能填它。
als-two-links = 哪一组都不能同时失去{ $links }，所以两组各得其一、各失其一。这样，每组都必须用上自己其余的所有数字。
als-two-links-shared = 对于{ $links }，一个格子若{ sees }该数字在两组中的每个位置{ sees-end }，就不能填它。
als-two-links-others = 对于某一组的其他数字，一个格子若{ sees }该数字在这一组中的每个位置{ sees-end }，就不能填它。

sue-de-coq-look = 在{ $line }与{ $region }的交叉处，找出合起来至少有四个候选数的两格，或至少有五个候选数的三格。
sue-de-coq = 在{ $line }与{ $region }的交叉处，{ $cells }合起来只有候选数{ $digits }。
sue-de-coq-side =
    { $cells-count ->
        [1] 在{ $house }的别处，{ $cells }只有{ $digits }。
       *[other] 在{ $house }的别处，{ $cells }合起来只有{ $digits }。
    }
sue-de-coq-count = 这样共有{ $size }格、{ $size }个数字。每个数字的位置要么全在{ $line }，要么全在{ $region }，不可能重复，所以各用一次。
sue-de-coq-count-twice = 这样共有{ $size }格。其中只有{ $twice }可以重复，在两个单元中各出现一次。数字刚好够填满这些格子，所以每个数字能用几次就得用几次。
sue-de-coq-supply = { $house }的{ $digits }必在这些格子里，不会再出现在它的其他格中。
