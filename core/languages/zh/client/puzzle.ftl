title = 导入题目
lead = 论坛、文件、链接或报纸上的题都可以。
shared-title = 送你一道题
offer-title = 要玩这道题吗？
source = 粘贴题目或链接
source-short = 粘贴题目
source-help = 支持81个数字、九行文本、f-puzzles或SudokuPad链接、论坛上的杀手数独、.sdk、CSV、JSON等。
choose-file = 选择文件
clear = 清空
correct = 修正
edit = 编辑
fetch-rules = 刷新以查看规则
opening = 正在打开题目…
bad-link = 无法打开这个链接
cut-short = 链接不完整。请复制完整的链接后重试。
by = 作者：{ $author }
undo = 撤销
redo = 重做
cleared = 已清空。按“撤销”可恢复。
replaced = 你编辑的盘面已被替换。按“撤销”可恢复。
travelled =
    .undo = 已撤销。
    .redo = 已重做。
go-on = 继续编辑之前的草稿
drafts = 之前的草稿
draft-has =
    .givens = { $givens }个已知数
    .clues = { $clues }条线索
board-kept = 盘面还是你离开时的样子。
list-kept = 列表和盘面还是你离开时的样子。
empty = 里面没有内容。
too-large = 文件超过了4 MiB。

board = 要导入的题目
pad = 数字
erase = 擦除
blank = 留空
remove = 移除
variant = 变型
done = 完成
no-such-digit = 这个盘面只能填1到{ $size }。
typing = 输入的内容
layers =
    .givens = 已知数
    .own = 我填的数
type-here =
    .givens = 把题目上印的数字录入盘面。做到一半卡住了？可以在“我填的数”中加上自己填的。
    .own = 录入你已经填好的数字，已知数会自动跳过。
is-given = 这是已知数。要修改，请选择“已知数”。
typed =
    { $digit ->
        [0] { $cell }留空
       *[other] { $cell }填{ $digit }
    }

found = 找到{ $puzzles }道题
numbered = 第{ $number }题
previous = 上一组题目
next = 下一组题目
go-to = 跳到题号
left-out = 已略过：{ $fault }
more-warnings = 另有{ $more }条警告。

checking = 正在检查题目…
gists =
    .one = 唯一解：可以开始
    .clashing = 你填的数有冲突：查看详情
    .many = 多解：查看详情
    .none = 无解：查看原因
    .failed = 未能检查：查看原因
    .words = 含文字规则：查看详情
    .unknown = 太难，无法检查：查看详情
    .unrated = 太难，无法评级：查看详情
    .unready = 区域未画完：查看原因
    .checking = 检查中…
words =
    .clashing = 冲突
    .many = 多解
    .none = 无解
    .failed = 未检查
    .words = 文字规则
    .unknown = 太难
    .unrated = 太难
    .unready = 未画完
    .checking = 检查中
total =
    { $isMore ->
        [yes] 和值合计{ $total }，比整个盘面应有的{ $due }多{ $gap }。
       *[no] 和值合计{ $total }，比整个盘面应有的{ $due }少{ $gap }。
    }
regions-large =
    有{ $large }个区域超过{ $size }格{ $small ->
        [0] 。
       *[other] ，另有{ $small }个格数不足。
    }
regions-small = 有{ $small }个区域不足{ $size }格。
cells-loose = 还有{ $cells }格不属于任何区域。
accept-regions = 按现状检查
see-verdict = { $word }：查看结果
unfit = 无法检查：{ $fault }
too-often = 刚才从这里检查的题目太多了。请稍后重试。
busy = 服务器正忙于处理其他难题。请稍后重试。
in-words = 有规则只写在文字说明里
under-known =
    .none = 仅凭线索，这道题无解。
    .many = 仅凭线索，这道题有多个解。
    .one = 仅凭线索，这道题有唯一解。
    .unknown = 仅凭线索，这道题太难，无法检查。
own-solution = 没有提示。链接中带有答案，对错以它为准。
no-own-solution = 没有提示，也没有可用来计算错误的答案。
drawings = 有些图形不对应任何已知规则，请阅读出题人的说明。
unknown = 搜索已中止，无法确定这道题有几个解。可以玩，但没有提示。
too-hard = 这道题有唯一解，但太难，无法评级或给出提示。增加一条线索或一个已知数后才能在这里玩。
many-under-rules = 这道题有多个解，可能漏了线索或已知数。
may-be-wrong =
    { $givens ->
        [yes] { $clues ->
            [yes] 可能有线索或已知数错了。
           *[no] 可能有已知数错了。
        }
       *[no] { $clues ->
            [yes] 可能有线索错了。
           *[no] 可能有区域画错了。
        }
    }
despite-total =
    { $givens ->
        [yes] 和值合计确实是{ $due }，请检查是否有两个和值写反、已知数有误，或格子划进了错误的虚线框。
       *[no] 和值合计确实是{ $due }，请检查是否有两个和值写反，或格子划进了错误的虚线框。
    }
impossible =
    { $type ->
        [sum] { $cells }格的和不可能是{ $number }。
        [thermometer] 数字不可能连续递增{ $cells }格。
        [nabner] 反连数线不可能有{ $cells }格。
        [arrow] 这个箭头太长，圆圈里填不下它的和。
        [whisper] 没有哪两个数字之差能达到{ $number }。
        [difference] 相邻两格不可能相差{ $number }。
        [ratio] 相邻两格之比不可能是1:{ $number }。
        [sandwich] 三明治和不可能是{ $number }。
        [x_sum] X和不可能是{ $number }。
        [skyscraper] 一行或一列不可能看见{ $number }座摩天楼。
       *[other] { $cells }格的数字不可能各不相同。
    }
clue-at = 请看{ $cell }处的线索。
some-cells = { $cells }等
breach = 有些已知数违反了规则，所以无解：{ $cells }。
rated = { $difficulty }，难度分{ NUMBER($rating, minimumFractionDigits: 1) }
unique =
    { $givens ->
        [0] 没有已知数，有唯一解。
       *[other] { $givens }个已知数，有唯一解。
    }
too-few = 目前有{ $givens }个已知数。有唯一解的题目至少需要17个。
complete = 这个盘面已经填完了。
clash = 有些已知数互相冲突，所以无解：{ $cells }。
none = 这道题无解。
suspects =
    { $count ->
        [1] 把高亮的格子（{ $cell }）换一个数字，就能得到唯一解。
       *[other] 把高亮的{ $count }格中任意一格换一个数字，就能得到唯一解。
    }
progress =
    { $digits ->
        [0] 带有标记。
       *[other] { $marks ->
            [yes] 已填{ $digits }个数字，带有标记。
           *[no] 已填{ $digits }个数字。
        }
    }
own-clash =
    { $count ->
        [1] 其中{ $cell }的数字有冲突。
       *[other] 其中{ $count }个有冲突。
    }
solved-already = 这道题已经解完，所以将从已知数重新开始。
play = 玩这道题
play-ambiguous = 开始（不计错误）
carry-on = 接着当前进度玩
carry-on-ambiguous = 继续（不计错误）
together = 一起玩
race = 比赛
share = 分享
share-title = 分享这道题
links-lack-solution = 这些链接不含答案，而这道题需要答案才能计算错误。要保留答案，请发送出题人的原始链接。
hint = 获取提示
from-givens = 从已知数开始
