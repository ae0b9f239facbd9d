rectangle-look = 找一个以{ $corner }为一角、只用{ $pair }就能填满四角的矩形。
rectangle = { $cells }构成{ a-rectangle }。如果它们最终只填了{ $pair }，这两个数字就可以互换，题目就会有两个解。
rectangle-three = { $cells }没有别的候选数。假设{ is }。
rectangle-one-extra = 唯一的出路是{ $holders }中多出的候选数{ $digit }。
rectangle-confined = 在{ $lines }中，{ $digit }只能填在矩形的角上。
rectangle-diagonal = 两个{ $digit }必须位于对角。所以{ $sides }只要有一格是{ $digit }，两格就都是。这样{ $ends }就都只能填另一个候选数{ $other }。
rectangle-hidden = 所以假如{ $opposite }是{ $other }，{ $sides }就都是{ $digit }。这样{ $corner }就只能填另一个候选数{ $other }。
rectangle-forbidden = 那样矩形里就只剩这两个数字了，所以删去{ $gone }。

avoidable-look = 找一个以{ $cell }为一角、已填了一部分但不含已知数的矩形。
avoidable = { $filled }是后来填入的，不是已知数。它们与{ $open }构成{ a-rectangle }。
avoidable-were = { $cell }是{ $digit }
avoidable-completed = 假如{ $completing-as-if }，矩形里就只有{ $pair }。没有已知数来固定，这两个数字就可以互换，题目就会有两个解。
