colouring-trap-name = 简单染色（异色夹击）
colouring-wrap-name = 简单染色（同色矛盾）
colouring-look = 找出{ $digit }在某个单元中仅有的两个位置，再看哪些这样成对的格子能连起来。
colouring = 如果{ $digit }在一个单元中只有两个位置，其中就恰有一个是{ $digit }。从{ $start }开始，给每一对这样的格子涂上两种不同的颜色。
colouring-first = 第一种颜色涂在{ $cells }。
colouring-second = 第二种颜色涂在{ $cells }。
colouring-either = 要么第一种颜色的格子全是{ $digit }、第二种全不是，要么正好相反。
colouring-wrap = 但{ $one }{ sees }{ $other }{ sees-end }，不可能都是{ $digit }。它们颜色相同，所以这种颜色的格子都不是{ $digit }。
colouring-trap =
    无论哪种情况，一个格子只要同时{ sees }两种颜色的格子{ sees-end }，就不能是{ $digit }。{ $count ->
        [1] { $cell }正是如此，对应的两格是{ $one }和{ $other }。
       *[other] 例如{ $cell }，对应的两格是{ $one }和{ $other }。
    }
