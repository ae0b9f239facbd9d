empty-rectangle = 在{ $house }中，{ $digit }只能填在{ $row }或{ $column }。其中不在这一行一列上的格子，就是“空矩形”。
strong-link-first = 假设{ are-not }。那么{ $house }中的{ $digit }别无去处，只能在{ $end }。
strong-link-next = 于是{ seen-are-not }，所以{ $house }中的{ $digit }只能在{ $end }。
strong-link-closing = 于是{ seen-are-not }，与假设一致。这就构成了一个环：以上各步要么全部成立，要么全部相反。

remote-pair-look = 顺着候选数只有{ $pair }的格子看一看。
remote-pair = { $cells }的候选数都只有{ $pair }。
remote-pair-alternating = 每一格都{ sees }下一格{ sees-end }，所以这两个数字沿途交替出现。
remote-pair-ends = 格数是偶数，所以两端的{ $ends }一个是{ $one }，另一个是{ $other }。
remote-pair-removing = 同时{ sees }{ $ends }{ sees-end }的格子，这两个数字都不能填：删去{ $gone }。
