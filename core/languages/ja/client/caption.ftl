rules = ルール
no-mistakes = ミスは数えません。ルール違反なく盤面を埋めればクリアです。
mistakes = 作者の解答と照らし合わせて、ミスを数えます。

broken =
    { $others ->
        [0] ルール違反：{ $rule }。
       *[other] ルール違反：{ $rule }、ほか{ $others }件。
    }
broken-at = 場所は{ $cell }です。
repeats = { $digit }が重複しています。
adds-up = 合計が{ $sum }ではなく{ $found }です。
cannot-reach = この数字では合計が{ $sum }になりません。

full = 盤面がすべて埋まりました。
checking = サーバーで確認しています…
waits = このルールはサーバーでしか判定できないため、接続を待っています。
breaks-some = ルールに違反している数字があります。
not-the-setters = 作者の説明文だけにあるルールに違反しています。

cage = { $cells }マスで{ $sum }：
no-combination = 合う組み合わせなし
cage-title = 組み合わせ
left-out = ケージにすでに入っている数字を含むものだけを表示しています。

sum = 和{ $sum }
total = 合計{ $total }
entered = 入力済み{ $sum }、残り{ $left }
empty = 空き{ $cells }マス
nothing = ここにはケージも合計もありません。
