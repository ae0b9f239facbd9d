full-house-look = 看看{ $house }，它快填满了。
full-house = { $cell }是{ $house }的最后一个空格，而那里只缺{ $digit }。所以{ $cell }是{ $digit }。

hidden-single-look = { $house }中的{ $digit }能填在哪里？
hidden-single-need = { $house }还缺{ $digit }。
hidden-single-all-removed = 之前的步骤已删去那里其他所有空格中的{ $digit }，所以{ $cell }是{ $digit }。
hidden-single-removed = 之前的步骤已删去{ $cells }中的{ $digit }。
hidden-single-marked =
    { $mark ->
        [odd] { $cells }标为奇数，不能填它。
        [even] { $cells }标为偶数，不能填它。
       *[other] 受线索限制，{ $cells }不能填它。
    }
hidden-single-far = { $holder }的{ $digit }排除了{ bond }的{ $cells }。
hidden-single-blocked =
    { $blockers }的{ $digit }排除了{ $all ->
        [yes] 那里的其他所有空格
       *[no] 其余的空格
    }，所以{ $cell }是{ $digit }。

naked-single-look = { $cell }还能填哪些数字？
naked-single = { $cell }只剩一个数字可填：{ $reasons }。所以{ $cell }是{ $digit }。
naked-single-left = 这样，{ $cell }只剩{ $digits }，但{ $reasons }。所以{ $cell }是{ $digit }。
naked-single-rest = 再看{ $cell }的其他数字：{ $reasons }。所以{ $cell }是{ $digit }。
naked-single-reasons = 再看{ $cell }：{ $reasons }。
naked-single-also = 另外，{ $reasons }。
naked-single-marked =
    { $mark ->
        [odd] 它标为奇数
        [even] 它标为偶数
       *[other] 线索只允许它填{ $digits }
    }
naked-single-seen =
    { $home-kind ->
        [box] 它所在的行、列、宫已有{ $digits }
        [region] 它所在的行、列、区域已有{ $digits }
       *[other] 它所在的行和列已有{ $digits }
    }
naked-single-far = { bond }的格子已有{ $digits }
naked-single-removed = 之前的步骤已删去{ $digits }
