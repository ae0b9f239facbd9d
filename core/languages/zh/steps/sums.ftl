list-terms = { $head } + { $next }
list-added = { $head }+{ $next }
list-run = { $head }-{ $next }
times = { $weight } × { $term }
equation = { $left } = { $right }
equation-here = 也就是{ $equation }。
equation-leaving = 也就是{ $equation }，留给{ $cells }的是{ $total }。
equation-left = 减去已填的数字，得到{ $equation }。
equation-long = 减去已填的数字，剩下的要由{ $count }个空格凑足。

sum-misfit =
    { $others-count ->
        [1] 假如{ $cell }是{ $digits }，{ $others }就得是{ $needs }，{ $repeats ->
            [yes] 但这要么不在它的候选数中，要么会造成重复
           *[no] 但这不在它的候选数中
        }。
       *[other] 假如{ $cell }是{ $digits }，{ $others }就得凑出{ $needs }，但它们的候选数做不到。
    }
sum-unbalanced = 假如{ $victims-as-if }，其他格的候选数就凑不出这个和。

range = { going-by }，{ $sides-as-clause }，所以{ $bound }。
range-long = 根据其他格的上下限，{ $bound }。
range-likewise = 同理，{ $bounds-as-clause }。

combinations-differ = { $cells }能互相看到，所以数字不能重复。
combinations-of-sum =
    { $noted ->
        [yes] 根据候选数，用
       *[no] { $repeats-count ->
            [0] 用
           *[other] 由于不能再填{ $repeats }，用
        }
    }{ $size }个不同的数字凑成{ $total }，只能是{ $sets }。
combinations-of-line =
    { $noted ->
        [yes] 根据候选数，线上的数字只能是{ $sets }。
       *[no] { $held-count ->
            [0] 线上的数字只能是{ $sets }。
           *[other] 线上已有{ $held }，所以这组数字只能是{ $sets }。
        }
    }
combinations-many = 满足条件的组合有{ $count }种。
combinations-lacking = 这些格子都不能是{ $digits }，所以只剩{ $sets }。
combinations-fitting = 符合它们候选数的只有{ $sets }。
combinations-share = 每种组合都含有{ $digits }。
combinations-arranged = 假如{ $victims-as-if }，其他格的候选数就凑不出任何一种这样的组合。

forty-five-name =
    { $each }法则（{ $shape ->
        [innies] 内格
        [outies] 外格
       *[both] 内格与外格
    }）
forty-five-look = 把{ $houses }的虚线框加起来看看。
forty-five-houses =
    { $houses-count ->
        [1] { $houses }中每个数字各出现一次，所以总和为{ $total }。
       *[other] { $houses }的和各为{ $each }，合计{ $total }。
    }
forty-five-cages =
    { $cages-count ->
        [1] { $cages }处的虚线框，和为{ $sum }。
       *[other] { $cages }处的虚线框，总和为{ $sums } = { $sum }。
    }
forty-five-all-cages = 这些虚线框的总和为{ $sums } = { $sum }。
forty-five-many = { $count }个格子
forty-five-cut =
    { $shape ->
        [innies] 这样，{ $houses }只剩{ $innies }没有覆盖，必须由这部分补足差额：{ $total } − { $sum } = { $difference }。
        [outies] 虚线框覆盖了整个{ $houses }，还向外伸出了{ $outies }，这部分正是多出来的{ $sum } − { $total } = { $difference }。
       *[both] 这样，{ $houses }还剩{ $innies }没有覆盖，而虚线框又向外伸出了{ $outies }。
    }
forty-five-difference =
    { $difference ->
        [0] 两个总和相等，所以未覆盖部分与伸出部分的和也相等。
       *[other] 比较{ $total }和{ $sum }可知，未覆盖部分的和比伸出部分{ $more ->
            [yes] 多
           *[no] 少
        }{ $difference }。
    }
