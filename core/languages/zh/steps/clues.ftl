clue-look = 看看{ $clue }。
clue-cells-look = 看看{ $cells }，别忘了{ $clue }。
going-by =
    { $noted ->
        [yes] 根据候选数
       *[no] 就目前来看
    }
bound =
    { $what }{ $least ->
        [yes] 至少是
       *[no] 至多是
    }{ $number }

so-is = 因此{ is }。
so-not = 因此{ are-not }。
share = { $cells }只能是{ $digits }
so-keep = 这样，{ $shares-as-clause }。
also-keep = 另外，{ $shares-as-clause }。

partners-only = { $cell }是{ $digits }，只能与{ $partners }搭配。
partners-barred = { $cell }是{ $digits }，不能与{ $barred }搭配。
partners-none =
    { $clue-kind ->
        [whisper] 没有哪个数字能与{ $digits }相差这么多。
        [difference] 没有哪个数字能与{ $digits }相差这么多。
        [ratio] 没有哪个数字能与{ $digits }构成这样的倍数关系。
        [xv] 没有别的数字能与{ $digits }凑成这个和。
       *[other] 没有哪个数字能与{ $victims }搭配。
    }
partners-none-nor = { $clues }也是如此。
partners-none-anywhere = 所有同类线索都是如此。
partner-shared = 如果{ is }，{ $ends }就都得是{ $partner }。但它们能互相看到，不能相同。

climb =
    { $anchor }。从这一格起{ $noted ->
        [yes] 按候选数
       *[no] { "" }
    }{ $upward ->
        [yes] 递增推算
       *[no] 递减推算
    }，{ $bounds-as-clause }。
climb-also = 继续推下去，{ $bounds-as-clause }。
side =
    { $cells }是{ $is_low ->
        [yes] 小数字
       *[no] 大数字
    }
highs-and-lows = 任意两个小数字（{ $low }）的差都不够大，任意两个大数字（{ $high }）也一样。所以大小数字必须交替出现。
highs-and-lows-known = { going-by }，{ $known }，所以{ $sides-as-clause }。

required-once =
    { $others-count ->
        [0] { $digit }只剩{ $cell }可填。
       *[other] { $others }的候选数中没有{ $digit }。
    }
required-places =
    { $digits-count ->
        [1] { $digits }必在{ $places }之中
       *[other] { $digits }都必在{ $places }之中
    }
required-in-house = { required-places }，所以不会出现在{ $house }的其他格中。
required-seen =
    { required-places }，所以不会出现在同时能看到{ $places-count ->
        [2] 这两格
       *[other] 这几格
    }的格子中。
required-by-trial =
    根据候选数，{ $partly ->
        [yes] { $places }中必须有{ $digit }
       *[no] 必须用到{ $digit }
    }，否则这条线索无法满足。
required-by-house = { $house }中的{ $digit }只能填在{ $places }。
required-by-house-barring = 无论填在哪一格，只要{ $victims-as-if }，这条线索就无法满足。

leftovers-look = 比较{ $lines }与{ $regions }。
leftovers = 每行、每列、每个区域中，每个数字都各出现一次，所以{ $lines }与{ $regions }包含的数字完全相同。
leftovers-sides = 去掉共有的格子，剩下部分的数字也必须相同：一边是{ $inside }，另一边是{ $outside }。
leftovers-holding = 一边的{ $holders }有{ $digits }，所以另一边也必须有。
leftovers-lacking =
    { $cells-count ->
        [1] { $cells }不能是
       *[other] { $cells }都不能是
    }{ $digits }，所以另一边的格子也都不能是。

sandwich-empty = 所以{ $crusts }紧挨在一起。
sandwich-fillings = { going-by }，夹在中间的数字只能是{ $sets }，要占{ $lengths }格。
sandwich-lengths = { going-by }，这要占{ $lengths }格。
sandwich-crust = { $digit }在{ $places }
sandwich-crusts = 这样就只能是：{ $places }。
sandwich-both-crusts = 这样，{ $crusts }只能填在{ $places }。
sandwich-other-crust = 既然{ $placed }，那么{ $open }。
sandwich-inside =
    { $length ->
        [0] { $first }和{ $last }都不能填别的数字。
       *[other] 参与求和的数字填在{ $first }与{ $last }之间，其余数字都在外面。
    }
sandwich-anywhere = 无论三明治在什么位置，参与求和的数字都在里面，其余数字都在外面。
ways-x-sum = { going-by }，这些数字只能是{ $sets }。
ways-x-sum-order = 算式的第一个数字排在最前，其余加数紧随其后、顺序不限，别的数字都排在更后面。
ways-x-sum-many = { going-by }，{ $cell }必须是{ $first }才行，而且计入的格子只能填某些数字。
ways-skyline = { going-by }，能看见的数字只能是{ $sets }，其余数字都得藏在更大的数字后面。
ways-skyscraper = 假如{ $victims-as-if }，能看见的数字不是太多，就是太少。
ways-quadruple = { going-by }，假如{ $victims-as-if }，剩下的格子就放不下这些数字。
ways-in-threes = 所以沿线每隔两格，数字就属于同一类。
ways-in-order = { going-by }，按这个顺序，{ $shares-as-clause }。
ways-ends =
    { going-by }，假如{ $victims-as-if }，另一端无论填什么，{ $is_between ->
        [yes] 中间的格子都没有足够的数字可填
       *[no] 都无法既与它相差足够大，又让中间每一格有数可填
    }。
ways-known-ends = 它的两端是{ $ends }。
ways-inner =
    { going-by }，两端无论取哪一对可行的数字，{ $is_between ->
        [yes] 都无法把{ $digits }夹在中间
       *[no] 都无法把{ $digits }留在范围之外
    }。
ways-indexer = 所以{ $cell }的数字指明了{ $digit }的位置。
ways-indexer-agreeing = { going-by }，只有{ $cell }是{ $digits }，而且{ $digit }在{ $places }，两者才对得上。
ways-other = { going-by }，假如{ $victims-as-if }，就无法做到这一点。
