title = 回放
about =
    { $solved ->
        [yes] { $puzzle }，已完成，用时{ $time }
       *[no] { $puzzle }，已用时{ $time }
    }
rules = 规则
title-of = 回放：{ $name }
to-race = 回到比赛
to-game = 打开游戏
slider = 步数
move-of = 第{ $number }步，共{ $total }步
start = 第一步之前的原题。
no-moves = 还没有任何操作。回放会随着游戏的进行不断记录。
you = 你
former-player = 一位已离开的玩家

did =
    { $move ->
        [value] { $name }在{ $where }填入了{ $digit }。
        [unvalue] { $name }去掉了{ $where }中的{ $digit }。
        [pencil] { $name }改动了{ $where }中的标记{ $digit }。
        [erase] { $name }擦除了{ $where }。
        [disqualify] { $name }划掉了{ $where }中的{ $digit }。
        [disqualify_candidates] { $name }划掉了{ $where }中的一些候选数。
        [restore] { $name }恢复了{ $where }中的候选数{ $digit }。
        [mark] { $name }改动了{ $where }的色标。
        [add_marker] { $name }改动了{ $where }的色标。
        [mark_candidate] { $name }改动了{ $where }中{ $digit }的颜色。
        [clear_markers] { $name }清除了色标。
        [fill_notes] { $name }填入了笔记。
        [set_position] { $name }导入了已有的局面。
        [restart] { $name }重新开始了这道题。
        [undo] { $name }撤销了一步。
        [redo] { $name }重做了一步。
        [rewind] { $name }回退到了第一次出错之前。
        [take_hint] { $name }在{ $where }应用了提示。
        [finish_singles] { $name }一键填完了{ $where }。
       *[other] { $name }改动了{ $where }。
    }
cells = { $count }个格子
mistake = 错误
hint = 提示
show-step = 当时能找到什么？
show-move = 显示这一步
there-was = 当时可用：
set-aside = 当时盘面上填错的数字已略去。
step-withheld = 这会透露部分答案。请先解完这道题再来看。

mistakes = 错误
hidden = 根据你的设置，填错的数字不会标出。
reveal = 仍然显示
digit-in = { $cell }的{ $digit }
wrong-digits = 填错：{ $digits }。
no-mistakes = 一个也没有，干净利落。
and-more = 另有{ $more }处，已在进度条上标出。
time = 时间花在了哪里
chart = 已填格数随时间变化的图表：用时{ $time }，填了{ $filled }格
chart-caption = 已填格数随时间的变化
thought = 有{ $time }没填新数字
players = 各人贡献
tally =
    .digits = { $digits }个数字
    .mistakes = { $mistakes }次错误
    .hints = { $hints }次提示
