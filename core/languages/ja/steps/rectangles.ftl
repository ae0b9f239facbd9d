rectangle-look = { $corner }を角とし、{ $pair }だけで埋まりそうな長方形を探しましょう。
rectangle = { $cells }は{ a-rectangle }になっています。ここが{ $pair }だけで埋まると、2つの数字を入れ替えられるので、解が2つできてしまいます。
rectangle-three = { $cells }には、ほかの候補がありません。{ $cell }が{ $digit }だと仮定します。
rectangle-one-extra = これを避けられるのは、{ $holders }にある余分な候補{ $digit }だけです。
rectangle-confined = { $lines }で{ $digit }が入る場所は、長方形の角だけです。
rectangle-diagonal = 2つの{ $digit }は対角に入ります。そのため、{ $sides }の一方が{ $digit }なら、両方とも{ $digit }です。すると、{ $ends }はどちらも、唯一残った候補の{ $other }になります。
rectangle-hidden = そのため、{ $opposite }が{ $other }なら、{ $sides }はどちらも{ $digit }です。すると、{ $corner }は唯一残った候補の{ $other }になります。
rectangle-forbidden = それでは長方形がこの2つの数字だけになってしまうので、{ $gone }を除外できます。

avoidable-look = { $cell }を角とし、一部が埋まっていて初期数字を含まない長方形を探しましょう。
avoidable = { $filled }は初期数字ではなく、あとから埋めたマスです。{ $open }と合わせると、{ a-rectangle }になります。
avoidable-were = { $cell }が{ $digit }
avoidable-completed = もし{ $completing-as-subject }なら、長方形は{ $pair }だけになります。位置を固定する初期数字がないため、2つの数字を入れ替えられ、解が2つできてしまいます。
