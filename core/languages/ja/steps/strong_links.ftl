empty-rectangle = { $house }で{ $digit }が入る場所は、{ $row }か{ $column }にしかありません。この2本のラインから外れたマスが、エンプティレクタングル（空の長方形）です。
strong-link-first = { $cells }に{ $digit }が入らないと仮定します。すると、ほかに場所がないので、{ $house }の{ $digit }は{ $end }に入ります。
strong-link-next = すると、{ seen-are-not-plain }ので、{ $house }の{ $digit }は{ $end }に入ります。
strong-link-closing = すると、仮定どおり、{ seen-are-not }。これでループが閉じるので、以上がすべて成り立つか、すべて逆になるかのどちらかです。

remote-pair-look = 候補が{ $pair }だけのマスをたどりましょう。
remote-pair = { $cells }の候補は、どれも{ $pair }だけです。
remote-pair-alternating = どのマスも次のマス{ sees }ので、2つの数字が交互に並びます。
remote-pair-ends = マスの数は偶数なので、両端の{ $ends }は一方が{ $one }、もう一方が{ $other }です。
remote-pair-removing = { $ends }の両方{ sees }マスには、どちらの数字も入りません。{ $gone }を除外できます。
