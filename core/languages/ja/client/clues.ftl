way =
    .up-left = 左上
    .up = 上
    .up-right = 右上
    .left = 左
    .here = ここ
    .right = 右
    .down-left = 左下
    .down = 下
    .down-right = 右下
side =
    .up-left = 左上
    .up = 上
    .up-right = 右上
    .left = 左
    .here = 中央
    .right = 右
    .down-left = 左下
    .down = 下
    .down-right = 右下
with = { $row }行{ $column }列側
broken = ルール違反：{ $clue }
more = ほか{ $count }件
unknown = このページでは表示できない手がかり

region =
    { $number ->
        [0] エリアなし
       *[other] エリア{ $number }
    }
extra-region = 追加エリア{ $number }
cage = { $cells }マスで合計{ $sum }のケージ
sumless-cage = { $cells }マスのケージ
candidates =
    { $count ->
        [0] 入る数字なし
       *[other] { $digits }のみ
    }
clone = クローン（{ $other }）
quadruple =
    { $count ->
        [0] { $side }に数字のないクアドラプル
       *[other] { $side }にクアドラプル{ $digits }
    }

dots =
    .difference =
        { $value ->
            [1] { $way }に白丸
           *[other] { $way }に差{ $value }の白丸
        }
    .ratio =
        { $value ->
            [2] { $way }に黒丸
           *[other] { $way }に{ $value }倍の黒丸
        }
    .xv =
        { $value ->
            [10] { $way }にX
            [5] { $way }にV
           *[other] { $way }に和{ $value }の印
        }

on-line = { $line }、{ $length }マス中{ $place }番目、次は{ $way }
end-of-line = { $line }、{ $length }マス中{ $place }番目
whisper = 差{ $gap }以上のウィスパーライン
bulb =
    { $length ->
        [1] 矢印の丸
       *[other] 矢印の長丸、{ $length }桁中{ $place }桁目
    }
shaft = 矢印（{ $way }）
outside = { $side }からの{ $clue }{ $value }

drawn = 図形：{ $figure }
drawn-with-words = 図形：{ $figure }「{ $words }」
drawn-at = { $side }に{ $drawing }
figures =
    .line = 線
    .cage = ケージ
    .rectangle = 四角
    .circle = 丸
    .text = 文字

names =
    .rising_diagonal = 右上がりの対角線
    .falling_diagonal = 右下がりの対角線
    .odd = 奇数
    .even = 偶数
    .maximum = 最大マス
    .minimum = 最小マス
    .column_indexer = 列インデックス
    .row_indexer = 行インデックス
    .box_indexer = ブロックインデックス
    .arrow = 矢印
    .double_arrow = ダブルアロー
    .region_sum = 等和ライン
    .zipper = ジッパーライン
    .thermometer = 温度計
    .slow_thermometer = スロー温度計
    .palindrome = 回文ライン
    .renban = 連番ライン
    .nabner = ナブナーライン
    .between = ビトウィーンライン
    .lockout = ロックアウトライン
    .entropic = エントロピーライン
    .modular = モジュラーライン
    .little_killer = リトルキラー
    .sandwich = サンドイッチ
    .x_sum = Xサム
    .skyscraper = ビルディング
