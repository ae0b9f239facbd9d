als-doubly-linked-name = ALS-XZ（二重リンク）
als-look = 候補の種類がマスの数より1つだけ多いマスの組を、{ $count }つ探しましょう。まずは{ $cells }です。
als-name =
    { $number ->
        [1] 第1組
        [2] 第2組
       *[3] 第3組
    }
als-cell = { als-name }は{ $cell }の1マスだけで、その数字は{ $digits }です。
als-set = { als-name }は{ $house }の{ $cells }です。候補は合わせて{ $digits }の{ $width }種類です。
als-almost = どの組も、候補の種類がマスの数より1つだけ多いALS（準同盟）です。数字が1つ使えなくなると、残りの数字がすべて必要になります。

als-suppose = 第1組に{ $digit }がない、つまり{ $cells }に{ $digit }が入らないと仮定します。
als-loses = { als-name }の候補{ $digit }はどれもその{ $digit }{ sees }ので、この組では使えません。{ $cells }に{ $digit }は入りません。
als-needs =
    { $size ->
        [1] すると、{ $holders }は{ $digit }になります。
       *[other] すると、この組には残りの数字がすべて必要になり、{ $digit }は{ $holders }に入ります。
    }
als-ends = つまり、第1組か{ als-name }には必ず{ $digit }があり、その場所は{ $places }です。

als-link = 第1組の候補{ $digit }はどれも、第2組のすべての候補{ $digit }{ sees }ので、この数字は一方の組にしか入りません。
als-two-links = どちらの組も{ $links }の両方は失えないので、それぞれ一方を使い、もう一方を失います。すると、どちらの組にも残りの数字がすべて必要になります。
als-two-links-shared = { $links-as-all }は、両方の組にあるその数字の候補位置すべて{ sees }マスには入りません。
als-two-links-others = 各組のそれ以外の数字は、その組にある候補位置すべて{ sees }マスには入りません。

sue-de-coq-look = { $line }と{ $region }が交わる部分で、候補が合わせて4種類以上の2マスか、5種類以上の3マスを探しましょう。
sue-de-coq = { $line }と{ $region }が交わる部分にある{ $cells }の候補は、合わせて{ $digits }だけです。
sue-de-coq-side =
    { $cells-count ->
        [1] { $house }の別の場所にある{ $cells }の候補は、{ $digits }だけです。
       *[other] { $house }の別の場所にある{ $cells }の候補は、合わせて{ $digits }だけです。
    }
sue-de-coq-count = これで{ $size }マスに{ $size }種類の数字です。どの数字も候補位置がすべて{ $line }の中か、すべて{ $region }の中にあるので、重複できません。よって、どれも1回ずつ使われます。
sue-de-coq-count-twice = これで{ $size }マスです。この中で重複できるのは{ $twice }だけで、各ユニットに1回ずつ入れられます。数字はマスを埋めるのにぎりぎりの数なので、どれも使えるだけ使われます。
sue-de-coq-supply = { $house }の{ $digits }はこれらのマスに入るので、ほかのマスには入りません。
