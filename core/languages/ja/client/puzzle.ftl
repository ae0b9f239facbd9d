title = 問題を取り込む
lead = 掲示板、ファイル、リンク、新聞などから取り込めます。
shared-title = 問題が届いています
offer-title = この問題をプレイしますか？
source = 問題かリンクを貼り付け
source-short = 問題を貼り付け
source-help = 81個の数字、9行の盤面、f-puzzlesやSudokuPadのリンク、掲示板のキラー、.sdk、CSV、JSONなどに対応しています。
choose-file = ファイルを選択
clear = 全消去
correct = 修正する
edit = 編集
fetch-rules = 再読み込みしてルールを表示
opening = 問題を開いています…
bad-link = このリンクは開けません
cut-short = リンクが途中で切れています。全体をコピーして、もう一度お試しください。
by = 作者：{ $author }
undo = 元に戻す
redo = やり直す
cleared = 消去しました。「元に戻す」で戻せます。
replaced = 作成中の盤面を置き換えました。「元に戻す」で戻せます。
travelled =
    .undo = 元に戻しました。
    .redo = やり直しました。
go-on = 以前の下書きから続ける
drafts = 以前の下書き
draft-has =
    .givens = 初期数字{ $givens }個
    .clues = 手がかり{ $clues }個
board-kept = 盤面は前回のままです。
list-kept = 一覧と盤面は前回のままです。
empty = 中身が空です。
too-large = このファイルは4 MiBを超えています。

board = 取り込む問題
pad = 数字
erase = 消す
blank = 空き
remove = 削除
variant = バラエティ
done = 完了
no-such-digit = この盤面で使う数字は1〜{ $size }です。
typing = 入力する内容
layers =
    .givens = 初期数字
    .own = 自分の数字
type-here =
    .givens = 印刷されている数字を盤面に入力します。途中で行き詰まった問題なら、「自分の数字」で続きも入力できます。
    .own = 自分で埋めた数字を入力します。初期数字のマスは飛ばします。
is-given = これは初期数字です。変更するには「初期数字」を選んでください。
typed =
    { $digit ->
        [0] { $cell }は空き
       *[other] { $cell }に{ $digit }
    }

found = { $puzzles }問見つかりました
numbered = 問題{ $number }
previous = 前の問題
next = 次の問題
go-to = 番号で移動
left-out = 読み飛ばしました：{ $fault }
more-warnings = ほかに{ $more }件の警告があります。

checking = 問題を確認しています…
gists =
    .one = 解は1つ：プレイできます
    .clashing = 自分の数字に矛盾：詳細
    .many = 解が複数：詳細
    .none = 解なし：理由を見る
    .failed = 未確認：理由を見る
    .words = 文章のルールあり：詳細
    .unknown = 難しすぎて確認不可：詳細
    .unrated = 難しすぎて判定不可：詳細
    .unready = エリアが未完成：理由を見る
    .checking = 確認中…
words =
    .clashing = 矛盾
    .many = 複数解
    .none = 解なし
    .failed = 未確認
    .words = 文章ルール
    .unknown = 確認不可
    .unrated = 判定不可
    .unready = 未完成
    .checking = 確認中
total =
    { $isMore ->
        [yes] ケージの総計は{ $total }で、盤面全体の{ $due }より{ $gap }多くなっています。
       *[no] ケージの総計は{ $total }で、盤面全体の{ $due }より{ $gap }少なくなっています。
    }
regions-large =
    { $size }マスより大きいエリアが{ $large }個{ $small ->
        [0] あります。
       *[other] 、小さいエリアが{ $small }個あります。
    }
regions-small = { $size }マスより小さいエリアが{ $small }個あります。
cells-loose = どのエリアにも入っていないマスが{ $cells }個あります。
accept-regions = このまま確認
see-verdict = { $word }：結果を見る
unfit = 確認できません：{ $fault }
too-often = 短時間に確認した問題が多すぎます。少し待ってから、もう一度お試しください。
busy = サーバーがほかの難しい問題を処理しています。少し待ってから、もう一度お試しください。
in-words = 文章にしかないルールがあります
under-known =
    .none = 手がかりだけでは解がありません。
    .many = 手がかりだけでは解が複数あります。
    .one = 手がかりだけで解が1つに決まります。
    .unknown = 手がかりだけでは難しすぎて確認できません。
