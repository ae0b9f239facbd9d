name =
    { $colour ->
        [1] 黄色
        [2] 绿色
        [3] 粉色
        [4] 蓝色
        [5] 橙色
        [6] 紫色
        [7] 青色
        [8] 黄绿色
       *[9] 灰色
    }
two = { $first }和{ $second }色标
coloured = { $digit }为{ $colour }
uncoloured = { $digit }未涂色

palette = 调色板
targets = 涂色对象
colours = 要涂的颜色
cell = 整格
candidate = 候选数{ $digit }
brush = 画笔
help = 先选“整格”或一个数字，再选颜色。
brush-help = 先选颜色，再点盘面上要涂的位置。
not-pencilled =
    { $showsCandidates ->
        [yes] 这一格没有可涂色的小字{ $digit }。
       *[no] 这一格没有可涂色的小字{ $digit }。请先写上它，或打开“候选数”。
    }
