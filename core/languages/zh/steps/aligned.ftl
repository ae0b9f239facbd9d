aligned-look = { $cells }可以同时填哪些数字？
aligned =
    假设{ $cell }是{ $digit }，在{ $board ->
        [plain] 行、列、宫内数字不重复
       *[other] 互相看到的格子数字不重复
    }的前提下，尝试{ $others }的每一种填法。
aligned-case =
    { $watcher }只能是{ $digits }，而且同时{ sees }{ $cells-count ->
        [2] 这两格
       *[other] 这三格
    }{ sees-end }。如果{ $combinations-as-if }，它就没有数字可填。
aligned-also = 如果{ $combinations-as-if }，它同样没有数字可填。
aligned-none-left = 没有一种填法可行，所以删去{ $gone }。
