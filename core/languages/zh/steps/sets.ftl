naked-set-look = 在{ $house }中，找出合起来只有{ $size }个候选数的{ $size }格。
naked-set = { $cells }合起来只有候选数{ $digits }。
naked-set-removing = 这{ $size }格会用掉这{ $size }个数字，所以{ $house }的其他格都不能再填它们：删去{ $gone }。
scattered-set-look = 找出彼此都能看到、合起来只有{ $size }个候选数的{ $size }格。
scattered-set-removing = 它们彼此都能看到，所以会用掉这{ $size }个数字。一个格子若能看到某个数字在这几格中的所有位置，就不能填这个数字：删去{ $gone }。

hidden-set-look = 看看{ $digits }在{ $house }中能填在哪里。
hidden-set = { $house }还缺{ $digits }，而它们只能填在{ $cells }。
hidden-set-fills = 这{ $size }个数字会占满这{ $size }格，别的数字都填不进去。
hidden-set-removing = 这{ $size }个数字会占满这{ $size }格，别的数字都填不进去：删去{ $gone }。
