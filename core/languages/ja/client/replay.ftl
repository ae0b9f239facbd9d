title = リプレイ
about =
    { $solved ->
        [yes] { $puzzle }・{ $time }でクリア
       *[no] { $puzzle }・{ $time }経過
    }
rules = ルール
title-of = リプレイ：{ $name }
to-race = レースに戻る
to-game = ゲームを開く
slider = 手数
move-of = { $total }手中{ $number }手目
start = 最初の1手を入れる前の盤面です。
no-moves = まだ1手もありません。プレイするとリプレイに記録されます。
you = あなた
former-player = 以前のプレイヤー

did =
    { $move ->
        [value] { $name }が{ $where }に{ $digit }を入れました。
        [unvalue] { $name }が{ $where }の{ $digit }を消しました。
        [pencil] { $name }が{ $where }のメモ{ $digit }を変更しました。
        [erase] { $name }が{ $where }を消去しました。
        [disqualify] { $name }が{ $where }から{ $digit }を除外しました。
        [disqualify_candidates] { $name }が{ $where }の候補を消しました。
        [restore] { $name }が{ $where }の候補{ $digit }を戻しました。
        [mark] { $name }が{ $where }のマーカーを変更しました。
        [add_marker] { $name }が{ $where }のマーカーを変更しました。
        [mark_candidate] { $name }が{ $where }の{ $digit }の色を変更しました。
        [clear_markers] { $name }がマーカーをすべて消しました。
        [fill_notes] { $name }がメモを一括で記入しました。
        [set_position] { $name }が途中の局面を取り込みました。
        [restart] { $name }が問題を最初から始め直しました。
        [undo] { $name }が1手を元に戻しました。
        [redo] { $name }が1手をやり直しました。
        [rewind] { $name }が最初のミスの前まで巻き戻しました。
        [take_hint] { $name }が{ $where }にヒントを反映しました。
        [finish_singles] { $name }が残りのシングル（{ $where }）を埋めました。
       *[other] { $name }が{ $where }を変更しました。
    }
cells = { $count }マス
mistake = ミス
hint = ヒント
show-step = ここで使えた手順は？
show-move = 実際の手を表示
there-was = 使えたテクニック：
set-aside = 盤面にあった間違いの数字は、表示していません。
step-withheld = 解答の一部がわかってしまいます。問題を解いてから、もう一度ご覧ください。

mistakes = ミス
hidden = 設定により、間違った数字は表示されません。
reveal = それでも表示
digit-in = { $cell }の{ $digit }
wrong-digits = 間違い：{ $digits }。
no-mistakes = ありません。ノーミスです。
and-more = ほかに{ $more }件あり、スライダーに印が付いています。
time = 時間の使い方
chart = 埋めたマスの推移のグラフ：{ $time }で{ $filled }マス
chart-caption = 埋めたマスの推移
thought = 数字が入らないまま{ $time }
players = プレイヤー別の内訳
tally =
    .digits = 数字{ $digits }個
    .mistakes = ミス{ $mistakes }回
    .hints = ヒント{ $hints }回