own-solution = ヒントはありません。リンクに含まれる解答で正誤を判定します。
no-own-solution = ヒントはありません。解答がないため、ミスも数えません。
drawings = 既知のルールに当てはまらない図形があります。作者の説明を読んでください。
unknown = 探索を打ち切ったため、解の数はわかりません。ヒントなしでプレイできます。
too-hard = 解は1つですが、難しすぎて難度の判定もヒントの表示もできません。ここでプレイするには、手がかりか初期数字を追加してください。
many-under-rules = この問題には解が複数あります。手がかりか初期数字が抜けているかもしれません。
may-be-wrong =
    { $givens ->
        [yes] { $clues ->
            [yes] 手がかりか初期数字が間違っているかもしれません。
           *[no] 初期数字が間違っているかもしれません。
        }
       *[no] { $clues ->
            [yes] 手がかりが間違っているかもしれません。
           *[no] エリアが間違っているかもしれません。
        }
    }
despite-total =
    { $givens ->
        [yes] ケージの総計は{ $due }で合っています。合計の取り違え、初期数字の間違い、別のケージに入ったマスがないか確認してください。
       *[no] ケージの総計は{ $due }で合っています。合計の取り違えや、別のケージに入ったマスがないか確認してください。
    }
impossible =
    { $type ->
        [sum] { $cells }マスで合計{ $number }は作れません。
        [thermometer] { $cells }マスにわたって数字を大きくし続けることはできません。
        [nabner] { $cells }マスのナブナーラインは作れません。
        [arrow] この矢印は、丸に対して長すぎます。
        [whisper] 差が{ $number }以上になる数字の組はありません。
        [difference] 隣同士の差を{ $number }にはできません。
        [ratio] 隣同士の比を1:{ $number }にはできません。
        [sandwich] 合計が{ $number }になるサンドイッチはありません。
        [x_sum] 合計が{ $number }になるXサムはありません。
        [skyscraper] ビルが{ $number }個見える並びはありません。
       *[other] { $cells }マスをすべて異なる数字にはできません。
    }
clue-at = { $cell }の手がかりを確認してください。
some-cells = { $cells }など
breach = ルールに違反する初期数字があるため、解がありません：{ $cells }。
rated = { $difficulty }・難度{ NUMBER($rating, minimumFractionDigits: 1) }
unique =
    { $givens ->
        [0] 初期数字はなく、解は1つです。
       *[other] 初期数字は{ $givens }個で、解は1つです。
    }
too-few = 初期数字は現在{ $givens }個です。解が1つの問題には、17個以上必要です。
complete = この盤面はすでに完成しています。
clash = 初期数字が矛盾しているため、解がありません：{ $cells }。
none = この問題には解がありません。
suspects =
    { $count ->
        [1] 強調されたマス（{ $cell }）を別の数字にすると、解がちょうど1つになります。
       *[other] 強調された{ $count }マスのどれか1つを別の数字にすると、解がちょうど1つになります。
    }
progress =
    { $digits ->
        [0] メモが付いています。
       *[other] { $marks ->
            [yes] 数字が{ $digits }個記入済みで、メモも付いています。
           *[no] 数字が{ $digits }個記入済みです。
        }
    }
own-clash =
    { $count ->
        [1] { $cell }の数字が矛盾しています。
       *[other] そのうち{ $count }個が矛盾しています。
    }
solved-already = すでに解かれているため、初期数字の状態から始めます。
play = この問題をプレイ
play-ambiguous = ミスを数えずにプレイ
carry-on = 続きからプレイ
carry-on-ambiguous = ミスを数えずに続ける
together = 一緒にプレイ
race = レース
share = 共有
share-title = この問題を共有
links-lack-solution = これらのリンクには、この問題でミスを数えるのに必要な解答が含まれません。解答も渡すには、作者の元のリンクを送ってください。
hint = ヒントを見る
from-givens = 最初から始める
