cell-options = { $cell }只能是{ $digits }。

wing-look =
    { $board ->
        [plain] 看看{ $pivot }，以及它所在的行、列、宫中只有两个候选数的格子。
       *[other] 看看{ $pivot }，以及它能看到的、只有两个候选数的格子。
    }
wing-pincer = 如果{ $pivot }是{ $digit }，那么{ seen-are-not }，只能是{ $other }。
wing-pivot = 否则，{ $pivot }本身就是{ $digit }。

large-wing-look = 看看{ $tip }，再在{ $house }中找出合起来只有{ $width }个候选数的{ $size }格。
large-wing = { $house }的{ $body }这{ $size }格，合起来只有{ $width }个候选数：{ $digits }。
large-wing-seen =
    这{ $size }格中只有{ $seen }可能是{ $taken }，而{ $tip }{ sees }{ $seen-count ->
        [1] 它
       *[other] 其中每一格
    }{ sees-end }。
large-wing-one-link = 所以如果{ $tip }是{ $taken }，这{ $size }格就失去这个数字，必须把{ $rest }全部用上。
large-wing-either-way = 也就是说，要么{ $tip }是{ $digit }，要么{ $places }是{ $digit }。
large-wing-two-links = 所以无论{ $tip }是哪个数字，这{ $size }格都会失去它，必须把其余数字全部用上。
large-wing-locked = 于是，总共{ $width }格正好把这{ $width }个数字各用一次。
large-wing-removing = 一个格子若{ sees }某个数字在这几格中的每个位置{ sees-end }，就不能填这个数字：删去{ $gone }。
