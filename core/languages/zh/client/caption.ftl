rules = 规则
no-mistakes = 不计错误，填满盘面且没有冲突即算完成。
mistakes = 以出题人的答案为准计算错误。

broken =
    { $others ->
        [0] 违反规则：{ $rule }。
       *[other] 违反规则：{ $rule }，另有{ $others }处。
    }
broken-at = 位于{ $cell }。
repeats = 其中{ $digit }出现了两次。
adds-up = 和是{ $found }，而不是{ $sum }。
cannot-reach = 按现有的数字凑不出{ $sum }。

full = 盘面已填满。
checking = 服务器正在检查…
waits = 这些规则只有服务器能判定，正在等待连接。
breaks-some = 有些数字违反了规则。
not-the-setters = 违反了一条只写在出题人说明里的规则。

cage = { $cells }格和为{ $sum }：
no-combination = 没有可行的组合
cage-title = 组合
left-out = 只列出包含框内已有数字的组合。

sum = 和{ $sum }
total = 总和{ $total }
entered = 已填{ $sum }，还差{ $left }
empty = { $cells }格未填
nothing = 这里没有虚线框或和值。
