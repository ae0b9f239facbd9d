full-house-look = { $house }に注目しましょう。あと少しで埋まります。
full-house = { $house }の空きマスは{ $cell }だけで、足りない数字は{ $digit }だけです。よって、{ $cell }は{ $digit }です。

hidden-single-look = { $house }で{ $digit }が入るのはどこでしょう？
hidden-single-need = { $house }には{ $digit }が必要です。
hidden-single-all-removed = ほかの空きマスの{ $digit }はこれまでの手順ですべて除外されているので、{ $cell }は{ $digit }です。
hidden-single-removed = { $cells }の{ $digit }は、これまでの手順で除外されています。
hidden-single-marked =
    { $mark ->
        [odd] 奇数マークがあるので、{ $cells }には入りません。
        [even] 偶数マークがあるので、{ $cells }には入りません。
       *[other] 手がかりにより、{ $cells }には入りません。
    }
hidden-single-far = { $holder }の{ $digit }から見て{ bond }にある{ $cells }には入りません。
hidden-single-blocked =
    { $blockers }に{ $digit }があるため、{ $all ->
        [yes] ほかのどの空きマスにも
       *[no] 残りの空きマスにも
    }入りません。よって、{ $cell }は{ $digit }です。

naked-single-look = { $cell }に入る数字はどれでしょう？
naked-single = { $cell }に入る数字は1つだけです。{ $reasons }です。よって、{ $cell }は{ $digit }です。
naked-single-left = これで{ $cell }は{ $digits }に絞られますが、{ $reasons }です。よって、{ $cell }は{ $digit }です。
naked-single-rest = { $cell }のほかの数字を見ると、{ $reasons }です。よって、{ $cell }は{ $digit }です。
naked-single-reasons = { $cell }を見ると、{ $reasons }です。
naked-single-also = また、{ $reasons }です。
naked-single-marked =
    { $mark ->
        [odd] 奇数マークがあるので偶数は対象外
        [even] 偶数マークがあるので奇数は対象外
       *[other] 手がかりに合う数字は{ $digits-as-all }だけ
    }
naked-single-seen =
    { $home-kind ->
        [box] { $digits }は同じ行・列・ブロックで使用済み
        [region] { $digits }は同じ行・列・エリアで使用済み
       *[other] { $digits }は同じ行・列で使用済み
    }
naked-single-far = { $digits }は{ bond }で使用済み
naked-single-removed = { $digits }はこれまでの手順で除外済み
