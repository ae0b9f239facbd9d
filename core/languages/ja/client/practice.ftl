title = 練習
title-of = 練習：{ $name }
finding = 局面を探しています…
not-started = 練習問題を読み込めませんでした
missing =
    .title = 練習問題が見つかりません
    .detail = 練習問題は本人だけが開け、最新の50問が保存されます。
unknown =
    .title = この練習はありません
    .detail = 練習できるテクニックは、すべてレッスンから選べます。
none-own =
    .title = あなたの局面はありません
    .detail = これまでのゲームに、このテクニックの局面は残っていません。
fresh = 新しい局面で練習
own = あなたのゲームで行き詰まった局面です。
lessons = レッスン
game = ゲーム

pad-does =
    .light-first = マスを選ぶか、数字を強調
    .light-or-pattern = マスを選ぶか、数字を強調
    .light = 数字を強調
    .place = 入る数字を押す
    .eliminate = 除外する候補を押す
    .pattern-or-place = このマスで判定するか、入る数字を押す
    .pattern-or-eliminate = このマスで判定するか、除外する数字を押す
pad-paints =
    { $digit ->
        [0] マスを塗るか、塗る数字を選ぶ
       *[other] 候補{ $digit }かマス全体を塗る
    }
highlight = 強調
pairs = 2択
colour = 色
clear = 解除
reveal = 答え
reveal-in-full = 答えを見る
check = 判定
marked =
    .cells = { $count }マス
    .eliminate = 除外{ $count }個
    .place = 数字{ $count }個
to-remove = 除外に指定：{ $digits }
mark-first =
    .pattern = 先にパターンのマスを選ぶか、マスを選んで数字を押してください。
    .candidates = 先にマスを選んで、数字を押してください。
keys = 矢印で移動、スペースで選択、1〜9で指定、Shift+1〜9で強調、Enterで判定します。右クリックで候補を指定できます。
colour-key = Cで色を塗ります。

verdicts =
    .right = 正解！
    .near = 惜しい！
    .wrong = 違います。
    .revealed = 答え
kept = { $reason }選んだ内容はそのまま残っています。
follow = 矢印で順を追って確認できます。
next = 次の問題
lesson = レッスン
next-lesson = 次のレッスン
puzzle = 1問通して解く
