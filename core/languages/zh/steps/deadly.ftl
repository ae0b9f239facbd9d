unique-loop-look =
    { $size ->
        [4] 找一个四角都含有候选数{ $pair }的矩形。
       *[other] 找一个每格都含有候选数{ $pair }的环。
    }
unique-loop =
    { $cells }都含有候选数{ $pair }，构成{ $cells-count ->
        [4] { a-rectangle }
       *[other] 一个环，在经过的每行、每列、{ $board ->
            [plain] 每宫
           *[other] 每个区域
        }中各占两格
    }。
a-rectangle =
    { $board ->
        [plain] 一个只跨两宫的矩形
       *[other] 一个矩形
    }
unique-loop-swapping = 如果它们没有别的候选数，这两个数字就可以互换，题目就会有两个解。但题目只有一个解。

grave-look = 几乎每个空格都只有两个候选数。看看候选数更多的格子。
grave =
    这样，每个空格都只有两个候选数，所缺的每个数字在每行、每列、{ $board ->
        [plain] 每宫
       *[other] 每个区域
    }中也都只有两个位置。这种盘面要么多解，要么无解，而本题恰有一个解。
grave-extra = { $cell }中的{ $digit }
grave-extras = 设想从盘面上去掉{ $extras }。
grave-also = 再去掉{ $extras }。

way-out =
    只有{ $holders }能打破这个结构，所以{ $holders-count ->
        [1] 它必须是
       *[other] 其中必有一格是
    }{ $extra }。
escape-one-cell = 这一格也就不能再填别的数字：删去{ $gone }。
escape-one-digit = 无论是哪一格，{ ruled-out }。
escape-naked-set = { $cells }只能是{ $digits }。再加上打破结构的那一格，{ $house }中的这些数字就用完了：删去{ $gone }。
escape-hidden-set = 所以这两格中只有一格能留给{ $digits }。除此之外，这些数字在{ $house }中只能填在{ $cells }。
escape-hidden-set-removing = 它们会占满这些位置，别的数字都填不进去：删去{ $gone }。
escape-locked-digit = 另一格必须是{ $digit }，因为它在{ $house }中只能填在这两格。所以这两格都不能再填别的数字：删去{ $gone }。
