candidate =
    { $form ->
        [if] { $cell }是{ $digit }
       *[plain] { $cell }中的{ $digit }
    }
a-digit = { $digit }
spelled =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[other] { $count }
    }

list-and =
    { $form ->
        [bare] { $head }、{ $next }
        [clause] { $head }，{ $next }
        [if] { $place ->
            [middle] { $head }、{ $next }
           *[last] { $head }且{ $next }
        }
       *[plain] { $place ->
            [middle] { $head }、{ $next }
           *[last] { $head }和{ $next }
        }
    }
list-or =
    { $place ->
        [middle] { $head }、{ $next }
       *[last] { $head }或{ $next }
    }
list-plain = { $head }、{ $next }
list-clauses = { $head }，{ $next }
list-alternatives = { $head }，或者{ $next }
list-sentences = { $head }{ $next }
list-removals =
    { $form ->
        [clause] { $head }；{ $next }
       *[plain] { $place ->
            [middle] { $head }，{ $next }
           *[last] { $head }，以及{ $next }
        }
    }

removal = { $cells }中的{ $digits }
is = { $cell }是{ $digit }
is-not = { $cell }不是{ $digit }
are-not =
    { $cells-count ->
        [1] { $cells }不是{ $digit }
       *[other] { $cells }都不是{ $digit }
    }
seen-are-not =
    { $via-count ->
        [0] { are-not }
       *[other] { $via-kind ->
            [extra_region] 同在{ $via }内的{ are-not }
           *[other] 同在{ $via }的{ are-not }
        }
    }
sees =
    { $board ->
        [plain] 与
       *[other] 能看到
    }
# The second half of `sees`, which follows what is seen.
sees-end =
    { $board ->
        [plain] 同行、同列或同宫
       *[other] { "" }
    }
ruled-out =
    同时{ sees }{ $holders-count ->
        [2] 这两格
       *[other] 这几格
    }{ sees-end }的格子都不能是{ $digit }：删去{ $gone }

where-digit-look = 看看{ $digit }在{ $houses }中能填在哪里。
so-one-of-them = 所以{ $holders }是{ $digit }。无论是哪一格，{ ruled-out }。
chain-ends = 可见，如果{ are-not }，那么{ $end }就是{ $digit }。两端至少有一端是{ $digit }。
chain-ends-removing =
    { $holders-count ->
        [1] { sees }{ $holders }{ sees-end }的格子都不能是{ $digit }：删去{ $gone }。
       *[other] 同时{ sees }{ $holders }{ sees-end }的格子都不能是{ $digit }：删去{ $gone }。
    }
loop-joint = 无论哪种情况，总有{ $either }，这就排除了{ $victims }。
relies-on = 两格若不能填相同的数字，就称它们能互相“看到”。这里有些格子能互相看到，是因为有{ $clues }。
so-remove = 因此删去{ $gone }。
also-remove = 再删去{ $gone }。
direct-single = 在{ $house }中，{ $digit }原本只能填在{ $places }。现在只剩其中一格，所以{ is }。
leaves-single = 这样，{ $digit }在{ $house }中只剩一个位置，所以{ $cell }是{ $digit }。
