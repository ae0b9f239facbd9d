title = 练习卷
lead = 可打印的题目，每道都附有二维码，扫码即可开玩。
count = 题数（1–{ $most }）
count-limit = 一份练习卷可以有1到{ $most }道题。
per-page = 每页题数
answers =
    .label = 答案
    .detail = 单独成页，附在最后
print = 打印
others = 换一批题
link = 这份练习卷的链接
closed = 本站仅限受邀者使用。第一次来的学生要有邀请，才能扫码玩。
localhost = 本页面的地址只在这台电脑上有效，手机无法打开这些二维码。要打印能用的二维码，请通过服务器的网络地址打开本页面。

making = 正在生成第{ $number }题，共{ $total }题…
ready = { puzzles }，共{ $pages }页。适用于A4或Letter纸。
ready-with-answers = { puzzles }在{ $front }，答案在{ $back }。适用于A4或Letter纸。
puzzles = { $total }道题
span =
    { $pages ->
        [1] 第{ $first }页
       *[other] 第{ $first }–{ $last }页
    }
no-more = 这种题型只找到{ $total }道不同的题。盘面越大，题目越多。
small-sums = 每页6题时，虚线框的和值字很小。每页4题更容易看清。
changed = 这些题目与此链接最初生成的不同：服务器已升级，或链接被改动过。这里的答案与之前打印的题目对不上。
stopped = 练习卷还不完整，暂时无法打印。
busy = 服务器繁忙，未能生成题目。请稍后重试。
unready = 这份练习卷还不完整。请关闭此窗口，等题目全部生成后再打印。

heading = 数独 · { $grade }
heading-of-kind = { $kind }数独 · { $grade }
answers-heading = 答案 · { $heading }
name = 姓名
jigsaw-rule = 在每行、每列和每个粗线区域中填入1到{ $size }。
number = 第{ $number }题
scan = 扫码开玩
play = 扫码玩第{ $number }题
imprint = Ninefold · 练习卷{ $seed }
page = 第{ $number }页，共{ $total }页
answer-page = 答案第{ $number }页，共{ $total }页

bad-link = 这个链接不对应任何练习卷
afresh = 生成新的练习卷
takes =
    .one-of = 其中的“{ $part }”必须是{ $values }。
    .up-to = 其中的“{ $part }”必须是1到{ $most }的整数。
    .mark = 链接的结尾不完整或有误。
levels-are-classic = 链接中指定了等级。只有标准9×9才有等级，而且每个等级只属于一种难度。
not-made = 无法生成这样的题目。最接近的是{ $nearest }。

bad-code = 内容不完整或有误。请重新扫描练习卷上的二维码。
gone = 本服务器无法生成它所指的题目。练习卷打印之后，服务器可能升级过。
