title = 問題プリント
lead = 印刷用の問題です。各問のQRコードから、画面でもプレイできます。
count = 問題数（1〜{ $most }）
count-limit = 問題プリントに載せられるのは1〜{ $most }問です。
per-page = 1ページの問題数
answers =
    .label = 解答
    .detail = 最後に別のページで付けます
print = 印刷
others = 別の問題にする
link = この問題プリントのリンク
closed = このサイトは招待制です。初めての生徒がQRコードからプレイするには、招待が必要です。
localhost = このページのアドレスはこのコンピューターでしか使えないため、スマートフォンではQRコードを開けません。使えるコードを印刷するには、サーバーのネットワークアドレスでこのページを開いてください。

making = { $total }問中{ $number }問目を作っています…
ready = { puzzles }、{ $pages }ページです。A4またはレターサイズ用。
ready-with-answers = 問題（{ puzzles }）は{ $front }、解答は{ $back }です。A4またはレターサイズ用。
puzzles = 全{ $total }問
span =
    { $pages ->
        [1] { $first }ページ目
       *[other] { $first }〜{ $last }ページ目
    }
no-more = この種類では、異なる問題が{ $total }問しか見つかりませんでした。大きい盤面なら、もっと作れます。
small-sums = 1ページ6問では、ケージの合計の文字が小さくなります。4問にすると読みやすくなります。
changed = サーバーが更新されたか、リンクが変更されたため、このリンクで最初に作られた問題とは異なります。ここにある解答は、以前の印刷物とは一致しません。
stopped = 問題プリントがまだ完成していないため、印刷できません。
busy = サーバーが混み合っていて、問題を作れませんでした。少し待ってから、もう一度お試しください。
unready = この問題プリントはまだ完成していません。この画面を閉じ、問題がすべてできてから印刷してください。

heading = ナンプレ・{ $grade }
heading-of-kind = { $kind }ナンプレ・{ $grade }
answers-heading = 解答・{ $heading }
name = 名前
jigsaw-rule = どの行、列、太線で囲まれたエリアにも1〜{ $size }を1つずつ入れます。
number = 第{ $number }問
scan = 読み取ってプレイ
play = 読み取って第{ $number }問をプレイ
imprint = Ninefold・問題プリント{ $seed }
page = { $number }/{ $total }ページ
answer-page = 解答{ $number }/{ $total }ページ

bad-link = このリンクの問題プリントはありません
afresh = 新しい問題プリントを作る
takes =
    .one-of = 「{ $part }」には{ $values }を指定してください。
    .up-to = 「{ $part }」には1〜{ $most }の整数を指定してください。
    .mark = リンクの末尾が切れているか、間違っています。
levels-are-classic = レベルが指定されていますが、レベルがあるのはクラシック9×9だけで、各レベルの難易度は決まっています。
not-made = その条件の問題は作れません。最も近いのは{ $nearest }です。

bad-code = コードが途中で切れているか、間違っています。問題プリントのコードをもう一度読み取ってください。
gone = このサーバーでは、指定された問題を作れません。問題プリントの印刷後にサーバーが更新された可能性があります。
