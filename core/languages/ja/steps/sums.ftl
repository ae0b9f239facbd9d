list-terms = { $head } + { $next }
list-added = { $head }+{ $next }
list-run = { $head }-{ $next }
times = { $weight } × { $term }
equation = { $left } = { $right }
equation-here = ここでは、{ $equation }です。
equation-leaving = ここでは{ $equation }なので、残る{ $cells }で{ $total }を作ります。
equation-left = 埋まっている数字を引くと、{ $equation }です。
equation-long = 埋まっている数字を引いた残りを、{ $count }個の空きマスで作ります。

sum-misfit =
    { $others-count ->
        [1] { $cell }が{ $digits }なら、{ $others }は{ $needs }になりますが、{ $repeats ->
            [yes] そのマスの候補にないか、数字が重複します
           *[no] そのマスの候補にありません
        }。
       *[other] { $cell }が{ $digits }なら、{ $others }の合計は{ $needs }になりますが、今の候補では作れません。
    }
sum-unbalanced = { $victims-as-put }を入れると、ほかのマスの候補では合計が合いません。

range = { going-by }、{ $sides-as-topic }なので、{ $bound }です。
range-long = ほかのマスの最小値と最大値から考えると、{ $bound }です。
range-likewise = 同様に、{ $bounds-as-topic }です。

combinations-differ = { $cells }は互いに見えるので、数字は重複しません。
combinations-of-sum =
    { $noted ->
        [yes] 今の候補から、
       *[no] { $repeats-count ->
            [0] { "" }
           *[other] 使用済みの{ $repeats-as-all }を除くと、
        }
    }異なる{ $size }つの数字で{ $total }を作る組み合わせは{ $sets-as-sets }だけです。
combinations-of-line =
    { $noted ->
        [yes] 候補から考えると、入る数字の組は{ $sets-as-sets }だけです。
       *[no] { $held-count ->
            [0] 入る数字の組は{ $sets-as-sets }だけです。
           *[other] すでに{ $held }があるので、入る数字の組は{ $sets-as-sets }だけです。
        }
    }
combinations-many = そのような数字の組は{ $count }通りあります。
combinations-lacking = どのマスにも{ $digits-as-all }は入らないので、{ $sets-as-sets }が残ります。
combinations-fitting = 今の候補で作れるのは{ $sets-as-sets }だけです。
combinations-share = どの組にも{ $digits }が含まれます。
combinations-arranged = { $victims-as-put }を入れると、ほかのマスの候補ではどの組も作れません。

forty-five-name =
    { $each }の法則（{ $shape ->
        [innies] イニー
        [outies] アウティー
       *[both] イニーとアウティー
    }）
forty-five-look = { $houses }のケージを合計してみましょう。
forty-five-houses =
    { $houses-count ->
        [1] { $houses }には各数字が1つずつ入るので、合計は{ $total }です。
       *[other] { $houses }の合計はそれぞれ{ $each }なので、全部で{ $total }です。
    }
forty-five-cages =
    { $cages-count ->
        [1] { $cages }のケージの合計は{ $sum }です。
       *[other] { $cages }のケージの合計は、{ $sums } = { $sum }です。
    }
forty-five-all-cages = これらのケージをすべて足すと、{ $sums } = { $sum }です。
forty-five-many = { $count }個のマス
forty-five-cut =
    { $shape ->
        [innies] { $houses }のうちこれに含まれないのは{ $innies }だけなので、その分は{ $total } − { $sum } = { $difference }です。
        [outies] これは{ $houses }の全体を覆い、{ $outies }だけがはみ出すので、その分は{ $sum } − { $total } = { $difference }です。
       *[both] { $houses }のうち{ $innies }が覆われずに残り、{ $outies }が外にはみ出します。
    }
forty-five-difference =
    { $difference ->
        [0] 2つの合計は等しいので、残った部分とはみ出した部分の合計も等しくなります。
       *[other] { $total }と{ $sum }を比べると、残った部分の合計は、はみ出した部分より{ $difference }だけ{ $more ->
            [yes] 大きく
           *[no] 小さく
        }なります。
    }
